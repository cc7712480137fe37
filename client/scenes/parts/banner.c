/* Bands of words across the scene. */
#include "scenes/parts/banner.h"

#include <math.h>

#include "scenes/parts/cast.h"
#include "scenes/parts/chip.h"
#include "scenes/parts/icons.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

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
    rs_draw_band(canvas, box, RS_GOLD);
    const float width = rs_draw_text(canvas, rs_point_move(middle, icon_room / 2, 0), large, title);
    if (icon) { rs_draw_icon(canvas, icon, rs_point_move(middle, -width / 2 - 3, 0), 27, RS_WHITE); }
    if (noted) { rs_draw_text(canvas, rs_point_move(middle, 0, 22), small, note); }
}

static bool heads_the_turn(const rs_cue *cue)
{
    return cue->type == RS_CUE_TURN || cue->type == RS_CUE_BLOCKED ||
           (cue->type == RS_CUE_ACTION && !rs_get_flag(cue->event, "passive"));
}

static bool can_be_explained(const rs_cue *cue)
{
    if (cue->type == RS_CUE_MISS) { return !rs_cue_is_side_effect(cue); }
    return cue->type == RS_CUE_DAMAGE && !rs_cue_lingers(cue) && rs_size(rs_get(cue->event, "steps")) > 0;
}

/* The latest cue of this turn that passes a test, or NULL; none once the battle has ended. */
static const rs_cue *latest_in_turn(const rs_frame *frame, bool (*wanted)(const rs_cue *))
{
    const rs_moment *moment = &frame->moment;
    for (size_t back = 1; back <= RS_REACH && back <= moment->applied; back++) {
        const rs_cue *cue = &moment->reel->cues[moment->applied - back];
        if (wanted(cue)) { return cue; }
        if (cue->type == RS_CUE_TURN || cue->type == RS_CUE_END || cue->type == RS_CUE_ROUND) { break; }
    }
    return NULL;
}

/* "Maren · 40 energy", with the name shortened so that the note always shows. */
static rs_phrase byline(const rs_frame *frame, const rs_cue *cue, const char *note, float width)
{
    const rs_phrase name = rs_cast_name(frame->canvas, frame->moment.board, cue->actor);
    if (!note || !name.text[0]) { return note ? rs_words("%s", note) : name; }
    rs_phrase cut;
    rs_text_shorten(frame->canvas, (rs_text_style){12, RS_SEMIBOLD, .max_width = width * 0.45f}, name.text, cut.text,
                    sizeof cut.text);
    return rs_words("%s · %s", cut.text, note);
}

void rs_draw_skill_banner(const rs_frame *frame, rs_rect box)
{
    const rs_cue *cue = latest_in_turn(frame, heads_the_turn);
    if (!cue) { return; }
    const rs_value *event = cue->event;
    const char *icon = NULL;
    rs_phrase title;
    rs_phrase note;
    if (cue->type == RS_CUE_ACTION) {
        icon = rs_icon_for_action(event);
        title = rs_words_of_id(rs_get_text(event, "name", rs_get_text(event, "skill", "Action")));
        note = byline(frame, cue, rs_get_text(event, "caption", NULL), box.w);
    } else if (cue->type == RS_CUE_BLOCKED || rs_get_flag(event, "skipped")) {
        const char *cause = rs_get_text(event, "cause", rs_get_text(event, "name", NULL));
        icon = rs_icon_for_name(cause, "stun");
        title = rs_words(cue->type == RS_CUE_BLOCKED ? "Blocked" : "Turn lost");
        note = byline(frame, cue, cause, box.w);
    } else {
        title = rs_cast_name(frame->canvas, frame->moment.board, cue->actor);
        note = rs_words(frame->prompt ? "is choosing" : "takes the turn");
    }
    const float shown = rs_ease_out(rs_cue_progress(frame, cue, 0, 10));
    rs_push(frame->canvas,
            (rs_view){.offset = {0, frame->reduced_motion ? 0 : -6 * (1 - shown)}, .fade = 0.7f * (1 - shown)});
    rs_draw_banner(frame->canvas, box, icon, title.text, note.text);
    rs_pop(frame->canvas);
}

