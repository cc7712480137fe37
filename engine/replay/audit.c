/* Each event is held against the board as it stood before it, and then folded in. Only the few events that the board
 * goes on pointing to are copied, so the audit of a long battle takes no more memory than that of a short one. */
#include "replay/audit.h"

#include <inttypes.h>
#include <string.h>

#include "replay/board_parts.h"
#include "ringside/limits.h"

/* One event under scrutiny. The first fault sticks, so a check may carry on after one. */
typedef struct {
    rs_audit *audit;
    const rs_value *event;
    const char *type;
    const rs_unit *actor, *target;
    rs_fault *fault;
    bool wrong;
    const char *wrong_number;  /* the first field whose right value is known and is not the recorded one */
    const rs_value *corrected; /* the event with all such fields put right */
} scrutiny;

static void object(scrutiny *s, const char *field, const char *complaint)
{
    if (!s->wrong) { rs_fault_with(s->fault, field, NULL, "%s.%s %s", s->type, field, complaint); }
    s->wrong = true;
}

static int64_t whole(scrutiny *s, const char *key)
{
    const rs_value *value = rs_get(s->event, key);
    const int64_t number = rs_as_int(value, 0);
    if (!rs_is(value, RS_KIND_NUMBER) || value->number != (double)number) {
        object(s, key, value ? "should be a whole number below 2^53" : "is missing");
    }
    return number;
}

static int64_t whole_within(scrutiny *s, const char *key, int64_t min, int64_t max)
{
    const int64_t number = whole(s, key);
    if (number < min || number > max) {
        object(s, key,
               rs_arena_format(&s->audit->scratch, "is %" PRId64 ", but should be at %s %" PRId64, number,
                               number < min ? "least" : "most", number < min ? min : max));
    }
    return number;
}

static void expect(scrutiny *s, const char *key, int64_t right)
{
    const rs_value *value = rs_get(s->event, key);
    if (rs_is(value, RS_KIND_NUMBER) && value->number == (double)right) { return; }
    if (!s->wrong_number) { s->wrong_number = key; }
    s->corrected = rs_with(&s->audit->scratch, s->corrected, rs_int(key, right));
}

static const rs_unit *spawned(scrutiny *s, const char *field, const rs_value *id)
{
    const rs_unit *unit = rs_board_unit(&s->audit->board, rs_as_text(id, NULL));
    if (unit) { return unit; }
    if (rs_is(id, RS_KIND_TEXT)) {
        object(s, field, rs_arena_format(&s->audit->scratch, "names \"%.60s\", which has not spawned", id->text));
    } else {
        object(s, field, id ? "should name a unit by its id, as text" : "is missing");
    }
    return NULL;
}

/* The unit under `key`, which may be absent or null unless it is `required`. */
static const rs_unit *unit_under(scrutiny *s, const char *key, bool required)
{
    const rs_value *id = rs_get(s->event, key);
    return required || (id && id->kind != RS_KIND_NULL) ? spawned(s, key, id) : NULL;
}

static void check_ids(scrutiny *s, const char *key)
{
    const rs_value *ids = rs_get(s->event, key);
    RS_EACH (id, ids) { spawned(s, key, id); }
}

/* Folds in an event that the board will not point to, or a copy in `arena` of one that it will. */
static void fold(scrutiny *s, const rs_value *event, rs_arena *arena)
{
    if (!s->wrong && !s->wrong_number) { rs_board_apply(&s->audit->board, arena ? rs_copy(arena, event) : event); }
}

static void check_spawn(scrutiny *s)
{
    const char *id = rs_get_text(s->event, RS_KEY(id), NULL);
    const rs_unit *earlier = rs_board_unit(&s->audit->board, id);
    if (!id) { object(s, "id", "should be text"); }
    if (earlier && earlier->hp > 0 && !earlier->down) { object(s, "id", "belongs to a unit that is still standing"); }
    whole_within(s, "side", 0, RS_SIDES - 1);
    whole_within(s, "hp", 0, whole_within(s, "max_hp", 0, INT64_MAX));
    fold(s, s->event, &s->audit->units);
}

static void check_standing(scrutiny *s)
{
    if (s->actor->hp <= 0) { object(s, "actor", "is a unit at 0 health, which cannot act"); }
}

static void check_turn(scrutiny *s)
{
    const int64_t turn = whole_within(s, "turn", s->audit->turn + 1, INT64_MAX);
    if (!s->wrong) { s->audit->turn = turn; }
    check_standing(s);
}

static void check_round(scrutiny *s)
{
    check_ids(s, "order");
}

static void check_action(scrutiny *s)
{
    check_standing(s);
    check_ids(s, "targets");
}

static void check_damage(scrutiny *s)
{
    const int64_t amount = whole_within(s, "amount", 0, INT64_MAX);
    const int64_t absorbed = rs_get(s->event, RS_KEY(absorbed)) ? whole_within(s, "absorbed", 0, amount) : 0;
    const rs_value *guard = rs_get(s->event, RS_KEY(guard));
    int64_t applied = amount - absorbed < s->target->hp ? amount - absorbed : s->target->hp;
    if (guard && guard->kind != RS_KIND_NULL && (guard->kind != RS_KIND_BOOL || guard->truth)) {
        applied = whole_within(s, "applied", 0, applied);
    }
    expect(s, "applied", applied);
    expect(s, "hp", s->target->hp - applied);
    fold(s, s->event, NULL);
}

static void check_heal(scrutiny *s)
{
    const int64_t amount = whole_within(s, "amount", 0, INT64_MAX);
    const int64_t room = s->target->max_hp - s->target->hp;
    expect(s, "hp", s->target->hp + whole_within(s, "applied", 0, amount < room ? amount : room));
    fold(s, s->event, NULL);
}

