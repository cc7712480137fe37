/* The `stage` rule set, after the battle of Nine Chronicles. It has no choices and no secrets. */
#include "rules/stage/load.h"
#include "rules/stage/narrate.h"
#include "rules/stage/play.h"

static const char starter[] =
    "{\n"
    "  \"rules\": \"stage\",\n"
    "  \"title\": \"A first stage\",\n"
    "  \"hero\": {\n"
    "    \"name\": \"Ada\", \"look\": \"knight\", \"level\": 12,\n"
    "    \"hp\": 400, \"atk\": 30, \"def\": 10, \"cri\": 10, \"hit\": 120, \"spd\": 60,\n"
    "    \"equipment\": [\n"
    "      {\"slot\": \"weapon\", \"atk\": 10, \"skill\": 1, \"chance\": 25, \"power\": 40},\n"
    "      {\"slot\": \"ring\", \"skill\": 2, \"chance\": 15}\n"
    "    ]\n"
    "  },\n"
    "  \"skills\": [\n"
    "    {\"id\": 1, \"name\": \"Flare\", \"kind\": \"attack\", \"element\": \"fire\", \"target\": \"enemies\","
    " \"cooldown\": 2},\n"
    "    {\"id\": 2, \"name\": \"Rage\", \"kind\": \"buff\", \"cooldown\": 8, \"buffs\": [1]}\n"
    "  ],\n"
    "  \"buffs\": [{\"id\": 1, \"name\": \"Enraged\", \"stat\": \"atk\", \"percent\": 50, \"duration\": 4}],\n"
    "  \"waves\": [\n"
    "    {\"monsters\": [{\"name\": \"Wisp\", \"look\": \"wisp\", \"count\": 2, \"element\": \"wind\", \"hp\": 90,"
    " \"atk\": 30, \"spd\": 25}]},\n"
    "    {\"boss\": true, \"monsters\": [{\"name\": \"Golem\", \"look\": \"golem\", \"hp\": 700, \"atk\": 60,"
    " \"spd\": 25}]}\n"
    "  ]\n"
    "}\n";

static void report_units(const rs_battle *battle, rs_unit_fn on_unit, void *user)
{
    const rs_stage_state *state = (const rs_stage_state *)battle->state;
    for (int32_t i = 0; i < state->unit_count; i++) {
        const rs_stage_unit *unit = &state->units[i];
        on_unit(user, &(rs_unit_report){
                          .id = unit->fighter->id, .side = i > 0, .hp = unit->hp, .max_hp = unit->stats[RS_STAGE_HP]});
    }
}

/* The fields that only some events of a type have. */
static const rs_loose_fields loose_fields[] = {
    {"action", "hits caption proc"},
    {"end", "waves_cleared"},
    {"phase", "boss wave waves bosses"},
    {"spawn", "equipment skill_name skill_kind skill_element chance power cooldown character wave skills"},
    {"status", "actor cause"},
    {0},
};

const rs_rules rs_stage_rules = {
    .name = "stage",
    .version = 2,
    .starter = starter,
    .resolve = rs_stage_resolve,
    .load = rs_stage_load,
    .state_size = rs_stage_state_size,
    .begin = rs_stage_begin,
    .step = rs_stage_step,
    .units = report_units,
    .wordings = rs_stage_wordings,
    .loose_fields = loose_fields,
};
