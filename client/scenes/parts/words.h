/* Short texts by value, so that one can be made in the middle of a call: rs_words("Round %d", n).text. */
#ifndef RS_SCENES_WORDS_H
#define RS_SCENES_WORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "ringside/error.h"

/* Zero is empty. What does not fit is cut off between characters. */
typedef struct {
    char text[168];
} rs_phrase;

/* Formats a phrase. */
rs_phrase rs_words(const char *format, ...) RS_PRINTF(1, 2);

/* An id as words: "turn_limit" gives "Turn limit". Accepts NULL, as the next two do. */
rs_phrase rs_words_of_id(const char *id);

/* The same in capitals: "TURN LIMIT". */
rs_phrase rs_capitals(const char *id);

/* Whether a word of `text` starts with one of `stems`, which are in lower case and parted by spaces. */
bool rs_mentions(const char *text, const char *stems);

/* A number that depends on the start of `text` alone, by which to pick a figure or a colour for a name. */
uint32_t rs_hash_of(const char *text);

/* A count in at most about five characters: 99999, then 100k, 1.2M, 12B. */
rs_phrase rs_brief(int64_t number);

/* A number with at most two decimals and no trailing zeros, the same in any locale: 1.5, 202.25, 360. */
rs_phrase rs_decimal(double number);

#endif
