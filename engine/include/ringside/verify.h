/* Checking a replay, playing one again up to a turn, and comparing two. */
#ifndef RINGSIDE_VERIFY_H
#define RINGSIDE_VERIFY_H

#include "ringside/battle.h"
#include "ringside/error.h"
#include "ringside/replay.h"
#include "ringside/value.h"

/* Verifying. */

/* How hard to look. */
typedef enum {
    RS_LEVEL_RERUN,  /* play the battle again from `start`, and compare event by event */
    RS_LEVEL_AUDIT,  /* check the bookkeeping that holds in any engine's stream */
    RS_LEVEL_BEST,   /* the strongest that the battle allows; the verdict says which it was */
    RS_LEVEL_ENGINE, /* have the user's own engine play it again, and compare event by event */
    RS_LEVEL_FORMULA /* the audit, and all that the `party` rules fix without the rolls; RS_LEVEL_BEST picks it */
} rs_level;

/* A level's word: "rerun", "audit", "auto", "engine" or "formula". */
const char *rs_level_name(rs_level level);

/* A named check of the audit, or of RS_LEVEL_FORMULA. */
typedef struct {
    const char *name;
    bool warns; /* what it finds is a warning, which fails a battle only under `strict` */
} rs_check;

/* Check number `index`, or NULL past the last. */
const rs_check *rs_check_at(size_t index);

/* One fault or warning. Any of the pointers but `message` is NULL where there is no such thing. */
typedef struct {
    size_t event, line; /* its index in the battle, and its place in the file */
    int64_t turn;
    const char *check; /* the named check that found it; a comparison has none */
    const char *type;  /* of the event */
    const char *skill; /* the action that it belongs to */
    const char *field;
    const rs_value *recorded, *expected;
    const rs_value *recorded_event, *expected_event;
    const char *message;
    bool cut_short;
} rs_problem;

/* Problems in the order of their events. A flood of them is counted, but not kept. */
typedef struct {
    const rs_problem *items;
    size_t count, left_out;
} rs_problems;

/* What is known of one battle. */
typedef struct {
    rs_status status; /* RS_OK so far; RS_MISMATCH if it is wrong; RS_BAD_INPUT if it cannot be checked */
    rs_level level;   /* never RS_LEVEL_BEST */
    size_t event;     /* how many events are known to be right, and so the index of the wrong one */
    int64_t turn;     /* that the check has reached */
    size_t line;      /* of the wrong event, or where the missing one belongs */
    bool cut_short;   /* the fault is that the replay stops; `event` is then past its last */
    size_t branches;  /* `branch` events that were followed, the first of them at: */
    size_t branch_line;
    int64_t branch_turn;

    /* Once it is wrong. Any of the values is NULL where there is no such thing. */
    const char *field; /* "type" for an event that is missing or extra */
    const rs_value *recorded, *expected;
    const rs_value *recorded_event, *expected_event;

    /* One line that is safe to print and names no file or line: why it is wrong or cannot be checked, or why
     * RS_LEVEL_BEST could only audit. Otherwise empty. */
    const char *message;

    rs_problems faults;    /* the one above, and with `all` those after it */
    rs_problems warnings;  /* with `strict`, each is among the faults too */
    size_t parted_line;    /* with `all`: from here the battle goes its own way, and is not compared; or 0 */
    size_t worked_out;     /* levels that the log left out, so that they follow from the rest and prove nothing */
    size_t passed_over;    /* events of unknown types, which no check reads */
    size_t unlisted_hits;  /* at RS_LEVEL_FORMULA: hits of skills whose power the log does not give */
    const char *title;     /* of its scenario, or NULL */
    const char *old_rules; /* the rule set, if it was rerun under an earlier version than this release's own; and: */
    int32_t rules_version;
} rs_verdict;

/* A copy of `verdict` that lives in `arena`. */
rs_verdict rs_verdict_copy(rs_arena *arena, const rs_verdict *verdict);

/* Some names, borrowed. */
typedef struct {
    const char *const *items;
    size_t count;
} rs_names;

/* The seconds that an engine has for one battle, unless the options say otherwise. */
enum { RS_ENGINE_SECONDS = 20 };

/* Zero is the default for all, but rs_verify_file needs `on_verdict`. */
typedef struct {
    rs_level level;
    bool skip_scenarios; /* a file that is neither a replay nor a record gets no verdict, and is no fault */
    /* Hears of each battle, numbered from 1. For a game's own record of a match, `battle` is 0. */
    void (*on_verdict)(void *user, size_t battle, const rs_verdict *verdict);
    /* Hears, now and then, how many bytes have been read, and of how many (0 for a pipe). */
    void (*on_progress)(void *user, uint64_t done, uint64_t total);
    void *user;

    bool all;         /* go on after a fault, and list each that does not follow from an earlier one */
    bool strict;      /* warnings are faults */
    rs_names allowed; /* checks to leave out */
    rs_names ignored; /* fields to leave out, as rs_event_without takes them */
    /* For RS_LEVEL_ENGINE, and for RS_LEVEL_BEST where our rules cannot rerun the battle: a shell command that reads
     * `start` and people's choices, and prints the battle's events. */
    const char *engine;
    double engine_seconds;
    const char *pre; /* a shell command through which each file is piped first */
} rs_verify_options;

