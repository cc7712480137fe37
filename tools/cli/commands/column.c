/* ringside column: the one-column calculator. It plays a single attack and reads the answer from its events. */
#include <inttypes.h>
#include <string.h>

#include "command.h"
#include "ringside/battle.h"

enum { FRONT, BACK, PLAYER, TARGETS };

static const char *const target_ids[TARGETS] = {"front", "back", "player"};

/* The events that hold the answer. Those of an empty slot, or of a target that nothing reached, are NULL. */
typedef struct {
    rs_arena arena;
    const rs_value *action, *end;
    const rs_value *spawns[TARGETS], *damages[TARGETS];
} answer;

static void keep_event(void *user, const rs_value *event)
{
    answer *a = user;
    if (rs_event_is(event, RS_EVENT_ACTION)) { a->action = rs_copy(&a->arena, event); }
    if (rs_event_is(event, RS_EVENT_END)) { a->end = rs_copy(&a->arena, event); }
    for (size_t i = 0; i < TARGETS; i++) {
        if (rs_has_text(event, RS_KEY(id), target_ids[i])) { a->spawns[i] = rs_copy(&a->arena, event); }
        if (rs_event_is(event, RS_EVENT_DAMAGE) && rs_has_text(event, RS_KEY(target), target_ids[i])) {
            a->damages[i] = rs_copy(&a->arena, event);
        }
    }
}

static const char *card_in(const answer *a, size_t slot)
{
    return rs_get_text(a->spawns[slot], RS_KEY(card), NULL);
}

/* Negative for an empty slot. */
static int64_t health_left(const answer *a, size_t target)
{
    return rs_get_int(a->damages[target] ? a->damages[target] : a->spawns[target], RS_KEY(hp), -1);
}

static void write_json(const answer *a, rs_buffer *out)
{
    const rs_value *end = a->end;
    const rs_value result = RS_OBJECT(
        NULL, rs_keyed("attacker", rs_get(a->action, RS_KEY(card))), rs_text("front", card_in(a, FRONT)),
        rs_text("back", card_in(a, BACK)), rs_keyed("mode", rs_get(end, RS_KEY(mode))),
        rs_keyed("carry", rs_get(a->action, RS_KEY(carry))), rs_keyed("base", rs_get(end, RS_KEY(base))),
        rs_keyed("after_front", rs_get(end, RS_KEY(after_front))),
        rs_keyed("after_back", rs_get(end, RS_KEY(after_back))), rs_keyed("lp_damage", rs_get(end, RS_KEY(lp_damage))),
        rs_keyed("front_survives", rs_get(end, RS_KEY(front_survives))),
        rs_keyed("back_survives", rs_get(end, RS_KEY(back_survives))),
        rs_keyed("ace_saved", rs_get(end, RS_KEY(ace_saved))), rs_int_or_null("front_hp", health_left(a, FRONT)),
        rs_int_or_null("back_hp", health_left(a, BACK)), rs_int("lp", health_left(a, PLAYER)));
    rs_write_json(out, &result);
    rs_buffer_put(out, "\n");
}

static void write_carry(const answer *a, rs_buffer *out)
{
    static const struct {
        const char *label, *words;
    } stages[] = {{"base", "base"},          {"front", "past the front"}, {"diamond", "diamond shields"},
                  {"club", "club doubles"},  {"back", "past the back"},   {"heart", "heart shields"},
                  {"spade", "spade doubles"}};
    rs_buffer_put(out, "\nThe carry\n");
    RS_EACH (step, rs_get(a->action, RS_KEY(carry))) {
        for (size_t i = 0; i < RS_COUNT(stages); i++) {
            if (!rs_has_text(step, RS_KEY(label), stages[i].label)) { continue; }
            rs_buffer_format(out, "  %-16s%3" PRId64 "\n", stages[i].words, rs_get_int(step, RS_KEY(value), 0));
        }
    }
}

static void write_totals(const answer *a, rs_buffer *out)
{
    static const struct {
        const char *key, *words;
    } totals[] = {{"base", "base"},
                  {"after_front", "after the front"},
                  {"after_back", "after the back"},
                  {"lp_damage", "LP damage"}};
    rs_buffer_put(out, "\nTotals\n");
    for (size_t i = 0; i < RS_COUNT(totals); i++) {
        rs_buffer_format(out, "  %-16s%3" PRId64 "\n", totals[i].words, rs_get_int(a->end, totals[i].key, 0));
    }
}

