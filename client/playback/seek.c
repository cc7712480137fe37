/* Finding a moment on a track. Starts and turns only rise, so each search is a bisection. */
#include "playback/cue_track.h"

static double start_of(const rs_cue_track *track, size_t index)
{
    return track->cues[index].start;
}

static double turn_of(const rs_cue_track *track, size_t index)
{
    return (double)track->cues[index].turn;
}

static double checkpoint_of(const rs_cue_track *track, size_t index)
{
    return (double)track->checkpoints[index].applied;
}

/* How many of the first `count` have a key below `limit`. */
static size_t count_below(const rs_cue_track *track, size_t count, double (*key)(const rs_cue_track *, size_t),
                          double limit)
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (key(track, middle) < limit) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

/* The tick at which that many cues have been applied, and the next is about to be. */
static int32_t tick_before(const rs_cue_track *track, size_t index)
{
    return index < track->count ? track->cues[index].start : track->length;
}

size_t rs_cue_track_applied(const rs_cue_track *track, double tick)
{
    return count_below(track, track->count, start_of, tick);
}

int64_t rs_cue_track_turn_at(const rs_cue_track *track, double tick)
{
    const size_t applied = rs_cue_track_applied(track, tick);
    return applied ? track->cues[applied - 1].turn : 0;
}

int64_t rs_cue_track_turns(const rs_cue_track *track)
{
    return track->count ? track->cues[track->count - 1].turn : 0;
}

int32_t rs_cue_track_turn_end(const rs_cue_track *track, int64_t turn)
{
    return tick_before(track, count_below(track, track->count, turn_of, (double)turn + 1));
}

int32_t rs_cue_track_cue_end(const rs_cue_track *track, size_t index)
{
    return tick_before(track, index + 1);
}

int32_t rs_cue_track_cue_peak(const rs_cue_track *track, size_t index)
{
    const int32_t end = rs_cue_track_cue_end(track, index);
    if (index >= track->count) { return end; }
    const rs_cue *cue = &track->cues[index];
    const int32_t peak = cue->start + cue->length * 11 / 20;
    return cue->length >= RS_LABELLED_CUE && cue->type != RS_EVENT_END && peak < end ? peak : end;
}

int32_t rs_cue_track_opening(const rs_cue_track *track)
{
    size_t cast = track->count ? 1 : 0;
    for (size_t i = cast; i < track->count; i++) {
        const rs_event_type type = track->cues[i].type;
        if (type == RS_EVENT_SPAWN) { cast = i + 1; }
        if (type != RS_EVENT_SPAWN && type != RS_EVENT_PHASE && type != RS_EVENT_ENCOUNTER && type != RS_EVENT_OTHER) {
            break;
        }
    }
    return tick_before(track, cast);
}

rs_moment rs_cursor_seek(rs_cursor *cursor, const rs_cue_track *track, double tick)
{
    static const rs_checkpoint empty = {0};
    const size_t wanted = rs_cue_track_applied(track, tick);
    const size_t passed = count_below(track, track->checkpoint_count, checkpoint_of, (double)wanted + 1);
    const rs_checkpoint *nearest = passed ? &track->checkpoints[passed - 1] : &empty;
    if (cursor->applied > wanted || cursor->applied < nearest->applied) {
        rs_board_copy(&cursor->board, &nearest->board);
        cursor->applied = nearest->applied;
    }
    while (cursor->applied < wanted) { rs_board_apply(&cursor->board, track->cues[cursor->applied++].event); }
    rs_moment moment = {track, &cursor->board, tick, wanted, rs_cue_track_applied(track, tick - RS_LONGEST_CUE)};
    for (size_t i = moment.recent; i < moment.applied; i++) {
        const rs_cue *cue = &track->cues[i];
        if (cue->slow == 0) { continue; }
        const double share = (tick - cue->start) / (cue->slow + RS_SLOWED_TICKS);
        moment.slowed_at = cue->start;
        moment.lost = (float)(cue->slow * (share < 1 ? share : 1));
    }
    return moment;
}

const rs_cue *rs_moment_find(const rs_moment *moment, rs_event_type type, int32_t unit)
{
    for (size_t i = moment->applied; i-- > moment->recent;) {
        const rs_cue *cue = &moment->track->cues[i];
        if (cue->type == type && (unit == RS_NO_UNIT || cue->target == unit) && rs_cue_active(moment, cue)) {
            return cue;
        }
    }
    return NULL;
}
