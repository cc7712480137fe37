#include "slides/slide_help.h"

#include <SDL_keycode.h>

#include "hud/help.h"

enum { COLUMN_PITCH = 372, KEY_PITCH = 34 };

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
    const rs_point corner = rs_draw_help_sheet(overlay, "Presenting", 360);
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
