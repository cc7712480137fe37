/* What the files for Windows share, here and in the client: its header, its UTF-16 and its errors. */
#ifndef RS_PLATFORM_WINDOWS_WIN32_H
#define RS_PLATFORM_WINDOWS_WIN32_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>

/* UTF-8 as UTF-16, and back. The caller frees the result. What is malformed becomes U+FFFD. */
wchar_t *rs_widen(const char *text);
char *rs_narrow(const wchar_t *text);

/* Returns whether a call succeeded, and if not, sets errno from GetLastError. */
bool rs_succeeded(BOOL result);

/* The handle behind a descriptor, or INVALID_HANDLE_VALUE. */
HANDLE rs_handle_of(int descriptor);

/* Gives up any read that is under way on a descriptor that is about to be closed. */
void rs_abandon_read(int descriptor);

#endif
