/* The front screen, from which any bundled battle is watched, played or presented. */
#ifndef RS_APP_GALLERY_H
#define RS_APP_GALLERY_H

#include "app/screen.h"

/* Makes the gallery, which with `quit_at_end` closes once its pictures are painted. The caller owns *out, which is NULL
 * on failure. */
rs_status rs_gallery_new(bool quit_at_end, rs_screen **out, rs_error *err);

#endif
