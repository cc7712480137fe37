/* Random card duels: a pool of their own with every kind of skill, effect and status, or now and then the default. */
#include "support/generate.h"

enum { MAX_SKILLS = 12, MAX_STATUSES = 5, SECRET_DIGITS = 64 };

static const char *const kinds[] = {"attack", "feint", "block", "parry", "dodge", "spell", "support"};
static const char *const values[] = {"weapon_dmg", "weapon_parry", "strength", "agility",
                                     "precision",  "focus",        "speed"};
static const char *const gauges[] = {"energy", "mana"};

/* Skills are "s0", "s1"...; statuses "t0", "t1"...; a side's deck is `deck_size` skills in a row from `first`. */
typedef struct {
    rs_random *random;
    rs_buffer *json;
    int32_t skills, statuses, deck_size, rounds, first[2];
} duel;

/* Writes a comma, unless a list or an object has just opened. */
static void separate(const duel *d)
{
    const char last = d->json->data[d->json->length - 1];
    if (last != '[' && last != '{' && last != ':') { rs_buffer_put(d->json, ","); }
}

static void put(const duel *d, const char *text)
{
    separate(d);
    rs_buffer_put(d->json, text);
}

static void put_number(const duel *d, const char *key, int32_t low, int32_t high)
{
    separate(d);
    rs_buffer_format(d->json, "\"%s\":%d", key, test_between(d->random, low, high));
}

static void maybe_number(const duel *d, int32_t percent, const char *key, int32_t low, int32_t high)
{
    if (test_percent(d->random, percent)) { put_number(d, key, low, high); }
}

static void put_word(const duel *d, const char *key, const char *word)
{
    separate(d);
    rs_buffer_format(d->json, "\"%s\":\"%s\"", key, word);
}

static void put_id(const duel *d, char letter, int32_t number)
{
    separate(d);
    rs_buffer_format(d->json, "\"%c%d\"", letter, number);
}

static void put_values(const duel *d, int32_t percent, int32_t low, int32_t high)
{
    for (size_t i = 0; i < RS_COUNT(values); i++) { maybe_number(d, percent, values[i], low, high); }
}

static void put_amount(const duel *d, const char *key)
{
    if (test_percent(d->random, 40)) {
        put_number(d, key, 0, 12);
        return;
    }
    separate(d);
    rs_buffer_format(d->json, "\"%s\":{", key);
    maybe_number(d, 70, "base", 0, 5);
    put_values(d, 25, 0, 90);
    rs_buffer_put(d->json, "}");
}

static void put_effects(const duel *d, bool of_skill)
{
    static const char *const deeds[] = {"damage", "damage", "heal", "gain", "drain", "status", "status", "cure"};
    static const char *const aims[] = {"self", "foe"};
    static const char *const conditions[] = {"always", "win", "hit"};
    enum { FIRST_ON_GAUGE = 3, FIRST_ON_STATUS = 5 };
    put(d, "\"effects\":[");
    for (int32_t left = test_between(d->random, 0, 3); left > 0; left--) {
        const int32_t deed = rs_roll_below(d->random, of_skill ? (int32_t)RS_COUNT(deeds) : FIRST_ON_STATUS);
        put(d, "{");
        put_word(d, "do", deeds[deed]);
        if (deed >= FIRST_ON_STATUS) {
            put(d, "\"status\":");
            put_id(d, 't', rs_roll_below(d->random, d->statuses));
        } else {
            put_amount(d, "amount");
            if (deed >= FIRST_ON_GAUGE) { put_word(d, "gauge", TEST_PICK(d->random, gauges)); }
        }
        if (of_skill && test_percent(d->random, 20)) { put_word(d, "on", TEST_PICK(d->random, aims)); }
        if (of_skill && test_percent(d->random, 35)) { put_word(d, "when", TEST_PICK(d->random, conditions)); }
        rs_buffer_put(d->json, "}");
    }
    rs_buffer_put(d->json, "]");
}

