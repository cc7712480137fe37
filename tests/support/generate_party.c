/* Random `party` scenarios. Scripts are written blind, so that they meet every kind of refusal. */
#include "support/generate.h"

enum { MOST_SKILLS = 4, MOST_ITEMS = 7, MOST_IN_GROUP = 3 };

static const char *const elements[] = {"none", "fire", "ice", "wind", "earth", "water", "fire", "ice", "light", "dark"};
static const char *const sides[] = {"hero", "foe"};

static void put_word(rs_buffer *json, const char *key, const char *word)
{
    rs_buffer_format(json, ",\"%s\":\"%s\"", key, word);
}

static void put_whole(rs_random *random, rs_buffer *json, const char *key, int32_t low, int32_t high)
{
    rs_buffer_format(json, ",\"%s\":%d", key, test_between(random, low, high));
}

/* A number from 0 to `most` hundredths. */
static void put_hundredths(rs_random *random, rs_buffer *json, const char *key, int32_t most)
{
    rs_buffer_format(json, ",\"%s\":", key);
    rs_buffer_number(json, test_between(random, 0, most) / 100.0);
}

static void put_skill(rs_random *random, rs_buffer *json, int32_t number)
{
    static const char *const effects[] = {"damage", "damage", "damage", "heal", "guard", "haste"};
    static const char *const targets[] = {"one", "one", "one", "all", "all", "ally", "party", "self"};
    rs_buffer_format(json, "{\"id\":\"s%d\"", number);
    put_word(json, "effect", TEST_PICK(random, effects));
    put_word(json, "element", TEST_PICK(random, elements));
    put_word(json, "target", TEST_PICK(random, targets));
    put_whole(random, json, "power", 0, 20);
    put_whole(random, json, "mp", 0, 6);
    rs_buffer_put(json, "}");
}

static void put_fighter(rs_random *random, rs_buffer *json, int32_t number, const char *side)
{
    rs_buffer_format(json, "{\"id\":\"f%d\",\"side\":\"%s\"", number, side);
    rs_buffer_format(json, ",\"stats\":{\"hp\":%d", test_between(random, 1, 120));
    put_whole(random, json, "mp", 0, 20);
    put_whole(random, json, "atk", 0, 25);
    put_whole(random, json, "def", 0, 15);
    put_whole(random, json, "spd", 0, 8);
    put_whole(random, json, "lck", 0, 40);
    rs_buffer_put(json, "}");
    put_word(json, "element", TEST_PICK(random, elements));
    put_whole(random, json, "breaks", 0, 3);
    if (test_percent(random, 15)) { put_whole(random, json, "hp", 0, 6); }
    if (test_percent(random, 15)) { put_whole(random, json, "mp", 0, 30); }
    if (test_percent(random, 20)) { rs_buffer_put(json, ",\"boss\":true"); }
    if (test_percent(random, 40)) { put_word(json, "dropItemId", "i0"); }
    rs_buffer_put(json, ",\"skills\":[");
    for (int32_t left = test_between(random, 0, MOST_SKILLS); left > 0; left--) {
        put_skill(random, json, left - 1);
        if (left > 1) { rs_buffer_put(json, ","); }
    }
    rs_buffer_put(json, "]}");
}

static void put_options(rs_random *random, rs_buffer *json)
{
    static const char *const factors[] = {"weakFactor",   "resistFactor", "critFactor", "brokenFactor",
                                          "defendFactor", "hasteFactor",  "healAtk"};
    static const char *const shares[] = {"spread", "fleeChance", "dropChance"};
    rs_buffer_format(json, ",\"options\":{\"minDamage\":%d", test_between(random, 0, 3));
    put_hundredths(random, json, TEST_PICK(random, factors), 300);
    put_hundredths(random, json, TEST_PICK(random, shares), 100);
    put_whole(random, json, "defendMp", 0, 8);
    if (test_percent(random, 60)) { put_whole(random, json, "hasteTurns", 1, 4); }
    if (test_percent(random, 20)) {
        rs_buffer_put(json, ",\"wheel\":{\"none\":\"fire\",\"fire\":\"ice\",\"ice\":\"fire\",\"wind\":\"wind\","
                            "\"earth\":null,\"water\":\"light\",\"dark\":\"none\"}");
    }
    rs_buffer_put(json, "}");
}

