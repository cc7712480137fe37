/* The party scene: its layout for sides of any size, and the cues that are its own. */
#include "client/scenes/theatre.h"
#include "scenes/party/party.h"
#include "support/streams.h"

static const char *const start = "{'type': 'start', 'rules': 'party'}";

static void spawn(test_events *events, int count, int side, int bosses)
{
    for (int i = 0; i < count; i++) {
        const rs_phrase id = rs_words("%d-%d", side, i);
        const rs_value event =
            RS_OBJECT(NULL, rs_text("type", "spawn"), rs_text("id", id.text), rs_int("side", side), rs_int("hp", 9),
                      rs_int("max_hp", 9), rs_int("break", 2), rs_int("max_break", 2), rs_bool("boss", i < bosses),
                      rs_text("element", "ice"), rs_text("look", i % 2 ? "wolf" : "golem"));
        test_keep_event(events, &event);
    }
}

/* Lists the plates and tokens, and returns how many there are. */
static size_t list_boxes(const rs_field_plan *field, rs_rect *boxes)
{
    size_t count = 0;
    for (size_t i = 0; i < field->actors.count; i++) { boxes[count++] = field->actors.players[i].spot.plate; }
    for (size_t i = 0; i < field->token_count; i++) { boxes[count++] = field->tokens[i].box; }
    return count;
}

/* What is wrong with a frame's layout, or NULL. */
static const char *fault_in(const rs_frame *frame)
{
    rs_field_plan field;
    rs_rect boxes[RS_ACTORS_MAX + RS_FIELD_MAX];
    rs_field_lay_out(&field, frame);
    const size_t count = list_boxes(&field, boxes);
    const size_t champions = (size_t)(field.rosters[0].w > 0) + (size_t)(field.rosters[1].w > 0);
    if (count != frame->moment.board->unit_count + champions) { return "a fighter has no place"; }
    for (size_t i = 0; i < count; i++) {
        const rs_rect box = boxes[i];
        if (box.x < 0 || box.x + box.w > frame->width || box.y < RS_FIELD_TOP || box.y + box.h > frame->height) {
            return "a plate is out of bounds";
        }
        if (frame->viewer != RS_NOBODY && test_touch(box, rs_scene_menu_box(frame))) {
            return "the menu hides a plate";
        }
        for (size_t j = 0; j < i; j++) {
            if (test_touch(box, boxes[j])) { return "two plates overlap"; }
        }
    }
    return NULL;
}

static void check_layout(rs_canvas *canvas, int heroes, int foes, int bosses)
{
    test_events events = {0};
    test_say(&events, start);
    spawn(&events, heroes, 0, bosses / 3);
    spawn(&events, foes, 1, bosses);
    rs_cue_track track = test_track(&events);
    rs_cursor cursor = {0};
    rs_frame frame = test_frame(canvas, &cursor, &track, track.length);
    for (int variant = 0; variant < 4; variant++) {
        frame.width = variant % 2 ? RS_SCENE_NARROWEST : RS_LAYOUT_WIDTH;
        frame.viewer = variant / 2 ? 0 : RS_NOBODY;
        const char *fault = fault_in(&frame);
        if (fault) { fail_msg("%d against %d, %d bosses, variant %d: %s", heroes, foes, bosses, variant, fault); }
    }
    rs_board_free(&cursor.board);
    rs_cue_track_free(&track);
    test_events_free(&events);
}

static void every_fighter_has_a_plate_or_a_token_that_nothing_hides(void **state)
{
    static const int sizes[] = {1, 2, 3, 4, 5, 6, 8, 12, 20, 128};
    for (size_t i = 0; i < RS_COUNT(sizes); i++) {
        for (size_t j = 0; j < RS_COUNT(sizes); j++) {
            for (int bosses = 0; bosses <= 3; bosses++) { check_layout(*state, sizes[i], sizes[j], bosses); }
        }
    }
    check_layout(*state, 1, RS_FIELD_MAX - 1, 1);
}

