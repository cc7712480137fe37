#include "playback/edit.h"

#include <math.h>
#include <stdlib.h>

/* Seconds for which the picture stands still, whatever the speed: people read no faster at 16x. */
static const double hold_on_stop = 4;
static const double hold_on_result = 2;
static const double hold_on_cut = 0.5;

static void add(rs_edit *edit, double first, double last, double seconds)
{
    const rs_take take = {rs_edit_seconds(edit), seconds, first, last,
                          edit->count > 0 && edit->takes[edit->count - 1].last != first};
    edit->takes = rs_grow(edit->takes, &edit->capacity, edit->count + 1, sizeof take);
    edit->takes[edit->count++] = take;
}

void rs_edit_play(rs_edit *edit, double first, double last, double speed)
{
    if (last > first) { add(edit, first, last, (last - first) / (speed * RS_TICKS_PER_SECOND)); }
}

void rs_edit_hold(rs_edit *edit, double tick, double seconds)
{
    add(edit, tick, tick, seconds);
}

void rs_edit_play_out(rs_edit *edit, double first, double last, const rs_playhead *playhead, double length)
{
    const double stop = playhead->stop;
    if (stop > 0 && stop >= first && stop <= last) {
        rs_edit_play(edit, first, stop, playhead->speed);
        rs_edit_hold(edit, stop, hold_on_stop);
        if (stop == last) { return; }
        first = stop;
    }
    rs_edit_play(edit, first, last, playhead->speed);
    rs_edit_hold(edit, last, last < length ? hold_on_cut : hold_on_result);
}

void rs_edit_free(rs_edit *edit)
{
    free(edit->takes);
    *edit = (rs_edit){0};
}

double rs_edit_seconds(const rs_edit *edit)
{
    return edit->count ? edit->takes[edit->count - 1].start + edit->takes[edit->count - 1].seconds : 0;
}

const rs_take *rs_edit_take_at(const rs_edit *edit, double seconds)
{
    const rs_take *take = &edit->takes[edit->count - 1];
    while (take > edit->takes && take->start > seconds) { take--; }
    return take;
}

double rs_take_tick(const rs_take *take, double seconds)
{
    const double along = (seconds - take->start) / take->seconds;
    return along >= 1 ? take->last : take->first + (take->last - take->first) * fmax(along, 0);
}

static double time_in(const rs_take *take, double tick)
{
    return take->start + take->seconds * (tick - take->first) / (take->last - take->first);
}

double rs_edit_time(const rs_edit *edit, double tick)
{
    for (size_t i = 0; i < edit->count; i++) {
        const rs_take *take = &edit->takes[i];
        if (tick <= take->last) { return tick <= take->first ? take->start : time_in(take, tick); }
    }
    return rs_edit_seconds(edit);
}
