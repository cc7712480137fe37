/* The log of a duel, in its own words. An event may come from any file, and may have been concealed. */
#include <inttypes.h>

#include "rules/cards/present.h"
#include "rules/cards/setup.h"

enum { HASH_DIGITS_SHOWN = 8 };

static const char *side_name(const rs_narrator *narrator, int64_t side)
{
    return rs_name_of(narrator, side == 0 || side == 1 ? rs_cards_unit_ids[side] : NULL);
}

/* The text under `key`, or else under `fallback`: a name, or else an id. */
static const char *either(const rs_value *object, const char *key, const char *fallback)
{
    return rs_get_text(object, key, rs_get_text(object, fallback, "a card"));
}

static bool tell_round(rs_narrator *narrator, const rs_value *event)
{
    if (!rs_get(event, RS_KEY(rounds))) { return false; }
    rs_say(narrator, "Round %" PRId64 " of %" PRId64 ": %s has the lead", rs_whole_in(event, RS_KEY(round)),
           rs_whole_in(event, RS_KEY(rounds)), side_name(narrator, rs_get_int(event, RS_KEY(lead), RS_NOBODY)));
    return true;
}

static bool tell_turn(rs_narrator *narrator, const rs_value *event)
{
    const bool stunned = rs_get_flag(event, RS_KEY(skipped));
    rs_say(narrator, "Turn %" PRId64 ": %s %s", rs_whole_in(event, RS_KEY(turn)),
           rs_name_in(narrator, event, RS_KEY(actor)), stunned ? "is stunned and must pass" : "chooses");
    return true;
}

static bool tell_choice(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *names = rs_get(event, RS_KEY(names)) ? rs_get(event, RS_KEY(names)) : rs_get(event, RS_KEY(cards));
    rs_say(narrator, "%s", side_name(narrator, rs_get_int(event, RS_KEY(side), RS_NOBODY)));
    if (!rs_size(names)) {
        rs_say(narrator, "%s", rs_get_flag(event, RS_KEY(hidden)) ? " chooses in secret" : " passes");
    }
    for (size_t i = 0; i < rs_size(names); i++) {
        rs_say(narrator, "%s%s", i ? ", then " : " declares ", rs_as_text(rs_at(names, i), "a card"));
    }
    return true;
}

static bool tell_card(rs_narrator *narrator, const rs_value *event)
{
    const char *who = side_name(narrator, rs_get_int(event, RS_KEY(side), RS_NOBODY));
    const char *card = either(event, "name", "card");
    if (rs_has_text(event, RS_KEY(to), "hand")) {
        rs_say(narrator, "%s draws %s", who, card);
    } else if (rs_has_text(event, RS_KEY(to), "table")) {
        rs_say(narrator, "%s lays %s face down in slot %" PRId64, who, card, rs_whole_in(event, RS_KEY(slot)));
    } else if (rs_has_text(event, RS_KEY(to), "discard")) {
        rs_say(narrator, "%s discards %s", who, card);
    } else {
        rs_say(narrator, "%s's %s is spent", who, card);
    }
    narrator->minor = !rs_has_text(event, RS_KEY(to), "discard");
    return true;
}

static bool tell_clash(rs_narrator *narrator, const rs_value *event)
{
    const char *joint = "";
    rs_say(narrator, "Slot %" PRId64 ": ", rs_whole_in(event, RS_KEY(slot)));
    for (size_t side = 0; side < RS_SIDES; side++) {
        const char *id = rs_as_text(rs_at(rs_get(event, RS_KEY(cards)), side), NULL);
        if (!id) { continue; }
        rs_say(narrator, "%s%s's %s (%" PRId64 ")", joint, side_name(narrator, (int64_t)side),
               rs_get_text(rs_at(rs_get(event, RS_KEY(faces)), side), RS_KEY(name), id),
               rs_as_int(rs_at(rs_get(event, RS_KEY(initiative)), side), 0));
        joint = " meets ";
    }
    rs_say(narrator, ". %s", rs_get_text(event, RS_KEY(why), rs_get_text(event, RS_KEY(outcome), "")));
    return true;
}