/* The picture `ticks` into the last of `story`'s events, which follow the start of a duel's first turn. */
static uint64_t picture_of(rs_canvas *canvas, const char *story, int32_t ticks, bool reduced_motion)
{
    test_events events = {0};
    test_say(&events, start);
    spawn(&events, 1, 0, 0);
    spawn(&events, 1, 1, 0);
    test_say(&events, "{'type': 'round', 'round': 1, 'order': ['0-0', '1-0'], 'wheel': [{'element': 'fire', 'beats': "
                      "'ice'}], 'items': [{'id': 'a', 'name': 'Tonic', 'side': 0, 'count': 2}]}");
    test_say(&events, "{'type': 'turn', 'turn': 1, 'actor': '0-0', 'round': 1, 'place': 0}");
    test_add_events(&events, story);
    const uint64_t digest = test_picture(canvas, &events, 1, ticks, reduced_motion);
    test_events_free(&events);
    return digest;
}

#define HIT(more) "{'type': 'damage', 'actor': '0-0', 'target': '1-0', 'kind': 'fire', 'amount': 2, 'hp': 7" more "}"
#define FLIGHT(ok) "{'type': 'action', 'actor': '0-0', 'kind': 'flee', 'ok': " ok "}"
#define ITEM(count) "{'type': 'action', 'actor': '0-0', 'kind': 'item', 'items': [{'id': 'a', 'count': " count "}]}"
#define NEW_ROUND ", {'type': 'round', 'round': 2}"

static void outcomes_that_differ_look_different(void **state)
{
    enum { DURING = 45, AFTER = RS_LONGEST_CUE };
    static const struct {
        const char *name, *one, *other;
        int32_t ticks;
    } rows[] = {
        {"a weak hit", HIT(""), HIT(", 'weak': true"), AFTER},
        {"a resisted hit", HIT(""), HIT(", 'resisted': true"), AFTER},
        {"a round's last hit", HIT("") NEW_ROUND, HIT(", 'weak': true") NEW_ROUND, AFTER},
        {"a flight", FLIGHT("true"), FLIGHT("false"), AFTER},
        {"an item's count", ITEM("1"), ITEM("0"), AFTER},
        {"a refusal's reason", "{'type': 'choice', 'actor': '0-0', 'refused': 'mp'}",
         "{'type': 'choice', 'actor': '0-0', 'refused': 'target'}", DURING},
        {"an encounter", "{'type': 'encounter', 'step': 3, 'group': 0}",
         "{'type': 'encounter', 'step': 3, 'group': null}", RS_FIELD_WALK_TICKS + DURING},
    };
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        for (int still = 0; still <= 1; still++) {
            if (picture_of(*state, rows[i].one, rows[i].ticks, still) ==
                picture_of(*state, rows[i].other, rows[i].ticks, still)) {
                fail_msg("%s does not show%s", rows[i].name, still ? " under reduced motion" : "");
            }
        }
    }
}

static void any_wheel_and_any_bag_are_drawn(void **state)
{
    static const char *const odd[] = {
        "{'type': 'round', 'wheel': [{'beats': ''}, {'element': '', 'beats': '불'}, {'element': 'a', 'beats': 'a'}, "
        "7]}",
        "{'type': 'round', 'wheel': {'x': null}, 'order': 'all', 'items': [null, {'side': 1, 'count': -9e15}]}",
    };
    const uint64_t plain = picture_of(*state, "{'type': 'round'}", RS_LONGEST_CUE, true);
    for (size_t i = 0; i < RS_COUNT(odd); i++) {
        assert_true(picture_of(*state, odd[i], RS_LONGEST_CUE, true) != plain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fighter_has_a_plate_or_a_token_that_nothing_hides),
        cmocka_unit_test(outcomes_that_differ_look_different),
        cmocka_unit_test(any_wheel_and_any_bag_are_drawn),
    };
    return cmocka_run_group_tests(tests, test_open_canvas, test_close_canvas);
}
