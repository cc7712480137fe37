/* The fighters are followed through the log with the rules' own helpers. What the log leaves open is let be: a skill
 * that it does not list, a wheel that it does not give, and what an item did beyond health and MP. */
#include "replay/formula.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "replay/formula_state.h"

bool rs_formula_fits(const rs_value *start)
{
    return rs_has_text(start, RS_KEY(rules), "party") && rs_has_text(start, RS_KEY(source), "pack");
}

rs_formula *rs_formula_new(rs_ledger *ledger, const rs_value *start, rs_error *err)
{
    rs_formula *f = rs_alloc(1, sizeof *f);
    const rs_value *options = rs_copy(&f->arena, rs_get(start, RS_KEY(options)));
    f->ledger = ledger;
    f->listed = rs_copy(&f->arena, rs_get(start, RS_KEY(fighters)));
    f->has_wheel = rs_is(rs_get(options, RS_KEY(wheel)), RS_KIND_OBJECT);
    if (rs_party_rules_with(options, &f->arena, &f->tuning, err) == RS_OK) { return f; }
    rs_fail(err, RS_BAD_INPUT, "its hits cannot be held to the formula: %s", err->text);
    rs_formula_free(f);
    return NULL;
}

void rs_formula_free(rs_formula *formula)
{
    if (!formula) { return; }
    rs_arena_free(&formula->arena);
    rs_arena_free(&formula->scratch);
    free(formula);
}

static rs_formula_fighter *named(rs_formula *f, const char *id)
{
    for (size_t i = 0; id && i < f->count; i++) {
        if (strcmp(f->fighters[i].is.id, id) == 0) { return &f->fighters[i]; }
    }
    return NULL;
}

rs_formula_fighter *rs_formula_fighter_under(rs_formula *f, const rs_value *event, const char *key)
{
    return named(f, rs_get_text(event, key, NULL));
}

bool rs_formula_stands(const rs_formula_fighter *who)
{
    return !who->down && (who->is.hp > 0 || who->hp_unsure);
}

void rs_formula_report(rs_formula *f, rs_check_id check, const rs_value *event, const char *field, const char *message)
{
    rs_fault fault;
    rs_fault_with(&fault, field, NULL, "%s", message);
    rs_ledger_report(f->ledger, check, f->ledger->here, event, &fault);
}

bool rs_formula_need(rs_formula *f, rs_check_id check, const rs_value *event, rs_value right)
{
    if (rs_equal(rs_get(event, right.key), &right)) { return true; }
    rs_fault fault;
    rs_fault_in_field(&fault, event, rs_with(&f->scratch, event, right), right.key);
    rs_ledger_report(f->ledger, check, f->ledger->here, event, &fault);
    return false;
}

static const rs_value *item_with(const rs_value *list, const char *key, const char *text)
{
    RS_EACH (item, list) {
        if (text && rs_has_text(item, key, text)) { return item; }
    }
    return NULL;
}

static void take_spawn(rs_formula *f, const rs_value *event)
{
    const char *id = rs_arena_copy(&f->arena, rs_get_text(event, RS_KEY(id), ""));
    const char *element = rs_arena_copy(&f->arena, rs_get_text(event, RS_KEY(element), NULL));
    const rs_value *stats = rs_get(event, RS_KEY(stats));
    const int64_t points = rs_get_int(event, RS_KEY(break), 0);
    const int64_t most = rs_get_int(event, RS_KEY(max_break), 0);
    if (f->count == RS_PARTY_MAX_FIGHTERS) {
        rs_ledger_refuse(f->ledger, "it has more fighters than the party rules allow");
        return;
    }
    f->fighters[f->count++] =
        (rs_formula_fighter){.is = {.id = id,
                                    .hp = rs_get_int(event, RS_KEY(hp), 0),
                                    .side = rs_get_int(event, RS_KEY(side), 0) == RS_PARTY_FOES,
                                    .stats = {rs_get_int(event, RS_KEY(max_hp), 0), 0,
                                              rs_get_int(stats, RS_KEY(atk), 0), rs_get_int(stats, RS_KEY(def), 0),
                                              rs_get_int(stats, RS_KEY(spd), 0), rs_get_int(stats, RS_KEY(lck), 0)},
                                    .element = rs_party_element_named(&f->tuning, element),
                                    .gauge = {points, most, most > 0 && points == 0}},
                             .skills = rs_get(item_with(f->listed, RS_KEY(id), id), RS_KEY(skills))};
}

