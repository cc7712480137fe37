/* Events in the game's own words: waves, procs, combos and buffs. An event may come from any file, so every field is
 * read with a fallback. */
#include "rules/stage/narrate.h"

#include <inttypes.h>

static bool tell_phase(rs_narrator *narrator, const rs_value *event)
{
    if (rs_has_text(event, RS_KEY(name), "arena")) {
        rs_say(narrator, "The Arena opens");
        return true;
    }
    if (!rs_get(event, RS_KEY(waves))) { return false; }
    rs_say(narrator, "Wave %" PRId64 " of %" PRId64 "%s", rs_whole_in(event, RS_KEY(wave)),
           rs_whole_in(event, RS_KEY(waves)), rs_get_flag(event, RS_KEY(boss)) ? ": the boss" : "");
    return true;
}

static bool tell_spawn(rs_narrator *narrator, const rs_value *event)
{
    if (!rs_get(event, RS_KEY(level))) { return false; }
    rs_say(narrator, "%s enters: level %" PRId64, rs_name_in(narrator, event, RS_KEY(id)),
           rs_whole_in(event, RS_KEY(level)));
    if (!rs_has_text(event, RS_KEY(element), "normal")) {
        rs_say(narrator, ", %s", rs_get_text(event, RS_KEY(element), "?"));
    }
    rs_say(narrator, ", %" PRId64 " HP", rs_whole_in(event, RS_KEY(hp)));
    return true;
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    const char *actor = rs_name_in(narrator, event, RS_KEY(actor));
    if (rs_has_text(event, RS_KEY(skill), "100000")) {
        rs_say(narrator, "%s attacks", actor);
        if (rs_whole_in(event, RS_KEY(proc)) > 0) {
            rs_say(narrator, " (no proc at %" PRId64 "%%)", rs_whole_in(event, RS_KEY(proc)));
        }
        return true;
    }
    const char *slot = rs_get_text(event, RS_KEY(slot), NULL);
    const char *skill = rs_get_text(event, RS_KEY(name), "a skill");
    if (slot) {
        rs_say(narrator, "%s's %s procs %s", actor, slot, skill);
    } else {
        rs_say(narrator, "%s casts %s", actor, skill);
    }
    if (rs_whole_in(event, RS_KEY(cooldown)) > 0) {
        rs_say(narrator, " (cooldown %" PRId64 ")", rs_whole_in(event, RS_KEY(cooldown)));
    }
    return true;
}

static bool tell_miss(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s misses %s%s", rs_name_in(narrator, event, RS_KEY(actor)),
           rs_name_in(narrator, event, RS_KEY(target)),
           rs_whole_in(event, RS_KEY(combo_lost)) > 0 ? " and loses the combo" : "");
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s takes %" PRId64, rs_name_in(narrator, event, RS_KEY(target)),
           rs_whole_in(event, RS_KEY(amount)));
    if (rs_get(event, RS_KEY(element)) && !rs_has_text(event, RS_KEY(element), "normal")) {
        rs_say(narrator, " %s", rs_get_text(event, RS_KEY(element), "?"));
    }
    rs_say(narrator, " damage");
    if (rs_whole_in(event, RS_KEY(hits)) > 1) {
        rs_say(narrator, ", hit %" PRId64 " of %" PRId64, rs_whole_in(event, RS_KEY(hit)),
               rs_whole_in(event, RS_KEY(hits)));
    }
    if (rs_whole_in(event, RS_KEY(combo)) > 1) {
        rs_say(narrator, ", combo x%" PRId64, rs_whole_in(event, RS_KEY(combo)));
    }
    if (rs_get_flag(event, RS_KEY(strong))) { rs_say(narrator, ", strong"); }
    if (rs_get_flag(event, RS_KEY(crit))) { rs_say(narrator, ", critical"); }
    rs_say(narrator, " (%" PRId64 " HP left)", rs_whole_in(event, RS_KEY(hp)));
    return true;
}

static bool tell_status(rs_narrator *narrator, const rs_value *event)
{
    const char *target = rs_name_in(narrator, event, RS_KEY(target));
    const char *name = rs_get_text(event, RS_KEY(name), "a buff");
    const char *text = rs_get_text(event, RS_KEY(text), NULL);
    const int64_t turns = rs_whole_in(event, RS_KEY(turns));
    if (text && (rs_has_text(event, RS_KEY(change), "applied") || rs_has_text(event, RS_KEY(change), "replaced"))) {
        rs_say(narrator, "%s %s %s%s: %s for %" PRId64 " turn%s", target,
               rs_get_flag(event, RS_KEY(helps)) ? "gains" : "suffers", name,
               rs_has_text(event, RS_KEY(change), "replaced") ? " anew" : "", text, turns, rs_plural(turns));
    } else if (rs_has_text(event, RS_KEY(cause), "roll")) {
        rs_say(narrator, "%s fails to take hold on %s", name, target);
    } else if (rs_has_text(event, RS_KEY(cause), "outranked")) {
        rs_say(narrator, "%s is outranked by a buff that %s holds", name, target);
    } else {
        return false;
    }
    return true;
}

static bool tell_end(rs_narrator *narrator, const rs_value *event)
{
    const char *hero = rs_name_of(narrator, "hero");
    const int64_t waves = rs_get_int(event, RS_KEY(waves_cleared), -1);
    if (rs_has_text(event, RS_KEY(reason), "cleared")) {
        rs_say(narrator, "%s clears the stage", hero);
    } else if (rs_has_text(event, RS_KEY(reason), "hero_down")) {
        rs_say(narrator, "%s is defeated", hero);
    } else if (rs_has_text(event, RS_KEY(reason), "turn_limit")) {
        rs_say(narrator, "%s runs out of turns and loses", hero);
    } else if (rs_has_text(event, RS_KEY(reason), "knockout")) {
        rs_say(narrator, "%s wins by knockout",
               rs_whole_in(event, RS_KEY(winner)) == 0 ? hero : rs_name_of(narrator, "rival"));
    } else {
        return false;
    }
    rs_say(narrator, " after %" PRId64 " turn%s", rs_whole_in(event, RS_KEY(turns)),
           rs_plural(rs_whole_in(event, RS_KEY(turns))));
    if (waves >= 0) { rs_say(narrator, ", with %" PRId64 " wave%s cleared", waves, rs_plural(waves)); }
    return true;
}

const rs_wording rs_stage_wordings[] = {
    {RS_EVENT_PHASE, tell_phase},   {RS_EVENT_SPAWN, tell_spawn},
    {RS_EVENT_ACTION, tell_action}, {RS_EVENT_MISS, tell_miss},
    {RS_EVENT_DAMAGE, tell_damage}, {RS_EVENT_STATUS, tell_status},
    {RS_EVENT_END, tell_end},       {0},
};
