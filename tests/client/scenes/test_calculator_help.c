/* The calculator's own help, read from the draw list. */
#include "client/scenes/theatre.h"
#include "draw/tags.h"
#include "scenes/column/screens/calculator_help.h"

static void it_explains_each_suit_and_mode(void **state)
{
    static const char *const headings[] = {"A diamond shields", "A club doubles", "A heart shields",
                                           "A spade doubles",   "Current",        "Historical"};
    rs_hotspots hotspots = {.count = 0};
    rs_canvas_begin(*state);
    rs_draw_calculator_help(&(rs_overlay){*state, &(rs_hud){.help = true}, &hotspots});
    for (size_t i = 0; i < RS_COUNT(headings); i++) { assert_non_null(rs_tag_find(*state, RS_TAG_TEXT, headings[i])); }
    const rs_rect sheet = rs_tag_next(*state, RS_TAG_PANEL, NULL)->bounds;
    RS_EACH_TAG (line, *state, RS_TAG_TEXT) {
        assert_true(rs_rect_contains(sheet, RS_POINT(line->whole.x + line->whole.w, line->whole.y + line->whole.h)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_explains_each_suit_and_mode)};
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
