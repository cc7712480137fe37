/* Writing a command for a person to paste into a shell. Ringside itself never runs one. */
#ifndef RINGSIDE_SHELL_H
#define RINGSIDE_SHELL_H

#include "ringside/verify.h"

/* Appends a path as one word of a shell command, which no program takes for an option. */
void rs_put_shell_word(rs_buffer *out, const char *path);

/* Appends the options with which `ringside watch` makes the same check, each after a space. */
void rs_put_check_options(rs_buffer *out, const rs_verify_options *options);

#endif