static bool tell_miss(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s's %s is cancelled", rs_name_in(narrator, event, RS_KEY(actor)),
           either(event, "name", "skill"));
    return true;
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s plays %s", rs_name_in(narrator, event, RS_KEY(actor)), either(event, "name", "skill"));
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s takes %" PRId64 " damage from %s", rs_name_in(narrator, event, RS_KEY(target)),
           rs_whole_in(event, RS_KEY(amount)), either(event, "source", "kind"));
    const int64_t guarded = rs_whole_in(event, RS_KEY(guarded));
    if (guarded) { rs_say(narrator, " after guarding %" PRId64, guarded); }
    rs_say(narrator, " (%" PRId64 " left)", rs_whole_in(event, RS_KEY(hp)));
    return true;
}

static bool tell_gauge(rs_narrator *narrator, const rs_value *event)
{
    const int64_t applied = rs_whole_in(event, RS_KEY(applied));
    const char *verb = rs_whole_in(event, RS_KEY(amount)) < 0 ? "loses" : "gains";
    if (rs_has_text(event, RS_KEY(cause), "cost")) { verb = "locks"; }
    if (rs_has_text(event, RS_KEY(cause), "refund")) { verb = "gets back"; }
    rs_say(narrator, "%s %s %" PRId64 " %s (now %" PRId64 ")", rs_name_in(narrator, event, RS_KEY(target)), verb,
           applied < 0 ? -applied : applied, rs_get_text(event, RS_KEY(gauge), ""), rs_whole_in(event, RS_KEY(value)));
    narrator->minor = rs_has_text(event, RS_KEY(cause), "cost") || applied == 0;
    return true;
}

static bool tell_commit(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *commitments = rs_get(event, RS_KEY(commitments));
    rs_say(narrator, "The shuffle is sealed under the commitments %.*s and %.*s", HASH_DIGITS_SHOWN,
           rs_as_text(rs_at(commitments, 0), ""), HASH_DIGITS_SHOWN, rs_as_text(rs_at(commitments, 1), ""));
    return true;
}

static bool tell_reveal(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "Both secrets are revealed, and the key %.*s opens the seal", HASH_DIGITS_SHOWN,
           rs_get_text(event, RS_KEY(key), ""));
    return true;
}

static bool tell_end(rs_narrator *narrator, const rs_value *event)
{
    const int64_t winner = rs_get_int(event, RS_KEY(winner), RS_NOBODY);
    const bool on_health = rs_has_text(event, RS_KEY(reason), "rounds");
    if (!on_health && !rs_has_text(event, RS_KEY(reason), "defeat")) { return false; }
    if (winner == RS_NOBODY) {
        rs_say(narrator, "%s", on_health ? "A draw on equal shares of health" : "A draw: both fall");
    } else {
        rs_say(narrator, "%s wins%s", side_name(narrator, winner), on_health ? " on the greater share of health" : "");
    }
    rs_say(narrator, " %s round %" PRId64, on_health ? "after" : "in", rs_whole_in(event, RS_KEY(rounds)));
    return true;
}

const rs_wording rs_cards_wordings[] = {
    {RS_EVENT_ROUND, tell_round},
    {RS_EVENT_TURN, tell_turn},
    {RS_EVENT_CHOICE, tell_choice},
    {RS_EVENT_CARD, tell_card},
    {RS_EVENT_CLASH, tell_clash},
    {RS_EVENT_MISS, tell_miss},
    {RS_EVENT_ACTION, tell_action},
    {RS_EVENT_DAMAGE, tell_damage},
    {RS_EVENT_GAUGE, tell_gauge},
    {RS_EVENT_COMMIT, tell_commit},
    {RS_EVENT_REVEAL, tell_reveal},
    {RS_EVENT_END, tell_end},
    {0},
};
