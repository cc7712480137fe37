/* One battle's cues in order, with checkpoints of the board, so that any moment is a short fold away. */
#ifndef RS_PLAYBACK_CUE_TRACK_H
#define RS_PLAYBACK_CUE_TRACK_H

#include "playback/cue.h"

typedef struct {
    rs_mark_kind kind;
    size_t cue;
} rs_mark;

/* The board after that many cues. */
typedef struct {
    size_t applied;
    rs_board board;
} rs_checkpoint;

/* Start it as {.pace = ...}. It borrows its events. */
typedef struct {
    rs_pace_fn pace;
    rs_cue *cues;
    rs_mark *marks;
    rs_checkpoint *checkpoints;
    size_t count, mark_count, checkpoint_count;
    size_t capacity, mark_capacity, checkpoint_capacity;
    rs_board last;                /* after every cue */
    int32_t next_free;            /* the earliest start for another cue */
    int32_t length;               /* the tick by which every cue is over */
    int32_t next_slow;            /* the earliest start for another slow cue, so that a moment is never slowed by two */
    const struct rs_theme *theme; /* borrowed, or NULL: the art that its scene draws with */
    rs_arena shortened;           /* what stands for the events with very long texts: see long_text.h */
} rs_cue_track;

/* Appends an event's cue, to start no sooner than `not_before`: a live stream's events must not land in the past. */
void rs_cue_track_add(rs_cue_track *track, const rs_value *event, size_t line, int32_t not_before);

/* Releases the memory and leaves an empty track. */
void rs_cue_track_free(rs_cue_track *track);

/* Delays the turns of each whole track so that both begin every turn on the same tick. */
void rs_cue_track_align(rs_cue_track *a, rs_cue_track *b);

/* How many cues have started before `tick`. */
size_t rs_cue_track_applied(const rs_cue_track *track, double tick);

/* The turn that is under way at `tick`, and the last one on the track. */
int64_t rs_cue_track_turn_at(const rs_cue_track *track, double tick);
int64_t rs_cue_track_turns(const rs_cue_track *track);

/* The tick just before the `turn` event after `turn`, or the track's length. */
int32_t rs_cue_track_turn_end(const rs_cue_track *track, int64_t turn);

/* The last tick at which cue number `index` is the latest. */
int32_t rs_cue_track_cue_end(const rs_cue_track *track, size_t index);

/* Where a step to it stops: the same, or sooner if its number would have faded while the next cue waits. */
int32_t rs_cue_track_cue_peak(const rs_cue_track *track, size_t index);

/* The tick at which the cast has come on and nothing else has happened. */
int32_t rs_cue_track_opening(const rs_cue_track *track);

/* All that a frame is drawn from. */
typedef struct {
    const rs_cue_track
        *track;            /* cues from `applied` on are the future: an attack may look there to choose its wind-up */
    const rs_board *board; /* after `applied` cues */
    double tick;
    size_t applied;
    size_t recent;     /* no cue before this one still moves anything */
    int32_t slowed_at; /* the start of the latest slow cue, if it is recent */
    float lost;        /* the ticks that it has taken so far from itself and the cues before it */
} rs_moment;

/* A place on a track. Zero is before the start. */
typedef struct {
    rs_board board;
    size_t applied;
} rs_cursor;

/* Moves the cursor to `tick`, either way. The moment is valid until the cursor moves or the track grows. */
rs_moment rs_cursor_seek(rs_cursor *cursor, const rs_cue_track *track, double tick);

/* Ticks since the cue started, less those that slow time has taken from it. */
static inline float rs_cue_age(const rs_moment *moment, const rs_cue *cue)
{
    return (float)(moment->tick - cue->start) - (cue->start <= moment->slowed_at ? moment->lost : 0);
}

/* Whether the cue has started and is not over. */
static inline bool rs_cue_active(const rs_moment *moment, const rs_cue *cue)
{
    return moment->tick > cue->start && rs_cue_age(moment, cue) < (float)cue->length;
}

/* The latest active cue of that type whose target is `unit` (any, for RS_NO_UNIT), or NULL. */
const rs_cue *rs_moment_find(const rs_moment *moment, rs_event_type type, int32_t unit);

#endif
