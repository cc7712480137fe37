/* The scene for other games' logs, by what its frames show. */
#include "client/scenes/theatre.h"

#include <string.h>

#include "draw/tags.h"

#define TEAMS                                                                                     \
    "{'type':'start','sides':[{'name':'Mira'},{'name':'Tam'}]}",                                  \
        "{'type':'spawn','id':'a','side':0,'name':'Sparky','hp':90,'max_hp':90}",                 \
        "{'type':'spawn','id':'b','side':0,'name':'Dozer','hp':70,'max_hp':70,'reserve':true}",   \
        "{'type':'spawn','id':'c','side':1,'name':'Gravelm','hp':48,'max_hp':48,'percent':true}", \
        "{'type':'turn','turn':1}"

#define SHOW(ticks, ...) show(*state, ticks, (const char *const[]){TEAMS, __VA_ARGS__, NULL})

enum { SETTLED = RS_LONGEST_CUE };

/* Draws the frame that many ticks into the last event. */
static void show(rs_canvas *canvas, int32_t ticks, const char *const *texts)
{
    test_events events = {0};
    while (*texts) { test_say(&events, *texts++); }
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    const rs_frame frame = test_frame(canvas, &cursor, &track, track.cues[track.count - 1].start + ticks);
    test_digest(&frame);
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void assert_says(const rs_canvas *canvas, const char *text)
{
    if (!rs_tag_find(canvas, RS_TAG_TEXT, text)) { fail_msg("the frame does not say \"%s\"", text); }
}

static void only_the_active_stand_and_the_rest_are_portraits(void **state)
{
    SHOW(SETTLED, "{'type':'say','actor':'c','text':'Come on!'}");
    assert_true(rs_tag_find(*state, RS_TAG_FIGURE, "a")->bounds.h > 150);
    assert_null(rs_tag_find(*state, RS_TAG_FIGURE, "b"));
    assert_non_null(rs_tag_find(*state, RS_TAG_PORTRAIT, "b"));
    static const char *const words[] = {"Mira", "Tam", "Dozer", "2 of 2 left", "100%", "Gravelm: Come on!"};
    for (size_t i = 0; i < RS_COUNT(words); i++) { assert_says(*state, words[i]); }
}

static void a_switch_flies_a_portrait_to_the_same_place(void **state)
{
    SHOW(10, "{'type':'leave','target':'a'}", "{'type':'enter','target':'b'}");
    bool in_flight = false;
    RS_EACH_TAG (tag, *state, RS_TAG_PORTRAIT) {
        in_flight |= strcmp(tag->text, "b") == 0 && tag->bounds.y > 120 && tag->bounds.y < 400;
    }
    assert_true(in_flight);
    assert_null(rs_tag_find(*state, RS_TAG_FIGURE, "b"));
    SHOW(SETTLED, "{'type':'leave','target':'a'}", "{'type':'enter','target':'b'}");
    assert_null(rs_tag_find(*state, RS_TAG_FIGURE, "a"));
    assert_true(rs_rect_centre(rs_tag_find(*state, RS_TAG_FIGURE, "b")->bounds).x < RS_LAYOUT_WIDTH / 2);
}

static void a_shared_turn_is_told_until_the_next(void **state)
{
    SHOW(SETTLED, "{'type':'action','actor':'c','name':'Glare','targets':['a']}",
         "{'type':'status','target':'a','name':'Speed','change':'applied','level':-2}",
         "{'type':'action','actor':'a','name':'Bite','targets':['c']}",
         "{'type':'damage','actor':'a','target':'c','amount':48,'applied':48,'hp':0}", "{'type':'down','target':'c'}");
    assert_says(*state, "Gravelm used Glare: Sparky Speed −2");
    assert_says(*state, "Sparky used Bite: Gravelm −100%, down");
    assert_says(*state, "−2");
    assert_says(*state, "0 of 1 left");
}

static void labels_give_causes_reasons_and_forms(void **state)
{
    SHOW(20, "{'type':'damage','target':'c','amount':12,'applied':12,'hp':36,'cause':'Hail'}");
    assert_says(*state, "HAIL");
    assert_says(*state, "25%");
    SHOW(20, "{'type':'miss','actor':'a','target':'c','reason':'immune'}");
    assert_says(*state, "IMMUNE");
    SHOW(20, "{'type':'update','target':'a','name':'Blaze'}");
    assert_says(*state, "NEW FORM");
}

static void field_effects_keep_to_their_side(void **state)
{
    SHOW(SETTLED, "{'type':'field','name':'Nails','change':'applied','side':1,'stacks':2}",
         "{'type':'field','name':'Rain','change':'applied','turns':3}");
    assert_says(*state, "Rain · 3");
    assert_true(rs_tag_find(*state, RS_TAG_TEXT, "Nails ×2")->bounds.x > RS_LAYOUT_WIDTH / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_active_stand_and_the_rest_are_portraits),
        cmocka_unit_test(a_switch_flies_a_portrait_to_the_same_place),
        cmocka_unit_test(a_shared_turn_is_told_until_the_next),
        cmocka_unit_test(labels_give_causes_reasons_and_forms),
        cmocka_unit_test(field_effects_keep_to_their_side),
    };
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
