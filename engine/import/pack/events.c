/* The pack's fourteen events. They give changes and no levels, so the levels are kept here. Whatever a check would
 * judge (an amount, a Break, a fall, the result) is passed on as recorded, and never supplied. */
#include <string.h>

#include "base/words.h"
#include "core/whole.h"
#include "import/pack/pack.h"
#include "ringside/battle.h"
#include "ringside/limits.h"

#define ANY_WHOLE (-(int64_t)RS_MAX_SEED)

static bool is(const rs_value *event, const char *type)
{
    return rs_has_text(event, RS_KEY(type), type);
}

/* The fighter that `key` names. After a fault, any fighter. */
static rs_pack_fighter *named(rs_pack *pack, const char *key)
{
    const char *id = rs_get_text(pack->event, key, NULL);
    rs_pack_fighter *fighter = rs_pack_find(pack, id);
    if (!fighter) {
        rs_pack_fail(pack, key, id ? "no fighter has this id" : "expected a fighter's id; " RS_PRE_ADVICE);
    }
    return fighter ? fighter : pack->fighters;
}

/* Moves a pool as far as it will go, and returns how far that was. */
static int64_t move(rs_pack_pool *pool, int64_t amount)
{
    const int64_t applied = rs_within(pool->value + amount, 0, pool->max) - pool->value;
    pool->value += applied;
    return applied;
}

static void move_gauge(rs_pack *pack, rs_pack_fighter *fighter, rs_pack_pool *pool, int64_t amount)
{
    const bool mana = pool == &fighter->mana;
    if (amount == 0 || (mana && fighter->unpriced)) { return; }
    const int64_t applied = move(pool, amount);
    RS_PACK_TELL(pack, RS_EVENT_GAUGE, rs_text(RS_KEY(target), fighter->id),
                 rs_text(RS_KEY(gauge), mana ? "mana" : "break"), rs_int(RS_KEY(amount), amount),
                 rs_int(RS_KEY(applied), applied), rs_int(RS_KEY(value), pool->value));
}

void rs_pack_tell_status(rs_pack *pack, const rs_pack_fighter *fighter, const char *name, const char *change,
                         int64_t turns)
{
    RS_PACK_TELL(pack, RS_EVENT_STATUS, rs_text(RS_KEY(target), fighter->id), rs_text(RS_KEY(name), name),
                 rs_text(RS_KEY(change), change), rs_int_or_null(RS_KEY(turns), turns),
                 rs_int(RS_KEY(stacks), turns != 0), rs_text(RS_KEY(kind), name),
                 rs_bool(RS_KEY(helps), strcmp(name, "broken") != 0),
                 rs_when(strcmp(name, "haste") == 0, rs_text(RS_KEY(stat), "speed")));
}

/* Everyone whom the rest of this turn's action reaches. */
static rs_value targets_ahead(const rs_pack *pack, rs_value room[RS_PACK_MOST])
{
    bool listed[RS_PACK_MOST] = {0};
    size_t count = 0;
    for (const rs_value *event = pack->event; event; event = rs_next(pack->events, event)) {
        if (event != pack->event && (is(event, "turn") || is(event, "recover") || is(event, "skill"))) { break; }
        const rs_pack_fighter *target = rs_pack_find(pack, rs_get_text(event, RS_KEY(to), NULL));
        if (target && !listed[target - pack->fighters]) {
            listed[target - pack->fighters] = true;
            room[count++] = rs_text(NULL, target->id);
        }
    }
    return rs_list(RS_KEY(targets), room, count);
}

/* `more` is a member that only this kind has, or absent. */
static void tell_action(rs_pack *pack, const rs_pack_fighter *actor, const char *kind, const char *skill,
                        const char *name, rs_value targets, rs_value more)
{
    pack->acting = actor;
    RS_PACK_TELL(pack, RS_EVENT_ACTION, rs_text(RS_KEY(actor), actor->id), rs_text(RS_KEY(kind), kind),
                 rs_text(RS_KEY(skill), skill), rs_text(RS_KEY(name), name), targets, more);
}

