/* The duel's log. */
#ifndef RS_RULES_METER_NARRATE_H
#define RS_RULES_METER_NARRATE_H

#include "core/rules.h"

/* See rs_rules.narrate. */
bool rs_meter_narrate(rs_narrator *narrator, const rs_value *event);

#endif
