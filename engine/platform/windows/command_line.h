/* Windows starts a program from one line of text, not from a list. */
#ifndef RS_PLATFORM_WINDOWS_COMMAND_LINE_H
#define RS_PLATFORM_WINDOWS_COMMAND_LINE_H

#include <wchar.h>

#include "platform/process.h"

/* The program's whole path, which the caller frees. NULL, with errno set, if there is no such program. */
wchar_t *rs_find_program(const rs_process_options *options);

/* The line that gives the program its arguments, or the shell its command. The caller frees it. */
wchar_t *rs_command_line(const rs_process_options *options);

#endif
