/* A show whose events come from our own engine, which runs ahead of the playhead until it needs a choice. */
#include "playback/recorder.h"
#include "playback/source.h"
#include "ringside/file.h"

static void hear(void *user, const rs_value *event)
{
    rs_show *show = user;
    rs_show_take(show, event, show->reel.count + 1);
}

static void record(rs_show *show)
{
    if (!show->recorder || show->trouble == RS_BAD_INPUT) { return; }
    show->note.text[0] = '\0';
    show->trouble = rs_recorder_update(show->recorder, (rs_event_list){show->events, show->reel.count}, &show->note);
}

void rs_show_record(rs_show *show, const char *path)
{
    show->recorder = rs_recorder_new(path);
    record(show);
}

/* Carries on from a step or a choice that has just been made. */
static void run_ahead(rs_show *show)
{
    rs_battle_state state = rs_battle_progress(show->battle)->state;
    for (; show->trouble != RS_BAD_INPUT; state = rs_battle_step(show->battle)) {
        if (show->forecast && (state == RS_BATTLE_READY || state == RS_BATTLE_ENDED)) {
            rs_forecast_add(show->forecast, show->battle);
        }
        if (state != RS_BATTLE_READY) { break; }
    }
    if (state == RS_BATTLE_FAILED) { show->trouble = rs_battle_fault(show->battle, &show->note); }
    if (show->forecast) { rs_forecast_start(show->forecast); }
    record(show);
}

static void make_battle(rs_show *show, uint64_t seed)
{
    rs_battle_options options = {.scenario = show->scenario, .on_event = hear, .user = show};
    if (!rs_scenario_has_choices(show->scenario)) { show->viewer = RS_NOBODY; }
    if (show->viewer != RS_NOBODY) { options.played[show->viewer] = true; }
    show->battle = rs_battle_new(&options, seed);
}

void rs_show_begin_battle(rs_show *show)
{
    make_battle(show, show->options.has_seed ? show->options.seed : rs_scenario_seed(show->scenario));
    rs_show_forecast(show, 0);
    rs_battle_step(show->battle);
    run_ahead(show);
}

rs_status rs_show_play(rs_scenario *scenario, const char *path, const rs_show_options *options, rs_show **out,
                       rs_error *err)
{
    rs_show *show = rs_show_new(path, options);
    show->scenario = scenario;
    rs_show_begin_battle(show);
    return rs_show_hand_over(show, out, err);
}

static rs_status check_branch(const rs_show *show, int64_t turn, rs_error *err)
{
    const rs_verdict *verdict = rs_show_verdict(show);
    const char *reason = NULL;
    if (rs_show_growing(show)) {
        reason = "The battle is still being played";
    } else if (!show->scenario || (verdict && (verdict->status != RS_OK || verdict->level != RS_LEVEL_RERUN))) {
        reason = "Only a verified replay can be taken over";
    } else if (turn >= rs_reel_turns(&show->reel)) {
        reason = "The battle ends in this turn: step back to take over";
    }
    return reason ? rs_fail(err, RS_BAD_INPUT, "%s", reason) : RS_OK;
}

/* What the turns before a branch hand to it. */
typedef struct {
    rs_show *branch;
    int64_t turn;
    size_t events;
} inheritance;

static bool inherit(void *user, const rs_battle *battle, size_t events)
{
    inheritance *job = user;
    if (rs_battle_progress(battle)->turns < job->turn) {
        if (job->branch->forecast) { rs_forecast_add(job->branch->forecast, battle); }
        return true;
    }
    rs_battle_copy(job->branch->battle, battle);
    job->events = events;
    return false;
}

rs_status rs_show_branch(const rs_show *show, int64_t turn, int side, uint64_t seed, rs_show **out, rs_error *err)
{
    *out = NULL;
    if (check_branch(show, turn, err) != RS_OK) { return RS_BAD_INPUT; }
    const rs_show_options options = {.pace = show->options.pace, .played = side != RS_NOBODY, .side = side};
    rs_show *branch = rs_show_new(show->path, &options);
    branch->trouble = rs_scenario_from_value(rs_scenario_document(show->scenario), rs_file_name(show->path),
                                             &branch->scenario, &branch->note);
    if (branch->trouble != RS_OK) { return rs_show_hand_over(branch, out, err); }

    make_battle(branch, seed);
    rs_show_forecast(branch, 0);
    inheritance job = {branch, turn};
    const rs_event_list events = {show->events, show->reel.count};
    branch->trouble = rs_rerun_turns(branch->scenario, events, inherit, &job, &branch->note);
    if (branch->trouble == RS_OK) {
        for (size_t i = 0; i < job.events; i++) { hear(branch, show->events[i]); }
        rs_battle_branch(branch->battle, branch->viewer, seed);
        run_ahead(branch);
    }
    return rs_show_hand_over(branch, out, err);
}

bool rs_show_waiting(const rs_show *show)
{
    return show->battle && rs_battle_progress(show->battle)->state == RS_BATTLE_WAITING;
}

rs_status rs_show_choose(rs_show *show, const rs_value *choice, rs_error *err)
{
    const rs_status status = rs_battle_choose(show->battle, choice, err);
    if (status == RS_OK) { run_ahead(show); }
    return status;
}

void rs_show_abandon(rs_show *show)
{
    if (!rs_show_waiting(show)) { return; }
    rs_battle_abandon(show->battle);
    record(show);
}
