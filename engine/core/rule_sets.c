/* The table of rule sets. */
#include "base/words.h"
#include "core/rules.h"

/* One entry for each folder of engine/rules/, which defines `const rs_rules rs_NAME_rules`. */
#define RULE_SETS(X) X(meter) X(party) X(stage) X(cards) X(column)

#define DECLARE(name) extern const rs_rules rs_##name##_rules;
#define ADDRESS(name) &rs_##name##_rules,

RULE_SETS(DECLARE)
static const rs_rules *const rule_sets[] = {RULE_SETS(ADDRESS) NULL};

const rs_rules *rs_rules_at(size_t index)
{
    return index < RS_COUNT(rule_sets) ? rule_sets[index] : NULL;
}

const rs_rules *rs_rules_find(const char *name)
{
    for (const rs_rules *const *rules = rule_sets; name && *rules; rules++) {
        if (rs_same_word((*rules)->name, name)) { return *rules; }
    }
    return NULL;
}

const char *rs_rules_name(size_t index)
{
    const rs_rules *rules = rs_rules_at(index);
    return rules ? rules->name : NULL;
}

const char *rs_rules_starter(const char *rules)
{
    const rs_rules *found = rs_rules_find(rules);
    return found ? found->starter : NULL;
}

const rs_value *rs_event_conceal(const char *rules, const rs_value *event, int viewer, rs_arena *arena)
{
    const rs_rules *found = rs_rules_find(rules);
    return found && found->conceal ? found->conceal(event, viewer, arena) : event;
}
