/* One Showdown battle while it is turned into events. Nothing here knows the game: every name comes from the log. */
#ifndef RS_IMPORT_SHOWDOWN_MATCH_H
#define RS_IMPORT_SHOWDOWN_MATCH_H

#include "import/queue.h"
#include "import/showdown/message.h"
#include "ringside/battle.h"

enum { RS_MAX_TEAM = 48, RS_STAGED_STATS = 8, RS_MAX_CONDITIONS = 24 };

/* Something that a fighter or the field is under. */
typedef struct {
    const char *name;
    const char *kind; /* of one on the field */
    int32_t side;     /* likewise; RS_NOBODY for both */
    int64_t stacks;
    bool brief; /* it lasts only this turn */
} rs_condition_held;

/* Oldest first. */
typedef struct {
    rs_condition_held held[RS_MAX_CONDITIONS];
    size_t count;
} rs_conditions;

/* A fighter. Its `spawn` is written last, when all of them are known. */
typedef struct {
    const char *id, *name;
    const char *first_species, *species, *shown; /* as it came; as it is; as it looks until it leaves */
    int player;
    int64_t first_hp, first_max, hp, max;
    bool placed, down;
    const char *ailment; /* the one status that outlasts a switch, or NULL */
    int64_t stages[RS_STAGED_STATS];
    rs_conditions conditions;
    bool crit, weak, resisted; /* said of the blow that is about to land */
} rs_teammate;

typedef struct {
    const char *name, *first_name;
    int64_t size;                       /* of the team, or 0 */
    int64_t scale;                      /* the one maximum that all its health is out of, or -1 if there are several */
    const char *previewed[RS_MAX_TEAM]; /* species */
    size_t previewed_count;
    rs_teammate team[RS_MAX_TEAM];
    size_t count;
    const rs_message *unmasking; /* the first `replace`, which names the one who goes in disguise */
    int64_t disguised_max;       /* that one's most health, or 0 */
} rs_player;

typedef struct {
    const rs_message *first, *end, *message;
    rs_log_text *log;
    bool failed;
    rs_arena arena;
    rs_event_queue body; /* all that follows the spawns */

    const char *title;
    int64_t brought; /* how many of each team fight, or 0 for all */
    rs_player players[RS_PLAYERS];
    rs_teammate *field[RS_SIDES][RS_POSITIONS];
    rs_conditions conditions;
    int64_t turn;

    rs_teammate *mover;  /* whose move is playing out, or NULL */
    rs_teammate *aim;    /* whom that move names, or NULL */
    const char *move;    /* its name, or an effect that has just come due */
    int32_t acting_side; /* whose move or ability came last */
} rs_match;

/* Replaces `out` with a battle's events. Returns false, with the fault noted in `log`, if it cannot be read. */
bool rs_showdown_convert(const rs_message *messages, size_t count, rs_log_text *log, rs_event_queue *out);

/* How one command is converted. A table of them ends with {0}. */
typedef struct {
    const char *command;
    void (*convert)(rs_match *match);
} rs_conversion;

extern const rs_conversion rs_roster_conversions[], rs_move_conversions[], rs_condition_conversions[];

/* Adds one of our events at the current line. */
#define RS_MATCH_TELL(match, ...) rs_queue_add(&(match)->body, (match)->message->line, false, RS_EVENT(__VA_ARGS__))

/* Notes the first fault, at the current line. */
void rs_match_fail(rs_match *match, const char *format, ...) RS_PRINTF(2, 3);

/* The current message's argument. */
static inline const char *rs_match_argument(const rs_match *match, size_t index)
{
    return rs_message_argument(match->message, index);
}

/* Whether the current message asks not to be shown. */
static inline bool rs_match_is_silent(const rs_match *match)
{
    return rs_message_tag(match->message, "[silent]") != NULL;
}

/* In a game of four, the first and third players share a side. */
static inline int32_t rs_side_of(int player)
{
    return player % RS_SIDES;
}

/* An effect in words: "Sand Tomb" of "move: Sand Tomb", "Poison" of "psn", "Rain Dance" of "RainDance". Accepts NULL.
 */
const char *rs_match_words(rs_match *match, const char *effect);

/* The fighter that an ident means, or NULL. */
rs_teammate *rs_match_find(rs_match *match, const char *ident);

/* The same for the message's first argument. */
rs_teammate *rs_match_subject(rs_match *match);

/* The one who fell in disguise, and is being revived under a name that has not been heard before. NULL if none did. */
rs_teammate *rs_match_find_revived(rs_match *match, const char *ident, rs_health health);

/* Tells that a fighter's health now stands so, as a blow, a heal or a correction. */
void rs_match_set_health(rs_match *match, rs_teammate *fighter, rs_health health);

/* Gives a fighter the ailment with that code, or none for any other text. */
void rs_match_set_ailment(rs_match *match, rs_teammate *fighter, const char *code, bool quiet);

/* Adds a status that ends when the fighter leaves. */
void rs_match_gain(rs_match *match, rs_teammate *fighter, rs_condition_held condition, const char *text);

/* Gives `to`, which may be NULL, the stages of `from`. */
void rs_match_copy_stages(rs_match *match, rs_teammate *to, const int64_t from[RS_STAGED_STATS], bool quiet);

/* Ends a fighter's stages and conditions, or with `only_brief` those that last a turn. */
void rs_match_clear(rs_match *match, rs_teammate *fighter, bool only_brief);

/* The condition of that name on that side, or NULL. A fighter's are on side 0. */
rs_condition_held *rs_conditions_find(rs_conditions *conditions, const char *name, int32_t side);

/* Appends each player's spawns to `out`. */
void rs_match_tell_teams(rs_match *match, rs_event_queue *out);

#endif
