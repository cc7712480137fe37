/* Users' pictures: PNG, JPEG and WebP, known by their contents and measured before they are decoded. */
#ifndef RS_THEME_PICTURE_H
#define RS_THEME_PICTURE_H

#include "render/image.h"
#include "render/svg.h"

enum { RS_PICTURE_MAX_SIDE = 8192, RS_PICTURE_MAX_PIXELS = 40000000 };

/* The picture in `bytes`, upright and with its corner at (0, 0). NULL on a fault, which reads "NAME: cause". */
rs_image *rs_picture_decode(const char *bytes, size_t length, const char *name, rs_error *err);

/* What is drawn on a drawing's page, about `side` pixels at its longest however small it is there. NULL if nothing is.
 */
rs_image *rs_picture_of_svg(const rs_svg *svg, int side);

/* Consumes a picture, which may be NULL, and gives it with its corner at (0, 0). */
rs_image *rs_picture_at_origin(rs_image *picture);

/* Fills what shows through a picture with black. Accepts NULL. */
void rs_picture_make_opaque(rs_image *picture);

/* The eight ways to lay a picture down, as flags: rows and columns change places, and then it is mirrored. */
enum { RS_TURN_SWAP = 1, RS_TURN_FLIP_X = 2, RS_TURN_FLIP_Y = 4 };

/* A copy of `part` of a picture, which must hold it, turned, with its corner at (left, top). */
rs_image *rs_picture_cut(const rs_image *picture, rs_box part, int turn, int left, int top);

/* A copy, scaled about the origin. Where it is enlarged, `crisp` pixels stay square and others are blended. */
rs_image *rs_picture_scaled(const rs_image *picture, float scale, bool crisp);

#endif
