/* Shares the layout out among the scenes and the panels, and draws them from back to front. */
#include "hud/hud.h"

#include <math.h>

#include "hud/help.h"
#include "hud/inspector.h"
#include "hud/log.h"
#include "hud/pair.h"
#include "hud/transport.h"
#include "hud/waiting.h"
#include "hud/wording.h"
#include "scenes/parts/chip.h"
#include "scenes/parts/measures.h"

enum { PANELS_X = 856, PANELS_WIDTH = 400, PANELS_SPLIT = 362, FAULT_TOP = 440 };

/* A scene, and the view that fits it to its box. */
typedef struct {
    rs_frame frame;
    rs_rect box;
    float scale;
} staging;

/* The scene shrinks only as far as it must to keep its least size. */
static staging stage(const rs_overlay *overlay, size_t which, rs_rect box)
{
    const rs_hud *hud = overlay->hud;
    rs_session *session = hud->sessions[which];
    const float scale = fminf(1, fminf(box.w / RS_SCENE_NARROWEST, box.h / RS_SCENE_HEIGHT));
    return (staging){{.canvas = overlay->canvas,
                      .moment = rs_session_moment(session, rs_pair_tick(hud, which)),
                      .width = box.w / scale,
                      .height = box.h / scale,
                      .waited = hud->waited,
                      .reduced_motion = hud->reduced_motion,
                      .viewer = session->viewer,
                      .prompt = hud->prompt,
                      .focus = hud->focus,
                      .hotspots = overlay->hotspots,
                      .clean = hud->clean},
                     box,
                     scale};
}

static void draw_scene(const rs_overlay *overlay, const staging *scene)
{
    overlay->hotspots->offset = RS_POINT(scene->box.x, scene->box.y);
    overlay->hotspots->scale = scene->scale;
    rs_push(overlay->canvas, (rs_view){.offset = overlay->hotspots->offset, .scale = scene->scale});
    rs_scene_draw(&scene->frame);
    if (overlay->hud->controls) { overlay->hud->controls(&scene->frame, overlay->hud->controls_user); }
    rs_pop(overlay->canvas);
    overlay->hotspots->offset = RS_POINT(0, 0);
    overlay->hotspots->scale = 0;
}

static rs_rect menu_box(const staging *scene)
{
    const rs_rect box = rs_scene_menu_box(&scene->frame);
    const float scale = scene->scale;
    return RS_RECT(scene->box.x + box.x * scale, scene->box.y + box.y * scale, box.w * scale, box.h * scale);
}

/* Four corners, as of a viewfinder. */
static void draw_corners(rs_canvas *canvas, rs_rect box, rs_colour colour)
{
    const float arm = fminf(12, fminf(box.w, box.h) / 3);
    for (int i = 0; i < 4; i++) {
        const rs_point corner = {i & 1 ? box.x + box.w : box.x, i & 2 ? box.y + box.h : box.y};
        const rs_point points[] = {rs_point_move(corner, i & 1 ? -arm : arm, 0), corner,
                                   rs_point_move(corner, 0, i & 2 ? -arm : arm)};
        rs_stroke_polyline(canvas, points, RS_COUNT(points), 6, rs_fade(RS_INK, 0.8f));
        rs_stroke_polyline(canvas, points, RS_COUNT(points), 3, colour);
    }
}

/* Where the scene in that box has drawn a cue's number, or NULL. Labels are drawn last, so the latest spot is the
 * number's own. */
static const rs_rect *find_number(const rs_hotspots *hotspots, size_t cue, rs_rect scene)
{
    for (size_t i = hotspots->count; i-- > 0;) {
        const rs_hotspot *spot = &hotspots->spots[i];
        if (spot->kind == RS_SPOT_CUE && (size_t)spot->index == cue &&
            rs_rect_contains(scene, rs_rect_centre(spot->rect))) {
            return &spot->rect;
        }
    }
    return NULL;
}

/* How much a note in `box` would hide of the numbers and of the figures' heads, or lose beyond the scene. */
static float harm_of(const rs_hotspots *hotspots, rs_rect box, rs_rect scene)
{
    const float head_share = 0.45f;
    const float clipping_weight = 4;
    float harm = clipping_weight * roundf(box.w * box.h - rs_overlap(box, scene));
    for (const rs_hotspot *spot = hotspots->spots; spot < hotspots->spots + hotspots->count; spot++) {
        rs_rect kept = spot->rect;
        if (spot->kind == RS_SPOT_UNIT && kept.h > kept.w * head_share) { kept.h *= head_share; }
        harm += rs_overlap(box, kept);
    }
    return harm;
}

