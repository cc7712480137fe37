/* Ailments, stat stages, passing conditions, and what lies on the field. */
#include <string.h>

#include "base/words.h"
#include "core/whole.h"
#include "import/showdown/match.h"

enum { HIGHEST_STAGE = 6 };

/* The protocol's abbreviations. */
static const struct {
    const char *code, *name, *kind;
} ailments[] = {{"brn", "Burn", "dot"},          {"psn", "Poison", "dot"},    {"tox", "Bad poison", "dot"},
                {"par", "Paralysis", "control"}, {"slp", "Sleep", "control"}, {"frz", "Frozen", "control"}},
  stats[RS_STAGED_STATS] = {{"atk", "Attack", "attack"},       {"def", "Defence", "defence"},
                            {"spa", "Sp. Attack", "mana"},     {"spd", "Sp. Defence", "defence"},
                            {"spe", "Speed", "speed"},         {"accuracy", "Accuracy", "accuracy"},
                            {"evasion", "Evasion", "evasion"}, {"spc", "Special", "mana"}};

const char *rs_match_words(rs_match *match, const char *effect)
{
    effect = rs_effect_name(effect);
    if (!effect) { return NULL; }
    for (size_t i = 0; i < RS_COUNT(ailments); i++) {
        if (strcmp(effect, ailments[i].code) == 0) { return ailments[i].name; }
    }
    char *words = rs_arena_alloc(&match->arena, 2 * strlen(effect) + 1, 1);
    char *out = words;
    for (const char *c = effect; *c; c++) {
        const bool after_small = c > effect && c[-1] >= 'a' && c[-1] <= 'z';
        if (after_small && *c >= 'A' && *c <= 'Z') { *out++ = ' '; }
        *out++ = (char)(c == effect && *c >= 'a' && *c <= 'z' ? *c - 'a' + 'A' : *c);
    }
    return words;
}

/* `details` is an object of further members. */
static void tell_status(rs_match *match, const rs_teammate *fighter, const char *name, bool gained, bool quiet,
                        rs_value details)
{
    const char *cause = rs_match_words(match, rs_message_tag(match->message, "[from]"));
    if (!cause && !match->mover) { cause = name; } /* it is no move's doing, so it comes of itself */
    const rs_value event = RS_EVENT(RS_EVENT_STATUS, rs_text(RS_KEY(target), fighter->id), rs_text(RS_KEY(name), name),
                                    rs_text(RS_KEY(change), gained ? "applied" : "removed"),
                                    rs_when(cause && gained && !quiet, rs_text(RS_KEY(cause), cause)),
                                    rs_when(quiet || rs_match_is_silent(match), rs_bool(RS_KEY(quiet), true)));
    rs_value members[2 * RS_MESSAGE_PARTS];
    memcpy(members, event.items, event.count * sizeof *members);
    for (size_t i = 0; i < details.count; i++) { members[event.count + i] = details.items[i]; }
    rs_queue_add(&match->body, match->message->line, false, rs_object(NULL, members, event.count + details.count));
}

#define NO_DETAILS rs_null(NULL)

void rs_match_set_ailment(rs_match *match, rs_teammate *fighter, const char *code, bool quiet)
{
    size_t row = 0;
    while (row < RS_COUNT(ailments) && strcmp(code, ailments[row].code) != 0) { row++; }
    const char *name = row < RS_COUNT(ailments) ? ailments[row].name : NULL;
    if (name == fighter->ailment || fighter->down) { return; }
    if (fighter->ailment) { tell_status(match, fighter, fighter->ailment, false, quiet || name, NO_DETAILS); }
    fighter->ailment = name;
    if (name) {
        tell_status(match, fighter, name, true, quiet,
                    RS_OBJECT(NULL, rs_text(RS_KEY(kind), ailments[row].kind), rs_bool(RS_KEY(helps), false)));
    }
}

static void on_ailment(rs_match *match)
{
    rs_teammate *fighter = rs_match_subject(match);
    if (fighter) {
        rs_match_set_ailment(match, fighter,
                             rs_message_is(match->message, "-status") ? rs_match_argument(match, 1) : "", false);
    }
}

