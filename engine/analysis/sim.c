/* Workers claim seeds in rising order, about a millisecond's worth at a time, and always finish what they have
 * claimed. So whenever a run stops, the seeds played are one range, and the lowest that fails is among them.
 *
 * Each worker allocates its battle and its tally on its own thread, and writes nothing shared between claims. */
#include "ringside/sim.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "analysis/detail.h"
#include "analysis/tally.h"
#include "core/battle.h"
#include "platform/thread.h"

enum {
    CLAIM_TURNS = 30000,
    SET_UP_TURNS = 4, /* what beginning a battle costs, roughly */
    PROGRESS_MS = 50
};

typedef struct {
    const rs_sim_options *options;
    rs_lock *lock; /* over all that follows */
    rs_condition *finished;
    size_t working;
    int64_t next, end; /* the seeds that nobody has claimed; lowering `end` stops the run */
    rs_tally *tally;
    int64_t failed_seed; /* -1 while none has */
    rs_error fault;
} run;

/* Claims up to `wanted` seeds. Returns false if none is left. */
static bool claim(run *shared, int64_t wanted, rs_seed_range *range)
{
    rs_lock_take(shared->lock);
    range->first = shared->next;
    shared->next = shared->end - shared->next > wanted ? shared->next + wanted : shared->end;
    range->last = shared->next - 1;
    rs_lock_release(shared->lock);
    return range->first <= range->last;
}

static void note_failure(run *shared, const rs_battle *battle, int64_t seed)
{
    rs_lock_take(shared->lock);
    shared->end = shared->next;
    if (shared->failed_seed < 0 || seed < shared->failed_seed) {
        shared->failed_seed = seed;
        rs_battle_fault(battle, &shared->fault);
    }
    rs_lock_release(shared->lock);
}

typedef struct {
    int64_t left[RS_SIDES], full[RS_SIDES];
} health;

static void add_health(void *user, const rs_unit_report *unit)
{
    health *sides = user;
    if (unit->expendable) { return; }
    sides->left[unit->side] += unit->hp;
    sides->full[unit->side] += unit->max_hp;
}

static double share_left(const health *sides, int side)
{
    return sides->full[side] > 0 ? (double)sides->left[side] / (double)sides->full[side] : 0;
}

static int64_t margin_of(const rs_battle *battle)
{
    health sides = {0};
    rs_battle_units(battle, add_health, &sides);
    return (int64_t)(fabs(share_left(&sides, 0) - share_left(&sides, 1)) * RS_WHOLE_MARGIN);
}

/* Plays the seeds, as far as any that fails, and returns how many to claim next. */
static int64_t play(run *shared, rs_battle *battle, rs_tally *tally, rs_seed_range range)
{
    const rs_progress *end = rs_battle_progress(battle);
    int64_t turns = 0;
    for (int64_t seed = range.first; seed <= range.last; seed++) {
        rs_battle_restart(battle, (uint64_t)seed);
        if (rs_battle_run(battle) != RS_BATTLE_ENDED) {
            note_failure(shared, battle, seed);
            return 1;
        }
        turns += end->turns;
        rs_tally_add_battles(tally, end->turns, end->winner == RS_NOBODY ? RS_DRAW : end->winner, 1, seed);
        if (end->winner != RS_NOBODY) {
            rs_tally_offer_win(tally, (rs_win){seed, end->turns, end->winner, margin_of(battle)});
        }
    }
    const int64_t played = range.last - range.first + 1;
    const int64_t enough = CLAIM_TURNS / (turns / played + SET_UP_TURNS) + 1;
    return enough < 2 * played ? enough : 2 * played; /* a few short battles prove little about the next */
}

