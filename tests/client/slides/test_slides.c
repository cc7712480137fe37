/* Slides as the draw list has them, and a clicker's way through them. */
#include <string.h>

#include "client/scenes/theatre.h"
#include "draw/tags.h"
#include "slides/caption.h"
#include "slides/position.h"
#include "slides/slide_view.h"
#include "slides/title_slide.h"

enum { TITLE, TURNS, HIGHLIGHTS, DIFF, SWEEP };

static rs_slideshow *load(const rs_value *known)
{
    rs_slideshow *slideshow = NULL;
    rs_error err;
    const rs_slideshow_options options = {.known = known};
    if (rs_slideshow_load(RS_SOURCE_DIR "/tests/fixtures/format-1/presentation/talk.json", &options, &slideshow,
                          &err) != RS_OK) {
        fail_msg("%s", err.text);
    }
    return slideshow;
}

static bool says(rs_canvas *canvas, const rs_slideshow *slideshow, size_t index, double seconds, const char *text)
{
    rs_canvas_begin(canvas);
    rs_draw_slide(canvas, slideshow, &(rs_slide_view){index, seconds});
    const rs_tag *tag = rs_tag_find(canvas, RS_TAG_TEXT, text);
    return tag && tag->bounds.w > 0;
}

static int64_t turn_at(const rs_slideshow *slideshow, size_t index, double seconds)
{
    const rs_hud hud = rs_slide_battle_view(slideshow, &(rs_slide_view){index, seconds});
    return rs_cue_track_turn_at(&hud.sessions[0]->track, hud.playhead.tick);
}

static void a_battle_plays_its_turns_and_holds_on_its_note(void **state)
{
    rs_slideshow *slideshow = load(NULL);
    const rs_open_slide *slide = &slideshow->slides[TURNS];
    const double hold = rs_slide_advance(slide, 0, 1000, false);
    assert_int_equal(turn_at(slideshow, TURNS, 0), 3);
    assert_int_equal(turn_at(slideshow, TURNS, hold), 5);
    assert_true(rs_slide_waits(slide, hold));
    assert_true(says(*state, slideshow, TURNS, 1, "Weak hits chip the gauge"));
    assert_false(says(*state, slideshow, TURNS, 1, "Now it breaks"));
    assert_true(says(*state, slideshow, TURNS, hold, "Now it breaks"));
    assert_true(says(*state, slideshow, TURNS, hold, "24")); /* the turn's blow is still up */

    const double end = rs_slide_advance(slide, rs_slide_forward(slide, hold), 1000, false);
    assert_int_equal(turn_at(slideshow, TURNS, end), 6);
    assert_true(rs_slide_forward(slide, 0) == hold && rs_slide_back(slide, end) == hold);
    assert_true(rs_slide_forward(slide, end) < 0 && rs_slide_back(slide, hold) < 0);
    assert_float_equal(rs_slide_advance(slide, 0, 1000, true), slide->seconds, 0);
    rs_slideshow_free(slideshow);
}

static void a_diff_ends_where_they_part_with_the_change_and_both_rates(void **state)
{
    rs_slideshow *slideshow = load(NULL);
    const rs_open_slide *slide = &slideshow->slides[DIFF];
    const char *const texts[] = {"Here they part", "24", "30", "92.3%", "47.0%", "The Tidemother: stats.atk 26 → 32"};
    for (size_t i = 0; i < RS_COUNT(texts); i++) {
        if (!says(*state, slideshow, DIFF, slide->rest, texts[i])) { fail_msg("no \"%s\"", texts[i]); }
    }
    assert_false(says(*state, slideshow, DIFF, 0.5, "Here they part"));
    rs_slideshow_free(slideshow);
}

static void a_known_report_is_not_played_again(void **state)
{
    rs_arena arena = {0};
    rs_slideshow *first = load(NULL);
    const rs_value *marked = rs_with(&arena, rs_at(&first->slides[SWEEP].reports, 0), rs_bool("marked", true));
    const rs_value known = RS_LIST(NULL, *marked);
    rs_slideshow *second = load(&known);
    (void)state;
    RS_EACH (report, rs_slideshow_results(second, &arena)) {
        assert_int_equal(rs_get_flag(report, "marked"), rs_equal(rs_get(report, "sweep"), rs_get(marked, "sweep")));
    }
    rs_slideshow_free(first);
    rs_slideshow_free(second);
    rs_arena_free(&arena);
}

/* All the frame's lines, joined by spaces. None may leave the screen. */
static void assert_reads(rs_canvas *canvas, const char *wanted)
{
    rs_buffer read = {0};
    RS_EACH_TAG (line, canvas, RS_TAG_TEXT) {
        rs_buffer_format(&read, "%s%s", read.length ? " " : "", line->text);
        assert_true(line->whole.x >= 0 && line->whole.x + line->whole.w <= RS_LAYOUT_WIDTH);
        assert_true(line->whole.y >= 0 && line->whole.y + line->whole.h <= RS_LAYOUT_HEIGHT);
    }
    assert_string_equal(rs_buffer_text(&read), wanted);
    rs_buffer_free(&read);
}

static void words_stay_text_and_are_shown_whole(void **state)
{
    rs_buffer text = {0};
    rs_buffer_put(&text, "100%s %n <b>&amp;</b> $(x) \\n '%{pts}'");
    for (int round = 0; round < 2; round++) {
        rs_canvas_begin(*state);
        rs_draw_caption(*state, &(rs_caption){text.data});
        assert_reads(*state, text.data);
        rs_canvas_begin(*state);
        rs_draw_title_slide(*state, NULL, text.data, RS_SCREEN, 1);
        assert_reads(*state, text.data);
        while (text.length + 12 < RS_MAX_SLIDE_TEXT) { rs_buffer_put(&text, " more words"); }
    }
    rs_buffer_free(&text);
}

static void the_last_hit_of_a_turn_is_stepped_to_with_its_number_up(void **state)
{
    test_events events = {0};
    test_say(&events, "{'type':'start','rules':'mine'}");
    test_say(&events, "{'type':'spawn','id':'b','side':1,'hp':30,'max_hp':30}");
    test_say(&events, "{'type':'turn','turn':1}");
    test_say(&events, "{'type':'damage','target':'b','amount':7,'applied':7,'hp':23}");
    test_say(&events, "{'type':'turn','turn':2}");
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    const rs_frame frame = test_frame(*state, &cursor, &track, rs_cue_track_cue_peak(&track, 3));
    rs_canvas_begin(*state);
    rs_scene_draw(&frame);
    const rs_tag *number = rs_tag_find(*state, RS_TAG_TEXT, "7");
    assert_true(number && number->opacity == 1 && frame.moment.applied == 4);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_battle_plays_its_turns_and_holds_on_its_note),
                                       cmocka_unit_test(a_diff_ends_where_they_part_with_the_change_and_both_rates),
                                       cmocka_unit_test(a_known_report_is_not_played_again),
                                       cmocka_unit_test(words_stay_text_and_are_shown_whole),
                                       cmocka_unit_test(the_last_hit_of_a_turn_is_stepped_to_with_its_number_up)};
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
