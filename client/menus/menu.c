/* The scene decides the box, so the menu fits itself to any shape: rows of two lines where there is room, then rows of
 * one, side by side in a wide box, and scrolled when even those are too many. */
#include "menus/menu.h"

#include <math.h>

#include <SDL_keycode.h>

#include "scenes/cards/face.h"

enum { URGENT_SECONDS = 5, NOTE_LINES = 2 };

static const float padding = 8, heading_height = 42, footer_height = 32, note_leading = 17;
static const float tall_row = 46, tight_row = 39, short_row = 30, narrowest_cell = 236;
/* In a box narrower than this, as beside the log, the whole menu shrinks. */
static const float narrowest_menu = 280;
static const rs_text_style note_style = {.size = 13, .colour = RS_QUIET};

/* Where everything goes. */
typedef struct {
    rs_rect panel, list;
    size_t columns, rows, shown; /* `shown` of the rows are in sight */
    float row_height;
    float note_height; /* 0 for no note */
} layout;

char rs_menu_digit(const rs_value *prompt, size_t index)
{
    /* Columns are numbered from 0, and a digit must not name a different one. */
    const size_t digit = rs_get(rs_at(rs_get(prompt, RS_KEY(options)), 0), RS_KEY(column)) ? index : index + 1;
    return (char)(digit <= 9 ? '0' + digit : 0);
}

/* The line under an option's label: why it cannot be picked, or else what it does. */
static const char *detail_of(const rs_value *option)
{
    return rs_get_text(option, RS_KEY(disabled), rs_get_text(option, RS_KEY(detail), ""));
}

/* Whether some option has more to say than its row can hold. */
static bool needs_note(rs_canvas *canvas, const rs_value *options, float room)
{
    RS_EACH (option, options) {
        if (rs_text_width(canvas, (rs_text_style){.size = 12}, detail_of(option)) > room) { return true; }
    }
    return false;
}

static layout lay_out(rs_canvas *canvas, const rs_value *options, rs_rect box)
{
    const size_t count = rs_size(options) ? rs_size(options) : 1;
    const float width = box.w - 2 * padding;
    const float note_height = NOTE_LINES * note_leading + padding;
    float room = box.h - heading_height - footer_height;
    layout plan = {.columns = (size_t)rs_clamp(floorf(width / narrowest_cell), 1, (float)count)};
    plan.rows = (count + plan.columns - 1) / plan.columns;

    const float rows = (float)plan.rows;
    const bool cramped = rows * tight_row > room;
    const bool wordy = cramped || needs_note(canvas, options, width / (float)plan.columns - 80);
    if (wordy && room - note_height >= fminf(rows, 3) * short_row) { plan.note_height = note_height; }
    room -= plan.note_height;
    plan.row_height = rows * tight_row <= room ? fminf(tall_row, floorf(room / rows)) : short_row;
    plan.shown = (size_t)rs_clamp(floorf(room / plan.row_height), 1, rows);
    plan.list = RS_RECT(box.x + padding, box.y + heading_height, width - (plan.shown < plan.rows ? padding : 0),
                        (float)plan.shown * plan.row_height);
    plan.panel = RS_RECT(box.x, box.y, box.w, heading_height + plan.list.h + plan.note_height + footer_height);
    return plan;
}

static void draw_timer(rs_canvas *canvas, const rs_menu *menu, rs_point centre)
{
    const float share = (float)(menu->seconds_left / rs_get_number(menu->prompt, RS_KEY(timer), 1));
    const bool urgent = menu->seconds_left <= URGENT_SECONDS;
    const rs_colour colour = menu->paused ? RS_QUIET : urgent ? RS_RED : RS_GOLD;
    const rs_text_style style = {.size = 17,
                                 .weight = RS_EXTRABOLD,
                                 .align = RS_CENTRE,
                                 .colour = urgent || menu->paused ? colour : RS_BRIGHT,
                                 .tabular = true,
                                 .max_width = 28,
                                 .min_size = 12};
    rs_fill_circle(canvas, centre, 25, RS_INK);
    rs_stroke_circle(canvas, centre, 20, 5, RS_RAISED);
    rs_stroke_arc(canvas, centre, 20, -90, 360 * rs_clamp(share, 0, 1), 5, colour);
    rs_draw_textf(canvas, centre, style, "%.0f", ceil(menu->seconds_left));
}

