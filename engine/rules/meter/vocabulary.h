/* The fixed words that more than one part of the rule set needs. Each list ends with NULL. */
#ifndef RS_RULES_METER_VOCABULARY_H
#define RS_RULES_METER_VOCABULARY_H

#include "rules/meter/setup.h"

/* By meter_stat; then "defense", the other spelling. */
extern const char *const rs_meter_stat_words[];

/* By meter_kind. */
extern const char *const rs_meter_kind_words[];

/* By meter_deed. */
extern const char *const rs_meter_deed_words[];

/* The words that an entry of that kind is read by (M5), or NULL if it has none. A DOT's go by meter_base. */
const char *const *rs_meter_effect_words(meter_kind kind);

/* The kind that the `type` of a status's `data` names, or -1. Accepts any value. */
int32_t rs_meter_kind_of(const rs_value *data);

/* Whether a member of an older passive's `passive_status` is a list of effects that are always on (M7). */
bool rs_meter_is_always(const rs_value *member);

#endif
