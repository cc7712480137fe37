/* Skills and buffs that a scenario uses but does not define come from the game's sheets (S34, S35, S37). */
#include <inttypes.h>
#include <stdlib.h>

#include "base/words.h"
#include "rules/stage/resolve.h"

_Static_assert(RS_STAGE_MAX_SKILLS == RS_STAGE_MAX_BUFFS, "one kind of shelf holds either");

typedef enum { BUFF_SHELVED, BUFF_DROPPED, BUFF_UNKNOWN } buff_fate;

static bool shelved(const rs_stage_shelf *shelf, int64_t id)
{
    for (size_t i = 0; i < shelf->count; i++) {
        if (shelf->ids[i] == id) { return true; }
    }
    return false;
}

static void shelve(rs_stage_shelf *shelf, rs_value item)
{
    shelf->ids[shelf->count] = rs_as_int(rs_member(&item, "id"), 0);
    shelf->items[shelf->count++] = item;
}

static void shelve_row(rs_stage_resolver *resolver, rs_stage_shelf *shelf, const rs_row *row, rs_value item)
{
    if (shelf->count < RS_COUNT(shelf->items)) {
        shelve(shelf, rs_stage_keep(resolver, item));
    } else {
        rs_row_fail(row, 0, "with %" PRId64 " the battle has more than %zu %s", row->key, RS_COUNT(shelf->items),
                    shelf == &resolver->skills ? "skills" : "buffs");
    }
}

static rs_value change_of(const rs_row *row)
{
    static const char *const operations[] = {"percentage", "add", NULL};
    const bool adds = rs_row_word(row, RS_STAGE_COL_OPERATION, operations) == 1;
    const int64_t most = adds ? RS_STAGE_MAX_NUMBER : RS_STAGE_MAX_PERCENT;
    return rs_int(adds ? "add" : "percent", rs_row_whole(row, RS_STAGE_COL_VALUE, -most, most));
}

static buff_fate shelve_buff(rs_stage_resolver *resolver, int64_t id)
{
    if (shelved(&resolver->buffs, id)) { return BUFF_SHELVED; }
    const rs_row *row = rs_sheet_find(rs_stage_table(&resolver->tables, RS_STAGE_STAT_BUFF_SHEET), id);
    if (!row) { return BUFF_UNKNOWN; }
    const char *stat_word = rs_row_text(row, RS_STAGE_COL_STAT);
    const int32_t stat = rs_find_word(stat_word, rs_stage_stat_words);
    if (stat < 0) {
        rs_load_warn(resolver->loader, NULL,
                     "StatBuffSheet.csv:%zu: buff %" PRId64 " is dropped: \"%.40s\" is not one of the six stats",
                     row->line, id, stat_word);
        return BUFF_DROPPED;
    }
    /* One cell to a statement, so that every compiler reports the same fault first. */
    const int64_t group = rs_row_whole(row, RS_STAGE_COL_GROUP, 0, RS_STAGE_MAX_ID);
    const int64_t chance = rs_row_whole(row, RS_STAGE_COL_CHANCE, 0, 100);
    const int64_t duration = rs_row_whole(row, RS_STAGE_COL_DURATION, 0, RS_STAGE_MAX_WAIT);
    const int32_t target = rs_row_word(row, RS_STAGE_COL_BUFF_TARGET, rs_stage_target_words);
    shelve_row(resolver, &resolver->buffs, row,
               RS_OBJECT(NULL, rs_int("id", id), rs_stage_name_of(row), rs_int("group", group),
                         rs_text("stat", rs_stage_stat_words[stat]), change_of(row), rs_int("duration", duration),
                         rs_int("chance", chance), rs_text("target", rs_stage_target_words[target])));
    return BUFF_SHELVED;
}

static int by_number(const void *left, const void *right)
{
    const rs_value *a = left, *b = right;
    return (a->number > b->number) - (a->number < b->number);
}

