/* The log of a `stage` battle. */
#ifndef RS_RULES_STAGE_NARRATE_H
#define RS_RULES_STAGE_NARRATE_H

#include "core/narrator.h"

/* See rs_rules.wordings. */
extern const rs_wording rs_stage_wordings[];

#endif
