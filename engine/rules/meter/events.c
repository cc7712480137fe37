/* Builds the duel's events. None of this runs without a listener. */
#include "rules/meter/events.h"

#include <inttypes.h>
#include <stdio.h>

#include "rules/meter/vocabulary.h"

enum { NOTE_BYTES = 32 };

static rs_value id_of(const char *key, const meter_fighter *fighter)
{
    return rs_text(key, fighter->profile->id);
}

static const meter_fighter *fighter_on(const rs_battle *battle, int side)
{
    return &meter_state_of(battle)->fighters[side];
}

/* A member that is true, or else absent. */
static rs_value flag(const char *key, bool set)
{
    return rs_when(set, rs_bool(key, true));
}

/* A member that is text, or else absent. */
static rs_value text_if_any(const char *key, const char *text)
{
    return rs_when(text != NULL, rs_text(key, text));
}

void rs_meter_tell_spawn(rs_battle *battle, const meter_fighter *fighter)
{
    const meter_setup *setup = battle->setup;
    const meter_profile *profile = fighter->profile;
    RS_EMIT(battle, RS_EVENT_SPAWN, id_of(RS_KEY(id), fighter), rs_int(RS_KEY(side), fighter->side),
            rs_text(RS_KEY(name), profile->name), rs_int(RS_KEY(hp), fighter->pool[METER_HEALTH]),
            rs_int(RS_KEY(max_hp), profile->maximum[METER_HEALTH]), rs_text(RS_KEY(look), profile->look),
            rs_int(RS_KEY(energy), fighter->pool[METER_ENERGY]),
            rs_int(RS_KEY(max_energy), profile->maximum[METER_ENERGY]), rs_int(RS_KEY(meter), fighter->meter),
            rs_int(RS_KEY(max_meter), setup->meter_full), rs_int(RS_KEY(speed), fighter->stats.speed),
            rs_number(RS_KEY(attack), fighter->stats.of[METER_ATTACK]),
            rs_number(RS_KEY(defence), fighter->stats.of[METER_DEFENCE]));
}

void rs_meter_tell_phase(rs_battle *battle, const char *name)
{
    RS_EMIT(battle, RS_EVENT_PHASE, rs_text(RS_KEY(name), name));
}

void rs_meter_tell_ticks(rs_battle *battle, const meter_fighter *fighter, int64_t ticks)
{
    const int64_t gain = ticks * fighter->stats.speed;
    if (gain == 0) { return; }
    RS_EMIT(battle, RS_EVENT_GAUGE, id_of(RS_KEY(target), fighter), rs_text(RS_KEY(gauge), "meter"),
            rs_int(RS_KEY(amount), gain), rs_int(RS_KEY(applied), gain), rs_int(RS_KEY(value), fighter->meter),
            rs_int(RS_KEY(ticks), ticks), rs_int(RS_KEY(speed), fighter->stats.speed));
}

void rs_meter_tell_turn(rs_battle *battle, const meter_fighter *actor, const meter_status *lost_to)
{
    RS_EMIT(battle, RS_EVENT_TURN, rs_int(RS_KEY(turn), battle->progress.turns), id_of(RS_KEY(actor), actor),
            rs_int(RS_KEY(actor_turn), actor->turns), flag(RS_KEY(skipped), lost_to != NULL),
            text_if_any(RS_KEY(cause), lost_to ? lost_to->name : NULL));
}

void rs_meter_tell_blocked(rs_battle *battle, const meter_fighter *actor, const meter_status *control)
{
    RS_EMIT(battle, RS_EVENT_BLOCKED, id_of(RS_KEY(actor), actor), rs_text(RS_KEY(name), control->name));
}

/* The `targets` of a skill's `action`, in `ids`. */
static rs_value targets_of(const rs_battle *battle, const meter_skill *skill, rs_value ids[RS_SIDES])
{
    for (int32_t i = 0; i < skill->target_count; i++) { ids[i] = id_of(NULL, fighter_on(battle, skill->targets[i])); }
    return rs_list(RS_KEY(targets), ids, (size_t)skill->target_count);
}

