/* Makes a scenario stand alone: the pool is inlined, a fighter named by id is written out, and the deck that a person
 * picked takes the written one's place. What is malformed is left as it is, for `load` to refuse. */
#include <string.h>

#include "base/value.h"
#include "rules/cards/load.h"

/* The part for `side` of the list under `key`, or NULL. */
static const rs_value *side_of(const rs_value *document, const char *key, size_t side)
{
    const rs_value *list = rs_member(document, key);
    return rs_is(list, RS_KIND_LIST) ? rs_at(list, side) : NULL;
}

static const rs_value *put_side(rs_arena *arena, const rs_value *document, const char *key, size_t side,
                                const rs_value *value)
{
    return rs_with_member(arena, document, key, rs_with_item(arena, rs_member(document, key), side, value));
}

static const rs_value *find_pool(rs_loader *loader, const rs_value *source)
{
    const rs_value *pool = rs_member(source, "pool");
    if (!pool) {
        return rs_load_json(loader, "<default pool>", (const char *)rs_cards_default_pool, rs_cards_default_pool_size);
    }
    return rs_is(pool, RS_KIND_TEXT) ? rs_load_json_file(loader, pool) : pool;
}

static const rs_value *write_out(rs_loader *loader, const rs_value *document, size_t side)
{
    const rs_value *id = side_of(document, "fighters", side);
    if (!rs_is(id, RS_KIND_TEXT) && !rs_is(id, RS_KIND_NUMBER)) { return document; }
    const rs_value *presets = rs_member(rs_member(document, "pool"), "fighters");
    const cards_catalog catalog = rs_cards_catalog(loader, presets, "fighter");
    const int32_t index = rs_cards_look_up(loader, &catalog, id);
    if (index < 0 || !rs_expect(loader, catalog.entries[index], RS_KIND_OBJECT)) { return document; }
    const rs_value *fighter = catalog.entries[index];
    if (!rs_member(fighter, "name")) { fighter = rs_with(&loader->arena, fighter, rs_text("name", fighter->key)); }
    return put_side(&loader->arena, document, "fighters", side, fighter);
}

/* The cards that left a deck, each with the one that came in for it. */
typedef struct {
    const rs_value *out[CARDS_MAX_DECK], *in[CARDS_MAX_DECK];
    size_t count;
} exchange;

/* Lists the items of `list` that `other` lacks, and returns how many. */
static size_t difference(const rs_value *list, const rs_value *other, const rs_value *out[CARDS_MAX_DECK])
{
    size_t count = 0;
    RS_EACH (id, list) {
        bool shared = false;
        RS_EACH (candidate, other) { shared = shared || rs_equal(id, candidate); }
        if (!shared) { out[count++] = id; }
    }
    return count;
}

/* An id, or lists of ids to any depth, after the exchange. */
static rs_value exchanged(rs_arena *arena, const exchange *swap, const rs_value *value)
{
    if (rs_is(value, RS_KIND_LIST)) {
        rs_value *items = rs_arena_alloc(arena, rs_size(value), sizeof *items);
        for (size_t i = 0; i < rs_size(value); i++) { items[i] = exchanged(arena, swap, rs_at(value, i)); }
        return rs_list(NULL, items, rs_size(value));
    }
    for (size_t i = 0; i < swap->count; i++) {
        if (rs_equal(value, swap->out[i])) { return *swap->in[i]; }
    }
    return *value;
}

/* A fighter's `picks` become its deck. Each new card also stands in for an old one in the side's script and order,
 * which may name only cards of the deck. */
static const rs_value *take_picks(rs_loader *loader, const rs_value *document, size_t side)
{
    static const char *const keys_naming_cards[] = {"script", "order"};
    rs_arena *arena = &loader->arena;
    const rs_value *fighter = side_of(document, "fighters", side);
    const rs_value *picks = rs_member(fighter, "picks");
    const rs_value *deck = rs_member(fighter, "deck");
    if (!picks || !rs_expect(loader, picks, RS_KIND_LIST)) { return document; }
    if (!rs_is(deck, RS_KIND_LIST) || rs_size(deck) > CARDS_MAX_DECK) { return document; }
    if (rs_size(picks) != rs_size(deck)) {
        rs_load_fail(loader, picks, "expected %zu skills, as in the deck", rs_size(deck));
        return document;
    }
    exchange swap;
    const size_t gone = difference(deck, picks, swap.out);
    const size_t come = difference(picks, deck, swap.in);
    swap.count = gone < come ? gone : come;
    for (size_t i = 0; i < RS_COUNT(keys_naming_cards); i++) {
        const rs_value *old = side_of(document, keys_naming_cards[i], side);
        if (!old) { continue; }
        const rs_value changed = exchanged(arena, &swap, old);
        document = put_side(arena, document, keys_naming_cards[i], side, &changed);
    }
    fighter = rs_with_member(arena, rs_with_member(arena, fighter, "deck", picks), "picks", NULL);
    return put_side(arena, document, "fighters", side, fighter);
}

const rs_value *rs_cards_resolve(rs_loader *loader, const rs_value *source)
{
    static const rs_value empty = {.kind = RS_KIND_OBJECT};
    const rs_value *pool = find_pool(loader, source);
    if (!pool || !rs_expect(loader, pool, RS_KIND_OBJECT)) { return source; }
    const rs_value *document = rs_with_member(&loader->arena, source, "pool", pool);
    /* With a `config`, a path such as "config.rounds" can be set in any duel. */
    if (!rs_member(document, "config")) { document = rs_with_member(&loader->arena, document, "config", &empty); }
    for (size_t side = 0; side < RS_SIDES; side++) {
        document = write_out(loader, document, side);
        document = take_picks(loader, document, side);
    }
    return document;
}

static bool in_a_deck(const rs_value *document, const char *id)
{
    for (size_t side = 0; side < RS_SIDES; side++) {
        RS_EACH (card, rs_member(side_of(document, "fighters", side), "deck")) {
            if (strcmp(rs_as_text(card, ""), id) == 0) { return true; }
        }
    }
    return false;
}

const rs_value *rs_cards_without_additions(const rs_value *document, rs_arena *arena)
{
    enum { FIRST_SKILLS = 20 }; /* of the default pool; the rest came later */
    const rs_value *stock = NULL;
    rs_parse_json(arena, (const char *)rs_cards_default_pool, rs_cards_default_pool_size, "", 1, &stock, NULL);
    stock = rs_member(stock, "skills");
    const rs_value *pool = rs_member(document, "pool");
    const rs_value *skills = rs_member(pool, "skills");
    for (size_t i = FIRST_SKILLS; i < rs_size(stock); i++) {
        const rs_value *added = rs_at(stock, i);
        if (rs_equal(rs_get(skills, added->key), added) && !in_a_deck(document, added->key)) {
            skills = rs_with(arena, skills, rs_keyed(added->key, NULL));
        }
    }
    return rs_with_member(arena, document, "pool", rs_with_member(arena, pool, "skills", skills));
}
