/* Copying what a battle uses out of the game's sheets and into its scenario, so that a replay needs none of them. */
#ifndef RS_RULES_STAGE_RESOLVE_H
#define RS_RULES_STAGE_RESOLVE_H

#include "rules/stage/load.h"
#include "rules/stage/tables.h"

/* The skills or the buffs of the resolved scenario: its own, then those taken from the sheets. */
typedef struct {
    rs_value items[RS_STAGE_MAX_SKILLS];
    int64_t ids[RS_STAGE_MAX_SKILLS];
    size_t count;
} rs_stage_shelf;

/* What the parts of one resolving share. */
typedef struct {
    rs_loader *loader;
    rs_stage_tables tables;
    rs_stage_shelf skills, buffs;
} rs_stage_resolver;

/* resolve_rows.c. */

/* A copy of `value` in the loader's arena. */
rs_value rs_stage_keep(rs_stage_resolver *resolver, rs_value value);

/* The `name` and `element` members for a row; `name` is absent if the cell is empty. */
rs_value rs_stage_name_of(const rs_row *row);
rs_value rs_stage_element_of(const rs_row *row);

/* A character's own number for a stat at that level. */
rs_value rs_stage_stat_of(const rs_row *row, rs_stage_stat stat, int64_t level);

/* resolve_skills.c. */

/* Shelves the scenario's own skills and buffs, and the buffs that those skills take from the sheets. */
void rs_stage_shelve_own(rs_stage_resolver *resolver, const rs_stage_outline *outline);

/* Shelves a skill and its buffs unless it is there. Returns false if neither the scenario nor the sheet has it. */
bool rs_stage_shelve_skill(rs_stage_resolver *resolver, int64_t id);

/* resolve_waves.c. */

/* The `waves` member for the stage whose number is at `stage`, and in `turn_limit` the limit that goes with it. */
rs_value rs_stage_waves_of(rs_stage_resolver *resolver, const rs_value *stage, int64_t *turn_limit);

#endif