static void put_items(rs_random *random, rs_buffer *json)
{
    static const char *const effects[] = {"heal", "mp", "revive", "cure", "rest", "harm"};
    rs_buffer_put(json, ",\"items\":[");
    for (int32_t left = test_between(random, 0, MOST_ITEMS); left > 0; left--) {
        rs_buffer_format(json, "{\"id\":\"i%d\"", left - 1);
        put_word(json, "effect", TEST_PICK(random, effects));
        put_word(json, "side", TEST_PICK(random, sides));
        put_whole(random, json, "power", 0, 40);
        put_whole(random, json, "count", 0, 3);
        rs_buffer_put(json, left > 1 ? "}," : "}");
    }
    rs_buffer_put(json, "]");
}

static void put_entry(rs_random *random, rs_buffer *json, int32_t listed)
{
    static const char *const plain[] = {"attack", "attack", "defend", "defend", "defend", "wait", "flee"};
    const int32_t sort = test_between(random, 0, 9);
    if (sort < 3) {
        rs_buffer_format(json, "{\"kind\":\"%s\"", TEST_PICK(random, plain));
    } else if (sort < 7) {
        rs_buffer_format(json, "{\"kind\":\"item\",\"item\":\"i%d\"", rs_roll_below(random, MOST_ITEMS));
    } else if (sort < 9) {
        rs_buffer_format(json, "{\"kind\":\"skill\",\"skill\":\"s%d\"", rs_roll_below(random, MOST_SKILLS));
    } else {
        rs_buffer_put(json, "{\"kind\":\"skill\",\"skill\":");
        put_skill(random, json, MOST_SKILLS);
    }
    if (test_percent(random, 70)) { rs_buffer_format(json, ",\"actor\":\"f%d\"", rs_roll_below(random, listed)); }
    if (test_percent(random, 85)) { rs_buffer_format(json, ",\"target\":\"f%d\"", rs_roll_below(random, listed + 1)); }
    rs_buffer_put(json, "}");
}

static void put_encounter(rs_random *random, rs_buffer *json, int32_t listed)
{
    rs_buffer_format(json, ",\"encounter\":{\"steps\":%d", test_between(random, 0, 30));
    put_hundredths(random, json, "rate", 60);
    rs_buffer_put(json, ",\"groups\":[");
    for (int32_t groups = test_between(random, 1, 3); groups > 0; groups--) {
        rs_buffer_format(json, "{\"weight\":%d,\"foes\":[", test_between(random, groups > 1 ? 0 : 1, 4));
        for (int32_t left = test_between(random, 1, MOST_IN_GROUP); left > 0; left--) {
            put_fighter(random, json, listed + left - 1, "foe");
            if (left > 1) { rs_buffer_put(json, ","); }
        }
        rs_buffer_put(json, groups > 1 ? "]}," : "]}");
    }
    rs_buffer_put(json, "]}");
}

void test_generate_party(rs_random *random, rs_buffer *json)
{
    static const char *const difficulties[] = {"gentle", "fair", "cruel"};
    static const char *const strategies[] = {"random", "smart"};
    const int32_t listed = test_between(random, 2, 8);
    rs_buffer_put(json, "{\"rules\":\"party\",\"fighters\":[");
    for (int32_t i = 0; i < listed; i++) {
        if (i > 0) { rs_buffer_put(json, ","); }
        put_fighter(random, json, i, i < 2 ? sides[i] : TEST_PICK(random, sides));
    }
    rs_buffer_format(json, "],\"strategy\":{\"hero\":\"%s\"", TEST_PICK(random, strategies));
    put_word(json, "foe", TEST_PICK(random, strategies));
    rs_buffer_put(json, "}");
    put_word(json, "difficulty", TEST_PICK(random, difficulties));
    put_whole(random, json, "maxRounds", 1, 25);
    if (test_percent(random, 40)) { rs_buffer_put(json, ",\"canFlee\":false"); }
    if (test_percent(random, 60)) { put_options(random, json); }
    if (test_percent(random, 25)) { put_encounter(random, json, listed); }
    put_items(random, json);
    rs_buffer_put(json, ",\"script\":[");
    for (int32_t left = test_percent(random, 60) ? test_between(random, 1, 40) : 0; left > 0; left--) {
        put_entry(random, json, listed);
        if (left > 1) { rs_buffer_put(json, ","); }
    }
    rs_buffer_put(json, "]}");
}
