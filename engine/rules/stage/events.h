/* The events of a `stage` battle (S38). Call these only when someone listens; none of them changes the state. */
#ifndef RS_RULES_STAGE_EVENTS_H
#define RS_RULES_STAGE_EVENTS_H

#include "core/steps.h"
#include "rules/stage/state.h"

/* One hit on one target. */
typedef struct {
    rs_stage_unit *user, *target;
    int64_t power;
    rs_stage_element element;
    int32_t number, count; /* this hit among the attack's, from 1 */
    bool normal;           /* of the normal attack */

    /* What came of it. */
    bool strong, crit;
    int32_t combo;
    int64_t amount, applied;
} rs_stage_hit;

/* `phase`, for the wave that is about to spawn. */
RS_COLD void rs_stage_tell_wave(rs_battle *battle);

/* `spawn`. */
RS_COLD void rs_stage_tell_spawn(rs_battle *battle, const rs_stage_unit *unit);

/* `turn`, and a `status` for each buff that ticks. */
RS_COLD void rs_stage_tell_turn(rs_battle *battle, rs_stage_unit *actor);

/* `action`, before the cooldown starts. `entry` is NULL for the normal attack. */
RS_COLD void rs_stage_tell_action(rs_battle *battle, rs_stage_unit *actor, const rs_stage_entry *entry);

/* `miss`, before the combo is lost. It would have hit `chance` times in 100. */
RS_COLD void rs_stage_tell_miss(rs_battle *battle, rs_stage_hit hit, int32_t chance);

/* `damage`. */
RS_COLD void rs_stage_tell_damage(rs_battle *battle, const rs_stage_hit *hit, const rs_steps *steps);

/* `heal`. */
RS_COLD void rs_stage_tell_heal(rs_battle *battle, const rs_stage_unit *user, int64_t amount, int64_t applied,
                                bool crit);

/* `status` for a buff that took hold, in the place of `old` unless that is NULL. */
RS_COLD void rs_stage_tell_applied(rs_battle *battle, const rs_stage_unit *user, const rs_stage_unit *unit,
                                   rs_stage_held held, const rs_stage_held *old);

/* `status` for a buff that did not. */
RS_COLD void rs_stage_tell_rejected(rs_battle *battle, const rs_stage_unit *user, const rs_stage_unit *unit,
                                    rs_stage_held held, const char *cause);

/* `status` for a buff that has run out. */
RS_COLD void rs_stage_tell_expired(rs_battle *battle, const rs_stage_unit *unit, rs_stage_held held);

/* `down`. */
RS_COLD void rs_stage_tell_down(rs_battle *battle, const rs_stage_unit *unit);

#endif
