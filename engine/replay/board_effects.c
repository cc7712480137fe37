/* Statuses and shields on the board. Our own streams number each instance. Another engine's may not, and then an
 * event is taken to mean the likeliest instance of that name. */
#include <string.h>

#include "replay/board_parts.h"
#include "replay/effect_store.h"

enum { UNNUMBERED = -1, ENDLESS = -1 };

/* The effect that an event describes, as it would be if it were new. */
static rs_effect described_by(const rs_value *event, size_t unit, bool shield)
{
    const char *name = rs_get_text(event, RS_KEY(name), shield ? "shield" : "status");
    return (rs_effect){.event = event,
                       .name = name,
                       .name_hash = (uint32_t)rs_hash_text(name, SIZE_MAX),
                       .unit = unit,
                       .instance = rs_get_int(event, RS_KEY(instance), UNNUMBERED),
                       .turns = rs_get_int(event, RS_KEY(turns), ENDLESS),
                       .stacks = rs_get_int(event, RS_KEY(stacks), 1),
                       .amount = shield ? rs_get_int(event, RS_KEY(amount), 0) : 0,
                       .shield = shield,
                       .level = shield ? 0 : rs_get_int(event, RS_KEY(level), 0)};
}

static bool namesakes(const rs_effect *a, const rs_effect *b)
{
    return a->name_hash == b->name_hash && a->unit == b->unit && a->shield == b->shield &&
           strcmp(a->name, b->name) == 0;
}

static rs_effect *find_numbered(const rs_board *board, const rs_effect *wanted)
{
    rs_effect *effect = rs_effects_newest(board, RS_BY_INSTANCE, wanted);
    while (effect && (effect->instance != wanted->instance || effect->unit != wanted->unit)) {
        effect = rs_effects_older(board, RS_BY_INSTANCE, effect);
    }
    return effect;
}

/* With no number to go by: the oldest namesake that has one turn more than is reported, or else the oldest. */
static rs_effect *find(const rs_board *board, const rs_effect *wanted)
{
    if (wanted->instance != UNNUMBERED) { return find_numbered(board, wanted); }
    rs_effect *oldest = NULL;
    rs_effect *due = NULL;
    for (rs_effect *effect = rs_effects_newest(board, RS_BY_NAME, wanted); effect;
         effect = rs_effects_older(board, RS_BY_NAME, effect)) {
        if (!namesakes(effect, wanted)) { continue; }
        oldest = effect;
        if (!wanted->shield && effect->turns == wanted->turns + 1) { due = effect; }
    }
    return due ? due : oldest;
}

static rs_effect *find_replaced(const rs_board *board, rs_effect newcomer)
{
    newcomer.instance = rs_get_int(newcomer.event, RS_KEY(replaces), UNNUMBERED);
    rs_effect *old = find(board, &newcomer);
    /* A shield with no namesake can only be taking the place of some other: its holder's oldest. */
    for (size_t i = 0; !old && newcomer.shield && newcomer.instance == UNNUMBERED && i < board->effect_count; i++) {
        if (board->effects[i].shield && board->effects[i].unit == newcomer.unit) { old = &board->effects[i]; }
    }
    return old;
}

static void add(rs_board *board, const rs_effect *effect)
{
    if (effect->instance != UNNUMBERED) { rs_effects_drop(board, find(board, effect)); }
    if (board->effect_count == RS_MAX_EFFECTS) { rs_effects_drop(board, board->effects); }
    rs_effects_add(board, effect);
}

/* Tells a group its size. Where instances have no numbers, `stacks` is also all that says how many there are: a status
 * applied twice with 1 stack was refreshed, and one that ends with 0 stacks is wholly gone. */
static void restack(rs_board *board, const rs_effect *reported)
{
    const int64_t stacks = rs_get_int(reported->event, RS_KEY(stacks), -1);
    if (stacks < 0) { return; }
    const char *kind = rs_get_text(reported->event, RS_KEY(kind), NULL);
    int64_t seen = 0;
    rs_effect *older = NULL;
    for (rs_effect *effect = rs_effects_newest(board, RS_BY_NAME, reported); effect; effect = older) {
        older = rs_effects_older(board, RS_BY_NAME, effect);
        if (!namesakes(effect, reported) || (kind && !rs_has_text(effect->event, RS_KEY(kind), kind))) { continue; }
        if (effect->instance == UNNUMBERED && ++seen > stacks) {
            rs_effects_drop(board, effect);
        } else if (stacks > 0) {
            effect->stacks = stacks;
        }
    }
}

