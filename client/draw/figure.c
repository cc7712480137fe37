/* A figure is its parts, each rasterised once and drawn through its own matrix, so any pose costs the same. */
#include "draw/figure.h"

#include "draw/art_cache.h"
#include "draw/sprite_figure.h"
#include "render/mask.h"
#include "theme/picture.h"

#include <stdio.h>
#include <stdlib.h>

#define MAX_DENSITY 4.0f
#define MAX_FACE_RADIUS 320.0f /* pixels */

/* What a figure's name stands for. */
typedef struct {
    const char *name;  /* for keys */
    const rs_art *art; /* NULL for a stock figure as it is */
    const rs_rig *rig; /* NULL for a sprite */
} model;

static model model_of(rs_canvas *canvas, const char *name)
{
    const rs_art *art = rs_theme_art(canvas->theme, name);
    if (art && (art->rig || art->sprite)) { return (model){name, art, art->rig}; }
    if (art) { name = art->stock; }
    const rs_rig *rig = rs_stock_rig(canvas, name);
    return rig ? (model){name, art, rig} : (model){"knight", NULL, rs_stock_rig(canvas, "knight")};
}

bool rs_figure_exists(rs_canvas *canvas, const char *name)
{
    return rs_theme_art(canvas->theme, name) || rs_stock_rig(canvas, name);
}

/* The figure at the size and the way round that its theme gives a rig. */
static rs_figure as_themed(model who, const rs_figure *figure)
{
    rs_figure themed = *figure;
    if (who.art && who.art->height > 0) {
        themed.height *= who.art->height * RS_PERSON_HEIGHT / fmaxf(who.rig->bounds.h, 1);
    }
    themed.mirrored = rs_art_flipped(who.art, figure->mirrored);
    return themed;
}

/* From the drawing to the layout, at rest. */
static rs_matrix standing(const rs_rig *rig, const rs_figure *figure)
{
    float scale = figure->height / RS_PERSON_HEIGHT;
    return rs_matrix_place(rig->feet, figure->feet, figure->mirrored ? -scale : scale, scale, 0);
}

static float part_angle(const rs_rig *rig, const rs_part *part, const rs_pose *pose)
{
    const float punch_swing = -78;
    if (part->overlay || part->rigid) { return 0; }
    if (part->joint == RS_JOINT_COUNT) {
        /* Extras differ a little, so that they do not move as one. What hangs from the hips hardly moves. */
        bool low = part->bounds.y > rig->hit.y - 20;
        return pose->sway * (low ? 0.35f : rs_lerp(0.7f, 1.1f, rs_noise(0, (uint32_t)(part - rig->parts))));
    }
    float angle = pose->angles[part->joint];
    if (rig->hanging_arm && part->joint == RS_JOINT_FRONT_ARM) { return angle + pose->punch * punch_swing; }
    if (rig->hanging_arm && part->joint == RS_JOINT_WEAPON) { return angle * 0.3f; }
    return angle;
}

/* How the pose moves the drawing as a whole. A hero falls across the place where it stood, not behind it. */
static rs_matrix whole_body(const rs_rig *rig, const rs_pose *pose)
{
    rs_point feet = rs_point_move(rig->feet, pose->offset.x, pose->offset.y);
    float fall = pose->fall, wide = 1 + pose->squash / 2, tall = 1 - pose->squash;
    if (rig->monster) {
        return rs_matrix_place(rig->feet, feet, wide + 0.06f * fall, tall * (1 - 0.4f * fall), pose->lean + 3 * fall);
    }
    return rs_matrix_place(rig->feet, rs_point_move(feet, 170 * fall, -52 * fall), wide, tall, pose->lean - 82 * fall);
}

/* From the drawing to the layout, for one part in its pose. */
static rs_matrix posed(const rs_rig *rig, const rs_figure *figure, int index)
{
    const rs_pose *pose = &figure->pose;
    rs_matrix matrix = rs_matrix_zoom(RS_POINT(0, 0), 1);
    for (; index >= 0; index = rig->parts[index].parent) {
        const rs_part *part = &rig->parts[index];
        rs_point to = rs_point_move(part->pivot, 0, part->joint == RS_JOINT_TORSO ? -pose->breath : 0);
        matrix = rs_matrix_join(rs_matrix_place(part->pivot, to, 1, 1, part_angle(rig, part, pose)), matrix);
    }
    return rs_matrix_join(standing(rig, figure), rs_matrix_join(whole_body(rig, pose), matrix));
}

