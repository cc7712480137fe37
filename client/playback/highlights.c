#include "playback/highlights.h"

#include <math.h>

enum { LEAD_IN = 30 }; /* ticks shown before a mark, for the wind-up that leads to it */

static const double least_swing = 0.12;

size_t rs_session_swings(const rs_session *session, int64_t turns[RS_MAX_SWINGS])
{
    size_t known = 0;
    const rs_chance *chances = session->forecast ? rs_forecast_chances(session->forecast, &known) : NULL;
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
static int32_t just_before(const rs_cue_track *track, const rs_cue *cue)
{
    const int32_t earliest = cue->turn > 0 ? rs_cue_track_turn_end(track, cue->turn - 1) + 1 : 1;
    const int32_t wanted = cue->start - LEAD_IN;
    return wanted > earliest ? wanted : earliest;
}

int32_t rs_session_highlight(const rs_session *session, double tick, int direction)
{
    const rs_cue_track *track = &session->track;
    int32_t best = -1;
    for (size_t i = 0; i < track->mark_count; i++) {
        best = nearer(best, just_before(track, &track->cues[track->marks[i].cue]), tick, direction);
    }
    int64_t turns[RS_MAX_SWINGS];
    for (size_t i = rs_session_swings(session, turns); i-- > 0;) {
        best = nearer(best, rs_cue_track_turn_end(track, turns[i] - 1), tick, direction);
    }
    const int32_t fault = rs_session_fault_tick(session);
    return fault ? nearer(best, fault, tick, direction) : best;
}
