/* Tells the events that the duel has its own words for. An event may come from any file, so no field is trusted. */
#include "rules/meter/narrate.h"

#include <inttypes.h>

static const char *name_of(const rs_value *event)
{
    return rs_get_text(event, RS_KEY(name), "something");
}

static bool tell_phase(rs_narrator *narrator, const rs_value *event)
{
    static const struct {
        const char *name, *line;
        bool minor;
    } phases[] = {{"preparation", "The fighters prepare", false},
                  {"battle_start", "The meters begin to fill", false},
                  {"turn_start", "Turn start", true},
                  {"turn_end", "Turn end", true},
                  {"battle_end", "The duel is over", true}};
    for (size_t i = 0; i < RS_COUNT(phases); i++) {
        if (!rs_has_text(event, RS_KEY(name), phases[i].name)) { continue; }
        rs_say(narrator, "%s", phases[i].line);
        narrator->minor = phases[i].minor;
        return true;
    }
    return false;
}

static bool tell_turn(rs_narrator *narrator, const rs_value *event)
{
    const char *cause = rs_get_text(event, RS_KEY(cause), NULL);
    if (!cause) { return false; }
    rs_say(narrator, "Turn %" PRId64 ": %s loses the turn to %s", rs_whole_in(event, RS_KEY(turn)),
           rs_name_in(narrator, event, RS_KEY(actor)), cause);
    return true;
}

static bool tell_blocked(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s keeps %s from using a skill", name_of(event), rs_name_in(narrator, event, RS_KEY(actor)));
    return true;
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    const char *actor = rs_name_in(narrator, event, RS_KEY(actor));
    const char *wanted = rs_get_text(event, RS_KEY(instead_of), NULL);
    const int64_t cost = rs_whole_in(event, RS_KEY(cost));
    if (rs_get_flag(event, RS_KEY(passive))) {
        rs_say(narrator, "%s's passive %s takes effect", actor, name_of(event));
    } else if (wanted) {
        rs_say(narrator, "%s lacks the energy for %s and uses %s", actor, wanted, name_of(event));
    } else {
        rs_say(narrator, "%s uses %s", actor, name_of(event));
        if (cost > 0) { rs_say(narrator, " for %" PRId64 " energy", cost); }
    }
    return true;
}

static bool tell_miss(rs_narrator *narrator, const rs_value *event)
{
    const char *actor = rs_name_in(narrator, event, RS_KEY(actor));
    const char *target = rs_name_in(narrator, event, RS_KEY(target));
    if (!rs_get(event, RS_KEY(name))) { return false; }
    if (rs_has_text(event, RS_KEY(part), "apply_status")) {
        rs_say(narrator, "%s fails to take hold of %s", name_of(event), target);
    } else if (rs_equal(rs_get(event, RS_KEY(actor)), rs_get(event, RS_KEY(target)))) {
        rs_say(narrator, "%s's %s fails", actor, name_of(event));
    } else {
        rs_say(narrator, "%s's %s misses %s", actor, name_of(event), target);
    }
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    const char *target = rs_name_in(narrator, event, RS_KEY(target));
    const int64_t amount = rs_whole_in(event, RS_KEY(amount));
    const int64_t absorbed = rs_whole_in(event, RS_KEY(absorbed));
    if (rs_has_text(event, RS_KEY(kind), "dot")) {
        rs_say(narrator, "%s deals %" PRId64 " to %s", name_of(event), amount, target);
    } else {
        rs_say(narrator, "%s%s takes %" PRId64 " %sdamage", rs_get_flag(event, RS_KEY(crit)) ? "Critical hit! " : "",
               target, amount, rs_has_text(event, RS_KEY(kind), "true") ? "true " : "");
    }
    if (absorbed > 0) { rs_say(narrator, ", %" PRId64 " of it on shields", absorbed); }
    rs_say(narrator, " (%" PRId64 " health left)", rs_whole_in(event, RS_KEY(hp)));
    return true;
}

static bool tell_heal(rs_narrator *narrator, const rs_value *event)
{
    if (!rs_get_flag(event, RS_KEY(regen))) { return false; }
    const int64_t applied = rs_whole_in(event, RS_KEY(applied));
    rs_say(narrator, "%s regenerates %" PRId64 " health (now %" PRId64 ")", rs_name_in(narrator, event, RS_KEY(target)),
           applied, rs_whole_in(event, RS_KEY(hp)));
    narrator->minor = applied == 0;
    return true;
}

static bool tell_gauge(rs_narrator *narrator, const rs_value *event)
{
    const char *target = rs_name_in(narrator, event, RS_KEY(target));
    const int64_t applied = rs_whole_in(event, RS_KEY(applied));
    const int64_t value = rs_whole_in(event, RS_KEY(value));
    const bool regen = rs_get_flag(event, RS_KEY(regen));
    if (rs_has_text(event, RS_KEY(gauge), "meter")) {
        rs_say(narrator, "%s's meter %s to %" PRId64, target, applied < 0 ? "drops" : "fills", value);
        narrator->minor = true;
        return true;
    }
    if (!rs_has_text(event, RS_KEY(gauge), "energy")) { return false; }
    const char *verb = regen ? "regenerates" : "regains";
    rs_say(narrator, "%s %s %" PRId64 " energy (now %" PRId64 ")", target, applied < 0 ? "spends" : verb,
           applied < 0 ? -applied : applied, value);
    narrator->minor = regen || applied < 0;
    return true;
}

static bool tell_status(rs_narrator *narrator, const rs_value *event)
{
    const char *text = rs_get_text(event, RS_KEY(text), NULL);
    if (!text || rs_has_text(event, RS_KEY(change), "rejected")) { return false; }
    const int64_t turns = rs_whole_in(event, RS_KEY(turns));
    const int64_t stacks = rs_get_int(event, RS_KEY(stacks), 1);
    rs_say(narrator, "%s %s %s", rs_name_in(narrator, event, RS_KEY(target)),
           rs_get_flag(event, RS_KEY(helps)) ? "gains" : "suffers", name_of(event));
    if (rs_has_text(event, RS_KEY(change), "replaced")) { rs_say(narrator, " anew"); }
    if (turns > 0) { rs_say(narrator, " for %" PRId64 " turn%s", turns, rs_plural(turns)); }
    if (stacks > 1) { rs_say(narrator, " (stack %" PRId64 ")", stacks); }
    rs_say(narrator, ": %s", text);
    return true;
}

const rs_wording rs_meter_wordings[] = {
    {RS_EVENT_PHASE, tell_phase},     {RS_EVENT_TURN, tell_turn},
    {RS_EVENT_BLOCKED, tell_blocked}, {RS_EVENT_ACTION, tell_action},
    {RS_EVENT_MISS, tell_miss},       {RS_EVENT_DAMAGE, tell_damage},
    {RS_EVENT_HEAL, tell_heal},       {RS_EVENT_GAUGE, tell_gauge},
    {RS_EVENT_STATUS, tell_status},   {0},
};
