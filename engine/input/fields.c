/* Walks a table of fields over an object, and then the object's keys over the tables. */
#include "input/fields.h"

#include <assert.h>
#include <string.h>

#include "base/words.h"
#include "ringside/limits.h"

const rs_field rs_common_fields[] = {{"rules", RS_FIELD_KNOWN},
                                     {"$schema", RS_FIELD_KNOWN},
                                     {"title", RS_FIELD_TEXT, RS_MEMBER(rs_common_keys, title)},
                                     {"about", RS_FIELD_TEXT, RS_MEMBER(rs_common_keys, about)},
                                     {"backdrop", RS_FIELD_TEXT, RS_MEMBER(rs_common_keys, backdrop)},
                                     {"theme", RS_FIELD_KNOWN}, /* the viewer reads it */
                                     {"seed", RS_FIELD_WHOLE, RS_MEMBER(rs_common_keys, seed), 0, (double)RS_MAX_SEED},
                                     {"rolls", RS_FIELD_LIST, RS_MEMBER(rs_common_keys, rolls)},
                                     {0}};

const rs_value *rs_member(const rs_value *object, const char *key)
{
    if (!rs_is(object, RS_KIND_OBJECT)) { return NULL; }
    const rs_value *found = NULL;
    RS_EACH (member, object) {
        if (member->kind == RS_KIND_NULL || !rs_same_word(member->key, key)) { continue; }
        if (strcmp(member->key, key) == 0) { return member; }
        /* Of "HP" and "Hp", the same one must win however the keys are ordered. */
        if (!found || strcmp(member->key, found->key) < 0) { found = member; }
    }
    return found;
}

const char *rs_fx_of(const rs_value *skill)
{
    return rs_as_text(rs_member(skill, "fx"), NULL);
}

const rs_value *rs_with_member(rs_arena *arena, const rs_value *object, const char *key, const rs_value *value)
{
    const rs_value *old = rs_member(object, key);
    return rs_with(arena, object, rs_keyed(old ? old->key : key, value));
}

static const rs_field *find_field(const rs_field *fields, const char *key)
{
    for (const rs_field *field = fields; field && field->key; field++) {
        if (rs_same_word(field->key, key) || (field->alias && rs_same_word(field->alias, key))) { return field; }
    }
    return NULL;
}

/* Fails for a missing key. A key that `fields` knows is no slip for it. */
static bool refuse_missing(rs_loader *loader, const rs_value *object, const char *key, const char *choices,
                           const rs_field *fields)
{
    if (!rs_load_ok(loader)) { return false; }
    for (size_t i = 0; rs_is(object, RS_KIND_OBJECT) && i < object->count; i++) {
        const rs_value *member = &object->items[i];
        rs_guess guess = {.typed = member->key};
        rs_guess_try(&guess, key);
        if (guess.best && guess.distance && !find_field(fields, member->key)) {
            return rs_load_fail(loader, member, "unknown key, and \"%s\" is missing%s", key, guess.hint);
        }
    }
    if (choices) { return rs_load_fail(loader, object, "\"%s\" is missing (one of %s)", key, choices); }
    return rs_load_fail(loader, object, "\"%s\" is missing", key);
}

bool rs_load_missing(rs_loader *loader, const rs_value *object, const char *key, const char *choices)
{
    return refuse_missing(loader, object, key, choices, NULL);
}

static void store(void *out, const rs_field *field, const void *value, size_t size)
{
    assert(field->size == size);
    memcpy((char *)out + field->offset, value, size);
}

static void store_whole(void *out, const rs_field *field, int64_t whole)
{
    switch (field->size) {
    case 1: store(out, field, &(uint8_t){(uint8_t)whole}, 1); break;
    case 2: store(out, field, &(uint16_t){(uint16_t)whole}, 2); break;
    case 4: store(out, field, &(uint32_t){(uint32_t)whole}, 4); break;
    default: store(out, field, &whole, sizeof whole); break;
    }
}

static void store_text(void *out, const rs_field *field, const char *text)
{
    store(out, field, &text, sizeof text);
}

static bool expect_container(rs_loader *loader, const rs_value *value, const rs_field *field)
{
    if (!rs_expect(loader, value, field->kind == RS_FIELD_LIST ? RS_KIND_LIST : RS_KIND_OBJECT)) { return false; }
    if (field->max <= 0 || (value->count >= field->min && value->count <= field->max)) { return true; }
    if (field->min == field->max) {
        return rs_load_fail(loader, value, "expected %.0f entries, not %u", field->min, (unsigned)value->count);
    }
    return rs_load_fail(loader, value, "expected %.0f to %.0f entries, not %u", field->min, field->max,
                        (unsigned)value->count);
}

