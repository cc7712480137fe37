/* Builds each event on the stack, with all that a viewer needs to show it without knowing the rules. */
#include "rules/stage/events.h"

#include <stdio.h>
#include <string.h>

#include "rules/stage/play.h"
#include "rules/stage/queue.h"

enum {
    PRIORITY_SCALE = 1000, /* brings a priority below 2^53 */
    PLACE_MEMBERS = 10
};

/* Moves an object's members to `storage`, which outlives the block that built them. */
static rs_value keep(rs_value *storage, rs_value object)
{
    memcpy(storage, object.items, object.count * sizeof *storage);
    object.items = storage;
    return object;
}

static rs_value stats_member(const rs_stage_unit *unit, rs_value members[RS_STAGE_STATS])
{
    for (size_t i = 0; i < RS_STAGE_STATS; i++) { members[i] = rs_int(rs_stage_stat_words[i], unit->stats[i]); }
    return rs_object(RS_KEY(stats), members, RS_STAGE_STATS);
}

void rs_stage_tell_wave(rs_battle *battle)
{
    const rs_stage_setup *setup = battle->setup;
    const int32_t index = rs_stage_state_of(battle)->waves_cleared;
    const bool staged = !setup->arena;
    rs_value bosses[RS_STAGE_MAX_WAVES];
    for (int32_t i = 0; i < setup->wave_count; i++) { bosses[i] = rs_bool(NULL, setup->waves[i].boss); }
    RS_EMIT(battle, RS_EVENT_PHASE, rs_text(RS_KEY(name), setup->waves[index].name),
            rs_when(staged, rs_bool(RS_KEY(boss), setup->waves[index].boss)),
            rs_when(staged, rs_int(RS_KEY(wave), index + 1)), rs_when(staged, rs_int(RS_KEY(waves), setup->wave_count)),
            rs_when(staged, rs_list(RS_KEY(bosses), bosses, (size_t)setup->wave_count)),
            rs_int(RS_KEY(turn_limit), setup->turn_limit), rs_int(RS_KEY(last_turn), rs_stage_last_turn(setup)));
}

/* One of a hero's items or a monster's skills. */
static rs_value describe_place(const rs_stage_fighter *fighter, int32_t place, rs_value members[PLACE_MEMBERS])
{
    const rs_stage_entry *entry = &fighter->listed[place];
    const rs_stage_skill *skill = entry->skill;
    size_t count = 0;
    if (fighter->items) {
        const rs_stage_item *item = &fighter->items[place];
        members[count++] = rs_text(RS_KEY(slot), rs_stage_slot_words[item->slot]);
        members[count++] = rs_text(RS_KEY(name), item->name);
        members[count++] = rs_text(RS_KEY(element), rs_stage_element_words[item->element]);
    }
    members[count++] = rs_text(RS_KEY(skill), skill ? skill->label : NULL);
    if (skill) {
        members[count++] = rs_text(RS_KEY(skill_name), skill->name);
        members[count++] = rs_text(RS_KEY(skill_kind), rs_stage_kind_words[skill->kind]);
        members[count++] = rs_text(RS_KEY(skill_element), rs_stage_element_words[skill->element]);
        members[count++] = rs_int(RS_KEY(chance), entry->chance);
        members[count++] = rs_int(RS_KEY(power), entry->power);
        members[count++] = rs_int(RS_KEY(cooldown), skill->cooldown);
    }
    return rs_object(NULL, members, count);
}

void rs_stage_tell_spawn(rs_battle *battle, const rs_stage_unit *unit)
{
    const rs_stage_setup *setup = battle->setup;
    const rs_stage_fighter *fighter = unit->fighter;
    const bool opponent = fighter != &setup->hero;
    const bool monster = opponent && !setup->arena;
    rs_value places[RS_STAGE_MAX_SKILLS], members[RS_STAGE_MAX_SKILLS][PLACE_MEMBERS], stats[RS_STAGE_STATS];
    for (int32_t i = 0; i < fighter->place_count; i++) { places[i] = describe_place(fighter, i, members[i]); }
    RS_EMIT(battle, RS_EVENT_SPAWN, rs_text(RS_KEY(id), fighter->id), rs_int(RS_KEY(side), opponent),
            rs_text(RS_KEY(name), fighter->name), rs_int(RS_KEY(hp), unit->hp),
            rs_int(RS_KEY(max_hp), unit->stats[RS_STAGE_HP]), rs_text(RS_KEY(look), fighter->look),
            rs_int(RS_KEY(level), fighter->level), rs_text(RS_KEY(element), rs_stage_element_words[fighter->element]),
            rs_when(fighter->character >= 0, rs_int(RS_KEY(character), fighter->character)),
            rs_when(monster, rs_int(RS_KEY(wave), rs_stage_state_of(battle)->waves_cleared + 1)),
            stats_member(unit, stats), rs_int(RS_KEY(longest_combo), fighter->combo->longest),
            rs_list(monster ? "skills" : "equipment", places, (size_t)fighter->place_count));
}