static void on_round(rs_pack *pack)
{
    const rs_value *wheel = rs_get(pack->options, RS_KEY(wheel));
    const size_t count = rs_is(wheel, RS_KIND_OBJECT) ? (size_t)rs_least(wheel->count, RS_PACK_MOST) : 0;
    rs_value links[RS_PACK_MOST];
    rs_value members[RS_PACK_MOST][2];
    for (size_t i = 0; i < count; i++) {
        members[i][0] = rs_text(RS_KEY(element), wheel->items[i].key);
        members[i][1] = rs_keyed(RS_KEY(beats), &wheel->items[i]);
        links[i] = rs_object(NULL, members[i], RS_COUNT(members[i]));
    }
    pack->round = rs_pack_whole(pack, pack->event, RS_KEY(round), 0, pack->round + 1);
    pack->order = rs_get(pack->event, RS_KEY(order));
    RS_PACK_TELL(pack, RS_EVENT_ROUND, rs_int(RS_KEY(round), pack->round), rs_keyed(RS_KEY(order), pack->order),
                 rs_when(count, rs_list(RS_KEY(wheel), links, count)));
}

static void open_turn(rs_pack *pack, rs_pack_fighter *actor, bool lost)
{
    const int64_t listed = rs_least((int64_t)rs_size(pack->order), RS_PACK_MOST);
    int64_t place = 0;
    while (place < listed && strcmp(rs_as_text(rs_at(pack->order, (size_t)place), ""), actor->id) != 0) { place++; }
    pack->acting = NULL;
    pack->turn++;
    actor->turns++;
    RS_PACK_TELL(pack, RS_EVENT_TURN, rs_int(RS_KEY(turn), pack->turn), rs_text(RS_KEY(actor), actor->id),
                 rs_int(RS_KEY(actor_turn), actor->turns), rs_when(lost, rs_bool(RS_KEY(skipped), true)),
                 rs_int(RS_KEY(round), pack->round), rs_when(place < listed, rs_int(RS_KEY(place), place)));
    if (actor->guarding) { rs_pack_tell_status(pack, actor, "guard", "expired", 0); }
    actor->guarding = false;
    if (actor->haste > 0) {
        actor->haste--;
        rs_pack_tell_status(pack, actor, "haste", actor->haste ? "ticked" : "expired", actor->haste);
    }
}

static bool is_about(const rs_value *event, const char *type, const rs_pack_fighter *actor)
{
    return is(event, type) && rs_has_text(event, RS_KEY(actor), actor->id);
}

static void on_turn(rs_pack *pack)
{
    rs_pack_fighter *actor = named(pack, RS_KEY(actor));
    open_turn(pack, actor, is_about(rs_next(pack->events, pack->event), "recover", actor));
}

/* A lost turn may come with a `turn` of its own, or without. */
static void on_recover(rs_pack *pack)
{
    rs_pack_fighter *actor = named(pack, RS_KEY(actor));
    if (pack->event == pack->events->items || !is_about(pack->event - 1, "turn", actor)) {
        open_turn(pack, actor, true);
    }
    move_gauge(pack, actor, &actor->gauge, actor->gauge.max - actor->gauge.value);
    if (actor->broken) { rs_pack_tell_status(pack, actor, "broken", "expired", 0); }
    actor->broken = false;
}

static void on_skill(rs_pack *pack)
{
    rs_pack_fighter *actor = named(pack, RS_KEY(actor));
    const char *word = rs_get_text(pack->event, RS_KEY(skill), NULL);
    if (!word) { rs_pack_fail(pack, "skill", "expected its name or its id"); }
    const rs_value *skill = rs_pack_skill(actor, word);
    const rs_value *element = rs_get(rs_next(pack->events, pack->event), RS_KEY(element));
    rs_value room[RS_PACK_MOST];
    tell_action(pack, actor, "skill", rs_get_text(skill, RS_KEY(id), word), word, targets_ahead(pack, room),
                rs_keyed(RS_KEY(element), element));
    move_gauge(pack, actor, &actor->mana, -rs_get_int(skill, RS_KEY(mp), 0));
}

