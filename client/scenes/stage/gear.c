/* Slots. Each shows its skill and its chance, flares as it fires, and then sits dark under the count of its cooldown.
 * A wire joins the slots that share a skill, since they go dark together. */
#include <math.h>

#include "scenes/stage/stage.h"

enum { MOST_SLOTS = 6, MOST_SKILLS = 3, SLOT = 44, PADDING = 8, DIM_TICKS = 12 };

/* One item or one monster's skill, as it stands now. */
typedef struct {
    const rs_value *entry;
    const char *skill; /* its id, or NULL */
    rs_colour colour;
    int64_t cooldown;     /* the turns that it must still sit out */
    float dark;           /* 0 is ready and 1 is cooling */
    const rs_cue *firing; /* the action in which it fired this turn, or NULL */
} slot;

static const char *item_icon(const rs_value *entry)
{
    static const char *const worn[] = {"armor", "belt", "necklace", "ring"};
    for (size_t i = 0; i < RS_COUNT(worn); i++) {
        if (rs_has_text(entry, RS_KEY(slot), worn[i])) { return worn[i]; }
    }
    return "sword";
}

static const char *skill_icon(const rs_canvas *canvas, const rs_value *entry)
{
    const rs_value skill = RS_OBJECT(NULL, rs_keyed(RS_KEY(skill), rs_get(entry, RS_KEY(skill))),
                                     rs_keyed(RS_KEY(name), rs_get(entry, RS_KEY(skill_name))));
    const char *own = rs_skill_icon(canvas, &skill, NULL);
    if (own) { return own; }
    if (rs_has_text(entry, RS_KEY(skill_kind), "heal")) { return "heal"; }
    if (rs_has_text(entry, RS_KEY(skill_kind), "buff")) { return "buff"; }
    const char *icon = rs_icon_for_element(rs_get_text(entry, RS_KEY(skill_element), NULL));
    return icon ? icon : rs_icon_for_name(rs_get_text(entry, RS_KEY(skill_name), NULL), "attack");
}

static rs_colour skill_colour(const rs_value *entry)
{
    if (rs_has_text(entry, RS_KEY(skill_kind), "heal")) { return RS_GREEN; }
    const rs_colour colour = rs_element_colour(rs_get_text(entry, RS_KEY(skill_element), NULL));
    return colour && !rs_has_text(entry, RS_KEY(skill_kind), "buff") ? colour : RS_VIOLET;
}

static int64_t cooldown_in(const rs_value *event, size_t index)
{
    return rs_as_int(rs_at(rs_get(event, RS_KEY(cooldowns)), index), 0);
}

static slot slot_of(const rs_frame *frame, int32_t unit, const rs_value *entries, size_t index)
{
    const rs_board *board = frame->moment.board;
    const rs_unit *owner = &board->units[unit];
    const rs_cue *action = rs_stage_action(frame, unit);
    const rs_value *entry = rs_at(entries, index);
    const int64_t before = cooldown_in(owner->turn, index);
    const int64_t after = rs_acting_unit(frame) == unit && !board->action ? before : cooldown_in(owner->action, index);
    const float changed = rs_cue_progress(frame, action, RS_STAGE_PROC_TICKS, RS_STAGE_PROC_TICKS + DIM_TICKS);
    return (slot){.entry = entry,
                  .skill = rs_get_text(entry, RS_KEY(skill), NULL),
                  .colour = skill_colour(entry),
                  .cooldown = after > 0 && (changed > 0 || before == 0) ? after : before,
                  .dark = rs_lerp(before > 0, after > 0, changed),
                  .firing = action && rs_get_int(action->event, RS_KEY(entry), -1) == (int64_t)index ? action : NULL};
}

