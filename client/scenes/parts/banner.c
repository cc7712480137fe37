/* Bands of words across the scene. */
#include "scenes/parts/banner.h"

#include <math.h>

#include "scenes/parts/appearance.h"
#include "scenes/parts/icons.h"
#include "scenes/parts/timing.h"
#include "theme/theme.h"

/* A rectangle that fades out towards both ends. */
static void draw_tapered(rs_canvas *canvas, rs_rect box, rs_colour colour)
{
    const float taper = roundf(box.w * 0.22f);
    const rs_rect left = {box.x, box.y, taper, box.h};
    const rs_rect right = {box.x + box.w - taper, box.y, taper, box.h};
    rs_shade_rect(canvas, left, 0, rs_gradient_across(left, rs_fade(colour, 0), colour));
    rs_fill_rect(canvas, RS_RECT(box.x + taper, box.y, box.w - 2 * taper, box.h), 0, colour);
    rs_shade_rect(canvas, right, 0, rs_gradient_across(right, colour, rs_fade(colour, 0)));
}

void rs_draw_band(rs_canvas *canvas, rs_rect box, rs_colour rule)
{
    draw_tapered(canvas, box, rs_fade(RS_NIGHT, 0.88f));
    draw_tapered(canvas, RS_RECT(box.x, box.y, box.w, 1.5f), rule);
    draw_tapered(canvas, RS_RECT(box.x, box.y + box.h - 1.5f, box.w, 1.5f), rule);
}

void rs_draw_banner(rs_canvas *canvas, rs_rect box, const char *icon, const char *title, const char *note)
{
    const bool noted = note && note[0];
    const float icon_room = icon ? 32 : 0;
    const rs_point middle = rs_point_move(rs_rect_centre(box), 0, noted ? -8 : 0);
    const rs_text_style large = {
        24, RS_EXTRABOLD, RS_CENTRE, .outline = 1.5f, .max_width = box.w - 16 - icon_room, .min_size = 15};
    const rs_text_style small = {12, RS_SEMIBOLD, RS_CENTRE, RS_QUIET, .outline = 1.5f, .max_width = box.w - 16};
    rs_draw_band(canvas, box, rs_accent(canvas));
    const float width = rs_draw_text(canvas, rs_point_move(middle, icon_room / 2, 0), large, title);
    if (icon) { rs_draw_icon(canvas, icon, rs_point_move(middle, -width / 2 - 3, 0), 27, RS_WHITE); }
    if (noted) { rs_draw_text(canvas, rs_point_move(middle, 0, 22), small, note); }
}

static bool heads_the_turn(const rs_cue *cue)
{
    return cue->type == RS_EVENT_TURN || cue->type == RS_EVENT_BLOCKED ||
           (cue->type == RS_EVENT_ACTION && !rs_get_flag(cue->event, RS_KEY(passive)));
}

/* "Maren · 40 energy", with the name shortened so that the note always shows. */
static rs_phrase byline(const rs_frame *frame, const rs_cue *cue, const char *note, float width)
{
    const rs_phrase name = rs_display_name(frame->canvas, frame->moment.board, cue->actor);
    if (!note || !name.text[0]) { return note ? rs_words("%s", note) : name; }
    rs_phrase cut;
    rs_text_shorten(frame->canvas, (rs_text_style){12, RS_SEMIBOLD, .max_width = width * 0.45f}, name.text, cut.text,
                    sizeof cut.text);
    return rs_words("%s · %s", cut.text, note);
}

void rs_draw_skill_banner(const rs_frame *frame, rs_rect box)
{
    const rs_cue *cue = rs_latest_in_turn(frame, heads_the_turn);
    if (!cue) { return; }
    const rs_value *event = cue->event;
    const char *icon = NULL;
    rs_phrase title;
    rs_phrase note;
    if (cue->type == RS_EVENT_ACTION) {
        icon = rs_theme_skill(frame->moment.track->theme, event).icon;
        if (!icon) { icon = rs_skill_icon(frame->canvas, event, rs_icon_for_action(event)); }
        title = rs_words_of_id(rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(skill), "Action")));
        note = byline(frame, cue, rs_get_text(event, RS_KEY(caption), NULL), box.w);
    } else if (cue->type == RS_EVENT_BLOCKED || rs_get_flag(event, RS_KEY(skipped))) {
        const char *cause = rs_get_text(event, RS_KEY(cause), rs_get_text(event, RS_KEY(name), NULL));
        icon = rs_icon_for_name(cause, "stun");
        title = rs_words(cue->type == RS_EVENT_BLOCKED ? "Blocked" : "Turn lost");
        note = byline(frame, cue, cause, box.w);
    } else {
        title = rs_display_name(frame->canvas, frame->moment.board, cue->actor);
        note = rs_words(frame->prompt ? "is choosing" : "takes the turn");
    }
    const float shown = rs_ease_out(rs_cue_progress(frame, cue, 0, 10));
    rs_push(frame->canvas,
            (rs_view){.offset = {0, frame->reduced_motion ? 0 : -6 * (1 - shown)}, .fade = 0.7f * (1 - shown)});
    rs_draw_banner(frame->canvas, box, icon, title.text, note.text);
    rs_pop(frame->canvas);
}

void rs_announce(const rs_frame *frame, const rs_cue *cue, const char *title, const char *note, rs_colour colour)
{
    if (!cue || !rs_cue_active(&frame->moment, cue)) { return; }
    if (!colour) { colour = rs_accent(frame->canvas); }
    const rs_rect box = rs_rect_around(RS_POINT(frame->width / 2, frame->height * 0.42f), 720, note ? 108 : 84);
    const float slide = frame->reduced_motion ? 0 : 70 * (1 - rs_ease_out(rs_cue_progress(frame, cue, 0, 16)));
    const rs_point middle = rs_point_move(rs_rect_centre(box), 0, note ? -13 : 0);
    const rs_text_style large = {48, RS_BLACK_ITALIC,  RS_CENTRE,     rs_mix(colour, RS_WHITE, 0.75f), colour,
                                 4,  .max_width = 560, .min_size = 26};
    const rs_text_style small = {16, RS_SEMIBOLD, RS_CENTRE, .outline = 1.5f, .max_width = 560};
    rs_push_alpha(frame->canvas, rs_cue_opacity(frame, cue));
    rs_draw_band(frame->canvas, box, colour);
    rs_draw_text(frame->canvas, rs_point_move(middle, -slide, 0), large, title);
    rs_draw_text(frame->canvas, rs_point_move(middle, slide, 44), small, note);
    rs_pop(frame->canvas);
}
