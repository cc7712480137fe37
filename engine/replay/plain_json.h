/* Fast paths for the plainest JSON, which is what programs write on nearly every line of a replay. Neither ever finds
 * fault: what they decline (an escape, an exponent, a comment, anything broken) goes to rs_parse_json. */
#ifndef RS_REPLAY_PLAIN_JSON_H
#define RS_REPLAY_PLAIN_JSON_H

#include "ringside/value.h"

/* True only if `text` is exactly `expected`, with its keys in any order. It builds nothing. */
bool rs_text_spells(const char *text, size_t length, const rs_value *expected);

/* What rs_parse_json would make of a short text, or NULL. */
const rs_value *rs_parse_plain(rs_arena *arena, const char *text, size_t length);

#endif
