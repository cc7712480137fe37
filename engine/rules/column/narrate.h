/* The log of a column battle. */
#ifndef RS_RULES_COLUMN_NARRATE_H
#define RS_RULES_COLUMN_NARRATE_H

#include "core/rules.h"

/* The rule set's `narrate`. */
bool rs_column_narrate(rs_narrator *narrator, const rs_value *event);

#endif
