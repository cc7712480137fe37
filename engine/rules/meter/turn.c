/* The course of a duel: Preparation, the meters, the steps of a turn, and the end. */
#include "rules/meter/turn.h"

#include "rules/meter/skills.h"

/* M41: more health wins, and side 0 on a tie. That judges a knockout too. */
RS_COLD static void finish(rs_battle *battle, const char *reason)
{
    if (!rs_playing(battle)) { return; }
    const meter_duel duel = meter_duel_of(battle, rs_heard(battle));
    const meter_fighter *fighters = duel.state->fighters;
    METER_TELL(duel, phase, "battle_end");
    rs_finish(battle, fighters[1].pool[METER_HEALTH] > fighters[0].pool[METER_HEALTH], reason, NULL);
}

/* Ends the battle if it is decided, and says whether it was. */
static RS_INLINE bool ends_here(meter_duel duel)
{
    if (!RS_RARELY(duel.state->decided)) { return false; }
    finish(duel.battle, "knockout");
    return true;
}

/* How many ticks can pass with the fighter still short of a full meter. */
static RS_INLINE uint32_t ticks_short(const meter_fighter *fighter, int64_t full)
{
    const uint32_t speed = (uint32_t)fighter->stats.speed;
    return RS_RARELY(speed == 0) ? UINT32_MAX : (uint32_t)(full - 1 - fighter->meter) / speed;
}

/* M13, M14: lets ticks pass until someone is ready, and names the next actor. One of the two has some speed. */
static RS_INLINE void fill_meters(meter_duel duel)
{
    meter_fighter *first = &duel.state->fighters[0];
    meter_fighter *second = &duel.state->fighters[1];
    const int64_t full = duel.setup->meter_full;
    if (first->meter < full && second->meter < full) {
        const int64_t ticks = rs_least(ticks_short(first, full), ticks_short(second, full)) + 1;
        first->meter += ticks * first->stats.speed;
        second->meter += ticks * second->stats.speed;
        METER_TELL(duel, ticks, first, ticks);
        METER_TELL(duel, ticks, second, ticks);
    }
    duel.state->actor = second->meter > first->meter;
}

void rs_meter_begin(rs_battle *battle)
{
    rs_meter_reset(battle);
    const meter_duel duel = meter_duel_of(battle, rs_heard(battle));
    const meter_fighter *fighters = duel.state->fighters;
    METER_TELL(duel, spawn, &fighters[0]);
    METER_TELL(duel, spawn, &fighters[1]);

    METER_TELL(duel, phase, "preparation");
    const int faster = fighters[1].stats.speed > fighters[0].stats.speed;
    rs_meter_run_passives(battle, &fighters[faster].profile->opening);
    rs_meter_run_passives(battle, &fighters[!faster].profile->opening);
    if (ends_here(duel)) { return; }

    METER_TELL(duel, phase, "battle_start");
    if (fighters[0].stats.speed == 0 && fighters[1].stats.speed == 0) {
        finish(battle, "stalemate");
    } else {
        fill_meters(duel);
    }
}

/* Steps (e) and (f) of M15, and all that leads up to the next turn. */
static RS_INLINE void pass_turn(meter_duel duel, meter_fighter *actor, bool lost)
{
    actor->meter -= duel.setup->meter_full;
    METER_TELL(duel, drop, actor, lost);
    if (actor->instance_count > 0) { meter_count_down(duel, actor, lost); }

    if (RS_RARELY(duel.battle->progress.turns == duel.setup->max_turns)) {
        finish(duel.battle, "turn_limit");
    } else if (RS_RARELY(duel.state->effort > METER_MAX_EFFORT)) {
        rs_halt(duel.battle, NULL,
                "the actions have gone through more than %d status instances and entries, the limit; "
                "lower max_stacks or max_turns",
                METER_MAX_EFFORT);
    } else {
        fill_meters(duel);
    }
}

/* Turn End, unless the skill has decided the battle. */
static RS_INLINE void end_turn(meter_duel duel, meter_fighter *actor)
{
    if (ends_here(duel)) { return; }
    METER_TELL(duel, phase, "turn_end");
    meter_regenerate(duel, actor, METER_ENERGY);
    meter_regenerate(duel, actor, METER_HEALTH);
    pass_turn(duel, actor, false);
}

/* M17: plays the turn as a lost one if a status takes it, and says whether one did. */
static bool loses_turn(rs_battle *battle, meter_fighter *actor)
{
    const meter_status *control = rs_meter_control(actor, true);
    if (!control) { return false; }
    const meter_duel duel = meter_duel_of(battle, rs_heard(battle));
    METER_TELL(duel, turn, actor, control);
    pass_turn(duel, actor, true);
    return true;
}

/* M15. */
static RS_INLINE void play_turn(meter_duel duel, int32_t side)
{
    meter_fighter *actor = meter_fighter_on(duel, side);
    duel.battle->progress.turns++;
    if (RS_RARELY(actor->held[METER_CONTROL] > 0) && loses_turn(duel.battle, actor)) { return; }
    actor->turns++;
    METER_TELL(duel, turn, actor, NULL);

    METER_TELL(duel, phase, "turn_start");
    if (actor->held[METER_DOT] > 0) { meter_suffer_dots(duel, actor); }
    if (actor->profile->on_turn.count > 0) { rs_meter_run_passives(duel.battle, &actor->profile->on_turn); }
    if (ends_here(duel)) { return; }

    if (RS_RARELY(actor->held[METER_CONTROL] > 0)) {
        METER_TELL(duel, blocked, actor, rs_meter_control(actor, false));
    } else if (RS_RARELY(duel.battle->played[side])) {
        rs_await(duel.battle, side);
        return;
    } else {
        meter_follow_rotation(duel, actor, meter_fighter_on(duel, !side));
    }
    end_turn(duel, actor);
}

RS_COLD static void play_turn_aloud(rs_battle *battle)
{
    play_turn(meter_duel_of(battle, true), meter_state_of(battle)->actor);
}

void rs_meter_step(rs_battle *battle)
{
    if (rs_heard(battle)) {
        play_turn_aloud(battle);
    } else {
        play_turn(meter_duel_of(battle, false), meter_state_of(battle)->actor);
    }
}

void rs_meter_run_silently(rs_battle *battle)
{
    const meter_duel duel = meter_duel_of(battle, false);
    /* With the side a constant, each fighter's fields are at fixed places, and its branches are predicted apart. */
    while (rs_playing(battle)) {
        if (duel.state->actor == 0) {
            play_turn(duel, 0);
        } else {
            play_turn(duel, 1);
        }
    }
}

void rs_meter_resume(rs_battle *battle, const meter_skill *skill)
{
    const meter_duel duel = meter_duel_of(battle, rs_heard(battle));
    meter_fighter *actor = meter_fighter_on(duel, duel.state->actor);
    meter_use(duel, actor, meter_fighter_on(duel, !actor->side), skill, NULL);
    end_turn(duel, actor);
}
