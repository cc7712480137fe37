/* Keeping the screen awake. */
#ifndef RS_PLATFORM_SCREENSAVER_H
#define RS_PLATFORM_SCREENSAVER_H

#include <stdbool.h>

struct SDL_Window;

/* Holds the screensaver off, or lets it start. It costs nothing unless that is a change. */
void rs_screensaver_hold_off(struct SDL_Window *window, bool held);

#endif