static void draw_heading(rs_canvas *canvas, const rs_menu *menu, rs_rect panel)
{
    const bool timed = rs_get(menu->prompt, RS_KEY(timer));
    const rs_text_style style = {
        .size = 18, .weight = RS_BOLD, .max_width = panel.w - (timed ? 76 : 32), .min_size = 13};
    rs_draw_text(canvas, RS_POINT(panel.x + 16, panel.y + 22), style, rs_get_text(menu->prompt, RS_KEY(title), NULL));
    if (timed) { draw_timer(canvas, menu, RS_POINT(panel.x + panel.w - 30, panel.y + 14)); }
}

/* Its icon or, once it is in the draft, its place there. */
static void draw_emblem(rs_canvas *canvas, const rs_value *option, rs_point centre, float size)
{
    const int64_t place = rs_get_int(option, RS_KEY(picked), 0);
    if (place) {
        const rs_text_style style = {.size = 15, .weight = RS_EXTRABOLD, .align = RS_CENTRE, .colour = RS_INK};
        rs_fill_circle(canvas, centre, size * 0.45f, RS_GREEN);
        rs_draw_textf(canvas, centre, style, "%lld", (long long)place);
        return;
    }
    const char *icon =
        rs_get(option, RS_KEY(price)) ? rs_skill_card_icon(option) : rs_get_text(option, RS_KEY(icon), NULL);
    rs_draw_icon(canvas, rs_icon_exists(canvas, icon) ? icon : "star", centre, size,
                 rs_fade(RS_WHITE, rs_get(option, RS_KEY(disabled)) ? 0.35f : 1));
}

static void draw_words(rs_canvas *canvas, const rs_value *option, rs_rect box, bool tall)
{
    const bool disabled = rs_get(option, RS_KEY(disabled));
    const float middle = box.y + box.h / 2;
    const rs_text_style label = {.size = tall ? 16 : 15,
                                 .weight = RS_BOLD,
                                 .colour = disabled ? rs_fade(RS_QUIET, 0.75f) : RS_BRIGHT,
                                 .max_width = box.w};
    rs_text_style detail = {.size = 12, .colour = disabled ? RS_PINK : RS_QUIET};
    const float used =
        rs_draw_text(canvas, RS_POINT(box.x, middle - (tall ? 8 : 0)), label, rs_get_text(option, RS_KEY(label), NULL));
    detail.align = tall ? RS_LEFT : RS_RIGHT;
    detail.max_width = tall ? box.w : box.w - used - 12;
    if (detail.max_width < 40) { return; }
    rs_draw_text(canvas, tall ? RS_POINT(box.x, middle + 9) : RS_POINT(box.x + box.w, middle), detail,
                 detail_of(option));
}

static void draw_option(const rs_overlay *overlay, const rs_menu *menu, size_t index, rs_rect cell)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_value *option = rs_at(rs_get(menu->prompt, RS_KEY(options)), index);
    const bool disabled = rs_get(option, RS_KEY(disabled));
    const bool focused = index == menu->focus && !menu->released;
    const bool tall = cell.h > short_row;
    const rs_rect box = rs_rect_inset(cell, cell.h >= tall_row - 2 ? 2 : 1);
    const float middle = box.y + box.h / 2;
    const rs_colour accent = disabled ? RS_QUIET : rs_accent(canvas);
    const rs_colour fill = rs_get(option, RS_KEY(picked)) ? rs_mix(RS_RAISED, RS_GREEN, 0.2f) : RS_RAISED;
    if (focused) {
        rs_shade_rect(canvas, box, 8, rs_gradient_across(box, rs_mix(fill, accent, 0.3f), fill));
        rs_stroke_rect(canvas, box, 8, 2, accent);
    } else {
        rs_fill_rect(canvas, box, 8, rs_fade(fill, disabled ? 0.3f : 0.7f));
    }
    draw_emblem(canvas, option, RS_POINT(box.x + 22, middle), tall ? 28 : 21);
    draw_words(canvas, option, RS_RECT(box.x + 44, box.y, box.w - 76, box.h), tall);

    const char digit[] = {rs_menu_digit(menu->prompt, index), '\0'};
    if (disabled) {
        rs_draw_icon_flat(canvas, "lock", RS_POINT(box.x + box.w - 17, middle), 16, rs_fade(RS_QUIET, 0.7f));
    } else if (*digit && !menu->released) {
        rs_draw_key(overlay, RS_POINT(box.x + box.w - 27, middle), digit, 0);
    }
    rs_hotspot_add(overlay->hotspots, cell, RS_SPOT_OPTION, (int64_t)index);
}

