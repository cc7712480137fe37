/* Writes the duel's events, with all that a scene shows, so that it need do none of the rules' arithmetic. */
#include "rules/cards/events.h"

#include <stdio.h>
#include <string.h>

#include "rules/cards/face.h"

enum { MAX_MOVE_MEMBERS = 8, WHY_BYTES = 96 };

static rs_value unit(const char *key, int side)
{
    return rs_text(key, rs_cards_unit_ids[side]);
}

void rs_cards_tell_spawn(rs_battle *battle, int side)
{
    const cards_setup *setup = battle->setup;
    const cards_fighter *fighter = &setup->fighters[side];
    rs_value stats[CARDS_STATS];
    rs_value deck[CARDS_MAX_DECK];
    rs_value gear[CARDS_MAX_GEAR];
    for (size_t i = 0; i < CARDS_STATS; i++) { stats[i] = rs_int(rs_cards_stat_words[i], fighter->stats[i]); }
    for (int32_t i = 0; i < setup->deck_size; i++) { deck[i] = rs_text(NULL, fighter->deck[i]->id); }
    for (size_t i = 0; i < fighter->gear_count; i++) { gear[i] = rs_text(NULL, fighter->gear[i]->name); }
    RS_EMIT(battle, RS_EVENT_SPAWN, unit(RS_KEY(id), side), rs_int(RS_KEY(side), side),
            rs_text(RS_KEY(name), fighter->name), rs_text(RS_KEY(look), fighter->look),
            rs_int(RS_KEY(hp), fighter->first_hp), rs_int(RS_KEY(max_hp), fighter->stats[CARDS_MAX_HP]),
            rs_int(RS_KEY(energy), fighter->first_gauges[CARDS_ENERGY]),
            rs_int(RS_KEY(max_energy), fighter->stats[CARDS_MAX_ENERGY]),
            rs_int(RS_KEY(mana), fighter->first_gauges[CARDS_MANA]),
            rs_int(RS_KEY(max_mana), fighter->stats[CARDS_MAX_MANA]), rs_object(RS_KEY(stats), stats, CARDS_STATS),
            rs_list(RS_KEY(deck), deck, (size_t)setup->deck_size), rs_list(RS_KEY(gear), gear, fighter->gear_count));
}

void rs_cards_tell_round(rs_battle *battle)
{
    const cards_setup *setup = battle->setup;
    const cards_state *state = cards_view(battle);
    const int lead = cards_lead(state);
    RS_EMIT(battle, RS_EVENT_ROUND, rs_int(RS_KEY(round), state->round),
            RS_LIST(RS_KEY(order), unit(NULL, lead), unit(NULL, cards_foe(lead))), rs_int(RS_KEY(lead), lead),
            rs_int(RS_KEY(rounds), setup->rounds), rs_int(RS_KEY(actions), setup->actions));
}

void rs_cards_tell_phase(rs_battle *battle, cards_phase phase)
{
    RS_EMIT(battle, RS_EVENT_PHASE, rs_text(RS_KEY(name), rs_cards_phase_words[phase]),
            rs_int(RS_KEY(round), cards_view(battle)->round));
}

void rs_cards_tell_turn(rs_battle *battle, int side)
{
    const cards_state *state = cards_view(battle);
    RS_EMIT(battle, RS_EVENT_TURN, rs_int(RS_KEY(turn), battle->progress.turns), unit(RS_KEY(actor), side),
            rs_int(RS_KEY(actor_turn), state->round),
            rs_when(state->duelists[side].stunned, rs_bool(RS_KEY(skipped), true)));
}

void rs_cards_tell_choice(rs_battle *battle, int side, const char *by)
{
    const cards_state *state = cards_view(battle);
    const cards_declaration *declared = &state->duelists[side].declared;
    rs_value ids[CARDS_MAX_HAND];
    rs_value names[CARDS_MAX_HAND];
    for (int32_t slot = 0; slot < declared->count; slot++) {
        const cards_skill *skill = cards_in_hand(battle, side, declared->positions[slot]);
        ids[slot] = rs_text(NULL, skill->id);
        names[slot] = rs_text(NULL, skill->name);
    }
    RS_EMIT(battle, RS_EVENT_CHOICE, rs_text(RS_KEY(by), by), rs_int(RS_KEY(side), side),
            rs_int(RS_KEY(round), state->round), rs_list(RS_KEY(cards), ids, (size_t)declared->count),
            rs_list(RS_KEY(names), names, (size_t)declared->count));
}

