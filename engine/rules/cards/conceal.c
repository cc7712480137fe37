/* What a player may not see (D13): the foe's cards until they clash, and the order to come. A foe's card or choice
 * keeps only the members that are known to be harmless, so one that is added later stays hidden. */
#include "core/conceal.h"
#include "base/words.h"
#include "rules/cards/present.h"
#include "rules/cards/setup.h"

/* The two fighters, without the foe's strategy. */
static rs_value conceal_fighters(rs_arena *arena, const rs_value *fighters, int viewer)
{
    static const char *const plans[] = {"strategy", NULL};
    if (!rs_is(fighters, RS_KIND_LIST)) { return *fighters; }
    rs_value *items = rs_arena_alloc(arena, rs_size(fighters), sizeof *items);
    for (size_t side = 0; side < rs_size(fighters); side++) {
        const rs_value *fighter = rs_at(fighters, side);
        items[side] = side == (size_t)viewer ? *fighter : rs_without(arena, fighter, plans);
    }
    return rs_list(fighters->key, items, rs_size(fighters));
}

static const rs_value *conceal_start(const rs_value *event, int viewer, rs_arena *arena)
{
    static const char *const future[] = {"seed", "secrets", "order", "script", NULL};
    static const char *const presets[] = {"strategies", "fighters", NULL};
    const rs_value *scenario = rs_get(event, RS_KEY(scenario));
    if (rs_is(scenario, RS_KIND_OBJECT)) {
        const rs_value bare = rs_without(arena, scenario, future);
        const rs_value *shown = &bare;
        RS_EACH (member, &bare) {
            if (rs_same_word(member->key, "pool")) {
                shown = rs_with(arena, shown, rs_without(arena, member, presets));
            } else if (rs_same_word(member->key, "fighters")) {
                shown = rs_with(arena, shown, conceal_fighters(arena, member, viewer));
            }
        }
        event = rs_with(arena, event, rs_keyed(RS_KEY(scenario), shown));
    }
    return rs_with_hidden(arena, event, "seed");
}

const rs_value *rs_cards_conceal(const rs_value *event, int viewer, rs_arena *arena)
{
    static const char *const harmless[] = {"type", "side", "from", "to", "hand", "slot", "by", "round", NULL};
    if (viewer == RS_NOBODY) { return event; }
    if (rs_event_is(event, RS_EVENT_START)) { return conceal_start(event, viewer, arena); }
    const bool card = rs_event_is(event, RS_EVENT_CARD) && !rs_has_text(event, RS_KEY(to), "spent");
    if ((!card && !rs_event_is(event, RS_EVENT_CHOICE)) || rs_get_int(event, RS_KEY(side), viewer) == viewer) {
        return event;
    }
    const rs_value bare = rs_with_only(arena, event, harmless);
    return rs_with_hidden(arena, &bare, card ? "card" : "cards");
}
