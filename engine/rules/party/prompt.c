/* The player's menu, in stages: what to do, which skill or item, and on whom. An option is disabled exactly when
 * rs_party_judge would refuse every choice that it leads to. */
#include <inttypes.h>
#include <string.h>

#include "base/words.h"
#include "rules/party/numbers.h"
#include "rules/party/state.h"

/* The options of one stage, as they are gathered. */
typedef struct {
    const rs_party *party;
    const rs_party_fighter *actor;
    rs_arena *arena;
    rs_value *options;
    size_t count;
} menu;

/* One of them. */
typedef struct {
    const char *label, *detail, *icon, *disabled;
    rs_party_choice choice;
    bool final;
} option;

enum { MAX_OPTIONS = RS_PARTY_MAX_FIGHTERS };
_Static_assert((int)RS_PARTY_MAX_SKILLS <= MAX_OPTIONS && (int)RS_PARTY_MAX_ITEMS <= MAX_OPTIONS, "a menu must fit");

static void add(menu *list, option entry)
{
    const rs_party_choice *choice = &entry.choice;
    const rs_value fields = RS_OBJECT(RS_KEY(choice), rs_text(RS_KEY(kind), rs_party_kind_words[choice->kind]),
                                      rs_when(choice->skill, rs_text(RS_KEY(skill), choice->skill)),
                                      rs_when(choice->item, rs_text(RS_KEY(item), choice->item)),
                                      rs_when(choice->target, rs_text(RS_KEY(target), choice->target)));
    const rs_value object = RS_OBJECT(
        NULL, rs_text(RS_KEY(label), entry.label), rs_text(RS_KEY(detail), entry.detail), fields,
        rs_bool(RS_KEY(final), entry.final), rs_when(entry.disabled, rs_text(RS_KEY(disabled), entry.disabled)),
        rs_text(RS_KEY(icon), entry.icon), rs_when(choice->target, rs_text(RS_KEY(unit), choice->target)));
    list->options[list->count++] = *rs_copy(list->arena, &object);
}

static const char *refusal(const menu *list, rs_party_choice choice)
{
    rs_party_move move;
    return rs_party_judge(list->party, list->actor, &choice, &move);
}

/* The default wheel's elements have icons of their own names. */
static const char *element_icon(rs_party_element element, const char *otherwise)
{
    const rs_party_element known = rs_party_element_named(&rs_party_battle_rules, element.name);
    return known.beats ? known.name : otherwise;
}

static void candidates(const menu *list, rs_party_aim aim, rs_party_list *out)
{
    rs_party_side(list->party, aim == RS_PARTY_AIM_FOE ? rs_party_other(list->actor->side) : list->actor->side, out);
}

static const char *skill_detail(const menu *list, const rs_party_known_skill *known)
{
    static const char *const scopes[] = {"", ", all", ", an ally", ", the party", ", self"};
    const rs_party_skill *skill = &known->skill;
    rs_arena *arena = list->arena;
    const char *cost = skill->mp > 0 ? rs_arena_format(arena, "%" PRId64 " MP, ", skill->mp) : "";
    const char *power = skill->power > 0 ? rs_arena_format(arena, " +%" PRId64, skill->power) : "";
    const bool elemental =
        known->built_in == &rs_party_skill_effects[RS_PARTY_DAMAGES] && strcmp(skill->element.name, "none") != 0;
    return rs_arena_format(arena, "%s%s%s%s", cost, elemental ? skill->element.name : skill->effect, power,
                           scopes[skill->target]);
}

static option skill_option(const menu *list, const rs_party_known_skill *known)
{
    const rs_party_skill *skill = &known->skill;
    option entry = {.label = skill->name,
                    .detail = skill_detail(list, known),
                    .icon = known->built_in ? known->built_in->name : "spell",
                    .choice = {.kind = RS_PARTY_SKILL, .skill = skill->id},
                    .final = rs_party_picks(list->party, skill) == RS_PARTY_AIM_NOBODY};
    if (known->built_in == &rs_party_skill_effects[RS_PARTY_DAMAGES]) {
        entry.icon = element_icon(skill->element, "sword");
    }
    const char *refused = refusal(list, entry.choice);
    if (refused && strcmp(refused, "mp") == 0) {
        entry.disabled = rs_arena_format(list->arena, "Needs %" PRId64 " MP, has %" PRId64, skill->mp, list->actor->mp);
    } else if (refused) {
        entry.disabled = "It would reach nobody";
    }
    return entry;
}

