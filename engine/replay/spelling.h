/* A rerun knows what each line should say, and nearly every line does, so it compares them without parsing. */
#ifndef RS_REPLAY_SPELLING_H
#define RS_REPLAY_SPELLING_H

#include "ringside/value.h"

/* True only if `text` is exactly `expected`, with its keys in any order. It builds nothing and finds no fault: what it
 * declines (an escape, an exponent, a comment, anything broken) goes to rs_parse_json. */
bool rs_text_spells(const char *text, size_t length, const rs_value *expected);

#endif