rs_figure_info rs_figure_measure(rs_canvas *canvas, const rs_figure *figure)
{
    const model who = model_of(canvas, figure->name);
    const rs_rig *rig = who.rig;
    if (!rig && who.art) { return rs_sprite_figure_measure(who.art, figure); }
    if (!rig) {
        rs_point middle = rs_point_move(figure->feet, 0, -figure->height / 2);
        return (rs_figure_info){rs_rect_around(middle, figure->height / 2, figure->height), middle, middle, middle,
                                RS_GOLD};
    }
    const rs_figure themed = as_themed(who, figure);
    rs_matrix rest = standing(rig, &themed);
    return (rs_figure_info){
        .bounds = rs_matrix_bounds(rest, rig->bounds),
        .hit = rs_matrix_apply(rest, rig->hit),
        .head = rs_matrix_apply(rest, rig->face),
        .weapon = rs_matrix_apply(posed(rig, &themed, rig->joints[RS_JOINT_WEAPON]), rig->tip),
        .glow = figure->tint ? rs_rig_accent(figure->tint, RS_SVG_TINTS - 1)
                : rig->glow  ? rig->glow
                             : RS_GOLD,
        .ranged = who.art && who.art->strikes ? who.art->strikes == RS_STRIKES_FAR : rig->ranged,
        .monster = rig->monster,
    };
}

static const rs_image *part_image(rs_canvas *canvas, model who, int index, rs_colour tint, float density)
{
    const rs_rig *rig = who.rig;
    const rs_part *part = &rig->parts[index];
    char key[RS_ASSET_KEY_MAX];
    void *known;
    snprintf(key, sizeof key, "part %s %d %x %ld", who.name, index, (unsigned)tint, lrintf(density * 1e6f));
    if (rs_canvas_settled(canvas, key, &known)) { return known; }
    return rs_canvas_keep(canvas, key, rs_image_trim(rs_rig_render(rig, part, tint, part->bounds, density), 1));
}

/* Reading its parts is most of a figure's cost, so at rest they are barely finer than they are shown. Only a view that
 * zooms takes long steps, of which a close-up needs one. */
static float density_of(const rs_canvas *canvas, const rs_figure *figure)
{
    const float headroom = 1.08f, sizes_per_octave = 12, zooms_per_octave = 2.5f, slack = 0.2f;
    const float window = canvas->views[0].matrix.xx, size = headroom * window * figure->height / RS_PERSON_HEIGHT;
    float zoom = rs_matrix_scale(canvas->state->matrix) / window;
    if (figure->pose.squash > 0.5f) { zoom *= 0.55f; } /* or a puddle skips rows, and its edge is jagged */
    const float octaves = ceilf(log2f(size) * sizes_per_octave) / sizes_per_octave +
                          ceilf(log2f(zoom) * zooms_per_octave - slack) / zooms_per_octave;
    return rs_clamp(exp2f(octaves), 1e-3f, MAX_DENSITY);
}

static void draw_rig(rs_canvas *canvas, model who, const rs_figure *figure)
{
    const rs_rig *rig = who.rig;
    const float density = density_of(canvas, figure);
    rs_matrix matrices[RS_SVG_MAX_GROUPS];
    rs_rect reach = {figure->feet.x, figure->feet.y, 0, 0};
    for (int i = 0; i < rig->part_count; i++) {
        matrices[i] = posed(rig, figure, i);
        reach = rs_rect_union(reach, rs_matrix_bounds(matrices[i], rig->parts[i].bounds));
    }
    rs_push(canvas, (rs_view){.fade = figure->fade, .flatten = true, .clip = reach});
    for (int i = 0; i < rig->part_count && rs_canvas_needs_art(canvas); i++) {
        if (rig->parts[i].overlay && !(figure->pose.wince > 0.5f)) { continue; }
        rs_matrix matrix = rs_matrix_join(matrices[i], rs_matrix_zoom(RS_POINT(0, 0), 1 / density));
        rs_blit(canvas, part_image(canvas, who, i, figure->tint, density),
                rs_matrix_join(canvas->state->matrix, matrix),
                (rs_filter){figure->grey, figure->flash, rs_mix(RS_WHITE, RS_NIGHT, figure->dark)});
    }
    rs_pop(canvas);
}

void rs_draw_figure(rs_canvas *canvas, const rs_figure *figure)
{
    const model who = model_of(canvas, figure->name);
    if (!(figure->height > 0)) { return; }
    rs_push_tag(canvas, RS_TAG_FIGURE, figure->unit, 0);
    if (who.rig) {
        const rs_figure themed = as_themed(who, figure);
        draw_rig(canvas, who, &themed);
    } else if (who.art) {
        rs_draw_sprite_figure(canvas, who.art, figure);
    }
    rs_pop(canvas);
}

/* A portrait's shape, in the drawing's units. */
typedef struct {
    rs_crop crop;
    int tallness; /* its height as a percentage of its width */
    float density;
} cutout;

/* A card's corner radius, as a share of its width. */
#define CARD_ROUNDING 0.12f

static float face_radius(model who)
{
    return who.rig ? who.rig->face_radius : who.art->sprite->face_radius;
}

static rs_rect face_area(model who, cutout cut)
{
    const rs_point face = who.rig ? who.rig->face : who.art->sprite->face;
    float width = 2 * face_radius(who), height = width * (float)cut.tallness / 100;
    return (rs_rect){face.x - width / 2, face.y - fminf(height / 2, width * 0.6f), width, height};
}

