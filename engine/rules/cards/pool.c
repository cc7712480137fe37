/* Reads a pool: skills, statuses, gear and the table of clashes (D2 to D10, D15). */
#include "rules/cards/load.h"

enum { MAX_SKILLS = 256, MAX_STATUSES = 32, MAX_TURNS = 99 };

static const char *const deed_words[] = {"damage", "heal", "gain", "drain", "status", "cure", NULL};
static const char *const aim_words[] = {"self", "foe", NULL};
static const char *const condition_words[] = {"always", "win", "hit", NULL};
static const char *const relation_words[] = {"beats", "beats_slower", "guards", NULL};

static cards_amount read_amount(rs_loader *loader, const rs_value *value)
{
    cards_amount amount = {0};
    if (!rs_is(value, RS_KIND_OBJECT)) {
        if (value) { amount.base = (int32_t)rs_read_whole(loader, value, 0, CARDS_MAX_NUMBER); }
        return amount;
    }
    enum { BASE = CARDS_VALUES, UNNAMED = -1 };
    const char *words[] = {[BASE] = "base"};
    int32_t numbers[] = {[BASE] = 0};
    for (size_t stat = 0; stat < CARDS_VALUES; stat++) {
        words[stat] = rs_cards_stat_words[stat];
        numbers[stat] = UNNAMED;
    }
    rs_cards_read_numbers(loader, value, words, RS_COUNT(words), 0, CARDS_MAX_NUMBER, numbers);
    amount.base = numbers[BASE];
    for (size_t stat = 0; stat < CARDS_VALUES; stat++) {
        if (numbers[stat] == UNNAMED) { continue; }
        amount.terms[amount.term_count].stat = (int16_t)stat;
        amount.terms[amount.term_count++].percent = (int16_t)numbers[stat];
    }
    return amount;
}

static cards_effect read_effect(const cards_pool *pool, const rs_value *object)
{
    static const rs_field deed[] = {
        {"do", RS_FIELD_WORD, RS_MEMBER(cards_effect, deed), .required = true, .words = deed_words}, {0}};
    static const rs_field aim[] = {{"on", RS_FIELD_WORD, RS_MEMBER(cards_effect, on), .words = aim_words},
                                   {"when", RS_FIELD_WORD, RS_MEMBER(cards_effect, when), .words = condition_words},
                                   {0}};
    static const rs_field on_health[] = {{"amount", RS_FIELD_KNOWN}, {0}};
    static const rs_field on_gauge[] = {
        {"amount", RS_FIELD_KNOWN},
        {"gauge", RS_FIELD_WORD, RS_MEMBER(cards_effect, gauge), .required = true, .words = rs_cards_gauge_words},
        {0}};
    static const rs_field on_status[] = {{"status", RS_FIELD_KNOWN}, {0}};
    static const struct {
        cards_aim on;
        const rs_field *fields;
    } deeds[] = {[CARDS_DAMAGE] = {CARDS_ON_FOE, on_health}, [CARDS_HEAL] = {CARDS_ON_SELF, on_health},
                 [CARDS_GAIN] = {CARDS_ON_SELF, on_gauge},   [CARDS_DRAIN] = {CARDS_ON_FOE, on_gauge},
                 [CARDS_STATUS] = {CARDS_ON_FOE, on_status}, [CARDS_CURE] = {CARDS_ON_SELF, on_status}};

    rs_loader *loader = pool->loader;
    cards_effect effect = {0};
    if (!rs_expect(loader, object, RS_KIND_OBJECT) || !rs_read_fields(loader, object, deed, &effect)) { return effect; }
    const rs_field *own = deeds[effect.deed].fields;
    effect.on = deeds[effect.deed].on;
    rs_read_fields(loader, object, aim, &effect);
    rs_read_fields(loader, object, own, &effect);
    rs_check_keys(loader, object, RS_TABLES(deed, aim, own), RS_UNKNOWN_WARNS);

    const rs_value *status = rs_member(object, "status");
    if (own != on_status) {
        effect.amount = read_amount(loader, rs_member(object, "amount"));
    } else if (status) {
        effect.status = rs_cards_look_up(loader, &pool->statuses, status);
    } else {
        rs_load_fail(loader, object, "\"%s\" needs a \"status\"", deed_words[effect.deed]);
    }
    return effect;
}