static void call_in(rs_formula *f, rs_formula_debt *owed, rs_check_id check, const char *message)
{
    rs_fault fault;
    rs_fault_with(&fault, RS_KEY(type), NULL, "an event is missing: this hit %s", message);
    if (!owed->optional) { rs_ledger_report(f->ledger, check, owed->place, owed->cause, &fault); }
    owed->open = false;
}

static void close_turn(rs_formula *f)
{
    for (rs_formula_fighter *who = f->fighters; who < f->fighters + f->count; who++) {
        if (who->breaks.open) {
            call_in(f, &who->breaks, RS_CHECK_BREAK, "takes the last Break point, but no break follows");
        }
        if (who->falls.open) { call_in(f, &who->falls, RS_CHECK_FALL, "leaves no health, but no down follows"); }
    }
    f->actor = f->patient = NULL;
    rs_arena_clear(&f->scratch);
}

/* The side that has won, or RS_NOBODY (P13). */
static int winner_of(const rs_formula *f)
{
    bool standing[RS_SIDES] = {false};
    for (size_t i = 0; i < f->count; i++) { standing[f->fighters[i].is.side] |= rs_formula_stands(&f->fighters[i]); }
    return !standing[RS_PARTY_FOES] ? RS_PARTY_HEROES : !standing[RS_PARTY_HEROES] ? RS_PARTY_FOES : RS_NOBODY;
}

static const rs_party_fighter *next_in_order(rs_formula *f)
{
    while (f->place < f->order.count && !rs_formula_stands((const rs_formula_fighter *)f->order.at[f->place])) {
        f->place++;
    }
    return f->place < f->order.count ? f->order.at[f->place] : NULL;
}

static void check_round(rs_formula *f, const rs_value *event)
{
    const rs_party_fighter *left_out = next_in_order(f);
    rs_party_list right = {0};
    for (size_t i = 0; i < f->count; i++) {
        if (rs_formula_stands(&f->fighters[i])) { right.at[right.count++] = &f->fighters[i].is; }
    }
    rs_party_turn_order(&f->tuning, &right);
    rs_value *ids = rs_arena_alloc(&f->scratch, right.count, sizeof *ids);
    for (size_t i = 0; i < right.count; i++) { ids[i] = rs_text(NULL, right.at[i]->id); }
    if (left_out) {
        rs_formula_report(f, RS_CHECK_ROUND_ORDER, event, RS_KEY(type),
                          rs_arena_format(&f->scratch,
                                          "an event is missing: \"%.60s\" has had no turn in the last round",
                                          left_out->id));
    } else if (!f->round || rs_formula_need(f, RS_CHECK_ROUND_ORDER, event, rs_int(RS_KEY(round), f->round + 1))) {
        rs_formula_need(f, RS_CHECK_ROUND_ORDER, event, rs_list(RS_KEY(order), ids, right.count));
    }
    f->round = rs_get_int(event, RS_KEY(round), f->round + 1);
    f->order.count = f->place = 0;
    const rs_value *order = rs_get(event, RS_KEY(order));
    RS_EACH (id, order) {
        rs_formula_fighter *who = named(f, rs_as_text(id, NULL));
        if (who && f->order.count < RS_PARTY_MAX_FIGHTERS) { f->order.at[f->order.count++] = &who->is; }
    }
}

static void check_turn(rs_formula *f, const rs_value *event, rs_formula_fighter *actor)
{
    const rs_party_fighter *due = next_in_order(f);
    const bool skipped = rs_get_flag(event, RS_KEY(skipped));
    if (f->fled || winner_of(f) != RS_NOBODY) {
        rs_formula_report(f, RS_CHECK_RESULT, event, RS_KEY(type), "this turn is extra: the battle is decided");
    } else if (due) {
        rs_formula_need(f, RS_CHECK_ROUND_ORDER, event, rs_text(RS_KEY(actor), due->id));
    } else if (f->round) {
        rs_formula_report(f, RS_CHECK_ROUND_ORDER, event, RS_KEY(type),
                          "this turn is extra: everyone in the round has had one");
    }
    for (size_t i = f->place; i < f->order.count; i++) {
        if (f->order.at[i] == &actor->is) { f->place = i + 1; }
    }
    if (skipped != actor->is.gauge.broken && !actor->gauge_unsure) {
        rs_formula_report(f, RS_CHECK_BREAK, event, RS_KEY(skipped),
                          skipped ? "this turn is lost, but its actor is not broken"
                                  : "the actor is broken, and should lose this turn");
    }
    if (skipped || actor->is.gauge.broken) {
        actor->is.gauge = rs_party_new_break(actor->is.gauge.max);
        actor->gauge_unsure = false;
    }
    actor->is.defending = false;
    actor->is.haste -= actor->is.haste > 0;
}