static rs_value face_of(const rs_battle *battle, int side, const cards_skill *skill, cards_face *face)
{
    return skill ? rs_cards_face(face, battle->setup, skill, cards_view(battle)->duelists[side].values) : rs_null(NULL);
}

/* Writes a `card` event: the members of `move`, then the card's face. */
static void tell_card(rs_battle *battle, int side, const cards_skill *skill, rs_value move)
{
    cards_face face;
    face_of(battle, side, skill, &face);
    rs_value members[MAX_MOVE_MEMBERS + CARDS_FACE_MEMBERS] = {rs_text(RS_KEY(type), rs_event_type_name(RS_EVENT_CARD)),
                                                               rs_int(RS_KEY(side), side)};
    size_t count = 2;
    RS_EACH (member, &move) { members[count++] = *member; }
    assert(count <= MAX_MOVE_MEMBERS);
    memcpy(&members[count], face.members, sizeof face.members);
    const rs_value event = rs_object(NULL, members, count + CARDS_FACE_MEMBERS);
    battle->options.on_event(battle->options.user, &event);
}

void rs_cards_tell_draws(rs_battle *battle, int side)
{
    for (int32_t position = 0; position < cards_view(battle)->duelists[side].hand_count; position++) {
        tell_card(battle, side, cards_in_hand(battle, side, position),
                  RS_OBJECT(NULL, rs_text(RS_KEY(from), "deck"), rs_text(RS_KEY(to), "hand"),
                            rs_int(RS_KEY(hand), position)));
    }
}

void rs_cards_tell_laid(rs_battle *battle, int side, int32_t slot)
{
    const int32_t position = cards_view(battle)->duelists[side].declared.positions[slot];
    tell_card(battle, side, cards_in_hand(battle, side, position),
              RS_OBJECT(NULL, rs_text(RS_KEY(from), "hand"), rs_text(RS_KEY(to), "table"),
                        rs_int(RS_KEY(hand), position), rs_int(RS_KEY(slot), slot + 1)));
}

void rs_cards_tell_discard(rs_battle *battle, int side, int32_t position)
{
    tell_card(
        battle, side, cards_in_hand(battle, side, position),
        RS_OBJECT(NULL, rs_text(RS_KEY(from), "hand"), rs_text(RS_KEY(to), "discard"), rs_int(RS_KEY(hand), position)));
}

static const char *result_for(const cards_clash *clash, int side)
{
    if (clash->winner == RS_NOBODY) { return "played"; }
    if (clash->winner == side) { return "won"; }
    return clash->outcome == CARDS_CANCEL ? "cancelled" : "guarded";
}

void rs_cards_tell_spent(rs_battle *battle, const cards_clash *clash)
{
    for (int side = 0; side < RS_SIDES; side++) {
        if (!clash->skills[side]) { continue; }
        tell_card(battle, side, clash->skills[side],
                  RS_OBJECT(NULL, rs_text(RS_KEY(from), "table"), rs_text(RS_KEY(to), "spent"),
                            rs_int(RS_KEY(slot), clash->slot + 1), rs_text(RS_KEY(result), result_for(clash, side)),
                            rs_int(RS_KEY(dealt), clash->dealt[side])));
    }
}

static cards_relation relation_of(const cards_setup *setup, const cards_clash *clash, int side)
{
    return setup->clash[clash->skills[side]->kind][clash->skills[cards_foe(side)]->kind];
}

/* Why a clash came out as it did, in a few words. */
static const char *explain(char why[WHY_BYTES], const cards_setup *setup, const cards_clash *clash)
{
    static const char *const subjects[CARDS_KINDS] = {"Attack", "Feint", "Block", "Parry", "Dodge", "Spell", "Support"};
    static const char *const objects[CARDS_KINDS] = {"an attack", "a feint", "a block",  "a parry",
                                                     "a dodge",   "a spell", "a support"};
    if (!clash->skills[0] || !clash->skills[1]) { return "Unopposed"; }
    for (int side = 0; side < RS_SIDES; side++) {
        const char *mine = subjects[clash->skills[side]->kind];
        const cards_kind theirs = clash->skills[cards_foe(side)]->kind;
        const bool needs_speed = relation_of(setup, clash, side) == CARDS_BEATS_SLOWER;
        if (clash->winner == side && needs_speed) {
            snprintf(why, WHY_BYTES, "%s beats a slower %s", mine, rs_cards_kind_words[theirs]);
        } else if (clash->winner == side) {
            const char *verb = clash->outcome == CARDS_GUARD ? "guards against" : "beats";
            snprintf(why, WHY_BYTES, "%s %s %s", mine, verb, objects[theirs]);
        } else if (clash->winner == RS_NOBODY && needs_speed && clash->claims[side] == CARDS_NO_CLAIM) {
            snprintf(why, WHY_BYTES, "%s is too slow to beat %s", mine, objects[theirs]);
        } else {
            continue;
        }
        return why;
    }
    return clash->initiative[0] == clash->initiative[1] ? "Both act, the lead first" : "Both act, the faster first";
}

