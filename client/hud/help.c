#include "hud/help.h"

#include <SDL_keycode.h>

#include "hud/timeline.h"

enum { PITCH = 24, CAPS_WIDTH = 104, COLUMN_WIDTH = 372, SAMPLE_WIDTH = 104 };

/* A line of the sheet: keys and what they do or, with no keys, a heading. */
typedef struct {
    const char *words;
    const char *caps[2];
    int32_t keys[2]; /* 0 where a click cannot stand for it */
} entry;

static const entry playing[] = {
    {"PLAYING"},
    {"pause, resume", {"Space"}, {SDLK_SPACE}},
    {"a turn back, forward", {"←", "→"}, {SDLK_LEFT, SDLK_RIGHT}},
    {"ten turns back, forward", {"PgUp", "PgDn"}, {SDLK_PAGEUP, SDLK_PAGEDOWN}},
    {"an event back, forward", {",", "."}, {',', '.'}},
    {"previous, next highlight", {"[", "]"}, {'[', ']'}},
    {"the start, the end", {"Home", "End"}, {SDLK_HOME, SDLK_END}},
    {"halve, double the speed", {"−", "+"}, {'-', '+'}},
    {"normal speed", {"1"}, {'1'}},
    {"replay from the start", {"R"}, {'r'}},
    {"previous, next fault", {"K", "J"}, {'k', 'j'}},
    {"previous, next battle", {"<", ">"}, {'<', '>'}},
    {"WHAT IF"},
    {"the same scenario, next seed", {"N"}, {'n'}},
    {"take over side 0 from here", {"T"}, {'t'}},
    {"take over side 1 from here", {"Shift-T"}, {'t' | RS_WITH_SHIFT}},
    {"CHOOSING"},
    {"move the focus; pick by number", {"Arrows", "1-9"}},
    {"choose; give the keys back", {"Enter", "Esc"}},
    {"take a step back", {"Backspace"}},
};

static const entry looking[] = {
    {"THE WINDOW"},
    {"inspector", {"I"}, {'i'}},
    {"log", {"L"}, {'l'}},
    {"search the log", {"/"}, {'/'}},
    {"the other battle of a diff", {"Tab"}, {SDLK_TAB}},
    {"a clean picture, or the controls", {"C"}, {'c'}},
    {"mute", {"M"}, {'m'}},
    {"quieter, louder", {"Ctrl-↓", "↑"}, {SDLK_DOWN | RS_WITH_CTRL, SDLK_UP | RS_WITH_CTRL}},
    {"reduced motion", {"V"}, {'v'}},
    {"full screen", {"F"}, {'f'}},
    {"copy this moment as text", {"Ctrl-C"}, {'c' | RS_WITH_CTRL}},
    {"save a screenshot", {"S"}, {'s'}},
    {"save the replay", {"Ctrl-S"}, {'s' | RS_WITH_CTRL}},
    {"open a file", {"Ctrl-O"}, {'o' | RS_WITH_CTRL}},
    {"close the panel or screen", {"Esc"}, {SDLK_ESCAPE}},
    {"quit", {"Q"}, {'q'}},
    {"THE MOUSE"},
    {"inspect a number, unit or log line", {"Click"}},
    {"seek along the timeline", {"Drag"}},
    {"scroll a panel, or step turns", {"Wheel"}},
    {"a file on the window to open it", {"Drop"}},
};

rs_point rs_draw_help_heading(rs_canvas *canvas, rs_point at, const char *words)
{
    rs_draw_text(canvas, rs_point_move(at, 0, 8), RS_LABEL(.colour = RS_GOLD), words);
    rs_draw_divider(canvas, at.x, at.y + 21, COLUMN_WIDTH - 32);
    return rs_point_move(at, 0, PITCH + 14);
}

static void draw_entries(const rs_overlay *overlay, rs_point at, const entry *entries, size_t count)
{
    for (const entry *line = entries; line < entries + count; line++, at.y += PITCH) {
        if (!line->caps[0]) {
            rs_draw_help_heading(overlay->canvas, at, line->words);
            at.y += 14;
            continue;
        }
        float x = at.x;
        for (size_t i = 0; i < RS_COUNT(line->caps) && line->caps[i]; i++) {
            x += rs_draw_key(overlay, RS_POINT(x, at.y), line->caps[i], line->keys[i]) + 4;
        }
        const rs_rect words = RS_RECT(x, at.y - PITCH / 2.0f, at.x + COLUMN_WIDTH - 32 - x, PITCH);
        const bool lit = rs_button(overlay, words, line->caps[1] ? 0 : line->keys[0]);
        rs_draw_text(overlay->canvas, rs_point_move(at, CAPS_WIDTH, 0), RS_BODY(.colour = lit ? RS_GOLD : RS_BRIGHT),
                     line->words);
    }
}

static void draw_meaning(rs_canvas *canvas, rs_point at, const char *words)
{
    rs_draw_text(canvas, rs_point_move(at, SAMPLE_WIDTH, 0), RS_BODY(.colour = RS_BRIGHT), words);
}

/* Each of these draws a group from `at`, and returns where the next goes. */

