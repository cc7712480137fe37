/* `meter`: two fighters fill turn meters by their speed and act out fixed rotations of skills. */
#include "rules/meter/load.h"
#include "rules/meter/narrate.h"
#include "rules/meter/prompt.h"
#include "rules/meter/turn.h"

static const char starter[] =
    "{\n"
    "  \"rules\": \"meter\",\n"
    "  \"title\": \"My duel\",\n"
    "  \"fighter_1\": {\n"
    "    \"fighter_id\": \"knight\", \"name\": \"Knight\", \"look\": \"knight\",\n"
    "    \"health\": 600, \"attack\": 90, \"defence\": 40, \"speed\": 110,\n"
    "    \"critical_rate\": 0.25, \"energy_regen_1\": 0.2,\n"
    "    \"skills\": [\n"
    "      {\"name\": \"Rend\", \"energy_cost\": 40, \"actions\": [\n"
    "        {\"type\": \"attack\", \"damage_value\": 1.2},\n"
    "        {\"type\": \"apply_status\", \"status_to_apply\": {\"name\": \"Bleed\", \"duration\": 2,\n"
    "          \"data\": {\"type\": \"dot\", \"data\": {\"effect\": \"flat\", \"value\": 15}}}}\n"
    "      ]}\n"
    "    ]\n"
    "  },\n"
    "  \"fighter_2\": {\n"
    "    \"fighter_id\": \"golem\", \"name\": \"Golem\", \"look\": \"golem\",\n"
    "    \"health\": 700, \"attack\": 125, \"defence\": 50, \"speed\": 90, \"critical_rate\": 0.1\n"
    "  }\n"
    "}\n";

static int64_t action_count(const meter_skill *skill)
{
    return skill->actions_end - skill->actions;
}

/* The most actions that one of this fighter's turns can go through. */
static int64_t busiest_turn(const meter_profile *fighter)
{
    int64_t actions = action_count(&fighter->fallback);
    for (int32_t i = 0; i < fighter->skill_count; i++) {
        if (action_count(&fighter->skills[i]) > actions) { actions = action_count(&fighter->skills[i]); }
    }
    for (int32_t i = 0; i < fighter->on_turn.count; i++) { actions += action_count(&fighter->on_turn.items[i]); }
    return actions;
}

static int64_t turn_weight(const void *setup)
{
    enum { ORDINARY_ACTIONS = 8 };
    const meter_profile *fighters = ((const meter_setup *)setup)->fighters;
    return (busiest_turn(&fighters[0]) + busiest_turn(&fighters[1])) / RS_SIDES / ORDINARY_ACTIONS;
}

/* The fields that only some events of a type have. */
static const rs_loose_fields loose_fields[] = {
    {"action", "fallback cost instead_of"},
    {"damage", "name"},
    {"gauge", "ticks speed regen"},
    {"heal", "regen"},
    {"miss", "part"},
    {"shield", "actor effect text"},
    {"status", "stat actor text effect"},
    {"turn", "cause"},
    {0},
};

const rs_rules rs_meter_rules = {
    .name = "meter",
    .version = 1,
    .starter = starter,
    .recognises = rs_meter_recognises,
    .resolve = rs_meter_resolve,
    .load = rs_meter_load,
    .state_size = rs_meter_state_size,
    .begin = rs_meter_begin,
    .step = rs_meter_step,
    .run_silently = rs_meter_run_silently,
    .turn_weight = turn_weight,
    .units = rs_meter_units,
    .prompt = rs_meter_prompt,
    .choose = rs_meter_choose,
    .wordings = rs_meter_wordings,
    .loose_fields = loose_fields,
};
