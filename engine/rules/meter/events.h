/* The duel's events (M43). Each function is called just after the change that it tells, and only if anyone listens. */
#ifndef RS_RULES_METER_EVENTS_H
#define RS_RULES_METER_EVENTS_H

#include "core/steps.h"
#include "rules/meter/state.h"

/* Calls rs_meter_tell_WHAT with the battle and the other arguments, if anyone listens to the duel. */
#define METER_TELL(duel, what, ...)                                             \
    do {                                                                        \
        if ((duel).heard) { rs_meter_tell_##what((duel).battle, __VA_ARGS__); } \
    } while (0)

/* One loss of health, by a strike or a DOT. */
typedef struct {
    const char *kind;
    const char *name; /* of a DOT, or NULL */
    int64_t amount, absorbed, applied;
    bool crit;
} meter_hit;

/* `spawn`. */
void rs_meter_tell_spawn(rs_battle *battle, const meter_fighter *fighter);

/* `phase`. */
void rs_meter_tell_phase(rs_battle *battle, const char *name);

/* `gauge`, for the meter that `ticks` have filled, unless it gained nothing. */
void rs_meter_tell_ticks(rs_battle *battle, const meter_fighter *fighter, int64_t ticks);

/* `turn`. `lost_to` is the status that takes it, or NULL. */
void rs_meter_tell_turn(rs_battle *battle, const meter_fighter *actor, const meter_status *lost_to);

/* `blocked`. */
void rs_meter_tell_blocked(rs_battle *battle, const meter_fighter *actor, const meter_status *control);

/* `action`, and `gauge` for any cost. `wanted` is the skill that the actor could not pay for, or NULL. */
void rs_meter_tell_skill(rs_battle *battle, const meter_fighter *actor, const meter_skill *skill,
                         const meter_skill *wanted);

/* `action`, for a passive. */
void rs_meter_tell_passive(rs_battle *battle, const meter_skill *passive);

/* `miss`, for one action of a skill, or for all of it if `action` is NULL. */
void rs_meter_tell_miss(rs_battle *battle, const meter_skill *skill, const meter_action *action);

/* `damage`, and `down` if that was the last of the target's health. */
void rs_meter_tell_hit(rs_battle *battle, const meter_fighter *actor, const meter_fighter *target, meter_hit hit,
                       const rs_steps *steps);

/* `heal` or `gauge`, by the pool. `healer` is NULL for regeneration. */
void rs_meter_tell_gain(rs_battle *battle, const meter_fighter *healer, const meter_fighter *target, meter_pool pool,
                        int64_t amount, int64_t applied);

/* `gauge`, for the drop of the meter, with the turns that its shields are about to have left unless the turn is lost.
 */
void rs_meter_tell_drop(rs_battle *battle, const meter_fighter *actor, bool lost);

/* `status` or `shield`, for an instance that was added, or took the place of number `replaced` if that is not 0. */
void rs_meter_tell_gained(rs_battle *battle, const meter_fighter *holder, meter_instance instance, int32_t replaced);

/* `status` or `shield`, for an instance that was turned away. */
void rs_meter_tell_rejected(rs_battle *battle, const meter_fighter *holder, meter_instance instance);

/* `shield`, for one that took `amount` of a strike. */
void rs_meter_tell_drained(rs_battle *battle, const meter_fighter *holder, meter_instance instance, int64_t amount);

/* `status`, for an instance that lost a turn and stays. Shields count down without an event. */
void rs_meter_tell_ticked(rs_battle *battle, const meter_fighter *holder, meter_instance instance);

/* `status` or `shield`, for an instance that is gone: `how` is "expired" or "removed". */
void rs_meter_tell_lost(rs_battle *battle, const meter_fighter *holder, meter_instance instance, const char *how);

#endif
