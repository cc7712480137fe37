/* Saving frames as PNG. */
#ifndef RS_EXPORT_PICTURE_H
#define RS_EXPORT_PICTURE_H

#include "draw/canvas.h"
#include "ringside/memory.h"

typedef enum { RS_PICTURE_PNG, RS_PICTURE_JPEG } rs_picture_format;

/* Appends the canvas's frame, as a file of that format. */
rs_status rs_encode_picture(const rs_canvas *canvas, rs_picture_format format, rs_buffer *out, rs_error *err);

/* Writes the canvas's frame. A failure leaves any old file whole. */
rs_status rs_save_png(const rs_canvas *canvas, const char *path, rs_error *err);

/* Makes a canvas that needs no display, over the program's assets. The caller owns *out. */
rs_status rs_offscreen_new(int width, int height, rs_canvas **out, rs_error *err);

/* Has `draw` draw one frame with no display, and writes it. */
rs_status rs_export_drawing(void (*draw)(rs_canvas *canvas, const void *user), const void *user, int width, int height,
                            const char *path, rs_error *err);

#endif
