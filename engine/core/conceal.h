/* Taking secrets out of events, for a rule set's `conceal`. The results live in `arena` and share what is left. */
#ifndef RS_CORE_CONCEAL_H
#define RS_CORE_CONCEAL_H

#include "ringside/event.h"

/* `object` with only the members in `keys`, or with all but those. `keys` ends with NULL and matches in any letter
 * case. What is no object stays as it is. */
rs_value rs_with_only(rs_arena *arena, const rs_value *object, const char *const *keys);
rs_value rs_without(rs_arena *arena, const rs_value *object, const char *const *keys);

/* `event` with null for the member `secret`, and marked as hidden. */
const rs_value *rs_with_hidden(rs_arena *arena, const rs_value *event, const char *secret);

#endif
