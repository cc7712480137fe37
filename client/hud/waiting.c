#include "hud/waiting.h"

#include <math.h>

void rs_draw_waiting(rs_canvas *canvas, const rs_session *session)
{
    enum { WIDTH = 560, LEADING = 21, MOST_LINES = 6 };
    const bool failed = session->trouble != RS_OK || !session->stream;
    const char *words = session->note.text[0] ? session->note.text
                        : failed              ? "The stream ended before its first event."
                                              : "The battle begins as soon as the first event arrives.";
    const rs_text_style style = RS_BODY(.align = RS_CENTRE, .colour = RS_QUIET);
    const float height = fminf((float)rs_paragraph_lines(canvas, WIDTH - 64, style, words), MOST_LINES) * LEADING;
    const rs_rect card = rs_rect_around(RS_POINT(RS_LAYOUT_WIDTH / 2, RS_SCENE_HEIGHT / 2), WIDTH, height + 164);
    const rs_point sign = {rs_rect_centre(card).x, card.y + 56};
    rs_draw_backdrop(canvas, "arena", RS_RGB(0x77709f), RS_POINT(0, 0));
    rs_draw_panel(canvas, card, failed ? RS_RED : 0);
    rs_draw_glow(canvas, sign, 70, 50, rs_fade(failed ? RS_RED : RS_GOLD, 0.25f));
    rs_draw_icon(canvas, failed ? "cross" : "slow", sign, 52, failed ? RS_RED : RS_WHITE);
    rs_draw_text(canvas, rs_point_move(sign, 0, 56), RS_HEADING(.align = RS_CENTRE),
                 failed ? "Nothing to show" : "Waiting for a battle");
    rs_draw_paragraph(canvas, RS_RECT(card.x + 32, card.y + 136, WIDTH - 64, height), LEADING, style, words);
}
