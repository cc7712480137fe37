/* Two events that should have been the same: a replay's and the right one, or those at which two battles part. */
#ifndef RS_HUD_MISMATCH_H
#define RS_HUD_MISMATCH_H

#include "hud/overlay.h"

enum { RS_MISMATCH_FIELDS = 32 };

/* Each pair holds the recorded event's and then the expected one's, or A's and then B's. */
typedef struct {
    const rs_value *events[2]; /* NULL where there is none */
    const char *names[2];
    rs_colour colours[2];
    const rs_verdict *verdict; /* NULL in a diff, where neither is wrong; and otherwise: */
    const rs_problem *fault;
    size_t cue;     /* of the first event on the first session's track, which may be past its end */
    bool alike;     /* they are versions of one event, and so can be set field against field */
    bool objection; /* a check objects to the first, and knows of no one right event to set against it */
    const char *fields[RS_MISMATCH_FIELDS]; /* that differ */
    size_t field_count;
} rs_mismatch;

/* What the HUD stops for, given that rs_hud_stop finds anything. */
rs_mismatch rs_mismatch_of(const rs_hud *hud);

/* Whether that field is one of those that differ. */
bool rs_mismatched(const rs_mismatch *mismatch, const char *key);

/* Draws the panel that sets the two against each other. `box` is about 170 high. */
void rs_draw_mismatch(const rs_overlay *overlay, const rs_mismatch *mismatch, rs_rect box);

#endif
