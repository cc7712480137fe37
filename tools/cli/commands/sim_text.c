/* A report for people. Names come last on their lines, so that no width of theirs can bend a column. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "commands/sim.h"
#include "ringside/battle.h"

enum { BAR_WIDTH = 40, MAX_UNITS_A_SIDE = 16 };

void rs_sim_put_biases(rs_buffer *out, const rs_value *report)
{
    const rs_value *biases = rs_get(report, "biases");
    for (size_t i = 0; i < rs_size(biases); i++) {
        rs_buffer_put(out, i == 0 ? "" : i + 1 == rs_size(biases) ? " and " : ", ");
        rs_buffer_printable(out, rs_as_text(rs_at(biases, i), ""));
    }
}

static void put_heading(rs_buffer *out, const rs_value *report)
{
    const rs_value *ranges = rs_get(report, "seeds");
    const int64_t battles = rs_get_int(report, "battles", 0);
    rs_buffer_printable(out, rs_report_title(report));
    rs_buffer_format(out, ": %" PRId64 " battle%s, seeds %" PRId64 " to %" PRId64 "%s\n\n", battles, rs_plural(battles),
                     rs_as_int(rs_at(rs_at(ranges, 0), 0), 0),
                     rs_as_int(rs_at(rs_at(ranges, rs_size(ranges) - 1), 1), 0),
                     rs_size(ranges) > 1 ? ", with gaps" : "");
}

static void put_odds(rs_buffer *out, const rs_value *report)
{
    const double draws = rs_get_number(report, "draws", 0);
    rs_buffer_format(out, "%-8s %10s %8s %19s\n", "", "wins", "share", "95% interval");
    for (size_t side = 0; side < RS_SIDES; side++) {
        const rs_odds odds = rs_report_odds(report, side);
        rs_buffer_format(out, "  side %zu %10" PRId64 " %7.2f%%  %6.2f%% to %6.2f%%  ", side, odds.wins,
                         odds.rate * 100, odds.low * 100, odds.high * 100);
        rs_buffer_printable(out, rs_as_text(rs_at(rs_get(report, "sides"), side), ""));
        rs_buffer_put(out, "\n");
    }
    rs_buffer_format(out, "  draws  %10.0f %7.2f%%\n", draws, draws / rs_get_number(report, "battles", 1) * 100);
}

static void put_bar(rs_buffer *out, int64_t from, int64_t to, double share, double length)
{
    rs_buffer label = {0};
    rs_buffer_format(&label, "%" PRId64, from);
    if (to > from) { rs_buffer_format(&label, "-%" PRId64, to); }
    rs_buffer_format(out, "  %17s %7.2f%%%s", label.data, share * 100, share > 0 ? "  " : "");
    for (long i = 0; i < lround(length); i++) { rs_buffer_put(out, "#"); }
    rs_buffer_put(out, share > 0 && lround(length) == 0 ? ".\n" : "\n");
    rs_buffer_free(&label);
}

static void put_histogram(rs_buffer *out, const rs_value *report)
{
    const rs_length_bins bins = rs_report_lengths(report);
    rs_buffer_format(out, "\nTurns: mean %.2f, median %" PRId64 ", from %" PRId64 " to %" PRId64 "\n",
                     rs_get_number(report, "mean_turns", 0), rs_get_int(report, "median_turns", 0), bins.shortest,
                     bins.longest);
    for (size_t i = 0; i < bins.count; i++) {
        const int64_t from = bins.shortest + (int64_t)i * bins.width;
        put_bar(out, from, from + bins.width - 1, bins.totals[i] / rs_get_number(report, "battles", 1),
                bins.totals[i] / bins.tallest * BAR_WIDTH);
    }
}

/* Says why `watch` would play other battles with these seeds. */
static void put_unwatchable(rs_buffer *out, const rs_value *report)
{
    if (!rs_get_flag(report, "fresh") || rs_size(rs_get(report, "biases")) == 0) {
        rs_buffer_put(out,
                      "  A live duel takes no seed. To watch these, use a copy of the scenario that is not live.\n");
        return;
    }
    rs_buffer_put(out, "  These were played without ");
    rs_sim_put_biases(out, report);
    rs_buffer_put(out, ". To watch them, take the same out of a copy of the scenario.\n");
}

