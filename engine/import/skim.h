/* Skims JSON a character at a time, without parsing it: far enough to tell what a file is, and where its values end. */
#ifndef RS_IMPORT_SKIM_H
#define RS_IMPORT_SKIM_H

#include "import/log_text.h"

enum { RS_LONGEST_SKIMMED = 23 };

/* Zero is at the start of a text. */
typedef struct {
    int mode;
    size_t depth;                      /* lists and objects that are open */
    char word[RS_LONGEST_SKIMMED + 1]; /* the start of the latest text in quotes */
    size_t word_length;
} rs_skimmer;

/* Returns `c` if it is part of the structure, and otherwise 0: spaces, comments and what is in quotes are not. A text
 * shows as its closing quote. */
char rs_skim(rs_skimmer *skimmer, char c);

/* What the first JSON value of a file looks like. */
typedef struct {
    char first, second; /* the first two marks, or 0 */
    char next;          /* the mark that follows the value, or 0 */
    bool closed;        /* the value is over */

    /* Of an object. */
    bool event;                  /* its `type` is one of ours */
    bool opens_event;            /* it has a key that only a `start` has, or has first */
    bool scenario;               /* it has a key that a scenario has */
    bool named_rules;            /* its `rules` are text */
    bool fighters, duel, record; /* it has the keys of the pack; of Cowculator; of a game's own record of a match */
    bool duel_result;            /* it has a key of the result that Cowculator answers with */
    bool events;                 /* it has recorded `events`, of whatever kind */
    bool listed;                 /* they are a list */
    bool own_events;             /* a `start` or a `spawn` is among them */
    bool protocol;               /* its `log` is text, or a list of texts, that begins as Showdown's does */
    char elsewhere[2 * RS_LONGEST_SKIMMED + 2]; /* the path of some other list that looks like recorded events */
} rs_json_shape;

/* Skims `text` until the shape can no longer change. */
rs_json_shape rs_json_shape_of(rs_span text);

#endif
