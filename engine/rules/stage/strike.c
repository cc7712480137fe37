/* Hits and heals: aim, combo, element, crit and defence, which the two modes take in different orders. */
#include "core/whole.h"
#include "rules/stage/events.h"
#include "rules/stage/play.h"

/* L of S16. */
static int64_t level_edge(int32_t difference)
{
    static const int8_t just_below[] = {28, 20, 13, 8, 6, 4};
    if (difference >= 0) { return difference < 10 ? 40 + difference : 50; }
    if (difference >= -6) { return just_below[-difference - 1]; }
    return difference >= -13 ? difference + 9 : -5;
}

/* The highest roll that hits (S16, S29). */
static int32_t aim(bool arena, const rs_stage_unit *user, const rs_stage_unit *target)
{
    const int64_t a = rs_within(user->stats[RS_STAGE_HIT], 1, INT64_MAX);
    const int64_t d = rs_within(target->stats[RS_STAGE_HIT], 1, INT64_MAX);
    const int64_t accuracy = rs_within(100 * (3 * a - d) / (3 * d), 0, 50);
    const int64_t edge = level_edge(arena ? 0 : user->fighter->level - target->fighter->level);
    return (int32_t)rs_within(edge + accuracy, 10, 90);
}

/* S7. */
static bool beats(rs_stage_element attack, rs_stage_element defence)
{
    static const rs_stage_element prey[] = {[RS_STAGE_FIRE] = RS_STAGE_WIND,
                                            [RS_STAGE_WIND] = RS_STAGE_LAND,
                                            [RS_STAGE_LAND] = RS_STAGE_WATER,
                                            [RS_STAGE_WATER] = RS_STAGE_FIRE};
    return attack != RS_STAGE_NORMAL && prey[attack] == defence;
}

/* S18 step 2. The last hit is the heaviest. */
static RS_INLINE int64_t share(const rs_stage_setup *setup, const rs_stage_hit *hit, int64_t amount, rs_steps *steps)
{
    const int64_t n = hit->count;
    if (n == 1) { return amount; }
    const bool last = hit->number == n;
    const int64_t whole = amount * (last ? 13 : 10 * n - 13);
    /* The game's decimal for these shares is a hair too small, so one that divides exactly comes out 1 less. */
    const bool short_share = setup->decimal && whole > 0 && (last ? n == 3 || n == 9 : n >= 7 && n <= 9);
    return rs_whole_step(steps, "share", (whole - short_share) / (last ? 10 * n : 10 * n * (n - 1)));
}

/* S18 steps 4 to 6. */
static RS_INLINE int64_t amplify(rs_battle *battle, rs_stage_hit *hit, int64_t amount, rs_steps *steps)
{
    rs_stage_unit *user = hit->user;
    int64_t cri = user->stats[RS_STAGE_CRI];
    if (hit->normal) {
        const rs_stage_combo *combo = user->fighter->combo;
        user->combo = user->combo < combo->longest ? user->combo + 1 : 1;
        hit->combo = user->combo;
        cri += combo->cri_bonus[user->combo - 1];
        amount = rs_whole_step(steps, "combo", amount * user->combo);
    }
    hit->strong = beats(hit->element, hit->target->fighter->element);
    if (hit->strong) { amount = rs_whole_step(steps, "element", (amount * 12 + 5) / 10); }
    hit->crit = rs_stage_roll(battle, 100) <= cri;
    if (hit->crit) { amount = rs_whole_step(steps, "critical", amount * 3 / 2); }
    return amount;
}

/* S18: defence comes first. */
static RS_INLINE int64_t stage_damage(rs_battle *battle, rs_stage_hit *hit, rs_steps *steps)
{
    int64_t amount = rs_whole_step(steps, "attack", hit->user->stats[RS_STAGE_ATK] + hit->power);
    amount = rs_whole_step(steps, "defence", amount - hit->target->stats[RS_STAGE_DEF]);
    amount = share(battle->setup, hit, amount, steps);
    return amount < 1 ? rs_whole_step(steps, "minimum", 1) : amplify(battle, hit, amount, steps);
}

/* S30: defence comes last. */
static RS_INLINE int64_t arena_damage(rs_battle *battle, rs_stage_hit *hit, rs_steps *steps)
{
    int64_t amount = rs_whole_step(steps, "attack", hit->user->stats[RS_STAGE_ATK] + hit->power);
    amount = share(battle->setup, hit, amount, steps);
    amount = amplify(battle, hit, amount, steps);
    amount = rs_whole_step(steps, "defence", amount - hit->target->stats[RS_STAGE_DEF]);
    return amount < 1 ? rs_whole_step(steps, "minimum", 1) : amount;
}

static RS_INLINE void land(rs_battle *battle, rs_stage_hit *hit, rs_steps *steps)
{
    const rs_stage_setup *setup = battle->setup;
    hit->amount = setup->arena ? arena_damage(battle, hit, steps) : stage_damage(battle, hit, steps);
    hit->applied = hit->amount < hit->target->hp ? hit->amount : hit->target->hp;
    hit->target->hp -= hit->applied;
}

static RS_COLD void land_and_tell(rs_battle *battle, rs_stage_hit hit)
{
    rs_steps steps;
    steps.count = 0;
    land(battle, &hit, &steps);
    rs_stage_tell_damage(battle, &hit, &steps);
}

static RS_INLINE void strike(rs_battle *battle, rs_stage_hit hit)
{
    const rs_stage_setup *setup = battle->setup;
    if (setup->arena || (hit.normal && hit.user->fighter == &setup->hero)) {
        const int32_t highest = aim(setup->arena, hit.user, hit.target);
        if (rs_stage_roll(battle, 100) > highest) {
            if (rs_heard(battle)) { rs_stage_tell_miss(battle, hit, highest + 1); }
            hit.user->combo = 0;
            return;
        }
    }
    if (rs_heard(battle)) {
        land_and_tell(battle, hit);
    } else {
        land(battle, &hit, NULL);
    }
}

void rs_stage_normal_attack(rs_battle *battle, rs_stage_unit *user)
{
    strike(battle, (rs_stage_hit){.user = user,
                                  .target = rs_stage_aim(rs_stage_state_of(battle), user, RS_STAGE_ENEMY).first,
                                  .normal = true,
                                  .element = user->fighter->normal_element,
                                  .number = 1,
                                  .count = 1});
}

void rs_stage_attack(rs_battle *battle, rs_stage_unit *user, const rs_stage_entry *entry)
{
    const rs_stage_skill *skill = entry->skill;
    const rs_stage_targets targets = rs_stage_aim(rs_stage_state_of(battle), user, skill->target);
    rs_stage_hit hit = {.user = user, .power = entry->power, .element = skill->element, .count = skill->hits};
    for (hit.number = 1; hit.number <= hit.count; hit.number++) {
        for (hit.target = targets.first; hit.target < targets.end; hit.target++) {
            if (!hit.target->down) { strike(battle, hit); }
        }
    }
}

void rs_stage_heal(rs_battle *battle, rs_stage_unit *user, const rs_stage_entry *entry)
{
    const int64_t amount = user->stats[RS_STAGE_ATK] + entry->power;
    const int64_t applied = rs_within(amount, 0, user->stats[RS_STAGE_HP] - user->hp);
    user->hp += applied;
    const bool crit = rs_stage_roll(battle, 100) <= user->stats[RS_STAGE_CRI]; /* only for show, as in the game */
    if (rs_heard(battle)) { rs_stage_tell_heal(battle, user, amount, applied, crit); }
}
