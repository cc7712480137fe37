/* Reading and comparing values. */
#include "base/value.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

rs_value rs_object(const char *key, rs_value *members, size_t count)
{
    uint32_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (members[i].kind != RS_KIND_ABSENT) { members[kept++] = members[i]; }
    }
    return (rs_value){.key = key, .kind = RS_KIND_OBJECT, .count = kept, .items = members};
}

const rs_value *rs_get(const rs_value *object, const char *key)
{
    if (!rs_is(object, RS_KIND_OBJECT)) { return NULL; }
    for (size_t i = 0; i < object->count; i++) {
        const rs_value *member = &object->items[i];
        if (member->key[0] == key[0] && strcmp(member->key, key) == 0) { return member; }
    }
    return NULL;
}

const char *rs_as_text(const rs_value *value, const char *otherwise)
{
    return rs_is(value, RS_KIND_TEXT) ? value->text : otherwise;
}

double rs_as_number(const rs_value *value, double otherwise)
{
    return rs_is(value, RS_KIND_NUMBER) ? value->number : otherwise;
}

int64_t rs_as_int(const rs_value *value, int64_t otherwise)
{
    const double limit = 0x1p53;
    if (!rs_is(value, RS_KIND_NUMBER)) { return otherwise; }
    return (int64_t)(value->number > limit ? limit : value->number < -limit ? -limit : value->number);
}

bool rs_is_whole(const rs_value *value, double min, double max)
{
    return rs_is(value, RS_KIND_NUMBER) && value->number >= min && value->number <= max &&
           value->number == floor(value->number);
}

const char *rs_get_text(const rs_value *object, const char *key, const char *otherwise)
{
    return rs_as_text(rs_get(object, key), otherwise);
}

double rs_get_number(const rs_value *object, const char *key, double otherwise)
{
    return rs_as_number(rs_get(object, key), otherwise);
}

int64_t rs_get_int(const rs_value *object, const char *key, int64_t otherwise)
{
    return rs_as_int(rs_get(object, key), otherwise);
}

bool rs_get_flag(const rs_value *object, const char *key)
{
    const rs_value *member = rs_get(object, key);
    return rs_is(member, RS_KIND_BOOL) && member->truth;
}

bool rs_has_text(const rs_value *object, const char *key, const char *text)
{
    const char *held = rs_get_text(object, key, NULL);
    return held && text && strcmp(held, text) == 0;
}

static int by_key(const void *left, const void *right)
{
    const rs_value *a = *(const rs_value *const *)left;
    const rs_value *b = *(const rs_value *const *)right;
    const int order = strcmp(a->key, b->key);
    return order ? order : (a > b) - (a < b);
}

void rs_sort_members(const rs_value *object, const rs_value **members)
{
    for (size_t i = 0; i < object->count; i++) { members[i] = &object->items[i]; }
    qsort(members, object->count, sizeof(const rs_value *), by_key);
}

const rs_value **rs_sorted_members(const rs_value *object)
{
    const rs_value **members = rs_alloc(object->count, sizeof(const rs_value *));
    rs_sort_members(object, members);
    return members;
}

static bool equal_items(const rs_value *a, const rs_value *b)
{
    for (size_t i = 0; i < a->count; i++) {
        if (!rs_equal(&a->items[i], &b->items[i])) { return false; }
    }
    return true;
}

static bool equal_members(const rs_value *a, const rs_value *b)
{
    bool equal = true;
    if (a->count <= RS_FEW_MEMBERS) {
        for (size_t i = 0; equal && i < a->count; i++) { equal = rs_equal(&a->items[i], rs_get(b, a->items[i].key)); }
        return equal;
    }
    const rs_value **of_a = rs_sorted_members(a);
    const rs_value **of_b = rs_sorted_members(b);
    for (size_t i = 0; equal && i < a->count; i++) {
        equal = strcmp(of_a[i]->key, of_b[i]->key) == 0 && rs_equal(of_a[i], of_b[i]);
    }
    free(of_a);
    free(of_b);
    return equal;
}

bool rs_equal(const rs_value *a, const rs_value *b)
{
    if (!a || !b || a == b) { return a == b; }
    if (a->kind != b->kind || a->count != b->count) { return false; }
    switch (a->kind) {
    case RS_KIND_BOOL: return a->truth == b->truth;
    case RS_KIND_NUMBER: return a->number == b->number;
    case RS_KIND_TEXT: return strcmp(a->text, b->text) == 0;
    case RS_KIND_LIST: return equal_items(a, b);
    case RS_KIND_OBJECT: return equal_members(a, b);
    default: return true;
    }
}
