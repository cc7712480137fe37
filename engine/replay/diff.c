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
    rs_event_source a, b;
    rs_names ignored;
    rs_arena scratch; /* the events in hand, without the ignored fields */
} listing;

static void note(listing *list, const rs_value *a, const rs_value *b)
{
    rs_diff *diff = list->diff;
    if (diff->setup_count == RS_MAX_DIFFERENCES) {
        diff->setup_left_out++;
        return;
    }
    const char *path = rs_arena_text(list->arena, rs_buffer_text(&list->path), list->path.length);
    diff->setup[diff->setup_count++] =
        (rs_difference){rs_arena_copy(list->arena, list->unit), path, rs_copy(list->arena, a), rs_copy(list->arena, b)};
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
    const bool of_a_kind = a && b && a->kind == b->kind;
    if (of_a_kind && a->kind == RS_KIND_OBJECT && can_list_members(a, b)) {
        RS_EACH (member, a) { list_member(list, member->key, member, rs_get(b, member->key)); }
        RS_EACH (member, b) {
            if (!rs_get(a, member->key)) { list_member(list, member->key, NULL, member); }
        }
    } else if (of_a_kind && a->kind == RS_KIND_LIST) {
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

static const rs_value *next_event(listing *list, rs_event_source source)
{
    return rs_event_without(&list->scratch, source.peek(source.user, 0), list->ignored);
}

static void pass(listing *list, bool in_a, bool in_b)
{
    if (in_a) { list->a.pass(list->a.user); }
    if (in_b) { list->b.pass(list->b.user); }
    list->diff->event_a += in_a;
    list->diff->event_b += in_b;
    rs_arena_clear(&list->scratch);
}

/* The id that the event spawns, or NULL. */
static const char *spawned_by(const rs_value *event)
{
    return rs_event_is(event, RS_EVENT_SPAWN) ? rs_get_text(event, RS_KEY(id), "") : NULL;
}

/* Whether `id` is among the spawns that come next, one after another. */
static bool spawns_soon(rs_event_source source, const char *id)
{
    const char *next;
    for (size_t ahead = 0; (next = spawned_by(source.peek(source.user, ahead))); ahead++) {
        if (strcmp(next, id) == 0) { return true; }
    }
    return false;
}

/* If the next events are set-up, lists how they differ and passes them. Once the turns have begun, only the same unit
 * spawning in both is set-up: a later wave, say. */
static bool pass_setup(listing *list, const rs_value *a, const rs_value *b)
{
    const char *id_a = spawned_by(a);
    const char *id_b = spawned_by(b);
    const bool both_start = rs_event_is(a, RS_EVENT_START) && rs_event_is(b, RS_EVENT_START);
    if (!both_start && !(id_a && id_b && strcmp(id_a, id_b) == 0)) {
        if (list->diff->turn > 0 || (!id_a && !id_b)) { return false; }
        if (id_a && !spawns_soon(list->b, id_a)) {
            b = NULL;
        } else {
            a = NULL;
        }
    }
    list->unit = a ? id_a : id_b;
    list_differences(list, a, b);
    pass(list, a, b);
    return true;
}

void rs_diff_sources(rs_event_source a, rs_event_source b, rs_names ignored, rs_arena *arena, rs_diff *out)
{
    listing list = {.diff = out, .arena = arena, .a = a, .b = b, .ignored = ignored};
    *out = (rs_diff){0};
    while (!out->parted) {
        const rs_value *in_a = next_event(&list, a);
        const rs_value *in_b = next_event(&list, b);
        const char *field;
        if (!in_a && !in_b) { break; }
        if (pass_setup(&list, in_a, in_b)) { continue; }
        if (rs_event_is(in_a, RS_EVENT_TURN) && rs_event_is(in_b, RS_EVENT_TURN)) {
            out->turn = rs_get_int(in_a, RS_KEY(turn), out->turn + 1);
        }
        out->parted = !in_a || !in_b || rs_event_differences(in_a, in_b, &field, 1) > 0;
        pass(&list, !out->parted, !out->parted);
    }
    rs_buffer_free(&list.path);
    rs_arena_free(&list.scratch);
}

static const rs_value *peek_list(void *user, size_t ahead)
{
    const rs_event_list *rest = user;
    return ahead < rest->count ? rest->items[ahead] : NULL;
}

static void pass_list(void *user)
{
    rs_event_list *rest = user;
    *rest = (rs_event_list){rest->items + 1, rest->count - 1};
}

rs_event_source rs_event_source_of(rs_event_list *rest)
{
    return (rs_event_source){peek_list, pass_list, rest};
}

void rs_diff_battles(rs_event_list a, rs_event_list b, rs_arena *arena, rs_diff *out)
{
    rs_diff_sources(rs_event_source_of(&a), rs_event_source_of(&b), (rs_names){0}, arena, out);
}
