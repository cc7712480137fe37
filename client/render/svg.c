/* Reading a drawing's marks, and cutting documents for the rasteriser out of its text. */
#include "render/svg.h"

#include "render/matrix.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEX_LENGTH = 7 /* #rrggbb */, MAX_SIDE = 16384 };

void rs_svg_copy(rs_svg *to, const rs_svg *svg)
{
    memcpy(to, svg, svg->bytes);
    to->text = (const char *)(to + 1);
}

const char *rs_svg_mark(const rs_svg *svg, size_t marks, const char *name)
{
    for (const char *key = svg->text + marks; *key;) {
        const char *value = key + strlen(key) + 1;
        if (strcmp(key, name) == 0) { return value; }
        key = value + strlen(value) + 1;
    }
    return "";
}

/* strtof is not used because it follows the locale's decimal mark. */
float rs_svg_number(const char **text)
{
    const char *at = *text + strspn(*text, " ,\t\r\n");
    const double sign = *at == '-' ? -1 : 1;
    double value = 0, place = 1;
    at += *at == '-' || *at == '+';
    for (; SDL_isdigit(*at); at++) { value = value * 10 + (*at - '0'); }
    for (at += *at == '.'; SDL_isdigit(*at); at++) { value += (*at - '0') * (place /= 10); }
    if ((*at == 'e' || *at == 'E') && SDL_isdigit(at[1 + (at[1] == '-' || at[1] == '+')])) {
        char *end;
        value *= pow(10, (double)strtol(at + 1, &end, 10));
        at = end;
    }
    *text = at;
    return (float)(sign * fmin(value, 1e7));
}

rs_colour rs_svg_colour(const char **text)
{
    *text += strspn(*text, " ");
    const size_t digits = **text == '#' ? strspn(*text + 1, "0123456789abcdefABCDEF") : 0;
    if (digits != 3 && digits != 6) { return 0; }
    const uint32_t hex = (uint32_t)strtoul(*text + 1, NULL, 16);
    *text += digits + 1;
    return RS_RGB(digits == 6 ? hex : ((hex & 0xf00) << 8 | (hex & 0xf0) << 4 | (hex & 0xf)) * 0x11);
}

static void recolour(char *text, const rs_svg_job *job)
{
    for (char *hash = strchr(text, '#'); hash; hash = strchr(hash + 1, '#')) {
        const char *end = hash;
        const rs_colour colour = rs_svg_colour(&end);
        for (int i = 0; end - hash == HEX_LENGTH && i < RS_SVG_TINTS; i++) {
            if (colour != job->from[i]) { continue; }
            char hex[HEX_LENGTH + 1];
            snprintf(hex, sizeof hex, "#%06x", (unsigned)(job->to[i] >> 8));
            memcpy(hash, hex, HEX_LENGTH);
        }
    }
}

rs_image *rs_svg_render(const rs_svg *svg, rs_svg_job job)
{
    const rs_box box = rs_box_covering(rs_matrix_bounds(rs_matrix_zoom(RS_POINT(0, 0), job.density), job.area));
    const int width = box.right - box.left, height = box.bottom - box.top;
    if (rs_box_empty(box) || width > MAX_SIDE || height > MAX_SIDE || !(job.density < 1e6f)) { return NULL; }
    rs_buffer document = {0};
    rs_buffer_format(&document, "<svg width=\"%d\" height=\"%d\"><g transform=\"translate(%d %d) scale(%llde-6)\">",
                     width, height, -box.left, -box.top, llrintf(job.density * 1e6f));
    rs_buffer_add(&document, svg->text + svg->gradients.start, svg->gradients.length);
    for (const rs_svg_group *group = svg->groups; group < svg->groups + svg->group_count; group++) {
        if (job.only ? group != job.only : group->hidden) { continue; }
        rs_buffer_add(&document, svg->text + group->shapes.start, group->shapes.length);
    }
    rs_buffer_put(&document, "</g></svg>");
    if (job.to[0]) { recolour(document.data, &job); }

    SDL_RWops *stream = SDL_RWFromConstMem(document.data, (int)document.length);
    SDL_Surface *surface = stream ? IMG_LoadSVG_RW(stream) : NULL;
    if (stream) { SDL_RWclose(stream); }
    rs_buffer_free(&document);
    return rs_image_from_surface(surface, box.left, box.top);
}
