/* Cutting a line into the runs that are shaped together, in the order in which they stand. */
#ifndef RS_RENDER_RUNS_H
#define RS_RENDER_RUNS_H

#include "render/fonts.h"

/* Characters of one face, script and direction. */
typedef struct {
    const char *start, *end; /* within the line */
    rs_face *face;
    char script[5]; /* as ISO 15924 names it */
    bool leftwards;
    bool digit; /* a tabular digit, alone in its cell */
} rs_run;

/* Lists the runs of a line of clean UTF-8, of under RS_TEXT_MAX bytes, from left to right. Returns how many. */
size_t rs_line_runs(rs_fonts *fonts, const rs_text_style *style, const char *line, rs_run runs[RS_TEXT_MAX]);

#endif
