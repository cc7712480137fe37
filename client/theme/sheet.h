/* Sprite sheets, as Aseprite and TexturePacker describe them in JSON. */
#ifndef RS_THEME_SHEET_H
#define RS_THEME_SHEET_H

#include "input/loader.h"
#include "theme/sprite.h"

/* The name that a sheet gives its picture, or NULL. */
const char *rs_sprite_sheet_picture(const rs_value *sheet);

/* Whether a document has the shape of a sheet. If not, that is a fault of the loader's. */
bool rs_sprite_sheet_expect(rs_loader *loader, const rs_value *sheet);

/* Cuts the frames and tags of a sheet out of its picture, into an empty sprite. Faults go to the loader. */
bool rs_sprite_sheet_cut(rs_loader *loader, const rs_value *sheet, const rs_image *picture, rs_sprite *sprite);

#endif
