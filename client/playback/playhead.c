#include "playback/playhead.h"

#include <math.h>

double rs_playhead_after(const rs_playhead *playhead, double steps, double length)
{
    if (playhead->paused || playhead->tick >= length) { return playhead->tick; }
    const double limit = playhead->tick < playhead->stop ? fmin(playhead->stop, length) : length;
    return fmin(playhead->tick + steps * playhead->speed, limit);
}

void rs_playhead_step(rs_playhead *playhead, double length)
{
    const double tick = rs_playhead_after(playhead, 1, length);
    if (playhead->tick < playhead->stop && tick >= playhead->stop) { playhead->paused = true; }
    playhead->tick = tick;
}

void rs_playhead_seek(rs_playhead *playhead, double tick)
{
    playhead->tick = tick;
    playhead->paused = true;
}

void rs_playhead_scale_speed(rs_playhead *playhead, double factor)
{
    playhead->speed = fmax(RS_SLOWEST, fmin(playhead->speed * factor, RS_FASTEST));
}
