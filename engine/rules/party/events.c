/* Builds the events. They carry all that a scene shows, so that it never has to work a rule out. */
#include "rules/party/events.h"

#include <inttypes.h>
#include <stdio.h>

#include "input/fields.h"
#include "rules/party/numbers.h"

enum { NOTE_SIZE = 32, ITEM_MEMBERS = 6 };

/* Room for the `items` member of an event. */
typedef struct {
    rs_value items[RS_PARTY_MAX_ITEMS];
    rs_value members[RS_PARTY_MAX_ITEMS][ITEM_MEMBERS];
} bag;

static const char *const chooser_words[] = {"player", "script", "strategy"};
static const char *const kind_names[] = {"Wait", "Attack", "Skill", "Item", "Defend", "Flee"};

static const struct {
    const char *name, *text;
    bool helps;
} statuses[] = {
    [RS_PARTY_GUARD] = {"guard", "guards against hits until its next turn", true},
    [RS_PARTY_HASTE] = {"haste", "counts as faster when a round's order is fixed", true},
    [RS_PARTY_BROKEN] = {"broken", "lies open to hits and loses its next turn", false},
};

static const char *element_name(rs_party_element element)
{
    return element.name ? element.name : "none";
}

static rs_value list_ids(const char *key, rs_party_fighter *const *fighters, size_t count, rs_value *room)
{
    for (size_t i = 0; i < count; i++) { room[i] = rs_text(NULL, fighters[i]->id); }
    return rs_list(key, room, count);
}

static rs_value list_items(const rs_party *party, bag *room)
{
    for (size_t i = 0; i < party->setup->item_count; i++) {
        const rs_party_item *item = &party->setup->items[i];
        rs_value *members = room->members[i];
        members[0] = rs_text(RS_KEY(id), item->id);
        members[1] = rs_text(RS_KEY(name), item->name);
        members[2] = rs_int(RS_KEY(side), item->side);
        members[3] = rs_text(RS_KEY(effect), rs_party_item_words[item->effect]);
        members[4] = rs_int(RS_KEY(power), item->power);
        members[5] = rs_int(RS_KEY(count), party->stock[i]);
        room->items[i] = rs_object(NULL, members, ITEM_MEMBERS);
    }
    return rs_list(RS_KEY(items), room->items, party->setup->item_count);
}

void rs_party_tell_spawn(const rs_party *party, const rs_party_fighter *fighter)
{
    const rs_party_stats *stats = &fighter->stats;
    RS_EMIT(party->battle, RS_EVENT_SPAWN, rs_text(RS_KEY(id), fighter->id), rs_int(RS_KEY(side), fighter->side),
            rs_text(RS_KEY(name), fighter->name), rs_int(RS_KEY(hp), fighter->hp), rs_int(RS_KEY(max_hp), stats->hp),
            rs_text(RS_KEY(look), fighter->look), rs_text(RS_KEY(element), element_name(fighter->element)),
            rs_bool(RS_KEY(boss), fighter->boss), rs_int(RS_KEY(mana), fighter->mp),
            rs_int(RS_KEY(max_mana), stats->mp), rs_int(RS_KEY(break), fighter->gauge.shield),
            rs_int(RS_KEY(max_break), fighter->gauge.max),
            RS_OBJECT(RS_KEY(stats), rs_int(RS_KEY(atk), stats->atk), rs_int(RS_KEY(def), stats->def),
                      rs_int(RS_KEY(spd), stats->spd), rs_int(RS_KEY(lck), stats->lck)));
}

void rs_party_tell_round(const rs_party *party, const rs_party_list *order)
{
    const rs_party_tuning *tuning = party->tuning;
    rs_value links[RS_PARTY_MAX_ENTRIES];
    rs_value members[RS_PARTY_MAX_ENTRIES][2];
    for (size_t i = 0; i < tuning->wheel_count; i++) {
        members[i][0] = rs_text(RS_KEY(element), tuning->wheel[i].element);
        members[i][1] = rs_text(RS_KEY(beats), rs_party_element_named(tuning, tuning->wheel[i].beats).name);
        links[i] = rs_object(NULL, members[i], RS_COUNT(members[i]));
    }
    rs_value ids[RS_PARTY_MAX_FIGHTERS];
    bag room;
    RS_EMIT(party->battle, RS_EVENT_ROUND, rs_int(RS_KEY(round), party->state->round),
            list_ids("order", order->at, order->count, ids), rs_list(RS_KEY(wheel), links, tuning->wheel_count),
            list_items(party, &room));
}

