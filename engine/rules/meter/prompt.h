/* A person's pick of a skill, in place of the rotation (M22). */
#ifndef RS_RULES_METER_PROMPT_H
#define RS_RULES_METER_PROMPT_H

#include "core/battle.h"

/* See rs_rules.prompt. The choice has one stage, so there is never a draft. */
const rs_value *rs_meter_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena);

/* See rs_rules.choose. It reads `index`: into the rotation, or -1 for the fallback. */
rs_status rs_meter_choose(rs_battle *battle, const rs_value *choice, rs_error *err);

#endif