static void tell_damage(rs_pack *pack, const rs_pack_fighter *from, rs_pack_fighter *to, int64_t amount,
                        const char *kind)
{
    const rs_value *hit = pack->event;
    const int64_t applied = -move(&to->hp, -amount);
    rs_queue_add(pack->out, pack->line, true,
                 RS_EVENT(RS_EVENT_DAMAGE, rs_text(RS_KEY(actor), from->id), rs_text(RS_KEY(target), to->id),
                          rs_text(RS_KEY(kind), kind), rs_int(RS_KEY(amount), amount), rs_int(RS_KEY(absorbed), 0),
                          rs_int(RS_KEY(applied), applied), rs_int(RS_KEY(hp), to->hp.value),
                          rs_keyed(RS_KEY(crit), rs_get(hit, RS_KEY(crit))),
                          rs_keyed(RS_KEY(weak), rs_get(hit, RS_KEY(weak))),
                          rs_keyed(RS_KEY(factor), rs_get(hit, RS_KEY(factor))),
                          rs_bool(RS_KEY(resisted), rs_get_number(hit, RS_KEY(factor), 1) < 1),
                          rs_bool(RS_KEY(breaks), is(rs_next(pack->events, hit), "break"))));
}

static void on_hit(rs_pack *pack)
{
    const rs_pack_fighter *from = named(pack, RS_KEY(from));
    rs_pack_fighter *to = named(pack, RS_KEY(to));
    const char *element = rs_get_text(pack->event, RS_KEY(element), "none");
    if (pack->acting != from) {
        tell_action(pack, from, "attack", "attack", "Attack", RS_LIST(RS_KEY(targets), rs_text(NULL, to->id)),
                    rs_text(RS_KEY(element), element));
    }
    tell_damage(pack, from, to, rs_pack_whole(pack, pack->event, RS_KEY(amount), 0, -1), element);
    if (rs_get_flag(pack->event, RS_KEY(weak)) && to->gauge.value > 0 && !to->broken) {
        move_gauge(pack, to, &to->gauge, -1);
    }
}

static void on_break(rs_pack *pack)
{
    rs_pack_fighter *to = named(pack, RS_KEY(to));
    to->broken = true;
    rs_pack_tell_status(pack, to, "broken", "applied", 1);
}

static void on_down(rs_pack *pack)
{
    rs_pack_fighter *fallen = named(pack, RS_KEY(id));
    const rs_pack_fighter *by = rs_pack_find(pack, rs_get_text(pack->event, RS_KEY(by), NULL));
    fallen->guarding = fallen->broken = false;
    fallen->haste = 0;
    RS_PACK_TELL(pack, RS_EVENT_DOWN, rs_text(RS_KEY(target), fallen->id),
                 rs_when(by, rs_text(RS_KEY(actor), by ? by->id : NULL)));
}

static void tell_heal(rs_pack *pack, const rs_pack_fighter *from, rs_pack_fighter *to, int64_t amount)
{
    const bool revives = to->hp.value == 0 && amount > 0;
    const int64_t applied = move(&to->hp, amount);
    rs_queue_add(pack->out, pack->line, true,
                 RS_EVENT(RS_EVENT_HEAL, rs_text(RS_KEY(actor), from->id), rs_text(RS_KEY(target), to->id),
                          rs_int(RS_KEY(amount), amount), rs_int(RS_KEY(applied), applied),
                          rs_int(RS_KEY(hp), to->hp.value)));
    if (revives) { move_gauge(pack, to, &to->gauge, to->gauge.max - to->gauge.value); }
}

static void on_heal(rs_pack *pack)
{
    const rs_pack_fighter *from = named(pack, RS_KEY(from));
    rs_pack_fighter *to = named(pack, RS_KEY(to));
    tell_heal(pack, from, to, rs_pack_whole(pack, pack->event, RS_KEY(amount), 0, -1));
}

