/* Plays a record's moves and holds each result in it against ours, stopping at the first that differs (C38). */
#include <string.h>

#include "core/scenario.h"
#include "input/json_place.h"
#include "rules/column/match.h"
#include "rules/column/record.h"
#include "rules/column/strike.h"

/* A check under way. Every function that takes one returns whether the record still holds. */
typedef struct {
    const rs_value *source;
    rs_battle *battle;
    rs_arena *arena;
    rs_finding *finding;
} checker;

static const struct {
    const char *reason, *victory_type;
    bool judged;      /* by C28, after the turn: a scenario file counts one turn more */
    bool counts_next; /* a state file does so too */
} endings[] = {{"lp", "lpDepletion", false, false},           {"forfeit", "forfeit", false, false},
               {"deck", "cardDepletion", true, true},         {"passes", "passLimit", true, true},
               {"repetition", "repetitionDraw", true, false}, {"no_progress", "noProgressDraw", true, false},
               {"turn_limit", "turnLimitDraw", true, false}};

static const char *const step_targets[] = {
    [RS_COLUMN_HIT_FRONT] = "frontCard", [RS_COLUMN_HIT_BACK] = "backCard", [RS_COLUMN_HIT_PLAYER] = "playerLp"};

/* A server writes its file on one line, so a message opens with the JSON path. */
static const char *with_path(const checker *c, const rs_value *at, const char *message)
{
    rs_buffer path = {0};
    size_t ordinal = 0;
    if (rs_json_path(c->source, at, &path, &ordinal) && path.length > 0) {
        message = rs_arena_format(c->arena, "%s: %s", path.data, message);
    }
    rs_buffer_free(&path);
    return message;
}

/* `expected` has the field's name as its key. Either value may be absent. */
static bool differs(checker *c, const rs_value *at, const rs_value *recorded, rs_value expected, const char *message)
{
    *c->finding = (rs_finding){.at = at,
                               .turn = c->battle->progress.turns,
                               .field = expected.key,
                               .message = with_path(c, at, message),
                               .recorded = recorded ? rs_copy(c->arena, recorded) : NULL,
                               .expected = expected.kind == RS_KIND_ABSENT ? NULL : rs_copy(c->arena, &expected)};
    return false;
}

static const char *spell_value(rs_arena *arena, const rs_value *value)
{
    if (!value) { return "missing"; }
    rs_buffer json = {0};
    rs_write_json(&json, value);
    const char *text = rs_arena_format(arena, "%.60s", rs_buffer_text(&json));
    rs_buffer_free(&json);
    return text;
}

static bool same(checker *c, const rs_value *at, const rs_value *recorded, rs_value expected)
{
    if (recorded && rs_equal(recorded, &expected)) { return true; }
    return differs(c, at, recorded, expected,
                   rs_arena_format(c->arena, "%s is %s, but the rules give %s", expected.key,
                                   spell_value(c->arena, recorded), spell_value(c->arena, &expected)));
}

/* Whether `object` has that member. */
static bool holds(checker *c, const rs_value *object, rs_value expected)
{
    const rs_value *recorded = rs_get(object, expected.key);
    return same(c, recorded ? recorded : object, recorded, expected);
}

/* Whether a step or a slot shows that card, or none. */
static bool holds_card(checker *c, const rs_value *holder, rs_column_card card)
{
    const rs_value *written = rs_get(holder, "card");
    const rs_column_card recorded = rs_column_recorded_card(written);
    const rs_value spelling = rs_text(NULL, rs_column_spell(recorded));
    return same(c, written ? written : holder, written && !recorded ? written : &spelling,
                rs_text("card", rs_column_spell(card)));
}

static bool check_lp_step(checker *c, const rs_value *step, int damage, int before, int after)
{
    return holds(c, step, rs_int("damage", damage)) && holds(c, step, rs_int("lpBefore", before)) &&
           holds(c, step, rs_int("lpAfter", after));
}