/* A gauge that `spawn` gave no level begins wherever its first event says. */
static void check_gauge(scrutiny *s)
{
    const char *name = rs_get_text(s->event, RS_KEY(gauge), NULL);
    if (!name) {
        object(s, "gauge", "should be text");
        return;
    }
    const rs_gauge *gauge = rs_unit_gauge(s->target, name);
    const int64_t applied = whole(s, "applied");
    const int64_t value = whole(s, "value");
    if (!gauge && s->target->gauge_count == RS_MAX_GAUGES) { return; }
    expect(s, "value", (gauge ? gauge->value : rs_get_int(s->target->spawn, name, value - applied)) + applied);
    fold(s, s->event, gauge ? NULL : &s->audit->units);
}

static void check_shield(scrutiny *s)
{
    rs_board *board = &s->audit->board;
    const char *change = rs_get_text(s->event, RS_KEY(change), "");
    const bool replaced = strcmp(change, "replaced") == 0;
    const bool gained = replaced || strcmp(change, "added") == 0;
    int64_t total = s->target->shield;
    if (gained) {
        const size_t holder = (size_t)(s->target - board->units);
        const rs_effect *old = replaced ? rs_board_replaced_shield(board, holder, s->event) : NULL;
        total += whole_within(s, "amount", 0, INT64_MAX) - (old ? old->amount : 0);
    } else if (strcmp(change, "absorbed") == 0 || strcmp(change, "broken") == 0 || strcmp(change, "expired") == 0 ||
               strcmp(change, "removed") == 0) {
        total -= whole_within(s, "amount", 0, total);
    } else if (strcmp(change, "rejected") != 0) {
        object(s, "change", "should be added, absorbed, broken, expired, removed, replaced or rejected");
    }
    expect(s, "total", total);
    if (board->effect_count == 0) { rs_arena_clear(&s->audit->shields); }
    fold(s, s->event, gained ? &s->audit->shields : NULL);
}

/* Only a status's bearing on health is bookkeeping. */
static void check_status(scrutiny *s)
{
    const bool sets_hp = rs_get(s->event, RS_KEY(hp)) != NULL;
    const bool sets_max = rs_get(s->event, RS_KEY(max_hp)) != NULL;
    if (!sets_hp && !sets_max) { return; }
    const int64_t max_hp =
        sets_max ? whole_within(s, "max_hp", sets_hp ? 0 : s->target->hp, INT64_MAX) : s->target->max_hp;
    const int64_t hp = sets_hp ? whole_within(s, "hp", 0, max_hp) : s->target->hp;
    const rs_value health =
        RS_OBJECT(NULL, rs_text(RS_KEY(type), rs_event_type_name(RS_EVENT_STATUS)),
                  rs_text(RS_KEY(target), s->target->id), rs_int(RS_KEY(hp), hp), rs_int(RS_KEY(max_hp), max_hp));
    fold(s, &health, NULL);
}

static void check_down(scrutiny *s)
{
    fold(s, s->event, NULL);
}

static void check_start(scrutiny *s)
{
    object(s, "type", "opens a battle in the middle of another");
}

static void check_end(scrutiny *s)
{
    s->audit->ended = true;
}

/* Other types pass unread. */
static const struct {
    const char *type;
    bool needs_actor, needs_target;
    void (*check)(scrutiny *s); /* NULL if there are only the two ids to check */
} checks[] = {
    {"gauge", false, true, check_gauge},   {"turn", true, false, check_turn},     {"action", true, false, check_action},
    {"damage", false, true, check_damage}, {"status", false, true, check_status}, {"shield", false, true, check_shield},
    {"heal", false, true, check_heal},     {"miss", false, false, NULL},          {"down", false, true, check_down},
    {"round", false, false, check_round},  {"spawn", false, false, check_spawn},  {"start", false, false, check_start},
    {"end", false, false, check_end},
};

rs_status rs_audit_check(rs_audit *audit, const rs_value *event, rs_fault *fault)
{
    scrutiny s = {audit, event, rs_get_text(event, RS_KEY(type), NULL), .fault = fault, .corrected = event};
    if (audit->ended) { return rs_fault_with(fault, "type", NULL, "this event is extra: the battle has ended"); }
    if (!s.type) { return rs_fault_with(fault, "type", NULL, "every event needs a type, as text"); }
    for (size_t i = 0; i < RS_COUNT(checks); i++) {
        if (s.type[0] != checks[i].type[0] || strcmp(s.type, checks[i].type) != 0) { continue; }
        s.actor = unit_under(&s, RS_KEY(actor), checks[i].needs_actor);
        s.target = unit_under(&s, RS_KEY(target), checks[i].needs_target);
        if (!s.wrong && checks[i].check) { checks[i].check(&s); }
        break;
    }
    if (s.wrong) { return RS_MISMATCH; }
    if (s.wrong_number) { return rs_fault_in_field(fault, event, s.corrected, s.wrong_number); }
    if (audit->units.bytes + audit->shields.bytes > RS_MAX_HELD_BYTES) {
        return rs_fail(&fault->why, RS_BAD_INPUT, "its units and shields take more than %d MiB, which is the limit",
                       RS_MAX_HELD_BYTES >> 20);
    }
    return RS_OK;
}

void rs_audit_free(rs_audit *audit)
{
    rs_board_free(&audit->board);
    rs_arena_free(&audit->units);
    rs_arena_free(&audit->shields);
    rs_arena_free(&audit->scratch);
    *audit = (rs_audit){0};
}
