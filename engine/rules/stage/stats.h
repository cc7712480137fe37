/* A stat from its base, the buffs held and the boost (S4, S5). */
#ifndef RS_RULES_STAGE_STATS_H
#define RS_RULES_STAGE_STATS_H

#include "rules/stage/setup.h"

/* A buff that a unit holds. */
typedef struct {
    const rs_stage_buff *buff;
    int32_t last_turn; /* the holder's own turn at whose end it expires, so nothing needs counting down */
    int32_t instance;
} rs_stage_held;

/* The fighter's stat while it holds those buffs. */
int64_t rs_stage_stat_with(const rs_stage_fighter *fighter, rs_stage_stat stat, const rs_stage_held *held,
                           int32_t count);

#endif
