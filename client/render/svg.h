/* Finding our SVG files and turning them into pixels. */
#ifndef RS_RENDER_SVG_H
#define RS_RENDER_SVG_H

#include "render/state.h"

enum { RS_ASSET_NAME_MAX = 48, RS_ASSET_KEY_MAX = 128 };

/* Whether `name`, which may be NULL, is fit to be part of a path. */
bool rs_asset_name_valid(const char *name);
/* The cached text of FOLDER/NAME.svg among the assets, or NULL. */
const char *rs_svg_text(rs_canvas *canvas, const char *folder, const char *name);
/* Rasterises a document `width` pixels wide, or at its own size for 0, with its corner at (left, top). */
rs_image *rs_svg_render(const char *text, int width, int left, int top);
/* Where the value of an attribute starts, in the tag that starts at `tag`; "" if it has none. */
const char *rs_svg_attribute(const char *tag, const char *name);

#endif
