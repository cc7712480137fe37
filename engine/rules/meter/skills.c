/* The uses of actions that stay out of line: reaching both fighters, and passives. */
#include "rules/meter/skills.h"

void rs_meter_reach_both(rs_battle *battle, meter_fighter *caster, meter_fighter *foe, const meter_action *action)
{
    const meter_duel duel = meter_duel_of(battle, rs_heard(battle));
    if (meter_stands(foe)) { meter_reach(duel, caster, foe, action); }
    if (rs_playing(battle)) { meter_reach(duel, caster, caster, action); }
}

/* M21. A passive goes untold unless one of its actions passes its check. */
static void run_passive(meter_duel duel, const meter_skill *passive)
{
    meter_fighter *owner = meter_fighter_on(duel, passive->owner);
    meter_fighter *foe = meter_fighter_on(duel, !passive->owner);
    bool told = false;
    for (const meter_action *action = passive->actions; action < passive->actions_end; action++) {
        if (duel.state->decided) { return; }
        if (!meter_check(&duel.battle->random, action->chance)) { continue; }
        if (!told) { METER_TELL(duel, passive, passive); }
        told = true;
        meter_perform(duel, owner, foe, action);
    }
}

void rs_meter_run_passives(rs_battle *battle, const meter_passives *passives)
{
    const meter_duel duel = meter_duel_of(battle, rs_heard(battle));
    for (int32_t i = 0; i < passives->count; i++) { run_passive(duel, &passives->items[i]); }
}
