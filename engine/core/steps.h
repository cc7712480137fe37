/* The arithmetic of one number, noted as it is done, for an event's `steps`. */
#ifndef RS_CORE_STEPS_H
#define RS_CORE_STEPS_H

#include <assert.h>

#include "ringside/event.h"

enum { RS_MAX_STEPS = 12 };

/* Lives on the stack; only `count` needs a first value. */
typedef struct {
    size_t count;
    rs_value items[RS_MAX_STEPS];
    rs_value members[RS_MAX_STEPS][2];
} rs_steps;

/* Notes a running value and returns it. `steps` is NULL when nobody listens. */
static inline double rs_step(rs_steps *steps, const char *label, double value)
{
    if (steps) {
        assert(steps->count < RS_MAX_STEPS);
        rs_value *members = steps->members[steps->count];
        members[0] = rs_text(RS_KEY(label), label);
        members[1] = rs_number(RS_KEY(value), value);
        steps->items[steps->count++] = (rs_value){.kind = RS_KIND_OBJECT, .count = 2, .items = members};
    }
    return value;
}

/* The same for rules that work in whole numbers. */
static inline int64_t rs_whole_step(rs_steps *steps, const char *label, int64_t value)
{
    rs_step(steps, label, (double)value);
    return value;
}

/* The `steps` member of an event. */
static inline rs_value rs_steps_member(const rs_steps *steps)
{
    return rs_list(RS_KEY(steps), steps->items, steps->count);
}

#endif
