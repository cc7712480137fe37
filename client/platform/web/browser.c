/* The program's side of page/shell/program.js. */
#include "platform/browser.h"

#include <stdbool.h>

#include <SDL.h>
#include <emscripten.h>
#include <emscripten/eventloop.h>

/* A page runs one program, which has one loop. */
static double (*the_round)(void *user);
static void *the_user;

// clang-format off
EM_JS(void, tell_running, (void), { Module.onRunning(); })
EM_JS(void, rs_browser_save, (const char *path), {
    const name = UTF8ToString(path);
    Module.host.onSave(name, FS.readFile(name));
})
EM_JS(void, rs_browser_copy, (const char *text), { Module.host.onCopy(UTF8ToString(text)); })
EM_JS(void, rs_browser_show_log, (const char *html), { Module.host.onLog(UTF8ToString(html)); })
EM_JS(void, rs_browser_choose_file, (void), { Module.host.onChooseFile(); })
EM_JS(void, rs_browser_toggle_full_screen, (void), { Module.host.onFullScreen(); })
// clang-format on

void rs_browser_run(double (*round)(void *user), void *user)
{
    the_round = round;
    the_user = user;
    tell_running();
    emscripten_unwind_to_js_event_loop();
}

/* The page calls these. */
double rs_browser_round(void);
void rs_browser_press(const char *name, const char *text, int ctrl, int shift, int repeat);
void rs_browser_drop(const char *path);
void rs_browser_redraw(int device);

EMSCRIPTEN_KEEPALIVE double rs_browser_round(void)
{
    return the_round(the_user);
}

/* `name` is SDL's, and `text` is what the key types, if anything. While text is wanted, a symbol comes only as that. */
EMSCRIPTEN_KEEPALIVE void rs_browser_press(const char *name, const char *text, int ctrl, int shift, int repeat)
{
    const SDL_Keysym key = {.sym = SDL_GetKeyFromName(name),
                            .mod = (Uint16)((ctrl ? KMOD_LCTRL : 0) | (shift ? KMOD_LSHIFT : 0))};
    const bool typed = *text && !ctrl && SDL_IsTextInputActive();
    if (!typed || SDL_isalpha(key.sym) || key.sym == SDLK_SPACE) {
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = repeat != 0, .keysym = key}});
    }
    if (!typed) { return; }
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void rs_browser_drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

EMSCRIPTEN_KEEPALIVE void rs_browser_redraw(int device)
{
    SDL_PushEvent(&(SDL_Event){.type = device ? SDL_RENDER_DEVICE_RESET : SDL_RENDER_TARGETS_RESET});
}
