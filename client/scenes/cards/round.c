/* Finds the latest `round` cue and folds what follows it. Every index that an event gives is checked. */
#include "scenes/cards/round.h"

#include <string.h>

/* More cues than a round can have with every limit reached. */
enum { LONGEST_ROUND = 2048 };

const char *const rs_phase_names[RS_PHASES] = {"draw", "declare", "resolve", "discard", "end"};
const char *const rs_resource_names[RS_RESOURCES] = {"energy", "mana"};

/* A round while it is being read. */
typedef struct {
    rs_round *round;
    rs_laid_card *paying; /* the card that the next costs are for */
} reader;

static int side_of(const rs_cue *cue)
{
    return rs_get_int(cue->event, RS_KEY(side), 0) != 0;
}

static bool is_draw(const rs_cue *cue)
{
    return cue->type == RS_EVENT_CARD && rs_has_text(cue->event, RS_KEY(to), "hand");
}

static rs_slot *slot_of(rs_round *round, const rs_cue *cue)
{
    const int64_t slot = rs_get_int(cue->event, RS_KEY(slot), 0);
    if (slot < 1 || slot > RS_ROUND_CARDS) { return NULL; }
    if ((size_t)slot > round->slot_count) { round->slot_count = (size_t)slot; }
    return &round->slots[slot - 1];
}

static bool is_held(const rs_held_card *card)
{
    return card->drawn && !card->declared && !card->discarded;
}

/* The card that leaves a hand: the one at its position, or else the first. NULL if the hand is empty. */
static rs_held_card *leaver(rs_hand *hand, const rs_cue *cue)
{
    const int64_t position = rs_get_int(cue->event, RS_KEY(hand), -1);
    if (position >= 0 && position < RS_ROUND_CARDS && is_held(&hand->cards[position])) {
        return &hand->cards[position];
    }
    for (size_t i = 0; i < hand->count; i++) {
        if (is_held(&hand->cards[i])) { return &hand->cards[i]; }
    }
    return NULL;
}

static void close_clash(rs_round *round, const rs_cue *cue)
{
    if (round->clashes > 0 && !round->slots[round->clashes - 1].closed) {
        round->slots[round->clashes - 1].closed = cue;
    }
}

static void read_card(reader *in, const rs_cue *cue)
{
    rs_round *round = in->round;
    const int side = side_of(cue);
    rs_hand *hand = &round->hands[side];
    if (is_draw(cue)) {
        if (hand->count < RS_ROUND_CARDS) { hand->cards[hand->count++].drawn = cue; }
        return;
    }
    rs_slot *slot = slot_of(round, cue);
    rs_held_card *held = rs_has_text(cue->event, RS_KEY(from), "hand") ? leaver(hand, cue) : NULL;
    if (slot && rs_has_text(cue->event, RS_KEY(to), "table")) {
        if (held) { held->declared = cue; }
        if (!round->laid) { round->laid = cue; }
        in->paying = &slot->cards[side];
        in->paying->declared = cue;
    } else if (held) {
        held->discarded = cue;
    } else if (slot) {
        slot->cards[side].spent = cue;
        close_clash(round, cue);
    }
}

/* Each id names the leftmost copy that is not yet picked. */
static void read_choice(rs_hand *hand, const rs_cue *cue)
{
    const rs_value *ids = rs_get(cue->event, RS_KEY(cards));
    hand->choice = cue;
    for (size_t pick = 0; pick < rs_size(ids) && pick < RS_ROUND_CARDS; pick++) {
        for (rs_held_card *card = hand->cards; card < hand->cards + hand->count; card++) {
            if (!card->pick && rs_has_text(card->drawn->event, RS_KEY(card), rs_as_text(rs_at(ids, pick), ""))) {
                card->pick = (int64_t)pick + 1;
                break;
            }
        }
    }
}

static void read_phase(rs_round *round, const rs_cue *cue)
{
    for (size_t phase = 0; phase < RS_PHASES; phase++) {
        if (!rs_has_text(cue->event, RS_KEY(name), rs_phase_names[phase])) { continue; }
        round->phases[phase] = cue;
        if (phase > RS_PHASE_DECLARE && !round->laid) { round->laid = cue; }
    }
    close_clash(round, cue);
}

