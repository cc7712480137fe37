/* ringside sim: plays many battles, or merges the results of several runs, and prints the odds. */
#include "ringside/sim.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "commands/sim.h"
#include "platform/clock.h"
#include "platform/program.h"
#include "progress.h"
#include "ringside/file.h"
#include "ringside/limits.h"

typedef struct {
    const rs_arguments *arguments;
    size_t scenarios, scenario; /* how many there are, and which is being played */
    uint64_t battles;           /* for each point */
    rs_sweep sweep;             /* one point with no path, if there is no sweep */
    size_t point;
    rs_progress_line progress;
    double began;
    rs_arena arena;
    rs_value *reports; /* kept for a chart; else NULL */
    size_t reported;
} session;

static bool show_progress(void *user, uint64_t done)
{
    session *run = user;
    const double played = (double)run->reported * (double)run->battles + (double)done;
    const double share = played / ((double)(run->sweep.count * run->scenarios) * (double)run->battles);
    const double left = (rs_clock() - run->began) * (1 - share) / share;
    rs_progress_show(&run->progress, share, "%.0f battles, about %.0f s left", played, left);
    return !rs_interrupted();
}

static void warn_of_bias(const rs_value *report)
{
    if (rs_size(rs_get(report, "biases")) == 0 || rs_get_flag(report, "fresh")) { return; }
    rs_buffer biases = {0};
    rs_error warning;
    rs_sim_put_biases(&biases, report);
    rs_fail(&warning, RS_OK, "warning: %s has %s, the same in every battle, so the odds are biased; --fresh drops that",
            rs_get_text(report, "file", "the scenario"), rs_buffer_text(&biases));
    rs_report(&warning);
    rs_buffer_free(&biases);
}

static void warn_of_gaps(const rs_value *ranges)
{
    for (size_t i = 1; i < rs_size(ranges); i++) {
        fprintf(stderr, "ringside: warning: a gap: no result has seeds %" PRId64 " to %" PRId64 "\n",
                rs_as_int(rs_at(rs_at(ranges, i - 1), 1), 0) + 1, rs_as_int(rs_at(rs_at(ranges, i), 0), 0) - 1);
    }
}

static void warn_if_cut_short(const session *run, const rs_value *report)
{
    const uint64_t played = (uint64_t)rs_get_int(report, "battles", 0);
    if (played >= run->battles) { return; }
    const int64_t last = rs_as_int(rs_at(rs_at(rs_get(report, "seeds"), 0), 1), 0);
    fprintf(stderr,
            "ringside: interrupted after %" PRIu64 " of %" PRIu64 " battles; the rest is --seed %" PRId64 " -n %" PRIu64
            "\n",
            played, run->battles, last + 1, run->battles - played);
}

/* A name need not be UTF-8, and JSON must. */
static const char *file_as_text(const char *path, rs_arena *arena)
{
    rs_buffer name = {0};
    rs_buffer_printable(&name, rs_file_name(path));
    const char *text = rs_arena_copy(arena, rs_buffer_text(&name));
    rs_buffer_free(&name);
    return text;
}

static void put_report(rs_buffer *out, const session *run, const rs_value *report)
{
    const rs_arguments *arguments = run->arguments;
    const char *path = arguments->operands[run->scenario];
    const bool first = run->reported == 0;
    if (rs_given(arguments, "--json")) {
        rs_write_json(out, report);
        rs_buffer_put(out, "\n");
    } else if (rs_given(arguments, "--csv")) {
        rs_sim_put_csv_row(out, report, first);
    } else if (run->scenarios > 1 && !run->sweep.path && !rs_given(arguments, "--detail")) {
        rs_sim_put_scenario_row(out, report, first);
    } else {
        rs_buffer_put(out, !first && run->point == 0 ? "\n" : "");
        run->sweep.path
            ? rs_sim_put_table_row(out, report, run->point == 0)
            : rs_sim_put_text(out, report, rs_given(arguments, "--merge") || strcmp(path, "-") == 0 ? NULL : path);
    }
}

static void print_tally(session *run, const rs_tally *tally)
{
    rs_arena arena = {0};
    rs_buffer out = {0};
    const rs_value *report = rs_tally_report(tally, &arena);
    if (run->sweep.path) { report = rs_sweep_mark(&run->sweep, run->point, report, &arena); }
    if (run->scenarios > 1) {
        report =
            rs_with(&arena, report, rs_text("file", file_as_text(run->arguments->operands[run->scenario], &arena)));
    }
    if (run->point == 0) { warn_of_bias(report); }
    warn_of_gaps(rs_get(report, "seeds"));
    warn_if_cut_short(run, report);
    put_report(&out, run, report);
    rs_print(&out);
    rs_flush_output();
    if (run->reports) { run->reports[run->reported] = *rs_copy(&run->arena, report); }
    run->reported++;
    rs_buffer_free(&out);
    rs_arena_free(&arena);
}

