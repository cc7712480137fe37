/* Gets living battles back out of a list of events, for taking over and for rollouts. */
#include <inttypes.h>

#include "replay/rerun.h"
#include "ringside/verify.h"

/* Whether the events met so far close a turn. A branch belongs to the turn before it. */
static bool at_turn_end(const rs_rerun *rerun, const rs_value *next)
{
    const rs_battle_state state = rs_battle_progress(rerun->battle)->state;
    return rs_rerun_caught_up(rerun) && (state == RS_BATTLE_READY || state == RS_BATTLE_ENDED) &&
           !rs_event_is(next, RS_EVENT_BRANCH);
}

rs_status rs_rerun_turns(const rs_scenario *scenario, rs_event_list events, rs_turn_fn on_turn, void *user,
                         rs_error *err)
{
    const char *needed = rs_rerun_needs(scenario);
    const rs_value *disclosure = NULL;
    for (size_t i = 0; needed && !disclosure && i < events.count; i++) {
        if (rs_has_text(events.items[i], RS_KEY(type), needed)) { disclosure = events.items[i]; }
    }
    if (events.count == 0) { return rs_fail(err, RS_BAD_INPUT, "there are no events to play again"); }
    if (needed && !disclosure) {
        return rs_fail(err, RS_BAD_INPUT, "this battle cannot be played again until its \"%s\" is known", needed);
    }
    rs_rerun rerun;
    rs_fault fault;
    rs_rerun_open(&rerun, scenario, events.items[0], disclosure);
    rs_status status = RS_OK;
    size_t met = 0;
    while (status == RS_OK && met < events.count) {
        status = rs_rerun_check(&rerun, events.items[met++], &fault);
        const rs_value *next = met < events.count ? events.items[met] : NULL;
        if (status == RS_OK && at_turn_end(&rerun, next) && !on_turn(user, rerun.battle, met)) { break; }
    }
    rs_rerun_close(&rerun);
    return status == RS_OK ? RS_OK : rs_fail(err, status, "event %zu is wrong: %s", met, fault.why.text);
}

typedef struct {
    int64_t turn;
    rs_battle *battle;
    size_t used; /* 0 until it is found */
} search;

static bool stop_at_turn(void *user, const rs_battle *battle, size_t events)
{
    search *wanted = user;
    if (rs_battle_progress(battle)->turns != wanted->turn) { return true; }
    rs_battle_copy(wanted->battle, battle);
    wanted->used = events;
    return false;
}

rs_status rs_rerun_to(const rs_scenario *scenario, rs_event_list events, int64_t turn, rs_battle *battle, size_t *used,
                      rs_error *err)
{
    search wanted = {turn, battle, 0};
    const rs_status status = rs_rerun_turns(scenario, events, stop_at_turn, &wanted, err);
    *used = wanted.used;
    if (status != RS_OK || wanted.used) { return status; }
    return rs_fail(err, RS_BAD_INPUT, "the replay does not reach the end of turn %" PRId64, turn);
}
