/* Embeds the engine: plays a scenario, prints each blow, and names the winner. */
#include <inttypes.h>
#include <stdio.h>

#include <ringside/ringside.h>

static void print_blow(void *user, const rs_value *event)
{
    (void)user;
    if (!rs_has_text(event, "type", "damage")) { return; }
    printf("%s hits %s for %" PRId64 "\n", rs_get_text(event, "actor", "?"), rs_get_text(event, "target", "?"),
           rs_get_int(event, "amount", 0));
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: embed SCENARIO\n", stderr);
        return RS_BAD_INPUT;
    }
    rs_error err;
    rs_scenario *scenario = NULL;
    rs_battle *battle = NULL;
    rs_status status = rs_scenario_load(argv[1], &scenario, &err);
    if (status != RS_OK) { goto done; }

    battle =
        rs_battle_new(&(rs_battle_options){.scenario = scenario, .on_event = print_blow}, rs_scenario_seed(scenario));
    while (rs_battle_step(battle) == RS_BATTLE_READY) { /* a game would draw the turn here */
    }
    status = rs_battle_fault(battle, &err);
    if (status != RS_OK) { goto done; }

    const rs_progress *result = rs_battle_progress(battle);
    printf("winner %" PRId32 " after %" PRId64 " turns: %s\n", result->winner, result->turns, result->reason);
done:
    if (status != RS_OK) { fprintf(stderr, "%s\n", err.text); }
    rs_battle_free(battle);
    rs_scenario_free(scenario);
    return (int)status;
}