static void put_skill(const duel *d, int32_t number)
{
    put_id(d, 's', number);
    rs_buffer_put(d->json, ":{");
    put_word(d, "kind", TEST_PICK(d->random, kinds));
    maybe_number(d, 60, "speed", -6, 4);
    put(d, "\"cost\":{");
    for (size_t i = 0; i < RS_COUNT(gauges); i++) { maybe_number(d, 50, gauges[i], 0, 5); }
    rs_buffer_put(d->json, "}");
    if (test_percent(d->random, 50)) { put_amount(d, "guard"); }
    if (test_percent(d->random, 30)) { put(d, "\"requires\":[\"trained\"]"); }
    put_effects(d, true);
    rs_buffer_put(d->json, "}");
}

static void put_status(const duel *d, int32_t number)
{
    static const char *const phases[] = {"draw", "declare", "resolve", "discard", "end"};
    const int32_t phase = rs_roll_below(d->random, (int32_t)RS_COUNT(phases));
    put_id(d, 't', number);
    rs_buffer_put(d->json, ":{");
    put_word(d, "phase", phases[phase]);
    put_number(d, "turns", 1, 4);
    if (phase == 0) { maybe_number(d, 70, "draw", -4, 4); }
    if (phase == 1 && test_percent(d->random, 50)) { put(d, "\"stun\":true"); }
    put(d, "\"stats\":{");
    put_values(d, 20, -12, 8);
    rs_buffer_put(d->json, "}");
    put_effects(d, false);
    rs_buffer_put(d->json, "}");
}

static void put_clash(const duel *d)
{
    static const char *const relations[] = {"beats", "beats_slower", "guards"};
    put(d, "\"clash\":{");
    for (size_t mine = 0; mine < RS_COUNT(kinds); mine++) {
        separate(d);
        rs_buffer_format(d->json, "\"%s\":{", kinds[mine]);
        for (size_t theirs = 0; theirs < RS_COUNT(kinds); theirs++) {
            if (test_percent(d->random, 40)) { put_word(d, kinds[theirs], TEST_PICK(d->random, relations)); }
        }
        rs_buffer_put(d->json, "}");
    }
    rs_buffer_put(d->json, "}");
}

static void put_preferences(const duel *d)
{
    put(d, "[");
    for (int32_t left = test_between(d->random, 0, 6); left > 0; left--) {
        put(d, "{");
        if (test_percent(d->random, 25)) {
            put(d, "\"skill\":");
            put_id(d, 's', rs_roll_below(d->random, d->skills));
        }
        if (test_percent(d->random, 30)) { put_word(d, "kind", TEST_PICK(d->random, kinds)); }
        maybe_number(d, 20, "hp_below", 0, 101);
        maybe_number(d, 20, "foe_hp_below", 0, 101);
        maybe_number(d, 30, "keep", 0, 70);
        rs_buffer_put(d->json, "}");
    }
    rs_buffer_put(d->json, "]");
}

static void put_pool(const duel *d)
{
    put(d, "\"pool\":{\"skills\":{");
    for (int32_t i = 0; i < d->skills; i++) { put_skill(d, i); }
    rs_buffer_put(d->json, "},\"statuses\":{");
    for (int32_t i = 0; i < d->statuses; i++) { put_status(d, i); }
    rs_buffer_put(d->json, "},\"classes\":{\"adept\":{\"tags\":[\"trained\"],\"stats\":{\"energy\":4,\"mana\":3}}},"
                           "\"weapons\":{\"rod\":{\"stats\":{\"weapon_dmg\":6}}},"
                           "\"equipment\":{\"mail\":{\"stats\":{\"hp\":9,\"speed\":-5}}},\"strategies\":{\"plan\":");
    put_preferences(d);
    rs_buffer_put(d->json, "}");
    if (test_percent(d->random, 40)) { put_clash(d); }
    rs_buffer_put(d->json, "}");
}

static void put_card(const duel *d, int side, int32_t card)
{
    put_id(d, 's', (d->first[side] + card) % d->skills);
}

