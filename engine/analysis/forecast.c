/* The caller gathers snapshots and hands them over in batches; one worker rates them in order.
 * Effort is counted in turns played, never in time, so the result is the same on any machine. */
#include "ringside/forecast.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/battle.h"
#include "core/random.h"
#include "core/scenario.h"
#include "platform/thread.h"

enum {
    ROLLOUTS = 1000,
    FEWEST_ROLLOUTS = 16, /* worth overrunning a snapshot's share of the turns for, up to OVERRUN times */
    OVERRUN = 8,
    BATCH_TURNS = 6000000,
    BATCH_SNAPSHOTS = 256
};

typedef struct {
    rs_battle *snapshot;
    int64_t turns; /* to spend on it */
} task;

typedef struct {
    rs_chance *items;
    size_t count, capacity;
} chance_list;

struct rs_forecast {
    rs_battle_options options;
    int viewer;
    rs_thread *worker; /* NULL where there are no threads */
    atomic_bool stopping;

    /* The caller's own. */
    rs_battle *gathered[BATCH_SNAPSHOTS];
    size_t gathered_count;
    size_t offered, stride; /* one snapshot in `stride` is kept */
    chance_list seen;

    /* Under the lock. Task i gives chance i. */
    rs_lock *lock;
    rs_condition *changed;
    task *tasks;
    size_t task_count, task_capacity;
    chance_list rated;
};

static void append(chance_list *list, rs_chance chance)
{
    list->items = rs_grow(list->items, &list->capacity, list->count + 1, sizeof chance);
    list->items[list->count++] = chance;
}

static rs_chance rate(rs_forecast *forecast, task job)
{
    rs_battle *future = rs_battle_new(&forecast->options, 0);
    const rs_progress *progress = rs_battle_progress(future);
    const int64_t turn = rs_battle_progress(job.snapshot)->turns;
    uint64_t seeds = (uint64_t)turn << 32;
    int64_t spent = 0;
    int32_t rollouts = 0;
    int32_t wins[RS_SIDES] = {0};
    do {
        rs_battle_copy(future, job.snapshot);
        rs_battle_imagine(future, forecast->viewer, rs_split_mix(&seeds));
        while (rs_battle_step(future) == RS_BATTLE_READY && ++spent < job.turns * OVERRUN) {}
        if (progress->state == RS_BATTLE_ENDED && progress->winner != RS_NOBODY) { wins[progress->winner]++; }
    } while (++rollouts < ROLLOUTS && spent < job.turns * (rollouts < FEWEST_ROLLOUTS ? OVERRUN : 1) &&
             !atomic_load(&forecast->stopping));
    rs_battle_free(future);
    return (rs_chance){turn, {(double)wins[0] / rollouts, (double)wins[1] / rollouts}};
}

/* Rates the oldest waiting snapshot. The lock is held on entry and on return, but not meanwhile. */
static void rate_next(rs_forecast *forecast)
{
    const task job = forecast->tasks[forecast->rated.count];
    rs_lock_release(forecast->lock);
    const rs_chance chance = rate(forecast, job);
    rs_battle_free(job.snapshot);
    rs_lock_take(forecast->lock);
    append(&forecast->rated, chance);
    rs_condition_wake(forecast->changed);
}

static bool has_work(const rs_forecast *forecast)
{
    return forecast->rated.count < forecast->task_count;
}

static void work(void *user)
{
    rs_forecast *forecast = user;
    rs_thread_give_way(); /* the window's frames come first */
    rs_lock_take(forecast->lock);
    while (!atomic_load(&forecast->stopping)) {
        if (has_work(forecast)) {
            rate_next(forecast);
        } else {
            rs_condition_wait(forecast->changed, forecast->lock);
        }
    }
    rs_lock_release(forecast->lock);
}

rs_forecast *rs_forecast_new(const rs_scenario *scenario, int viewer)
{
    rs_forecast *forecast = rs_alloc(1, sizeof *forecast);
    forecast->options = (rs_battle_options){.scenario = scenario};
    forecast->viewer = viewer;
    forecast->stride = 1;
    atomic_init(&forecast->stopping, false);
    forecast->lock = rs_lock_new();
    forecast->changed = rs_condition_new();
    forecast->worker = rs_thread_start(work, forecast);
    return forecast;
}

