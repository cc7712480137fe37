/* Where a log has both the change and the level, the change decides what is filled in, so that the level is checked. */
#include "import/gaps.h"

#include <inttypes.h>
#include <string.h>

#include "base/value.h"
#include "core/whole.h"
#include "ringside/limits.h"

static bool is_whole(const rs_value *value)
{
    return rs_is_whole(value, -(double)RS_MAX_SEED, (double)RS_MAX_SEED);
}

static rs_value id_as_text(const rs_value *id, rs_arena *arena)
{
    return is_whole(id) ? rs_text(id->key, rs_arena_format(arena, "%" PRId64, rs_as_int(id, 0))) : *id;
}

static const rs_value *with_text_ids(const rs_value *event, rs_event_type type, rs_arena *arena)
{
    const char *const singles[] = {RS_KEY(actor), RS_KEY(target), type == RS_EVENT_SPAWN ? RS_KEY(id) : NULL};
    for (size_t i = 0; i < RS_COUNT(singles) && singles[i]; i++) {
        const rs_value *id = rs_get(event, singles[i]);
        if (rs_is(id, RS_KIND_NUMBER)) { event = rs_with(arena, event, id_as_text(id, arena)); }
    }
    if (type != RS_EVENT_ACTION && type != RS_EVENT_ROUND) { return event; }
    const rs_value *ids = rs_get(event, type == RS_EVENT_ACTION ? RS_KEY(targets) : RS_KEY(order));
    rs_value *texts = NULL;
    for (size_t i = 0; rs_is(ids, RS_KIND_LIST) && i < ids->count; i++) {
        if (ids->items[i].kind != RS_KIND_NUMBER) { continue; }
        if (!texts) { texts = rs_share_items(arena, ids, 0); }
        texts[i] = id_as_text(&ids->items[i], arena);
    }
    return texts ? rs_with(arena, event, rs_list(ids->key, texts, ids->count)) : event;
}

/* The three numbers of a change, each NULL where the log has none. */
typedef struct {
    const rs_value *amount, *applied, *level;
} recorded;

static const rs_value *given(const rs_value *event, const char *key)
{
    const rs_value *value = rs_get(event, key);
    return rs_is(value, RS_KIND_NULL) ? NULL : value;
}

/* How a pool stands before an event. */
typedef struct {
    const char *key; /* of its level in the event */
    int64_t before, most;
    int64_t sign;     /* of what `applied` does to it */
    int64_t absorbed; /* of `amount` */
} pool;

static pool pool_of(const rs_unit *unit, const rs_value *event, rs_event_type type)
{
    if (type == RS_EVENT_DAMAGE) {
        return (pool){RS_KEY(hp), unit->hp, unit->max_hp, -1, rs_get_int(event, RS_KEY(absorbed), 0)};
    }
    if (type == RS_EVENT_HEAL) { return (pool){RS_KEY(hp), unit->hp, unit->max_hp, 1}; }
    const char *name = rs_get_text(event, RS_KEY(gauge), "");
    const rs_gauge *gauge = rs_unit_gauge(unit, name);
    const int64_t before = gauge ? gauge->value : rs_get_int(unit->spawn, name, 0);
    return (pool){RS_KEY(value), before, gauge && gauge->max > 0 ? gauge->max : (int64_t)RS_MAX_SEED, 1};
}

/* How much of `amount` the pool takes. */
static int64_t taken(pool from, recorded has, const rs_value *event)
{
    const int64_t asked = rs_as_int(has.amount, 0) - from.absorbed;
    const int64_t shown = from.sign * (rs_as_int(has.level, 0) - from.before);
    /* A guard may spare any part of a blow. A level that goes past a bound is the audit's to judge. */
    if (has.level && (given(event, RS_KEY(guard)) || shown == asked) && shown >= 0 && shown <= asked) { return shown; }
    const int64_t after = rs_within(from.before + from.sign * asked, rs_least(from.before, 0),
                                    from.before > from.most ? from.before : from.most);
    return from.sign * (after - from.before);
}

