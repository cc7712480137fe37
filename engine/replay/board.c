/* The fold over events. It does no arithmetic: each event says how things stand after it, and the board believes it.
 * An event about a unit that never spawned, or with a field of the wrong kind, changes nothing. */
#include "ringside/board.h"

#include <stdlib.h>
#include <string.h>

#include "replay/board_parts.h"
#include "replay/effect_store.h"
#include "ringside/limits.h"

/* The types of which the board keeps the latest event. */
static const struct {
    rs_event_type type;
    size_t offset;
} latest_events[] = {
    {RS_EVENT_PHASE, offsetof(rs_board, phase)},   {RS_EVENT_TURN, offsetof(rs_board, turn)},
    {RS_EVENT_ACTION, offsetof(rs_board, action)}, {RS_EVENT_CHOICE, offsetof(rs_board, choice)},
    {RS_EVENT_ROUND, offsetof(rs_board, round)},   {RS_EVENT_CLASH, offsetof(rs_board, clash)},
    {RS_EVENT_COMMIT, offsetof(rs_board, commit)}, {RS_EVENT_REVEAL, offsetof(rs_board, reveal)},
    {RS_EVENT_BRANCH, offsetof(rs_board, branch)}, {RS_EVENT_START, offsetof(rs_board, start)},
    {RS_EVENT_END, offsetof(rs_board, end)},
};

static const rs_value **latest_slot(rs_board *board, size_t row)
{
    return (const rs_value **)(void *)((char *)board + latest_events[row].offset);
}

/* Where `id` is in board->by_id, or where it would go. */
static size_t rank_of(const rs_board *board, const char *id)
{
    size_t low = 0;
    size_t high = board->unit_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(board->units[board->by_id[middle]].id, id) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static rs_unit *find_unit(const rs_board *board, const char *id)
{
    if (!id) { return NULL; }
    const size_t rank = rank_of(board, id);
    if (rank == board->unit_count) { return NULL; }
    rs_unit *unit = &board->units[board->by_id[rank]];
    return strcmp(unit->id, id) == 0 ? unit : NULL;
}

static rs_unit *unit_under(const rs_board *board, const rs_value *event, const char *key)
{
    return find_unit(board, rs_get_text(event, key, NULL));
}

static size_t index_of(const rs_board *board, const rs_unit *unit)
{
    return (size_t)(unit - board->units);
}

/* The place for a unit that spawns: a new one, or that of an earlier unit with its id. NULL if the board is full. */
static rs_unit *place_for(rs_board *board, const char *id)
{
    rs_unit *earlier = find_unit(board, id);
    if (earlier) {
        rs_board_strip(board, index_of(board, earlier), false);
        rs_board_strip(board, index_of(board, earlier), true);
        return earlier;
    }
    const size_t count = board->unit_count;
    if (count == RS_MAX_UNITS) { return NULL; }
    const size_t rank = rank_of(board, id);
    board->units = rs_grow(board->units, &board->unit_capacity, count + 1, sizeof *board->units);
    board->by_id = rs_grow(board->by_id, &board->by_id_capacity, count + 1, sizeof *board->by_id);
    memmove(&board->by_id[rank + 1], &board->by_id[rank], (count - rank) * sizeof *board->by_id);
    board->by_id[rank] = count;
    return &board->units[board->unit_count++];
}

/* The unit's gauge of that name, made if there is room. */
static rs_gauge *gauge_for(rs_unit *unit, const char *name)
{
    const rs_gauge *known = rs_unit_gauge(unit, name);
    if (known) { return &unit->gauges[known - unit->gauges]; }
    if (!name || unit->gauge_count == RS_MAX_GAUGES) { return NULL; }
    unit->gauges[unit->gauge_count] = (rs_gauge){.name = name};
    return &unit->gauges[unit->gauge_count++];
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const rs_gauge *)a)->name, ((const rs_gauge *)b)->name);
}

