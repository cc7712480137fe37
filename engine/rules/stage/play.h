/* The parts of playing a battle, a file each. */
#ifndef RS_RULES_STAGE_PLAY_H
#define RS_RULES_STAGE_PLAY_H

#include "rules/stage/state.h"

/* turn.c: see `state_size`, `begin` and `step` in core/rules.h. */
size_t rs_stage_state_size(const void *setup);
void rs_stage_begin(rs_battle *battle);
void rs_stage_step(rs_battle *battle);

/* select.c: the entry that the unit uses this turn, or NULL for the normal attack (S14, S28). */
const rs_stage_entry *rs_stage_select(rs_battle *battle, rs_stage_unit *unit);

/* select.c: how many times in 100 that would be a skill. In mode `stage` it is P, and may pass 100. */
int32_t rs_stage_proc(const rs_stage_setup *setup, rs_stage_unit *unit);

/* strike.c: the normal attack, an `attack` skill and a `heal` (S16 to S19, S29, S30). */
void rs_stage_normal_attack(rs_battle *battle, rs_stage_unit *user);
void rs_stage_attack(rs_battle *battle, rs_stage_unit *user, const rs_stage_entry *entry);
void rs_stage_heal(rs_battle *battle, rs_stage_unit *user, const rs_stage_entry *entry);

/* buffs.c: tries one buff on each of its targets (S21, S22, S31). */
void rs_stage_cast(rs_battle *battle, rs_stage_unit *user, const rs_stage_buff *buff);

/* buffs.c: ends the unit's buffs that have no turns left (S11). */
void rs_stage_expire(rs_battle *battle, rs_stage_unit *unit);

#endif
