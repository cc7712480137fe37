/* The board holds where a bar ends up. What it shows is that, less whatever the active cues have yet to deliver. */
#include "scenes/parts/bars.h"

#include <math.h>
#include <string.h>

#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { TRAIL_WAITS = 20, TRAIL_GONE = 44, HEAL_TICKS = 36 };

/* A bar's place and direction. */
typedef struct {
    rs_canvas *canvas;
    rs_rect box;
    bool mirrored;
} track;

static float radius_of(const track *bar)
{
    return fminf(bar->box.h / 2, 4);
}

/* The stretch between two shares of the bar. */
static rs_rect stretch(const track *bar, float from, float to)
{
    const rs_rect inner = rs_rect_inset(bar->box, 1);
    from = rs_clamp(from, 0, 1);
    to = rs_clamp(to, from, 1);
    return (rs_rect){inner.x + inner.w * (bar->mirrored ? 1 - to : from), inner.y, inner.w * (to - from), inner.h};
}

static void draw_track(const track *bar)
{
    rs_fill_rect(bar->canvas, rs_rect_inset(bar->box, -0.5f), radius_of(bar) + 1, RS_NIGHT);
    rs_fill_rect(bar->canvas, rs_rect_inset(bar->box, 1), radius_of(bar) - 1, RS_RAISED);
}

/* Anything above nothing shows, so that 1 health of a million is not taken for none. */
static void fill(const track *bar, float from, float to, rs_colour colour)
{
    if (!(to > from)) { return; }
    const rs_rect part = stretch(bar, from, fmaxf(to, from + 2 / bar->box.w));
    rs_shade_rect(bar->canvas, part, radius_of(bar) - 1,
                  rs_gradient_down(part, rs_mix(colour, RS_WHITE, 0.3f), rs_mix(colour, RS_INK, 0.1f)));
}

void rs_draw_bar(rs_canvas *canvas, rs_rect box, float share, rs_colour colour, bool mirrored)
{
    const track bar = {canvas, box, mirrored};
    draw_track(&bar);
    fill(&bar, 0, share, colour);
}

void rs_draw_lock(rs_canvas *canvas, rs_rect box, float from, float to, bool mirrored)
{
    const track bar = {canvas, box, mirrored};
    fill(&bar, from, to, RS_GOLD);
    rs_hatch_rect(canvas, stretch(&bar, from, to), 6, RS_RGB(0x8a5a12));
}

bool rs_health_is_low(const rs_unit *unit)
{
    return unit->hp * 4 <= unit->max_hp;
}

/* Health that is on its way in or out. */
typedef struct {
    double trail, healing, shield;
} health_in_flight;

static health_in_flight in_flight(const rs_frame *frame, int32_t unit)
{
    health_in_flight moving = {0};
    RS_EACH_ACTIVE (cue, frame) {
        if (cue->target != unit) { continue; }
        const double change = (double)(rs_get_int(cue->event, RS_KEY(hp), cue->before) - cue->before);
        if (cue->type == RS_EVENT_DAMAGE && change < 0) {
            moving.trail -= change * (1 - rs_ease_out(rs_cue_progress(frame, cue, TRAIL_WAITS, TRAIL_GONE)));
        } else if (cue->type == RS_EVENT_HEAL && change > 0) {
            moving.healing += change * (1 - rs_ease_out(rs_cue_progress(frame, cue, 0, HEAL_TICKS)));
        } else if (cue->type == RS_EVENT_SHIELD) {
            const double gained = (double)(rs_get_int(cue->event, RS_KEY(total), cue->before) - cue->before);
            moving.shield += gained * (1 - rs_ease_out(rs_cue_progress(frame, cue, 0, 14)));
        }
    }
    return moving;
}

/* Notches at a round number of points, so that two bars of one length still show who has more. */
static void draw_notches(const track *bar, double scale)
{
    const double most = fmax(bar->box.w / 12, 1);
    double step = 1;
    for (bool five = true; scale / step > most; five = !five) { step *= five ? 5 : 2; }
    for (int notch = 1; notch * step < scale; notch++) {
        const float share = (float)(notch * step / scale);
        const rs_rect at = stretch(bar, share, share);
        rs_fill_rect(bar->canvas, RS_RECT(at.x, at.y, 1, at.h), 0, rs_fade(RS_INK, 0.3f));
    }
}

