/* The table of scenes, and what is drawn round every one of them. */
#include "scenes/scene.h"

#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

static const rs_scene rs_plain_scene = {.backdrop = "arena"};

const rs_scene *rs_scene_for(const rs_value *start)
{
    (void)start;
    return &rs_plain_scene;
}

rs_pace rs_scene_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    const rs_scene *scene = rs_scene_for(board->start);
    return (scene->pace ? scene->pace : rs_common_pace)(cue, previous, board);
}

void rs_scene_draw(const rs_frame *frame)
{
    rs_draw_backdrop(frame->canvas, rs_plain_scene.backdrop, RS_WHITE, rs_frame_shake(frame));
}

rs_rect rs_scene_menu_box(const rs_frame *frame)
{
    const rs_scene *scene = rs_scene_for(frame->moment.board->start);
    if (scene->menu_box) { return scene->menu_box(frame); }
    return RS_RECT(frame->width / 2 - 170, 196, 340, frame->height - 220);
}

const char *rs_scene_side_name(const rs_board *board, int side)
{
    const char *given = rs_scene_for(board->start)->side_names[side != 0];
    if (given) { return given; }
    for (size_t i = 0; i < board->unit_count; i++) {
        if (board->units[i].side == side) { return board->units[i].name; }
    }
    return side == 0 ? "Side 0" : "Side 1";
}
