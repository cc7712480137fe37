/* Streams that no rule set of ours writes, under the name of each: they must draw without harm. */
#include "client/scenes/theatre.h"

#include "ringside/limits.h"
#include "scenes/parts/words.h"

static const char *const rule_sets[] = {"meter", "party", "stage", "cards", "column", "unknown"};

static test_events started(const char *rules)
{
    test_events events = {0};
    test_say(&events,
             rs_words("{'type': 'start', 'rules': '%s', 'scenario': {'backdrop': '../x', 'title': 7}}", rules).text);
    return events;
}

/* Draws a frame within every `stride`th cue. Each must come out the same twice running. */
static void draw_through(rs_canvas *canvas, test_events *events, size_t stride)
{
    rs_cue_track track = test_track(events);
    rs_cursor cursor = {0};
    rs_hotspots hotspots;
    for (size_t i = (track.count - 1) % stride; i < track.count; i += stride) {
        rs_frame frame = test_frame(canvas, &cursor, &track, track.cues[i].start + 0.5 + (double)(i % 3 * 7));
        hotspots = (rs_hotspots){0};
        frame.hotspots = &hotspots;
        frame.width = i % 2 ? RS_SCENE_NARROWEST : RS_LAYOUT_WIDTH;
        const uint64_t digest = test_digest(&frame);
        for (const rs_hotspot *spot = hotspots.spots; spot < hotspots.spots + hotspots.count; spot++) {
            if (spot->kind == RS_SPOT_UNIT) { assert_in_range(spot->index, 0, cursor.board.unit_count - 1); }
            if (spot->kind == RS_SPOT_CUE) { assert_in_range(spot->index, 0, track.count - 1); }
        }
        if (i + stride >= track.count) { assert_int_equal(test_digest(&frame), digest); }
    }
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(events);
}

static void fields_may_be_missing_or_wrong(void **state)
{
    static const char *const shapes[] = {
        "",
        ", 'actor': 'nobody', 'target': 7, 'order': [1, 'x', null], 'side': 9, 'steps': 3, 'winner': 5",
        ", 'actor': 'a', 'target': 'b', 'amount': 9e15, 'applied': -9e15, 'hp': -9e15, 'total': 9e15, 'value': -9e15,"
        " 'absorbed': 9e15, 'change': 'applied', 'stacks': 9e15, 'turns': 9e15, 'gauge': 'meter', 'crit': true,"
        " 'steps': [{'value': 1e300}, 4, {'label': 2}], 'to': 'hand', 'side': -3, 'name': '', 'targets': 'b'",
    };
    for (size_t set = 0; set < RS_COUNT(rule_sets); set++) {
        test_events events = started(rule_sets[set]);
        test_say(&events,
                 "{'type': 'spawn', 'id': 'a', 'look': '/etc', 'hp': 9e15, 'max_hp': 0, 'meter': 1, 'max_meter': -1}");
        test_say(&events, "{'type': 'spawn', 'id': 'b', 'side': 1, 'name': '', 'element': 4}");
        for (size_t shape = 0; shape < RS_COUNT(shapes); shape++) {
            for (int type = RS_EVENT_SPAWN; type < RS_EVENT_TYPES; type++) {
                const char *name = rs_event_type_name((rs_event_type)type);
                test_say(&events, rs_arena_format(&events.arena, "{'type': '%s'%s}", name, shapes[shape]));
            }
        }
        draw_through(*state, &events, 1);
    }
}

static void a_stream_may_have_no_start_and_no_units(void **state)
{
    test_events events = {0};
    test_say(&events, "{'type': 'turn'}");
    test_say(&events, "{'type': 'end', 'winner': 1}");
    draw_through(*state, &events, 1);
}

static void there_may_be_as_many_units_as_the_board_holds(void **state)
{
    for (size_t set = 0; set < RS_COUNT(rule_sets); set++) {
        test_events events = started(rule_sets[set]);
        for (int i = 0; i < RS_MAX_UNITS; i++) {
            test_say(&events,
                     rs_words("{'type': 'spawn', 'id': 'u%d', 'name': 'Slime', 'side': %d, 'hp': 9}", i, i % 2).text);
        }
        test_say(&events, "{'type': 'action', 'actor': 'u0'}");
        for (int i = 1; i < RS_MAX_UNITS; i += 2) {
            test_say(&events,
                     rs_words("{'type': 'damage', 'actor': 'u0', 'target': 'u%d', 'amount': 1, 'hp': 8}", i).text);
            test_say(&events,
                     rs_words("{'type': 'status', 'target': 'u1', 'name': 's%d', 'change': 'applied'}", i).text);
        }
        draw_through(*state, &events, 331);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_may_be_missing_or_wrong),
        cmocka_unit_test(a_stream_may_have_no_start_and_no_units),
        cmocka_unit_test(there_may_be_as_many_units_as_the_board_holds),
    };
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
