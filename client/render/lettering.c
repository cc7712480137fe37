/* A line is cut into runs of one face, script and direction. SDL_ttf shapes each run at a large master size, and it is
 * shrunk to the real one. So letters are spaced to a fraction of a pixel, a width is the same at every window size, a
 * few open fonts serve all sizes, and emoji, which come in one size only, need no special path. */
#include "render/lettering.h"

#include "render/hash.h"
#include "render/pixel.h"
#include "render/runs.h"

#include <stdlib.h>

/* What the cache holds of a line, as the seeds of its variants. */
static const uint64_t WIDTHS = UINT64_C(1) << 62, IMAGES = UINT64_C(1) << 63;

enum { SIZE_STEPS = 16 /* to a pixel */, MAX_PIXELS = 1024, MAX_OUTLINE = 40 };

/* Opens a run's font, ready to shape it, and copies out its text. */
static rs_font open_for(const rs_run *run, float pixels, char text[RS_TEXT_MAX])
{
    const rs_font master = rs_face_open(run->face, pixels);
    snprintf(text, RS_TEXT_MAX, "%.*s", (int)(run->end - run->start), run->start);
    const bool ready = master.font && TTF_SetFontScriptName(master.font, run->script) == 0 &&
                       TTF_SetFontDirection(master.font, run->leftwards ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR) == 0;
    return ready ? master : (rs_font){0};
}

/* All of a style that a line's width depends on, as one number. */
static unsigned setting_of(const rs_canvas *canvas, const rs_text_style *style)
{
    const unsigned font = rs_fonts_edition(canvas->fonts, style->weight) * RS_WEIGHT_COUNT + (unsigned)style->weight;
    return font << 2 | (unsigned)style->tabular << 1 | (unsigned)style->sentence;
}

/* A run's width in ems, and how far into it the run's picture starts. */
static float measure_run(const rs_run *run, float *indent)
{
    char text[RS_TEXT_MAX];
    rs_font master = open_for(run, 0, text);
    int width = 0, advance = 0, left = 0;
    *indent = 0;
    if (!master.font) { return 0; }
    if (run->digit) {
        TTF_GlyphMetrics32(master.font, '0', NULL, NULL, NULL, NULL, &width);
        TTF_GlyphMetrics32(master.font, (uint8_t)text[0], &left, NULL, NULL, NULL, &advance);
        *indent = ((float)(width - advance) / 2 + (float)SDL_min(left, 0)) / master.em;
    } else {
        TTF_SizeUTF8(master.font, text, &width, NULL);
    }
    return (float)width / master.em;
}

float rs_lettering_width(rs_canvas *canvas, const rs_text_style *style, const char *text)
{
    const uint64_t variant = rs_hash_word(WIDTHS, setting_of(canvas, style));
    void *known;
    if (rs_cache_find_variant(&canvas->cache, text, variant, &known) && known) { return *(float *)known; }
    float width = 0, indent, *kept = malloc(sizeof *kept);
    rs_run runs[RS_TEXT_MAX];
    const size_t count = rs_line_runs(canvas->fonts, style, text, runs);
    for (size_t i = 0; i < count; i++) { width += measure_run(&runs[i], &indent); }
    if (kept) {
        *kept = width;
        rs_cache_add_variant(&canvas->cache, text, variant, kept, sizeof *kept);
    }
    return width;
}

/* Letters are drawn in white. Any other colour is an emoji's own. */
static bool is_white(const rs_image *image)
{
    enum { ROUNDING = 4 };
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++) {
        const uint32_t pixel = image->pixels[i];
        const uint32_t light = (pixel >> 16 & 0xffU) + (pixel >> 8 & 0xffU) + (pixel & 0xffU);
        if (light + ROUNDING < 3 * (pixel >> 24)) { return false; }
    }
    return true;
}

/* Gives white letters their colour, which a gradient shifts from the top of the capitals to the baseline. */
static void colour_in(rs_image *image, const rs_text_style *style, float pixels)
{
    uint32_t *pixel = image->pixels;
    for (int y = image->box.top; y < image->box.bottom; y++) {
        float down = style->gradient ? rs_ramp((float)y, -0.9f * RS_CAP_HEIGHT * pixels, 0) : 0;
        uint32_t fill = rs_pixel_of(rs_mix(style->colour, style->gradient, down) | 0xff);
        for (int x = 0; x < image->width; x++, pixel++) { *pixel = rs_pixel_scale(fill, (*pixel >> 24) + 1); }
    }
}

