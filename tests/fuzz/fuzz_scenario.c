/* Any bytes either load or are refused with a message; and what loads gives a replay that the rerun and the audit pass.
 */
#include <string.h>

#include "fuzz/fuzz.h"
#include "input/decode.h"
#include "ringside/ringside.h"

enum { MAX_STEPS = 60, MAX_EVENTS = 3000 };

typedef struct {
    rs_verifier *verifiers[2];
    size_t events;
} listener;

static void verify_event(void *user, const rs_value *event)
{
    listener *heard = user;
    if (++heard->events > MAX_EVENTS) { return; }
    for (size_t i = 0; i < RS_COUNT(heard->verifiers); i++) {
        rs_verifier_feed(heard->verifiers[i], event, heard->events);
    }
}

static void play(const rs_scenario *scenario)
{
    listener heard = {{rs_verifier_new(RS_LEVEL_RERUN), rs_verifier_new(RS_LEVEL_AUDIT)}};
    const rs_battle_options options = {.scenario = scenario, .on_event = verify_event, .user = &heard};
    rs_battle *battle = rs_battle_new(&options, rs_scenario_seed(scenario));
    for (int step = 0; step < MAX_STEPS && heard.events < MAX_EVENTS; step++) { rs_battle_step(battle); }
    const bool failed = rs_battle_fault(battle, NULL) != RS_OK;
    for (size_t i = 0; i < RS_COUNT(heard.verifiers); i++) {
        const rs_verdict *verdict = rs_verifier_verdict(heard.verifiers[i]);
        FUZZ_REQUIRE(failed || verdict->status == RS_OK, verdict->message);
        rs_verifier_free(heard.verifiers[i]);
    }
    rs_battle_free(battle);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    rs_buffer text = {0};
    rs_arena arena = {0};
    rs_error err = {0};
    const rs_value *document = NULL;
    rs_scenario *scenario = NULL;
    /* Loaded as a value, a scenario can name no file, so the fuzzer reads none. */
    rs_status status = rs_decode_text((const char *)data, size, "fuzz", &text, &err);
    if (status == RS_OK) {
        status = rs_parse_json(&arena, rs_buffer_text(&text), text.length, "fuzz", 1, &document, &err);
    }
    if (status == RS_OK) { status = rs_scenario_from_value(document, "fuzz", &scenario, &err); }
    if (status == RS_OK) {
        play(scenario);
    } else {
        FUZZ_REQUIRE(status == RS_BAD_INPUT && strncmp(err.text, "fuzz", 4) == 0, err.text);
    }
    rs_scenario_free(scenario);
    rs_arena_free(&arena);
    rs_buffer_free(&text);
    return 0;
}
