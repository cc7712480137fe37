/* The answer to a single attack, gathered from its events and shown as a row of tiles. */
#ifndef RS_SCENES_COLUMN_TOTALS_H
#define RS_SCENES_COLUMN_TOTALS_H

#include "draw/draw.h"
#include "playback/cue_track.h"

/* The numbers of an attack, in its order. */
typedef enum {
    RS_TOTAL_BASE,
    RS_TOTAL_AFTER_FRONT,
    RS_TOTAL_HITS_BACK,
    RS_TOTAL_AFTER_BACK,
    RS_TOTAL_LP_DAMAGE,
    RS_TOTAL_COUNT
} rs_total;

/* What became of a defending card. */
typedef enum { RS_FATE_ABSENT, RS_FATE_SURVIVES, RS_FATE_SAVED, RS_FATE_FALLS } rs_fate;

/* It borrows nothing. */
typedef struct {
    bool known; /* the attack's `end` is on the track */
    bool historical;
    int64_t values[RS_TOTAL_COUNT];
    int64_t lp_left;
    rs_fate front, back;
} rs_totals;

/* The totals of the attack on a track, wherever the playhead is. */
rs_totals rs_totals_of(const rs_cue_track *track);

/* A fate in a word, such as "survives". */
const char *rs_fate_word(rs_fate fate);

/* Draws the tiles, which are opaque. `other` is the same attack in the other mode, or NULL: a tile on which the two
 * differ shows both. */
void rs_draw_totals(rs_canvas *canvas, rs_rect box, const rs_totals *totals, const rs_totals *other);

#endif
