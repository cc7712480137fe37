/* Comparing an event with the right one, and two battles with each other. */
#include "replay/compare.h"
#include "replay/spelling.h"
#include "support/streams.h"

static void loose_fields_are_the_only_exceptions(void **state)
{
    static const rs_loose_fields loose[] = {
        {"damage", "weaker weak", RS_WRITTEN_SOMETIMES}, {"damage", "new", RS_ADDED_LATER}, {0}};
    static const rs_rules rules = {.loose_fields = loose};
    static const char *const rows[][2] = {
        {"{'new':1,'hp':2.0,'type':'damage'}", NULL},
        {"{'type':'damage','hp':2}", NULL},
        {"{'type':'damage','hp':2,'theirs':1,'steps':[{'value':3,'theirs':1}]}", NULL},
        {"{'type':'damage','hp':2,'new':0}", "new"},
        {"{'type':'damage','hp':2,'weak':true}", "weak"},
        {"{'type':'damage','hp':2,'guard':'ace'}", "guard"},
        {"{'type':'damage','hp':2,'steps':[]}", "steps"},
        {"{'type':'damage','hp':'2','steps':[]}", "hp"},
        {"{'type':'damage'}", "hp"},
        {"{'type':'heal'}", "type"},
    };
    (void)state;
    rs_arena arena = {0};
    const rs_value *expected = test_json(&arena, "{'type':'damage','steps':[{'value':3}],'hp':2,'new':1}");
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        const char *field = rs_wrong_field(&rules, test_json(&arena, rows[i][0]), expected);
        assert_string_equal(field ? field : "none", rows[i][1] ? rows[i][1] : "none");
    }
    rs_arena_free(&arena);
}

/* Every text that is one byte away from a plain one is either declined, or read as the parser reads it. */
static void the_fast_path_agrees_with_the_parser(void **state)
{
    static const char text[] =
        "{\"b\": [true,null,-1.25,0,116.47999999999999,[]],\"a\":\"x \xC3\xA9\",\"ab\":{\"c\":10}}";
    (void)state;
    rs_arena arena = {0};
    const rs_value *expected =
        test_json(&arena, "{'a':'x \xC3\xA9','ab':{'c':10},'b':[true,null,-1.25,0,116.47999999999999,[]]}");
    assert_true(rs_text_spells(text, sizeof text - 1, expected));
    for (size_t at = 0; at < sizeof text - 1; at++) {
        assert_true(!rs_text_spells(text, at, expected));
        for (int edit = 0; edit < 512; edit++) {
            rs_buffer near = {0};
            rs_buffer_add(&near, text, at);
            rs_buffer_add(&near, (const char[]){(char)(edit % 256)}, 1);
            rs_buffer_put(&near, text + at + edit / 256);
            const rs_value *parsed = NULL;
            rs_parse_json(&arena, near.data, near.length, "", 1, &parsed, NULL);
            if (rs_text_spells(near.data, near.length, expected) && !rs_equal(parsed, expected)) {
                fail_msg("%s", near.data);
            }
            rs_buffer_free(&near);
        }
    }
    rs_arena_free(&arena);
}

static void two_events_differ_by_fields(void **state)
{
    (void)state;
    rs_arena arena = {0};
    const char *fields[4];
    const rs_value *a = test_json(&arena, "{'type':'x','hp':1,'steps':[],'mine':1}");
    const rs_value *b = test_json(&arena, "{'yours':1,'hp':2,'type':'x'}");
    assert_int_equal(rs_event_differences(a, b, fields, 4), 3);
    assert_true(!strcmp(fields[0], "hp") && !strcmp(fields[1], "mine") && !strcmp(fields[2], "yours"));
    assert_int_equal(rs_event_differences(a, NULL, fields, 2), 2);
    rs_arena_free(&arena);
}

static void two_battles_part_after_their_set_up(void **state)
{
    (void)state;
    test_events a = {0};
    test_events b = {0};
    test_add_events(&a, "{'type':'start','scenario':{'units':[{'atk':1}]}},{'type':'spawn','id':'y','hp':5},"
                        "{'type':'turn','turn':1},{'type':'spawn','id':'z','hp':1},{'type':'damage','amount':1}");
    test_add_events(&b, "{'type':'start','scenario':{'units':[{'atk':2}]}},{'type':'spawn','id':'x'},"
                        "{'type':'spawn','id':'y','hp':5},"
                        "{'type':'turn','turn':1},{'type':'spawn','id':'z','hp':2},{'type':'damage','amount':2}");
    rs_diff diff;
    rs_diff_battles(test_list(&a), test_list(&b), &a.arena, &diff);
    assert_true(diff.parted && diff.event_a == 4 && diff.event_b == 5 && diff.turn == 1 && diff.setup_count == 3);
    assert_string_equal(diff.setup[0].path, "scenario.units[0].atk");
    assert_true(!diff.setup[0].unit && diff.setup[0].a->number == 1 && diff.setup[0].b->number == 2);
    assert_true(!strcmp(diff.setup[1].unit, "x") && !diff.setup[1].a && !*diff.setup[1].path);
    assert_true(!strcmp(diff.setup[2].unit, "z") && !strcmp(diff.setup[2].path, "hp"));

    rs_diff_battles(test_list(&a), test_list(&a), &a.arena, &diff);
    assert_true(!diff.parted && diff.setup_count == 0);
    rs_diff_battles(test_list(&a), (rs_event_list){a.events, 3}, &a.arena, &diff);
    assert_true(diff.parted && diff.event_a == 3 && diff.event_b == 3);
    test_events_free(&a);
    test_events_free(&b);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loose_fields_are_the_only_exceptions),
        cmocka_unit_test(the_fast_path_agrees_with_the_parser),
        cmocka_unit_test(two_events_differ_by_fields),
        cmocka_unit_test(two_battles_part_after_their_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
