/* The audit's rules for health, gauges and shields: each level follows from the one before. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "core/whole.h"
#include "replay/audit_rules.h"
#include "replay/board_parts.h"

/* Folds in an event that the board will not point to, or a copy in `arena` of one that it will. */
static void fold(rs_scrutiny *s, const rs_value *event, rs_arena *arena)
{
    rs_board_apply(&s->audit->board, arena ? rs_copy(arena, event) : event);
}

/* The level that an event starts from: the board's, unless that was wrong and the event goes on from the right one. */
static int64_t level_before(rs_doubt *doubt, int64_t on_board, int64_t implied)
{
    const bool mended = doubt->open && doubt->right == implied;
    doubt->open = false;
    return mended ? implied : on_board;
}

static void need_level(rs_scrutiny *s, rs_check_id check, const char *key, int64_t right, rs_doubt *doubt)
{
    rs_need_exactly(s, check, key, right);
    *doubt = (rs_doubt){rs_get_int(s->event, key, right) != right || !rs_stated(s, key), right};
}

static int64_t recorded(const rs_scrutiny *s, const char *key)
{
    return rs_get_int(s->event, key, 0);
}

static void need_health(rs_scrutiny *s, int64_t max_hp)
{
    rs_need_within(s, recorded(s, RS_KEY(hp)) < 0 ? RS_CHECK_NEGATIVE_HP : RS_CHECK_OVERHEAL, RS_KEY(hp), 0, max_hp);
}

/* A turn meter is the one gauge whose maximum is a mark to pass. */
static void need_gauge_in_range(rs_scrutiny *s, const char *field, const rs_gauge *gauge)
{
    if (gauge->max > 0 && (gauge->value < 0 || (gauge->value > gauge->max && strcmp(gauge->name, "meter") != 0))) {
        rs_object_to(s, RS_CHECK_GAUGE_RANGE, field, "is %" PRId64 ", but %.60s runs from 0 to %" PRId64, gauge->value,
                     gauge->name, gauge->max);
    }
}

static void need_steps_to_end_at(rs_scrutiny *s, int64_t amount)
{
    const rs_value *steps = rs_get(s->event, RS_KEY(steps));
    const double last = rs_get_number(rs_at(steps, rs_size(steps) - 1), RS_KEY(value), (double)amount);
    /* Rounding, and holding a hit to at least 0 or 1, often get no step of their own. */
    if (fabs(last - (double)amount) < 1 || (last < 1 && amount <= 1) || s->wrong_number) { return; }
    rs_buffer number = {0};
    rs_buffer_number(&number, last);
    rs_object_to(s, RS_CHECK_STEPS, RS_KEY(steps), "end at %s, but the amount is %" PRId64, number.data, amount);
    rs_buffer_free(&number);
}

void rs_audit_spawn(rs_scrutiny *s)
{
    rs_audit *audit = s->audit;
    const char *id = rs_get_text(s->event, RS_KEY(id), NULL);
    const rs_unit *earlier = rs_board_unit(&audit->board, id);
    if (!id) { rs_object_to(s, RS_CHECK_FIELDS, RS_KEY(id), "should be text"); }
    if (earlier && earlier->hp > 0 && !earlier->down) {
        rs_object_to(s, RS_CHECK_RESPAWN, RS_KEY(id), "belongs to a unit that is still standing");
    }
    rs_need_within(s, RS_CHECK_FIELDS, RS_KEY(side), 0, RS_SIDES - 1);
    need_health(s, rs_need_within(s, RS_CHECK_FIELDS, RS_KEY(max_hp), 0, INT64_MAX));
    fold(s, s->event, &audit->units);

    const rs_unit *unit = rs_board_unit(&audit->board, id);
    if (!unit) { return; }
    audit->notes = rs_grow(audit->notes, &audit->note_capacity, audit->board.unit_count, sizeof *audit->notes);
    *rs_notes_on(audit, unit) = (rs_audit_unit){0};
    audit->fallen[unit->side] |= unit->down;
    for (size_t i = 0; i < unit->gauge_count; i++) { need_gauge_in_range(s, unit->gauges[i].name, &unit->gauges[i]); }
}