static void take_action(rs_formula *f, const rs_value *event, rs_formula_fighter *actor)
{
    const char *skill = rs_get_text(event, RS_KEY(skill), NULL);
    const bool is_skill = rs_has_text(event, RS_KEY(kind), "skill");
    f->actor = actor;
    f->plain = rs_has_text(event, RS_KEY(kind), "attack");
    f->skill = is_skill ? item_with(actor->skills, RS_KEY(id), skill) : NULL;
    f->fled |= rs_has_text(event, RS_KEY(kind), "flee") && rs_get_flag(event, RS_KEY(ok));
    rs_formula_fighter *target = named(f, rs_as_text(rs_at(rs_get(event, RS_KEY(targets)), 0), NULL));
    if (rs_has_text(event, RS_KEY(kind), "item") && target && !target->gauge_unsure) {
        f->patient = target;
        target->gauge_unsure = true;
    }
}

static void check_status(rs_formula *f, const rs_value *event, rs_formula_fighter *target)
{
    if (!rs_has_text(event, RS_KEY(change), "applied") && !rs_has_text(event, RS_KEY(change), "replaced")) { return; }
    if (rs_has_text(event, RS_KEY(name), "guard")) {
        target->is.defending = true;
    } else if (rs_has_text(event, RS_KEY(name), "haste")) {
        target->is.haste = rs_get_int(event, RS_KEY(turns), f->tuning.haste_turns);
    } else if (rs_has_text(event, RS_KEY(name), "broken")) {
        if (!target->breaks.open && f->ledger->here.turn > 0) {
            rs_formula_report(f, RS_CHECK_BREAK, event, RS_KEY(type),
                              "this break is extra: no hit has just taken the last Break point");
        }
        target->is.gauge = (rs_party_break){0, target->is.gauge.max, true};
        target->breaks.open = target->gauge_unsure = false;
    }
}

static void check_down(rs_formula *f, const rs_value *event, rs_formula_fighter *target)
{
    if (target->is.hp > 0 && !target->hp_unsure) {
        rs_formula_report(f, RS_CHECK_FALL, event, RS_KEY(target),
                          rs_arena_format(&f->scratch, "down.target has %" PRId64 " health left", target->is.hp));
    }
    target->down = true;
    target->falls.open = target->is.defending = false;
    target->is.haste = 0;
}

static void check_end(rs_formula *f, const rs_value *event)
{
    const int winner = winner_of(f);
    if (winner != RS_NOBODY || f->fled) {
        rs_formula_need(f, RS_CHECK_RESULT, event,
                        rs_text(RS_KEY(reason), winner == RS_NOBODY         ? "flee"
                                                : winner == RS_PARTY_HEROES ? "win"
                                                                            : "lose"));
    } else {
        rs_formula_report(f, RS_CHECK_RESULT, event, RS_KEY(reason),
                          "the battle ends, but both sides stand and nobody has fled");
    }
}

void rs_formula_check(rs_formula *formula, const rs_value *event)
{
    const rs_event_type type = rs_event_type_of(event);
    rs_formula_fighter *actor = rs_formula_fighter_under(formula, event, RS_KEY(actor));
    rs_formula_fighter *target = rs_formula_fighter_under(formula, event, RS_KEY(target));
    if (type == RS_EVENT_ROUND || type == RS_EVENT_TURN || type == RS_EVENT_END) { close_turn(formula); }
    if (type == RS_EVENT_SPAWN) { take_spawn(formula, event); }
    if (type == RS_EVENT_ROUND) { check_round(formula, event); }
    if (type == RS_EVENT_END) { check_end(formula, event); }
    if (type == RS_EVENT_TURN && actor) { check_turn(formula, event, actor); }
    if (type == RS_EVENT_ACTION && actor) { take_action(formula, event, actor); }
    if (!target) { return; }
    if (type == RS_EVENT_DAMAGE) { rs_formula_check_hit(formula, event, target); }
    if (type == RS_EVENT_HEAL) { rs_formula_check_heal(formula, event, target); }
    if (type == RS_EVENT_STATUS) { check_status(formula, event, target); }
    if (type == RS_EVENT_DOWN) { check_down(formula, event, target); }
    if (type == RS_EVENT_GAUGE && rs_has_text(event, RS_KEY(gauge), "mana")) {
        rs_formula_rule_out_cure(formula, target);
    }
}
