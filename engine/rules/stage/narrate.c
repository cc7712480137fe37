/* Events in the game's own words: waves, procs, combos and buffs. An event may come from any file, so every field is
 * read with a fallback. */
#include "rules/stage/narrate.h"

#include <inttypes.h>

static int64_t whole(const rs_value *event, const char *key)
{
    return rs_get_int(event, key, 0);
}

static const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

static bool tell_phase(rs_narrator *narrator, const rs_value *event)
{
    if (rs_has_text(event, "name", "arena")) {
        rs_buffer_put(narrator->out, "The Arena opens");
        return true;
    }
    if (!rs_get(event, "waves")) { return false; }
    rs_buffer_format(narrator->out, "Wave %" PRId64 " of %" PRId64 "%s", whole(event, "wave"), whole(event, "waves"),
                     rs_get_flag(event, "boss") ? ": the boss" : "");
    return true;
}

static bool tell_spawn(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer *out = narrator->out;
    if (!rs_get(event, "level")) { return false; }
    rs_buffer_format(out, "%s enters: level %" PRId64, rs_name_in(narrator, event, "id"), whole(event, "level"));
    if (!rs_has_text(event, "element", "normal")) { rs_buffer_format(out, ", %s", rs_get_text(event, "element", "?")); }
    rs_buffer_format(out, ", %" PRId64 " HP", whole(event, "hp"));
    return true;
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer *out = narrator->out;
    const char *actor = rs_name_in(narrator, event, "actor");
    if (rs_has_text(event, "skill", "100000")) {
        rs_buffer_format(out, "%s attacks", actor);
        if (whole(event, "proc") > 0) { rs_buffer_format(out, " (no proc at %" PRId64 "%%)", whole(event, "proc")); }
        return true;
    }
    const char *slot = rs_get_text(event, "slot", NULL);
    const char *skill = rs_get_text(event, "name", "a skill");
    if (slot) {
        rs_buffer_format(out, "%s's %s procs %s", actor, slot, skill);
    } else {
        rs_buffer_format(out, "%s casts %s", actor, skill);
    }
    if (whole(event, "cooldown") > 0) { rs_buffer_format(out, " (cooldown %" PRId64 ")", whole(event, "cooldown")); }
    return true;
}

static bool tell_miss(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer_format(narrator->out, "%s misses %s%s", rs_name_in(narrator, event, "actor"),
                     rs_name_in(narrator, event, "target"),
                     whole(event, "combo_lost") > 0 ? " and loses the combo" : "");
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer *out = narrator->out;
    rs_buffer_format(out, "%s takes %" PRId64, rs_name_in(narrator, event, "target"), whole(event, "amount"));
    if (rs_get(event, "element") && !rs_has_text(event, "element", "normal")) {
        rs_buffer_format(out, " %s", rs_get_text(event, "element", "?"));
    }
    rs_buffer_put(out, " damage");
    if (whole(event, "hits") > 1) {
        rs_buffer_format(out, ", hit %" PRId64 " of %" PRId64, whole(event, "hit"), whole(event, "hits"));
    }
    if (whole(event, "combo") > 1) { rs_buffer_format(out, ", combo x%" PRId64, whole(event, "combo")); }
    if (rs_get_flag(event, "strong")) { rs_buffer_put(out, ", strong"); }
    if (rs_get_flag(event, "crit")) { rs_buffer_put(out, ", critical"); }
    rs_buffer_format(out, " (%" PRId64 " HP left)", whole(event, "hp"));
    return true;
}

static bool tell_status(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer *out = narrator->out;
    const char *target = rs_name_in(narrator, event, "target");
    const char *name = rs_get_text(event, "name", "a buff");
    const char *text = rs_get_text(event, "text", NULL);
    const int64_t turns = whole(event, "turns");
    if (text && (rs_has_text(event, "change", "applied") || rs_has_text(event, "change", "replaced"))) {
        rs_buffer_format(out, "%s %s %s%s: %s for %" PRId64 " turn%s", target,
                         rs_get_flag(event, "helps") ? "gains" : "suffers", name,
                         rs_has_text(event, "change", "replaced") ? " anew" : "", text, turns, plural(turns));
    } else if (rs_has_text(event, "cause", "roll")) {
        rs_buffer_format(out, "%s fails to take hold on %s", name, target);
    } else if (rs_has_text(event, "cause", "outranked")) {
        rs_buffer_format(out, "%s is outranked by a buff that %s holds", name, target);
    } else {
        return false;
    }
    return true;
}

static bool tell_end(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer *out = narrator->out;
    const char *hero = narrator->name_of(narrator->board, "hero");
    const int64_t waves = rs_get_int(event, "waves_cleared", -1);
    if (rs_has_text(event, "reason", "cleared")) {
        rs_buffer_format(out, "%s clears the stage", hero);
    } else if (rs_has_text(event, "reason", "hero_down")) {
        rs_buffer_format(out, "%s is defeated", hero);
    } else if (rs_has_text(event, "reason", "turn_limit")) {
        rs_buffer_format(out, "%s runs out of turns and loses", hero);
    } else if (rs_has_text(event, "reason", "knockout")) {
        rs_buffer_format(out, "%s wins by knockout",
                         whole(event, "winner") == 0 ? hero : narrator->name_of(narrator->board, "rival"));
    } else {
        return false;
    }
    rs_buffer_format(out, " after %" PRId64 " turn%s", whole(event, "turns"), plural(whole(event, "turns")));
    if (waves >= 0) { rs_buffer_format(out, ", with %" PRId64 " wave%s cleared", waves, plural(waves)); }
    return true;
}

bool rs_stage_narrate(rs_narrator *narrator, const rs_value *event)
{
    static const struct {
        const char *type;
        bool (*tell)(rs_narrator *narrator, const rs_value *event);
    } tellers[] = {{"phase", tell_phase},   {"spawn", tell_spawn},   {"action", tell_action}, {"miss", tell_miss},
                   {"damage", tell_damage}, {"status", tell_status}, {"end", tell_end}};
    for (size_t i = 0; i < RS_COUNT(tellers); i++) {
        if (rs_has_text(event, "type", tellers[i].type)) { return tellers[i].tell(narrator, event); }
    }
    return false;
}
