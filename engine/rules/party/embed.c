/* `party` as a game drives it (P30 to P32): the same parts of a turn as in rules.c, one call at a time, with hooks and
 * a queue of events. */
#include <stdlib.h>

#include "core/scenario.h"
#include "rules/party/state.h"

/* Copies of events. */
typedef struct {
    rs_arena arena;
    rs_value *events;
    size_t count, capacity;
} queue;

/* What stands behind a game's rs_party. */
typedef struct {
    rs_party party; /* first, so that a pointer to it is a pointer to the host */
    rs_party_tuning tuning;
    rs_party_hooks hooks;
    rs_rules rules;
    queue pending, drained;
    rs_value drained_list;
} host;

struct rs_party_saved {
    rs_battle *battle;
};

static void keep_event(void *user, const rs_value *event)
{
    queue *pending = user;
    pending->events = rs_grow(pending->events, &pending->capacity, pending->count + 1, sizeof *pending->events);
    pending->events[pending->count++] = rs_keyed(NULL, rs_copy(&pending->arena, event));
}

static void clear_queue(queue *events)
{
    rs_arena_clear(&events->arena);
    events->count = 0;
}

static void free_queue(queue *events)
{
    rs_arena_free(&events->arena);
    free(events->events);
}

/* In place of the table's `begin`, which knows no hooks and would go on to start round 1. */
static void begin_nothing(rs_battle *battle)
{
    (void)battle;
}

rs_party *rs_party_new(const rs_scenario *scenario, const rs_party_hooks *hooks, uint64_t seed)
{
    if (scenario->rules->load != rs_party_load) { return NULL; }
    host *self = rs_alloc(1, sizeof *self);
    const rs_battle_options options = {.scenario = scenario, .on_event = keep_event, .user = &self->pending};
    rs_battle *battle = rs_battle_new(&options, seed);
    self->rules = *battle->rules;
    self->rules.begin = begin_nothing;
    battle->rules = &self->rules;
    rs_battle_step(battle);

    self->party = rs_party_view(battle);
    if (hooks) { self->hooks = *hooks; }
    self->tuning = *self->party.tuning;
    self->tuning.formulas = self->hooks.formulas;
    self->party.tuning = &self->tuning;
    self->party.hooks = &self->hooks;
    rs_party_set_up(&self->party);
    return &self->party;
}

void rs_party_free(rs_party *party)
{
    if (!party) { return; }
    host *self = (host *)party;
    rs_battle_free(party->battle);
    free_queue(&self->pending);
    free_queue(&self->drained);
    free(self);
}

/* The actor, if it has its turn still to take. */
static rs_party_fighter *due_to_act(const rs_party *party)
{
    rs_party_fighter *actor = rs_party_actor(party);
    return actor && actor->hp > 0 && !party->state->acted ? actor : NULL;
}

rs_party_fighter *rs_party_next(rs_party *party)
{
    rs_party_fighter *actor = due_to_act(party);
    if (actor) { return actor; }
    if (rs_playing(party->battle)) { rs_party_check_result(party); } /* the game may have landed hits of its own */
    if (rs_playing(party->battle)) { rs_party_advance(party); }
    return rs_playing(party->battle) ? rs_party_open_turn(party) : NULL;
}

rs_party_choice rs_party_auto(rs_party *party)
{
    const rs_party_choice waiting = {.kind = RS_PARTY_WAIT, .by = RS_PARTY_BY_STRATEGY};
    rs_party_fighter *actor = due_to_act(party);
    if (!actor || actor->gauge.broken) { return waiting; }
    const rs_party_choice *scripted = rs_party_scripted(party, actor);
    if (scripted) { return *scripted; }

    rs_party_choice choice;
    rs_party_move move;
    if (party->hooks->choose) {
        choice = party->hooks->choose(party->hooks->user, party, actor);
        choice.by = RS_PARTY_BY_STRATEGY;
    } else {
        move = rs_party_decide(party, actor);
        choice = rs_party_choice_of(&move);
    }
    return rs_party_judge(party, actor, &choice, &move) ? waiting : choice;
}

