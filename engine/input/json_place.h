/* Finds where a value lies in its tree and in its text. Values carry no place, since only a fault ever asks. */
#ifndef RS_INPUT_JSON_PLACE_H
#define RS_INPUT_JSON_PLACE_H

#include "ringside/value.h"

/* If `wanted` is in `root`, appends its path (as "fighters[0].stats"; nothing for the root), sets *ordinal to the
 * number of values written before it, and returns true. */
bool rs_json_path(const rs_value *root, const rs_value *wanted, rs_buffer *path, size_t *ordinal);

/* The offset in valid JSON text of the value that has `ordinal` values before it; of its key, if it has one. */
size_t rs_json_offset(const char *text, size_t length, size_t ordinal);

#endif
