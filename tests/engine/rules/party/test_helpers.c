/* The tables and pure helpers of ringside/party.h (P30). */
#include <math.h>

#include "ringside/party.h"
#include "support/battles.h"

static const rs_party_tuning *const defaults = &rs_party_battle_rules;

static rs_party_element element(const char *name)
{
    return rs_party_element_named(defaults, name);
}

static void the_tables_hold_the_defaults(void **state)
{
    (void)state;
    assert_true(defaults->weak_factor == 1.5 && defaults->flee_chance == 0.6);
    assert_int_equal(defaults->haste_turns, RS_PARTY_ENDLESS);
    assert_ptr_equal(defaults->wheel, rs_party_element_wheel);
    assert_string_equal(rs_party_element_wheel[8].element, "none");
    assert_null(rs_party_element_wheel[8].beats);
    static const rs_party_effect effects[] = {{"damage", RS_PARTY_AIM_FOE},
                                              {"heal", RS_PARTY_AIM_ALLY},
                                              {"guard", RS_PARTY_AIM_SELF},
                                              {"haste", RS_PARTY_AIM_SELF}};
    for (size_t i = 0; i < RS_COUNT(effects); i++) {
        assert_string_equal(rs_party_skill_effects[i].name, effects[i].name);
        assert_int_equal(rs_party_skill_effects[i].aim, effects[i].aim);
    }
}

static void some_options_can_be_swapped(void **state)
{
    (void)state;
    rs_arena arena = {0};
    rs_party_tuning tuning;
    rs_error err;
    const rs_value *options = test_json(&arena, "{'critFactor':3,'hasteTurns':2,'wheel':{'rock':'blade','a':'a'}}");
    assert_int_equal(rs_party_rules_with(options, &arena, &tuning, &err), RS_OK);
    assert_true(tuning.crit_factor == 3 && tuning.weak_factor == 1.5 && tuning.haste_turns == 2);
    const rs_party_element rock = rs_party_element_named(&tuning, "rock");
    const rs_party_element blade = rs_party_element_named(&tuning, "blade");
    assert_true(rs_party_is_weak(rock, blade));
    assert_true(rs_party_element_factor(&tuning, blade, rock) == 0.5);
    assert_false(rs_party_is_weak(rs_party_element_named(&tuning, "fire"), rs_party_element_named(&tuning, "ice")));

    assert_int_equal(rs_party_rules_with(NULL, &arena, &tuning, &err), RS_OK);
    assert_true(tuning.crit_factor == 2);
    assert_int_equal(rs_party_rules_with(test_json(&arena, "{'critFacter':3}"), &arena, &tuning, &err), RS_BAD_INPUT);
    assert_contains(err.text, "critFactor");
    rs_arena_free(&arena);
}

static void elements_follow_the_wheel(void **state)
{
    static const struct {
        const char *attack, *target;
        double factor;
    } rows[] = {{"fire", "ice", 1.5},   {"FIRE", "Ice", 1.5}, {"ice", "fire", 0.5}, {"fire", "wind", 1},
                {"dark", "light", 1.5}, {"none", "none", 1},  {"acid", "acid", 1},  {"none", "acid", 1}};
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        assert_true(rs_party_element_factor(defaults, element(rows[i].attack), element(rows[i].target)) ==
                    rows[i].factor);
        assert_int_equal(rs_party_is_weak(element(rows[i].attack), element(rows[i].target)), rows[i].factor > 1);
    }
    assert_string_equal(element("FIRE").name, "fire");
}

static void chances_are_strict(void **state)
{
    (void)state;
    assert_true(rs_party_is_crit(defaults, 25, 0.2499));
    assert_false(rs_party_is_crit(defaults, 25, 0.25));
    assert_true(rs_party_flee_succeeds(defaults, 0.5999));
    assert_false(rs_party_flee_succeeds(defaults, 0.6));
    assert_true(rs_party_encounter_fires(0.1, 0.0999));
    assert_false(rs_party_encounter_fires(0.1, 0.1));
    assert_string_equal(rs_party_drop_falls(defaults, &(rs_party_fighter){.drop_item_id = "pelt"}, 0.2999), "pelt");
    assert_null(rs_party_drop_falls(defaults, &(rs_party_fighter){.drop_item_id = "pelt"}, 0.3));
    assert_non_null(rs_party_drop_falls(defaults, &(rs_party_fighter){.drop_item_id = "pelt", .boss = true}, 0.99));
    assert_null(rs_party_drop_falls(defaults, &(rs_party_fighter){.boss = true}, 0));
}

