/* What a key means, on any layout and under any input method. */
#ifndef RS_APP_KEYBOARD_H
#define RS_APP_KEYBOARD_H

#include <SDL_events.h>

#include "app/screen.h"

/* Takes charge of SDL's text input, once the window is open. */
void rs_keyboard_start(void);

/* Call it before waiting for events. `typing`: the screen wants text. */
void rs_keyboard_update(bool typing);

/* Reads an SDL_KEYDOWN or an SDL_TEXTINPUT, which `out` may point into. False if it means nothing. */
bool rs_keyboard_read(const SDL_Event *event, bool typing, rs_input *out);

#endif
