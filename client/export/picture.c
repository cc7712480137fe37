#include "export/picture.h"

#include <string.h>

#include <SDL.h>
#include <SDL_image.h>

#include "ringside/file.h"
#include "theme/stock.h"

static size_t SDLCALL append_to_buffer(SDL_RWops *stream, const void *bytes, size_t size, size_t count)
{
    rs_buffer_add(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

/* Short of memory, SDL_image may report success for a picture that it has not finished, or not begun. */
static bool is_finished(const rs_buffer *out, size_t before, rs_picture_format format)
{
    const char *ending = format == RS_PICTURE_PNG ? "IEND\xae\x42\x60\x82" : "\xff\xd9";
    const size_t length = strlen(ending);
    return out->length > before + length && memcmp(out->data + out->length - length, ending, length) == 0;
}

rs_status rs_encode_picture(const rs_canvas *canvas, rs_picture_format format, rs_buffer *out, rs_error *err)
{
    enum { JPEG_QUALITY = 85 };
    int width = 0;
    int height = 0;
    const uint32_t *pixels = rs_canvas_pixels(canvas, &width, &height);
    const int pitch = width * (int)sizeof *pixels;
    SDL_Surface *frame =
        SDL_CreateRGBSurfaceWithFormatFrom((void *)pixels, width, height, 32, pitch, SDL_PIXELFORMAT_ARGB8888);
    const size_t before = out->length;
    SDL_RWops stream = {.write = append_to_buffer, .hidden.unknown.data1 = out};
    const bool encoded = frame && (format == RS_PICTURE_PNG ? IMG_SavePNG_RW(frame, &stream, 0)
                                                            : IMG_SaveJPG_RW(frame, &stream, 0, JPEG_QUALITY)) == 0;
    SDL_FreeSurface(frame);
    if (encoded && is_finished(out, before, format)) { return RS_OK; }
    return rs_fail(err, RS_SYSTEM, "cannot encode the picture: %s", encoded ? "out of memory" : SDL_GetError());
}

rs_status rs_save_png(const rs_canvas *canvas, const char *path, rs_error *err)
{
    rs_buffer png = {0};
    rs_status status = rs_encode_picture(canvas, RS_PICTURE_PNG, &png, err);
    status = status == RS_OK ? rs_file_write(path, png.data, png.length, err)
                             : rs_fail(err, status, "%s: %s", path, err->text);
    rs_buffer_free(&png);
    return status;
}

rs_status rs_offscreen_new(int width, int height, rs_canvas **out, rs_error *err)
{
    rs_buffer assets = {0};
    rs_status status = rs_find_assets(&assets, err);
    *out = status == RS_OK ? rs_canvas_new_offscreen(width, height, assets.data) : NULL;
    if (status == RS_OK && !*out) { status = rs_fail(err, RS_SYSTEM, "cannot draw: %s", SDL_GetError()); }
    rs_buffer_free(&assets);
    return status;
}

rs_status rs_export_drawing(void (*draw)(rs_canvas *canvas, const void *user), const void *user, int width, int height,
                            const char *path, rs_error *err)
{
    rs_canvas *canvas = NULL;
    rs_status status = rs_offscreen_new(width, height, &canvas, err);
    if (status == RS_OK) {
        rs_canvas_begin(canvas);
        draw(canvas, user);
        status = rs_save_png(canvas, path, err);
    }
    rs_canvas_free(canvas);
    return status;
}