void rs_meter_tell_skill(rs_battle *battle, const meter_fighter *actor, const meter_skill *skill,
                         const meter_skill *wanted)
{
    rs_value ids[RS_SIDES];
    char price[NOTE_BYTES] = "free";
    if (skill->cost > 0) { snprintf(price, sizeof price, "%" PRId64 " energy", skill->cost); }
    RS_EMIT(battle, RS_EVENT_ACTION, id_of(RS_KEY(actor), actor), rs_text(RS_KEY(skill), skill->id),
            rs_text(RS_KEY(name), skill->name), targets_of(battle, skill, ids),
            flag(RS_KEY(fallback), skill == &actor->profile->fallback),
            text_if_any(RS_KEY(instead_of), wanted ? wanted->name : NULL), rs_int(RS_KEY(cost), skill->cost),
            rs_text(RS_KEY(caption), wanted ? "short of energy" : price), text_if_any(RS_KEY(fx), skill->fx));
    if (skill->cost > 0) {
        RS_EMIT(battle, RS_EVENT_GAUGE, id_of(RS_KEY(target), actor), rs_text(RS_KEY(gauge), "energy"),
                rs_int(RS_KEY(amount), -skill->cost), rs_int(RS_KEY(applied), -skill->cost),
                rs_int(RS_KEY(value), actor->pool[METER_ENERGY]));
    }
}

void rs_meter_tell_passive(rs_battle *battle, const meter_skill *passive)
{
    rs_value ids[RS_SIDES];
    RS_EMIT(battle, RS_EVENT_ACTION, id_of(RS_KEY(actor), fighter_on(battle, passive->owner)),
            rs_text(RS_KEY(skill), passive->id), rs_text(RS_KEY(name), passive->name), targets_of(battle, passive, ids),
            flag(RS_KEY(passive), true), rs_text(RS_KEY(caption), "passive"), text_if_any(RS_KEY(fx), passive->fx));
}

void rs_meter_tell_miss(rs_battle *battle, const meter_skill *skill, const meter_action *action)
{
    const meter_fighter *actor = fighter_on(battle, skill->owner);
    if (!action) {
        const meter_fighter *target = skill->target_count > 0 ? fighter_on(battle, skill->targets[0]) : actor;
        RS_EMIT(battle, RS_EVENT_MISS, id_of(RS_KEY(actor), actor), id_of(RS_KEY(target), target),
                rs_text(RS_KEY(name), skill->name));
        return;
    }
    const meter_fighter *foe = fighter_on(battle, !skill->owner);
    const meter_fighter *target = action->aim != METER_AT_SELF && meter_stands(foe) ? foe : actor;
    RS_EMIT(battle, RS_EVENT_MISS, id_of(RS_KEY(actor), actor), id_of(RS_KEY(target), target),
            rs_text(RS_KEY(name), action->name ? action->name : skill->name),
            rs_text(RS_KEY(part), rs_meter_deed_words[action->deed]));
}

void rs_meter_tell_hit(rs_battle *battle, const meter_fighter *actor, const meter_fighter *target, meter_hit hit,
                       const rs_steps *steps)
{
    RS_EMIT(battle, RS_EVENT_DAMAGE, id_of(RS_KEY(actor), actor), id_of(RS_KEY(target), target),
            rs_text(RS_KEY(kind), hit.kind), text_if_any(RS_KEY(name), hit.name), rs_int(RS_KEY(amount), hit.amount),
            rs_int(RS_KEY(absorbed), hit.absorbed), rs_int(RS_KEY(applied), hit.applied),
            rs_int(RS_KEY(hp), target->pool[METER_HEALTH]), rs_bool(RS_KEY(crit), hit.crit), rs_steps_member(steps));
    if (!meter_stands(target)) { RS_EMIT(battle, RS_EVENT_DOWN, id_of(RS_KEY(target), target)); }
}

void rs_meter_tell_gain(rs_battle *battle, const meter_fighter *healer, const meter_fighter *target, meter_pool pool,
                        int64_t amount, int64_t applied)
{
    if (pool == METER_HEALTH) {
        RS_EMIT(battle, RS_EVENT_HEAL, id_of(RS_KEY(actor), healer ? healer : target), id_of(RS_KEY(target), target),
                rs_int(RS_KEY(amount), amount), rs_int(RS_KEY(applied), applied),
                rs_int(RS_KEY(hp), target->pool[pool]), flag(RS_KEY(regen), !healer));
    } else {
        RS_EMIT(battle, RS_EVENT_GAUGE, id_of(RS_KEY(target), target), rs_text(RS_KEY(gauge), "energy"),
                rs_int(RS_KEY(amount), amount), rs_int(RS_KEY(applied), applied),
                rs_int(RS_KEY(value), target->pool[pool]), flag(RS_KEY(regen), !healer));
    }
}

static void tell_drop_with(rs_battle *battle, const meter_fighter *actor, const rs_value *shields, size_t count)
{
    const meter_setup *setup = battle->setup;
    RS_EMIT(battle, RS_EVENT_GAUGE, id_of(RS_KEY(target), actor), rs_text(RS_KEY(gauge), "meter"),
            rs_int(RS_KEY(amount), -setup->meter_full), rs_int(RS_KEY(applied), -setup->meter_full),
            rs_int(RS_KEY(value), actor->meter), rs_when(count > 0, rs_list(RS_KEY(shield_turns), shields, count)));
}