/* For each place, how many of the unit's turns it must sit out, counting from its turn number `from`. `used` is an
 * entry whose cooldown is about to start, or NULL. */
static rs_value cooldowns_member(rs_stage_unit *unit, int32_t from, const rs_stage_entry *used, rs_value *items)
{
    const rs_stage_fighter *fighter = unit->fighter;
    for (int32_t i = 0; i < fighter->place_count; i++) {
        const int32_t timer = fighter->listed[i].timer;
        const int32_t left =
            used && used->timer == timer ? used->skill->cooldown : rs_stage_timers_of(unit)[timer] - from;
        items[i] = rs_int(NULL, left > 0 ? left : 0);
    }
    return rs_list(RS_KEY(cooldowns), items, (size_t)fighter->place_count);
}

/* The queue in order of priority, so with the actor first. */
static rs_value queue_member(const rs_stage_state *state, rs_value *items, rs_value members[][2])
{
    rs_stage_queue left = state->queue;
    for (int32_t i = 0; i < left.count; i++) {
        rs_stage_ticket *next = &left.tickets[rs_stage_queue_next(&left)];
        items[i] = keep(members[i], RS_OBJECT(NULL, rs_text(RS_KEY(id), state->units[next->unit].fighter->id),
                                              rs_int(RS_KEY(priority), (int64_t)(next->priority / PRIORITY_SCALE))));
        next->priority = UINT64_MAX;
    }
    return rs_list(RS_KEY(queue), items, (size_t)left.count);
}

/* What tells one `status` event from another about the same buff. */
typedef struct {
    const char *change, *cause;
    const rs_stage_unit *user;
    const rs_stage_held *old;
    bool gone;
} status_news;

static void tell_status(rs_battle *battle, const rs_stage_unit *unit, rs_stage_held held, status_news news)
{
    const rs_stage_buff *buff = held.buff;
    const bool helps = buff->percent + buff->add >= 0;
    const int32_t left = held.last_turn - unit->turns;
    RS_EMIT(battle, RS_EVENT_STATUS, rs_text(RS_KEY(target), unit->fighter->id), rs_text(RS_KEY(name), buff->name),
            rs_text(RS_KEY(change), news.change), rs_text(RS_KEY(buff), buff->label),
            rs_int(RS_KEY(turns), news.gone || left < 0 ? 0 : left), rs_int(RS_KEY(stacks), !news.gone),
            rs_int(RS_KEY(hp), unit->hp), rs_int(RS_KEY(max_hp), unit->stats[RS_STAGE_HP]),
            rs_text(RS_KEY(kind), helps ? "buff" : "debuff"), rs_bool(RS_KEY(helps), helps),
            rs_int(RS_KEY(instance), held.instance),
            rs_when(news.old != NULL, rs_int(RS_KEY(replaces), news.old ? news.old->instance : 0)),
            rs_text(RS_KEY(stat), rs_stage_stat_words[buff->stat]), rs_int(RS_KEY(stat_value), unit->stats[buff->stat]),
            rs_text(RS_KEY(text), buff->text),
            rs_when(news.user != NULL, rs_text(RS_KEY(actor), news.user ? news.user->fighter->id : NULL)),
            rs_when(news.cause != NULL, rs_text(RS_KEY(cause), news.cause)));
}

void rs_stage_tell_applied(rs_battle *battle, const rs_stage_unit *user, const rs_stage_unit *unit, rs_stage_held held,
                           const rs_stage_held *old)
{
    tell_status(battle, unit, held, (status_news){.change = old ? "replaced" : "applied", .user = user, .old = old});
}

void rs_stage_tell_rejected(rs_battle *battle, const rs_stage_unit *user, const rs_stage_unit *unit, rs_stage_held held,
                            const char *cause)
{
    tell_status(battle, unit, held, (status_news){.change = "rejected", .cause = cause, .user = user, .gone = true});
}

void rs_stage_tell_expired(rs_battle *battle, const rs_stage_unit *unit, rs_stage_held held)
{
    tell_status(battle, unit, held, (status_news){.change = "expired", .gone = true});
}

void rs_stage_tell_turn(rs_battle *battle, rs_stage_unit *actor)
{
    const rs_stage_state *state = rs_stage_state_of(battle);
    const int32_t proc = rs_stage_proc(battle->setup, actor);
    rs_value tickets[RS_STAGE_MAX_UNITS], members[RS_STAGE_MAX_UNITS][2], cooldowns[RS_STAGE_MAX_SKILLS];
    RS_EMIT(battle, RS_EVENT_TURN, rs_int(RS_KEY(turn), battle->progress.turns),
            rs_text(RS_KEY(actor), actor->fighter->id), rs_int(RS_KEY(actor_turn), actor->turns),
            rs_int(RS_KEY(hero_turn), state->units[0].turns), queue_member(state, tickets, members),
            cooldowns_member(actor, actor->turns, NULL, cooldowns),
            rs_int(RS_KEY(proc_chance), proc < 100 ? proc : 100), rs_int(RS_KEY(combo), actor->combo));
    for (int32_t i = 0; i < actor->held_count; i++) {
        tell_status(battle, actor, rs_stage_held_by(actor)[i], (status_news){.change = "ticked"});
    }
}

