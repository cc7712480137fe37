/* Phalanx Duel: a match on its table, or a single attack on its own. */
#include "scenes/column/carry.h"
#include "scenes/column/match.h"
#include "scenes/column/pace.h"
#include "scenes/column/single.h"
#include "scenes/scenes.h"

static bool is_single(const rs_cue_track *track)
{
    return rs_column_shows_single(&track->last);
}

static void draw(const rs_frame *frame)
{
    (is_single(frame->moment.track) ? rs_column_draw_single : rs_column_draw_match)(frame);
}

/* A single attack's first units are cards. */
static const char *team_name(const rs_board *board, int side)
{
    if (!rs_column_shows_single(board)) { return NULL; }
    return side == 0 ? "Attacker" : "Defender";
}

extern const struct rs_scene_screens rs_column_screens;

static const rs_ending endings[] = {{"lp", "No life points are left"},
                                    {"passes", "Too many passes"},
                                    {"deck", "A deck ran out"},
                                    {"repetition", "The same position came up three times"},
                                    {"no_progress", "Too many turns without progress"},
                                    {"resolved", "The attack is resolved", "RESOLVED"},
                                    {0}};

const rs_scene rs_column_scene = {.rules = "column",
                                  .backdrop = "ruins",
                                  .light = RS_RGB(0x8ca8f0),
                                  .result_top = 215,
                                  .draw = draw,
                                  .pace = rs_column_pace,
                                  .team_name = team_name,
                                  .is_bare = is_single,
                                  .menu_box = rs_column_menu_box,
                                  .screens = &rs_column_screens,
                                  .billing = {"Column", "Playing cards that carry a blow", "heart", RS_BLUE},
                                  .endings = endings,
                                  .steady = true,
                                  .notes = rs_carry_notes};
