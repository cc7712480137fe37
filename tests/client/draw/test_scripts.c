/* The order and the shaping of text in other scripts, and a user's own font. */
#include "client/draw/fixture.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include <fribidi.h>
#include <hb.h>

#include "input/whole_file.h"
#include "render/runs.h"
#include "render/state.h"
#include "render/unicode.h"
#include "ringside/keys.h"
#include "ringside/value.h"

enum { NAMES = 6 };

static const rs_text_style plain = {.weight = RS_BOLD, .size = 48};

static void read_names(rs_arena *arena, const char *names[NAMES])
{
    rs_buffer file = {0};
    size_t count = 0;
    assert_int_equal(rs_file_read(RS_SOURCE_DIR "/tests/fixtures/scripts.jsonl", &file, NULL), RS_OK);
    for (const char *line = file.data; *line; line += strcspn(line, "\n") + 1) {
        const rs_value *event = NULL;
        assert_int_equal(rs_parse_json(arena, line, strcspn(line, "\n"), "scripts", 1, &event, NULL), RS_OK);
        if (rs_get(event, RS_KEY(name)) && count < NAMES) { names[count++] = rs_get_text(event, RS_KEY(name), ""); }
    }
    assert_int_equal(count, NAMES);
    rs_buffer_free(&file);
}

static FriBidiStrIndex decode(const char *start, const char *end, FriBidiChar *codes)
{
    FriBidiStrIndex count = 0;
    while (start < end) { codes[count++] = rs_utf8_next(&start); }
    return count;
}

/* The code points as we show them, from the left. */
static FriBidiStrIndex as_shown(rs_canvas *canvas, rs_text_style style, const char *text, FriBidiChar *shown)
{
    rs_run runs[RS_TEXT_MAX];
    FriBidiStrIndex count = 0;
    for (size_t i = 0, all = rs_line_runs(canvas->fonts, &style, text, runs); i < all; i++) {
        FriBidiChar codes[RS_TEXT_MAX];
        const FriBidiStrIndex length = decode(runs[i].start, runs[i].end, codes);
        for (FriBidiStrIndex j = 0; j < length; j++) { shown[count++] = codes[runs[i].leftwards ? length - 1 - j : j]; }
    }
    return count;
}

static void expect_order(rs_canvas *canvas, rs_text_style style, const char *text, FriBidiParType direction)
{
    FriBidiChar written[RS_TEXT_MAX] = {0}, shown[RS_TEXT_MAX] = {0};
    FriBidiStrIndex source[RS_TEXT_MAX];
    const FriBidiStrIndex count = decode(text, text + strlen(text), written);
    assert_true(fribidi_log2vis(written, count, &direction, NULL, NULL, source, NULL));
    assert_int_equal(as_shown(canvas, style, text, shown), count);
    for (FriBidiStrIndex i = 0; i < count; i++) {
        if (shown[i] != written[source[i]]) { fail_msg("%s: place %d is wrong", text, i); }
    }
}

static void runs_stand_in_fribidis_order(void **state)
{
    rs_arena arena = {0};
    const char *texts[NAMES + 3] = {[NAMES] = "Sir אבג (12) the 3rd", "אבג Bob 25% דה", "جندي (12) ١٢٣ "};
    read_names(&arena, texts);
    for (size_t i = 0; i < RS_COUNT(texts); i++) {
        expect_order(*state, plain, texts[i], FRIBIDI_PAR_ON);
        expect_order(*state, (rs_text_style){.tabular = true}, texts[i], FRIBIDI_PAR_ON);
    }
    expect_order(*state, (rs_text_style){.sentence = true}, "אבג hits דה for 12", FRIBIDI_PAR_LTR);
    expect_order(*state, (rs_text_style){.sentence = true}, "שומר 2 אדום", FRIBIDI_PAR_RTL);
    rs_arena_free(&arena);
}

/* What HarfBuzz makes of a run by itself, in ems. */
static float shaped_width(const rs_run *run, const char *script)
{
    const rs_font_file *file = &rs_face_source_of(run->face)->file;
    hb_blob_t *blob = hb_blob_create_from_file(file->path);
    hb_face_t *face = hb_face_create(blob, (unsigned)file->index & 0xffffU);
    hb_font_t *font = hb_font_create(face);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, run->start, (int)(run->end - run->start), 0, -1);
    hb_buffer_set_script(buffer, hb_script_from_string(script, -1));
    hb_buffer_set_direction(buffer, run->leftwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_shape(font, buffer, NULL, 0);
    unsigned count = 0;
    const hb_glyph_position_t *glyphs = hb_buffer_get_glyph_positions(buffer, &count);
    float width = 0;
    for (unsigned i = 0; i < count; i++) { width += (float)glyphs[i].x_advance / (float)hb_face_get_upem(face); }
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return width;
}

