/* The moments worth jumping to: the track's marks, and the turns that swung the forecast most. */
#ifndef RS_PLAYBACK_HIGHLIGHTS_H
#define RS_PLAYBACK_HIGHLIGHTS_H

#include "playback/session.h"

enum { RS_MAX_SWINGS = 3 };

/* Side 0's share of a chance, counting a draw as half: what the timeline plots. */
static inline double rs_chance_share(const rs_chance *chance)
{
    return (1 + chance->wins[0] - chance->wins[1]) / 2;
}

/* Fills `turns` with those that moved the chances most, biggest first, and returns how many there are. */
size_t rs_session_swings(const rs_session *session, int64_t turns[RS_MAX_SWINGS]);

/* The tick just before the nearest highlight after `tick` (`direction` 1) or before it (-1); negative if none. */
int32_t rs_session_highlight(const rs_session *session, double tick, int direction);

#endif
