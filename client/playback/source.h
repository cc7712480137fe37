/* What a session's two sources, the engine and a stream, share with it. */
#ifndef RS_PLAYBACK_SOURCE_H
#define RS_PLAYBACK_SOURCE_H

#include "playback/session.h"

/* A session with no events yet. */
rs_session *rs_session_new(const char *path, const rs_session_options *options);

/* Gives `session` to the caller, or frees it and reports its trouble. */
rs_status rs_session_hand_over(rs_session *session, rs_session **out, rs_error *err);

/* Keeps a copy of the next event and puts it on the track. Past a limit it notes the trouble instead. */
void rs_session_take(rs_session *session, const rs_value *event, size_t line);

/* Has the session's theme, which it makes for the first event, read the art for an event. */
void rs_session_dress(rs_session *session, const rs_value *event, size_t line);

/* Forgets every event, to start on another battle of the same file. */
void rs_session_empty(rs_session *session);

/* Gives the show a forecast, if it wants one, and adds to it the ends of the turns among the first `count` events. */
void rs_session_forecast(rs_session *session, size_t count);

/* Plays show->scenario from its start, as far as it goes without a choice. */
void rs_session_begin_battle(rs_session *session);

/* Frees the other battles of the session's pipe. */
void rs_session_drop_others(rs_session *session);

/* Closes the stream, if there is one. */
void rs_session_close_stream(rs_session *session);

#endif
