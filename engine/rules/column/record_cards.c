/* Neither kind of record says outright which card a move placed. This works it out (C35, C37).
 * A record that has been tampered with is no fault here: the check is to find it, and say where. */
#include <stdlib.h>
#include <string.h>

#include "rules/column/record.h"

/* A cardId is five fields; the last two are the turn of the draw and the card's place among that turn's draws. */
enum { ID_FIELDS = 5, MAX_ID_DIGITS = 6 };

static bool read_count(const char *text, size_t length, long *out)
{
    *out = strtol(text, NULL, 10);
    return length > 0 && length <= MAX_ID_DIGITS && strspn(text, "0123456789") == length;
}

static bool read_card_id(const char *id, long *turn, long *index)
{
    for (int field = 0; field < ID_FIELDS - 2; field++) {
        id = strstr(id, "::");
        if (!id) { return false; }
        id += 2;
    }
    const char *last = strstr(id, "::");
    return last && read_count(id, (size_t)(last - id), turn) && read_count(last + 2, strlen(last + 2), index);
}

/* When each card that a side has drawn was drawn. */
typedef struct {
    int64_t turns[RS_COLUMN_DECK];
    int count;
} draws;

static rs_column_card drawn_card(const rs_column_player *player, const draws *drawn, long turn, long index)
{
    for (int i = 0; i < drawn->count; i++) {
        if (drawn->turns[i] == turn && index-- == 0) { return player->deck.cards[i]; }
    }
    return RS_COLUMN_NO_CARD;
}

static size_t play_and_name(rs_loader *loader, rs_battle *battle, rs_column_logged *moves, size_t count)
{
    const rs_column_player *players = rs_column_view_of(battle)->players;
    draws drawn[RS_SIDES] = {{.count = RS_COLUMN_DEAL}, {.count = RS_COLUMN_DEAL}};
    for (size_t i = 0; i < count; i++) {
        rs_column_logged *logged = &moves[i];
        if (logged->move.verb == RS_COLUMN_DEPLOY || logged->move.verb == RS_COLUMN_REINFORCE) {
            const rs_value *id = rs_get(logged->action, "cardId");
            long turn = 0;
            long index = 0;
            if (!read_card_id(rs_as_text(id, ""), &turn, &index)) {
                rs_load_fail(loader, id ? id : logged->action,
                             "expected a cardId of five fields joined by \"::\", the last two of them numbers");
            }
            logged->move.card = drawn_card(&players[logged->side], &drawn[logged->side], turn, index);
            if (!logged->move.card) { return i + 1; }
        }
        const int64_t turn = battle->progress.turns;
        if (rs_column_replay_move(battle, logged->move)) { return i + 1; }
        for (int side = 0; side < RS_SIDES; side++) {
            while (drawn[side].count < players[side].drawn) { drawn[side].turns[drawn[side].count++] = turn; }
        }
    }
    return count;
}

size_t rs_column_name_by_draws(rs_loader *loader, const rs_value *settings, rs_column_logged *moves, size_t count)
{
    rs_scenario *scenario = NULL;
    rs_error error;
    const rs_status status = rs_scenario_from_value(settings, loader->name, &scenario, &error);
    if (status != RS_OK) {
        rs_load_fail_with(loader, status, &error);
        return 0;
    }
    rs_battle *battle = rs_column_replay_new(scenario);
    count = play_and_name(loader, battle, moves, count);
    rs_battle_free(battle);
    rs_scenario_free(scenario);
    return count;
}

/* The moves whose cards stand in one column, front first. NULL stands for a card of the quick start. */
typedef struct {
    rs_column_move *placed[RS_COLUMN_ROWS];
    int count;
} standing;

/* A walk through a state file's log. */
typedef struct {
    standing columns[RS_SIDES][RS_COLUMN_COLUMNS];
    const rs_value *last_seen[RS_SIDES][RS_COLUMN_CARD_CODES]; /* the last step or slot to show each card */
} walk;

static void join(standing *column, rs_column_move *move)
{
    if (column->count < RS_COLUMN_ROWS) { column->placed[column->count++] = move; }
}

