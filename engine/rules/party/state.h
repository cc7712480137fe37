/* A `party` battle in progress, and the parts of a turn. Two drivers put those parts together: rules.c for the core,
 * and embed.c for a game. */
#ifndef RS_RULES_PARTY_STATE_H
#define RS_RULES_PARTY_STATE_H

#include "core/battle.h"
#include "rules/party/setup.h"

/* All that changes. The counts of the items follow the fighters. */
typedef struct {
    size_t fighter_count;
    int32_t round, order_count;
    int32_t place;       /* the actor's in `order`, or -1 */
    int32_t open_script; /* the next entry that names no actor */
    int64_t instances;   /* statuses numbered so far */
    bool acted;
    uint8_t order[RS_PARTY_MAX_FIGHTERS];
    rs_party_fighter fighters[];
} rs_party_state;

_Static_assert(RS_PARTY_MAX_FIGHTERS - 1 <= UINT8_MAX, "a fighter's index must fit in `order`");

/* A view of a battle, with the tuning and hooks to play it by. It is no part of a snapshot. */
struct rs_party {
    rs_battle *battle;
    const rs_party_setup *setup;
    rs_party_state *state;
    int32_t *stock; /* how many of each item are left */
    const rs_party_tuning *tuning;
    const rs_party_hooks *hooks; /* or NULL */
};

/* The view of a battle with no hooks. Those who have a const battle keep the view const. */
static inline rs_party rs_party_view(const rs_battle *battle)
{
    const rs_party_setup *setup = battle->setup;
    rs_party_state *state = (rs_party_state *)battle->state;
    return (rs_party){.battle = (rs_battle *)battle,
                      .setup = setup,
                      .state = state,
                      .stock = (int32_t *)(state->fighters + setup->capacity),
                      .tuning = &setup->tuning};
}

/* The three statuses, in the order that a fighter who falls loses them. */
typedef enum { RS_PARTY_GUARD, RS_PARTY_HASTE, RS_PARTY_BROKEN } rs_party_status;

/* A choice with its ids looked up. */
typedef struct {
    rs_party_kind kind;
    rs_party_fighter *target; /* NULL if none was named */
    const rs_party_skill *skill;
    const rs_party_effect *effect; /* of the skill */
    const rs_party_item *item;
} rs_party_move;

/* The next roll. */
static inline double rs_party_roll(const rs_party *party)
{
    const rs_party_hooks *hooks = party->hooks;
    return RS_RARELY(hooks && hooks->rng) ? hooks->rng(hooks->user) : rs_roll(&party->battle->random);
}

/* The actor of a battle whose first round has begun. */
static inline rs_party_fighter *rs_party_current(const rs_party *party)
{
    return &party->state->fighters[party->state->order[party->state->place]];
}

/* The side that `side` fights. */
static inline int rs_party_other(int side)
{
    return RS_PARTY_HEROES + RS_PARTY_FOES - side;
}

/* The count of an item. */
static inline int32_t *rs_party_stock(const rs_party *party, const rs_party_item *item)
{
    return &party->stock[item - party->setup->items];
}

/* turn.c */

/* Fills the state, walks to any encounter and spawns the fighters. The battle may end at once. */
void rs_party_set_up(rs_party *party);

/* Ends the battle if a side has nobody standing (P13). */
void rs_party_check_result(rs_party *party);

/* Moves on to the next fighter to act, starting a round if need be. The battle may end instead. */
void rs_party_advance(rs_party *party);

/* Starts that fighter's turn (P12), and returns it. */
rs_party_fighter *rs_party_open_turn(rs_party *party);

/* Spends the turn of a broken actor. */
void rs_party_recover(rs_party *party, rs_party_fighter *actor);

/* choice.c */

/* Whom a skill with that effect reaches. `target` may be NULL. */
void rs_party_reached(const rs_party *party, const rs_party_fighter *user, const rs_party_skill *skill,
                      const rs_party_effect *effect, const rs_party_fighter *target, rs_party_list *out);

/* The item with that id, or NULL. Accepts a NULL id. */
const rs_party_item *rs_party_find_item(const rs_party *party, const char *id);

/* Returns why the choice is refused (P14), or NULL having filled `move`. */
const char *rs_party_judge(const rs_party *party, const rs_party_fighter *actor, const rs_party_choice *choice,
                           rs_party_move *move);

/* A strategy's move as a choice. */
rs_party_choice rs_party_choice_of(const rs_party_move *move);

/* Uses up the actor's script entries until one is not refused, and returns it; NULL if none is left. */
const rs_party_choice *rs_party_scripted(rs_party *party, rs_party_fighter *actor);

/* Tells of a choice and, unless it is refused, carries it out. Returns whether it did. */
bool rs_party_attempt(rs_party *party, rs_party_fighter *actor, const rs_party_choice *choice);

/* strategy.c */

/* The move of the actor's side's strategy. */
rs_party_move rs_party_decide(rs_party *party, rs_party_fighter *actor);

/* action.c */

/* Carries out a move that is not refused, and tests the result. */
void rs_party_perform(rs_party *party, rs_party_fighter *actor, const rs_party_move *move);

/* Guards a fighter, or hastes it for that many turns. */
void rs_party_guard(rs_party *party, rs_party_fighter *target);
void rs_party_haste(rs_party *party, rs_party_fighter *target, int64_t turns);

/* Numbers and tells of a status that a fighter has just gained, in place of the same if it `had` it. */
void rs_party_gain(rs_party *party, rs_party_fighter *target, rs_party_status status, bool had);

/* Takes a status away, if the fighter has it. `change` is the event's word for how. */
void rs_party_lose(rs_party *party, rs_party_fighter *target, rs_party_status status, const char *change);

/* Puts down a fighter whose health has reached 0. */
void rs_party_fall(rs_party *party, const rs_party_fighter *by, rs_party_fighter *target);

/* Restores health, even to the downed, and returns how much. */
int64_t rs_party_mend(rs_party *party, const rs_party_fighter *from, rs_party_fighter *to, int64_t amount);

/* Adds `amount`, which may be negative, to a fighter's MP. */
void rs_party_change_mp(rs_party *party, rs_party_fighter *target, int64_t amount);

/* item.c */

/* Whether the item needs one foe picked, one ally, or nobody. */
rs_party_aim rs_party_item_picks(const rs_party *party, const rs_party_item *item);

/* Whether using the item would do anything (P23). `target` is ignored if nobody is picked. */
bool rs_party_item_helps(const rs_party *party, const rs_party_item *item, const rs_party_fighter *target);

/* Uses an item that helps (P22). */
void rs_party_use_item(rs_party *party, rs_party_fighter *actor, const rs_party_move *move);

/* prompt.c and narrate.c, for rs_rules */

/* See rs_battle_prompt. */
const rs_value *rs_party_prompt(const rs_battle *battle, const rs_value *draft, rs_arena *arena);

/* See rs_rules.wordings. */
extern const rs_wording rs_party_wordings[];

#endif
