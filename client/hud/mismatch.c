#include "hud/mismatch.h"

#include <string.h>

bool rs_mismatched(const rs_mismatch *mismatch, const char *key)
{
    for (size_t i = 0; i < mismatch->field_count; i++) {
        if (strcmp(mismatch->fields[i], key) == 0) { return true; }
    }
    return false;
}

static void compare(rs_mismatch *mismatch)
{
    const rs_value *const *events = mismatch->events;
    const char *type = rs_get_text(events[0], RS_KEY(type), NULL);
    mismatch->alike = type && rs_has_text(events[1], RS_KEY(type), type);
    mismatch->field_count = rs_event_differences(events[0], events[1], mismatch->fields, RS_MISMATCH_FIELDS);
}

/* A field that we never write is no fault, and the audit vouches for no field but the one that it names. */
static void keep_wrong_fields(rs_mismatch *mismatch)
{
    const rs_verdict *verdict = mismatch->verdict;
    const size_t count = mismatch->field_count;
    mismatch->field_count = 0;
    for (size_t i = 0; i < count; i++) {
        const char *key = mismatch->fields[i];
        const bool named = verdict->field && strcmp(key, verdict->field) == 0;
        if (named || (verdict->level == RS_LEVEL_RERUN && rs_get(verdict->expected_event, key))) {
            mismatch->fields[mismatch->field_count++] = key;
        }
    }
}

static rs_mismatch fault_of(const rs_verdict *verdict)
{
    rs_mismatch mismatch = {.events = {verdict->recorded_event, verdict->expected_event},
                            .names = {"Recorded", "Expected"},
                            .colours = {RS_RED, RS_GREEN},
                            .verdict = verdict,
                            .cue = verdict->event};
    compare(&mismatch);
    keep_wrong_fields(&mismatch);
    if (!verdict->field || strcmp(verdict->field, "type") == 0) { mismatch.alike = false; }
    return mismatch;
}

static const rs_value *event_at(const rs_session *session, size_t index)
{
    return index < session->track.count ? session->track.cues[index].event : NULL;
}

rs_mismatch rs_mismatch_of(const rs_hud *hud)
{
    if (!hud->diff) { return fault_of(rs_session_verdict(hud->sessions[0])); }
    rs_mismatch mismatch = {
        .events = {event_at(hud->sessions[0], hud->diff->event_a), event_at(hud->sessions[1], hud->diff->event_b)},
        .names = {"A", "B"},
        .colours = {RS_COLOUR_A, RS_COLOUR_B},
        .cue = hud->diff->event_a};
    compare(&mismatch);
    return mismatch;
}
