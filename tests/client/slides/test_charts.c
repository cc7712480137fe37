/* What a chart plots, measured in the draw list, against what the program's `sim --json` prints. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/scenes/theatre.h"
#include "draw/tags.h"
#include "platform/process.h"
#include "platform/program.h"
#include "slides/chart.h"
#include "slides/slide_view.h"

#define FOLDER RS_SOURCE_DIR "/tests/fixtures/format-1/presentation/"

enum { SWEEP_SLIDE = 4, SCENARIOS_SLIDE = 5, MOST_REPORTS = 64 };

static const double tolerance = 2; /* pixels */

#define assert_near(a, b, within) assert_float_equal((float)(a), (float)(b), (float)(within))

static int open_canvas(void **state)
{
    *state = rs_canvas_new_offscreen(1280, 720, RS_SOURCE_DIR "/assets");
    return *state ? 0 : -1;
}

/* Runs `ringside sim --json` with more arguments, and returns its lines as a list. */
static rs_value sim(rs_arena *arena, const char *const *more)
{
    char *ringside = rs_environment("RINGSIDE");
    assert_non_null(ringside);
    const char *words[16] = {ringside, "sim", "--json"};
    for (size_t i = 0; more[i]; i++) { words[3 + i] = more[i]; }
    rs_process *program = rs_process_start(&(rs_process_options){.arguments = words});
    assert_non_null(program);
    rs_buffer text = {0};
    char piece[4096];
    for (ptrdiff_t count; (count = rs_process_read(program, piece, sizeof piece, RS_FOREVER)) > 0;) {
        rs_buffer_add(&text, piece, (size_t)count);
    }
    rs_process_free(program);
    free(ringside);
    rs_value *reports = rs_arena_alloc(arena, MOST_REPORTS, sizeof *reports);
    size_t count = 0;
    for (const char *line = rs_buffer_text(&text); *line; line = strchr(line, '\n') + 1) {
        const rs_value *report = NULL;
        assert_int_equal(rs_parse_json(arena, line, strcspn(line, "\n"), "sim", 1, &report, NULL), RS_OK);
        reports[count++] = *report;
    }
    rs_buffer_free(&text);
    assert_true(count > 0);
    return rs_list(NULL, reports, count);
}

static void draw_slide(rs_canvas *canvas, size_t index)
{
    rs_slideshow *slideshow = NULL;
    rs_error err;
    assert_int_equal(rs_slideshow_load(FOLDER "talk.json", &(rs_slideshow_options){0}, &slideshow, &err), RS_OK);
    const rs_slide_view view = rs_slide_still(slideshow, index);
    rs_canvas_begin(canvas);
    rs_draw_slide(canvas, slideshow, &view);
    rs_slideshow_free(slideshow);
}

static double rate_of(const rs_value *report, size_t side)
{
    return rs_as_number(rs_at(rs_get(report, "wins"), side), -1) / rs_get_number(report, "battles", 0);
}

static double end_of(const rs_value *report, size_t side, size_t end)
{
    return rs_as_number(rs_at(rs_at(rs_get(report, "intervals"), side), end), -1);
}

static void assert_says_rate(rs_canvas *canvas, double rate)
{
    assert_non_null(rs_tag_find(canvas, RS_TAG_TEXT, rs_words("%.1f%%", rate * 100).text));
}

/* Measures the next bar after `scale`, and returns its own. */
static const rs_tag *check_bar(rs_canvas *canvas, const rs_tag *scale, const rs_value *report, size_t side)
{
    scale = rs_tag_next(canvas, RS_TAG_SCALE, scale);
    assert_non_null(scale);
    const rs_rect room = scale->bounds;
    assert_near(rs_tag_next(canvas, RS_TAG_RATE, scale)->bounds.w, room.w * rate_of(report, side), tolerance);
    for (size_t end = 0; end < 2; end++) {
        const rs_tag *mark = rs_tag_next(canvas, end ? RS_TAG_HIGH : RS_TAG_LOW, scale);
        assert_near(rs_rect_centre(mark->bounds).x, room.x + room.w * end_of(report, side, end), tolerance);
    }
    assert_says_rate(canvas, rate_of(report, side));
    return scale;
}

