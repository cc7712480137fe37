/* The log of a `stage` battle. */
#ifndef RS_RULES_STAGE_NARRATE_H
#define RS_RULES_STAGE_NARRATE_H

#include "core/rules.h"

/* See `narrate` in core/rules.h. */
bool rs_stage_narrate(rs_narrator *narrator, const rs_value *event);

#endif
