/* The menu of a person's move. Deploying takes two stages, the card and then the column; any other move takes one. */
#include <string.h>

#include "rules/column/events.h"
#include "rules/column/match.h"
#include "rules/column/strike.h"

/* A menu being built. */
typedef struct {
    const rs_column_setup *setup;
    const rs_column_match *match;
    rs_arena *arena;
    rs_value *options;
    size_t count;
} menu;

/* A whole opening hand, a pass and a forfeit. */
enum { MAX_OPTIONS = RS_COLUMN_DEAL + 2 };

/* Adds a copy of an option that has all but its `choice`. */
static void offer_move(menu *m, rs_column_move move, rs_value option)
{
    const rs_column_label words = rs_column_spell_move(move);
    const char *objection = rs_column_objection(m->match, move);
    const rs_value choice =
        RS_OBJECT(RS_KEY(choice), rs_int(RS_KEY(side), m->match->mover), rs_text(RS_KEY(move), words.text));
    const rs_value *whole = rs_with(m->arena, rs_with(m->arena, &option, choice), rs_bool(RS_KEY(final), true));
    if (objection) { whole = rs_with(m->arena, whole, rs_text(RS_KEY(disabled), objection)); }
    m->options[m->count++] = *rs_copy(m->arena, whole);
}

static const char *describe_card(rs_arena *arena, rs_column_card card)
{
    static const char *const powers[RS_COLUMN_SUITS] = {[RS_COLUMN_SPADES] = "doubles what reaches the foe",
                                                        [RS_COLUMN_HEARTS] = "shields you when it falls",
                                                        [RS_COLUMN_DIAMONDS] = "shields the card behind when it falls",
                                                        [RS_COLUMN_CLUBS] = "doubles what reaches the back card"};
    return rs_arena_format(arena, "Value %d, %s", rs_column_value(card), powers[card % RS_COLUMN_SUITS]);
}

static void offer_hand(menu *m)
{
    const rs_column_player *player = &m->match->players[m->match->mover];
    for (int i = 0; i < player->hand_size; i++) {
        const rs_column_card card = player->hand[i];
        const char *spelling = rs_column_spell(card);
        const bool reinforcing = m->match->phase == RS_COLUMN_REINFORCING;
        const rs_value option = RS_OBJECT(
            NULL, rs_text(RS_KEY(label), spelling), rs_text(RS_KEY(detail), describe_card(m->arena, card)),
            rs_text(RS_KEY(icon), rs_column_suit_name(card)), rs_text(RS_KEY(card), spelling), rs_int(RS_KEY(hand), i),
            RS_OBJECT(RS_KEY(choice), rs_text(RS_KEY(card), spelling)), rs_bool(RS_KEY(final), false));
        if (reinforcing) {
            offer_move(m, (rs_column_move){RS_COLUMN_REINFORCE, card}, option);
        } else {
            m->options[m->count++] = *rs_copy(m->arena, &option);
        }
    }
}

static void offer_columns(menu *m, rs_column_card card)
{
    for (int column = 0; column < RS_COLUMN_COLUMNS; column++) {
        const rs_column_file *file = &m->match->players[m->match->mover].files[column];
        const char *front = rs_column_spell(file->cards[RS_COLUMN_FRONT]);
        const char *detail = front ? rs_arena_format(m->arena, "Behind %s", front) : "In front";
        offer_move(m, (rs_column_move){RS_COLUMN_DEPLOY, card, (uint8_t)column},
                   RS_OBJECT(NULL, rs_text(RS_KEY(label), rs_arena_format(m->arena, "Column %d", column)),
                             rs_text(RS_KEY(detail), rs_column_is_full(file) ? "Full" : detail),
                             rs_text(RS_KEY(icon), "defence"), rs_int(RS_KEY(column), column),
                             rs_text(RS_KEY(card), rs_column_spell(card)),
                             rs_when(!rs_column_is_full(file),
                                     rs_text(RS_KEY(row), rs_column_rows[front ? RS_COLUMN_BACK : RS_COLUMN_FRONT]))));
    }
}

static const char *describe_hit(rs_arena *arena, const rs_column_stage *hit)
{
    const char *card = rs_column_spell(hit->card);
    if (!card) { return rs_arena_format(arena, "%d LP%s", hit->applied, hit->hp == 0 ? " and the match" : ""); }
    if (hit->hp == 0) { return rs_arena_format(arena, "%s falls", card); }
    if (hit->applied == 0) { return rs_arena_format(arena, "%s holds", card); }
    return rs_arena_format(arena, "%s takes %d", card, hit->applied);
}

