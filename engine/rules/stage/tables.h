/* The game's seven sheets: where they are, and which of their columns we read (S34, S35). */
#ifndef RS_RULES_STAGE_TABLES_H
#define RS_RULES_STAGE_TABLES_H

#include "input/sheet.h"
#include "rules/stage/setup.h"

/* The sheets, in the order that they are asked for. */
typedef enum {
    RS_STAGE_STAGE_SHEET,
    RS_STAGE_WAVE_SHEET,
    RS_STAGE_CHARACTER_SHEET,
    RS_STAGE_ENEMY_SKILL_SHEET,
    RS_STAGE_SKILL_SHEET,
    RS_STAGE_SKILL_BUFF_SHEET,
    RS_STAGE_STAT_BUFF_SHEET,
    RS_STAGE_SHEETS
} rs_stage_sheet;

/* The columns of each sheet after its key, which is column 0. Six stats or four monsters follow each other. */
enum { RS_STAGE_COL_TURN_LIMIT = 1, RS_STAGE_COL_BOOSTS };
enum { RS_STAGE_COL_WAVE = 1, RS_STAGE_COL_BOSS, RS_STAGE_COL_MONSTERS };
enum { RS_STAGE_COL_MONSTER_ID, RS_STAGE_COL_MONSTER_LEVEL, RS_STAGE_COL_MONSTER_COUNT, RS_STAGE_COLS_A_MONSTER };
enum { RS_STAGE_MONSTERS_A_ROW = 4 };
enum { RS_STAGE_COL_LINKED = 1 };                     /* EnemySkillSheet's skill, SkillBuffSheet's buff */
enum { RS_STAGE_COL_NAME = 1, RS_STAGE_COL_ELEMENT }; /* of a character or a skill; a buff has the name too */
enum { RS_STAGE_COL_STATS = 3, RS_STAGE_COL_GROWTH = RS_STAGE_COL_STATS + RS_STAGE_STATS };
enum { RS_STAGE_COL_SKILL_TYPE = 3, RS_STAGE_COL_SKILL_TARGET, RS_STAGE_COL_HITS, RS_STAGE_COL_COOLDOWN };
enum {
    RS_STAGE_COL_GROUP = 2,
    RS_STAGE_COL_CHANCE,
    RS_STAGE_COL_DURATION,
    RS_STAGE_COL_BUFF_TARGET,
    RS_STAGE_COL_STAT,
    RS_STAGE_COL_OPERATION,
    RS_STAGE_COL_VALUE
};

/* A folder of sheets, each read when it is first asked for. */
typedef struct {
    rs_loader *loader;
    const rs_value *named; /* the scenario's `tables` */
    const char *folder;
    rs_sheet *sheets[RS_STAGE_SHEETS];
} rs_stage_tables;

/* Finds the folder that `named` gives. Close it whatever comes of that. */
void rs_stage_tables_open(rs_stage_tables *tables, rs_loader *loader, const rs_value *named);

/* One sheet, or NULL after a fault. */
const rs_sheet *rs_stage_table(rs_stage_tables *tables, rs_stage_sheet which);

/* Releases the sheets. */
void rs_stage_tables_close(rs_stage_tables *tables);

#endif
