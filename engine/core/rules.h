/* What a rule set gives the core: one table of functions. Those marked "optional" may be NULL. */
#ifndef RS_CORE_RULES_H
#define RS_CORE_RULES_H

#include "core/narrator.h"
#include "ringside/battle.h"
#include "ringside/value.h"

typedef struct rs_loader rs_loader;

/* A unit as the rules hold it, to check the events against and to judge how close a battle was. */
typedef struct {
    const char *id;
    int32_t side;
    int64_t hp, max_hp, shield;
    struct {
        const char *name; /* NULL past the last */
        int64_t value;
    } gauges[4];
    bool expendable; /* its health decides nothing, as with a card on the table */
} rs_unit_report;

/* Hears of one unit, which is gone when the call returns. */
typedef void (*rs_unit_fn)(void *user, const rs_unit_report *unit);

/* The first place where another game's record of a match disagrees with our playing of it. */
typedef struct {
    const rs_value *at; /* in the scenario's source, or NULL */
    int64_t turn;
    const char *field, *message;
    const rs_value *recorded, *expected;
} rs_finding;

/* Fields that a true replay may have or lack. The verifier otherwise wants each field that the rerun writes, and
 * ignores the rest. A table of these ends with {0}. */
typedef struct {
    const char *type; /* of the event, or NULL for any */
    const char *keys; /* with spaces between them; in the event, or in the objects of one of its lists */
    enum {
        RS_WRITTEN_SOMETIMES, /* so they are wrong where the rerun does not write them */
        RS_ADDED_LATER,       /* by a release after the first of this `version`, so older replays lack them */
        RS_ONLY_LOOKS         /* they choose art, so it is no fault to have them or to lack them */
    } why;
} rs_loose_fields;

/* One rule set. */
typedef struct {
    const char *name;
    int32_t version;     /* raised when its results change. It still plays each earlier one: see rs_loader */
    const char *starter; /* a small scenario to start from, ending in a newline */

    /* Loading. A fault goes to the loader, and the result is then ignored. */

    /* Optional. Whether a document that names no rule set is in this game's own format. */
    bool (*recognises)(const rs_value *source);
    /* Optional. Makes the document that `start` will hold: it names no other file, its meaning does not hang on the
     * order of its keys, it keeps the common keys, and resolving it again gives an equal one. */
    const rs_value *(*resolve)(rs_loader *loader, const rs_value *source);
    /* Checks the resolved document and compiles it into an immutable setup, in the loader's arena. */
    const void *(*load)(rs_loader *loader, const rs_value *document);
    /* Optional. The document less what a later release adds to every one and this battle does not use, so that `sim`
     * results of one scenario merge across releases. */
    const rs_value *(*without_additions)(const rs_value *document, rs_arena *arena);
    /* The size of a battle's state, which holds no pointer into itself. Keep it small: each rollout copies it. */
    size_t (*state_size)(const void *setup);

    /* Playing. Each of `begin`, `step` and `choose` goes on until just before the next `turn` event, or until it
     * calls rs_await, rs_finish or rs_halt. None allocates. */

    /* Fills the state and plays the set-up. The core has written `start`. */
    void (*begin)(rs_battle *battle);
    /* Plays one turn, and whatever leads up to the next. */
    void (*step)(rs_battle *battle);
    /* Optional. Steps a battle with no listener for as long as it is ready, where that beats a call for each turn. */
    void (*run_silently)(rs_battle *battle);
    /* Optional. How many ordinary turns' work one turn of this setup can take, rounded down. */
    int64_t (*turn_weight)(const void *setup);
    /* See rs_battle_units. */
    void (*units)(const rs_battle *battle, rs_unit_fn on_unit, void *user);

    /* Choices: all optional, but `prompt` and `choose` go together. */

    /* Whether this setup has any, where some have none. */
    bool (*has_choices)(const void *setup);
    /* See rs_battle_prompt. */
    const rs_value *(*prompt)(const rs_battle *battle, const rs_value *draft, rs_arena *arena);
    /* See rs_battle_choose. The battle is ready again on entry; on a failure the core has it wait as before. */
    rs_status (*choose)(rs_battle *battle, const rs_value *choice, rs_error *err);
    /* Ends a waiting battle as "unfinished", if that takes more than a bare rs_finish. */
    void (*abandon)(rs_battle *battle);
    /* See rs_scenario_loadout. */
    const rs_value *(*loadout)(const void *setup, int side, rs_arena *arena);

    /* Chance and secrets: all optional. */

    /* Whether the setup has a script, or a fixed deal, for `fresh` to drop. */
    bool (*has_script)(const void *setup);
    bool (*has_fixed_deal)(const void *setup);
    /* Whether an illegal scripted move is bad input, which only playing finds. Its battles must be short. */
    bool strict_script;
    /* Deals again, from battle->random, all that `viewer` has not seen. See rs_battle_imagine. */
    void (*forget)(rs_battle *battle, int viewer);
    /* See rs_event_conceal. */
    const rs_value *(*conceal)(const rs_value *event, int viewer, rs_arena *arena);
    /* The type of the closing event without which this battle cannot be run again (options.disclosure), or NULL. */
    const char *(*disclosed_by)(const void *setup);

    /* Telling and checking: all optional. */

    /* The game's own words for the log. An event that they do not tell gets the common wording. */
    const rs_wording *wordings;
    /* Its loose fields, beyond those of the replay format (replay/compare.c). */
    const rs_loose_fields *loose_fields;
    /* Whether the source is the game's own record of a match, with results that can be checked. */
    bool (*is_record)(const rs_value *source);
    /* Plays such a record and compares. Returns true if it holds; else fills `finding`, in `arena`. */
    bool (*check_record)(const rs_scenario *scenario, rs_arena *arena, rs_finding *finding);
} rs_rules;

/* Rule set number `index`, or NULL past the last. */
const rs_rules *rs_rules_at(size_t index);

/* The rule set of that name, in any letter case, or NULL. Accepts NULL. */
const rs_rules *rs_rules_find(const char *name);

#endif