/* The `buffs` of a sheet's skill. An id with no row is a buff of another kind, such as bleeding. */
static rs_value buffs_of(rs_stage_resolver *resolver, int64_t skill, rs_value ids[RS_STAGE_MAX_BUFFS])
{
    const rs_rows rows = rs_sheet_select(rs_stage_table(&resolver->tables, RS_STAGE_SKILL_BUFF_SHEET), skill);
    size_t count = 0;
    for (size_t i = 0; i < rows.count && rs_load_ok(resolver->loader); i++) {
        const int64_t id = rs_row_whole(&rows.first[i], RS_STAGE_COL_LINKED, 0, RS_STAGE_MAX_ID);
        if (id == 0 || shelve_buff(resolver, id) != BUFF_SHELVED) { continue; }
        if (count < RS_STAGE_MAX_BUFFS) {
            ids[count++] = rs_int(NULL, id);
        } else {
            rs_row_fail(&rows.first[i], 0, "a skill may have at most %d buffs", RS_STAGE_MAX_BUFFS);
        }
    }
    qsort(ids, count, sizeof *ids, by_number);
    return rs_list("buffs", ids, count);
}

static rs_stage_kind kind_of(const rs_row *row)
{
    static const char *const types[] = {"attack", "heal", "buff", "debuff", NULL};
    static const rs_stage_kind kinds[] = {RS_STAGE_ATTACK, RS_STAGE_HEAL, RS_STAGE_BUFF, RS_STAGE_BUFF};
    return kinds[rs_row_word(row, RS_STAGE_COL_SKILL_TYPE, types)];
}

bool rs_stage_shelve_skill(rs_stage_resolver *resolver, int64_t id)
{
    if (shelved(&resolver->skills, id)) { return true; }
    const rs_row *row = rs_sheet_find(rs_stage_table(&resolver->tables, RS_STAGE_SKILL_SHEET), id);
    if (!row) { return false; }
    const rs_value element = rs_stage_element_of(row);
    const rs_stage_kind kind = kind_of(row);
    const int32_t target = rs_row_word(row, RS_STAGE_COL_SKILL_TARGET, rs_stage_target_words);
    if (!rs_stage_target_suits(kind, (rs_stage_target)target)) {
        rs_row_fail(row, RS_STAGE_COL_SKILL_TARGET, "a skill of type %s cannot aim at %s", rs_stage_kind_words[kind],
                    rs_stage_target_words[target]);
    }
    const int64_t hits = rs_row_whole(row, RS_STAGE_COL_HITS, 1, RS_STAGE_MAX_HITS);
    const int64_t cooldown = rs_row_whole(row, RS_STAGE_COL_COOLDOWN, 0, RS_STAGE_MAX_WAIT);
    rs_value ids[RS_STAGE_MAX_BUFFS];
    shelve_row(resolver, &resolver->skills, row,
               RS_OBJECT(NULL, rs_int("id", id), rs_stage_name_of(row), rs_text("kind", rs_stage_kind_words[kind]),
                         element, rs_text("target", rs_stage_target_words[target]), rs_int("hits", hits),
                         rs_int("cooldown", cooldown), buffs_of(resolver, id, ids)));
    return true;
}

/* One of the scenario's own skills, less the buffs that are dropped. Anything amiss in it is left for `load`. */
static rs_value with_sheet_buffs(rs_stage_resolver *resolver, const rs_value *skill)
{
    rs_arena *arena = &resolver->loader->arena;
    const rs_value *listed = rs_member(skill, "buffs");
    if (!rs_is(listed, RS_KIND_LIST)) { return *skill; }
    rs_value *kept = rs_arena_alloc(arena, listed->count, sizeof *kept);
    size_t count = 0;
    RS_EACH (id, listed) {
        const int64_t number = rs_read_whole(resolver->loader, id, 1, RS_STAGE_MAX_ID);
        const buff_fate fate = shelve_buff(resolver, number);
        if (fate == BUFF_UNKNOWN) {
            rs_load_fail(resolver->loader, id,
                         "unknown buff %" PRId64 ": it is not in \"buffs\" or in StatBuffSheet.csv", number);
        }
        if (fate == BUFF_SHELVED) { kept[count++] = *id; }
    }
    return count == listed->count ? *skill : *rs_with(arena, skill, rs_list(listed->key, kept, count));
}

void rs_stage_shelve_own(rs_stage_resolver *resolver, const rs_stage_outline *outline)
{
    RS_EACH (buff, outline->buffs) { shelve(&resolver->buffs, *buff); }
    RS_EACH (skill, outline->skills) { shelve(&resolver->skills, with_sheet_buffs(resolver, skill)); }
}
