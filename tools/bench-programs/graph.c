/* Times the win-chance graph of a scenario's battle, from its first turn to the last chance. */
#include <inttypes.h>

#include "ringside/forecast.h"
#include "timing.h"

static rs_status measure(const char *path, rs_error *err)
{
    rs_scenario *scenario = NULL;
    const rs_status status = rs_scenario_load(path, &scenario, err);
    if (status != RS_OK) { return status; }

    const double began = bench_milliseconds();
    rs_battle *battle = rs_battle_new(&(rs_battle_options){.scenario = scenario}, rs_scenario_seed(scenario));
    rs_forecast *forecast = rs_forecast_new(scenario, RS_NOBODY);
    while (rs_battle_step(battle) == RS_BATTLE_READY) { rs_forecast_add(forecast, battle); }
    rs_forecast_start(forecast);
    rs_forecast_wait(forecast);
    printf("{\"turns\": %" PRId64 ", \"ms\": %.3f}\n", rs_battle_progress(battle)->turns, bench_milliseconds() - began);

    rs_forecast_free(forecast);
    rs_battle_free(battle);
    rs_scenario_free(scenario);
    return RS_OK;
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, measure);
}
