#include "scenes/column/screens/calculator_help.h"

#include "hud/help.h"
#include "scenes/column/card.h"

enum { COLUMN_WIDTH = 340, COLUMN_PITCH = 372, LEADING = 20, KEY_PITCH = 27 };

/* Each of these draws from `at`, and returns where the next goes. */

static rs_point draw_words(rs_canvas *canvas, rs_point at, float indent, const char *title, const char *words)
{
    const rs_rect box = {at.x + indent, at.y + 12, COLUMN_WIDTH - indent, 0};
    rs_draw_text(canvas, rs_point_move(at, indent, 0), (rs_text_style){.size = 16, .weight = RS_BOLD}, title);
    const int lines = rs_draw_paragraph(canvas, box, LEADING, RS_BODY(.colour = RS_QUIET), words);
    return rs_point_move(at, 0, (float)(lines * LEADING) + 36);
}

static rs_point draw_carry(rs_canvas *canvas, rs_point at)
{
    at = rs_draw_help_heading(canvas, at, "THE ATTACK");
    at = draw_words(canvas, at, 0, "The carry",
                    "It begins at the attacker’s value and hits the front card, the back card and then the player. "
                    "Each card takes its own value off, and falls if it is hit for that much.");
    return draw_words(canvas, at, 0, "An ace in front", "It takes 1 off and is saved, unless an ace attacks.");
}

static void draw_modes(rs_canvas *canvas, rs_point at)
{
    at = rs_draw_help_heading(canvas, at, "THE MODES");
    at = draw_words(canvas, at, 0, "Current", "The diamond shields first, and the club doubles what is left.");
    at = draw_words(canvas, at, 0, "Historical", "The club doubles first, and the diamond shields from the result.");
    draw_words(canvas, at, 0, "Where they differ", "A total then shows both, with the chosen mode in gold.");
}

static void draw_suits(rs_canvas *canvas, rs_point at)
{
    static const char *const rules[RS_PACK_SUITS] = {
        "In front of another card, it takes its value off the carry a second time.",
        "When it attacks a column that has a back card, it doubles the carry that gets past the front.",
        "As the card nearest the player, it takes its value off the carry a second time.",
        "When it attacks, it doubles whatever reaches the player, after any heart."};
    at = rs_draw_help_heading(canvas, at, "THE SUITS");
    for (int i = 0; i < RS_PACK_SUITS; i++) {
        const rs_suit *suit = &rs_pack_suits[i];
        const rs_point badge = rs_point_move(at, 21, 14);
        rs_fill_circle(canvas, badge, 21, RS_PAPER);
        rs_draw_icon(canvas, suit->name, badge, 26, suit->ink);
        at = draw_words(canvas, at, 56, rs_words("A %s %s", suit->name, suit->effect).text, rules[i]);
    }
}

static void draw_keys(const rs_overlay *overlay, rs_point at)
{
    static const char *const keys[][2] = {{"10C", "type a card: its rank and suit"},
                                          {"← →", "the previous, the next field"},
                                          {"↑ ↓", "step through the ranks"},
                                          {"Shift ↑ ↓", "step through the suits"},
                                          {"Backspace", "empty the front or the back"},
                                          {"M", "the other mode"},
                                          {"Space", "pause, resume"},
                                          {"Ctrl-S", "save the attack as a replay"},
                                          {"Esc", "the viewer’s keys, and its help"},
                                          {"Enter", "back to the cards"}};
    at = rs_draw_help_heading(overlay->canvas, at, "THE KEYS");
    for (size_t i = 0; i < RS_COUNT(keys); i++, at.y += KEY_PITCH) {
        rs_draw_key(overlay, at, keys[i][0], 0);
        rs_draw_text(overlay->canvas, rs_point_move(at, 104, 0), RS_BODY(.colour = RS_BRIGHT), keys[i][1]);
    }
}

void rs_draw_calculator_help(const rs_overlay *overlay)
{
    const rs_point at = rs_draw_help_sheet(overlay, "The calculator", 540);
    draw_modes(overlay->canvas, rs_point_move(draw_carry(overlay->canvas, at), 0, -8));
    draw_suits(overlay->canvas, rs_point_move(at, COLUMN_PITCH, 0));
    draw_keys(overlay, rs_point_move(at, 2 * COLUMN_PITCH, 0));
}
