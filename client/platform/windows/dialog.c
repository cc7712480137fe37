/* The common dialog runs a loop of its own until it is closed, so it gets a thread of its own. */
#include "platform/dialog.h"

#include <stdlib.h>

#include "platform/windows/win32.h"

#include <commdlg.h>
#include <objbase.h>

#include <SDL_syswm.h>

enum { LONGEST_PATH = 32768, PATIENCE_MS = 10 };

struct rs_dialog {
    HANDLE thread;
    DWORD thread_id;
    HWND parent;
    wchar_t *title;
    bool chosen;
    DWORD error;
    wchar_t path[LONGEST_PATH];
};

static DWORD WINAPI show(void *user)
{
    rs_dialog *dialog = user;
    OPENFILENAMEW request = {.lStructSize = sizeof request,
                             .hwndOwner = dialog->parent,
                             .lpstrFile = dialog->path,
                             .nMaxFile = LONGEST_PATH,
                             .lpstrTitle = dialog->title,
                             .Flags = OFN_FILEMUSTEXIST | OFN_HIDEREADONLY | OFN_NOCHANGEDIR};
    const HRESULT joined = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED);
    dialog->chosen = GetOpenFileNameW(&request);
    dialog->error = dialog->chosen ? 0 : CommDlgExtendedError();
    if (SUCCEEDED(joined)) { CoUninitialize(); }
    return 0;
}

rs_dialog *rs_dialog_open(struct SDL_Window *parent, const char *title, rs_error *err)
{
    rs_dialog *dialog = rs_alloc(1, sizeof *dialog);
    SDL_SysWMinfo window;
    SDL_VERSION(&window.version)
    if (parent && SDL_GetWindowWMInfo(parent, &window)) { dialog->parent = window.info.win.window; }
    dialog->title = rs_widen(title);
    dialog->thread = CreateThread(NULL, 0, show, dialog, 0, &dialog->thread_id);
    if (dialog->thread) { return dialog; }
    rs_dialog_free(dialog);
    rs_fail(err, RS_SYSTEM, "Windows cannot show its dialog. Drop the file on this window");
    return NULL;
}

rs_dialog_state rs_dialog_poll(rs_dialog *dialog, rs_buffer *path, rs_error *err)
{
    if (WaitForSingleObject(dialog->thread, 0) == WAIT_TIMEOUT) { return RS_DIALOG_OPEN; }
    if (dialog->error) {
        rs_fail(err, RS_SYSTEM, "Windows' dialog failed with error %#lx", dialog->error);
        return RS_DIALOG_FAILED;
    }
    if (!dialog->chosen) { return RS_DIALOG_CANCELLED; }
    char *narrow = rs_narrow(dialog->path);
    rs_buffer_put(path, narrow);
    free(narrow);
    return RS_DIALOG_CHOSEN;
}

static BOOL CALLBACK ask_to_close(HWND window, LPARAM unused)
{
    (void)unused;
    PostMessageW(window, WM_CLOSE, 0, 0);
    return TRUE;
}

void rs_dialog_free(rs_dialog *dialog)
{
    if (!dialog) { return; }
    while (dialog->thread && WaitForSingleObject(dialog->thread, PATIENCE_MS) == WAIT_TIMEOUT) {
        MSG message;
        EnumThreadWindows(dialog->thread_id, ask_to_close, 0);
        PeekMessageW(&message, NULL, 0, 0, PM_NOREMOVE); /* as it closes, it waits for our window to answer */
    }
    if (dialog->thread) { CloseHandle(dialog->thread); }
    free(dialog->title);
    free(dialog);
}