bool rs_party_act(rs_party *party, const rs_party_choice *choice)
{
    rs_party_fighter *actor = due_to_act(party);
    if (!actor) { return false; }
    if (!actor->gauge.broken) { return rs_party_attempt(party, actor, choice); }
    rs_party_recover(party, actor);
    return true;
}

void rs_party_emit(rs_party *party, const rs_value *event)
{
    keep_event(&((host *)party)->pending, event);
}

const rs_value *rs_party_drain(rs_party *party)
{
    host *self = (host *)party;
    const queue spare = self->drained;
    self->drained = self->pending;
    self->pending = spare;
    clear_queue(&self->pending);
    self->drained_list = rs_list(NULL, self->drained.events, self->drained.count);
    return &self->drained_list;
}

const rs_party_tuning *rs_party_rules_of(const rs_party *party)
{
    return party->tuning;
}

void rs_party_fighters(const rs_party *party, rs_party_list *out)
{
    out->count = party->state->fighter_count;
    for (size_t i = 0; i < out->count; i++) { out->at[i] = &party->state->fighters[i]; }
}

void rs_party_side(const rs_party *party, int side, rs_party_list *out)
{
    out->count = 0;
    for (size_t i = 0; i < party->state->fighter_count; i++) {
        if (party->state->fighters[i].side == side) { out->at[out->count++] = &party->state->fighters[i]; }
    }
}

const rs_party_skill *rs_party_skill_at(const rs_party_fighter *fighter, size_t index)
{
    return index < (size_t)fighter->own.skill_count ? &fighter->own.skills[index].skill : NULL;
}

int64_t rs_party_item_count(const rs_party *party, const char *id)
{
    const rs_party_item *item = rs_party_find_item(party, id);
    return item ? *rs_party_stock(party, item) : 0;
}

int32_t rs_party_round(const rs_party *party)
{
    return party->state->round;
}

void rs_party_order(const rs_party *party, rs_party_list *out)
{
    out->count = (size_t)party->state->order_count;
    for (size_t i = 0; i < out->count; i++) { out->at[i] = &party->state->fighters[party->state->order[i]]; }
}

int32_t rs_party_turn(const rs_party *party)
{
    return party->state->place;
}

rs_party_fighter *rs_party_actor(const rs_party *party)
{
    return party->state->place >= 0 && !rs_party_result(party) ? rs_party_current(party) : NULL;
}

bool rs_party_done(const rs_party *party)
{
    return party->state->acted;
}

bool rs_party_recovering(const rs_party *party)
{
    const rs_party_fighter *actor = rs_party_actor(party);
    return actor && actor->gauge.broken;
}

const char *rs_party_result(const rs_party *party)
{
    const rs_progress *progress = &party->battle->progress;
    if (progress->state == RS_BATTLE_FAILED) { return "limit"; } /* of turns: nothing else halts these rules */
    return progress->state == RS_BATTLE_ENDED ? progress->reason : NULL;
}

rs_party_saved *rs_party_snapshot(const rs_party *party)
{
    rs_party_saved *saved = rs_alloc(1, sizeof *saved);
    saved->battle = rs_battle_new(&(rs_battle_options){.scenario = party->battle->options.scenario}, 0);
    rs_battle_copy(saved->battle, party->battle);
    return saved;
}

bool rs_party_restore(rs_party *party, const rs_party_saved *saved)
{
    if (saved->battle->options.scenario != party->battle->options.scenario) { return false; }
    rs_battle_copy(party->battle, saved->battle);
    clear_queue(&((host *)party)->pending);
    return true;
}

void rs_party_saved_free(rs_party_saved *saved)
{
    if (!saved) { return; }
    rs_battle_free(saved->battle);
    free(saved);
}
