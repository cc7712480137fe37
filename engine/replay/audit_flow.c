/* The audit's rules for the course of a battle: who may act and when, who is on the field, and how it can end. */
#include <inttypes.h>
#include <string.h>

#include "base/value.h"
#include "replay/audit_rules.h"

static void need_units(rs_scrutiny *s, const char *key)
{
    const rs_value *ids = rs_get(s->event, key);
    RS_EACH (id, ids) { rs_need_unit(s, key, id); }
}

static bool has_fallen(const rs_unit *unit)
{
    return unit->hp <= 0 || unit->down;
}

/* Whether its health may be no more than an earlier fault. */
static bool may_stand(const rs_audit *audit, const rs_unit *unit)
{
    const rs_doubt *doubt = &rs_notes_on(audit, unit)->hp;
    return doubt->open && doubt->right > 0 && !unit->down;
}

static void need_able_actor(rs_scrutiny *s)
{
    rs_audit_unit *notes = rs_notes_on(s->audit, s->actor);
    const bool unable = (has_fallen(s->actor) && !may_stand(s->audit, s->actor)) || s->actor->reserve;
    const bool told = notes->told;
    notes->told = unable;
    if (!unable || (told && (s->actor->hp > 0 || s->audit->ledger->verdict.status != RS_OK))) { return; }
    if (s->actor->hp <= 0) {
        rs_object_to(s, RS_CHECK_ACTS_AT_ZERO, RS_KEY(actor), "is a unit at 0 health, which cannot act");
    } else if (s->actor->down) {
        rs_object_to(s, RS_CHECK_ACTS_AFTER_DOWN, RS_KEY(actor), "is \"%.60s\", which is down", s->actor->id);
    } else {
        rs_object_to(s, RS_CHECK_BENCH, RS_KEY(actor), "is \"%.60s\", which is on the bench", s->actor->id);
    }
}

void rs_audit_start(rs_scrutiny *s)
{
    if (s->audit->board.unit_count || s->audit->turns) {
        rs_object_to(s, RS_CHECK_FIELDS, RS_KEY(type), "opens a battle in the middle of another");
    }
    const rs_value *sides = rs_stated(s, RS_KEY(sides));
    if (rs_is(sides, RS_KIND_LIST) && sides->count != RS_SIDES) {
        rs_object_to(s, RS_CHECK_SIDES, RS_KEY(sides), "lists %zu, but a battle has two sides", rs_size(sides));
    }
}

void rs_audit_round(rs_scrutiny *s)
{
    need_units(s, RS_KEY(order));
}

/* Engines count from 0 or from 1, and some give the fallen a turn only to skip it. */
void rs_audit_turn(rs_scrutiny *s)
{
    rs_audit *audit = s->audit;
    rs_event_place *here = &audit->ledger->here;
    const int64_t least = audit->turns++ ? here->turn + 1 : 0;
    const int64_t turn = rs_need_within(s, RS_CHECK_TURN_ORDER, RS_KEY(turn), least, INT64_MAX);
    if (rs_is(rs_get(s->event, RS_KEY(turn)), RS_KIND_NUMBER)) { here->turn = turn; }
    const bool skipped = rs_get_flag(s->event, RS_KEY(skipped));
    audit->skipper = skipped && s->actor ? s->actor->id : NULL;
    if (s->actor && !skipped) { need_able_actor(s); }
}

/* A passive needs no turn, and may be set off by its owner's fall. */
void rs_audit_action(rs_scrutiny *s)
{
    if (!rs_get_flag(s->event, RS_KEY(passive))) {
        need_able_actor(s);
        if (s->audit->skipper && strcmp(s->audit->skipper, s->actor->id) == 0) {
            rs_object_to(s, RS_CHECK_ACTS_WHEN_SKIPPED, RS_KEY(actor), "is \"%.60s\", which has lost this turn",
                         s->actor->id);
        }
    }
    need_units(s, RS_KEY(targets));
}

void rs_audit_enter(rs_scrutiny *s)
{
    const rs_unit *unit = s->target;
    const bool moves = rs_get_int(s->event, RS_KEY(slot), unit->slot) != unit->slot;
    if (has_fallen(unit)) {
        rs_object_to(s, RS_CHECK_BENCH, RS_KEY(target), "is \"%.60s\", which has fallen", unit->id);
    } else if (!unit->reserve && !moves && s->audit->turns) {
        rs_object_to(s, RS_CHECK_BENCH, RS_KEY(target), "is \"%.60s\", which is on the field already", unit->id);
    }
    if (rs_stated(s, RS_KEY(hp))) {
        rs_need_within(s, RS_CHECK_BENCH, RS_KEY(hp), 0, unit->max_hp);
        rs_notes_on(s->audit, unit)->hp.open = false;
    }
    if (rs_stated(s, RS_KEY(slot))) { rs_need_within(s, RS_CHECK_BENCH, RS_KEY(slot), 0, INT64_MAX); }
    rs_board_apply(&s->audit->board, s->event);
}

void rs_audit_leave(rs_scrutiny *s)
{
    if (s->target->reserve) {
        rs_object_to(s, RS_CHECK_BENCH, RS_KEY(target), "is \"%.60s\", which is on the bench already", s->target->id);
    }
    rs_board_apply(&s->audit->board, s->event);
}

