#include "slides/controls.h"

#include <SDL_keycode.h>

#include "hud/help.h"
#include "menus/controls.h"

enum { BUTTON_WIDTH = 112, BUTTON_HEIGHT = 40, GAP = 8, COUNT_WIDTH = 92, COLUMN_PITCH = 372, KEY_PITCH = 30 };

void rs_draw_slide_controls(const rs_overlay *overlay, size_t index, size_t count, bool battle)
{
    const rs_button_face buttons[] = {{"Back", SDLK_PAGEUP},
                                      {"Next", SDLK_PAGEDOWN, rs_accent(overlay->canvas)},
                                      {"Inspect", battle ? 'i' : 0},
                                      {"Take over", battle ? 't' : 0},
                                      {"Blank", 'b'},
                                      {"Full screen", 'f'},
                                      {"Keys", '?'},
                                      {"Leave", SDLK_ESCAPE}};
    float width = COUNT_WIDTH + GAP;
    for (size_t i = 0; i < RS_COUNT(buttons); i++) { width += BUTTON_WIDTH + GAP; }
    const rs_rect bar = {(RS_LAYOUT_WIDTH - width) / 2, 12, width, BUTTON_HEIGHT + 2 * GAP};
    rs_hotspot_add(overlay->hotspots, bar, RS_SPOT_PANEL, 0);
    rs_draw_panel(overlay->canvas, bar, 0);
    rs_draw_textf(overlay->canvas, RS_POINT(bar.x + (COUNT_WIDTH + GAP) / 2.0f, rs_rect_centre(bar).y),
                  RS_STRONG(.align = RS_CENTRE, .max_width = COUNT_WIDTH, .min_size = 12), "%zu of %zu", index + 1,
                  count);
    for (size_t i = 0; i < RS_COUNT(buttons); i++) {
        const float x = bar.x + COUNT_WIDTH + GAP + (float)i * (BUTTON_WIDTH + GAP);
        rs_push_alpha(overlay->canvas, buttons[i].key ? 1 : 0.35f);
        rs_draw_button(overlay, RS_RECT(x, bar.y + GAP, BUTTON_WIDTH, BUTTON_HEIGHT), &buttons[i]);
        rs_pop(overlay->canvas);
    }
}

void rs_draw_slide_help(const rs_overlay *overlay)
{
    static const struct {
        const char *heading;
        rs_hint keys[7];
    } columns[] = {{"THE TALK",
                    {{"Page Down", "the next hold or slide", SDLK_PAGEDOWN},
                     {"Page Up", "back again", SDLK_PAGEUP},
                     {"N", "the next slide", 'n'},
                     {"Home", "the first slide", SDLK_HOME},
                     {"End", "the last slide", SDLK_END},
                     {"A", "run by itself, or wait for clicks", 'a'},
                     {"B", "blank the screen", 'b'}}},
                   {"A BATTLE",
                    {{"Space", "pause, resume", SDLK_SPACE},
                     {"R", "this slide again", 'r'},
                     {"I", "the inspector, here", 'i'},
                     {"L", "the log, here", 'l'},
                     {"T", "take over from here", 't'},
                     {"C", "a clean picture, or the timeline", 'c'},
                     {"Esc", "back to the talk; then leave", SDLK_ESCAPE}}},
                   {"THE WINDOW",
                    {{"+", "double the speed", '+'},
                     {"−", "halve it", '-'},
                     {"1", "normal speed", '1'},
                     {"M", "mute", 'm'},
                     {"F", "full screen", 'f'},
                     {"S", "save a screenshot"},
                     {"Q", "quit", 'q'}}}};
    const rs_point corner = rs_draw_help_sheet(overlay, "Presenting");
    for (size_t i = 0; i < RS_COUNT(columns); i++) {
        rs_point at = rs_draw_help_heading(overlay->canvas, rs_point_move(corner, (float)i * COLUMN_PITCH, 0),
                                           columns[i].heading);
        for (size_t j = 0; j < RS_COUNT(columns[i].keys); j++, at.y += KEY_PITCH) {
            const rs_hint *key = &columns[i].keys[j];
            rs_draw_key(overlay, at, key->cap, key->key);
            rs_draw_text(overlay->canvas, rs_point_move(at, 104, 0), RS_BODY(.colour = RS_BRIGHT), key->words);
        }
    }
}
