/* What a rig does with its limbs, a still does by leaning and squashing about its feet. A sheet that has frames for an
 * action needs little of that, and one that has frames for its fall needs none. */
#include "draw/sprite_figure.h"

#include "draw/art_cache.h"

bool rs_art_flipped(const rs_art *art, bool mirrored)
{
    if (art && art->sprite && art->sprite->token && art->faces == RS_FACES_UNSAID) { return false; }
    return mirrored != (art && art->faces == RS_FACES_LEFT);
}

/* From its pixels to the layout. With no height given, it is as tall as a person unless it would then be much bulkier.
 */
static float scale_of(const rs_art *art, const rs_figure *figure)
{
    const rs_rect body = art->sprite->bounds;
    if (art->height > 0) { return figure->height * art->height / body.h; }
    const float bulk = art->sprite->token ? 0.62f : 0.72f;
    return figure->height * fminf(fminf(0.94f / body.h, 1.05f / body.w), bulk / sqrtf(body.w * body.h));
}

static rs_matrix standing(const rs_art *art, const rs_figure *figure)
{
    const float scale = scale_of(art, figure);
    return rs_matrix_place(art->sprite->feet, figure->feet, rs_art_flipped(art, figure->mirrored) ? -scale : scale,
                           scale, 0);
}

/* Empty if the sheet has no frames for what the figure is doing. */
static rs_clip own_clip(const rs_sprite *sprite, rs_animation animation)
{
    const rs_clip clip = sprite->clips[animation];
    if (clip.count || (animation != RS_ANIMATION_CAST && animation != RS_ANIMATION_ATTACK)) { return clip; }
    return sprite->clips[animation == RS_ANIMATION_CAST ? RS_ANIMATION_ATTACK : RS_ANIMATION_CAST];
}

static int frame_of(const rs_sprite *sprite, const rs_figure *figure)
{
    const rs_clip own = own_clip(sprite, figure->animation), clip = own.count ? own : sprite->clips[RS_ANIMATION_IDLE];
    const float length = rs_clip_ticks(sprite, clip);
    const bool loops =
        !own.count || figure->animation == RS_ANIMATION_IDLE || figure->animation == RS_ANIMATION_VICTORY;
    if (!own.count && figure->animation == RS_ANIMATION_DOWN) { return clip.frames[0]; }
    return rs_clip_frame(sprite, clip, loops ? fmodf(figure->clock, length) : rs_clamp(figure->phase, 0, 1) * length);
}

/* From the layout, with the figure at rest, to the layout in its pose. */
static rs_matrix posed(const rs_art *art, const rs_figure *figure)
{
    const rs_sprite *sprite = art->sprite;
    const rs_pose *pose = &figure->pose;
    const rs_rect body = rs_matrix_bounds(standing(art, figure), sprite->bounds);
    const float facing = figure->mirrored ? -1 : 1, unit = figure->height / RS_PERSON_HEIGHT;
    const bool drawn = own_clip(sprite, figure->animation).count > (figure->animation == RS_ANIMATION_IDLE);
    if (drawn && figure->animation == RS_ANIMATION_DOWN) { return rs_matrix_zoom(RS_POINT(0, 0), 1); }
    const float acting = drawn ? 0.3f : 1, fall = pose->fall, upright = 1 - rs_clamp(fall, 0, 1);
    /* Pixel art would shimmer if it were always a little askew, so the sway of its idling is left out. */
    const float bend = pose->angles[RS_JOINT_TORSO], calm = sprite->crisp ? rs_ramp(fabsf(bend), 0.7f, 3) : 1;
    const float give = acting * upright * (0.011f * pose->offset.y * (pose->offset.y > 0) - 0.007f * pose->breath);
    const float squash = pose->squash * acting + give * (sprite->token ? 0.4f : 1);
    const float lean = (pose->lean + bend * calm * acting) * upright * fminf(1.2f * body.h / body.w, 1);
    rs_point to =
        rs_point_move(figure->feet, facing * unit * pose->offset.x * 1.6f * acting, unit * fminf(pose->offset.y, 0));
    const bool tall = body.h > body.w * 1.05f && !sprite->token;
    if (!tall && !sprite->token) { /* it keels over on to its back */
        to.y -= body.h * (0.6f * fall + 0.25f * rs_ease_pulse(fall));
        const float over = rs_lerp(1 - squash, -0.6f, fall);
        return rs_matrix_place(figure->feet, to, 1 + squash / 2, fabsf(over) < 0.05f ? 0.05f : over, facing * lean);
    }
    if (sprite->token) { /* it falls flat, as a card does */
        const rs_matrix flat =
            rs_matrix_place(figure->feet, to, 1 + squash / 2, (1 - squash) * (1 - 0.7f * fall), facing * lean);
        return rs_matrix_join(flat,
                              (rs_matrix){1, facing * 0.22f * fall, -facing * 0.22f * fall * figure->feet.y, 0, 1, 0});
    }
    /* It topples backwards across the place where it stood, and comes to rest on its back. */
    const float back = figure->mirrored ? body.x + body.w - figure->feet.x : figure->feet.x - body.x;
    to = rs_point_move(to, facing * body.h * 0.56f * fall, -back * 0.55f * fall);
    return rs_matrix_place(figure->feet, to, 1 + squash / 2 - 0.15f * fall, 1 - squash, facing * (lean - 86 * fall));
}

rs_figure_info rs_sprite_figure_measure(const rs_art *art, const rs_figure *figure)
{
    const rs_sprite *sprite = art->sprite;
    const rs_matrix rest = standing(art, figure);
    const rs_rect body = rs_matrix_bounds(rest, sprite->bounds);
    const rs_point front = {figure->mirrored ? body.x : body.x + body.w, body.y + body.h * 0.42f};
    return (rs_figure_info){.bounds = body,
                            .hit = rs_matrix_apply(rest, sprite->hit),
                            .head = rs_matrix_apply(rest, sprite->face),
                            .weapon = rs_matrix_apply(posed(art, figure), front),
                            .glow = sprite->glow,
                            .ranged = art->strikes == RS_STRIKES_FAR,
                            .picture = true};
}

void rs_draw_sprite_figure(rs_canvas *canvas, const rs_art *art, const rs_figure *figure)
{
    const rs_colour light = rs_fade(rs_mix(RS_WHITE, RS_NIGHT, figure->dark), 1 - figure->fade);
    rs_draw_sprite_frame(canvas, art, frame_of(art->sprite, figure),
                         rs_matrix_join(posed(art, figure), standing(art, figure)), scale_of(art, figure),
                         (rs_filter){figure->grey, figure->flash, light});
}
