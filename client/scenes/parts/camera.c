#include "scenes/parts/camera.h"

#include <math.h>

#include "scenes/parts/acts.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/skill_choice.h"
#include "scenes/parts/timing.h"
#include "scenes/parts/weight.h"

enum { MOVE_IN_TICKS = 9, LEAVES_AT = 82, MOVE_OUT_TICKS = 20 }; /* by the clock, which slow time does not touch */

static const float ZOOM = 0.32f;

static rs_recipe recipe_for(const rs_frame *frame, const rs_cue *cue)
{
    return rs_recipe_for(frame->canvas, rs_skill_look_of(frame->moment.track, cue), false);
}

/* A shake repaints the whole frame, so few blows earn one: a critical hit, one that takes two fifths of its target's
 * health, and the first of an effect that rumbles. */
static float shake_reach(const rs_frame *frame, const rs_cue *blow)
{
    enum { HEAVIEST_REACH = 11, LEAST_REACH = 3 };
    if (rs_cue_lingers(blow) || (frame->scene && frame->scene->steady && blow->slow == 0)) { return 0; }
    const float weight = rs_blow_weight(frame->moment.board, blow);
    if (rs_get_flag(blow->event, RS_KEY(crit)) || rs_blow_share(frame->moment.board, blow) >= 0.4f) {
        return HEAVIEST_REACH * fmaxf(weight, 0.5f);
    }
    const bool first = rs_act_of(frame, rs_opener_of(frame, blow)).first == blow;
    const float rumble = first ? recipe_for(frame, blow).rumble * weight : 0;
    return rumble < LEAST_REACH ? 0 : rumble;
}

rs_point rs_frame_shake(const rs_frame *frame)
{
    enum { SHAKE_TICKS = 16 };
    rs_point shake = {0};
    if (frame->reduced_motion) { return shake; }
    RS_EACH_ACTIVE (cue, frame) {
        const float age = rs_cue_progress(frame, cue, 0, SHAKE_TICKS);
        const float reach = cue->type == RS_EVENT_DAMAGE && age < 1 ? shake_reach(frame, cue) : 0;
        if (reach > 0) { shake = rs_fx_shake(rs_cue_index(frame, cue), age, reach); }
    }
    return shake;
}

float rs_frame_gloom(const rs_frame *frame)
{
    enum { DIMMING_TICKS = 8, HELD_TICKS = 24, SHADES = 3 }; /* few, since each repaints the whole frame */
    const float close = 0.55f * rs_closeness(frame);
    const rs_act act = rs_act_of(frame, frame->reduced_motion ? NULL : rs_latest(frame, RS_EVENT_ACTION));
    if (!act.action) { return close; }
    const float lifted = act.last ? rs_cue_progress(frame, act.last, HELD_TICKS, HELD_TICKS + DIMMING_TICKS)
                                  : rs_cue_progress(frame, act.action, 60, 60 + DIMMING_TICKS);
    if (lifted >= 1) { return close; }
    const float dimmed = rs_cue_progress(frame, act.action, DIMMING_TICKS, 2 * DIMMING_TICKS);
    return fmaxf(close, recipe_for(frame, act.action).gloom * roundf(SHADES * dimmed * (1 - lifted)) / SHADES);
}

const rs_cue *rs_close_up(const rs_frame *frame)
{
    const rs_moment *moment = &frame->moment;
    const bool over = moment->tick - moment->slowed_at >= LEAVES_AT + MOVE_OUT_TICKS;
    if (moment->lost <= 0 || over || frame->reduced_motion || frame->pinned) { return NULL; }
    RS_EACH_RECENT (cue, frame) {
        if (cue->slow > 0) { return cue; }
    }
    return NULL;
}

float rs_closeness(const rs_frame *frame)
{
    const float ticks = (float)(frame->moment.tick - frame->moment.slowed_at);
    if (!rs_close_up(frame)) { return 0; }
    return rs_ease_out(ticks / MOVE_IN_TICKS) * (1 - rs_ease_in_out((ticks - LEAVES_AT) / MOVE_OUT_TICKS));
}

/* The nearest place to `x` about which a full zoom keeps `box` in the picture. */
static float pivot_keeping(const rs_frame *frame, rs_rect box, float x)
{
    const float least = ((box.x + box.w) * (1 + ZOOM) - frame->width) / ZOOM, most = box.x * (1 + ZOOM) / ZOOM;
    return least < most ? rs_clamp(x, least, most) : x;
}

rs_view rs_camera_on(const rs_frame *frame, rs_rect subject, rs_rect attacker)
{
    enum { RECOIL = 50 };
    const rs_point at = rs_point_move(rs_rect_centre(subject), 0, subject.h / 4);
    const bool ranged = recipe_for(frame, rs_close_up(frame)).stance < RS_STANCE_DASH;
    const float for_attacker = ranged ? pivot_keeping(frame, attacker, at.x) : at.x;
    const float for_both = pivot_keeping(frame, rs_rect_inset(subject, -RECOIL), for_attacker);
    const float zoom = ZOOM * rs_closeness(frame);
    /* About a place outside the picture, it would show what lies past the backdrop's edge. */
    return (rs_view){
        .offset = {(at.x - rs_clamp(for_both, 0, frame->width)) * zoom, 0}, .pivot = at, .scale = 1 + zoom};
}

rs_point rs_camera_shift(const rs_frame *frame, rs_point point)
{
    const rs_view camera = frame->camera;
    const float zoom = camera.scale > 0 ? camera.scale - 1 : 0;
    return rs_point_move(camera.offset, (point.x - camera.pivot.x) * zoom, (point.y - camera.pivot.y) * zoom);
}

void rs_draw_focus_lines(const rs_frame *frame)
{
    enum { LINES = 26, REACH = 1400 };
    const rs_cue *blow = rs_close_up(frame);
    const float shown =
        rs_closeness(frame) * (1 - rs_cue_progress(frame, blow, RS_SLOWED_TICKS - 2, RS_SLOWED_TICKS + 8));
    const rs_point centre = rs_point_move(frame->camera.pivot, frame->camera.offset.x, 0);
    for (uint32_t i = 0; shown > 0 && i < LINES; i++) {
        const float angle = 360 * ((float)i + rs_noise(i, 0)) / LINES, width = rs_lerp(0.3f, 1.3f, rs_noise(i, 1));
        const float inner = rs_lerp(190, 340, rs_noise(i, 2)) + 300 * (1 - shown);
        const rs_point line[] = {rs_point_polar(centre, inner, angle), rs_point_polar(centre, REACH, angle - width),
                                 rs_point_polar(centre, REACH, angle + width)};
        rs_fill_polygon(frame->canvas, line, RS_COUNT(line), rs_fade(RS_TRAIL, 0.3f * shown));
    }
}
