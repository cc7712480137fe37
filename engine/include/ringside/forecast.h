/* Each side's chance of winning after every turn, from rollouts of snapshots on a thread of its own.
 *
 * A rollout knows neither the rolls to come nor hidden cards, and the same snapshots always give the same chances. */
#ifndef RINGSIDE_FORECAST_H
#define RINGSIDE_FORECAST_H

#include "ringside/battle.h"

/* The chances of one battle. All calls on it come from one thread. */
typedef struct rs_forecast rs_forecast;

/* The chances at the end of one turn. What the two leave of 1 is the chance of a draw. */
typedef struct {
    int64_t turn;
    double wins[RS_SIDES];
} rs_chance;

/* Makes a forecast that knows no more than `viewer` does. `scenario` must outlive it. */
rs_forecast *rs_forecast_new(const rs_scenario *scenario, int viewer);

/* Stops the thread at once. Accepts NULL. */
void rs_forecast_free(rs_forecast *forecast);

/* Keeps a snapshot of a battle that stands at the end of a turn, ready or ended. Add them in order. Of a very long
 * battle only some are kept, evenly spread. */
void rs_forecast_add(rs_forecast *forecast, const rs_battle *battle);

/* Starts work on the snapshots added since the last call, and returns at once. Each gets 1,000 rollouts, or fewer
 * where that would take more than a second or so in all. */
void rs_forecast_start(rs_forecast *forecast);

/* Whether any started work is unfinished. */
bool rs_forecast_busy(rs_forecast *forecast);

/* Returns when none is. */
void rs_forecast_wait(rs_forecast *forecast);

/* The chances known so far, by rising turn, valid until the next call on the forecast. It never waits on a rollout. */
const rs_chance *rs_forecast_chances(rs_forecast *forecast, size_t *count);

#endif
