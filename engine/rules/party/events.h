/* The events of a `party` battle. Each is told just after its change, through RS_PARTY_TELL. */
#ifndef RS_RULES_PARTY_EVENTS_H
#define RS_RULES_PARTY_EVENTS_H

#include "core/steps.h"
#include "rules/party/state.h"

/* Calls rs_party_tell_WHAT, and evaluates its arguments, only if anyone listens. */
#define RS_PARTY_TELL(what, party, ...)                                              \
    do {                                                                             \
        if (rs_heard((party)->battle)) { rs_party_tell_##what(party, __VA_ARGS__); } \
    } while (0)

/* A fighter enters. */
RS_COLD void rs_party_tell_spawn(const rs_party *party, const rs_party_fighter *fighter);

/* A round begins in that order. It also gives the wheel and the items. */
RS_COLD void rs_party_tell_round(const rs_party *party, const rs_party_list *order);

/* A turn begins. */
RS_COLD void rs_party_tell_turn(const rs_party *party, const rs_party_fighter *actor);

/* A choice is made. `refused` is the reason, or NULL. */
RS_COLD void rs_party_tell_choice(const rs_party *party, const rs_party_fighter *actor, rs_party_choice choice,
                                  const char *refused);

/* A move goes ahead on `count` targets. `fled` matters only to a flight. */
RS_COLD void rs_party_tell_action(const rs_party *party, const rs_party_fighter *actor, const rs_party_move *move,
                                  rs_party_fighter *const *targets, size_t count, bool fled);

/* A hit has taken `applied` health, and is about to meet the Break gauge. */
RS_COLD void rs_party_tell_hit(const rs_party *party, const rs_party_fighter *from, const rs_party_fighter *to,
                               rs_party_element element, rs_party_outcome hit, int64_t applied, const rs_steps *steps);

/* An item has taken `applied` health. */
RS_COLD void rs_party_tell_harm(const rs_party *party, const rs_party_fighter *from, const rs_party_fighter *to,
                                int64_t amount, int64_t applied);

/* Health is restored. */
RS_COLD void rs_party_tell_heal(const rs_party *party, const rs_party_fighter *from, const rs_party_fighter *to,
                                int64_t amount, int64_t applied);

/* MP has changed. */
RS_COLD void rs_party_tell_mana(const rs_party *party, const rs_party_fighter *target, int64_t amount, int64_t applied);

/* The Break gauge has changed by `amount`. */
RS_COLD void rs_party_tell_break(const rs_party *party, const rs_party_fighter *target, int64_t amount);

/* A status has changed. `replaces` is the instance that it takes the place of, or 0. */
RS_COLD void rs_party_tell_status(const rs_party *party, const rs_party_fighter *target, rs_party_status status,
                                  const char *change, int64_t replaces);

/* A fighter goes down. */
RS_COLD void rs_party_tell_down(const rs_party *party, const rs_party_fighter *by, const rs_party_fighter *target);

/* A foe leaves its item. */
RS_COLD void rs_party_tell_drop(const rs_party *party, const rs_party_fighter *foe);

#endif
