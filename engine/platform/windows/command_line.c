#include "platform/windows/command_line.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/windows/win32.h"

enum { LONGEST_PATH = 32768 };

/* Tries a list of folders one by one, since to Windows an empty entry would mean the current folder. */
static bool search(const wchar_t *folders, const wchar_t *name, wchar_t *found)
{
    bool exists = false;
    while (folders && *folders && !exists) {
        const size_t length = wcscspn(folders, L";");
        wchar_t *folder = wmemcpy(rs_alloc(length + 1, sizeof *folder), folders, length);
        exists = length > 0 && SearchPathW(folder, name, L".exe", LONGEST_PATH, found, NULL) > 0;
        free(folder);
        folders += length + (folders[length] == L';');
    }
    return exists;
}

/* Left to itself, Windows would look in the current folder first, which may hold a stranger's files. We look beside
 * our own program and then on the PATH; and for the shell, only among the system's own. */
wchar_t *rs_find_program(const rs_process_options *options)
{
    wchar_t *name = rs_widen(options->command ? "cmd" : options->arguments[0]);
    wchar_t *home = rs_alloc(LONGEST_PATH, sizeof *home);
    wchar_t *found = rs_alloc(LONGEST_PATH, sizeof *found);
    if (options->command) {
        GetSystemDirectoryW(home, LONGEST_PATH);
    } else if (GetModuleFileNameW(NULL, home, LONGEST_PATH) && wcsrchr(home, L'\\')) {
        wcsrchr(home, L'\\')[1] = L'\0';
    }
    const bool exists = search(home, name, found) || (!options->command && search(_wgetenv(L"PATH"), name, found));
    free(home);
    free(name);
    if (exists) { return found; }
    free(found);
    errno = ENOENT;
    return NULL;
}

/* As the C library reads it back: backslashes are doubled only before a quotation mark. */
static void put_quoted(rs_buffer *line, const char *word)
{
    rs_buffer_put(line, line->length ? " \"" : "\"");
    for (const char *at = word;; at++) {
        const size_t backslashes = strspn(at, "\\");
        rs_buffer_add(line, at, backslashes);
        if (at[backslashes] == '"' || at[backslashes] == '\0') { rs_buffer_add(line, at, backslashes); }
        at += backslashes;
        if (!*at) { break; }
        if (*at == '"') { rs_buffer_put(line, "\\"); }
        rs_buffer_add(line, at, 1);
    }
    rs_buffer_put(line, "\"");
}

wchar_t *rs_command_line(const rs_process_options *options)
{
    rs_buffer line = {0};
    if (options->command) {
        /* With /s, cmd drops the outer quotation marks and takes the rest as if it had been typed. */
        rs_buffer_format(&line, "cmd.exe /d /s /c \"%s\"", options->command);
    } else {
        for (const char *const *word = options->arguments; *word; word++) { put_quoted(&line, *word); }
    }
    wchar_t *wide = rs_widen(line.data);
    rs_buffer_free(&line);
    return wide;
}