static void check_tags(rs_loader *loader, const rs_value *tags)
{
    RS_EACH (tag, tags) { rs_read_text(loader, tag); }
}

/* A skill or a status, with the parts that take a second reading. */
typedef struct {
    cards_skill skill;
    cards_status status;
    const rs_value *cost, *guard, *stats, *effects;
} written_entry;

static cards_skill read_skill(const cards_pool *pool, const rs_value *object)
{
    static const rs_field fields[] = {
        {"name", RS_FIELD_TEXT, RS_MEMBER(written_entry, skill.name)},
        {"text", RS_FIELD_TEXT, RS_MEMBER(written_entry, skill.text)},
        {"kind", RS_FIELD_WORD, RS_MEMBER(written_entry, skill.kind), .required = true, .words = rs_cards_kind_words},
        {"cost", RS_FIELD_OBJECT, RS_MEMBER(written_entry, cost)},
        {"speed", RS_FIELD_WHOLE, RS_MEMBER(written_entry, skill.speed), -CARDS_MAX_NUMBER, CARDS_MAX_NUMBER},
        {"requires", RS_FIELD_LIST, RS_MEMBER(written_entry, skill.needed_tags), 0, CARDS_MAX_TAGS},
        {"fx", RS_FIELD_LOOKS},
        {"guard", RS_FIELD_ANY, RS_MEMBER(written_entry, guard)},
        {"effects", RS_FIELD_LIST, RS_MEMBER(written_entry, effects), 0, CARDS_MAX_EFFECTS},
        {0}};
    rs_loader *loader = pool->loader;
    written_entry written = {.skill = {.id = object->key, .name = object->key, .text = "", .fx = rs_fx_of(object)}};
    cards_skill *skill = &written.skill;
    if (!rs_expect(loader, object, RS_KIND_OBJECT) || !rs_read_object(loader, object, fields, &written)) {
        return *skill;
    }
    rs_cards_read_numbers(loader, written.cost, rs_cards_gauge_words, CARDS_GAUGES, 0, CARDS_MAX_NUMBER, skill->cost);
    check_tags(loader, skill->needed_tags);
    skill->guard = read_amount(loader, written.guard);
    RS_EACH (effect, written.effects) { skill->effects[skill->effect_count++] = read_effect(pool, effect); }
    return *skill;
}

/* D9: a status's effect is a plain number on its bearer. */
static cards_effect read_lasting_effect(const cards_pool *pool, const rs_value *object)
{
    const cards_effect effect = read_effect(pool, object);
    if (effect.deed == CARDS_STATUS || effect.deed == CARDS_CURE) {
        rs_load_fail(pool->loader, rs_member(object, "do"), "a status can only do damage, heal, gain or drain");
    }
    if (rs_member(object, "on") || rs_member(object, "when")) {
        rs_load_fail(pool->loader, object,
                     "a status's effect always lands on its bearer: leave out \"on\" and \"when\"");
    }
    return effect;
}

