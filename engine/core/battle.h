/* A battle as its rule set, and the rest of the engine, see it. */
#ifndef RS_CORE_BATTLE_H
#define RS_CORE_BATTLE_H

#include <stddef.h>

#include "core/random.h"
#include "core/rules.h"
#include "ringside/battle.h"

/* Hints for the rules' hot paths, which mostly run with no listener. */
#if defined(__GNUC__)
#define RS_RARELY(condition) __builtin_expect(!!(condition), 0)
#define RS_COLD __attribute__((cold, noinline))
#define RS_INLINE inline __attribute__((always_inline))
#else
#define RS_RARELY(condition) (condition)
#define RS_COLD
#define RS_INLINE inline
#endif

struct rs_battle {
    rs_battle_options options;
    const rs_rules *rules;
    const void *setup; /* what the rule set's `load` returned */
    rs_error fault;

    /* From here to the end of `state` is the snapshot. */
    rs_progress progress; /* a rule set adds 1 to `turns` as it writes a `turn` */
    rs_random random;
    uint64_t seed;
    bool begun;
    bool played[RS_SIDES]; /* read these and `fresh` here, not in `options`: a branch changes them */
    bool fresh;            /* the script and a fixed deal are to be ignored */
    max_align_t state[];   /* the rule set's own; NOT cleared between battles */
};

/* Whether anyone listens. With no listener, build no event and no steps. */
static inline bool rs_heard(const rs_battle *battle)
{
    return RS_RARELY(battle->options.on_event != NULL);
}

/* Writes an event of that type with the members that follow, which are evaluated only if anyone listens. */
#define RS_EMIT(battle, what, ...)                                                                                  \
    do {                                                                                                            \
        if (rs_heard(battle)) {                                                                                     \
            const rs_value emitted = RS_OBJECT(NULL, rs_text(RS_KEY(type), rs_event_type_name(what)), __VA_ARGS__); \
            (battle)->options.on_event((battle)->options.user, &emitted);                                           \
        }                                                                                                           \
    } while (0)

/* Whether the battle goes on: it has not ended or failed, and waits for nobody. */
static inline bool rs_playing(const rs_battle *battle)
{
    return battle->progress.state == RS_BATTLE_READY;
}

/* Stops for a choice by the person who plays `side`. The rule set then returns, and carries on in its `choose`. */
static inline void rs_await(rs_battle *battle, int side)
{
    battle->progress.state = RS_BATTLE_WAITING;
    battle->progress.side = side;
}

/* Ends the battle and writes `end`: winner, reason, turns, then the members of `extra`, an object or NULL.
 * `reason` is a string literal. */
void rs_finish(rs_battle *battle, int winner, const char *reason, const rs_value *extra);

/* Stops the battle for bad input that only playing could show: an illegal script, a limit. `at` is the part of the
 * scenario's document to blame, or NULL. */
void rs_halt(rs_battle *battle, const rs_value *at, const char *format, ...) RS_PRINTF(3, 4);

/* For the analyses. */

/* Turns a ready battle that has begun into one of its possible futures: nobody plays, the stream is new, `rolls` and
 * script are dropped, and the cards that `viewer` has not seen are dealt again. RS_NOBODY has seen both hands. */
void rs_battle_imagine(rs_battle *battle, int viewer, uint64_t seed);

/* Reports each unit in play in a battle that has begun. */
void rs_battle_units(const rs_battle *battle, rs_unit_fn on_unit, void *user);

#endif
