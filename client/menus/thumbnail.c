#include "menus/thumbnail.h"

#include <math.h>

#include "scenes/parts/chip.h"

enum { TICKS_INTO_BLOW = 9, FADE_TICKS = 18 };

const rs_billing *rs_billing_of(const rs_session *session)
{
    static const rs_billing guest = {"Guest", "Another engine's rules", "sword", RS_QUIET};
    const rs_billing *own = &rs_scene_for(rs_session_start(session))->billing;
    return own->name ? own : &guest;
}

const char *rs_session_about(const rs_session *session)
{
    return rs_get_text(rs_get(rs_session_start(session), RS_KEY(scenario)), RS_KEY(about), NULL);
}

/* A heavy blow, better still a critical one, while the cast is mostly on its feet and the end is not given away. */
static double excitement(const rs_cue_track *track, const rs_cue *cue)
{
    if (cue->type != RS_EVENT_DAMAGE || cue->actor == cue->target) { return 0; }
    const double lateness = (double)cue->start / track->length;
    const double flair = rs_get_flag(cue->event, RS_KEY(crit)) || rs_get_flag(cue->event, RS_KEY(weak)) ? 2 : 1;
    const double fatal = rs_get_int(cue->event, RS_KEY(hp), 1) == 0 ? 0.5 : 1;
    return sqrt(fmax(rs_get_number(cue->event, RS_KEY(amount), 0), 0)) * flair * fatal * (1 - lateness * lateness);
}

static double best_tick(const rs_cue_track *track)
{
    double tick = rs_cue_track_opening(track);
    double best = 0;
    for (const rs_cue *cue = track->cues; cue < track->cues + track->count; cue++) {
        if (excitement(track, cue) > best) {
            best = excitement(track, cue);
            tick = cue->start + TICKS_INTO_BLOW;
        }
    }
    return tick;
}

typedef struct {
    rs_session *session;
    float shape; /* width over height */
    bool reduced_motion;
} sitting;

/* A picture shows the middle of the layout. The scene is laid out to the picture's shape and fitted to that. */
static void paint(rs_canvas *canvas, void *user)
{
    const sitting *job = user;
    const float width = rs_clamp(RS_SCENE_HEIGHT * job->shape, RS_SCENE_NARROWEST, RS_LAYOUT_WIDTH);
    const float height = rs_clamp(width / job->shape, RS_SCENE_HEIGHT, RS_LAYOUT_HEIGHT);
    const float seen = fminf(RS_LAYOUT_WIDTH, RS_LAYOUT_HEIGHT * job->shape);
    const rs_point middle = {width / 2, height / 2};
    const rs_frame frame = {.canvas = canvas,
                            .moment = rs_session_moment(job->session, best_tick(&job->session->track)),
                            .width = width,
                            .height = height,
                            .reduced_motion = job->reduced_motion,
                            .bare = true,
                            .viewer = RS_NOBODY};
    rs_push(canvas, (rs_view){.offset = rs_point_move(rs_rect_centre(RS_SCREEN), -middle.x, -middle.y),
                              .pivot = middle,
                              .scale = fmaxf(seen / width, seen / job->shape / height)});
    rs_scene_draw(&frame);
    rs_pop(canvas);
}

/* The file's name, and enough of the battle to tell it from another of that name or from an earlier saving. */
static rs_phrase key_of(const rs_session *session)
{
    return rs_words("%zu %d %lld %s", session->track.count, (int)session->track.length,
                    (long long)rs_get_int(rs_session_start(session), RS_KEY(seed), 0), rs_session_file(session));
}

bool rs_thumbnail_ready(const rs_overlay *overlay, const rs_session *session, rs_rect box)
{
    return rs_picture_ready(overlay->canvas, key_of(session).text, box, RS_RADIUS);
}

void rs_draw_thumbnail(const rs_overlay *overlay, rs_session *session, rs_rect box)
{
    sitting job = {session, box.w / box.h, overlay->hud->reduced_motion};
    rs_draw_picture(overlay->canvas, key_of(session).text, box, RS_RADIUS, paint, &job);
}

/* One pip for each battle, or a count where they would be too many. */
static void draw_programme(rs_canvas *canvas, rs_point middle, size_t number, size_t count, rs_colour colour)
{
    enum { MOST_PIPS = 40, PIP_SPACING = 20 };
    if (count > MOST_PIPS) {
        rs_draw_textf(canvas, middle, RS_STRONG(.align = RS_CENTRE, .colour = RS_QUIET), "%zu of %zu", number, count);
        return;
    }
    for (size_t i = 1; count > 1 && i <= count; i++) {
        const rs_point at = rs_point_move(middle, ((float)i - (float)(count + 1) / 2) * PIP_SPACING, 0);
        rs_fill_circle(canvas, at, i == number ? 6 : 3.5f, i == number ? colour : RS_RULE);
    }
}

void rs_draw_playbill(const rs_overlay *overlay, rs_session *session, size_t number, size_t count, float age,
                      float length)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_billing *billing = rs_billing_of(session);
    const float x = RS_LAYOUT_WIDTH / 2;
    const float slide = overlay->hud->reduced_motion ? 0 : roundf(48 * (1 - rs_ease_out(age / 40)));
    const rs_rect picture = {280, 92, 720, 356};
    const rs_chip chip = {rs_words("%s: %s", billing->name, billing->idea),
                          billing->icon,
                          billing->colour,
                          .edged = true,
                          .size = 16,
                          .max_width = 600};
    const rs_text_style title = {56, RS_BLACK_ITALIC,   RS_CENTRE,     RS_RGB(0xfff6d6), RS_GOLD,
                                 5,  .max_width = 1160, .min_size = 28};
    const rs_text_style about = {24, RS_MEDIUM, RS_CENTRE, .max_width = 1160, .min_size = 16};

    rs_shade_rect(canvas, RS_SCREEN, 0, rs_gradient_down(RS_SCREEN, RS_RAISED, RS_NIGHT));
    rs_draw_logo(canvas, RS_POINT(x - 58, 46), 40);
    rs_draw_text(canvas, RS_POINT(x - 28, 46), (rs_text_style){.size = 24, .weight = RS_BLACK_ITALIC}, "Ringside");
    rs_draw_shadow(canvas, picture, RS_RADIUS, 36, rs_fade(billing->colour, 0.45f));
    rs_draw_thumbnail(overlay, session, picture);
    rs_stroke_rect(canvas, rs_rect_inset(picture, -2), RS_RADIUS + 2, 3, billing->colour);
    rs_draw_chip(canvas, &chip, RS_POINT(x, picture.y + picture.h + 8), RS_CENTRE);
    rs_draw_text(canvas, RS_POINT(x - slide, 532), title, rs_session_title(session));
    rs_draw_text(canvas, RS_POINT(x + slide, 596), about, rs_session_about(session));
    draw_programme(canvas, RS_POINT(x, 668), number, count, billing->colour);

    const float dark = 1 - fminf(rs_ramp(age, 0, FADE_TICKS), rs_ramp(length - age, 0, FADE_TICKS));
    if (dark > 0 && !overlay->hud->playhead.paused) { rs_fill_rect(canvas, RS_SCREEN, 0, rs_fade(RS_NIGHT, dark)); }
}
