/* A scenario as the rest of the engine sees it. */
#ifndef RS_CORE_SCENARIO_H
#define RS_CORE_SCENARIO_H

#include "core/rules.h"
#include "input/loader.h"
#include "ringside/scenario.h"

struct rs_scenario {
    rs_loader loader; /* owns everything below, and still knows where each value was written */
    const rs_rules *rules;
    const rs_value *source, *document;
    const void *setup;
    size_t state_size;
    uint64_t seed;
    const double *rolls;
    size_t roll_count;
};

/* As rs_scenario_from_value, under a version of its rules from 1 to the latest. */
rs_status rs_scenario_at_version(const rs_value *document, const char *name, int32_t version, rs_scenario **out,
                                 rs_error *err);

#endif
