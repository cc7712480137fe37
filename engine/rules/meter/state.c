/* The layout of a duel's state, and its first values. */
#include "rules/meter/state.h"

#include <string.h>

/* Where in the state that side's instances begin. One side past the last, it is where the state ends. */
static size_t list_start(const meter_setup *setup, int side)
{
    size_t start = sizeof(meter_state) + (size_t)setup->group_count * sizeof(meter_group[RS_SIDES]);
    for (int before = 0; before < side; before++) {
        start += (size_t)setup->fighters[before].capacity * sizeof(meter_instance);
    }
    return start;
}

size_t rs_meter_state_size(const void *setup)
{
    return list_start(setup, RS_SIDES);
}

void rs_meter_reset(rs_battle *battle)
{
    const meter_setup *setup = battle->setup;
    meter_state *state = (meter_state *)battle->state;
    memset(state, 0, list_start(setup, 0));
    for (int side = 0; side < RS_SIDES; side++) {
        const meter_profile *profile = &setup->fighters[side];
        meter_fighter *fighter = &state->fighters[side];
        fighter->profile = profile;
        fighter->intended = profile->skill_count > 0 ? profile->skills : &profile->fallback;
        fighter->side = side;
        fighter->pool[METER_HEALTH] = profile->maximum[METER_HEALTH];
        fighter->pool[METER_ENERGY] = profile->maximum[METER_ENERGY];
        fighter->stats = profile->stats;
        fighter->list_offset = (int32_t)((char *)state + list_start(setup, side) - (char *)fighter);
    }
}

void rs_meter_units(const rs_battle *battle, rs_unit_fn on_unit, void *user)
{
    for (int side = 0; side < RS_SIDES; side++) {
        const meter_fighter *fighter = &meter_state_of(battle)->fighters[side];
        const rs_unit_report report = {
            .id = fighter->profile->id,
            .side = side,
            .hp = fighter->pool[METER_HEALTH],
            .max_hp = fighter->profile->maximum[METER_HEALTH],
            .shield = fighter->shield,
            .gauges = {{"energy", fighter->pool[METER_ENERGY]}, {"meter", fighter->meter}},
        };
        on_unit(user, &report);
    }
}
