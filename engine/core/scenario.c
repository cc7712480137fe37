/* Loading a scenario: find its rule set, resolve it, read the common keys, and let the rule set compile the rest. */
#include "core/scenario.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "input/fields.h"
#include "input/whole_file.h"
#include "platform/path.h"

static rs_scenario *scenario_new(const char *name, const char *folder, size_t folder_length)
{
    rs_scenario *scenario = rs_alloc(1, sizeof *scenario);
    rs_loader *loader = &scenario->loader;
    loader->name = rs_arena_copy(&loader->arena, name);
    loader->folder = folder ? rs_arena_text(&loader->arena, folder, folder_length) : NULL;
    return scenario;
}

static void refuse_rules(rs_loader *loader, const rs_value *source, const rs_value *named)
{
    rs_buffer names = {0};
    rs_guess guess = {.typed = rs_as_text(named, "rules")};
    for (size_t i = 0; rs_rules_name(i); i++) {
        rs_buffer_format(&names, "%s%s", i ? ", " : "", rs_rules_name(i));
        rs_guess_try(&guess, rs_rules_name(i));
    }
    if (named) {
        rs_load_refuse(loader, named, rs_arena_format(&loader->arena, "the name of a rule set (%s)", names.data),
                       guess.hint);
    } else if (rs_has_text(source, "type", "start")) {
        rs_load_fail(loader, source, "this is a replay, not a scenario");
    } else if (rs_member(source, "slides")) {
        rs_load_fail(
            loader, source,
            "this is a presentation, not a battle; only watch, export and check take one, and only from a file");
    } else {
        rs_load_missing(loader, source, "rules", rs_buffer_text(&names));
    }
    rs_buffer_free(&names);
}

static const rs_rules *find_rules(rs_loader *loader, const rs_value *source)
{
    const rs_value *named = rs_has_text(source, "type", "start") ? NULL : rs_member(source, "rules");
    const rs_rules *rules = rs_rules_find(rs_as_text(named, NULL));
    const bool by_shape = !named || rs_is(named, RS_KIND_OBJECT); /* a game may keep its options under "rules" */
    for (size_t i = 0; !rules && by_shape && rs_rules_at(i); i++) {
        const rs_rules *candidate = rs_rules_at(i);
        if (candidate->recognises && candidate->recognises(source)) { rules = candidate; }
    }
    if (!rules) { refuse_rules(loader, source, named); }
    return rules;
}

/* Spells the common keys one way, so that a viewer finds them with no tolerance of its own. */
static const rs_value *with_common_keys(rs_scenario *scenario, const rs_value *document)
{
    rs_arena *arena = &scenario->loader.arena;
    for (const rs_field *field = rs_common_fields; field->key; field++) {
        const rs_value *member = rs_member(document, field->key);
        if (member && strcmp(member->key, field->key) != 0) {
            document = rs_with(arena, document, rs_keyed(member->key, NULL));
            document = rs_with(arena, document, rs_keyed(field->key, member));
        }
    }
    document = rs_with(arena, document, rs_keyed("$schema", NULL));
    return rs_with(arena, document, rs_text("rules", scenario->rules->name));
}

static void read_common_keys(rs_scenario *scenario)
{
    rs_loader *loader = &scenario->loader;
    rs_common_keys common = {.seed = 1};
    rs_read_fields(loader, scenario->document, rs_common_fields, &common);
    double *rolls = rs_arena_alloc(&loader->arena, rs_size(common.rolls), sizeof *rolls);
    for (size_t i = 0; i < rs_size(common.rolls); i++) {
        const rs_value *roll = rs_at(common.rolls, i);
        rolls[i] = rs_as_number(roll, -1);
        if (rolls[i] < 0 || rolls[i] >= 1) { rs_load_fail(loader, roll, "expected a number from 0 to below 1"); }
    }
    scenario->seed = (uint64_t)common.seed;
    scenario->rolls = rolls;
    scenario->roll_count = rs_size(common.rolls);
}

/* A log that was played as a scenario would give some other battle. */
static void refuse_recorded_events(rs_loader *loader, const rs_value *source)
{
    const rs_value *events = rs_is(source, RS_KIND_LIST) ? source : rs_get(source, RS_KEY(events));
    if (rs_is(events, RS_KIND_LIST) && rs_get(rs_at(events, 0), RS_KEY(type))) {
        rs_load_fail(loader, events, "these are recorded events, so this is a log, not a scenario");
    }
}

static void compile(rs_scenario *scenario)
{
    rs_loader *loader = &scenario->loader;
    refuse_recorded_events(loader, scenario->source);
    if (!rs_load_ok(loader) || !rs_expect(loader, scenario->source, RS_KIND_OBJECT)) { return; }
    const rs_rules *rules = scenario->rules = find_rules(loader, scenario->source);
    if (!rules) { return; }
    if (!loader->rules_version || loader->rules_version > rules->version) { loader->rules_version = rules->version; }

    const rs_value *resolved = rules->resolve ? rules->resolve(loader, scenario->source) : scenario->source;
    if (!rs_load_ok(loader)) { return; }
    scenario->document = with_common_keys(scenario, resolved);
    rs_load_adopt(loader, scenario->document);

    read_common_keys(scenario);
    if (!rs_load_ok(loader)) { return; }
    scenario->setup = rules->load(loader, scenario->document);
    if (rs_load_ok(loader)) { scenario->state_size = rules->state_size(scenario->setup); }
}

