/* Finding cues about the playhead, and how far along they are. No search goes further than RS_REACH cues. */
#ifndef RS_SCENES_TIMING_H
#define RS_SCENES_TIMING_H

#include "scenes/scene.h"

enum { RS_REACH = 512 };

/* Runs the statement that follows with `cue` pointing at each active cue of the frame, oldest first. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `cue` is a name to declare */
#define RS_EACH_ACTIVE(cue, frame) \
    for (const rs_cue *cue = rs_next_active(frame, NULL); cue; cue = rs_next_active(frame, cue))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The active cue after `cue`, or the first for NULL; NULL when there is no more. */
const rs_cue *rs_next_active(const rs_frame *frame, const rs_cue *cue);

/* The latest cue of that type that has started, active or not, or NULL. */
const rs_cue *rs_latest(const rs_frame *frame, rs_cue_type type);

/* The next cue of that type that has yet to start, or NULL. */
const rs_cue *rs_upcoming(const rs_frame *frame, rs_cue_type type);

/* The cue `by` places after `cue` on the reel (before, if negative), started or not, or NULL. */
const rs_cue *rs_cue_beside(const rs_frame *frame, const rs_cue *cue, int by);

/* A cue's place on the reel: its hotspot's index, and a seed for its effects. */
uint32_t rs_cue_index(const rs_frame *frame, const rs_cue *cue);

/* How far a cue has come, as 0 to 1, from `from` to `to` ticks after its start. 1 for NULL. */
float rs_cue_progress(const rs_frame *frame, const rs_cue *cue, float from, float to);

/* The opacity of something that fades in as its cue starts and out as it ends. */
float rs_cue_opacity(const rs_frame *frame, const rs_cue *cue);

/* Ticks for idle motion, which go on while a choice is awaited. Always 0 under reduced motion. */
float rs_idle_ticks(const rs_frame *frame);

/* How far a crit shakes the world now. The backdrop and the troupe apply it themselves; plates stand still. */
rs_point rs_frame_shake(const rs_frame *frame);

/* The unit at that index, or NULL if the board has none there. */
static inline const rs_unit *rs_unit_at(const rs_board *board, int32_t unit)
{
    return unit >= 0 && (size_t)unit < board->unit_count ? &board->units[unit] : NULL;
}

/* The index of the unit with that id, or RS_NO_UNIT. Accepts NULL. */
int32_t rs_unit_index(const rs_board *board, const char *id);

/* The unit whose turn it is; RS_NO_UNIT before the first turn and after the end. */
int32_t rs_acting_unit(const rs_frame *frame);

#endif
