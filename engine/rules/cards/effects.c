/* What skills and statuses do to a fighter (D7 to D10, D29). */
#include <string.h>

#include "rules/cards/duel.h"
#include "rules/cards/events.h"

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

/* Returns the health lost. `guard` is what is left of an allowance that covers the blow, or NULL. */
static RS_INLINE int32_t damage(rs_battle *battle, const cards_cause *cause, int target, const cards_amount *amount,
                                int32_t *guard)
{
    cards_duelist *victim = &cards_state_of(battle)->duelists[target];
    cards_blow blow = {.amount = cards_worth(amount, cause->values, NULL), .guarded = -1};
    if (guard) {
        blow.guarded = least(blow.amount, *guard);
        blow.amount -= blow.guarded;
        *guard -= blow.guarded;
    }
    blow.applied = least(blow.amount, victim->hp);
    victim->hp -= blow.applied;
    if (rs_heard(battle)) { rs_cards_tell_damage(battle, cause, target, amount, blow); }
    return blow.applied;
}

/* Heals, or moves a resource. */
static void adjust(rs_battle *battle, const cards_cause *cause, int target, const cards_effect *effect)
{
    const cards_setup *setup = battle->setup;
    const int32_t amount = cards_worth(&effect->amount, cause->values, NULL);
    if (effect->deed != CARDS_HEAL) {
        cards_move_gauge(battle, target, effect->gauge, effect->deed == CARDS_DRAIN ? -amount : amount, "effect");
        return;
    }
    cards_duelist *patient = &cards_state_of(battle)->duelists[target];
    const int32_t applied = least(amount, setup->fighters[target].stats[CARDS_MAX_HP] - patient->hp);
    patient->hp += applied;
    if (rs_heard(battle)) { rs_cards_tell_heal(battle, cause, target, amount, applied); }
}

static cards_lasting *statuses_of(rs_battle *battle, int side)
{
    const cards_setup *setup = battle->setup;
    return &cards_state_of(battle)->lasting[(size_t)side * setup->status_count];
}

/* The place of a status among those that the side bears, or their number if it is not one. */
static int32_t find_status(rs_battle *battle, int side, int32_t status)
{
    const cards_lasting *borne = statuses_of(battle, side);
    const int32_t count = cards_view(battle)->duelists[side].lasting_count;
    int32_t place = 0;
    while (place < count && borne[place].status != status) { place++; }
    return place;
}

/* `change` is the event's. */
static void end_status(rs_battle *battle, int side, int32_t place, const char *change)
{
    const cards_setup *setup = battle->setup;
    cards_duelist *bearer = &cards_state_of(battle)->duelists[side];
    cards_lasting *lasting = &statuses_of(battle, side)[place];
    bearer->lasting_count--;
    bearer->firing[setup->statuses[lasting->status].phase]--;
    if (rs_heard(battle)) { rs_cards_tell_status_gone(battle, side, lasting, change); }
    memmove(lasting, lasting + 1, (size_t)(bearer->lasting_count - place) * sizeof *lasting);
}

void rs_cards_apply_status(rs_battle *battle, int source, int target, int32_t status)
{
    const cards_setup *setup = battle->setup;
    cards_state *state = cards_state_of(battle);
    const int32_t place = find_status(battle, target, status);
    cards_lasting *lasting = &statuses_of(battle, target)[place];
    const bool renewed = place < state->duelists[target].lasting_count;
    const int32_t replaces = renewed ? lasting->instance : 0;
    if (!renewed) {
        state->duelists[target].lasting_count++;
        state->duelists[target].firing[setup->statuses[status].phase]++;
    }
    lasting->status = status;
    lasting->source = source;
    lasting->turns = setup->statuses[status].turns;
    lasting->instance = ++state->instances;
    memcpy(lasting->values, state->duelists[source].values, sizeof lasting->values);
    if (rs_heard(battle)) { rs_cards_tell_status(battle, target, lasting, renewed ? "replaced" : "applied", replaces); }
}

static void cure(rs_battle *battle, int side, int32_t status)
{
    const int32_t place = find_status(battle, side, status);
    if (place < cards_view(battle)->duelists[side].lasting_count) { end_status(battle, side, place, "removed"); }
}

void rs_cards_act(rs_battle *battle, cards_clash *clash, int side)
{
    const cards_state *state = cards_view(battle);
    const cards_skill *skill = clash->skills[side];
    const cards_cause cause = {.actor = side, .values = state->duelists[side].values, .skill = skill};
    const bool guarded = clash->outcome == CARDS_GUARD && clash->winner != side;
    int32_t allowance = clash->guard;
    if (rs_heard(battle)) { rs_cards_tell_action(battle, clash, side); }

    for (const cards_effect *effect = skill->effects; effect < skill->effects + skill->effect_count; effect++) {
        const int target = effect->on == CARDS_ON_SELF ? side : cards_foe(side);
        if (state->duelists[target].hp == 0 || (effect->when == CARDS_IF_WON && clash->winner != side) ||
            (effect->when == CARDS_IF_HIT && clash->dealt[side] == 0)) {
            continue;
        }
        switch (effect->deed) {
        case CARDS_DAMAGE:
            if (target == side) {
                damage(battle, &cause, side, &effect->amount, NULL);
            } else {
                clash->dealt[side] += damage(battle, &cause, target, &effect->amount, guarded ? &allowance : NULL);
            }
            break;
        case CARDS_STATUS: rs_cards_apply_status(battle, side, target, effect->status); break;
        case CARDS_CURE: cure(battle, target, effect->status); break;
        case CARDS_HEAL:
        case CARDS_GAIN:
        case CARDS_DRAIN: adjust(battle, &cause, target, effect); break;
        }
    }
}

static void fire(rs_battle *battle, int side, cards_lasting *lasting, const cards_status *status)
{
    cards_duelist *bearer = &cards_state_of(battle)->duelists[side];
    const cards_cause cause = {.actor = lasting->source, .values = lasting->values, .status = status};
    lasting->turns--;
    if (rs_heard(battle)) { rs_cards_tell_status(battle, side, lasting, "ticked", 0); }
    bearer->draw += status->draw;
    bearer->stunned |= status->stun;
    for (size_t stat = 0; stat < CARDS_VALUES; stat++) { bearer->values[stat] += status->stats[stat]; }
    for (int32_t i = 0; i < status->effect_count && bearer->hp > 0; i++) {
        if (status->effects[i].deed == CARDS_DAMAGE) {
            damage(battle, &cause, side, &status->effects[i].amount, NULL);
        } else {
            adjust(battle, &cause, side, &status->effects[i]);
        }
    }
}

void rs_cards_fire_statuses(rs_battle *battle, int side, cards_phase phase)
{
    const cards_setup *setup = battle->setup;
    const cards_duelist *bearer = &cards_view(battle)->duelists[side];
    cards_lasting *borne = statuses_of(battle, side);
    for (int32_t place = 0; place < bearer->lasting_count && bearer->hp > 0;) {
        const cards_status *status = &setup->statuses[borne[place].status];
        if (status->phase == phase) { fire(battle, side, &borne[place], status); }
        if (borne[place].turns == 0) {
            end_status(battle, side, place, "expired");
        } else {
            place++;
        }
    }
}