static void put_samples(rs_buffer *out, const rs_value *report, const char *path)
{
    const bool watchable = rs_get_flag(report, "watchable");
    rs_buffer_put(out, "\nWorth watching\n");
    if (!watchable) { put_unwatchable(out, report); }
    RS_EACH (sample, rs_get(report, "watch")) {
        if (sample->kind == RS_KIND_NULL) { continue; }
        const int64_t winner = rs_get_int(sample, "winner", RS_NOBODY);
        const int64_t turns = rs_get_int(sample, "turns", 0);
        rs_buffer_format(out, "  %-9s %-11s in %4" PRId64 " turn%-1s   ringside watch ", sample->key,
                         winner == RS_NOBODY ? "a draw"
                         : winner == 0       ? "side 0 wins"
                                             : "side 1 wins",
                         turns, rs_plural(turns));
        rs_put_shell_word(out, !watchable ? "COPY" : path ? path : "FILE");
        rs_buffer_format(out, " --seed %" PRId64 "\n", rs_get_int(sample, "seed", 0));
    }
}

/* An item of a list, and what it is sorted by. */
typedef struct {
    const rs_value *item;
    double weight;
} ranked;

static int by_falling_weight(const void *left, const void *right)
{
    const ranked *a = left;
    const ranked *b = right;
    if (a->weight != b->weight) { return a->weight < b->weight ? 1 : -1; }
    return (a->item > b->item) - (a->item < b->item);
}

/* The list's items by falling `key`, for the caller to free. */
static ranked *rank(const rs_value *list, const char *key)
{
    ranked *items = rs_alloc(rs_size(list), sizeof *items);
    for (size_t i = 0; i < rs_size(list); i++) {
        items[i] = (ranked){rs_at(list, i), rs_get_number(rs_at(list, i), key, 0)};
    }
    qsort(items, rs_size(list), sizeof *items, by_falling_weight);
    return items;
}

static void put_unit(rs_buffer *out, const rs_value *unit, double battles)
{
    rs_buffer_format(out, "  %9.1f %9.1f %9.1f %7.2f  ", rs_get_number(unit, "dealt", 0) / battles,
                     rs_get_number(unit, "taken", 0) / battles, rs_get_number(unit, "healed", 0) / battles,
                     rs_get_number(unit, "downs", 0) / battles);
    rs_buffer_printable(out, rs_get_text(unit, "name", ""));
    rs_buffer_put(out, " (");
    rs_buffer_printable(out, rs_get_text(unit, "id", ""));
    rs_buffer_put(out, ")\n");

    const rs_value *skills = rs_get(unit, "skills");
    ranked *order = rank(skills, "uses");
    for (size_t i = 0; i < rs_size(skills); i++) {
        rs_buffer_format(out, "%47.1f%%  ", order[i].weight / fmax(rs_get_number(unit, "uses", 0), 1) * 100);
        rs_buffer_printable(out, rs_get_text(order[i].item, "name", ""));
        rs_buffer_put(out, "\n");
    }
    free(order);
}

static void put_units(rs_buffer *out, const rs_value *report, int side)
{
    const rs_value *units = rs_get(report, "units");
    ranked *order = rank(units, "dealt");
    size_t count = 0;
    rs_buffer_format(out, "\nSide %d, in an average battle\n  %9s %9s %9s %7s  unit, and its skills' shares of uses\n",
                     side, "dealt", "taken", "healed", "downs");
    for (size_t i = 0; i < rs_size(units); i++) {
        if (rs_get_int(order[i].item, "side", 0) == side && ++count <= MAX_UNITS_A_SIDE) {
            put_unit(out, order[i].item, rs_get_number(report, "battles", 1));
        }
    }
    if (count > MAX_UNITS_A_SIDE) {
        rs_buffer_format(out, "  and %zu more, which --json lists\n", count - MAX_UNITS_A_SIDE);
    }
    free(order);
}

void rs_sim_put_text(rs_buffer *out, const rs_value *report, const char *path)
{
    put_heading(out, report);
    put_odds(out, report);
    put_histogram(out, report);
    for (int side = 0; side < RS_SIDES && rs_get_flag(report, "detail"); side++) { put_units(out, report, side); }
    put_samples(out, report, path);
}
