#include "scenes/cards/screens/deck_view.h"

#include <math.h>

#include <SDL_keycode.h>

#include "scenes/cards/face.h"

enum { ROWS_IN_SIGHT = 3, ROOMY_DECK = 12 };

static const rs_rect grid = {24, 108, 924, 558};
static const rs_rect side_panel = {964, 108, 292, 546};

size_t rs_deck_place(const rs_deck *deck, const rs_value *option)
{
    size_t place = deck->count;
    while (place > 0 && !rs_has_text(option, RS_KEY(id), deck->ids[place - 1].text)) { place--; }
    return place;
}

static void draw_card(const rs_overlay *overlay, const rs_deck *deck, size_t index, rs_rect box)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_value *option = rs_at(rs_get(deck->loadout, RS_KEY(options)), index);
    const char *disabled = rs_get_text(option, RS_KEY(disabled), NULL);
    const bool picked = rs_deck_place(deck, option) > 0;
    const bool focused = index == deck->focus;
    const rs_skill_card card = {.face = option,
                                .box = box,
                                .side = deck->side,
                                .dim = disabled            ? 1
                                       : picked || focused ? 0
                                                           : 0.4f,
                                .halo = focused ? RS_GOLD : 0};
    rs_draw_skill_card(canvas, &card);
    if (picked) {
        const rs_point corner = {box.x + box.w - 6, box.y + 6};
        rs_fill_circle(canvas, corner, 14, RS_INK);
        rs_fill_circle(canvas, corner, 12, RS_GREEN);
        rs_draw_tick_mark(canvas, corner, 13, RS_INK);
    }
    if (disabled) {
        const rs_text_style style = {.size = 12, .weight = RS_SEMIBOLD, .align = RS_CENTRE, .outline = 2};
        rs_draw_icon(canvas, "lock", RS_POINT(box.x + box.w / 2, box.y + 26), 26, RS_WHITE);
        rs_draw_paragraph(canvas, RS_RECT(box.x + 8, box.y + 44, box.w - 16, 45), 15, style, disabled);
    }
    rs_hotspot_add(overlay->hotspots, box, RS_SPOT_OPTION, (int64_t)index);
}

static size_t draw_cards(const rs_overlay *overlay, const rs_deck *deck)
{
    const size_t count = rs_size(rs_get(deck->loadout, RS_KEY(options)));
    const size_t rows = (count + RS_DECK_COLUMNS - 1) / RS_DECK_COLUMNS;
    const size_t top = rs_scroll_to(deck->top, ROWS_IN_SIGHT, rows, deck->focus / RS_DECK_COLUMNS);
    const rs_point cell = {grid.w / RS_DECK_COLUMNS, grid.h / ROWS_IN_SIGHT};
    for (size_t i = top * RS_DECK_COLUMNS; i < count && i < (top + ROWS_IN_SIGHT) * RS_DECK_COLUMNS; i++) {
        const size_t row = i / RS_DECK_COLUMNS - top;
        draw_card(overlay, deck, i,
                  RS_RECT(grid.x + cell.x * (float)(i % RS_DECK_COLUMNS), grid.y + cell.y * (float)row, cell.x - 14,
                          cell.y - 14));
    }
    rs_draw_scroll_bar(overlay->canvas, RS_RECT(grid.x + grid.w, grid.y, 5, grid.h - 14), (double)top, ROWS_IN_SIGHT,
                       (double)rows);
    return top;
}

/* One place in the deck, which may be empty. */
static void draw_slot(const rs_overlay *overlay, const rs_deck *deck, size_t slot, rs_rect box)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_value *options = rs_get(deck->loadout, RS_KEY(options));
    const float middle = box.y + box.h / 2;
    if (slot >= deck->count) {
        rs_stroke_rect(canvas, box, 6, 1, RS_RULE);
        return;
    }
    RS_EACH (option, options) {
        if (!rs_has_text(option, RS_KEY(id), deck->ids[slot].text)) { continue; }
        const bool wide = box.w > 200;
        const rs_text_style name = {.size = wide ? 15 : 12, .weight = RS_BOLD, .max_width = box.w - (wide ? 150 : 36)};
        const rs_text_style price = {.size = 12, .align = RS_RIGHT, .colour = RS_VIOLET, .max_width = 108};
        rs_fill_rect(canvas, box, 6, RS_RAISED);
        rs_draw_icon(canvas, rs_skill_card_icon(option), RS_POINT(box.x + 17, middle), fminf(box.h - 2, 22), RS_WHITE);
        rs_draw_text(canvas, RS_POINT(box.x + 34, middle), name, rs_get_text(option, RS_KEY(name), NULL));
        if (wide) {
            rs_draw_text(canvas, RS_POINT(box.x + box.w - 8, middle), price, rs_get_text(option, RS_KEY(price), ""));
        }
    }
}

