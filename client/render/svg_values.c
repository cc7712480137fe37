#include "render/svg_values.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#define GAPS " ,\t\r\n"

enum { LONGEST_PLAIN_NUMBER = 12, MOST_ARGUMENTS = 7 };

void rs_svg_put_number(rs_buffer *out, float number)
{
    rs_buffer_format(out, "%llde-8", llrint(rs_clamp(number, -1e7f, 1e7f) * 1e8));
}

float rs_svg_length(const char *text, float whole)
{
    const struct {
        const char *unit;
        float pixels;
    } units[] = {{"%", whole / 100}, {"pt", 96 / 72.0f}, {"mm", 96 / 25.4f}, {"cm", 96 / 2.54f}, {"in", 96}};
    const float number = text ? rs_svg_number(&text) : 0;
    for (size_t i = 0; text && i < RS_COUNT(units); i++) {
        if (strcmp(text, units[i].unit) == 0) { return number * units[i].pixels; }
    }
    return number;
}

/* Skips to what comes next, and says whether it is a number. */
static bool at_number(const char **text)
{
    *text += strspn(*text, GAPS);
    const char *digit = *text + (**text == '-' || **text == '+');
    return SDL_isdigit(digit[*digit == '.']);
}

/* An arc's two flags need nothing after them: "a1 1 0 01.5.5". */
static bool put_argument(rs_buffer *out, const char **data, bool flag, float *bound)
{
    if (!at_number(data) || (flag && **data != '0' && **data != '1')) { return false; }
    const char *start = *data;
    if (flag) {
        ++*data;
    } else {
        *bound += fabsf(rs_svg_number(data));
    }
    const size_t length = (size_t)(*data - start);
    rs_buffer_put(out, " ");
    if (length <= LONGEST_PLAIN_NUMBER && !memchr(start, 'e', length) && !memchr(start, 'E', length)) {
        rs_buffer_add(out, start, length);
    } else {
        rs_svg_put_number(out, rs_svg_number(&start));
    }
    return true;
}

float rs_svg_put_path(rs_buffer *out, const char *data)
{
    static const char commands[] = "mlhvcsqtaz";
    static const int counts[] = {2, 2, 1, 1, 6, 4, 4, 2, MOST_ARGUMENTS, 0};
    float bound = 0;
    for (int last = 0;;) {
        /* More numbers repeat the command, and after a move they are lines. */
        const bool repeated = at_number(&data);
        const int command = !repeated ? (unsigned char)*data++ : last == 'm' ? 'l' : last == 'M' ? 'L' : last;
        const char *known = command ? strchr(commands, SDL_tolower(command)) : NULL;
        if (!known || (!last && *known != 'm') || (repeated && *known == 'z')) { break; }
        const size_t whole = out->length;
        rs_buffer_add(out, &(char){(char)command}, 1);
        for (int i = 0; i < counts[known - commands]; i++) {
            if (put_argument(out, &data, *known == 'a' && (i == 3 || i == 4), &bound)) { continue; }
            rs_buffer_truncate(out, whole);
            return 2 * RS_PI * bound;
        }
        last = command;
    }
    return 2 * RS_PI * bound;
}

static rs_matrix transform_named(const char *name, const float *n, int count)
{
    const float slope = tanf(n[0] * RS_PI / 180);
    if (strncmp(name, "matrix", strlen("matrix")) == 0) { return (rs_matrix){n[0], n[2], n[4], n[1], n[3], n[5]}; }
    if (strncmp(name, "scale", strlen("scale")) == 0) { return (rs_matrix){n[0], 0, 0, 0, n[count > 1], 0}; }
    if (strncmp(name, "skewX", strlen("skewX")) == 0) { return (rs_matrix){1, slope, 0, 0, 1, 0}; }
    if (strncmp(name, "skewY", strlen("skewY")) == 0) { return (rs_matrix){1, 0, 0, slope, 1, 0}; }
    if (strncmp(name, "rotate", strlen("rotate")) == 0) {
        return rs_matrix_place(RS_POINT(n[1], n[2]), RS_POINT(n[1], n[2]), 1, 1, n[0]);
    }
    return rs_matrix_zoom(RS_POINT(n[0], n[1]), 1);
}

rs_matrix rs_svg_transform(const char *text)
{
    rs_matrix matrix = rs_matrix_zoom(RS_POINT(0, 0), 1);
    while (text) {
        const char *name = text + strspn(text, GAPS), *at = strchr(name, '(');
        float numbers[MOST_ARGUMENTS] = {0};
        int count = 0;
        if (!at) { break; }
        at++;
        while (at_number(&at) && count < MOST_ARGUMENTS) { numbers[count++] = rs_svg_number(&at); }
        if (*at != ')' || count == 0) { break; }
        matrix = rs_matrix_join(matrix, transform_named(name, numbers, count));
        text = at + 1;
    }
    return matrix;
}

rs_colour rs_svg_paint(const char *text, float *opacity)
{
    *opacity = 1;
    if (*text == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == strlen("rrggbbaa")) {
        const uint32_t rgba = (uint32_t)strtoul(text + 1, NULL, 16);
        *opacity = (float)(rgba & 0xff) / 0xff;
        return rgba | 0xff;
    }
    if (strncmp(text, "rgb", strlen("rgb")) != 0) { return rs_svg_colour(&text); }
    uint32_t rgb = 0;
    text += strcspn(text, "(");
    for (int channel = 0; channel < 4; channel++) {
        text += strspn(text, GAPS "(%/");
        if (!at_number(&text)) { return channel == 3 ? RS_RGB(rgb) : 0; }
        const float number = rs_svg_number(&text);
        const float share = rs_clamp(number / (*text == '%' ? 100.0f : channel < 3 ? 255.0f : 1.0f), 0, 1);
        if (channel < 3) { rgb = rgb << 8 | (uint32_t)lrintf(share * 255); }
        if (channel == 3) { *opacity = share; }
    }
    return RS_RGB(rgb);
}
