/* A battle driven through ringside/party.h: turns, questions, snapshots and hooks (P30 to P32). */
#include "ringside/party.h"
#include "support/battles.h"

static const char skirmish[] =
    "{'rules':'party','options':{'spread':0},'fighters':["
    "{'id':'ayla','side':'hero','element':'fire','data':{'level':3},'stats':{'hp':60,'mp':9,'atk':12,'spd':9},"
    " 'skills':[{'id':'mend','effect':'heal','mp':2},{'id':'leech','effect':'drain','power':3,'mp':4},"
    "           {'id':'blaze','effect':'damage','target':'all'}]},"
    "{'id':'yeti','side':'foe','element':'ice','breaks':1,'stats':{'hp':200,'atk':10,'def':4,'spd':5}},"
    "{'id':'bram','side':'hero','hp':0,'stats':{'hp':40,'atk':5}},"
    "{'id':'imp','side':'foe','stats':{'hp':30,'atk':6,'spd':1}}],"
    "'items':[{'id':'elixir','effect':'heal','power':5,'count':2}],"
    "'script':[{'actor':'imp','kind':'flee'},{'actor':'imp','kind':'defend'}]}";

typedef struct {
    rs_scenario *scenario;
    rs_party *party;
    rs_party_fighter *ayla, *yeti, *bram, *imp;
    rs_buffer text;
} fixture;

/* Starts the skirmish afresh, with its opening events drained. */
static fixture *start(void **state, const rs_party_hooks *hooks)
{
    fixture *f = *state;
    rs_party_free(f->party);
    f->party = rs_party_new(f->scenario, hooks, 7);
    f->ayla = rs_party_get(f->party, "ayla");
    f->yeti = rs_party_get(f->party, "yeti");
    f->bram = rs_party_get(f->party, "bram");
    f->imp = rs_party_get(f->party, "imp");
    assert_int_equal(rs_size(rs_party_drain(f->party)), 5);
    return f;
}

/* Drains the events, and gives their types. */
static const char *types(fixture *f)
{
    rs_buffer_truncate(&f->text, 0);
    const rs_value *events = rs_party_drain(f->party);
    RS_EACH (event, events) {
        rs_buffer_format(&f->text, "%s%s", f->text.length ? " " : "", rs_get_text(event, "type", "?"));
    }
    return rs_buffer_text(&f->text);
}

static const char *ids(fixture *f, const rs_party_list *list)
{
    rs_buffer_truncate(&f->text, 0);
    for (size_t i = 0; i < list->count; i++) { rs_buffer_format(&f->text, "%s%s", i ? " " : "", list->at[i]->id); }
    return rs_buffer_text(&f->text);
}

static void play_out(rs_party *party, rs_buffer *json)
{
    while (rs_party_next(party)) {
        const rs_party_choice choice = rs_party_auto(party);
        assert_true(rs_party_act(party, &choice));
    }
    rs_write_json(json, rs_party_drain(party));
}

static const rs_party_choice strike_yeti = {RS_PARTY_ATTACK, .target = "yeti"};

static void a_turn_is_started_once_and_taken_once(void **state)
{
    fixture *f = start(state, NULL);
    assert_int_equal(rs_party_round(f->party), 0);
    assert_int_equal(rs_party_turn(f->party), -1);
    assert_null(rs_party_actor(f->party));
    assert_false(rs_party_act(f->party, &strike_yeti));

    assert_ptr_equal(rs_party_next(f->party), f->ayla);
    assert_string_equal(types(f), "round turn");
    assert_ptr_equal(rs_party_next(f->party), f->ayla);
    assert_string_equal(types(f), "");
    assert_true(rs_party_round(f->party) == 1 && rs_party_turn(f->party) == 0);
    assert_ptr_equal(rs_party_actor(f->party), f->ayla);

    assert_false(rs_party_act(f->party, &(rs_party_choice){RS_PARTY_ATTACK, .target = "bram"}));
    assert_false(rs_party_done(f->party));
    assert_string_equal(types(f), "choice");
    assert_true(rs_party_act(f->party, &strike_yeti));
    assert_true(rs_party_done(f->party));
    assert_false(rs_party_act(f->party, &strike_yeti));
    assert_string_equal(types(f), "choice action damage gauge status");
    assert_null(rs_party_result(f->party));
}

