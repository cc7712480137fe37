/* Comparing whole numbers, inline for the rules' hot paths. */
#ifndef RS_CORE_WHOLE_H
#define RS_CORE_WHOLE_H

#include <stdint.h>

/* The lesser of two. */
static inline int64_t rs_least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* `value` held from `low` to `high`. */
static inline int64_t rs_within(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : rs_least(value, high);
}

/* -1, 0 or 1 as `a` is below, at or above `b`: for sorting. */
static inline int rs_compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

#endif
