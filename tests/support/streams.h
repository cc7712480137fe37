/* Streams of events written out by a test, and putting any stream through the verifier. */
#ifndef RS_TESTS_STREAMS_H
#define RS_TESTS_STREAMS_H

#include "ringside/verify.h"
#include "support/battles.h"

/* Appends the events in `json`: objects with commas between them, written as for test_json. */
void test_add_events(test_events *events, const char *json);

/* The events as the verifier's functions take them. */
rs_event_list test_list(const test_events *events);

/* Feeds a new verifier all the events, as lines from 1, and finishes it. The caller frees it. */
rs_verifier *test_verify(rs_event_list events, rs_level level);

/* The same with options. */
rs_verifier *test_verify_with(rs_event_list events, rs_verify_options options);

#endif
