/* The duel's log. */
#ifndef RS_RULES_METER_NARRATE_H
#define RS_RULES_METER_NARRATE_H

#include "core/narrator.h"

/* See rs_rules.wordings. */
extern const rs_wording rs_meter_wordings[];

#endif
