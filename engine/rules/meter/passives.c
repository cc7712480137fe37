/* Passives: lists of actions that fire by themselves, cost nothing, and go untold unless one passes its check. */
#include "rules/meter/skills.h"

static void run_passive(meter_duel duel, const meter_skill *passive)
{
    meter_fighter *owner = &duel.state->fighters[passive->owner];
    meter_fighter *foe = &duel.state->fighters[!passive->owner];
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
