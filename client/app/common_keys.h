/* What the user can do on every screen: go back, open a file, set the sound, the motion and the window. */
#ifndef RS_APP_COMMON_KEYS_H
#define RS_APP_COMMON_KEYS_H

#include "app/app.h"

/* Acts on an input that no screen may take for its own. Returns whether it was one. */
bool rs_take_reserved_input(rs_app *app, const rs_input *input);

/* Acts on a key that the screen did not want. */
void rs_press_common_key(rs_app *app, const rs_input *input);

/* Opens the file that the dialog has given, if any. Returns whether the dialog is still open. */
bool rs_poll_open_dialog(rs_app *app);

#endif
