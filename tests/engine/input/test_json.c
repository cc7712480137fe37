/* JSON as people save it, and what is refused. */
#include "input/decode.h"
#include "ringside/limits.h"
#include "support/battles.h"

static void tolerated_forms_give_the_plain_value(void **state)
{
    static const char *const forms[] = {
        "{'a': [1200, true], 'b': 'x // y'} // done", "/* head */ {'a': [1200.0, TRUE,], # note\r\n 'b': 'x // y',}",
        "{'a': [1.2e3, True /* , */], 'b': 'x // y'}\n", "{'a':\xc2\xa0[1200, true], 'b': 'x \\/\\u002f y'}"};
    (void)state;
    rs_arena arena = {0};
    const rs_value *plain = test_json(&arena, "{'a': [1200, true], 'b': 'x // y'}");
    for (size_t i = 0; i < RS_COUNT(forms); i++) { assert_true(rs_equal(test_json(&arena, forms[i]), plain)); }
    rs_arena_free(&arena);
}

static void assert_refused(const char *text, const char *wanted)
{
    rs_arena arena = {0};
    const rs_value *value = NULL;
    rs_error err = {0};
    assert_int_equal(rs_parse_json(&arena, text, strlen(text), "f", 1, &value, &err), RS_BAD_INPUT);
    assert_contains(err.text, wanted);
    rs_arena_free(&arena);
}

static void a_fault_has_its_place_and_cause(void **state)
{
    (void)state;
    assert_refused("{\"a\": 1,5}", "f:1:9: expected a key; a number takes a decimal point");
    assert_refused("[1,050]", "f:1:4: a number may not start with 0");
    assert_refused("[1,,2]", "f:1:4: expected a value");
    assert_refused("[1}", "f:1:3: expected a comma or ]");
    assert_refused("[1\r}", "f:2:1: expected a comma or ]");
    assert_refused("[1\r\n}", "f:2:1: expected a comma or ]");
    assert_refused("{'a': 1}", "f:1:2: this is not JSON");
    assert_refused("[NaN]", "f:1:2: JSON has no NaN");
    assert_refused("```json\n{}\n```", "f:1:1: a Markdown code fence");
    assert_refused("[\"\xed\x95\x9c\",\n \"open]", "f:2:2: this text has no closing quote");
    assert_refused("[\"\xed\x95\x9c\", \"C:\\data\"]", "f:1:10: an unknown escape");
    assert_refused("[\"a\\u0000b\"]", "NUL");
    assert_refused("[\"\\ud800\"]", "a broken \\u escape");
    assert_refused("[\"\\udc00\\ud800\"]", "f:1:3: a broken \\u escape");
    assert_refused("[\"\\ud800\\u0041\"]", "f:1:3: a broken \\u escape");
    assert_refused("[\"maps\\units\"]", "f:1:7: a broken \\u escape");
    assert_refused("{\"a\\u12\": 1}", "f:1:4: a broken \\u escape");
    assert_refused("[\"\\u00", "f:1:3: a broken \\u escape");
    assert_refused("[0.12345678901234567890123456789012345678901234567890123456789012]", "f:1:2: a number too long");
    assert_refused("[1] /* open", "f:1:5: text after the end");
    assert_refused("{\"a\": {\"b\": [0, {}], /* c */ \"b\": 2}}", "f:1:30: a.b: this key is repeated");
    assert_refused(" // nothing", "there is no JSON in it");
}

static void limits_are_named(void **state)
{
    (void)state;
    rs_buffer text = {0};
    for (int i = 0; i <= RS_MAX_DEPTH; i++) { rs_buffer_put(&text, "["); }
    assert_refused(text.data, "f:1:65: nested deeper than the limit of 64");
    rs_buffer_truncate(&text, 1);
    for (int i = 0; i < RS_MAX_VALUES; i++) { rs_buffer_put(&text, "0,"); }
    assert_refused(text.data, "more values than the limit");
    rs_buffer_truncate(&text, 0);
    for (int i = 0; i <= 100; i++) { rs_buffer_format(&text, "%c\"k%d\": 0", i ? ',' : '{', i % 100); }
    rs_buffer_put(&text, "}");
    assert_refused(text.data, "k0: this key is repeated");
    rs_buffer_free(&text);
}

#define BYTES(literal)               \
    {                                \
        literal, sizeof(literal) - 1 \
    }

static void every_unicode_encoding_decodes_however_it_is_split(void **state)
{
    static const char wanted[] = "{\xc3\xa9\xf0\x9f\x90\x89";
    static const struct {
        const char *bytes;
        size_t length;
    } files[] = {BYTES("{\xc3\xa9\xf0\x9f\x90\x89"),         BYTES("\xef\xbb\xbf{\xc3\xa9\xf0\x9f\x90\x89"),
                 BYTES("\xff\xfe{\0\xe9\0\x3d\xd8\x09\xdc"), BYTES("{\0\xe9\0\x3d\xd8\x09\xdc"),
                 BYTES("\xfe\xff\0{\0\xe9\xd8\x3d\xdc\x09"), BYTES("\xff\xfe\0\0{\0\0\0\xe9\0\0\0\x09\xf4\x01\0"),
                 BYTES("\0\0\0{\0\0\0\xe9\0\x01\xf4\x09")};
    (void)state;
    for (size_t i = 0; i < RS_COUNT(files); i++) {
        for (size_t split = 0; split <= files[i].length; split++) {
            rs_decoder decoder = {0};
            rs_buffer text = {0};
            rs_decoder_feed(&decoder, files[i].bytes, split, &text);
            rs_decoder_feed(&decoder, files[i].bytes + split, files[i].length - split, &text);
            rs_decoder_finish(&decoder, &text);
            assert_string_equal(text.data, wanted);
            rs_buffer_free(&text);
        }
    }
}

static void a_legacy_encoding_is_not_guessed(void **state)
{
    static const char latin[] = "{\n\"caf\xe9\"";
    (void)state;
    rs_buffer text = {0};
    rs_error err;
    assert_int_equal(rs_decode_text(latin, strlen(latin), "f", &text, &err), RS_BAD_INPUT);
    assert_contains(err.text, "f:2:5: this is not UTF-8");
    rs_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tolerated_forms_give_the_plain_value), cmocka_unit_test(a_fault_has_its_place_and_cause),
        cmocka_unit_test(limits_are_named), cmocka_unit_test(every_unicode_encoding_decodes_however_it_is_split),
        cmocka_unit_test(a_legacy_encoding_is_not_guessed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