void rs_cards_tell_clash(rs_battle *battle, const cards_clash *clash)
{
    static const char *const outcomes[] = {"cancel", "guard", "both", "unopposed"};
    const cards_state *state = cards_view(battle);
    cards_face faces[RS_SIDES];
    rs_value ids[RS_SIDES], kinds[RS_SIDES], initiative[RS_SIDES], claims[RS_SIDES], shown[RS_SIDES];
    char why[WHY_BYTES];
    for (int side = 0; side < RS_SIDES; side++) {
        const cards_skill *skill = clash->skills[side];
        ids[side] = rs_text(NULL, skill ? skill->id : NULL);
        kinds[side] = rs_text(NULL, skill ? rs_cards_kind_words[skill->kind] : NULL);
        initiative[side] = skill ? rs_int(NULL, clash->initiative[side]) : rs_null(NULL);
        claims[side] = skill ? rs_int(NULL, clash->claims[side]) : rs_null(NULL);
        shown[side] = face_of(battle, side, skill, &faces[side]);
    }
    RS_EMIT(battle, RS_EVENT_CLASH, rs_int(RS_KEY(round), state->round), rs_int(RS_KEY(slot), clash->slot + 1),
            rs_int(RS_KEY(slots), cards_slots(state)), rs_text(RS_KEY(outcome), outcomes[clash->outcome]),
            rs_list(RS_KEY(cards), ids, RS_SIDES), rs_list(RS_KEY(kinds), kinds, RS_SIDES),
            rs_list(RS_KEY(initiative), initiative, RS_SIDES), rs_list(RS_KEY(claims), claims, RS_SIDES),
            rs_int_or_null(RS_KEY(winner), clash->winner), rs_int(RS_KEY(first), clash->first),
            rs_when(clash->outcome == CARDS_GUARD, rs_int(RS_KEY(guard), clash->guard)),
            rs_text(RS_KEY(why), explain(why, battle->setup, clash)), rs_list(RS_KEY(faces), shown, RS_SIDES));
    if (clash->outcome == CARDS_CANCEL) {
        const int loser = cards_foe(clash->winner);
        RS_EMIT(battle, RS_EVENT_MISS, unit(RS_KEY(actor), loser), unit(RS_KEY(target), clash->winner),
                rs_text(RS_KEY(skill), clash->skills[loser]->id), rs_text(RS_KEY(name), clash->skills[loser]->name));
    }
}

void rs_cards_tell_action(rs_battle *battle, const cards_clash *clash, int side)
{
    const cards_skill *skill = clash->skills[side];
    const bool hostile = skill->kind == CARDS_ATTACK || skill->kind == CARDS_FEINT || skill->kind == CARDS_SPELL;
    char price[CARDS_PHRASE_BYTES];
    rs_cards_price(price, skill->cost);
    RS_EMIT(battle, RS_EVENT_ACTION, unit(RS_KEY(actor), side), rs_text(RS_KEY(skill), skill->id),
            rs_text(RS_KEY(name), skill->name), RS_LIST(RS_KEY(targets), unit(NULL, hostile ? cards_foe(side) : side)),
            rs_text(RS_KEY(kind), rs_cards_kind_words[skill->kind]), rs_int(RS_KEY(slot), clash->slot + 1),
            rs_text(RS_KEY(caption), price), rs_when(skill->fx, rs_text(RS_KEY(fx), skill->fx)));
}

/* The name of the skill or status behind an effect. */
static rs_value source_of(const cards_cause *cause)
{
    return rs_text(RS_KEY(source), cause->skill ? cause->skill->name : cause->status->name);
}

/* The id of the status behind an effect, if there is one. */
static rs_value status_of(const cards_cause *cause)
{
    return cause->skill ? rs_keyed(RS_KEY(status), NULL) : rs_text(RS_KEY(status), cause->status->id);
}

