/* From JSON to a setup: what the files that read a duel share. A fault goes to the loader. */
#ifndef RS_RULES_CARDS_LOAD_H
#define RS_RULES_CARDS_LOAD_H

#include "input/fields.h"
#include "rules/cards/setup.h"

enum {
    CARDS_MAX_NUMBER = 9999,  /* unless a rule says otherwise (D2) */
    CARDS_MAX_ENTRIES = 1024, /* in a map of the pool for which the rules set no bound */
    CARDS_MAX_TAGS = 32
};

/* The bytes of assets/cards/pool.json; see build.cmake. */
extern const unsigned char rs_cards_default_pool[];
extern const size_t rs_cards_default_pool_size;

/* One of the pool's maps, sorted by id so that the order of its keys never matters. */
typedef struct {
    const char *noun; /* for messages: "skill" */
    rs_value const **entries;
    size_t count;
} cards_catalog;

/* A catalog of classes, weapons or equipment, and its entries as read. */
typedef struct {
    cards_catalog ids;
    const cards_gear *items;
} cards_rack;

/* The pool while a scenario is being read (D2). */
typedef struct {
    rs_loader *loader;
    cards_setup *setup;
    cards_catalog skills, statuses, strategies, fighters;
    cards_rack classes, weapons, equipment;
} cards_pool;

/* Sorts `map`, an object or NULL, and checks its ids. */
cards_catalog rs_cards_catalog(rs_loader *loader, const rs_value *map, const char *noun);

/* The index of the entry that `id` names; or a fault, and -1. */
int32_t rs_cards_look_up(rs_loader *loader, const cards_catalog *catalog, const rs_value *id);

/* Reads an object, or NULL, whose keys are among the first `count` of `words`. Absent ones keep their place in `out`.
 */
void rs_cards_read_numbers(rs_loader *loader, const rs_value *object, const char *const *words, size_t count,
                           int32_t min, int32_t max, int32_t *out);

/* Reads the pool's entries into `pool` and its setup, all but the strategies and the fighters. */
void rs_cards_read_pool(cards_pool *pool, const rs_value *object);

/* Checks the pool's strategies and fighters, whether or not this duel uses them. */
void rs_cards_check_presets(const cards_pool *pool);

/* Reads the fighter of one side into the setup. */
void rs_cards_read_fighter(const cards_pool *pool, const rs_value *object, int side);

/* See `resolve`, `without_additions` and `load` in rs_rules. */
const rs_value *rs_cards_resolve(rs_loader *loader, const rs_value *source);
const rs_value *rs_cards_without_additions(const rs_value *document, rs_arena *arena);
const void *rs_cards_load(rs_loader *loader, const rs_value *document);

#endif
