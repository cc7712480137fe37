/* A session's life, and what may be asked of it. Its events come from show_engine.c or show_stream.c. */
#include <stdlib.h>
#include <string.h>

#include "platform/path.h"
#include "playback/recorder.h"
#include "playback/source.h"
#include "ringside/file.h"
#include "ringside/limits.h"

rs_session *rs_session_new(const char *path, const rs_session_options *options)
{
    rs_session *session = rs_alloc(1, sizeof *session);
    session->options = *options;
    session->options.shared_theme = NULL;
    session->theme = rs_theme_share(options->shared_theme);
    session->path = memcpy(rs_alloc(strlen(path) + 1, 1), path, strlen(path));
    session->track.pace = options->pace;
    session->viewer = options->played ? options->side : RS_NOBODY;
    return session;
}

rs_status rs_session_hand_over(rs_session *session, rs_session **out, rs_error *err)
{
    const rs_status status = session->trouble;
    *out = status == RS_OK ? session : NULL;
    if (status != RS_OK) {
        rs_fail(err, status, "%s", session->note.text);
        rs_session_free(session);
    }
    return status;
}

void rs_session_take(rs_session *session, const rs_value *event, size_t line)
{
    if (session->trouble == RS_BAD_INPUT) { return; }
    const size_t count = session->track.count;
    const rs_session *twin = session->options.twin;
    const bool shared = twin && count < twin->track.count && rs_equal(twin->events[count], event);
    const rs_value *shown = shared ? twin->events[count] : rs_copy(&session->arena, event);
    const size_t most_bytes = session->options.most_bytes ? session->options.most_bytes : RS_MAX_HELD_BYTES;
    if (count == RS_MAX_EVENTS || session->arena.bytes > most_bytes) {
        session->trouble =
            rs_fail(&session->note, RS_BAD_INPUT, "%s: the battle is too long to watch: over %d events or %d MiB",
                    rs_file_name(session->path), RS_MAX_EVENTS, (int)(most_bytes >> 20));
        return;
    }
    session->events = rs_grow(session->events, &session->event_capacity, count + 1, sizeof(const rs_value *));
    session->events[count] = shown;
    rs_session_dress(session, shown, line);
    if (session->viewer != RS_NOBODY && session->scenario) {
        shown = rs_event_conceal(rs_scenario_rules(session->scenario), shown, session->viewer, &session->arena);
    }
    rs_cue_track_add(&session->track, shown, line, session->now);
}

void rs_session_empty(rs_session *session)
{
    rs_forecast_free(session->forecast);
    rs_verifier_free(session->verifier);
    rs_battle_free(session->battle);
    rs_scenario_free(session->scenario);
    rs_board_free(&session->cursor.board);
    rs_cue_track_free(&session->track);
    rs_arena_free(&session->arena);
    rs_theme_free(session->theme);
    session->track.theme = session->theme = NULL;
    session->forecast = NULL;
    session->verifier = NULL;
    session->battle = NULL;
    session->scenario = NULL;
    session->cursor.applied = 0;
}

static bool add_snapshot(void *user, const rs_battle *battle, size_t events)
{
    (void)events;
    rs_forecast_add(user, battle);
    return true;
}

void rs_session_forecast(rs_session *session, size_t count)
{
    if (session->options.no_forecast || session->forecast || !session->scenario) { return; }
    session->forecast = rs_forecast_new(session->scenario, session->viewer);
    /* A rerun that meets a wrong event stops there, and so does the graph. */
    if (count) {
        rs_rerun_turns(session->scenario, (rs_event_list){session->events, count}, add_snapshot, session->forecast,
                       NULL);
    }
}

void rs_session_free(rs_session *session)
{
    if (!session) { return; }
    rs_session_abandon(session);
    rs_recorder_free(session->recorder);
    rs_session_close_stream(session);
    rs_session_drop_others(session);
    rs_session_empty(session);
    free(session->events);
    free(session->path);
    free(session);
}

size_t rs_session_bytes(const rs_session *session)
{
    const rs_cue_track *track = &session->track;
    const size_t board = sizeof(rs_checkpoint) + track->last.unit_capacity * sizeof(rs_unit) +
                         track->last.effect_capacity * sizeof(rs_effect);
    return session->arena.bytes + track->count * (sizeof(rs_cue) + sizeof(const rs_value *)) +
           track->checkpoint_count * board;
}

bool rs_session_growing(const rs_session *session)
{
    return rs_session_waiting(session) || (session->stream && !session->track.last.end && !session->later);
}

rs_moment rs_session_moment(rs_session *session, double tick)
{
    return rs_cursor_seek(&session->cursor, &session->track, tick);
}

const rs_verdict *rs_session_verdict(const rs_session *session)
{
    return session->verifier ? rs_verifier_verdict(session->verifier) : NULL;
}

const rs_value *rs_session_start(const rs_session *session)
{
    return session->track.last.start;
}

int64_t rs_session_seed(const rs_session *session)
{
    const bool chosen = session->battle && session->options.has_seed;
    return rs_get_int(rs_session_start(session), RS_KEY(seed), chosen ? (int64_t)session->options.seed : -1);
}

const char *rs_session_title(const rs_session *session)
{
    const char *file = strcmp(session->path, "-") == 0 ? "Live stream" : rs_path_base(session->path);
    const rs_value *start = session->track.count ? session->track.cues[0].event : NULL; /* whose texts are short */
    const char *title = rs_get_text(rs_get(start, RS_KEY(scenario)), RS_KEY(title), "");
    return title[strspn(title, " \t\r\n")] ? title : file;
}

rs_status rs_session_save(const rs_session *session, const char *path, rs_error *err)
{
    rs_buffer text = {0};
    for (size_t i = 0; i < session->track.count; i++) { rs_write_event(&text, session->events[i]); }
    if (rs_session_waiting(session)) {
        const rs_battle_options options = {.scenario = session->scenario, .on_event = rs_write_event, .user = &text};
        rs_battle *twin = rs_battle_new(&options, 0);
        rs_battle_copy(twin, session->battle);
        rs_battle_abandon(twin);
        rs_battle_free(twin);
    }
    const rs_status status = rs_file_write(path, rs_buffer_text(&text), text.length, err);
    rs_buffer_free(&text);
    return status;
}
