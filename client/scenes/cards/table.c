/* Where things stand, and how a card gets from one place to another. The fighters give way as the scene narrows. */
#include "scenes/cards/table.h"

#include <math.h>

enum { MARGIN = 24, TOP = 16, GUTTER = 12, FOOTER = 30, SLOT_HEIGHT = 116, SLOT_CAPTION = 22, WIDEST_SLOT = 184 };

static rs_rect centred(const rs_frame *frame, float y, float width, float height)
{
    return RS_RECT(roundf((frame->width - width) / 2), y, roundf(width), height);
}

/* A spectator sees both hands, side 1's above. A player's own hand has all the room. */
static void lay_spreads(rs_table *table)
{
    const rs_rect middle = table->middle;
    const int32_t player = table->chooser != RS_NOBODY ? table->chooser : table->frame->viewer;
    if (player == 0 || player == 1) {
        const float gap = 2 * GUTTER;
        const float left = player == 1 ? middle.x : table->menu.x + table->menu.w + gap;
        const float right = player == 1 ? table->menu.x - gap : middle.x + middle.w;
        table->seats[player].spread = RS_RECT(left, middle.y + 26, right - left, middle.h - 32);
        return;
    }
    const float portrait = 52;
    const float height = (middle.h - 16) / 2;
    table->seats[1].spread = RS_RECT(middle.x, middle.y + 2, middle.w - portrait, height);
    table->seats[0].spread = RS_RECT(middle.x + portrait, middle.y + middle.h - height, middle.w - portrait, height);
}

void rs_table_lay(const rs_frame *frame, rs_table *table)
{
    const float roomy = rs_roominess(frame);
    const float floor = frame->height - FOOTER;
    *table = (rs_table){.frame = frame, .canvas = frame->canvas, .chooser = RS_NOBODY};
    rs_round_read(frame->moment.track, frame->moment.applied, &table->round);
    if (frame->prompt) { table->chooser = rs_get_int(frame->prompt, RS_KEY(side), 0) != 0; }

    table->heading = centred(frame, TOP, rs_lerp(280, 360, roomy), rs_plate_height(RS_RESOURCES));
    table->strip = centred(frame, floor - SLOT_HEIGHT, rs_lerp(480, 584, roomy), SLOT_HEIGHT);
    table->caption = centred(frame, table->strip.y - 46, rs_lerp(460, 580, roomy), 38);
    table->middle = centred(frame, table->caption.y - 308, rs_lerp(440, 560, roomy), 300);

    rs_seat *left = &table->seats[0];
    left->plate = RS_RECT(MARGIN, TOP, table->heading.x - GUTTER - MARGIN, table->heading.h);
    left->deck = RS_RECT(MARGIN + 4, floor - 88, 54, 54 * RS_SKILL_CARD_SHAPE);
    left->corner = RS_RECT(MARGIN + 78, floor - 102, table->strip.x - MARGIN - 96, 100);
    table->seats[1] = (rs_seat){.plate = rs_mirrored(frame, left->plate),
                                .deck = rs_mirrored(frame, left->deck),
                                .corner = rs_mirrored(frame, left->corner)};

    /* The menu stands in place of the player's own figure, so that the foe stays in sight. */
    const float menu_top = table->heading.y + table->heading.h + 62;
    table->menu = RS_RECT(MARGIN, menu_top, roundf(rs_lerp(256, 312, roomy)), table->strip.y + 4 - menu_top);
    if ((frame->prompt ? table->chooser : frame->viewer) == 1) { table->menu = rs_mirrored(frame, table->menu); }
    lay_spreads(table);
}

rs_rect rs_table_slot(const rs_table *table, size_t count, size_t index)
{
    const rs_rect strip = table->strip;
    const float gap = count > 4 ? 3 : 10;
    const float pitch = fminf((strip.w + gap) / (float)count, WIDEST_SLOT + gap);
    const float x = strip.x + (strip.w + gap - pitch * (float)count) / 2 + pitch * (float)index;
    return RS_RECT(roundf(x), strip.y, floorf(pitch - gap), strip.h);
}

rs_lie rs_table_slot_lie(rs_rect slot, int side)
{
    const float room = slot.h - SLOT_CAPTION - 6;
    const rs_point centre = {slot.x + slot.w / 2, slot.y + 8 + room / 2};
    const float outward = rs_outward(side);
    const float abreast = floorf(fminf(slot.w / 2 - 8, room / RS_SKILL_CARD_SHAPE - 1));
    const float stacked = floorf(fminf(slot.w - 6, room / 2 / RS_SKILL_CARD_SHAPE));
    if (stacked > abreast) { return (rs_lie){.at = rs_point_move(centre, 0, -outward * room / 4), .width = stacked}; }
    return (rs_lie){.at = rs_point_move(centre, outward * (slot.w / 6 + abreast / 6 + 2), 0), .width = abreast};
}

static float print_of(rs_lie lie)
{
    return lie.print > 0 ? lie.print : lie.width;
}

rs_lie rs_table_fly(const rs_table *table, rs_lie from, rs_lie to, float t)
{
    if (t <= 0 || t >= 1) { return t <= 0 ? from : to; }
    if (table->frame->reduced_motion) {
        rs_lie still = t < 0.5f ? from : to;
        still.fade = fmaxf(still.fade, 1 - fabsf(2 * t - 1));
        return still;
    }
    const float eased = rs_ease_out(t);
    const float tilt = (to.at.x < from.at.x ? -6.0f : 6.0f) * rs_ease_pulse(eased);
    return (rs_lie){.at = rs_point_arc(from.at, to.at, 24, eased),
                    .width = rs_lerp(from.width, to.width, eased),
                    .print = print_of(eased < 0.5f ? from : to),
                    .angle = rs_lerp(from.angle, to.angle, eased) + tilt,
                    .turned = rs_lerp(from.turned, to.turned, rs_ramp(t, 0.05f, 0.75f)),
                    .fade = rs_lerp(from.fade, to.fade, t)};
}

rs_rect rs_lie_box(rs_lie lie)
{
    return rs_rect_around(lie.at, lie.width, roundf(lie.width * RS_SKILL_CARD_SHAPE));
}

void rs_table_draw_card(const rs_table *table, rs_skill_card card, rs_lie lie)
{
    const float print = print_of(lie);
    const float breadth = fabsf(cosf(lie.turned * RS_PI));
    if (lie.fade >= 1 || lie.width < 1 || breadth < 0.02f) { return; }
    if (lie.turned > 0.5f) { card.face = NULL; }
    card.box = rs_lie_box((rs_lie){.at = lie.at, .width = print});
    card.zooming = print != lie.width;
    rs_push(table->canvas, (rs_view){.pivot = lie.at,
                                     .scale = lie.width / print,
                                     .squeeze = 1 - breadth,
                                     .angle = lie.angle,
                                     .fade = lie.fade,
                                     .flatten = true,
                                     .clip = rs_rect_inset(card.box, -18)});
    rs_draw_skill_card(table->canvas, &card);
    rs_pop(table->canvas);
}

void rs_table_draw_footnote(const rs_table *table, rs_rect under, const char *words)
{
    const rs_text_style style = {12, RS_SEMIBOLD, RS_CENTRE, RS_QUIET, .outline = 1.5f};
    rs_draw_text(table->canvas, RS_POINT(under.x + under.w / 2, table->frame->height - FOOTER + 11), style, words);
}