/* Gauges are sorted, so that the order of a spawn's keys makes no difference. */
static void declare_gauges(rs_unit *unit)
{
    static const char prefix[] = "max_";
    enum { MAX_TRIES = 64 };
    size_t tries = 0;
    RS_EACH (member, unit->spawn) {
        if (strncmp(member->key, prefix, sizeof prefix - 1) != 0 || strcmp(member->key, "max_hp") == 0) { continue; }
        if (++tries > MAX_TRIES) { break; }
        const rs_value *level = rs_get(unit->spawn, member->key + sizeof prefix - 1);
        rs_gauge *gauge = rs_is(level, RS_KIND_NUMBER) ? gauge_for(unit, level->key) : NULL;
        if (gauge) { *gauge = (rs_gauge){level->key, rs_as_int(level, 0), rs_as_int(member, 0)}; }
    }
    qsort(unit->gauges, unit->gauge_count, sizeof *unit->gauges, by_name);
}

static void apply_spawn(rs_board *board, const rs_value *event)
{
    const char *id = rs_get_text(event, RS_KEY(id), NULL);
    rs_unit *unit = id ? place_for(board, id) : NULL;
    if (!unit) { return; }
    const int64_t hp = rs_get_int(event, RS_KEY(hp), rs_get_int(event, RS_KEY(max_hp), 1));
    *unit = (rs_unit){.spawn = event,
                      .id = id,
                      .name = rs_get_text(event, RS_KEY(name), id),
                      .side = rs_get_int(event, RS_KEY(side), 0) == 1,
                      .hp = hp,
                      .max_hp = rs_get_int(event, RS_KEY(max_hp), hp),
                      .down = hp <= 0,
                      .look = rs_get_text(event, RS_KEY(look), NULL),
                      .reserve = true,
                      .percent = rs_get_flag(event, RS_KEY(percent))};
    if (!rs_get_flag(event, RS_KEY(reserve))) { rs_board_place(board, unit, event, false); }
    declare_gauges(unit);
}

static void apply_turn(rs_board *board, const rs_value *event)
{
    rs_unit *actor = unit_under(board, event, RS_KEY(actor));
    if (actor) { actor->turn = event; }
    board->turn_number = rs_get_int(event, RS_KEY(turn), board->turn_number + 1);
    board->action = NULL;
}

static void apply_update(rs_unit *unit, const rs_value *event)
{
    unit->name = rs_get_text(event, RS_KEY(name), unit->name);
    unit->look = rs_get_text(event, RS_KEY(look), unit->look);
    unit->hp = rs_get_int(event, RS_KEY(hp), unit->hp);
    unit->max_hp = rs_get_int(event, RS_KEY(max_hp), unit->max_hp);
    unit->down = unit->down && rs_get_int(event, RS_KEY(hp), 0) <= 0;
}

/* The events that change their `target`. */
static void apply_to_target(rs_board *board, rs_unit *target, rs_event_type type, const rs_value *event)
{
    if (type == RS_EVENT_GAUGE) {
        rs_gauge *gauge = gauge_for(target, rs_get_text(event, RS_KEY(gauge), NULL));
        if (gauge) { gauge->value = rs_get_int(event, RS_KEY(value), gauge->value); }
    } else if (type == RS_EVENT_DAMAGE) {
        target->hp = rs_get_int(event, RS_KEY(hp), target->hp);
    } else if (type == RS_EVENT_HEAL) {
        target->hp = rs_get_int(event, RS_KEY(hp), target->hp);
        target->down = target->down && target->hp <= 0;
    } else if (type == RS_EVENT_STATUS) {
        target->hp = rs_get_int(event, RS_KEY(hp), target->hp);
        target->max_hp = rs_get_int(event, RS_KEY(max_hp), target->max_hp);
        rs_board_apply_status(board, index_of(board, target), event);
    } else if (type == RS_EVENT_SHIELD) {
        rs_board_apply_shield(board, index_of(board, target), event);
    } else if (type == RS_EVENT_DOWN) {
        target->down = true;
        rs_board_strip(board, index_of(board, target), false);
    } else if (type == RS_EVENT_ENTER) {
        target->hp = rs_get_int(event, RS_KEY(hp), target->hp);
        rs_board_place(board, target, event, true);
    } else if (type == RS_EVENT_LEAVE) {
        target->reserve = true;
    } else if (type == RS_EVENT_UPDATE) {
        apply_update(target, event);
    }
}