static void each_run_is_named_for_its_script(void **state)
{
    static const char *const scripts[NAMES] = {"Hebr", "Hebr", "Arab", "Gujr", "Guru", "Telu"};
    const rs_canvas *canvas = *state;
    rs_arena arena = {0};
    const char *names[NAMES] = {0};
    rs_run runs[RS_TEXT_MAX];
    read_names(&arena, names);
    for (size_t i = 0; i < NAMES; i++) {
        const size_t count = rs_line_runs(canvas->fonts, &plain, names[i], runs);
        assert_true(count > 0);
        for (size_t j = 0; j < count; j++) { assert_string_equal(runs[j].script, scripts[i]); }
    }
    assert_int_equal(rs_line_runs(canvas->fonts, &plain, "2 Omega Ωμέγα", runs), 2);
    assert_string_equal(runs[0].script, "Latn");
    assert_string_equal(runs[1].script, "Grek");
    rs_arena_free(&arena);
}

static void each_run_is_shaped_as_its_script(void **state)
{
    static const char *const words[][2] = {{"جندي", "Arab"}, {"શ્રી", "Gujr"}, {"ਪ੍ਰੀਤ", "Guru"}, {"శ్రీ", "Telu"}};
    rs_canvas *canvas = *state;
    for (size_t i = 0; i < RS_COUNT(words); i++) {
        rs_run runs[RS_TEXT_MAX];
        if (!rs_text_showable(canvas, words[i][0])) { skip(); } /* it needs fonts-noto-core */
        assert_int_equal(rs_line_runs(canvas->fonts, &plain, words[i][0], runs), 1);
        const float ours = rs_text_width(canvas, plain, words[i][0]) / plain.size;
        const float right = shaped_width(runs, words[i][1]);
        if (fabsf(ours - right) >= fabsf(ours - shaped_width(runs, "Latn")) || fabsf(ours - right) > 0.15f) {
            fail_msg("%s is %g ems wide, not %g", words[i][0], (double)ours, (double)right);
        }
    }
}

static void a_cut_leaves_conjuncts_and_flags_whole(void **state)
{
    (void)state;
    static const char *const characters[] = {"શ્રી", "ష్ణ", "क्षि", "🇰🇷", "각", "1\ufe0f\u20e3"};
    for (size_t i = 0; i < RS_COUNT(characters); i++) {
        char twice[64];
        snprintf(twice, sizeof twice, "%s%s", characters[i], characters[i]);
        assert_int_equal(rs_cluster_end(twice) - twice, strlen(characters[i]));
    }
}

static void a_grey_emoji_keeps_its_shades(void **state)
{
    if (!rs_text_showable(*state, "\U0001f46a")) { skip(); } /* it needs fonts-noto-color-emoji */
    const rs_text_style red = {.size = 100, .align = RS_CENTRE, .colour = RS_RGB(0xff0000)};
    rs_draw_text(*state, RS_POINT(200, 200), red, "\U0001f46a");
    const rs_colour middle = colour_at(*state, 200, 200);
    assert_int_not_equal(middle, red.colour);
}

static void a_users_font_sets_the_headings(void **state)
{
    rs_canvas *canvas = *state;
    const char *lighter = rs_face_source_of(rs_fonts_main(canvas->fonts, RS_MEDIUM))->file.path;
    const rs_text_style body = {.weight = RS_SEMIBOLD, .size = plain.size};
    const float usual = rs_text_width(canvas, plain, "Tidefall");
    const float usual_body = rs_text_width(canvas, body, "Tidefall");
    assert_true(rs_text_use_font(canvas, lighter, 1));
    assert_true(rs_text_width(canvas, plain, "Tidefall") < usual);
    assert_true(rs_text_width(canvas, body, "Tidefall") == usual_body);
    assert_false(rs_text_use_font(canvas, ASSETS "/ringside.svg", 1));
    assert_true(rs_text_width(canvas, plain, "Tidefall") == usual);
    assert_true(rs_font_readable(lighter));
    assert_false(rs_font_readable(ASSETS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(runs_stand_in_fribidis_order),     CANVAS_TEST(each_run_is_named_for_its_script),
        CANVAS_TEST(each_run_is_shaped_as_its_script), CANVAS_TEST(a_cut_leaves_conjuncts_and_flags_whole),
        CANVAS_TEST(a_grey_emoji_keeps_its_shades),    CANVAS_TEST(a_users_font_sets_the_headings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