/* Compiles the source, and hands the scenario over or frees it. */
static rs_status finish(rs_scenario *scenario, rs_scenario **out, rs_error *err)
{
    compile(scenario);
    const rs_status status = scenario->loader.status;
    if (status != RS_OK) {
        rs_fail(err, status, "%s", scenario->loader.error.text);
        rs_scenario_free(scenario);
        scenario = NULL;
    }
    *out = scenario;
    return status;
}

static rs_status finish_copy(rs_scenario *scenario, const rs_value *document, rs_scenario **out, rs_error *err)
{
    const rs_value root = document ? rs_keyed(NULL, document) : rs_null(NULL);
    scenario->source = rs_copy(&scenario->loader.arena, &root);
    rs_load_adopt(&scenario->loader, scenario->source);
    return finish(scenario, out, err);
}

rs_status rs_scenario_load(const char *path, rs_scenario **out, rs_error *err)
{
    *out = NULL;
    rs_buffer bytes = {0};
    rs_status status = rs_file_read(path, &bytes, err);
    if (status == RS_OK) { status = rs_scenario_parse(rs_buffer_text(&bytes), bytes.length, path, out, err); }
    rs_buffer_free(&bytes);
    return status;
}

rs_status rs_scenario_parse(const char *bytes, size_t length, const char *path, rs_scenario **out, rs_error *err)
{
    rs_scenario *scenario = scenario_new(rs_file_name(path), path, (size_t)(rs_path_base(path) - path));
    scenario->source = rs_load_json(&scenario->loader, scenario->loader.name, bytes, length);
    return finish(scenario, out, err);
}

rs_status rs_scenario_from_value(const rs_value *document, const char *name, rs_scenario **out, rs_error *err)
{
    return rs_scenario_at_version(document, name, 0, out, err);
}

rs_status rs_scenario_at_version(const rs_value *document, const char *name, int32_t version, rs_scenario **out,
                                 rs_error *err)
{
    rs_scenario *scenario = scenario_new(name, NULL, 0);
    scenario->loader.rules_version = version;
    return finish_copy(scenario, document, out, err);
}

rs_status rs_scenario_vary(const rs_scenario *base, const rs_value *document, rs_scenario **out, rs_error *err)
{
    const char *folder = base->loader.folder;
    rs_scenario *scenario = scenario_new(base->loader.name, folder, folder ? strlen(folder) : 0);
    const rs_rules *named = rs_rules_find(rs_as_text(rs_member(document, "rules"), NULL));
    if (!named || named == base->rules) { scenario->loader.rules_version = base->loader.rules_version; }
    return finish_copy(scenario, document, out, err);
}

void rs_scenario_free(rs_scenario *scenario)
{
    if (!scenario) { return; }
    rs_arena_free(&scenario->loader.arena);
    free(scenario);
}

const rs_value *rs_scenario_source(const rs_scenario *scenario)
{
    return scenario->source;
}

const rs_value *rs_scenario_document(const rs_scenario *scenario)
{
    return scenario->document;
}

const char *rs_scenario_rules(const rs_scenario *scenario)
{
    return scenario->rules->name;
}

int32_t rs_scenario_rules_version(const rs_scenario *scenario)
{
    return scenario->loader.rules_version;
}

int32_t rs_scenario_latest_version(const rs_scenario *scenario)
{
    return scenario->rules->version;
}

uint64_t rs_scenario_seed(const rs_scenario *scenario)
{
    return scenario->seed;
}

const char *rs_scenario_warning(const rs_scenario *scenario, size_t index)
{
    return index < scenario->loader.warning_count ? scenario->loader.warnings[index] : NULL;
}

const char *rs_scenario_file(const rs_scenario *scenario, size_t index)
{
    return index < scenario->loader.file_count ? scenario->loader.files[index] : NULL;
}

/* The answer of an optional hook. */
static bool holds(const rs_scenario *scenario, bool (*hook)(const void *setup))
{
    return hook && hook(scenario->setup);
}

bool rs_scenario_has_choices(const rs_scenario *scenario)
{
    const rs_rules *rules = scenario->rules;
    return rules->prompt && (!rules->has_choices || rules->has_choices(scenario->setup));
}

const char *rs_scenario_bias(const rs_scenario *scenario, size_t index)
{
    const char *biases[3];
    size_t count = 0;
    if (scenario->roll_count) { biases[count++] = "rolls"; }
    if (holds(scenario, scenario->rules->has_script)) { biases[count++] = "a script"; }
    if (holds(scenario, scenario->rules->has_fixed_deal)) { biases[count++] = "a fixed deal"; }
    return index < count ? biases[index] : NULL;
}

const rs_value *rs_scenario_loadout(const rs_scenario *scenario, int side, rs_arena *arena)
{
    const bool offered = scenario->rules->loadout && side >= 0 && side < RS_SIDES;
    return offered ? scenario->rules->loadout(scenario->setup, side, arena) : NULL;
}
