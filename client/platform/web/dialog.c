/* The browser shows its own dialog, and the page hands over what was chosen as a drop. So this one is over at once. */
#include "platform/dialog.h"

#include <stdlib.h>

#include "platform/browser.h"

rs_dialog *rs_dialog_open(struct SDL_Window *parent, const char *title, rs_error *err)
{
    (void)parent, (void)title, (void)err;
    rs_browser_choose_file();
    return rs_alloc(1, 1);
}

rs_dialog_state rs_dialog_poll(rs_dialog *dialog, rs_buffer *path, rs_error *err)
{
    (void)dialog, (void)path, (void)err;
    return RS_DIALOG_CANCELLED;
}

void rs_dialog_free(rs_dialog *dialog)
{
    free(dialog);
}