static void on_team_cure(rs_match *match)
{
    const int number = rs_ident_of(rs_match_argument(match, 0)).player;
    for (size_t i = 0; number >= 0 && i < match->players[number].count; i++) {
        rs_match_set_ailment(match, &match->players[number].team[i], "", false);
    }
}

static void set_stage(rs_match *match, rs_teammate *fighter, size_t stat, int64_t level, bool quiet)
{
    level = rs_within(level, -HIGHEST_STAGE, HIGHEST_STAGE);
    const int64_t change = level - fighter->stages[stat];
    if (change == 0 || fighter->down) { return; }
    fighter->stages[stat] = level;
    tell_status(match, fighter, stats[stat].name, level != 0, quiet,
                RS_OBJECT(NULL, rs_int(RS_KEY(level), level), rs_text(RS_KEY(stat), stats[stat].kind),
                          rs_bool(RS_KEY(helps), level > 0)));
}

void rs_match_copy_stages(rs_match *match, rs_teammate *to, const int64_t from[RS_STAGED_STATS], bool quiet)
{
    for (size_t i = 0; to && i < RS_STAGED_STATS; i++) { set_stage(match, to, i, from[i], quiet); }
}

static void on_stage(rs_match *match)
{
    rs_teammate *fighter = rs_match_subject(match);
    const char *number = rs_match_argument(match, 2);
    const int64_t count = rs_count_of(number + (*number == '-'));
    const int64_t amount = *number == '-' || rs_message_is(match->message, "-unboost") ? -count : count;
    for (size_t i = 0; fighter && count >= 0 && i < RS_STAGED_STATS; i++) {
        if (strcmp(rs_match_argument(match, 1), stats[i].code) != 0) { continue; }
        set_stage(match, fighter, i, amount + (rs_message_is(match->message, "-setboost") ? 0 : fighter->stages[i]),
                  false);
    }
}

/* Clearing all, the good or the bad, and turning them over. */
static void rework_stages(rs_match *match, rs_teammate *fighter)
{
    for (size_t i = 0; fighter && i < RS_STAGED_STATS; i++) {
        const int64_t level = fighter->stages[i];
        const bool spared = rs_message_is(match->message, level > 0 ? "-clearnegativeboost" : "-clearpositiveboost");
        if (!spared) {
            set_stage(match, fighter, i, rs_message_is(match->message, "-invertboost") ? -level : 0, false);
        }
    }
}

static void on_own_stages(rs_match *match)
{
    rework_stages(match, rs_match_subject(match));
}

static void on_all_stages(rs_match *match)
{
    for (size_t i = 0; i < (size_t)RS_SIDES * RS_POSITIONS; i++) {
        rework_stages(match, match->field[i / RS_POSITIONS][i % RS_POSITIONS]);
    }
}

/* The protocol's document has `-copyboost` the other way about, but the simulator names the one who copies first. */
static void on_shared_stages(rs_match *match)
{
    rs_teammate *one = rs_match_subject(match);
    rs_teammate *other = rs_match_find(match, rs_match_argument(match, 1));
    const char *listed = rs_match_argument(match, 2);
    for (size_t i = 0; one && other && i < RS_STAGED_STATS; i++) {
        if (*listed && !strstr(listed, stats[i].code)) { continue; }
        const int64_t own = one->stages[i];
        set_stage(match, one, i, other->stages[i], false);
        if (rs_message_is(match->message, "-swapboost")) { set_stage(match, other, i, own, false); }
    }
}

rs_condition_held *rs_conditions_find(rs_conditions *conditions, const char *name, int32_t side)
{
    for (rs_condition_held *held = conditions->held; held < conditions->held + conditions->count; held++) {
        if (held->side == side && rs_same_word(held->name, name)) { return held; }
    }
    return NULL;
}

static rs_condition_held take(rs_conditions *conditions, rs_condition_held *held)
{
    const rs_condition_held taken = *held;
    memmove(held, held + 1, (size_t)(&conditions->held[--conditions->count] - held) * sizeof *held);
    return taken;
}

