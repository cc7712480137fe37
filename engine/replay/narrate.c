/* The log's common wording: one small function for each type in the replay format. A rule set may say it better, and
 * is asked first. Any field may be missing, so each has a fallback that still reads as a sentence. */
#include <inttypes.h>
#include <stdlib.h>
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

/* Writes a side's name, or else that of its first unit; with `whole`, "NAME's side" if that is not alone. */
static void put_side(rs_narrator *narrator, int64_t side, bool whole)
{
    const rs_board *board = narrator->board;
    if (rs_board_side_name(board, side)) {
        rs_say(narrator, "%s", rs_board_side_name(board, side));
        return;
    }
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

static const rs_unit *unit_in(const rs_narrator *narrator, const rs_value *event, const char *key)
{
    return rs_board_unit(narrator->board, rs_get_text(event, key, NULL));
}

/* Writes an amount of a unit's health, as a percentage if that is how it is shown. Accepts a NULL unit. */
static void put_health(rs_narrator *narrator, const rs_unit *unit, int64_t health)
{
    const bool percent = unit && unit->percent;
    rs_say(narrator, "%" PRId64 "%s", percent ? rs_unit_percent(unit, health) : health, percent ? "%" : "");
}

/* Writes `before` and the text under `key`, if there is one. */
static void put_if(rs_narrator *narrator, const char *before, const rs_value *event, const char *key)
{
    if (*rs_get_text(event, key, "")) { rs_say(narrator, "%s%s", before, rs_get_text(event, key, "")); }
}

/* Writes " x2 for 3 turns", or as much of it as applies. */
static void put_extent(rs_narrator *narrator, const rs_value *event)
{
    if (rs_whole_in(event, RS_KEY(stacks)) > 1) { rs_say(narrator, " x%" PRId64, rs_whole_in(event, RS_KEY(stacks))); }
    if (rs_whole_in(event, RS_KEY(turns)) > 0) {
        rs_say(narrator, " for ");
        put_count(narrator, rs_whole_in(event, RS_KEY(turns)), "turn");
    }
}

static void put_goes_on(rs_narrator *narrator, const rs_value *event)
{
    const int64_t turns = rs_get_int(event, RS_KEY(turns), -1);
    rs_say(narrator, " goes on");
    if (turns >= 0) {
        rs_say(narrator, ": ");
        put_count(narrator, turns, "turn");
        rs_say(narrator, " left");
    }
    narrator->minor = true;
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
    const char *title = rs_get_text(rs_get(event, RS_KEY(scenario)), RS_KEY(title), NULL);
    const char *names[RS_SIDES] = {rs_board_side_name(narrator->board, 0), rs_board_side_name(narrator->board, 1)};
    if (names[0] && names[1]) {
        rs_say(narrator, "%s%s%s against %s", title ? title : "", title ? ": " : "", names[0], names[1]);
    } else {
        rs_say(narrator, "%s", title ? title : "The battle begins");
    }
    if (rules) { rs_say(narrator, " (%s rules", rules); }
    if (rules && rs_is(rs_get(event, RS_KEY(seed)), RS_KIND_NUMBER)) {
        rs_say(narrator, ", seed %" PRId64, rs_whole_in(event, RS_KEY(seed)));
    }
    if (rules) { rs_say(narrator, ")"); }
    return true;
}

static bool tell_spawn(rs_narrator *narrator, const rs_value *event)
{
    const rs_unit *unit = unit_in(narrator, event, RS_KEY(id));
    narrator->minor = rs_get_flag(event, RS_KEY(reserve));
    rs_say(narrator, "%s %s with ", rs_name_in(narrator, event, RS_KEY(id)),
           narrator->minor ? "waits on the bench" : "enters");
    put_health(narrator, unit, rs_whole_in(event, RS_KEY(hp)));
    if (!rs_get_flag(event, RS_KEY(percent)) && rs_whole_in(event, RS_KEY(max_hp)) > rs_whole_in(event, RS_KEY(hp))) {
        rs_say(narrator, " of %" PRId64, rs_whole_in(event, RS_KEY(max_hp)));
    }
    rs_say(narrator, " health");
    return true;
}

static bool tell_enter(rs_narrator *narrator, const rs_value *event)
{
    const rs_unit *unit = unit_in(narrator, event, RS_KEY(target));
    rs_say(narrator, "%s takes the field", rs_name_in(narrator, event, RS_KEY(target)));
    if (unit && rs_board_side_name(narrator->board, unit->side)) {
        rs_say(narrator, " for %s", rs_board_side_name(narrator->board, unit->side));
    }
    put_if(narrator, ", by ", event, RS_KEY(cause));
    return true;
}

static bool tell_leave(rs_narrator *narrator, const rs_value *event)
{
    const rs_unit *unit = unit_in(narrator, event, RS_KEY(target));
    narrator->minor = unit && unit->down;
    rs_say(narrator, "%s %s", rs_name_in(narrator, event, RS_KEY(target)),
           narrator->minor ? "is carried off" : "goes to the bench");
    return true;
}

static bool tell_update(rs_narrator *narrator, const rs_value *event)
{
    const rs_unit *unit = unit_in(narrator, event, RS_KEY(target));
    const char *first_name = unit ? rs_get_text(unit->spawn, RS_KEY(name), unit->id) : NULL;
    if (unit && rs_get(event, RS_KEY(name)) && strcmp(first_name, unit->name) != 0) {
        rs_say(narrator, "%s becomes %s", first_name, unit->name);
    } else if (rs_get(event, RS_KEY(name)) || rs_get(event, RS_KEY(look)) || !unit) {
        rs_say(narrator, "%s changes form", rs_name_in(narrator, event, RS_KEY(target)));
        put_if(narrator, " to ", event, RS_KEY(look));
    } else {
        rs_say(narrator, "%s now has ", unit->name);
        put_health(narrator, unit, unit->hp);
        if (!unit->percent) { rs_say(narrator, " of %" PRId64, unit->max_hp); }
        rs_say(narrator, " health");
        narrator->minor = !rs_get(event, RS_KEY(cause));
    }
    put_if(narrator, ", by ", event, RS_KEY(cause));
    return true;
}

static bool tell_say(rs_narrator *narrator, const rs_value *event)
{
    if (rs_get_text(event, RS_KEY(actor), NULL)) {
        rs_say(narrator, "%s: ", rs_name_in(narrator, event, RS_KEY(actor)));
    }
    const char *text = rs_get_text(event, RS_KEY(text), "");
    rs_say(narrator, "%s", *text ? text : "...");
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
    rs_say(narrator, "Turn %" PRId64, rs_whole_in(event, RS_KEY(turn)));
    if (rs_get_text(event, RS_KEY(actor), NULL)) {
        rs_say(narrator, ": %s%s", rs_name_in(narrator, event, RS_KEY(actor)),
               rs_get_flag(event, RS_KEY(skipped)) ? " loses the turn" : "");
    }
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
    const char *reason = rs_get_text(event, RS_KEY(reason), "");
    const char *target = rs_get_text(event, RS_KEY(target), NULL);
    const bool aimed = target && !rs_has_text(event, RS_KEY(actor), target);
    if (*reason && aimed) {
        rs_say(narrator, "No effect on %s: ", rs_name_of(narrator, target));
        put_word(narrator, reason);
    } else if (*reason) {
        rs_say(narrator, "%s achieves nothing: ", rs_name_in(narrator, event, RS_KEY(actor)));
        put_word(narrator, reason);
    } else {
        rs_say(narrator, "%s misses", rs_name_in(narrator, event, RS_KEY(actor)));
        if (aimed) { rs_say(narrator, " %s", rs_name_of(narrator, target)); }
    }
    put_if(narrator, ", by ", event, RS_KEY(cause));
    return true;
}

static bool tell_damage(rs_narrator *narrator, const rs_value *event)
{
    const rs_unit *target = unit_in(narrator, event, RS_KEY(target));
    rs_say(narrator, "%s%s takes ", rs_get_flag(event, RS_KEY(crit)) ? "Critical hit: " : "",
           rs_name_in(narrator, event, RS_KEY(target)));
    put_health(narrator, target, rs_whole_in(event, RS_KEY(amount)));
    rs_say(narrator, " damage");
    put_if(narrator, " from ", event, rs_get(event, RS_KEY(name)) ? RS_KEY(name) : RS_KEY(cause));
    if (rs_whole_in(event, RS_KEY(absorbed))) {
        rs_say(narrator, " (%" PRId64 " absorbed)", rs_whole_in(event, RS_KEY(absorbed)));
    }
    rs_say(narrator, ", ");
    put_health(narrator, target, rs_whole_in(event, RS_KEY(hp)));
    rs_say(narrator, " left");
    return true;
}

static bool tell_heal(rs_narrator *narrator, const rs_value *event)
{
    const rs_unit *target = unit_in(narrator, event, RS_KEY(target));
    rs_say(narrator, "%s recovers ", rs_name_in(narrator, event, RS_KEY(target)));
    put_health(narrator, target, rs_whole_in(event, RS_KEY(applied)));
    rs_say(narrator, " health");
    put_if(narrator, " from ", event, RS_KEY(cause));
    rs_say(narrator, ", now ");
    put_health(narrator, target, rs_whole_in(event, RS_KEY(hp)));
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
    const bool gained = strcmp(change, "applied") == 0 || strcmp(change, "replaced") == 0;
    const bool staged = rs_is(rs_get(event, RS_KEY(level)), RS_KIND_NUMBER);
    if (staged && strcmp(change, "removed") == 0) {
        rs_say(narrator, "%s's %s is back to normal", holder, status);
    } else if (staged && gained) {
        rs_say(narrator, "%s's %s is now at %+" PRId64, holder, status, rs_whole_in(event, RS_KEY(level)));
    } else if (gained) {
        rs_say(narrator, "%s gains %s%s", holder, status, strcmp(change, "replaced") == 0 ? " anew" : "");
        put_extent(narrator, event);
    } else if (strcmp(change, "ticked") == 0) {
        rs_say(narrator, "%s's %s", holder, status);
        put_goes_on(narrator, event);
    } else if (strcmp(change, "expired") == 0) {
        rs_say(narrator, "%s's %s wears off", holder, status);
    } else if (strcmp(change, "rejected") == 0) {
        rs_say(narrator, "%s does not take hold on %s", status, holder);
    } else {
        rs_say(narrator, "%s's %s is %s", holder, status, change);
    }
    return true;
}

static bool tell_field(rs_narrator *narrator, const rs_value *event)
{
    const char *change = rs_get_text(event, RS_KEY(change), "applied");
    const int64_t side = rs_get_int(event, RS_KEY(side), RS_NOBODY);
    rs_say(narrator, "%s", title_of(event, "A field effect"));
    if (side != RS_NOBODY) {
        rs_say(narrator, " on ");
        put_side(narrator, side, false);
        rs_say(narrator, "'s side");
    }
    if (strcmp(change, "applied") == 0 || strcmp(change, "replaced") == 0) {
        rs_say(narrator, " takes hold");
        put_extent(narrator, event);
    } else if (strcmp(change, "ticked") == 0) {
        put_goes_on(narrator, event);
    } else if (strcmp(change, "expired") == 0) {
        rs_say(narrator, " ends");
    } else {
        rs_say(narrator, " is %s", change);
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
    const size_t start = narrator->out->length;
    put_word(narrator, *type ? type : "event");
    char *first = narrator->out->data + start;
    if (*first >= 'a' && *first <= 'z') { *first = (char)(*first - 'a' + 'A'); }
    put_fields(narrator, event, (const char *const[]){"type", NULL});
}

static const rs_wording wordings[] = {
    {RS_EVENT_START, tell_start},
    {RS_EVENT_SPAWN, tell_spawn},
    {RS_EVENT_PHASE, tell_phase},
    {RS_EVENT_ROUND, tell_round},
    {RS_EVENT_TURN, tell_turn},
    {RS_EVENT_CHOICE, tell_choice},
    {RS_EVENT_BRANCH, tell_branch},
    {RS_EVENT_ACTION, tell_action},
    {RS_EVENT_MISS, tell_miss},
    {RS_EVENT_DAMAGE, tell_damage},
    {RS_EVENT_HEAL, tell_heal},
    {RS_EVENT_GAUGE, tell_gauge},
    {RS_EVENT_SHIELD, tell_shield},
    {RS_EVENT_STATUS, tell_status},
    {RS_EVENT_CARD, tell_card},
    {RS_EVENT_DOWN, tell_down},
    {RS_EVENT_END, tell_end},
    {RS_EVENT_ENTER, tell_enter},
    {RS_EVENT_LEAVE, tell_leave},
    {RS_EVENT_UPDATE, tell_update},
    {RS_EVENT_FIELD, tell_field},
    {RS_EVENT_SAY, tell_say},
    {0},
};

bool rs_narrate(const rs_board *board, const rs_value *event, rs_buffer *out)
{
    const rs_rules *rules = rs_rules_find(rs_get_text(board->start, RS_KEY(rules), NULL));
    const size_t start = out->length;
    /* Straight into `out`, which keeps its room from line to line: printf is slow to measure what does not fit. */
    rs_narrator narrator = {.out = out, .board = board, .name_of = name_of};
    const bool told = (rules && rs_tell(&narrator, rules->wordings, event)) || rs_tell(&narrator, wordings, event);
    if (!told) { tell_unknown(&narrator, event); }
    char *line = memcpy(rs_alloc(out->length - start + 1, 1), rs_buffer_text(out) + start, out->length - start);
    rs_buffer_truncate(out, start);
    rs_buffer_printable(out, line);
    free(line);
    return !narrator.minor && !rs_get_flag(event, RS_KEY(quiet));
}
