/* The two menus of a duel: the deck before it, and the hand in each round (D4, D13, D14). */
#include "base/value.h"
#include "rules/cards/duel.h"
#include "rules/cards/face.h"
#include "rules/cards/present.h"

/* A skill's face with the members of `extra` added, all in the arena. */
static rs_value option_for(rs_arena *arena, cards_face *face, rs_value extra)
{
    const rs_value printed = rs_object(NULL, face->members, CARDS_FACE_MEMBERS);
    return *rs_copy(arena, rs_with_all(arena, &printed, &extra));
}

/* A draft is {"cards", "hand"}. The positions tell two copies of a skill apart; without them the ids are clicked. */
static cards_declaration read_draft(const rs_battle *battle, int side, const rs_value *draft)
{
    const cards_duelist *duelist = &cards_view(battle)->duelists[side];
    const rs_value *ids = rs_get(draft, RS_KEY(cards));
    cards_declaration declaration = cards_pass(duelist);
    for (size_t i = 0; i < rs_size(ids); i++) {
        const int32_t card = rs_cards_in_deck(battle->setup, side, rs_as_text(rs_at(ids, i), ""));
        const int64_t position = rs_as_int(rs_at(rs_get(draft, RS_KEY(hand)), i), -1);
        if (position >= 0 && position < duelist->hand_count && duelist->hand[position] == card) {
            rs_cards_name(battle, side, &declaration, (int32_t)position);
        } else {
            rs_cards_click(battle, side, &declaration, card);
        }
    }
    return declaration;
}

static rs_value write_draft(const rs_battle *battle, int side, const cards_declaration *declaration, rs_arena *arena)
{
    const size_t count = (size_t)declaration->count;
    rs_value ids[CARDS_MAX_HAND];
    rs_value positions[CARDS_MAX_HAND];
    for (size_t slot = 0; slot < count; slot++) {
        ids[slot] = rs_text(NULL, cards_in_hand(battle, side, declaration->positions[slot])->id);
        positions[slot] = rs_int(NULL, declaration->positions[slot]);
    }
    const rs_value draft = RS_OBJECT(NULL, rs_list(RS_KEY(cards), ids, count), rs_list(RS_KEY(hand), positions, count));
    return rs_keyed(RS_KEY(choice), rs_copy(arena, &draft));
}

static const char *why_disabled(const rs_battle *battle, const cards_declaration *draft, const cards_skill *skill,
                                rs_arena *arena)
{
    const cards_setup *setup = battle->setup;
    if (draft->count == setup->actions) {
        return rs_arena_format(arena, "Only %d %s a round", setup->actions, setup->actions == 1 ? "card" : "cards");
    }
    const cards_gauge gauge = skill->cost[CARDS_ENERGY] > draft->left[CARDS_ENERGY] ? CARDS_ENERGY : CARDS_MANA;
    return rs_arena_format(arena, "Needs %d %s; %d left", skill->cost[gauge], rs_cards_gauge_words[gauge],
                           draft->left[gauge]);
}

/* Picking a card adds it to the draft, or takes it back. */
static rs_value card_option(const rs_battle *battle, int side, const cards_declaration *draft, int32_t position,
                            rs_arena *arena)
{
    const cards_duelist *duelist = &cards_view(battle)->duelists[side];
    const cards_skill *skill = cards_in_hand(battle, side, position);
    cards_declaration next = cards_pass(duelist);
    int32_t picked = 0;
    for (int32_t slot = 0; slot < draft->count; slot++) {
        if (draft->positions[slot] == position) {
            picked = slot + 1;
        } else {
            rs_cards_name(battle, side, &next, draft->positions[slot]);
        }
    }
    const bool legal = picked || rs_cards_name(battle, side, &next, position);
    const char *disabled = legal ? NULL : why_disabled(battle, draft, skill, arena);

    cards_face face;
    const rs_value printed = rs_cards_face(&face, battle->setup, skill, duelist->values);
    const char *summary = rs_get_text(&printed, RS_KEY(summary), "");
    const char *detail = rs_arena_format(arena, "%s%s%s", summary, *summary ? ", " : "", face.price);
    return option_for(arena, &face,
                      RS_OBJECT(NULL, rs_text(RS_KEY(label), skill->name), rs_text(RS_KEY(detail), detail),
                                rs_int(RS_KEY(hand), position), rs_when(picked != 0, rs_int(RS_KEY(picked), picked)),
                                rs_when(!legal, rs_text(RS_KEY(disabled), disabled)), rs_bool(RS_KEY(final), false),
                                write_draft(battle, side, &next, arena)));
}