static void lose(rs_match *match, rs_teammate *fighter, rs_condition_held *held, bool quiet)
{
    tell_status(match, fighter, take(&fighter->conditions, held).name, false, quiet, NO_DETAILS);
}

void rs_match_gain(rs_match *match, rs_teammate *fighter, rs_condition_held condition, const char *text)
{
    rs_conditions *all = &fighter->conditions;
    if (fighter->down) { return; }
    rs_condition_held *old = rs_conditions_find(all, condition.name, 0);
    if (old || all->count == RS_MAX_CONDITIONS) { lose(match, fighter, old ? old : all->held, true); }
    all->held[all->count++] = condition;
    /* The log does not say which are welcome; those that a foe brings about are taken not to be. */
    const bool helps = !match->mover || match->acting_side == rs_side_of(fighter->player);
    tell_status(match, fighter, condition.name, true, false,
                RS_OBJECT(NULL, rs_when(!helps || condition.brief, rs_bool(RS_KEY(helps), helps)),
                          rs_when(text && *text, rs_text(RS_KEY(text), text))));
}

void rs_match_clear(rs_match *match, rs_teammate *fighter, bool only_brief)
{
    for (size_t i = fighter->conditions.count; i-- > 0;) {
        if (!only_brief || fighter->conditions.held[i].brief) {
            lose(match, fighter, &fighter->conditions.held[i], true);
        }
    }
    if (!only_brief) { rs_match_copy_stages(match, fighter, (const int64_t[RS_STAGED_STATS]){0}, true); }
}

/* A condition's name, without the count or the stat that some have after it: "perish3", "protosynthesisatk". */
static const char *condition_name(rs_match *match, const char *effect, const char **count)
{
    size_t length = strlen(effect);
    while (length && effect[length - 1] >= '0' && effect[length - 1] <= '9') { length--; }
    for (size_t i = 0; length > 8 && !strchr(effect, ' ') && *effect >= 'a' && i < RS_STAGED_STATS; i++) {
        if (strcmp(effect + length - 3, stats[i].code) == 0) {
            *count = stats[i].name;
            return rs_match_words(match, rs_arena_text(&match->arena, effect, length - 3));
        }
    }
    *count = effect + length;
    return rs_match_words(match, rs_arena_text(&match->arena, effect, length));
}

static void on_condition(rs_match *match)
{
    rs_teammate *fighter = rs_match_subject(match);
    const char *text = NULL;
    const char *name = condition_name(match, rs_match_argument(match, 1), &text);
    if (!fighter || !*name) { return; }
    if (rs_message_is(match->message, "-terastallize")) { name = rs_arena_format(&match->arena, "Tera %s", name); }
    const bool brief = strncmp(match->message->text, "-single", strlen("-single")) == 0;
    rs_match_gain(match, fighter, (rs_condition_held){name, .brief = brief},
                  *text ? text : rs_match_argument(match, 2));
}

/* Whether two names have the same letters: "Quark Drive" ends what began as "quarkdrive". */
static bool same_letters(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " -");
        b += strspn(b, " -");
        if (!*a || rs_lower(*a) != rs_lower(*b)) { return *a == *b; }
    }
}

static void on_condition_end(rs_match *match)
{
    rs_teammate *fighter = rs_match_subject(match);
    const char *count = NULL;
    const char *name = condition_name(match, rs_match_argument(match, 1), &count);
    for (size_t i = 0; fighter && i < fighter->conditions.count; i++) {
        if (same_letters(fighter->conditions.held[i].name, name)) {
            lose(match, fighter, &fighter->conditions.held[i], false);
            return;
        }
    }
    /* An attack from turns ago lands in this way, and its blow follows with no cause. */
    if (!match->mover) { match->move = name; }
}

static void tell_field(rs_match *match, rs_condition_held held, const char *change)
{
    RS_MATCH_TELL(match, RS_EVENT_FIELD, rs_text(RS_KEY(name), held.name), rs_text(RS_KEY(change), change),
                  rs_when(held.side != RS_NOBODY, rs_int(RS_KEY(side), held.side)), rs_text(RS_KEY(kind), held.kind),
                  rs_when(held.stacks > 1, rs_int(RS_KEY(stacks), held.stacks)));
}

