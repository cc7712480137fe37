#include "theme/picture.h"

#include "render/matrix.h"
#include "render/pixel.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

/* A file's bytes, which read as 0 past their end. */
typedef struct {
    const uint8_t *bytes;
    size_t length;
} file;

/* What the start of a file says. */
typedef struct {
    SDL_Surface *(*decode)(SDL_RWops *stream);
    uint32_t width, height;
    int turn;
    bool cut_short;
} header;

static uint32_t number_at(file in, size_t at, size_t size, bool big_endian)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        const size_t place = at + (big_endian ? i : size - 1 - i);
        number = number << 8 | (place < in.length ? in.bytes[place] : 0);
    }
    return number;
}

static bool has_at(file in, size_t at, const char *text)
{
    return at + strlen(text) <= in.length && memcmp(in.bytes + at, text, strlen(text)) == 0;
}

/* A camera stores its sensor's rows, and notes in the Exif segment which way is up. */
static int exif_turn(file tiff)
{
    enum { ORIENTATION = 0x112, ENTRY = 12, X = RS_TURN_FLIP_X, Y = RS_TURN_FLIP_Y, SWAP = RS_TURN_SWAP };
    static const int turns[] = {0, 0, X, X | Y, Y, SWAP, SWAP | X, SWAP | X | Y, SWAP | Y};
    const bool big = has_at(tiff, 0, "MM");
    const size_t list = number_at(tiff, 4, 4, big) % (tiff.length + 1);
    for (size_t i = 0; i < number_at(tiff, list, 2, big) && i * ENTRY < tiff.length; i++) {
        const size_t entry = list + 2 + i * ENTRY, value = number_at(tiff, entry + 8, 2, big);
        if (number_at(tiff, entry, 2, big) == ORIENTATION && value < RS_COUNT(turns)) { return turns[value]; }
    }
    return 0;
}

static header jpeg_header(file in)
{
    enum { APP1 = 0xe1, SCAN = 0xda, EXIF = 10 };
    header found = {IMG_LoadJPG_RW, .cut_short = true};
    size_t at = 2;
    while (has_at(in, at, "\xff") && number_at(in, at + 1, 1, true) != SCAN) {
        const uint32_t marker = number_at(in, at + 1, 1, true);
        const size_t end = marker == 0xff ? at + 1 : at + 2 + number_at(in, at + 2, 2, true);
        const bool frame = marker >> 4 == 0xc && (marker == 0xc0 || marker % 4 != 0);
        if (frame && !found.width) {
            found.height = number_at(in, at + 5, 2, true);
            found.width = number_at(in, at + 7, 2, true);
        }
        if (marker == APP1 && has_at(in, at + 4, "Exif") && end > at + EXIF && end <= in.length) {
            found.turn = exif_turn((file){in.bytes + at + EXIF, end - at - EXIF});
        }
        at = end;
    }
    /* The decoder fills the rest of half a picture with grey, and says nothing. */
    for (; at < in.length && found.cut_short; at++) { found.cut_short = !has_at(in, at, "\xff\xd9"); }
    return found;
}

static header webp_header(file in)
{
    const uint32_t bits = number_at(in, 21, 4, false), mask = 0x3fff;
    if (has_at(in, 12, "VP8L")) { return (header){IMG_LoadWEBP_RW, (bits & mask) + 1, (bits >> 14 & mask) + 1}; }
    if (has_at(in, 12, "VP8X")) {
        return (header){IMG_LoadWEBP_RW, number_at(in, 24, 3, false) + 1, number_at(in, 27, 3, false) + 1};
    }
    return (header){IMG_LoadWEBP_RW, number_at(in, 26, 2, false) & mask, number_at(in, 28, 2, false) & mask};
}

static header png_header(file in)
{
    enum { FIRST_CHUNK = 8, CHUNK_FRAME = 12 };
    size_t at = FIRST_CHUNK;
    while (at < in.length && !has_at(in, at + 4, "IEND")) {
        at += CHUNK_FRAME + SDL_min(number_at(in, at, 4, true), in.length);
    }
    return (header){IMG_LoadPNG_RW, number_at(in, 16, 4, true), number_at(in, 20, 4, true),
                    .cut_short = at >= in.length};
}

static header header_of(file in)
{
    if (has_at(in, 0, "\x89PNG") && has_at(in, 12, "IHDR")) { return png_header(in); }
    if (has_at(in, 0, "\xff\xd8")) { return jpeg_header(in); }
    return has_at(in, 0, "RIFF") && has_at(in, 8, "WEBP") ? webp_header(in) : (header){0};
}

static rs_image *decode(file in, header head)
{
    SDL_RWops *stream = SDL_RWFromConstMem(in.bytes, (int)in.length);
    if (!stream) { return NULL; }
    SDL_Surface *surface = head.decode(stream);
    SDL_RWclose(stream);
    if (!surface) { return NULL; }
    /* This also resolves a palette and a colour key. */
    SDL_Surface *full = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(surface);
    rs_image *image = rs_image_from_surface(full, 0, 0);
    if (!image || !head.turn) { return image; }
    rs_image *upright = rs_picture_cut(image, image->box, head.turn, 0, 0);
    free(image);
    return upright;
}

