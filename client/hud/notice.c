#include "hud/notice.h"

#include <math.h>

#include "draw/draw.h"

void rs_draw_notice(rs_canvas *canvas, const char *text, bool bad)
{
    const float leading = 22;
    const float bottom = 596;
    const rs_text_style style = {.size = 16, .weight = RS_SEMIBOLD};
    const float width = fminf(rs_text_width(canvas, style, text) + 2, 880);
    const float height = fminf((float)rs_paragraph_lines(canvas, width, style, text), 6) * leading;
    const rs_rect panel = RS_RECT((RS_LAYOUT_WIDTH - width - 68) / 2, bottom - height - 24, width + 68, height + 24);
    const rs_colour accent = bad ? RS_RED : RS_GOLD;
    rs_draw_panel(canvas, panel, accent);
    rs_draw_icon(canvas, bad ? "cross" : "star", RS_POINT(panel.x + 26, panel.y + 23), 20, bad ? accent : RS_WHITE);
    rs_draw_paragraph(canvas, RS_RECT(panel.x + 48, panel.y + 12, width, height), leading, style, text);
}
