/* Making, cropping and shrinking images: the work that is done once and cached. */
#include "render/image.h"

#include "render/pixel.h"

#include <SDL.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { MAX_SIDE = 20000, MAX_PIXELS = 1 << 27 };

/* floorf, which is slow without SSE4, and a limit. */
static int pixel_at(float place)
{
    place = rs_lesser(rs_greater(place, -1e6f), 1e6f);
    return (int)place - ((float)(int)place > place);
}

rs_box rs_box_covering(rs_rect rect)
{
    const float right = rs_greater(rect.x + rect.w, -1e6f), bottom = rs_greater(rect.y + rect.h, -1e6f);
    return (rs_box){pixel_at(rect.x), pixel_at(rect.y), -pixel_at(-right), -pixel_at(-bottom)};
}

rs_rect rs_box_rect(rs_box box)
{
    return RS_RECT(box.left, box.top, box.right - box.left, box.bottom - box.top);
}

rs_image *rs_image_new(rs_box box)
{
    int width = box.right - box.left, height = box.bottom - box.top;
    if (rs_box_empty(box) || width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) { return NULL; }
    static atomic_uint_least64_t made;
    rs_image *image =
        calloc(1, sizeof *image + ((size_t)width * (size_t)(height + 2) + (size_t)2 * RS_MAX_LANES) * sizeof(uint32_t));
    if (!image) { return NULL; }
    image->id = ++made;
    image->box = box;
    image->slant = (rs_box){box.left + box.top, box.left - box.bottom, box.right + box.bottom, box.right - box.top};
    image->width = width;
    image->height = height;
    return image;
}

size_t rs_image_bytes(const rs_image *image)
{
    return image ? sizeof *image + (size_t)image->width * (size_t)image->height * sizeof(uint32_t) : 0;
}

rs_image *rs_image_from_surface(SDL_Surface *surface, int left, int top)
{
    rs_image *image = surface ? rs_image_new((rs_box){left, top, left + surface->w, top + surface->h}) : NULL;
    if (image && SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                                   SDL_PIXELFORMAT_ARGB8888, image->pixels, image->width * 4) == 0) {
        uint32_t common = UINT32_MAX;
        for (int i = 0, count = image->width * image->height; i < count; i++) {
            uint32_t pixel = image->pixels[i];
            common &= pixel;
            image->pixels[i] = rs_pixel_scale(pixel | 0xff000000, (pixel >> 24) + 1);
        }
        image->opaque = common >> 24 == 0xff;
    }
    SDL_FreeSurface(surface);
    return image;
}

static int band_height(const rs_image *image)
{
    return (image->height + RS_IMAGE_BANDS - 1) / RS_IMAGE_BANDS;
}

rs_box rs_image_narrow(const rs_image *image, rs_box box)
{
    box = rs_box_meet(box, (rs_box){0, 0, image->width, image->height});
    if (rs_box_empty(box)) { return box; }
    int left = image->width, right = image->width;
    for (int band = box.top / band_height(image); band * band_height(image) < box.bottom; band++) {
        left = SDL_min(left, image->clear[band].left);
        right = SDL_min(right, image->clear[band].right);
    }
    return rs_box_meet(box, (rs_box){left, box.top, image->width - right, box.bottom});
}

/* The margin is not counted as clear, since an outline may yet be drawn in it. */
static void note_clear_ends(rs_image *image, int margin)
{
    for (int band = 0, rows = band_height(image); band < RS_IMAGE_BANDS; band++) {
        int left = image->width, right = image->width;
        for (int y = SDL_max(band * rows - margin, 0); y < SDL_min((band + 1) * rows + margin, image->height); y++) {
            const uint32_t *row = image->pixels + (size_t)y * (size_t)image->width;
            int before = 0, after = 0;
            while (before < left && !row[before]) { before++; }
            while (after < right && !row[image->width - 1 - after]) { after++; }
            left = before;
            right = after;
        }
        image->clear[band].left = (int16_t)SDL_max(left - margin, 0);
        image->clear[band].right = (int16_t)SDL_max(right - margin, 0);
    }
}

