/* Copying values, and making edited ones that share what did not change. */
#include <stdlib.h>
#include <string.h>

#include "base/value.h"
#include "base/words.h"

rs_value *rs_share_items(rs_arena *arena, const rs_value *parent, size_t spare)
{
    rs_value *items = rs_arena_alloc(arena, rs_size(parent) + spare, sizeof *items);
    if (rs_size(parent)) { memcpy(items, parent->items, parent->count * sizeof *items); }
    return items;
}

/* Replaces all that `value` borrows with copies. */
static void own(rs_arena *arena, rs_value *value)
{
    value->key = rs_arena_copy(arena, value->key);
    if (value->kind == RS_KIND_TEXT) { value->text = rs_arena_copy(arena, value->text); }
    if (value->kind == RS_KIND_LIST || value->kind == RS_KIND_OBJECT) {
        rs_value *items = rs_share_items(arena, value, 0);
        for (size_t i = 0; i < value->count; i++) { own(arena, &items[i]); }
        value->items = items;
    }
}

const rs_value *rs_boxed(rs_arena *arena, rs_value value)
{
    rs_value *boxed = rs_arena_alloc(arena, 1, sizeof *boxed);
    *boxed = value;
    return boxed;
}

const rs_value *rs_copy(rs_arena *arena, const rs_value *value)
{
    if (!value) { return NULL; }
    rs_value copy = *value;
    own(arena, &copy);
    return rs_boxed(arena, copy);
}

const rs_value *rs_with(rs_arena *arena, const rs_value *object, rs_value member)
{
    if (!rs_is(object, RS_KIND_OBJECT)) { object = NULL; }
    rs_value *members = rs_share_items(arena, object, 1);
    const rs_value *old = object && member.key ? rs_get(object, member.key) : NULL;
    members[old ? (size_t)(old - object->items) : rs_size(object)] = member;
    return rs_boxed(arena, rs_object(object ? object->key : NULL, members, rs_size(object) + 1));
}

const rs_value *rs_with_all(rs_arena *arena, const rs_value *object, const rs_value *members)
{
    RS_EACH (member, members) { object = rs_with(arena, object, *member); }
    return object;
}

const rs_value *rs_with_item(rs_arena *arena, const rs_value *list, size_t index, const rs_value *item)
{
    rs_value *items = rs_share_items(arena, list, 0);
    items[index] = rs_keyed(NULL, item);
    return rs_boxed(arena, rs_list(list->key, items, list->count));
}

/* One rs_with_path in progress. */
typedef struct {
    rs_arena *arena;
    const char *path;
    rs_value value;
    rs_error *err;
} edit;

static const rs_value *edit_at(const edit *job, const rs_value *parent, const char *rest);

/* `rest` starts with an index, written "[2]" or ".2". */
static const rs_value *edit_item(const edit *job, const rs_value *list, const char *rest)
{
    const bool bracketed = *rest == '[';
    char *end = NULL;
    const unsigned long index = strtoul(rest + 1, &end, 10);
    if (end == rest + 1 || index >= list->count || (bracketed && *end != ']')) {
        rs_fail(job->err, RS_BAD_INPUT, "%s: %.*s is a list of %u, numbered from [0]", job->path,
                (int)(rest - job->path), job->path, (unsigned)list->count);
        return NULL;
    }
    const rs_value *item = edit_at(job, &list->items[index], end + bracketed);
    return item ? rs_with_item(job->arena, list, index, item) : NULL;
}

static const rs_value *edit_member(const edit *job, const rs_value *object, const char *rest)
{
    rest += *rest == '.';
    const size_t length = strcspn(rest, ".[");
    const char *key = rs_arena_text(job->arena, rest, length);
    const rs_value *old = rs_get(object, key);
    if (length == 0 || (!old && rest[length])) {
        rs_guess guess = {.typed = key};
        RS_EACH (member, object) { rs_guess_try(&guess, member->key); }
        rs_fail(job->err, RS_BAD_INPUT, "%s: there is no key \"%s\"%s", job->path, key, guess.hint);
        return NULL;
    }
    const rs_value *member = edit_at(job, old, rest + length);
    return member ? rs_with(job->arena, object, rs_keyed(key, member)) : NULL;
}

static const rs_value *edit_at(const edit *job, const rs_value *parent, const char *rest)
{
    if (!*rest) { return &job->value; }
    if (rs_is(parent, RS_KIND_LIST)) { return edit_item(job, parent, rest); }
    if (rs_is(parent, RS_KIND_OBJECT)) { return edit_member(job, parent, rest); }
    rs_fail(job->err, RS_BAD_INPUT, "%s: %.*s is neither an object nor a list", job->path, (int)(rest - job->path),
            job->path);
    return NULL;
}

rs_status rs_with_path(rs_arena *arena, const rs_value *root, const char *path, rs_value value, const rs_value **out,
                       rs_error *err)
{
    *out = NULL;
    if (!*path) { return rs_fail(err, RS_BAD_INPUT, "the path is empty"); }
    const edit job = {arena, path, value, err};
    const rs_value *edited = edit_at(&job, root, path);
    if (!edited) { return RS_BAD_INPUT; }
    *out = rs_boxed(arena, *edited);
    return RS_OK;
}
