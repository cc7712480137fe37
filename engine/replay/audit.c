/* Each event is held against the board as it stood before it, and then folded in. Only the few events that the board
 * goes on pointing to are copied, so the audit of a long battle takes no more memory than that of a short one. */
#include "replay/audit.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "replay/audit_rules.h"
#include "ringside/limits.h"

static void check_ids_only(rs_scrutiny *s)
{
    (void)s;
}

/* The types with no row pass unread. */
static const struct {
    void (*rule)(rs_scrutiny *s);
    const char *telltale; /* a field that such an event has; `actor` and `target` are then required */
    rs_check_id check;
} rules[RS_EVENT_TYPES] = {
    [RS_EVENT_START] = {rs_audit_start, RS_KEY(rules)},
    [RS_EVENT_SPAWN] = {rs_audit_spawn, RS_KEY(id)},
    [RS_EVENT_ROUND] = {rs_audit_round, RS_KEY(round)},
    [RS_EVENT_TURN] = {rs_audit_turn, RS_KEY(turn)},
    [RS_EVENT_ACTION] = {rs_audit_action, RS_KEY(actor)},
    [RS_EVENT_MISS] = {check_ids_only},
    [RS_EVENT_DAMAGE] = {rs_audit_damage, RS_KEY(target)},
    [RS_EVENT_HEAL] = {rs_audit_heal, RS_KEY(target)},
    [RS_EVENT_GAUGE] = {rs_audit_gauge, RS_KEY(target)},
    [RS_EVENT_SHIELD] = {rs_audit_shield, RS_KEY(target)},
    [RS_EVENT_STATUS] = {rs_audit_status, RS_KEY(target)},
    [RS_EVENT_DOWN] = {rs_audit_down, RS_KEY(target)},
    [RS_EVENT_END] = {rs_audit_end, RS_KEY(winner)},
    [RS_EVENT_ENTER] = {rs_audit_enter, RS_KEY(target), RS_CHECK_BENCH},
    [RS_EVENT_LEAVE] = {rs_audit_leave, RS_KEY(target), RS_CHECK_BENCH},
    [RS_EVENT_UPDATE] = {rs_audit_update, RS_KEY(target), RS_CHECK_UPDATE},
    [RS_EVENT_FIELD] = {rs_audit_field, RS_KEY(name), RS_CHECK_FIELD},
    [RS_EVENT_SAY] = {rs_audit_say, RS_KEY(text), RS_CHECK_SAY},
};

/* Games have many short words of their own, and "burn" is no slip for "turn". So a guess must start with the right
 * letter and have the right field, unless only the letters' case is wrong. */
static void pass_over(rs_scrutiny *s)
{
    s->audit->ledger->verdict.passed_over++;
    rs_guess guess = {.typed = s->type};
    for (int type = 0; type < RS_EVENT_TYPES; type++) {
        const char *word = rs_event_type_name((rs_event_type)type);
        const char *telltale = rules[type].telltale;
        if (!rules[type].rule || rs_lower(s->type[0]) != word[0]) { continue; }
        if (rs_same_word(s->type, word) || (telltale && rs_get(s->event, telltale))) { rs_guess_try(&guess, word); }
    }
    if (!guess.best) { return; }
    rs_fault fault;
    rs_fault_with(&fault, RS_KEY(type), NULL, "the type \"%.60s\" is unknown, so this event was passed over%s", s->type,
                  guess.hint);
    rs_ledger_report(s->audit->ledger, RS_CHECK_MISTYPED_TYPE, s->audit->ledger->here, s->event, &fault);
}

/* Finds the unit under `key`. Returns false if the rule needs one and there is none. */
static bool find_unit(rs_scrutiny *s, const char *key, const char *telltale, const rs_unit **unit)
{
    const bool required = telltale && strcmp(telltale, key) == 0;
    const rs_value *id = required ? rs_get(s->event, key) : rs_stated(s, key);
    *unit = required || id ? rs_need_unit(s, key, id) : NULL;
    return *unit || !required;
}

/* Keeps the event that leaves its target with no health, in case no `down` ever follows. */
static void note_health(rs_scrutiny *s, int64_t hp_before)
{
    rs_audit_unit *notes = rs_notes_on(s->audit, s->target);
    if (s->target->hp > 0 || s->target->down) {
        notes->last_blow = NULL;
    } else if (hp_before > 0) {
        const rs_value blow = RS_OBJECT(NULL, rs_text(RS_KEY(type), s->type), rs_text(RS_KEY(target), s->target->id),
                                        rs_int(RS_KEY(hp), s->target->hp));
        notes->last_blow = rs_copy(&s->audit->units, &blow);
        notes->last_blow_place = s->audit->ledger->here;
    }
    s->audit->fallen[s->target->side] |= s->target->hp <= 0 || s->target->down;
}

static void apply_rule(rs_scrutiny *s, rs_event_type type)
{
    s->check = rules[type].check;
    const bool has_actor = type == RS_EVENT_START || find_unit(s, RS_KEY(actor), rules[type].telltale, &s->actor);
    const bool has_target = type == RS_EVENT_START || find_unit(s, RS_KEY(target), rules[type].telltale, &s->target);
    if (!has_actor || !has_target) { return; }
    if (type == RS_EVENT_SPAWN) { s->target = NULL; } /* the board's units may move */
    const int64_t hp_before = s->target ? s->target->hp : 0;
    rules[type].rule(s);
    if (s->target) { note_health(s, hp_before); }
    if (s->wrong || !s->wrong_number) { return; }
    rs_fault fault;
    rs_fault_in_field(&fault, s->event, s->corrected, s->wrong_number);
    rs_ledger_report(s->audit->ledger, s->number_check, s->audit->ledger->here, s->event, &fault);
}

void rs_audit_check(rs_audit *audit, const rs_value *event)
{
    rs_ledger *ledger = audit->ledger;
    rs_scrutiny s = {audit, event, rs_get_text(event, RS_KEY(type), NULL), .corrected = event};
    const rs_event_type type = rs_event_type_named(s.type);
    rs_fault fault;
    rs_arena_clear(&audit->scratch);
    if (!s.type) {
        rs_fault_with(&fault, RS_KEY(type), NULL, "every event needs a type, as text");
        rs_ledger_report(ledger, RS_CHECK_FIELDS, ledger->here, event, &fault);
    } else if (type == RS_EVENT_OTHER) {
        pass_over(&s);
    } else if (audit->ended) {
        rs_fault_with(&fault, RS_KEY(type), NULL, "this event is extra: the battle has ended");
        if (!audit->overran) { rs_ledger_report(ledger, RS_CHECK_AFTER_END, ledger->here, event, &fault); }
        audit->overran = true;
    } else if (rules[type].rule) {
        apply_rule(&s, type);
    }
    if (audit->units.bytes + audit->shields.bytes > RS_MAX_HELD_BYTES) {
        rs_fail(&fault.why, RS_BAD_INPUT, "its units and shields take more than %d MiB, which is the limit",
                RS_MAX_HELD_BYTES >> 20);
        rs_ledger_refuse(ledger, fault.why.text);
    }
}

void rs_audit_free(rs_audit *audit)
{
    rs_board_free(&audit->board);
    free(audit->notes);
    rs_arena_free(&audit->units);
    rs_arena_free(&audit->shields);
    rs_arena_free(&audit->scratch);
}
