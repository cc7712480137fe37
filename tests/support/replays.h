/* Random battles under every rule set, played as a person might play them, for tests of what must hold in any replay.
 */
#ifndef RS_TESTS_REPLAYS_H
#define RS_TESTS_REPLAYS_H

#include "core/random.h"
#include "support/battles.h"

/* A random scenario of the named rule set. Fails the test if it does not load. */
rs_scenario *test_random_scenario(const char *rules, rs_random *random);

/* Options under which nobody, one side or both are played, as far as the scenario allows, into `events`. */
rs_battle_options test_random_options(const rs_scenario *scenario, rs_random *random, test_events *events);

/* Takes a battle that is ready or waiting one move on: a step, or now and then a branch; a legal choice from its menu,
 * or now and then one that is not, or quitting. */
void test_random_move(const rs_scenario *scenario, rs_battle *battle, rs_random *random);

/* Plays a random scenario of the named rule set to its end with such moves. The caller frees what it returns. */
rs_scenario *test_random_replay(const char *rules, rs_random *random, test_events *events);

#endif