static option item_option(const menu *list, const rs_party_item *item)
{
    static const struct {
        const char *icon, *does, *unit; /* `unit` follows the power, if that is worth showing */
    } kinds[] = {
        [RS_PARTY_ITEM_HEAL] = {"potion", "restores", "HP"},
        [RS_PARTY_ITEM_MP] = {"mana", "restores", "MP"},
        [RS_PARTY_ITEM_REVIVE] = {"revive", "raises a fallen ally", NULL},
        [RS_PARTY_ITEM_CURE] = {"break", "mends the Break gauge", NULL},
        [RS_PARTY_ITEM_REST] = {"regen", "fills the party's HP and MP", NULL},
        [RS_PARTY_ITEM_HARM] = {"bomb", "deals", "damage"},
    };
    const int32_t left = *rs_party_stock(list->party, item);
    const rs_party_aim aim = rs_party_item_picks(list->party, item);
    const char *unit = kinds[item->effect].unit;
    const char *power = unit ? rs_arena_format(list->arena, " %" PRId64 " %s", item->power, unit) : "";
    option entry = {.label = item->name,
                    .detail =
                        rs_arena_format(list->arena, "%" PRId32 " left, %s%s", left, kinds[item->effect].does, power),
                    .icon = kinds[item->effect].icon,
                    .disabled = left > 0 ? "It would do nothing now" : "None left",
                    .choice = {.kind = RS_PARTY_ITEM, .item = item->id},
                    .final = aim == RS_PARTY_AIM_NOBODY};
    rs_party_list targets;
    candidates(list, aim, &targets);
    for (size_t i = 0; left > 0 && entry.disabled && i < targets.count; i++) {
        if (rs_party_item_helps(list->party, item, targets.at[i])) { entry.disabled = NULL; }
    }
    return entry;
}

static void list_skills(menu *list)
{
    for (int32_t i = 0; i < list->actor->own.skill_count; i++) {
        add(list, skill_option(list, &list->actor->own.skills[i]));
    }
}

static void list_items(menu *list)
{
    const rs_party_setup *setup = list->party->setup;
    for (size_t i = 0; i < setup->item_count; i++) {
        if (setup->items[i].side == list->actor->side) { add(list, item_option(list, &setup->items[i])); }
    }
}

/* Why the stage that `fill` lists is not worth entering, or NULL. */
static const char *dead_end(const menu *list, void (*fill)(menu *), const char *empty, const char *all_disabled)
{
    rs_value options[MAX_OPTIONS];
    menu next = {list->party, list->actor, list->arena, options};
    fill(&next);
    for (size_t i = 0; i < next.count; i++) {
        if (!rs_get(&options[i], RS_KEY(disabled))) { return NULL; }
    }
    return next.count == 0 ? empty : all_disabled;
}

static void list_kinds(menu *list)
{
    const rs_party_fighter *actor = list->actor;
    const rs_party_tuning *tuning = list->party->tuning;
    const rs_party_choice flee = {.kind = RS_PARTY_FLEE};
    const char *no_flight = actor->side == RS_PARTY_FOES ? "Foes never flee" : "There is no escape from this battle";
    const char *pool = rs_arena_format(list->arena, "%" PRId64 " of %" PRId64 " MP", actor->mp, actor->stats.mp);
    const char *guard = rs_arena_format(list->arena, "Guard, and regain %" PRId64 " MP", tuning->defend_mp);
    const char *odds =
        rs_arena_format(list->arena, "%" PRId64 "%% chance", rs_party_round_within(tuning->flee_chance * 100, 100));
    const char *no_skill = dead_end(list, list_skills, "Knows no skills", "No skill can be used now");
    const char *no_item = dead_end(list, list_items, "The bag is empty", "No item would help now");
    add(list, (option){"Attack", "One hit, at no cost", "attack", NULL, {.kind = RS_PARTY_ATTACK}, false});
    add(list, (option){"Skill", pool, "spell", no_skill, {.kind = RS_PARTY_SKILL}, false});
    add(list, (option){"Item", "From the side's bag", "potion", no_item, {.kind = RS_PARTY_ITEM}, false});
    add(list, (option){"Defend", guard, "guard", NULL, {.kind = RS_PARTY_DEFEND}, true});
    add(list, (option){"Flee", odds, "flee", refusal(list, flee) ? no_flight : NULL, flee, true});
    add(list, (option){"Wait", "Let the turn pass", "slow", NULL, {.kind = RS_PARTY_WAIT}, true});
}

