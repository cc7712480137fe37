/* Pieces of `meter` scenarios, with ' for ". */
#ifndef RS_TESTS_METER_DUELS_H
#define RS_TESTS_METER_DUELS_H

#include "support/battles.h"

/* A duel of `a`, who has the members in `first` too and acts first, against a plain `b`. */
#define DUEL_WITH(constants, first)                                                    \
    "{'rules':'meter','constants':{" constants "},"                                    \
    "'fighter_1':{'fighter_id':'a','health':1000,'attack':100,'speed':100," first "}," \
    "'fighter_2':{'fighter_id':'b','health':1000,'attack':100,'speed':100}}"

/* The same, over two turns. */
#define DUEL(first) DUEL_WITH("'max_turns':2", first)

/* The members of a fighter with one skill. */
#define DOES(actions) "'skills':[{'actions':[" actions "]}]"

/* An action that applies a status with those members. */
#define APPLY(members) "{'type':'apply_status','status_to_apply':{'name':'S'," members "}}"

#endif
