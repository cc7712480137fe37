/* Builds the events of a match from its state (C32, C33). */
#include "rules/column/events.h"

#include <stdio.h>

#include "rules/column/strike.h"

const char *rs_column_player_id(int side)
{
    return side == 0 ? "p0" : "p1";
}

rs_column_label rs_column_card_id(int side, rs_column_card card)
{
    rs_column_label id = {{(char)('0' + side), ':'}};
    const char *spelling = rs_column_spell(card);
    for (size_t i = 0; spelling && spelling[i]; i++) { id.text[2 + i] = spelling[i]; }
    return id;
}

/* A slot as `end` writes it, "KS:4"; empty for an empty one. */
static rs_column_label spell_slot(rs_column_card card, int hp)
{
    rs_column_label label = {{0}};
    if (card) { snprintf(label.text, sizeof label.text, "%s:%d", rs_column_spell(card), hp); }
    return label;
}

static const rs_column_player *player_of(const rs_battle *battle, int side)
{
    return &rs_column_view_of(battle)->players[side];
}

/* Pass counts, or their limits, as an object that borrows `members`. */
static rs_value passes(const char *key, rs_value members[2], int consecutive, int total)
{
    members[0] = rs_int(RS_KEY(consecutive), consecutive);
    members[1] = rs_int(RS_KEY(total), total);
    return rs_object(key, members, 2);
}

static rs_value passes_of(const char *key, rs_value members[2], const rs_column_player *player)
{
    return passes(key, members, player->consecutive_passes, player->total_passes);
}

void rs_column_tell_players(rs_battle *battle)
{
    const rs_column_setup *setup = battle->setup;
    for (int side = 0; side < RS_SIDES; side++) {
        rs_value limits[2];
        RS_EMIT(battle, RS_EVENT_SPAWN, rs_text(RS_KEY(id), rs_column_player_id(side)), rs_int(RS_KEY(side), side),
                rs_text(RS_KEY(name), setup->names[side]), rs_int(RS_KEY(hp), setup->lp),
                rs_int(RS_KEY(max_hp), setup->lp), rs_text(RS_KEY(look), setup->looks[side]),
                rs_int(RS_KEY(deck), player_of(battle, side)->deck.size),
                passes("pass_limits", limits, setup->max_consecutive_passes, setup->max_total_passes),
                rs_text(RS_KEY(mode), rs_column_damages[setup->damage]));
    }
}

/* `column` is negative when neither end is on the board. */
static void tell_card(rs_battle *battle, int side, rs_column_card card, const char *from, const char *to, int column)
{
    RS_EMIT(battle, RS_EVENT_CARD, rs_int(RS_KEY(side), side), rs_text(RS_KEY(card), rs_column_spell(card)),
            rs_text(RS_KEY(from), from), rs_text(RS_KEY(to), to), rs_when(column >= 0, rs_int(RS_KEY(column), column)),
            rs_int(RS_KEY(deck), rs_column_deck_left(player_of(battle, side))));
}

void rs_column_tell_draw(rs_battle *battle, int side)
{
    const rs_column_player *player = player_of(battle, side);
    tell_card(battle, side, player->hand[player->hand_size - 1], "deck", "hand", -1);
}

void rs_column_tell_phase(rs_battle *battle, const char *name)
{
    const rs_column_match *match = rs_column_view_of(battle);
    RS_EMIT(battle, RS_EVENT_PHASE, rs_text(RS_KEY(name), name), rs_int(RS_KEY(side), match->mover),
            rs_when(match->phase == RS_COLUMN_REINFORCING, rs_int(RS_KEY(column), match->column)));
}

void rs_column_tell_turn(rs_battle *battle)
{
    const rs_column_match *match = rs_column_view_of(battle);
    const rs_column_player *players = match->players;
    rs_value counts[RS_SIDES][2];
    RS_EMIT(battle, RS_EVENT_TURN, rs_int(RS_KEY(turn), battle->progress.turns),
            rs_text(RS_KEY(actor), rs_column_player_id(match->mover)),
            rs_int(RS_KEY(actor_turn), players[match->mover].turns),
            RS_LIST(RS_KEY(decks), rs_int(NULL, rs_column_deck_left(&players[0])),
                    rs_int(NULL, rs_column_deck_left(&players[1]))),
            RS_LIST(RS_KEY(passes), passes_of(NULL, counts[0], &players[0]), passes_of(NULL, counts[1], &players[1])));
    rs_column_tell_phase(battle, "attack");
}

void rs_column_tell_choice(rs_battle *battle, const char *by, rs_column_move move)
{
    const rs_column_label words = rs_column_spell_move(move);
    const rs_column_match *match = rs_column_view_of(battle);
    const bool declines = move.verb == RS_COLUMN_PASS && match->phase == RS_COLUMN_REINFORCING;
    RS_EMIT(battle, RS_EVENT_CHOICE, rs_text(RS_KEY(by), by), rs_int(RS_KEY(side), rs_column_side_of(match, move)),
            rs_text(RS_KEY(move), words.text), rs_when(declines, rs_bool(RS_KEY(declines), true)));
}