void rs_audit_effect(rs_scrutiny *s, rs_check_id check)
{
    static const char *const changes[] = {"applied", "replaced", "ticked", "expired", "removed", "rejected", NULL};
    if (rs_stated(s, RS_KEY(change))) { rs_need_word(s, check, RS_KEY(change), changes); }
    if (rs_get_number(s->event, RS_KEY(stacks), 0) < 0) { rs_object_to(s, check, RS_KEY(stacks), "is below 0"); }
    /* -1 is a common way to write "endless". */
    if (rs_get_number(s->event, RS_KEY(turns), 0) < -1) { rs_object_to(s, check, RS_KEY(turns), "is below 0"); }
}

void rs_audit_field(rs_scrutiny *s)
{
    if (!rs_get_text(s->event, RS_KEY(name), NULL)) { rs_object_to(s, RS_CHECK_FIELD, RS_KEY(name), "should be text"); }
    if (rs_stated(s, RS_KEY(side))) { rs_need_within(s, RS_CHECK_FIELD, RS_KEY(side), 0, RS_SIDES - 1); }
    rs_audit_effect(s, RS_CHECK_FIELD);
}

void rs_audit_say(rs_scrutiny *s)
{
    if (!rs_get_text(s->event, RS_KEY(text), NULL)) { rs_object_to(s, RS_CHECK_SAY, RS_KEY(text), "should be text"); }
}

/* A unit may fall with health left, as to an instant kill; and one that spawned with none may still be told of. */
void rs_audit_down(rs_scrutiny *s)
{
    if (s->target->down && rs_get_int(s->target->spawn, RS_KEY(hp), 0) > 0) {
        rs_object_to(s, RS_CHECK_DOWN_TWICE, RS_KEY(target), "is \"%.60s\", which is down already", s->target->id);
    }
    rs_board_apply(&s->audit->board, s->event);
}

static void need_each_fall_told(rs_audit *audit)
{
    for (size_t i = 0; i < audit->board.unit_count; i++) {
        const rs_unit *unit = &audit->board.units[i];
        const rs_audit_unit *notes = rs_notes_on(audit, unit);
        if (!notes->last_blow || may_stand(audit, unit)) { continue; }
        rs_fault fault;
        rs_fault_with(&fault, RS_KEY(hp), NULL, "this leaves \"%.60s\" with no health, but no down event follows",
                      unit->id);
        rs_ledger_report(audit->ledger, RS_CHECK_NO_DOWN, notes->last_blow_place, notes->last_blow, &fault);
    }
}

/* Whether the reason says that the loser gave up or ran out of time, which it may do with nobody left to fight. */
static bool is_by_default(const rs_value *end)
{
    static const char *const signs[] = {"limit", "time", "forfeit", "surrender", "resign", "concede", "disconnect"};
    for (size_t i = 0; i < RS_COUNT(signs); i++) {
        if (strstr(rs_get_text(end, RS_KEY(reason), ""), signs[i])) { return true; }
    }
    return false;
}

/* A side may win while both stand, or while neither does. */
static void need_fit_winner(rs_scrutiny *s, int winner)
{
    const rs_board *board = &s->audit->board;
    size_t units[RS_SIDES] = {0};
    size_t standing[RS_SIDES] = {0};
    for (size_t i = 0; i < board->unit_count; i++) {
        const rs_unit *unit = &board->units[i];
        units[unit->side]++;
        standing[unit->side] += !has_fallen(unit) || may_stand(s->audit, unit);
    }
    const int loser = 1 - winner;
    if (units[winner] && !standing[winner] && standing[loser] && !is_by_default(s->event)) {
        rs_object_to(s, RS_CHECK_FALLEN_WINNER, RS_KEY(winner),
                     "is %d, but all of that side have fallen, and side %d stands", winner, loser);
    } else if (units[loser] && !s->audit->fallen[loser] && rs_has_text(s->event, RS_KEY(reason), "knockout")) {
        rs_object_to(s, RS_CHECK_KNOCKOUT, RS_KEY(reason), "is \"knockout\", but nobody of side %d has fallen", loser);
    }
}

void rs_audit_end(rs_scrutiny *s)
{
    rs_audit *audit = s->audit;
    audit->ended = true;
    need_each_fall_told(audit);
    const rs_value *winner = rs_stated(s, RS_KEY(winner));
    if (rs_is_whole(winner, 0, RS_SIDES - 1)) {
        need_fit_winner(s, (int)rs_as_int(winner, 0));
    } else if (winner) {
        rs_object_to(s, RS_CHECK_WINNER, RS_KEY(winner), "should be 0, 1 or null");
    }
    const int64_t last = audit->ledger->here.turn;
    const int64_t turns = rs_get_int(s->event, RS_KEY(turns), last);
    if (audit->turns && turns != last && turns != audit->turns) {
        rs_object_to(s, RS_CHECK_END_TURNS, RS_KEY(turns), "is %" PRId64 ", but the last turn was %" PRId64, turns,
                     last);
    }
}
