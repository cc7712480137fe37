/* Events in the game's own words: waves, procs, combos and buffs. An event may come from any file, so every field is
 * read with a fallback. */
#include "rules/stage/narrate.h"

#include <inttypes.h>

static bool tell_phase(rs_narrator *narrator, const rs_value *event)
{
    if (rs_has_text(event, "name", "arena")) {
        rs_say(narrator, "The Arena opens");
        return true;
    }
    if (!rs_get(event, "waves")) { return false; }
    rs_say(narrator, "Wave %" PRId64 " of %" PRId64 "%s", rs_whole_in(event, "wave"), rs_whole_in(event, "waves"),
           rs_get_flag(event, "boss") ? ": the boss" : "");
    return true;
}

static bool tell_spawn(rs_narrator *narrator, const rs_value *event)
{
    if (!rs_get(event, "level")) { return false; }
    rs_say(narrator, "%s enters: level %" PRId64, rs_name_in(narrator, event, "id"), rs_whole_in(event, "level"));
    if (!rs_has_text(event, "element", "normal")) { rs_say(narrator, ", %s", rs_get_text(event, "element", "?")); }
    rs_say(narrator, ", %" PRId64 " HP", rs_whole_in(event, "hp"));
    return true;
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    const char *actor = rs_name_in(narrator, event, "actor");
    if (rs_has_text(event, "skill", "100000")) {
        rs_say(narrator, "%s attacks", actor);
        if (rs_whole_in(event, "proc") > 0) {
            rs_say(narrator, " (no proc at %" PRId64 "%%)", rs_whole_in(event, "proc"));
        }
        return true;
    }
    const char *slot = rs_get_text(event, "slot", NULL);
    const char *skill = rs_get_text(event, "name", "a skill");
    if (slot) {
        rs_say(narrator, "%s's %s procs %s", actor, slot, skill);
    } else {
        rs_say(narrator, "%s casts %s", actor, skill);
    }
    if (rs_whole_in(event, "cooldown") > 0) {
        rs_say(narrator, " (cooldown %" PRId64 ")", rs_whole_in(event, "cooldown"));
    }
    return true;
}

static bool tell_miss(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s misses %s%s", rs_name_in(narrator, event, "actor"), rs_name_in(narrator, event, "target"),
           rs_whole_in(event, "combo_lost") > 0 ? " and loses the combo" : "");
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s takes %" PRId64, rs_name_in(narrator, event, "target"), rs_whole_in(event, "amount"));
    if (rs_get(event, "element") && !rs_has_text(event, "element", "normal")) {
        rs_say(narrator, " %s", rs_get_text(event, "element", "?"));
    }
    rs_say(narrator, " damage");
    if (rs_whole_in(event, "hits") > 1) {
        rs_say(narrator, ", hit %" PRId64 " of %" PRId64, rs_whole_in(event, "hit"), rs_whole_in(event, "hits"));
    }
    if (rs_whole_in(event, "combo") > 1) { rs_say(narrator, ", combo x%" PRId64, rs_whole_in(event, "combo")); }
    if (rs_get_flag(event, "strong")) { rs_say(narrator, ", strong"); }
    if (rs_get_flag(event, "crit")) { rs_say(narrator, ", critical"); }
    rs_say(narrator, " (%" PRId64 " HP left)", rs_whole_in(event, "hp"));
    return true;
}

static bool tell_status(rs_narrator *narrator, const rs_value *event)
{
    const char *target = rs_name_in(narrator, event, "target");
    const char *name = rs_get_text(event, "name", "a buff");
    const char *text = rs_get_text(event, "text", NULL);
    const int64_t turns = rs_whole_in(event, "turns");
    if (text && (rs_has_text(event, "change", "applied") || rs_has_text(event, "change", "replaced"))) {
        rs_say(narrator, "%s %s %s%s: %s for %" PRId64 " turn%s", target,
               rs_get_flag(event, "helps") ? "gains" : "suffers", name,
               rs_has_text(event, "change", "replaced") ? " anew" : "", text, turns, rs_plural(turns));
    } else if (rs_has_text(event, "cause", "roll")) {
        rs_say(narrator, "%s fails to take hold on %s", name, target);
    } else if (rs_has_text(event, "cause", "outranked")) {
        rs_say(narrator, "%s is outranked by a buff that %s holds", name, target);
    } else {
        return false;
    }
    return true;
}

static bool tell_end(rs_narrator *narrator, const rs_value *event)
{
    const char *hero = rs_name_of(narrator, "hero");
    const int64_t waves = rs_get_int(event, "waves_cleared", -1);
    if (rs_has_text(event, "reason", "cleared")) {
        rs_say(narrator, "%s clears the stage", hero);
    } else if (rs_has_text(event, "reason", "hero_down")) {
        rs_say(narrator, "%s is defeated", hero);
    } else if (rs_has_text(event, "reason", "turn_limit")) {
        rs_say(narrator, "%s runs out of turns and loses", hero);
    } else if (rs_has_text(event, "reason", "knockout")) {
        rs_say(narrator, "%s wins by knockout",
               rs_whole_in(event, "winner") == 0 ? hero : rs_name_of(narrator, "rival"));
    } else {
        return false;
    }
    rs_say(narrator, " after %" PRId64 " turn%s", rs_whole_in(event, "turns"), rs_plural(rs_whole_in(event, "turns")));
    if (waves >= 0) { rs_say(narrator, ", with %" PRId64 " wave%s cleared", waves, rs_plural(waves)); }
    return true;
}

const rs_wording rs_stage_wordings[] = {
    {"phase", tell_phase},   {"spawn", tell_spawn},   {"action", tell_action}, {"miss", tell_miss},
    {"damage", tell_damage}, {"status", tell_status}, {"end", tell_end},       {0},
};
