/* The band under a slide, where the transport would be. Words there hide nothing of the battle. */
#ifndef RS_SLIDES_CAPTION_H
#define RS_SLIDES_CAPTION_H

#include "scenes/scene.h"

/* Where it starts. It rises further only for more words than two lines hold. */
#define RS_CAPTION_TOP RS_SCENE_HEIGHT

/* Any text may be NULL. */
typedef struct {
    const char *text;
    const char *aside; /* a quiet line under it */
    const char *note;  /* covers both, on the accent colour */
    float shown;       /* how far the note has come in, from 0 to 1 */
} rs_caption;

/* Draws the band, with the theme's logo. */
void rs_draw_caption(rs_canvas *canvas, const rs_caption *caption);

#endif