void rs_column_tell_placing(rs_battle *battle, int side, int column, rs_column_row row)
{
    const rs_column_card card = player_of(battle, side)->files[column].cards[row];
    const rs_column_label id = rs_column_card_id(side, card);
    tell_card(battle, side, card, "hand", rs_column_rows[row], column);
    rs_column_tell_spawn(battle, id.text, side, card, rs_column_rows[row], column);
}

void rs_column_tell_pass(rs_battle *battle)
{
    const rs_column_setup *setup = battle->setup;
    const int side = rs_column_view_of(battle)->mover;
    const rs_column_player *player = player_of(battle, side);
    rs_value counts[2];
    char note[64];
    snprintf(note, sizeof note, "%d of %d in a row, %d of %d in all", player->consecutive_passes,
             setup->max_consecutive_passes, player->total_passes, setup->max_total_passes);
    RS_EMIT(battle, RS_EVENT_ACTION, rs_text(RS_KEY(actor), rs_column_player_id(side)), rs_text(RS_KEY(skill), "pass"),
            rs_text(RS_KEY(name), "Pass"), rs_list(RS_KEY(targets), NULL, 0), rs_text(RS_KEY(caption), note),
            passes_of("passes", counts, player));
}

void rs_column_tell_attack(rs_battle *battle, int column)
{
    const rs_column_match *match = rs_column_view_of(battle);
    const int side = match->mover;
    const rs_column_file *file = &match->players[!side].files[column];
    rs_column_journey journey = {.count = 0};
    rs_column_strike(battle->setup, match, column, &journey);

    const rs_column_label actor = rs_column_card_id(side, journey.stages[0].card);
    rs_column_label ids[RS_COLUMN_ROWS];
    rs_column_cast cast = {actor.text, {[RS_COLUMN_HIT_PLAYER] = rs_column_player_id(!side)}};
    for (int row = 0; row < RS_COLUMN_ROWS; row++) {
        ids[row] = rs_column_card_id(!side, file->cards[row]);
        if (file->cards[row]) { cast.targets[row] = ids[row].text; }
    }
    rs_value counts[2];
    rs_column_tell_action(battle, &cast, &journey, rs_int(RS_KEY(column), column),
                          passes_of("passes", counts, &match->players[side]));
    for (size_t i = 0; i < journey.count; i++) {
        const rs_column_stage *stage = &journey.stages[i];
        rs_column_tell_stage(battle, &cast, &journey, i);
        if (stage->kind < RS_COLUMN_HIT_PLAYER && stage->hp == 0) {
            tell_card(battle, !side, stage->card, rs_column_rows[stage->kind], "discard", column);
        }
    }
}

void rs_column_tell_advance(rs_battle *battle, int side, int column)
{
    tell_card(battle, side, player_of(battle, side)->files[column].cards[RS_COLUMN_FRONT], "back", "front", column);
}

void rs_column_tell_healing(rs_battle *battle, int side, int column)
{
    const rs_column_file *file = &player_of(battle, side)->files[column];
    for (int row = 0; row < RS_COLUMN_ROWS; row++) {
        const int value = rs_column_value(file->cards[row]);
        const int wound = value - file->hp[row];
        if (wound == 0) { continue; }
        const rs_column_label id = rs_column_card_id(side, file->cards[row]);
        RS_EMIT(battle, RS_EVENT_HEAL, rs_text(RS_KEY(actor), id.text), rs_text(RS_KEY(target), id.text),
                rs_int(RS_KEY(amount), wound), rs_int(RS_KEY(applied), wound), rs_int(RS_KEY(hp), value));
    }
}

void rs_column_tell_end(rs_battle *battle, int winner, const char *reason)
{
    const rs_column_player *players = rs_column_view_of(battle)->players;
    rs_column_label labels[RS_SIDES][RS_COLUMN_SLOTS];
    rs_value slots[RS_SIDES][RS_COLUMN_SLOTS];
    for (int side = 0; side < RS_SIDES; side++) {
        for (int slot = 0; slot < RS_COLUMN_SLOTS; slot++) {
            const rs_column_file *file = &players[side].files[slot % RS_COLUMN_COLUMNS];
            const int row = slot / RS_COLUMN_COLUMNS;
            labels[side][slot] = spell_slot(file->cards[row], file->hp[row]);
            slots[side][slot] = rs_text(NULL, file->cards[row] ? labels[side][slot].text : NULL);
        }
    }
    const rs_value extra = RS_OBJECT(
        NULL, RS_LIST(RS_KEY(lp), rs_int(NULL, players[0].lp), rs_int(NULL, players[1].lp)),
        RS_LIST(RS_KEY(board), rs_list(NULL, slots[0], RS_COLUMN_SLOTS), rs_list(NULL, slots[1], RS_COLUMN_SLOTS)));
    rs_finish(battle, winner, reason, &extra);
}
