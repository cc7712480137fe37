/* Values: writing, comparing and editing them; and the text of errors. */
#include "support/battles.h"

static void assert_written(const rs_value *value, const char *wanted)
{
    rs_buffer text = {0};
    rs_write_json(&text, value);
    assert_string_equal(text.data, wanted);
    rs_buffer_free(&text);
}

static void numbers_keep_every_digit(void **state)
{
    (void)state;
    const rs_value numbers =
        RS_LIST(NULL, rs_number(NULL, 0.9999999999999999), rs_number(NULL, 9007199254740991.0), rs_number(NULL, 1e15),
                rs_number(NULL, -0.0), rs_number(NULL, 0.1 + 0.2), rs_number(NULL, -84.2), rs_number(NULL, 1e-7));
    assert_written(&numbers,
                   "[0.9999999999999999,9007199254740991,1000000000000000,0,0.30000000000000004,-84.2,1e-07]");
}

static void text_stays_text(void **state)
{
    (void)state;
    const rs_value text = rs_text(NULL, "a\"b\\c\n\x1b[2J%s \xc2\x9b \xff \xed\x95\x9c");
    assert_written(&text, "\"a\\\"b\\\\c\\n\\u001b[2J%s \\u009b \\ufffd \xed\x95\x9c\"");
    rs_error err;
    rs_fail(&err, RS_BAD_INPUT, "%s", text.text);
    assert_string_equal(err.text, "a\"b\\c\\n\\x1b[2J%s \\u009b \\xff \xed\x95\x9c");
}

static void a_long_error_is_cut_between_characters(void **state)
{
    (void)state;
    rs_buffer text = {0};
    for (int i = 0; i < 600; i++) { rs_buffer_put(&text, "\xed\x95\x9c"); }
    rs_error err;
    rs_fail(&err, RS_BAD_INPUT, "x%s", text.data);
    assert_string_equal(err.text + strlen(err.text) - 6, "\xed\x95\x9c...");
    rs_buffer_free(&text);
}

static void absent_members_are_left_out(void **state)
{
    (void)state;
    const rs_value object =
        RS_OBJECT(NULL, rs_when(false, rs_int("a", 1)), rs_int_or_null("b", -1), rs_keyed("c", NULL));
    assert_written(&object, "{\"b\":null}");
}

static void equality_ignores_the_order_of_keys_alone(void **state)
{
    (void)state;
    rs_arena arena = {0};
    const rs_value *value = test_json(&arena, "{'a': [1, 2], 'b': {'c': null}}");
    assert_true(rs_equal(value, test_json(&arena, "{'b': {'c': null}, 'a': [1.0, 2]}")));
    assert_false(rs_equal(value, test_json(&arena, "{'a': [2, 1], 'b': {'c': null}}")));
    assert_false(rs_equal(value, test_json(&arena, "{'a': [1, 2], 'b': {'d': null}}")));

    const rs_value *rising = NULL;
    const rs_value *falling = NULL;
    for (int i = 0; i < 50; i++) {
        rising = rs_with(&arena, rising, rs_int(rs_arena_format(&arena, "%d", i), i));
        falling = rs_with(&arena, falling, rs_int(rs_arena_format(&arena, "%d", 49 - i), 49 - i));
    }
    assert_true(rs_equal(rising, falling));
    assert_false(rs_equal(rising, rs_with(&arena, falling, rs_int("7", 8))));
    rs_arena_free(&arena);
}

static void a_path_edits_a_copy(void **state)
{
    static const struct {
        const char *path, *wanted;
    } refusals[] = {{"units[2].hp", "units is a list of 2"},
                    {"unit[0].hp", "did you mean \"units\"?"},
                    {"units[0].hp.max", "neither an object nor a list"}};
    (void)state;
    rs_arena arena = {0};
    rs_error err;
    const rs_value *root = test_json(&arena, "{'units': [{'hp': 1}, {'hp': 2}]}");
    const rs_value *edited = NULL;
    assert_int_equal(rs_with_path(&arena, root, "units[1].hp", rs_int(NULL, 9), &edited, &err), RS_OK);
    assert_written(edited, "{\"units\":[{\"hp\":1},{\"hp\":9}]}");
    assert_written(root, "{\"units\":[{\"hp\":1},{\"hp\":2}]}");
    for (size_t i = 0; i < RS_COUNT(refusals); i++) {
        assert_int_equal(rs_with_path(&arena, root, refusals[i].path, rs_null(NULL), &edited, &err), RS_BAD_INPUT);
        assert_contains(err.text, refusals[i].wanted);
    }
    rs_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(numbers_keep_every_digit),
                                       cmocka_unit_test(text_stays_text),
                                       cmocka_unit_test(a_long_error_is_cut_between_characters),
                                       cmocka_unit_test(absent_members_are_left_out),
                                       cmocka_unit_test(equality_ignores_the_order_of_keys_alone),
                                       cmocka_unit_test(a_path_edits_a_copy)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
