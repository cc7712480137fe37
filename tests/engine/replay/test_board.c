/* The board and the log, on streams such as another engine might write. */
#include "ringside/board.h"
#include "ringside/limits.h"
#include "support/streams.h"

#define OPENING                                                                                            \
    "{'type':'start'},"                                                                                    \
    "{'type':'spawn','id':'a','side':0,'name':'Ann','hp':50,'max_hp':60,'mana':3,'max_mana':9,'max_x':1}," \
    "{'type':'spawn','id':'b','side':1,'name':'Bo','hp':40,'max_hp':40},"

typedef struct {
    test_events events;
    rs_board board;
} table;

static const rs_board *fold(table *t, const char *json)
{
    const size_t first = t->events.count;
    test_add_events(&t->events, json);
    for (size_t i = first; i < t->events.count; i++) { rs_board_apply(&t->board, t->events.events[i]); }
    return &t->board;
}

static void clear(table *t)
{
    rs_board_free(&t->board);
    test_events_free(&t->events);
}

static void units_follow_their_events(void **state)
{
    (void)state;
    table t = {0};
    const rs_board *board = fold(&t, OPENING "{'type':'turn','turn':4,'actor':'a'},{'type':'action','actor':'a'},"
                                             "{'type':'gauge','target':'a','gauge':'mana','value':1},"
                                             "{'type':'status','target':'b','name':'x','change':'applied','max_hp':45},"
                                             "{'type':'damage','target':'b','hp':0},{'type':'down','target':'b'}");
    const rs_unit *a = rs_board_unit(board, "a");
    const rs_unit *b = rs_board_unit(board, "b");
    assert_int_equal(board->turn_number, 4);
    assert_true(a->gauge_count == 1 && rs_unit_gauge(a, "mana")->value == 1 && rs_unit_gauge(a, "mana")->max == 9);
    assert_true(a->action && a->action == board->action);
    assert_true(b->down && b->hp == 0 && b->max_hp == 45 && board->effect_count == 0);
    fold(&t, "{'type':'turn','turn':5,'actor':'a'},{'type':'heal','target':'b','hp':7}");
    assert_true(!b->down && b->hp == 7 && !board->action);
    assert_int_equal(fold(&t, "{'type':'start'}")->unit_count, 0);
    clear(&t);
}

static void numbered_effects_are_told_apart(void **state)
{
    (void)state;
    table t = {0};
    const rs_board *board = fold(
        &t, OPENING "{'type':'status','target':'a','name':'p','change':'applied','instance':1,'turns':3,'stacks':1},"
                    "{'type':'status','target':'a','name':'p','change':'applied','instance':2,'turns':3,'stacks':2},"
                    "{'type':'status','target':'a','name':'p','change':'ticked','instance':2,'turns':2,'stacks':2},"
                    "{'type':'shield','target':'a','name':'s','change':'added','instance':3,'amount':9,'total':9},"
                    "{'type':'shield','target':'a','name':'s','change':'replaced','instance':4,'replaces':3,"
                    "'amount':8,'total':8,'turns':5},"
                    "{'type':'shield','target':'a','change':'absorbed','instance':4,'amount':2,'total':6},"
                    "{'type':'phase','shield_turns':[{'instance':4,'turns':4}]}");
    assert_int_equal(board->effect_count, 3);
    assert_true(board->effects[0].turns == 3 && board->effects[0].stacks == 2 && board->effects[1].turns == 2);
    assert_true(board->effects[2].amount == 6 && board->effects[2].turns == 4 && board->units[0].shield == 6);
    fold(&t, "{'type':'status','target':'a','name':'p','change':'expired','instance':2,'stacks':1}");
    assert_true(board->effect_count == 2 && board->effects[0].instance == 1 && board->effects[0].stacks == 1);
    clear(&t);
}

