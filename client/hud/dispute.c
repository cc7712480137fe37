#include "hud/dispute.h"

#include <string.h>

bool rs_disputed(const rs_dispute *dispute, const char *key)
{
    for (size_t i = 0; i < dispute->field_count; i++) {
        if (strcmp(dispute->fields[i], key) == 0) { return true; }
    }
    return false;
}

static void compare(rs_dispute *dispute)
{
    const rs_value *const *events = dispute->events;
    const char *type = rs_get_text(events[0], "type", NULL);
    dispute->alike = type && rs_has_text(events[1], "type", type);
    dispute->field_count = rs_event_differences(events[0], events[1], dispute->fields, RS_DISPUTE_FIELDS);
}

/* A field that we never write is no fault, and the audit vouches for no field but the one that it names. */
static void keep_wrong_fields(rs_dispute *dispute)
{
    const rs_verdict *verdict = dispute->verdict;
    const size_t count = dispute->field_count;
    dispute->field_count = 0;
    for (size_t i = 0; i < count; i++) {
        const char *key = dispute->fields[i];
        const bool named = verdict->field && strcmp(key, verdict->field) == 0;
        if (named || (verdict->level == RS_LEVEL_RERUN && rs_get(verdict->expected_event, key))) {
            dispute->fields[dispute->field_count++] = key;
        }
    }
}

static rs_dispute fault_of(const rs_verdict *verdict)
{
    rs_dispute dispute = {.events = {verdict->recorded_event, verdict->expected_event},
                          .names = {"Recorded", "Expected"},
                          .colours = {RS_RED, RS_GREEN},
                          .verdict = verdict,
                          .cue = verdict->event};
    compare(&dispute);
    keep_wrong_fields(&dispute);
    if (!verdict->field || strcmp(verdict->field, "type") == 0) { dispute.alike = false; }
    return dispute;
}

static const rs_value *event_at(const rs_show *show, size_t index)
{
    return index < show->reel.count ? show->reel.cues[index].event : NULL;
}

rs_dispute rs_dispute_of(const rs_hud *hud)
{
    if (!hud->diff) { return fault_of(rs_show_verdict(hud->shows[0])); }
    rs_dispute dispute = {
        .events = {event_at(hud->shows[0], hud->diff->event_a), event_at(hud->shows[1], hud->diff->event_b)},
        .names = {"A", "B"},
        .colours = {RS_COLOUR_A, RS_COLOUR_B},
        .cue = hud->diff->event_a};
    compare(&dispute);
    return dispute;
}