static bool check_step(checker *c, const rs_value *step, const rs_column_stage *hit)
{
    const int amount = hit[-1].carry;
    if (!holds(c, step, rs_text("target", step_targets[hit->kind]))) { return false; }
    if (hit->kind == RS_COLUMN_HIT_PLAYER) { return check_lp_step(c, step, amount, hit->hp + hit->applied, hit->hp); }
    return holds_card(c, step, hit->card) && holds(c, step, rs_int("incomingDamage", amount)) &&
           holds(c, step, rs_int("hpAfter", hit->hp)) && holds(c, step, rs_bool("destroyed", hit->hp == 0));
}

static bool check_steps(checker *c, const rs_value *combat, const rs_column_journey *journey, int lp)
{
    const rs_value *steps = rs_get(combat, "steps");
    size_t count = 0;
    for (const rs_column_stage *stage = journey->stages; stage < journey->stages + journey->count; stage++) {
        if (!rs_column_is_hit(stage)) { continue; }
        const rs_value *step = rs_at(steps, count++);
        if (!step) {
            return differs(c, steps ? steps : combat, NULL, rs_text("target", step_targets[stage->kind]),
                           rs_arena_format(c->arena, "the %s step is missing", step_targets[stage->kind]));
        }
        if (!check_step(c, step, stage)) { return false; }
    }
    /* The game also writes a step for a player whom a heart shielded from all of it. */
    if (rs_column_lp_damage(journey) == 0 && rs_has_text(rs_at(steps, count), "target", "playerLp")) {
        if (!check_lp_step(c, rs_at(steps, count++), 0, lp, lp)) { return false; }
    }
    const rs_value *extra = rs_at(steps, count);
    return !extra ||
           differs(c, extra, rs_get(extra, "target"), rs_keyed("target", NULL), "the attack is over before this step");
}

static bool check_attack(checker *c, const rs_value *entry, const rs_value *action, int column)
{
    if (!holds(c, action, rs_int("defendingColumn", column))) { return false; }
    if (!rs_column_is_state_file(c->source)) { return true; }
    const rs_value *combat = rs_column_combat_in(entry);
    if (!combat) { return differs(c, entry, NULL, rs_keyed("combat", NULL), "this attack has no details.combat"); }

    const rs_column_match *match = rs_column_view_of(c->battle);
    rs_column_journey journey = {.count = 0};
    rs_column_strike(c->battle->setup, match, column, &journey);
    return holds(c, combat, rs_int("targetColumn", column)) &&
           check_steps(c, combat, &journey, match->players[!match->mover].lp) &&
           holds(c, combat, rs_int("totalLpDamage", rs_column_lp_damage(&journey)));
}

/* `move` is NULL if the import could not tell its card. */
static bool check_move(checker *c, const rs_value *entry, const rs_value *action, const rs_column_move *move)
{
    const rs_column_match *match = rs_column_view_of(c->battle);
    const rs_value *type = rs_get(action, "type");
    if (c->battle->progress.state != RS_BATTLE_WAITING) {
        return differs(c, action, type, rs_keyed("type", NULL), "the match has ended before this move");
    }
    if (!holds(c, action, rs_int("playerIndex", move ? rs_column_side_of(match, *move) : match->mover))) {
        return false;
    }
    if (!move) {
        return differs(c, action, rs_get(action, "cardId"), rs_keyed("cardId", NULL),
                       "the file does not tell which card this move placed");
    }
    const char *objection = rs_column_objection(match, *move);
    if (objection) {
        const rs_column_label words = rs_column_spell_move(*move);
        const rs_value recorded = rs_text(NULL, words.text);
        return differs(c, action, &recorded, rs_keyed("move", NULL),
                       rs_arena_format(c->arena, "\"%s\" is illegal: %s", words.text, objection));
    }
    if (move->verb == RS_COLUMN_ATTACK && !check_attack(c, entry, action, move->column)) { return false; }
    rs_column_replay_move(c->battle, *move);
    return true;
}

