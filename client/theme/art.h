/* A piece of a theme's art in memory, for the code that draws it. */
#ifndef RS_THEME_ART_H
#define RS_THEME_ART_H

#include "render/rig.h"
#include "theme/sprite.h"
#include "theme/theme.h"

/* Which way a picture was drawn. */
typedef enum { RS_FACES_UNSAID, RS_FACES_RIGHT, RS_FACES_LEFT } rs_facing;

/* It has one of `stock`, `rig`, `svg` and `sprite`. */
typedef struct {
    const char *name; /* changes whenever the pixels may, so it can be part of a cache's key */
    const char *stock;
    rs_rig *rig;
    rs_svg *svg; /* a backdrop, which is rasterised at the size shown */
    rs_sprite *sprite;
    float height; /* as a share of a person's; 0: as its shape suggests */
    rs_facing faces;
    enum { RS_STRIKES_UNSAID, RS_STRIKES_NEAR, RS_STRIKES_FAR } strikes;
} rs_art;

/* The art of a name that the theme gave, or NULL, as for a stock name. Accepts NULL for either. */
const rs_art *rs_theme_art(const rs_theme *theme, const char *name);

#endif
