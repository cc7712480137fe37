/* Where a replay's faults and warnings lie on its track. */
#include "playback/session.h"

int32_t rs_session_problem_tick(const rs_session *session, const rs_problem *problem)
{
    return rs_cue_track_cue_peak(&session->track, problem->event);
}

size_t rs_session_problem_from(const rs_session *session, rs_problems problems, double tick)
{
    size_t low = 0;
    size_t high = problems.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (rs_session_problem_tick(session, &problems.items[middle]) < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const rs_problem *rs_session_problem_at(const rs_session *session, bool fault, double tick)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    if (!verdict) { return NULL; }
    const rs_problems problems = fault ? verdict->faults : verdict->warnings;
    const size_t index = rs_session_problem_from(session, problems, tick);
    return index < problems.count && rs_session_problem_tick(session, &problems.items[index]) == tick
               ? &problems.items[index]
               : NULL;
}

int32_t rs_session_fault_tick(const rs_session *session)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    return verdict && verdict->status == RS_MISMATCH ? rs_session_problem_tick(session, verdict->faults.items) : 0;
}
