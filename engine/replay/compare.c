/* Compares a recorded event with the right one. Each field that we write must be there with our value, and a field that
 * we never write is someone else's business. The loose fields are the exceptions to both. */
#include "replay/compare.h"

#include <string.h>

/* Those of the replay format itself: they change what a viewer shows under any rules. A release that adds a field to
 * the events of every rule set lists it here, as RS_ADDED_LATER. */
static const rs_loose_fields format_fields[] = {
    {"turn", "skipped"},    {"action", "passive"},  {"action", "fx", RS_ONLY_LOOKS},
    {"damage", "guard"},    {"choice", "refused"},  {"status", "hp max_hp replaces"},
    {"shield", "replaces"}, {NULL, "shield_turns"}, {0},
};

typedef struct {
    const rs_rules *rules;
    const char *type;
} context;

static bool has_word(const char *words, const char *word)
{
    while (*words) {
        const size_t length = strcspn(words, " ");
        if (strncmp(words, word, length) == 0 && word[length] == '\0') { return true; }
        words += length + (words[length] == ' ');
    }
    return false;
}

static const rs_loose_fields *find_in(const rs_loose_fields *table, const char *type, const char *key)
{
    for (const rs_loose_fields *row = table; row && row->keys; row++) {
        if ((!row->type || strcmp(row->type, type) == 0) && has_word(row->keys, key)) { return row; }
    }
    return NULL;
}

const rs_loose_fields *rs_loose_field_find(const rs_rules *rules, const char *type, const char *key)
{
    const rs_loose_fields *own = find_in(rules->loose_fields, type, key);
    return own ? own : find_in(format_fields, type, key);
}

static bool may_be_missing(const context *c, const char *key)
{
    const rs_loose_fields *loose = rs_loose_field_find(c->rules, c->type, key);
    return (loose && loose->why != RS_WRITTEN_SOMETIMES) || strcmp(key, "steps") == 0;
}

static const char *wrong_member(const context *c, const rs_value *recorded, const rs_value *expected);

/* The objects in a list, such as `steps`, are records with fields as an event is. Any other object is a map, in which
 * a further key is further data. */
static bool holds(const context *c, const rs_value *recorded, const rs_value *expected)
{
    if (expected->kind != RS_KIND_LIST) { return rs_equal(recorded, expected); }
    if (recorded->kind != RS_KIND_LIST || recorded->count != expected->count) { return false; }
    for (size_t i = 0; i < expected->count; i++) {
        const rs_value *found = &recorded->items[i];
        const rs_value *right = &expected->items[i];
        const bool records = found->kind == RS_KIND_OBJECT && right->kind == RS_KIND_OBJECT;
        if (records ? wrong_member(c, found, right) != NULL : !holds(c, found, right)) { return false; }
    }
    return true;
}

static const char *wrong_member(const context *c, const rs_value *recorded, const rs_value *expected)
{
    const char *wrong_steps = NULL;
    size_t met = 0;
    RS_EACH (right, expected) {
        const rs_value *found = rs_get(recorded, right->key);
        met += found != NULL;
        if (found ? holds(c, found, right) : may_be_missing(c, right->key)) { continue; }
        if (strcmp(right->key, "steps") != 0) { return right->key; }
        wrong_steps = right->key;
    }
    for (size_t i = 0; met < recorded->count && i < recorded->count; i++) {
        const char *key = recorded->items[i].key;
        const rs_loose_fields *loose = rs_get(expected, key) ? NULL : rs_loose_field_find(c->rules, c->type, key);
        if (loose && loose->why != RS_ONLY_LOOKS) { return key; }
    }
    return wrong_steps;
}

const char *rs_wrong_field(const rs_rules *rules, const rs_value *recorded, const rs_value *expected)
{
    const context c = {rules, rs_get_text(expected, RS_KEY(type), "")};
    return rs_has_text(recorded, RS_KEY(type), c.type) ? wrong_member(&c, recorded, expected) : "type";
}
