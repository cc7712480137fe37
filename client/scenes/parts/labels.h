/* Labels are the numbers and words that pop up over units. They never cover each other and never leave their area. */
#ifndef RS_SCENES_LABELS_H
#define RS_SCENES_LABELS_H

#include "scenes/parts/actors.h"
#include "scenes/parts/chip.h"

enum { RS_LABEL_CHIPS = 3 };

#define RS_TAG_LABEL "label" /* round each label; the value is its cue's index */

/* One cue's label, from the top down. Any part may be empty; with all empty there is no label. */
typedef struct {
    int32_t unit;      /* that it stands over: at first the cue's target, or else its actor */
    rs_phrase caption; /* "CRITICAL" */
    rs_colour caption_colour;
    const char *icon; /* before the text */
    rs_phrase text;   /* "405" */
    rs_phrase terse;  /* of a number: "462M", for where its digits would reach over a neighbour */
    float size;       /* of the text, over a duellist: 44, or 72 for a crit */
    rs_colour colour, gradient;
    rs_chip chips[RS_LABEL_CHIPS];
    size_t chip_count;
    bool flies; /* at the end its icon flies to the unit's row of tiles */
} rs_label;

/* A scene's say over a label, which arrives as the common one: it may add to it, replace it, or zero it. It is asked
 * about every cue of the turn, so it should read the cue and the track rather than the board, which has moved on. */
typedef void (*rs_label_fn)(const rs_frame *frame, const rs_cue *cue, rs_label *label);

/* Adds a chip, if there is room for one more. */
void rs_label_add(rs_label *label, rs_chip chip);

/* The common label of a cue. */
rs_label rs_label_of(const rs_frame *frame, const rs_cue *cue);

/* Draws the labels of the active cues within `area`, and notes their hotspots. `reword` may be NULL. */
void rs_draw_labels(const rs_actors *actors, rs_rect area, rs_label_fn reword);

#endif
