/* Finding cues about the playhead, and how far along they are. No search goes further than RS_REACH cues. */
#ifndef RS_SCENES_TIMING_H
#define RS_SCENES_TIMING_H

#include "scenes/frame.h"

enum { RS_REACH = 512 };

/* Runs the statement that follows with `cue` pointing at each active cue of the frame, oldest first. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `cue` is a name to declare */
#define RS_EACH_ACTIVE(cue, frame) \
    for (const rs_cue *cue = rs_next_active(frame, NULL); cue; cue = rs_next_active(frame, cue))

/* The same for the cues that come before `end`, newest first, as far back as RS_REACH. */
#define RS_EACH_BEFORE(cue, frame, end)                                                           \
    for (const rs_cue *cue##_end = (end), *cue = rs_cue_before(frame, cue##_end, cue##_end); cue; \
         cue = rs_cue_before(frame, cue, cue##_end))

/* The same for the cues that have started. */
#define RS_EACH_RECENT(cue, frame) RS_EACH_BEFORE (cue, frame, rs_unstarted(frame))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The active cue after `cue`, or the first for NULL; NULL when there is no more. */
const rs_cue *rs_next_active(const rs_frame *frame, const rs_cue *cue);

/* One past the latest cue that has started; NULL on an empty track. */
static inline const rs_cue *rs_unstarted(const rs_frame *frame)
{
    const rs_cue *cues = frame->moment.track->cues;
    return cues ? cues + frame->moment.applied : NULL;
}

/* The cue before `cue`, or NULL if there is none within RS_REACH of `end`. */
static inline const rs_cue *rs_cue_before(const rs_frame *frame, const rs_cue *cue, const rs_cue *end)
{
    return cue != frame->moment.track->cues && end - cue < RS_REACH ? cue - 1 : NULL;
}

/* The latest cue of that type that has started, active or not, or NULL. */
const rs_cue *rs_latest(const rs_frame *frame, rs_event_type type);

/* The latest cue of this turn that passes a test, or NULL; none once the battle has ended. */
const rs_cue *rs_latest_in_turn(const rs_frame *frame, bool (*wanted)(const rs_cue *));

/* The next cue of that type that has yet to start, or NULL. */
const rs_cue *rs_upcoming(const rs_frame *frame, rs_event_type type);

/* The cue `by` places after `cue` on the track (before, if negative), started or not, or NULL. */
const rs_cue *rs_cue_beside(const rs_frame *frame, const rs_cue *cue, int by);

/* A cue's place on the track: its hotspot's index, and a seed for its effects. */
uint32_t rs_cue_index(const rs_frame *frame, const rs_cue *cue);

/* How far a cue has come, as 0 to 1, from `from` to `to` ticks after its start. 1 for NULL. */
float rs_cue_progress(const rs_frame *frame, const rs_cue *cue, float from, float to);

/* The opacity of something that fades in as its cue starts and out as it ends. */
float rs_cue_opacity(const rs_frame *frame, const rs_cue *cue);

/* Ticks for idle motion, which go on while a choice is awaited. Always 0 under reduced motion. */
float rs_idle_ticks(const rs_frame *frame);

/* The unit at that index, or NULL if the board has none there. */
static inline const rs_unit *rs_unit_at(const rs_board *board, int32_t unit)
{
    return unit >= 0 && (size_t)unit < board->unit_count ? &board->units[unit] : NULL;
}

/* The index of the unit with that id, or RS_NO_UNIT. Accepts NULL. */
int32_t rs_unit_index(const rs_board *board, const char *id);

/* The unit that the menu's option in focus is about, or RS_NO_UNIT. */
int32_t rs_focused_unit(const rs_frame *frame);

/* The unit whose turn it is; RS_NO_UNIT before the first turn and after the end. */
int32_t rs_acting_unit(const rs_frame *frame);

#endif
