/* The audit, rule by rule, on streams that no rule set of ours wrote. */
#include "support/streams.h"

static const char opening[] = "{'type':'start','format':1,'rules':'theirs'},"
                              "{'type':'spawn','id':'a','side':0,'hp':50,'max_hp':60,'mana':3,'max_mana':9},"
                              "{'type':'spawn','id':'b','side':1,'hp':10,'max_hp':10},"
                              "{'type':'turn','turn':1,'actor':'a'}";

#define HIT(rest) "{'type':'damage','actor':'a','target':'b'," rest "}"
#define KILL HIT("'amount':99,'applied':10,'hp':0") ","
#define SHIELD(name, change, amount, total) \
    "{'type':'shield','target':'a','name':'" name "','change':'" change "','amount':" #amount ",'total':" #total "}"
#define SHIELDED SHIELD("x", "added", 10, 10) "," SHIELD("y", "added", 5, 15) "," SHIELD("x", "absorbed", 4, 11) ","

static void each_rule_is_held(void **state)
{
    static const struct {
        const char *events;
        const char *field; /* in which the last of them is wrong, or NULL */
        double expected;   /* 0 if there is no one right value */
    } rows[] = {
        {HIT("'amount':7,'absorbed':3,'applied':4,'hp':6")},
        {HIT("'amount':7,'absorbed':3,'applied':7,'hp':3"), "applied", 4},
        {HIT("'amount':7,'applied':7,'hp':4"), "hp", 3},
        {HIT("'amount':7,'applied':7"), "hp", 3},
        {HIT("'amount':7,'applied':7,'hp':3.5"), "hp", 3},
        {HIT("'amount':99,'applied':99,'hp':-89"), "applied", 10},
        {HIT("'amount':7,'absorbed':8,'applied':0,'hp':10"), "absorbed"},
        {HIT("'amount':99,'applied':9,'hp':1,'guard':'face'")},
        {HIT("'amount':99,'applied':9,'hp':1,'guard':null"), "applied", 10},
        {HIT("'amount':2,'applied':3,'hp':7,'guard':'face'"), "applied"},
        {"{'type':'damage','target':'c','amount':0,'applied':0,'hp':0}", "target"},
        {"{'type':'action','actor':'a','targets':['b','c']}", "targets"},
        {"{'type':'round','round':1,'order':[0]}", "order"},
        {"{'type':'turn','turn':1,'actor':'b'}", "turn"},
        {"{'type':'turn','turn':3,'actor':'b'}"},
        {KILL "{'type':'turn','turn':2,'actor':'b'}", "actor"},
        {KILL "{'type':'action','actor':'b'}", "actor"},
        {KILL "{'type':'heal','target':'b','amount':3,'applied':3,'hp':3},{'type':'action','actor':'b'}"},
        {"{'type':'heal','target':'a','amount':30,'applied':30,'hp':80}", "applied"},
        {"{'type':'heal','target':'a','amount':30,'applied':10,'hp':59}", "hp", 60},
        {"{'type':'gauge','target':'a','gauge':'mana','amount':-2,'applied':-2,'value':2}", "value", 1},
        {"{'type':'gauge','target':'a','gauge':'rage','applied':2,'value':7},"
         "{'type':'gauge','target':'a','gauge':'rage','applied':2,'value':8}",
         "value", 9},
        {SHIELDED SHIELD("x", "replaced", 20, 25) "," SHIELD("y", "rejected", 5, 25)},
        {SHIELDED SHIELD("x", "replaced", 20, 31), "total", 25},
        {SHIELDED SHIELD("y", "rejected", 5, 16), "total", 11},
        {SHIELDED SHIELD("y", "expired", 5, 5), "total", 6},
        {SHIELDED SHIELD("y", "melted", 5, 6), "change"},
        {"{'type':'status','target':'b','change':'applied','hp':4,'max_hp':4}," HIT("'amount':1,'applied':1,'hp':3")},
        {"{'type':'status','target':'b','change':'applied','hp':5,'max_hp':4}", "hp"},
        {"{'type':'spawn','id':'b','side':1,'hp':10,'max_hp':10}", "id"},
        {KILL "{'type':'spawn','id':'b','side':1,'hp':10,'max_hp':10}"},
        {"{'type':'weather','target':'the sky'}"},
        {"{'kind':'weather'}", "type"},
        {"{'type':'end'},{'type':'end'}", "type"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        test_events events = {0};
        test_add_events(&events, opening);
        test_add_events(&events, rows[i].events);
        test_add_events(&events, "{'type':'end'}");
        rs_verifier *verifier = test_verify(test_list(&events), RS_LEVEL_AUDIT);
        const rs_verdict *verdict = rs_verifier_verdict(verifier);
        const bool as_wanted = !rows[i].field ? verdict->status == RS_OK
                                              : verdict->status == RS_MISMATCH && verdict->line == events.count - 1 &&
                                                    strcmp(verdict->field, rows[i].field) == 0 &&
                                                    rs_as_number(verdict->expected, 0) == rows[i].expected;
        if (!as_wanted) { fail_msg("%s: line %zu: %s", rows[i].events, verdict->line, verdict->message); }
        rs_verifier_free(verifier);
        test_events_free(&events);
    }
}

#define DOWN "{'type':'down','target':'b'},"
#define BENCHED "{'type':'spawn','id':'c','side':1,'hp':9,'max_hp':9,'reserve':true},"
#define MANA(rest) "{'type':'gauge','target':'a','gauge':'mana'," rest "},"
#define END "{'type':'end'}"

static rs_verifier *audit(test_events *events, const char *rest, rs_verify_options options)
{
    test_add_events(events, opening);
    test_add_events(events, rest);
    options.level = RS_LEVEL_AUDIT;
    return test_verify_with(test_list(events), options);
}

/* Each is the one thing found, a warning only if it says so, and nothing once it is allowed. */
static void each_check_has_its_name(void **state)
{
    static const struct {
        const char *check;
        bool warns;
        size_t line;
        const char *events;
    } rows[] = {
        {"fields", false, 5, "{'type':'spawn','id':'c','side':2,'hp':1,'max_hp':1}," END},
        {"fractions", false, 5,
         HIT("'amount':2.5,'applied':2.5,'hp':7.5") "," HIT("'amount':1.75,'applied':1.75,'hp':5.75") "," END},
        {"no-end", false, 6, "{'type':'miss'}"},
        {"after-end", false, 6, END ",{'type':'miss'},{'type':'miss'}"},
        {"unknown-id", false, 5, "{'type':'action','actor':'z'},{'type':'down','target':'z'}," END},
        {"respawn", false, 5, "{'type':'spawn','id':'b','side':1,'hp':10,'max_hp':10}," END},
        {"turn-order", false, 5, "{'type':'turn','turn':1},{'type':'turn','turn':2}," END},
        {"acts-at-zero", false, 7, KILL DOWN "{'type':'turn','turn':2,'actor':'b'},{'type':'action','actor':'b'}," END},
        {"damage", false, 5, HIT("'amount':7,'applied':7,'hp':4") "," END},
        {"overkill", false, 5, HIT("'amount':99,'applied':99,'hp':0") "," DOWN END},
        {"negative-hp", false, 5, HIT("'amount':99,'applied':99,'hp':-89") "," DOWN END},
        {"heal", false, 5, "{'type':'heal','target':'a','amount':3,'applied':3,'hp':59}," END},
        {"overheal", false, 5, "{'type':'heal','target':'a','amount':30,'applied':30,'hp':80}," END},
        {"gauge", false, 5, MANA("'applied':1,'value':5") END},
        {"shield", false, 5, SHIELD("x", "added", 10, 11) "," END},
        {"acts-after-down", true, 6, DOWN "{'type':'action','actor':'b'}," END},
        {"acts-when-skipped", true, 6,
         "{'type':'turn','turn':2,'actor':'b','skipped':true},{'type':'action','actor':'b'}," END},
        {"no-down", true, 5, KILL "{'type':'turn','turn':2}," END},
        {"down-twice", true, 7, KILL DOWN DOWN END},
        {"winner", true, 5, "{'type':'end','winner':'a'}"},
        {"fallen-winner", true, 7, KILL DOWN "{'type':'end','winner':1}"},
        {"knockout", true, 5, "{'type':'end','winner':0,'reason':'knockout'}"},
        {"end-turns", true, 5, "{'type':'end','turns':2}"},
        {"gauge-range", true, 5, MANA("'applied':-4,'value':-1") END},
        {"gauge-range", true, 5, "{'type':'spawn','id':'c','side':1,'hp':1,'max_hp':1,'mp':2,'max_mp':1}," END},
        {"gauge-applied", true, 5, MANA("'amount':-2,'applied':2,'value':5") END},
        {"steps", true, 5, HIT("'amount':7,'applied':7,'hp':3,'steps':[{'value':7},{'value':9}]") "," END},
        {"status", true, 5, "{'type':'status','target':'b','change':'aplied'}," END},
        {"bench", true, 6, BENCHED "{'type':'action','actor':'c'}," END},
        {"bench", true, 6, BENCHED "{'type':'leave','target':'c'}," END},
        {"bench", true, 6, BENCHED "{'type':'enter','target':'c','hp':10}," END},
        {"bench", true, 5, "{'type':'enter','target':'b'}," END},
        {"bench", true, 5, "{'type':'enter','target':'nobody'}," END},
        {"bench", true, 7, BENCHED "{'type':'down','target':'c'},{'type':'enter','target':'c'}," END},
        {"update", true, 5, "{'type':'update','target':'b','max_hp':5}," END},
        {"field", true, 5, "{'type':'field','name':'Rain','side':2}," END},
        {"say", true, 5, "{'type':'say','actor':'a'}," END},
        {"mistyped-type", true, 5, "{'type':'damgae','target':'b'}," END},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows) * 3; i++) {
        const size_t row = i / 3;
        const bool strict = i % 3 > 0;
        const bool allowed = i % 3 == 2;
        test_events events = {0};
        rs_verifier *verifier =
            audit(&events, rows[row].events,
                  (rs_verify_options){.all = true, .strict = strict, .allowed = {&rows[row].check, allowed}});
        const rs_verdict *verdict = rs_verifier_verdict(verifier);
        const bool fails = !allowed && (strict || !rows[row].warns);
        const rs_problem *found = fails ? verdict->faults.items : verdict->warnings.items;
        if (verdict->status != (fails ? RS_MISMATCH : RS_OK) || verdict->faults.count != fails ||
            verdict->warnings.count != (!allowed && rows[row].warns) ||
            (!allowed && (strcmp(found->check, rows[row].check) != 0 || found->line != rows[row].line))) {
            fail_msg("%s, case %zu: %zu faults, %zu warnings: line %zu: %s", rows[row].check, i % 3,
                     verdict->faults.count, verdict->warnings.count, verdict->line, verdict->message);
        }
        rs_verifier_free(verifier);
        test_events_free(&events);
    }
}

