/* Has the user's own engine play a battle again. */
#ifndef RS_REPLAY_USER_ENGINE_H
#define RS_REPLAY_USER_ENGINE_H

#include "core/rules.h"
#include "ringside/verify.h"

/* What an engine made of a battle. */
typedef struct {
    rs_event_list events;
    rs_rules rules; /* only the loose fields, which are those that it wrote on any event of their type */
} rs_engine_battle;

/* Gives the options' engine the recorded battle's `start`, people's choices and branches, and keeps what it prints in
 * `arena`. Bad input, with the cause, if it cannot be started, fails, takes too long, or prints anything but one whole
 * battle within the limits. */
rs_status rs_engine_play(const rs_verify_options *options, rs_event_list recorded, rs_arena *arena,
                         rs_engine_battle *out, rs_error *err);

#endif
