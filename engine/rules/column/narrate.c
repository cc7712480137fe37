/* Tells events in the game's words: columns, the carry, life points. An event may come from any file. */
#include "rules/column/narrate.h"

#include <inttypes.h>

#include "rules/column/events.h"

static const char *name_of_side(const rs_narrator *narrator, int64_t side)
{
    return rs_name_of(narrator, rs_column_player_id(side != 0));
}

static bool hits_player(const rs_value *event)
{
    return rs_has_text(event, "target", "player") || rs_has_text(event, "target", rs_column_player_id(0)) ||
           rs_has_text(event, "target", rs_column_player_id(1));
}

static bool tell_spawn(rs_narrator *narrator, const rs_value *event)
{
    const char *name = rs_get_text(event, "name", "?");
    const char *row = rs_get_text(event, "row", NULL);
    if (!rs_get(event, "card")) {
        rs_say(narrator, "%s has %" PRId64 " LP", name, rs_whole_in(event, "hp"));
    } else if (row) {
        rs_say(narrator, "%s stands in the %s row with %" PRId64 " health", name, row, rs_whole_in(event, "hp"));
        narrator->minor = rs_get(event, "column") != NULL; /* its `card` event has said so */
    } else {
        rs_say(narrator, "%s is the attacker", name);
    }
    return true;
}

static bool tell_phase(rs_narrator *narrator, const rs_value *event)
{
    const char *who = name_of_side(narrator, rs_whole_in(event, "side"));
    narrator->minor = !rs_has_text(event, "name", "deploy");
    if (rs_has_text(event, "name", "deploy")) {
        rs_say(narrator, "Deployment");
    } else if (rs_has_text(event, "name", "reinforce")) {
        rs_say(narrator, "%s may reinforce column %" PRId64, who, rs_whole_in(event, "column"));
    } else {
        rs_say(narrator, "%s to %s", who, rs_get_text(event, "name", "move"));
    }
    return true;
}

static bool tell_choice(rs_narrator *narrator, const rs_value *event)
{
    const char *move = rs_get_text(event, "move", "?");
    const char *who = name_of_side(narrator, rs_whole_in(event, "side"));
    /* A pass has no `action` when it turns down a reinforcement, so that one is told here. */
    if (rs_get_flag(event, "declines")) {
        rs_say(narrator, "%s leaves the column open", who);
    } else {
        rs_say(narrator, "%s chooses: %s", who, move);
        narrator->minor = true;
    }
    return true;
}

static bool tell_card(rs_narrator *narrator, const rs_value *event)
{
    const char *who = name_of_side(narrator, rs_whole_in(event, "side"));
    const char *card = rs_get_text(event, "card", "a card");
    const int64_t column = rs_whole_in(event, "column");
    if (rs_has_text(event, "to", "hand")) {
        rs_say(narrator, "%s draws %s", who, card);
        narrator->minor = true;
    } else if (rs_has_text(event, "to", "discard")) {
        rs_say(narrator, "%s discards %s", who, card);
        narrator->minor = true;
    } else if (rs_has_text(event, "from", "hand")) {
        rs_say(narrator, "%s places %s at the %s of column %" PRId64, who, card, rs_get_text(event, "to", "?"), column);
    } else {
        rs_say(narrator, "%s moves up to the front of column %" PRId64, card, column);
    }
    return true;
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    const char *actor = rs_name_in(narrator, event, "actor");
    const char *note = rs_get_text(event, "caption", NULL);
    const char *mode = rs_get_text(event, "mode", NULL);
    if (rs_has_text(event, "skill", "pass")) {
        rs_say(narrator, "%s passes", actor);
        if (note) { rs_say(narrator, " (%s)", note); }
    } else {
        rs_say(narrator, "%s attacks", actor);
        if (rs_get(event, "column")) { rs_say(narrator, " down column %" PRId64, rs_whole_in(event, "column")); }
        if (mode) { rs_say(narrator, " (%s mode)", mode); }
    }
    return true;
}

static bool tell_shield(rs_narrator *narrator, const rs_value *event)
{
    const char *suit = rs_get_text(event, "name", "suit");
    const char *target = rs_name_in(narrator, event, "target");
    if (rs_has_text(event, "change", "absorbed")) {
        rs_say(narrator, "The %s shield of %s keeps %" PRId64 " from %s", suit, rs_get_text(event, "card", "a card"),
               rs_whole_in(event, "amount"), target);
    } else {
        rs_say(narrator, "The %s shield over %s %s", suit, target,
               rs_has_text(event, "change", "added") ? "rises" : "is spent");
        narrator->minor = true;
    }
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%" PRId64 " hits %s", rs_whole_in(event, "amount"), rs_name_in(narrator, event, "target"));
    RS_EACH (step, rs_get(event, "steps")) {
        if (rs_has_text(step, "label", "club") || rs_has_text(step, "label", "spade")) {
            rs_say(narrator, ", doubled by the %s", rs_get_text(step, "label", ""));
        }
    }
    if (rs_has_text(event, "guard", "ace")) {
        rs_say(narrator, ": the ace is saved");
    } else {
        rs_say(narrator, ": %s%" PRId64 " %s left", rs_has_text(event, "guard", "face") ? "its rank holds, with " : "",
               rs_whole_in(event, "hp"), hits_player(event) ? "LP" : "health");
    }
    return true;
}

static bool tell_down(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s is %s", rs_name_in(narrator, event, "target"),
           hits_player(event) ? "out of life points" : "destroyed");
    return true;
}

static bool tell_heal(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s recovers to %" PRId64, rs_name_in(narrator, event, "target"), rs_whole_in(event, "hp"));
    return true;
}

static bool tell_end(rs_narrator *narrator, const rs_value *event)
{
    static const struct {
        const char *reason, *words;
    } endings[] = {{"lp", "has no life points left"},
                   {"passes", "passed too often"},
                   {"deck", "has run out of cards"},
                   {"forfeit", "forfeits"},
                   {"repetition", "the same position has come up three times"},
                   {"no_progress", "50 turns have gone by without progress"},
                   {"turn_limit", "the match has reached turn 200"}};
    if (rs_has_text(event, "reason", "resolved")) {
        rs_say(narrator,
               "Base %" PRId64 ", after the front %" PRId64 ", after the back %" PRId64 ", LP damage %" PRId64,
               rs_whole_in(event, "base"), rs_whole_in(event, "after_front"), rs_whole_in(event, "after_back"),
               rs_whole_in(event, "lp_damage"));
        return true;
    }
    const int64_t winner = rs_get_int(event, "winner", RS_NOBODY);
    for (size_t i = 0; i < RS_COUNT(endings); i++) {
        if (!rs_has_text(event, "reason", endings[i].reason)) { continue; }
        if (winner == RS_NOBODY) {
            rs_say(narrator, "A draw: %s", endings[i].words);
        } else {
            rs_say(narrator, "%s wins: %s %s", name_of_side(narrator, winner), name_of_side(narrator, !winner),
                   endings[i].words);
        }
        return true;
    }
    return false;
}

const rs_wording rs_column_wordings[] = {
    {"spawn", tell_spawn},
    {"phase", tell_phase},
    {"choice", tell_choice},
    {"card", tell_card},
    {"action", tell_action},
    {"shield", tell_shield},
    {"damage", tell_damage},
    {"down", tell_down},
    {"heal", tell_heal},
    {"end", tell_end},
    {0},
};
