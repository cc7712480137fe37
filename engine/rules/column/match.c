/* A match is a loop over moves. The script, a person or the bot supplies each one, and the phase says what it may be.
 */
#include "rules/column/match.h"

#include <string.h>

#include "rules/column/bot.h"
#include "rules/column/deal.h"
#include "rules/column/events.h"
#include "rules/column/strike.h"

/* The draws of C28. */
enum { MAX_REPETITIONS = 3, MAX_IDLE_TURNS = 50, MAX_TURNS = 200 };

static bool script_has_more(const rs_battle *battle)
{
    const rs_column_setup *setup = battle->setup;
    return rs_column_view_of(battle)->next_move < setup->move_count && !battle->fresh;
}

static RS_COLD void refuse_scripted(rs_battle *battle, const char *objection)
{
    const rs_column_setup *setup = battle->setup;
    const uint32_t index = rs_column_view_of(battle)->next_move;
    const rs_column_label words = rs_column_spell_move(setup->moves[index]);
    rs_halt(battle, rs_at(setup->script, index), "\"%s\" is illegal: %s", words.text, objection);
}

static void end_match(rs_battle *battle, int winner, const char *reason)
{
    if (script_has_more(battle)) {
        refuse_scripted(battle, "the match has ended");
    } else if (rs_heard(battle)) {
        rs_column_tell_end(battle, winner, reason);
    } else {
        rs_finish(battle, winner, reason, NULL);
    }
}

static RS_INLINE void draw(rs_battle *battle, int side)
{
    rs_column_player *player = &rs_column_match_of(battle)->players[side];
    player->hand[player->hand_size++] = player->deck.cards[player->drawn++];
    if (rs_heard(battle)) { rs_column_tell_draw(battle, side); }
}

/* Puts a card from the hand into a column that has room (C19). */
static RS_INLINE void place(rs_battle *battle, int side, rs_column_card card, int column)
{
    rs_column_player *player = &rs_column_match_of(battle)->players[side];
    const int kept = --player->hand_size;
    int at = 0;
    while (player->hand[at] != card) { at++; }
    memmove(&player->hand[at], &player->hand[at + 1], (size_t)(kept - at));

    rs_column_file *file = &player->files[column];
    const rs_column_row row = rs_column_free_row(file);
    file->cards[row] = card;
    file->hp[row] = (uint8_t)rs_column_value(card);
    if (rs_heard(battle)) { rs_column_tell_placing(battle, side, column, row); }
}

static void end_deployment(rs_column_match *match, const rs_column_setup *setup)
{
    match->phase = RS_COLUMN_BETWEEN_TURNS;
    match->mover = setup->attack_first;
    match->times[match->mover] = 1;
}

/* C28. Only the side that has just moved can have passed or drawn. */
static void judge(rs_battle *battle, int side)
{
    const rs_column_setup *setup = battle->setup;
    const rs_column_match *match = rs_column_view_of(battle);
    const rs_column_player *player = &match->players[side];
    if (player->consecutive_passes >= setup->max_consecutive_passes ||
        player->total_passes >= setup->max_total_passes) {
        end_match(battle, !side, "passes");
    } else if (rs_column_deck_left(player) == 0) {
        end_match(battle, !side, "deck");
    } else if (match->times[match->mover] >= MAX_REPETITIONS) {
        end_match(battle, RS_NOBODY, "repetition");
    } else if (match->idle_turns >= MAX_IDLE_TURNS) {
        end_match(battle, RS_NOBODY, "no_progress");
    } else if (battle->progress.turns >= MAX_TURNS) {
        end_match(battle, RS_NOBODY, "turn_limit");
    }
}

/* Repetition needs no history of positions. Progress is never undone, and nor is a change in the pass counts, since
 * a consecutive count rises only with its total. Between such changes, positions differ only in the side to move. */