static void draw_slot(const rs_frame *frame, const slot *item, rs_rect box)
{
    rs_canvas *canvas = frame->canvas;
    const rs_point centre = rs_rect_centre(box);
    const float radius = box.w / 5;
    const rs_colour colour = item->skill ? rs_mix(item->colour, RS_RULE, item->dark) : RS_RULE;
    if (item->firing) { rs_draw_shadow(canvas, box, radius, 12, rs_fade(RS_GOLD, 0.8f)); }
    rs_shade_rect(canvas, box, radius, rs_gradient_down(box, RS_PANEL, rs_mix(RS_PANEL, colour, 0.45f)));
    rs_draw_icon(canvas, item->skill ? skill_icon(canvas, item->entry) : item_icon(item->entry), centre,
                 roundf(box.w * 0.7f), rs_fade(RS_WHITE, item->skill ? 1 : 0.6f));
    if (item->dark > 0) {
        const float left = (float)item->cooldown / (float)rs_get_int(item->entry, RS_KEY(cooldown), 1);
        const rs_text_style digits = {roundf(box.w * 0.5f), RS_EXTRABOLD,           RS_CENTRE,
                                      .outline = 2,         .max_width = box.w - 6, .min_size = 12};
        rs_push_alpha(canvas, item->dark);
        rs_fill_rect(canvas, box, radius, rs_fade(RS_NIGHT, item->firing ? 0.5f : 0.74f));
        rs_stroke_arc(canvas, centre, box.w * 0.37f, -90, 360 * rs_clamp(left, 0, 1), box.w / 18,
                      rs_fade(RS_QUIET, 0.7f));
        rs_draw_text(canvas, centre, digits, item->cooldown > 99 ? "99+" : rs_brief(item->cooldown).text);
        rs_pop(canvas);
    }
    rs_stroke_rect(canvas, box, radius, item->firing ? 2.5f : 1.5f, item->firing ? RS_GOLD : colour);
    if (item->firing && !frame->reduced_motion) {
        const float flare = 1 - rs_cue_progress(frame, item->firing, 0, RS_STAGE_PROC_TICKS);
        rs_fill_rect(canvas, box, radius, rs_fade(RS_WHITE, 0.8f * flare));
    }
}

/* The item's badge, its chance on a tag, and under them the name of its skill, or else its own. */
static void label_slot(rs_canvas *canvas, const slot *item, rs_rect box, float room)
{
    const rs_point foot = {box.x + box.w / 2, box.y + box.h + 2};
    const rs_colour colour = item->firing ? RS_GOLD : item->skill ? rs_mix(RS_BRIGHT, RS_QUIET, item->dark) : RS_QUIET;
    const char *name = rs_get_text(item->entry, item->skill ? "skill_name" : "name", "");
    const rs_phrase plain = rs_words_of_id(rs_get_text(item->entry, RS_KEY(slot), NULL));
    rs_draw_text(canvas, rs_point_move(foot, 0, 18),
                 (rs_text_style){12, RS_SEMIBOLD, RS_CENTRE, colour, .max_width = room},
                 name[0] && rs_text_showable(canvas, name) ? name : plain.text);
    if (!item->skill) { return; }
    const rs_point corner = {box.x + 1, box.y + 3};
    rs_fill_circle(canvas, corner, 10, RS_RULE);
    rs_fill_circle(canvas, corner, 9, RS_INK);
    rs_draw_icon(canvas, item_icon(item->entry), corner, 15, RS_WHITE);
    const rs_rect tag = rs_rect_around(foot, 38, 16);
    const rs_text_style digits = {
        12, RS_BOLD, RS_CENTRE, item->firing ? RS_INK : rs_fade(RS_BRIGHT, 1 - 0.55f * item->dark), .max_width = tag.w};
    rs_fill_rect(canvas, tag, RS_PILL, item->firing ? RS_GOLD : RS_INK);
    rs_draw_textf(canvas, foot, digits, "%s%%", rs_brief(rs_get_int(item->entry, RS_KEY(chance), 0)).text);
}

/* Joins each slot to the next that has its skill. Each skill's wire runs at its own height. */
static void draw_wires(rs_canvas *canvas, const slot *items, const rs_rect *boxes, size_t count)
{
    float rises[MOST_SLOTS] = {0};
    float next_rise = 11;
    for (size_t from = 0; from < count; from++) {
        size_t to = from + 1;
        while (to < count && !(items[from].skill && rs_has_text(items[to].entry, RS_KEY(skill), items[from].skill))) {
            to++;
        }
        if (to == count) { continue; }
        if (rises[from] == 0) {
            rises[from] = next_rise;
            next_rise -= 3.5f;
        }
        rises[to] = rises[from];
        const rs_point a = {rs_rect_centre(boxes[from]).x, boxes[from].y};
        const rs_point b = {rs_rect_centre(boxes[to]).x, boxes[to].y};
        const float rise = rises[from];
        const rs_point wire[] = {
            a, {a.x, a.y - rise + 3}, {a.x + 3, a.y - rise}, {b.x - 3, b.y - rise}, {b.x, b.y - rise + 3}, b};
        const rs_colour colour = items[from].firing || items[to].firing
                                     ? RS_GOLD
                                     : rs_mix(items[from].colour, RS_RULE, 0.7f * items[from].dark);
        rs_stroke_polyline(canvas, wire, RS_COUNT(wire), 2, colour);
        rs_fill_circle(canvas, a, 4.5f, colour);
        rs_fill_circle(canvas, b, 4.5f, colour);
    }
}