rs_image *rs_picture_decode(const char *bytes, size_t length, const char *name, rs_error *err)
{
    const file in = {(const uint8_t *)bytes, length};
    const header head = header_of(in);
    rs_image *image = NULL;
    if (!head.decode) {
        rs_fail(err, RS_BAD_INPUT, "%s: %s", name,
                length ? "not a PNG, JPEG, WebP or SVG picture" : "the file is empty");
    } else if (head.width > RS_PICTURE_MAX_SIDE || head.height > RS_PICTURE_MAX_SIDE ||
               head.width * head.height > RS_PICTURE_MAX_PIXELS) {
        rs_fail(err, RS_BAD_INPUT, "%s: too large at %lux%lu pixels: the limits are %d a side and %d million in all",
                name, (unsigned long)head.width, (unsigned long)head.height, RS_PICTURE_MAX_SIDE,
                RS_PICTURE_MAX_PIXELS / 1000000);
    } else if (head.cut_short || !head.width) {
        rs_fail(err, RS_BAD_INPUT, "%s: cannot read it: the picture is damaged or cut short", name);
    } else {
        image = decode(in, head);
        if (!image) { rs_fail(err, RS_BAD_INPUT, "%s: cannot read it: %s", name, SDL_GetError()); }
    }
    return image;
}

rs_image *rs_picture_of_svg(const rs_svg *svg, int side)
{
    const float probe_side = 256, probe_density = probe_side / fmaxf(svg->view.w, svg->view.h);
    rs_image *probe = rs_image_trim(rs_svg_render(svg, (rs_svg_job){svg->view, probe_density}), 0);
    if (!probe) { return NULL; }
    const rs_rect area = rs_matrix_bounds(rs_matrix_zoom(RS_POINT(0, 0), 1 / probe_density), rs_box_rect(probe->box));
    free(probe);
    return rs_svg_render(svg, (rs_svg_job){area, (float)side / fmaxf(area.w, area.h)});
}

rs_image *rs_picture_at_origin(rs_image *picture)
{
    rs_image *moved = picture ? rs_picture_cut(picture, picture->box, 0, 0, 0) : NULL;
    free(picture);
    return moved;
}

void rs_picture_make_opaque(rs_image *picture)
{
    if (!picture) { return; }
    for (int i = 0, count = picture->width * picture->height; i < count; i++) { picture->pixels[i] |= 0xff000000; }
    picture->opaque = true;
}

rs_image *rs_picture_cut(const rs_image *picture, rs_box part, int turn, int left, int top)
{
    const bool swap = turn & RS_TURN_SWAP;
    const int across = part.right - part.left, down = part.bottom - part.top;
    const int width = swap ? down : across, height = swap ? across : down;
    rs_image *cut = rs_image_new((rs_box){left, top, left + width, top + height});
    if (!cut) { return NULL; }
    uint32_t *out = cut->pixels, common = UINT32_MAX;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int u = turn & RS_TURN_FLIP_X ? width - 1 - x : x, v = turn & RS_TURN_FLIP_Y ? height - 1 - y : y;
            *out = picture->pixels[rs_image_index(picture, part.left + (swap ? v : u), part.top + (swap ? u : v))];
            common &= *out++;
        }
    }
    cut->opaque = common >> 24 == 0xff;
    return cut;
}

static uint32_t blend(uint32_t from, uint32_t to, uint32_t weight)
{
    return from == to ? from : rs_pixel_scale(from, RS_FULL - weight) + rs_pixel_scale(to, weight);
}

/* The two pixels along one axis that a pixel of an enlargement lies between, and the weight of the second. */
typedef struct {
    int first, second;
    uint32_t weight;
} span;

static span span_of(int place, float scale, bool crisp, int low, int high)
{
    const float at = rs_clamp(((float)place + 0.5f) / scale - 0.5f, (float)low, (float)(high - 1)), first = floorf(at);
    /* A crisp pixel is blended with its neighbour only where one new pixel covers both. */
    const float share = crisp ? (at - first - 0.5f) * scale + 0.5f : at - first;
    return (span){(int)first, SDL_min((int)first + 1, high - 1), rs_weight_of(share)};
}

rs_image *rs_picture_scaled(const rs_image *picture, float scale, bool crisp)
{
    if (!picture) { return NULL; }
    const rs_box from = picture->box;
    if (scale <= 1) {
        rs_image *copy = rs_picture_cut(picture, from, 0, from.left, from.top);
        return scale < 1 ? rs_image_shrink(copy, scale, RS_POINT(0, 0)) : copy;
    }
    rs_image *large =
        rs_image_new(rs_box_covering(rs_matrix_bounds(rs_matrix_zoom(RS_POINT(0, 0), scale), rs_box_rect(from))));
    if (!large) { return NULL; }
    span *columns = rs_alloc((size_t)large->width, sizeof *columns);
    for (int x = 0; x < large->width; x++) {
        columns[x] = span_of(large->box.left + x, scale, crisp, from.left, from.right);
    }
    uint32_t *out = large->pixels;
    for (int y = large->box.top; y < large->box.bottom; y++) {
        const span row = span_of(y, scale, crisp, from.top, from.bottom);
        const uint32_t *upper = picture->pixels + rs_image_index(picture, from.left, row.first);
        const uint32_t *lower = picture->pixels + rs_image_index(picture, from.left, row.second);
        for (const span *column = columns; column < columns + large->width; column++) {
            const int a = column->first - from.left, b = column->second - from.left;
            *out++ =
                blend(blend(upper[a], upper[b], column->weight), blend(lower[a], lower[b], column->weight), row.weight);
        }
    }
    free(columns);
    return large;
}