static void end_turn(rs_battle *battle, int next)
{
    rs_column_match *match = rs_column_match_of(battle);
    const int last = match->mover;
    if (match->progressed || match->recounted) { match->times[0] = match->times[1] = 0; }
    match->times[next]++;
    match->idle_turns = match->progressed ? 0 : (uint8_t)(match->idle_turns + 1);
    match->phase = RS_COLUMN_BETWEEN_TURNS;
    match->mover = next;
    judge(battle, last);
}

/* Ends a turn that had an attack. With classic damage the column heals (C26); no other can be wounded. */
static void end_attack(rs_battle *battle, int defender, int next)
{
    const rs_column_setup *setup = battle->setup;
    rs_column_match *match = rs_column_match_of(battle);
    if (setup->damage == RS_COLUMN_CLASSIC) {
        if (rs_heard(battle)) { rs_column_tell_healing(battle, defender, match->column); }
        rs_column_file *file = &match->players[defender].files[match->column];
        for (int row = 0; row < RS_COLUMN_ROWS; row++) { file->hp[row] = (uint8_t)rs_column_value(file->cards[row]); }
    }
    end_turn(battle, next);
}

/* C25: the defender draws, and the turn ends. */
static void end_reinforcement(rs_battle *battle, int next)
{
    rs_column_match *match = rs_column_match_of(battle);
    const rs_column_player *player = &match->players[match->mover];
    if (player->hand_size < RS_COLUMN_HAND) {
        match->progressed = true; /* the deck is not empty, or the match would have ended */
        if (rs_heard(battle)) { rs_column_tell_phase(battle, "draw"); }
        while (player->hand_size < RS_COLUMN_HAND && rs_column_deck_left(player) > 0) { draw(battle, match->mover); }
    }
    end_attack(battle, match->mover, next);
}

static void deploy(rs_battle *battle, rs_column_move move)
{
    rs_column_match *match = rs_column_match_of(battle);
    place(battle, match->mover, move.card, move.column);
    match->mover = !match->mover;
    if (++match->deployments == RS_SIDES * RS_COLUMN_SLOTS) { end_deployment(match, battle->setup); }
}

static void wound(rs_column_player *defender, int column, const rs_column_outcome *outcome)
{
    rs_column_file *file = &defender->files[column];
    for (int row = 0; row < RS_COLUMN_ROWS; row++) {
        file->hp[row] = (uint8_t)(file->hp[row] - outcome->lost[row]);
        if (file->hp[row] == 0) { file->cards[row] = RS_COLUMN_NO_CARD; }
    }
    defender->lp -= outcome->lp_lost;
}

/* C21 to C25. */
static void attack(rs_battle *battle, uint8_t column)
{
    const rs_column_setup *setup = battle->setup;
    rs_column_match *match = rs_column_match_of(battle);
    const int side = match->mover;
    rs_column_player *defender = &match->players[!side];
    rs_column_file *file = &defender->files[column];
    match->recounted = match->players[side].consecutive_passes > 0;
    match->players[side].consecutive_passes = 0;
    match->column = column;

    if (rs_heard(battle)) { rs_column_tell_attack(battle, column); }
    const rs_column_outcome outcome = rs_column_strike(setup, match, column, NULL);
    const bool wounded = outcome.lost[RS_COLUMN_FRONT] + outcome.lost[RS_COLUMN_BACK] > 0;
    match->progressed = outcome.destroyed + outcome.lp_lost > 0 || (wounded && setup->damage == RS_COLUMN_CUMULATIVE);
    wound(defender, column, &outcome);
    if (defender->lp == 0) {
        end_match(battle, side, "lp");
        return;
    }
    if (!file->cards[RS_COLUMN_FRONT] && file->cards[RS_COLUMN_BACK]) {
        *file = (rs_column_file){{file->cards[RS_COLUMN_BACK]}, {file->hp[RS_COLUMN_BACK]}};
        if (rs_heard(battle)) { rs_column_tell_advance(battle, !side, column); }
    }
    if (rs_column_is_full(file)) {
        end_attack(battle, !side, !side);
    } else {
        match->phase = RS_COLUMN_REINFORCING;
        match->mover = !side;
        if (rs_heard(battle)) { rs_column_tell_phase(battle, "reinforce"); }
    }
}

