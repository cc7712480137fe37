/* An input method swallows letters while text input is on, so it is kept off, and a key is known by what it carries.
 * Only the layout knows what Shift or AltGr makes of a key, such as '?', so text input is on while one of them is held,
 * and a symbol then comes as text. */
#include "app/keyboard.h"

#include <SDL.h>

#include "base/utf8.h"

enum {
    SHIFTS = KMOD_SHIFT | KMOD_RALT | KMOD_MODE,
    FULL_WIDTH_OFFSET = 0xfee0 /* from an ASCII symbol to the form that East Asian input methods type */
};

static bool is_letter(int32_t key)
{
    return (key | ' ') >= 'a' && (key | ' ') <= 'z';
}

static bool is_symbol(int32_t key)
{
    return key > ' ' && key < SDLK_DELETE && !is_letter(key);
}

/* A watch hears of Shift before SDL has read the key that follows it; the event queue would be too late. */
static int watch_for_shift(void *user, SDL_Event *event)
{
    (void)user;
    if (event->type == SDL_KEYDOWN && (event->key.keysym.mod & SHIFTS) && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    }
    return 0;
}

void rs_keyboard_start(void)
{
    SDL_StopTextInput();
    SDL_AddEventWatch(watch_for_shift, NULL);
}

void rs_keyboard_update(bool typing)
{
    const bool wanted = typing || (SDL_GetModState() & SHIFTS) || SDL_HasEvent(SDL_TEXTINPUT);
    if (wanted && !SDL_IsTextInputActive()) { SDL_StartTextInput(); }
    if (!wanted && SDL_IsTextInputActive()) { SDL_StopTextInput(); }
}

/* What a US keyboard has in that place, or 0. */
static int32_t us_key(SDL_Scancode place)
{
    static const char from_a[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0\0-=[]\\\0;'`,./";
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH ? from_a[place - SDL_SCANCODE_A] : 0;
}

static int32_t keypad_key(SDL_Scancode place, bool digits)
{
    static const int32_t moves[] = {SDLK_END,  SDLK_DOWN, SDLK_PAGEDOWN, SDLK_LEFT,   0,          SDLK_RIGHT,
                                    SDLK_HOME, SDLK_UP,   SDLK_PAGEUP,   SDLK_INSERT, SDLK_DELETE};
    const size_t index = (size_t)(place - SDL_SCANCODE_KP_DIVIDE);
    return digits || place < SDL_SCANCODE_KP_1 ? "/*-+\r1234567890."[index] : moves[place - SDL_SCANCODE_KP_1];
}

/* A layout with no Latin letters, such as the Russian, Greek or Hebrew one, has them printed where a US one does. */
static int32_t key_of(SDL_Keysym pressed)
{
    if (pressed.scancode >= SDL_SCANCODE_KP_DIVIDE && pressed.scancode <= SDL_SCANCODE_KP_PERIOD) {
        return keypad_key(pressed.scancode, (pressed.mod & KMOD_NUM) && !(pressed.mod & KMOD_SHIFT));
    }
    const bool latin = is_letter(SDL_GetKeyFromScancode(SDL_SCANCODE_H));
    const int32_t printed = us_key(pressed.scancode);
    return !latin && printed && (is_letter(printed) || !is_symbol(pressed.sym)) ? printed : pressed.sym;
}

/* Text input lingers after Shift, so a key that has counted as a key may have been queued as text too. */
static void drop_echo(void)
{
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 && next.type == SDL_TEXTINPUT) {
        SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    }
}

static bool read_key(const SDL_KeyboardEvent *event, bool typing, rs_input *out)
{
    const int32_t key = key_of(event->keysym);
    const uint16_t held = event->keysym.mod;
    const bool ctrl = (held & KMOD_CTRL) && !(held & KMOD_RALT); /* Windows reports AltGr as both */
    const bool printable = key >= ' ' && key != SDLK_DELETE && !(key & SDLK_SCANCODE_MASK);
    const bool comes_as_text = !ctrl && (typing ? printable : is_symbol(key) && (held & SHIFTS));
    const bool repeats = is_symbol(key) || (key >= SDLK_RIGHT && key <= SDLK_UP) || (typing && key == SDLK_BACKSPACE);
    const bool for_others = (held & (KMOD_LALT | KMOD_GUI)) || (is_letter(key) && (held & (KMOD_RALT | KMOD_MODE)));
    if (printable && !ctrl && !comes_as_text) { drop_echo(); }
    *out = (rs_input){.kind = RS_INPUT_KEY, .key = key, .ctrl = ctrl, .shift = held & KMOD_SHIFT};
    return key && !comes_as_text && !for_others && (repeats || !event->repeat);
}

bool rs_keyboard_read(const SDL_Event *event, bool typing, rs_input *out)
{
    if (event->type == SDL_KEYDOWN) { return read_key(&event->key, typing, out); }
    uint32_t code = 0;
    rs_utf8_read(event->text.text, sizeof event->text.text, &code);
    const int32_t key = (int32_t)(code > FULL_WIDTH_OFFSET ? code - FULL_WIDTH_OFFSET : code);
    *out = typing ? (rs_input){.kind = RS_INPUT_TEXT, .text = event->text.text}
                  : (rs_input){.kind = RS_INPUT_KEY, .key = key};
    return typing || is_symbol(key);
}
