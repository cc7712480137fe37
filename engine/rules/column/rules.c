/* The column rule set: Phalanx Duel. A scenario is a single attack or a whole match; docs/rules/column.md has the
 * rules. */
#include "core/rules.h"

#include "rules/column/deal.h"
#include "rules/column/match.h"
#include "rules/column/narrate.h"
#include "rules/column/record.h"
#include "rules/column/single.h"

static bool is_single(const void *setup)
{
    return ((const rs_column_setup *)setup)->single;
}

static size_t state_size(const void *setup)
{
    return is_single(setup) ? sizeof(rs_column_single) : sizeof(rs_column_match);
}

static void begin(rs_battle *battle)
{
    (is_single(battle->setup) ? rs_column_single_begin : rs_column_match_begin)(battle);
}

static void step(rs_battle *battle)
{
    (is_single(battle->setup) ? rs_column_single_step : rs_column_match_step)(battle);
}

static void units(const rs_battle *battle, rs_unit_fn on_unit, void *user)
{
    (is_single(battle->setup) ? rs_column_single_units : rs_column_match_units)(battle, on_unit, user);
}

static bool has_choices(const void *setup)
{
    return !is_single(setup);
}

static bool has_script(const void *setup)
{
    const rs_column_setup *match = setup;
    return match->move_count > 0 || match->stops;
}

static bool has_fixed_deal(const void *setup)
{
    return ((const rs_column_setup *)setup)->fixed_deal;
}

/* The fields that only some events of a type have. */
static const rs_loose_fields loose_fields[] = {
    {"action", "card column passes carry lp_damage caption mode lone_diamond"},
    {"card", "column"},
    {"choice", "declines"},
    {"end", "lp board mode base after_front after_back lp_damage front_survives back_survives ace_saved"},
    {"phase", "column"},
    {"spawn", "deck pass_limits mode card column row"},
    {"turn", "decks passes"},
    {0},
};

const rs_rules rs_column_rules = {
    .name = "column",
    .version = 1,
    .starter = "{\n"
               "  \"rules\": \"column\",\n"
               "  \"title\": \"My match\",\n"
               "  \"seed\": 7,\n"
               "  \"names\": [\"North\", \"South\"],\n"
               "  \"looks\": [\"knight\", \"witch\"],\n"
               "  \"lp\": 20,\n"
               "  \"damage\": \"cumulative\",\n"
               "  \"quick_start\": true,\n"
               "  \"script\": []\n"
               "}\n",
    .recognises = rs_column_is_record,
    .resolve = rs_column_resolve,
    .load = rs_column_load,
    .state_size = state_size,
    .begin = begin,
    .step = step,
    .units = units,
    .has_choices = has_choices,
    .prompt = rs_column_prompt,
    .choose = rs_column_choose,
    .abandon = rs_column_abandon,
    .has_script = has_script,
    .has_fixed_deal = has_fixed_deal,
    .strict_script = true,
    .forget = rs_column_forget,
    .conceal = rs_column_conceal,
    .wordings = rs_column_wordings,
    .loose_fields = loose_fields,
    .is_record = rs_column_is_record,
    .check_record = rs_column_check_record,
};
