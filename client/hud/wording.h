/* Events and values in a few words, at a cost that does not grow with their size. */
#ifndef RS_HUD_WORDING_H
#define RS_HUD_WORDING_H

#include "playback/cue_track.h"
#include "scenes/parts/words.h"

/* A value much as JSON spells it, but with bare keys and texts, and ending in an ellipsis if it is long. An absent
 * one is a dash. */
rs_phrase rs_value_words(const rs_value *value);

/* An event's fields other than `type` and `steps`, in the same way. */
rs_phrase rs_field_words(const rs_value *event);

/* One cue, told. */
typedef struct {
    rs_phrase words;
    bool minor; /* it is bookkeeping */
} rs_telling;

/* Tells the `count` cues from number `first`, which must be on the track. */
void rs_tell_cues(const rs_cue_track *track, size_t first, size_t count, rs_telling *out);

#endif
