/* Which skill a unit uses. Nobody gives orders: chance decides, differently in each mode. */
#include "rules/stage/play.h"

enum { PICK_GRAIN = 100000, DECIMAL_PLACES = 28 };

/* The entries that are ready, and their chances. */
typedef struct {
    int32_t count, sum, best;
} readiness;

static inline readiness survey(rs_stage_unit *unit)
{
    const rs_stage_fighter *fighter = unit->fighter;
    readiness ready = {0};
    for (int32_t i = 0; i < fighter->entry_count; i++) {
        const rs_stage_entry *entry = &fighter->entries[i];
        if (!rs_stage_ready(unit, entry)) { continue; }
        ready.count++;
        ready.sum += entry->chance;
        if (entry->chance > ready.best) { ready.best = entry->chance; }
    }
    return ready;
}

int32_t rs_stage_proc(const rs_stage_setup *setup, rs_stage_unit *unit)
{
    const readiness ready = survey(unit);
    return setup->arena ? ready.best : ready.sum;
}

/* Whether 1 / `total`, rounded to the game's 28 decimal places, is a little too small. */
static RS_COLD bool inverse_rounds_down(int32_t total)
{
    int32_t rest = 1;
    for (int place = 0; place < DECIMAL_PLACES; place++) { rest = rest * 10 % total; }
    return rest > 0 && 2 * rest < total;
}

/* S14: one roll for whether any skill fires, and another for which, by weight. */
static const rs_stage_entry *proc_then_pick(rs_battle *battle, rs_stage_unit *unit, int32_t total)
{
    const rs_stage_setup *setup = battle->setup;
    if (total < 100 && rs_stage_roll(battle, 100) >= total) { return NULL; }
    const int64_t mark = (int64_t)(rs_stage_roll(battle, PICK_GRAIN) + 1) * total;
    const rs_stage_entry *first = NULL;
    int64_t sum = 0;
    for (int32_t i = 0; i < unit->fighter->entry_count; i++) {
        const rs_stage_entry *entry = &unit->fighter->entries[i];
        if (!rs_stage_ready(unit, entry)) { continue; }
        if (!first) { first = entry; }
        sum += (int64_t)entry->chance * PICK_GRAIN;
        if (sum > mark || (sum == mark && !(setup->decimal && inverse_rounds_down(total)))) { return entry; }
    }
    return first;
}

/* S28: one roll against each chance. The entries are sorted by power, so the first to pass is the weakest. */
static const rs_stage_entry *weakest_that_passes(rs_battle *battle, rs_stage_unit *unit)
{
    const rs_stage_fighter *fighter = unit->fighter;
    const int32_t roll = rs_stage_roll(battle, 100);
    for (int32_t i = 0; i < fighter->entry_count; i++) {
        const rs_stage_entry *entry = &fighter->entries[i];
        if (entry->chance > roll && rs_stage_ready(unit, entry)) { return entry; }
    }
    return NULL;
}

const rs_stage_entry *rs_stage_select(rs_battle *battle, rs_stage_unit *unit)
{
    const rs_stage_setup *setup = battle->setup;
    const readiness ready = survey(unit);
    if (ready.count == 0) { return NULL; }
    return setup->arena ? weakest_that_passes(battle, unit) : proc_then_pick(battle, unit, ready.sum);
}
