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
    return rs_has_text(event, RS_KEY(target), "player") || rs_has_text(event, RS_KEY(target), rs_column_player_id(0)) ||
           rs_has_text(event, RS_KEY(target), rs_column_player_id(1));
}

static bool tell_spawn(rs_narrator *narrator, const rs_value *event)
{
    const char *name = rs_get_text(event, RS_KEY(name), "?");
    const char *row = rs_get_text(event, RS_KEY(row), NULL);
    if (!rs_get(event, RS_KEY(card))) {
        rs_say(narrator, "%s has %" PRId64 " LP", name, rs_whole_in(event, RS_KEY(hp)));
    } else if (row) {
        rs_say(narrator, "%s stands in the %s row with %" PRId64 " health", name, row, rs_whole_in(event, RS_KEY(hp)));
        narrator->minor = rs_get(event, RS_KEY(column)) != NULL; /* its `card` event has said so */
    } else {
        rs_say(narrator, "%s is the attacker", name);
    }
    return true;
}

static bool tell_phase(rs_narrator *narrator, const rs_value *event)
{
    const char *who = name_of_side(narrator, rs_whole_in(event, RS_KEY(side)));
    narrator->minor = !rs_has_text(event, RS_KEY(name), "deploy");
    if (rs_has_text(event, RS_KEY(name), "deploy")) {
        rs_say(narrator, "Deployment");
    } else if (rs_has_text(event, RS_KEY(name), "reinforce")) {
        rs_say(narrator, "%s may reinforce column %" PRId64, who, rs_whole_in(event, RS_KEY(column)));
    } else {
        rs_say(narrator, "%s to %s", who, rs_get_text(event, RS_KEY(name), "move"));
    }
    return true;
}

static bool tell_choice(rs_narrator *narrator, const rs_value *event)
{
    const char *move = rs_get_text(event, RS_KEY(move), "?");
    const char *who = name_of_side(narrator, rs_whole_in(event, RS_KEY(side)));
    /* A pass has no `action` when it turns down a reinforcement, so that one is told here. */
    if (rs_get_flag(event, RS_KEY(declines))) {
        rs_say(narrator, "%s leaves the column open", who);
    } else {
        rs_say(narrator, "%s chooses: %s", who, move);
        narrator->minor = true;
    }
    return true;
}

static bool tell_card(rs_narrator *narrator, const rs_value *event)
{
    const char *who = name_of_side(narrator, rs_whole_in(event, RS_KEY(side)));
    const char *card = rs_get_text(event, RS_KEY(card), "a card");
    const int64_t column = rs_whole_in(event, RS_KEY(column));
    if (rs_has_text(event, RS_KEY(to), "hand")) {
        rs_say(narrator, "%s draws %s", who, card);
        narrator->minor = true;
    } else if (rs_has_text(event, RS_KEY(to), "discard")) {
        rs_say(narrator, "%s discards %s", who, card);
        narrator->minor = true;
    } else if (rs_has_text(event, RS_KEY(from), "hand")) {
        rs_say(narrator, "%s places %s at the %s of column %" PRId64, who, card, rs_get_text(event, RS_KEY(to), "?"),
               column);
    } else {
        rs_say(narrator, "%s moves up to the front of column %" PRId64, card, column);
    }
    return true;
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    const char *actor = rs_name_in(narrator, event, RS_KEY(actor));
    const char *note = rs_get_text(event, RS_KEY(caption), NULL);
    const char *mode = rs_get_text(event, RS_KEY(mode), NULL);
    if (rs_has_text(event, RS_KEY(skill), "pass")) {
        rs_say(narrator, "%s passes", actor);
        if (note) { rs_say(narrator, " (%s)", note); }
    } else {
        rs_say(narrator, "%s attacks", actor);
        if (rs_get(event, RS_KEY(column))) {
            rs_say(narrator, " down column %" PRId64, rs_whole_in(event, RS_KEY(column)));
        }
        if (mode) { rs_say(narrator, " (%s mode)", mode); }
    }
    return true;
}

static bool tell_shield(rs_narrator *narrator, const rs_value *event)
{
    const char *suit = rs_get_text(event, RS_KEY(name), "suit");
    const char *target = rs_name_in(narrator, event, RS_KEY(target));
    if (rs_has_text(event, RS_KEY(change), "absorbed")) {
        rs_say(narrator, "The %s shield of %s keeps %" PRId64 " from %s", suit,
               rs_get_text(event, RS_KEY(card), "a card"), rs_whole_in(event, RS_KEY(amount)), target);
    } else {
        rs_say(narrator, "The %s shield over %s %s", suit, target,
               rs_has_text(event, RS_KEY(change), "added") ? "rises" : "is spent");
        narrator->minor = true;
    }
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%" PRId64 " hits %s", rs_whole_in(event, RS_KEY(amount)),
           rs_name_in(narrator, event, RS_KEY(target)));
    RS_EACH (step, rs_get(event, RS_KEY(steps))) {
        if (rs_has_text(step, RS_KEY(label), "club") || rs_has_text(step, RS_KEY(label), "spade")) {
            rs_say(narrator, ", doubled by the %s", rs_get_text(step, RS_KEY(label), ""));
        }
    }
    if (rs_has_text(event, RS_KEY(guard), "ace")) {
        rs_say(narrator, ": the ace is saved");
    } else {
        rs_say(narrator, ": %s%" PRId64 " %s left",
               rs_has_text(event, RS_KEY(guard), "face") ? "its rank holds, with " : "", rs_whole_in(event, RS_KEY(hp)),
               hits_player(event) ? "LP" : "health");
    }
    return true;
}

static bool tell_down(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s is %s", rs_name_in(narrator, event, RS_KEY(target)),
           hits_player(event) ? "out of life points" : "destroyed");
    return true;
}

static bool tell_heal(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s recovers to %" PRId64, rs_name_in(narrator, event, RS_KEY(target)),
           rs_whole_in(event, RS_KEY(hp)));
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
    if (rs_has_text(event, RS_KEY(reason), "resolved")) {
        rs_say(narrator,
               "Base %" PRId64 ", after the front %" PRId64 ", after the back %" PRId64 ", LP damage %" PRId64,
               rs_whole_in(event, RS_KEY(base)), rs_whole_in(event, RS_KEY(after_front)),
               rs_whole_in(event, RS_KEY(after_back)), rs_whole_in(event, RS_KEY(lp_damage)));
        return true;
    }
    const int64_t winner = rs_get_int(event, RS_KEY(winner), RS_NOBODY);
    for (size_t i = 0; i < RS_COUNT(endings); i++) {
        if (!rs_has_text(event, RS_KEY(reason), endings[i].reason)) { continue; }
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
    {RS_EVENT_SPAWN, tell_spawn},
    {RS_EVENT_PHASE, tell_phase},
    {RS_EVENT_CHOICE, tell_choice},
    {RS_EVENT_CARD, tell_card},
    {RS_EVENT_ACTION, tell_action},
    {RS_EVENT_SHIELD, tell_shield},
    {RS_EVENT_DAMAGE, tell_damage},
    {RS_EVENT_DOWN, tell_down},
    {RS_EVENT_HEAL, tell_heal},
    {RS_EVENT_END, tell_end},
    {0},
};
