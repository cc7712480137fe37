/* The work on a fighter's statuses that few turns call for, and that therefore stays out of line. */
#include "rules/meter/statuses.h"

/* M34: the configured stat, taken through each entry that names it, oldest instance first. */
static double effective_stat(meter_state *state, const meter_fighter *holder, meter_stat stat)
{
    double value = holder->profile->configured[stat];
    const meter_instance *list = meter_instances(holder);
    state->effort += holder->instance_count;
    for (const meter_instance *held = list; held < list + holder->instance_count; held++) {
        const meter_status *status = held->status;
        if (!(status->stats >> stat & 1)) { continue; }
        state->effort += status->entry_count;
        for (const meter_entry *entry = status->entries; entry < status->entries + status->entry_count; entry++) {
            if (entry->stat == stat) { value = meter_apply_entry(value, entry); }
        }
    }
    return value;
}

void rs_meter_refresh_stats(rs_battle *battle, meter_fighter *holder, uint32_t stats)
{
    const meter_duel duel = meter_duel_of(battle, false);
    for (meter_stat stat = 0; stats; stat++, stats >>= 1) {
        if (stats & 1) {
            meter_set_stat(duel.setup, holder->profile, &holder->stats, stat, effective_stat(duel.state, holder, stat));
        }
    }
}

/* Takes `instance` out of the holder's list and returns it. */
static meter_instance take_out(meter_duel duel, meter_fighter *holder, meter_instance *instance)
{
    const meter_instance taken = *instance;
    duel.state->effort += holder->instance_count;
    meter_release(duel, holder, instance);
    for (const meter_instance *end = meter_instances(holder) + holder->instance_count; instance < end; instance++) {
        instance[0] = instance[1];
    }
    return taken;
}

meter_instance rs_meter_evict(rs_battle *battle, meter_fighter *holder, int32_t group)
{
    meter_instance *held = meter_instances(holder);
    while (held->status->group != group) { held++; }
    return take_out(meter_duel_of(battle, false), holder, held);
}

static bool is_candidate(const meter_removal *removal, const meter_status *status)
{
    return status->removable && (removal->id >= 0 ? status->id == removal->id : removal->kinds >> status->kind & 1);
}

/* Candidate number `index`, oldest first, which must exist. */
static meter_instance *candidate_at(const meter_fighter *holder, const meter_removal *removal, int32_t index)
{
    for (meter_instance *held = meter_instances(holder);; held++) {
        if (is_candidate(removal, held->status) && index-- == 0) { return held; }
    }
}

void rs_meter_remove(rs_battle *battle, meter_fighter *holder, const meter_removal *removal)
{
    const meter_duel duel = meter_duel_of(battle, rs_heard(battle));
    const meter_instance *list = meter_instances(holder);
    int32_t candidates = 0;
    for (int32_t i = 0; i < holder->instance_count; i++) { candidates += is_candidate(removal, list[i].status); }
    duel.state->effort += holder->instance_count;

    const bool all = removal->id >= 0 || candidates <= removal->count;
    uint32_t changed = 0;
    for (int32_t picks = all ? candidates : removal->count; picks > 0; picks--, candidates--) {
        const int32_t index = all ? 0 : rs_roll_below(&battle->random, candidates);
        const meter_instance taken = take_out(duel, holder, candidate_at(holder, removal, index));
        changed |= taken.status->stats;
        METER_TELL(duel, lost, holder, taken, "removed");
    }
    rs_meter_refresh_stats(battle, holder, changed);
}

const meter_status *rs_meter_control(const meter_fighter *holder, bool whole_turn)
{
    const meter_instance *list = meter_instances(holder);
    for (const meter_instance *held = list; held < list + holder->instance_count; held++) {
        if (whole_turn ? held->status->skips_turn : held->status->kind == METER_CONTROL) { return held->status; }
    }
    return NULL;
}

void rs_meter_overflow(rs_battle *battle, const meter_fighter *holder, const meter_status *status)
{
    meter_duel_of(battle, false).state->decided = true;
    rs_halt(battle, status->source, "%s would hold more than %d status instances, the limit; lower max_stacks",
            holder->profile->id, METER_MAX_INSTANCES);
}