static void lay(rs_match *match, rs_condition_held condition)
{
    rs_conditions *all = &match->conditions;
    rs_condition_held *old = rs_conditions_find(all, condition.name, condition.side);
    if (old && condition.side != RS_NOBODY) { condition.stacks += old->stacks; }
    if (!old && all->count == RS_MAX_CONDITIONS) { tell_field(match, take(all, all->held), "removed"); }
    *(old ? old : &all->held[all->count++]) = condition;
    tell_field(match, condition, "applied");
}

/* There is one weather at a time, and one terrain. */
static void end_kind(rs_match *match, const char *kind, const char *but)
{
    for (size_t i = match->conditions.count; i-- > 0;) {
        rs_condition_held *held = &match->conditions.held[i];
        if (strcmp(held->kind, kind) == 0 && !rs_same_word(held->name, but)) {
            tell_field(match, take(&match->conditions, held), "expired");
        }
    }
}

static void on_weather(rs_match *match)
{
    const char *name = rs_match_words(match, rs_match_argument(match, 0));
    end_kind(match, "weather", name);
    const bool known = rs_conditions_find(&match->conditions, name, RS_NOBODY) != NULL;
    if (*name && !known && !rs_same_word(name, "none")) {
        lay(match, (rs_condition_held){name, "weather", RS_NOBODY, 1});
    }
}

static void on_field(rs_match *match)
{
    const bool sided = strncmp(match->message->text, "-side", strlen("-side")) == 0;
    const int player = rs_ident_of(rs_match_argument(match, 0)).player;
    const char *name = rs_match_words(match, rs_match_argument(match, sided));
    if (!*name || (sided && player < 0)) { return; }
    const int32_t side = sided ? rs_side_of(player) : RS_NOBODY;
    if (strstr(match->message->text, "end")) {
        rs_condition_held *held = rs_conditions_find(&match->conditions, name, side);
        if (held) {
            tell_field(match, take(&match->conditions, held),
                       rs_message_tag(match->message, "[from]") ? "removed" : "expired");
        }
    } else if (sided) {
        lay(match, (rs_condition_held){name, side == match->acting_side ? "screen" : "trap", side, 1});
    } else {
        const bool terrain = strstr(name, "Terrain") != NULL;
        if (terrain) { end_kind(match, "terrain", name); }
        lay(match, (rs_condition_held){name, terrain ? "terrain" : "room", RS_NOBODY, 1});
    }
}

static void on_sides_swapped(rs_match *match)
{
    rs_conditions *all = &match->conditions;
    for (size_t i = 0; i < all->count; i++) {
        if (all->held[i].side != RS_NOBODY) { tell_field(match, all->held[i], "removed"); }
    }
    for (size_t i = 0; i < all->count; i++) {
        if (all->held[i].side == RS_NOBODY) { continue; }
        all->held[i].side = 1 - all->held[i].side;
        tell_field(match, all->held[i], "applied");
    }
}

const rs_conversion rs_condition_conversions[] = {
    {"-status", on_ailment},
    {"-curestatus", on_ailment},
    {"-cureteam", on_team_cure},
    {"-boost", on_stage},
    {"-unboost", on_stage},
    {"-setboost", on_stage},
    {"-clearboost", on_own_stages},
    {"-clearpositiveboost", on_own_stages},
    {"-clearnegativeboost", on_own_stages},
    {"-invertboost", on_own_stages},
    {"-clearallboost", on_all_stages},
    {"-copyboost", on_shared_stages},
    {"-swapboost", on_shared_stages},
    {"-start", on_condition},
    {"-singleturn", on_condition},
    {"-singlemove", on_condition},
    {"-terastallize", on_condition},
    {"-end", on_condition_end},
    {"-weather", on_weather},
    {"-fieldstart", on_field},
    {"-fieldend", on_field},
    {"-sidestart", on_field},
    {"-sideend", on_field},
    {"-swapsideconditions", on_sides_swapped},
    {0},
};
