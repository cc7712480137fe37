/* Whether a recorded event is the one that the rules wrote. */
#ifndef RS_REPLAY_COMPARE_H
#define RS_REPLAY_COMPARE_H

#include "core/rules.h"

/* The first field in which `recorded` is wrong, `type` before any other and `steps` after; NULL if it is right. */
const char *rs_wrong_field(const rs_rules *rules, const rs_value *recorded, const rs_value *expected);

/* The entry for that field among the replay format's loose fields and the rule set's own, or NULL. */
const rs_loose_fields *rs_loose_field_find(const rs_rules *rules, const char *type, const char *key);

#endif