void rs_cards_tell_damage(rs_battle *battle, const cards_cause *cause, int target, const cards_amount *amount,
                          cards_blow blow)
{
    rs_steps steps;
    steps.count = 0;
    cards_worth(amount, cause->values, &steps);
    if (blow.guarded >= 0) { rs_whole_step(&steps, "guard", blow.amount); }
    RS_EMIT(battle, RS_EVENT_DAMAGE, unit(RS_KEY(actor), cause->actor), unit(RS_KEY(target), target),
            rs_text(RS_KEY(kind), cause->skill ? rs_cards_kind_words[cause->skill->kind] : "status"),
            rs_int(RS_KEY(amount), blow.amount), rs_int(RS_KEY(absorbed), 0), rs_int(RS_KEY(applied), blow.applied),
            rs_int(RS_KEY(hp), cards_view(battle)->duelists[target].hp), rs_bool(RS_KEY(crit), false),
            rs_when(blow.guarded >= 0, rs_int(RS_KEY(guarded), blow.guarded)), source_of(cause), status_of(cause),
            rs_steps_member(&steps));
}

void rs_cards_tell_heal(rs_battle *battle, const cards_cause *cause, int target, int32_t amount, int32_t applied)
{
    RS_EMIT(battle, RS_EVENT_HEAL, unit(RS_KEY(actor), cause->actor), unit(RS_KEY(target), target),
            rs_int(RS_KEY(amount), amount), rs_int(RS_KEY(applied), applied),
            rs_int(RS_KEY(hp), cards_view(battle)->duelists[target].hp), source_of(cause), status_of(cause));
}

/* What a status is, to someone who knows nothing of the pool. */
typedef struct {
    const char *kind;
    const char *stat; /* the first that it modifies, or NULL */
    bool helps;
} status_nature;

/* The gravest thing that a status does names it: a stun, then damage, then healing. Any other is weighed. */
static status_nature nature_of(const cards_status *status)
{
    const char *stat = NULL;
    int32_t balance = status->draw;
    for (size_t i = 0; i < CARDS_VALUES; i++) {
        balance += status->stats[i];
        if (status->stats[i] && !stat) { stat = rs_cards_stat_words[i]; }
    }
    bool does[CARDS_CURE + 1] = {false};
    for (int32_t i = 0; i < status->effect_count; i++) { does[status->effects[i].deed] = true; }
    if (status->stun) { return (status_nature){"stun", stat, false}; }
    if (does[CARDS_DAMAGE]) { return (status_nature){"dot", stat, false}; }
    if (does[CARDS_HEAL]) { return (status_nature){"regen", stat, true}; }
    const bool helps = balance + does[CARDS_GAIN] - does[CARDS_DRAIN] >= 0;
    return (status_nature){helps ? "buff" : "debuff", stat, helps};
}

static void tell_status(rs_battle *battle, int side, const cards_lasting *lasting, const char *change, int32_t replaces,
                        bool stays)
{
    const cards_setup *setup = battle->setup;
    const cards_status *status = &setup->statuses[lasting->status];
    const status_nature nature = nature_of(status);
    RS_EMIT(battle, RS_EVENT_STATUS, unit(RS_KEY(target), side), rs_text(RS_KEY(name), status->id),
            rs_text(RS_KEY(change), change), rs_int(RS_KEY(turns), stays ? lasting->turns : 0),
            rs_int(RS_KEY(stacks), stays), rs_int(RS_KEY(instance), lasting->instance),
            rs_when(replaces != 0, rs_int(RS_KEY(replaces), replaces)), rs_text(RS_KEY(title), status->name),
            rs_text(RS_KEY(kind), nature.kind), rs_bool(RS_KEY(helps), nature.helps),
            rs_when(nature.stat != NULL, rs_text(RS_KEY(stat), nature.stat)),
            rs_text(RS_KEY(phase), rs_cards_phase_words[status->phase]), rs_text(RS_KEY(text), status->text));
}

void rs_cards_tell_status(rs_battle *battle, int side, const cards_lasting *lasting, const char *change,
                          int32_t replaces)
{
    tell_status(battle, side, lasting, change, replaces, true);
}

void rs_cards_tell_status_gone(rs_battle *battle, int side, const cards_lasting *lasting, const char *change)
{
    tell_status(battle, side, lasting, change, 0, false);
}
