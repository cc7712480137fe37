/* A numbered stage of the game, written out as waves of monsters (S35, S37). */
#include <inttypes.h>

#include "rules/stage/resolve.h"

/* A monster's `skills`: each once, and without the normal attack, which it has anyway. */
static rs_value skills_of(rs_stage_resolver *resolver, int64_t character, rs_value ids[RS_STAGE_MAX_SKILLS])
{
    const rs_rows rows = rs_sheet_select(rs_stage_table(&resolver->tables, RS_STAGE_ENEMY_SKILL_SHEET), character);
    size_t count = 0;
    for (size_t i = 0; i < rows.count; i++) {
        const int64_t id = rs_row_whole(&rows.first[i], RS_STAGE_COL_LINKED, 1, RS_STAGE_MAX_ID);
        bool known = id == RS_STAGE_NORMAL_ATTACK;
        for (size_t k = 0; k < count; k++) { known |= ids[k].number == (double)id; }
        if (known) { continue; }
        if (!rs_stage_shelve_skill(resolver, id)) {
            rs_row_fail(&rows.first[i], RS_STAGE_COL_LINKED,
                        "unknown skill %" PRId64 ": SkillSheet.csv has no such row", id);
        }
        if (!rs_load_ok(resolver->loader)) { break; }
        ids[count++] = rs_int(NULL, id); /* it fits, since it fitted on the shelf */
    }
    return rs_list("skills", ids, count);
}

/* The monster whose three cells start at `column` of a wave's row. */
static rs_value monster_of(rs_stage_resolver *resolver, const rs_row *wave, size_t column, int64_t id, rs_value boost)
{
    const int64_t level = rs_row_whole(wave, column + RS_STAGE_COL_MONSTER_LEVEL, 1, RS_STAGE_MAX_LEVEL);
    const int64_t count = rs_row_whole(wave, column + RS_STAGE_COL_MONSTER_COUNT, 1, RS_STAGE_MAX_MONSTERS);
    const rs_row *row = rs_sheet_find(rs_stage_table(&resolver->tables, RS_STAGE_CHARACTER_SHEET), id);
    if (!row) {
        rs_row_fail(wave, column, "unknown monster %" PRId64 ": CharacterSheet.csv has no such row", id);
        return rs_null(NULL);
    }
    const rs_value element = rs_stage_element_of(row);
    rs_value stats[RS_STAGE_STATS], skills[RS_STAGE_MAX_SKILLS];
    for (rs_stage_stat stat = 0; stat < RS_STAGE_STATS; stat++) { stats[stat] = rs_stage_stat_of(row, stat, level); }
    return rs_stage_keep(resolver,
                         RS_OBJECT(NULL, rs_int("character", id), rs_stage_name_of(row), rs_int("level", level),
                                   rs_int("count", count), element, stats[RS_STAGE_HP], stats[RS_STAGE_ATK],
                                   stats[RS_STAGE_DEF], stats[RS_STAGE_CRI], stats[RS_STAGE_HIT], stats[RS_STAGE_SPD],
                                   boost, skills_of(resolver, id, skills)));
}

static rs_value wave_of(rs_stage_resolver *resolver, const rs_row *row, rs_value boost)
{
    rs_value monsters[RS_STAGE_MONSTERS_A_ROW];
    size_t count = 0;
    int64_t heads = 0;
    for (; count < RS_STAGE_MONSTERS_A_ROW; count++) {
        const size_t column = RS_STAGE_COL_MONSTERS + count * RS_STAGE_COLS_A_MONSTER;
        const int64_t id = rs_row_whole(row, column + RS_STAGE_COL_MONSTER_ID, 0, RS_STAGE_MAX_ID);
        if (id == 0) { break; }
        monsters[count] = monster_of(resolver, row, column, id, boost);
        heads += rs_get_int(&monsters[count], "count", 0);
    }
    if (heads < 1 || heads > RS_STAGE_MAX_MONSTERS) {
        rs_row_fail(row, RS_STAGE_COL_WAVE, "a wave holds 1 to %d monsters, not %" PRId64, RS_STAGE_MAX_MONSTERS,
                    heads);
    }
    return rs_stage_keep(resolver, RS_OBJECT(NULL, rs_bool("boss", rs_row_flag(row, RS_STAGE_COL_BOSS)),
                                             rs_list("monsters", monsters, count)));
}

/* Puts the rows in `sorted` by their `wave`. */
static void sort_waves(rs_rows rows, const rs_row **sorted)
{
    int64_t numbers[RS_STAGE_MAX_WAVES];
    for (size_t i = 0; i < rows.count; i++) {
        const rs_row *row = &rows.first[i];
        const int64_t number = rs_row_whole(row, RS_STAGE_COL_WAVE, 0, RS_STAGE_MAX_ID);
        size_t at = i;
        for (; at > 0 && numbers[at - 1] > number; at--) {
            numbers[at] = numbers[at - 1];
            sorted[at] = sorted[at - 1];
        }
        if (at > 0 && numbers[at - 1] == number) {
            rs_row_fail(row, RS_STAGE_COL_WAVE,
                        "wave %" PRId64 " of stage %" PRId64 " has two rows; the other is on line %zu", number,
                        row->key, sorted[at - 1]->line);
        }
        numbers[at] = number;
        sorted[at] = row;
    }
}

static rs_value boost_of(const rs_row *stage, rs_value members[RS_STAGE_STATS])
{
    for (size_t stat = 0; stat < RS_STAGE_STATS; stat++) {
        const int64_t percent = rs_row_whole(stage, RS_STAGE_COL_BOOSTS + stat, 0, RS_STAGE_MAX_BOOST);
        members[stat] = rs_int(rs_stage_stat_words[stat], percent);
    }
    return rs_object("boost", members, RS_STAGE_STATS);
}

rs_value rs_stage_waves_of(rs_stage_resolver *resolver, const rs_value *stage, int64_t *turn_limit)
{
    rs_loader *loader = resolver->loader;
    const int64_t id = rs_as_int(stage, 0);
    const rs_row *row = rs_sheet_find(rs_stage_table(&resolver->tables, RS_STAGE_STAGE_SHEET), id);
    const rs_rows rows = rs_sheet_select(rs_stage_table(&resolver->tables, RS_STAGE_WAVE_SHEET), id);
    if (!row) {
        rs_load_fail(loader, stage, "StageSheet.csv has no row for stage %" PRId64, id);
    } else if (rows.count == 0) {
        rs_load_fail(loader, stage, "StageWaveSheet.csv has no waves for stage %" PRId64, id);
    } else if (rows.count > RS_STAGE_MAX_WAVES) {
        rs_row_fail(&rows.first[RS_STAGE_MAX_WAVES], 0, "a stage may have at most %d waves", RS_STAGE_MAX_WAVES);
    } else {
        *turn_limit = rs_row_whole(row, RS_STAGE_COL_TURN_LIMIT, 0, RS_STAGE_MAX_TURN_LIMIT);
        rs_value members[RS_STAGE_STATS];
        const rs_value boost = boost_of(row, members);
        const rs_row *sorted[RS_STAGE_MAX_WAVES];
        sort_waves(rows, sorted);
        rs_value *waves = rs_arena_alloc(&loader->arena, rows.count, sizeof *waves);
        for (size_t i = 0; i < rows.count; i++) { waves[i] = wave_of(resolver, sorted[i], boost); }
        return rs_list("waves", waves, rows.count);
    }
    return rs_null("waves");
}
