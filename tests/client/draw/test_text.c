/* Shortening, wrapping and measuring. Nothing here depends on which fonts are installed. */
#include "client/draw/fixture.h"

#include <stdio.h>
#include <string.h>

static void shortening_keeps_characters_whole(void **state)
{
    static const char *const characters[] = {"W", "e\u0301",         "한", "骑",       "น้ำ",
                                             "ที่", "👩\u200d👩\u200d👧", "🇰🇷", "👍🏽", "❤\ufe0f"};
    for (size_t i = 0; i < sizeof characters / sizeof *characters; i++) {
        char text[256], out[256];
        size_t unit = strlen(characters[i]);
        for (size_t n = 0; n < 12; n++) { memcpy(text + n * unit, characters[i], unit + 1); }
        float whole = rs_text_width(*state, (rs_text_style){0}, text);
        assert_string_equal(rs_text_shorten(*state, (rs_text_style){.max_width = whole}, text, out, sizeof out), text);
        for (int tenths = 4; tenths < 10; tenths++) {
            rs_text_style style = {.max_width = whole * (float)tenths / 10};
            size_t kept = strlen(rs_text_shorten(*state, style, text, out, sizeof out)) - strlen("…");
            assert_string_equal(out + kept, "…");
            assert_true(kept > 0 && kept % unit == 0);
            assert_true(rs_text_width(*state, (rs_text_style){0}, out) <= style.max_width + 0.02f);
        }
    }
}

static void shortening_respects_the_buffer(void **state)
{
    char out[11];
    assert_string_equal(rs_text_shorten(*state, (rs_text_style){0}, "가나다라마", out, sizeof out), "가나…");
    assert_string_equal(rs_text_shorten(*state, (rs_text_style){0}, "abcdef", out, 3), "");
}

static void bad_bytes_are_made_harmless(void **state)
{
    char out[64];
    assert_string_equal(rs_text_shorten(*state, (rs_text_style){0}, "a\tb\x1b[\xff\xc0\x80z\xe2\x82", out, sizeof out),
                        "a b [\ufffd\ufffd\ufffdz\ufffd\ufffd");
    assert_true(rs_draw_text(*state, RS_POINT(9, 9), (rs_text_style){0}, NULL) == 0);
    assert_true(rs_text_showable(*state, "Maren\n"));
    assert_false(rs_text_showable(*state, "\U0010fffd"));
}

static void text_shrinks_before_it_is_shortened(void **state)
{
    char out[32];
    rs_text_style style = {.size = 20, .min_size = 12};
    style.max_width = 0.7f * rs_text_width(*state, style, "Old Cairn");
    assert_string_equal(rs_text_shorten(*state, style, "Old Cairn", out, sizeof out), "Old Cairn");
    assert_float_equal(rs_text_width(*state, style, "Old Cairn"), style.max_width, 0.02f);
}

static void tabular_digits_share_one_width(void **state)
{
    rs_text_style style = {.tabular = true};
    assert_true(rs_text_width(*state, style, "111 / 17") == rs_text_width(*state, style, "408 / 90"));
}

static void text_stays_within_its_measure(void **state)
{
    rs_text_style style = {.size = 24, .align = RS_RIGHT, .colour = RS_WHITE};
    float width = rs_draw_text(*state, RS_POINT(600, 100), style, "HELLO 123");
    assert_true(white_area(*state) > 200);
    rs_fill_rect(*state, RS_RECT(599 - width, 89, width + 2, 22), 0, RS_NIGHT);
    assert_true(white_area(*state) == 0);
}

static void paragraphs_wrap_at_spaces(void **state)
{
    rs_text_style style = {0};
    float width = rs_text_width(*state, style, "one one") + 1;
    assert_int_equal(rs_paragraph_lines(*state, width, style, "one one one one one"), 3);
    assert_int_equal(rs_paragraph_lines(*state, width, style, "one\n\none"), 3);
    assert_int_equal(rs_paragraph_lines(*state, 1, style, "word"), 4);
    assert_int_equal(rs_paragraph_lines(*state, width, style, ""), 0);
    assert_int_equal(rs_draw_paragraph(*state, RS_RECT(0, 0, width, 40), 20, style, "one one one one one"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(shortening_keeps_characters_whole), CANVAS_TEST(shortening_respects_the_buffer),
        CANVAS_TEST(bad_bytes_are_made_harmless),       CANVAS_TEST(text_shrinks_before_it_is_shortened),
        CANVAS_TEST(tabular_digits_share_one_width),    CANVAS_TEST(text_stays_within_its_measure),
        CANVAS_TEST(paragraphs_wrap_at_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
