/* The log of a `party` battle. An event may come from any file, so every field has a fallback. */
#include <inttypes.h>
#include <string.h>

#include "rules/party/state.h"

/* A phrase for a word that an event may hold. A table of them ends with {0}. */
typedef struct {
    const char *word, *phrase;
} phrase;

static const char *phrase_for(const phrase *table, const rs_value *event, const char *key)
{
    while (table->word && !rs_has_text(event, key, table->word)) { table++; }
    return table->phrase;
}

static bool tell_encounter(rs_narrator *narrator, const rs_value *event)
{
    const int64_t step = rs_whole_in(event, RS_KEY(step));
    if (rs_is(rs_get(event, RS_KEY(group)), RS_KIND_NUMBER)) {
        rs_say(narrator, "Foes appear at step %" PRId64 "!", step);
    } else {
        rs_say(narrator, "The party walks %" PRId64 " step%s and meets nobody", step, rs_plural(step));
    }
    return true;
}

static bool tell_choice(rs_narrator *narrator, const rs_value *event)
{
    static const phrase reasons[] = {{"target", "there is no such target in reach"},
                                     {"skill", "no such skill is known"},
                                     {"mp", "there is not enough MP"},
                                     {"item", "there is no such item left"},
                                     {"useless", "it would do nothing"},
                                     {"flee", "there is no escape"},
                                     {0}};
    const char *reason = phrase_for(reasons, event, "refused");
    if (!reason) { return false; }
    const char *used = rs_get_text(event, RS_KEY(item), rs_get_text(rs_get(event, RS_KEY(skill)), RS_KEY(id), NULL));
    used = rs_get_text(event, RS_KEY(skill), used);
    rs_say(narrator, "%s cannot %s%s: %s", rs_name_in(narrator, event, RS_KEY(actor)), used ? "use " : "",
           used ? used : rs_get_text(event, RS_KEY(kind), "act"), reason);
    return true;
}

static void put_targets(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *targets = rs_get(event, RS_KEY(targets));
    for (size_t i = 0; i < rs_size(targets); i++) {
        if (i > 0) { rs_say(narrator, "%s", i + 1 < rs_size(targets) ? ", " : " and "); }
        rs_say(narrator, "%s", rs_name_of(narrator, rs_as_text(rs_at(targets, i), NULL)));
    }
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    static const phrase verbs[] = {{"attack", "attacks "},
                                   {"skill", "uses "},
                                   {"item", "uses "},
                                   {"wait", "waits"},
                                   {"flee", "tries to flee"},
                                   {"defend", "defends"},
                                   {0}};
    const char *verb = phrase_for(verbs, event, "kind");
    if (!verb) { return false; }
    rs_say(narrator, "%s %s", rs_name_in(narrator, event, RS_KEY(actor)), verb);
    if (rs_has_text(event, RS_KEY(kind), "attack")) {
        put_targets(narrator, event);
    } else if (rs_has_text(event, RS_KEY(kind), "flee")) {
        rs_say(narrator, "%s", rs_get_flag(event, RS_KEY(ok)) ? ", and gets away" : ", but the way is blocked");
    } else if (rs_has_text(event, RS_KEY(kind), "skill") || rs_has_text(event, RS_KEY(kind), "item")) {
        const char *note = rs_get_text(event, RS_KEY(caption), NULL);
        rs_say(narrator, "%s on ", rs_get_text(event, RS_KEY(name), "something"));
        put_targets(narrator, event);
        if (note) { rs_say(narrator, " (%s)", note); }
    }
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    const char *element = rs_get_text(event, RS_KEY(kind), "none");
    const bool plain = strcmp(element, "none") == 0 || strcmp(element, "item") == 0;
    rs_say(narrator, "%s%s%s%s takes %" PRId64 " %s%sdamage (%" PRId64 " HP left)",
           rs_get_flag(event, RS_KEY(crit)) ? "Critical! " : "", rs_get_flag(event, RS_KEY(weak)) ? "Weak! " : "",
           rs_get_flag(event, RS_KEY(resisted)) ? "Resisted: " : "", rs_name_in(narrator, event, RS_KEY(target)),
           rs_whole_in(event, RS_KEY(amount)), plain ? "" : element, plain ? "" : " ", rs_whole_in(event, RS_KEY(hp)));
    return true;
}

