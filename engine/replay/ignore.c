/* Leaving fields out of a comparison. */
#include <string.h>

#include "base/value.h"
#include "ringside/verify.h"

/* What follows `key` and a dot at the start of `path`, "" if the key is all of it, or NULL. */
static const char *past_key(const char *path, const char *key)
{
    const size_t length = strlen(key);
    if (strncmp(path, key, length) != 0) { return NULL; }
    return path[length] == '.' ? path + length + 1 : path[length] ? NULL : "";
}

/* `value` without what lies at `path`; with `anywhere`, the path may begin at any depth. Lists add nothing to a path.
 */
static const rs_value *without_path(rs_arena *arena, const rs_value *value, const char *path, bool anywhere)
{
    rs_value *items = NULL;
    for (size_t i = 0; i < value->count; i++) {
        const rs_value *item = &value->items[i];
        const char *rest = item->key ? past_key(path, item->key) : NULL;
        const rs_value *kept = item;
        if (rest) {
            kept = *rest ? without_path(arena, item, rest, false) : NULL;
        } else if (item->count && (anywhere || !item->key)) {
            kept = without_path(arena, item, path, anywhere);
        }
        if (kept == item) { continue; }
        if (!items) { items = rs_share_items(arena, value, 0); }
        items[i] = rs_keyed(item->key, kept);
    }
    if (!items) { return value; }
    const bool list = value->kind == RS_KIND_LIST;
    return rs_boxed(arena,
                    (list ? rs_list(value->key, items, value->count) : rs_object(value->key, items, value->count)));
}

const rs_value *rs_event_without(rs_arena *arena, const rs_value *event, rs_names fields)
{
    const rs_value *type = rs_get(event, RS_KEY(type));
    for (size_t i = 0; event && i < fields.count; i++) {
        const char *path = fields.items[i];
        const char *after_type = past_key(path, rs_as_text(type, ""));
        if (after_type && *after_type) { event = without_path(arena, event, after_type, false); }
        event = without_path(arena, event, path, !strchr(path, '.'));
    }
    return type && !rs_get(event, RS_KEY(type)) ? rs_with(arena, event, *type) : event;
}

bool rs_field_is_among(const rs_value *event, const char *field, rs_names fields)
{
    if (!rs_is(event, RS_KIND_OBJECT) || fields.count == 0 || strcmp(field, RS_KEY(type)) == 0) { return false; }
    rs_arena arena = {0};
    const bool among = !rs_get(rs_event_without(&arena, rs_with(&arena, event, rs_null(field)), fields), field);
    rs_arena_free(&arena);
    return among;
}