/* The target's pools and, for a move that hits it, what a middling hit would do. */
static const char *target_detail(const menu *list, const rs_party_move *move, const rs_party_fighter *target)
{
    if (move->item && move->item->effect == RS_PARTY_ITEM_MP) {
        return rs_arena_format(list->arena, "%" PRId64 " / %" PRId64 " MP", target->mp, target->stats.mp);
    }
    const char *health = rs_arena_format(list->arena, "%" PRId64 " / %" PRId64 " HP", target->hp, target->stats.hp);
    const bool hits = move->kind == RS_PARTY_ATTACK || move->effect == &rs_party_skill_effects[RS_PARTY_DAMAGES];
    if (!hits || target->hp == 0) { return health; }

    const rs_party_tuning *tuning = list->party->tuning;
    const rs_party_element element = move->skill ? move->skill->element : list->actor->element;
    const double attack = (double)(list->actor->stats.atk + (move->skill ? move->skill->power : 0));
    const double spread = rs_party_spread(tuning, RS_PARTY_MIDDLE_ROLL);
    const rs_party_outcome hit = rs_party_blow(tuning, attack, element, target, false, spread, NULL);
    const char *verdict = hit.weak ? ", weak" : rs_party_resists(element, target->element) ? ", resisted" : "";
    return rs_arena_format(list->arena, "%s, takes about %" PRId64 "%s", health, hit.amount, verdict);
}

static const char *why_not(const rs_party_move *move, const rs_party_fighter *target)
{
    if (target->hp == 0) { return "Is down"; }
    if (!move->item) { return "Is out of reach"; }
    if (move->item->effect == RS_PARTY_ITEM_REVIVE) { return "Is not down"; }
    if (move->item->power == 0) { return "It would do nothing"; }
    return move->item->effect == RS_PARTY_ITEM_MP ? "Has full MP" : "Has full health";
}

static void list_targets(menu *list, rs_party_choice choice, rs_party_aim aim)
{
    rs_party_list targets;
    candidates(list, aim, &targets);
    for (size_t i = 0; i < targets.count; i++) {
        const rs_party_fighter *target = targets.at[i];
        choice.target = target->id;
        rs_party_move move;
        const bool refused = rs_party_judge(list->party, list->actor, &choice, &move) != NULL;
        add(list, (option){target->name, target_detail(list, &move, target), element_icon(target->element, "aim"),
                           refused ? why_not(&move, target) : NULL, choice, true});
    }
}

/* Whom a draft still has to pick: nobody if it names no usable skill or item. Sets `name` to what it will use. */
static rs_party_aim draft_picks(const menu *list, const rs_party_choice *choice, const char **name)
{
    rs_party_move move;
    const char *refused = rs_party_judge(list->party, list->actor, choice, &move);
    if (choice->kind == RS_PARTY_SKILL && !refused) {
        *name = move.skill->name;
        return rs_party_picks(list->party, move.skill);
    }
    if (choice->kind == RS_PARTY_ITEM && refused && strcmp(refused, "target") == 0) {
        const rs_party_item *item = rs_party_find_item(list->party, choice->item);
        *name = item->name;
        return rs_party_item_picks(list->party, item);
    }
    *name = "Attack";
    return choice->kind == RS_PARTY_ATTACK ? RS_PARTY_AIM_FOE : RS_PARTY_AIM_NOBODY;
}

/* Lists the stage that follows the draft, and returns its question. */
static const char *list_stage(menu *list, const rs_value *draft)
{
    const int32_t kind = rs_find_word(rs_get_text(draft, RS_KEY(kind), NULL), rs_party_kind_words);
    const rs_party_choice choice = {.kind = kind < 0 ? RS_PARTY_WAIT : (rs_party_kind)kind,
                                    .skill = kind == RS_PARTY_SKILL ? rs_get_text(draft, RS_KEY(skill), NULL) : NULL,
                                    .item = kind == RS_PARTY_ITEM ? rs_get_text(draft, RS_KEY(item), NULL) : NULL};
    const char *name;
    const rs_party_aim aim = draft_picks(list, &choice, &name);
    if (aim != RS_PARTY_AIM_NOBODY) {
        list_targets(list, choice, aim);
        return rs_arena_format(list->arena, "%s: on whom?", name);
    }
    if (choice.kind == RS_PARTY_SKILL) {
        list_skills(list);
        return "Which skill?";
    }
    if (choice.kind == RS_PARTY_ITEM) {
        list_items(list);
        return "Which item?";
    }
    list_kinds(list);
    return rs_arena_format(list->arena, "What will %s do?", list->actor->name);
}

const rs_value *rs_party_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena)
{
    const rs_party party = rs_party_view(battle);
    rs_value options[MAX_OPTIONS];
    menu list = {&party, rs_party_current(&party), arena, options};
    const char *title = list_stage(&list, draft);
    const rs_value prompt =
        RS_OBJECT(NULL, rs_int(RS_KEY(side), list.actor->side), rs_text(RS_KEY(actor), list.actor->id),
                  rs_text(RS_KEY(title), title), rs_list(RS_KEY(options), options, list.count));
    return rs_copy(arena, &prompt);
}
