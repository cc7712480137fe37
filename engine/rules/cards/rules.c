/* The `cards` rule set: two fighters declare skills in secret and watch them meet pair by pair. */
#include "rules/cards/duel.h"
#include "rules/cards/load.h"
#include "rules/cards/present.h"

static const char starter[] =
    "{\n"
    "  \"rules\": \"cards\",\n"
    "  \"title\": \"My duel\",\n"
    "  \"config\": {\"rounds\": 10},\n"
    "  \"fighters\": [\n"
    "    {\n"
    "      \"name\": \"Hero\", \"look\": \"knight\",\n"
    "      \"class\": \"warrior\", \"weapon\": \"longsword\", \"equipment\": [\"kite_shield\", \"plate\"],\n"
    "      \"deck\": [\"slash\", \"rend\", \"bash\", \"feint\", \"brace\", \"riposte\", \"strike\", \"second_wind\"],\n"
    "      \"strategy\": [{\"skill\": \"second_wind\", \"hp_below\": 40}, {\"kind\": \"attack\"}, {\"keep\": 30}]\n"
    "    },\n"
    "    \"sorcerer\"\n"
    "  ]\n"
    "}\n";

static size_t state_size(const void *loaded)
{
    const cards_setup *setup = loaded;
    return sizeof(cards_state) + RS_SIDES * setup->status_count * sizeof(cards_lasting);
}

static void units(const rs_battle *battle, rs_unit_fn on_unit, void *user)
{
    const cards_setup *setup = battle->setup;
    for (int side = 0; side < RS_SIDES; side++) {
        const cards_duelist *duelist = &cards_view(battle)->duelists[side];
        rs_unit_report report = {.id = rs_cards_unit_ids[side],
                                 .side = side,
                                 .hp = duelist->hp,
                                 .max_hp = setup->fighters[side].stats[CARDS_MAX_HP]};
        for (size_t gauge = 0; gauge < CARDS_GAUGES; gauge++) {
            report.gauges[gauge].name = rs_cards_gauge_words[gauge];
            report.gauges[gauge].value = duelist->gauges[gauge];
        }
        on_unit(user, &report);
    }
}

static bool has_script(const void *loaded)
{
    const cards_setup *setup = loaded;
    return setup->scripted;
}

static bool has_fixed_deal(const void *loaded)
{
    const cards_setup *setup = loaded;
    return setup->source == CARDS_FROM_ORDER || setup->source == CARDS_FROM_SECRETS;
}

static const char *disclosed_by(const void *loaded)
{
    const cards_setup *setup = loaded;
    return setup->source == CARDS_FROM_ENTROPY ? "reveal" : NULL;
}

/* The fields that only some events of a type have. */
static const rs_loose_fields loose_fields[] = {
    {"card", "hand slot result dealt"},
    {"clash", "guard"},
    {"damage", "status guarded"},
    {"heal", "status"},
    {"status", "stat"},
    {0},
};

const rs_rules rs_cards_rules = {
    .name = "cards",
    .version = 1,
    .starter = starter,
    .resolve = rs_cards_resolve,
    .without_additions = rs_cards_without_additions,
    .load = rs_cards_load,
    .state_size = state_size,
    .begin = rs_cards_begin,
    .step = rs_cards_step,
    .units = units,
    .prompt = rs_cards_prompt,
    .choose = rs_cards_choose,
    .abandon = rs_cards_abandon,
    .loadout = rs_cards_loadout,
    .has_script = has_script,
    .has_fixed_deal = has_fixed_deal,
    .forget = rs_cards_forget,
    .conceal = rs_cards_conceal,
    .disclosed_by = disclosed_by,
    .wordings = rs_cards_wordings,
    .loose_fields = loose_fields,
};
