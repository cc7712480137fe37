/* The desktop's own small program shows the dialog, and prints the path. Each exits with 1 on Cancel. */
#include "platform/dialog.h"

#include <stdlib.h>
#include <string.h>

#include "platform/process.h"

enum { CANCEL_STATUS = 1, LONGEST_PATH = 8 << 10 };

struct rs_dialog {
    const char *program;
    rs_process *process;
    rs_buffer answer;
};

rs_dialog *rs_dialog_open(struct SDL_Window *parent, const char *title, rs_error *err)
{
    (void)parent;
    const char *const gnome[] = {"zenity", "--file-selection", "--title", title, NULL};
    const char *const kde[] = {"kdialog", "--title", title, "--getopenfilename", ".", NULL};
    const char *const apple[] = {"osascript", "-e", "POSIX path of (choose file)", NULL};
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    const bool on_kde = desktop && strstr(desktop, "KDE");
    const char *const *const choices[] = {on_kde ? kde : gnome, on_kde ? gnome : kde, apple};
    for (size_t i = 0; i < RS_COUNT(choices); i++) {
        rs_process *process = rs_process_start(&(rs_process_options){.arguments = choices[i]});
        if (!process) { continue; }
        rs_dialog *dialog = rs_alloc(1, sizeof *dialog);
        *dialog = (rs_dialog){.program = choices[i][0], .process = process};
        return dialog;
    }
    rs_fail(err, RS_SYSTEM, "Choosing a file needs zenity or kdialog. Install one, or drop the file on this window");
    return NULL;
}

rs_dialog_state rs_dialog_poll(rs_dialog *dialog, rs_buffer *path, rs_error *err)
{
    char piece[LONGEST_PATH];
    rs_buffer *answer = &dialog->answer;
    const ptrdiff_t count = rs_process_read(dialog->process, piece, sizeof piece, 0);
    if (count > 0 && answer->length < LONGEST_PATH) { rs_buffer_add(answer, piece, (size_t)count); }
    rs_exit ending;
    if (count > 0 || count == RS_IO_NOT_YET || !rs_process_wait(dialog->process, 0, &ending)) { return RS_DIALOG_OPEN; }

    if (answer->length && answer->data[answer->length - 1] == '\n') { rs_buffer_truncate(answer, answer->length - 1); }
    if (ending.status == 0 && answer->length) {
        rs_buffer_put(path, answer->data);
        return RS_DIALOG_CHOSEN;
    }
    if (ending.status == 0 || ending.status == CANCEL_STATUS) { return RS_DIALOG_CANCELLED; }
    rs_buffer cause = {0};
    rs_process_explain(dialog->process, &cause);
    rs_fail(err, RS_SYSTEM, "%s %s", dialog->program, cause.data);
    rs_buffer_free(&cause);
    return RS_DIALOG_FAILED;
}

void rs_dialog_free(rs_dialog *dialog)
{
    if (!dialog) { return; }
    rs_process_free(dialog->process);
    rs_buffer_free(&dialog->answer);
    free(dialog);
}