static void a_broken_actor_recovers_whatever_is_asked(void **state)
{
    fixture *f = start(state, NULL);
    rs_party_next(f->party);
    assert_false(rs_party_recovering(f->party));
    rs_party_act(f->party, &strike_yeti);
    assert_ptr_equal(rs_party_next(f->party), f->yeti);
    assert_true(rs_party_recovering(f->party));
    rs_party_drain(f->party);
    assert_int_equal(rs_party_auto(f->party).kind, RS_PARTY_WAIT);
    assert_true(rs_party_act(f->party, &(rs_party_choice){RS_PARTY_ATTACK, .target = "ayla"}));
    assert_string_equal(types(f), "gauge status");
    assert_true(f->ayla->hp == 60 && f->yeti->gauge.shield == 1 && !rs_party_recovering(f->party));
}

static void a_battle_answers_questions(void **state)
{
    fixture *f = start(state, NULL);
    rs_party_list list;
    rs_party_fighters(f->party, &list);
    assert_string_equal(ids(f, &list), "ayla yeti bram imp");
    rs_party_side(f->party, RS_PARTY_HEROES, &list);
    assert_string_equal(ids(f, &list), "ayla bram");
    rs_party_standing(f->party, RS_PARTY_HEROES, &list);
    assert_string_equal(ids(f, &list), "ayla");
    rs_party_targets(f->party, f->ayla, RS_PARTY_AIM_FOE, &list);
    assert_string_equal(ids(f, &list), "yeti imp");
    rs_party_targets(f->party, f->imp, RS_PARTY_AIM_ALLY, &list);
    assert_string_equal(ids(f, &list), "yeti imp");
    rs_party_targets(f->party, f->ayla, RS_PARTY_AIM_DOWNED, &list);
    assert_string_equal(ids(f, &list), "bram");
    rs_party_order(f->party, &list);
    assert_int_equal(list.count, 0);
    rs_party_next(f->party);
    rs_party_order(f->party, &list);
    assert_string_equal(ids(f, &list), "ayla yeti imp");
    assert_null(rs_party_get(f->party, "Ayla"));
    assert_int_equal(rs_get_int(f->ayla->data, "level", 0), 3);
    assert_true(rs_party_rules_of(f->party)->spread == 0);
    assert_int_equal(rs_party_item_count(f->party, "elixir"), 2);
    assert_int_equal(rs_party_item_count(f->party, "tent"), 0);
    assert_null(rs_party_skill_at(f->ayla, 3));
}

static void skills_pick_and_reach(void **state)
{
    static const struct {
        size_t skill;
        const char *target, *reached;
        rs_party_aim picks;
    } rows[] = {{0, NULL, "ayla", RS_PARTY_AIM_ALLY}, {0, "bram", "", RS_PARTY_AIM_ALLY},
                {0, "yeti", "", RS_PARTY_AIM_ALLY},   {0, "ghost", "", RS_PARTY_AIM_ALLY},
                {1, "yeti", "", RS_PARTY_AIM_NOBODY}, {2, "ghost", "yeti imp", RS_PARTY_AIM_NOBODY}};
    fixture *f = start(state, NULL);
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        const rs_party_skill *skill = rs_party_skill_at(f->ayla, rows[i].skill);
        rs_party_list list;
        rs_party_reach(f->party, f->ayla, skill, rows[i].target, &list);
        assert_string_equal(ids(f, &list), rows[i].reached);
        assert_int_equal(rs_party_picks(f->party, skill), rows[i].picks);
    }
}

static void a_game_may_bring_its_own_skill(void **state)
{
    fixture *f = start(state, NULL);
    rs_party_next(f->party);
    rs_party_drain(f->party);
    const rs_party_skill jab = {.id = "jab", .effect = "damage", .power = 4};
    assert_true(rs_party_act(f->party, &(rs_party_choice){RS_PARTY_SKILL, .whole_skill = &jab, .target = "imp"}));
    const rs_value *events = rs_party_drain(f->party);
    assert_true(rs_has_text(rs_get(rs_at(events, 0), "skill"), "id", "jab"));
    assert_true(rs_has_text(rs_at(events, 2), "kind", "none"));
    assert_int_equal(f->imp->hp, 14);
}

static double counted_roll(void *user)
{
    ++*(int *)user;
    return 0.75;
}

