/* The line is laid out from its last step, so that it is the first ones that go where room is short. */
#include "scenes/parts/damage_breakdown.h"

#include "scenes/parts/chip.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { MAX_STEPS = 8, STEP_GAP = 22 };

/* One step of a breakdown, ready to draw. */
typedef struct {
    rs_phrase label, value;
    float label_width, width;
} step;

static const rs_text_style step_label = {13, RS_SEMIBOLD, .colour = RS_QUIET, .max_width = 120};
static const rs_text_style step_value = {14, RS_BOLD, .max_width = 160};

/* A breakdown's steps, last first. */
typedef struct {
    step steps[MAX_STEPS];
    size_t count;
    float width, room;
} breakdown;

/* Puts a step before the others. Returns false if there is no room for it. */
static bool prepend(rs_canvas *canvas, breakdown *line, const char *label, double value)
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

/* Lists the steps that changed the number, and then what a shield left of it. */
static void list_steps(rs_canvas *canvas, const rs_value *damage, breakdown *line)
{
    const rs_value *steps = rs_get(damage, RS_KEY(steps));
    if (rs_get_int(damage, RS_KEY(absorbed), 0) > 0) {
        prepend(canvas, line, "past the shield", rs_get_number(damage, RS_KEY(applied), 0));
    }
    for (size_t i = rs_size(steps); i-- > 0 && rs_size(steps) - i < RS_REACH;) {
        const double value = rs_get_number(rs_at(steps, i), RS_KEY(value), 0);
        if (i > 0 && value == rs_get_number(rs_at(steps, i - 1), RS_KEY(value), 0)) { continue; }
        if (!prepend(canvas, line, rs_get_text(rs_at(steps, i), RS_KEY(label), NULL), value)) { break; }
    }
}

static bool can_be_explained(const rs_cue *cue)
{
    if (cue->type == RS_EVENT_MISS) { return !rs_cue_is_side_effect(cue); }
    return cue->type == RS_EVENT_DAMAGE && !rs_cue_lingers(cue) && rs_size(rs_get(cue->event, RS_KEY(steps))) > 0;
}

/* The line fades in with a turn's first blow alone, or it would blink through a flurry. */
static const rs_cue *first_explained(const rs_frame *frame, const rs_cue *latest)
{
    const rs_cue *first = latest;
    RS_EACH_BEFORE (cue, frame, latest) {
        if (cue->type == RS_EVENT_TURN) { break; }
        if (can_be_explained(cue)) { first = cue; }
    }
    return first;
}

void rs_draw_damage_breakdown(const rs_frame *frame, rs_rect box)
{
    if (frame->clean) { return; }
    const rs_cue *cue = rs_latest_in_turn(frame, can_be_explained);
    if (cue && cue->type == RS_EVENT_MISS) {
        rs_draw_chip(frame->canvas, &(rs_chip){rs_words("Missed"), "dodge", RS_QUIET, .size = 13}, rs_rect_centre(box),
                     RS_CENTRE);
        return;
    }
    breakdown line = {.room = box.w - 32};
    if (cue) { list_steps(frame->canvas, cue->event, &line); }
    if (!cue || line.count == 0) { return; }
    rs_canvas *canvas = frame->canvas;
    const rs_rect pill = rs_rect_around(rs_rect_centre(box), line.width + 32, box.h);
    rs_push_alpha(canvas, rs_cue_progress(frame, first_explained(frame, cue), 0, RS_FADE_TICKS));
    rs_draw_pill(canvas, pill, rs_fade(RS_NIGHT, 0.85f), 1, RS_RULE);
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
