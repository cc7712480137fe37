/* A tally as JSON: its counts in full, for merge.c to read back, and the statistics that follow from them. */
#include <math.h>

#include "analysis/tally.h"
#include "base/value.h"

enum { ANY_OUTCOME = -1, MAX_MEMBERS = 32 };

/* Of a normal distribution, 95% lies within this many standard deviations of the mean. */
#define Z_95 1.959963984540054

/* A copy of a value that was built on the stack. */
static rs_value kept(rs_arena *arena, rs_value value)
{
    return *rs_copy(arena, &value);
}

/* Wilson's score interval, which stays honest at no wins and at all of them. */
static rs_value interval(rs_arena *arena, int64_t wins, int64_t battles)
{
    const double n = (double)battles;
    const double rate = (double)wins / n;
    const double pull = Z_95 * Z_95 / n;
    const double centre = (rate + pull / 2) / (1 + pull);
    const double reach = Z_95 * sqrt((rate * (1 - rate) + pull / 4) / n) / (1 + pull);
    return kept(arena, RS_LIST(NULL, rs_number(NULL, wins == 0 ? 0 : centre - reach),
                               rs_number(NULL, wins == battles ? 1 : centre + reach)));
}

static int64_t battles_in(const rs_length *row, int outcome)
{
    return outcome == ANY_OUTCOME ? row->battles[0] + row->battles[1] + row->battles[RS_DRAW] : row->battles[outcome];
}

static double mean_turns(const rs_tally *tally, int64_t battles)
{
    const rs_length *rows = tally->lengths.rows;
    double turns = 0;
    for (size_t i = 0; i < tally->lengths.count; i++) {
        turns += (double)rows[i].turns * (double)battles_in(&rows[i], ANY_OUTCOME);
    }
    return turns / (double)battles;
}

/* The row of the middle one, or the shorter of the middle two, of the `battles` with that outcome. */
static const rs_length *median(const rs_tally *tally, int outcome, int64_t battles)
{
    const rs_length *row = tally->lengths.rows;
    for (int64_t seen = battles_in(row, outcome); 2 * seen < battles; seen += battles_in(row, outcome)) { row++; }
    return row;
}

static rs_value sample(rs_arena *arena, const char *key, const rs_length *row, int outcome)
{
    return kept(arena, RS_OBJECT(key, rs_int("seed", row->seeds[outcome]), rs_int("turns", row->turns),
                                 rs_int_or_null("winner", outcome == RS_DRAW ? RS_NOBODY : outcome)));
}

/* The battle of that length with the lowest seed. */
static rs_value first_of_length(rs_arena *arena, const char *key, const rs_length *row)
{
    int first = 0;
    for (int outcome = 1; outcome < RS_OUTCOMES; outcome++) {
        if (row->battles[outcome] && (!row->battles[first] || row->seeds[outcome] < row->seeds[first])) {
            first = outcome;
        }
    }
    return sample(arena, key, row, first);
}

/* The commonest outcome, at its median length. */
static rs_value typical(rs_arena *arena, const rs_tally *tally, const int64_t totals[RS_OUTCOMES])
{
    int commonest = 0;
    for (int outcome = 1; outcome < RS_OUTCOMES; outcome++) {
        if (totals[outcome] > totals[commonest]) { commonest = outcome; }
    }
    return sample(arena, "typical", median(tally, commonest, totals[commonest]), commonest);
}

/* The first win of the side that wins less often. */
static rs_value upset(rs_arena *arena, const rs_tally *tally, const int64_t totals[RS_OUTCOMES])
{
    const int underdog = totals[1] < totals[0];
    const rs_length *rows = tally->lengths.rows;
    const rs_length *first = NULL;
    for (size_t i = 0; i < tally->lengths.count; i++) {
        if (rows[i].battles[underdog] && (!first || rows[i].seeds[underdog] < first->seeds[underdog])) {
            first = &rows[i];
        }
    }
    return first && totals[0] != totals[1] ? sample(arena, "upset", first, underdog) : rs_null("upset");
}

static rs_value closest(rs_arena *arena, const rs_tally *tally)
{
    const rs_win *win = &tally->closest;
    if (!tally->has_closest) { return rs_null("closest"); }
    return kept(arena, RS_OBJECT("closest", rs_int("seed", win->seed), rs_int("turns", win->turns),
                                 rs_int("winner", win->winner), rs_int("margin_ppm", win->margin)));
}

