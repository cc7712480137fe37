/* Reads reports back into tallies. Only their counts are taken: the statistics are worked out again from the sum. */
#include <inttypes.h>
#include <string.h>

#include "analysis/tally.h"
#include "base/value.h"
#include "input/decode.h"
#include "input/whole_file.h"

/* One report being read. */
typedef struct {
    rs_tally *tally;
    const char *damaged; /* the first key that is not as we write it */
} shard;

static bool check(shard *part, bool holds, const char *key)
{
    if (!holds && !part->damaged) { part->damaged = key; }
    return holds;
}

/* A whole number that JSON keeps exact, or 0. */
static int64_t whole(shard *part, const rs_value *value, const char *key)
{
    return check(part, rs_is_whole(value, 0, RS_MAX_SEED), key) ? rs_as_int(value, 0) : 0;
}

static const char *text(shard *part, const rs_value *value, const char *key)
{
    check(part, rs_is(value, RS_KIND_TEXT), key);
    return rs_as_text(value, "");
}

static void read_setting(shard *part, const rs_value *report)
{
    rs_tally *tally = part->tally;
    for (const char *const *key = rs_setting_keys; *key; key++) {
        const rs_value *member = rs_copy(&tally->arena, rs_get(report, *key));
        check(part, member != NULL, *key);
        if (member) { tally->setting = rs_with(&tally->arena, tally->setting, *member); }
    }
}

/* Returns the number of seeds. */
static int64_t read_seeds(shard *part, const rs_value *ranges)
{
    int64_t count = 0;
    RS_EACH (pair, ranges) {
        const rs_seed_range range = {whole(part, rs_at(pair, 0), "seeds"), whole(part, rs_at(pair, 1), "seeds")};
        int64_t clash = 0;
        if (check(part, range.first <= range.last && rs_tally_add_seeds(part->tally, range, &clash), "seeds")) {
            count += range.last - range.first + 1;
        }
    }
    check(part, count > 0, "seeds");
    return count;
}

static void read_histogram(shard *part, const rs_value *rows)
{
    RS_EACH (row, rows) {
        const int64_t turns = whole(part, rs_get(row, "turns"), "histogram");
        for (int outcome = 0; outcome < RS_OUTCOMES; outcome++) {
            const int64_t battles = whole(part, rs_at(rs_get(row, "battles"), (size_t)outcome), "histogram");
            const int64_t seed = battles ? whole(part, rs_at(rs_get(row, "seeds"), (size_t)outcome), "histogram") : 0;
            rs_tally_add_battles(part->tally, turns, outcome, battles, seed);
        }
    }
}

static void read_closest(shard *part, const rs_value *closest)
{
    if (rs_is(closest, RS_KIND_NULL)) { return; }
    const rs_win win = {whole(part, rs_get(closest, "seed"), "watch"), whole(part, rs_get(closest, "turns"), "watch"),
                        whole(part, rs_get(closest, "winner"), "watch"),
                        whole(part, rs_get(closest, "margin_ppm"), "watch")};
    check(part, win.winner < RS_SIDES, "watch");
    rs_tally_offer_win(part->tally, win);
}

static void read_unit(shard *part, const rs_value *unit)
{
    rs_record record = {whole(part, rs_get(unit, "side"), "units"), text(part, rs_get(unit, "id"), "units"),
                        text(part, rs_get(unit, "name"), "units")};
    for (int deed = 0; deed < RS_DEEDS; deed++) {
        record.counts[deed] = whole(part, rs_get(unit, rs_deed_keys[deed]), "units");
    }
    rs_tally_add_record(part->tally, &record);
    RS_EACH (skill, rs_get(unit, "skills")) {
        rs_record row = {record.side, record.id, record.name, text(part, rs_get(skill, "skill"), "units"),
                         text(part, rs_get(skill, "name"), "units")};
        row.counts[RS_USES] = whole(part, rs_get(skill, "uses"), "units");
        rs_tally_add_record(part->tally, &row);
    }
}

