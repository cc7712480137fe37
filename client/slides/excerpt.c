#include "slides/excerpt.h"

#include <math.h>

#include "scenes/parts/chip.h"

enum { SLANT = 90, BAND = 70 };

static const double wipe_seconds = 0.36, label_seconds = 1.3;

static rs_hud view_of(const rs_excerpt *excerpt, const rs_take *take, double seconds)
{
    rs_hud hud = excerpt->hud;
    hud.playhead.tick = rs_take_tick(take, seconds);
    hud.playhead.paused |= hud.playhead.stop > 0 && hud.playhead.tick == hud.playhead.stop;
    hud.playhead.paused |= take->first == take->last && take < &excerpt->edit.takes[excerpt->edit.count - 1];
    hud.unattended = true;
    return hud;
}

rs_hud rs_excerpt_view(const rs_excerpt *excerpt, double seconds)
{
    return view_of(excerpt, rs_edit_take_at(&excerpt->edit, seconds), seconds);
}

static void fill_slanted(rs_canvas *canvas, float x, float width, rs_colour colour)
{
    const float half = width / 2;
    const rs_point corners[] = {{x + SLANT - half, 0},
                                {x + SLANT + half, 0},
                                {x - SLANT + half, RS_LAYOUT_HEIGHT},
                                {x - SLANT - half, RS_LAYOUT_HEIGHT}};
    rs_fill_polygon(canvas, corners, RS_COUNT(corners), colour);
}

/* The old take gives way from the left. A slanted band, wide enough to hide the upright seam, leads the new one in. */
static void draw_wipe(rs_canvas *canvas, const rs_hud *old, float along)
{
    const float reach = 2 * SLANT + BAND;
    const float x = rs_lerp(-reach, RS_LAYOUT_WIDTH + reach, rs_ease_in_out(along));
    const rs_colour accent = rs_accent(canvas);
    rs_push_clip(canvas, RS_RECT(fmaxf(x, 0), 0, fmaxf(RS_LAYOUT_WIDTH - fmaxf(x, 0), 0), RS_LAYOUT_HEIGHT));
    rs_hud_draw(canvas, old, NULL);
    rs_pop(canvas);
    fill_slanted(canvas, x, 2 * SLANT + BAND, accent);
    fill_slanted(canvas, x, 2 * SLANT + 10, RS_NIGHT);
    fill_slanted(canvas, x - SLANT - BAND, 12, accent);
}

static void draw_dissolve(rs_canvas *canvas, const rs_hud *old, float along)
{
    rs_push(canvas, (rs_view){.fade = along, .flatten = true, .clip = RS_SCREEN});
    rs_hud_draw(canvas, old, NULL);
    rs_pop(canvas);
}

/* Says how far the cut has jumped. A take may begin on the last ticks of the turn before its own. */
static void draw_label(rs_canvas *canvas, const rs_excerpt *excerpt, const rs_take *take, float age)
{
    const double tick = fmin(take->first + RS_TICKS_PER_SECOND / 2.0, take->last);
    const int64_t turn = rs_cue_track_turn_at(&rs_hud_lead(&excerpt->hud)->track, tick);
    const float end = (float)label_seconds;
    const rs_chip chip = {rs_words("TURN %s", rs_brief(turn).text), .colour = rs_accent(canvas), .edged = true,
                          .size = 20};
    rs_push_alpha(canvas, fminf(rs_ramp(age, 0.1f, 0.25f), 1 - rs_ramp(age, end - 0.25f, end)));
    rs_draw_chip(canvas, &chip, RS_POINT(24, 200), RS_LEFT);
    rs_pop(canvas);
}

void rs_draw_excerpt(rs_canvas *canvas, const rs_excerpt *excerpt, double seconds)
{
    const rs_take *take = rs_edit_take_at(&excerpt->edit, seconds);
    const rs_hud view = view_of(excerpt, take, seconds);
    const double age = seconds - take->start;
    const rs_theme *outer = rs_use_theme(canvas, view.sessions[0]->theme);
    rs_hud_draw(canvas, &view, NULL);
    if (take->cut && age < wipe_seconds) {
        const rs_hud old = view_of(excerpt, take - 1, seconds);
        (view.reduced_motion ? draw_dissolve : draw_wipe)(canvas, &old, (float)(age / wipe_seconds));
    }
    if (take->cut && age < label_seconds && view.clean) { draw_label(canvas, excerpt, take, (float)age); }
    rs_use_theme(canvas, outer);
}

rs_soundscape rs_excerpt_sound(const rs_excerpt *excerpt, double from, double seconds, rs_clips *clips)
{
    const rs_take *take = rs_edit_take_at(&excerpt->edit, seconds);
    const rs_take *earlier = rs_edit_take_at(&excerpt->edit, from);
    const rs_hud view = view_of(excerpt, take, seconds);
    const bool jumped = earlier != take && take->cut;
    rs_soundscape heard = rs_hud_sound(&view, jumped ? take->first : rs_take_tick(earlier, from), clips);
    if (jumped && heard.shot_count < RS_MAX_SHOTS) {
        heard.shots[heard.shot_count++] = (rs_sound_shot){RS_SOUND_SWING, .gain = 0.7f, .semitones = -5};
    }
    return heard;
}
