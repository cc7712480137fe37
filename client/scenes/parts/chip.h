/* A chip is a few words on a pill, with an icon if it has one. */
#ifndef RS_SCENES_CHIP_H
#define RS_SCENES_CHIP_H

#include "draw/draw.h"
#include "scenes/parts/words.h"

/* One chip. It is 1.9 times `size` high. */
typedef struct {
    rs_phrase words;
    const char *icon; /* or NULL */
    rs_colour colour; /* of its words; 0 means RS_BRIGHT */
    bool loud;        /* dark words on a pill of that colour */
    bool edged;       /* a border of that colour */
    float size;       /* of its words; 0 means 14 */
    float max_width;  /* of its words; 0 means 240 */
} rs_chip;

/* Draws a bare pill with a border, for words that are not a chip's. */
void rs_draw_pill(rs_canvas *canvas, rs_rect box, rs_colour fill, float border, rs_colour edge);

/* The room that a chip takes. */
rs_point rs_chip_size(rs_canvas *canvas, const rs_chip *chip);

/* Draws a chip whose left end, middle or right end is at `at`, and returns its box. */
rs_rect rs_draw_chip(rs_canvas *canvas, const rs_chip *chip, rs_point at, rs_align align);

#endif