static void apply_to_table(rs_board *board, rs_event_type type, const rs_value *event)
{
    if (type == RS_EVENT_TURN) {
        apply_turn(board, event);
    } else if (type == RS_EVENT_ACTION) {
        rs_unit *actor = unit_under(board, event, RS_KEY(actor));
        if (actor) { actor->action = event; }
    } else if (type == RS_EVENT_CARD) {
        rs_board_apply_card(board, event);
    } else if (type == RS_EVENT_FIELD) {
        rs_board_apply_field(board, event);
    } else if (type == RS_EVENT_ROUND) {
        board->clash = NULL;
    } else if (type == RS_EVENT_SPAWN) {
        apply_spawn(board, event);
    } else if (type == RS_EVENT_START) {
        rs_board_free(board);
    }
    for (size_t i = 0; i < RS_COUNT(latest_events); i++) {
        if (type == latest_events[i].type) { *latest_slot(board, i) = event; }
    }
}

void rs_board_apply(rs_board *board, const rs_value *event)
{
    const rs_event_type type = rs_event_type_of(event);
    rs_unit *target = unit_under(board, event, RS_KEY(target));
    if (target) { apply_to_target(board, target, type, event); }
    apply_to_table(board, type, event);
    if (board->effect_count > 0) { rs_board_count_shields_down(board, rs_get(event, RS_KEY(shield_turns))); }
}

/* Returns `array`, grown if need be, holding a copy of `count` elements. */
static void *refill(void *array, size_t *capacity, const void *from, size_t count, size_t size)
{
    return count ? memcpy(rs_grow(array, capacity, count, size), from, count * size) : array;
}

void rs_board_copy(rs_board *to, const rs_board *from)
{
    if (to == from) { return; }
    const rs_board old = *to;
    *to = *from;
    to->unit_capacity = old.unit_capacity;
    to->by_id_capacity = old.by_id_capacity;
    to->effect_store = old.effect_store;
    to->card_capacity = old.card_capacity;
    to->units = refill(old.units, &to->unit_capacity, from->units, from->unit_count, sizeof *to->units);
    to->by_id = refill(old.by_id, &to->by_id_capacity, from->by_id, from->unit_count, sizeof *to->by_id);
    rs_effects_set(to, from->effects, from->effect_count);
    to->cards = refill(old.cards, &to->card_capacity, from->cards, from->card_count, sizeof *to->cards);
}

static void rehome_event(const rs_value **event, rs_arena *arena)
{
    if (*event) { *event = rs_copy(arena, *event); }
}

static void rehome_text(const char **text, rs_arena *arena)
{
    if (*text) { *text = rs_arena_text(arena, *text, strlen(*text)); }
}

static void rehome_unit(rs_unit *unit, rs_arena *arena)
{
    rehome_event(&unit->spawn, arena);
    rehome_event(&unit->turn, arena);
    rehome_event(&unit->action, arena);
    rehome_text(&unit->id, arena);
    rehome_text(&unit->name, arena);
    rehome_text(&unit->look, arena);
    for (size_t i = 0; i < unit->gauge_count; i++) { rehome_text(&unit->gauges[i].name, arena); }
}

