/* Placing labels. Every frame places all of this turn's labels afresh, in order, each as near its unit as it can get
 * without touching one that shows at the same time. So a label keeps its place however the frame was reached. Where
 * there is no such place nearby, the newcomer takes over, and the labels in its way end early. */
#include "scenes/parts/labels.h"

#include <math.h>

#include "draw/prefetch.h"
#include "scenes/parts/camera.h"
#include "scenes/parts/measures.h"
#include "scenes/parts/motion.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { MAX_SHOWING = 32, RISE = 22, CHIP_GAP = 5, LONGEST_TEXT = 330, STRIDE = 30, STRIDES = 11, REPLAYED = 128 };

enum { LEAST_ROOM = 96, LEAST_NUMBER = 24 }; /* the width that a number may always take, and the size that it keeps */

/* A label's measurements. */
typedef struct {
    const char *words; /* its text or its terse one */
    rs_text_style caption, text;
    float icon; /* its size */
    float caption_height, text_height, chips_height;
    float text_width, chips_width; /* the icon counts as text */
    rs_point size;
} layout;

/* A label that has its place. */
typedef struct {
    const rs_cue *cue;
    rs_rect box; /* all that it covers as it rises */
} placed;

typedef struct {
    const rs_actors *actors;
    rs_rect area;
    rs_label_fn reword;
    placed showing[MAX_SHOWING];
    size_t count;
} sheet;

static rs_label label_for(const sheet *labels, const rs_cue *cue)
{
    rs_label label = rs_label_of(labels->actors->frame, cue);
    if (labels->reword) { labels->reword(labels->actors->frame, cue, &label); }
    return label;
}

/* A number keeps to its own unit's room: it loses its icon, then it shrinks, and then it is cut short. */
static void fit_number(rs_canvas *canvas, const rs_label *label, float room, layout *plan)
{
    rs_text_style unbounded = plan->text;
    unbounded.max_width = 0;
    if (rs_text_width(canvas, unbounded, plan->words) + plan->icon * 1.15f <= room) { return; }
    if (room < 2 * LEAST_ROOM) { plan->icon = 0; }
    room -= plan->icon * 1.15f;
    const float least = fminf(LEAST_NUMBER, unbounded.size);
    if (rs_text_width(canvas, unbounded, plan->words) * least > room * unbounded.size) {
        plan->words = label->terse.text;
    }
    const float share = fminf(room / rs_text_width(canvas, unbounded, plan->words), 1);
    plan->text.size = floorf(unbounded.size * share);
    plan->text.outline *= share;
}

static layout measure(rs_canvas *canvas, const rs_label *label, const rs_actor *player)
{
    const float scale = rs_clamp(0.45f + 0.65f * rs_player_scale(player), 0.68f, 1);
    const float size = roundf((label->size > 0 ? label->size : 44) * scale);
    const float small = roundf(rs_clamp(size * 0.38f, 14, 26));
    layout plan = {.words = label->text.text,
                   .caption = {small, RS_BLACK_ITALIC, RS_CENTRE, label->caption_colour, .outline = 2 + small / 10,
                               .max_width = 240},
                   .text = {size, RS_BLACK_ITALIC, RS_CENTRE, label->colour, label->gradient, 1.5f + size / 14,
                            .max_width = LONGEST_TEXT * rs_clamp(rs_player_scale(player) + 0.15f, 0.45f, 1),
                            .min_size = 14},
                   .icon = label->icon ? rs_clamp(size * 0.9f, 34 * scale, 44) : 0};
    if (label->terse.text[0] && player->spot.max_width > 0) {
        const float room = fmaxf(player->spot.max_width, LEAST_ROOM);
        fit_number(canvas, label, room, &plan);
        plan.caption.max_width = fminf(room, plan.caption.max_width);
        plan.caption.min_size = 12;
    }
    if (label->caption.text[0]) { plan.caption_height = small + 3; }
    if (label->text.text[0]) {
        plan.text_height = fmaxf(plan.text.size * 0.98f, plan.icon);
        plan.text_width = rs_text_width(canvas, plan.text, plan.words) + plan.icon * 1.15f;
    }
    for (size_t i = 0; i < label->chip_count; i++) {
        const rs_point chip = rs_chip_size(canvas, &label->chips[i]);
        plan.chips_width += chip.x + (i > 0 ? CHIP_GAP : 0);
        plan.chips_height = fmaxf(plan.chips_height, chip.y + 4);
    }
    const float words = fmaxf(rs_text_width(canvas, plan.caption, label->caption.text), plan.text_width);
    plan.size =
        RS_POINT(fmaxf(words + 16, plan.chips_width + 6), plan.caption_height + plan.text_height + plan.chips_height);
    return plan;
}

