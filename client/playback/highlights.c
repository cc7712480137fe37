#include "playback/highlights.h"

#include <math.h>

enum { LEAD_IN = 30 }; /* ticks shown before a mark, for the wind-up that leads to it */

static const double least_swing = 0.12;

size_t rs_show_swings(const rs_show *show, int64_t turns[RS_MAX_SWINGS])
{
    size_t known = 0;
    const rs_chance *chances = show->forecast ? rs_forecast_chances(show->forecast, &known) : NULL;
    double sizes[RS_MAX_SWINGS];
    size_t count = 0;
    for (size_t i = 1; i < known; i++) {
        const double size = fabs(rs_chance_share(&chances[i]) - rs_chance_share(&chances[i - 1]));
        if (size < least_swing || (count == RS_MAX_SWINGS && size <= sizes[count - 1])) { continue; }
        size_t place = count < RS_MAX_SWINGS ? count++ : count - 1;
        for (; place > 0 && sizes[place - 1] < size; place--) {
            sizes[place] = sizes[place - 1];
            turns[place] = turns[place - 1];
        }
        sizes[place] = size;
        turns[place] = chances[i].turn;
    }
    return count;
}

/* Keeps whichever of `best` and `candidate` is the nearer to `tick` in that direction. */
static int32_t nearer(int32_t best, int32_t candidate, double tick, int direction)
{
    const bool ahead = (candidate - tick) * direction > 0;
    return ahead && (best < 0 || (candidate - best) * direction < 0) ? candidate : best;
}

/* A little before the cue, but never in the turn before it. */
static int32_t just_before(const rs_reel *reel, const rs_cue *cue)
{
    const int32_t earliest = cue->turn > 0 ? rs_reel_turn_end(reel, cue->turn - 1) + 1 : 1;
    const int32_t wanted = cue->start - LEAD_IN;
    return wanted > earliest ? wanted : earliest;
}

int32_t rs_show_highlight(const rs_show *show, double tick, int direction)
{
    const rs_reel *reel = &show->reel;
    int32_t best = -1;
    for (size_t i = 0; i < reel->mark_count; i++) {
        best = nearer(best, just_before(reel, &reel->cues[reel->marks[i].cue]), tick, direction);
    }
    int64_t turns[RS_MAX_SWINGS];
    for (size_t i = rs_show_swings(show, turns); i-- > 0;) {
        best = nearer(best, rs_reel_turn_end(reel, turns[i] - 1), tick, direction);
    }
    const int32_t fault = rs_show_fault_tick(show);
    return fault ? nearer(best, fault, tick, direction) : best;
}
