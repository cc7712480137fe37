/* Where the stock figures, backdrops, icons and battles are. A file in $RINGSIDE_ASSETS hides the stock one that has
 * its path, and only that one. */
#ifndef RS_THEME_STOCK_H
#define RS_THEME_STOCK_H

#include <stdbool.h>

#include "ringside/error.h"
#include "ringside/memory.h"

/* Puts the stock folder's path in `out`: the one installed beside the program, else the one in the checkout that it was
 * built from, else $RINGSIDE_ASSETS. */
rs_status rs_find_assets(rs_buffer *out, rs_error *err);

/* Puts the path of a file such as "icons/burn.svg" in `out`, if $RINGSIDE_ASSETS has it. */
bool rs_overlay_path(const char *file, rs_buffer *out);

/* The same, or else its path among `assets`. */
void rs_stock_path(const char *assets, const char *file, rs_buffer *out);

/* The names, less `extension`, of the files in a folder of `assets` or of the overlay. They end with NULL. */
const char *const *rs_stock_names(const char *assets, const char *folder, const char *extension, rs_arena *arena);

#endif
