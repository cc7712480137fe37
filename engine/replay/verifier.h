/* What streaming a file needs of the verifier beyond its public interface. */
#ifndef RS_REPLAY_VERIFIER_H
#define RS_REPLAY_VERIFIER_H

#include <stdatomic.h>

#include "ringside/verify.h"

/* Takes the next event from its text, if that is quick and the event is right. Otherwise false: parse it and feed it.
 */
bool rs_verifier_feed_text(rs_verifier *verifier, const char *text, size_t length);

/* Whether the verdict stands without a further event: the battle has ended, or a fault has been found. */
bool rs_verifier_decided(const rs_verifier *verifier);

/* What a file turned out to hold. */
typedef enum {
    RS_HOLDS_LOG,  /* or a game's own record; or it could not be read, so it may */
    RS_HOLDS_JSON, /* a scenario, or any other */
    RS_HOLDS_OTHER
} rs_holding;

/* As rs_verify_file, but it says what the file holds, and gives up as soon as *stop is set. */
rs_status rs_verify_any_file(const char *path, const rs_verify_options *options, const atomic_bool *stop,
                             rs_holding *holds, rs_error *err);

#endif
