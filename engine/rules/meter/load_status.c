/* Reads a status. Cowculator's key names are not all published, so some of it is found by value (M5). */
#include <string.h>

#include "base/words.h"
#include "rules/meter/describe.h"
#include "rules/meter/load.h"
#include "rules/meter/vocabulary.h"

enum { DEFAULT_MAX_STACKS = 99, MAX_ENTRY_VALUE = 1000 };
enum { POLICY_REPLACE, POLICY_STACK };
static const char *const policies[] = {"replace", "stack", NULL};

/* A status as it is written. */
typedef struct {
    meter_status status;
    const char *id;
    const rs_value *duration, *stacking, *aim, *data;
    bool allow_multiple;
} status_form;

#define STATUS(member) RS_MEMBER(status_form, status.member)

static const rs_field status_fields[] = {{"name", RS_FIELD_TEXT, STATUS(name), .required = true},
                                         {"status_id", RS_FIELD_ID, RS_MEMBER(status_form, id)},
                                         {"duration", RS_FIELD_ANY, RS_MEMBER(status_form, duration)},
                                         {"stacking", RS_FIELD_ANY, RS_MEMBER(status_form, stacking)},
                                         {"allow_multiple", RS_FIELD_FLAG, RS_MEMBER(status_form, allow_multiple)},
                                         {"max_stacks", RS_FIELD_WHOLE, STATUS(max_stacks), 1, METER_MAX_AMOUNT},
                                         {"removable", RS_FIELD_FLAG, STATUS(removable)},
                                         {"target_type", RS_FIELD_ANY, RS_MEMBER(status_form, aim)},
                                         {"data", RS_FIELD_OBJECT, RS_MEMBER(status_form, data), .required = true},
                                         {0}};

static const rs_field data_fields[] = {
    {"type", RS_FIELD_WORD, RS_MEMBER(meter_status, kind), .required = true, .words = rs_meter_kind_words},
    {"data", RS_FIELD_KNOWN},
    {0}};

/* An entry of a status that changes stats, as it is written. */
typedef struct {
    int32_t stat;
    double value;
} entry_form;

static const rs_field entry_fields[] = {
    {"stat", RS_FIELD_WORD, RS_MEMBER(entry_form, stat), .required = true, .words = rs_meter_stat_words},
    {"value", RS_FIELD_NUMBER, RS_MEMBER(entry_form, value), 0, MAX_ENTRY_VALUE, .required = true},
    {0}};

/* M34: a rise may be written 1.5 or 0.5, and a fall 0.5 or 2. */
static meter_entry compile_entry(entry_form form, bool rises)
{
    const meter_stat stat = form.stat < METER_STATS ? (meter_stat)form.stat : METER_DEFENCE;
    if (stat >= METER_FIRST_SHARE) { return (meter_entry){stat, METER_ADD, rises ? form.value : -form.value}; }
    if (rises) { return (meter_entry){stat, METER_MULTIPLY, form.value < 1 ? 1 + form.value : form.value}; }
    return (meter_entry){stat, form.value > 1 ? METER_DIVIDE : METER_MULTIPLY, form.value};
}

/* `in_data` says that the one entry is the status's `data` object itself. */
static void read_stat_entries(rs_loader *loader, const rs_value *first, size_t count, bool in_data,
                              meter_status *status)
{
    const rs_field *const known[] = {entry_fields, in_data ? data_fields : NULL, NULL};
    meter_entry *entries = rs_arena_alloc(&loader->arena, count, sizeof *entries);
    for (size_t i = 0; i < count; i++) {
        entry_form form = {0};
        if (!rs_expect(loader, &first[i], RS_KIND_OBJECT) || !rs_read_fields(loader, &first[i], entry_fields, &form)) {
            return;
        }
        rs_check_keys(loader, &first[i], known, RS_UNKNOWN_WARNS);
        entries[i] = compile_entry(form, status->kind == METER_STATS_UP);
        status->stats |= UINT32_C(1) << entries[i].stat;
    }
    status->entries = entries;
    status->entry_count = (int32_t)count;
    status->stat = rs_meter_stat_words[entries[0].stat];
}

/* The value that holds an entry's word; failing that, the text that looks most like one; or else NULL. */
static const rs_value *find_word(const rs_value *entry, const char *const *words)
{
    if (entry->kind != RS_KIND_OBJECT) { return entry; }
    const rs_value *mistyped = rs_member(entry, "effect");
    RS_EACH (member, entry) {
        if (rs_find_word(rs_as_text(member, NULL), words) >= 0) { return member; }
    }
    for (size_t i = 0; i < rs_size(entry) && !mistyped; i++) {
        if (rs_guess_among(rs_as_text(rs_at(entry, i), ""), words).best) { mistyped = rs_at(entry, i); }
    }
    return mistyped;
}

