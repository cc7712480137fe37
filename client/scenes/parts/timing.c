/* Bounded searches of the track about the playhead. */
#include "scenes/parts/timing.h"

#include <math.h>

#include "scenes/parts/pace.h"

const rs_cue *rs_next_active(const rs_frame *frame, const rs_cue *cue)
{
    const rs_moment *moment = &frame->moment;
    for (size_t i = cue ? (size_t)rs_cue_index(frame, cue) + 1 : moment->recent; i < moment->applied; i++) {
        if (rs_cue_active(moment, &moment->track->cues[i])) { return &moment->track->cues[i]; }
    }
    return NULL;
}

const rs_cue *rs_latest(const rs_frame *frame, rs_event_type type)
{
    RS_EACH_RECENT (cue, frame) {
        if (cue->type == type) { return cue; }
    }
    return NULL;
}

const rs_cue *rs_latest_in_turn(const rs_frame *frame, bool (*wanted)(const rs_cue *))
{
    RS_EACH_RECENT (cue, frame) {
        if (wanted(cue)) { return cue; }
        if (cue->type == RS_EVENT_TURN || cue->type == RS_EVENT_END || cue->type == RS_EVENT_ROUND) { break; }
    }
    return NULL;
}

const rs_cue *rs_upcoming(const rs_frame *frame, rs_event_type type)
{
    const rs_moment *moment = &frame->moment;
    for (size_t i = moment->applied; i < moment->track->count && i < moment->applied + RS_REACH; i++) {
        if (moment->track->cues[i].type == type) { return &moment->track->cues[i]; }
    }
    return NULL;
}

const rs_cue *rs_cue_beside(const rs_frame *frame, const rs_cue *cue, int by)
{
    const int64_t index = (int64_t)rs_cue_index(frame, cue) + by;
    return index >= 0 && index < (int64_t)frame->moment.track->count ? cue + by : NULL;
}

uint32_t rs_cue_index(const rs_frame *frame, const rs_cue *cue)
{
    return (uint32_t)(cue - frame->moment.track->cues);
}

float rs_cue_progress(const rs_frame *frame, const rs_cue *cue, float from, float to)
{
    return cue ? rs_ramp(rs_cue_age(&frame->moment, cue), from, to) : 1;
}

float rs_cue_opacity(const rs_frame *frame, const rs_cue *cue)
{
    enum { FADE_OUT_TICKS = 12 };
    const float end = (float)cue->length;
    return rs_cue_progress(frame, cue, 0, RS_FADE_TICKS) * (1 - rs_cue_progress(frame, cue, end - FADE_OUT_TICKS, end));
}

float rs_idle_ticks(const rs_frame *frame)
{
    enum { WRAP = 120 * 600 }; /* whole idle loops, and few enough for a float to stay smooth */
    return frame->reduced_motion ? 0 : (float)fmod(frame->moment.tick + frame->waited, WRAP);
}

int32_t rs_unit_index(const rs_board *board, const char *id)
{
    const rs_unit *unit = rs_board_unit(board, id);
    return unit ? (int32_t)(unit - board->units) : RS_NO_UNIT;
}

int32_t rs_focused_unit(const rs_frame *frame)
{
    return rs_unit_index(frame->moment.board, rs_get_text(frame->focus, RS_KEY(unit), NULL));
}

int32_t rs_acting_unit(const rs_frame *frame)
{
    const rs_board *board = frame->moment.board;
    return board->end ? RS_NO_UNIT : rs_unit_index(board, rs_get_text(board->turn, RS_KEY(actor), NULL));
}
