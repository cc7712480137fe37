/* Random `meter` scenarios. Few status names and ids are used, so that groups, replacement and removal often meet. */
#include "support/generate.h"

static const char *const stats[] = {"attack",
                                    "defence",
                                    "defense",
                                    "speed",
                                    "damage_multiplier",
                                    "critical_damage",
                                    "critical_rate",
                                    "critical_resistance",
                                    "damage_reduction",
                                    "dot_reduction",
                                    "health_regen_1",
                                    "health_regen_2",
                                    "energy_regen_1",
                                    "energy_regen_2"};
enum { FIRST_SHARE = 6 };

/* Appends `"key":N,` with N from `low` to `high`. */
static void put_whole(rs_random *random, rs_buffer *json, const char *key, int32_t low, int32_t high)
{
    rs_buffer_format(json, "\"%s\":%d,", key, test_between(random, low, high));
}

/* The same in hundredths. */
static void put_hundredths(rs_random *random, rs_buffer *json, const char *key, int32_t low, int32_t high)
{
    const int32_t number = test_between(random, low, high);
    rs_buffer_format(json, "\"%s\":%d.%02d,", key, number / 100, number % 100);
}

static void put_word(rs_buffer *json, const char *key, const char *word)
{
    rs_buffer_format(json, "\"%s\":\"%s\",", key, word);
}

/* Ends a list or an object with `bracket`, in place of any last comma, and puts a comma after it. */
static void close_with(rs_buffer *json, char bracket)
{
    if (json->data[json->length - 1] == ',') { rs_buffer_truncate(json, json->length - 1); }
    rs_buffer_format(json, "%c,", bracket);
}

static void put_aim(rs_random *random, rs_buffer *json)
{
    static const char *const aims[] = {"enemy", "single_enemy", "self", "all"};
    if (test_percent(random, 25)) { put_word(json, "target_type", TEST_PICK(random, aims)); }
}

static void put_stat_entries(rs_random *random, rs_buffer *json)
{
    rs_buffer_put(json, "\"data\":[");
    for (int32_t left = test_between(random, 1, 3); left > 0; left--) {
        const int32_t stat = rs_roll_below(random, (int32_t)RS_COUNT(stats));
        rs_buffer_put(json, "{");
        put_word(json, "stat", stats[stat]);
        put_hundredths(random, json, "value", 0, stat < FIRST_SHARE ? 200 : 20);
        close_with(json, '}');
    }
    close_with(json, ']');
}

static void put_dot_entry(rs_random *random, rs_buffer *json)
{
    static const char *const words[] = {"flat", "current_health_percent", "max_health_percent", "attack_percent",
                                        "initial_attack_percent"};
    const char *word = TEST_PICK(random, words);
    rs_buffer_put(json, "\"data\":{");
    put_word(json, "effect", word);
    if (test_percent(random, 10)) { put_word(json, "also", "flat"); /* loses to `effect`, but sorts before it */ }
    put_hundredths(random, json, "value", 0, word == words[0] ? 4000 : 8);
    close_with(json, '}');
}

static void put_status_data(rs_random *random, rs_buffer *json)
{
    const int32_t kind = test_between(random, 0, 8);
    rs_buffer_put(json, "\"data\":{");
    if (kind < 4) {
        put_word(json, "type", kind < 2 ? "stats_up" : "stats_down");
        put_stat_entries(random, json);
    } else if (kind < 6) {
        put_word(json, "type", "dot");
        put_dot_entry(random, json);
    } else if (kind < 8) {
        put_word(json, "type", "utility");
        put_word(json, "effect", "shield_up");
        put_hundredths(random, json, "value", 0, 15);
    } else {
        put_word(json, "type", "control");
        put_word(json, "data", test_percent(random, 50) ? "skip_turn" : "skip_action");
    }
    close_with(json, '}');
}

static const char *const status_names[] = {"Ash", "Bloom", "Chill"};

static void put_status(rs_random *random, rs_buffer *json)
{
    rs_buffer_put(json, "{");
    put_word(json, "name", TEST_PICK(random, status_names));
    if (test_percent(random, 90)) { put_whole(random, json, "duration", 1, 5); }
    if (test_percent(random, 50)) {
        rs_buffer_put(json, test_percent(random, 50) ? "\"stacking\":\"stack\"," : "\"allow_multiple\":true,");
        put_whole(random, json, "max_stacks", 1, 4);
    }
    if (test_percent(random, 15)) { rs_buffer_put(json, "\"removable\":false,"); }
    put_aim(random, json);
    put_status_data(random, json);
    close_with(json, '}');
}

static void put_heal(rs_random *random, rs_buffer *json)
{
    static const char *const endings[] = {"flat",        "curent_percent", "current_percent",
                                          "max_percent", "attack_percent", "initial_attack_percent"};
    const char *pool = test_percent(random, 60) ? "health" : "energy";
    const char *ending = TEST_PICK(random, endings);
    rs_buffer_format(json, "\"type\":\"heal\",\"heal_type\":\"%s_%s\",", pool, ending);
    put_hundredths(random, json, "heal_value", 0, ending == endings[0] ? 6000 : 20);
}

