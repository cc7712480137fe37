/* Fitting, placing and wrapping text. Turning it into pixels is in render/lettering.c. */
#include "draw/text.h"

#include "render/blit.h"
#include "render/lettering.h"
#include "render/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSIS "\xe2\x80\xa6"
/* Lets text fit a width that was computed from its own. */
#define SLACK 0.01f

static rs_text_style with_defaults(rs_text_style style)
{
    if (style.size == 0) { style.size = 14; }
    if (style.colour == 0) { style.colour = RS_BRIGHT; }
    if ((unsigned)style.weight >= RS_WEIGHT_COUNT) { style.weight = RS_MEDIUM; }
    return style;
}

static float width_of(rs_canvas *canvas, const rs_text_style *style, const char *clean)
{
    return rs_lettering_width(canvas, style, clean) * style->size;
}

static bool fits(rs_canvas *canvas, const rs_text_style *style, const char *clean)
{
    return !(style->max_width > 0) || width_of(canvas, style, clean) <= style->max_width + SLACK;
}

/* Cleans the first `length` bytes of `text` into `out`, less trailing spaces, and adds `suffix`. False if too long. */
static bool compose(const char *text, size_t length, const char *suffix, char *out, size_t size)
{
    out[0] = '\0';
    if (size <= strlen(suffix)) { return false; }
    while (length > 0 && text[length - 1] == ' ') { length--; }
    bool whole = rs_utf8_clean(text, length, out, size - strlen(suffix));
    memcpy(out + strlen(out), suffix, strlen(suffix) + 1);
    return whole;
}

