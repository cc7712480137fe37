/* The table of scenes, and what is drawn round every one of them. */
#include "scenes/scene.h"

#include <math.h>

#include "scenes/parts/banner.h"
#include "scenes/parts/camera.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/result.h"
#include "scenes/parts/timing.h"
#include "scenes/parts/title_card.h"
#include "scenes/parts/words.h"
#include "scenes/scenes.h"
#include "theme/theme.h"

#define SCENE_OF(name) &rs_##name##_scene,
static const rs_scene *const scenes[] = {RS_SCENES(SCENE_OF) NULL};
#undef SCENE_OF

const rs_scene *rs_scene_for(const rs_value *start)
{
    for (const rs_scene *const *scene = scenes; *scene; scene++) {
        if (rs_has_text(start, RS_KEY(rules), (*scene)->rules)) { return *scene; }
    }
    return &rs_plain_scene;
}

rs_pace rs_scene_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    const rs_scene *scene = rs_scene_for(board->start);
    return (scene->pace ? scene->pace : rs_common_pace)(cue, previous, board);
}

static void draw_backdrop(const rs_frame *frame, const rs_scene *scene, const rs_value *start)
{
    const char *name = rs_theme_style_of(frame->moment.track->theme).backdrop;
    if (!name) { name = rs_get_text(rs_get(start, RS_KEY(scenario)), RS_KEY(backdrop), NULL); }
    if (!rs_backdrop_exists(frame->canvas, name)) { name = scene->backdrop; }
    const float lift = rs_clamp(scene->lift, 0, fmaxf(RS_LAYOUT_HEIGHT - frame->height, 0));
    const rs_colour light = rs_mix(scene->light ? scene->light : RS_WHITE, RS_RULE,
                                   fmaxf(0.7f * rs_result_dimming(frame), rs_frame_gloom(frame)));
    const rs_point corner = {roundf((frame->width - RS_LAYOUT_WIDTH) / 2), -lift};
    rs_view camera = frame->camera;
    camera.pivot = rs_point_move(camera.pivot, -corner.x, -corner.y);
    rs_push(frame->canvas, (rs_view){.offset = corner});
    rs_draw_backdrop_through(frame->canvas, name, light, rs_frame_shake(frame), camera);
    rs_pop(frame->canvas);
}

static void announce_branch(const rs_frame *frame)
{
    const rs_cue *cue = rs_moment_find(&frame->moment, RS_EVENT_BRANCH, RS_NO_UNIT);
    if (!cue) { return; }
    const int64_t side = rs_get_int(cue->event, RS_KEY(side), RS_NOBODY);
    const rs_phrase note = side == RS_NOBODY
                               ? rs_words("The battle goes on with new luck")
                               : rs_words("A player takes over %s", rs_scene_side_name(frame->moment.board, side != 0));
    rs_announce(frame, cue, "WHAT IF?", note.text, RS_VIOLET);
}

/* A unit's first hotspot is its figure, if it has one. */
static rs_rect place_of(const rs_hotspots *hotspots, int32_t unit, rs_rect otherwise)
{
    for (size_t i = 0; i < hotspots->count; i++) {
        const rs_hotspot *spot = &hotspots->spots[i];
        if (spot->kind == RS_SPOT_UNIT && spot->index == unit) { return spot->rect; }
    }
    return otherwise;
}

/* Only the scene knows where a unit stands, so it is drawn once through an empty clip for its hotspots to say. */
static rs_view camera_for(const rs_frame *frame)
{
    const rs_cue *blow = rs_close_up(frame);
    if (!blow) { return (rs_view){0}; }
    rs_hotspots found = {0};
    rs_frame probe = *frame;
    probe.hotspots = &found;
    rs_push_clip(frame->canvas, (rs_rect){0});
    frame->scene->draw(&probe);
    rs_pop(frame->canvas);
    const rs_rect target = place_of(&found, blow->target, RS_RECT(frame->width / 2, frame->height / 2, 0, 0));
    return rs_camera_on(frame, target, place_of(&found, blow->actor, target));
}

/* The name that its scene gives a side, or NULL if it goes by its first unit's. */
static const char *team_name(const rs_board *board, int side)
{
    const rs_scene *scene = rs_scene_for(board->start);
    if (rs_board_side_name(board, side)) { return rs_board_side_name(board, side); }
    return scene->team_name ? scene->team_name(board, side) : NULL;
}

void rs_scene_draw(const rs_frame *frame)
{
    /* At tick 0 nothing has been applied, and only the track knows what battle this is. */
    const rs_value *start = frame->moment.board->start ? frame->moment.board->start : frame->moment.track->last.start;
    const rs_scene *scene = rs_scene_for(start);
    const rs_theme *outer = rs_use_theme(frame->canvas, frame->moment.track->theme);
    rs_frame shown = *frame;
    shown.bare = frame->bare || rs_scene_is_bare(frame->moment.track);
    shown.scene = scene;
    shown.camera = camera_for(&shown);
    frame = &shown;
    rs_push_clip(frame->canvas, RS_RECT(0, 0, frame->width, frame->height));
    draw_backdrop(frame, scene, start);
    rs_draw_focus_lines(frame);
    if (!frame->bare) { rs_draw_embers(frame); }
    scene->draw(frame);
    if (!frame->bare) {
        announce_branch(frame);
        rs_draw_title_card(frame);
        rs_draw_result(frame, team_name(frame->moment.board, rs_winner_of(frame->moment.board->end) == 1));
    }
    rs_pop(frame->canvas);
    rs_use_theme(frame->canvas, outer);
}

bool rs_scene_is_bare(const rs_cue_track *track)
{
    const rs_scene *scene = rs_scene_for(track->last.start);
    return scene->is_bare && scene->is_bare(track);
}

rs_rect rs_scene_menu_box(const rs_frame *frame)
{
    const rs_scene *scene = rs_scene_for(frame->moment.board->start);
    if (scene->menu_box) { return scene->menu_box(frame); }
    return RS_RECT(frame->width / 2 - 170, 196, 340, frame->height - 220);
}

const char *rs_scene_side_name(const rs_board *board, int side)
{
    const char *given = team_name(board, side);
    if (given) { return given; }
    for (size_t i = 0; i < board->unit_count; i++) {
        if (board->units[i].side == side) { return board->units[i].name; }
    }
    return side == 0 ? "Side 0" : "Side 1";
}