static void work(void *user)
{
    run *shared = user;
    rs_tally *tally = rs_alloc(1, sizeof *tally);
    rs_detail detail = {.tally = tally};
    const rs_battle_options options = {.scenario = shared->options->scenario,
                                       .on_event = shared->options->detail ? rs_detail_hear : NULL,
                                       .user = &detail,
                                       .fresh = shared->options->fresh,
                                       .repeatable = true};
    rs_battle *battle = rs_battle_new(&options, 0);
    rs_seed_range range;
    for (int64_t wanted = 1; claim(shared, wanted, &range);) { wanted = play(shared, battle, tally, range); }

    rs_lock_take(shared->lock);
    rs_tally_add_counts(shared->tally, tally);
    if (--shared->working == 0) { rs_condition_wake(shared->finished); }
    rs_lock_release(shared->lock);
    rs_battle_free(battle);
    rs_tally_free(tally);
    free(detail.cast);
}

/* Tells the caller how the run goes until it is over. The lock is held on entry and on return. */
static void oversee(run *shared)
{
    const rs_sim_options *options = shared->options;
    while (shared->working > 0) {
        rs_condition_wait_for(shared->finished, shared->lock, PROGRESS_MS);
        const uint64_t done = (uint64_t)shared->next - options->first_seed;
        if (!options->on_progress || done == 0) { continue; }
        rs_lock_release(shared->lock);
        const bool go_on = options->on_progress(options->user, done);
        rs_lock_take(shared->lock);
        if (!go_on) { shared->end = shared->next; }
    }
}

static size_t count_jobs(const rs_sim_options *options)
{
    size_t jobs = options->jobs ? options->jobs : rs_processor_count();
    if (jobs > RS_MAX_JOBS) { jobs = RS_MAX_JOBS; }
    return jobs < options->battles ? jobs : (size_t)options->battles;
}

/* The result is the same with fewer threads than were asked for. With none, this one does the work. */
static rs_status run_workers(run *shared, rs_error *err)
{
    const size_t jobs = count_jobs(shared->options);
    rs_thread *threads[RS_MAX_JOBS];
    size_t started = 0;
    shared->lock = rs_lock_new();
    shared->finished = rs_condition_new();
    rs_lock_take(shared->lock);
    while (started < jobs && (threads[started] = rs_thread_start(work, shared)) != NULL) { started++; }
    shared->working = started;
    oversee(shared);
    rs_lock_release(shared->lock);
    for (size_t i = 0; i < started; i++) { rs_thread_join(threads[i]); }
    if (started == 0) {
        shared->working = 1;
        work(shared);
    }
    rs_condition_free(shared->finished);
    rs_lock_free(shared->lock);

    if (shared->failed_seed < 0) { return RS_OK; }
    return rs_fail(err, RS_BAD_INPUT, "%s (in the battle with seed %" PRId64 ")", shared->fault.text,
                   shared->failed_seed);
}

rs_status rs_simulate(const rs_sim_options *options, rs_tally **out, rs_error *err)
{
    *out = NULL;
    if (options->battles == 0) { return rs_fail(err, RS_BAD_INPUT, "there are no battles to play"); }
    if (options->first_seed > RS_MAX_SEED || options->battles - 1 > RS_MAX_SEED - options->first_seed) {
        return rs_fail(err, RS_BAD_INPUT,
                       "%" PRIu64 " battles from seed %" PRIu64 " would pass the last seed, %" PRIu64, options->battles,
                       options->first_seed, RS_MAX_SEED);
    }
    const int64_t first = (int64_t)options->first_seed;
    rs_tally *tally = rs_alloc(1, sizeof *tally);
    run shared = {
        .options = options, .next = first, .end = first + (int64_t)options->battles, .tally = tally, .failed_seed = -1};
    const rs_status status = run_workers(&shared, err);
    if (status != RS_OK) {
        rs_tally_free(tally);
        return status;
    }
    int64_t clash = 0;
    rs_tally_add_seeds(tally, (rs_seed_range){first, shared.next - 1}, &clash);
    tally->setting = rs_sim_setting(options, &tally->arena);
    *out = tally;
    return RS_OK;
}
