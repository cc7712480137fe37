/* What is printed on a card, with its amounts worked out for the fighter who holds it. */
#include "rules/cards/face.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "rules/cards/state.h"

rs_value rs_cards_resources(const char *key, const int32_t amounts[CARDS_GAUGES], rs_value members[CARDS_GAUGES])
{
    for (size_t i = 0; i < CARDS_GAUGES; i++) { members[i] = rs_int(rs_cards_gauge_words[i], amounts[i]); }
    return rs_object(key, members, CARDS_GAUGES);
}

void rs_cards_price(char text[CARDS_PHRASE_BYTES], const int32_t amounts[CARDS_GAUGES])
{
    const int32_t energy = amounts[CARDS_ENERGY];
    const int32_t mana = amounts[CARDS_MANA];
    if (energy && mana) {
        snprintf(text, CARDS_PHRASE_BYTES, "%d energy, %d mana", energy, mana);
    } else if (energy || mana) {
        snprintf(text, CARDS_PHRASE_BYTES, "%d %s", energy + mana, energy ? "energy" : "mana");
    } else {
        snprintf(text, CARDS_PHRASE_BYTES, "free");
    }
}

/* The damage that a skill may deal its foe, as a range if some of it hangs on a win. False if it deals none. */
static bool summarise_damage(char text[CARDS_PHRASE_BYTES], const cards_skill *skill, const int32_t *values)
{
    int64_t sure = 0;
    int64_t most = 0;
    for (const cards_effect *effect = skill->effects; effect < skill->effects + skill->effect_count; effect++) {
        if (effect->deed != CARDS_DAMAGE || effect->on != CARDS_ON_FOE) { continue; }
        const int32_t worth = cards_worth(&effect->amount, values, NULL);
        if (effect->when == CARDS_ALWAYS || (effect->when == CARDS_IF_HIT && sure)) { sure += worth; }
        if (effect->when != CARDS_IF_HIT || most) { most += worth; }
    }
    if (sure == most) {
        snprintf(text, CARDS_PHRASE_BYTES, "%" PRId64 " damage", most);
    } else if (sure == 0) {
        snprintf(text, CARDS_PHRASE_BYTES, "%" PRId64 " on a win", most);
    } else {
        snprintf(text, CARDS_PHRASE_BYTES, "%" PRId64 "-%" PRId64 " damage", sure, most);
    }
    return most > 0;
}

/* The one thing to know about a card: its guard, or else its damage, or else its first effect. */
static const char *summarise(char text[CARDS_PHRASE_BYTES], const cards_setup *setup, const cards_skill *skill,
                             const int32_t *values)
{
    const int32_t guard = cards_worth(&skill->guard, values, NULL);
    if (guard) {
        snprintf(text, CARDS_PHRASE_BYTES, "guards %d", guard);
        return text;
    }
    if (summarise_damage(text, skill, values)) { return text; }
    if (!skill->effect_count) { return ""; }

    const cards_effect *effect = &skill->effects[0];
    const int32_t worth = cards_worth(&effect->amount, values, NULL);
    const char *gauge = rs_cards_gauge_words[effect->gauge];
    switch (effect->deed) {
    case CARDS_DAMAGE:
        if (effect->on == CARDS_ON_SELF) { snprintf(text, CARDS_PHRASE_BYTES, "costs %d health", worth); }
        break;
    case CARDS_HEAL: snprintf(text, CARDS_PHRASE_BYTES, "heals %d", worth); break;
    case CARDS_GAIN: snprintf(text, CARDS_PHRASE_BYTES, "+%d %s", worth, gauge); break;
    case CARDS_DRAIN: snprintf(text, CARDS_PHRASE_BYTES, "drains %d %s", worth, gauge); break;
    case CARDS_STATUS: return setup->statuses[effect->status].name;
    case CARDS_CURE: snprintf(text, CARDS_PHRASE_BYTES, "cures %s", setup->statuses[effect->status].id); break;
    }
    return text;
}

static const char *first_status(const cards_setup *setup, const cards_skill *skill)
{
    for (int32_t i = 0; i < skill->effect_count; i++) {
        if (skill->effects[i].deed == CARDS_STATUS) { return setup->statuses[skill->effects[i].status].id; }
    }
    return NULL;
}

rs_value rs_cards_face(cards_face *face, const cards_setup *setup, const cards_skill *skill,
                       const int32_t values[CARDS_VALUES])
{
    const char *kind = rs_cards_kind_words[skill->kind];
    rs_cards_price(face->price, skill->cost);
    const rs_value members[CARDS_FACE_MEMBERS] = {
        rs_text(RS_KEY(card), skill->id),
        rs_text(RS_KEY(name), skill->name),
        rs_text(RS_KEY(kind), kind),
        rs_cards_resources("cost", skill->cost, face->cost),
        rs_int(RS_KEY(speed), skill->speed),
        rs_text(RS_KEY(text), skill->text),
        rs_text(RS_KEY(summary), summarise(face->summary, setup, skill, values)),
        rs_text(RS_KEY(price), face->price),
        rs_text(RS_KEY(icon), skill->kind == CARDS_BLOCK ? "guard" : kind),
        rs_text(RS_KEY(status), first_status(setup, skill))};
    memcpy(face->members, members, sizeof members);
    return rs_object(NULL, face->members, CARDS_FACE_MEMBERS);
}
