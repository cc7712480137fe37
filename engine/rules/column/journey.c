/* Tells the carry's journey as events (C4). */
#include "rules/column/journey.h"

#include "core/steps.h"

static const char *const stage_labels[RS_COLUMN_STAGE_KINDS] = {
    [RS_COLUMN_HIT_FRONT] = "front", [RS_COLUMN_HIT_BACK] = "back",   [RS_COLUMN_HIT_PLAYER] = "player",
    [RS_COLUMN_BASE] = "base",       [RS_COLUMN_DIAMOND] = "diamond", [RS_COLUMN_CLUB] = "club",
    [RS_COLUMN_HEART] = "heart",     [RS_COLUMN_SPADE] = "spade"};

void rs_column_tell_spawn(rs_battle *battle, const char *id, int side, rs_column_card card, const char *row, int column)
{
    const char *spelling = rs_column_spell(card);
    const int value = rs_column_value(card);
    RS_EMIT(battle, RS_EVENT_SPAWN, rs_text(RS_KEY(id), id), rs_int(RS_KEY(side), side),
            rs_text(RS_KEY(name), spelling), rs_int(RS_KEY(hp), value), rs_int(RS_KEY(max_hp), value),
            rs_null(RS_KEY(look)), rs_text(RS_KEY(card), spelling),
            rs_when(column >= 0, rs_int(RS_KEY(column), column)), rs_when(row != NULL, rs_text(RS_KEY(row), row)));
}

void rs_column_tell_action(rs_battle *battle, const rs_column_cast *cast, const rs_column_journey *journey,
                           rs_value place, rs_value setting)
{
    rs_value targets[RS_COUNT(cast->targets)];
    size_t target_count = 0;
    for (size_t i = 0; i < RS_COUNT(cast->targets); i++) {
        if (cast->targets[i]) { targets[target_count++] = rs_text(NULL, cast->targets[i]); }
    }
    rs_steps carry = {.count = 0};
    for (size_t i = 0; i < journey->count; i++) {
        const rs_column_stage *stage = &journey->stages[i];
        if (stage->kind != RS_COLUMN_HIT_PLAYER) { rs_whole_step(&carry, stage_labels[stage->kind], stage->carry); }
    }
    const rs_column_setup *setup = battle->setup;
    const char *fx = setup->fx[journey->stages[0].card];
    RS_EMIT(battle, RS_EVENT_ACTION, rs_text(RS_KEY(actor), cast->actor), rs_text(RS_KEY(skill), "attack"),
            rs_text(RS_KEY(name), "Attack"), rs_list(RS_KEY(targets), targets, target_count),
            rs_text(RS_KEY(card), rs_column_spell(journey->stages[0].card)), place, setting,
            rs_list(RS_KEY(carry), carry.items, carry.count), rs_int(RS_KEY(lp_damage), rs_column_lp_damage(journey)),
            rs_when(fx, rs_text(RS_KEY(fx), fx)));
}

/* A suit shield's whole life is inside one attack: it is raised, takes its share, and is gone. */
static void tell_shield(rs_battle *battle, const char *target, const rs_column_stage *stage, int arrived)
{
    const int value = rs_column_value(stage->card);
    const int taken = arrived - stage->carry;
    const int rest = value - taken;
    const struct {
        const char *change;
        int amount, total;
    } changes[] = {{"added", value, value}, {"absorbed", taken, rest}, {rest > 0 ? "expired" : "broken", rest, 0}};

    /* A turn has at most one shield of each suit. */
    const int64_t instance = battle->progress.turns * 2 - (stage->kind == RS_COLUMN_DIAMOND);
    for (size_t i = 0; i < RS_COUNT(changes); i++) {
        RS_EMIT(battle, RS_EVENT_SHIELD, rs_text(RS_KEY(target), target),
                rs_text(RS_KEY(name), stage_labels[stage->kind]), rs_text(RS_KEY(change), changes[i].change),
                rs_int(RS_KEY(amount), changes[i].amount), rs_int(RS_KEY(total), changes[i].total),
                rs_text(RS_KEY(kind), "suit"), rs_bool(RS_KEY(helps), true), rs_int(RS_KEY(instance), instance),
                rs_null(RS_KEY(turns)), rs_text(RS_KEY(card), rs_column_spell(stage->card)),
                rs_text(RS_KEY(text), "takes the card's value off the carry"));
    }
}

static void tell_hit(rs_battle *battle, const rs_column_cast *cast, const rs_column_journey *journey, size_t index)
{
    const rs_column_stage *stages = journey->stages;
    const rs_column_stage *hit = &stages[index];
    size_t from = index - 1;
    while (from > 0 && !rs_column_is_hit(&stages[from])) { from--; }

    rs_steps steps = {.count = 0};
    rs_whole_step(&steps, from == 0 ? "base" : "overflow", stages[from].carry);
    for (size_t i = from + 1; i < index; i++) { rs_whole_step(&steps, stage_labels[stages[i].kind], stages[i].carry); }

    const char *target = cast->targets[hit->kind];
    RS_EMIT(battle, RS_EVENT_DAMAGE, rs_text(RS_KEY(actor), cast->actor), rs_text(RS_KEY(target), target),
            rs_text(RS_KEY(kind), "attack"), rs_int(RS_KEY(amount), stages[index - 1].carry),
            rs_int(RS_KEY(absorbed), 0), rs_int(RS_KEY(applied), hit->applied), rs_int(RS_KEY(hp), hit->hp),
            rs_bool(RS_KEY(crit), false), rs_when(hit->guard != NULL, rs_text(RS_KEY(guard), hit->guard)),
            rs_steps_member(&steps));
    if (hit->hp == 0) { RS_EMIT(battle, RS_EVENT_DOWN, rs_text(RS_KEY(target), target)); }
}

void rs_column_tell_stage(rs_battle *battle, const rs_column_cast *cast, const rs_column_journey *journey, size_t index)
{
    const rs_column_stage *stage = &journey->stages[index];
    if (rs_column_is_hit(stage)) {
        tell_hit(battle, cast, journey, index);
    } else if (stage->kind == RS_COLUMN_DIAMOND || stage->kind == RS_COLUMN_HEART) {
        const bool shields_back = stage->kind == RS_COLUMN_DIAMOND && cast->targets[RS_COLUMN_HIT_BACK];
        const char *target = cast->targets[shields_back ? RS_COLUMN_HIT_BACK : RS_COLUMN_HIT_PLAYER];
        tell_shield(battle, target, stage, stage[-1].carry);
    }
}