static void draw_footer(const rs_overlay *overlay, const rs_menu *menu, rs_point middle)
{
    const rs_hint released[] = {{"Enter", "back to the choice", SDLK_RETURN}, {"Q", "quit", 'q'}};
    const rs_hint own[] = {{"Enter", "pick", SDLK_RETURN},
                           {menu->can_go_back ? "Backspace" : NULL, "back", SDLK_BACKSPACE},
                           {menu->can_go_back ? NULL : "Esc", "other keys", SDLK_ESCAPE}};
    rs_draw_hints(overlay, middle, RS_CENTRE, menu->released ? released : own,
                  menu->released ? RS_COUNT(released) : RS_COUNT(own));
}

static rs_menu_view draw_panel(const rs_overlay *overlay, const rs_menu *menu, rs_rect box, rs_menu_view view)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_value *options = rs_get(menu->prompt, RS_KEY(options));
    const layout plan = lay_out(canvas, options, box);
    const rs_rect list = plan.list;
    const size_t top = rs_scroll_to(view.top, plan.shown, plan.rows, menu->focus / plan.columns);
    rs_draw_panel(canvas, plan.panel, menu->released ? 0 : rs_accent(canvas));
    rs_hotspot_add(overlay->hotspots, plan.panel, RS_SPOT_PANEL, 0);
    draw_heading(canvas, menu, plan.panel);

    const float width = list.w / (float)plan.columns;
    for (size_t i = top * plan.columns; i < rs_size(options) && i < (top + plan.shown) * plan.columns; i++) {
        const size_t row = i / plan.columns - top;
        draw_option(overlay, menu, i,
                    RS_RECT(list.x + width * (float)(i % plan.columns), list.y + plan.row_height * (float)row, width,
                            plan.row_height));
    }
    rs_draw_scroll_bar(canvas, RS_RECT(list.x + list.w + 3, list.y + 2, 5, list.h - 4), (double)top, (double)plan.shown,
                       (double)plan.rows);
    if (plan.note_height > 0) {
        const rs_rect note =
            RS_RECT(list.x + padding, list.y + list.h + 6, list.w - 2 * padding, NOTE_LINES * note_leading);
        rs_draw_paragraph(canvas, note, note_leading, note_style, detail_of(rs_at(options, menu->focus)));
    }
    draw_footer(overlay, menu, RS_POINT(box.x + box.w / 2, plan.panel.y + plan.panel.h - footer_height / 2 - 1));
    return (rs_menu_view){plan.columns, top};
}

rs_menu_view rs_draw_menu(const rs_overlay *overlay, const rs_menu *menu, rs_rect box, rs_menu_view view)
{
    const float scale = rs_clamp(box.w / narrowest_menu, 0.5f, 1);
    const rs_point corner = {roundf(box.x), roundf(box.y)};
    rs_hud hud = *overlay->hud;
    rs_overlay inside = *overlay;
    hud.pointer = RS_POINT((hud.pointer.x - corner.x) / scale, (hud.pointer.y - corner.y) / scale);
    inside.hud = &hud;
    inside.hotspots->offset = corner;
    inside.hotspots->scale = scale;
    rs_push(inside.canvas, (rs_view){.offset = corner, .scale = scale});
    view = draw_panel(&inside, menu, RS_RECT(0, 0, box.w / scale, box.h / scale), view);
    rs_pop(inside.canvas);
    inside.hotspots->offset = RS_POINT(0, 0);
    inside.hotspots->scale = 1;
    return view;
}
