/* Copies of events that leave something out. */
#include "core/conceal.h"

#include "base/words.h"

static rs_value filtered(rs_arena *arena, const rs_value *object, const char *const *keys, bool keep)
{
    if (!rs_is(object, RS_KIND_OBJECT)) { return *object; }
    rs_value *members = rs_arena_alloc(arena, rs_size(object), sizeof *members);
    size_t count = 0;
    RS_EACH (member, object) {
        if ((rs_find_word(member->key, keys) >= 0) == keep) { members[count++] = *member; }
    }
    return rs_object(object->key, members, count);
}

rs_value rs_with_only(rs_arena *arena, const rs_value *object, const char *const *keys)
{
    return filtered(arena, object, keys, true);
}

rs_value rs_without(rs_arena *arena, const rs_value *object, const char *const *keys)
{
    return filtered(arena, object, keys, false);
}

const rs_value *rs_with_hidden(rs_arena *arena, const rs_value *event, const char *secret)
{
    return rs_with(arena, rs_with(arena, event, rs_null(secret)), rs_bool(RS_KEY(hidden), true));
}
