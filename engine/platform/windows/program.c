/* The program comes twice. ringside.com is for terminals, which choose it and wait for it. ringside.exe is marked as a
 * windowed program, so that a double click opens no console; it borrows its parent's, if that has one. */
#define _CRT_RAND_S
#include "platform/program.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/clock.h"
#include "platform/files.h"
#include "platform/windows/win32.h"

/* The C library's own parser, which no header declares. */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int wildcards, int *mode);

/* Handlers have no context, so these cannot live in one. */
static atomic_bool caught; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
static UINT old_code_page; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
static bool unheard;       // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void restore_console(void)
{
    fflush(NULL);
    if (old_code_page) { SetConsoleOutputCP(old_code_page); }
}

/* A stream that leads nowhere is given the console, or else the null device, so that no file takes its number. */
static void prepare_stream(FILE *stream, int descriptor, bool console)
{
    const bool input = descriptor == RS_STDIN;
    if (GetFileType(rs_handle_of(descriptor)) == FILE_TYPE_UNKNOWN) {
        const bool opened = freopen(!console ? "NUL" : input ? "CONIN$" : "CONOUT$", input ? "rb" : "w+b", stream);
        if (opened && _fileno(stream) != descriptor) { _dup2(_fileno(stream), descriptor); }
        if (descriptor == RS_STDERR) { unheard = !console; }
    }
    _setmode(descriptor, _O_BINARY);
    DWORD mode = 0;
    if (!input && GetConsoleMode(rs_handle_of(descriptor), &mode)) {
        SetConsoleMode(rs_handle_of(descriptor), mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

char **rs_program_start(int *count, char **arguments)
{
    const bool console = GetConsoleCP() != 0 || AttachConsole(ATTACH_PARENT_PROCESS);
    prepare_stream(stdin, RS_STDIN, console);
    prepare_stream(stdout, RS_STDOUT, console);
    prepare_stream(stderr, RS_STDERR, console);
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);

    /* Windows' shells leave wildcards to the program. */
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    int mode = 0;
    if (__wgetmainargs(count, &wide, &environment, TRUE, &mode) != 0) { return arguments; }
    char **narrow = rs_alloc((size_t)*count + 1, sizeof *narrow);
    for (int i = 0; i < *count; i++) { narrow[i] = rs_narrow(wide[i]); }
    return narrow;
}

void rs_program_alert(const char *message)
{
    if (!unheard) { return; }
    wchar_t *wide = rs_widen(message);
    MessageBoxW(NULL, wide, L"Ringside", MB_ICONERROR);
    free(wide);
}

char *rs_environment(const char *name)
{
    wchar_t *wide = rs_widen(name);
    const wchar_t *value = _wgetenv(wide);
    free(wide);
    return value && *value ? rs_narrow(value) : NULL;
}

uint64_t rs_program_id(void)
{
    return GetCurrentProcessId();
}

uint64_t rs_entropy(void)
{
    unsigned high = 0;
    unsigned low = 0;
    return rand_s(&high) == 0 && rand_s(&low) == 0 ? (uint64_t)high << 32 | low : (uint64_t)(rs_clock() * 1e9);
}

/* When the console is closed, the program ends as soon as this returns, so it leaves time to tidy. */
static BOOL WINAPI note(DWORD event)
{
    enum { TIDYING_MS = 4000 };
    caught = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) { Sleep(TIDYING_MS); }
    return TRUE;
}

void rs_interrupts_hold(void)
{
    SetConsoleCtrlHandler(note, TRUE);
}

bool rs_interrupted(void)
{
    return caught;
}

void rs_interrupts_release(void)
{
    SetConsoleCtrlHandler(note, FALSE);
    if (caught) { exit((int)STATUS_CONTROL_C_EXIT); }
}
