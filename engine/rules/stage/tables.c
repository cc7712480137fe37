/* Finding and opening the game's sheets. The order of each table of columns is that of its enum in tables.h. */
#include "rules/stage/tables.h"

#include <string.h>

#include "platform/files.h"
#include "platform/path.h"

// clang-format off
static const rs_sheet_column stage_columns[] = {
    {"id"}, {"turn_limit"},
    {"hp_option", "hp_additional"}, {"atk_option", "atk_additional"}, {"def_option", "def_additional"},
    {"cri_option", "cri_additional"}, {"hit_option", "hit_additional"}, {"spd_option", "spd_additional"}, {0}};

static const rs_sheet_column wave_columns[] = {
    {"stage_id"}, {"wave"}, {"has_boss"},
    {"monster1_id"}, {"monster1_level"}, {"monster1_count"},
    {"monster2_id"}, {"monster2_level"}, {"monster2_count"},
    {"monster3_id"}, {"monster3_level"}, {"monster3_count"},
    {"monster4_id"}, {"monster4_level"}, {"monster4_count"}, {0}};

static const rs_sheet_column character_columns[] = {
    {"id"}, {"_name", .text = true}, {"elemental_type"},
    {"hp"}, {"atk"}, {"def"}, {"cri"}, {"hit"}, {"spd"},
    {"lv_hp"}, {"lv_atk"}, {"lv_def"}, {"lv_cri"}, {"lv_hit"}, {"lv_spd"}, {0}};

static const rs_sheet_column enemy_skill_columns[] = {{"character_id"}, {"skill_id"}, {0}};

static const rs_sheet_column skill_columns[] = {
    {"id"}, {"_name", .text = true}, {"elemental_type"},
    {"skill_type"}, {"skill_target_type"}, {"hit_count"}, {"cooldown"}, {0}};

static const rs_sheet_column skill_buff_columns[] = {{"skill_id"}, {"buff_id"}, {0}};

static const rs_sheet_column stat_buff_columns[] = {
    {"id"}, {"_name", .text = true}, {"group"}, {"chance"}, {"duration"},
    {"target_type"}, {"stat_type"}, {"modify_type"}, {"modify_value"}, {0}};
// clang-format on

static const struct {
    const char *file;
    const rs_sheet_column *columns;
} sheets[RS_STAGE_SHEETS] = {{"StageSheet.csv", stage_columns},         {"StageWaveSheet.csv", wave_columns},
                             {"CharacterSheet.csv", character_columns}, {"EnemySkillSheet.csv", enemy_skill_columns},
                             {"SkillSheet.csv", skill_columns},         {"SkillBuffSheet.csv", skill_buff_columns},
                             {"StatBuffSheet.csv", stat_buff_columns}};

void rs_stage_tables_open(rs_stage_tables *tables, rs_loader *loader, const rs_value *named)
{
    *tables = (rs_stage_tables){.loader = loader, .named = named, .folder = rs_load_path(loader, named)};
    if (!tables->folder) { return; }
    if (strncmp(tables->folder, "./.", 3) == 0) { tables->folder += 2; } /* for tidier messages */
    if (rs_path_info(tables->folder).kind != RS_PATH_FOLDER) {
        rs_load_fail(loader, named, "there is no folder %s to hold StageSheet.csv and the other sheets",
                     tables->folder);
    }
}

static const char *find_file(const rs_stage_tables *tables, const char *file)
{
    static const char *const subfolders[] = {"", "Character/", "Skill/", "WorldAndStage/"};
    const char *slash = *rs_path_base(tables->folder) ? "/" : "";
    for (size_t i = 0; i < RS_COUNT(subfolders); i++) {
        const char *path =
            rs_arena_format(&tables->loader->arena, "%s%s%s%s", tables->folder, slash, subfolders[i], file);
        if (rs_path_info(path).kind != RS_PATH_MISSING) { return path; }
    }
    rs_load_fail(tables->loader, tables->named, "%s is not in %s, nor in its Character, Skill or WorldAndStage", file,
                 tables->folder);
    return NULL;
}

const rs_sheet *rs_stage_table(rs_stage_tables *tables, rs_stage_sheet which)
{
    if (!rs_load_ok(tables->loader)) { return NULL; }
    if (!tables->sheets[which]) {
        const char *path = find_file(tables, sheets[which].file);
        if (path) { tables->sheets[which] = rs_sheet_load(tables->loader, path, sheets[which].columns); }
    }
    return tables->sheets[which];
}

void rs_stage_tables_close(rs_stage_tables *tables)
{
    for (size_t i = 0; i < RS_STAGE_SHEETS; i++) { rs_sheet_free(tables->sheets[i]); }
    *tables = (rs_stage_tables){0};
}
