/* Nobody dead stays on their feet. A person topples, a beast collapses, stone crumbles, jelly melts and the rest fade.
 */
#include <math.h>
#include <string.h>

#include "scenes/parts/motion.h"
#include "scenes/parts/timing.h"

enum { FALL_TICKS = 38, RISE_TICKS = 30, SETTLED_TICKS = 100 };

typedef enum { TOPPLES, COLLAPSES, CRUMBLES, MELTS, FADES } manner;

static manner manner_of(const rs_actor *player)
{
    static const struct {
        const char *figure;
        manner falls;
    } monsters[] = {{"wolf", COLLAPSES}, {"golem", CRUMBLES}, {"slime", MELTS}};
    if (!player->body.monster || player->body.picture) { return TOPPLES; }
    for (size_t i = 0; i < RS_COUNT(monsters); i++) {
        if (strcmp(player->figure.name, monsters[i].figure) == 0) { return monsters[i].falls; }
    }
    return FADES;
}

/* The ticks since a player fell. They run backwards as it is revived, and are 0 while it stands. */
static float ticks_down(const rs_frame *frame, const rs_actor *player)
{
    if (frame->moment.board->units[player->unit].down) {
        const rs_cue *down = rs_moment_find(&frame->moment, RS_EVENT_DOWN, player->unit);
        return down ? rs_cue_age(&frame->moment, down) : SETTLED_TICKS;
    }
    const rs_cue *heal = rs_moment_find(&frame->moment, RS_EVENT_HEAL, player->unit);
    const bool revives = heal && heal->before <= 0 && rs_get_int(heal->event, RS_KEY(hp), 0) > 0;
    return revives ? FALL_TICKS * (1 - rs_cue_progress(frame, heal, 0, RISE_TICKS)) : 0;
}

void rs_pose_fall(const rs_frame *frame, const rs_actor *player, rs_figure *figure)
{
    const float ticks = ticks_down(frame, player), phase = rs_ramp(ticks, 0, FALL_TICKS);
    if (ticks <= 0) { return; }
    const float tremble = frame->reduced_motion ? 0 : 7 * sinf(ticks * 2.2f);
    rs_pose pose = rs_pose_down(fminf(phase, 0.3f));
    figure->grey = 0.7f * phase;
    rs_animate(figure, RS_ANIMATION_DOWN, phase);
    switch (manner_of(player)) {
    case TOPPLES: pose = rs_pose_down(phase); break;
    case COLLAPSES: pose = rs_pose_collapse(phase); break;
    case MELTS:
        pose = rs_pose_melt(phase);
        figure->grey = 0.35f * phase;
        break;
    case CRUMBLES:
        pose.offset.x += tremble;
        pose.squash = 0.4f * rs_ramp(ticks, 12, 24);
        figure->fade = fmaxf(figure->fade, rs_ramp(ticks, 12, 22));
        break;
    case FADES:
        pose.offset.x += tremble * (1 - phase);
        figure->dark = 0.6f * phase;
        figure->fade = fmaxf(figure->fade, rs_ramp(ticks, 10, FALL_TICKS));
        break;
    }
    figure->pose = rs_pose_blend(figure->pose, pose, rs_ramp(phase, 0, 0.2f));
}

void rs_draw_remains(const rs_frame *frame, const rs_actor *player, rs_fx_pass pass)
{
    static const rs_body_fx effects[] = {[TOPPLES] = RS_BODY_TOPPLES,
                                         [COLLAPSES] = RS_BODY_TOPPLES,
                                         [CRUMBLES] = RS_BODY_CRUMBLES,
                                         [MELTS] = RS_BODY_MELTS,
                                         [FADES] = RS_BODY_FADES};
    const float ticks = ticks_down(frame, player);
    if (ticks <= 0) { return; }
    const bool still = frame->reduced_motion;
    const rs_fx_hit hit = {rs_fx_body_of(player), still ? SETTLED_TICKS : ticks, (uint32_t)player->unit};
    rs_push_alpha(frame->canvas, (1 - player->spot.fade) * (still ? rs_ramp(ticks, 12, 22) : 1));
    rs_draw_body_fx(frame->canvas, effects[manner_of(player)], &hit, pass);
    rs_pop(frame->canvas);
}
