/* The fixed words of a `meter` scenario. */
#include "rules/meter/vocabulary.h"

#include "base/words.h"
#include "input/fields.h"

const char *const rs_meter_stat_words[] = {"attack",
                                           "defence",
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
                                           "energy_regen_2",
                                           "defense",
                                           NULL};

const char *const rs_meter_kind_words[] = {"stats_up", "stats_down", "dot", "control", "utility", NULL};

const char *const rs_meter_deed_words[] = {"attack", "heal", "apply_status", "remove_status", NULL};

const char *const *rs_meter_effect_words(meter_kind kind)
{
    static const char *const dot[] = {"flat",           "current_health_percent", "max_health_percent",
                                      "attack_percent", "initial_attack_percent", NULL};
    static const char *const control[] = {"skip_action", "skip_turn", NULL};
    static const char *const utility[] = {"shield_up", NULL};
    static const char *const *const by_kind[METER_KINDS] = {
        [METER_DOT] = dot, [METER_CONTROL] = control, [METER_SHIELD] = utility};
    return by_kind[kind];
}

int32_t rs_meter_kind_of(const rs_value *data)
{
    return rs_find_word(rs_as_text(rs_member(data, "type"), NULL), rs_meter_kind_words);
}

bool rs_meter_is_always(const rs_value *member)
{
    return member->key && member->kind == RS_KIND_LIST && rs_starts_with_word(member->key, "always");
}
