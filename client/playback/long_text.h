/* A file may hold a name of many megabytes. It is shortened once, on its way to the screen, so that no frame pays. */
#ifndef RS_PLAYBACK_LONG_TEXT_H
#define RS_PLAYBACK_LONG_TEXT_H

#include "ringside/value.h"

enum { RS_LONGEST_SHOWN_TEXT = 4096 /* bytes: more than any panel holds */ };

/* `value` itself; or, if a text or a key in it is longer than that, a likeness in the arena that borrows all the rest.
 * Texts that differed still differ, so ids serve as before. */
const rs_value *rs_shorten_texts(rs_arena *arena, const rs_value *value);

#endif
