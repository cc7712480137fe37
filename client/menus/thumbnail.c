#include "menus/thumbnail.h"

#include <math.h>

enum { TICKS_INTO_BLOW = 9 };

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
    bool reduced_motion, clean;
} sitting;

/* A clean picture is of the opening, and gives nothing away. A picture shows the middle of the layout. The scene is
 * laid out to the picture's shape and fitted to that. */
static void paint(rs_canvas *canvas, void *user)
{
    const sitting *job = user;
    const rs_cue_track *track = &job->session->track;
    const float width = rs_clamp(RS_SCENE_HEIGHT * job->shape, RS_SCENE_NARROWEST, RS_LAYOUT_WIDTH);
    const float height = rs_clamp(width / job->shape, RS_SCENE_HEIGHT, RS_LAYOUT_HEIGHT);
    const float seen = fminf(RS_LAYOUT_WIDTH, RS_LAYOUT_HEIGHT * job->shape);
    const rs_point middle = {width / 2, height / 2};
    const rs_frame frame = {
        .canvas = canvas,
        .moment = rs_session_moment(job->session, job->clean ? rs_cue_track_opening(track) : best_tick(track)),
        .clean = job->clean,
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
static rs_phrase key_of(const rs_session *session, bool clean)
{
    return rs_words("%d %zu %d %lld %s", clean, session->track.count, (int)session->track.length,
                    (long long)rs_get_int(rs_session_start(session), RS_KEY(seed), 0), rs_session_file(session));
}

bool rs_thumbnail_ready(const rs_overlay *overlay, const rs_session *session, rs_rect box)
{
    return rs_picture_ready(overlay->canvas, key_of(session, overlay->hud->clean).text, box, RS_RADIUS);
}

void rs_draw_thumbnail(const rs_overlay *overlay, rs_session *session, rs_rect box)
{
    sitting job = {session, box.w / box.h, overlay->hud->reduced_motion, overlay->hud->clean};
    rs_draw_picture(overlay->canvas, key_of(session, overlay->hud->clean).text, box, RS_RADIUS, paint, &job);
}