static void reinforce(rs_battle *battle, rs_column_card card)
{
    const rs_column_match *match = rs_column_view_of(battle);
    place(battle, match->mover, card, match->column);
    if (rs_column_is_full(&match->players[match->mover].files[match->column])) {
        end_reinforcement(battle, match->mover);
    }
}

/* C25, C27. */
static void pass(rs_battle *battle)
{
    rs_column_match *match = rs_column_match_of(battle);
    if (match->phase == RS_COLUMN_REINFORCING) {
        end_reinforcement(battle, !match->mover);
        return;
    }
    match->players[match->mover].consecutive_passes++;
    match->players[match->mover].total_passes++;
    match->progressed = false;
    match->recounted = true;
    if (rs_heard(battle)) { rs_column_tell_pass(battle); }
    end_turn(battle, !match->mover);
}

static void make_move(rs_battle *battle, const char *by, rs_column_move move)
{
    if (rs_heard(battle)) { rs_column_tell_choice(battle, by, move); }
    switch ((rs_column_verb)move.verb) {
    case RS_COLUMN_DEPLOY: deploy(battle, move); break;
    case RS_COLUMN_ATTACK: attack(battle, move.column); break;
    case RS_COLUMN_REINFORCE: reinforce(battle, move.card); break;
    case RS_COLUMN_PASS: pass(battle); break;
    case RS_COLUMN_FORFEIT: end_match(battle, !move.side, "forfeit"); break;
    }
}

const char *rs_column_objection(const rs_column_match *match, rs_column_move move)
{
    static const struct {
        rs_column_verb verb;
        const char *objection;
    } awaited[] = {[RS_COLUMN_DEPLOYING] = {RS_COLUMN_DEPLOY, "a card must be deployed until both boards are full"},
                   [RS_COLUMN_ATTACKING] = {RS_COLUMN_ATTACK, "the side on turn must attack or pass"},
                   [RS_COLUMN_REINFORCING] = {RS_COLUMN_REINFORCE, "the defender must reinforce or pass"}};
    const rs_column_player *player = &match->players[match->mover];
    const rs_column_file *file = &player->files[move.column];

    if (move.verb == RS_COLUMN_FORFEIT) { return NULL; }
    if (move.verb == RS_COLUMN_PASS && match->phase != RS_COLUMN_DEPLOYING) { return NULL; }
    if (move.verb != awaited[match->phase].verb) { return awaited[match->phase].objection; }
    if (move.verb == RS_COLUMN_ATTACK) { return file->cards[RS_COLUMN_FRONT] ? NULL : "that column has no front card"; }
    if (!memchr(player->hand, move.card, player->hand_size)) { return "that card is not in the hand"; }
    if (move.verb == RS_COLUMN_DEPLOY && rs_column_is_full(file)) { return "that column is full"; }
    return NULL;
}

static void follow_script(rs_battle *battle)
{
    const rs_column_setup *setup = battle->setup;
    rs_column_match *match = rs_column_match_of(battle);
    const char *objection = rs_column_objection(match, setup->moves[match->next_move]);
    if (objection) {
        refuse_scripted(battle, objection);
    } else {
        make_move(battle, "script", setup->moves[match->next_move++]);
    }
}

/* C30, C31: makes moves until the turn or the deployment is over, or one is a person's. */
static void play_on(rs_battle *battle)
{
    const rs_column_setup *setup = battle->setup;
    const rs_column_match *match = rs_column_view_of(battle);
    while (rs_playing(battle) && match->phase != RS_COLUMN_BETWEEN_TURNS) {
        if (script_has_more(battle)) {
            follow_script(battle);
        } else if (setup->stops && !battle->fresh) {
            rs_column_abandon(battle);
        } else if (battle->played[match->mover]) {
            rs_await(battle, match->mover);
        } else {
            make_move(battle, "strategy", rs_column_bot_move(setup, match));
        }
    }
}