static void bars_and_lengths_are_those_of_the_report(void **state)
{
    rs_arena arena = {0};
    const rs_value reports = sim(&arena, (const char *[]){FOLDER "boss-hard.json", "-n", "500", NULL});
    const rs_value *report = rs_at(&reports, 0);
    rs_canvas_begin(*state);
    rs_draw_chart(*state, &(rs_chart){&reports, NULL, RS_SCREEN, 1});
    check_bar(*state, check_bar(*state, NULL, report, 0), report, 1);

    const rs_tag *tallest = rs_tag_next(*state, RS_TAG_LENGTH, NULL);
    RS_EACH_TAG (bar, *state, RS_TAG_LENGTH) { tallest = bar->value > tallest->value ? bar : tallest; }
    double plotted = 0;
    RS_EACH_TAG (bar, *state, RS_TAG_LENGTH) {
        const rs_tag *next = rs_tag_next(*state, RS_TAG_LENGTH, bar);
        double battles = 0;
        RS_EACH (row, rs_get(report, "histogram")) {
            const double turns = rs_get_number(row, "turns", 0);
            if (turns < strtod(bar->text, NULL) || (next && turns >= strtod(next->text, NULL))) { continue; }
            RS_EACH (count, rs_get(row, "battles")) { battles += count->number; }
        }
        assert_near(bar->bounds.h, tallest->bounds.h * battles / tallest->value, 2 * tolerance);
        plotted += battles;
    }
    assert_near(plotted, 500, 0);
    rs_arena_free(&arena);
}

static void a_slide_of_scenarios_plots_what_sim_prints(void **state)
{
    rs_arena arena = {0};
    const rs_value reports = sim(&arena, (const char *[]){FOLDER "boss.json", FOLDER "boss-hard.json", "-n", "200",
                                                          "--seed", "9", "--fresh", NULL});
    draw_slide(*state, SCENARIOS_SLIDE);
    const rs_tag *scale = NULL;
    RS_EACH (report, &reports) { scale = check_bar(*state, scale, report, 0); }
    assert_null(rs_tag_next(*state, RS_TAG_SCALE, scale));
    rs_arena_free(&arena);
}

static void a_slide_of_a_sweep_plots_what_sim_prints(void **state)
{
    rs_arena arena = {0};
    const rs_value reports = sim(
        &arena, (const char *[]){FOLDER "boss.json", "-n", "200", "--sweep", "fighters[3].stats.atk=24:34:2", NULL});
    draw_slide(*state, SWEEP_SLIDE);
    const rs_rect room = rs_tag_next(*state, RS_TAG_SCALE, NULL)->bounds;
    const double foot = room.y + room.h;
    double lowest = 1;
    double highest = 0;
    RS_EACH (report, &reports) {
        const rs_phrase value = rs_words("%g", rs_get_number(rs_get(report, "sweep"), "value", 0));
        const rs_tag *point = rs_tag_find(*state, RS_TAG_POINT, value.text);
        assert_non_null(point);
        assert_near(rs_rect_centre(point->bounds).y, foot - room.h * rate_of(report, 0), tolerance);
        assert_near(rs_rect_centre(point->bounds).x,
                    rs_rect_centre(rs_tag_find(*state, RS_TAG_TEXT, value.text)->bounds).x, tolerance);
        assert_says_rate(*state, rate_of(report, 0));
        lowest = fmin(lowest, end_of(report, 0, 0));
        highest = fmax(highest, end_of(report, 0, 1));
    }
    const rs_rect band = rs_tag_next(*state, RS_TAG_BAND, NULL)->bounds;
    assert_near(band.y, foot - room.h * highest, tolerance);
    assert_near(band.y + band.h, foot - room.h * lowest, tolerance);
    assert_near(rs_rect_centre(rs_tag_next(*state, RS_TAG_EVEN, NULL)->bounds).y, foot - room.h / 2, tolerance);
    RS_EACH_TAG (text, *state, RS_TAG_TEXT) { assert_true(text->value >= 20); } /* for the back of a room */
    rs_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(bars_and_lengths_are_those_of_the_report),
                                       cmocka_unit_test(a_slide_of_scenarios_plots_what_sim_prints),
                                       cmocka_unit_test(a_slide_of_a_sweep_plots_what_sim_prints)};
    return cmocka_run_group_tests(tests, open_canvas, test_close_canvas);
}
