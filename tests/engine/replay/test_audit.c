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
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_rule_is_held),
                                       cmocka_unit_test(only_the_best_level_falls_back_on_the_audit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
