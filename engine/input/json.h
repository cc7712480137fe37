/* What the parser offers beyond rs_parse_json. */
#ifndef RS_INPUT_JSON_H
#define RS_INPUT_JSON_H

#include "ringside/value.h"

/* As rs_parse_json, but an object keeps every member of a repeated key, and rs_get finds the first. */
rs_status rs_parse_json_with_repeats(rs_arena *arena, const char *text, size_t length, const char *name,
                                     size_t first_line, const rs_value **out, rs_error *err);

/* As rs_parse_json, with twice the room for values and depth: a `start` holds a whole scenario, and more. */
rs_status rs_parse_start(rs_arena *arena, const char *text, size_t length, const char *name, size_t first_line,
                         const rs_value **out, rs_error *err);

#endif