void rs_party_tell_turn(const rs_party *party, const rs_party_fighter *actor)
{
    RS_EMIT(party->battle, RS_EVENT_TURN, rs_int(RS_KEY(turn), party->battle->progress.turns),
            rs_text(RS_KEY(actor), actor->id), rs_int(RS_KEY(actor_turn), actor->own.turns),
            rs_when(actor->gauge.broken, rs_bool(RS_KEY(skipped), true)), rs_int(RS_KEY(round), party->state->round),
            rs_int(RS_KEY(place), party->state->place));
}

void rs_party_tell_choice(const rs_party *party, const rs_party_fighter *actor, rs_party_choice choice,
                          const char *refused)
{
    const rs_party_skill *whole = choice.whole_skill ? choice.whole_skill : &(const rs_party_skill){0};
    const rs_value spelled =
        RS_OBJECT(NULL, rs_text(RS_KEY(id), whole->id), rs_when(whole->name, rs_text(RS_KEY(name), whole->name)),
                  rs_text(RS_KEY(effect), whole->effect), rs_int(RS_KEY(power), whole->power),
                  rs_text(RS_KEY(element), element_name(whole->element)), rs_int(RS_KEY(mp), whole->mp),
                  rs_text(RS_KEY(target), rs_party_scope_words[whole->target]));
    const rs_value skill = choice.whole_skill ? rs_keyed(RS_KEY(skill), whole->source ? whole->source : &spelled)
                                              : rs_when(choice.skill, rs_text(RS_KEY(skill), choice.skill));
    RS_EMIT(party->battle, RS_EVENT_CHOICE, rs_text(RS_KEY(by), chooser_words[choice.by]),
            rs_text(RS_KEY(actor), actor->id), rs_text(RS_KEY(kind), rs_party_kind_words[choice.kind]), skill,
            rs_when(choice.item, rs_text(RS_KEY(item), choice.item)),
            rs_when(choice.target, rs_text(RS_KEY(target), choice.target)),
            rs_when(refused, rs_text(RS_KEY(refused), refused)));
}

void rs_party_tell_action(const rs_party *party, const rs_party_fighter *actor, const rs_party_move *move,
                          rs_party_fighter *const *targets, size_t count, bool fled)
{
    const char *id = rs_party_kind_words[move->kind];
    const char *name = kind_names[move->kind];
    const char *element = move->kind == RS_PARTY_ATTACK ? element_name(actor->element) : NULL;
    const char *effect = NULL;
    const char *fx = move->skill ? rs_fx_of(move->skill->source) : NULL;
    char note[NOTE_SIZE] = "";
    rs_value items = {0};
    bag room;
    if (move->skill) {
        id = move->skill->id;
        name = move->skill->name ? move->skill->name : id;
        element = element_name(move->skill->element);
        effect = move->effect->name;
        if (move->skill->mp > 0) { snprintf(note, sizeof note, "%" PRId64 " MP", move->skill->mp); }
    } else if (move->item) {
        id = move->item->id;
        name = move->item->name;
        effect = rs_party_item_words[move->item->effect];
        items = list_items(party, &room);
        snprintf(note, sizeof note, "%" PRId32 " left", *rs_party_stock(party, move->item));
    }
    rs_value ids[RS_PARTY_MAX_FIGHTERS];
    RS_EMIT(party->battle, RS_EVENT_ACTION, rs_text(RS_KEY(actor), actor->id),
            rs_text(RS_KEY(kind), rs_party_kind_words[move->kind]), rs_text(RS_KEY(skill), id),
            rs_text(RS_KEY(name), name), list_ids("targets", targets, count, ids),
            rs_when(move->kind == RS_PARTY_FLEE, rs_bool(RS_KEY(ok), fled)),
            rs_when(effect, rs_text(RS_KEY(effect), effect)), rs_when(element, rs_text(RS_KEY(element), element)),
            rs_when(note[0], rs_text(RS_KEY(caption), note)), items, rs_when(fx, rs_text(RS_KEY(fx), fx)));
}

/* What hits and items have in common. */
typedef struct {
    const char *kind;
    rs_party_outcome hit;
    int64_t applied;
    bool resisted, breaks;
} wound;