static rs_rect kept_within(rs_rect box, rs_rect area)
{
    box.x = rs_clamp(box.x, area.x, rs_greater(area.x + area.w - box.w, area.x));
    box.y = rs_clamp(box.y, area.y, rs_greater(area.y + area.h - box.h, area.y));
    return box;
}

/* A label in search of a place. */
typedef struct {
    const rs_actor *player;
    int32_t start;
    rs_rect ideal;
    rs_rect striker; /* the face of one who has dashed up to its player; empty if none has */
} seeker;

/* The cost of ending other labels early: the longer one has left to run, the more. */
static float cost_of_ousting(const sheet *labels, int32_t tick, rs_rect box)
{
    float cost = 0;
    for (size_t i = 0; i < labels->count; i++) {
        const rs_cue *cue = labels->showing[i].cue;
        const float left = (float)(cue->start + cue->length - tick);
        cost += rs_overlap(box, labels->showing[i].box) > 0 ? 30 + left * left / 3 : 0;
    }
    return cost;
}

static rs_rect face_of(const rs_actor *player)
{
    return rs_rect_around(player->body.head, player->figure.height * 0.2f, player->figure.height * 0.2f);
}

/* How much of `box` is over another's body and not over its own, where it would be read as that other's. */
static float trespass(rs_rect box, const rs_actor *other, rs_rect own)
{
    const rs_rect core = rs_rect_inset(other->body.bounds, other->body.bounds.w * 0.12f);
    return rs_greater(rs_overlap(box, core) - rs_overlap(box, own) / 2, 0);
}

/* How far the middle of `box` is from a body. */
static float gap_to(rs_rect box, rs_rect body)
{
    const rs_point a = rs_rect_centre(box), b = rs_rect_centre(body);
    const float across = rs_clamp(fabsf(a.x - b.x) - body.w / 2, 0, INFINITY);
    const float down = rs_clamp(fabsf(a.y - b.y) - body.h / 2, 0, INFINITY);
    return sqrtf(across * across + down * down);
}

/* What it costs to stand a label in `box`, in pixels of distance from its ideal place. Straying off its player
 * costs most, since it would then be read as another's. It stops counting at `limit`. */
static float cost_of(const sheet *labels, const seeker *label, rs_rect box, float limit)
{
    const rs_actor *player = label->player;
    const rs_rect body = player->body.bounds;
    const float astray = fabsf(rs_rect_centre(box).x - rs_rect_centre(body).x) - body.w * 0.25f;
    const float adrift = rs_greater(body.y - (box.y + box.h), box.y - (body.y + body.h));
    const float across = box.x - label->ideal.x, down = box.y - label->ideal.y;
    float cost = sqrtf(across * across + down * down) + 4 * rs_greater(astray, 0) + 2 * rs_greater(adrift, 0);
    if (cost >= limit) { return cost; }
    const float gap = gap_to(box, body);
    cost += cost_of_ousting(labels, label->start, box);
    for (size_t i = 0; i < labels->actors->count && cost < limit; i++) {
        const rs_actor *other = &labels->actors->players[i];
        cost += rs_overlap(box, other->spot.stamp) / 6 + rs_overlap(box, other->spot.plate) / 12 +
                rs_overlap(box, other->spot.tiles.box) / 24;
        if (rs_player_is_prop(other)) { continue; }
        cost += rs_overlap(box, face_of(other)) / (other == player ? 30 : 10);
        if (other != player) { cost += trespass(box, other, body) / 25; }
        if (gap > 0) { cost += 6 * rs_clamp(gap - gap_to(box, other->body.bounds), 0, gap); }
    }
    cost += rs_overlap(box, label->striker) / 20;
    if (rs_player_is_prop(player)) { return cost; }
    return cost + rs_overlap(box, rs_rect_inset(body, face_of(player).w / 2)) * rs_player_scale(player) / 140;
}

static rs_rect striker_of(const rs_actors *actors, const rs_cue *cue, const rs_actor *target)
{
    const rs_actor *actor = rs_actors_find(actors, cue->actor);
    const bool blow = (cue->type == RS_EVENT_DAMAGE && !rs_cue_lingers(cue)) || cue->type == RS_EVENT_MISS;
    if (!blow || !actor || actor == target || actor->body.ranged) { return (rs_rect){0}; }
    const rs_point place = rs_striking_place(actor, target);
    const float lean = rs_player_facing(actor) * actor->figure.height * 0.1f;
    rs_rect face = face_of(actor);
    face.x += place.x - actor->figure.feet.x + lean;
    face.y += place.y - actor->figure.feet.y;
    return face;
}

