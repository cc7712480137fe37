/* Buffs taking hold and running out. A unit holds at most one of each group. */
#include "rules/stage/events.h"
#include "rules/stage/play.h"

/* S4 and S6. */
static void refresh(rs_stage_unit *unit, rs_stage_stat stat)
{
    unit->stats[stat] = rs_stage_stat_with(unit->fighter, stat, rs_stage_held_by(unit), unit->held_count);
    if (unit->hp > unit->stats[RS_STAGE_HP]) { unit->hp = unit->stats[RS_STAGE_HP]; }
}

/* S22. */
static void take_hold(rs_battle *battle, const rs_stage_unit *user, rs_stage_unit *unit, rs_stage_held newcomer)
{
    const rs_stage_buff *buff = newcomer.buff;
    rs_stage_held *held = rs_stage_held_by(unit);
    int32_t at = 0;
    while (at < unit->held_count && held[at].buff->group < buff->group) { at++; }

    if (at == unit->held_count || held[at].buff->group != buff->group) {
        for (int32_t i = unit->held_count++; i > at; i--) { held[i] = held[i - 1]; }
        held[at] = newcomer;
        refresh(unit, buff->stat);
        if (rs_heard(battle)) { rs_stage_tell_applied(battle, user, unit, newcomer, NULL); }
    } else if (held[at].buff->id <= buff->id) {
        const rs_stage_held old = held[at];
        held[at] = newcomer;
        refresh(unit, buff->stat);
        if (old.buff->stat != buff->stat) { refresh(unit, old.buff->stat); }
        if (rs_heard(battle)) { rs_stage_tell_applied(battle, user, unit, newcomer, &old); }
    } else if (rs_heard(battle)) {
        rs_stage_tell_rejected(battle, user, unit, newcomer, "outranked");
    }
}

void rs_stage_cast(rs_battle *battle, rs_stage_unit *user, const rs_stage_buff *buff)
{
    const rs_stage_setup *setup = battle->setup;
    rs_stage_state *state = rs_stage_state_of(battle);
    const rs_stage_targets targets = rs_stage_aim(state, user, buff->target);
    for (rs_stage_unit *unit = targets.first; unit < targets.end; unit++) {
        if (unit->down) { continue; }
        const rs_stage_held newcomer = {buff, unit->turns + buff->duration, ++state->instances};
        if (setup->arena || rs_stage_roll(battle, 100) < buff->chance) {
            take_hold(battle, user, unit, newcomer);
        } else if (rs_heard(battle)) {
            rs_stage_tell_rejected(battle, user, unit, newcomer, "roll");
        }
    }
}

void rs_stage_expire(rs_battle *battle, rs_stage_unit *unit)
{
    rs_stage_held *held = rs_stage_held_by(unit);
    for (int32_t at = 0; at < unit->held_count;) {
        if (held[at].last_turn > unit->turns) {
            at++;
            continue;
        }
        const rs_stage_held old = held[at];
        unit->held_count--;
        for (int32_t i = at; i < unit->held_count; i++) { held[i] = held[i + 1]; }
        refresh(unit, old.buff->stat);
        if (rs_heard(battle)) { rs_stage_tell_expired(battle, unit, old); }
    }
}
