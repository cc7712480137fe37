/* The log of a column battle. */
#ifndef RS_RULES_COLUMN_NARRATE_H
#define RS_RULES_COLUMN_NARRATE_H

#include "core/narrator.h"

/* See rs_rules.wordings. */
extern const rs_wording rs_column_wordings[];

#endif
