/* A battle's best moments, and the highlight reel that is cut from them. */
#ifndef RS_PLAYBACK_REEL_H
#define RS_PLAYBACK_REEL_H

#include "playback/edit.h"
#include "playback/session.h"

/* A stretch of a track: one blow with its wind-up and what came of it. */
typedef struct {
    double first, last; /* ticks */
    double worth;
} rs_beat;

/* Puts in `beats` up to `most` of the battle's best, best first, and returns how many. A blow is worth the health that
 * it takes, and more where the win chances, as far as they are known, swung on its turn. */
size_t rs_best_beats(const rs_session *session, rs_beat *beats, size_t most);

/* Appends a reel of `seconds` to an empty edit: the opening, the best beats, and the last blow with the result. It
 * plays at about `speed`. A battle that is over sooner is shown whole. */
void rs_cut_reel(const rs_session *session, double seconds, double speed, rs_edit *edit);

#endif