/* C20. */
static void deploy_quickly(rs_battle *battle)
{
    rs_column_match *match = rs_column_match_of(battle);
    for (int side = 0; side < RS_SIDES; side++) {
        for (int i = 0; i < RS_COLUMN_SLOTS; i++) {
            place(battle, side, match->players[side].hand[0], i / RS_COLUMN_ROWS);
        }
    }
    end_deployment(match, battle->setup);
}

void rs_column_match_begin(rs_battle *battle)
{
    const rs_column_setup *setup = battle->setup;
    rs_column_match *match = rs_column_match_of(battle);
    *match = (rs_column_match){.phase = RS_COLUMN_DEPLOYING, .mover = setup->quick_start ? 0 : setup->deploy_first};
    for (int side = 0; side < RS_SIDES; side++) {
        rs_column_player *player = &match->players[side];
        player->lp = setup->lp;
        if (setup->fixed_deal && !battle->fresh) {
            player->deck = setup->decks[side];
        } else {
            rs_column_shuffle(&player->deck, battle->seed, side);
        }
    }
    if (rs_heard(battle)) { rs_column_tell_players(battle); }
    for (int side = 0; side < RS_SIDES; side++) {
        for (int i = 0; i < RS_COLUMN_DEAL; i++) { draw(battle, side); }
    }
    if (rs_heard(battle)) { rs_column_tell_phase(battle, "deploy"); }
    if (setup->quick_start) { deploy_quickly(battle); }
    play_on(battle);
}

void rs_column_match_step(rs_battle *battle)
{
    rs_column_match *match = rs_column_match_of(battle);
    battle->progress.turns++;
    match->players[match->mover].turns++;
    match->phase = RS_COLUMN_ATTACKING;
    if (rs_heard(battle)) { rs_column_tell_turn(battle); }
    play_on(battle);
}

rs_status rs_column_choose(rs_battle *battle, const rs_value *choice, rs_error *err)
{
    const rs_column_match *match = rs_column_view_of(battle);
    const char *words = rs_get_text(choice, RS_KEY(move), NULL);
    if (!words) { return rs_fail(err, RS_BAD_INPUT, "a choice needs a \"move\", such as \"attack 2\""); }

    rs_column_move move;
    rs_error why;
    if (rs_column_parse_move(words, &move, &why) != RS_OK) {
        return rs_fail(err, RS_BAD_INPUT, "\"%.40s\" is not a move: %s", words, why.text);
    }
    const int side = rs_column_side_of(match, move);
    const rs_value *claimed = rs_get(choice, RS_KEY(side));
    if (claimed && rs_as_number(claimed, RS_NOBODY) != side) {
        return rs_fail(err, RS_BAD_INPUT, "\"%.40s\" is illegal: the move is side %d's", words, side);
    }
    const char *objection = battle->played[side] ? rs_column_objection(match, move) : "no person plays that side";
    if (objection) { return rs_fail(err, RS_BAD_INPUT, "\"%.40s\" is illegal: %s", words, objection); }

    make_move(battle, "player", move);
    play_on(battle);
    return RS_OK;
}

void rs_column_abandon(rs_battle *battle)
{
    end_match(battle, RS_NOBODY, "unfinished");
}

void rs_column_match_units(const rs_battle *battle, rs_unit_fn on_unit, void *user)
{
    const rs_column_setup *setup = battle->setup;
    for (int side = 0; side < RS_SIDES; side++) {
        const rs_column_player *player = &rs_column_view_of(battle)->players[side];
        on_unit(user, &(rs_unit_report){rs_column_player_id(side), side, player->lp, setup->lp});
        for (const rs_column_file *file = player->files; file < player->files + RS_COLUMN_COLUMNS; file++) {
            for (int row = 0; row < RS_COLUMN_ROWS; row++) {
                if (!file->cards[row]) { continue; }
                const rs_column_label id = rs_column_card_id(side, file->cards[row]);
                on_unit(user, &(rs_unit_report){id.text, side, file->hp[row], rs_column_value(file->cards[row]),
                                                .expendable = true});
            }
        }
    }
}