static void read_field(rs_loader *loader, const rs_value *value, const rs_field *field, void *out)
{
    switch (field->kind) {
    case RS_FIELD_KNOWN: break;
    case RS_FIELD_LOOKS:
        if (value->kind != RS_KIND_TEXT) { rs_load_warn(loader, value, "expected text; ignored"); }
        break;
    case RS_FIELD_NUMBER:
        store(out, field, &(double){rs_read_number(loader, value, field->min, field->max)}, sizeof(double));
        break;
    case RS_FIELD_WHOLE:
        store_whole(out, field, rs_read_whole(loader, value, (int64_t)field->min, (int64_t)field->max));
        break;
    case RS_FIELD_FLAG:
        if (rs_expect(loader, value, RS_KIND_BOOL)) { store(out, field, &value->truth, sizeof(bool)); }
        break;
    case RS_FIELD_TEXT: store_text(out, field, rs_read_text(loader, value)); break;
    case RS_FIELD_ID: store_text(out, field, rs_read_id(loader, value)); break;
    case RS_FIELD_WORD: store_whole(out, field, rs_read_word(loader, value, field->words)); break;
    case RS_FIELD_LIST:
    case RS_FIELD_OBJECT:
    case RS_FIELD_ANY:
        if (field->kind == RS_FIELD_ANY || expect_container(loader, value, field)) {
            store(out, field, &value, sizeof(const rs_value *));
        }
        break;
    }
}

bool rs_read_fields(rs_loader *loader, const rs_value *object, const rs_field *fields, void *out)
{
    if (object && !rs_expect(loader, object, RS_KIND_OBJECT)) { return false; }
    for (const rs_field *field = fields; field->key && rs_load_ok(loader); field++) {
        const rs_value *value = rs_member(object, field->key);
        if (!value && field->alias) { value = rs_member(object, field->alias); }
        if (value) {
            read_field(loader, value, field, out);
        } else if (field->required) {
            refuse_missing(loader, object, field->key, NULL, fields);
        }
    }
    return rs_load_ok(loader);
}

/* Whether `object` is the scenario itself, as written or as resolved. */
static bool is_scenario(const rs_loader *loader, const rs_value *object)
{
    for (size_t i = 0; i < loader->document_count; i++) {
        const rs_document *document = &loader->documents[i];
        if (document->root == object && document->name == loader->name) { return true; }
    }
    return false;
}

static void guess_field(rs_guess *guess, const rs_field *fields)
{
    for (const rs_field *field = fields; field && field->key; field++) {
        rs_guess_try(guess, field->key);
        rs_guess_try(guess, field->alias);
    }
}

static void check_key(rs_loader *loader, const rs_value *object, const rs_value *member, const rs_field *const *tables,
                      rs_unknown_keys unknown)
{
    const rs_field *common = is_scenario(loader, object) ? rs_common_fields : NULL;
    const rs_field *field = find_field(common, member->key);
    for (size_t i = 0; !field && tables[i]; i++) { field = find_field(tables[i], member->key); }
    if (field) {
        const char *spelling = rs_same_word(field->key, member->key) ? field->key : field->alias;
        if (strcmp(spelling, member->key) != 0 && rs_member(object, spelling) != member) {
            rs_load_fail(loader, member, "this key is repeated, in another letter case");
        }
        return;
    }
    if (unknown == RS_UNKNOWN_WARNS && loader->warning_count > RS_MAX_WARNINGS) { return; }
    rs_guess guess = {.typed = member->key};
    guess_field(&guess, common);
    for (size_t i = 0; tables[i]; i++) { guess_field(&guess, tables[i]); }
    if (unknown == RS_UNKNOWN_FAILS) {
        rs_load_fail(loader, member, "unknown key%s", guess.hint);
    } else {
        rs_load_warn(loader, member, "unknown key, ignored%s", guess.hint);
    }
}

bool rs_check_keys(rs_loader *loader, const rs_value *object, const rs_field *const *tables, rs_unknown_keys unknown)
{
    for (size_t i = 0; rs_is(object, RS_KIND_OBJECT) && i < object->count && rs_load_ok(loader); i++) {
        if (object->items[i].kind != RS_KIND_NULL) { check_key(loader, object, &object->items[i], tables, unknown); }
    }
    return rs_load_ok(loader);
}

bool rs_read_object(rs_loader *loader, const rs_value *object, const rs_field *fields, void *out)
{
    return rs_read_fields(loader, object, fields, out) &&
           rs_check_keys(loader, object, RS_TABLES(fields), RS_UNKNOWN_WARNS);
}

bool rs_read_closed_object(rs_loader *loader, const rs_value *object, const rs_field *fields, void *out)
{
    return rs_read_fields(loader, object, fields, out) &&
           rs_check_keys(loader, object, RS_TABLES(fields), RS_UNKNOWN_FAILS);
}
