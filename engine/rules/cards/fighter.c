/* Reads a fighter: its gear and stats, its deck, and its strategy (D3, D4, D20). */
#include "rules/cards/load.h"

enum {
    MAX_PREFERENCES = 32,
    MAX_OPENING_STATUSES = 256,
    ANY = -1,        /* in place of a skill or a kind */
    ANY_HEALTH = 101 /* a percentage that health is always below */
};

typedef struct {
    const char *name, *text, *look;
    const rs_value *class_id, *weapon, *equipment, *stats, *deck, *strategy, *start, *statuses;
} written_fighter;

typedef struct {
    cards_preference preference;
    const rs_value *skill;
    int32_t kind;
} written_preference;

static cards_preference read_preference(const cards_pool *pool, const rs_value *object, const cards_fighter *fighter)
{
    static const rs_field fields[] = {
        {"skill", RS_FIELD_ANY, RS_MEMBER(written_preference, skill)},
        {"kind", RS_FIELD_WORD, RS_MEMBER(written_preference, kind), .words = rs_cards_kind_words},
        {"hp_below", RS_FIELD_WHOLE, RS_MEMBER(written_preference, preference.hp_below), 0, CARDS_MAX_NUMBER},
        {"foe_hp_below", RS_FIELD_WHOLE, RS_MEMBER(written_preference, preference.foe_hp_below), 0, CARDS_MAX_NUMBER},
        {"keep", RS_FIELD_WHOLE, RS_MEMBER(written_preference, preference.keep), 0, CARDS_MAX_NUMBER},
        {0}};
    written_preference written = {.preference = {.hp_below = ANY_HEALTH, .foe_hp_below = ANY_HEALTH}, .kind = ANY};
    if (rs_expect(pool->loader, object, RS_KIND_OBJECT)) { rs_read_object(pool->loader, object, fields, &written); }
    const int32_t wanted = written.skill ? rs_cards_look_up(pool->loader, &pool->skills, written.skill) : ANY;
    for (int32_t card = 0; card < CARDS_MAX_DECK && fighter->deck[card]; card++) {
        const cards_skill *skill = fighter->deck[card];
        if ((wanted == ANY || skill == &pool->setup->skills[wanted]) &&
            (written.kind == ANY || written.kind == (int32_t)skill->kind)) {
            written.preference.cards |= cards_bit(card);
        }
    }
    return written.preference;
}

static void read_preferences(const cards_pool *pool, const rs_value *list, cards_fighter *fighter)
{
    if (!rs_expect(pool->loader, list, RS_KIND_LIST)) { return; }
    if (rs_size(list) > MAX_PREFERENCES) {
        rs_load_fail(pool->loader, list, "a strategy has at most %d preferences", MAX_PREFERENCES);
        return;
    }
    cards_preference *preferences = rs_arena_alloc(&pool->loader->arena, rs_size(list), sizeof *preferences);
    for (size_t i = 0; i < rs_size(list); i++) { preferences[i] = read_preference(pool, rs_at(list, i), fighter); }
    fighter->preferences = preferences;
    fighter->preference_count = rs_size(list);
}

static void read_strategy(const cards_pool *pool, const rs_value *strategy, cards_fighter *fighter)
{
    static const cards_preference anything = {.cards = UINT32_MAX, .hp_below = ANY_HEALTH, .foe_hp_below = ANY_HEALTH};
    if (!strategy) {
        fighter->preferences = &anything;
        fighter->preference_count = 1;
    } else if (rs_is(strategy, RS_KIND_LIST) || rs_is(strategy, RS_KIND_OBJECT)) {
        read_preferences(pool, strategy, fighter);
    } else {
        const int32_t index = rs_cards_look_up(pool->loader, &pool->strategies, strategy);
        if (index >= 0) { read_preferences(pool, pool->strategies.entries[index], fighter); }
    }
}

static void equip(rs_loader *loader, const cards_rack *rack, const rs_value *id, cards_fighter *fighter)
{
    const int32_t index = id ? rs_cards_look_up(loader, &rack->ids, id) : -1;
    if (index < 0) { return; }
    const cards_gear *gear = &rack->items[index];
    for (size_t i = 0; i < fighter->gear_count; i++) {
        if (fighter->gear[i] == gear) {
            rs_load_fail(loader, id, "\"%s\" is worn twice", rack->ids.entries[index]->key);
        }
    }
    fighter->gear[fighter->gear_count++] = gear;
    for (size_t stat = 0; stat < CARDS_STATS; stat++) { fighter->stats[stat] += gear->stats[stat]; }
}

static void read_stats(const cards_pool *pool, const written_fighter *written, cards_fighter *fighter)
{
    rs_loader *loader = pool->loader;
    rs_cards_read_numbers(loader, written->stats, rs_cards_stat_words, CARDS_STATS, -CARDS_MAX_NUMBER, CARDS_MAX_NUMBER,
                          fighter->stats);
    equip(loader, &pool->classes, written->class_id, fighter);
    equip(loader, &pool->weapons, written->weapon, fighter);
    RS_EACH (id, written->equipment) { equip(loader, &pool->equipment, id, fighter); }
    for (size_t stat = 0; stat < CARDS_STATS; stat++) {
        if (fighter->stats[stat] < 0) { fighter->stats[stat] = 0; }
    }
}