/* The least harmful place of that size next to `box`. Outwards comes first, since the attacker is on the inner side. */
static rs_rect place_beside(const rs_hotspots *hotspots, rs_rect box, rs_point size, rs_rect scene)
{
    const rs_point centre = rs_rect_centre(box);
    const float out = rs_outward(centre.x >= rs_rect_centre(scene).x) * ((box.w + size.x) / 2 + 8);
    const float down = (box.h + size.y) / 2 + 6;
    const rs_point steps[] = {{out, 0}, {0, -down}, {0, down}, {out, -down}, {out, down}, {-out, 0}};
    rs_rect best = {0};
    float least = INFINITY;
    for (size_t i = 0; i < RS_COUNT(steps); i++) {
        const rs_rect place = rs_rect_around(rs_point_move(centre, steps[i].x, steps[i].y), size.x, size.y);
        const float harm = harm_of(hotspots, place, scene);
        if (harm < least) {
            least = harm;
            best = place;
        }
    }
    return best;
}

static void mark_wrong_number(const rs_overlay *overlay, const rs_mismatch *mismatch, rs_rect scene)
{
    const rs_rect *number = find_number(overlay->hotspots, mismatch->cue, scene);
    if (!number) { return; }
    const rs_rect box = rs_rect_inset(*number, -4);
    draw_corners(overlay->canvas, box, RS_RED);
    if (!mismatch->alike || !rs_mismatched(mismatch, "amount")) { return; }
    const rs_chip chip = {rs_words("expected %s", rs_value_words(rs_get(mismatch->events[1], RS_KEY(amount))).text),
                          .colour = RS_GREEN, .loud = true, .size = 12};
    const rs_rect place = place_beside(overlay->hotspots, box, rs_chip_size(overlay->canvas, &chip), scene);
    rs_draw_chip(overlay->canvas, &chip, rs_rect_centre(place), RS_CENTRE);
}

/* Shows what a click on the scene would inspect, and which number a click has chosen. */
static void mark_inspected(const rs_overlay *overlay, size_t which, rs_rect scene)
{
    const rs_hud *hud = overlay->hud;
    const bool chosen =
        which == hud->chosen && rs_hud_panel_open(hud, RS_PANEL_INSPECTOR) && hud->inspected == RS_INSPECT_CUE;
    const rs_rect *number = chosen ? find_number(overlay->hotspots, hud->inspected_index, scene) : NULL;
    const bool inviting = !hud->prompt && (!hud->clean || rs_hud_panel_open(hud, RS_PANEL_INSPECTOR));
    const rs_hotspot *spot =
        inviting && rs_hovered(overlay, scene) ? rs_hotspot_at(overlay->hotspots, hud->pointer, NULL) : NULL;
    if (spot && (spot->kind == RS_SPOT_CUE || spot->kind == RS_SPOT_UNIT || spot->kind == RS_SPOT_EFFECT)) {
        draw_corners(overlay->canvas, rs_rect_inset(spot->rect, -4), rs_fade(RS_BRIGHT, 0.6f));
    }
    if (number) { draw_corners(overlay->canvas, rs_rect_inset(*number, -4), RS_GOLD); }
}

/* Lets a scene that has made room run out into the dark. */
static void soften_edges(rs_canvas *canvas, rs_rect scene, float room)
{
    const rs_rect right = RS_RECT(scene.w - 14, 0, 15, scene.h);
    const rs_rect bottom = RS_RECT(0, scene.h - 10, scene.w, 11);
    const rs_colour clear = rs_fade(RS_NIGHT, 0);
    if (scene.w < RS_LAYOUT_WIDTH) { rs_shade_rect(canvas, right, 0, rs_gradient_across(right, clear, RS_NIGHT)); }
    if (scene.h < room) { rs_shade_rect(canvas, bottom, 0, rs_gradient_down(bottom, clear, RS_NIGHT)); }
}

static bool has_panels(const rs_hud *hud)
{
    return rs_hud_panel_open(hud, RS_PANEL_INSPECTOR) || rs_hud_panel_open(hud, RS_PANEL_LOG);
}

static float pair_width(const rs_hud *hud)
{
    return has_panels(hud) ? PANELS_X - RS_GUTTER + RS_MARGIN : RS_LAYOUT_WIDTH;
}

size_t rs_hud_show_at(const rs_hud *hud, float x)
{
    return hud->sessions[1] && x >= rs_pair_box(hud, 1, pair_width(hud)).x;
}

static void draw_panels(const rs_overlay *overlay, const rs_frame *frame, const rs_mismatch *mismatch)
{
    const bool inspector = rs_hud_panel_open(overlay->hud, RS_PANEL_INSPECTOR);
    const bool log = rs_hud_panel_open(overlay->hud, RS_PANEL_LOG);
    const float inspector_bottom = log ? PANELS_SPLIT - 6 : RS_PANELS_BOTTOM;
    const float log_top = inspector ? PANELS_SPLIT + 6 : RS_PANELS_TOP;
    if (inspector) {
        rs_draw_inspector(overlay, frame, mismatch,
                          RS_RECT(PANELS_X, RS_PANELS_TOP, PANELS_WIDTH, inspector_bottom - RS_PANELS_TOP));
    }
    if (log) {
        rs_draw_log(overlay, rs_pair_tick(overlay->hud, overlay->hud->chosen),
                    RS_RECT(PANELS_X, log_top, PANELS_WIDTH, RS_PANELS_BOTTOM - log_top));
    }
}

