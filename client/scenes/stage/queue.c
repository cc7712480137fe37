/* The queue. As a turn starts, each portrait slides from its place in the last turn's queue, and its priority runs
 * from the old number to the new: those who waited count down, and the one who acted drops back. */
#include <inttypes.h>
#include <math.h>

#include "scenes/stage/stage.h"

enum { FACE = 42, PITCH = 52, HEADING = 62, PADDING = 10, SLIDE_TICKS = 20, LONGEST_QUEUE = 32 };

static const double PRIORITY_UNIT = 1e-13;

/* The queue on its way from one turn's to the next's. */
typedef struct {
    const rs_value *before, *now;
    float slid;
    bool begun;     /* the first of them is acting */
    rs_point first; /* the middle of the first portrait */
    float pitch;
    size_t shown; /* the places that hold portraits, some of which may be empty */
} line_up;

float rs_stage_queue_width(int32_t count)
{
    return (float)(HEADING + 2 * PADDING + PITCH * (count > 2 ? count : 2));
}

static const rs_value *queue_before(const rs_frame *frame, const rs_cue *turn)
{
    RS_EACH_BEFORE (cue, frame, turn) {
        if (cue->type == RS_EVENT_PHASE) { break; }
        if (cue->type == RS_EVENT_TURN) { return rs_get(cue->event, RS_KEY(queue)); }
    }
    return NULL;
}

/* Until a wave's first turn, the queue is that turn's. */
static line_up line_up_at(const rs_frame *frame, const rs_stage_layout *layout)
{
    const rs_cue *turn = layout->arrival ? rs_upcoming(frame, RS_EVENT_TURN) : rs_latest(frame, RS_EVENT_TURN);
    if (!turn) { return (line_up){0}; }
    line_up line = {.now = rs_get(turn->event, RS_KEY(queue)), .slid = 1};
    if (layout->arrival) { return line; }
    line.begun = !frame->moment.board->end;
    line.before = queue_before(frame, turn);
    if (!frame->reduced_motion) { line.slid = rs_ease_in_out(rs_cue_progress(frame, turn, 0, SLIDE_TICKS)); }
    return line;
}

/* Three figures, however fast the units are. */
static rs_phrase priority_words(double units)
{
    double value = fmin(units * PRIORITY_UNIT, 999);
    if (!(value >= PRIORITY_UNIT)) { return rs_words("0"); }
    if (value < 0.001) {
        int exponent = 0;
        for (; value < 1; exponent++) { value *= 10; }
        return rs_words("%de-%d", (int)value, exponent);
    }
    const int decimals = value < 0.1 ? 3 : value < 10 ? 2 : 1;
    const int64_t scale = decimals == 3 ? 1000 : decimals == 2 ? 100 : 10;
    const int64_t scaled = llround(value * (double)scale);
    return rs_words("%" PRId64 ".%0*" PRId64, scaled / scale, decimals, scaled % scale);
}

/* Where that id stood in the last turn's queue, or `otherwise`. */
static size_t place_before(const line_up *line, const char *id, size_t otherwise)
{
    for (size_t i = 0; i < rs_size(line->before) && i < LONGEST_QUEUE; i++) {
        if (rs_has_text(rs_at(line->before, i), RS_KEY(id), id)) { return i; }
    }
    return otherwise;
}

static void draw_member(const rs_frame *frame, const line_up *line, size_t place)
{
    const rs_value *member = rs_at(line->now, place);
    const char *id = rs_get_text(member, RS_KEY(id), "");
    const int32_t unit = rs_unit_index(frame->moment.board, id);
    const size_t from = place_before(line, id, place);
    const float along = rs_lerp((float)from, (float)place, line->slid);
    const float opacity = rs_clamp((float)line->shown - along, 0, 1) *
                          rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_SPAWN, unit), 0, 12);
    if (unit == RS_NO_UNIT || opacity <= 0) { return; }

    const double priority = rs_get_number(member, RS_KEY(priority), 0);
    const double earlier = rs_get_number(rs_at(line->before, from), RS_KEY(priority), priority);
    const float passing = place > from ? rs_ease_pulse(line->slid) : 0;
    const bool acts = place == 0 && line->begun;
    const rs_point at = rs_point_move(line->first, along * line->pitch, 0);
    const rs_rect box = rs_rect_around(rs_point_move(at, 0, -9 * passing), FACE, FACE);
    const rs_text_style digits = {12, RS_BOLD, RS_CENTRE,
                                  acts ? rs_accent(frame->canvas) : rs_fade(RS_QUIET, 1 - passing), .tabular = true};
    rs_push_alpha(frame->canvas, opacity * (1 - 0.5f * passing));
    rs_draw_face(frame, unit, box, acts && line->slid > 0.5f ? rs_accent(frame->canvas) : 0);
    if (!frame->clean) {
        rs_draw_text(frame->canvas, rs_point_move(at, 0, 31), digits,
                     priority_words(earlier + (priority - earlier) * (double)line->slid).text);
    }
    rs_pop(frame->canvas);
    rs_hotspot_add(frame->hotspots, box, RS_SPOT_UNIT, unit);
}

/* Draws the panel and its heading, and returns what is left of it. In the Arena the queue shares the tracker's. */
static rs_rect open_panel(const rs_frame *frame, const rs_stage_layout *layout)
{
    rs_canvas *canvas = frame->canvas;
    rs_rect box = layout->queue;
    if (layout->arena) { return box; }
    rs_draw_panel(canvas, box, 0);
    rs_draw_text(canvas, RS_POINT(box.x + 14, box.y + 29), (rs_text_style){14, RS_BOLD}, "Queue");
    rs_draw_text(canvas, RS_POINT(box.x + 14, box.y + 59), (rs_text_style){12, RS_SEMIBOLD, .colour = RS_QUIET},
                 frame->clean ? NULL : "priority");
    box.x += HEADING;
    box.w -= HEADING;
    return box;
}

void rs_stage_draw_queue(const rs_frame *frame, const rs_stage_layout *layout)
{
    line_up line = line_up_at(frame, layout);
    const size_t count = rs_size(line.now);
    if (count == 0) { return; }
    const rs_rect box = open_panel(frame, layout);
    const float room = box.w - 2 * PADDING;
    const size_t fit = (size_t)fmaxf(room / (FACE + 2), 1);
    line.shown = count <= fit ? fit : fit - 1;
    line.pitch = fminf(PITCH, room / (float)(count <= fit ? count : fit));
    line.first = RS_POINT(box.x + PADDING + line.pitch / 2, box.y + 28);
    if (line.begun) {
        const rs_rect seat = {line.first.x - line.pitch / 2, box.y + 4, line.pitch, box.h - 8};
        rs_fill_rect(frame->canvas, seat, 8, rs_fade(rs_accent(frame->canvas), 0.16f));
    }
    for (size_t place = count < LONGEST_QUEUE ? count : LONGEST_QUEUE; place-- > 0;) {
        draw_member(frame, &line, place);
    }
    if (count > line.shown) {
        rs_draw_textf(frame->canvas, rs_point_move(line.first, line.pitch * (float)line.shown, 0),
                      (rs_text_style){16, RS_BOLD, RS_CENTRE, RS_QUIET, .max_width = FACE}, "+%zu", count - line.shown);
    }
}