/* Many engines let a lethal blow run on, in `applied` or in `hp` too. Each habit has its own check, to be allowed. */
static rs_check_id habit_of(const rs_scrutiny *s, int64_t before, int64_t blow)
{
    const int64_t applied = recorded(s, RS_KEY(applied));
    const int64_t hp = recorded(s, RS_KEY(hp));
    if (blow <= before || !rs_stated(s, RS_KEY(hp))) { return RS_CHECK_DAMAGE; }
    if (hp < 0 && hp == before - blow && (applied == blow || applied == before)) { return RS_CHECK_NEGATIVE_HP; }
    return hp == 0 && applied == blow ? RS_CHECK_OVERKILL : RS_CHECK_DAMAGE;
}

void rs_audit_damage(rs_scrutiny *s)
{
    rs_doubt *doubt = &rs_notes_on(s->audit, s->target)->hp;
    const int64_t before = level_before(doubt, s->target->hp, recorded(s, RS_KEY(hp)) + recorded(s, RS_KEY(applied)));
    const int64_t amount = rs_need_within(s, RS_CHECK_DAMAGE, RS_KEY(amount), 0, INT64_MAX);
    const int64_t absorbed =
        rs_stated(s, RS_KEY(absorbed)) ? rs_need_within(s, RS_CHECK_DAMAGE, RS_KEY(absorbed), 0, amount) : 0;
    const rs_check_id check = habit_of(s, before, amount - absorbed);
    const rs_value *guard = rs_stated(s, RS_KEY(guard));
    int64_t applied = rs_least(amount - absorbed, before > 0 ? before : 0);
    if (guard && (guard->kind != RS_KIND_BOOL || guard->truth)) {
        applied = rs_need_within(s, check, RS_KEY(applied), 0, applied);
    }
    rs_need_exactly(s, check, RS_KEY(applied), applied);
    need_level(s, check, RS_KEY(hp), before - applied, doubt);
    need_steps_to_end_at(s, amount);
    fold(s, s->event, NULL);
}

void rs_audit_heal(rs_scrutiny *s)
{
    rs_doubt *doubt = &rs_notes_on(s->audit, s->target)->hp;
    const int64_t before = level_before(doubt, s->target->hp, recorded(s, RS_KEY(hp)) - recorded(s, RS_KEY(applied)));
    const int64_t amount = rs_need_within(s, RS_CHECK_HEAL, RS_KEY(amount), 0, INT64_MAX);
    const int64_t most = rs_within(s->target->max_hp - before, 0, amount > 0 ? amount : 0);
    const int64_t applied = recorded(s, RS_KEY(applied));
    const bool overflows = applied > most && applied <= amount;
    rs_need_within(s, overflows ? RS_CHECK_OVERHEAL : RS_CHECK_HEAL, RS_KEY(applied), 0, most);
    /* An engine that overheals may still hold health to its maximum. */
    const bool held = overflows && recorded(s, RS_KEY(hp)) == s->target->max_hp;
    need_level(s, RS_CHECK_HEAL, RS_KEY(hp), held ? s->target->max_hp : before + applied, doubt);
    need_steps_to_end_at(s, amount);
    fold(s, s->event, NULL);
}

static void need_applied_within_amount(rs_scrutiny *s, int64_t applied)
{
    const int64_t amount = rs_get_int(s->event, RS_KEY(amount), applied);
    /* Some engines give a cost as a positive amount. */
    if (amount < 0 ? applied < amount || applied > 0 : applied > amount || -applied > amount) {
        rs_object_to(s, RS_CHECK_GAUGE_APPLIED, RS_KEY(applied), "is %" PRId64 ", but the amount is %" PRId64, applied,
                     amount);
    }
}

