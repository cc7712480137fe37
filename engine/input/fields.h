/* Reads JSON into structs from tables. Null counts as absent, and keys and fixed words match in any letter case.
 *
 *     static const rs_field unit_fields[] = {
 *         {"health", RS_FIELD_WHOLE, RS_MEMBER(unit, health), 1, 1e9, .required = true},
 *         {"defence", RS_FIELD_NUMBER, RS_MEMBER(unit, defence), 0, 1e9, .alias = "defense"},
 *         {"element", RS_FIELD_WORD, RS_MEMBER(unit, element), .words = element_words},
 *         {0}};
 */
#ifndef RS_INPUT_FIELDS_H
#define RS_INPUT_FIELDS_H

#include <stddef.h>

#include "input/loader.h"

/* What a field must hold, and the C type of the member that receives it. */
typedef enum {
    RS_FIELD_KNOWN,  /* anything, and no member: the caller reads it itself, or ignores it */
    RS_FIELD_LOOKS,  /* text that only the viewer reads, and no member. Anything else is a warning */
    RS_FIELD_NUMBER, /* double, from `min` to `max` */
    RS_FIELD_WHOLE,  /* an integer of any width, from `min` to `max` */
    RS_FIELD_FLAG,   /* bool */
    RS_FIELD_TEXT,   /* const char * */
    RS_FIELD_ID,     /* const char *: text, or a whole number as its decimal text */
    RS_FIELD_WORD,   /* an integer or an enum: the index in `words` */
    RS_FIELD_LIST,   /* const rs_value *, with `min` to `max` items if `max` is above 0 */
    RS_FIELD_OBJECT, /* const rs_value *, likewise */
    RS_FIELD_ANY     /* const rs_value * */
} rs_field_kind;

/* One row of a table, which ends with {0}. */
typedef struct {
    const char *key;
    rs_field_kind kind;
    size_t offset, size;
    double min, max;
    bool required;
    const char *alias;        /* another spelling, which loses to `key` */
    const char *const *words; /* ends with NULL */
} rs_field;

/* The `offset` and `size` of a row. */
#define RS_MEMBER(type, member) offsetof(type, member), sizeof(((type *)0)->member) /* NOLINT(bugprone-sizeof-*) */

/* Some tables, as rs_check_keys takes them. */
#define RS_TABLES(...) ((const rs_field *const[]){__VA_ARGS__, NULL})

/* What becomes of a key that no table has. Either message suggests the nearest known key. */
typedef enum { RS_UNKNOWN_WARNS, RS_UNKNOWN_FAILS } rs_unknown_keys;

/* Each of these returns whether the loader is still free of faults. */

/* Fills `out` from `object` and warns of unknown keys. An absent field keeps the value that `out` has, and a NULL
 * object is an empty one. */
bool rs_read_object(rs_loader *loader, const rs_value *object, const rs_field *fields, void *out);

/* The same, but an unknown key is a fault. */
bool rs_read_closed_object(rs_loader *loader, const rs_value *object, const rs_field *fields, void *out);

/* The same with no eye for unknown keys, for an object that several tables share. */
bool rs_read_fields(rs_loader *loader, const rs_value *object, const rs_field *fields, void *out);

/* Looks for keys that are in none of `tables`, which ends with NULL. A scenario's common keys are always known. */
bool rs_check_keys(rs_loader *loader, const rs_value *object, const rs_field *const *tables, rs_unknown_keys unknown);

/* Fails unless `value` is of that kind. */
bool rs_expect(rs_loader *loader, const rs_value *value, rs_kind kind);

/* Single values, such as a list's items. After a fault the result is still harmless: `min`, "" or 0. */
double rs_read_number(rs_loader *loader, const rs_value *value, double min, double max);
int64_t rs_read_whole(rs_loader *loader, const rs_value *value, int64_t min, int64_t max);
const char *rs_read_text(rs_loader *loader, const rs_value *value);
const char *rs_read_id(rs_loader *loader, const rs_value *value);
int32_t rs_read_word(rs_loader *loader, const rs_value *value, const char *const *words);

/* The member with that key, or else with it in another letter case. NULL if there is none or it is null. */
const rs_value *rs_member(const rs_value *object, const char *key);

/* As rs_with, but `value` takes the place of the member that rs_member finds, and its spelling. NULL removes it. */
const rs_value *rs_with_member(rs_arena *arena, const rs_value *object, const char *key, const rs_value *value);

/* Fails because `object` lacks `key`, and points out a key that may be a slip for it. `choices` may be NULL. */
bool rs_load_missing(rs_loader *loader, const rs_value *object, const char *key, const char *choices);

/* A skill's `fx`, or NULL. It is no fault for it to be anything but text: the viewer warns of what it cannot draw. */
const char *rs_fx_of(const rs_value *skill);

/* The keys that every scenario may have, and their table. */
typedef struct {
    const char *title, *about, *backdrop;
    int64_t seed;
    const rs_value *rolls;
} rs_common_keys;
extern const rs_field rs_common_fields[];

/* Fails with "expected WHAT, not VALUE" and the hint, which may be empty. */
bool rs_load_refuse(rs_loader *loader, const rs_value *value, const char *what, const char *hint);

#endif