static void a_game_may_hit_heal_and_emit(void **state)
{
    int rolls = 0;
    fixture *f = start(state, &(rs_party_hooks){.user = &rolls, .rng = counted_roll});
    const rs_party_element plain = {0};
    assert_int_equal(rs_party_hit(f->party, f->yeti, f->bram, plain, 5).amount, 0);
    assert_int_equal(rs_party_heal(f->party, f->ayla, f->bram, 10), 0);
    assert_int_equal(rolls, 0);
    assert_int_equal(rs_party_hit(f->party, f->yeti, f->ayla, plain, 5).amount, 15);
    assert_int_equal(rolls, 2);
    assert_int_equal(rs_party_heal(f->party, f->ayla, f->ayla, -5), 0);
    assert_int_equal(rs_party_heal(f->party, f->ayla, f->ayla, 99), 15);
    const rs_value taunt = RS_OBJECT(NULL, rs_text("type", "taunt"));
    rs_party_emit(f->party, &taunt);
    assert_string_equal(types(f), "damage heal heal taunt");

    rs_party_next(f->party);
    rs_party_hit(f->party, f->yeti, f->ayla, plain, 999);
    assert_false(rs_party_act(f->party, &strike_yeti));
    assert_null(rs_party_next(f->party));
    assert_string_equal(rs_party_result(f->party), "lose");
    assert_int_equal(rs_party_hit(f->party, f->imp, f->yeti, plain, 5).amount, 0);
    assert_null(rs_party_next(f->party));
    assert_string_equal(types(f), "round turn damage down end");
}

static void auto_rolls_but_changes_nobody(void **state)
{
    int rolls = 0;
    fixture *f = start(state, &(rs_party_hooks){.user = &rolls, .rng = counted_roll});
    rs_party_next(f->party);
    rs_party_drain(f->party);
    const rs_party_choice choice = rs_party_auto(f->party);
    assert_true(choice.kind == RS_PARTY_ATTACK && choice.by == RS_PARTY_BY_STRATEGY && rolls == 1);
    assert_string_equal(choice.target, "imp");
    assert_true(f->imp->hp == 30 && !rs_party_done(f->party));
    assert_string_equal(types(f), "");
}

static void a_snapshot_gives_the_same_future_again_and_again(void **state)
{
    fixture *f = start(state, NULL);
    rs_party_next(f->party);
    f->ayla->hp = 50;
    rs_party_saved *saved = rs_party_snapshot(f->party);
    rs_buffer futures[3] = {{0}};
    for (size_t i = 0; i < RS_COUNT(futures); i++) {
        if (i == 2) { start(state, NULL); } /* another battle, which outlives the first */
        assert_true(rs_party_restore(f->party, saved));
        assert_string_equal(types(f), "");
        assert_true(f->ayla->data && !rs_party_result(f->party) && rs_party_item_count(f->party, "elixir") == 2);
        assert_true(rs_party_act(f->party, &(rs_party_choice){RS_PARTY_ITEM, .item = "elixir", .target = "ayla"}));
        play_out(f->party, &futures[i]);
        assert_string_equal(futures[i].data, futures[0].data);
        f->ayla->data = NULL;
    }
    assert_contains(futures[0].data, "\"refused\":\"flee\"");

    rs_scenario *other = test_scenario(skirmish);
    rs_party *stranger = rs_party_new(other, NULL, 1);
    assert_false(rs_party_restore(stranger, saved));
    rs_party_free(stranger);
    rs_scenario_free(other);
    rs_party_saved_free(saved);
    rs_party_saved_free(NULL);
    for (size_t i = 0; i < RS_COUNT(futures); i++) { rs_buffer_free(&futures[i]); }
}

static double scaled_base(void *user, double attack, double defence)
{
    return *(double *)user * attack / defence;
}

static double always(void *user, double luck)
{
    (void)user, (void)luck;
    return 1;
}

static void the_formulas_can_be_replaced(void **state)
{
    double scale = 10;
    fixture *f = start(state, &(rs_party_hooks){.formulas = {scaled_base, always, &scale}});
    const rs_party_outcome hit = rs_party_hit(f->party, f->ayla, f->yeti, (rs_party_element){0}, 0);
    assert_true(hit.crit);
    assert_int_equal(hit.amount, 10 * 12 / 4 * 2);
}

static rs_party_choice choose_given(void *user, rs_party *party, rs_party_fighter *actor)
{
    assert_ptr_equal(actor, rs_party_actor(party));
    return *(rs_party_choice *)user;
}

static void choose_replaces_the_strategy_but_not_the_script(void **state)
{
    rs_party_choice given = {RS_PARTY_ATTACK, .target = "imp"};
    fixture *f = start(state, &(rs_party_hooks){.user = &given, .choose = choose_given});
    static const rs_party_kind expected[] = {RS_PARTY_ATTACK, RS_PARTY_WAIT /* refused */, RS_PARTY_DEFEND};
    for (size_t i = 0; i < RS_COUNT(expected); i++) {
        rs_party_next(f->party);
        const rs_party_choice choice = rs_party_auto(f->party);
        assert_int_equal(choice.kind, expected[i]);
        assert_int_equal(choice.by, i < 2 ? RS_PARTY_BY_STRATEGY : RS_PARTY_BY_SCRIPT);
        assert_true(rs_party_act(f->party, &choice));
    }
}

