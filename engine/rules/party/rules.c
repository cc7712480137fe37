/* `party` as the core plays it: a step is one turn, chosen by the script, a person or the strategy (P24). */
#include "rules/party/events.h"

static const char starter[] =
    "{\n"
    "  \"rules\": \"party\",\n"
    "  \"title\": \"Ayla and the yeti\",\n"
    "  \"strategy\": {\"hero\": \"smart\", \"foe\": \"random\"},\n"
    "  \"fighters\": [\n"
    "    {\"id\": \"ayla\", \"name\": \"Ayla\", \"side\": \"hero\", \"look\": \"witch\",\n"
    "     \"stats\": {\"hp\": 60, \"mp\": 12, \"atk\": 14, \"def\": 6, \"spd\": 9, \"lck\": 10},\n"
    "     \"skills\": [{\"id\": \"ember\", \"name\": \"Ember\", \"effect\": \"damage\", \"element\": \"fire\",\n"
    "                 \"power\": 8, \"mp\": 4}]},\n"
    "    {\"id\": \"yeti\", \"name\": \"Yeti\", \"side\": \"foe\", \"look\": \"golem\",\n"
    "     \"element\": \"ice\", \"breaks\": 2, \"boss\": true, \"dropItemId\": \"pelt\",\n"
    "     \"stats\": {\"hp\": 140, \"atk\": 18, \"def\": 4, \"spd\": 5}}\n"
    "  ],\n"
    "  \"items\": [{\"id\": \"potion\", \"name\": \"Potion\", \"effect\": \"heal\", \"power\": 30, \"count\": 2}]\n"
    "}\n";

static size_t state_size(const void *loaded)
{
    const rs_party_setup *setup = loaded;
    return sizeof(rs_party_state) + setup->capacity * sizeof(rs_party_fighter) + setup->item_count * sizeof(int32_t);
}

static void begin(rs_battle *battle)
{
    rs_party party = rs_party_view(battle);
    rs_party_set_up(&party);
    if (rs_playing(battle)) { rs_party_advance(&party); }
}

static void take_turn(rs_party *party, rs_party_fighter *actor)
{
    const rs_party_choice *scripted = party->setup->script_count ? rs_party_scripted(party, actor) : NULL;
    if (scripted) {
        rs_party_attempt(party, actor, scripted);
    } else if (party->battle->played[actor->side]) {
        rs_await(party->battle, actor->side);
    } else {
        const rs_party_move move = rs_party_decide(party, actor);
        RS_PARTY_TELL(choice, party, actor, rs_party_choice_of(&move), NULL);
        rs_party_perform(party, actor, &move);
    }
}

static void step(rs_battle *battle)
{
    rs_party party = rs_party_view(battle);
    rs_party_fighter *actor = rs_party_open_turn(&party);
    if (actor->gauge.broken) {
        rs_party_recover(&party, actor);
    } else {
        take_turn(&party, actor);
    }
    if (rs_playing(battle)) { rs_party_advance(&party); }
}

/* A choice that is well formed but refused is part of the battle: it has its event, and the player is asked again. */
static rs_status choose(rs_battle *battle, const rs_value *fields, rs_error *err)
{
    rs_party party = rs_party_view(battle);
    rs_party_fighter *actor = rs_party_current(&party);
    rs_loader loader = {.name = "choice"};
    rs_load_adopt(&loader, fields);
    const rs_party_choice choice = rs_party_read_choice(&loader, party.tuning, fields);
    if (!rs_load_ok(&loader)) {
        rs_fail(err, loader.status, "%s", loader.error.text);
    } else if (!rs_party_attempt(&party, actor, &choice)) {
        rs_await(battle, actor->side);
    } else if (rs_playing(battle)) {
        rs_party_advance(&party);
    }
    rs_arena_free(&loader.arena);
    return loader.status;
}

static void units(const rs_battle *battle, rs_unit_fn on_unit, void *user)
{
    const rs_party_state *state = rs_party_view(battle).state;
    for (size_t i = 0; i < state->fighter_count; i++) {
        const rs_party_fighter *fighter = &state->fighters[i];
        on_unit(user, &(rs_unit_report){.id = fighter->id,
                                        .side = fighter->side,
                                        .hp = fighter->hp,
                                        .max_hp = fighter->stats.hp,
                                        .gauges = {{"mana", fighter->mp}, {"break", fighter->gauge.shield}}});
    }
}

static bool has_script(const void *setup)
{
    return ((const rs_party_setup *)setup)->script_count > 0;
}

static int64_t turn_weight(const void *setup)
{
    enum { ORDINARY_EFFORT = 64 };
    return ((const rs_party_setup *)setup)->turn_effort / ORDINARY_EFFORT;
}

/* The fields that only some events of a type have. */
static const rs_loose_fields loose_fields[] = {
    {"action", "effect element caption items ok"},
    {"choice", "skill target item"},
    {"status", "stat"},
    {0},
};

const rs_rules rs_party_rules = {
    .name = "party",
    .version = 1,
    .starter = starter,
    .recognises = rs_party_recognises,
    .resolve = rs_party_resolve,
    .load = rs_party_load,
    .state_size = state_size,
    .begin = begin,
    .step = step,
    .turn_weight = turn_weight,
    .units = units,
    .prompt = rs_party_prompt,
    .choose = choose,
    .has_script = has_script,
    .wordings = rs_party_wordings,
    .loose_fields = loose_fields,
};