/* The skill leaps from its slot to the hero. */
static void draw_proc(const rs_frame *frame, const slot *item, rs_point from, const rs_actor *hero)
{
    if (!item->firing || frame->reduced_motion) { return; }
    const uint32_t seed = rs_cue_index(frame, item->firing);
    const float flown = rs_cue_progress(frame, item->firing, 0, RS_STAGE_PROC_TICKS);
    const float burst = rs_cue_progress(frame, item->firing, RS_STAGE_PROC_TICKS, 44);
    rs_fx_ring(frame->canvas, (rs_fx){from, seed, rs_cue_progress(frame, item->firing, 0, 24), RS_GOLD, 64}, 0);
    rs_fx_bolt(frame->canvas, (rs_fx){hero->body.hit, seed, flown, item->colour, 12}, from);
    if (burst > 0) { rs_fx_ring(frame->canvas, (rs_fx){hero->body.hit, seed, burst, item->colour, 170}, 0); }
}

static void draw_slots(const rs_frame *frame, const rs_actor *hero, rs_rect row)
{
    const rs_value *equipment = rs_get(frame->moment.board->units[hero->unit].spawn, RS_KEY(equipment));
    const size_t count = rs_size(equipment) < MOST_SLOTS ? rs_size(equipment) : MOST_SLOTS;
    if (count == 0) {
        rs_draw_text(frame->canvas, rs_rect_centre(row), (rs_text_style){14, RS_MEDIUM, RS_CENTRE, RS_QUIET},
                     "No equipment");
        return;
    }
    const float pitch = row.w / (float)count;
    const float size = pitch < SLOT + 12 ? SLOT - 6 : SLOT;
    slot items[MOST_SLOTS];
    rs_rect boxes[MOST_SLOTS];
    for (size_t i = 0; i < count; i++) {
        items[i] = slot_of(frame, hero->unit, equipment, i);
        boxes[i] = rs_rect_around(RS_POINT(roundf(row.x + pitch * ((float)i + 0.5f)), row.y + 40), size, size);
    }
    draw_wires(frame->canvas, items, boxes, count);
    for (size_t i = 0; i < count; i++) {
        draw_slot(frame, &items[i], boxes[i]);
        label_slot(frame->canvas, &items[i], boxes[i], pitch - 3);
    }
    for (size_t i = 0; i < count; i++) { draw_proc(frame, &items[i], rs_rect_centre(boxes[i]), hero); }
}

void rs_stage_draw_gear(const rs_frame *frame, const rs_actor *hero, rs_rect box)
{
    rs_canvas *canvas = frame->canvas;
    const float readouts = frame->width < 1100 ? 80 : 96;
    const float divider = box.x + box.w - readouts - 24;
    rs_push_alpha(canvas, rs_panel_opacity(frame, hero->unit));
    rs_draw_panel(canvas, box, 0);
    rs_hotspot_add(frame->hotspots, box, RS_SPOT_UNIT, hero->unit);
    rs_fill_rect(canvas, RS_RECT(divider, box.y + 12, 1, box.h - 24), 0, RS_RULE);
    rs_stage_draw_chance(frame, hero->unit, RS_RECT(divider + 12, box.y + 9, readouts, 32));
    rs_stage_draw_combo(frame, hero->unit, RS_RECT(divider + 12, box.y + 46, readouts, 32));
    draw_slots(frame, hero, RS_RECT(box.x + PADDING, box.y, divider - box.x - PADDING - 4, box.h));
    rs_pop(canvas);
}

void rs_stage_draw_skills(const rs_frame *frame, int32_t unit, rs_rect row)
{
    const rs_value *skills = rs_get(frame->moment.board->units[unit].spawn, RS_KEY(skills));
    for (size_t i = 0; i < rs_size(skills) && i < MOST_SKILLS; i++) {
        const slot skill = slot_of(frame, unit, skills, i);
        const float x = row.x + row.w - (row.h + 4) * (float)(i + 1) + 4;
        if (x >= row.x) { draw_slot(frame, &skill, RS_RECT(x, row.y, row.h, row.h)); }
    }
}
