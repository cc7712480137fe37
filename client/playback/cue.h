/* A cue is an event with a time. Everything that moves is computed from a cue and the ticks since its start, never
 * accumulated, so playing, seeking, rewinding and exporting are the same code and cannot drift apart. */
#ifndef RS_PLAYBACK_CUE_H
#define RS_PLAYBACK_CUE_H

#include "ringside/board.h"

enum {
    RS_TICKS_PER_SECOND = 60,
    RS_LONGEST_CUE = 240, /* in ticks; a frame looks no further back than this */
    RS_SLOWED_TICKS = 14, /* how much of a slow cue passes slowly */
    RS_LABELLED_CUE = 48, /* the least length of a cue that shows a number or a word */
    RS_NO_UNIT = -1
};

/* The `change` of a shield or a status. */
typedef enum {
    RS_CHANGE_NONE,
    RS_CHANGE_ADDED, /* a shield's `added`, a status's `applied` */
    RS_CHANGE_REPLACED,
    RS_CHANGE_REJECTED,
    RS_CHANGE_ABSORBED,
    RS_CHANGE_BROKEN,
    RS_CHANGE_TICKED,
    RS_CHANGE_EXPIRED,
    RS_CHANGE_REMOVED
} rs_change;

typedef struct {
    const rs_value *event; /* as the viewer may see it */
    rs_event_type type;
    rs_change change;
    int32_t actor, target; /* indices into the board's units, or RS_NO_UNIT. A spawn's unit is its target */
    int32_t start;         /* each cue starts at least a tick after the one before */
    int32_t length;        /* for how long it moves anything */
    int64_t turn;          /* that it belongs to; never falls */
    int64_t before;        /* the target's gauge (for `gauge`), shield total (`shield`) or health before it */
    size_t line;           /* in the replay's file */
    int32_t slow;          /* the ticks by which time slows as it starts; see rs_cue_age */
} rs_cue;

/* What the timeline marks. */
typedef enum { RS_MARK_CRIT, RS_MARK_BREAK, RS_MARK_DOWN, RS_MARK_WAVE, RS_MARK_BRANCH } rs_mark_kind;

/* A cue's timing, in ticks at normal speed. */
typedef struct {
    int32_t hold;   /* until the next cue may start; at least 1 */
    int32_t length; /* until it is over, which may be long after the next has started; at least `hold` */
    bool settles;   /* it waits until every earlier cue is over */
    int32_t slow;   /* its first RS_SLOWED_TICKS take so many more, for all that moves: a finishing blow */
    bool marked;    /* it is a moment of its rule set's own, for the timeline to mark as `mark` */
    rs_mark_kind mark;
} rs_pace;

/* Times a cue. `previous` may be NULL, and `board` stands just after the event. Later events are not yet known. */
typedef rs_pace (*rs_pace_fn)(const rs_cue *cue, const rs_cue *previous, const rs_board *board);

/* Folds `event` into `board`, and returns its cue, as yet without a time. */
rs_cue rs_cue_fold(rs_board *board, const rs_value *event);

#endif
