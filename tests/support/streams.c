#include "support/streams.h"

void test_add_events(test_events *events, const char *json)
{
    const rs_value *list = test_json(&events->arena, rs_arena_format(&events->arena, "[%s]", json));
    RS_EACH (event, list) { test_keep_event(events, event); }
}

rs_event_list test_list(const test_events *events)
{
    return (rs_event_list){events->events, events->count};
}

rs_verifier *test_verify(rs_event_list events, rs_level level)
{
    return test_verify_with(events, (rs_verify_options){.level = level});
}

rs_verifier *test_verify_with(rs_event_list events, rs_verify_options options)
{
    rs_verifier *verifier = rs_verifier_with(&options);
    for (size_t i = 0; i < events.count; i++) { rs_verifier_feed(verifier, events.items[i], i + 1); }
    rs_verifier_finish(verifier, events.count + 1, false);
    return verifier;
}
