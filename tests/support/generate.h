/* Random valid scenarios, for tests of what must hold in every battle. Each function appends one, as JSON. */
#ifndef RS_TESTS_GENERATE_H
#define RS_TESTS_GENERATE_H

#include <stdbool.h>

#include "core/random.h"
#include "ringside/memory.h"

void test_generate_meter(rs_random *random, rs_buffer *json);
void test_generate_party(rs_random *random, rs_buffer *json);
void test_generate_stage(rs_random *random, rs_buffer *json);
void test_generate_cards(rs_random *random, rs_buffer *json);
void test_generate_column(rs_random *random, rs_buffer *json);

/* A whole number from `low` to `high`. Draw one to a statement, so that every compiler generates the same. */
static inline int32_t test_between(rs_random *random, int32_t low, int32_t high)
{
    return low + rs_roll_below(random, high - low + 1);
}

/* True that many times in a hundred. */
static inline bool test_percent(rs_random *random, int32_t percent)
{
    return rs_roll_below(random, 100) < percent;
}

/* One element of an array. */
#define TEST_PICK(random, array) ((array)[rs_roll_below(random, (int32_t)RS_COUNT(array))])

#endif
