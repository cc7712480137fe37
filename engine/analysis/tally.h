/* What a simulation counts. Each table is kept in order and each sum is exact, so tallies add up in any order. */
#ifndef RS_ANALYSIS_TALLY_H
#define RS_ANALYSIS_TALLY_H

#include "ringside/limits.h"
#include "ringside/sim.h"

enum {
    RS_REPORT_FORMAT = 1, /* `sim_format` in a report */
    RS_DRAW = RS_SIDES,   /* an outcome is the side that won, or this */
    RS_OUTCOMES = RS_DRAW + 1,
    RS_WHOLE_MARGIN = 1000000 /* a margin is in millionths of a side's health */
};

/* Rows of one type, in the order of their keys. */
typedef struct {
    void *rows;
    size_t count, capacity;
} rs_table;

/* The seeds from `first` to `last`. */
typedef struct {
    int64_t first, last;
} rs_seed_range;

/* The battles of one length. Wins, the mean and most of the seeds worth watching follow from these rows. */
typedef struct {
    int64_t turns;
    int64_t battles[RS_OUTCOMES];
    int64_t seeds[RS_OUTCOMES]; /* the lowest, where there are battles */
} rs_length;

/* One battle that a side won. */
typedef struct {
    int64_t seed, turns, winner;
    int64_t margin; /* between the sides' shares of health at the end */
} rs_win;

/* What `detail` counts. */
typedef enum { RS_DEALT, RS_TAKEN, RS_HEALED, RS_DOWNS, RS_USES, RS_DEEDS } rs_deed;

/* Their keys in a report. */
extern const char *const rs_deed_keys[RS_DEEDS];

/* What one unit did; or, in the rows that follow its own, how often it used one skill. */
typedef struct {
    int64_t side;
    const char *id, *name;
    const char *skill, *skill_name; /* NULL in the unit's own row */
    int64_t counts[RS_DEEDS];
} rs_record;

/* Zero is an empty tally. */
struct rs_tally {
    rs_arena arena;          /* for `setting` and the records' texts */
    const rs_value *setting; /* an object: all that must be the same for two tallies to be merged */
    rs_table ranges;         /* of rs_seed_range; no two touch */
    rs_table lengths;        /* of rs_length */
    rs_table records;        /* of rs_record */
    bool has_closest;
    rs_win closest;
};

/* Adds seeds. Returns false, with the first seed that was there already in *clash, and adds none, if any was. */
bool rs_tally_add_seeds(rs_tally *tally, rs_seed_range range, int64_t *clash);

/* Adds `battles` of one length and outcome, of which the lowest seed is `seed`. */
void rs_tally_add_battles(rs_tally *tally, int64_t turns, int outcome, int64_t battles, int64_t seed);

/* Keeps the win if it is the closest so far. */
void rs_tally_offer_win(rs_tally *tally, rs_win win);

/* Adds the record's counts, which stop at 2^53 - 1, and returns the tally's own row, valid until the next call.
 * The texts of that row last as long as the tally. */
const rs_record *rs_tally_add_record(rs_tally *tally, const rs_record *record);

/* Adds all that `other` has counted, but not its seeds. */
void rs_tally_add_counts(rs_tally *tally, const rs_tally *other);

/* Sets `totals` to the number of battles with each outcome, and returns their sum. */
int64_t rs_tally_totals(const rs_tally *tally, int64_t totals[RS_OUTCOMES]);

/* The setting of a run, in `arena`. */
const rs_value *rs_sim_setting(const rs_sim_options *options, rs_arena *arena);

/* The keys of a setting, ending with NULL. */
extern const char *const rs_setting_keys[];

#endif
