/* Very long texts are short by the time that anything draws them. */
#include "support/testing.h"

#include <stdlib.h>

#include "playback/cue_track.h"
#include "playback/long_text.h"
#include "ringside/keys.h"

enum { LONG = 1 << 20 };

static rs_pace any_pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    (void)cue;
    (void)previous;
    (void)board;
    return (rs_pace){0};
}

static const rs_value *event(rs_arena *arena, const char *json)
{
    const rs_value *parsed = NULL;
    assert_int_equal(rs_parse_json(arena, json, strlen(json), "test", 1, &parsed, NULL), RS_OK);
    return parsed;
}

static void the_board_holds_short_texts_and_tells_ids_apart(void **state)
{
    (void)state;
    rs_arena arena = {0};
    char *text = memset(rs_arena_alloc(&arena, LONG + 1, 1), 'a', LONG);
    const char *spawn = "{\"type\": \"spawn\", \"side\": 0, \"hp\": 9, \"max_hp\": 9";
    const rs_value *events[] = {
        event(&arena, rs_arena_format(&arena, "{\"type\": \"start\", \"scenario\": {\"title\": \"%s\"}}", text)),
        event(&arena, rs_arena_format(&arena, "%s, \"id\": \"%s1\", \"name\": \"%s\"}", spawn, text, text)),
        event(&arena, rs_arena_format(&arena, "%s, \"id\": \"%s2\"}", spawn, text)),
        event(&arena, rs_arena_format(&arena, "{\"type\": \"damage\", \"target\": \"%s2\", \"hp\": 4}", text)),
        event(&arena, "{\"type\": \"turn\", \"turn\": 1}")};
    rs_cue_track track = {.pace = any_pace};
    for (size_t i = 0; i < RS_COUNT(events); i++) { rs_cue_track_add(&track, events[i], i + 1, 0); }

    assert_in_range(strlen(rs_get_text(rs_get(track.last.start, RS_KEY(scenario)), RS_KEY(title), "")), 100,
                    RS_LONGEST_SHOWN_TEXT);
    assert_in_range(strlen(track.last.units[0].name), 100, RS_LONGEST_SHOWN_TEXT);
    assert_int_equal(track.last.units[0].hp, 9);
    assert_int_equal(track.last.units[1].hp, 4);
    assert_int_equal(strlen(rs_get_text(events[1], RS_KEY(name), "")), LONG);
    assert_ptr_equal(track.cues[4].event, events[4]);
    rs_cue_track_free(&track);
    rs_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_board_holds_short_texts_and_tells_ids_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