static void tell_damage(const rs_party *party, const rs_party_fighter *from, const rs_party_fighter *to,
                        const wound *dealt, const rs_steps *steps)
{
    RS_EMIT(party->battle, RS_EVENT_DAMAGE, rs_text(RS_KEY(actor), from->id), rs_text(RS_KEY(target), to->id),
            rs_text(RS_KEY(kind), dealt->kind), rs_int(RS_KEY(amount), dealt->hit.amount), rs_int(RS_KEY(absorbed), 0),
            rs_int(RS_KEY(applied), dealt->applied), rs_int(RS_KEY(hp), to->hp), rs_bool(RS_KEY(crit), dealt->hit.crit),
            rs_bool(RS_KEY(weak), dealt->hit.weak), rs_number(RS_KEY(factor), dealt->hit.factor),
            rs_bool(RS_KEY(resisted), dealt->resisted), rs_bool(RS_KEY(breaks), dealt->breaks), rs_steps_member(steps));
}

void rs_party_tell_hit(const rs_party *party, const rs_party_fighter *from, const rs_party_fighter *to,
                       rs_party_element element, rs_party_outcome hit, int64_t applied, const rs_steps *steps)
{
    rs_party_break gauge = to->gauge;
    const wound dealt = {element_name(element), hit, applied, rs_party_resists(element, to->element),
                         rs_party_hit_break(&gauge, hit.weak)};
    tell_damage(party, from, to, &dealt, steps);
}

void rs_party_tell_harm(const rs_party *party, const rs_party_fighter *from, const rs_party_fighter *to, int64_t amount,
                        int64_t applied)
{
    rs_steps steps;
    steps.count = 0;
    rs_whole_step(&steps, "final", amount);
    tell_damage(party, from, to, &(wound){"item", {.amount = amount, .factor = 1}, applied}, &steps);
}

void rs_party_tell_heal(const rs_party *party, const rs_party_fighter *from, const rs_party_fighter *to, int64_t amount,
                        int64_t applied)
{
    RS_EMIT(party->battle, RS_EVENT_HEAL, rs_text(RS_KEY(actor), from->id), rs_text(RS_KEY(target), to->id),
            rs_int(RS_KEY(amount), amount), rs_int(RS_KEY(applied), applied), rs_int(RS_KEY(hp), to->hp));
}

static void tell_gauge(const rs_party *party, const rs_party_fighter *target, const char *gauge, int64_t amount,
                       int64_t applied, int64_t value)
{
    RS_EMIT(party->battle, RS_EVENT_GAUGE, rs_text(RS_KEY(target), target->id), rs_text(RS_KEY(gauge), gauge),
            rs_int(RS_KEY(amount), amount), rs_int(RS_KEY(applied), applied), rs_int(RS_KEY(value), value));
}

void rs_party_tell_mana(const rs_party *party, const rs_party_fighter *target, int64_t amount, int64_t applied)
{
    tell_gauge(party, target, "mana", amount, applied, target->mp);
}

void rs_party_tell_break(const rs_party *party, const rs_party_fighter *target, int64_t amount)
{
    tell_gauge(party, target, "break", amount, amount, target->gauge.shield);
}

void rs_party_tell_status(const rs_party *party, const rs_party_fighter *target, rs_party_status status,
                          const char *change, int64_t replaces)
{
    const int64_t turns[] = {[RS_PARTY_GUARD] = target->defending,
                             [RS_PARTY_HASTE] = target->haste,
                             [RS_PARTY_BROKEN] = target->gauge.broken};
    RS_EMIT(party->battle, RS_EVENT_STATUS, rs_text(RS_KEY(target), target->id),
            rs_text(RS_KEY(name), statuses[status].name), rs_text(RS_KEY(change), change),
            rs_int_or_null(RS_KEY(turns), turns[status]), rs_int(RS_KEY(stacks), turns[status] != 0),
            rs_text(RS_KEY(kind), statuses[status].name), rs_bool(RS_KEY(helps), statuses[status].helps),
            rs_int(RS_KEY(instance), target->own.instances[status]),
            rs_when(replaces, rs_int(RS_KEY(replaces), replaces)),
            rs_when(status == RS_PARTY_HASTE, rs_text(RS_KEY(stat), "speed")),
            rs_text(RS_KEY(text), statuses[status].text));
}

void rs_party_tell_down(const rs_party *party, const rs_party_fighter *by, const rs_party_fighter *target)
{
    RS_EMIT(party->battle, RS_EVENT_DOWN, rs_text(RS_KEY(target), target->id), rs_text(RS_KEY(actor), by->id));
}

void rs_party_tell_drop(const rs_party *party, const rs_party_fighter *foe)
{
    const rs_party_item *item = rs_party_find_item(party, foe->drop_item_id);
    RS_EMIT(party->battle, RS_EVENT_DROP, rs_text(RS_KEY(target), foe->id), rs_text(RS_KEY(item), foe->drop_item_id),
            rs_text(RS_KEY(name), item ? item->name : foe->drop_item_id));
}
