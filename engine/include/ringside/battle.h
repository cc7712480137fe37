/* A battle in progress. Events are all that leaves it, and its state is one flat block, so a snapshot is a copy. */
#ifndef RINGSIDE_BATTLE_H
#define RINGSIDE_BATTLE_H

#include "ringside/error.h"
#include "ringside/event.h"
#include "ringside/scenario.h"
#include "ringside/value.h"

/* What holds under every rule set. */
enum {
    RS_REPLAY_FORMAT = 1, /* `format` in the `start` event */
    RS_SIDES = 2,
    RS_NOBODY = -1 /* in place of a side */
};

/* One battle. It belongs to one thread at a time. */
typedef struct rs_battle rs_battle;

/* Hears one event: an object whose first member is `type`. It is gone when the call returns; rs_copy keeps it. */
typedef void (*rs_event_fn)(void *user, const rs_value *event);

/* Zero is the default for all but `scenario`. */
typedef struct {
    const rs_scenario *scenario; /* borrowed: must outlive the battle */
    rs_event_fn on_event;        /* NULL: play silently, building no events */
    void *user;
    bool played[RS_SIDES];      /* the sides whose choices the caller makes */
    bool fresh;                 /* ignore `rolls`, a script and a fixed deal */
    bool repeatable;            /* take even a live duel's secrets from the seed */
    const rs_value *disclosure; /* to rerun a live duel: its `reveal` event, borrowed until the first step is over */
} rs_battle_options;

/* Where a battle stands. */
typedef enum {
    RS_BATTLE_READY,   /* between turns: step it */
    RS_BATTLE_WAITING, /* for the caller's choice: see rs_battle_prompt */
    RS_BATTLE_ENDED,
    RS_BATTLE_FAILED /* an illegal script, or a limit: see rs_battle_fault */
} rs_battle_state;

/* How far a battle has come. */
typedef struct {
    rs_battle_state state;
    int32_t side;       /* while waiting: whose choice it is */
    int32_t winner;     /* once ended: 0, 1 or RS_NOBODY */
    int64_t turns;      /* begun so far */
    const char *reason; /* once ended */
} rs_progress;

/* Makes a battle that has not begun. The seed is explicit because 0 is a valid one. */
rs_battle *rs_battle_new(const rs_battle_options *options, uint64_t seed);

/* Accepts NULL. */
void rs_battle_free(rs_battle *battle);

/* Takes the battle back to before its beginning, with its first options and another seed. Allocates nothing. */
void rs_battle_restart(rs_battle *battle, uint64_t seed);

/* Makes `to` stand exactly where `from` does; both are battles of one scenario. `to` keeps its own listener. */
void rs_battle_copy(rs_battle *to, const rs_battle *from);

/* Plays on until just before the next `turn` event, a choice that is the caller's, or the end. The first step is
 * the set-up. It does nothing unless the battle is ready. */
rs_battle_state rs_battle_step(rs_battle *battle);

/* Steps for as long as the battle is ready. */
rs_battle_state rs_battle_run(rs_battle *battle);

/* How far it has come. The pointer stays valid, and current, for the battle's life. */
const rs_progress *rs_battle_progress(const rs_battle *battle);

/* RS_OK, or why the battle failed. */
rs_status rs_battle_fault(const rs_battle *battle, rs_error *err);

/* RS_OK, or why the scenario's script is illegal with its own seed. Loading cannot tell, since the deal decides. */
rs_status rs_rehearse_script(const rs_scenario *scenario, rs_error *err);

/* The menu of a waiting battle, in `arena`; NULL if it is not waiting. A choice is made in stages: `draft` is NULL at
 * first, and then the `choice` of the option last picked, until one is `final` and goes to rs_battle_choose.
 *
 *   {"side", "actor": a unit's id, "title": the question, "timer": seconds for the whole choice, if it is timed,
 *    "options": [{"label", "detail", "choice", "final", "disabled": the reason, absent if it is legal,
 *                 "icon"; and what it points at on the table, if anything: "unit", "card", "hand" (a position),
 *                 "column"; "picked": its place in the draft, from 1;
 *                 "on_timeout": true for the one that the timer takes}...]} */
const rs_value *rs_battle_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena);

/* Makes the awaited choice, given as the fields of its `choice` event (others are ignored), and plays on as
 * rs_battle_step does. One that makes no sense is bad input, and changes nothing. */
rs_status rs_battle_choose(rs_battle *battle, const rs_value *choice, rs_error *err);

/* Ends a waiting battle with the reason "unfinished". */
void rs_battle_abandon(rs_battle *battle);

/* Writes a `branch` event in a ready battle that has begun. From here the caller plays `side` alone (or RS_NOBODY), on
 * a new random stream, and unused `rolls` and script are dropped. */
void rs_battle_branch(rs_battle *battle, int side, uint64_t seed);

/* `event` as the person who plays `viewer` may see it under those rules: itself, or a copy in `arena` that has
 * "hidden": true and null or nothing in place of each secret. */
const rs_value *rs_event_conceal(const char *rules, const rs_value *event, int viewer, rs_arena *arena);

#endif
