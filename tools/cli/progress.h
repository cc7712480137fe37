/* One line on a terminal that tells how a long job is going. Where standard error is no terminal, it never shows. */
#ifndef RS_TOOLS_PROGRESS_H
#define RS_TOOLS_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

#include "ringside/error.h"

/* The line, and when it is next drawn. */
typedef struct {
    bool terminal, shown;
    int64_t due; /* in milliseconds */
} rs_progress_line;

/* A line that first shows in a moment, so that a quick job has none. */
rs_progress_line rs_progress_start(void);

/* Shows a bar, filled to `share` of its length, and then the text. A negative share leaves the bar out. It may be
 * called at any rate, and draws a few times a second. */
void rs_progress_show(rs_progress_line *line, double share, const char *format, ...) RS_PRINTF(3, 4);

/* Rubs the line out, as is needed before any other message. */
void rs_progress_hide(rs_progress_line *line);

#endif
