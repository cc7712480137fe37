/* A guess is the nearest word by slips of the hand, if it takes about one in four letters or fewer. */
#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_GUESS = 64, MOST_SLIPS = 3 };

bool rs_same_word(const char *a, const char *b)
{
    while (*a && rs_lower(*a) == rs_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool rs_starts_with_word(const char *text, const char *word)
{
    while (*word && rs_lower(*text) == rs_lower(*word)) {
        text++;
        word++;
    }
    return !*word;
}

int32_t rs_find_word(const char *word, const char *const *words)
{
    for (int32_t i = 0; word && words[i]; i++) {
        if (rs_same_word(word, words[i])) { return i; }
    }
    return -1;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The number of letters added, dropped, changed or swapped with a neighbour between two short words. */
static size_t slips_between(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint8_t slips[LONGEST_GUESS + 1][LONGEST_GUESS + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i && j) {
                best = least(slips[i - 1][j], slips[i][j - 1]) + 1;
                best = least(best, (size_t)slips[i - 1][j - 1] + (rs_lower(a[i - 1]) != rs_lower(b[j - 1])));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = least(best, (size_t)slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = (uint8_t)best;
        }
    }
    return slips[a_length][b_length];
}

void rs_guess_try(rs_guess *guess, const char *candidate)
{
    if (!guess->typed || !candidate) { return; }
    const size_t typed_length = strnlen(guess->typed, LONGEST_GUESS + 1);
    const size_t length = strnlen(candidate, LONGEST_GUESS + 1);
    if (typed_length > LONGEST_GUESS || length > LONGEST_GUESS) { return; }
    const size_t tolerated = least(MOST_SLIPS, (length + 2) / 4);
    if (typed_length > length + tolerated || length > typed_length + tolerated) { return; }
    const size_t distance = slips_between(guess->typed, typed_length, candidate, length);
    if (distance > tolerated || distance >= length || (guess->best && distance >= guess->distance)) { return; }
    guess->best = candidate;
    guess->distance = distance;
    snprintf(guess->hint, sizeof guess->hint, "; did you mean \"%.64s\"?", candidate);
}

rs_guess rs_guess_among(const char *typed, const char *const *words)
{
    rs_guess guess = {.typed = typed};
    for (; *words; words++) { rs_guess_try(&guess, *words); }
    return guess;
}
