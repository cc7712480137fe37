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
    const int64_t step = rs_whole_in(event, "step");
    if (rs_is(rs_get(event, "group"), RS_KIND_NUMBER)) {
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
    const char *used = rs_get_text(event, "item", rs_get_text(rs_get(event, "skill"), "id", NULL));
    used = rs_get_text(event, "skill", used);
    rs_say(narrator, "%s cannot %s%s: %s", rs_name_in(narrator, event, "actor"), used ? "use " : "",
           used ? used : rs_get_text(event, "kind", "act"), reason);
    return true;
}

static void put_targets(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *targets = rs_get(event, "targets");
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
    rs_say(narrator, "%s %s", rs_name_in(narrator, event, "actor"), verb);
    if (rs_has_text(event, "kind", "attack")) {
        put_targets(narrator, event);
    } else if (rs_has_text(event, "kind", "flee")) {
        rs_say(narrator, "%s", rs_get_flag(event, "ok") ? ", and gets away" : ", but the way is blocked");
    } else if (rs_has_text(event, "kind", "skill") || rs_has_text(event, "kind", "item")) {
        const char *note = rs_get_text(event, "caption", NULL);
        rs_say(narrator, "%s on ", rs_get_text(event, "name", "something"));
        put_targets(narrator, event);
        if (note) { rs_say(narrator, " (%s)", note); }
    }
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    const char *element = rs_get_text(event, "kind", "none");
    const bool plain = strcmp(element, "none") == 0 || strcmp(element, "item") == 0;
    rs_say(narrator, "%s%s%s%s takes %" PRId64 " %s%sdamage (%" PRId64 " HP left)",
           rs_get_flag(event, "crit") ? "Critical! " : "", rs_get_flag(event, "weak") ? "Weak! " : "",
           rs_get_flag(event, "resisted") ? "Resisted: " : "", rs_name_in(narrator, event, "target"),
           rs_whole_in(event, "amount"), plain ? "" : element, plain ? "" : " ", rs_whole_in(event, "hp"));
    return true;
}

static bool tell_heal(rs_narrator *narrator, const rs_value *event)
{
    const int64_t applied = rs_whole_in(event, "applied");
    const int64_t hp = rs_whole_in(event, "hp");
    const char *name = rs_name_in(narrator, event, "target");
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
    const int64_t applied = rs_whole_in(event, "applied");
    const int64_t value = rs_whole_in(event, "value");
    const char *name = rs_name_in(narrator, event, "target");
    if (rs_has_text(event, "gauge", "mana")) {
        narrator->minor = applied <= 0;
        rs_say(narrator, "%s %s %" PRId64 " MP (now %" PRId64 ")", name, applied < 0 ? "spends" : "regains",
               applied < 0 ? -applied : applied, value);
    } else if (rs_has_text(event, "gauge", "break")) {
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
    const bool ends = rs_has_text(event, "change", "expired") || rs_has_text(event, "change", "removed");
    const char *what = phrase_for(ends ? lost : gained, event, "name");
    if (!what || rs_has_text(event, "change", "rejected")) { return false; }
    const bool broken = rs_has_text(event, "name", "broken");
    const int64_t turns = rs_whole_in(event, "turns");
    rs_say(narrator, "%s%s %s", broken && !ends ? "BREAK! " : "", rs_name_in(narrator, event, "target"), what);
    if (turns > 0 && rs_has_text(event, "name", "haste")) {
        rs_say(narrator, " for %" PRId64 " turn%s", turns, rs_plural(turns));
    }
    narrator->minor = rs_has_text(event, "change", "ticked") || rs_has_text(event, "change", "removed") ||
                      (ends && rs_has_text(event, "name", "guard"));
    return true;
}

static bool tell_drop(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s drops %s", rs_name_in(narrator, event, "target"),
           rs_get_text(event, "name", rs_get_text(event, "item", "something")));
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
    const int64_t turns = rs_whole_in(event, "turns");
    if (!result) { return false; }
    rs_say(narrator, "%s", result);
    if (turns > 0) { rs_say(narrator, " after %" PRId64 " turn%s", turns, rs_plural(turns)); }
    return true;
}

const rs_wording rs_party_wordings[] = {
    {"encounter", tell_encounter},
    {"choice", tell_choice},
    {"action", tell_action},
    {"damage", tell_damage},
    {"heal", tell_heal},
    {"gauge", tell_gauge},
    {"status", tell_status},
    {"drop", tell_drop},
    {"end", tell_end},
    {0},
};
