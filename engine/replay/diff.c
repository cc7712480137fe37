/* Compares two battles as equals. Differences in how they were set up are expected, so those are listed and passed;
 * the first of any other kind is where the battles part. */
#include <string.h>

#include "ringside/verify.h"

enum { MAX_MEMBERS = 256 }; /* an object with more is compared whole, as looking each key up would be quadratic */

static bool can_list_members(const rs_value *a, const rs_value *b)
{
    return rs_size(a) <= MAX_MEMBERS && rs_size(b) <= MAX_MEMBERS;
}

size_t rs_event_differences(const rs_value *a, const rs_value *b, const char **fields, size_t capacity)
{
    size_t count = 0;
    for (size_t i = 0; i < rs_size(a) && i < MAX_MEMBERS && count < capacity; i++) {
        const char *key = a->items[i].key;
        const rs_value *other = key ? rs_get(b, key) : NULL;
        if (key && (other ? !rs_equal(&a->items[i], other) : strcmp(key, "steps") != 0)) { fields[count++] = key; }
    }
    for (size_t i = 0; i < rs_size(b) && i < MAX_MEMBERS && count < capacity; i++) {
        const char *key = b->items[i].key;
        if (key && !rs_get(a, key) && strcmp(key, "steps") != 0) { fields[count++] = key; }
    }
    return count;
}

typedef struct {
    rs_diff *diff;
    rs_arena *arena;
    const char *unit;
    rs_buffer path;
} listing;

static void note(listing *list, const rs_value *a, const rs_value *b)
{
    rs_diff *diff = list->diff;
    if (diff->setup_count == RS_MAX_DIFFERENCES) {
        diff->setup_left_out++;
        return;
    }
    const char *path = rs_arena_text(list->arena, rs_buffer_text(&list->path), list->path.length);
    diff->setup[diff->setup_count++] = (rs_difference){list->unit, path, a, b};
}

static void list_differences(listing *list, const rs_value *a, const rs_value *b);

static void list_member(listing *list, const char *key, const rs_value *a, const rs_value *b)
{
    const size_t length = list->path.length;
    rs_buffer_put(&list->path, length ? "." : "");
    rs_buffer_put(&list->path, key);
    list_differences(list, a, b);
    rs_buffer_truncate(&list->path, length);
}

static void list_differences(listing *list, const rs_value *a, const rs_value *b)
{
    if (rs_is(a, RS_KIND_OBJECT) && rs_is(b, RS_KIND_OBJECT) && can_list_members(a, b)) {
        RS_EACH (member, a) { list_member(list, member->key, member, rs_get(b, member->key)); }
        RS_EACH (member, b) {
            if (!rs_get(a, member->key)) { list_member(list, member->key, NULL, member); }
        }
    } else if (rs_is(a, RS_KIND_LIST) && rs_is(b, RS_KIND_LIST)) {
        const size_t length = list->path.length;
        for (size_t i = 0; i < a->count || i < b->count; i++) {
            rs_buffer_format(&list->path, "[%zu]", i);
            list_differences(list, rs_at(a, i), rs_at(b, i));
            rs_buffer_truncate(&list->path, length);
        }
    } else if (!rs_equal(a, b)) {
        note(list, a, b);
    }
}

static const rs_value *event_at(rs_event_list events, size_t index)
{
    return index < events.count ? events.items[index] : NULL;
}

/* The id that the event spawns, or NULL. */
static const char *spawned_by(const rs_value *event)
{
    return rs_event_is(event, RS_EVENT_SPAWN) ? rs_get_text(event, RS_KEY(id), "") : NULL;
}

/* Whether `id` is among the spawns that come one after another from `index`. */
static bool spawns_soon(rs_event_list events, size_t index, const char *id)
{
    for (const char *next; (next = spawned_by(event_at(events, index))); index++) {
        if (strcmp(next, id) == 0) { return true; }
    }
    return false;
}

/* If the next events are set-up, lists how they differ and passes them. Once the turns have begun, only the same unit
 * spawning in both is set-up: a later wave, say. */
static bool pass_setup(listing *list, rs_event_list all_a, rs_event_list all_b)
{
    rs_diff *diff = list->diff;
    const rs_value *a = event_at(all_a, diff->event_a);
    const rs_value *b = event_at(all_b, diff->event_b);
    const char *id_a = spawned_by(a);
    const char *id_b = spawned_by(b);
    const bool both_start = rs_event_is(a, RS_EVENT_START) && rs_event_is(b, RS_EVENT_START);
    if (!both_start && !(id_a && id_b && strcmp(id_a, id_b) == 0)) {
        if (diff->turn > 0 || (!id_a && !id_b)) { return false; }
        if (id_a && !spawns_soon(all_b, diff->event_b, id_a)) {
            b = NULL;
        } else {
            a = NULL;
        }
    }
    list->unit = a ? id_a : id_b;
    list_differences(list, a, b);
    diff->event_a += a != NULL;
    diff->event_b += b != NULL;
    return true;
}

void rs_diff_battles(rs_event_list a, rs_event_list b, rs_arena *arena, rs_diff *out)
{
    listing list = {.diff = out, .arena = arena};
    *out = (rs_diff){0};
    while (!out->parted && (out->event_a < a.count || out->event_b < b.count)) {
        if (pass_setup(&list, a, b)) { continue; }
        const rs_value *in_a = event_at(a, out->event_a);
        const rs_value *in_b = event_at(b, out->event_b);
        const char *field;
        if (rs_event_is(in_a, RS_EVENT_TURN) && rs_event_is(in_b, RS_EVENT_TURN)) {
            out->turn = rs_get_int(in_a, RS_KEY(turn), out->turn + 1);
        }
        out->parted = !in_a || !in_b || rs_event_differences(in_a, in_b, &field, 1) > 0;
        out->event_a += !out->parted;
        out->event_b += !out->parted;
    }
    rs_buffer_free(&list.path);
}