static cards_status read_status(const cards_pool *pool, const rs_value *object)
{
    static const rs_field fields[] = {
        {"name", RS_FIELD_TEXT, RS_MEMBER(written_entry, status.name)},
        {"text", RS_FIELD_TEXT, RS_MEMBER(written_entry, status.text)},
        {"phase", RS_FIELD_WORD, RS_MEMBER(written_entry, status.phase), .required = true,
         .words = rs_cards_phase_words},
        {"turns", RS_FIELD_WHOLE, RS_MEMBER(written_entry, status.turns), 1, MAX_TURNS, .required = true},
        {"draw", RS_FIELD_WHOLE, RS_MEMBER(written_entry, status.draw), -CARDS_MAX_NUMBER, CARDS_MAX_NUMBER},
        {"stun", RS_FIELD_FLAG, RS_MEMBER(written_entry, status.stun)},
        {"stats", RS_FIELD_OBJECT, RS_MEMBER(written_entry, stats)},
        {"effects", RS_FIELD_LIST, RS_MEMBER(written_entry, effects), 0, CARDS_MAX_EFFECTS},
        {0}};
    rs_loader *loader = pool->loader;
    written_entry written = {.status = {.id = object->key, .name = object->key, .text = ""}};
    cards_status *status = &written.status;
    if (!rs_expect(loader, object, RS_KIND_OBJECT) || !rs_read_object(loader, object, fields, &written)) {
        return *status;
    }
    if (status->draw && status->phase != CARDS_DRAW) {
        rs_load_fail(loader, rs_member(object, "draw"), "only a status of the \"draw\" phase can change the draw");
    }
    if (status->stun && status->phase != CARDS_DECLARE) {
        rs_load_fail(loader, rs_member(object, "stun"), "only a status of the \"declare\" phase can stun");
    }
    rs_cards_read_numbers(loader, written.stats, rs_cards_stat_words, CARDS_VALUES, -CARDS_MAX_NUMBER, CARDS_MAX_NUMBER,
                          status->stats);
    RS_EACH (effect, written.effects) { status->effects[status->effect_count++] = read_lasting_effect(pool, effect); }
    return *status;
}

static cards_rack read_rack(rs_loader *loader, const rs_value *map, const char *noun)
{
    static const rs_field fields[] = {{"name", RS_FIELD_TEXT, RS_MEMBER(cards_gear, name)},
                                      {"text", RS_FIELD_TEXT, RS_MEMBER(cards_gear, text)},
                                      {"stats", RS_FIELD_KNOWN},
                                      {"tags", RS_FIELD_LIST, RS_MEMBER(cards_gear, tags), 0, CARDS_MAX_TAGS},
                                      {0}};
    const cards_catalog ids = rs_cards_catalog(loader, map, noun);
    cards_gear *items = rs_arena_alloc(&loader->arena, ids.count, sizeof *items);
    for (size_t i = 0; i < ids.count && rs_expect(loader, ids.entries[i], RS_KIND_OBJECT); i++) {
        items[i].name = ids.entries[i]->key;
        rs_read_object(loader, ids.entries[i], fields, &items[i]);
        rs_cards_read_numbers(loader, rs_member(ids.entries[i], "stats"), rs_cards_stat_words, CARDS_STATS,
                              -CARDS_MAX_NUMBER, CARDS_MAX_NUMBER, items[i].stats);
        check_tags(loader, items[i].tags);
    }
    return (cards_rack){ids, items};
}

static void set_default_clash(cards_relation clash[CARDS_KINDS][CARDS_KINDS])
{
    clash[CARDS_ATTACK][CARDS_SPELL] = CARDS_BEATS_SLOWER;
    clash[CARDS_FEINT][CARDS_ATTACK] = CARDS_BEATS_SLOWER;
    clash[CARDS_FEINT][CARDS_BLOCK] = CARDS_BEATS;
    clash[CARDS_FEINT][CARDS_PARRY] = CARDS_BEATS;
    clash[CARDS_FEINT][CARDS_DODGE] = CARDS_BEATS;
    clash[CARDS_BLOCK][CARDS_ATTACK] = CARDS_GUARDS;
    clash[CARDS_BLOCK][CARDS_SPELL] = CARDS_GUARDS;
    clash[CARDS_PARRY][CARDS_ATTACK] = CARDS_BEATS;
    clash[CARDS_DODGE][CARDS_ATTACK] = CARDS_BEATS_SLOWER;
    clash[CARDS_DODGE][CARDS_SPELL] = CARDS_BEATS_SLOWER;
}

