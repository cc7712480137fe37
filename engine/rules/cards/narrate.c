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
    if (!rs_get(event, "rounds")) { return false; }
    rs_say(narrator, "Round %" PRId64 " of %" PRId64 ": %s has the lead", rs_whole_in(event, "round"),
           rs_whole_in(event, "rounds"), side_name(narrator, rs_get_int(event, "lead", RS_NOBODY)));
    return true;
}

static bool tell_turn(rs_narrator *narrator, const rs_value *event)
{
    const bool stunned = rs_get_flag(event, "skipped");
    rs_say(narrator, "Turn %" PRId64 ": %s %s", rs_whole_in(event, "turn"), rs_name_in(narrator, event, "actor"),
           stunned ? "is stunned and must pass" : "chooses");
    return true;
}

static bool tell_choice(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *names = rs_get(event, "names") ? rs_get(event, "names") : rs_get(event, "cards");
    rs_say(narrator, "%s", side_name(narrator, rs_get_int(event, "side", RS_NOBODY)));
    if (!rs_size(names)) { rs_say(narrator, "%s", rs_get_flag(event, "hidden") ? " chooses in secret" : " passes"); }
    for (size_t i = 0; i < rs_size(names); i++) {
        rs_say(narrator, "%s%s", i ? ", then " : " declares ", rs_as_text(rs_at(names, i), "a card"));
    }
    return true;
}

static bool tell_card(rs_narrator *narrator, const rs_value *event)
{
    const char *who = side_name(narrator, rs_get_int(event, "side", RS_NOBODY));
    const char *card = either(event, "name", "card");
    if (rs_has_text(event, "to", "hand")) {
        rs_say(narrator, "%s draws %s", who, card);
    } else if (rs_has_text(event, "to", "table")) {
        rs_say(narrator, "%s lays %s face down in slot %" PRId64, who, card, rs_whole_in(event, "slot"));
    } else if (rs_has_text(event, "to", "discard")) {
        rs_say(narrator, "%s discards %s", who, card);
    } else {
        rs_say(narrator, "%s's %s is spent", who, card);
    }
    narrator->minor = !rs_has_text(event, "to", "discard");
    return true;
}

static bool tell_clash(rs_narrator *narrator, const rs_value *event)
{
    const char *joint = "";
    rs_say(narrator, "Slot %" PRId64 ": ", rs_whole_in(event, "slot"));
    for (size_t side = 0; side < RS_SIDES; side++) {
        const char *id = rs_as_text(rs_at(rs_get(event, "cards"), side), NULL);
        if (!id) { continue; }
        rs_say(narrator, "%s%s's %s (%" PRId64 ")", joint, side_name(narrator, (int64_t)side),
               rs_get_text(rs_at(rs_get(event, "faces"), side), "name", id),
               rs_as_int(rs_at(rs_get(event, "initiative"), side), 0));
        joint = " meets ";
    }
    rs_say(narrator, ". %s", rs_get_text(event, "why", rs_get_text(event, "outcome", "")));
    return true;
}

static bool tell_miss(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s's %s is cancelled", rs_name_in(narrator, event, "actor"), either(event, "name", "skill"));
    return true;
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s plays %s", rs_name_in(narrator, event, "actor"), either(event, "name", "skill"));
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s takes %" PRId64 " damage from %s", rs_name_in(narrator, event, "target"),
           rs_whole_in(event, "amount"), either(event, "source", "kind"));
    const int64_t guarded = rs_whole_in(event, "guarded");
    if (guarded) { rs_say(narrator, " after guarding %" PRId64, guarded); }
    rs_say(narrator, " (%" PRId64 " left)", rs_whole_in(event, "hp"));
    return true;
}

static bool tell_gauge(rs_narrator *narrator, const rs_value *event)
{
    const int64_t applied = rs_whole_in(event, "applied");
    const char *verb = rs_whole_in(event, "amount") < 0 ? "loses" : "gains";
    if (rs_has_text(event, "cause", "cost")) { verb = "locks"; }
    if (rs_has_text(event, "cause", "refund")) { verb = "gets back"; }
    rs_say(narrator, "%s %s %" PRId64 " %s (now %" PRId64 ")", rs_name_in(narrator, event, "target"), verb,
           applied < 0 ? -applied : applied, rs_get_text(event, "gauge", ""), rs_whole_in(event, "value"));
    narrator->minor = rs_has_text(event, "cause", "cost") || applied == 0;
    return true;
}

static bool tell_commit(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *commitments = rs_get(event, "commitments");
    rs_say(narrator, "The shuffle is sealed under the commitments %.*s and %.*s", HASH_DIGITS_SHOWN,
           rs_as_text(rs_at(commitments, 0), ""), HASH_DIGITS_SHOWN, rs_as_text(rs_at(commitments, 1), ""));
    return true;
}

static bool tell_reveal(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "Both secrets are revealed, and the key %.*s opens the seal", HASH_DIGITS_SHOWN,
           rs_get_text(event, "key", ""));
    return true;
}

static bool tell_end(rs_narrator *narrator, const rs_value *event)
{
    const int64_t winner = rs_get_int(event, "winner", RS_NOBODY);
    const bool on_health = rs_has_text(event, "reason", "rounds");
    if (!on_health && !rs_has_text(event, "reason", "defeat")) { return false; }
    if (winner == RS_NOBODY) {
        rs_say(narrator, "%s", on_health ? "A draw on equal shares of health" : "A draw: both fall");
    } else {
        rs_say(narrator, "%s wins%s", side_name(narrator, winner), on_health ? " on the greater share of health" : "");
    }
    rs_say(narrator, " %s round %" PRId64, on_health ? "after" : "in", rs_whole_in(event, "rounds"));
    return true;
}

const rs_wording rs_cards_wordings[] = {
    {"round", tell_round},
    {"turn", tell_turn},
    {"choice", tell_choice},
    {"card", tell_card},
    {"clash", tell_clash},
    {"miss", tell_miss},
    {"action", tell_action},
    {"damage", tell_damage},
    {"gauge", tell_gauge},
    {"commit", tell_commit},
    {"reveal", tell_reveal},
    {"end", tell_end},
    {0},
};
