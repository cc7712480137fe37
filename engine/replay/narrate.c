/* The log's common wording: one small function for each type in the replay format. A rule set may say it better, and
 * is asked first. Any field may be missing, so each has a fallback that still reads as a sentence. */
#include <inttypes.h>
#include <string.h>

#include "core/rules.h"
#include "ringside/board.h"

enum { MAX_LISTED = 8 }; /* names in a list, or fields of an unknown event */

static const char *name_of(const void *board, const char *id)
{
    const rs_unit *unit = rs_board_unit(board, id);
    if (unit) { return unit->name; }
    return id ? id : "Someone";
}

/* Writes a fixed word such as "turn_start" as "turn start". */
static void put_word(rs_narrator *narrator, const char *word)
{
    for (; *word; word++) { rs_buffer_add(narrator->out, *word == '_' ? " " : word, 1); }
}

static void put_count(rs_narrator *narrator, int64_t count, const char *noun)
{
    rs_say(narrator, "%" PRId64 " %s%s", count, noun, rs_plural(count));
}

static void put_names(rs_narrator *narrator, const rs_value *ids)
{
    const size_t shown = rs_size(ids) < MAX_LISTED ? rs_size(ids) : MAX_LISTED;
    for (size_t i = 0; i < shown; i++) {
        if (i > 0) { rs_say(narrator, "%s", i + 1 == rs_size(ids) ? " and " : ", "); }
        rs_say(narrator, "%s", rs_name_of(narrator, rs_as_text(rs_at(ids, i), NULL)));
    }
    if (shown < rs_size(ids)) { rs_say(narrator, " and %zu more", rs_size(ids) - shown); }
}

/* Writes the name of a side's first unit; with `whole`, "NAME's side" if it is not alone. */
static void put_side(rs_narrator *narrator, int64_t side, bool whole)
{
    const rs_board *board = narrator->board;
    const rs_unit *first = NULL;
    bool alone = true;
    for (size_t i = 0; i < board->unit_count && alone; i++) {
        if (board->units[i].side != side) { continue; }
        alone = !first;
        if (!first) { first = &board->units[i]; }
    }
    if (first) {
        rs_say(narrator, "%s%s", first->name, whole && !alone ? "'s side" : "");
    } else {
        rs_say(narrator, "Side %" PRId64, side);
    }
}

/* Writes ": key value, key value" for the event's plain members, but for those in `told`, which ends with NULL. */
static void put_fields(rs_narrator *narrator, const rs_value *event, const char *const *told)
{
    size_t shown = 0;
    RS_EACH (member, event) {
        bool skip = !member->key || member->kind == RS_KIND_LIST || member->kind == RS_KIND_OBJECT;
        for (const char *const *key = told; *key && !skip; key++) { skip = strcmp(*key, member->key) == 0; }
        if (skip) { continue; }
        if (shown == MAX_LISTED) { break; }
        rs_say(narrator, "%s", shown++ ? ", " : ": ");
        put_word(narrator, member->key);
        rs_say(narrator, " ");
        if (member->kind == RS_KIND_TEXT) {
            rs_say(narrator, "%s", rs_name_of(narrator, member->text));
        } else {
            rs_write_json(narrator->out, member);
        }
    }
}

static bool tell_start(rs_narrator *narrator, const rs_value *event)
{
    const char *rules = rs_get_text(event, RS_KEY(rules), NULL);
    rs_say(narrator, "%s", rs_get_text(rs_get(event, RS_KEY(scenario)), RS_KEY(title), "The battle begins"));
    if (rules) { rs_say(narrator, " (%s rules", rules); }
    if (rules && rs_is(rs_get(event, RS_KEY(seed)), RS_KIND_NUMBER)) {
        rs_say(narrator, ", seed %" PRId64, rs_whole_in(event, RS_KEY(seed)));
    }
    if (rules) { rs_say(narrator, ")"); }
    return true;
}

static bool tell_spawn(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s enters with %" PRId64, rs_name_in(narrator, event, RS_KEY(id)),
           rs_whole_in(event, RS_KEY(hp)));
    if (rs_whole_in(event, RS_KEY(max_hp)) > rs_whole_in(event, RS_KEY(hp))) {
        rs_say(narrator, " of %" PRId64, rs_whole_in(event, RS_KEY(max_hp)));
    }
    rs_say(narrator, " health");
    return true;
}

static bool tell_phase(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "Phase: ");
    put_word(narrator, rs_get_text(event, RS_KEY(name), "next"));
    narrator->minor = true;
    return true;
}

static bool tell_round(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *order = rs_get(event, RS_KEY(order));
    rs_say(narrator, "Round %" PRId64 "%s", rs_whole_in(event, RS_KEY(round)), rs_size(order) ? ": " : "");
    put_names(narrator, order);
    return true;
}

static bool tell_turn(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "Turn %" PRId64 ": %s%s", rs_whole_in(event, RS_KEY(turn)),
           rs_name_in(narrator, event, RS_KEY(actor)), rs_get_flag(event, RS_KEY(skipped)) ? " loses the turn" : "");
    return true;
}