static void read_cost(reader *in, const rs_cue *cue)
{
    for (size_t i = 0; in->paying && i < RS_RESOURCES; i++) {
        if (rs_has_text(cue->event, RS_KEY(cause), "cost") &&
            rs_has_text(cue->event, RS_KEY(gauge), rs_resource_names[i])) {
            in->paying->paid[i] = -rs_get_int(cue->event, RS_KEY(applied), 0);
        }
    }
}

static void read_clash(rs_round *round, const rs_cue *cue)
{
    rs_slot *slot = slot_of(round, cue);
    close_clash(round, cue);
    if (!slot) { return; }
    slot->clash = cue;
    slot->closed = NULL;
    round->clashes = (size_t)(slot - round->slots) + 1;
}

static void read_cue(reader *in, const rs_cue *cue)
{
    rs_round *round = in->round;
    const bool by_duellist = cue->actor >= 0 && cue->actor < RS_SIDES;
    switch (cue->type) {
    case RS_EVENT_CARD: read_card(in, cue); break;
    case RS_EVENT_CHOICE: read_choice(&round->hands[side_of(cue)], cue); break;
    case RS_EVENT_PHASE: read_phase(round, cue); break;
    case RS_EVENT_GAUGE: read_cost(in, cue); break;
    case RS_EVENT_CLASH: read_clash(round, cue); break;
    case RS_EVENT_TURN:
        if (by_duellist) { round->hands[cue->actor].turn = cue; }
        break;
    case RS_EVENT_ACTION:
        if (by_duellist && round->clashes > 0) { round->slots[round->clashes - 1].cards[cue->actor].action = cue; }
        break;
    case RS_EVENT_REVEAL:
    case RS_EVENT_END: close_clash(round, cue); break;
    default: break;
    }
}

static void expect_draws(const rs_cue_track *track, size_t applied, rs_round *round)
{
    for (size_t i = applied; i < track->count && i - applied < RS_SIDES * (size_t)RS_ROUND_CARDS; i++) {
        if (!is_draw(&track->cues[i])) { break; }
        rs_hand *hand = &round->hands[side_of(&track->cues[i])];
        if (hand->count < RS_ROUND_CARDS) { hand->count++; }
    }
}

void rs_round_read(const rs_cue_track *track, size_t applied, rs_round *round)
{
    memset(round, 0, sizeof *round);
    size_t first = applied;
    while (first > 0 && applied - first < LONGEST_ROUND && !round->opened) {
        if (track->cues[--first].type == RS_EVENT_ROUND) { round->opened = &track->cues[first]; }
    }
    const rs_value *opening = round->opened ? round->opened->event : NULL;
    round->slot_count = (size_t)rs_clamp((float)rs_get_int(opening, RS_KEY(actions), 0), 0, RS_ROUND_CARDS);
    reader in = {.round = round};
    for (size_t i = first; i < applied; i++) { read_cue(&in, &track->cues[i]); }
    expect_draws(track, applied, round);
}

rs_phase rs_round_phase(const rs_round *round)
{
    for (size_t phase = RS_PHASES; phase-- > 0;) {
        if (round->phases[phase]) { return (rs_phase)phase; }
    }
    return RS_PHASES;
}

int64_t rs_round_locked(const rs_round *round, int side, size_t resource)
{
    int64_t locked = 0;
    for (const rs_slot *slot = round->slots; slot < round->slots + round->slot_count; slot++) {
        if (!slot->closed) { locked += slot->cards[side].paid[resource]; }
    }
    return locked;
}

const rs_value *rs_cue_face(const rs_cue *cue)
{
    return cue && rs_get_text(cue->event, RS_KEY(card), NULL) ? cue->event : NULL;
}

const rs_value *rs_slot_face(const rs_slot *slot, int side)
{
    if (!slot->clash) { return NULL; }
    const rs_value *face = rs_at(rs_get(slot->clash->event, RS_KEY(faces)), (size_t)side);
    return rs_is(face, RS_KIND_OBJECT) ? face : rs_cue_face(slot->cards[side].declared);
}