/* A gauge that `spawn` gave no level begins wherever its first event says. */
void rs_audit_gauge(rs_scrutiny *s)
{
    const char *name = rs_get_text(s->event, RS_KEY(gauge), NULL);
    if (!name) {
        rs_object_to(s, RS_CHECK_FIELDS, RS_KEY(gauge), "should be text");
        return;
    }
    const rs_gauge *gauge = rs_unit_gauge(s->target, name);
    const size_t index = gauge ? (size_t)(gauge - s->target->gauges) : s->target->gauge_count;
    const int64_t applied = rs_need_whole(s, RS_KEY(applied));
    const int64_t value = rs_need_whole(s, RS_KEY(value));
    if (index == RS_MAX_GAUGES) { return; }
    rs_doubt *doubt = &rs_notes_on(s->audit, s->target)->gauges[index];
    const int64_t on_board = gauge ? gauge->value : rs_get_int(s->target->spawn, name, value - applied);
    need_level(s, RS_CHECK_GAUGE, RS_KEY(value), level_before(doubt, on_board, value - applied) + applied, doubt);
    fold(s, s->event, gauge ? NULL : &s->audit->units);
    if (s->wrong_number) { return; }
    need_gauge_in_range(s, RS_KEY(value), &s->target->gauges[index]);
    need_applied_within_amount(s, applied);
}

void rs_audit_shield(rs_scrutiny *s)
{
    static const char *const changes[] = {"added",   "absorbed", "broken",   "expired",
                                          "removed", "replaced", "rejected", NULL};
    rs_board *board = &s->audit->board;
    rs_need_word(s, RS_CHECK_SHIELD, RS_KEY(change), changes);
    const bool replaced = rs_has_text(s->event, RS_KEY(change), "replaced");
    const bool rejected = rs_has_text(s->event, RS_KEY(change), "rejected");
    const bool gained = replaced || rs_has_text(s->event, RS_KEY(change), "added");
    const rs_effect *old =
        replaced ? rs_board_replaced_shield(board, (size_t)(s->target - board->units), s->event) : NULL;
    const int64_t amount = rejected ? 0 : recorded(s, RS_KEY(amount));
    const int64_t change = gained ? amount - (old ? old->amount : 0) : -amount;

    rs_doubt *doubt = &rs_notes_on(s->audit, s->target)->shield;
    const int64_t before = level_before(doubt, s->target->shield, recorded(s, RS_KEY(total)) - change);
    if (!rejected) { rs_need_within(s, RS_CHECK_SHIELD, RS_KEY(amount), 0, gained ? INT64_MAX : before); }
    need_level(s, RS_CHECK_SHIELD, RS_KEY(total), before + change, doubt);
    if (board->effect_count == 0) { rs_arena_clear(&s->audit->shields); }
    fold(s, s->event, gained ? &s->audit->shields : NULL);
}

/* For the events that may state `hp` and `max_hp` outright. The board is told nothing else of them. */
static void set_health(rs_scrutiny *s, rs_event_type type)
{
    const rs_value *hp = rs_stated(s, RS_KEY(hp));
    const rs_value *max_hp = rs_stated(s, RS_KEY(max_hp));
    if (!hp && !max_hp) { return; }
    if (max_hp) { rs_need_within(s, RS_CHECK_OVERHEAL, RS_KEY(max_hp), hp ? 0 : s->target->hp, INT64_MAX); }
    if (hp) { need_health(s, rs_as_int(max_hp, s->target->max_hp)); }
    if (hp) { rs_notes_on(s->audit, s->target)->hp = (rs_doubt){s->wrong, s->target->hp}; }
    const rs_value health =
        RS_OBJECT(NULL, rs_text(RS_KEY(type), rs_event_type_name(type)), rs_text(RS_KEY(target), s->target->id),
                  rs_keyed(RS_KEY(hp), hp), rs_keyed(RS_KEY(max_hp), max_hp));
    fold(s, &health, NULL);
}

void rs_audit_status(rs_scrutiny *s)
{
    set_health(s, RS_EVENT_STATUS);
    rs_audit_effect(s, RS_CHECK_STATUS);
}

void rs_audit_update(rs_scrutiny *s)
{
    set_health(s, RS_EVENT_UPDATE);
}