static rs_status play(session *run, const rs_scenario *scenario, rs_error *err)
{
    const rs_arguments *arguments = run->arguments;
    const rs_sim_options options = {.scenario = scenario,
                                    .first_seed = rs_given_seed(arguments, scenario),
                                    .battles = run->battles,
                                    .jobs = (size_t)rs_given_whole(arguments, "--jobs", 0),
                                    .fresh = rs_given(arguments, "--fresh"),
                                    .detail = rs_given(arguments, "--detail"),
                                    .on_progress = show_progress,
                                    .user = run};
    rs_tally *tally = NULL;
    const rs_status status = rs_simulate(&options, &tally, err);
    rs_progress_hide(&run->progress);
    if (status == RS_OK) { print_tally(run, tally); }
    if (status == RS_BAD_INPUT && !options.fresh && rs_scenario_bias(scenario, 0)) {
        rs_fail(err, status, "%s; the scenario has %s, which --fresh drops", err->text, rs_scenario_bias(scenario, 0));
    }
    rs_tally_free(tally);
    return status;
}

static bool goes_on(rs_status status)
{
    return status == RS_OK && !rs_interrupted() && !ferror(stdout);
}

static rs_status play_sweep(session *run, const rs_scenario *base, rs_error *err)
{
    rs_status status = RS_OK;
    run->point = 0;
    do {
        rs_scenario *scenario = NULL;
        status = rs_sweep_scenario(&run->sweep, run->point, base, &scenario, err);
        if (status == RS_OK) { status = play(run, scenario, err); }
        rs_scenario_free(scenario);
    } while (goes_on(status) && ++run->point < run->sweep.count);
    return status;
}

/* Loads every scenario and every point, so that a bad one is found before any is played. */
static rs_status load(session *run, rs_scenario **scenarios, rs_error *err)
{
    const char *sweep = rs_given_text(run->arguments, "--sweep", NULL);
    if (sweep && rs_sweep_parse(sweep, &run->arena, &run->sweep, err) != RS_OK) {
        return rs_fail(err, RS_BAD_INPUT, "--sweep: %s", err->text);
    }
    for (size_t i = 0; i < run->scenarios; i++) {
        const char *path = run->arguments->operands[i];
        rs_status status = rs_load_and_warn(path, &scenarios[i], err);
        if (status != RS_OK) { return status; }
        status = sweep ? rs_sweep_check(&run->sweep, scenarios[i], rs_report_warnings, err) : RS_OK;
        if (status != RS_OK) {
            rs_fail(err, status, "--sweep: %s", err->text);
            return run->scenarios > 1 ? rs_fail(err, status, "%s: %s", rs_file_name(path), err->text) : status;
        }
    }
    return RS_OK;
}

static void make_room_for_chart(session *run)
{
    if (!rs_given(run->arguments, "--output")) { return; }
    run->reports = rs_arena_alloc(&run->arena, run->scenarios * run->sweep.count, sizeof *run->reports);
}

static rs_status draw_chart(const session *run, const rs_scenario *first, rs_error *err)
{
    const rs_value reports = rs_list(NULL, run->reports, run->reported);
    return run->reports ? rs_sim_write_chart(run->arguments, &reports, first, err) : RS_OK;
}

static rs_status simulate(session *run, rs_error *err)
{
    run->scenarios = run->arguments->operand_count;
    run->battles = (uint64_t)rs_given_whole(run->arguments, "--battles", RS_USUAL_BATTLES);
    rs_scenario **scenarios = (rs_scenario **)rs_arena_alloc(&run->arena, run->scenarios, sizeof(rs_scenario *));
    rs_status status = load(run, scenarios, err);
    if (status == RS_OK) {
        make_room_for_chart(run);
        run->progress = rs_progress_start();
        run->began = rs_clock();
        rs_interrupts_hold();
        do {
            status = (run->sweep.path ? play_sweep : play)(run, scenarios[run->scenario], err);
        } while (goes_on(status) && ++run->scenario < run->scenarios);
        if (goes_on(status)) { status = draw_chart(run, scenarios[0], err); }
        rs_interrupts_release();
    }
    for (size_t i = 0; i < run->scenarios; i++) { rs_scenario_free(scenarios[i]); }
    return status;
}

