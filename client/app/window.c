#include "app/window.h"

#include <string.h>

#include <SDL.h>
#include <SDL_image.h>

#include "draw/leaks.h"
#include "platform/browser.h"
#include "platform/files.h"
#include "render/display.h"
#include "ringside/memory.h"

enum { SMALLEST_WIDTH = 480, SMALLEST_HEIGHT = 270, ICON_SIZE = 64 };

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static rs_status start_video(rs_error *err)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Ringside");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
#ifdef __linux__
    /* Wayland cannot work without this folder, and prints a complaint of its own if it is tried. */
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
    }
#endif
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    rs_ignore_leaks(); /* D-Bus loses a kilobyte as SDL looks for its bus */
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    rs_heed_leaks();
    /* With no display SDL falls back to a driver that shows nothing, which serves only one who asked for it. */
    if (started && ((asked && *asked) || !(driver_is("offscreen") || driver_is("dummy")))) { return RS_OK; }
    return rs_fail(err, RS_SYSTEM,
                   "there is no display to open a window on; `ringside run FILE` prints a battle's log, and "
                   "`ringside export FILE -o battle.png` writes a picture or a video");
}

static rs_display *new_gpu_display(SDL_Window *handle, bool real)
{
    rs_ignore_leaks(); /* Mesa's driver loses a few bytes when it is unloaded */
    rs_display *display = rs_gpu_display_new(handle, real);
    rs_heed_leaks();
    return display;
}

static rs_display *new_display(SDL_Window *handle, rs_renderer wanted)
{
    /* These drivers show memory with no help from OpenGL. Where Linux lists no GPU, loading that would only be slow. */
    const bool plain = driver_is("x11") || driver_is("offscreen");
    const bool hopeless = plain && rs_path_info("/dev/dri").kind == RS_PATH_MISSING;
    /* Direct3D would not tell us that its GPU is only software. */
    if (driver_is("windows")) { SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl"); }
    if (wanted == RS_RENDERER_GPU) { return new_gpu_display(handle, false); }
    rs_display *gpu = wanted == RS_RENDERER_AUTO && !hopeless ? new_gpu_display(handle, true) : NULL;
    if (plain) { SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); }
    return gpu ? gpu : rs_cpu_display_new(handle);
}

static void set_icon(SDL_Window *handle, const char *assets)
{
    rs_buffer path = {0};
    rs_buffer_format(&path, "%s/ringside.svg", assets);
    SDL_RWops *file = SDL_RWFromFile(path.data, "rb");
    SDL_Surface *icon = file ? IMG_LoadSizedSVG_RW(file, ICON_SIZE, ICON_SIZE) : NULL;
    if (icon) { SDL_SetWindowIcon(handle, icon); }
    if (file) { SDL_RWclose(file); }
    SDL_FreeSurface(icon);
    rs_buffer_free(&path);
}

rs_status rs_window_open(rs_window *window, int width, int height, rs_renderer renderer, const char *assets,
                         rs_error *err)
{
    *window = (rs_window){0};
    if (start_video(err) != RS_OK) { return RS_SYSTEM; }
    window->handle = SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle) { window->display = new_display(window->handle, renderer); }
    if (window->handle && !window->display && renderer == RS_RENDERER_GPU) {
        return rs_fail(err, RS_SYSTEM, "cannot draw on a GPU: %s; --renderer cpu needs none", SDL_GetError());
    }
    if (window->display) { window->canvas = rs_canvas_new(window->display, assets); }
    if (!window->canvas) { return rs_fail(err, RS_SYSTEM, "cannot open a window: %s", SDL_GetError()); }
    if (RS_IN_BROWSER) { return RS_OK; } /* the page sets the size and the icon */
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    set_icon(window->handle, assets);
    return RS_OK;
}

void rs_window_close(rs_window *window)
{
    rs_canvas_free(window->canvas);
    if (window->display) { window->display->free(window->display); }
    /* SDL wakes its X11 window over a second connection. A busy server may read that after the window is gone, and
     * SDL_Quit would then meet the error, on which Xlib exits with 1. The process's end closes both connections. */
    const bool x11 = window->handle && driver_is("x11");
    if (window->handle) { SDL_DestroyWindow(window->handle); }
    if (!x11) { SDL_Quit(); }
    *window = (rs_window){0};
}

bool rs_window_take_event(rs_window *window, const SDL_Event *event)
{
    const bool device = event->type == SDL_RENDER_DEVICE_RESET;
    const bool picture = event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                                            event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED);
    if (!device && !picture && event->type != SDL_RENDER_TARGETS_RESET) { return false; }
    window->display->lose(window->display, device);
    return true;
}

rs_renderer rs_window_renderer(const rs_window *window)
{
    return window->display->renderer;
}

double rs_window_frame_seconds(const rs_window *window)
{
    const double usual_rate = 60, hurry = 0.98;
    SDL_DisplayMode mode;
    if (rs_window_renderer(window) != RS_RENDERER_GPU) { return 1 / usual_rate; }
    const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0;
    return hurry / (known && mode.refresh_rate > 0 ? mode.refresh_rate : usual_rate);
}

rs_render_cost rs_window_take_cost(rs_window *window)
{
    const rs_render_cost cost = window->display->cost;
    window->display->cost = (rs_render_cost){0};
    return cost;
}

bool rs_window_minimised(const rs_window *window)
{
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool rs_window_full_screen(const rs_window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

void rs_window_show_pointer(bool shown)
{
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void rs_window_toggle_full_screen(rs_window *window)
{
    if (RS_IN_BROWSER) {
        rs_browser_toggle_full_screen();
        return;
    }
    SDL_SetWindowFullscreen(window->handle, rs_window_full_screen(window) ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void rs_window_title(rs_window *window, const char *title)
{
    if (strcmp(SDL_GetWindowTitle(window->handle), title) != 0) { SDL_SetWindowTitle(window->handle, title); }
}
