/* What a player may not see: the order of the decks, and the cards that the foe draws. */
#include "core/conceal.h"
#include "rules/column/deal.h"

static const rs_value *conceal_start(const rs_value *start, rs_arena *arena)
{
    static const char *const secrets[] = {"seed", "decks", "script", NULL};
    const rs_value *scenario = rs_get(start, RS_KEY(scenario));
    if (rs_column_is_single(scenario)) { return start; }
    if (scenario) { start = rs_with(arena, start, rs_without(arena, scenario, secrets)); }
    return rs_with_hidden(arena, start, "seed");
}

const rs_value *rs_column_conceal(const rs_value *event, int viewer, rs_arena *arena)
{
    if (viewer == RS_NOBODY) { return event; }
    if (rs_event_is(event, RS_EVENT_START)) { return conceal_start(event, arena); }
    const bool foe_draws = rs_event_is(event, RS_EVENT_CARD) && rs_has_text(event, RS_KEY(to), "hand") &&
                           rs_get_int(event, RS_KEY(side), RS_NOBODY) != viewer;
    return foe_draws ? rs_with_hidden(arena, event, "card") : event;
}
