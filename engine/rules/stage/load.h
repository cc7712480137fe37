/* From a scenario to a setup: `resolve` takes in what the game's sheets supply, and `load` checks and compiles. */
#ifndef RS_RULES_STAGE_LOAD_H
#define RS_RULES_STAGE_LOAD_H

#include "input/fields.h"
#include "rules/stage/setup.h"

/* The top level of a scenario. */
typedef struct {
    bool arena;
    int32_t turn_limit; /* -1 if it gives none */
    int64_t stage;      /* likewise */
    const char *tables;
    const rs_value *hero, *rival, *waves, *skills, *buffs;
} rs_stage_outline;

/* Reads the top level, and checks that its keys go together. */
bool rs_stage_read_outline(rs_loader *loader, const rs_value *document, rs_stage_outline *outline);

/* Checks the numbers and names that a hero gives, without asking for any, and returns its level. */
int32_t rs_stage_read_level(rs_loader *loader, const rs_value *hero);

/* Fills in the setup's buffs and skills. */
void rs_stage_load_skills(rs_loader *loader, const rs_stage_outline *outline, rs_stage_setup *setup);

/* The skill whose id is at `id`. NULL, and a fault, if there is none. */
const rs_stage_skill *rs_stage_find_skill(rs_loader *loader, const rs_stage_setup *setup, const rs_value *id);

/* Fills in a hero or a rival. The setup has its mode and its skills. */
void rs_stage_load_hero(rs_loader *loader, const rs_stage_setup *setup, const rs_value *object, const char *id,
                        rs_stage_fighter *hero);

/* Adds the copies of one monster to wave `number`, counted from 1. */
void rs_stage_load_monster(rs_loader *loader, const rs_stage_setup *setup, const rs_value *object, int32_t number,
                           rs_stage_wave *wave);

/* See `resolve` and `load` in core/rules.h. */
const rs_value *rs_stage_resolve(rs_loader *loader, const rs_value *source);
const void *rs_stage_load(rs_loader *loader, const rs_value *document);

#endif
