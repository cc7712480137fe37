/* Players are ordinary members of a actors, which flinch, fall and cheer as in any other scene. */
#include "scenes/column/player.h"

#include <math.h>

#include "scenes/column/pace.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

int32_t rs_column_player_unit(const rs_board *board, int side)
{
    for (int32_t unit = 0; (size_t)unit < board->unit_count; unit++) {
        if (board->units[unit].side == side && !rs_column_unit_is_card(board, unit)) { return unit; }
    }
    return RS_NO_UNIT;
}

/* The weapon goes up as the card draws back, and comes down as it strikes. */
static rs_pose command(const rs_frame *frame, const rs_carry *carry)
{
    const float age = carry->stops[0].age - RS_CARRY_BEAT_TICKS;
    const rs_pose raised = rs_pose_cast(rs_cue_progress(frame, carry->action, 0, RS_WIND_UP_TICKS));
    const rs_pose pose = rs_pose_blend(raised, rs_pose_strike(1), 0.6f * rs_ease_out(rs_ramp(age, -RS_DASH_TICKS, 0)));
    return rs_pose_blend(pose, (rs_pose){0}, rs_ease_in_out(rs_ramp(age, 12, 12 + RS_RETURN_TICKS)));
}

rs_point rs_column_stand_player(rs_actors *actors, const rs_carry *carry, int side, rs_rect box)
{
    const int32_t unit = rs_column_player_unit(actors->frame->moment.board, side);
    const rs_point middle = rs_rect_centre(box);
    rs_spot spot = {.feet = {middle.x, box.y + box.h}, .height = box.h, .max_width = box.w, .mirrored = side == 1};
    const rs_actor *player = rs_actors_add(actors, unit, spot);
    if (!player) { return middle; }
    /* A cape or a staff puts a figure's feet off its middle, and the box has no room to spare. */
    spot.feet.x = roundf(2 * middle.x - rs_rect_centre(player->body.bounds).x);
    if (carry->action && carry->side == side) { spot.gesture = command(actors->frame, carry); }
    /* Its own menu takes its place. */
    if (actors->frame->prompt && rs_get_int(actors->frame->prompt, RS_KEY(side), 0) == side) { spot.fade = 1; }
    actors->count--;
    return rs_actors_add(actors, unit, spot)->body.hit;
}

void rs_column_reword(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    const bool card = rs_column_unit_is_card(frame->moment.board, cue->target);
    if (cue->type == RS_EVENT_DAMAGE && !card) {
        label->text = label->terse = rs_words("−%s LP", rs_brief(rs_get_int(cue->event, RS_KEY(amount), 0)).text);
        label->chip_count = 0;
    } else if (cue->type != RS_EVENT_HEAL && cue != frame->pinned) {
        *label = (rs_label){.unit = RS_NO_UNIT};
    }
}
