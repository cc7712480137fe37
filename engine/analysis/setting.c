/* What a run is of: all that two reports must share to be merged, and nothing about the file or the machine. */
#include <inttypes.h>
#include <string.h>

#include "analysis/tally.h"
#include "core/battle.h"
#include "core/random.h"
#include "core/scenario.h"

enum { MAX_BIASES = 8 };

const char *const rs_setting_keys[] = {"rules", "rules_version", "fingerprint", "fresh",     "detail",
                                       "title", "sides",         "biases",      "watchable", NULL};

static uint64_t mix(uint64_t hash, uint64_t more)
{
    hash ^= more;
    return rs_split_mix(&hash);
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++) { hash = mix(hash, (unsigned char)*text); }
    return mix(hash, 0);
}

/* Members are summed and items are chained, so the order of a list matters and the order of keys does not.
 * It guards against a mix-up, not against a forger. */
static uint64_t hash_value(const rs_value *value)
{
    uint64_t hash = mix(0, value->kind);
    if (value->kind == RS_KIND_TEXT) { return hash_text(hash, value->text); }
    if (value->kind == RS_KIND_BOOL) { return mix(hash, value->truth); }
    if (value->kind == RS_KIND_NUMBER) {
        uint64_t bits = 0; /* for -0 too */
        if (value->number != 0) { memcpy(&bits, &value->number, sizeof bits); }
        return mix(hash, bits);
    }
    uint64_t count = 0;
    RS_EACH (item, value) {
        const bool member = value->kind != RS_KIND_LIST;
        if (member && item->kind == RS_KIND_TEXT && strcmp(item->key, "fx") == 0) { continue; } /* only looks */
        count++;
        hash = member ? hash + hash_text(hash_value(item), item->key) : mix(hash, hash_value(item));
    }
    return mix(hash, count);
}

typedef struct {
    rs_arena *arena;
    rs_value names[RS_SIDES];
    size_t sizes[RS_SIDES];
} roll_call;

static void note_leader(void *user, const rs_value *event)
{
    roll_call *call = user;
    if (!rs_has_text(event, "type", "spawn")) { return; }
    rs_value *name = &call->names[rs_get_int(event, "side", 0)];
    if (name->kind == RS_KIND_NULL) {
        *name = rs_text(NULL, rs_arena_copy(call->arena, rs_get_text(event, "name", "")));
    }
}

static void count_unit(void *user, const rs_unit_report *unit)
{
    roll_call *call = user;
    call->sizes[unit->side] += !unit->expendable;
}

/* Names each side after its first unit. The seed is fixed so that every shard finds the same. */
static void name_sides(const rs_sim_options *options, roll_call *call)
{
    const rs_battle_options heard = {.scenario = options->scenario,
                                     .on_event = note_leader,
                                     .user = call,
                                     .fresh = options->fresh,
                                     .repeatable = true};
    rs_battle *battle = rs_battle_new(&heard, 0);
    rs_battle_step(battle);
    if (rs_battle_fault(battle, NULL) == RS_OK) { rs_battle_units(battle, count_unit, call); }
    rs_battle_free(battle);
    for (int side = 0; side < RS_SIDES; side++) {
        rs_value *name = &call->names[side];
        if (call->sizes[side] > 1) {
            *name = rs_text(NULL, rs_arena_format(call->arena, "%s and others", rs_as_text(name, "")));
        }
    }
}

const rs_value *rs_sim_setting(const rs_sim_options *options, rs_arena *arena)
{
    const rs_scenario *scenario = options->scenario;
    const rs_rules *rules = scenario->rules;
    const rs_value *document = scenario->document;
    if (rules->without_additions) { document = rules->without_additions(document, arena); }
    document = rs_with(arena, rs_with(arena, document, rs_keyed("seed", NULL)), rs_keyed("theme", NULL));
    const uint64_t fingerprint = hash_value(document);
    roll_call call = {arena, {rs_null(NULL), rs_null(NULL)}};
    name_sides(options, &call);

    rs_value biases[MAX_BIASES];
    size_t bias_count = 0;
    for (; bias_count < MAX_BIASES && rs_scenario_bias(scenario, bias_count); bias_count++) {
        biases[bias_count] = rs_text(NULL, rs_scenario_bias(scenario, bias_count));
    }
    const bool live = rules->disclosed_by && rules->disclosed_by(scenario->setup);
    const bool altered = options->fresh && bias_count > 0;

    const rs_value setting = RS_OBJECT(
        NULL, rs_text("rules", rules->name), rs_int("rules_version", rs_scenario_rules_version(scenario)),
        rs_text("fingerprint", rs_arena_format(arena, "%016" PRIx64, fingerprint)), rs_bool("fresh", options->fresh),
        rs_bool("detail", options->detail), rs_text("title", rs_get_text(scenario->document, "title", NULL)),
        rs_list("sides", call.names, RS_SIDES), rs_list("biases", biases, bias_count),
        rs_bool("watchable", !live && !altered));
    return rs_copy(arena, &setting);
}
