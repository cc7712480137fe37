/* A clash in four beats: the pair flies up and turns over, the two slam together, each recoils as its fate says, and
 * both stay while their users act. */
#include <math.h>

#include "scenes/cards/table.h"

enum { CARD_WIDTH = 168, SETTLE_TICKS = 12, LEAVE_TICKS = 12 };

typedef enum { WINS, CANCELLED, GUARDS, GUARDED, FIRST, SECOND, ALONE } fate;

/* How a card stands once it has met the other. Lengths are outwards, and angles lean in. */
static const struct {
    const char *word;
    rs_colour colour;
    float apart, drop, lean, scale, dim;
} fates[] = {
    [WINS] = {"WINS", RS_GOLD, 84, -2, 5, 1.04f, 0},
    [CANCELLED] = {"CANCELLED", RS_RED, 108, 10, -11, 0.94f, 0.9f},
    [GUARDS] = {"GUARDS", RS_ICE, 90, 0, 0, 1.04f, 0},
    [GUARDED] = {"GUARDED", RS_QUIET, 108, 4, -6, 0.96f, 0.35f},
    [FIRST] = {"FIRST", RS_BRIGHT, 102, 0, -3, 1, 0},
    [SECOND] = {"SECOND", RS_QUIET, 102, 0, -3, 1, 0},
    [ALONE] = {"UNOPPOSED", RS_BRIGHT, 0, 0, 0, 1.04f, 0},
};

/* One clash at the playhead. */
typedef struct {
    const rs_table *table;
    const rs_slot *slot;
    rs_rect home; /* its slot */
    rs_point centre;
    float age, leaving;
} bout;

static fate fate_of(const rs_slot *slot, int side)
{
    const rs_value *clash = slot->clash->event;
    const bool won = rs_get_int(clash, RS_KEY(winner), RS_NOBODY) == side;
    if (!rs_slot_face(slot, !side)) { return ALONE; }
    if (rs_has_text(clash, RS_KEY(outcome), "cancel")) { return won ? WINS : CANCELLED; }
    if (rs_has_text(clash, RS_KEY(outcome), "guard")) { return won ? GUARDS : GUARDED; }
    return rs_get_int(clash, RS_KEY(first), 0) == side ? FIRST : SECOND;
}

static float since_impact(const bout *pair, float ticks)
{
    return rs_ramp(pair->age, RS_IMPACT_TICKS, RS_IMPACT_TICKS + ticks);
}

/* Rises and falls while a card's user plays it. */
static float acting(const bout *pair, int side)
{
    const rs_cue *action = pair->slot->cards[side].action;
    return action ? rs_ease_pulse(rs_cue_progress(pair->table->frame, action, 0, 40)) : 0;
}

static rs_lie settled_lie(const bout *pair, int side)
{
    const fate end = fate_of(pair->slot, side);
    const float outward = rs_outward(side);
    return (rs_lie){.at = rs_point_move(pair->centre, outward * fates[end].apart, fates[end].drop),
                    .width = CARD_WIDTH * fates[end].scale,
                    .print = CARD_WIDTH,
                    .angle = -outward * fates[end].lean};
}

static rs_lie lie_of(const bout *pair, int side)
{
    const rs_table *table = pair->table;
    const float outward = rs_outward(side);
    const rs_lie home = rs_table_slot_lie(pair->home, side);
    rs_lie lie = settled_lie(pair, side);
    if (table->frame->reduced_motion) {
        lie.fade = fmaxf(1 - rs_ramp(pair->age, 0, RS_FADE_TICKS), pair->leaving);
        return lie;
    }
    if (fate_of(pair->slot, side) != ALONE) {
        const float slam = rs_ease_in(rs_ramp(pair->age, RS_FACE_OFF_TICKS, RS_IMPACT_TICKS));
        const float settled = rs_ease_back(since_impact(pair, SETTLE_TICKS));
        lie.at.x = rs_lerp(pair->centre.x + outward * rs_lerp(150, 76, slam), lie.at.x, settled);
        lie.at.y = rs_lerp(pair->centre.y, lie.at.y, settled);
        lie.angle = rs_lerp(outward * rs_lerp(6, -7, slam), lie.angle, settled);
        lie.width = rs_lerp(CARD_WIDTH, lie.width, settled);
    }
    lie.at.y -= 6 * acting(pair, side);
    rs_lie start = home;
    start.turned = 1;
    lie = rs_table_fly(table, start, lie, rs_ramp(pair->age, 0, RS_FACE_OFF_TICKS + 2));
    return rs_table_fly(table, lie, home, pair->leaving);
}

