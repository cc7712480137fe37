/* Finding a moment on a reel. Starts and turns only rise, so each search is a bisection. */
#include "playback/reel.h"

static double start_of(const rs_reel *reel, size_t index)
{
    return reel->cues[index].start;
}

static double turn_of(const rs_reel *reel, size_t index)
{
    return (double)reel->cues[index].turn;
}

static double checkpoint_of(const rs_reel *reel, size_t index)
{
    return (double)reel->checkpoints[index].applied;
}

/* How many of the first `count` have a key below `limit`. */
static size_t count_below(const rs_reel *reel, size_t count, double (*key)(const rs_reel *, size_t), double limit)
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (key(reel, middle) < limit) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

/* The tick at which that many cues have been applied, and the next is about to be. */
static int32_t tick_before(const rs_reel *reel, size_t index)
{
    return index < reel->count ? reel->cues[index].start : reel->length;
}

size_t rs_reel_applied(const rs_reel *reel, double tick)
{
    return count_below(reel, reel->count, start_of, tick);
}

int64_t rs_reel_turn_at(const rs_reel *reel, double tick)
{
    const size_t applied = rs_reel_applied(reel, tick);
    return applied ? reel->cues[applied - 1].turn : 0;
}

int64_t rs_reel_turns(const rs_reel *reel)
{
    return reel->count ? reel->cues[reel->count - 1].turn : 0;
}

int32_t rs_reel_turn_end(const rs_reel *reel, int64_t turn)
{
    return tick_before(reel, count_below(reel, reel->count, turn_of, (double)turn + 1));
}

int32_t rs_reel_cue_end(const rs_reel *reel, size_t index)
{
    return tick_before(reel, index + 1);
}

int32_t rs_reel_opening(const rs_reel *reel)
{
    size_t cast = reel->count ? 1 : 0;
    for (size_t i = cast; i < reel->count; i++) {
        const rs_cue_type type = reel->cues[i].type;
        if (type == RS_CUE_SPAWN) { cast = i + 1; }
        if (type != RS_CUE_SPAWN && type != RS_CUE_PHASE && type != RS_CUE_ENCOUNTER && type != RS_CUE_OTHER) { break; }
    }
    return tick_before(reel, cast);
}

rs_moment rs_cursor_seek(rs_cursor *cursor, const rs_reel *reel, double tick)
{
    static const rs_checkpoint empty = {0};
    const size_t wanted = rs_reel_applied(reel, tick);
    const size_t passed = count_below(reel, reel->checkpoint_count, checkpoint_of, (double)wanted + 1);
    const rs_checkpoint *nearest = passed ? &reel->checkpoints[passed - 1] : &empty;
    if (cursor->applied > wanted || cursor->applied < nearest->applied) {
        rs_board_copy(&cursor->board, &nearest->board);
        cursor->applied = nearest->applied;
    }
    while (cursor->applied < wanted) { rs_board_apply(&cursor->board, reel->cues[cursor->applied++].event); }
    return (rs_moment){reel, &cursor->board, tick, wanted, rs_reel_applied(reel, tick - RS_LONGEST_CUE)};
}

const rs_cue *rs_moment_find(const rs_moment *moment, rs_cue_type type, int32_t unit)
{
    for (size_t i = moment->applied; i-- > moment->recent;) {
        const rs_cue *cue = &moment->reel->cues[i];
        if (cue->type == type && (unit == RS_NO_UNIT || cue->target == unit) && rs_cue_active(moment, cue)) {
            return cue;
        }
    }
    return NULL;
}
