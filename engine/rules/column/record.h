/* The original game's own match files (C34 to C38): a scenario file from its test tools, or a state file from its
 * server. Importing one takes its settings and moves; checking one holds its results against ours. */
#ifndef RS_RULES_COLUMN_RECORD_H
#define RS_RULES_COLUMN_RECORD_H

#include "rules/column/state.h"

/* The rule set's `recognises` and `is_record`. */
bool rs_column_is_record(const rs_value *source);

/* Whether a record is a state file. */
bool rs_column_is_state_file(const rs_value *source);

/* The list in a record that has an entry for each action. */
const rs_value *rs_column_log(const rs_value *source);

/* The action in an entry of that list, or NULL if it is the one that is not a move. */
const rs_value *rs_column_action_in(const rs_value *source, const rs_value *entry);

/* The `combat` of an entry in a state file's log, or NULL. */
const rs_value *rs_column_combat_in(const rs_value *entry);

/* A card as a state file writes it, or no card if it is anything else. */
rs_column_card rs_column_recorded_card(const rs_value *card);

/* A silent match on the scenario's own seed, whose every move is the caller's. It is waiting for the first. */
rs_battle *rs_column_replay_new(const rs_scenario *scenario);

/* Makes a move in such a match, and plays on to the next. Returns why it cannot be made, or NULL. */
const char *rs_column_replay_move(rs_battle *battle, rs_column_move move);

/* A recorded move. */
typedef struct {
    const rs_value *entry, *action;
    rs_column_move move; /* has no card until one of the two functions below finds it */
    int side;
} rs_column_logged;

/* Finds the cards of a scenario file's moves by playing them under `settings` (C35). Returns how many moves are worth
 * keeping: none after an illegal one, whose cards only a legal match could tell. */
size_t rs_column_name_by_draws(rs_loader *loader, const rs_value *settings, rs_column_logged *moves, size_t count);

/* Finds the cards of a state file's moves from where they turn up later (C37). */
void rs_column_name_by_sightings(const rs_value *source, bool quick_start, rs_column_logged *moves, size_t count);

/* The rule set's `resolve`: a record becomes a scripted match, and any other scenario stays as it is. */
const rs_value *rs_column_resolve(rs_loader *loader, const rs_value *source);

/* The rule set's `check_record`. */
bool rs_column_check_record(const rs_scenario *scenario, rs_arena *arena, rs_finding *finding);

#endif