/* A crack that runs across a cancelled card from the edge that was struck. */
static void draw_crack(const bout *pair, int side, rs_lie lie)
{
    static const rs_point path[] = {{-0.48f, -0.26f}, {-0.27f, -0.12f}, {-0.15f, -0.3f}, {0.04f, -0.06f},
                                    {0.2f, -0.24f},   {0.3f, -0.04f},   {0.48f, -0.12f}};
    rs_canvas *canvas = pair->table->canvas;
    const size_t parts = RS_COUNT(path);
    const size_t count = (size_t)(since_impact(pair, 6) * (float)parts);
    rs_point points[RS_COUNT(path)];
    for (size_t i = 0; i < parts; i++) {
        points[i] = rs_point_move(lie.at, rs_outward(side) * path[i].x * lie.width, path[i].y * lie.width);
    }
    if (count < 2) { return; }
    rs_push(canvas, (rs_view){.pivot = lie.at, .angle = lie.angle, .fade = fmaxf(lie.fade, pair->leaving)});
    rs_stroke_polyline(canvas, points, count, 6, RS_INK);
    rs_stroke_polyline(canvas, points, count, 2.5f, RS_GOLD);
    rs_pop(canvas);
}

static void draw_card(const bout *pair, int side)
{
    rs_skill_card card = {.face = rs_slot_face(pair->slot, side), .side = side};
    if (!card.face) { return; }
    const fate end = fate_of(pair->slot, side);
    const rs_lie lie = lie_of(pair, side);
    const float struck = since_impact(pair, 6);
    const bool won = end == WINS || end == GUARDS;
    const float lit = (won ? struck : fminf(3 * acting(pair, side), 1)) * (1 - pair->leaving);
    card.dim = fates[end].dim * struck;
    card.halo = lit > 0 ? rs_fade(won ? fates[end].colour : RS_WHITE, lit) : 0;
    rs_table_draw_card(pair->table, card, lie);
    if (end == CANCELLED) { draw_crack(pair, side, lie); }
}

/* Over each card, its fate and the number that decided it. */
static void draw_verdict(const bout *pair, int side)
{
    if (!rs_slot_face(pair->slot, side)) { return; }
    const rs_value *clash = pair->slot->clash->event;
    const rs_value *initiative = rs_at(rs_get(clash, RS_KEY(initiative)), (size_t)side);
    const fate end = fate_of(pair->slot, side);
    rs_chip chip = {.words = rs_words("%s", fates[end].word),
                    .colour = fates[end].colour,
                    .loud = end == WINS || end == GUARDS || end == FIRST,
                    .edged = true,
                    .max_width = pair->table->middle.w / 2 - 30};
    if (end == GUARDS && rs_get(clash, RS_KEY(guard))) {
        chip.words = rs_words("GUARDS %s damage", rs_brief(rs_get_int(clash, RS_KEY(guard), 0)).text);
    } else if (end != ALONE && end != GUARDED && rs_is(initiative, RS_KIND_NUMBER)) {
        chip.words = rs_words("%s · initiative %s", fates[end].word, rs_brief(rs_as_int(initiative, 0)).text);
    }
    rs_canvas *canvas = pair->table->canvas;
    const float clear = end == ALONE ? 0 : fmaxf(rs_chip_size(canvas, &chip).x / 2 + 5, fates[end].apart);
    const float shown = end == ALONE ? rs_ramp(pair->age, 8, RS_FACE_OFF_TICKS) : since_impact(pair, 5);
    rs_push_alpha(canvas, shown * (1 - fminf(3 * pair->leaving, 1)));
    rs_draw_chip(canvas, &chip, RS_POINT(pair->centre.x + (side == 0 ? -clear : clear), pair->table->middle.y + 14),
                 RS_CENTRE);
    rs_pop(canvas);
}