static bool check_moves(checker *c)
{
    const rs_column_setup *setup = c->battle->setup;
    size_t index = 0;
    RS_EACH (entry, rs_column_log(c->source)) {
        const rs_value *action = rs_column_action_in(c->source, entry);
        if (!action) { continue; }
        if (!check_move(c, entry, action, index < setup->move_count ? &setup->moves[index] : NULL)) { return false; }
        index++;
    }
    return true;
}

static bool check_player(checker *c, const rs_value *recorded, const rs_column_player *player)
{
    const rs_value *battlefield = rs_get(recorded, "battlefield");
    const rs_value size = rs_int(NULL, (int64_t)rs_size(battlefield));
    if (!holds(c, recorded, rs_int("lifepoints", player->lp)) ||
        !same(c, battlefield ? battlefield : recorded, &size, rs_int("battlefield.length", RS_COLUMN_SLOTS))) {
        return false;
    }
    for (size_t slot = 0; slot < RS_COLUMN_SLOTS; slot++) {
        const rs_column_file *file = &player->files[slot % RS_COLUMN_COLUMNS];
        const size_t row = slot / RS_COLUMN_COLUMNS;
        const rs_value *holder = rs_at(battlefield, slot);
        if (!holds_card(c, holder, file->cards[row])) { return false; }
        if (file->cards[row] && !holds(c, holder, rs_int("currentHp", file->hp[row]))) { return false; }
    }
    return true;
}

/* The row of `endings` for a match that has ended. */
static size_t ending_of(const rs_progress *progress)
{
    size_t i = 0;
    while (i + 1 < RS_COUNT(endings) && strcmp(endings[i].reason, progress->reason) != 0) { i++; }
    return i;
}

static bool check_state_file_result(checker *c)
{
    for (size_t side = 0; side < RS_SIDES; side++) {
        const rs_value *recorded = rs_at(rs_get(c->source, "players"), side);
        if (!check_player(c, recorded, &rs_column_view_of(c->battle)->players[side])) { return false; }
    }
    const rs_progress *progress = &c->battle->progress;
    const rs_value *outcome = rs_get(c->source, "outcome");
    const bool has_outcome = outcome && !rs_is(outcome, RS_KIND_NULL);
    if (progress->state != RS_BATTLE_ENDED) {
        return !has_outcome ||
               differs(c, outcome, outcome, rs_keyed("outcome", NULL), "the match is not over after the last move");
    }
    const size_t ending = ending_of(progress);
    if (!has_outcome) {
        return differs(c, c->source, NULL, rs_text("outcome", endings[ending].victory_type),
                       "the match is over, but there is no outcome");
    }
    return holds(c, outcome, rs_int_or_null("winnerIndex", progress->winner)) &&
           holds(c, outcome, rs_text("victoryType", endings[ending].victory_type)) &&
           holds(c, outcome, rs_int("turnNumber", progress->turns + endings[ending].counts_next));
}

static bool check_scenario_file_result(checker *c)
{
    const rs_progress *progress = &c->battle->progress;
    if (progress->state != RS_BATTLE_ENDED) {
        return differs(c, rs_column_log(c->source), NULL, rs_keyed("actions", NULL),
                       "the match is not over after the last move");
    }
    return holds(c, c->source, rs_int("turnCount", progress->turns + endings[ending_of(progress)].judged));
}

bool rs_column_check_record(const rs_scenario *scenario, rs_arena *arena, rs_finding *finding)
{
    checker c = {scenario->source, rs_column_replay_new(scenario), arena, finding};
    const bool sound = check_moves(&c) && (rs_column_is_state_file(c.source) ? check_state_file_result(&c)
                                                                             : check_scenario_file_result(&c));
    rs_battle_free(c.battle);
    return sound;
}
