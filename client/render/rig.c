/* Reading a rig, and cutting documents of single parts out of its text. Each part is first rasterised very small to
 * learn its bounds, so that real rasters cover the part alone and not the whole drawing. */
#include "render/rig.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DRAWING RS_RECT(0, 0, 512, 512)
#define PROBE_DENSITY 0.125f

enum { HEX_LENGTH = 7 /* #rrggbb */ };

static const char *const joint_names[RS_JOINT_COUNT] = {"torso",    "head",      "front-arm", "weapon",
                                                        "back-arm", "front-leg", "back-leg"};

static bool value_is(const char *value, const char *word)
{
    size_t length = strlen(word);
    return strncmp(value, word, length) == 0 && value[length] == '"';
}

/* Reads a number and moves past it. strtof is not used because it follows the locale's decimal mark. */
static float read_number(const char **text)
{
    char *end;
    *text += strspn(*text, " ,");
    float sign = **text == '-' ? -1 : 1, value = fabsf((float)strtol(*text, &end, 10)), place = 0.1f;
    if (*end == '.') {
        for (end++; SDL_isdigit(*end); end++) {
            value += (float)(*end - '0') * place;
            place /= 10;
        }
    }
    *text = end;
    return sign * value;
}

static rs_point read_point(const char **text)
{
    float x = read_number(text);
    return (rs_point){x, read_number(text)};
}

static rs_point point_attribute(const char *tag, const char *name)
{
    const char *value = rs_svg_attribute(tag, name);
    return read_point(&value);
}

/* Reads #rrggbb and moves past it; 0 if there is none. */
static rs_colour read_colour(const char **text)
{
    *text += strspn(*text, " ");
    if (**text != '#' || strspn(*text + 1, "0123456789abcdefABCDEF") != HEX_LENGTH - 1) { return 0; }
    *text += HEX_LENGTH;
    return RS_RGB(strtoul(*text - HEX_LENGTH + 1, NULL, 16));
}

rs_colour rs_rig_accent(rs_colour tint, int shade)
{
    tint |= 0xff;
    return shade == 0 ? rs_mix(tint, RS_INK, 0.42f) : shade == 1 ? tint : rs_mix(tint, RS_WHITE, 0.38f);
}

static void recolour(char *text, const rs_rig *rig, rs_colour tint)
{
    for (char *hash = strchr(text, '#'); hash; hash = strchr(hash + 1, '#')) {
        const char *cursor = hash;
        rs_colour colour = read_colour(&cursor);
        for (int shade = 0; colour && shade < RS_RIG_TINTS; shade++) {
            if (colour != rig->tints[shade]) { continue; }
            char hex[HEX_LENGTH + 1];
            snprintf(hex, sizeof hex, "#%06x", (unsigned)(rs_rig_accent(tint, shade) >> 8));
            memcpy(hash, hex, HEX_LENGTH);
        }
    }
}

static void write_part(FILE *out, const rs_rig *rig, const rs_part *part)
{
    /* The opening tag is copied without display="none", which would hide an overlay. */
    const char *text = rig->text + part->text.start, *end = text + part->text.length;
    if (part->overlay) {
        const char *value = rs_svg_attribute(text, "display");
        fprintf(out, "%.*sinline", (int)(value - text), text);
        text = value + strlen("none");
    }
    fwrite(text, 1, (size_t)(end - text), out);
}

rs_image *rs_rig_render(const rs_rig *rig, const rs_part *part, rs_colour tint, rs_rect area, float density)
{
    rs_box box = rs_box_covering(rs_matrix_bounds(rs_matrix_zoom(RS_POINT(0, 0), density), area));
    char *document = NULL;
    size_t size;
    FILE *out = rs_box_empty(box) ? NULL : open_memstream(&document, &size);
    if (!out) { return NULL; }
    fprintf(out, "<svg width=\"%d\" height=\"%d\"><g transform=\"translate(%d %d) scale(%lde-6)\">",
            box.right - box.left, box.bottom - box.top, -box.left, -box.top, lrintf(density * 1e6f));
    fwrite(rig->text + rig->definitions.start, 1, rig->definitions.length, out);
    for (const rs_part *each = rig->parts; each < rig->parts + rig->part_count; each++) {
        if (part ? each == part : !each->overlay) { write_part(out, rig, each); }
    }
    fputs("</g></svg>", out);
    rs_image *image = NULL;
    if (fclose(out) == 0) {
        if (tint) { recolour(document, rig, tint); }
        image = rs_svg_render(document, 0, box.left, box.top);
    }
    free(document);
    return image;
}

static void read_root(rs_rig *rig, const char *root)
{
    const char *face = rs_svg_attribute(root, "data-face"), *tints = rs_svg_attribute(root, "data-tint");
    const char *glow = rs_svg_attribute(root, "data-glow");
    rig->feet = point_attribute(root, "data-feet");
    rig->hit = point_attribute(root, "data-hit");
    rig->face = read_point(&face);
    rig->face_radius = read_number(&face);
    for (int shade = 0; shade < RS_RIG_TINTS; shade++) { rig->tints[shade] = read_colour(&tints); }
    rig->glow = read_colour(&glow);
    rig->ranged = value_is(rs_svg_attribute(root, "data-strike"), "ranged");
    rig->monster = value_is(rs_svg_attribute(root, "data-role"), "monster");
    const char *start = strstr(root, "<defs"), *end = start ? strstr(start, "</defs>") : NULL;
    if (end) { rig->definitions = (rs_slice){(size_t)(start - rig->text), (size_t)(end - start) + strlen("</defs>")}; }
}

