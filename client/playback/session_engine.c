/* A session whose events come from our own engine, which runs ahead of the playhead until it needs a choice. */
#include "playback/recorder.h"
#include "playback/source.h"
#include "ringside/file.h"

static void hear(void *user, const rs_value *event)
{
    rs_session *session = user;
    rs_session_take(session, event, session->track.count + 1);
}

static void record(rs_session *session)
{
    if (!session->recorder || session->trouble == RS_BAD_INPUT) { return; }
    session->note.text[0] = '\0';
    session->trouble =
        rs_recorder_update(session->recorder, (rs_event_list){session->events, session->track.count}, &session->note);
}

void rs_session_record(rs_session *session, const char *path)
{
    session->recorder = rs_recorder_new(path);
    record(session);
}

/* Carries on from a step or a choice that has just been made. */
static void run_ahead(rs_session *session)
{
    rs_battle_state state = rs_battle_progress(session->battle)->state;
    for (; session->trouble != RS_BAD_INPUT; state = rs_battle_step(session->battle)) {
        if (session->forecast && (state == RS_BATTLE_READY || state == RS_BATTLE_ENDED)) {
            rs_forecast_add(session->forecast, session->battle);
        }
        if (state != RS_BATTLE_READY) { break; }
    }
    if (state == RS_BATTLE_FAILED) { session->trouble = rs_battle_fault(session->battle, &session->note); }
    if (session->forecast) { rs_forecast_start(session->forecast); }
    record(session);
}

static void make_battle(rs_session *session, uint64_t seed)
{
    rs_battle_options options = {.scenario = session->scenario, .on_event = hear, .user = session};
    if (!rs_scenario_has_choices(session->scenario)) { session->viewer = RS_NOBODY; }
    if (session->viewer != RS_NOBODY) { options.played[session->viewer] = true; }
    session->battle = rs_battle_new(&options, seed);
}

void rs_session_begin_battle(rs_session *session)
{
    make_battle(session, session->options.has_seed ? session->options.seed : rs_scenario_seed(session->scenario));
    rs_session_forecast(session, 0);
    rs_battle_step(session->battle);
    run_ahead(session);
}

rs_status rs_session_play(rs_scenario *scenario, const char *path, const rs_session_options *options, rs_session **out,
                          rs_error *err)
{
    rs_session *session = rs_session_new(path, options);
    session->scenario = scenario;
    rs_session_begin_battle(session);
    return rs_session_hand_over(session, out, err);
}

static rs_status check_branch(const rs_session *session, int64_t turn, rs_error *err)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    const char *reason = NULL;
    if (rs_session_growing(session)) {
        reason = "The battle is still being played";
    } else if (!session->scenario || (verdict && (verdict->status != RS_OK || verdict->level != RS_LEVEL_RERUN))) {
        reason = "Only a verified replay can be taken over";
    } else if (turn >= rs_cue_track_turns(&session->track)) {
        reason = "The battle ends in this turn: step back to take over";
    }
    return reason ? rs_fail(err, RS_BAD_INPUT, "%s", reason) : RS_OK;
}

/* What the turns before a branch hand to it. */
typedef struct {
    rs_session *branch;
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

rs_status rs_session_branch(const rs_session *session, int64_t turn, int side, uint64_t seed, rs_session **out,
                            rs_error *err)
{
    *out = NULL;
    if (check_branch(session, turn, err) != RS_OK) { return RS_BAD_INPUT; }
    const rs_session_options options = {
        .pace = session->options.pace, .played = side != RS_NOBODY, .side = side, .shared_theme = session->theme};
    rs_session *branch = rs_session_new(session->path, &options);
    branch->trouble =
        rs_scenario_vary(session->scenario, rs_scenario_document(session->scenario), &branch->scenario, &branch->note);
    if (branch->trouble != RS_OK) { return rs_session_hand_over(branch, out, err); }

    make_battle(branch, seed);
    rs_session_forecast(branch, 0);
    inheritance job = {branch, turn};
    const rs_event_list events = {session->events, session->track.count};
    branch->trouble = rs_rerun_turns(branch->scenario, events, inherit, &job, &branch->note);
    if (branch->trouble == RS_OK) {
        for (size_t i = 0; i < job.events; i++) { hear(branch, session->events[i]); }
        rs_battle_branch(branch->battle, branch->viewer, seed);
        run_ahead(branch);
    }
    return rs_session_hand_over(branch, out, err);
}

void rs_session_begin_forecast(rs_session *session)
{
    if (!session->options.no_forecast) { return; }
    session->options.no_forecast = false;
    rs_session_forecast(session, session->track.count);
    if (session->forecast) { rs_forecast_start(session->forecast); }
}

bool rs_session_waiting(const rs_session *session)
{
    return session->battle && rs_battle_progress(session->battle)->state == RS_BATTLE_WAITING;
}

rs_status rs_session_choose(rs_session *session, const rs_value *choice, rs_error *err)
{
    const rs_status status = rs_battle_choose(session->battle, choice, err);
    if (status == RS_OK) { run_ahead(session); }
    return status;
}

void rs_session_abandon(rs_session *session)
{
    if (!rs_session_waiting(session)) { return; }
    rs_battle_abandon(session->battle);
    record(session);
}