static void write_fate(const answer *a, size_t target, rs_buffer *out)
{
    const int64_t left = health_left(a, target);
    const int64_t full = rs_get_int(a->spawns[target], RS_KEY(max_hp), 0);
    const char *card = card_in(a, target);
    rs_buffer_format(out, "  %-7s%-5s", target_ids[target], card ? card : "");
    if (!a->spawns[target]) {
        rs_buffer_put(out, "empty\n");
        return;
    }
    if (a->damages[target]) {
        rs_buffer_format(out, "hit by %" PRId64 ", ", rs_get_int(a->damages[target], RS_KEY(amount), 0));
    } else {
        rs_buffer_put(out, "not hit, ");
    }
    if (target == PLAYER) {
        rs_buffer_format(out, "has %" PRId64 " of %" PRId64 " LP\n", left, full);
    } else if (rs_get(a->damages[target], RS_KEY(guard))) {
        rs_buffer_put(out, "survives as a saved ace\n");
    } else if (left > 0) {
        rs_buffer_format(out, "survives with %" PRId64 " of %" PRId64 "\n", left, full);
    } else {
        rs_buffer_put(out, "discarded\n");
    }
}

static void write_text(const answer *a, rs_buffer *out)
{
    const char *front = card_in(a, FRONT);
    const char *back = card_in(a, BACK);
    rs_buffer_format(out, "%s into %s, %s (%s mode)\n", rs_get_text(a->action, RS_KEY(card), ""),
                     front ? front : "empty", back ? back : "empty", rs_get_text(a->end, RS_KEY(mode), ""));
    write_carry(a, out);
    write_totals(a, out);
    rs_buffer_put(out, "\nDefenders\n");
    for (size_t target = 0; target < TARGETS; target++) { write_fate(a, target, out); }
}

static rs_status load_attack(const rs_arguments *arguments, rs_scenario **out, rs_error *err)
{
    const char *cards[] = {NULL, NULL, NULL};
    memcpy(cards, arguments->operands, arguments->operand_count * sizeof *cards);
    const rs_value document =
        RS_OBJECT(NULL, rs_text("rules", "column"), rs_text("attacker", cards[0]), rs_text("front", cards[1]),
                  rs_text("back", cards[2]), rs_text("mode", rs_given_text(arguments, "--mode", NULL)),
                  rs_int_or_null("lp", rs_given_whole(arguments, "--lp", -1)),
                  rs_bool("lone_diamond", rs_given(arguments, "--lone-diamond")));
    return rs_scenario_from_value(&document, "column", out, err);
}

static rs_status run(const rs_arguments *arguments, rs_error *err)
{
    rs_scenario *scenario = NULL;
    const rs_status status = load_attack(arguments, &scenario, err);
    if (status != RS_OK) { return status; }

    answer a = {.action = NULL};
    const rs_battle_options options = {.scenario = scenario, .on_event = keep_event, .user = &a};
    rs_battle *battle = rs_battle_new(&options, rs_scenario_seed(scenario));
    rs_battle_run(battle);

    rs_buffer out = {0};
    if (rs_given(arguments, "--json")) {
        write_json(&a, &out);
    } else {
        write_text(&a, &out);
    }
    rs_print(&out);
    rs_buffer_free(&out);
    rs_arena_free(&a.arena);
    rs_battle_free(battle);
    rs_scenario_free(scenario);
    return RS_OK;
}

static const rs_option options[] = {
    {"--mode", "MODE", "current (diamond, then club; the default) or historical (club, then diamond)", RS_OPTION_TEXT},
    {"--lp", "N", "the defender's life points (default 20)", RS_OPTION_WHOLE, 1, 500},
    {"--lone-diamond", NULL, "let a front diamond with no card behind it shield the player"},
    RS_JSON_OPTION,
    {0}};

const rs_command rs_column_command = {"column",
                                      "ATTACKER [FRONT [BACK]]",
                                      "Work out one Phalanx Duel attack, such as 10C 1D 5S; - is an empty slot",
                                      1,
                                      3,
                                      options,
                                      run};
