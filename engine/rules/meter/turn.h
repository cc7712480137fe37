/* The course of a duel, as the table of the rule set calls for it. */
#ifndef RS_RULES_METER_TURN_H
#define RS_RULES_METER_TURN_H

#include "rules/meter/state.h"

/* See rs_rules.begin. */
void rs_meter_begin(rs_battle *battle);

/* See rs_rules.step. */
void rs_meter_step(rs_battle *battle);

/* See rs_rules.run_silently. */
void rs_meter_run_silently(rs_battle *battle);

/* Plays the rest of a turn that waited for a person, with a skill that the actor can pay for. */
void rs_meter_resume(rs_battle *battle, const meter_skill *skill);

#endif
