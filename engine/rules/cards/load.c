/* Reads the top of a duel's scenario: its settings, its script and where its draws come from (D1, D21, D25, D26). */
#include "rules/cards/load.h"

#include "base/words.h"
#include "rules/cards/deal.h"

enum { MAX_PLAIN_DRAW = 12, SPARE_DRAWS = 2, MAX_TIMER = 600 };

static void read_config(rs_loader *loader, const rs_value *config, cards_setup *setup)
{
    static const rs_field fields[] = {
        {"deck_size", RS_FIELD_WHOLE, RS_MEMBER(cards_setup, deck_size), 1, CARDS_MAX_DECK},
        {"rounds", RS_FIELD_WHOLE, RS_MEMBER(cards_setup, rounds), 1, CARDS_MAX_ROUNDS},
        {"draw", RS_FIELD_WHOLE, RS_MEMBER(cards_setup, draw), 1, MAX_PLAIN_DRAW},
        {"max_draw", RS_FIELD_WHOLE, RS_MEMBER(cards_setup, max_draw), 1, CARDS_MAX_HAND},
        {"actions", RS_FIELD_WHOLE, RS_MEMBER(cards_setup, actions), 1, CARDS_MAX_HAND},
        {"timer", RS_FIELD_WHOLE, RS_MEMBER(cards_setup, timer), 0, MAX_TIMER},
        {"refund", RS_FIELD_WHOLE, RS_MEMBER(cards_setup, refund), 0, 100},
        {0}};
    *setup = (cards_setup){.deck_size = 8, .rounds = 15, .draw = 3, .actions = 3, .timer = 15, .refund = 100};
    rs_read_closed_object(loader, config, fields, setup);
    if (!setup->max_draw) { setup->max_draw = setup->draw + SPARE_DRAWS; }
    if (setup->max_draw < setup->draw) {
        rs_load_fail(loader, rs_member(config, "max_draw"), "expected at least \"draw\", which is %d", setup->draw);
    }
}

static cards_list read_cards(rs_loader *loader, const cards_setup *setup, int side, const rs_value *ids)
{
    if (!rs_expect(loader, ids, RS_KIND_LIST)) { return (cards_list){0}; }
    uint8_t *cards = rs_arena_alloc(&loader->arena, rs_size(ids) + 1, sizeof *cards); /* never NULL: [] is a pass */
    for (size_t i = 0; i < rs_size(ids) && rs_load_ok(loader); i++) {
        const char *id = rs_read_id(loader, rs_at(ids, i));
        const int32_t card = rs_cards_in_deck(setup, side, id);
        if (card < 0) {
            rs_guess guess = {.typed = id};
            for (int32_t c = 0; c < setup->deck_size; c++) { rs_guess_try(&guess, setup->fighters[side].deck[c]->id); }
            rs_load_fail(loader, rs_at(ids, i), "\"%.64s\" is not in the deck of side %d%s", id, side, guess.hint);
        }
        cards[i] = (uint8_t)card;
    }
    return (cards_list){cards, rs_size(ids)};
}

static void read_script(rs_loader *loader, cards_setup *setup, int side, const rs_value *script)
{
    if (!script || rs_is(script, RS_KIND_NULL) || !rs_expect(loader, script, RS_KIND_LIST)) { return; }
    for (size_t round = 0; round < rs_size(script); round++) {
        if (rs_is(rs_at(script, round), RS_KIND_NULL)) { continue; }
        const cards_list cards = read_cards(loader, setup, side, rs_at(script, round));
        if (round < (size_t)setup->rounds) {
            setup->fighters[side].script[round] = cards;
            setup->scripted = true;
        }
    }
}

typedef struct {
    const rs_value *fighters, *pool, *config, *script, *order, *secrets;
    bool live;
} written_duel;

static void read_source(rs_loader *loader, const written_duel *written, cards_setup *setup)
{
    if ((written->order != NULL) + (written->secrets != NULL) + written->live > 1) {
        rs_load_fail(loader, written->order ? written->order : written->secrets,
                     "give at most one of \"order\", \"secrets\" and \"live\"");
    }
    if (written->live) { setup->source = CARDS_FROM_ENTROPY; }
    for (int side = 0; side < RS_SIDES; side++) {
        const rs_value *order = rs_at(written->order, (size_t)side);
        const rs_value *secret = rs_at(written->secrets, (size_t)side);
        if (order) {
            setup->source = CARDS_FROM_ORDER;
            setup->fighters[side].order = read_cards(loader, setup, side, order);
            if (!rs_size(order)) { rs_load_fail(loader, order, "expected at least one card"); }
        }
        if (secret) {
            setup->source = CARDS_FROM_SECRETS;
            if (!rs_cards_read_secret(secret, &setup->secrets[side])) {
                rs_load_fail(loader, secret, "expected text of %d lowercase hex digits", CARDS_HEX_DIGITS);
            }
        }
    }
}

const void *rs_cards_load(rs_loader *loader, const rs_value *document)
{
    static const rs_field fields[] = {
        {"fighters", RS_FIELD_LIST, RS_MEMBER(written_duel, fighters), RS_SIDES, RS_SIDES, .required = true},
        {"pool", RS_FIELD_OBJECT, RS_MEMBER(written_duel, pool), .required = true},
        {"config", RS_FIELD_OBJECT, RS_MEMBER(written_duel, config)},
        {"script", RS_FIELD_LIST, RS_MEMBER(written_duel, script), 0, RS_SIDES},
        {"order", RS_FIELD_LIST, RS_MEMBER(written_duel, order), RS_SIDES, RS_SIDES},
        {"secrets", RS_FIELD_LIST, RS_MEMBER(written_duel, secrets), RS_SIDES, RS_SIDES},
        {"live", RS_FIELD_FLAG, RS_MEMBER(written_duel, live)},
        {0}};
    written_duel written = {0};
    if (!rs_read_object(loader, document, fields, &written)) { return NULL; }

    cards_setup *setup = rs_arena_alloc(&loader->arena, 1, sizeof *setup);
    cards_pool pool = {.loader = loader, .setup = setup};
    read_config(loader, written.config, setup);
    rs_cards_read_pool(&pool, written.pool);
    if (!rs_load_ok(loader)) { return NULL; }

    rs_cards_check_presets(&pool);
    for (int side = 0; side < RS_SIDES; side++) {
        rs_cards_read_fighter(&pool, rs_at(written.fighters, (size_t)side), side);
    }
    if (!rs_load_ok(loader)) { return NULL; }

    setup->fighters_key = written.fighters->key;
    for (int side = 0; side < RS_SIDES; side++) {
        read_script(loader, setup, side, rs_at(written.script, (size_t)side));
    }
    read_source(loader, &written, setup);
    if (!rs_cards_prepare_deal(setup)) {
        rs_load_fail_with(loader, RS_SYSTEM, &(rs_error){"libsodium, which seals the shuffle, could not start"});
    }
    return setup;
}
