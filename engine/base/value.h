/* What the engine needs of values beyond the public API. */
#ifndef RS_BASE_VALUE_H
#define RS_BASE_VALUE_H

#include "ringside/value.h"

/* Up to this many members, comparing every pair of keys is quicker than sorting them. */
enum { RS_FEW_MEMBERS = 32 };

/* Fills `members` with an object's, in the order of their keys; equal keys stay as written. */
void rs_sort_members(const rs_value *object, const rs_value **members);

/* The same in an array for the caller to free. */
const rs_value **rs_sorted_members(const rs_value *object);

/* Whether `value` is a whole number from `min` to `max`. */
bool rs_is_whole(const rs_value *value, double min, double max);

/* Editing, beside rs_with. The results live in `arena` and share all that did not change. */

/* `value` itself, moved off the stack. */
const rs_value *rs_boxed(rs_arena *arena, rs_value value);

/* A copy of the items of `parent`, to edit, with room for `spare` more. Accepts NULL. */
rs_value *rs_share_items(rs_arena *arena, const rs_value *parent, size_t spare);

/* `list` with `item` at an index that it has. */
const rs_value *rs_with_item(rs_arena *arena, const rs_value *list, size_t index, const rs_value *item);

/* `object` with each member of `members`, as rs_with adds one. */
const rs_value *rs_with_all(rs_arena *arena, const rs_value *object, const rs_value *members);

#endif