static void drain(void *user, rs_party *party, rs_party_fighter *actor, const rs_party_list *targets,
                  const rs_party_skill *skill)
{
    ++*(int *)user;
    assert_false(rs_party_act(party, &strike_yeti));
    for (size_t i = 0; i < targets->count; i++) {
        rs_party_heal(party, actor, actor,
                      rs_party_hit(party, actor, targets->at[i], skill->element, skill->power).amount);
    }
}

static void effects_can_be_added_and_replaced(void **state)
{
    static const rs_party_effect effects[] = {{"drain", RS_PARTY_AIM_FOE, drain}, {"heal", RS_PARTY_AIM_FOE, drain}};
    static const struct {
        const char *skill;
        int64_t dealt, mp;
    } rows[] = {{"leech", 15, 5}, {"mend", 12, 7}};
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        int calls = 0;
        fixture *f = start(state, &(rs_party_hooks){.user = &calls, .effects = effects, .effect_count = 2});
        f->ayla->hp = 1;
        rs_party_next(f->party);
        assert_int_equal(rs_party_picks(f->party, rs_party_skill_at(f->ayla, i)), RS_PARTY_AIM_FOE);
        assert_true(
            rs_party_act(f->party, &(rs_party_choice){RS_PARTY_SKILL, .skill = rows[i].skill, .target = "imp"}));
        assert_string_equal(types(f), "round turn choice action gauge damage heal");
        assert_true(calls == 1 && f->ayla->hp == 1 + rows[i].dealt && f->ayla->mp == rows[i].mp);
    }
}

static bool use_elixir(void *user, rs_party_fighter *target)
{
    const int64_t *change = user;
    target->hp += *change;
    target->mp -= 99;
    target->stats.atk++;
    target->haste = 2;
    return *change != 0;
}

static void an_items_use_can_be_replaced(void **state)
{
    static const struct {
        const char *target, *events;
        int64_t change, hp;
    } rows[] = {{"ayla", "choice", 0, 60},
                {"bram", "choice action heal status", 999, 40},
                {"ayla", "choice action damage gauge status", -10, 50},
                {"ayla", "choice action damage down gauge end", -999, 0}};
    static const rs_party_item_hook hook = {"elixir", use_elixir};
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        int64_t change = rows[i].change;
        fixture *f = start(state, &(rs_party_hooks){.user = &change, .items = &hook, .item_count = 1});
        const rs_party_fighter *target = rs_party_get(f->party, rows[i].target);
        const int64_t attack = target->stats.atk;
        rs_party_next(f->party);
        rs_party_drain(f->party);
        const bool used =
            rs_party_act(f->party, &(rs_party_choice){RS_PARTY_ITEM, .item = "elixir", .target = target->id});
        assert_int_equal(used, change != 0);
        assert_string_equal(types(f), rows[i].events);
        assert_true(target->hp == rows[i].hp && target->mp == (used ? 0 : 9) && target->stats.atk == attack + used);
        assert_int_equal(rs_party_item_count(f->party, "elixir"), 2 - used);
    }
}

static void another_rule_sets_scenario_is_turned_away(void **state)
{
    (void)state;
    rs_scenario *scenario = test_scenario_file("assets/battles/meter.json");
    assert_null(rs_party_new(scenario, NULL, 1));
    rs_scenario_free(scenario);
}

static int set_up(void **state)
{
    static fixture shared;
    shared.scenario = test_scenario(skirmish);
    *state = &shared;
    return 0;
}

static int tear_down(void **state)
{
    fixture *f = *state;
    rs_party_free(f->party);
    rs_scenario_free(f->scenario);
    rs_buffer_free(&f->text);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_started_once_and_taken_once),
        cmocka_unit_test(a_broken_actor_recovers_whatever_is_asked),
        cmocka_unit_test(a_battle_answers_questions),
        cmocka_unit_test(skills_pick_and_reach),
        cmocka_unit_test(a_game_may_bring_its_own_skill),
        cmocka_unit_test(a_game_may_hit_heal_and_emit),
        cmocka_unit_test(auto_rolls_but_changes_nobody),
        cmocka_unit_test(a_snapshot_gives_the_same_future_again_and_again),
        cmocka_unit_test(the_formulas_can_be_replaced),
        cmocka_unit_test(choose_replaces_the_strategy_but_not_the_script),
        cmocka_unit_test(effects_can_be_added_and_replaced),
        cmocka_unit_test(an_items_use_can_be_replaced),
        cmocka_unit_test(another_rule_sets_scenario_is_turned_away),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