static void unnumbered_effects_go_by_name(void **state)
{
    (void)state;
    table t = {0};
    const rs_board *board =
        fold(&t, OPENING "{'type':'status','target':'a','name':'p','change':'applied','turns':1,'stacks':1},"
                         "{'type':'status','target':'a','name':'p','change':'applied','turns':2,'stacks':1}");
    assert_true(board->effect_count == 1 && board->effects[0].turns == 2);
    fold(&t, "{'type':'status','target':'a','name':'p','change':'applied','turns':5,'stacks':2},"
             "{'type':'status','target':'a','name':'p','change':'ticked','turns':4,'stacks':2}");
    assert_true(board->effect_count == 2 && board->effects[0].turns == 2 && board->effects[1].turns == 4);
    fold(&t, "{'type':'status','target':'a','name':'p','change':'removed','stacks':0}");
    assert_int_equal(board->effect_count, 0);
    clear(&t);
}

static void units_change_places_with_the_bench(void **state)
{
    (void)state;
    table t = {0};
    const rs_board *board = fold(&t, OPENING "{'type':'spawn','id':'c','side':0,'hp':9,'max_hp':9,'reserve':true},"
                                             "{'type':'spawn','id':'d','side':0,'hp':9,'max_hp':9}");
    const rs_unit *a = rs_board_unit(board, "a");
    const rs_unit *c = rs_board_unit(board, "c");
    const rs_unit *d = rs_board_unit(board, "d");
    assert_true(!a->reserve && a->slot == 0 && c->reserve && d->slot == 1);
    fold(&t, "{'type':'leave','target':'a'},{'type':'enter','target':'c','hp':4}");
    assert_true(a->reserve && !c->reserve && c->slot == 0 && c->hp == 4);
    fold(&t, "{'type':'enter','target':'c','slot':1}");
    assert_true(c->slot == 1 && d->slot == 0 && !d->reserve);
    fold(&t, "{'type':'down','target':'d'},{'type':'enter','target':'a'}");
    assert_true(a->slot == 0 && !a->reserve && d->reserve);
    fold(&t, "{'type':'update','target':'d','name':'Dee','look':'wolf','hp':3,'max_hp':400}");
    assert_true(!d->down && d->max_hp == 400 && rs_unit_percent(d, 3) == 1 && rs_unit_percent(d, 399) == 99);
    assert_string_equal(d->name, "Dee");
    assert_string_equal(d->look, "wolf");
    clear(&t);
}

static void a_side_has_one_field_effect_and_a_stat_one_stage(void **state)
{
    (void)state;
    table t = {0};
    const rs_board *board = fold(&t, OPENING "{'type':'field','name':'Rain','change':'applied','turns':5},"
                                             "{'type':'field','name':'Nails','change':'applied','side':1},"
                                             "{'type':'field','name':'Nails','change':'applied','side':0},"
                                             "{'type':'field','name':'Nails','change':'applied','side':1,'stacks':2},"
                                             "{'type':'field','name':'Rain','change':'ticked','turns':4},"
                                             "{'type':'field','name':'Nails','change':'removed','side':0}");
    assert_int_equal(board->field_count, 2);
    assert_true(board->fields[0].side == RS_NOBODY && board->fields[0].turns == 4);
    assert_true(board->fields[1].side == 1 && board->fields[1].stacks == 2);
    fold(&t, "{'type':'status','target':'a','name':'Attack','change':'applied','level':2},"
             "{'type':'status','target':'a','name':'Attack','change':'applied','level':-1}");
    assert_true(board->effect_count == 1 && board->effects[0].level == -1);
    fold(&t, "{'type':'status','target':'a','name':'Attack','change':'applied','level':0}");
    assert_int_equal(board->effect_count, 0);
    clear(&t);
}

