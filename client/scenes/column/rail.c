/* The line grows towards a stop as the carry travels there, and the stop pops up as it arrives. */
#include "scenes/column/rail.h"

#include <math.h>

#include "scenes/column/attack.h"
#include "scenes/parts/chip.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { GROW_TICKS = 12 };

static void draw_line(const rs_frame *frame, const rs_carry *carry, const rs_rail *rail)
{
    for (size_t i = 1; i < carry->count && i <= carry->reached; i++) {
        const float grown =
            frame->reduced_motion ? (float)(i < carry->reached) : rs_ramp(carry->stops[i].age, -GROW_TICKS, 0);
        const rs_point from = rail->points[i - 1];
        const rs_point to = rs_point_lerp(from, rail->points[i], grown);
        rs_stroke_line(frame->canvas, from, to, 10, RS_INK);
        rs_stroke_line(frame->canvas, from, to, 5, RS_GOLD);
        if (grown < 1) { continue; }
        const rs_point middle = rs_point_lerp(from, to, 0.5f);
        rs_fill_regular(frame->canvas, middle, 11, 3, rs_point_angle(from, to), RS_INK);
        rs_fill_regular(frame->canvas, middle, 7.5f, 3, rs_point_angle(from, to), RS_GOLD);
    }
}

/* Returns the caption's box. */
static rs_rect draw_beside(const rs_frame *frame, const rs_carry_stop *stop, const rs_rail *rail, rs_point at)
{
    const rs_carry_caption caption = rs_carry_caption_of(frame, stop);
    const float left = rail->side == RS_LEFT ? at.x - rail->reach : at.x;
    const rs_rect pill = {left, at.y - 15, rail->reach, 30};
    const bool marked = stop->suit || stop->place == RS_AT_PLAYER;
    const float way = rail->side == RS_LEFT ? -1 : 1;
    float indent = rail->radius + 8;
    rs_draw_pill(frame->canvas, pill, rs_fade(RS_PANEL, 0.96f), marked ? 1.5f : 1,
                 marked ? rs_carry_colour(stop) : RS_RULE);
    if (stop->suit) {
        rs_draw_icon(frame->canvas, stop->suit->name, rs_point_move(at, way * (indent + 6), 0), 15, stop->suit->light);
        indent += 18;
    }
    const rs_text_style style = {.weight = RS_SEMIBOLD,
                                 .align = rail->side == RS_LEFT ? RS_RIGHT : RS_LEFT,
                                 .max_width = rail->reach - indent - 9,
                                 .min_size = 12};
    rs_draw_textf(frame->canvas, rs_point_move(at, way * indent, 0), style, "%s %s", caption.first.text,
                  caption.second.text);
    return pill;
}

/* Returns the caption's box. */
static rs_rect draw_under(const rs_frame *frame, const rs_carry_stop *stop, const rs_rail *rail, rs_point at)
{
    const rs_carry_caption caption = rs_carry_caption_of(frame, stop);
    const rs_text_style style = {.weight = RS_SEMIBOLD,
                                 .align = RS_CENTRE,
                                 .colour = stop->suit ? rs_carry_colour(stop) : RS_BRIGHT,
                                 .max_width = rail->reach,
                                 .min_size = 12};
    rs_draw_text(frame->canvas, rs_point_move(at, 0, rail->radius + 14), style, caption.first.text);
    rs_draw_text(frame->canvas, rs_point_move(at, 0, rail->radius + 31), style, caption.second.text);
    return RS_RECT(at.x - rail->reach / 2, at.y, rail->reach, rail->radius + 40);
}

static void draw_stop(const rs_frame *frame, const rs_carry_stop *stop, const rs_rail *rail, rs_point at)
{
    const float pop = frame->reduced_motion ? 1 : rs_lerp(0.5f, 1, rs_ease_back(stop->age / GROW_TICKS));
    rs_push_alpha(frame->canvas, rs_ramp(stop->age, 0, RS_FADE_TICKS));
    const rs_rect caption = (rail->side == RS_CENTRE ? draw_under : draw_beside)(frame, stop, rail, at);
    rs_pop(frame->canvas);
    rs_push(frame->canvas, (rs_view){.pivot = at, .scale = pop});
    rs_column_draw_token(frame->canvas, at, rail->radius, rs_carry_colour(stop), stop->value);
    rs_pop(frame->canvas);
    if (!stop->cue) { return; }
    const uint32_t index = rs_cue_index(frame, stop->cue);
    rs_hotspot_add(frame->hotspots, caption, RS_SPOT_CUE, index);
    rs_hotspot_add(frame->hotspots, rs_rect_around(at, 2 * rail->radius, 2 * rail->radius), RS_SPOT_CUE, index);
}

/* Captions that stand under their stops share the room between them. */
static float reach_of(const rs_carry *carry, const rs_rail *rail, size_t index)
{
    const rs_point *at = &rail->points[index];
    float reach = rail->reach;
    if (rail->side != RS_CENTRE) { return reach; }
    if (index > 0) { reach = fminf(reach, at->x - at[-1].x - 6); }
    if (index + 1 < carry->count) { reach = fminf(reach, at[1].x - at->x - 6); }
    return reach;
}

void rs_column_draw_rail(const rs_frame *frame, const rs_carry *carry, const rs_rail *rail)
{
    draw_line(frame, carry, rail);
    for (size_t i = 0; i < carry->reached; i++) {
        rs_rail fitted = *rail;
        fitted.reach = reach_of(carry, rail, i);
        draw_stop(frame, &carry->stops[i], &fitted, rail->points[i]);
    }
}
