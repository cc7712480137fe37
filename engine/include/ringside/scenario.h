/* A scenario: the checked, immutable description of a battle. Any number of battles and threads may share one. */
#ifndef RINGSIDE_SCENARIO_H
#define RINGSIDE_SCENARIO_H

#include "ringside/error.h"
#include "ringside/value.h"

/* It owns every text and value that it gives out, but for those put in a caller's arena. */
typedef struct rs_scenario rs_scenario;

/* Each of these gives the caller a scenario in *out, which is NULL on failure. */

/* Loads a file, or standard input for "-". */
rs_status rs_scenario_load(const char *path, rs_scenario **out, rs_error *err);

/* Loads the bytes of a file that has been read already. `path` names it in messages and anchors the paths in it. */
rs_status rs_scenario_parse(const char *bytes, size_t length, const char *path, rs_scenario **out, rs_error *err);

/* Loads a copy of a document that stands alone, as a `start` event's does: it may name no other file. */
rs_status rs_scenario_from_value(const rs_value *document, const char *name, rs_scenario **out, rs_error *err);

/* Loads a copy of `document`, an edit of `base`'s source or document, as if it stood in `base`'s file. It
 * keeps `base`'s version of the rules. */
rs_status rs_scenario_vary(const rs_scenario *base, const rs_value *document, rs_scenario **out, rs_error *err);

/* Accepts NULL. */
void rs_scenario_free(rs_scenario *scenario);

/* The scenario as it was written. */
const rs_value *rs_scenario_source(const rs_scenario *scenario);

/* The scenario whole and resolved, as `start` holds it: `rules`, any `title`, `about` and `backdrop`, and the rest. */
const rs_value *rs_scenario_document(const rs_scenario *scenario);

/* The name of its rule set. */
const char *rs_scenario_rules(const rs_scenario *scenario);

/* The version of those rules that it plays: the latest, unless it comes from an older replay. */
int32_t rs_scenario_rules_version(const rs_scenario *scenario);

/* The latest version of its rules. */
int32_t rs_scenario_latest_version(const rs_scenario *scenario);

/* Its own seed, 1 if it gives none. */
uint64_t rs_scenario_seed(const rs_scenario *scenario);

/* Warning number `index`, or NULL past the last. Each names its place, and is safe to print. */
const char *rs_scenario_warning(const rs_scenario *scenario, size_t index);

/* The path of file number `index` among those that it names and was made from, such as a pool or a sheet, or NULL past
 * the last. */
const char *rs_scenario_file(const rs_scenario *scenario, size_t index);

/* Whether a person can play a side of it. */
bool rs_scenario_has_choices(const rs_scenario *scenario);

/* What makes its battles alike whatever the seed ("rolls", "a script", "a fixed deal"): number `index`, or NULL past
 * the last. The `fresh` option of a battle drops them all. */
const char *rs_scenario_bias(const rs_scenario *scenario, size_t index);

/* What a person may pick for `side` before the battle, or NULL if there is nothing:
 *   {"path": where in the document the picked ids go, "size": how many, "chosen": [id...],
 *    "options": [{"id", "name", "text", "disabled": the reason or absent, and the rule set's own fields}...]} */
const rs_value *rs_scenario_loadout(const rs_scenario *scenario, int side, rs_arena *arena);

/* The name of rule set number `index`, or NULL past the last. */
const char *rs_rules_name(size_t index);

/* A small scenario of that rule set to start from, as JSON text, or NULL for an unknown one. */
const char *rs_rules_starter(const char *rules);

#endif
