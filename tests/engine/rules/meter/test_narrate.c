/* The duel's own words for its events. */
#include "core/rules.h"
#include "support/battles.h"

static const char *id_as_name(const void *board, const char *id)
{
    (void)board;
    return id ? id : "someone";
}

static void events_are_told_in_the_duels_words(void **state)
{
    static const struct {
        const char *event, *line; /* an empty line is left to the common wording */
        bool minor;
    } rows[] = {
        {"{'type':'turn','turn':4,'actor':'a','skipped':true,'cause':'Ice'}", "Turn 4: a loses the turn to Ice"},
        {"{'type':'turn','turn':5,'actor':'a'}", ""},
        {"{'type':'blocked','actor':'a','name':'Hush'}", "Hush keeps a from using a skill"},
        {"{'type':'action','actor':'a','name':'Jab','instead_of':'Nova'}", "a lacks the energy for Nova and uses Jab"},
        {"{'type':'miss','actor':'a','target':'b','name':'Ice','part':'apply_status'}", "Ice fails to take hold of b"},
        {"{'type':'damage','target':'b','kind':'true','crit':true,'amount':9,'absorbed':4,'hp':1}",
         "Critical hit! b takes 9 true damage, 4 of it on shields (1 health left)"},
        {"{'type':'status','target':'b','name':'Burn','turns':1,'stacks':2,'text':'hurts'}",
         "b suffers Burn for 1 turn (stack 2): hurts"},
        {"{'type':'gauge','target':'a','gauge':'meter','applied':-9,'value':4}", "a's meter drops to 4", true},
        {"{'type':'damage','target':[],'amount':'many'}", "someone takes 0 damage (0 health left)"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_arena arena = {0};
        rs_buffer line = {0};
        rs_narrator narrator = {.out = &line, .name_of = id_as_name};
        const bool told = rs_tell(&narrator, rs_rules_find("meter")->wordings, test_json(&arena, rows[i].event));
        assert_string_equal(rs_buffer_text(&line), rows[i].line);
        assert_int_equal(told, line.length > 0);
        assert_int_equal(narrator.minor, rows[i].minor);
        rs_buffer_free(&line);
        rs_arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(events_are_told_in_the_duels_words)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