static void read_start(rs_loader *loader, const rs_value *start, cards_fighter *fighter)
{
    const int32_t *max = fighter->stats;
    const rs_field fields[] = {
        {"hp", RS_FIELD_WHOLE, RS_MEMBER(cards_fighter, first_hp), 1, max[CARDS_MAX_HP]},
        {"energy", RS_FIELD_WHOLE, RS_MEMBER(cards_fighter, first_gauges[CARDS_ENERGY]), 0, max[CARDS_MAX_ENERGY]},
        {"mana", RS_FIELD_WHOLE, RS_MEMBER(cards_fighter, first_gauges[CARDS_MANA]), 0, max[CARDS_MAX_MANA]},
        {0}};
    fighter->first_hp = max[CARDS_MAX_HP];
    fighter->first_gauges[CARDS_ENERGY] = max[CARDS_MAX_ENERGY];
    fighter->first_gauges[CARDS_MANA] = max[CARDS_MAX_MANA];
    rs_read_closed_object(loader, start, fields, fighter);
}

static void read_deck(const cards_pool *pool, const rs_value *deck, cards_fighter *fighter)
{
    for (size_t card = 0; card < rs_size(deck); card++) {
        const int32_t index = rs_cards_look_up(pool->loader, &pool->skills, rs_at(deck, card));
        if (index < 0) { return; }
        const cards_skill *skill = fighter->deck[card] = &pool->setup->skills[index];
        for (size_t earlier = 0; earlier < card; earlier++) {
            if (fighter->deck[earlier] == skill) {
                rs_load_fail(pool->loader, rs_at(deck, card), "\"%s\" is in the deck twice", skill->id);
            }
        }
    }
}

static cards_list read_statuses(const cards_pool *pool, const rs_value *ids)
{
    uint8_t *statuses = rs_arena_alloc(&pool->loader->arena, rs_size(ids), sizeof *statuses);
    for (size_t i = 0; i < rs_size(ids); i++) {
        statuses[i] = (uint8_t)rs_cards_look_up(pool->loader, &pool->statuses, rs_at(ids, i));
    }
    return (cards_list){statuses, rs_size(ids)};
}

/* Reads what must hold of any fighter, whether or not it takes part. */
static written_fighter read_any_fighter(const cards_pool *pool, const rs_value *object, cards_fighter *fighter)
{
    static const rs_field fields[] = {
        {"name", RS_FIELD_TEXT, RS_MEMBER(written_fighter, name)},
        {"text", RS_FIELD_TEXT, RS_MEMBER(written_fighter, text)},
        {"look", RS_FIELD_TEXT, RS_MEMBER(written_fighter, look)},
        {"class", RS_FIELD_ANY, RS_MEMBER(written_fighter, class_id)},
        {"weapon", RS_FIELD_ANY, RS_MEMBER(written_fighter, weapon)},
        {"equipment", RS_FIELD_LIST, RS_MEMBER(written_fighter, equipment), 0, CARDS_MAX_EQUIPMENT},
        {"stats", RS_FIELD_OBJECT, RS_MEMBER(written_fighter, stats)},
        {"deck", RS_FIELD_LIST, RS_MEMBER(written_fighter, deck), 1, CARDS_MAX_DECK, .required = true},
        {"strategy", RS_FIELD_ANY, RS_MEMBER(written_fighter, strategy)},
        {"start", RS_FIELD_OBJECT, RS_MEMBER(written_fighter, start)},
        {"statuses", RS_FIELD_LIST, RS_MEMBER(written_fighter, statuses), 0, MAX_OPENING_STATUSES},
        {0}};
    written_fighter written = {0};
    if (rs_expect(pool->loader, object, RS_KIND_OBJECT) && rs_read_object(pool->loader, object, fields, &written)) {
        read_stats(pool, &written, fighter);
        read_deck(pool, written.deck, fighter);
        read_strategy(pool, written.strategy, fighter);
        fighter->statuses = read_statuses(pool, written.statuses);
    }
    return written;
}

void rs_cards_check_presets(const cards_pool *pool)
{
    for (size_t i = 0; i < pool->strategies.count; i++) {
        read_preferences(pool, pool->strategies.entries[i], &(cards_fighter){0});
    }
    for (size_t i = 0; i < pool->fighters.count; i++) {
        read_any_fighter(pool, pool->fighters.entries[i], &(cards_fighter){0});
    }
}

static void check_deck(const cards_pool *pool, const rs_value *deck, const cards_fighter *fighter)
{
    if (rs_size(deck) != (size_t)pool->setup->deck_size) {
        rs_load_fail(pool->loader, deck, "the deck lists %zu, but \"deck_size\" is %d", rs_size(deck),
                     pool->setup->deck_size);
    }
    for (size_t card = 0; card < rs_size(deck); card++) {
        const char *tag = rs_cards_missing_tag(fighter, fighter->deck[card]);
        if (tag) {
            rs_load_fail(pool->loader, rs_at(deck, card),
                         "\"%s\" requires the tag \"%.64s\", which this fighter's class, weapon and equipment lack",
                         fighter->deck[card]->id, tag);
        }
    }
}

void rs_cards_read_fighter(const cards_pool *pool, const rs_value *object, int side)
{
    static const char *const default_names[RS_SIDES] = {"Fighter 1", "Fighter 2"};
    cards_fighter *fighter = &pool->setup->fighters[side];
    const written_fighter written = read_any_fighter(pool, object, fighter);
    if (!rs_load_ok(pool->loader)) { return; }
    fighter->name = written.name ? written.name : default_names[side];
    fighter->look = written.look;
    if (fighter->stats[CARDS_MAX_HP] < 1) {
        rs_load_fail(pool->loader, object,
                     "\"hp\" must come to at least 1 over its stats, class, weapon and equipment");
    }
    read_start(pool->loader, written.start, fighter);
    check_deck(pool, written.deck, fighter);
}
