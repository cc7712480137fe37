/* The system's dialog for choosing a file to open. The window goes on drawing while it shows. */
#ifndef RS_PLATFORM_DIALOG_H
#define RS_PLATFORM_DIALOG_H

#include "ringside/memory.h"

struct SDL_Window;

typedef struct rs_dialog rs_dialog;

typedef enum { RS_DIALOG_OPEN, RS_DIALOG_CHOSEN, RS_DIALOG_CANCELLED, RS_DIALOG_FAILED } rs_dialog_state;

/* Shows it over `parent`, which may be NULL. NULL if there is none to show, and then `err` says what to install. */
rs_dialog *rs_dialog_open(struct SDL_Window *parent, const char *title, rs_error *err);

/* Never waits. Ask until it is no longer open: it then appends the chosen path to `path`, or fills `err`. */
rs_dialog_state rs_dialog_poll(rs_dialog *dialog, rs_buffer *path, rs_error *err);

/* Closes it if it is still open. Accepts NULL. */
void rs_dialog_free(rs_dialog *dialog);

#endif
