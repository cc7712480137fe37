#include "platform/screensaver.h"

#include <SDL.h>
#include <SDL_syswm.h>

/* On a desktop with no D-Bus service for it, SDL 2.26 suspends X's own screensaver and never resumes it. */
static void resume_in_x11(SDL_Window *window)
{
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11) { return; }
    void *library = SDL_LoadObject("libXss.so.1"); /* SDL holds it too */
    void *symbol = library ? SDL_LoadFunction(library, "XScreenSaverSuspend") : NULL;
    void (*suspend)(Display *, Bool) = NULL;
    SDL_memcpy(&suspend, &symbol, sizeof symbol);
    if (suspend) { suspend(info.info.x11.display, False); }
    if (library) { SDL_UnloadObject(library); }
#else
    (void)window;
#endif
}

void rs_screensaver_hold_off(SDL_Window *window, bool held)
{
    if (held) {
        SDL_DisableScreenSaver();
    } else if (!SDL_IsScreenSaverEnabled()) {
        SDL_EnableScreenSaver();
        resume_in_x11(window);
    }
}