rs_image *rs_image_trim(rs_image *image, int margin)
{
    if (!image) { return NULL; }
    rs_box seen = {0}, slant = {0};
    for (int y = image->box.top; y < image->box.bottom; y++) {
        int left = image->box.left, right = image->box.right;
        while (left < right && !image->pixels[rs_image_index(image, left, y)]) { left++; }
        while (left < right && !image->pixels[rs_image_index(image, right - 1, y)]) { right--; }
        if (left == right) { continue; }
        seen = rs_box_join(seen, (rs_box){left - margin, y - margin, right + margin, y + 1 + margin});
        slant = rs_box_join(slant, (rs_box){left + y - 2 * margin, left - y - 2 * margin, right + y + 2 * margin,
                                            right - y + 2 * margin});
    }
    rs_image *trimmed = rs_image_new(seen);
    rs_image_overlay(trimmed, image);
    if (trimmed) {
        trimmed->slant = slant;
        note_clear_ends(trimmed, margin);
    }
    free(image);
    return trimmed;
}

void rs_image_overlay(rs_image *under, const rs_image *top)
{
    if (!under || !top) { return; }
    rs_box box = rs_box_meet(under->box, top->box);
    for (int y = box.top; y < box.bottom && box.left < box.right; y++) {
        rs_row_over(under->pixels + rs_image_index(under, box.left, y), top->pixels + rs_image_index(top, box.left, y),
                    box.right - box.left);
    }
}

/* The source pixels, along one axis, that lie under one pixel of a shrunken image. */
typedef struct {
    float from, to, scale;
    int first, end;
} footprint;

static footprint footprint_of(float place, float scale, int origin, int limit)
{
    footprint f = {.from = place / scale - (float)origin, .to = (place + 1) / scale - (float)origin, .scale = scale};
    f.first = (int)rs_clamp(f.from, 0, (float)limit);
    f.end = (int)rs_clamp(f.to + 1, 0, (float)limit);
    return f;
}

static float share_of(footprint f, int i)
{
    return (rs_clamp(f.to, (float)i, (float)i + 1) - rs_clamp(f.from, (float)i, (float)i + 1)) * f.scale;
}

/* Sets `sums`, a number for each byte of a row, to the average of the rows in `rows`. */
static void average_rows(const rs_image *image, footprint rows, float *restrict sums)
{
    size_t count = (size_t)image->width * 4;
    memset(sums, 0, count * sizeof *sums);
    for (int y = rows.first; y < rows.end; y++) {
        const uint8_t *bytes = (const uint8_t *)image->pixels + (size_t)y * count;
        float share = share_of(rows, y);
        for (size_t i = 0; i < count; i++) { sums[i] += share * (float)bytes[i]; }
    }
}

static uint32_t average_columns(const float *sums, footprint columns)
{
    rs_floats total = {0.5f, 0.5f, 0.5f, 0.5f}, column;
    for (int x = columns.first; x < columns.end; x++) {
        memcpy(&column, sums + (size_t)x * 4, sizeof column);
        total += column * share_of(columns, x);
    }
    uint8_t bytes[4];
    uint32_t pixel;
    for (int i = 0; i < 4; i++) { bytes[i] = (uint8_t)rs_clamp(total[i], 0, 255); }
    memcpy(&pixel, bytes, sizeof pixel);
    return pixel;
}

rs_image *rs_image_shrink(rs_image *image, float scale, rs_point offset)
{
    if (!image) { return NULL; }
    rs_rect from = rs_box_rect(image->box);
    rs_box box = rs_box_covering(
        (rs_rect){from.x * scale + offset.x, from.y * scale + offset.y, from.w * scale, from.h * scale});
    rs_image *small = rs_image_new(box);
    float *sums = malloc((size_t)image->width * 4 * sizeof *sums);
    for (int y = box.top; small && sums && y < box.bottom; y++) {
        average_rows(image, footprint_of((float)y - offset.y, scale, image->box.top, image->height), sums);
        for (int x = box.left; x < box.right; x++) {
            footprint columns = footprint_of((float)x - offset.x, scale, image->box.left, image->width);
            small->pixels[rs_image_index(small, x, y)] = average_columns(sums, columns);
        }
    }
    free(sums);
    free(image);
    return small;
}