/* Over its player's head or, where another stands there, on its chest. */
static rs_rect ideal_place(const sheet *labels, const rs_actor *player, rs_point size)
{
    const rs_rect body = player->body.bounds;
    const float x = (player->body.head.x + player->body.hit.x) / 2;
    const float foot = body.y + body.h * (rs_player_is_prop(player) ? 0.6f : 0.1f);
    rs_rect box = kept_within(RS_RECT(x - size.x / 2, foot - size.y - RISE, size.x, size.y + RISE), labels->area);
    float covered = 0;
    for (const rs_actor *other = labels->actors->players; other < labels->actors->players + labels->actors->count;
         other++) {
        if (other != player && !rs_player_is_prop(other)) { covered += rs_overlap(box, other->body.bounds); }
    }
    if (covered > box.w * box.h / 6) { box.y = body.y + body.h * 0.62f - box.h / 2; }
    return kept_within(box, labels->area);
}

static rs_rect find_place(const sheet *labels, const rs_actor *player, const rs_cue *cue, rs_point size)
{
    const rs_rect ideal = ideal_place(labels, player, size);
    const seeker label = {player, cue->start, ideal, striker_of(labels->actors, cue, player)};
    rs_rect best = ideal;
    float least = cost_of(labels, &label, ideal, INFINITY);
    for (int down = -STRIDES; down <= STRIDES && least > 0; down++) {
        for (int across = -STRIDES; across <= STRIDES; across++) {
            if (fabsf((float)(across * STRIDE)) >= least || fabsf((float)(down * STRIDE)) / 1.5f >= least) { continue; }
            const rs_rect moved = {ideal.x + (float)(across * STRIDE), ideal.y + (float)(down * STRIDE) / 1.5f, ideal.w,
                                   ideal.h};
            const rs_rect box = kept_within(moved, labels->area);
            const float cost = cost_of(labels, &label, box, least);
            if (cost < least) {
                least = cost;
                best = box;
            }
        }
    }
    return best;
}

/* Forgets the labels that are over by `tick`, and those that touch `box`. */
static void clear(sheet *labels, int32_t tick, rs_rect box)
{
    size_t kept = 0;
    for (size_t i = 0; i < labels->count; i++) {
        const placed old = labels->showing[i];
        const bool crowded_out = i == 0 && labels->count == MAX_SHOWING;
        if (old.cue->start + old.cue->length + old.cue->slow > tick && rs_overlap(old.box, box) == 0 && !crowded_out) {
            labels->showing[kept++] = old;
        }
    }
    labels->count = kept;
}

static void place(sheet *labels, const rs_cue *cue)
{
    const rs_label label = label_for(labels, cue);
    const rs_actor *player = rs_actors_find(labels->actors, label.unit);
    if (!player || (!label.caption.text[0] && !label.text.text[0] && label.chip_count == 0)) { return; }
    clear(labels, cue->start, (rs_rect){0});
    /* A prefetch wants only a label's art, so there it takes up no room. */
    rs_canvas *canvas = labels->actors->frame->canvas;
    const rs_rect box =
        rs_prefetching(canvas) ? (rs_rect){0} : find_place(labels, player, cue, measure(canvas, &label, player).size);
    clear(labels, cue->start, box);
    labels->showing[labels->count++] = (placed){cue, box};
}

/* The icon pops up beside the words, and at the end flies to its tile. */
static void draw_icon(const rs_frame *frame, const rs_cue *cue, const rs_label *label, const rs_actor *player,
                      rs_point at, float size)
{
    if (cue == frame->pinned) {
        rs_draw_icon(frame->canvas, label->icon, at, size, RS_WHITE);
        return;
    }
    const rs_tile_row row = player->spot.tiles;
    const float end = (float)cue->length;
    float opacity = rs_cue_opacity(frame, cue);
    float scale = frame->reduced_motion ? 1 : rs_lerp(0.3f, 1, rs_ease_back(rs_cue_progress(frame, cue, 0, 12)));
    if (label->flies && row.box.h > 0 && !frame->reduced_motion) {
        const float flown = rs_ease_out(rs_cue_progress(frame, cue, end - RS_FLIGHT_TICKS, end));
        opacity = rs_cue_progress(frame, cue, 0, 3);
        scale *= rs_lerp(1, row.box.h * 0.72f / size, flown);
        if (flown > 0) { at = rs_point_arc(at, rs_tile_slot(frame, cue, row), 24, flown); }
    }
    rs_push(frame->canvas, (rs_view){.pivot = at, .scale = scale});
    rs_draw_icon(frame->canvas, label->icon, at, size, rs_fade(RS_WHITE, opacity));
    rs_pop(frame->canvas);
}