/* The reference does not say whether an item's `hp` and `mp` are changes or levels. We read them as changes. */
static void on_item(rs_pack *pack)
{
    const rs_pack_fighter *actor = named(pack, RS_KEY(actor));
    rs_pack_fighter *to = named(pack, RS_KEY(to));
    const char *name = rs_get_text(pack->event, RS_KEY(name), "Item");
    const int64_t hp = rs_pack_whole(pack, pack->event, RS_KEY(hp), ANY_WHOLE, 0);
    const int64_t mp = rs_pack_whole(pack, pack->event, RS_KEY(mp), ANY_WHOLE, 0);
    const char *effect = hp > 0 ? (to->hp.value ? "heal" : "revive") : hp < 0 ? "harm" : mp ? "mp" : "cure";
    rs_value room[RS_PACK_MOST];
    if (pack->acting != actor) {
        tell_action(pack, actor, "item", name, name, pack->acting ? rs_keyed(NULL, NULL) : targets_ahead(pack, room),
                    rs_text(RS_KEY(effect), effect));
    }
    if (hp > 0) { tell_heal(pack, actor, to, hp); }
    if (hp < 0) { tell_damage(pack, actor, to, -hp, "item"); }
    move_gauge(pack, to, &to->mana, mp);
}

static void guard(rs_pack *pack, rs_pack_fighter *fighter)
{
    fighter->guarding = true;
    rs_pack_tell_status(pack, fighter, "guard", "applied", 1);
}

static void on_guard(rs_pack *pack)
{
    guard(pack, named(pack, RS_KEY(to)));
}

static void on_haste(rs_pack *pack)
{
    rs_pack_fighter *to = named(pack, RS_KEY(to));
    const int64_t turns = rs_get_int(pack->options, "hasteTurns", -1);
    to->haste = turns > 0 ? turns : -1;
    rs_pack_tell_status(pack, to, "haste", "applied", to->haste);
}

static void on_defend(rs_pack *pack)
{
    rs_pack_fighter *actor = named(pack, RS_KEY(actor));
    tell_action(pack, actor, "defend", "defend", "Defend", RS_LIST(RS_KEY(targets), rs_text(NULL, actor->id)),
                rs_keyed(NULL, NULL));
    guard(pack, actor);
    move_gauge(pack, actor, &actor->mana, rs_pack_whole(pack, pack->event, RS_KEY(mp), 0, 0));
}

static void on_flee(rs_pack *pack)
{
    tell_action(pack, named(pack, RS_KEY(actor)), "flee", "flee", "Flee", rs_list(RS_KEY(targets), NULL, 0),
                rs_bool(RS_KEY(ok), rs_get_flag(pack->event, RS_KEY(ok))));
}

static void on_end(rs_pack *pack)
{
    static const char *const results[] = {"win", "lose", "flee", NULL};
    const int32_t result = rs_find_word(rs_get_text(pack->event, RS_KEY(result), NULL), results);
    if (result < 0) {
        rs_pack_fail(pack, "result", "expected \"win\", \"lose\" or \"flee\"");
        return;
    }
    RS_PACK_TELL(pack, RS_EVENT_END, rs_int_or_null(RS_KEY(winner), result < RS_SIDES ? result : RS_NOBODY),
                 rs_text(RS_KEY(reason), results[result]), rs_int(RS_KEY(turns), pack->turn));
}

void rs_pack_convert(rs_pack *pack)
{
    static const struct {
        const char *type;
        void (*convert)(rs_pack *pack);
    } types[] = {{"round", on_round}, {"turn", on_turn},   {"recover", on_recover}, {"skill", on_skill},
                 {"hit", on_hit},     {"break", on_break}, {"down", on_down},       {"heal", on_heal},
                 {"item", on_item},   {"guard", on_guard}, {"haste", on_haste},     {"defend", on_defend},
                 {"flee", on_flee},   {"end", on_end}};
    for (size_t i = 0; i < RS_COUNT(types); i++) {
        if (is(pack->event, types[i].type)) {
            types[i].convert(pack);
            return;
        }
    }
    /* A game's own events pass as they are, but none that would move a level behind our back. */
    const rs_event_type type = rs_event_type_of(pack->event);
    if (!rs_get_text(pack->event, RS_KEY(type), NULL)) {
        rs_pack_fail(pack, "type", "every event needs one; " RS_PRE_ADVICE);
    } else if (type != RS_EVENT_OTHER && type != RS_EVENT_SAY && type != RS_EVENT_DROP) {
        rs_pack_fail(pack, "type", "Phaser's turn-battle pack has no such event; " RS_PRE_ADVICE);
    } else {
        rs_queue_add(pack->out, pack->line, false, *pack->event);
    }
}