static void read_parts(rs_rig *rig)
{
    const char *tag = rig->text + rig->definitions.start + rig->definitions.length, *end;
    for (int joint = 0; joint < RS_JOINT_COUNT; joint++) { rig->joints[joint] = -1; }
    for (; rig->part_count < RS_RIG_MAX_PARTS; tag = end) {
        tag = strstr(tag, "<g ");
        end = tag ? strstr(tag, "</g>") : NULL;
        if (!end) { break; }
        rs_part part = {.text = {(size_t)(tag - rig->text), (size_t)(end - tag) + strlen("</g>")},
                        .pivot = point_attribute(tag, "data-pivot"),
                        .parent = -1,
                        .overlay = value_is(rs_svg_attribute(tag, "display"), "none")};
        while (part.joint < RS_JOINT_COUNT && !value_is(rs_svg_attribute(tag, "id"), joint_names[part.joint])) {
            part.joint++;
        }
        if (part.joint < RS_JOINT_COUNT) { rig->joints[part.joint] = rig->part_count; }
        rig->parts[rig->part_count++] = part;
    }
}

static bool descends_from(const rs_rig *rig, int part, int ancestor)
{
    while (part >= 0 && part != ancestor) { part = rig->parts[part].parent; }
    return part == ancestor;
}

/* A link that would close a loop is left out. */
static void link_parents(rs_rig *rig)
{
    for (int child = 0; child < rig->part_count; child++) {
        const char *wanted = rs_svg_attribute(rig->text + rig->parts[child].text.start, "data-parent");
        for (int i = 0; *wanted && i < rig->part_count; i++) {
            const char *id = rs_svg_attribute(rig->text + rig->parts[i].text.start, "id");
            if (strncmp(id, wanted, strcspn(wanted, "\"") + 1) == 0 && !descends_from(rig, i, child)) {
                rig->parts[child].parent = i;
            }
        }
    }
}

/* The solid pixel of a probe that lies furthest up and forwards of `pivot`. */
static rs_point far_end(const rs_image *probe, rs_point pivot)
{
    rs_point best = pivot;
    for (int y = probe->box.top; y < probe->box.bottom; y++) {
        for (int x = probe->box.left; x < probe->box.right; x++) {
            rs_point at = {((float)x + 0.5f) / PROBE_DENSITY, ((float)y + 0.5f) / PROBE_DENSITY};
            if (probe->pixels[rs_image_index(probe, x, y)] >> 24 > 0xc0 && at.x - at.y > best.x - best.y) { best = at; }
        }
    }
    return best;
}

static void measure_parts(rs_rig *rig)
{
    rig->bounds = (rs_rect){rig->feet.x, rig->feet.y, 0, 0};
    rig->tip = rig->hit;
    for (rs_part *part = rig->parts; part < rig->parts + rig->part_count; part++) {
        rs_image *probe = rs_image_trim(rs_rig_render(rig, part, 0, DRAWING, PROBE_DENSITY), 0);
        if (!probe) { continue; }
        part->bounds = rs_matrix_bounds(rs_matrix_zoom(RS_POINT(0, 0), 1 / PROBE_DENSITY), rs_box_rect(probe->box));
        rig->bounds = rs_rect_union(rig->bounds, part->bounds);
        part->bounds = rs_rect_inset(part->bounds, -1 / PROBE_DENSITY); /* a fine point may not show in the probe */
        if (part->joint == RS_JOINT_WEAPON) {
            rig->tip = far_end(probe, part->pivot);
            rs_point shoulder = part->parent >= 0 ? rig->parts[part->parent].pivot : part->pivot;
            rig->hanging_arm = rs_point_angle(shoulder, rs_rect_centre(part->bounds)) > 45;
        }
        free(probe);
    }
}

static rs_rig *parse_rig(const char *name, const char *text)
{
    const char *root = text ? strstr(text, "<svg") : NULL;
    rs_rig *rig = root ? calloc(1, sizeof *rig + strlen(root) + 1) : NULL;
    if (!rig) { return NULL; }
    snprintf(rig->name, sizeof rig->name, "%s", name);
    memcpy(rig->text, root, strlen(root) + 1);
    read_root(rig, rig->text);
    read_parts(rig);
    if (rig->part_count == 0 || rig->face_radius <= 0) {
        free(rig);
        return NULL;
    }
    link_parents(rig);
    measure_parts(rig);
    return rig;
}

const rs_rig *rs_rig_find(rs_canvas *canvas, const char *name)
{
    char key[RS_ASSET_KEY_MAX];
    void *known;
    if (!rs_asset_name_valid(name)) { return NULL; }
    snprintf(key, sizeof key, "rig %s", name);
    if (rs_canvas_settled(canvas, key, &known)) { return known; }
    rs_rig *rig = parse_rig(name, rs_svg_text(canvas, "figures", name));
    return rs_cache_add(&canvas->cache, key, rig, rig ? sizeof *rig + strlen(rig->text) : 0);
}