/* A clean picture opens no panel by itself, and must still say why it has stopped. */
static void name_fault(rs_canvas *canvas, const rs_problem *fault)
{
    const rs_chip chip = {rs_words("%s at line %zu", fault->cut_short ? "Cut short" : "Wrong", fault->line),
                          .colour = RS_RED, .loud = true, .size = 16};
    rs_draw_chip(canvas, &chip, RS_POINT(RS_LAYOUT_WIDTH / 2, RS_LAYOUT_HEIGHT - 36), RS_CENTRE);
}

/* Each of these two returns the box for a menu. */

static rs_rect draw_one(const rs_overlay *overlay, const rs_mismatch *fault)
{
    const rs_hud *hud = overlay->hud;
    const bool narrow = has_panels(hud);
    const bool explained = fault && narrow;
    const float tallest = narrow ? floorf(RS_LAYOUT_HEIGHT * PANELS_X / RS_SCENE_NARROWEST) : RS_LAYOUT_HEIGHT;
    const bool whole = hud->clean && !hud->captioned;
    const float height = whole ? tallest : RS_SCENE_HEIGHT;
    const rs_rect box = RS_RECT(0, 0, narrow ? PANELS_X : RS_LAYOUT_WIDTH, explained ? FAULT_TOP : height);
    staging scene = stage(overlay, 0, box);
    if (fault && fault->cue < scene.frame.moment.applied) {
        scene.frame.pinned = &hud->sessions[0]->track.cues[fault->cue];
    }
    draw_scene(overlay, &scene);
    soften_edges(overlay->canvas, box, whole ? RS_LAYOUT_HEIGHT : RS_SCENE_HEIGHT);
    mark_inspected(overlay, 0, box);
    if (fault) { mark_wrong_number(overlay, fault, box); }
    if (fault && hud->clean && !explained) { name_fault(overlay->canvas, fault->fault); }
    if (explained) {
        rs_draw_mismatch(overlay, fault,
                         RS_RECT(RS_MARGIN, FAULT_TOP, PANELS_X - RS_GUTTER - RS_MARGIN, RS_PANELS_BOTTOM - FAULT_TOP));
    }
    draw_panels(overlay, &scene.frame, fault);
    return menu_box(&scene);
}

static rs_rect draw_two(const rs_overlay *overlay, const rs_mismatch *parting)
{
    const rs_hud *hud = overlay->hud;
    const float width = pair_width(hud);
    staging scenes[] = {stage(overlay, 0, rs_pair_box(hud, 0, width)), stage(overlay, 1, rs_pair_box(hud, 1, width))};
    for (size_t i = 0; i < RS_COUNT(scenes); i++) {
        const rs_moment *moment = &scenes[i].frame.moment;
        const size_t event = !parting ? SIZE_MAX : i ? hud->diff->event_b : hud->diff->event_a;
        if (event < moment->applied) { scenes[i].frame.pinned = &moment->track->cues[event]; }
        draw_scene(overlay, &scenes[i]);
    }
    for (size_t i = 0; i < RS_COUNT(scenes); i++) { mark_inspected(overlay, i, scenes[i].box); }
    rs_draw_pair(overlay, parting, width);
    /* Where they part, the inspector compares the two from A's side, unless a click has asked for something of B's. */
    const size_t which = parting && hud->inspected == RS_INSPECT_LATEST ? 0 : hud->chosen;
    draw_panels(overlay, &scenes[which].frame, which ? NULL : parting);
    return menu_box(&scenes[0]);
}

rs_rect rs_hud_draw(rs_canvas *canvas, const rs_hud *hud, rs_hotspots *hotspots)
{
    /* Marks on the scene are placed by its hotspots, so these are kept even for a caller who has no use for them. */
    rs_hotspots own = {.count = 0};
    rs_overlay overlay = {canvas, hud, hotspots ? hotspots : &own, hud->pointing && !hud->help};
    const rs_theme *outer = rs_use_theme(canvas, hud->sessions[hud->sessions[1] ? hud->chosen : 0]->theme);
    rs_rect menu = {0};
    if (hud->sessions[0]->track.count == 0) {
        rs_draw_waiting(canvas, hud->sessions[0]);
    } else {
        const bool stopped = rs_hud_stopped(hud);
        const rs_mismatch mismatch = stopped ? rs_mismatch_of(hud) : (rs_mismatch){0};
        menu = (hud->sessions[1] ? draw_two : draw_one)(&overlay, stopped ? &mismatch : NULL);
    }
    if (!hud->clean) { rs_draw_transport(&overlay); }
    overlay.pointing = hud->pointing;
    if (hud->help) { (hud->own_help ? hud->own_help : rs_draw_help)(&overlay); }
    rs_use_theme(canvas, outer);
    return menu;
}
