/* What the tests of scenes share: a small canvas, tracks of bundled or literal events, and a digest of a frame. */
#ifndef RS_TESTS_THEATRE_H
#define RS_TESTS_THEATRE_H

#include <glob.h>
#include <stdlib.h>

#include "scenes/parts/measures.h"
#include "scenes/scene.h"
#include "support/battles.h"

enum { TEST_WIDTH = 320, TEST_HEIGHT = 180 };

/* A cmocka group set-up that leaves a canvas in `state`. */
static inline int test_open_canvas(void **state)
{
    *state = rs_canvas_new_offscreen(TEST_WIDTH, TEST_HEIGHT, RS_SOURCE_DIR "/assets");
    return *state ? 0 : -1;
}

/* The matching tear-down. */
static inline int test_close_canvas(void **state)
{
    rs_canvas_free(*state);
    return 0;
}

/* A track of all of `events`. */
static inline rs_cue_track test_track(const test_events *events)
{
    rs_cue_track track = {.pace = rs_scene_pace};
    for (size_t i = 0; i < events->count; i++) { rs_cue_track_add(&track, events->events[i], i + 1, 0); }
    if (!track.cues) { abort(); } /* a test with no events is a mistake */
    return track;
}

/* Appends an event written as for test_json. */
static inline void test_say(test_events *events, const char *json)
{
    test_keep_event(events, test_json(&events->arena, json));
}

/* A full-width frame at a tick. */
static inline rs_frame test_frame(rs_canvas *canvas, rs_cursor *cursor, const rs_cue_track *track, double tick)
{
    return (rs_frame){.canvas = canvas,
                      .moment = rs_cursor_seek(cursor, track, tick),
                      .width = RS_LAYOUT_WIDTH,
                      .height = RS_SCENE_HEIGHT,
                      .viewer = RS_NOBODY};
}

/* Draws a frame and returns a digest of its pixels. */
static inline uint64_t test_digest(const rs_frame *frame)
{
    rs_canvas_begin(frame->canvas);
    rs_scene_draw(frame);
    const uint32_t *pixels = rs_canvas_pixels(frame->canvas, NULL, NULL);
    uint64_t digest = 0;
    for (size_t i = 0; i < (size_t)TEST_WIDTH * TEST_HEIGHT; i++) {
        digest = (digest ^ pixels[i]) * 0x100000001b3u + 1;
    }
    return digest;
}

/* The digest of a full-width frame `ticks` into the cue of the event `from_end` places from the end (1 is the last). */
static inline uint64_t test_picture(rs_canvas *canvas, const test_events *events, size_t from_end, int32_t ticks,
                                    bool reduced_motion)
{
    rs_cue_track track = test_track(events);
    rs_cursor cursor = {0};
    rs_frame frame = test_frame(canvas, &cursor, &track, track.cues[track.count - from_end].start + ticks);
    frame.reduced_motion = reduced_motion;
    const uint64_t digest = test_digest(&frame);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    return digest;
}

/* Whether two boxes share any area. */
static inline bool test_touch(rs_rect a, rs_rect b)
{
    return rs_overlap(a, b) > 0;
}

/* Calls `check` with the events of each bundled battle. */
static inline void test_each_battle(rs_canvas *canvas, void (*check)(rs_canvas *, const char *, const test_events *))
{
    glob_t found;
    assert_int_equal(glob(RS_SOURCE_DIR "/assets/battles/*.json", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i] + sizeof RS_SOURCE_DIR;
        rs_scenario *scenario = test_scenario_file(path);
        test_events events = {0};
        test_play(scenario, rs_scenario_seed(scenario), &events);
        check(canvas, path, &events);
        test_events_free(&events);
        rs_scenario_free(scenario);
    }
    globfree(&found);
}

#endif
