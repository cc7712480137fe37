/* Fixed words: matching them in any letter case, whatever the locale, and guessing what a mistyped one meant. */
#ifndef RS_BASE_WORDS_H
#define RS_BASE_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An ASCII letter in lower case; any other byte as it is. */
static inline char rs_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Whether two words differ at most in the case of ASCII letters. */
bool rs_same_word(const char *a, const char *b);

/* Whether `text` starts with `word`, in any letter case. */
bool rs_starts_with_word(const char *text, const char *word);

/* The index of `word` in `words`, which ends with NULL, or -1. Accepts a NULL word. */
int32_t rs_find_word(const char *word, const char *const *words);

/* The search for what was meant. Start it as {.typed = word}. */
typedef struct {
    const char *typed;
    const char *best; /* the nearest candidate that is near enough, or NULL */
    size_t distance;
    char hint[96]; /* `; did you mean "best"?`, or empty: for the end of a message */
} rs_guess;

/* Weighs one candidate. */
void rs_guess_try(rs_guess *guess, const char *candidate);

/* The guess among `words`, which ends with NULL. Accepts NULL for `typed`. */
rs_guess rs_guess_among(const char *typed, const char *const *words);

#endif
