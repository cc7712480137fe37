#include "hud/mismatch.h"

#include <string.h>

bool rs_mismatched(const rs_mismatch *mismatch, const char *key)
{
    for (size_t i = 0; i < mismatch->field_count; i++) {
        if (strcmp(mismatch->fields[i], key) == 0) { return true; }
    }
    return false;
}

/* A field that we never write is no fault, and a named check vouches for no field but the one that it names. */
static bool is_wrong_field(const rs_problem *fault, const char *key)
{
    return !fault || (fault->field && strcmp(key, fault->field) == 0) ||
           (!fault->check && rs_get(fault->expected_event, key));
}

static void compare(rs_mismatch *mismatch, rs_names ignored)
{
    const rs_value *const *events = mismatch->events;
    const char *type = rs_get_text(events[0], RS_KEY(type), NULL);
    const size_t count = rs_event_differences(events[0], events[1], mismatch->fields, RS_MISMATCH_FIELDS);
    mismatch->alike = type && rs_has_text(events[1], RS_KEY(type), type);
    for (size_t i = 0; i < count; i++) {
        const char *key = mismatch->fields[i];
        if (is_wrong_field(mismatch->fault, key) && !rs_field_is_among(events[0], key, ignored)) {
            mismatch->fields[mismatch->field_count++] = key;
        }
    }
}

static rs_mismatch fault_of(const rs_session *session, double tick)
{
    const rs_problem *fault = rs_session_problem_at(session, true, tick);
    rs_mismatch mismatch = {.events = {fault->recorded_event, fault->expected_event},
                            .names = {"Recorded", "Expected"},
                            .colours = {RS_RED, RS_GREEN},
                            .verdict = rs_session_verdict(session),
                            .fault = fault,
                            .cue = fault->event};
    compare(&mismatch, session->options.check.ignored);
    mismatch.objection =
        fault->recorded_event && !fault->expected_event && (fault->check || strcmp(fault->field, RS_KEY(type)) != 0);
    if (mismatch.objection) { mismatch.names[1] = "Why"; }
    if (!fault->field || strcmp(fault->field, "type") == 0) { mismatch.alike = false; }
    return mismatch;
}

static const rs_value *event_at(const rs_session *session, size_t index)
{
    return index < session->track.count ? session->track.cues[index].event : NULL;
}

rs_mismatch rs_mismatch_of(const rs_hud *hud)
{
    if (!hud->diff) { return fault_of(hud->sessions[0], rs_hud_stop(hud)); }
    rs_mismatch mismatch = {
        .events = {event_at(hud->sessions[0], hud->diff->event_a), event_at(hud->sessions[1], hud->diff->event_b)},
        .names = {"A", "B"},
        .colours = {RS_COLOUR_A, RS_COLOUR_B},
        .cue = hud->diff->event_a};
    compare(&mismatch, hud->sessions[0]->options.check.ignored);
    return mismatch;
}