static bool tell_heal(rs_narrator *narrator, const rs_value *event)
{
    const int64_t applied = rs_whole_in(event, RS_KEY(applied));
    const int64_t hp = rs_whole_in(event, RS_KEY(hp));
    const char *name = rs_name_in(narrator, event, RS_KEY(target));
    if (applied == 0) {
        rs_say(narrator, "%s recovers nothing", name);
    } else if (applied == hp) {
        rs_say(narrator, "%s stands again with %" PRId64 " HP", name, hp);
    } else {
        rs_say(narrator, "%s recovers %" PRId64 " HP (now %" PRId64 ")", name, applied, hp);
    }
    return true;
}

static bool tell_gauge(rs_narrator *narrator, const rs_value *event)
{
    const int64_t applied = rs_whole_in(event, RS_KEY(applied));
    const int64_t value = rs_whole_in(event, RS_KEY(value));
    const char *name = rs_name_in(narrator, event, RS_KEY(target));
    if (rs_has_text(event, RS_KEY(gauge), "mana")) {
        narrator->minor = applied <= 0;
        rs_say(narrator, "%s %s %" PRId64 " MP (now %" PRId64 ")", name, applied < 0 ? "spends" : "regains",
               applied < 0 ? -applied : applied, value);
    } else if (rs_has_text(event, RS_KEY(gauge), "break")) {
        narrator->minor = applied >= 0 || value == 0;
        rs_say(narrator, "%s's Break gauge %s to %" PRId64, name, applied < 0 ? "falls" : "refills", value);
    } else {
        return false;
    }
    return true;
}

static bool tell_status(rs_narrator *narrator, const rs_value *event)
{
    static const phrase gained[] = {{"guard", "is on guard"}, {"haste", "is hasted"}, {"broken", "is broken"}, {0}};
    static const phrase lost[] = {
        {"guard", "stops guarding"}, {"haste", "slows down"}, {"broken", "is broken no more"}, {0}};
    const bool ends = rs_has_text(event, RS_KEY(change), "expired") || rs_has_text(event, RS_KEY(change), "removed");
    const char *what = phrase_for(ends ? lost : gained, event, "name");
    if (!what || rs_has_text(event, RS_KEY(change), "rejected")) { return false; }
    const bool broken = rs_has_text(event, RS_KEY(name), "broken");
    const int64_t turns = rs_whole_in(event, RS_KEY(turns));
    rs_say(narrator, "%s%s %s", broken && !ends ? "BREAK! " : "", rs_name_in(narrator, event, RS_KEY(target)), what);
    if (turns > 0 && rs_has_text(event, RS_KEY(name), "haste")) {
        rs_say(narrator, " for %" PRId64 " turn%s", turns, rs_plural(turns));
    }
    narrator->minor = rs_has_text(event, RS_KEY(change), "ticked") || rs_has_text(event, RS_KEY(change), "removed") ||
                      (ends && rs_has_text(event, RS_KEY(name), "guard"));
    return true;
}

static bool tell_drop(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s drops %s", rs_name_in(narrator, event, RS_KEY(target)),
           rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(item), "something")));
    return true;
}

static bool tell_end(rs_narrator *narrator, const rs_value *event)
{
    static const phrase results[] = {{"win", "The heroes win"},
                                     {"lose", "The foes win"},
                                     {"flee", "The party escapes"},
                                     {"limit", "The last round ends in a draw"},
                                     {"no_encounter", "There is no battle"},
                                     {0}};
    const char *result = phrase_for(results, event, "reason");
    const int64_t turns = rs_whole_in(event, RS_KEY(turns));
    if (!result) { return false; }
    rs_say(narrator, "%s", result);
    if (turns > 0) { rs_say(narrator, " after %" PRId64 " turn%s", turns, rs_plural(turns)); }
    return true;
}

const rs_wording rs_party_wordings[] = {
    {RS_EVENT_ENCOUNTER, tell_encounter},
    {RS_EVENT_CHOICE, tell_choice},
    {RS_EVENT_ACTION, tell_action},
    {RS_EVENT_DAMAGE, tell_damage},
    {RS_EVENT_HEAL, tell_heal},
    {RS_EVENT_GAUGE, tell_gauge},
    {RS_EVENT_STATUS, tell_status},
    {RS_EVENT_DROP, tell_drop},
    {RS_EVENT_END, tell_end},
    {0},
};
