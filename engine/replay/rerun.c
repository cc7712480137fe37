/* The battle runs one step ahead of the record, and its events wait in a queue to be met. When the queue is empty, the
 * next recorded event says how to go on: it may be a person's choice, their leaving, or a branch. Such an event is
 * input, but the battle then writes its own account of it, which is compared like any other. */
#include "replay/rerun.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/value.h"
#include "core/scenario.h"
#include "replay/compare.h"
#include "replay/spelling.h"
#include "ringside/limits.h"
#include "ringside/replay.h"

rs_status rs_replay_scenario(const rs_value *start, rs_scenario **out, rs_error *err)
{
    const char *name = rs_get_text(start, RS_KEY(rules), NULL);
    const rs_rules *rules = rs_rules_find(name);
    const rs_value *document = rs_get(start, RS_KEY(scenario));
    *out = NULL;
    if (!name) { return rs_fail(err, RS_BAD_INPUT, "start names no \"rules\""); }
    if (!rules) { return rs_fail(err, RS_BAD_INPUT, "the rules \"%.60s\" are unknown", name); }
    const rs_value *version = rs_get(start, RS_KEY(rules_version));
    if (!rs_is_whole(version, 1, rules->version)) {
        return rs_fail(err, RS_BAD_INPUT, "start.rules_version is not %d, which is this release's version of %s%s",
                       (int)rules->version, rules->name, rules->version > 1 ? ", or an earlier one" : "");
    }
    if (!rs_is(document, RS_KIND_OBJECT)) { return rs_fail(err, RS_BAD_INPUT, "start holds no \"scenario\""); }
    if (!rs_is_whole(rs_get(start, RS_KEY(seed)), 0, RS_MAX_SEED)) {
        return rs_fail(err, RS_BAD_INPUT, "start.seed is not a whole number from 0 to %" PRIu64, RS_MAX_SEED);
    }
    const rs_value root = rs_keyed(NULL, document);
    return rs_scenario_at_version(&root, "start.scenario", (int32_t)version->number, out, err);
}

const char *rs_rerun_needs(const rs_scenario *scenario)
{
    return scenario->rules->disclosed_by ? scenario->rules->disclosed_by(scenario->setup) : NULL;
}

/* Of `start`, only what the rerun could get differently: the rest was its input. */
static const rs_value *without_input(rs_arena *arena, const rs_value *start)
{
    start = rs_with(arena, start, rs_keyed(RS_KEY(scenario), NULL));
    return rs_size(rs_get(start, RS_KEY(played))) ? start : rs_with(arena, start, rs_keyed(RS_KEY(played), NULL));
}

static void enqueue(void *user, const rs_value *event)
{
    rs_rerun *rerun = user;
    if (!rerun->begun && rerun->count == 0) { event = without_input(&rerun->arena, event); }
    rerun->queue = rs_grow(rerun->queue, &rerun->capacity, rerun->count + 1, sizeof(const rs_value *));
    rerun->queue[rerun->count++] = rs_copy(&rerun->arena, event);
}

void rs_rerun_open(rs_rerun *rerun, const rs_scenario *scenario, const rs_value *start, const rs_value *disclosure)
{
    rs_battle_options options = {.scenario = scenario, .on_event = enqueue, .user = rerun, .disclosure = disclosure};
    RS_EACH (side, rs_get(start, RS_KEY(played))) {
        if (rs_is_whole(side, 0, RS_SIDES - 1)) { options.played[rs_as_int(side, 0)] = true; }
    }
    *rerun = (rs_rerun){.rules = scenario->rules};
    rerun->battle = rs_battle_new(&options, (uint64_t)rs_get_int(start, RS_KEY(seed), 0));
    rs_battle_step(rerun->battle);
}

void rs_rerun_open_played(rs_rerun *rerun, const rs_rules *rules, rs_event_list events)
{
    *rerun = (rs_rerun){.rules = rules, .count = events.count, .begun = true};
    rerun->queue = rs_grow(NULL, &rerun->capacity, events.count, sizeof(const rs_value *));
    memcpy(rerun->queue, events.items, events.count * sizeof(const rs_value *));
}

void rs_rerun_close(rs_rerun *rerun)
{
    rs_battle_free(rerun->battle);
    rs_arena_free(&rerun->arena);
    free(rerun->queue);
    *rerun = (rs_rerun){0};
}

bool rs_rerun_caught_up(const rs_rerun *rerun)
{
    return rerun->next == rerun->count;
}

bool rs_rerun_over(const rs_rerun *rerun)
{
    return rs_rerun_caught_up(rerun) && (!rerun->battle || rs_battle_progress(rerun->battle)->state == RS_BATTLE_ENDED);
}

static void empty_queue(rs_rerun *rerun)
{
    rerun->next = rerun->count = 0;
    rs_arena_clear(&rerun->arena);
}

static void step_to_an_event(rs_rerun *rerun)
{
    while (rerun->count == 0 && rerun->battle && rs_battle_progress(rerun->battle)->state == RS_BATTLE_READY) {
        rs_battle_step(rerun->battle);
    }
}