/* The length of the longest run of whole characters, from the first `length` bytes, that fits with `suffix`. */
static size_t longest_fit(rs_canvas *canvas, const rs_text_style *style, const char *text, size_t length,
                          const char *suffix, size_t size)
{
    size_t ends[RS_TEXT_MAX] = {0}, count = 0;
    char trial[RS_TEXT_MAX];
    for (; count + 1 < RS_TEXT_MAX && ends[count] < length; count++) {
        ends[count + 1] = (size_t)(rs_cluster_end(text + ends[count]) - text);
    }
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = (low + high + 1) / 2;
        if (compose(text, ends[middle], suffix, trial, size) && fits(canvas, style, trial)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return ends[low];
}

/* Writes as much as fits, and an ellipsis; or nothing, if not even that fits. */
static void abridge(rs_canvas *canvas, const rs_text_style *style, const char *text, size_t length, char *out,
                    size_t size)
{
    compose(text, longest_fit(canvas, style, text, length, ELLIPSIS, size), ELLIPSIS, out, size);
    if (!fits(canvas, style, out)) { out[0] = '\0'; }
}

/* Cleans a line into `out`, and shrinks the style, then the text, until it fits. */
static void fit_line(rs_canvas *canvas, rs_text_style *style, const char *text, char *out, size_t size)
{
    if (!text) { text = ""; }
    bool whole = rs_utf8_clean(text, SIZE_MAX, out, size);
    if (style->min_size > 0 && style->min_size < style->size && !fits(canvas, style, out)) {
        style->size = fmaxf(style->min_size, style->size * style->max_width / width_of(canvas, style, out));
    }
    if (!whole || !fits(canvas, style, out)) { abridge(canvas, style, text, strnlen(text, RS_TEXT_MAX), out, size); }
}

const char *rs_text_shorten(rs_canvas *canvas, rs_text_style style, const char *text, char *out, size_t size)
{
    char line[RS_TEXT_MAX]; /* so that `out` may be `text` */
    if (size == 0) { return out; }
    style = with_defaults(style);
    fit_line(canvas, &style, text, line, size < sizeof line ? size : sizeof line);
    return memcpy(out, line, strlen(line) + 1);
}

float rs_text_width(rs_canvas *canvas, rs_text_style style, const char *text)
{
    char line[RS_TEXT_MAX];
    style = with_defaults(style);
    fit_line(canvas, &style, text, line, sizeof line);
    return width_of(canvas, &style, line);
}

/* Whether a line could reach into the clip, so that text scrolled out of view is never rasterised. */
static bool in_view(const rs_canvas *canvas, rs_rect line, float size)
{
    rs_rect reach = rs_matrix_bounds(canvas->state->matrix, rs_rect_inset(line, -1.5f * size));
    return rs_canvas_visible(canvas) && !rs_box_empty(rs_box_meet(canvas->state->clip, rs_box_covering(reach)));
}

float rs_draw_text(rs_canvas *canvas, rs_point at, rs_text_style style, const char *text)
{
    char line[RS_TEXT_MAX];
    style = with_defaults(style);
    fit_line(canvas, &style, text, line, sizeof line);
    float width = width_of(canvas, &style, line), density = rs_matrix_scale(canvas->state->matrix);
    float before = style.align == RS_RIGHT ? width : style.align == RS_CENTRE ? width / 2 : 0;
    rs_point origin = rs_point_move(at, -before, RS_CAP_HEIGHT / 2 * style.size);
    bool crisp = style.pop == 0 && rs_matrix_upright(canvas->state->matrix);
    if (!crisp) { density = rs_blit_density(density); }

    rs_push(canvas, (rs_view){.pivot = at, .scale = style.pop});
    if (width > 0 && (style.colour & 0xff) && in_view(canvas, (rs_rect){origin.x, origin.y, width, 0}, style.size)) {
        rs_push_tag(canvas, RS_TAG_TEXT, line, style.size);
        rs_blit(canvas, rs_lettering_image(canvas, &style, density, line),
                crisp ? rs_blit_snapped(canvas, origin) : rs_blit_smooth(canvas, origin, density),
                (rs_filter){.tint = style.colour | ~0xffu});
        rs_pop(canvas);
    }
    rs_pop(canvas);
    return width;
}

float rs_draw_textf(rs_canvas *canvas, rs_point at, rs_text_style style, const char *format, ...)
{
    char text[2 * RS_TEXT_MAX]; /* longer than a line, so that a cut falls between characters, later */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return rs_draw_text(canvas, at, style, text);
}

/* The length of the text up to a newline, or of more than a line can show. */
static size_t line_length(const char *text)
{
    const size_t length = strnlen(text, (size_t)2 * RS_TEXT_MAX);
    const char *newline = memchr(text, '\n', length);
    return newline ? (size_t)(newline - text) : length;
}

/* The length of the first wrapped line. It ends at a space if it can, and always takes at least one character. */
static size_t wrapped_length(rs_canvas *canvas, const rs_text_style *style, const char *text)
{
    size_t length = line_length(text), fit = longest_fit(canvas, style, text, length, "", RS_TEXT_MAX);
    if (fit >= length) { return length; }
    for (size_t space = fit; space > 0; space--) {
        if (text[space] == ' ') { return space; }
    }
    return fit > 0 ? fit : (size_t)(rs_cluster_end(text) - text);
}

static int wrap(rs_canvas *canvas, rs_rect box, float leading, rs_text_style style, const char *text, bool draw)
{
    float x = box.x + (style.align == RS_RIGHT ? box.w : style.align == RS_CENTRE ? box.w / 2 : 0);
    int lines = 0;
    style = with_defaults(style);
    style.max_width = fmaxf(box.w, 1);
    for (bool last = false; text && *text && !last; lines++) {
        char line[RS_TEXT_MAX];
        size_t length = wrapped_length(canvas, &style, text);
        const char *rest = text + length + strspn(text + length, " ");
        rest += *rest == '\n';
        last = lines + 1 == RS_MAX_PARAGRAPH_LINES || (box.h > 0 && (float)(lines + 2) * leading > box.h + SLACK);
        if (last && *rest) {
            abridge(canvas, &style, text, line_length(text), line, sizeof line);
        } else {
            compose(text, length, "", line, sizeof line);
        }
        if (draw) { rs_draw_text(canvas, (rs_point){x, box.y + ((float)lines + 0.5f) * leading}, style, line); }
        text = rest;
    }
    return lines;
}

int rs_draw_paragraph(rs_canvas *canvas, rs_rect box, float leading, rs_text_style style, const char *text)
{
    return wrap(canvas, box, leading, style, text, true);
}

int rs_paragraph_lines(rs_canvas *canvas, float width, rs_text_style style, const char *text)
{
    return wrap(canvas, (rs_rect){.w = width}, 0, style, text, false);
}

bool rs_text_showable(rs_canvas *canvas, const char *text)
{
    char line[RS_TEXT_MAX];
    rs_utf8_clean(text ? text : "", SIZE_MAX, line, sizeof line);
    for (const char *at = line, *end; *at; at = end) {
        end = rs_cluster_end(at);
        if (!rs_fonts_need(canvas->fonts, RS_BOLD, at, end)) { return false; }
    }
    return true;
}

bool rs_text_use_font(rs_canvas *canvas, const char *path, uint64_t version)
{
    return rs_fonts_use(canvas->fonts, path, version);
}