void rs_board_rehome(rs_board *board, rs_arena *arena)
{
    for (size_t i = 0; i < RS_COUNT(latest_events); i++) { rehome_event(latest_slot(board, i), arena); }
    for (size_t i = 0; i < board->unit_count; i++) { rehome_unit(&board->units[i], arena); }
    for (size_t i = 0; i < board->effect_count; i++) {
        rehome_event(&board->effects[i].event, arena);
        rehome_text(&board->effects[i].name, arena);
    }
    for (size_t i = 0; i < board->field_count; i++) {
        rehome_event(&board->fields[i].event, arena);
        rehome_text(&board->fields[i].name, arena);
    }
    for (size_t i = 0; i < board->card_count; i++) {
        rehome_event(&board->cards[i].event, arena);
        rehome_text(&board->cards[i].card, arena);
        rehome_text(&board->cards[i].zone, arena);
    }
}

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_unit(const rs_unit *a, const rs_unit *b)
{
    bool same = rs_equal(a->spawn, b->spawn) && rs_equal(a->turn, b->turn) && rs_equal(a->action, b->action) &&
                a->hp == b->hp && a->max_hp == b->max_hp && a->shield == b->shield && a->down == b->down &&
                a->gauge_count == b->gauge_count && same_text(a->name, b->name) && same_text(a->look, b->look) &&
                a->slot == b->slot && a->reserve == b->reserve;
    for (size_t i = 0; same && i < a->gauge_count; i++) {
        same = by_name(&a->gauges[i], &b->gauges[i]) == 0 && a->gauges[i].value == b->gauges[i].value;
    }
    return same;
}

static bool same_effect(const rs_effect *a, const rs_effect *b)
{
    return rs_equal(a->event, b->event) && a->turns == b->turns && a->stacks == b->stacks && a->amount == b->amount &&
           a->level == b->level;
}

static bool same_field(const rs_field_effect *a, const rs_field_effect *b)
{
    return rs_equal(a->event, b->event) && a->turns == b->turns && a->stacks == b->stacks;
}

static const rs_value *latest(const rs_board *board, size_t row)
{
    return *(const rs_value *const *)(const void *)((const char *)board + latest_events[row].offset);
}

bool rs_board_equal(const rs_board *a, const rs_board *b)
{
    bool same = a->turn_number == b->turn_number && a->unit_count == b->unit_count &&
                a->effect_count == b->effect_count && a->card_count == b->card_count &&
                a->field_count == b->field_count && memcmp(a->discarded, b->discarded, sizeof a->discarded) == 0;
    for (size_t i = 0; same && i < RS_COUNT(latest_events); i++) { same = rs_equal(latest(a, i), latest(b, i)); }
    for (size_t i = 0; same && i < a->unit_count; i++) { same = same_unit(&a->units[i], &b->units[i]); }
    for (size_t i = 0; same && i < a->effect_count; i++) { same = same_effect(&a->effects[i], &b->effects[i]); }
    for (size_t i = 0; same && i < a->field_count; i++) { same = same_field(&a->fields[i], &b->fields[i]); }
    for (size_t i = 0; same && i < a->card_count; i++) { same = rs_equal(a->cards[i].event, b->cards[i].event); }
    return same;
}

void rs_board_free(rs_board *board)
{
    free(board->units);
    free(board->by_id);
    rs_effects_free(board);
    free(board->cards);
    *board = (rs_board){0};
}

const rs_unit *rs_board_unit(const rs_board *board, const char *id)
{
    return find_unit(board, id);
}

const rs_gauge *rs_unit_gauge(const rs_unit *unit, const char *name)
{
    for (size_t i = 0; unit && name && i < unit->gauge_count; i++) {
        if (strcmp(unit->gauges[i].name, name) == 0) { return &unit->gauges[i]; }
    }
    return NULL;
}

const char *rs_board_side_name(const rs_board *board, int64_t side)
{
    const rs_value *named = side < 0 ? NULL : rs_at(rs_get(board->start, RS_KEY(sides)), (size_t)side);
    const char *name = rs_get_text(named, RS_KEY(name), "");
    return *name ? name : NULL;
}

int64_t rs_unit_percent(const rs_unit *unit, int64_t health)
{
    if (health <= 0 || unit->max_hp <= 0) { return 0; }
    const int64_t share = (health * 100 + unit->max_hp - 1) / unit->max_hp;
    return share == 100 && health < unit->max_hp ? 99 : share;
}