/* An entry's `value`, else its only number. `word` is not a candidate. */
static double read_amount(rs_loader *loader, const rs_value *entry, const rs_value *word)
{
    const rs_value *amount = rs_member(entry, "value");
    if (!amount || amount == word) {
        size_t numbers = 0;
        RS_EACH (member, entry) {
            if (member->kind != RS_KIND_NUMBER) { continue; }
            amount = member;
            numbers++;
        }
        if (numbers != 1) {
            rs_load_fail(loader, entry, "expected an amount: a \"value\", or else exactly one number");
            return 0;
        }
    }
    return rs_read_number(loader, amount, 0, METER_MAX_AMOUNT);
}

/* The one entry of a DOT, a control status or a shield. */
static void read_effect(rs_loader *loader, const rs_value *entry, meter_status *status)
{
    const char *const *words = rs_meter_effect_words(status->kind);
    const rs_value *word = find_word(entry, words);
    if (!word) {
        rs_load_fail(loader, entry, "expected an \"effect\" that a %s status can have, such as \"%s\"",
                     rs_meter_kind_words[status->kind], words[0]);
        return;
    }
    const int32_t index = rs_read_word(loader, word, words);
    status->effect = words[index];
    status->skips_turn = strcmp(status->effect, "skip_turn") == 0;
    if (status->kind == METER_DOT) { status->base = (meter_base)index; }
    if (status->kind != METER_CONTROL) { status->amount = read_amount(loader, entry, word); }
}

/* M5: the kind and its entries. */
static void read_data(rs_loader *loader, const rs_value *data, meter_status *status)
{
    if (!rs_read_fields(loader, data, data_fields, status)) { return; }
    const rs_value *entries = rs_member(data, "data");
    if (entries) { rs_check_keys(loader, data, RS_TABLES(data_fields), RS_UNKNOWN_WARNS); }
    const bool listed = rs_is(entries, RS_KIND_LIST);
    const size_t count = listed ? rs_size(entries) : 1;
    const rs_value *first = listed ? rs_at(entries, 0) : entries ? entries : data;

    if (rs_meter_effect_words(status->kind)) {
        if (count == 1) {
            read_effect(loader, first, status);
        } else {
            rs_load_fail(loader, entries, "a %s status takes exactly one entry", rs_meter_kind_words[status->kind]);
        }
    } else if (count >= 1 && count <= METER_MAX_ENTRIES) {
        read_stat_entries(loader, first, count, !entries, status);
    } else {
        rs_load_fail(loader, entries, "expected 1 to %d entries", METER_MAX_ENTRIES);
    }
}

static bool mentions_stack(const char *key)
{
    while (*key && !rs_starts_with_word(key, "stack")) { key++; }
    return *key != '\0';
}

/* The member that stands for `stacking` under another key, or NULL. Of several it is the one whose key sorts first,
 * so that the order they are written in does not matter. */
static const rs_value *find_stacking(const rs_value *object)
{
    const rs_value *found = NULL;
    RS_EACH (member, object) {
        if (!mentions_stack(member->key) || rs_same_word(member->key, "stacking")) { continue; }
        if (rs_find_word(rs_as_text(member, NULL), policies) < 0) { continue; }
        if (!found || strcmp(member->key, found->key) < 0) { found = member; }
    }
    return found;
}

static int32_t read_duration(rs_loader *loader, const rs_value *duration)
{
    if (!duration || rs_as_number(duration, 0) == METER_PERMANENT) { return METER_PERMANENT; }
    return (int32_t)rs_read_whole(loader, duration, 1, METER_MAX_AMOUNT);
}

const meter_status *rs_meter_read_status(meter_reader *reader, const rs_value *object, meter_aim *aim)
{
    rs_loader *loader = reader->loader;
    meter_status *status = rs_arena_alloc(&loader->arena, 1, sizeof *status);
    status_form form = {
        .status = {.caster = reader->side, .max_stacks = DEFAULT_MAX_STACKS, .removable = true, .source = object}};
    if (!rs_read_fields(loader, object, status_fields, &form)) { return status; }
    const rs_value *other_stacking = find_stacking(object);
    const rs_field other_fields[] = {{other_stacking ? other_stacking->key : NULL, RS_FIELD_KNOWN}, {0}};
    rs_check_keys(loader, object, RS_TABLES(status_fields, other_fields), RS_UNKNOWN_WARNS);

    *status = form.status;
    status->duration = read_duration(loader, form.duration);
    const rs_value *policy = form.stacking ? form.stacking : other_stacking;
    const bool stacks = policy ? rs_read_word(loader, policy, policies) == POLICY_STACK : form.allow_multiple;
    if (!stacks) { status->max_stacks = 0; }
    read_data(loader, form.data, status);
    *aim = rs_meter_read_aim(loader, form.aim, METER_DEBUFFS >> status->kind & 1 ? METER_AT_ENEMY : METER_AT_SELF);
    if (!rs_load_ok(loader)) { return status; }

    status->text = rs_meter_describe_status(&loader->arena, status);
    rs_meter_label(&reader->groups, (meter_label){status->name, (int32_t)status->kind, &status->group});
    rs_meter_label(&reader->ids, (meter_label){form.id ? form.id : status->name, 0, &status->id});
    return status;
}