static void read_clash(rs_loader *loader, const rs_value *table, cards_relation clash[CARDS_KINDS][CARDS_KINDS])
{
    rs_field kinds[CARDS_KINDS + 1] = {{0}};
    for (size_t mine = 0; mine < CARDS_KINDS; mine++) {
        kinds[mine] = (rs_field){rs_cards_kind_words[mine], RS_FIELD_WORD, mine * sizeof **clash, sizeof **clash,
                                 .words = relation_words};
        for (size_t theirs = 0; theirs < CARDS_KINDS; theirs++) { clash[mine][theirs] = CARDS_IGNORES; }
    }
    if (!table) {
        set_default_clash(clash);
        return;
    }
    rs_check_keys(loader, table, RS_TABLES(kinds), RS_UNKNOWN_FAILS);
    for (size_t mine = 0; mine < CARDS_KINDS; mine++) {
        const rs_value *row = rs_member(table, rs_cards_kind_words[mine]);
        rs_read_closed_object(loader, row, kinds, clash[mine]);
    }
}

typedef struct {
    const rs_value *skills, *statuses, *classes, *weapons, *equipment, *strategies, *fighters, *clash;
} written_pool;

void rs_cards_read_pool(cards_pool *pool, const rs_value *object)
{
    static const rs_field fields[] = {
        {"skills", RS_FIELD_OBJECT, RS_MEMBER(written_pool, skills), 1, MAX_SKILLS, .required = true},
        {"statuses", RS_FIELD_OBJECT, RS_MEMBER(written_pool, statuses), 0, MAX_STATUSES},
        {"classes", RS_FIELD_OBJECT, RS_MEMBER(written_pool, classes), 0, CARDS_MAX_ENTRIES},
        {"weapons", RS_FIELD_OBJECT, RS_MEMBER(written_pool, weapons), 0, CARDS_MAX_ENTRIES},
        {"equipment", RS_FIELD_OBJECT, RS_MEMBER(written_pool, equipment), 0, CARDS_MAX_ENTRIES},
        {"strategies", RS_FIELD_OBJECT, RS_MEMBER(written_pool, strategies), 0, CARDS_MAX_ENTRIES},
        {"fighters", RS_FIELD_OBJECT, RS_MEMBER(written_pool, fighters), 0, CARDS_MAX_ENTRIES},
        {"clash", RS_FIELD_OBJECT, RS_MEMBER(written_pool, clash)},
        {"$schema", RS_FIELD_KNOWN},
        {0}};
    rs_loader *loader = pool->loader;
    written_pool written = {0};
    if (!rs_read_object(loader, object, fields, &written)) { return; }
    pool->skills = rs_cards_catalog(loader, written.skills, "skill");
    pool->statuses = rs_cards_catalog(loader, written.statuses, "status");
    pool->strategies = rs_cards_catalog(loader, written.strategies, "strategy");
    pool->fighters = rs_cards_catalog(loader, written.fighters, "fighter");
    pool->classes = read_rack(loader, written.classes, "class");
    pool->weapons = read_rack(loader, written.weapons, "weapon");
    pool->equipment = read_rack(loader, written.equipment, "equipment");

    cards_setup *setup = pool->setup;
    cards_skill *skills = rs_arena_alloc(&loader->arena, pool->skills.count, sizeof *skills);
    cards_status *statuses = rs_arena_alloc(&loader->arena, pool->statuses.count, sizeof *statuses);
    for (size_t i = 0; i < pool->skills.count; i++) { skills[i] = read_skill(pool, pool->skills.entries[i]); }
    for (size_t i = 0; i < pool->statuses.count; i++) { statuses[i] = read_status(pool, pool->statuses.entries[i]); }
    setup->skills = skills;
    setup->skill_count = pool->skills.count;
    setup->statuses = statuses;
    setup->status_count = pool->statuses.count;
    read_clash(loader, written.clash, setup->clash);
}
