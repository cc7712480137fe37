/* An attack in a match (C22, C23). It changes nothing, so the bot, the prompt and the match itself all ask it.
 * It is inline because the bot asks four times a turn, and with no journey to note most of it folds away. */
#ifndef RS_RULES_COLUMN_STRIKE_H
#define RS_RULES_COLUMN_STRIKE_H

#include "rules/column/journey.h"
#include "rules/column/state.h"

/* What an attack does. */
typedef struct {
    int lost[RS_COLUMN_ROWS]; /* the health that each card loses */
    int destroyed;            /* how many cards */
    int lp_lost;
} rs_column_outcome;

/* C23: hits the card in one row with `carry`, which is above 0. */
static RS_INLINE rs_column_stage rs_column_hit_card(const rs_column_setup *setup, rs_column_card attacker,
                                                    const rs_column_file *file, rs_column_row row, int carry)
{
    rs_column_stage hit = {(rs_column_stage_kind)row, file->cards[row]};
    const int rank = rs_column_rank(hit.card);
    const int attacker_rank = rs_column_rank(attacker);
    const int hp = file->hp[row];

    if (rank > attacker_rank && attacker_rank >= RS_COLUMN_JACK && setup->classic_faces) {
        hit.guard = "face";
        if (setup->damage == RS_COLUMN_CUMULATIVE) { hit.applied = carry < hp ? carry : hp - 1; }
    } else if (rank == RS_COLUMN_ACE && setup->classic_aces &&
               (row == RS_COLUMN_BACK || attacker_rank != RS_COLUMN_ACE)) {
        hit.guard = "ace";
        hit.carry = carry - 1;
    } else {
        hit.applied = carry < hp ? carry : hp;
        hit.carry = carry - hit.applied;
    }
    hit.hp = hp - hit.applied;
    return hit;
}

/* C22: what the front card of the mover's `column` would do. `journey` is empty, or NULL if it is not wanted. */
static RS_INLINE rs_column_outcome rs_column_strike(const rs_column_setup *setup, const rs_column_match *match,
                                                    int column, rs_column_journey *journey)
{
    const rs_column_card attacker = match->players[match->mover].files[column].cards[RS_COLUMN_FRONT];
    const rs_column_player *defender = &match->players[!match->mover];
    const rs_column_file *file = &defender->files[column];
    const rs_column_card front = file->cards[RS_COLUMN_FRONT];
    const rs_column_card back = file->cards[RS_COLUMN_BACK];
    rs_column_outcome outcome = {{0}};
    rs_column_card last_destroyed = RS_COLUMN_NO_CARD;
    int carry = rs_column_note(journey, (rs_column_stage){RS_COLUMN_BASE, attacker, rs_column_value(attacker)});

    if (front) {
        const rs_column_stage hit = rs_column_hit_card(setup, attacker, file, RS_COLUMN_FRONT, carry);
        carry = rs_column_note(journey, hit);
        outcome.lost[RS_COLUMN_FRONT] = hit.applied;
        if (hit.hp == 0) {
            outcome.destroyed++;
            last_destroyed = front;
        }
    }
    if (carry == 0) { return outcome; }

    if (last_destroyed && back) {
        if (rs_column_is(front, RS_COLUMN_DIAMONDS)) {
            carry = rs_column_shield(journey, RS_COLUMN_DIAMOND, front, carry);
        }
        if (rs_column_is(attacker, RS_COLUMN_CLUBS)) {
            carry = rs_column_double(journey, RS_COLUMN_CLUB, attacker, carry);
        }
    }
    if (back && carry > 0) {
        const rs_column_stage hit = rs_column_hit_card(setup, attacker, file, RS_COLUMN_BACK, carry);
        carry = rs_column_note(journey, hit);
        outcome.lost[RS_COLUMN_BACK] = hit.applied;
        if (hit.hp == 0) {
            outcome.destroyed++;
            last_destroyed = back;
        }
    }
    if (carry == 0) { return outcome; }

    if (rs_column_is(last_destroyed, RS_COLUMN_HEARTS)) {
        carry = rs_column_shield(journey, RS_COLUMN_HEART, last_destroyed, carry);
    }
    if (rs_column_is(attacker, RS_COLUMN_SPADES)) {
        carry = rs_column_double(journey, RS_COLUMN_SPADE, attacker, carry);
    }
    outcome.lp_lost = rs_column_hit_player(journey, defender->lp, carry);
    return outcome;
}

#endif