void rs_board_apply_status(rs_board *board, size_t unit, const rs_value *event)
{
    const char *change = rs_get_text(event, RS_KEY(change), "");
    rs_effect status = described_by(event, unit, false);
    const bool gained = strcmp(change, "applied") == 0 || strcmp(change, "replaced") == 0;
    if (gained && rs_is(rs_get(event, RS_KEY(level)), RS_KIND_NUMBER)) {
        /* A stage is where its stat now stands, so there is only ever one. */
        rs_effects_drop(board, find_replaced(board, status));
        if (status.level != 0) { add(board, &status); }
    } else if (strcmp(change, "ticked") == 0) {
        rs_effect *held = find(board, &status);
        if (held) {
            held->turns = rs_get_int(event, RS_KEY(turns), held->turns);
            held->stacks = status.stacks > 0 ? rs_get_int(event, RS_KEY(stacks), held->stacks) : held->stacks;
            held->level = rs_get_int(event, RS_KEY(level), held->level);
        }
    } else if (gained) {
        if (strcmp(change, "replaced") == 0) { rs_effects_drop(board, find_replaced(board, status)); }
        add(board, &status);
        if (status.stacks > 0) { restack(board, &status); }
    } else if (strcmp(change, "expired") == 0 || strcmp(change, "removed") == 0) {
        rs_effects_drop(board, find(board, &status));
        restack(board, &status);
    }
}

void rs_board_apply_shield(rs_board *board, size_t unit, const rs_value *event)
{
    const char *change = rs_get_text(event, RS_KEY(change), "");
    const rs_effect shield = described_by(event, unit, true);
    if (strcmp(change, "absorbed") == 0) {
        rs_effect *held = find(board, &shield);
        if (held && shield.amount > 0) {
            held->amount = held->amount > shield.amount ? held->amount - shield.amount : 0;
        }
    } else if (strcmp(change, "added") == 0 || strcmp(change, "replaced") == 0) {
        if (strcmp(change, "replaced") == 0) { rs_effects_drop(board, find_replaced(board, shield)); }
        add(board, &shield);
    } else if (strcmp(change, "broken") == 0 || strcmp(change, "expired") == 0 || strcmp(change, "removed") == 0) {
        rs_effects_drop(board, find(board, &shield));
    }
    board->units[unit].shield = rs_get_int(event, RS_KEY(total), board->units[unit].shield);
    if (shield.instance == UNNUMBERED && rs_get_int(event, RS_KEY(total), -1) == 0) {
        rs_board_strip(board, unit, true);
    }
}

void rs_board_count_shields_down(rs_board *board, const rs_value *shield_turns)
{
    /* The list is mostly in the board's own order, so each search goes on from where the last one stopped. A few spare
     * rounds of the board serve any other order, and bound the work for a list of nonsense. */
    enum { SPARE_ROUNDS = 64 };
    size_t at = 0;
    size_t budget = board->effect_count * SPARE_ROUNDS;
    RS_EACH (entry, shield_turns) {
        const int64_t instance = rs_get_int(entry, RS_KEY(instance), UNNUMBERED);
        for (size_t tried = 0; instance != UNNUMBERED && tried < board->effect_count && budget > 0; tried++, budget--) {
            rs_effect *effect = &board->effects[at++ % board->effect_count];
            if (effect->shield && effect->instance == instance) {
                effect->turns = rs_get_int(entry, RS_KEY(turns), ENDLESS);
                break;
            }
        }
    }
}

void rs_board_strip(rs_board *board, size_t unit, bool shields)
{
    size_t kept = 0;
    for (size_t i = 0; i < board->effect_count; i++) {
        const rs_effect effect = board->effects[i];
        if (effect.unit != unit || effect.shield != shields) { board->effects[kept++] = effect; }
    }
    if (kept < board->effect_count) { rs_effects_set(board, board->effects, kept); }
}

const rs_effect *rs_board_replaced_shield(const rs_board *board, size_t unit, const rs_value *event)
{
    return find_replaced(board, described_by(event, unit, true));
}
