/* Many battles of one scenario, counted. Every count is a whole number, so a tally is the same however its seeds were
 * shared out among threads or machines. */
#ifndef RINGSIDE_SIM_H
#define RINGSIDE_SIM_H

#include "ringside/battle.h"

/* The most threads that one run uses. */
enum { RS_MAX_JOBS = 1024 };

/* The counts of some battles of one scenario. */
typedef struct rs_tally rs_tally;

/* Zero is the default for all but `scenario` and `battles`. */
typedef struct {
    const rs_scenario *scenario;
    uint64_t first_seed, battles;
    size_t jobs; /* threads, up to RS_MAX_JOBS; 0 is one for each processor */
    bool fresh;  /* ignore `rolls`, a script and a fixed deal */
    bool detail; /* count each unit's damage and skills too, which takes events and so is slower */
    /* Called on the caller's thread several times a second. Returning false stops the run early. */
    bool (*on_progress)(void *user, uint64_t done);
    void *user;
} rs_sim_options;

/* Plays the battles and gives the caller their tally in *out, which is NULL on failure. A run that is stopped early
 * holds at least one battle, and no seed is missing before its last. If battles fail, the lowest seed's is reported. */
rs_status rs_simulate(const rs_sim_options *options, rs_tally **out, rs_error *err);

/* The tally and its statistics, as docs/simulating.md lists them. It lives in `arena` and borrows from the tally. */
const rs_value *rs_tally_report(const rs_tally *tally, rs_arena *arena);

/* Adds the reports in a file, one or one to a line, to *tally, which is NULL at first and the caller's to free. A
 * report of another scenario or other settings, or of a seed that is counted already, is bad input. */
rs_status rs_tally_merge_file(rs_tally **tally, const char *path, rs_error *err);

/* Accepts NULL. */
void rs_tally_free(rs_tally *tally);

#endif