static void the_habits_of_real_engines_pass(void **state)
{
    static const char *const habits[] = {
        KILL DOWN "{'type':'action','actor':'b','passive':true}," END,
        KILL DOWN "{'type':'turn','turn':2,'actor':'b','skipped':true}," END,
        KILL DOWN HIT("'amount':5,'applied':0,'hp':0") ",{'type':'leave','target':'b'}," END,
        DOWN KILL END,
        KILL "{'type':'heal','target':'b','amount':3,'applied':3,'hp':3}," END,
        KILL DOWN "{'type':'down','target':'a'},{'type':'end','winner':1}",
        KILL DOWN "{'type':'update','target':'b','hp':20,'max_hp':20},{'type':'action','actor':'b'}," END,
        BENCHED "{'type':'leave','target':'b'},{'type':'enter','target':'c','hp':4},"
                "{'type':'damage','target':'c','amount':1,'applied':1,'hp':3},{'type':'action','actor':'c'}," END,
        HIT("'amount':7,'absorbed':null,'applied':7,'hp':3,'steps':[{'value':7.4}]") "," END,
        MANA("'amount':2,'applied':-2,'value':1") END,
        "{'type':'turn','turn':10},{'type':'end','winner':0,'reason':'forfeit','turns':2},{'type':'reward'}",
        ("{'type':'burn','target':'b','turn':1},{'type':'stats','hp':1},{'type':'sound'}," END),
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(habits); i++) {
        test_events events = {0};
        rs_verifier *verifier = audit(&events, habits[i], (rs_verify_options){.strict = true});
        const rs_verdict *verdict = rs_verifier_verdict(verifier);
        if (verdict->status != RS_OK) { fail_msg("%s: %s", habits[i], verdict->message); }
        rs_verifier_free(verifier);
        test_events_free(&events);
    }
}

