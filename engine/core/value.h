/* What the engine needs of values beyond the public API. */
#ifndef RS_CORE_VALUE_H
#define RS_CORE_VALUE_H

#include "ringside/value.h"

/* Up to this many members, comparing every pair of keys is quicker than sorting them. */
enum { RS_FEW_MEMBERS = 32 };

/* An object's members in the order of their keys, equal keys as written. The caller frees the array. */
const rs_value **rs_sorted_members(const rs_value *object);

#endif
