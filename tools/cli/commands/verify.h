/* The parts of `ringside verify`. `battle` is the verdict's number in its file, or 0 for a game's own record. */
#ifndef RS_TOOLS_VERIFY_H
#define RS_TOOLS_VERIFY_H

#include "command.h"
#include "ringside/verify.h"

/* Appends a verdict as a line of JSON. */
void rs_verdict_put_json(rs_buffer *out, const char *path, size_t battle, const rs_verdict *verdict);

/* Appends a verdict for people, with its evidence; nothing for a battle that could not be checked. */
void rs_verdict_put_text(rs_buffer *out, const char *path, size_t battle, const rs_verdict *verdict);

#endif