static void put_fighter(const duel *d, int side)
{
    put(d, "{\"class\":\"adept\",\"stats\":{");
    put_number(d, "hp", 10, 120);
    for (size_t i = 0; i < RS_COUNT(gauges); i++) { put_number(d, gauges[i], 0, 12); }
    put_values(d, 70, -2, 12);
    rs_buffer_put(d->json, "},\"deck\":[");
    for (int32_t card = 0; card < d->deck_size; card++) { put_card(d, side, card); }
    rs_buffer_put(d->json, "],\"statuses\":[");
    while (test_percent(d->random, 30)) { put_id(d, 't', rs_roll_below(d->random, d->statuses)); }
    rs_buffer_put(d->json, "],\"start\":{");
    maybe_number(d, 10, "hp", 1, 10);
    for (size_t i = 0; i < RS_COUNT(gauges); i++) { maybe_number(d, 20, gauges[i], 0, 3); }
    rs_buffer_put(d->json, "}");
    if (test_percent(d->random, 50)) { put(d, "\"weapon\":\"rod\",\"equipment\":[\"mail\"]"); }
    if (test_percent(d->random, 40)) {
        put(d, "\"strategy\":");
        put_preferences(d);
    } else if (test_percent(d->random, 30)) {
        put_word(d, "strategy", "plan");
    }
    rs_buffer_put(d->json, "}");
}

static void put_cards(const duel *d, int side, int32_t fewest, int32_t most)
{
    put(d, "[");
    for (int32_t left = test_between(d->random, fewest, most); left > 0; left--) {
        put_card(d, side, rs_roll_below(d->random, d->deck_size));
    }
    rs_buffer_put(d->json, "]");
}

static void put_script(const duel *d)
{
    put(d, "\"script\":[");
    for (int side = 0; side < 2; side++) {
        put(d, "[");
        for (int32_t left = test_between(d->random, 0, d->rounds); left > 0; left--) {
            if (test_percent(d->random, 30)) {
                put(d, "null");
            } else {
                put_cards(d, side, 0, 5);
            }
        }
        rs_buffer_put(d->json, "]");
    }
    rs_buffer_put(d->json, "]");
}

/* Never `live`, which no seed repeats. */
static void put_deal(const duel *d)
{
    const bool ordered = test_percent(d->random, 50);
    put(d, ordered ? "\"order\":[" : "\"secrets\":[");
    for (int side = 0; side < 2; side++) {
        if (ordered) {
            put_cards(d, side, 1, 10);
            continue;
        }
        put(d, "\"");
        for (int i = 0; i < SECRET_DIGITS; i++) { rs_buffer_format(d->json, "%x", rs_roll_below(d->random, 16)); }
        rs_buffer_put(d->json, "\"");
    }
    rs_buffer_put(d->json, "]");
}

static void put_config(const duel *d)
{
    const int32_t draw = test_between(d->random, 1, 6);
    separate(d);
    rs_buffer_format(d->json, "\"config\":{\"deck_size\":%d,\"rounds\":%d,\"draw\":%d", d->deck_size, d->rounds, draw);
    maybe_number(d, 40, "max_draw", draw, 16);
    maybe_number(d, 60, "actions", 1, 6);
    maybe_number(d, 30, "timer", 0, 60);
    maybe_number(d, 40, "refund", 0, 100);
    rs_buffer_put(d->json, "}");
}

void test_generate_cards(rs_random *random, rs_buffer *json)
{
    static const char *const presets[] = {"\"knight\"", "\"sorcerer\"", "\"duelist\"", "\"golem\""};
    duel d = {.random = random, .json = json};
    rs_buffer_put(json, "{\"rules\":\"cards\"");
    put_number(&d, "seed", 0, 1000000);
    if (test_percent(random, 10)) {
        put(&d, "\"fighters\":[");
        for (int side = 0; side < 2; side++) { put(&d, TEST_PICK(random, presets)); }
        rs_buffer_put(json, "]}");
        return;
    }
    d.skills = test_between(random, 1, MAX_SKILLS);
    d.statuses = test_between(random, 1, MAX_STATUSES);
    d.deck_size = test_between(random, 1, d.skills);
    d.rounds = test_between(random, 1, 15);
    put_config(&d);
    put_pool(&d);
    put(&d, "\"fighters\":[");
    for (int side = 0; side < 2; side++) {
        d.first[side] = rs_roll_below(random, d.skills);
        put_fighter(&d, side);
    }
    rs_buffer_put(json, "]");
    if (test_percent(random, 30)) { put_script(&d); }
    if (test_percent(random, 35)) { put_deal(&d); }
    rs_buffer_put(json, "}");
}