static rs_point draw_numbers(rs_canvas *canvas, rs_point at)
{
    static const struct {
        const char *icon, *sample, *meaning;
        rs_colour colour;
    } numbers[] = {{NULL, "126", "damage", RS_BRIGHT},
                   {"crit", "405", "a critical hit", RS_GOLD},
                   {"shield", "90", "taken by a shield", RS_ICE},
                   {"poison", "24", "from a status, over time", RS_PINK},
                   {NULL, "+80", "healing", RS_GREEN},
                   {NULL, "MISS", "no hit", RS_QUIET}};
    at = rs_draw_help_heading(canvas, at, "NUMBERS");
    for (size_t i = 0; i < RS_COUNT(numbers); i++, at.y += PITCH) {
        const rs_text_style style = {.size = 20, .weight = RS_BLACK_ITALIC, .colour = numbers[i].colour, .outline = 2};
        rs_draw_icon(canvas, numbers[i].icon, rs_point_move(at, 10, 0), 20, RS_WHITE);
        rs_draw_text(canvas, rs_point_move(at, numbers[i].icon ? 24 : 0, 0), style, numbers[i].sample);
        draw_meaning(canvas, at, numbers[i].meaning);
    }
    return at;
}

static rs_point draw_tile_signs(rs_canvas *canvas, rs_point at)
{
    const rs_text_style count = {.size = 12, .weight = RS_EXTRABOLD, .align = RS_CENTRE, .colour = RS_INK};
    at = rs_draw_help_heading(canvas, at, "ON A STATUS TILE");
    rs_fill_regular(canvas, rs_point_move(at, 9, 2), 8, 3, -90, RS_GREEN);
    rs_fill_regular(canvas, rs_point_move(at, 30, -2), 8, 3, 90, RS_RED);
    draw_meaning(canvas, at, "it helps, it harms");
    at.y += PITCH;
    rs_fill_circle(canvas, rs_point_move(at, 9, 0), 9, RS_BRIGHT);
    rs_draw_text(canvas, rs_point_move(at, 9, 0), count, "2");
    rs_fill_rect(canvas, RS_RECT(at.x + 24, at.y - 8, 24, 16), 4, RS_GOLD);
    rs_draw_text(canvas, rs_point_move(at, 36, 0), count, "×3");
    draw_meaning(canvas, at, "turns left, stacks");
    return rs_point_move(at, 0, PITCH);
}

static void draw_markers(rs_canvas *canvas, rs_point at)
{
    static const char *const meanings[RS_MARK_KINDS] = {
        [RS_MARK_CRIT] = "a critical hit", [RS_MARK_BREAK] = "a shield breaks", [RS_MARK_DOWN] = "a unit falls",
        [RS_MARK_WAVE] = "a new wave",     [RS_MARK_BRANCH] = "a take-over",    [RS_MARK_SWING] = "the odds swing"};
    at = rs_draw_help_heading(canvas, at, "ON THE TIMELINE");
    for (int kind = 0; kind < RS_MARK_KINDS; kind++) {
        const int row = kind / 2;
        const rs_point left = rs_point_move(at, kind % 2 ? 170 : 0, (float)row * PITCH);
        rs_draw_marker(canvas, kind, rs_point_move(left, 9, 0));
        rs_draw_text(canvas, rs_point_move(left, 26, 0), RS_BODY(.colour = RS_BRIGHT), meanings[kind]);
    }
    rs_draw_paragraph(canvas, RS_RECT(at.x, at.y + 3 * PITCH - 8, COLUMN_WIDTH - 32, 0), 18,
                      RS_BODY(.colour = RS_QUIET),
                      "The graph is the chance of winning, from many battles played on from each turn.");
}

rs_point rs_draw_help_sheet(const rs_overlay *overlay, const char *title, float height)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_rect sheet = rs_rect_around(RS_POINT(RS_LAYOUT_WIDTH / 2, 334), 3 * COLUMN_WIDTH + 32, height);
    const rs_point at = {sheet.x + 32, sheet.y + 66};
    rs_hotspot_add(overlay->hotspots, RS_SCREEN, RS_SPOT_KEY, '?');
    rs_hotspot_add(overlay->hotspots, sheet, RS_SPOT_PANEL, 0);
    rs_fill_rect(canvas, RS_SCREEN, 0, rs_fade(RS_NIGHT, 0.7f));
    rs_draw_panel(canvas, sheet, 0);
    rs_draw_text(canvas, RS_POINT(at.x, sheet.y + 36), RS_HEADING(.colour = RS_BRIGHT), title);
    rs_draw_key(overlay, RS_POINT(sheet.x + sheet.w - 90, sheet.y + 36), "?", '?');
    rs_draw_text(canvas, RS_POINT(sheet.x + sheet.w - 32, sheet.y + 36),
                 RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET), "close");
    return at;
}

void rs_draw_help(const rs_overlay *overlay)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_point at = rs_draw_help_sheet(overlay, "Help", 616);
    draw_entries(overlay, at, playing, RS_COUNT(playing));
    draw_entries(overlay, rs_point_move(at, COLUMN_WIDTH, 0), looking, RS_COUNT(looking));
    draw_markers(canvas, draw_tile_signs(canvas, draw_numbers(canvas, rs_point_move(at, 2 * COLUMN_WIDTH, 0))));
}
