/* The ways to object to an event. */
#include "replay/audit_rules.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/words.h"

static bool allows(const rs_scrutiny *s, rs_check_id check)
{
    return rs_check_allowed(&s->audit->ledger->options, check);
}

/* The types that came after the first release passed unread in it, so whatever is wrong with one is only a warning. */
static rs_check_id charged(const rs_scrutiny *s, rs_check_id check)
{
    return rs_check_at(s->check)->warns ? s->check : check;
}

void rs_object_to(rs_scrutiny *s, rs_check_id check, const char *field, const char *format, ...)
{
    if (!rs_check_at(check)->warns) { check = charged(s, check); }
    if (s->wrong || allows(s, check)) { return; }
    rs_buffer complaint = {0};
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&complaint, format, arguments);
    va_end(arguments);
    rs_fault fault;
    rs_fault_with(&fault, field, NULL, "%s.%s %s", s->type, field, complaint.data);
    rs_buffer_free(&complaint);
    rs_ledger *ledger = s->audit->ledger;
    rs_ledger_report(ledger, check, ledger->here, s->event, &fault);
    s->wrong = !rs_check_at(check)->warns || check == s->check;
}

const rs_value *rs_stated(const rs_scrutiny *s, const char *key)
{
    const rs_value *value = rs_get(s->event, key);
    return rs_is(value, RS_KIND_NULL) ? NULL : value;
}

int64_t rs_need_whole(rs_scrutiny *s, const char *key)
{
    const rs_value *value = rs_get(s->event, key);
    const int64_t number = rs_as_int(value, 0);
    if (!rs_is(value, RS_KIND_NUMBER)) {
        rs_object_to(s, RS_CHECK_FIELDS, key, value ? "should be a whole number below 2^53" : "is missing");
    } else if (value->number != (double)number) {
        if (!s->audit->inexact) { rs_object_to(s, RS_CHECK_FRACTIONS, key, "should be a whole number below 2^53"); }
        s->audit->inexact = true;
    }
    return number;
}

int64_t rs_need_within(rs_scrutiny *s, rs_check_id check, const char *key, int64_t min, int64_t max)
{
    const int64_t number = rs_need_whole(s, key);
    if (number < min || number - s->audit->inexact > max) {
        rs_object_to(s, check, key, "is %" PRId64 ", but should be at %s %" PRId64, number,
                     number < min ? "least" : "most", number < min ? min : max);
    }
    return number;
}

void rs_need_exactly(rs_scrutiny *s, rs_check_id check, const char *key, int64_t right)
{
    /* The level before and each of two changes may have lost a fraction. */
    static const double lost = 2;
    const double gap = fabs(rs_get_number(s->event, key, INFINITY) - (double)right);
    if (gap == 0 || (s->audit->inexact && gap < lost) || allows(s, check)) { return; }
    if (!s->wrong_number) {
        s->wrong_number = key;
        s->number_check = check;
    }
    s->corrected = rs_with(&s->audit->scratch, s->corrected, rs_int(key, right));
}

void rs_need_word(rs_scrutiny *s, rs_check_id check, const char *key, const char *const *words)
{
    const char *word = rs_get_text(s->event, key, "");
    size_t count = 0;
    for (; words[count]; count++) {
        if (strcmp(word, words[count]) == 0) { return; }
    }
    rs_buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        rs_buffer_format(&list, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", words[i]);
    }
    rs_object_to(s, check, key, "should be %s", list.data);
    rs_buffer_free(&list);
}

/* Whether this id, which never spawned, is met for the first time. */
static bool is_new_stranger(rs_audit *audit, const char *id)
{
    for (size_t i = 0; i < audit->stranger_count; i++) {
        if (strcmp(audit->strangers[i], id) == 0) { return false; }
    }
    if (audit->stranger_count < RS_MAX_STRANGERS) {
        audit->strangers[audit->stranger_count++] = rs_arena_copy(&audit->units, id);
    }
    return true;
}

const rs_unit *rs_need_unit(rs_scrutiny *s, const char *field, const rs_value *id)
{
    const rs_board *board = &s->audit->board;
    const rs_unit *unit = rs_board_unit(board, rs_as_text(id, NULL));
    if (unit || s->wrong) { return unit; }
    if (!rs_is(id, RS_KIND_TEXT)) {
        rs_object_to(s, RS_CHECK_FIELDS, field, id ? "should name a unit by its id, as text" : "is missing");
    } else if (!allows(s, RS_CHECK_UNKNOWN_ID) &&
               (rs_check_at(s->check)->warns || is_new_stranger(s->audit, id->text))) {
        rs_guess guess = {.typed = id->text};
        for (size_t i = 0; i < board->unit_count; i++) { rs_guess_try(&guess, board->units[i].id); }
        rs_object_to(s, RS_CHECK_UNKNOWN_ID, field, "names \"%.60s\", which has not spawned%s", id->text, guess.hint);
    }
    return NULL;
}

rs_audit_unit *rs_notes_on(const rs_audit *audit, const rs_unit *unit)
{
    return &audit->notes[unit - audit->board.units];
}
