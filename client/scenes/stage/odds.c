/* The two readouts beside a hero's slots: the chance that one of them fires, and the combo that builds when none does.
 */
#include <math.h>

#include "scenes/stage/stage.h"

enum { MOST_PIPS = 5, CHANGE_TICKS = 30 };

static const rs_text_style heading = {12, RS_SEMIBOLD, .colour = RS_QUIET};

const rs_cue *rs_stage_action(const rs_frame *frame, int32_t unit)
{
    const rs_cue *action = rs_latest(frame, RS_EVENT_ACTION);
    if (!action || action->actor != unit || action->event != frame->moment.board->action) { return NULL; }
    const rs_cue *phase = rs_latest(frame, RS_EVENT_PHASE);
    return phase && phase > action ? NULL : action;
}

/* The unit's next `turn` on the track, or NULL. */
static const rs_value *next_turn(const rs_frame *frame, int32_t unit)
{
    const rs_moment *moment = &frame->moment;
    for (size_t i = moment->applied; i < moment->track->count && i < moment->applied + RS_REACH; i++) {
        const rs_cue *cue = &moment->track->cues[i];
        if (cue->type == RS_EVENT_TURN && cue->actor == unit) { return cue->event; }
    }
    return NULL;
}

/* Once a hero has acted, the chance moves on to that of its next turn, as its slots go dark or come ready. */
static float chance_shown(const rs_frame *frame, int32_t unit)
{
    const rs_board *board = frame->moment.board;
    const float rolled = rs_clamp((float)rs_get_int(board->units[unit].turn, RS_KEY(proc_chance), 0), 0, 100);
    if (rs_acting_unit(frame) == unit && !board->action) { return rolled; }
    const float next =
        rs_clamp((float)rs_get_int(next_turn(frame, unit), RS_KEY(proc_chance), (int64_t)rolled), 0, 100);
    return rs_lerp(rolled, next,
                   rs_cue_progress(frame, rs_stage_action(frame, unit), RS_STAGE_PROC_TICKS, CHANGE_TICKS));
}

void rs_stage_draw_chance(const rs_frame *frame, int32_t unit, rs_rect box)
{
    if (frame->clean) { return; }
    rs_canvas *canvas = frame->canvas;
    const float chance = chance_shown(frame, unit);
    const rs_text_style digits = {18,
                                  RS_EXTRABOLD,
                                  RS_RIGHT,
                                  chance > 0 ? RS_BRIGHT : RS_QUIET,
                                  .tabular = true,
                                  .max_width = box.w - 33,
                                  .min_size = 14};
    rs_draw_text(canvas, RS_POINT(box.x, box.y + 11), heading, "Proc");
    rs_draw_textf(canvas, RS_POINT(box.x + box.w, box.y + 9), digits, "%ld%%", lroundf(chance));
    rs_draw_bar(canvas, RS_RECT(box.x, box.y + 21, box.w, 9), chance / 100, RS_VIOLET, false);
}

/* A combo, and the blow of this turn that made it so. */
typedef struct {
    int64_t count, before;
    const rs_cue *cause;
} combo;

static bool moves_the_combo(const rs_cue *cue)
{
    if (cue->type == RS_EVENT_MISS) { return rs_get_int(cue->event, RS_KEY(combo_lost), 0) > 0; }
    return cue->type == RS_EVENT_DAMAGE && rs_get_int(cue->event, RS_KEY(combo), 0) > 0;
}

static combo combo_of(const rs_frame *frame, int32_t unit)
{
    const int64_t before = rs_get_int(frame->moment.board->units[unit].turn, RS_KEY(combo), 0);
    RS_EACH_RECENT (cue, frame) {
        if (cue->actor != unit) { continue; }
        if (cue->type == RS_EVENT_TURN) { break; }
        if (moves_the_combo(cue)) { return (combo){rs_get_int(cue->event, RS_KEY(combo), 0), before, cue}; }
    }
    return (combo){before, before, NULL};
}

static void draw_pip(const rs_frame *frame, const combo *run, int64_t step, rs_point at)
{
    rs_canvas *canvas = frame->canvas;
    const float age = rs_cue_progress(frame, run->cause, 0, CHANGE_TICKS);
    const float motion = frame->reduced_motion ? 0 : 1;
    rs_fill_regular(canvas, at, 9, 4, 0, RS_RULE);
    rs_fill_regular(canvas, at, 7, 4, 0, RS_RAISED);
    if (step <= run->count) {
        const float swell = step == run->count ? motion * (1 - rs_ease_out(age)) : 0;
        rs_draw_glow(canvas, at, 16 + 20 * swell, 16 + 20 * swell, rs_fade(RS_GOLD, 0.35f + 0.5f * swell));
        rs_fill_regular(canvas, at, 9 + 7 * swell, 4, 0, rs_mix(RS_GOLD, RS_WHITE, swell));
    } else if (run->count == 0 && step <= run->before && age < 1) {
        rs_fill_regular(canvas, rs_point_move(at, 0, motion * 22 * rs_ease_in(age)), 9, 4, motion * 70 * age,
                        rs_fade(RS_RED, 1 - age));
    }
}

void rs_stage_draw_combo(const rs_frame *frame, int32_t unit, rs_rect box)
{
    const combo run = combo_of(frame, unit);
    const int64_t longest = rs_get_int(frame->moment.board->units[unit].spawn, RS_KEY(longest_combo), 0);
    const bool lost = run.cause && run.count == 0 && rs_cue_active(&frame->moment, run.cause);
    const rs_text_style digits = {lost ? 14 : 18, RS_EXTRABOLD, RS_RIGHT, lost ? RS_RED : RS_GOLD,
                                  .max_width = box.w - 44};
    rs_draw_text(frame->canvas, RS_POINT(box.x, box.y + 11), heading, "Combo");
    if (lost || run.count > 0) {
        rs_draw_text(frame->canvas, RS_POINT(box.x + box.w, box.y + 10), digits,
                     lost ? "lost" : rs_words("×%s", rs_brief(run.count).text).text);
    }
    const float pitch = fminf(22, (box.w - 18) / (MOST_PIPS - 1));
    for (int64_t step = 1; step <= longest && step <= MOST_PIPS; step++) {
        draw_pip(frame, &run, step, RS_POINT(box.x + 9 + pitch * (float)(step - 1), box.y + 30));
    }
}
