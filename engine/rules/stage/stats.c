/* A stat is always worked out afresh from its base, so percentages never compound. */
#include "rules/stage/stats.h"

#define MAX_STAT INT64_C(100000000000000)

/* value * factor / divisor. A product too large to hold would be far above MAX_STAT, so that stands in for it. */
static int64_t scale(int64_t value, int64_t factor, int64_t divisor)
{
    if (value <= 0) { return 0; }
    return value > INT64_MAX / factor ? MAX_STAT : value * factor / divisor;
}

int64_t rs_stage_stat_with(const rs_stage_fighter *fighter, rs_stage_stat stat, const rs_stage_held *held,
                           int32_t count)
{
    /* CRI, HIT and SPD are summed in hundredths; the others lose each buff's fraction. Even 64 of the strongest buffs
     * on the largest base stay below 2^63. */
    const bool fine = stat >= RS_STAGE_CRI;
    const int64_t parts = fine ? 100 : 1;
    const int64_t base = fighter->base[stat];
    int64_t sum = base * parts;
    for (int32_t i = 0; i < count; i++) {
        const rs_stage_buff *buff = held[i].buff;
        if (buff->stat != stat) { continue; }
        sum += buff->add * parts + (fine ? base * buff->percent : base * buff->percent / 100);
    }
    int64_t value = scale(sum, 100 + fighter->boost[stat], 100 * parts);
    if (value < rs_stage_least(stat)) { value = rs_stage_least(stat); }
    if (value > MAX_STAT) { value = MAX_STAT; }
    return stat == RS_STAGE_HP && fighter->doubled ? value * 2 : value;
}
