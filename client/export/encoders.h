/* Choosing among the encoders that the user's ffmpeg was built with. */
#ifndef RS_EXPORT_ENCODERS_H
#define RS_EXPORT_ENCODERS_H

#include "export/formats.h"
#include "ringside/error.h"

/* The first of `encoders` that is in `listing`, which is what `ffmpeg -encoders` printed; the very first if that lists
 * none at all. With none of them there, it is NULL and `err` names them. */
const rs_encoder *rs_choose_encoder(const rs_encoder *encoders, const char *listing, const char *path, rs_error *err);

#endif
