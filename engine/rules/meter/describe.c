/* Puts statuses and skills into words, for the inspector and for the menu of a person who plays. */
#include "rules/meter/describe.h"

#include <inttypes.h>

#include "rules/meter/arithmetic.h"

enum { ACTIONS_DESCRIBED = 3 };

/* By meter_stat. */
static const char *const stat_names[METER_STATS] = {"attack",
                                                    "defence",
                                                    "speed",
                                                    "damage",
                                                    "critical damage",
                                                    "critical rate",
                                                    "critical resistance",
                                                    "damage reduction",
                                                    "DOT reduction",
                                                    "health regeneration",
                                                    "health regeneration (of current)",
                                                    "energy regeneration",
                                                    "energy regeneration (of current)"};

/* By meter_pool. */
static const char *const pool_names[METER_POOLS] = {"health", "energy"};

/* Appends a number that is not negative, to three decimal places at most. */
static void put_number(rs_buffer *out, double number)
{
    rs_buffer_number(out, (double)(int64_t)(number * 1000 + METER_HALF) / 1000);
}

static void put_percent(rs_buffer *out, double share)
{
    put_number(out, share * 100);
    rs_buffer_put(out, "%");
}

/* Appends the size of a heal or a DOT: "15 health", "10% of maximum health". */
static void put_amount(rs_buffer *out, double amount, meter_base base, meter_pool pool)
{
    if (base == METER_FLAT) {
        put_number(out, amount);
        rs_buffer_format(out, " %s", pool_names[pool]);
        return;
    }
    put_percent(out, amount);
    if (base == METER_OF_CURRENT || base == METER_OF_MAXIMUM) {
        rs_buffer_format(out, " of %s %s", base == METER_OF_CURRENT ? "current" : "maximum", pool_names[pool]);
    } else {
        rs_buffer_format(out, " of the caster's attack in %s", pool_names[pool]);
    }
}

static void put_entry(rs_buffer *out, const meter_entry *entry)
{
    rs_buffer_put(out, stat_names[entry->stat]);
    if (entry->operation == METER_ADD) {
        rs_buffer_put(out, entry->operand < 0 ? " -" : " +");
        put_percent(out, meter_max(-entry->operand, entry->operand));
    } else {
        rs_buffer_put(out, entry->operation == METER_MULTIPLY ? " ×" : " ÷");
        put_number(out, entry->operand);
    }
}

/* Moves the buffer's text into the arena. */
static const char *keep(rs_arena *arena, rs_buffer *text)
{
    const char *kept = rs_arena_text(arena, rs_buffer_text(text), text->length);
    rs_buffer_free(text);
    return kept;
}

const char *rs_meter_describe_status(rs_arena *arena, const meter_status *status)
{
    rs_buffer text = {0};
    switch (status->kind) {
    case METER_DOT:
        rs_buffer_put(&text, "loses ");
        put_amount(&text, status->amount, status->base, METER_HEALTH);
        rs_buffer_put(&text, " each turn");
        break;
    case METER_CONTROL: rs_buffer_put(&text, status->skips_turn ? "loses its turn" : "cannot use a skill"); break;
    case METER_SHIELD:
        rs_buffer_put(&text, "absorbs ");
        put_amount(&text, status->amount, METER_OF_MAXIMUM, METER_HEALTH);
        break;
    default:
        for (int32_t i = 0; i < status->entry_count; i++) {
            if (i > 0) { rs_buffer_put(&text, ", "); }
            put_entry(&text, &status->entries[i]);
        }
    }
    return keep(arena, &text);
}

static void put_action(rs_buffer *out, const meter_action *action)
{
    switch (action->deed) {
    case METER_STRIKE:
        put_percent(out, action->value);
        rs_buffer_put(out, action->true_damage ? " true damage" : " damage");
        break;
    case METER_HEAL: rs_buffer_format(out, "restores %s", pool_names[action->pool]); break;
    case METER_APPLY: rs_buffer_put(out, action->status->name); break;
    case METER_REMOVE: rs_buffer_put(out, action->aim == METER_AT_SELF ? "cleanses" : "dispels"); break;
    }
}

const char *rs_meter_describe_skill(rs_arena *arena, const meter_skill *skill)
{
    rs_buffer text = {0};
    if (skill->cost > 0) {
        rs_buffer_format(&text, "%" PRId64 " energy", skill->cost);
    } else {
        rs_buffer_put(&text, "Free");
    }
    if (skill->chance < 1) {
        rs_buffer_put(&text, ", ");
        put_percent(&text, skill->chance);
        rs_buffer_put(&text, " to work");
    }
    const int64_t count = skill->actions_end - skill->actions;
    for (int64_t i = 0; i < rs_least(count, ACTIONS_DESCRIBED); i++) {
        rs_buffer_put(&text, i == 0 ? ": " : ", ");
        put_action(&text, &skill->actions[i]);
    }
    if (count > ACTIONS_DESCRIBED) { rs_buffer_format(&text, " and %" PRId64 " more", count - ACTIONS_DESCRIBED); }
    return keep(arena, &text);
}
