/* Finding the folder of figures, backdrops, icons and bundled battles. */
#ifndef RS_APP_ASSETS_H
#define RS_APP_ASSETS_H

#include "ringside/error.h"
#include "ringside/memory.h"

/* Puts the folder's path in `out`: $RINGSIDE_ASSETS if it is set, else the one installed beside the program, else the
 * one in the checkout that it was built from. */
rs_status rs_find_assets(rs_buffer *out, rs_error *err);

#endif