static const rs_value *with_levels(rs_gaps *gaps, const rs_unit *unit, const rs_value *event, rs_event_type type,
                                   rs_arena *arena)
{
    const bool gauge = type == RS_EVENT_GAUGE;
    const recorded has = {given(event, RS_KEY(amount)), given(event, RS_KEY(applied)),
                          given(event, gauge ? RS_KEY(value) : RS_KEY(hp))};
    const bool changes = has.amount || has.applied;
    if ((has.level && has.applied && (has.amount || gauge)) || (!changes && !has.level)) { return event; }
    if ((has.amount && !is_whole(has.amount)) || (has.applied && !is_whole(has.applied)) ||
        (has.level && !is_whole(has.level))) {
        return event;
    }
    pool from = pool_of(unit, event, type);
    const char *name = rs_get_text(event, RS_KEY(gauge), "");
    if (gauge && changes && has.level && !rs_unit_gauge(unit, name) && !rs_get(unit->spawn, name)) {
        from.before = rs_as_int(has.level, 0) - rs_as_int(has.amount, 0); /* it begins wherever this event says */
    }
    int64_t applied = from.sign * (rs_as_int(has.level, 0) - from.before);
    if (changes) { applied = has.applied ? rs_as_int(has.applied, 0) : taken(from, has, event); }
    if (!has.amount) { event = rs_with(arena, event, rs_int(RS_KEY(amount), applied + from.absorbed)); }
    if (!has.applied) { event = rs_with(arena, event, rs_int(RS_KEY(applied), applied)); }
    if (!has.level) { event = rs_with(arena, event, rs_int(from.key, from.before + from.sign * applied)); }
    gaps->worked_out += !changes || !has.level;
    return event;
}

/* Folds in a spawn's id and numbers. */
static void remember_spawn(rs_gaps *gaps, const rs_value *event)
{
    enum { MOST_NUMBERS = 64 };
    rs_value members[MOST_NUMBERS] = {
        rs_keyed(RS_KEY(type), rs_get(event, RS_KEY(type))), rs_keyed(RS_KEY(id), rs_get(event, RS_KEY(id))),
        rs_keyed(RS_KEY(hp), rs_get(event, RS_KEY(hp))), rs_keyed(RS_KEY(max_hp), rs_get(event, RS_KEY(max_hp)))};
    size_t count = 4;
    RS_EACH (member, event) {
        if (member->kind == RS_KIND_NUMBER && count < MOST_NUMBERS) { members[count++] = *member; }
    }
    const rs_value spawn = rs_object(NULL, members, count);
    rs_board_apply(&gaps->board, rs_copy(&gaps->arena, &spawn));
}

static void remember_gauge(rs_gaps *gaps, const rs_unit *unit, const rs_value *event)
{
    const char *name = rs_get_text(event, RS_KEY(gauge), NULL);
    if (name && !rs_unit_gauge(unit, name) && unit->gauge_count < RS_MAX_GAUGES) {
        event = rs_with(&gaps->arena, event, rs_text(RS_KEY(gauge), rs_arena_copy(&gaps->arena, name)));
    }
    rs_board_apply(&gaps->board, event);
}

const rs_value *rs_gaps_fill(rs_gaps *gaps, const rs_value *event, rs_event_type type, rs_arena *arena)
{
    /* A choice's fields are its own engine's, which may be given them back. */
    if (type == RS_EVENT_OTHER || type == RS_EVENT_CHOICE) { return event; }
    event = with_text_ids(event, type, arena);
    if (type == RS_EVENT_SPAWN) { remember_spawn(gaps, event); }
    const rs_unit *known = rs_board_unit(&gaps->board, rs_get_text(event, RS_KEY(target), NULL));
    if (!known) { return event; }
    rs_unit *unit = &gaps->board.units[known - gaps->board.units];
    const bool moves_health = type == RS_EVENT_DAMAGE || type == RS_EVENT_HEAL;
    const bool sets_health = type == RS_EVENT_STATUS || type == RS_EVENT_UPDATE;
    if (moves_health || type == RS_EVENT_GAUGE) { event = with_levels(gaps, unit, event, type, arena); }
    if (type == RS_EVENT_GAUGE) { remember_gauge(gaps, unit, event); }
    if (moves_health || sets_health || type == RS_EVENT_ENTER) { unit->hp = rs_get_int(event, RS_KEY(hp), unit->hp); }
    if (sets_health) { unit->max_hp = rs_get_int(event, RS_KEY(max_hp), unit->max_hp); }
    return event;
}

void rs_gaps_free(rs_gaps *gaps)
{
    rs_board_free(&gaps->board);
    rs_arena_free(&gaps->arena);
    gaps->worked_out = 0;
}
