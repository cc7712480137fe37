/* The board is a fold over events: what is on the table after them. The viewer draws it, the audit checks it, and a
 * seek restores a copy of it. It knows the replay format and no rule set, and it takes any event without harm.
 *
 * A board borrows its events, which must outlive it. So a field that only one scene cares for needs no place here:
 * the scene reads it from the event that the board points to. */
#ifndef RINGSIDE_BOARD_H
#define RINGSIDE_BOARD_H

#include "ringside/battle.h"
#include "ringside/value.h"

/* What a board holds, so that no stream can make it slow. It passes over further gauges, and units past RS_MAX_UNITS;
 * a further effect or card pushes the oldest out. */
enum { RS_MAX_GAUGES = 6, RS_MAX_EFFECTS = 8192, RS_MAX_CARDS = 512, RS_MAX_FIELD_EFFECTS = 32 };

/* A pool besides health. `spawn` declares one as NAME and max_NAME. */
typedef struct {
    const char *name;
    int64_t value, max; /* `max` is 0 when unknown */
} rs_gauge;

/* One instance of a status or a shield. */
typedef struct {
    const rs_value *event; /* that brought it: `kind`, `helps`, and the rule set's own fields */
    const char *name;
    size_t unit;        /* its holder */
    int64_t instance;   /* -1 if the stream does not number them */
    int64_t turns;      /* left; -1 is endless */
    int64_t stacks;     /* the size of its group, as last reported */
    int64_t amount;     /* what is left of a shield */
    uint32_t name_hash; /* spares most comparisons of names */
    bool shield;
    int64_t level; /* a stat stage, such as +2; 0 for any other effect */
} rs_effect;

/* Weather, terrain, a trap or a screen. A side has one of each name. */
typedef struct {
    const rs_value *event; /* that brought it: `kind`, `helps`, `title` */
    const char *name;
    int32_t side;  /* RS_NOBODY when it covers both */
    int64_t turns; /* left; -1 is endless */
    int64_t stacks;
} rs_field_effect;

/* A unit that has spawned. */
typedef struct {
    const rs_value *spawn;
    const rs_value *turn;   /* its latest `turn` event, or NULL */
    const rs_value *action; /* its latest `action` event, or NULL */
    const char *id, *name;
    int32_t side;
    int64_t hp, max_hp, shield;
    bool down; /* from its `down` event, or a spawn at 0 health, until a `heal` or an `update` gives it health */
    size_t gauge_count;
    rs_gauge gauges[RS_MAX_GAUGES];
    const char *look; /* from its `spawn` or its latest `update`; may be NULL */
    int32_t slot;     /* its place on its side of the field, from 0; on the bench, the last that it had */
    bool reserve;     /* it is on the bench */
    bool percent;     /* its health is shown as a percentage */
} rs_unit;

/* A card in a zone. The board forgets those that go to `deck`, `discard` or `spent`, and only counts them. */
typedef struct {
    const rs_value *event; /* that moved it here: `slot`, `column`, `name`, `cost`... */
    const char *card;      /* NULL while it is concealed */
    const char *zone;
    int32_t side;
} rs_card;

/* Zero is the board before any event. */
typedef struct {
    /* The latest event of each type, or NULL. `action` goes back to NULL at each `turn`, `clash` at each `round`. */
    const rs_value *start, *phase, *round, *turn, *action, *choice, *clash, *commit, *reveal, *branch, *end;
    int64_t turn_number; /* 0 during the set-up */
    rs_unit *units;      /* in the order they spawned; an index never changes */
    rs_effect *effects;  /* oldest first */
    rs_card *cards;      /* in the order they reached their zones */
    size_t unit_count, effect_count, card_count;
    int64_t discarded[RS_SIDES]; /* cards that went to `discard` or `spent` */
    size_t *by_id;               /* the indices of the units, in the order of their ids */
    size_t unit_capacity, effect_capacity, card_capacity, by_id_capacity;
    rs_field_effect fields[RS_MAX_FIELD_EFFECTS]; /* oldest first */
    size_t field_count;
    struct rs_effect_store *effect_store; /* owns `effects`, and finds them */
} rs_board;

/* Folds one more event in. `start` empties the board first, and `down` takes a unit's statuses away. */
void rs_board_apply(rs_board *board, const rs_value *event);

/* Makes `to` the same as `from`, reusing its memory. */
void rs_board_copy(rs_board *to, const rs_board *from);

/* Has the board borrow copies in `arena` instead, so that the events that it has taken may be freed. */
void rs_board_rehome(rs_board *board, rs_arena *arena);

/* Whether two boards show the same table. */
bool rs_board_equal(const rs_board *a, const rs_board *b);

/* Releases the memory and leaves an empty board. */
void rs_board_free(rs_board *board);

/* The unit with that id, or NULL. Accepts a NULL id. */
const rs_unit *rs_board_unit(const rs_board *board, const char *id);

/* The unit's gauge of that name, or NULL. Accepts a NULL unit. */
const rs_gauge *rs_unit_gauge(const rs_unit *unit, const char *name);

/* What `start` calls a side, or NULL. */
const char *rs_board_side_name(const rs_board *board, int64_t side);

/* Health as a percentage of the unit's most. It is 0 only for none, and 100 only for all. */
int64_t rs_unit_percent(const rs_unit *unit, int64_t health);

/* Appends one line, with no newline, that tells `event` in its game's own words and is safe to print. `board` stands
 * just after the event. Returns false for bookkeeping that a short log would leave out; there is a line either way. */
bool rs_narrate(const rs_board *board, const rs_value *event, rs_buffer *out);

#endif
