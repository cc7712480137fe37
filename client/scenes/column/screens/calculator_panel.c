/* The panel is drawn in the scene's own view, so it shrinks with the scene beside the log. */
#include "scenes/column/screens/calculator_panel.h"

#include <math.h>

#include "hud/overlay.h"
#include "scenes/parts/chip.h"

/* What every part is drawn with. */
typedef struct {
    const rs_frame *frame;
    const rs_calculator_panel *panel;
    rs_single_layout layout;
} drawing;

static void note_button(const drawing *d, rs_rect box, int button)
{
    rs_hotspot_add(d->frame->hotspots, box, RS_SPOT_OPTION, button);
}

/* The slot's caption becomes a tab, and arrows say that the card can be stepped through. */
static void draw_slot(const drawing *d, int slot)
{
    rs_canvas *canvas = d->frame->canvas;
    const rs_rect box = d->layout.slots[slot];
    const rs_rect frame = rs_rect_inset(box, -11);
    const rs_point tab = {box.x + box.w / 2, box.y - 22};
    const bool chosen = d->panel->focused && d->panel->field == slot;
    note_button(d, RS_RECT(frame.x, tab.y - 12, frame.w, frame.y + frame.h - tab.y + 12), RS_BUTTON_SLOTS + slot);
    if (!chosen && d->panel->hovered != RS_BUTTON_SLOTS + slot) { return; }
    const rs_colour colour = chosen ? RS_BRIGHT : RS_QUIET;
    const rs_chip caption = {rs_capitals(rs_single_slot_names[slot]), .colour = colour, .loud = true, .size = 12};
    rs_stroke_rect(canvas, frame, 20, chosen ? 3 : 1.5f, colour);
    rs_draw_chip(canvas, &caption, tab, RS_CENTRE);
}

static void draw_modes(const drawing *d)
{
    rs_canvas *canvas = d->frame->canvas;
    const rs_rect box = d->layout.mode;
    rs_fill_rect(canvas, box, RS_PILL, RS_NIGHT);
    rs_stroke_rect(canvas, box, RS_PILL, 1, RS_RULE);
    if (d->panel->focused && d->panel->field == RS_FIELD_MODE) {
        rs_stroke_rect(canvas, rs_rect_inset(box, -5), RS_PILL, 3, RS_BRIGHT);
    }
    for (int historical = 0; historical < 2; historical++) {
        const rs_rect half = {box.x + (float)historical * box.w / 2, box.y, box.w / 2, box.h};
        const int button = RS_BUTTON_CURRENT + historical;
        const bool on = d->panel->asked.historical == historical;
        if (on || d->panel->hovered == button) {
            rs_fill_rect(canvas, rs_rect_inset(half, 2), RS_PILL, on ? RS_GOLD : RS_RAISED);
        }
        rs_draw_text(canvas, rs_rect_centre(half), (rs_text_style){14, RS_BOLD, RS_CENTRE, on ? RS_INK : RS_QUIET},
                     historical ? "Historical" : "Current");
        note_button(d, half, button);
    }
}

/* Draws a blank button, and returns the colour for what goes on it. */
static rs_colour draw_button(const drawing *d, rs_rect box, int button, bool on)
{
    rs_canvas *canvas = d->frame->canvas;
    const rs_colour face = on ? RS_PAPER : d->panel->hovered == button ? RS_RULE : RS_RAISED;
    rs_fill_rect(canvas, RS_RECT(box.x, box.y + 3, box.w, box.h), 8, on ? RS_GOLD : RS_NIGHT);
    rs_fill_rect(canvas, box, 8, face);
    note_button(d, box, button);
    return on ? RS_INK : RS_BRIGHT;
}

