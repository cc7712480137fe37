/* One immutable tree type for everything that is JSON outside: scenarios, events and choices.
 *
 * A value owns nothing. A rule set builds an event on its stack, a parser builds one in an arena, and whoever wants
 * to keep one copies it. Events may come from anyone's engine, so every reader here accepts NULL and any kind. */
#ifndef RINGSIDE_VALUE_H
#define RINGSIDE_VALUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ringside/error.h"
#include "ringside/memory.h"

/* What a value holds. */
typedef enum {
    RS_KIND_ABSENT, /* a member that rs_when left out; never found inside a list or an object */
    RS_KIND_NULL,
    RS_KIND_BOOL,
    RS_KIND_NUMBER,
    RS_KIND_TEXT,
    RS_KIND_LIST,
    RS_KIND_OBJECT
} rs_kind;

/* A JSON value, with its key when it is a member of an object. */
typedef struct rs_value {
    const char *key;
    rs_kind kind;
    uint32_t count; /* of `items`; 0 for anything but a list or an object */
    union {
        bool truth;
        double number;
        const char *text;
        const struct rs_value *items;
    };
} rs_value;

/* Building. `key` is NULL for an item of a list, and for a root. Texts and items are borrowed. */

/* JSON's null. */
static inline rs_value rs_null(const char *key)
{
    return (rs_value){.key = key, .kind = RS_KIND_NULL};
}

/* True or false. */
static inline rs_value rs_bool(const char *key, bool truth)
{
    return (rs_value){.key = key, .kind = RS_KIND_BOOL, .truth = truth};
}

/* A finite number. */
static inline rs_value rs_number(const char *key, double number)
{
    return (rs_value){.key = key, .kind = RS_KIND_NUMBER, .number = number};
}

/* A whole number, exact below 2^53. */
static inline rs_value rs_int(const char *key, int64_t number)
{
    return rs_number(key, (double)number);
}

/* A whole number, or null for a negative one: a side that may be nobody, turns that may be endless. */
static inline rs_value rs_int_or_null(const char *key, int64_t number)
{
    return number < 0 ? rs_null(key) : rs_int(key, number);
}

/* UTF-8 text, or null for NULL. */
static inline rs_value rs_text(const char *key, const char *text)
{
    return text ? (rs_value){.key = key, .kind = RS_KIND_TEXT, .text = text} : rs_null(key);
}

/* A list of `count` items. */
static inline rs_value rs_list(const char *key, const rs_value *items, size_t count)
{
    return (rs_value){.key = key, .kind = RS_KIND_LIST, .count = (uint32_t)count, .items = items};
}

/* `value` under another key; absent for NULL. */
static inline rs_value rs_keyed(const char *key, const rs_value *value)
{
    rs_value keyed = value ? *value : (rs_value){.kind = RS_KIND_ABSENT};
    keyed.key = key;
    return keyed;
}

/* `member` if `present`; otherwise nothing, which rs_object leaves out. */
static inline rs_value rs_when(bool present, rs_value member)
{
    return present ? member : (rs_value){.kind = RS_KIND_ABSENT};
}

/* An object of `members`, which are closed up in place over any that are absent. */
rs_value rs_object(const char *key, rs_value *members, size_t count);

/* An object or a list written out in place. Its members live until the end of the enclosing block. */
#define RS_OBJECT(key, ...) rs_object(key, (rs_value[]){__VA_ARGS__}, RS_COUNT(((rs_value[]){__VA_ARGS__})))
#define RS_LIST(key, ...) rs_list(key, (rs_value[]){__VA_ARGS__}, RS_COUNT(((rs_value[]){__VA_ARGS__})))

/* Reading. */

/* Whether `value` exists and is of that kind. */
static inline bool rs_is(const rs_value *value, rs_kind kind)
{
    return value && value->kind == kind;
}

/* The number of items or members. */
static inline size_t rs_size(const rs_value *value)
{
    return value ? value->count : 0;
}

/* Item or member number `index`, or NULL. */
static inline const rs_value *rs_at(const rs_value *value, size_t index)
{
    return index < rs_size(value) ? &value->items[index] : NULL;
}

/* Runs the statement that follows with `item` pointing at each item or member of `parent` in turn. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `item` is being declared */
#define RS_EACH(item, parent) for (const rs_value *item = rs_at(parent, 0); item; (item) = rs_next(parent, item))

/* The item after `item` in `parent`, or NULL. */
static inline const rs_value *rs_next(const rs_value *parent, const rs_value *item)
{
    return rs_at(parent, (size_t)(item - parent->items) + 1);
}

/* The member with exactly that key, or NULL. */
const rs_value *rs_get(const rs_value *object, const char *key);

/* A value as text, a number or a whole number, or `otherwise` when it is something else. rs_as_int drops a fraction
 * and holds the result within plus or minus 2^53, so that sums of a few cannot overflow. */
const char *rs_as_text(const rs_value *value, const char *otherwise);
double rs_as_number(const rs_value *value, double otherwise);
int64_t rs_as_int(const rs_value *value, int64_t otherwise);

/* The same for a member of an object. */
const char *rs_get_text(const rs_value *object, const char *key, const char *otherwise);
double rs_get_number(const rs_value *object, const char *key, double otherwise);
int64_t rs_get_int(const rs_value *object, const char *key, int64_t otherwise);

/* Whether the member is true. */
bool rs_get_flag(const rs_value *object, const char *key);

/* Whether the member is exactly that text: rs_has_text(event, "type", "damage"). */
bool rs_has_text(const rs_value *object, const char *key, const char *text);

/* Whether two values are the same, or both NULL. The order of an object's members makes no difference. */
bool rs_equal(const rs_value *a, const rs_value *b);

/* Copying and editing. The results live in `arena`. */

/* A copy that shares nothing with `value`. */
const rs_value *rs_copy(rs_arena *arena, const rs_value *value);

/* `object` with `member` in place of the one with its key, or added; an absent member (rs_keyed(key, NULL)) removes
 * it. The other members are shared, and so is whatever `member` points to. */
const rs_value *rs_with(rs_arena *arena, const rs_value *object, rs_value member);

/* Sets *out to `root` with `value` at a path such as "fighters[0].stats.atk". Only the last key may be new. */
rs_status rs_with_path(rs_arena *arena, const rs_value *root, const char *path, rs_value value, const rs_value **out,
                       rs_error *err);

/* Appends `value` as JSON on one line, the same in any locale. */
void rs_write_json(rs_buffer *out, const rs_value *value);

/* Appends `event` to the rs_buffer at `buffer` as one line of a replay. It can serve as a battle's listener. */
void rs_write_event(void *buffer, const rs_value *event);

/* Parses UTF-8 JSON into `arena`. Comments and trailing commas pass; a repeated key and text after the value do not.
 * A fault reads "NAME:LINE:COLUMN: cause", with lines counted from `first_line`. */
rs_status rs_parse_json(rs_arena *arena, const char *text, size_t length, const char *name, size_t first_line,
                        const rs_value **out, rs_error *err);

#endif