static void a_stream_may_go_on_from_a_wrong_level_or_from_the_right_one(void **state)
{
    static const struct {
        const char *events;
        size_t faults;
    } rows[] = {
        {HIT("'amount':3,'applied':3,'hp':6") "," HIT("'amount':3,'applied':3,'hp':3") "," END, 1},
        {HIT("'amount':3,'applied':3,'hp':6") "," HIT("'amount':3,'applied':3,'hp':4") "," END, 1},
        {HIT("'amount':3,'applied':3,'hp':6") "," HIT("'amount':3,'applied':3,'hp':1") "," END, 2},
        {HIT("'amount':3,'applied':3,'hp':0") ",{'type':'action','actor':'b'},{'type':'end','winner':1}", 1},
        {MANA("'applied':1,'value':6") MANA("'applied':1,'value':5") MANA("'applied':1,'value':8") END, 2},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        test_events events = {0};
        rs_verifier *verifier = audit(&events, rows[i].events, (rs_verify_options){.all = true, .strict = true});
        const rs_problems faults = rs_verifier_verdict(verifier)->faults;
        if (faults.count != rows[i].faults) { fail_msg("%s: %zu faults", rows[i].events, faults.count); }
        rs_verifier_free(verifier);
        test_events_free(&events);
    }
}