static rs_status follow_branch(rs_rerun *rerun, const rs_value *event, rs_fault *fault)
{
    const rs_value *side = rs_get(event, RS_KEY(side));
    if (!rs_is(side, RS_KIND_NULL) && !rs_is_whole(side, 0, RS_SIDES - 1)) {
        return rs_fault_with(fault, "side", NULL, "branch.side should be 0, 1 or null");
    }
    if (!rs_is_whole(rs_get(event, RS_KEY(seed)), 0, RS_MAX_SEED)) {
        return rs_fault_with(fault, "seed", NULL, "branch.seed should be a whole number from 0 to %" PRIu64,
                             RS_MAX_SEED);
    }
    rs_battle_branch(rerun->battle, (int)rs_as_int(side, RS_NOBODY), (uint64_t)rs_get_int(event, RS_KEY(seed), 0));
    return RS_OK;
}

/* The battle waits for a person, who either chose or left. */
static rs_status follow_person(rs_rerun *rerun, const rs_value *event, rs_fault *fault)
{
    const int32_t side = rs_battle_progress(rerun->battle)->side;
    const rs_value awaited =
        RS_OBJECT(NULL, rs_text(RS_KEY(type), rs_event_type_name(RS_EVENT_CHOICE)), rs_text(RS_KEY(by), "player"));
    const rs_value *expected = rs_copy(&rerun->arena, &awaited);
    if (!rs_event_is(event, RS_EVENT_CHOICE)) {
        rs_battle_abandon(rerun->battle);
        if (rerun->count && rs_has_text(event, RS_KEY(type), rs_get_text(rerun->queue[0], RS_KEY(type), ""))) {
            return RS_OK;
        }
        rerun->count = 0;
        return rs_fault_in_field(fault, event, expected, "type");
    }
    if (!rs_has_text(event, RS_KEY(by), "player")) { return rs_fault_in_field(fault, event, expected, "by"); }
    rs_error why;
    if (rs_battle_choose(rerun->battle, event, &why) == RS_OK) { return RS_OK; }
    return rs_fault_with(fault, "choice", NULL, "side %d cannot have made this choice: %s", (int)side, why.text);
}

/* Has the battle write the events that the record's next should be the first of. */
static rs_status play_on(rs_rerun *rerun, const rs_value *event, rs_fault *fault)
{
    static const char extra[] = "this event is extra: the battle has ended";
    empty_queue(rerun);
    if (!rerun->battle) { return rs_fault_with(fault, "type", NULL, extra); }
    const rs_progress *progress = rs_battle_progress(rerun->battle);
    rs_status status = RS_OK;
    if (progress->state == RS_BATTLE_READY && rs_event_is(event, RS_EVENT_BRANCH)) {
        status = follow_branch(rerun, event, fault);
    }
    if (status == RS_OK) { step_to_an_event(rerun); }
    if (rerun->count == 0 && progress->state == RS_BATTLE_WAITING) { status = follow_person(rerun, event, fault); }
    if (status != RS_OK || rerun->count > 0) { return status; }
    rs_error why;
    if (rs_battle_fault(rerun->battle, &why) != RS_OK) {
        return rs_fault_with(fault, "type", NULL, "by the rules, the battle cannot go on to this event: %s", why.text);
    }
    return rs_fault_with(fault, "type", NULL, extra);
}

void rs_rerun_pass(rs_rerun *rerun)
{
    const rs_value *event = rerun->queue[rerun->next++];
    if (rs_event_is(event, RS_EVENT_TURN)) { rerun->turn = rs_get_int(event, RS_KEY(turn), 0); }
    rerun->begun = true;
}

rs_status rs_rerun_check(rs_rerun *rerun, const rs_value *event, rs_fault *fault)
{
    if (rs_rerun_caught_up(rerun) && play_on(rerun, event, fault) != RS_OK) { return RS_MISMATCH; }
    const rs_value *expected = rerun->queue[rerun->next];
    const char *field = rs_wrong_field(rerun->rules, event, expected);
    if (!rerun->begun && !field && !rs_get(expected, RS_KEY(played))) {
        const rs_value *played = rs_get(event, RS_KEY(played));
        const bool nobody = !played || played->kind == RS_KIND_NULL || (played->kind == RS_KIND_LIST && !played->count);
        if (!nobody) { field = "played"; }
    }
    rs_rerun_pass(rerun);
    return field ? rs_fault_in_field(fault, event, expected, field) : RS_OK;
}

/* False only if no parser could read the event as a `branch`. */
static bool may_be_branch(const char *text, size_t length)
{
    static const char word[] = "branch";
    const char *end = text + length;
    for (const char *b = memchr(text, 'b', length); b; b = memchr(b + 1, 'b', (size_t)(end - b - 1))) {
        if ((size_t)(end - b) >= sizeof word - 1 && memcmp(b, word, sizeof word - 1) == 0) { return true; }
    }
    return memchr(text, '\\', length) != NULL;
}

bool rs_rerun_check_text(rs_rerun *rerun, const char *text, size_t length)
{
    if (!rerun->begun) { return false; }
    if (rs_rerun_caught_up(rerun) && !may_be_branch(text, length)) {
        empty_queue(rerun);
        step_to_an_event(rerun);
    }
    if (rs_rerun_caught_up(rerun)) { return false; }
    if (!rs_text_spells(text, length, rerun->queue[rerun->next])) { return false; }
    rs_rerun_pass(rerun);
    return true;
}

const rs_value *rs_rerun_peek(rs_rerun *rerun)
{
    if (rs_rerun_caught_up(rerun)) {
        empty_queue(rerun);
        step_to_an_event(rerun);
    }
    return rs_rerun_caught_up(rerun) ? NULL : rerun->queue[rerun->next];
}