static double not_a_number(void *user, double attack, double defence)
{
    (void)user, (void)attack, (void)defence;
    return NAN;
}

static void damage_is_rounded_and_bounded(void **state)
{
    (void)state;
    assert_int_equal(rs_party_damage(defaults, 22, 4, 1.5, 0.75), 32);
    assert_int_equal(rs_party_damage(defaults, 3, 1, 1, 0.5), 3);
    assert_int_equal(rs_party_damage(defaults, 1, 100, 1, 0.5), 1);
    assert_int_equal(rs_party_damage(defaults, 1000000, 0, 1e12, 0.5), 1000000000);
    rs_party_tuning odd = *defaults;
    odd.formulas.base = not_a_number;
    assert_int_equal(rs_party_damage(&odd, 10, 0, 1, 0.5), 1);
}

static void a_hit_takes_every_factor(void **state)
{
    (void)state;
    const rs_party_fighter from = {.stats = {.atk = 14, .lck = 10}};
    rs_party_fighter to = {.stats = {.def = 4}, .element = element("ice")};
    rs_party_outcome hit = rs_party_resolve_hit(defaults, &from, &to, element("fire"), 8, 0.75, 0.9);
    assert_true(hit.amount == 32 && hit.weak && !hit.crit && hit.factor == 1.5);
    to.gauge.broken = to.defending = true;
    hit = rs_party_resolve_hit(defaults, &from, &to, element("fire"), 8, 0.5, 0.05);
    assert_true(hit.amount == 45 && hit.crit && hit.factor == 1.5);
}

static void a_gauge_breaks_once_and_refills(void **state)
{
    (void)state;
    rs_party_break gauge = rs_party_new_break(2);
    assert_false(rs_party_hit_break(&gauge, false));
    assert_false(rs_party_hit_break(&gauge, true));
    assert_false(rs_party_break_turn(&gauge));
    assert_int_equal(gauge.shield, 1);
    assert_true(rs_party_hit_break(&gauge, true));
    assert_false(rs_party_hit_break(&gauge, true));
    assert_true(gauge.broken && gauge.shield == 0);
    assert_true(rs_party_break_turn(&gauge));
    assert_true(!gauge.broken && gauge.shield == 2);
    gauge = rs_party_new_break(0);
    assert_false(rs_party_hit_break(&gauge, true));
}

static void the_order_is_stable(void **state)
{
    (void)state;
    rs_party_fighter fighters[] = {{.id = "d", .side = RS_PARTY_FOES, .stats.spd = 7},
                                   {.id = "b", .stats.spd = 7},
                                   {.id = "e", .side = RS_PARTY_FOES, .stats.spd = 7},
                                   {.id = "c", .stats.spd = 7},
                                   {.id = "a", .side = RS_PARTY_FOES, .stats.spd = 5, .haste = RS_PARTY_ENDLESS}};
    rs_party_list list = {RS_COUNT(fighters)};
    for (size_t i = 0; i < list.count; i++) { list.at[i] = &fighters[i]; }
    rs_party_turn_order(defaults, &list);
    for (size_t i = 0; i < list.count; i++) { assert_int_equal(list.at[i]->id[0], "abcde"[i]); }
}

static void difficulty_scales_health_and_attack(void **state)
{
    (void)state;
    const rs_party_stats stats = {10, 10, 2, 10, 10, 10};
    const rs_party_stats cruel = rs_party_scale_stats(defaults, stats, "Cruel");
    assert_true(cruel.hp == 13 && cruel.atk == 3 && cruel.mp == 10 && cruel.def == 10);
    assert_int_equal(rs_party_scale_stats(defaults, stats, "unheard of").hp, 10);
    rs_party_tuning tuning = *defaults;
    tuning.difficulties = &(rs_party_difficulty){"paper", 0};
    tuning.difficulty_count = 1;
    const rs_party_stats paper = rs_party_scale_stats(&tuning, stats, "paper");
    assert_true(paper.hp == 1 && paper.atk == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_hold_the_defaults),        cmocka_unit_test(some_options_can_be_swapped),
        cmocka_unit_test(elements_follow_the_wheel),           cmocka_unit_test(chances_are_strict),
        cmocka_unit_test(damage_is_rounded_and_bounded),       cmocka_unit_test(a_hit_takes_every_factor),
        cmocka_unit_test(a_gauge_breaks_once_and_refills),     cmocka_unit_test(the_order_is_stable),
        cmocka_unit_test(difficulty_scales_health_and_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
