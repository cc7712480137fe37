/* A fighter's list of status instances: gaining one, draining shields, counting down, and the stats that result. */
#ifndef RS_RULES_METER_STATUSES_H
#define RS_RULES_METER_STATUSES_H

#include "rules/meter/arithmetic.h"
#include "rules/meter/events.h"

/* The most instances and entries that the actions of one battle may visit: a second or two of work. */
enum { METER_MAX_EFFORT = 500000000 };

/* Works out again each stat whose bit is in `stats` (M34). */
void rs_meter_refresh_stats(rs_battle *battle, meter_fighter *holder, uint32_t stats);

/* Takes away the holder's one instance in `group`, with no event, and returns it. */
meter_instance rs_meter_evict(rs_battle *battle, meter_fighter *holder, int32_t group);

/* M37, M38. */
void rs_meter_remove(rs_battle *battle, meter_fighter *holder, const meter_removal *removal);

/* The holder's oldest control status, or NULL; with `whole_turn`, its oldest that takes the whole turn. */
const meter_status *rs_meter_control(const meter_fighter *holder, bool whole_turn);

/* Stops the battle because the holder has no room for `status`. */
void rs_meter_overflow(rs_battle *battle, const meter_fighter *holder, const meter_status *status);

/* The holder's instances of that name and kind. */
static inline meter_group *meter_group_of(meter_duel duel, const meter_fighter *holder, const meter_status *status)
{
    return &duel.state->groups[status->group][holder->side];
}

/* Takes an instance out of the holder's sums. The caller closes up the list and refreshes the stats. */
static RS_INLINE void meter_release(meter_duel duel, meter_fighter *holder, const meter_instance *instance)
{
    const meter_status *status = instance->status;
    meter_group_of(duel, holder, status)->size--;
    holder->held[status->kind]--;
    holder->instance_count--;
    if (status->kind == METER_SHIELD) { holder->shield -= instance->shield; }
}

/* M26, M32. */
static RS_INLINE void meter_apply(meter_duel duel, const meter_fighter *caster, meter_fighter *holder,
                                  const meter_status *status)
{
    const bool shield = status->kind == METER_SHIELD;
    meter_instance newcomer = {.status = status, .turns = status->duration, .number = ++duel.state->numbered};
    if (shield) {
        newcomer.shield = meter_round(status->amount * (double)holder->profile->maximum[METER_HEALTH]);
    } else {
        newcomer.first_attack = caster->stats.of[METER_ATTACK];
    }

    meter_group *group = meter_group_of(duel, holder, status);
    if (group->size == 0) { group->max_stacks = status->max_stacks; }
    const bool stacks = group->max_stacks > 0;
    if ((shield && newcomer.shield == 0) || (stacks && group->size == group->max_stacks)) {
        METER_TELL(duel, rejected, holder, newcomer);
        return;
    }

    uint32_t changed = status->stats;
    int32_t replaced = 0;
    if (!stacks && group->size > 0) {
        const meter_instance old = rs_meter_evict(duel.battle, holder, status->group);
        changed |= old.status->stats;
        replaced = old.number;
    }
    if (RS_RARELY(holder->instance_count == METER_MAX_INSTANCES)) {
        rs_meter_overflow(duel.battle, holder, status);
        return;
    }
    meter_instances(holder)[holder->instance_count++] = newcomer;
    holder->held[status->kind]++;
    group->size++;
    if (shield) { holder->shield += newcomer.shield; }
    if (changed) { rs_meter_refresh_stats(duel.battle, holder, changed); }
    METER_TELL(duel, gained, holder, newcomer, replaced);
}

/* M26: the holder's shields take what they can of `damage`, oldest first. Returns how much that is. */
static RS_INLINE int64_t meter_absorb(meter_duel duel, meter_fighter *holder, int64_t damage)
{
    const int64_t absorbed = rs_least(damage, holder->shield);
    int64_t left = absorbed;
    meter_instance *kept = meter_instances(holder);
    const meter_instance *end = kept + holder->instance_count;
    duel.state->effort += holder->instance_count;
    for (meter_instance *held = kept; held < end; held++) {
        if (left > 0 && held->status->kind == METER_SHIELD) {
            const int64_t taken = rs_least(left, held->shield);
            left -= taken;
            held->shield -= taken;
            holder->shield -= taken;
            if (held->shield == 0) { meter_release(duel, holder, held); }
            METER_TELL(duel, drained, holder, *held, taken);
            if (held->shield == 0) { continue; }
        }
        *kept++ = *held;
    }
    return absorbed;
}

/* M33. In a lost turn, only the statuses that took it count down (M17). */
static RS_INLINE void meter_count_down(meter_duel duel, meter_fighter *holder, bool lost)
{
    uint32_t changed = 0;
    meter_instance *kept = meter_instances(holder);
    const meter_instance *end = kept + holder->instance_count;
    for (meter_instance *held = kept; held < end; held++) {
        if (held->turns != METER_PERMANENT && (!lost || held->status->skips_turn)) {
            if (--held->turns == 0) {
                changed |= held->status->stats;
                meter_release(duel, holder, held);
                METER_TELL(duel, lost, holder, *held, "expired");
                continue;
            }
            METER_TELL(duel, ticked, holder, *held);
        }
        if (kept != held) { *kept = *held; }
        kept++;
    }
    if (changed) { rs_meter_refresh_stats(duel.battle, holder, changed); }
}

#endif
