#include "scenes/parts/result.h"

#include <inttypes.h>
#include <math.h>

#include "scenes/parts/appearance.h"
#include "scenes/parts/banner.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

/* The ends that any battle may have. */
static const rs_ending common_endings[] = {{"knockout", "By knockout"},
                                           {"turn_limit", "The turn limit was reached"},
                                           {"forfeit", "By forfeit"},
                                           {"unfinished", "The battle was left before its end", "UNFINISHED"},
                                           {0}};

int rs_winner_of(const rs_value *event)
{
    const int64_t side = rs_get_int(event, RS_KEY(winner), RS_NOBODY);
    return side == 0 || side == 1 ? (int)side : RS_NOBODY;
}

float rs_result_dimming(const rs_frame *frame)
{
    return frame->moment.board->end && !frame->bare ? rs_cue_progress(frame, rs_latest(frame, RS_EVENT_END), 0, 24) : 0;
}

bool rs_is_defeat(const rs_scene *scene, const rs_value *end, int32_t viewer)
{
    const int winner = rs_winner_of(end);
    return winner != RS_NOBODY && (viewer == RS_NOBODY ? scene->heroic && winner == 1 : viewer != winner);
}

static const rs_ending *find_ending(const rs_ending *endings, const rs_value *end)
{
    for (; endings && endings->reason; endings++) {
        if (rs_has_text(end, RS_KEY(reason), endings->reason)) { return endings; }
    }
    return NULL;
}

/* Under rules that we do not know, a side of several has no name but its first unit's. */
static rs_phrase winner_name(const rs_frame *frame, int side, const char *team)
{
    const rs_board *board = frame->moment.board;
    int32_t first = RS_NO_UNIT;
    size_t count = 0;
    for (size_t i = 0; i < board->unit_count; i++) {
        if (board->units[i].side == side && count++ == 0) { first = (int32_t)i; }
    }
    if (team || count == 0) { return team ? rs_words("%s", team) : rs_words("Side %d", side); }
    const rs_phrase name = rs_display_name(frame->canvas, board, first);
    return count > 1 && !frame->scene->rules ? rs_words("%s and allies", name.text) : name;
}

static void draw_verdict(const rs_frame *frame, rs_rect box, int winner, const char *team)
{
    rs_canvas *canvas = frame->canvas;
    const rs_value *end = frame->moment.board->end;
    const bool won = winner != RS_NOBODY;
    const bool lost = rs_is_defeat(frame->scene, end, frame->viewer);
    const rs_ending *ending = find_ending(frame->scene->endings, end);
    if (!ending) { ending = find_ending(common_endings, end); }
    const char *verdict = lost ? "DEFEAT" : won ? "VICTORY" : ending && ending->verdict ? ending->verdict : "DRAW";
    const rs_colour colour = lost ? RS_RED : won ? rs_accent(canvas) : RS_QUIET;
    const float room = box.w - 48;
    rs_point at = {rs_rect_centre(box).x, box.y + 62};

    rs_draw_shadow(canvas, box, RS_RADIUS, 28, rs_fade(colour, 0.3f));
    rs_draw_panel(canvas, box, colour);
    rs_draw_glow(canvas, at, box.w * 0.46f, 52, rs_fade(colour, 0.25f));
    if (won) { rs_draw_icon(canvas, lost ? "skull" : "crown", RS_POINT(at.x, box.y - 4), 58, RS_WHITE); }
    rs_draw_text(canvas, at,
                 (rs_text_style){54, RS_BLACK_ITALIC, RS_CENTRE, rs_mix(colour, RS_WHITE, 0.8f), colour, 5,
                                 .max_width = room, .min_size = 30},
                 verdict);
    at.y += 52;
    if (won) {
        const rs_phrase name = winner_name(frame, winner, team);
        const rs_text_style style = {
            26, RS_EXTRABOLD, RS_CENTRE, rs_colour_of_side(canvas, winner), .max_width = room, .min_size = 16};
        rs_draw_text(canvas, at, style, (lost ? rs_words("by %s", name.text) : name).text);
        at.y += 34;
    }
    rs_draw_text(canvas, at, (rs_text_style){17, RS_SEMIBOLD, RS_CENTRE, .max_width = room, .min_size = 13},
                 ending ? ending->words : rs_words_of_id(rs_get_text(end, RS_KEY(reason), NULL)).text);
    const int64_t turns = rs_get_int(end, RS_KEY(turns), frame->moment.board->turn_number);
    rs_draw_textf(canvas, rs_point_move(at, 0, 25), (rs_text_style){14, RS_MEDIUM, RS_CENTRE, RS_QUIET},
                  "after %" PRId64 " turn%s", turns, rs_plural(turns));
}

void rs_draw_embers(const rs_frame *frame)
{
    const rs_cue *cue = rs_winner_of(frame->moment.board->end) == RS_NOBODY ? NULL : rs_latest(frame, RS_EVENT_END);
    if (!cue || frame->reduced_motion || rs_is_defeat(frame->scene, cue->event, frame->viewer)) { return; }
    const rs_fx embers = {.seed = 1,
                          .age = rs_cue_age(&frame->moment, cue) / 300,
                          .colour = rs_fade(RS_GOLD, rs_cue_progress(frame, cue, 12, 36)),
                          .size = 3};
    rs_fx_embers(frame->canvas, embers, RS_RECT(0, 0, frame->width, frame->height));
}

void rs_draw_result(const rs_frame *frame, const char *team)
{
    const rs_value *end = frame->moment.board->end;
    if (!end) { return; }
    const rs_cue *cue = rs_latest(frame, RS_EVENT_END);
    const int winner = rs_winner_of(end);
    const float arrived = rs_cue_progress(frame, cue, 12, 36);
    const float top = frame->scene->result_top;
    const rs_rect box = {roundf(frame->width / 2 - 165), top > 0 ? top : 190, 330, winner == RS_NOBODY ? 168 : 202};
    const float scale = frame->reduced_motion ? 1 : rs_lerp(0.7f, 1, rs_ease_back(arrived));
    rs_push(frame->canvas,
            (rs_view){.pivot = rs_rect_centre(box), .scale = scale, .fade = 1 - fminf(arrived * 2.5f, 1)});
    draw_verdict(frame, box, winner, team);
    rs_pop(frame->canvas);
}
