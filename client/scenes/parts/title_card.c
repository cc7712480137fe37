#include "scenes/parts/title_card.h"

#include "scenes/parts/banner.h"
#include "scenes/parts/chip.h"
#include "scenes/parts/timing.h"
#include "theme/theme.h"

void rs_draw_title_card(const rs_frame *frame)
{
    const rs_cue_track *track = frame->moment.track;
    if (track->count == 0 || track->cues[0].type != RS_EVENT_START) { return; }
    const rs_cue *cue = &track->cues[0];
    const float opacity = 1 - rs_cue_progress(frame, cue, (float)cue->length - 22, (float)cue->length - 6);
    if (opacity <= 0) { return; }

    rs_canvas *canvas = frame->canvas;
    const rs_value *scenario = rs_get(cue->event, RS_KEY(scenario));
    const rs_phrase rules = rs_capitals(rs_get_text(cue->event, RS_KEY(rules), NULL));
    const char *title = rs_get_text(scenario, RS_KEY(title), NULL);
    const char *names[RS_SIDES] = {rs_board_side_name(&track->last, 0), rs_board_side_name(&track->last, 1)};
    const rs_phrase match = names[0] && names[1] ? rs_words("%s vs %s", names[0], names[1]) : (rs_phrase){""};
    const char *about = rs_get_text(scenario, RS_KEY(about), title && match.text[0] ? match.text : NULL);
    const char *logo = rs_theme_style_of(track->theme).logo;
    const rs_point middle = {frame->width / 2, frame->height * (logo ? 0.64f : 0.46f)};
    const float room = frame->width - 200;
    const float slide = frame->reduced_motion ? 0 : 40 * (1 - rs_ease_out(rs_cue_progress(frame, cue, 0, 30)));
    const rs_text_style large = {56, RS_BLACK_ITALIC,   RS_CENTRE,     RS_RGB(0xfff6d6), rs_accent(canvas),
                                 5,  .max_width = room, .min_size = 28};
    const rs_text_style small = {20, RS_MEDIUM, RS_CENTRE, .outline = 1.5f, .max_width = room, .min_size = 15};
    const rs_rect band = rs_rect_around(middle, frame->width, about ? 176 : 136);

    rs_push_alpha(canvas, opacity);
    rs_fill_rect(canvas, RS_RECT(0, 0, frame->width, frame->height), 0, rs_fade(RS_NIGHT, 0.35f));
    rs_draw_band(canvas, band, rs_accent(canvas));
    if (logo) { /* it is the game's name, so the rule set's is left out */
        rs_draw_icon_in(canvas, logo, RS_RECT(middle.x - 340, band.y - 254, 680, 230), RS_WHITE);
    } else if (rules.text[0]) {
        rs_draw_chip(canvas, &(rs_chip){rules, NULL, rs_accent(canvas), .loud = true}, RS_POINT(middle.x, band.y),
                     RS_CENTRE);
    }
    rs_draw_text(canvas, rs_point_move(middle, -slide, about ? -16 : 4), large,
                 title           ? title
                 : match.text[0] ? match.text
                                 : "To battle!");
    rs_draw_text(canvas, rs_point_move(middle, slide, 44), small, about);
    rs_pop(canvas);
}
