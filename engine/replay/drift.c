#include "replay/drift.h"

#include <stdio.h>
#include <string.h>

typedef struct rs_drift_entry entry;

/* The key of the level that the event leaves, or NULL. */
static const char *level_key(const rs_value *event)
{
    switch (rs_event_type_of(event)) {
    case RS_EVENT_DAMAGE:
    case RS_EVENT_HEAL: return RS_KEY(hp);
    case RS_EVENT_GAUGE: return RS_KEY(value);
    case RS_EVENT_SHIELD: return RS_KEY(total);
    default: return NULL;
    }
}

bool rs_changes_level(const rs_value *event)
{
    return level_key(event) != NULL;
}

/* An entry with no drift for what the event is about. */
static entry subject_of(const rs_value *event)
{
    const char *pool = rs_event_is(event, RS_EVENT_GAUGE)    ? rs_get_text(event, RS_KEY(gauge), "")
                       : rs_event_is(event, RS_EVENT_STATUS) ? rs_get_text(event, RS_KEY(name), "")
                       : rs_event_is(event, RS_EVENT_SHIELD) ? "shield"
                                                             : "hp";
    entry subject = {0};
    snprintf(subject.unit, sizeof subject.unit, "%s", rs_get_text(event, RS_KEY(target), ""));
    snprintf(subject.pool, sizeof subject.pool, "%s", pool);
    return subject;
}

/* Its index, or the count. */
static size_t find(const rs_drift *drift, const entry *subject)
{
    size_t i = 0;
    while (i < drift->count &&
           (strcmp(drift->entries[i].unit, subject->unit) != 0 || strcmp(drift->entries[i].pool, subject->pool) != 0)) {
        i++;
    }
    return i;
}

static void drop(rs_drift *drift, size_t index)
{
    if (index == drift->count) { return; }
    memmove(&drift->entries[index], &drift->entries[index + 1], (--drift->count - index) * sizeof(entry));
}

static void keep(rs_drift *drift, const entry *subject)
{
    drop(drift, find(drift, subject));
    if (!subject->offset && !subject->unknown) { return; }
    if (drift->count == RS_MAX_DRIFTS) { drop(drift, 0); }
    drift->entries[drift->count++] = *subject;
}

/* A shield event has no `applied`, and its own change is compared apart, so its level serves. */
static int64_t level_before(const rs_value *event, const char *key)
{
    const int64_t applied = rs_get_int(event, RS_KEY(applied), 0);
    return rs_get_int(event, key, 0) + (rs_event_is(event, RS_EVENT_DAMAGE) ? applied : -applied);
}

/* Whether the change ran into the end of its pool, which is where drift shows in `applied`. */
static bool is_clamped(const rs_value *event)
{
    const int64_t asked = rs_get_int(event, RS_KEY(amount), 0) - rs_get_int(event, RS_KEY(absorbed), 0);
    return rs_get_int(event, RS_KEY(applied), asked) != asked;
}

const rs_value *rs_drift_discount(rs_drift *drift, const rs_value *recorded, const rs_value *expected, rs_arena *arena)
{
    const char *key = level_key(expected);
    if (!key) { return recorded; }
    entry subject = subject_of(expected);
    const size_t index = find(drift, &subject);
    const int64_t before = level_before(recorded, key) - level_before(expected, key);
    const entry *known = index < drift->count ? &drift->entries[index] : NULL;
    subject.carried = known && before != 0 && (known->unknown || known->offset == before);
    subject.offset = rs_get_int(recorded, key, 0) - rs_get_int(expected, key, 0);
    keep(drift, &subject);
    if (!subject.carried) { return recorded; }
    if (is_clamped(recorded) || is_clamped(expected)) {
        recorded = rs_with(arena, recorded, rs_keyed(RS_KEY(applied), rs_get(expected, RS_KEY(applied))));
    }
    return rs_with(arena, recorded, rs_keyed(key, rs_get(expected, key)));
}

void rs_drift_unsettle(rs_drift *drift, const rs_value *event)
{
    if (!level_key(event) && !rs_event_is(event, RS_EVENT_STATUS)) { return; }
    entry subject = subject_of(event);
    subject.unknown = true;
    keep(drift, &subject);
}

bool rs_drift_explains(const rs_drift *drift, const rs_value *event)
{
    if (!rs_event_is(event, RS_EVENT_DOWN) && !rs_event_is(event, RS_EVENT_STATUS)) { return false; }
    const entry subject = subject_of(event);
    return find(drift, &subject) < drift->count;
}

bool rs_drift_is_carried(const rs_drift *drift)
{
    for (size_t i = 0; i < drift->count; i++) {
        if (drift->entries[i].carried) { return true; }
    }
    return false;
}