static rs_value final_option(const rs_battle *battle, int side, const cards_declaration *draft,
                             const int32_t locked[CARDS_GAUGES], rs_arena *arena)
{
    char price[CARDS_PHRASE_BYTES];
    rs_cards_price(price, locked);
    const bool pass = draft->count == 0;
    const char *detail =
        pass ? "Discard the hand for its refunds"
             : rs_arena_format(arena, "%d %s, %s", draft->count, draft->count == 1 ? "card" : "cards", price);
    const rs_value option =
        RS_OBJECT(NULL, rs_text(RS_KEY(label), pass ? "Pass" : "Declare"), rs_text(RS_KEY(detail), detail),
                  rs_text(RS_KEY(icon), pass ? "cross" : "lock"), rs_bool(RS_KEY(final), true),
                  rs_bool(RS_KEY(on_timeout), true), write_draft(battle, side, draft, arena));
    return *rs_copy(arena, &option);
}

const rs_value *rs_cards_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena)
{
    const cards_setup *setup = battle->setup;
    const int side = cards_view(battle)->chooser;
    const cards_duelist *duelist = &cards_view(battle)->duelists[side];
    const cards_declaration named = read_draft(battle, side, draft);
    int32_t locked[CARDS_GAUGES];
    for (size_t gauge = 0; gauge < CARDS_GAUGES; gauge++) {
        locked[gauge] = duelist->gauges[gauge] - named.left[gauge];
    }

    rs_value options[CARDS_MAX_HAND + 1];
    for (int32_t i = 0; i < duelist->hand_count; i++) { options[i] = card_option(battle, side, &named, i, arena); }
    options[duelist->hand_count] = final_option(battle, side, &named, locked, arena);

    rs_value locked_members[CARDS_GAUGES];
    rs_value left_members[CARDS_GAUGES];
    const char *title = setup->actions == 1
                            ? "Declare a card"
                            : rs_arena_format(arena, "Declare up to %d cards, in order", setup->actions);
    const rs_value menu =
        RS_OBJECT(NULL, rs_int(RS_KEY(side), side), rs_text(RS_KEY(actor), rs_cards_unit_ids[side]),
                  rs_text(RS_KEY(title), title), rs_when(setup->timer > 0, rs_int(RS_KEY(timer), setup->timer)),
                  rs_int(RS_KEY(actions), setup->actions), rs_cards_resources("locked", locked, locked_members),
                  rs_cards_resources("left", named.left, left_members),
                  rs_list(RS_KEY(options), options, (size_t)duelist->hand_count + 1));
    return rs_copy(arena, &menu);
}

static rs_value deck_option(const cards_setup *setup, const cards_fighter *fighter, const cards_skill *skill,
                            rs_arena *arena)
{
    const char *tag = rs_cards_missing_tag(fighter, skill);
    const char *disabled = tag ? rs_arena_format(arena, "Needs %s gear or training", tag) : NULL;
    cards_face face;
    rs_cards_face(&face, setup, skill, fighter->stats);
    return option_for(
        arena, &face,
        RS_OBJECT(NULL, rs_text(RS_KEY(id), skill->id), rs_when(tag != NULL, rs_text(RS_KEY(disabled), disabled))));
}

const rs_value *rs_cards_loadout(const void *loaded, int side, rs_arena *arena)
{
    const cards_setup *setup = loaded;
    const cards_fighter *fighter = &setup->fighters[side];
    rs_value chosen[CARDS_MAX_DECK];
    for (int32_t card = 0; card < setup->deck_size; card++) { chosen[card] = rs_text(NULL, fighter->deck[card]->id); }

    rs_value *options = rs_arena_alloc(arena, setup->skill_count, sizeof *options);
    size_t count = 0;
    /* By kind, and what the fighter may use before what it may not. */
    rs_value *locked = rs_arena_alloc(arena, setup->skill_count, sizeof *locked);
    size_t locked_count = 0;
    for (cards_kind kind = 0; kind < CARDS_KINDS; kind++) {
        for (const cards_skill *skill = setup->skills; skill < setup->skills + setup->skill_count; skill++) {
            if (skill->kind != kind) { continue; }
            const rs_value option = deck_option(setup, fighter, skill, arena);
            *(rs_get(&option, RS_KEY(disabled)) ? &locked[locked_count++] : &options[count++]) = option;
        }
    }
    for (size_t i = 0; i < locked_count; i++) { options[count++] = locked[i]; }
    const rs_value loadout =
        RS_OBJECT(NULL, rs_text(RS_KEY(path), rs_arena_format(arena, "%s[%d].picks", setup->fighters_key, side)),
                  rs_int(RS_KEY(size), setup->deck_size), rs_list(RS_KEY(chosen), chosen, (size_t)setup->deck_size),
                  rs_list(RS_KEY(options), options, count));
    return rs_copy(arena, &loadout);
}
