/* Cells that several of the game's sheets have, as members of a scenario (S35, S36). */
#include <inttypes.h>
#include <stdlib.h>

#include "rules/stage/resolve.h"

rs_value rs_stage_keep(rs_stage_resolver *resolver, rs_value value)
{
    return rs_keyed(value.key, rs_copy(&resolver->loader->arena, &value));
}

rs_value rs_stage_name_of(const rs_row *row)
{
    const char *name = rs_row_text(row, RS_STAGE_COL_NAME);
    return rs_when(*name != '\0', rs_text("name", name));
}

rs_value rs_stage_element_of(const rs_row *row)
{
    const char first = *rs_row_text(row, RS_STAGE_COL_ELEMENT);
    const bool numbered = !first || (first >= '0' && first <= '9');
    const int64_t element = numbered ? rs_row_whole(row, RS_STAGE_COL_ELEMENT, RS_STAGE_NORMAL, RS_STAGE_WIND)
                                     : rs_row_word(row, RS_STAGE_COL_ELEMENT, rs_stage_element_words);
    return rs_text("element", rs_stage_element_words[element]);
}

rs_value rs_stage_stat_of(const rs_row *row, rs_stage_stat stat, int64_t level)
{
    const int64_t first = rs_row_decimal(row, RS_STAGE_COL_STATS + stat);
    const int64_t growth = rs_row_decimal(row, RS_STAGE_COL_GROWTH + stat);
    const bool overflows = llabs(growth) > INT64_MAX / 2 / level;
    const int64_t value = overflows ? -1 : (first + growth * (level - 1)) / RS_SHEET_ONE;
    if (value < rs_stage_least(stat) || value > RS_STAGE_MAX_NUMBER) {
        rs_row_fail(row, RS_STAGE_COL_STATS + stat, "at level %" PRId64 " this is not from %" PRId64 " to %" PRId64,
                    level, rs_stage_least(stat), RS_STAGE_MAX_NUMBER);
    }
    return rs_int(rs_stage_stat_words[stat], value);
}
