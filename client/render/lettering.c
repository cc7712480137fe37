/* A line is cut into runs of one face and script. SDL_ttf shapes each run at a large master size, and it is shrunk to
 * the real one. So letters are spaced to a fraction of a pixel, a width is the same at every window size, a few open
 * fonts serve all sizes, and emoji, which come in one size only, need no special path. */
#include "render/lettering.h"

#include "render/pixel.h"
#include "render/unicode.h"

#include <stdio.h>
#include <stdlib.h>

enum { KEY_MAX = RS_TEXT_MAX + 96, SIZE_STEPS = 16 /* to a pixel */, MAX_PIXELS = 1024, MAX_OUTLINE = 40 };

/* The scripts that the shaper must be told about. */
typedef struct {
    uint32_t first, last;
    const char *tag;
    bool leftwards;
} script;

static const script scripts[] = {
    {0x0590, 0x05ff, "Hebr", true}, {0x0600, 0x077f, "Arab", true}, {0x0900, 0x097f, "Deva"}, {0x0980, 0x09ff, "Beng"},
    {0x0b80, 0x0bff, "Taml"},       {0x0e00, 0x0e7f, "Thai"},       {0x0e80, 0x0eff, "Laoo"}, {0x1100, 0x11ff, "Hang"},
    {0x1780, 0x17ff, "Khmr"},       {0xac00, 0xd7ff, "Hang"},       {0, UINT32_MAX, "Latn"},
};

/* Characters that are shaped together. */
typedef struct {
    char text[RS_TEXT_MAX];
    rs_face *face;
    const script *script;
    bool digit; /* a tabular digit, alone in its cell */
} run;

static const script *script_of(const char *text)
{
    uint32_t code = rs_utf8_next(&text);
    const script *found = scripts;
    while (code < found->first || code > found->last) { found++; }
    return found;
}

/* Takes the next run from *text. False at the end. */
static bool next_run(rs_fonts *fonts, const rs_text_style *style, const char **text, run *out)
{
    const char *start = *text, *at = start;
    for (const char *end; *at; at = end) {
        end = rs_cluster_end(at);
        rs_face *face = rs_fonts_choose(fonts, style->weight, at, end);
        bool digit = style->tabular && end == at + 1 && SDL_isdigit(*at);
        if (!face) { face = rs_fonts_main(fonts, style->weight); }
        if (at == start) {
            out->face = face;
            out->script = script_of(at);
            out->digit = digit;
        } else if (*at == ' ' && out->script->leftwards && script_of(end) == out->script) {
            continue; /* words that run leftwards must stay in one run to keep their order */
        } else if (digit || out->digit || face != out->face || script_of(at) != out->script) {
            break;
        }
    }
    snprintf(out->text, sizeof out->text, "%.*s", (int)(at - start), start);
    *text = at;
    return at > start && out->face;
}

static rs_font open_for(const run *r, float pixels)
{
    rs_font master = rs_face_open(r->face, pixels);
    if (master.font) {
        TTF_SetFontScriptName(master.font, r->script->tag);
        TTF_SetFontDirection(master.font, r->script->leftwards ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    }
    return master;
}

/* A run's width in ems, and how far into it the run's picture starts. */
static float measure_run(const run *r, float *indent)
{
    rs_font master = open_for(r, 0);
    int width = 0, advance = 0, left = 0;
    *indent = 0;
    if (!master.font) { return 0; }
    if (r->digit) {
        TTF_GlyphMetrics32(master.font, '0', NULL, NULL, NULL, NULL, &width);
        TTF_GlyphMetrics32(master.font, (uint8_t)r->text[0], &left, NULL, NULL, NULL, &advance);
        *indent = ((float)(width - advance) / 2 + (float)SDL_min(left, 0)) / master.em;
    } else {
        TTF_SizeUTF8(master.font, r->text, &width, NULL);
    }
    return (float)width / master.em;
}

float rs_lettering_width(rs_canvas *canvas, const rs_text_style *style, const char *text)
{
    char key[KEY_MAX];
    void *known;
    snprintf(key, sizeof key, "width %d %d %s", (int)style->weight, style->tabular, text);
    if (rs_cache_find(&canvas->cache, key, &known) && known) { return *(float *)known; }
    float width = 0, indent, *kept = malloc(sizeof *kept);
    for (run r; next_run(canvas->fonts, style, &text, &r);) { width += measure_run(&r, &indent); }
    if (kept) {
        *kept = width;
        rs_cache_add(&canvas->cache, key, kept, sizeof *kept);
    }
    return width;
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

static rs_image *render_run(const run *r, const rs_text_style *style, float pixels, float x)
{
    rs_font master = open_for(r, pixels);
    if (!master.font) { return NULL; }
    SDL_Surface *surface = TTF_RenderUTF8_Blended(master.font, r->text, (SDL_Color){255, 255, 255, 255});
    rs_image *image = rs_image_from_surface(surface, 0, -TTF_FontAscent(master.font));
    image = rs_image_shrink(image, pixels / master.em, (rs_point){x, 0});
    if (image && !master.coloured) { colour_in(image, style, pixels); }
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
    for (run r; line && next_run(canvas->fonts, style, &text, &r);) {
        float width = measure_run(&r, &indent);
        rs_image *piece = render_run(&r, style, pixels, (pen + indent) * pixels);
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
    char key[KEY_MAX];
    void *known;
    long size = lrintf(rs_clamp(style->size * density, 1, MAX_PIXELS) * SIZE_STEPS);
    long outline = lrintf(rs_clamp(style->outline * density, 0, MAX_OUTLINE) * SIZE_STEPS);
    snprintf(key, sizeof key, "text %d %d %ld %ld %x %x %s", (int)style->weight, style->tabular, size, outline,
             (unsigned)(style->colour >> 8), (unsigned)(style->gradient ? style->gradient | 0xff : 0), text);
    if (rs_cache_find(&canvas->cache, key, &known)) { return known; }
    return rs_canvas_keep(canvas, key,
                          render_line(canvas, style, (float)size / SIZE_STEPS, (float)outline / SIZE_STEPS, text));
}