static void only_the_best_level_falls_back_on_the_audit(void **state)
{
    (void)state;
    test_events events = {0};
    test_add_events(&events, opening);
    rs_verifier *cut = test_verify(test_list(&events), RS_LEVEL_BEST);
    test_add_events(&events, "{'type':'end'}");
    rs_verifier *best = test_verify(test_list(&events), RS_LEVEL_BEST);
    rs_verifier *rerun = test_verify(test_list(&events), RS_LEVEL_RERUN);
    assert_true(rs_verifier_verdict(cut)->cut_short && rs_verifier_verdict(cut)->line == 5);
    assert_true(rs_verifier_verdict(best)->status == RS_OK && rs_verifier_verdict(best)->level == RS_LEVEL_AUDIT);
    assert_int_equal(rs_verifier_verdict(best)->event, events.count);
    assert_contains(rs_verifier_verdict(best)->message, "\"theirs\" are unknown");
    assert_int_equal(rs_verifier_verdict(rerun)->status, RS_BAD_INPUT);
    rs_verifier_free(cut);
    rs_verifier_free(best);
    rs_verifier_free(rerun);
    test_events_free(&events);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_rule_is_held), cmocka_unit_test(each_check_has_its_name),
                                       cmocka_unit_test(the_habits_of_real_engines_pass),
                                       cmocka_unit_test(a_stream_may_go_on_from_a_wrong_level_or_from_the_right_one),
                                       cmocka_unit_test(only_the_best_level_falls_back_on_the_audit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