static rs_status read_report(rs_tally *tally, const rs_value *report, rs_error *err)
{
    if (rs_get_number(report, "sim_format", 0) != RS_REPORT_FORMAT) {
        return rs_fail(err, RS_BAD_INPUT, "this is not what `sim --json` writes: expected \"sim_format\": %d",
                       RS_REPORT_FORMAT);
    }
    shard part = {tally};
    read_setting(&part, report);
    const int64_t seeds = read_seeds(&part, rs_get(report, "seeds"));
    read_histogram(&part, rs_get(report, "histogram"));
    read_closest(&part, rs_get(rs_get(report, "watch"), "closest"));
    RS_EACH (unit, rs_get(report, "units")) { read_unit(&part, unit); }

    int64_t totals[RS_OUTCOMES];
    const rs_value *wins = rs_get(report, "wins");
    check(&part, rs_get_int(report, "battles", -1) == seeds, "battles");
    check(&part, rs_tally_totals(tally, totals) == seeds, "histogram");
    check(&part, rs_as_int(rs_at(wins, 0), -1) == totals[0] && rs_as_int(rs_at(wins, 1), -1) == totals[1], "wins");
    check(&part, rs_get_int(report, "draws", -1) == totals[RS_DRAW], "draws");
    check(&part, rs_get_flag(report, "detail") == rs_is(rs_get(report, "units"), RS_KIND_LIST), "units");
    if (!part.damaged) { return RS_OK; }
    return rs_fail(err, RS_BAD_INPUT, "\"%s\" is missing or damaged, or disagrees with the rest", part.damaged);
}

static rs_status compare_settings(const rs_value *before, const rs_value *setting, rs_error *err)
{
    RS_EACH (member, setting) {
        const rs_value *other = rs_get(before, member->key);
        if (rs_equal(member, other)) { continue; }
        const bool flag = strcmp(member->key, "fresh") == 0 || strcmp(member->key, "detail") == 0;
        rs_buffer values = {0};
        rs_write_json(&values, member);
        rs_buffer_put(&values, " here and ");
        rs_write_json(&values, other);
        rs_fail(err, RS_BAD_INPUT, "cannot merge results of different %s: \"%s\" is %s before",
                flag ? "settings" : "scenarios or rules", member->key, values.data);
        rs_buffer_free(&values);
        return RS_BAD_INPUT;
    }
    return RS_OK;
}

static rs_status add_tally(rs_tally *sum, const rs_tally *part, rs_error *err)
{
    if (compare_settings(sum->setting, part->setting, err) != RS_OK) { return RS_BAD_INPUT; }
    const rs_seed_range *ranges = part->ranges.rows;
    for (size_t i = 0; i < part->ranges.count; i++) {
        int64_t clash = 0;
        if (!rs_tally_add_seeds(sum, ranges[i], &clash)) {
            return rs_fail(err, RS_BAD_INPUT,
                           "seeds %" PRId64 " to %" PRId64 " overlap an earlier result: seed %" PRId64 " is in both",
                           ranges[i].first, ranges[i].last, clash);
        }
    }
    rs_tally_add_counts(sum, part);
    return RS_OK;
}

static rs_status merge_report(rs_tally **sum, const rs_value *report, const char *name, size_t line, rs_error *err)
{
    rs_error cause;
    rs_tally *part = rs_alloc(1, sizeof *part);
    rs_status status = read_report(part, report, &cause);
    if (status == RS_OK && !*sum) {
        *sum = part;
        return RS_OK;
    }
    if (status == RS_OK) { status = add_tally(*sum, part, &cause); }
    rs_tally_free(part);
    return status == RS_OK ? RS_OK : rs_fail(err, status, "%s:%zu: %s", name, line, cause.text);
}

/* The length of the report that starts `text`: as far as the next line that opens with a brace, as each report does
 * whether it is on one line or indented. */
static size_t report_length(const char *text)
{
    const char *next = strstr(text + strspn(text, " \t\r\n"), "\n{");
    return next ? (size_t)(next - text) + 1 : strlen(text);
}

static rs_status merge_text(rs_tally **sum, const char *text, const char *name, rs_error *err)
{
    if (!*text) { return rs_fail(err, RS_BAD_INPUT, "%s: the file is empty", name); }
    rs_status status = RS_OK;
    for (size_t line = 1; *text && status == RS_OK;) {
        const size_t length = report_length(text);
        rs_arena arena = {0};
        const rs_value *report = NULL;
        status = rs_parse_json(&arena, text, length, name, line, &report, err);
        if (status == RS_OK) { status = merge_report(sum, report, name, line, err); }
        rs_arena_free(&arena);
        line += rs_position_of(text, length).line - 1;
        text += length;
    }
    return status;
}

rs_status rs_tally_merge_file(rs_tally **tally, const char *path, rs_error *err)
{
    const char *name = rs_file_name(path);
    rs_buffer bytes = {0};
    rs_buffer decoded = {0};
    rs_status status = rs_file_read(path, &bytes, err);
    if (status == RS_OK) { status = rs_decode_text(rs_buffer_text(&bytes), bytes.length, name, &decoded, err); }
    if (status == RS_OK) { status = merge_text(tally, rs_buffer_text(&decoded), name, err); }
    rs_buffer_free(&bytes);
    rs_buffer_free(&decoded);
    return status;
}
