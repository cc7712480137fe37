#include "slides/study.h"

#include <math.h>

/* A diff waits for its win rates, so their effort is bounded: in events, which is the same on every machine. */
enum { PAIR_EVENTS = 6000000, LEAST_PAIR_BATTLES = 20 };

static rs_status simulate(const rs_sim_options *run, rs_arena *arena, const rs_value **report, rs_error *err)
{
    rs_tally *tally = NULL;
    rs_arena scratch = {0};
    const rs_status status = rs_simulate(run, &tally, err);
    *report = status == RS_OK ? rs_copy(arena, rs_tally_report(tally, &scratch)) : NULL;
    rs_arena_free(&scratch);
    rs_tally_free(tally);
    return status;
}

/* One battle is enough to learn the fingerprint that a report of the whole run would have. */
static const rs_value *find_known(const rs_sim_options *run, const rs_value *known)
{
    if (rs_size(known) == 0) { return NULL; }
    rs_sim_options one = *run;
    one.battles = one.jobs = 1;
    rs_arena arena = {0};
    rs_error ignored;
    const rs_value *sample = NULL;
    const rs_value *found = NULL;
    const rs_value seeds = RS_LIST(NULL, RS_LIST(NULL, rs_number(NULL, (double)run->first_seed),
                                                 rs_number(NULL, (double)(run->first_seed + run->battles - 1))));
    if (simulate(&one, &arena, &sample, &ignored) == RS_OK) {
        RS_EACH (report, known) {
            if (rs_equal(rs_get(report, "fingerprint"), rs_get(sample, "fingerprint")) &&
                rs_get_flag(report, "fresh") == run->fresh && rs_equal(rs_get(report, "seeds"), &seeds)) {
                found = report;
            }
        }
    }
    rs_arena_free(&arena);
    return found;
}

static rs_status report_on(const rs_sim_options *run, const rs_value *known, rs_arena *arena, const rs_value **report,
                           rs_error *err)
{
    const rs_value *found = find_known(run, known);
    if (!found) { return simulate(run, arena, report, err); }
    *report = rs_with(arena, rs_with(arena, rs_copy(arena, found), rs_keyed("sweep", NULL)), rs_keyed("file", NULL));
    return RS_OK;
}

rs_status rs_study_play(const rs_study *study, rs_arena *arena, rs_value *reports, rs_error *err)
{
    const rs_sweep *sweep = study->sweep;
    for (size_t i = 0; i < sweep->count; i++) {
        rs_sim_options run = study->run;
        rs_scenario *varied = NULL;
        const rs_value *report = NULL;
        rs_status status = sweep->path ? rs_sweep_scenario(sweep, i, run.scenario, &varied, err) : RS_OK;
        if (varied) { run.scenario = varied; }
        if (status == RS_OK) { status = report_on(&run, study->known, arena, &report, err); }
        rs_scenario_free(varied);
        if (status != RS_OK) { return status; }
        if (sweep->path) { report = rs_sweep_mark(sweep, i, report, arena); }
        reports[i] = study->file ? *rs_with(arena, report, rs_text("file", study->file)) : *report;
    }
    return RS_OK;
}

rs_value rs_study_pair(const rs_hud *hud, const rs_value *known, rs_arena *arena)
{
    const rs_value none = rs_list(NULL, NULL, 0);
    if (!hud->sessions[0]->battle || !hud->sessions[1]->battle || rs_scene_is_bare(&hud->sessions[0]->track)) {
        return none;
    }
    const double events = fmax((double)hud->sessions[0]->track.count, (double)hud->sessions[1]->track.count);
    const double battles = fmax(LEAST_PAIR_BATTLES, fmin(10 * floor(PAIR_EVENTS / events / 10), RS_USUAL_BATTLES));
    rs_value *reports = rs_arena_alloc(arena, RS_MAX_SESSIONS, sizeof *reports);
    for (int fresh = 0; fresh < 2; fresh++) {
        size_t count = 0;
        for (const rs_value *report = NULL; count < RS_MAX_SESSIONS; reports[count++] = *report) {
            const rs_scenario *scenario = hud->sessions[count]->scenario;
            const rs_sim_options run = {scenario, rs_scenario_seed(scenario), (uint64_t)battles, .fresh = fresh};
            rs_error ignored;
            if (report_on(&run, known, arena, &report, &ignored) != RS_OK) { break; }
        }
        if (count == RS_MAX_SESSIONS) { return rs_list(NULL, reports, count); }
    }
    return none;
}