static rs_image *render_run(const rs_run *run, const rs_text_style *style, float pixels, float x)
{
    char text[RS_TEXT_MAX];
    rs_font master = open_for(run, pixels, text);
    if (!master.font) { return NULL; }
    SDL_Surface *surface = TTF_RenderUTF8_Blended(master.font, text, (SDL_Color){255, 255, 255, 255});
    rs_image *image = rs_image_from_surface(surface, 0, -TTF_FontAscent(master.font));
    const bool letters = image && is_white(image);
    image = rs_image_shrink(image, pixels / master.em, (rs_point){x, 0});
    if (image && letters) { colour_in(image, style, pixels); }
    return image;
}

/* Raises `out` to `in`, less `loss`. */
static void spread(uint8_t *restrict out, const uint8_t *restrict in, size_t count, uint8_t loss)
{
    for (size_t i = 0; i < count; i++) {
        uint8_t value = (uint8_t)((in[i] > loss ? in[i] : loss) - loss);
        out[i] = out[i] > value ? out[i] : value;
    }
}

/* Puts ink behind an image, to `radius` beyond its edges, by stamping its shape all over a soft-edged disc. The
 * image's margin must be wider than that, so rows can be treated as one long line. */
static void add_outline(rs_image *image, float radius)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    int reach = (int)ceilf(radius);
    size_t skip = (size_t)reach * (size_t)(image->width + 1);
    uint8_t *shape = calloc(2, count);
    if (!shape) { return; }
    uint8_t *ink = shape + count;
    for (size_t i = 0; i < count; i++) { shape[i] = (uint8_t)(image->pixels[i] >> 24); }
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            float loss = rs_clamp(sqrtf((float)(dx * dx + dy * dy)) - radius, 0, 1);
            if (loss == 1) { continue; }
            spread(ink + skip + (ptrdiff_t)dy * image->width + dx, shape + skip, count - 2 * skip,
                   (uint8_t)(loss * 255));
        }
    }
    for (size_t i = 0; i < count; i++) {
        image->pixels[i] = rs_pixel_over(rs_pixel_scale(rs_pixel_of(RS_INK), ink[i] + 1u), image->pixels[i]);
    }
    free(shape);
}

static rs_image *render_line(rs_canvas *canvas, const rs_text_style *style, float pixels, float outline,
                             const char *text)
{
    rs_rect room = {-pixels, -1.5f * pixels, (rs_lettering_width(canvas, style, text) + 2) * pixels, 2.2f * pixels};
    rs_image *line = rs_image_new(rs_box_covering(room));
    float pen = 0, indent;
    rs_run runs[RS_TEXT_MAX];
    const size_t count = line ? rs_line_runs(canvas->fonts, style, text, runs) : 0;
    for (size_t i = 0; i < count; i++) {
        float width = measure_run(&runs[i], &indent);
        rs_image *piece = render_run(&runs[i], style, pixels, (pen + indent) * pixels);
        rs_image_overlay(line, piece);
        free(piece);
        pen += width;
    }
    line = rs_image_trim(line, (int)ceilf(outline) + 1);
    if (line && outline > 0) { add_outline(line, outline); }
    return line;
}

const rs_image *rs_lettering_image(rs_canvas *canvas, const rs_text_style *style, float density, const char *text)
{
    void *known;
    long size = lrintf(rs_clamp(style->size * density, 1, MAX_PIXELS) * SIZE_STEPS);
    long outline = lrintf(rs_clamp(style->outline * density, 0, MAX_OUTLINE) * SIZE_STEPS);
    const uint64_t look[] = {setting_of(canvas, style), (uint64_t)size, (uint64_t)outline, style->colour >> 8,
                             style->gradient ? style->gradient | 0xff : 0};
    const uint64_t variant = rs_hash_block(IMAGES, look, sizeof look);
    if (rs_cache_find_variant(&canvas->cache, text, variant, &known)) { return known; }
    rs_image *image = render_line(canvas, style, (float)size / SIZE_STEPS, (float)outline / SIZE_STEPS, text);
    return rs_cache_add_variant(&canvas->cache, text, variant, image, rs_image_bytes(image));
}