static void draw_label(const sheet *labels, const placed *shown)
{
    const rs_frame *frame = labels->actors->frame;
    const rs_cue *cue = shown->cue;
    const rs_label label = label_for(labels, cue);
    const rs_actor *player = rs_actors_find(labels->actors, label.unit);
    layout plan = measure(frame->canvas, &label, player);
    const bool still = frame->reduced_motion;
    const float end = (float)cue->length;
    const float risen = still ? 0.5f : rs_ease_out(rs_cue_progress(frame, cue, 0, end));
    rs_point shift = rs_camera_shift(frame, rs_rect_centre(shown->box));
    const rs_rect plate = player->spot.plate; /* which does not rise with a close-up */
    if (plate.y < shown->box.y) { shift.y = fmaxf(shift.y, fminf(plate.y + plate.h - shown->box.y, 0)); }
    const rs_rect box =
        kept_within(RS_RECT(shown->box.x + shift.x, shown->box.y + shift.y, shown->box.w, shown->box.h), labels->area);
    const rs_point top = {rs_rect_centre(box).x, box.y + RISE * (1 - risen)};
    const rs_point line = rs_point_move(top, 0, plan.caption_height + plan.text_height / 2);
    const float appeared = rs_cue_progress(frame, cue, -1, still ? RS_FADE_TICKS : 2);
    const bool pinned = cue == frame->pinned;
    /* It fades as a close-up pushes its figure off the picture. */
    const rs_point body = rs_rect_centre(player->body.bounds);
    const float outside = fabsf(body.x + rs_camera_shift(frame, body).x - frame->width / 2) - frame->width / 2;
    const float in_picture = 1 - rs_closeness(frame) * rs_ramp(outside, 0, 60);

    rs_push_tag(frame->canvas, RS_TAG_LABEL, NULL, (double)rs_cue_index(frame, cue));
    rs_push_alpha(frame->canvas, pinned ? 1 : appeared * in_picture * (1 - rs_cue_progress(frame, cue, end - 12, end)));
    if (!still && !pinned) { plan.text.pop = rs_lerp(1.4f, 1, rs_ease_back(rs_cue_progress(frame, cue, 0, 12))); }
    rs_draw_text(frame->canvas, rs_point_move(line, plan.icon * 0.575f, 0), plan.text, plan.words);
    rs_draw_text(frame->canvas, rs_point_move(top, 0, plan.caption_height / 2), plan.caption, label.caption.text);
    rs_point chip = {top.x - plan.chips_width / 2, top.y + plan.size.y - plan.chips_height / 2 + 2};
    for (size_t i = 0; i < label.chip_count; i++) {
        chip.x += rs_draw_chip(frame->canvas, &label.chips[i], chip, RS_LEFT).w + CHIP_GAP;
    }
    rs_pop(frame->canvas);
    rs_pop(frame->canvas);
    if (plan.icon > 0 && label.text.text[0]) {
        draw_icon(frame, cue, &label, player, rs_point_move(line, (plan.icon - plan.text_width) / 2, 0), plan.icon);
    }
    rs_hotspot_add(frame->hotspots, RS_RECT(box.x, top.y, plan.size.x, plan.size.y), RS_SPOT_CUE,
                   rs_cue_index(frame, cue));
}

/* Where placing starts: at the turn's first cue or, in a very long turn, at a round number of cues some way back. */
static size_t first_cue(const rs_moment *moment)
{
    const size_t earliest = moment->applied / REPLAYED > 0 ? (moment->applied / REPLAYED - 1) * REPLAYED : 0;
    size_t first = moment->applied;
    while (first > earliest &&
           (first > moment->recent || first == moment->applied || moment->track->cues[first].type != RS_EVENT_TURN)) {
        first--;
    }
    return first;
}

/* Labels that were all over before the next began have no bearing on later ones, so placing may start after them. */
static size_t after_last_lull(const rs_frame *frame, size_t first)
{
    const rs_moment *moment = &frame->moment;
    int32_t busy_until = INT32_MIN;
    for (size_t i = first; i < moment->applied; i++) {
        const rs_cue *cue = &moment->track->cues[i];
        if (cue->start >= busy_until) { first = i; }
        if (cue == frame->pinned || rs_cue_active(moment, cue)) { break; }
        const int32_t end = cue->start + cue->length + cue->slow;
        if (end > busy_until) { busy_until = end; }
    }
    return first;
}

void rs_draw_labels(const rs_actors *actors, rs_rect area, rs_label_fn reword)
{
    const rs_moment *moment = &actors->frame->moment;
    const rs_cue *pinned = actors->frame->pinned;
    if (!pinned && !rs_next_active(actors->frame, NULL)) { return; }
    sheet labels = {.actors = actors, .area = area, .reword = reword};
    for (size_t i = after_last_lull(actors->frame, first_cue(moment)); i < moment->applied; i++) {
        place(&labels, &moment->track->cues[i]);
    }
    for (size_t i = 0; i < labels.count; i++) {
        const rs_cue *cue = labels.showing[i].cue;
        if (cue == pinned || rs_cue_active(moment, cue)) { draw_label(&labels, &labels.showing[i]); }
    }
}
