/* Random `stage` scenarios in both modes. A short turn limit keeps each within a few hundred turns. */
#include <inttypes.h>

#include "rules/stage/setup.h"
#include "support/generate.h"

typedef struct {
    rs_random *random;
    rs_buffer *json;
    int32_t skill_count, buff_count; /* their ids count from 1 */
    int64_t scale;                   /* of HP, ATK, DEF and power: now and then near their limit */
} generator;

/* Each of these appends one member, after a comma. */

static void number(generator *g, const char *key, int32_t low, int32_t high)
{
    rs_buffer_format(g->json, ",\"%s\":%d", key, test_between(g->random, low, high));
}

static void scaled(generator *g, const char *key, int32_t low, int32_t high)
{
    rs_buffer_format(g->json, ",\"%s\":%" PRId64, key, test_between(g->random, low, high) * g->scale);
}

static void word(generator *g, const char *key, const char *const *words, int32_t first, int32_t last)
{
    rs_buffer_format(g->json, ",\"%s\":\"%s\"", key, words[test_between(g->random, first, last)]);
}

static void element(generator *g)
{
    word(g, "element", rs_stage_element_words, RS_STAGE_NORMAL, RS_STAGE_WIND);
}

/* Some of the ids from 1 to `count`. */
static void some_ids(generator *g, const char *key, int32_t count)
{
    const char *comma = "";
    rs_buffer_format(g->json, ",\"%s\":[", key);
    for (int32_t id = count; id > 0; id--) {
        if (!test_percent(g->random, 30)) { continue; }
        rs_buffer_format(g->json, "%s%d", comma, id);
        comma = ",";
    }
    rs_buffer_put(g->json, "]");
}

/* A list of objects, whose members `write` appends for each index from 1. */
static void objects(generator *g, const char *key, int32_t count, void (*write)(generator *g, int32_t index))
{
    rs_buffer_format(g->json, ",\"%s\":[", key);
    for (int32_t index = 1; index <= count; index++) {
        rs_buffer_put(g->json, index > 1 ? ",{" : "{");
        write(g, index);
        rs_buffer_put(g->json, "}");
    }
    rs_buffer_put(g->json, "]");
}

static void write_buff(generator *g, int32_t id)
{
    rs_buffer_format(g->json, "\"id\":%d,\"name\":\"Buff %d\"", id, id);
    number(g, "group", 1, 4);
    word(g, "stat", rs_stage_stat_words, RS_STAGE_HP, RS_STAGE_SPD);
    word(g, "target", rs_stage_target_words, RS_STAGE_ENEMY, RS_STAGE_ALLY);
    number(g, test_percent(g->random, 70) ? "percent" : "add", -120, 150);
    number(g, "duration", 0, 5);
    if (test_percent(g->random, 50)) { number(g, "chance", 0, 100); }
}

static void write_skill(generator *g, int32_t id)
{
    static const rs_stage_kind kinds[] = {RS_STAGE_ATTACK, RS_STAGE_ATTACK, RS_STAGE_HEAL, RS_STAGE_BUFF};
    const rs_stage_kind kind = TEST_PICK(g->random, kinds);
    rs_buffer_format(g->json, "\"id\":%d,\"kind\":\"%s\"", id, rs_stage_kind_words[kind]);
    word(g, "target", rs_stage_target_words, kind == RS_STAGE_HEAL ? RS_STAGE_SELF : RS_STAGE_ENEMY,
         kind == RS_STAGE_ATTACK ? RS_STAGE_ENEMIES : RS_STAGE_ALLY);
    element(g);
    if (test_percent(g->random, 50)) { number(g, "hits", 1, RS_STAGE_MAX_HITS); }
    number(g, "cooldown", 0, 5);
    some_ids(g, "buffs", g->buff_count);
}

static void write_stats(generator *g, int32_t most_hp, int32_t most_atk)
{
    static const int32_t levels[] = {1, 5, 10, 11, 20, 99, 100, 250};
    rs_buffer_format(g->json, "\"level\":%d", TEST_PICK(g->random, levels));
    scaled(g, "hp", 1, most_hp);
    scaled(g, "atk", 0, most_atk);
    scaled(g, "def", 0, 20);
    number(g, "cri", 0, 40);
    number(g, "hit", 0, 200);
    number(g, "spd", 1, 100);
}

static void write_item(generator *g, int32_t index)
{
    const int32_t slot = index > RS_STAGE_RING ? RS_STAGE_RING : index - 1;
    rs_buffer_format(g->json, "\"slot\":\"%s\"", rs_stage_slot_words[slot]);
    element(g);
    number(g, rs_stage_stat_words[test_between(g->random, RS_STAGE_HP, RS_STAGE_SPD)], 0, 30);
    if (g->skill_count && test_percent(g->random, 80)) {
        number(g, "skill", 1, g->skill_count);
        number(g, "chance", 0, 40);
        scaled(g, "power", 0, 100);
    }
}

static void write_hero(generator *g, const char *key)
{
    rs_buffer_format(g->json, ",\"%s\":{", key);
    write_stats(g, 1000, 120);
    objects(g, "equipment", test_between(g->random, 0, RS_STAGE_MAX_ITEMS), write_item);
    rs_buffer_put(g->json, "}");
}

static void write_monster(generator *g, int32_t index)
{
    write_stats(g, 150, 30);
    element(g);
    number(g, "count", 1, test_percent(g->random, 20) ? 4 : 1);
    some_ids(g, "skills", g->skill_count);
    if (test_percent(g->random, 30)) {
        const char *stat = rs_stage_stat_words[test_between(g->random, RS_STAGE_HP, RS_STAGE_HIT)];
        rs_buffer_format(g->json, ",\"character\":%d,\"boost\":{\"%s\":%d}", index, stat,
                         test_percent(g->random, 10) ? RS_STAGE_MAX_BOOST : 35);
    }
}

static void write_wave(generator *g, int32_t index)
{
    rs_buffer_format(g->json, "\"boss\":%s", index % 3 ? "false" : "true");
    objects(g, "monsters", test_between(g->random, 1, 3), write_monster);
}

void test_generate_stage(rs_random *random, rs_buffer *json)
{
    generator g = {.random = random, .json = json};
    g.scale = test_percent(random, 10) ? RS_STAGE_MAX_NUMBER / 1000 : 1;
    g.buff_count = test_between(random, 0, 8);
    g.skill_count = test_between(random, 0, 6);
    const bool arena = test_percent(random, 30);
    rs_buffer_format(json, "{\"rules\":\"stage\",\"mode\":\"%s\"", arena ? "arena" : "stage");
    number(&g, "turn_limit", arena, 25);
    objects(&g, "buffs", g.buff_count, write_buff);
    objects(&g, "skills", g.skill_count, write_skill);
    write_hero(&g, "hero");
    if (arena) {
        write_hero(&g, "rival");
    } else {
        objects(&g, "waves", test_between(random, 1, 4), write_wave);
    }
    rs_buffer_put(json, "}");
}
