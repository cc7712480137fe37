/* ringside sim: plays many battles, or merges the results of several runs, and prints the odds. */
#include "ringside/sim.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "commands/sim.h"
#include "platform/clock.h"
#include "platform/program.h"
#include "progress.h"
#include "ringside/limits.h"

enum { DEFAULT_BATTLES = 10000 };

typedef struct {
    const rs_arguments *arguments;
    const char *path; /* of the scenario, if it has one */
    uint64_t battles; /* for each point */
    rs_sweep sweep;   /* one point with no path, if there is no sweep */
    size_t point;
    rs_progress_line progress;
    double began;
} session;

static bool show_progress(void *user, uint64_t done)
{
    session *run = user;
    const double played = (double)run->point * (double)run->battles + (double)done;
    const double share = played / ((double)run->sweep.count * (double)run->battles);
    const double left = (rs_clock() - run->began) * (1 - share) / share;
    rs_progress_show(&run->progress, share, "%.0f battles, about %.0f s left", played, left);
    return !rs_interrupted();
}

static void warn_of_bias(const rs_value *report)
{
    if (rs_size(rs_get(report, "biases")) == 0 || rs_get_flag(report, "fresh")) { return; }
    rs_buffer biases = {0};
    rs_sim_put_biases(&biases, report);
    fprintf(stderr,
            "ringside: warning: the scenario has %s, the same in every battle, so the odds are biased; "
            "--fresh drops that\n",
            rs_buffer_text(&biases));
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

static void print_tally(const session *run, const rs_tally *tally)
{
    rs_arena arena = {0};
    rs_buffer out = {0};
    const bool first = run->point == 0;
    const rs_value *report = rs_tally_report(tally, &arena);
    const rs_value point = RS_OBJECT("sweep", rs_text("path", run->sweep.path),
                                     rs_number("value", rs_sweep_value(&run->sweep, run->point)));
    if (run->sweep.path) { report = rs_with(&arena, report, point); }

    if (first) { warn_of_bias(report); }
    warn_of_gaps(rs_get(report, "seeds"));
    warn_if_cut_short(run, report);
    if (rs_given(run->arguments, "--json")) {
        rs_write_json(&out, report);
        rs_buffer_put(&out, "\n");
    } else if (rs_given(run->arguments, "--csv")) {
        rs_sim_put_csv_row(&out, report, first);
    } else if (run->sweep.path) {
        rs_sim_put_table_row(&out, report, first);
    } else {
        rs_sim_put_text(&out, report, run->path);
    }
    rs_print(&out);
    fflush(stdout);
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

static rs_status play_sweep(session *run, const rs_scenario *base, rs_error *err)
{
    rs_status status = RS_OK;
    do {
        rs_scenario *scenario = NULL;
        status = rs_sweep_scenario(&run->sweep, run->point, base, &scenario, err);
        if (status == RS_OK) { status = play(run, scenario, err); }
        rs_scenario_free(scenario);
    } while (status == RS_OK && ++run->point < run->sweep.count && !rs_interrupted() && !ferror(stdout));
    return status;
}

static rs_status simulate(const rs_arguments *arguments, rs_error *err)
{
    const char *path = arguments->operands[0];
    const char *sweep = rs_given_text(arguments, "--sweep", NULL);
    session run = {.arguments = arguments,
                   .path = strcmp(path, "-") == 0 ? NULL : path,
                   .battles = (uint64_t)rs_given_whole(arguments, "--battles", DEFAULT_BATTLES),
                   .sweep = {.scale = 1, .count = 1}};
    rs_arena arena = {0};
    rs_scenario *scenario = NULL;
    rs_status status = sweep ? rs_sweep_parse(sweep, &arena, &run.sweep, err) : RS_OK;
    if (status == RS_OK) { status = rs_load_and_warn(path, &scenario, err); }
    if (status == RS_OK && sweep) { status = rs_sweep_check(&run.sweep, scenario, err); }
    if (status == RS_OK) {
        run.progress = rs_progress_start();
        run.began = rs_clock();
        rs_interrupts_hold();
        status = sweep ? play_sweep(&run, scenario, err) : play(&run, scenario, err);
        rs_interrupts_release();
    }
    rs_scenario_free(scenario);
    rs_arena_free(&arena);
    return status;
}

static rs_status merge(const rs_arguments *arguments, rs_error *err)
{
    rs_tally *tally = NULL;
    rs_status status = RS_OK;
    for (size_t i = 0; i < arguments->operand_count && status == RS_OK; i++) {
        status = rs_tally_merge_file(&tally, arguments->operands[i], err);
    }
    if (status == RS_OK) { print_tally(&(session){.arguments = arguments, .sweep = {.scale = 1}}, tally); }
    rs_tally_free(tally);
    return status;
}

static rs_status check_usage(const rs_arguments *arguments, rs_error *err)
{
    static const char *const clashes[][2] = {{"--json", "--csv"},     {"--detail", "--csv"}, {"--merge", "--battles"},
                                             {"--merge", "--seed"},   {"--merge", "--jobs"}, {"--merge", "--fresh"},
                                             {"--merge", "--detail"}, {"--merge", "--sweep"}};
    for (size_t i = 0; i < RS_COUNT(clashes); i++) {
        if (rs_given(arguments, clashes[i][0]) && rs_given(arguments, clashes[i][1])) {
            return rs_fail(err, RS_BAD_INPUT, "%s cannot go with %s", clashes[i][0], clashes[i][1]);
        }
    }
    if (rs_given(arguments, "--sweep") && rs_given(arguments, "--detail") && !rs_given(arguments, "--json")) {
        return rs_fail(err, RS_BAD_INPUT, "a sweep's table has no room for --detail; add --json");
    }
    if (arguments->operand_count > 1 && !rs_given(arguments, "--merge")) {
        return rs_fail(err, RS_BAD_INPUT, "sim plays one scenario; --merge combines the results in several files");
    }
    return RS_OK;
}

static rs_status sim(const rs_arguments *arguments, rs_error *err)
{
    if (check_usage(arguments, err) != RS_OK) { return RS_BAD_INPUT; }
    return rs_given(arguments, "--merge") ? merge(arguments, err) : simulate(arguments, err);
}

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
    {0}};

const rs_command rs_sim_command = {
    "sim", "FILE...", "Play many battles of a scenario, and print the odds", 1, SIZE_MAX, options, sim};