static rs_value targets_member(rs_stage_targets targets, rs_value *items)
{
    size_t count = 0;
    for (const rs_stage_unit *unit = targets.first; unit < targets.end; unit++) {
        if (!unit->down) { items[count++] = rs_text(NULL, unit->fighter->id); }
    }
    return rs_list(RS_KEY(targets), items, count);
}

void rs_stage_tell_action(rs_battle *battle, rs_stage_unit *actor, const rs_stage_entry *entry)
{
    const rs_stage_setup *setup = battle->setup;
    const rs_stage_fighter *fighter = actor->fighter;
    const rs_stage_skill normal = {.label = "100000", .name = "Attack", .element = fighter->normal_element, .hits = 1};
    const rs_stage_skill *skill = entry ? entry->skill : &normal;
    const char *slot = entry && fighter->items ? rs_stage_slot_words[fighter->items[entry->place].slot] : NULL;
    char note[sizeof "necklace, 100% chance"] = "";
    if (slot) { snprintf(note, sizeof note, "%s, %d%% chance", slot, entry->chance); }
    rs_value targets[RS_STAGE_MAX_MONSTERS], cooldowns[RS_STAGE_MAX_SKILLS];
    RS_EMIT(battle, RS_EVENT_ACTION, rs_text(RS_KEY(actor), fighter->id), rs_text(RS_KEY(skill), skill->label),
            rs_text(RS_KEY(name), skill->name),
            targets_member(rs_stage_aim(rs_stage_state_of(battle), actor, skill->target), targets),
            rs_int(RS_KEY(power), entry ? entry->power : 0), rs_int(RS_KEY(cooldown), skill->cooldown),
            rs_when(!setup->arena, rs_int(RS_KEY(proc), rs_stage_proc(setup, actor))),
            rs_text(RS_KEY(kind), entry ? rs_stage_kind_words[skill->kind] : "normal"),
            rs_text(RS_KEY(element), rs_stage_element_words[skill->element]),
            rs_when(skill->kind == RS_STAGE_ATTACK, rs_int(RS_KEY(hits), skill->hits)),
            rs_int_or_null(RS_KEY(entry), entry ? entry->place : -1), rs_text(RS_KEY(slot), slot),
            rs_when(slot != NULL, rs_text(RS_KEY(caption), note)),
            cooldowns_member(actor, actor->turns + 1, entry, cooldowns),
            rs_when(skill->fx, rs_text(RS_KEY(fx), skill->fx)));
}

void rs_stage_tell_miss(rs_battle *battle, rs_stage_hit hit, int32_t chance)
{
    RS_EMIT(battle, RS_EVENT_MISS, rs_text(RS_KEY(actor), hit.user->fighter->id),
            rs_text(RS_KEY(target), hit.target->fighter->id), rs_int(RS_KEY(hit), hit.number),
            rs_int(RS_KEY(hits), hit.count), rs_int(RS_KEY(hit_chance), chance),
            rs_int(RS_KEY(combo_lost), hit.user->combo));
}

void rs_stage_tell_damage(rs_battle *battle, const rs_stage_hit *hit, const rs_steps *steps)
{
    RS_EMIT(battle, RS_EVENT_DAMAGE, rs_text(RS_KEY(actor), hit->user->fighter->id),
            rs_text(RS_KEY(target), hit->target->fighter->id), rs_text(RS_KEY(kind), hit->normal ? "normal" : "skill"),
            rs_int(RS_KEY(amount), hit->amount), rs_int(RS_KEY(absorbed), 0), rs_int(RS_KEY(applied), hit->applied),
            rs_int(RS_KEY(hp), hit->target->hp), rs_bool(RS_KEY(crit), hit->crit),
            rs_text(RS_KEY(element), rs_stage_element_words[hit->element]), rs_bool(RS_KEY(strong), hit->strong),
            rs_int(RS_KEY(combo), hit->combo), rs_int(RS_KEY(hit), hit->number), rs_int(RS_KEY(hits), hit->count),
            rs_steps_member(steps));
}

void rs_stage_tell_heal(rs_battle *battle, const rs_stage_unit *user, int64_t amount, int64_t applied, bool crit)
{
    RS_EMIT(battle, RS_EVENT_HEAL, rs_text(RS_KEY(actor), user->fighter->id),
            rs_text(RS_KEY(target), user->fighter->id), rs_int(RS_KEY(amount), amount),
            rs_int(RS_KEY(applied), applied), rs_int(RS_KEY(hp), user->hp), rs_bool(RS_KEY(crit), crit));
}

void rs_stage_tell_down(rs_battle *battle, const rs_stage_unit *unit)
{
    RS_EMIT(battle, RS_EVENT_DOWN, rs_text(RS_KEY(target), unit->fighter->id));
}