/* `holder` is a step or a slot that shows the card in that row. The first sighting stands. */
static void sight(standing *column, int row, const rs_value *holder)
{
    rs_column_move *move = row < column->count ? column->placed[row] : NULL;
    if (move && !move->card) { move->card = rs_column_recorded_card(rs_get(holder, "card")); }
}

static const rs_value *steps_of(const rs_column_logged *logged)
{
    return logged->move.verb == RS_COLUMN_ATTACK ? rs_get(rs_column_combat_in(logged->entry), "steps") : NULL;
}

static const rs_value *battlefield_of(const rs_value *source, int side)
{
    return rs_get(rs_at(rs_get(source, "players"), (size_t)side), "battlefield");
}

static void note_last_seen(walk *w, int side, const rs_value *holders)
{
    RS_EACH (holder, holders) { w->last_seen[side][rs_column_recorded_card(rs_get(holder, "card"))] = holder; }
}

/* A step says so twice. Should it contradict itself, the rest of the file decides: a destroyed card is not seen again.
 * So one changed field does not misname other cards, and the check points at that field. */
static bool destroys(const walk *w, int side, const rs_value *step)
{
    const bool destroyed = rs_get_flag(step, "destroyed");
    if (destroyed == (rs_get_number(step, "hpAfter", -1) == 0)) { return destroyed; }
    return w->last_seen[side][rs_column_recorded_card(rs_get(step, "card"))] == step;
}

static void walk_attack(walk *w, const rs_column_logged *logged)
{
    const int defender = !logged->side;
    standing *column = &w->columns[defender][logged->move.column];
    bool gone[RS_COLUMN_ROWS] = {false};
    RS_EACH (step, steps_of(logged)) {
        const bool back = rs_has_text(step, "target", "backCard");
        if (!back && !rs_has_text(step, "target", "frontCard")) { continue; }
        sight(column, back, step);
        gone[back] = destroys(w, defender, step);
    }
    standing left = {.count = 0};
    for (int row = 0; row < column->count && row < RS_COLUMN_ROWS; row++) {
        if (!gone[row]) { join(&left, column->placed[row]); }
    }
    *column = left;
}

static void walk_move(walk *w, rs_column_logged *logged)
{
    standing *own = w->columns[logged->side];
    const int64_t reinforced = rs_get_int(rs_get(logged->entry, "details"), "column", -1);
    if (logged->move.verb == RS_COLUMN_ATTACK) {
        walk_attack(w, logged);
    } else if (logged->move.verb == RS_COLUMN_DEPLOY) {
        join(&own[logged->move.column], &logged->move);
    } else if (logged->move.verb == RS_COLUMN_REINFORCE && reinforced >= 0 && reinforced < RS_COLUMN_COLUMNS) {
        join(&own[reinforced], &logged->move);
    }
}

static void walk_battlefield(standing columns[RS_COLUMN_COLUMNS], const rs_value *battlefield)
{
    int found[RS_COLUMN_COLUMNS] = {0};
    for (size_t slot = 0; slot < RS_COLUMN_SLOTS; slot++) {
        const size_t column = slot % RS_COLUMN_COLUMNS;
        const rs_value *holder = rs_at(battlefield, slot);
        if (rs_is(holder, RS_KIND_OBJECT)) { sight(&columns[column], found[column]++, holder); }
    }
}

void rs_column_name_by_sightings(const rs_value *source, bool quick_start, rs_column_logged *moves, size_t count)
{
    walk w = {.last_seen = {{NULL}}};
    for (size_t i = 0; i < count; i++) { note_last_seen(&w, !moves[i].side, steps_of(&moves[i])); }
    for (int side = 0; side < RS_SIDES; side++) {
        note_last_seen(&w, side, battlefield_of(source, side));
        for (int column = 0; quick_start && column < RS_COLUMN_COLUMNS; column++) {
            w.columns[side][column].count = RS_COLUMN_ROWS;
        }
    }
    for (size_t i = 0; i < count; i++) { walk_move(&w, &moves[i]); }
    for (int side = 0; side < RS_SIDES; side++) { walk_battlefield(w.columns[side], battlefield_of(source, side)); }
}