/* Out of line, so that only a fighter with shields pays for a frame that has room for the longest list. */
RS_COLD static void tell_drop_with_shields(rs_battle *battle, const meter_fighter *actor)
{
    rs_value shields[METER_MAX_INSTANCES];
    rs_value members[METER_MAX_INSTANCES][2];
    size_t count = 0;
    const meter_instance *list = meter_instances(actor);
    for (const meter_instance *held = list; held < list + actor->instance_count; held++) {
        if (held->status->kind != METER_SHIELD || held->turns == METER_PERMANENT) { continue; }
        members[count][0] = rs_int(RS_KEY(instance), held->number);
        members[count][1] = rs_int(RS_KEY(turns), held->turns - 1);
        shields[count] = rs_object(NULL, members[count], RS_COUNT(members[count]));
        count++;
    }
    tell_drop_with(battle, actor, count > 0 ? shields : NULL, count);
}

void rs_meter_tell_drop(rs_battle *battle, const meter_fighter *actor, bool lost)
{
    if (lost || actor->shield == 0) {
        tell_drop_with(battle, actor, NULL, 0);
    } else {
        tell_drop_with_shields(battle, actor);
    }
}

/* What one `status` or `shield` event says beyond its instance. */
typedef struct {
    const char *change;
    int64_t amount;   /* for a shield */
    int32_t replaces; /* or 0 */
    bool newcomer;    /* whether to say who cast it and what it does */
} change;

static void tell_change(rs_battle *battle, const meter_fighter *holder, meter_instance instance, change what)
{
    const meter_status *status = instance.status;
    const bool shield = status->kind == METER_SHIELD;
    RS_EMIT(battle, shield ? RS_EVENT_SHIELD : RS_EVENT_STATUS, id_of(RS_KEY(target), holder),
            rs_text(RS_KEY(name), status->name), rs_text(RS_KEY(change), what.change),
            rs_when(shield, rs_int(RS_KEY(amount), what.amount)),
            rs_when(shield, rs_int(RS_KEY(total), holder->shield)), rs_int_or_null(RS_KEY(turns), instance.turns),
            rs_int(RS_KEY(stacks), meter_state_of(battle)->groups[status->group][holder->side].size),
            rs_text(RS_KEY(kind), shield ? "shield" : rs_meter_kind_words[status->kind]),
            rs_bool(RS_KEY(helps), (METER_BUFFS >> status->kind & 1) != 0), rs_int(RS_KEY(instance), instance.number),
            rs_when(what.replaces != 0, rs_int(RS_KEY(replaces), what.replaces)),
            text_if_any(RS_KEY(stat), status->stat),
            rs_when(what.newcomer, id_of(RS_KEY(actor), fighter_on(battle, status->caster))),
            rs_when(what.newcomer, text_if_any(RS_KEY(effect), status->effect)),
            rs_when(what.newcomer, rs_text(RS_KEY(text), status->text)));
}

/* What is left of an instance that is a shield. */
static int64_t worth_of(meter_instance instance)
{
    return instance.status->kind == METER_SHIELD ? instance.shield : 0;
}

void rs_meter_tell_gained(rs_battle *battle, const meter_fighter *holder, meter_instance instance, int32_t replaced)
{
    const char *added = instance.status->kind == METER_SHIELD ? "added" : "applied";
    tell_change(battle, holder, instance,
                (change){replaced ? "replaced" : added, worth_of(instance), replaced, .newcomer = true});
}

void rs_meter_tell_rejected(rs_battle *battle, const meter_fighter *holder, meter_instance instance)
{
    tell_change(battle, holder, instance, (change){"rejected", worth_of(instance), .newcomer = true});
}

void rs_meter_tell_drained(rs_battle *battle, const meter_fighter *holder, meter_instance instance, int64_t amount)
{
    if (instance.shield == 0) { instance.turns = 0; }
    tell_change(battle, holder, instance, (change){instance.shield > 0 ? "absorbed" : "broken", amount});
}

void rs_meter_tell_ticked(rs_battle *battle, const meter_fighter *holder, meter_instance instance)
{
    if (instance.status->kind != METER_SHIELD) { tell_change(battle, holder, instance, (change){"ticked"}); }
}

void rs_meter_tell_lost(rs_battle *battle, const meter_fighter *holder, meter_instance instance, const char *how)
{
    instance.turns = 0;
    tell_change(battle, holder, instance, (change){how, worth_of(instance)});
}
