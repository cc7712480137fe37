#include "scenes/parts/weight.h"

#include <math.h>

#include "scenes/parts/timing.h"

float rs_blow_share(const rs_board *board, const rs_cue *cue)
{
    const rs_unit *target = rs_unit_at(board, cue->target);
    if (!target || (cue->type != RS_EVENT_DAMAGE && cue->type != RS_EVENT_HEAL)) { return 0; }
    const double amount = rs_get_number(cue->event, RS_KEY(amount), rs_get_number(cue->event, RS_KEY(applied), 0));
    const double full = fmax(fmax((double)target->max_hp, (double)cue->before), 1);
    return rs_clamp((float)((amount - rs_get_number(cue->event, RS_KEY(absorbed), 0)) / full), 0, 1);
}

float rs_blow_weight(const rs_board *board, const rs_cue *cue)
{
    const float weight = sqrtf(2 * rs_blow_share(board, cue));
    return fminf(weight + (weight > 0 && rs_get_flag(cue->event, RS_KEY(crit)) ? 0.2f : 0), 1);
}

bool rs_blow_finishes(const rs_board *board, const rs_cue *cue)
{
    const rs_unit *target = rs_unit_at(board, cue->target);
    if (cue->type != RS_EVENT_DAMAGE || !target || target->hp > 0 || cue->before <= 0) { return false; }
    if (rs_get_flag(target->spawn, RS_KEY(boss))) { return true; }
    for (const rs_unit *unit = board->units; unit < board->units + board->unit_count; unit++) {
        if (unit->side == target->side && unit->hp > 0 && !unit->down) { return false; }
    }
    return true;
}
