/* A session's theme: made when its first event comes, and shown each event so that the art is there to draw. */
#include "playback/source.h"

static void open_theme(rs_session *session, const rs_value *first)
{
    rs_error err;
    if (rs_theme_new(session->options.theme, &session->theme, &err) != RS_OK) {
        session->trouble = rs_fail(&session->note, RS_BAD_INPUT, "%s", err.text);
        return;
    }
    if (session->battle) {
        rs_theme_add_scenario(session->theme, session->scenario, session->path);
    } else {
        rs_theme_add_log(session->theme, first, session->path);
    }
    rs_theme_open(session->theme);
}

void rs_session_dress(rs_session *session, const rs_value *event, size_t line)
{
    if (!session->theme) { open_theme(session, event); }
    if (session->theme) { rs_theme_meet(session->theme, event, line); }
    session->track.theme = session->theme;
}

rs_status rs_session_reload_theme(rs_session *session, rs_error *err)
{
    rs_theme *fresh = NULL;
    const rs_status status = session->theme ? rs_theme_reload(session->theme, &fresh, err) : RS_OK;
    if (!fresh) { return status; }
    rs_theme_free(session->theme);
    session->theme = fresh;
    for (size_t i = 0; i < session->track.count; i++) {
        rs_session_dress(session, session->events[i], session->track.cues[i].line);
    }
    return RS_OK;
}
