/* Items (P22, P23), and those whose use a game has replaced (P32). */
#include <string.h>

#include "rules/party/events.h"
#include "rules/party/numbers.h"

static const rs_party_item_hook *hook_of(const rs_party *party, const rs_party_item *item)
{
    for (size_t i = 0; party->hooks && i < party->hooks->item_count; i++) {
        if (strcmp(party->hooks->items[i].id, item->id) == 0) { return &party->hooks->items[i]; }
    }
    return NULL;
}

rs_party_aim rs_party_item_picks(const rs_party *party, const rs_party_item *item)
{
    if (item->effect == RS_PARTY_ITEM_HARM) { return RS_PARTY_AIM_FOE; }
    return item->effect == RS_PARTY_ITEM_REST && !hook_of(party, item) ? RS_PARTY_AIM_NOBODY : RS_PARTY_AIM_ALLY;
}

static bool anyone_tired(const rs_party *party, int side)
{
    rs_party_list allies;
    rs_party_standing(party, side, &allies);
    for (size_t i = 0; i < allies.count; i++) {
        const rs_party_fighter *ally = allies.at[i];
        if (ally->hp < ally->stats.hp || ally->mp < ally->stats.mp) { return true; }
    }
    return false;
}

bool rs_party_item_helps(const rs_party *party, const rs_party_item *item, const rs_party_fighter *target)
{
    const rs_party_item_hook *hook = hook_of(party, item);
    if (hook) {
        rs_party_fighter trial = *target;
        return hook->use(party->hooks->user, &trial);
    }
    switch (item->effect) {
    case RS_PARTY_ITEM_HEAL: return target->hp > 0 && item->power > 0 && target->hp < target->stats.hp;
    case RS_PARTY_ITEM_MP: return target->hp > 0 && item->power > 0 && target->mp < target->stats.mp;
    case RS_PARTY_ITEM_REVIVE: return target->hp <= 0;
    case RS_PARTY_ITEM_CURE: return target->hp > 0;
    case RS_PARTY_ITEM_HARM: return target->hp > 0 && item->power > 0;
    case RS_PARTY_ITEM_REST: break;
    }
    return anyone_tired(party, item->side);
}

static void harm(rs_party *party, const rs_party_fighter *actor, rs_party_fighter *target, int64_t amount)
{
    const int64_t applied = rs_least(amount, target->hp);
    target->hp -= applied;
    RS_PARTY_TELL(harm, party, actor, target, amount, applied);
    if (target->hp == 0) { rs_party_fall(party, actor, target); }
}

/* Brings health and MP to exactly these levels, and tells of what changes. */
static void set_pools(rs_party *party, const rs_party_fighter *actor, rs_party_fighter *target, int64_t hp, int64_t mp)
{
    if (hp > target->hp) { rs_party_mend(party, actor, target, hp - target->hp); }
    if (hp < target->hp) { harm(party, actor, target, target->hp - hp); }
    if (mp != target->mp) { rs_party_change_mp(party, target, mp - target->mp); }
}

/* The same for the Break gauge. */
static void set_gauge(rs_party *party, rs_party_fighter *target, int64_t shield, bool broken)
{
    const int64_t change = shield - target->gauge.shield;
    target->gauge.shield = shield;
    if (change != 0) { RS_PARTY_TELL(break, party, target, change); }
    if (!broken) {
        rs_party_lose(party, target, RS_PARTY_BROKEN, "removed");
    } else if (!target->gauge.broken) {
        target->gauge.broken = true;
        rs_party_gain(party, target, RS_PARTY_BROKEN, false);
    }
}

static void apply(rs_party *party, const rs_party_fighter *actor, const rs_party_item *item, rs_party_fighter *target)
{
    switch (item->effect) {
    case RS_PARTY_ITEM_HEAL: rs_party_mend(party, actor, target, item->power); break;
    case RS_PARTY_ITEM_MP: rs_party_change_mp(party, target, item->power); break;
    case RS_PARTY_ITEM_REVIVE:
        rs_party_mend(party, actor, target, item->power > 0 ? item->power : 1);
        set_gauge(party, target, target->gauge.max, false);
        break;
    case RS_PARTY_ITEM_CURE: set_gauge(party, target, target->gauge.max, false); break;
    case RS_PARTY_ITEM_REST: set_pools(party, actor, target, target->stats.hp, target->stats.mp); break;
    case RS_PARTY_ITEM_HARM: harm(party, actor, target, item->power); break;
    }
}

/* Lets the hook edit a copy, then brings the fighter to match it by the ordinary steps, which tell the events. */
static void apply_hook(rs_party *party, const rs_party_fighter *actor, const rs_party_item_hook *hook,
                       rs_party_fighter *target)
{
    rs_party_fighter edited = *target;
    if (!hook->use(party->hooks->user, &edited)) { return; }
    target->stats = edited.stats;
    target->element = edited.element;
    target->data = edited.data;
    set_pools(party, actor, target, rs_within(edited.hp, 0, edited.stats.hp), rs_within(edited.mp, 0, edited.stats.mp));
    const bool stands = target->hp > 0;
    set_gauge(party, target, rs_within(edited.gauge.shield, 0, target->gauge.max), stands && edited.gauge.broken);
    if (!stands) { return; }
    if (!edited.defending) { rs_party_lose(party, target, RS_PARTY_GUARD, "removed"); }
    if (edited.defending != target->defending) { rs_party_guard(party, target); }
    if (edited.haste == 0) { rs_party_lose(party, target, RS_PARTY_HASTE, "removed"); }
    if (edited.haste != target->haste) { rs_party_haste(party, target, edited.haste); }
}

void rs_party_use_item(rs_party *party, rs_party_fighter *actor, const rs_party_move *move)
{
    const rs_party_item *item = move->item;
    rs_party_list targets;
    targets.at[0] = move->target;
    targets.count = 1;
    if (rs_party_item_picks(party, item) == RS_PARTY_AIM_NOBODY) { rs_party_standing(party, actor->side, &targets); }
    --*rs_party_stock(party, item);
    RS_PARTY_TELL(action, party, actor, move, targets.at, targets.count, false);

    const rs_party_item_hook *hook = hook_of(party, item);
    if (hook) {
        apply_hook(party, actor, hook, move->target);
        return;
    }
    for (size_t i = 0; i < targets.count; i++) { apply(party, actor, item, targets.at[i]); }
}
