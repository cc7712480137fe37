/* Where playback stops by itself: at a replay's fault, or where two battles part; and the panels that open there. */
#include "hud/hud.h"

int32_t rs_hud_stop(const rs_hud *hud)
{
    if (!hud->diff) {
        const rs_problem *fault = rs_session_problem_at(hud->sessions[0], true, hud->playhead.tick);
        return fault ? (int32_t)hud->playhead.tick : rs_session_fault_tick(hud->sessions[0]);
    }
    if (!hud->diff->parted) { return 0; }
    const int32_t a = rs_cue_track_cue_end(&hud->sessions[0]->track, hud->diff->event_a);
    const int32_t b = rs_cue_track_cue_end(&hud->sessions[1]->track, hud->diff->event_b);
    return a > b ? a : b;
}

bool rs_hud_stopped(const rs_hud *hud)
{
    const int32_t stop = rs_hud_stop(hud);
    const rs_playhead *playhead = &hud->playhead;
    /* Playback that merely passes over the tick must not flash the panels. */
    const bool rests = playhead->paused || playhead->stop == stop || stop == rs_hud_lead(hud)->track.length;
    return stop > 0 && playhead->tick == stop && rests;
}

static bool is_at_fault(const rs_hud *hud)
{
    return !hud->diff && !hud->clean && rs_hud_stopped(hud);
}

bool rs_hud_panel_open(const rs_hud *hud, rs_panel panel)
{
    if (is_at_fault(hud)) { return !(panel == RS_PANEL_LOG ? hud->fault_without_log : hud->fault_without_inspector); }
    return panel == RS_PANEL_LOG ? hud->log : hud->inspector;
}

void rs_hud_set_panel(rs_hud *hud, rs_panel panel, bool open)
{
    if (is_at_fault(hud)) {
        *(panel == RS_PANEL_LOG ? &hud->fault_without_log : &hud->fault_without_inspector) = !open;
    } else {
        *(panel == RS_PANEL_LOG ? &hud->log : &hud->inspector) = open;
    }
}
