/* The bot (C31). It uses no chance, and looks at nothing that a person in its seat could not see. */
#ifndef RS_RULES_COLUMN_BOT_H
#define RS_RULES_COLUMN_BOT_H

#include "rules/column/state.h"

/* The bot's move for the side whose move is awaited. It is always legal. */
rs_column_move rs_column_bot_move(const rs_column_setup *setup, const rs_column_match *match);

#endif