static rs_value worth_watching(rs_arena *arena, const rs_tally *tally, const int64_t totals[RS_OUTCOMES])
{
    const rs_length *rows = tally->lengths.rows;
    return kept(arena, RS_OBJECT("watch", typical(arena, tally, totals), first_of_length(arena, "shortest", rows),
                                 first_of_length(arena, "longest", &rows[tally->lengths.count - 1]),
                                 closest(arena, tally), upset(arena, tally, totals)));
}

static rs_value seeds(rs_arena *arena, const rs_tally *tally)
{
    const rs_seed_range *ranges = tally->ranges.rows;
    rs_value *items = rs_arena_alloc(arena, tally->ranges.count, sizeof *items);
    for (size_t i = 0; i < tally->ranges.count; i++) {
        items[i] = kept(arena, RS_LIST(NULL, rs_int(NULL, ranges[i].first), rs_int(NULL, ranges[i].last)));
    }
    return rs_list("seeds", items, tally->ranges.count);
}

static rs_value histogram(rs_arena *arena, const rs_tally *tally)
{
    const rs_length *rows = tally->lengths.rows;
    rs_value *items = rs_arena_alloc(arena, tally->lengths.count, sizeof *items);
    for (size_t i = 0; i < tally->lengths.count; i++) {
        rs_value battles[RS_OUTCOMES];
        rs_value lowest[RS_OUTCOMES];
        for (int outcome = 0; outcome < RS_OUTCOMES; outcome++) {
            battles[outcome] = rs_int(NULL, rows[i].battles[outcome]);
            lowest[outcome] = rs_int_or_null(NULL, rows[i].battles[outcome] ? rows[i].seeds[outcome] : -1);
        }
        items[i] = kept(arena, RS_OBJECT(NULL, rs_int("turns", rows[i].turns), rs_list("battles", battles, RS_OUTCOMES),
                                         rs_list("seeds", lowest, RS_OUTCOMES)));
    }
    return rs_list("histogram", items, tally->lengths.count);
}

/* A unit, whose row is followed by those of its skills. */
static rs_value unit(rs_arena *arena, const rs_record *row, size_t skill_count)
{
    rs_value *skills = rs_arena_alloc(arena, skill_count, sizeof *skills);
    for (size_t i = 0; i < skill_count; i++) {
        const rs_record *skill = &row[1 + i];
        skills[i] = kept(arena, RS_OBJECT(NULL, rs_text("skill", skill->skill), rs_text("name", skill->skill_name),
                                          rs_int("uses", skill->counts[RS_USES])));
    }
    rs_value members[MAX_MEMBERS] = {rs_int("side", row->side), rs_text("id", row->id), rs_text("name", row->name)};
    size_t count = 3;
    for (int deed = 0; deed < RS_DEEDS; deed++) { members[count++] = rs_int(rs_deed_keys[deed], row->counts[deed]); }
    members[count++] = rs_list("skills", skills, skill_count);
    return kept(arena, rs_object(NULL, members, count));
}

static rs_value units(rs_arena *arena, const rs_tally *tally)
{
    const rs_record *rows = tally->records.rows;
    rs_value *items = rs_arena_alloc(arena, tally->records.count, sizeof *items);
    size_t count = 0;
    for (size_t first = 0, end = 0; first < tally->records.count; first = end) {
        for (end = first + 1; end < tally->records.count && rows[end].skill;) { end++; }
        items[count++] = unit(arena, &rows[first], end - first - 1);
    }
    return rs_list("units", items, count);
}

const rs_value *rs_tally_report(const rs_tally *tally, rs_arena *arena)
{
    int64_t totals[RS_OUTCOMES];
    const int64_t battles = rs_tally_totals(tally, totals);
    const rs_value findings = RS_OBJECT(
        NULL, seeds(arena, tally), rs_int("battles", battles),
        kept(arena, RS_LIST("wins", rs_int(NULL, totals[0]), rs_int(NULL, totals[1]))),
        rs_int("draws", totals[RS_DRAW]),
        kept(arena, RS_LIST("intervals", interval(arena, totals[0], battles), interval(arena, totals[1], battles))),
        rs_number("mean_turns", mean_turns(tally, battles)),
        rs_int("median_turns", median(tally, ANY_OUTCOME, battles)->turns), worth_watching(arena, tally, totals),
        histogram(arena, tally), rs_when(rs_get_flag(tally->setting, "detail"), units(arena, tally)));

    const rs_value *report = rs_with(arena, NULL, rs_int("sim_format", RS_REPORT_FORMAT));
    return rs_with_all(arena, rs_with_all(arena, report, tally->setting), &findings);
}