static void effects_are_found_in_a_crowd(void **state)
{
    enum { CROWD = 3 * RS_MAX_EFFECTS };
    (void)state;
    table t = {0};
    fold(&t, OPENING "{}");
    for (int i = 0; i < CROWD; i++) {
        fold(&t, rs_arena_format(&t.events.arena,
                                 "{'type':'status','target':'a','name':'s%d','change':'applied','instance':%d}", i, i));
    }
    fold(&t, rs_arena_format(&t.events.arena,
                             "{'type':'status','target':'a','name':'s0','change':'removed'},"
                             "{'type':'status','target':'a','name':'s%d','change':'removed'},"
                             "{'type':'status','target':'a','instance':%d,'change':'ticked','turns':7}",
                             CROWD - 3, CROWD - 2));
    assert_int_equal(t.board.effect_count, RS_MAX_EFFECTS - 1);
    assert_int_equal(t.board.effects[0].instance, CROWD - RS_MAX_EFFECTS);
    assert_int_equal(t.board.effects[RS_MAX_EFFECTS - 4].instance, CROWD - 4);
    assert_int_equal(t.board.effects[RS_MAX_EFFECTS - 3].turns, 7);
    clear(&t);
}

static void cards_move_even_when_concealed(void **state)
{
    (void)state;
    table t = {0};
    const rs_board *board = fold(&t, "{'type':'card','side':1,'card':null,'from':'deck','to':'hand'},"
                                     "{'type':'card','side':1,'card':null,'from':'deck','to':'hand'},"
                                     "{'type':'card','side':1,'card':'jab','from':'hand','to':'table','slot':1},"
                                     "{'type':'card','side':1,'card':'jab','from':'hand','to':'table','slot':2},"
                                     "{'type':'card','side':1,'card':'jab','from':'table','to':'spent','slot':2}");
    assert_true(board->card_count == 1 && board->discarded[1] == 1);
    assert_int_equal(rs_get_int(board->cards[0].event, "slot", 0), 1);
    clear(&t);
}

static void a_copy_is_equal_until_it_moves_on(void **state)
{
    (void)state;
    table t = {0};
    rs_board copy = {0};
    rs_board_copy(&copy, fold(&t, OPENING "{'type':'shield','target':'a','change':'added','amount':9,'total':9}"));
    assert_true(rs_board_equal(&copy, &t.board));
    assert_false(rs_board_equal(&copy, fold(&t, "{'type':'damage','target':'a','hp':1}")));
    assert_int_equal(rs_board_unit(&copy, "a")->hp, 50);
    rs_board_free(&copy);
    clear(&t);
}

static void no_stream_makes_it_grow_without_bound(void **state)
{
    (void)state;
    table t = {0};
    for (int i = 0; i < RS_MAX_EFFECTS + 10; i++) {
        fold(&t, rs_arena_format(&t.events.arena,
                                 "{'type':'spawn','id':'%d'},{'type':'card','side':0,'to':'hand'},"
                                 "{'type':'status','target':'0','change':'applied'}",
                                 i));
    }
    assert_int_equal(t.board.unit_count, RS_MAX_UNITS);
    assert_int_equal(t.board.effect_count, RS_MAX_EFFECTS);
    assert_int_equal(t.board.card_count, RS_MAX_CARDS);
    assert_ptr_equal(rs_board_unit(&t.board, "777"), &t.board.units[777]);
    clear(&t);
}

static void fields_of_any_kind_do_no_harm(void **state)
{
    static const char *const types[] = {"spawn",  "phase", "round", "turn",   "choice", "branch", "action", "miss",
                                        "damage", "heal",  "gauge", "shield", "status", "card",   "down",   "end",
                                        "clash",  "enter", "leave", "update", "field",  "say",    ""};
    static const char *const keys[] = {"id",      "actor",    "side",  "name",  "hp",     "amount", "total",  "turns",
                                       "stacks",  "turn",     "gauge", "to",    "order",  "winner", "change", "value",
                                       "targets", "instance", "slot",  "level", "max_hp", "text"};
    static const char *const values[] = {"null", "-1e300", "1e300", "'a'", "[[],1]", "{'x':1}", "'added'", "'applied'"};
    (void)state;
    table t = {0};
    fold(&t, OPENING "5,[1],{}");
    for (size_t i = 0; i < RS_COUNT(types) * RS_COUNT(values); i++) {
        rs_buffer text = {0};
        rs_buffer_format(&text, "{'type':'%s','target':'a'", types[i / RS_COUNT(values)]);
        for (size_t k = 0; k < RS_COUNT(keys); k++) {
            rs_buffer_format(&text, ",'%s':%s", keys[k], values[i % RS_COUNT(values)]);
        }
        rs_buffer_put(&text, "}");
        fold(&t, text.data);
        rs_buffer_truncate(&text, 0);
        rs_narrate(&t.board, t.events.events[t.events.count - 1], &text);
        assert_true(text.length > 0);
        rs_buffer_free(&text);
    }
    clear(&t);
}

