/* The line is rubbed out and written afresh on standard error, a few times a second. */
#include "progress.h"

#include <stdarg.h>
#include <stdio.h>

#include "platform/clock.h"
#include "platform/files.h"
#include "ringside/memory.h"

enum { PERIOD_MS = 200, BAR_CELLS = 24 };

static const char clear_line[] = "\r\033[K";

static int64_t milliseconds(void)
{
    return (int64_t)(rs_clock() * 1000);
}

rs_progress_line rs_progress_start(void)
{
    return (rs_progress_line){.terminal = rs_is_terminal(RS_STDERR), .due = milliseconds() + PERIOD_MS};
}

static void put_bar(rs_buffer *out, double share)
{
    rs_buffer_put(out, "[");
    for (int i = 0; i < BAR_CELLS; i++) { rs_buffer_put(out, i < (int)(share * BAR_CELLS) ? "#" : "-"); }
    rs_buffer_format(out, "] %3d%% ", (int)(share * 100));
}

void rs_progress_show(rs_progress_line *line, double share, const char *format, ...)
{
    if (!line->terminal || milliseconds() < line->due) { return; }
    line->due = milliseconds() + PERIOD_MS;
    line->shown = true;
    rs_buffer text = {0};
    rs_buffer_put(&text, clear_line);
    if (share >= 0) { put_bar(&text, share); }
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&text, format, arguments);
    va_end(arguments);
    fputs(text.data, stderr);
    rs_buffer_free(&text);
}

void rs_progress_hide(rs_progress_line *line)
{
    if (line->shown) { fputs(clear_line, stderr); }
    line->shown = false;
}