static bool tell_choice(rs_narrator *narrator, const rs_value *event)
{
    if (rs_get(event, RS_KEY(side)) && !rs_get(event, RS_KEY(actor))) {
        put_side(narrator, rs_whole_in(event, RS_KEY(side)), false);
    } else {
        rs_say(narrator, "%s", rs_name_in(narrator, event, RS_KEY(actor)));
    }
    rs_say(narrator, " chooses");
    put_fields(narrator, event, (const char *const[]){"type", "actor", "side", "by", NULL});
    narrator->minor = !rs_get(event, RS_KEY(refused));
    return true;
}

static bool tell_branch(rs_narrator *narrator, const rs_value *event)
{
    const int64_t side = rs_get_int(event, RS_KEY(side), RS_NOBODY);
    rs_say(narrator, "The battle branches, with seed %" PRId64, rs_whole_in(event, RS_KEY(seed)));
    if (side != RS_NOBODY) {
        rs_say(narrator, ": a player takes over ");
        put_side(narrator, side, true);
    }
    return true;
}

static bool tell_action(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *targets = rs_get(event, RS_KEY(targets));
    const bool on_itself =
        rs_size(targets) == 1 && rs_has_text(event, RS_KEY(actor), rs_as_text(rs_at(targets, 0), ""));
    const char *skill = rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(skill), "a skill"));
    if (rs_get_flag(event, RS_KEY(passive))) {
        rs_say(narrator, "%s's %s takes effect", rs_name_in(narrator, event, RS_KEY(actor)), skill);
    } else {
        rs_say(narrator, "%s uses %s", rs_name_in(narrator, event, RS_KEY(actor)), skill);
    }
    if (rs_size(targets) && !on_itself) {
        rs_say(narrator, " on ");
        put_names(narrator, targets);
    }
    return true;
}

static bool tell_miss(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s misses", rs_name_in(narrator, event, RS_KEY(actor)));
    if (!rs_has_text(event, RS_KEY(actor), rs_get_text(event, RS_KEY(target), ""))) {
        rs_say(narrator, " %s", rs_name_in(narrator, event, RS_KEY(target)));
    }
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    const char *source = rs_get_text(event, RS_KEY(name), NULL);
    rs_say(narrator, "%s%s takes %" PRId64 " damage", rs_get_flag(event, RS_KEY(crit)) ? "Critical hit: " : "",
           rs_name_in(narrator, event, RS_KEY(target)), rs_whole_in(event, RS_KEY(amount)));
    if (source) { rs_say(narrator, " from %s", source); }
    if (rs_whole_in(event, RS_KEY(absorbed))) {
        rs_say(narrator, " (%" PRId64 " absorbed)", rs_whole_in(event, RS_KEY(absorbed)));
    }
    rs_say(narrator, ", %" PRId64 " left", rs_whole_in(event, RS_KEY(hp)));
    return true;
}

static bool tell_heal(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s recovers %" PRId64 " health, now %" PRId64, rs_name_in(narrator, event, RS_KEY(target)),
           rs_whole_in(event, RS_KEY(applied)), rs_whole_in(event, RS_KEY(hp)));
    narrator->minor = rs_get_flag(event, RS_KEY(regen));
    return true;
}

static bool tell_gauge(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s's %s %+" PRId64 ", now %" PRId64, rs_name_in(narrator, event, RS_KEY(target)),
           rs_get_text(event, RS_KEY(gauge), "gauge"), rs_whole_in(event, RS_KEY(applied)),
           rs_whole_in(event, RS_KEY(value)));
    narrator->minor = true;
    return true;
}

static const char *title_of(const rs_value *event, const char *otherwise)
{
    return rs_get_text(event, RS_KEY(title), rs_get_text(event, RS_KEY(name), otherwise));
}

static bool tell_shield(rs_narrator *narrator, const rs_value *event)
{
    const char *holder = rs_name_in(narrator, event, RS_KEY(target));
    const char *shield = title_of(event, "shield");
    const char *change = rs_get_text(event, RS_KEY(change), "changed");
    const int64_t amount = rs_whole_in(event, RS_KEY(amount));
    if (strcmp(change, "added") == 0) {
        rs_say(narrator, "%s gains %s, worth %" PRId64, holder, shield, amount);
    } else if (strcmp(change, "replaced") == 0) {
        rs_say(narrator, "%s's %s is renewed, worth %" PRId64, holder, shield, amount);
    } else if (strcmp(change, "absorbed") == 0) {
        rs_say(narrator, "%s's %s takes %" PRId64, holder, shield, amount);
    } else if (strcmp(change, "broken") == 0 && amount > 0) {
        rs_say(narrator, "%s's %s takes %" PRId64 " and breaks", holder, shield, amount);
    } else if (strcmp(change, "expired") == 0) {
        rs_say(narrator, "%s's %s fades", holder, shield);
    } else {
        rs_say(narrator, "%s's %s is %s", holder, shield, change);
    }
    return true;
}