static void the_log_tells_each_event(void **state)
{
    static const struct {
        const char *event, *line;
        bool major;
    } rows[] = {
        {"{'type':'turn','turn':3,'actor':'a','skipped':true}", "Turn 3: Ann loses the turn", true},
        {"{'type':'action','actor':'a','name':'Nova','targets':['a','b']}", "Ann uses Nova on Ann and Bo", true},
        {"{'type':'damage','target':'b','amount':9,'absorbed':4,'hp':35,'crit':true}",
         "Critical hit: Bo takes 9 damage (4 absorbed), 35 left", true},
        {"{'type':'gauge','target':'a','gauge':'mana','applied':-2,'value':1}", "Ann's mana -2, now 1", false},
        {"{'type':'status','target':'b','name':'Burn','change':'applied','turns':1}", "Bo gains Burn for 1 turn", true},
        {"{'type':'card','side':1,'card':null,'from':'deck','to':'hand'}", "Bo draws a card", false},
        {"{'type':'turn','turn':4}", "Turn 4", true},
        {"{'type':'leave','target':'a'}", "Ann goes to the bench", true},
        {"{'type':'enter','target':'a'}", "Ann takes the field", true},
        {"{'type':'miss','actor':'a','target':'b','reason':'immune'}", "No effect on Bo: immune", true},
        {"{'type':'status','target':'b','name':'Speed','change':'applied','level':-2}", "Bo's Speed is now at -2",
         true},
        {"{'type':'field','name':'Nails','change':'applied','side':1,'stacks':2}", "Nails on Bo's side takes hold x2",
         true},
        {"{'type':'say','actor':'b','text':'Again!'}", "Bo: Again!", true},
        {"{'type':'spawn','id':'c','side':1,'hp':48,'max_hp':48,'percent':true,'reserve':true}",
         "c waits on the bench with 100% health", false},
        {"{'type':'damage','target':'c','amount':12,'hp':36,'cause':'Hail'}", "c takes 25% damage from Hail, 75% left",
         true},
        {"{'type':'update','target':'c','name':'Cy'}", "c becomes Cy", true},
        {"{'type':'sand_storm','target':'b','power':2}", "Sand storm: target Bo, power 2", true},
        {"{'type':'end','winner':0,'reason':'turn_limit','turns':2}", "Ann wins after 2 turns (turn limit)", true},
    };
    (void)state;
    table t = {0};
    rs_buffer line = {0};
    fold(&t, OPENING);
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        fold(&t, rows[i].event);
        assert_int_equal(rs_narrate(&t.board, t.events.events[t.events.count - 1], &line), rows[i].major);
        assert_string_equal(line.data, rows[i].line);
        rs_buffer_truncate(&line, 0);
    }
    rs_narrate(&t.board, test_json(&t.events.arena, "{'type':'down','target':'%s\\n\\u001b[2J'}"), &line);
    assert_contains(line.data, "%s");
    assert_null(strpbrk(line.data, "\n\033"));
    rs_buffer_free(&line);
    clear(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_follow_their_events),
        cmocka_unit_test(numbered_effects_are_told_apart),
        cmocka_unit_test(unnumbered_effects_go_by_name),
        cmocka_unit_test(cards_move_even_when_concealed),
        cmocka_unit_test(a_copy_is_equal_until_it_moves_on),
        cmocka_unit_test(no_stream_makes_it_grow_without_bound),
        cmocka_unit_test(fields_of_any_kind_do_no_harm),
        cmocka_unit_test(the_log_tells_each_event),
        cmocka_unit_test(units_change_places_with_the_bench),
        cmocka_unit_test(a_side_has_one_field_effect_and_a_stat_one_stage),
        cmocka_unit_test(effects_are_found_in_a_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