/* Bad input, with a guess, if the options name a check that there is not. */
rs_status rs_verify_options_check(const rs_verify_options *options, rs_error *err);

/* The check of one battle, event by event. */
typedef struct rs_verifier rs_verifier;

/* Makes a verifier for one battle. */
rs_verifier *rs_verifier_new(rs_level level);

/* The same with options, which it copies. What they point to must outlive it. */
rs_verifier *rs_verifier_with(const rs_verify_options *options);

/* Accepts NULL. */
void rs_verifier_free(rs_verifier *verifier);

/* Checks the battle's next event, which need not outlive the call. Keep feeding after a fault: the event that follows
 * tells a changed event from a missing or an extra one, and the rest cost nothing. A live duel is checked only when its
 * secrets arrive. */
void rs_verifier_feed(rs_verifier *verifier, const rs_value *event, size_t line);

/* As rs_verifier_feed, for an entry of a feed, which also tells what the reader has filled in and passed over. Give it
 * the entry that ends the stream, too. */
void rs_verifier_take(rs_verifier *verifier, const rs_entry *entry);

/* Says that the battle has no more events. `line` is where the next would be; `cut` if part of it is there. */
void rs_verifier_finish(rs_verifier *verifier, size_t line, bool cut);

/* The verdict so far. The pointer stays valid, and current, for the verifier's life. */
const rs_verdict *rs_verifier_verdict(const rs_verifier *verifier);

/* Streams a file, or standard input for "-", through a verifier for each battle in it. A game's own record of a match
 * is checked too. The status says only whether the file could be read to its end. */
rs_status rs_verify_file(const char *path, const rs_verify_options *options, rs_error *err);

/* Playing again. `scenario` is that of the first event (rs_replay_scenario). The list may stop anywhere, except that
 * a live duel needs its `reveal`. An event that is wrong gives RS_MISMATCH. */

/* One battle's events, from its `start`. */
typedef struct {
    const rs_value *const *items;
    size_t count;
} rs_event_list;

/* Is shown the battle at the end of the set-up and of each turn, ready or ended, with the number of events up to there.
 * rs_battle_copy keeps it. Returns whether to go on. */
typedef bool (*rs_turn_fn)(void *user, const rs_battle *battle, size_t events);

/* Plays the events again, with their players' choices and their branches, and shows each turn's end to `on_turn`. */
rs_status rs_rerun_turns(const rs_scenario *scenario, rs_event_list events, rs_turn_fn on_turn, void *user,
                         rs_error *err);

/* Makes `battle`, a battle of `scenario` that keeps its own listener, stand at the end of `turn`, and sets *used to
 * the number of events up to there. A turn whose end is not in the list is bad input. */
rs_status rs_rerun_to(const rs_scenario *scenario, rs_event_list events, int64_t turn, rs_battle *battle, size_t *used,
                      rs_error *err);

/* Comparing. Values are compared, not their spelling or order; `steps` counts only if both events have it. */

/* Puts in `fields` the keys, up to `capacity`, of the members in which two events differ, and returns how many it put.
 * They are in `a`'s order, then those that only `b` has. Either event may be NULL. */
size_t rs_event_differences(const rs_value *a, const rs_value *b, const char **fields, size_t capacity);

/* `event` without the named fields: itself, or a copy in `arena`. A name means that key at any depth, and one with dots
 * a path from the event, which its type may lead: "time", "server.tick", "damage.crit". `type` always stays. */
const rs_value *rs_event_without(rs_arena *arena, const rs_value *event, rs_names fields);

/* Whether rs_event_without would take that field out of the event. */
bool rs_field_is_among(const rs_value *event, const char *field, rs_names fields);

/* One difference in how two battles were set up. */
typedef struct {
    const char *unit;      /* the id in a `spawn`, or NULL for `start` */
    const char *path;      /* "seed", "scenario.fighters[0].atk", "max_hp"; empty if only one battle has the unit */
    const rs_value *a, *b; /* NULL where there is none */
} rs_difference;

/* How many are listed; the rest are only counted. */
enum { RS_MAX_DIFFERENCES = 100 };

/* Where two battles part. */
typedef struct {
    rs_difference setup[RS_MAX_DIFFERENCES]; /* in `start`, and in the `spawn` events before they part */
    size_t setup_count, setup_left_out;
    bool parted;             /* whether any other event differs; if so: */
    size_t event_a, event_b; /* its index in each, which is the list's count if that one has run out */
    int64_t turn;
} rs_diff;

/* Compares two battles. The differences live in `arena`. */
void rs_diff_battles(rs_event_list a, rs_event_list b, rs_arena *arena, rs_diff *out);

/* One battle's events, which need not all be in memory. */
typedef struct {
    /* The event that many after the next, or NULL past the last. It lasts until it has been passed. */
    const rs_value *(*peek)(void *user, size_t ahead);
    void (*pass)(void *user);
    void *user;
} rs_event_source;

/* A source that takes events off the front of *rest. */
rs_event_source rs_event_source_of(rs_event_list *rest);

/* As rs_diff_battles, leaving out the `ignored` fields. Where the battles part, each source stands at that event. */
void rs_diff_sources(rs_event_source a, rs_event_source b, rs_names ignored, rs_arena *arena, rs_diff *out);

#endif