static bool tell_status(rs_narrator *narrator, const rs_value *event)
{
    const char *holder = rs_name_in(narrator, event, RS_KEY(target));
    const char *status = title_of(event, "status");
    const char *change = rs_get_text(event, RS_KEY(change), "changed");
    const int64_t turns = rs_get_int(event, RS_KEY(turns), -1);
    if (strcmp(change, "applied") == 0 || strcmp(change, "replaced") == 0) {
        rs_say(narrator, "%s gains %s%s", holder, status, strcmp(change, "replaced") == 0 ? " anew" : "");
        if (rs_whole_in(event, RS_KEY(stacks)) > 1) {
            rs_say(narrator, " x%" PRId64, rs_whole_in(event, RS_KEY(stacks)));
        }
        if (turns > 0) {
            rs_say(narrator, " for ");
            put_count(narrator, turns, "turn");
        }
    } else if (strcmp(change, "ticked") == 0) {
        rs_say(narrator, "%s's %s goes on", holder, status);
        if (turns >= 0) {
            rs_say(narrator, ": ");
            put_count(narrator, turns, "turn");
            rs_say(narrator, " left");
        }
        narrator->minor = true;
    } else if (strcmp(change, "expired") == 0) {
        rs_say(narrator, "%s's %s wears off", holder, status);
    } else if (strcmp(change, "rejected") == 0) {
        rs_say(narrator, "%s does not take hold on %s", status, holder);
    } else {
        rs_say(narrator, "%s's %s is %s", holder, status, change);
    }
    return true;
}

static bool tell_card(rs_narrator *narrator, const rs_value *event)
{
    const char *card = rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(card), "a card"));
    const char *from = rs_get_text(event, RS_KEY(from), "deck");
    const char *to = rs_get_text(event, RS_KEY(to), "deck");
    put_side(narrator, rs_whole_in(event, RS_KEY(side)), false);
    if (strcmp(from, "deck") == 0 && strcmp(to, "hand") == 0) {
        rs_say(narrator, " draws %s", card);
    } else if (strcmp(to, "discard") == 0) {
        rs_say(narrator, " discards %s", card);
    } else {
        rs_say(narrator, " moves %s from %s to %s", card, from, to);
    }
    narrator->minor = true;
    return true;
}

static bool tell_down(rs_narrator *narrator, const rs_value *event)
{
    rs_say(narrator, "%s is down", rs_name_in(narrator, event, RS_KEY(target)));
    return true;
}

static bool tell_end(rs_narrator *narrator, const rs_value *event)
{
    const int64_t winner = rs_get_int(event, RS_KEY(winner), RS_NOBODY);
    const char *reason = rs_get_text(event, RS_KEY(reason), NULL);
    if (winner != RS_NOBODY) { put_side(narrator, winner, true); }
    rs_say(narrator, "%s", winner == RS_NOBODY ? "The battle ends with no winner after " : " wins after ");
    put_count(narrator, rs_get_int(event, RS_KEY(turns), ((const rs_board *)narrator->board)->turn_number), "turn");
    if (reason) {
        rs_say(narrator, " (");
        put_word(narrator, reason);
        rs_say(narrator, ")");
    }
    return true;
}

static void tell_unknown(rs_narrator *narrator, const rs_value *event)
{
    const char *type = rs_get_text(event, RS_KEY(type), "");
    put_word(narrator, *type ? type : "event");
    char *first = narrator->out->data;
    if (*first >= 'a' && *first <= 'z') { *first = (char)(*first - 'a' + 'A'); }
    put_fields(narrator, event, (const char *const[]){"type", NULL});
}

static const rs_wording wordings[] = {
    {RS_EVENT_START, tell_start},   {RS_EVENT_SPAWN, tell_spawn},   {RS_EVENT_PHASE, tell_phase},
    {RS_EVENT_ROUND, tell_round},   {RS_EVENT_TURN, tell_turn},     {RS_EVENT_CHOICE, tell_choice},
    {RS_EVENT_BRANCH, tell_branch}, {RS_EVENT_ACTION, tell_action}, {RS_EVENT_MISS, tell_miss},
    {RS_EVENT_DAMAGE, tell_damage}, {RS_EVENT_HEAL, tell_heal},     {RS_EVENT_GAUGE, tell_gauge},
    {RS_EVENT_SHIELD, tell_shield}, {RS_EVENT_STATUS, tell_status}, {RS_EVENT_CARD, tell_card},
    {RS_EVENT_DOWN, tell_down},     {RS_EVENT_END, tell_end},       {0},
};

bool rs_narrate(const rs_board *board, const rs_value *event, rs_buffer *out)
{
    const rs_rules *rules = rs_rules_find(rs_get_text(board->start, RS_KEY(rules), NULL));
    rs_buffer line = {0};
    rs_narrator narrator = {.out = &line, .board = board, .name_of = name_of};
    const bool told = (rules && rs_tell(&narrator, rules->wordings, event)) || rs_tell(&narrator, wordings, event);
    if (!told) { tell_unknown(&narrator, event); }
    rs_buffer_printable(out, rs_buffer_text(&line));
    rs_buffer_free(&line);
    return !narrator.minor;
}