static rs_image *sprite_face(const rs_sprite *sprite, rs_rect area, float density)
{
    rs_image *part = rs_image_new(rs_box_covering(area));
    rs_image_overlay(part, sprite->frames[sprite->clips[RS_ANIMATION_IDLE].frames[0]].image);
    rs_image *face = rs_picture_scaled(part, density, sprite->crisp);
    free(part);
    return face;
}

static const rs_image *face_image(rs_canvas *canvas, model who, rs_colour tint, cutout cut)
{
    char key[RS_ASSET_KEY_MAX];
    void *known;
    snprintf(key, sizeof key, "face %s %x %d %d %ld", who.name, (unsigned)tint, (int)cut.crop, cut.tallness,
             lrintf(cut.density * 1e5f));
    if (rs_canvas_settled(canvas, key, &known)) { return known; }
    rs_rect area = face_area(who, cut);
    rs_image *image = who.rig ? rs_rig_render(who.rig, NULL, tint, area, cut.density)
                              : sprite_face(who.art->sprite, area, cut.density);
    area = rs_matrix_bounds(rs_matrix_zoom(RS_POINT(0, 0), cut.density), area);
    if (cut.crop == RS_CROP_HEXAGON) {
        rs_mask_hexagon(canvas, image, rs_rect_centre(area), area.w / 2);
    } else {
        rs_mask_rounded(canvas, image, area, cut.crop == RS_CROP_CARD ? area.w * CARD_ROUNDING : RS_PILL);
    }
    return rs_canvas_keep(canvas, key, rs_image_trim(image, 1));
}

/* Fills a portrait's shape, or with a `width` outlines it from within. */
static void draw_crop(rs_canvas *canvas, rs_rect box, rs_crop crop, float width, rs_colour colour)
{
    const float corner_to_side = 1.155f;
    rs_path path = rs_path_begin(canvas);
    for (int hole = 0; hole <= (width > 0); hole++) {
        float inset = hole ? width : 0;
        if (crop != RS_CROP_HEXAGON) {
            float radius = crop == RS_CROP_CARD ? box.w * CARD_ROUNDING - inset : RS_PILL;
            rs_path_rect(&path, rs_rect_inset(box, inset), radius, hole);
            continue;
        }
        for (int i = 0; i < 6; i++) {
            float angle = (hole ? -60.0f : 60.0f) * (float)i - 90;
            rs_path_to(&path, rs_point_polar(rs_rect_centre(box), box.w / 2 - inset * corner_to_side, angle));
        }
        rs_path_close(&path);
    }
    rs_path_fill(&path, colour);
}

void rs_draw_portrait(rs_canvas *canvas, const rs_figure *figure, rs_rect box, rs_crop crop, rs_colour ring)
{
    const model who = model_of(canvas, figure->name);
    if ((!who.rig && !who.art) || !(box.w > 4 && box.h > 4)) { return; }
    if (crop == RS_CROP_HEXAGON) { box = rs_rect_inset(box, -0.05f * box.w); } /* or it looks smaller than a disc */
    float edge = rs_clamp(box.w * 0.04f, 1.5f, 3);
    rs_rect inner = rs_rect_inset(box, edge / 2);
    float scale = inner.w / (2 * face_radius(who));
    cutout cut = {
        crop, (int)lrintf(rs_clamp(100 * inner.h / inner.w, 25, 400)),
        fminf(rs_blit_density(scale * rs_matrix_scale(canvas->state->matrix)), MAX_FACE_RADIUS / face_radius(who))};
    rs_matrix matrix = rs_matrix_place(rs_rect_centre(face_area(who, cut)), rs_rect_centre(box),
                                       rs_art_flipped(who.art, figure->mirrored) ? -scale : scale, scale, 0);
    matrix = rs_matrix_join(matrix, rs_matrix_zoom(RS_POINT(0, 0), 1 / cut.density));
    ring = rs_mix(ring, RS_RULE, figure->grey);

    rs_push(canvas, (rs_view){.fade = figure->fade, .flatten = true, .clip = rs_rect_inset(box, -4)});
    rs_push_tag(canvas, RS_TAG_PORTRAIT, figure->unit, 0);
    if (rs_canvas_needs_art(canvas)) {
        draw_crop(canvas, rs_rect_inset(box, -1.5f), crop, 0, RS_INK);
        draw_crop(canvas, box, crop, 0, rs_mix(ring | 0xff, RS_PANEL, 0.62f));
        rs_blit(canvas, face_image(canvas, who, figure->tint, cut), rs_matrix_join(canvas->state->matrix, matrix),
                (rs_filter){figure->grey, figure->flash, RS_WHITE});
        draw_crop(canvas, box, crop, edge, ring);
    }
    rs_pop(canvas);
    rs_pop(canvas);
}
