/* Holds a board's effects, oldest first, and finds one without a search through all of them. */
#ifndef RS_REPLAY_EFFECT_STORE_H
#define RS_REPLAY_EFFECT_STORE_H

#include "ringside/board.h"

/* What an effect is looked up by, besides its holder. */
typedef enum { RS_BY_NAME, RS_BY_INSTANCE, RS_EFFECT_KEYS } rs_effect_key;

/* Walk, from the newest, the effects that may share that key with `like`. Each gives NULL at the end. */
rs_effect *rs_effects_newest(const rs_board *board, rs_effect_key key, const rs_effect *like);
rs_effect *rs_effects_older(const rs_board *board, rs_effect_key key, const rs_effect *like);

/* Adds the newest effect. The others may move. */
void rs_effects_add(rs_board *board, const rs_effect *effect);

/* Takes an effect away; older ones stay where they are. Accepts NULL. */
void rs_effects_drop(rs_board *board, rs_effect *effect);

/* Makes the board's effects a copy of these, which may be its own. */
void rs_effects_set(rs_board *board, const rs_effect *effects, size_t count);

/* Releases the store. */
void rs_effects_free(rs_board *board);

#endif