static void put_removal(rs_random *random, rs_buffer *json)
{
    static const char *const kinds[] = {"stats_up", "stats_down", "dot", "control", "utility", "buff", "debuff"};
    rs_buffer_put(json, "\"type\":\"remove_status\",\"status_to_remove\":{");
    if (test_percent(random, 25)) { put_word(json, "status_id", TEST_PICK(random, status_names)); }
    put_whole(random, json, "number_to_remove", 1, 2);
    rs_buffer_put(json, "\"type_to_remove\":[");
    for (int32_t left = test_between(random, 0, 3); left > 0; left--) {
        rs_buffer_format(json, "\"%s\",", TEST_PICK(random, kinds));
    }
    close_with(json, ']');
    close_with(json, '}');
}

static void put_action(rs_random *random, rs_buffer *json)
{
    static const char *const openings[] = {"\"action\":{", "\"data\":{", ""};
    rs_buffer_put(json, "{");
    if (test_percent(random, 30)) { put_hundredths(random, json, "chance", 0, 100); }
    put_aim(random, json);
    const char *opening = TEST_PICK(random, openings);
    rs_buffer_put(json, opening);
    const int32_t deed = test_between(random, 0, 9);
    if (deed < 4) {
        put_word(json, "type", "attack");
        put_hundredths(random, json, "damage_value", 0, 200);
        if (test_percent(random, 25)) { put_word(json, "damage_type", "true"); }
    } else if (deed < 8) {
        rs_buffer_put(json, "\"type\":\"apply_status\",\"status_to_apply\":");
        put_status(random, json);
    } else if (deed == 8) {
        put_heal(random, json);
    } else {
        put_removal(random, json);
    }
    if (*opening) { close_with(json, '}'); }
    close_with(json, '}');
}

/* Appends `"key":[...],` with up to `most` items. */
static void put_list(rs_random *random, rs_buffer *json, const char *key, int32_t most,
                     void (*put_item)(rs_random *, rs_buffer *))
{
    rs_buffer_format(json, "\"%s\":[", key);
    for (int32_t left = test_between(random, 0, most); left > 0; left--) { put_item(random, json); }
    close_with(json, ']');
}

static void put_skill(rs_random *random, rs_buffer *json)
{
    rs_buffer_put(json, "{");
    if (test_percent(random, 50)) { put_whole(random, json, "skill_id", 1000, 9999); }
    if (test_percent(random, 70)) { put_whole(random, json, "energy_cost", 0, 50); }
    if (test_percent(random, 30)) { put_hundredths(random, json, "chance", 50, 100); }
    put_list(random, json, "actions", 4, put_action);
    close_with(json, '}');
}

static void put_passive(rs_random *random, rs_buffer *json)
{
    static const char *const actors[] = {"self", "owner", "opponent", "enemy", "both", "any"};
    if (test_percent(random, 25)) {
        rs_buffer_put(json, "{\"passive_status\":[{");
        put_list(random, json, "always_on", 2, put_status);
        put_list(random, json, "chance_effect", 1, put_action);
        put_list(random, json, "always_also", 1, put_action);
        close_with(json, '}');
        close_with(json, ']');
    } else {
        rs_buffer_put(json, "{");
        put_word(json, "trigger", test_percent(random, 50) ? "turn_start" : "start_of_battle");
        put_word(json, "actor", TEST_PICK(random, actors));
        put_list(random, json, "actions", 2, put_action);
    }
    close_with(json, '}');
}

static void put_fighter(rs_random *random, rs_buffer *json, const char *key)
{
    rs_buffer_format(json, "\"%s\":{", key);
    if (test_percent(random, 50)) { put_whole(random, json, "fighter_id", 1, 3); }
    put_whole(random, json, "health", 1, 3000);
    put_whole(random, json, "energy", 0, 150);
    put_hundredths(random, json, "attack", 0, 20000);
    put_hundredths(random, json, "speed", 0, test_percent(random, 5) ? 1 : 20000);
    put_whole(random, json, "defence", 0, 150);
    put_hundredths(random, json, "damage_multiplier", 50, 150);
    put_hundredths(random, json, "critical_damage", 100, 250);
    put_hundredths(random, json, "critical_rate", 0, 60);
    for (size_t stat = FIRST_SHARE + 1; stat < RS_COUNT(stats); stat++) {
        if (test_percent(random, 30)) { put_hundredths(random, json, stats[stat], 0, 10); }
    }
    put_list(random, json, "skills", 5, put_skill);
    put_list(random, json, "passive", 2, put_passive);
    if (test_percent(random, 40)) {
        rs_buffer_put(json, "\"fallback_skill\":");
        put_skill(random, json);
    }
    close_with(json, '}');
}

void test_generate_meter(rs_random *random, rs_buffer *json)
{
    rs_buffer_put(json, "{\"rules\":\"meter\",\"constants\":{");
    put_whole(random, json, "max_turns", 1, 120);
    if (test_percent(random, 30)) { put_whole(random, json, "turn_meter_full", 1, 2000); }
    if (test_percent(random, 30)) { put_whole(random, json, "defense_scaling_factor", 1, 300); }
    if (test_percent(random, 30)) { put_hundredths(random, json, "min_defense_multiplier", 0, 100); }
    if (test_percent(random, 30)) { rs_buffer_put(json, "\"hold_rotation\":true,"); }
    close_with(json, '}');
    put_fighter(random, json, "fighter_1");
    put_fighter(random, json, "fighter_2");
    rs_buffer_truncate(json, json->length - 1);
    rs_buffer_put(json, "}");
}
