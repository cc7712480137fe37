/* What a show's two sources, the engine and a stream, share with it. */
#ifndef RS_PLAYBACK_SOURCE_H
#define RS_PLAYBACK_SOURCE_H

#include "playback/show.h"

/* A show with no events yet. */
rs_show *rs_show_new(const char *path, const rs_show_options *options);

/* Gives `show` to the caller, or frees it and reports its trouble. */
rs_status rs_show_hand_over(rs_show *show, rs_show **out, rs_error *err);

/* Keeps a copy of the next event and puts it on the reel. Past a limit it notes the trouble instead. */
void rs_show_take(rs_show *show, const rs_value *event, size_t line);

/* Forgets every event, to start on another battle of the same file. */
void rs_show_empty(rs_show *show);

/* Gives the show a forecast, if it wants one, and adds to it the ends of the turns among the first `count` events. */
void rs_show_forecast(rs_show *show, size_t count);

/* Plays show->scenario from its start, as far as it goes without a choice. */
void rs_show_begin_battle(rs_show *show);

/* Closes the stream, if there is one. */
void rs_show_close_stream(rs_show *show);

#endif
