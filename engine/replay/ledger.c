/* The verdict's own fields always tell of the earliest fault in the list. */
#include "replay/ledger.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 32 << 20 }; /* of problems kept for one battle */

void rs_ledger_open(rs_ledger *ledger, const rs_verify_options *options)
{
    const rs_level level = options->level == RS_LEVEL_BEST ? RS_LEVEL_RERUN : options->level;
    *ledger = (rs_ledger){.options = *options, .verdict = {.level = level, .message = ""}};
}

void rs_ledger_free(rs_ledger *ledger)
{
    free(ledger->faults);
    free(ledger->warnings);
    rs_arena_free(&ledger->arena);
}

bool rs_ledger_wants_more(const rs_ledger *ledger)
{
    const rs_verdict *verdict = &ledger->verdict;
    return verdict->status == RS_OK || (verdict->status == RS_MISMATCH && ledger->options.all && !verdict->parted_line);
}

void rs_ledger_follow(rs_ledger *ledger, const rs_value *event)
{
    const rs_event_type type = rs_event_type_of(event);
    if (type == RS_EVENT_TURN) { ledger->skill[0] = '\0'; }
    if (type != RS_EVENT_ACTION) { return; }
    const char *name = rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(skill), ""));
    size_t length = strnlen(name, sizeof ledger->skill - 1);
    while (length && ((unsigned char)name[length] & 0xc0) == 0x80) { length--; }
    memcpy(ledger->skill, name, length);
    ledger->skill[length] = '\0';
}

void rs_ledger_advance(rs_ledger *ledger)
{
    ledger->here.event++;
    if (ledger->verdict.status != RS_OK) { return; }
    ledger->verdict.event = ledger->here.event;
    ledger->verdict.turn = ledger->here.turn;
}

static void set_field(rs_problem *problem, const char *field)
{
    problem->field = field;
    problem->recorded = field ? rs_get(problem->recorded_event, field) : NULL;
    problem->expected = field ? rs_get(problem->expected_event, field) : NULL;
}

static rs_problem copy_problem(rs_arena *arena, rs_problem problem)
{
    problem.type = rs_arena_copy(arena, problem.type);
    problem.skill = rs_arena_copy(arena, problem.skill);
    problem.field = rs_arena_copy(arena, problem.field);
    problem.message = rs_arena_copy(arena, problem.message);
    problem.recorded = rs_copy(arena, problem.recorded);
    problem.expected = rs_copy(arena, problem.expected);
    problem.recorded_event = rs_copy(arena, problem.recorded_event);
    problem.expected_event = rs_copy(arena, problem.expected_event);
    return problem;
}

/* A few checks learn only later that an event was at fault, so a problem may belong before others. */
static void insert(rs_ledger *ledger, rs_problems *list, rs_problem **items, size_t *capacity, rs_problem problem)
{
    if (list->count && ledger->arena.bytes + *capacity * sizeof problem > MOST_BYTES) {
        list->left_out++;
        return;
    }
    list->items = *items = rs_grow(*items, capacity, list->count + 1, sizeof problem);
    size_t at = list->count++;
    for (; at > 0 && (*items)[at - 1].event > problem.event; at--) { (*items)[at] = (*items)[at - 1]; }
    (*items)[at] = copy_problem(&ledger->arena, problem);
}

static void show_first_fault(rs_verdict *verdict)
{
    const rs_problem *first = verdict->faults.items;
    verdict->status = RS_MISMATCH;
    verdict->event = first->event;
    verdict->line = first->line;
    verdict->turn = first->turn;
    verdict->cut_short = first->cut_short;
    verdict->field = first->field;
    verdict->recorded = first->recorded;
    verdict->expected = first->expected;
    verdict->recorded_event = first->recorded_event;
    verdict->expected_event = first->expected_event;
    verdict->message = first->message;
}

static void add_fault(rs_ledger *ledger, rs_problem problem)
{
    if (!rs_ledger_wants_more(ledger)) { return; }
    insert(ledger, &ledger->verdict.faults, &ledger->faults, &ledger->fault_capacity, problem);
    show_first_fault(&ledger->verdict);
}

static rs_problem describe(const rs_ledger *ledger, rs_event_place place, const rs_value *event, const rs_fault *fault)
{
    const bool in_action = ledger->skill[0] && place.event == ledger->here.event && !rs_event_is(event, RS_EVENT_END);
    rs_problem problem = {.event = place.event,
                          .line = place.line,
                          .turn = place.turn,
                          .type = rs_get_text(event, RS_KEY(type), NULL),
                          .skill = rs_get_text(event, RS_KEY(cause), event && in_action ? ledger->skill : NULL),
                          .recorded_event = event,
                          .expected_event = fault->expected,
                          .message = fault->why.text,
                          .cut_short = !event};
    set_field(&problem, fault->field);
    return problem;
}

void rs_ledger_fault(rs_ledger *ledger, const rs_value *event, const rs_fault *fault)
{
    add_fault(ledger, describe(ledger, ledger->here, event, fault));
}

void rs_ledger_report(rs_ledger *ledger, rs_check_id check, rs_event_place place, const rs_value *event,
                      const rs_fault *fault)
{
    if (rs_check_allowed(&ledger->options, check) || rs_field_is_among(event, fault->field, ledger->options.ignored)) {
        return;
    }
    const rs_check *named = rs_check_at(check);
    rs_problem problem = describe(ledger, place, event, fault);
    problem.check = named->name;
    if (named->warns) {
        insert(ledger, &ledger->verdict.warnings, &ledger->warnings, &ledger->warning_capacity, problem);
    }
    if (!named->warns || ledger->options.strict) { add_fault(ledger, problem); }
}

void rs_ledger_blame_event(rs_ledger *ledger, const char *message)
{
    const rs_problems *faults = &ledger->verdict.faults;
    if (ledger->verdict.status != RS_MISMATCH || faults->left_out) { return; }
    rs_problem *latest = &ledger->faults[faults->count - 1];
    latest->message = rs_arena_copy(&ledger->arena, message);
    set_field(latest, RS_KEY(type));
    show_first_fault(&ledger->verdict);
}

void rs_ledger_refuse(rs_ledger *ledger, const char *why)
{
    ledger->verdict.status = RS_BAD_INPUT;
    ledger->verdict.line = ledger->here.line;
    ledger->verdict.message = rs_arena_copy(&ledger->arena, why);
}

static rs_problems copy_problems(rs_arena *arena, rs_problems list)
{
    rs_problem *items = list.count ? rs_arena_alloc(arena, list.count, sizeof *items) : NULL;
    for (size_t i = 0; i < list.count; i++) { items[i] = copy_problem(arena, list.items[i]); }
    list.items = items;
    return list;
}

rs_verdict rs_verdict_copy(rs_arena *arena, const rs_verdict *verdict)
{
    rs_verdict copy = *verdict;
    copy.faults = copy_problems(arena, verdict->faults);
    copy.warnings = copy_problems(arena, verdict->warnings);
    copy.title = rs_arena_copy(arena, verdict->title);
    if (copy.faults.count) { show_first_fault(&copy); }
    copy.status = verdict->status;
    copy.line = verdict->line;
    copy.message = rs_arena_copy(arena, verdict->message);
    return copy;
}