static void draw_palette(const drawing *d)
{
    enum { GUTTER = 6, BREAK = 14, HEIGHT = 48, EMPTY_SPAN = 2 };
    rs_canvas *canvas = d->frame->canvas;
    const rs_card_face card = d->panel->asked.cards[d->panel->slot];
    const rs_rect desk = rs_rect_inset(d->layout.desk, 12);
    const float pitch = (desk.w + GUTTER - 2 * BREAK) / (RS_PACK_RANKS + RS_PACK_SUITS + EMPTY_SPAN);
    rs_rect box = {desk.x, desk.y, roundf(pitch - GUTTER), HEIGHT};
    for (int i = 0; i < RS_PACK_RANKS; i++, box.x += pitch) {
        const rs_colour ink = draw_button(d, box, RS_BUTTON_RANKS + i, card.rank == i + 1);
        rs_draw_text(canvas, rs_rect_centre(box), (rs_text_style){22, RS_EXTRABOLD, RS_CENTRE, ink}, rs_pack_ranks[i]);
    }
    box.x += BREAK;
    for (int i = 0; i < RS_PACK_SUITS; i++, box.x += pitch) {
        const rs_suit *suit = &rs_pack_suits[i];
        const bool on = card.rank && card.suit == i;
        draw_button(d, box, RS_BUTTON_SUITS + i, on);
        rs_draw_icon(canvas, suit->name, rs_rect_centre(box), 26, on ? suit->ink : suit->light);
    }
    box = RS_RECT(box.x + BREAK, box.y, box.w + pitch * (EMPTY_SPAN - 1), box.h);
    const rs_colour ink = draw_button(d, box, RS_BUTTON_EMPTY, !card.rank);
    rs_draw_text(canvas, rs_rect_centre(box),
                 (rs_text_style){16, RS_BOLD, RS_CENTRE, d->panel->slot == RS_SINGLE_ATTACKER ? RS_RULE : ink},
                 "Empty");
}

/* Returns the room that it takes. */
static float draw_hint(const drawing *d, rs_point at, const char *key, const char *meaning)
{
    const float cap = rs_draw_key(&(rs_overlay){d->frame->canvas, .hotspots = d->frame->hotspots}, at, key, 0) + 7;
    return cap + rs_draw_text(d->frame->canvas, rs_point_move(at, cap, 0), RS_LABEL(.colour = RS_QUIET), meaning) + 20;
}

/* The line under the palette: what the suit under the pointer does, or else the keys. */
static void draw_hints(const drawing *d)
{
    static const struct {
        const char *key, *meaning;
    } hints[] = {{"10C", "type a card"}, {"← →", "slot"}, {"↑ ↓", "rank"},          {"Shift ↑ ↓", "suit"},
                 {"Backspace", "empty"}, {"M", "mode"},   {"Esc", "playback keys"}, {"?", "suits and modes"}};
    rs_canvas *canvas = d->frame->canvas;
    const rs_rect desk = d->layout.desk;
    const int suit = d->panel->hovered - RS_BUTTON_SUITS;
    rs_point at = {desk.x + 12, desk.y + desk.h - 19};
    if (d->frame->clean) { return; }
    if (suit >= 0 && suit < RS_PACK_SUITS) {
        rs_draw_textf(canvas, RS_POINT(desk.x + desk.w - 14, at.y), (rs_text_style){.align = RS_RIGHT}, "%s. %s.",
                      rs_words_of_id(rs_pack_suits[suit].name).text, rs_pack_suits[suit].power);
    } else if (!d->panel->focused) {
        draw_hint(d, at, "Enter", "or click to change the cards");
    } else {
        for (size_t i = 0; i < RS_COUNT(hints); i++) { at.x += draw_hint(d, at, hints[i].key, hints[i].meaning); }
    }
}

void rs_draw_calculator_panel(const rs_frame *frame, const void *user)
{
    const drawing d = {frame, user, rs_single_layout_of(frame)};
    for (int slot = 0; slot < RS_SINGLE_SLOTS; slot++) { draw_slot(&d, slot); }
    draw_modes(&d);
    rs_draw_totals(frame->canvas, d.layout.totals, &d.panel->totals, d.panel->other.known ? &d.panel->other : NULL);
    rs_fill_rect(frame->canvas, d.layout.desk, RS_RADIUS, RS_PANEL);
    rs_stroke_rect(frame->canvas, d.layout.desk, RS_RADIUS, d.panel->focused ? 2 : 1,
                   d.panel->focused ? RS_QUIET : RS_RULE);
    draw_palette(&d);
    draw_hints(&d);
}