static rs_status merge(session *run, rs_error *err)
{
    rs_tally *tally = NULL;
    rs_status status = RS_OK;
    for (size_t i = 0; i < run->arguments->operand_count && status == RS_OK; i++) {
        status = rs_tally_merge_file(&tally, run->arguments->operands[i], err);
    }
    make_room_for_chart(run);
    if (status == RS_OK) { print_tally(run, tally); }
    rs_tally_free(tally);
    return status == RS_OK ? draw_chart(run, NULL, err) : status;
}

static rs_status check_usage(const rs_arguments *arguments, rs_error *err)
{
    static const char *const clashes[][2] = {{"--json", "--csv"},     {"--detail", "--csv"}, {"--merge", "--battles"},
                                             {"--merge", "--seed"},   {"--merge", "--jobs"}, {"--merge", "--fresh"},
                                             {"--merge", "--detail"}, {"--merge", "--sweep"}};
    static const char *const for_a_chart[] = {"--size", "--caption", "--theme"};
    for (size_t i = 0; i < RS_COUNT(clashes); i++) {
        if (rs_given(arguments, clashes[i][0]) && rs_given(arguments, clashes[i][1])) {
            return rs_fail(err, RS_BAD_INPUT, "%s cannot go with %s", clashes[i][0], clashes[i][1]);
        }
    }
    if (rs_given(arguments, "--sweep") && rs_given(arguments, "--detail") && !rs_given(arguments, "--json")) {
        return rs_fail(err, RS_BAD_INPUT, "a sweep's table has no room for --detail; add --json");
    }
    if (rs_given(arguments, "--output")) { return rs_sim_check_chart(arguments, err); }
    for (size_t i = 0; i < RS_COUNT(for_a_chart); i++) {
        if (rs_given(arguments, for_a_chart[i])) {
            return rs_fail(err, RS_BAD_INPUT, "%s is for a chart, which -o names", for_a_chart[i]);
        }
    }
    return RS_OK;
}

static rs_status sim(const rs_arguments *arguments, rs_error *err)
{
    session run = {.arguments = arguments, .scenarios = 1, .sweep = {.scale = 1, .count = 1}};
    rs_status status = check_usage(arguments, err);
    if (status == RS_OK) { status = rs_given(arguments, "--merge") ? merge(&run, err) : simulate(&run, err); }
    rs_arena_free(&run.arena);
    return status;
}

#if !RS_WITH_CLIENT
rs_status rs_sim_check_chart(const rs_arguments *arguments, rs_error *err)
{
    (void)arguments;
    return rs_fail(err, RS_BAD_INPUT, "-o: this build has no client, so it cannot draw; --csv prints the numbers");
}

rs_status rs_sim_write_chart(const rs_arguments *arguments, const rs_value *reports, const rs_scenario *first,
                             rs_error *err)
{
    (void)first;
    (void)reports;
    return rs_sim_check_chart(arguments, err);
}
#endif

static const rs_option options[] = {
    {"--battles", "N", "how many to play; 10000 by default", RS_OPTION_WHOLE, 1, (double)RS_MAX_SEED, "-n"},
    {"--seed", "S", "play seeds S to S+N-1; the scenario's seed by default", RS_OPTION_WHOLE, 0, (double)RS_MAX_SEED},
    {"--jobs", "J", "threads; one for each processor by default", RS_OPTION_WHOLE, 1, RS_MAX_JOBS, "-j"},
    {"--fresh", NULL, "drop the scenario's rolls, script and fixed deal"},
    {"--detail", NULL, "add each unit's damage and each skill's share of uses"},
    {"--sweep", "PATH=FROM:TO:STEP", "vary one number of the scenario, as in fighter_1.attack=100:140:10",
     RS_OPTION_TEXT},
    {"--merge", NULL, "combine the --json results in FILE..., which share no seed"},
    {"--csv", NULL, "print CSV, for spreadsheets"},
    RS_JSON_OPTION,
    {"--output", "CHART.png", "draw the result too", RS_OPTION_TEXT, .brief = "-o"},
    {"--size", "WxH", "of the chart, in pixels; 1280x720 by default", RS_OPTION_TEXT},
    {"--caption", "TEXT", "the chart's heading, in place of the scenario's title", RS_OPTION_TEXT},
    RS_THEME_OPTION,
    {0}};

const rs_command rs_sim_command = {
    "sim", "FILE...", "Play many battles of each scenario, and print the odds", 1, SIZE_MAX, options, sim};
