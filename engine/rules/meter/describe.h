/* What a status or a skill does, in a few words for people. */
#ifndef RS_RULES_METER_DESCRIBE_H
#define RS_RULES_METER_DESCRIBE_H

#include "rules/meter/setup.h"

/* Such as "attack ×1.5", in `arena`. */
const char *rs_meter_describe_status(rs_arena *arena, const meter_status *status);

/* Such as "40 energy: 120% damage, Bleed", in `arena`. */
const char *rs_meter_describe_skill(rs_arena *arena, const meter_skill *skill);

#endif
