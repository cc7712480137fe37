/* Each part is first rasterised very small to learn its bounds, so that real rasters cover the part alone and not the
 * whole drawing. */
#include "render/rig.h"

#include "render/matrix.h"

#include <stdlib.h>
#include <string.h>

#define DRAWING RS_RECT(0, 0, 512, 512)
#define PROBE_DENSITY 0.125f

static const char *const joint_names[RS_JOINT_COUNT] = {"torso",    "head",      "front-arm", "weapon",
                                                        "back-arm", "front-leg", "back-leg"};

static rs_point read_point(const char **text)
{
    float x = rs_svg_number(text);
    return (rs_point){x, rs_svg_number(text)};
}

static rs_point point_mark(const rs_svg *svg, size_t marks, const char *name)
{
    const char *value = rs_svg_mark(svg, marks, name);
    return read_point(&value);
}

static const char *part_mark(const rs_rig *rig, int part, const char *name)
{
    return rs_svg_mark(rig->svg, rig->svg->groups[part].marks, name);
}

rs_colour rs_rig_accent(rs_colour tint, int shade)
{
    tint |= 0xff;
    return shade == 0 ? rs_mix(tint, RS_INK, 0.42f) : shade == 1 ? tint : rs_mix(tint, RS_WHITE, 0.38f);
}

rs_image *rs_rig_render(const rs_rig *rig, const rs_part *part, rs_colour tint, rs_rect area, float density)
{
    rs_svg_job job = {area, density, part ? &rig->svg->groups[part - rig->parts] : NULL};
    for (int shade = 0; tint && shade < RS_SVG_TINTS; shade++) {
        job.from[shade] = rig->tints[shade];
        job.to[shade] = rs_rig_accent(tint, shade);
    }
    return rs_svg_render(rig->svg, job);
}

static void read_root(rs_rig *rig)
{
    const rs_svg *svg = rig->svg;
    const char *face = rs_svg_mark(svg, svg->marks, "data-face"), *tints = rs_svg_mark(svg, svg->marks, "data-tint");
    const char *glow = rs_svg_mark(svg, svg->marks, "data-glow");
    rig->feet = point_mark(svg, svg->marks, "data-feet");
    rig->hit = point_mark(svg, svg->marks, "data-hit");
    rig->face = read_point(&face);
    rig->face_radius = rs_svg_number(&face);
    for (int shade = 0; shade < RS_SVG_TINTS; shade++) { rig->tints[shade] = rs_svg_colour(&tints); }
    rig->glow = rs_svg_colour(&glow);
    rig->ranged = strcmp(rs_svg_mark(svg, svg->marks, "data-strike"), "ranged") == 0;
    rig->monster = strcmp(rs_svg_mark(svg, svg->marks, "data-role"), "monster") == 0;
}

static void read_parts(rs_rig *rig)
{
    for (int joint = 0; joint < RS_JOINT_COUNT; joint++) { rig->joints[joint] = -1; }
    for (int i = 0; i < rig->svg->group_count; i++) {
        const rs_svg_group *group = &rig->svg->groups[i];
        rs_part part = {.pivot = point_mark(rig->svg, group->marks, "data-pivot"),
                        .parent = -1,
                        .overlay = group->hidden,
                        .rigid = !*part_mark(rig, i, "data-pivot")};
        while (part.joint < RS_JOINT_COUNT && strcmp(part_mark(rig, i, "id"), joint_names[part.joint]) != 0) {
            part.joint++;
        }
        if (part.joint < RS_JOINT_COUNT) { rig->joints[part.joint] = i; }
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
        const char *wanted = part_mark(rig, child, "data-parent");
        for (int i = 0; *wanted && i < rig->part_count; i++) {
            if (strcmp(part_mark(rig, i, "id"), wanted) == 0 && !descends_from(rig, i, child)) {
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

rs_rig *rs_rig_new(const rs_svg *svg)
{
    if (!svg) { return NULL; }
    rs_rig *rig = rs_alloc(1, sizeof *rig + svg->bytes);
    rs_svg *copy = memcpy(rig + 1, svg, svg->bytes);
    copy->text = (const char *)(copy + 1);
    rig->svg = copy;
    rig->bytes = sizeof *rig + svg->bytes;
    read_root(rig);
    read_parts(rig);
    if (rig->part_count == 0 || rig->face_radius <= 0) {
        free(rig);
        return NULL;
    }
    link_parents(rig);
    measure_parts(rig);
    return rig;
}
