/* The whole drawing layer in one include.
 *
 * Lengths are floats in a 1280x720 layout with y down. Angles are degrees, clockwise, with 0 pointing right. In a
 * struct of options, zero means the default. Drawing never fails: what cannot be drawn is left out. The same calls
 * give the same pixels, whatever came before. */
#ifndef RS_DRAW_DRAW_H
#define RS_DRAW_DRAW_H

#include "draw/art.h"
#include "draw/canvas.h"
#include "draw/colour.h"
#include "draw/effects.h"
#include "draw/figure.h"
#include "draw/geometry.h"
#include "draw/pose.h"
#include "draw/shapes.h"
#include "draw/tags.h"
#include "draw/text.h"

#endif