/* Such as "2D falls, 5S falls, 7 LP". */
static const char *describe_attack(const menu *m, int column)
{
    rs_column_journey journey = {.count = 0};
    rs_column_strike(m->setup, m->match, column, &journey);
    const char *text = "";
    for (const rs_column_stage *stage = journey.stages; stage < journey.stages + journey.count; stage++) {
        if (!rs_column_is_hit(stage)) { continue; }
        text = rs_arena_format(m->arena, "%s%s%s", text, *text ? ", " : "", describe_hit(m->arena, stage));
    }
    return text;
}

static void offer_attacks(menu *m)
{
    for (int column = 0; column < RS_COLUMN_COLUMNS; column++) {
        const rs_column_card card = m->match->players[m->match->mover].files[column].cards[RS_COLUMN_FRONT];
        const rs_column_label id = rs_column_card_id(m->match->mover, card);
        const char *label = card ? rs_arena_format(m->arena, "Column %d: %s", column, rs_column_spell(card))
                                 : rs_arena_format(m->arena, "Column %d", column);
        offer_move(m, (rs_column_move){RS_COLUMN_ATTACK, .column = (uint8_t)column},
                   RS_OBJECT(NULL, rs_text(RS_KEY(label), label),
                             rs_text(RS_KEY(detail), card ? describe_attack(m, column) : "Empty"),
                             rs_text(RS_KEY(icon), card ? rs_column_suit_name(card) : "attack"),
                             rs_int(RS_KEY(column), column),
                             rs_when(card != RS_COLUMN_NO_CARD, rs_text(RS_KEY(unit), id.text))));
    }
}

static const char *describe_pass(const menu *m)
{
    if (m->match->phase == RS_COLUMN_DEPLOYING) { return "Not before the first turn"; }
    if (m->match->phase == RS_COLUMN_REINFORCING) { return "Leave the gap; the foe attacks again"; }
    const rs_column_player *player = &m->match->players[m->match->mover];
    const int consecutive = player->consecutive_passes + 1;
    const int total = player->total_passes + 1;
    if (consecutive >= m->setup->max_consecutive_passes || total >= m->setup->max_total_passes) {
        return "One pass too many: you lose";
    }
    return rs_arena_format(m->arena, "%d of %d in a row, %d of %d in all", consecutive,
                           m->setup->max_consecutive_passes, total, m->setup->max_total_passes);
}

static void offer_ways_out(menu *m)
{
    offer_move(m, (rs_column_move){RS_COLUMN_PASS},
               RS_OBJECT(NULL, rs_text(RS_KEY(label), "Pass"), rs_text(RS_KEY(detail), describe_pass(m)),
                         rs_text(RS_KEY(icon), "slow")));
    offer_move(m, (rs_column_move){RS_COLUMN_FORFEIT, .side = (uint8_t)m->match->mover},
               RS_OBJECT(NULL, rs_text(RS_KEY(label), "Forfeit"), rs_text(RS_KEY(detail), "Give up the match"),
                         rs_text(RS_KEY(icon), "flee")));
}

/* Fills the menu and returns its title. */
static const char *offer_all(menu *m, const rs_value *draft)
{
    const char *spelling = rs_get_text(draft, RS_KEY(card), "");
    const rs_column_card picked = rs_column_parse_card(spelling, strlen(spelling));
    if (m->match->phase == RS_COLUMN_DEPLOYING && picked) {
        offer_columns(m, picked);
        return rs_arena_format(m->arena, "Deploy %s in which column?", rs_column_spell(picked));
    }
    if (m->match->phase == RS_COLUMN_ATTACKING) {
        offer_attacks(m);
    } else {
        offer_hand(m);
    }
    offer_ways_out(m);
    switch (m->match->phase) {
    case RS_COLUMN_DEPLOYING: return "Deploy which card?";
    case RS_COLUMN_REINFORCING:
        return rs_arena_format(m->arena, "Reinforce column %d with which card?", m->match->column);
    default: return "Attack from which column?";
    }
}

const rs_value *rs_column_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena)
{
    menu m = {battle->setup, rs_column_view_of(battle), arena, rs_arena_alloc(arena, MAX_OPTIONS, sizeof(rs_value))};
    const char *title = offer_all(&m, draft);
    const rs_value prompt = RS_OBJECT(NULL, rs_int(RS_KEY(side), m.match->mover),
                                      rs_text(RS_KEY(actor), rs_column_player_id(m.match->mover)),
                                      rs_text(RS_KEY(title), title), rs_list(RS_KEY(options), m.options, m.count));
    return rs_copy(arena, &prompt);
}