static rs_colour colour_of(const bout *pair)
{
    return rs_has_text(pair->slot->clash->event, RS_KEY(outcome), "guard") ? RS_ICE : RS_GOLD;
}

static void draw_rays(const bout *pair, rs_point at)
{
    enum { RAYS = 12 };
    rs_canvas *canvas = pair->table->canvas;
    const float strength = since_impact(pair, 6) * (1 - pair->leaving);
    const rs_colour colour = rs_fade(colour_of(pair), 0.3f * strength);
    if (strength <= 0) { return; }
    rs_push_clip(canvas, RS_RECT(0, 0, pair->table->frame->width, pair->table->caption.y));
    rs_draw_glow(canvas, at, 250, 170, colour);
    for (int ray = 0; ray < RAYS; ray++) {
        const float angle = 360.0f / RAYS * (float)ray + rs_idle_ticks(pair->table->frame) * 0.15f;
        const float reach = (ray % 2 ? 225.0f : 280.0f) * rs_ease_out(since_impact(pair, SETTLE_TICKS));
        const rs_point blade[] = {rs_point_polar(at, 100, angle - 9), rs_point_polar(at, reach, angle),
                                  rs_point_polar(at, 100, angle + 9)};
        rs_fill_polygon(canvas, blade, RS_COUNT(blade), colour);
    }
    rs_pop(canvas);
}

static void draw_impact(const bout *pair, rs_point at)
{
    rs_canvas *canvas = pair->table->canvas;
    const rs_value *clash = pair->slot->clash->event;
    if (pair->age <= RS_IMPACT_TICKS || pair->table->frame->reduced_motion) { return; }
    rs_fx fx = {.at = at,
                .seed = rs_cue_index(pair->table->frame, pair->slot->clash),
                .age = since_impact(pair, 26),
                .colour = colour_of(pair),
                .size = 150,
                .mirrored = rs_get_int(clash, RS_KEY(first), 0) == 1};
    rs_fx_sparks(canvas, fx);
    fx.size = rs_has_text(clash, RS_KEY(outcome), "both") ? 50 : 80;
    rs_fx_starburst(canvas, fx);
}

static void draw_bout(const bout *pair)
{
    const bool met = rs_slot_face(pair->slot, 0) && rs_slot_face(pair->slot, 1);
    const int above = rs_get_int(pair->slot->clash->event, RS_KEY(first), 0) != 0;
    const rs_point impact = rs_point_move(pair->centre, 0, -40);
    if (met) { draw_rays(pair, pair->centre); }
    draw_card(pair, !above);
    draw_card(pair, above);
    if (met) { draw_impact(pair, impact); }
    for (int side = 0; side < RS_SIDES; side++) { draw_verdict(pair, side); }
}

rs_rect rs_table_clash_box(const rs_table *table)
{
    return rs_rect_around(rs_rect_centre(table->middle), 2 * fates[CANCELLED].apart + CARD_WIDTH + 16, table->middle.h);
}

void rs_table_draw_clash(const rs_table *table)
{
    const rs_round *round = &table->round;
    for (size_t i = 0; i < round->slot_count; i++) {
        const rs_slot *slot = &round->slots[i];
        const float leaving = slot->closed ? rs_cue_progress(table->frame, slot->closed, 0, LEAVE_TICKS) : 0;
        if (!slot->clash || leaving >= 1) { continue; }
        draw_bout(&(bout){.table = table,
                          .slot = slot,
                          .home = rs_table_slot(table, round->slot_count, i),
                          .centre = rs_point_move(rs_rect_centre(table->middle), 0, 16),
                          .age = rs_cue_age(&table->frame->moment, slot->clash),
                          .leaving = leaving});
    }
}