enum { MAX_STEPS = 8, STEP_GAP = 22 };

/* One step of a reckoning, ready to draw. */
typedef struct {
    rs_phrase label, value;
    float label_width, width;
} step;

static const rs_text_style step_label = {13, RS_SEMIBOLD, .colour = RS_QUIET, .max_width = 120};
static const rs_text_style step_value = {14, RS_BOLD, .max_width = 160};

/* A reckoning's steps, last first. */
typedef struct {
    step steps[MAX_STEPS];
    size_t count;
    float width, room;
} reckoning;

/* Puts a step before the others. Returns false if there is no room for it. */
static bool prepend(rs_canvas *canvas, reckoning *line, const char *label, double value)
{
    step first = {rs_words_of_id(label), rs_decimal(value)};
    first.label_width = rs_text_width(canvas, step_label, first.label.text) + 6;
    first.width = first.label_width + rs_text_width(canvas, step_value, first.value.text);
    const float width = line->width + first.width + (line->count > 0 ? STEP_GAP : 0);
    if (line->count == MAX_STEPS || width > line->room) { return false; }
    line->steps[line->count++] = first;
    line->width = width;
    return true;
}

/* Lists the steps that changed the number, and then what a shield left of it. Those that do not fit go from the front.
 */
static void list_steps(rs_canvas *canvas, const rs_value *damage, reckoning *line)
{
    const rs_value *steps = rs_get(damage, "steps");
    if (rs_get_int(damage, "absorbed", 0) > 0) {
        prepend(canvas, line, "past the shield", rs_get_number(damage, "applied", 0));
    }
    for (size_t i = rs_size(steps); i-- > 0 && rs_size(steps) - i < RS_REACH;) {
        const double value = rs_get_number(rs_at(steps, i), "value", 0);
        if (i > 0 && value == rs_get_number(rs_at(steps, i - 1), "value", 0)) { continue; }
        if (!prepend(canvas, line, rs_get_text(rs_at(steps, i), "label", NULL), value)) { break; }
    }
}

void rs_draw_reckoning(const rs_frame *frame, rs_rect box)
{
    const rs_cue *cue = latest_in_turn(frame, can_be_explained);
    if (cue && cue->type == RS_CUE_MISS) {
        rs_draw_chip(frame->canvas, &(rs_chip){rs_words("Missed"), "dodge", RS_QUIET, .size = 13}, rs_rect_centre(box),
                     RS_CENTRE);
        return;
    }
    reckoning line = {.room = box.w - 32};
    if (cue) { list_steps(frame->canvas, cue->event, &line); }
    if (!cue || line.count == 0) { return; }
    rs_canvas *canvas = frame->canvas;
    const rs_rect pill = rs_rect_around(rs_rect_centre(box), line.width + 32, box.h);
    rs_push_alpha(canvas, rs_cue_progress(frame, cue, 0, RS_FADE_TICKS));
    rs_fill_rect(canvas, pill, RS_PILL, rs_fade(RS_NIGHT, 0.85f));
    rs_stroke_rect(canvas, pill, RS_PILL, 1, RS_RULE);
    rs_point at = {pill.x + 16, rs_rect_centre(box).y};
    for (size_t i = line.count; i-- > 0;) {
        rs_text_style value = step_value;
        value.colour = i == 0 ? RS_GOLD : RS_BRIGHT;
        rs_draw_text(canvas, at, step_label, line.steps[i].label.text);
        rs_draw_text(canvas, rs_point_move(at, line.steps[i].label_width, 0), value, line.steps[i].value.text);
        at.x += line.steps[i].width + STEP_GAP;
        if (i > 0) { rs_fill_regular(canvas, rs_point_move(at, -STEP_GAP / 2.0f - 1, 0), 4.5f, 3, 0, RS_QUIET); }
    }
    rs_pop(canvas);
    rs_hotspot_add(frame->hotspots, pill, RS_SPOT_CUE, rs_cue_index(frame, cue));
}

void rs_announce(const rs_frame *frame, const rs_cue *cue, const char *title, const char *note, rs_colour colour)
{
    if (!cue || !rs_cue_active(&frame->moment, cue)) { return; }
    if (!colour) { colour = RS_GOLD; }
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