static void draw_side_panel(const rs_overlay *overlay, const rs_deck *deck)
{
    rs_canvas *canvas = overlay->canvas;
    const size_t size = (size_t)rs_get_int(deck->loadout, RS_KEY(size), 0);
    const bool full = deck->count == size;
    const rs_rect inner = rs_rect_inset(side_panel, 14);
    const rs_text_style heading = {.size = 18, .weight = RS_BOLD, .max_width = inner.w};
    rs_draw_panel(canvas, side_panel, 0);
    rs_draw_text(canvas, RS_POINT(inner.x, inner.y + 12), heading, "Your deck");
    rs_draw_textf(
        canvas, RS_POINT(inner.x + inner.w, inner.y + 12),
        (rs_text_style){.size = 18, .weight = RS_BOLD, .align = RS_RIGHT, .colour = full ? RS_GREEN : RS_GOLD},
        "%zu of %zu", deck->count, size);

    const size_t columns = size > ROOMY_DECK ? 2 : 1;
    const size_t rows = (size + columns - 1) / columns;
    const rs_point cell = {(inner.w + 3) / (float)columns, fminf(37, 300 / (float)rows)};
    for (size_t slot = 0; slot < size; slot++) {
        const size_t column = slot / rows;
        draw_slot(overlay, deck, slot,
                  RS_RECT(inner.x + cell.x * (float)column, inner.y + 34 + cell.y * (float)(slot % rows), cell.x - 3,
                          cell.y - 3));
    }

    const rs_value *option = rs_at(rs_get(deck->loadout, RS_KEY(options)), deck->focus);
    rs_draw_text(canvas, RS_POINT(inner.x, inner.y + 354), heading, rs_get_text(option, RS_KEY(name), NULL));
    rs_draw_textf(canvas, RS_POINT(inner.x, inner.y + 376),
                  (rs_text_style){.size = 12, .weight = RS_SEMIBOLD, .colour = RS_GOLD, .max_width = inner.w},
                  "%s · speed %+lld · %s", rs_words_of_id(rs_get_text(option, RS_KEY(kind), NULL)).text,
                  (long long)rs_get_int(option, RS_KEY(speed), 0), rs_get_text(option, RS_KEY(price), ""));
    rs_draw_paragraph(canvas, RS_RECT(inner.x, inner.y + 388, inner.w, 76), 19, (rs_text_style){.colour = RS_QUIET},
                      rs_get_text(option, RS_KEY(disabled), rs_get_text(option, RS_KEY(text), NULL)));

    const rs_phrase label = full ? rs_words("Start the duel") : rs_words("Pick %zu more", size - deck->count);
    rs_draw_button(overlay, RS_RECT(inner.x, inner.y + inner.h - 44, inner.w, 44),
                   &(rs_button_face){label.text, SDLK_RETURN, full ? RS_GOLD : 0, full ? "Enter" : NULL});
}

size_t rs_draw_deck(const rs_overlay *overlay, const rs_deck *deck)
{
    static const rs_hint hints[] = {{"← ↑ ↓ →", "move", 0},
                                    {"Space", "add or remove", 0},
                                    {"Backspace", "remove the last", SDLK_BACKSPACE},
                                    {"Enter", "start", SDLK_RETURN},
                                    {"Esc", "leave", SDLK_ESCAPE}};
    rs_canvas *canvas = overlay->canvas;
    const char *backdrop = rs_theme_style_of(rs_theme_in_use(canvas)).backdrop;
    rs_draw_backdrop(canvas, backdrop ? backdrop : "ruins", RS_RGB(0x4c4674), RS_POINT(0, 0));
    rs_draw_text(canvas, RS_POINT(24, 42),
                 (rs_text_style){.size = 36, .weight = RS_BLACK_ITALIC, .gradient = RS_GOLD, .outline = 3},
                 "Pick your deck");
    rs_draw_text(canvas, RS_POINT(26, 80), (rs_text_style){.size = 16, .colour = RS_QUIET, .max_width = 1200},
                 rs_get_text(deck->scenario, RS_KEY(title), NULL));
    draw_side_panel(overlay, deck);
    rs_fill_rect(canvas, RS_RECT(0, 672, RS_LAYOUT_WIDTH, 48), 0, RS_NIGHT);
    rs_draw_hints(overlay, RS_POINT(RS_LAYOUT_WIDTH / 2, 696), RS_CENTRE, hints, RS_COUNT(hints));
    return draw_cards(overlay, deck);
}
