/* A line of Showdown's protocol, |COMMAND|ARGUMENT|...|[TAG] VALUE, and the small notations in its arguments. */
#ifndef RS_IMPORT_SHOWDOWN_MESSAGE_H
#define RS_IMPORT_SHOWDOWN_MESSAGE_H

#include "import/log_text.h"

enum {
    RS_MESSAGE_PARTS = 10,
    RS_LONGEST_PART = 400, /* in bytes; only chat is ever longer, and is shortened */
    RS_PLAYERS = 4,
    RS_POSITIONS = 6
};

typedef struct {
    const char *text; /* the command and then each part, every one ending in a NUL */
    uint32_t count;   /* of parts */
    uint32_t line;    /* in the user's file */
} rs_message;

/* Splits a line that begins with "|". */
rs_message rs_message_of(rs_span line, size_t number, rs_arena *arena);

bool rs_message_is(const rs_message *message, const char *command);

/* Argument number `index`, from 0; empty if there is none, or it is a tag. */
const char *rs_message_argument(const rs_message *message, size_t index);

/* Part number `index` whatever it begins with, for names and chat. */
const char *rs_message_part(const rs_message *message, size_t index);

/* The value of a tag such as "[from]", or NULL. */
const char *rs_message_tag(const rs_message *message, const char *tag);

/* "p1a: Name", "p1: Name" for one on the bench, or a bare "p1". */
typedef struct {
    int player;   /* from 0; -1 if the text is no such thing */
    int position; /* from 0; -1 if there is none */
    const char *name;
} rs_ident;

rs_ident rs_ident_of(const char *text);

/* "104/290 par", "0 fnt". */
typedef struct {
    int64_t hp, max; /* `hp` is -1 if the text is no such thing, and `max` is 0 if it is not shown */
    const char *status;
} rs_health;

rs_health rs_health_of(const char *text);

/* A count such as a turn's number, or -1. */
int64_t rs_count_of(const char *text);

/* An effect without what it is: "Taunt" of "move: Taunt". Accepts NULL. */
const char *rs_effect_name(const char *effect);

#endif