void rs_forecast_free(rs_forecast *forecast)
{
    if (!forecast) { return; }
    rs_lock_take(forecast->lock);
    atomic_store(&forecast->stopping, true);
    rs_condition_wake(forecast->changed);
    rs_lock_release(forecast->lock);
    rs_thread_join(forecast->worker);

    for (size_t i = 0; i < forecast->gathered_count; i++) { rs_battle_free(forecast->gathered[i]); }
    for (size_t i = forecast->rated.count; i < forecast->task_count; i++) {
        rs_battle_free(forecast->tasks[i].snapshot);
    }
    rs_condition_free(forecast->changed);
    rs_lock_free(forecast->lock);
    free(forecast->tasks);
    free(forecast->rated.items);
    free(forecast->seen.items);
    free(forecast);
}

/* Drops every other snapshot of a full batch, and halves the rate of keeping them. */
static void thin(rs_forecast *forecast)
{
    for (size_t i = 0; i < BATCH_SNAPSHOTS / 2; i++) {
        rs_battle_free(forecast->gathered[2 * i + 1]);
        forecast->gathered[i] = forecast->gathered[2 * i];
    }
    forecast->gathered_count = BATCH_SNAPSHOTS / 2;
    forecast->stride *= 2;
}

void rs_forecast_add(rs_forecast *forecast, const rs_battle *battle)
{
    const rs_progress *progress = rs_battle_progress(battle);
    const bool ended = progress->state == RS_BATTLE_ENDED;
    if (ended && strcmp(progress->reason, "unfinished") == 0) { return; } /* quitting is not a certain draw */
    if (forecast->gathered_count == BATCH_SNAPSHOTS) { thin(forecast); }
    const bool due = forecast->offered++ % forecast->stride == 0;
    if (!due && !ended) { return; }
    rs_battle *snapshot = rs_battle_new(&forecast->options, 0);
    rs_battle_copy(snapshot, battle);
    forecast->gathered[forecast->gathered_count++] = snapshot;
}

/* The turns to spend on each of `count` snapshots: fewer, where a turn is more work. */
static int64_t share_of_turns(const rs_scenario *scenario, size_t count)
{
    const int64_t weight = scenario->rules->turn_weight ? scenario->rules->turn_weight(scenario->setup) : 1;
    return BATCH_TURNS / (int64_t)count / (weight > 1 ? weight : 1);
}

void rs_forecast_start(rs_forecast *forecast)
{
    const size_t count = forecast->gathered_count;
    rs_lock_take(forecast->lock);
    forecast->tasks = rs_grow(forecast->tasks, &forecast->task_capacity, forecast->task_count + count, sizeof(task));
    for (size_t i = 0; i < count; i++) {
        forecast->tasks[forecast->task_count++] =
            (task){forecast->gathered[i], share_of_turns(forecast->options.scenario, count)};
    }
    rs_condition_wake(forecast->changed);
    rs_lock_release(forecast->lock);
    forecast->gathered_count = forecast->offered = 0;
    forecast->stride = 1;
}

/* With no thread, each asking does a little of the work, so that the first frame need not wait for it all. */
bool rs_forecast_busy(rs_forecast *forecast)
{
    rs_lock_take(forecast->lock);
    if (!forecast->worker && has_work(forecast)) { rate_next(forecast); }
    const bool busy = has_work(forecast);
    rs_lock_release(forecast->lock);
    return busy;
}

void rs_forecast_wait(rs_forecast *forecast)
{
    rs_lock_take(forecast->lock);
    while (has_work(forecast)) {
        forecast->worker ? rs_condition_wait(forecast->changed, forecast->lock) : rate_next(forecast);
    }
    rs_lock_release(forecast->lock);
}

const rs_chance *rs_forecast_chances(rs_forecast *forecast, size_t *count)
{
    chance_list *seen = &forecast->seen;
    rs_lock_take(forecast->lock);
    while (seen->count < forecast->rated.count) { append(seen, forecast->rated.items[seen->count]); }
    rs_lock_release(forecast->lock);
    *count = seen->count;
    return seen->items;
}
