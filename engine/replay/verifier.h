/* What streaming a file needs of the verifier beyond its public interface. */
#ifndef RS_REPLAY_VERIFIER_H
#define RS_REPLAY_VERIFIER_H

#include "ringside/verify.h"

/* Takes the next event from its text, if that is quick and the event is right. Otherwise false: parse it and feed it.
 */
bool rs_verifier_feed_text(rs_verifier *verifier, const char *text, size_t length);

/* Whether the verdict stands without a further event: the battle has ended, or a fault has been found. */
bool rs_verifier_decided(const rs_verifier *verifier);

#endif