void rs_draw_health(const rs_frame *frame, int32_t unit, rs_rect box, bool mirrored)
{
    const rs_unit *shown = rs_unit_at(frame->moment.board, unit);
    if (!shown) { return; }
    const track bar = {frame->canvas, box, mirrored};
    const health_in_flight moving = in_flight(frame, unit);
    const double hp = fmax((double)shown->hp, 0);
    const double shield = fmax((double)shown->shield - moving.shield, 0);
    const double scale = fmax(fmax((double)shown->max_hp, hp + moving.trail + shield), 1);
    const float solid = (float)(fmax(hp - moving.healing, 0) / scale);
    const float whole = (float)(hp / scale);
    const float shielded = (float)((hp + shield) / scale);

    draw_track(&bar);
    if (moving.trail > 0) { fill(&bar, 0, (float)((hp + shield + moving.trail) / scale), RS_TRAIL); }
    if (moving.healing > 0) { fill(&bar, 0, whole, rs_mix(RS_GREEN, RS_WHITE, 0.8f)); }
    if (shield > 0) {
        fill(&bar, whole, shielded, RS_ICE);
        rs_hatch_rect(frame->canvas, stretch(&bar, whole, shielded), 7, RS_RGB(0x3f7fb8));
    }
    fill(&bar, 0, solid, rs_health_is_low(shown) ? RS_RED : RS_GREEN);
    if (box.h >= 16) { draw_notches(&bar, scale); }
}

const rs_gauge_style *rs_gauge_style_of(const rs_frame *frame, const rs_gauge *gauge)
{
    static const rs_gauge_style pool = {.colour = RS_VIOLET};
    for (const rs_gauge_style *style = frame->scene ? frame->scene->gauges : NULL; style && style->name; style++) {
        if (strcmp(style->name, gauge->name) == 0) { return style; }
    }
    return &pool;
}

static bool moves(const rs_cue *cue, int32_t unit, const rs_gauge *gauge)
{
    return cue->type == RS_EVENT_GAUGE && cue->target == unit && rs_has_text(cue->event, RS_KEY(gauge), gauge->name);
}

static double level_of(const rs_frame *frame, int32_t unit, const rs_gauge *gauge)
{
    double level = (double)gauge->value;
    RS_EACH_ACTIVE (cue, frame) {
        if (!moves(cue, unit, gauge)) { continue; }
        const double change = (double)(rs_get_int(cue->event, RS_KEY(value), cue->before) - cue->before);
        const int32_t race = change > 0 ? rs_gauge_style_of(frame, gauge)->race_ticks : 0;
        level -= change * (1 - rs_cue_progress(frame, cue, 0,
                                               fminf(race > 0 ? (float)race : RS_FILL_TICKS, (float)cue->length)));
    }
    return level;
}

int64_t rs_gauge_shown(const rs_frame *frame, int32_t unit, const rs_gauge *gauge)
{
    return llround(level_of(frame, unit, gauge));
}

static void draw_flash(const rs_frame *frame, int32_t unit, const rs_gauge *gauge, rs_rect box)
{
    RS_EACH_ACTIVE (cue, frame) {
        if (!moves(cue, unit, gauge)) { continue; }
        const float flash = rs_ease_pulse(rs_cue_progress(frame, cue, (float)cue->length - 8, (float)cue->length));
        rs_draw_shadow(frame->canvas, box, 4, 10, rs_fade(RS_GOLD, flash));
        rs_fill_rect(frame->canvas, box, 4, rs_fade(RS_WHITE, flash));
    }
}

void rs_draw_gauge(const rs_frame *frame, int32_t unit, const rs_gauge *gauge, rs_rect box, bool mirrored)
{
    const rs_gauge_style *style = rs_gauge_style_of(frame, gauge);
    const double level = level_of(frame, unit, gauge);
    const double most = gauge->max > 0 ? (double)gauge->max : fmax(level, 1);
    rs_draw_bar(frame->canvas, box, (float)(level / most), style->colour, mirrored);
    if (style->race_ticks > 0 && level >= most && !frame->reduced_motion) { draw_flash(frame, unit, gauge, box); }
}
