/* A battle that is played again in step with its recorded events. */
#ifndef RS_REPLAY_RERUN_H
#define RS_REPLAY_RERUN_H

#include "core/rules.h"
#include "replay/fault.h"
#include "ringside/verify.h"

/* Zero is one that is not open. It must not move while it is open. */
typedef struct {
    const rs_rules *rules;
    rs_battle *battle;      /* NULL if it has been played already, and the queue holds all of it */
    rs_arena arena;         /* holds the queue's events */
    const rs_value **queue; /* what the battle wrote in its latest step */
    size_t next, count, capacity;
    bool begun;   /* `start` has been met */
    int64_t turn; /* that the comparison has reached */
} rs_rerun;

/* The type of the event that must be known before a battle of this scenario can be played again, or NULL. */
const char *rs_rerun_needs(const rs_scenario *scenario);

/* Plays the set-up as `start` describes it. `disclosure` is the event that rs_rerun_needs names, or NULL. */
void rs_rerun_open(rs_rerun *rerun, const rs_scenario *scenario, const rs_value *start, const rs_value *disclosure);

/* Opens it on the events of a battle that another engine has played. It borrows them, and `rules`, of which it needs
 * only the loose fields. */
void rs_rerun_open_played(rs_rerun *rerun, const rs_rules *rules, rs_event_list events);

/* Releases everything and leaves a rerun that is not open. */
void rs_rerun_close(rs_rerun *rerun);

/* Compares the next recorded event, `start` first, playing on as need be. After RS_MISMATCH with an empty queue, the
 * battle cannot go on: only peek or close. */
rs_status rs_rerun_check(rs_rerun *rerun, const rs_value *event, rs_fault *fault);

/* The same from the event's text, if that is quick and the event is right. Otherwise false: parse and check it. */
bool rs_rerun_check_text(rs_rerun *rerun, const char *text, size_t length);

/* Whether every event that the battle has written has been met. */
bool rs_rerun_caught_up(const rs_rerun *rerun);

/* Whether the battle has ended, and all its events have been met. */
bool rs_rerun_over(const rs_rerun *rerun);

/* The event that the battle writes next, if that hangs on no choice; otherwise NULL. It lasts until the next call. */
const rs_value *rs_rerun_peek(rs_rerun *rerun);

/* Passes the event that rs_rerun_peek has just given. */
void rs_rerun_pass(rs_rerun *rerun);

#endif
