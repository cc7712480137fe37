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

static int64_t number(const rs_value *event, const char *key)
{
    return rs_get_int(event, key, 0);
}

/* Writes a fixed word such as "turn_start" as "turn start". */
static void put_word(rs_buffer *out, const char *word)
{
    for (; *word; word++) { rs_buffer_add(out, *word == '_' ? " " : word, 1); }
}

static void put_count(rs_buffer *out, int64_t count, const char *noun)
{
    rs_buffer_format(out, "%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

static void put_names(rs_narrator *narrator, const rs_value *ids)
{
    const size_t shown = rs_size(ids) < MAX_LISTED ? rs_size(ids) : MAX_LISTED;
    for (size_t i = 0; i < shown; i++) {
        if (i > 0) { rs_buffer_put(narrator->out, i + 1 == rs_size(ids) ? " and " : ", "); }
        rs_buffer_put(narrator->out, name_of(narrator->board, rs_as_text(rs_at(ids, i), NULL)));
    }
    if (shown < rs_size(ids)) { rs_buffer_format(narrator->out, " and %zu more", rs_size(ids) - shown); }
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
        rs_buffer_format(narrator->out, "%s%s", first->name, whole && !alone ? "'s side" : "");
    } else {
        rs_buffer_format(narrator->out, "Side %" PRId64, side);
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
        rs_buffer_put(narrator->out, shown++ ? ", " : ": ");
        put_word(narrator->out, member->key);
        rs_buffer_put(narrator->out, " ");
        if (member->kind == RS_KIND_TEXT) {
            rs_buffer_put(narrator->out, name_of(narrator->board, member->text));
        } else {
            rs_write_json(narrator->out, member);
        }
    }
}

static void tell_start(rs_narrator *narrator, const rs_value *event)
{
    const char *rules = rs_get_text(event, "rules", NULL);
    rs_buffer_put(narrator->out, rs_get_text(rs_get(event, "scenario"), "title", "The battle begins"));
    if (rules) { rs_buffer_format(narrator->out, " (%s rules", rules); }
    if (rules && rs_is(rs_get(event, "seed"), RS_KIND_NUMBER)) {
        rs_buffer_format(narrator->out, ", seed %" PRId64, number(event, "seed"));
    }
    if (rules) { rs_buffer_put(narrator->out, ")"); }
}

static void tell_spawn(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer_format(narrator->out, "%s enters with %" PRId64, rs_name_in(narrator, event, "id"), number(event, "hp"));
    if (number(event, "max_hp") > number(event, "hp")) {
        rs_buffer_format(narrator->out, " of %" PRId64, number(event, "max_hp"));
    }
    rs_buffer_put(narrator->out, " health");
}

static void tell_phase(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer_put(narrator->out, "Phase: ");
    put_word(narrator->out, rs_get_text(event, "name", "next"));
    narrator->minor = true;
}

static void tell_round(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *order = rs_get(event, "order");
    rs_buffer_format(narrator->out, "Round %" PRId64 "%s", number(event, "round"), rs_size(order) ? ": " : "");
    put_names(narrator, order);
}

static void tell_turn(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer_format(narrator->out, "Turn %" PRId64 ": %s%s", number(event, "turn"),
                     rs_name_in(narrator, event, "actor"), rs_get_flag(event, "skipped") ? " loses the turn" : "");
}

static void tell_choice(rs_narrator *narrator, const rs_value *event)
{
    if (rs_get(event, "side") && !rs_get(event, "actor")) {
        put_side(narrator, number(event, "side"), false);
    } else {
        rs_buffer_put(narrator->out, rs_name_in(narrator, event, "actor"));
    }
    rs_buffer_put(narrator->out, " chooses");
    put_fields(narrator, event, (const char *const[]){"type", "actor", "side", "by", NULL});
    narrator->minor = !rs_get(event, "refused");
}

static void tell_branch(rs_narrator *narrator, const rs_value *event)
{
    const int64_t side = rs_get_int(event, "side", RS_NOBODY);
    rs_buffer_format(narrator->out, "The battle branches, with seed %" PRId64, number(event, "seed"));
    if (side != RS_NOBODY) {
        rs_buffer_put(narrator->out, ": a player takes over ");
        put_side(narrator, side, true);
    }
}

static void tell_action(rs_narrator *narrator, const rs_value *event)
{
    const rs_value *targets = rs_get(event, "targets");
    const bool on_itself = rs_size(targets) == 1 && rs_has_text(event, "actor", rs_as_text(rs_at(targets, 0), ""));
    const char *skill = rs_get_text(event, "name", rs_get_text(event, "skill", "a skill"));
    if (rs_get_flag(event, "passive")) {
        rs_buffer_format(narrator->out, "%s's %s takes effect", rs_name_in(narrator, event, "actor"), skill);
    } else {
        rs_buffer_format(narrator->out, "%s uses %s", rs_name_in(narrator, event, "actor"), skill);
    }
    if (rs_size(targets) && !on_itself) {
        rs_buffer_put(narrator->out, " on ");
        put_names(narrator, targets);
    }
}

static void tell_miss(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer_format(narrator->out, "%s misses", rs_name_in(narrator, event, "actor"));
    if (!rs_has_text(event, "actor", rs_get_text(event, "target", ""))) {
        rs_buffer_format(narrator->out, " %s", rs_name_in(narrator, event, "target"));
    }
}

static void tell_damage(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer *out = narrator->out;
    const char *source = rs_get_text(event, "name", NULL);
    rs_buffer_format(out, "%s%s takes %" PRId64 " damage", rs_get_flag(event, "crit") ? "Critical hit: " : "",
                     rs_name_in(narrator, event, "target"), number(event, "amount"));
    if (source) { rs_buffer_format(out, " from %s", source); }
    if (number(event, "absorbed")) { rs_buffer_format(out, " (%" PRId64 " absorbed)", number(event, "absorbed")); }
    rs_buffer_format(out, ", %" PRId64 " left", number(event, "hp"));
}

static void tell_heal(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer_format(narrator->out, "%s recovers %" PRId64 " health, now %" PRId64,
                     rs_name_in(narrator, event, "target"), number(event, "applied"), number(event, "hp"));
    narrator->minor = rs_get_flag(event, "regen");
}

static void tell_gauge(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer_format(narrator->out, "%s's %s %+" PRId64 ", now %" PRId64, rs_name_in(narrator, event, "target"),
                     rs_get_text(event, "gauge", "gauge"), number(event, "applied"), number(event, "value"));
    narrator->minor = true;
}

static const char *title_of(const rs_value *event, const char *otherwise)
{
    return rs_get_text(event, "title", rs_get_text(event, "name", otherwise));
}

static void tell_shield(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer *out = narrator->out;
    const char *holder = rs_name_in(narrator, event, "target");
    const char *shield = title_of(event, "shield");
    const char *change = rs_get_text(event, "change", "changed");
    const int64_t amount = number(event, "amount");
    if (strcmp(change, "added") == 0) {
        rs_buffer_format(out, "%s gains %s, worth %" PRId64, holder, shield, amount);
    } else if (strcmp(change, "replaced") == 0) {
        rs_buffer_format(out, "%s's %s is renewed, worth %" PRId64, holder, shield, amount);
    } else if (strcmp(change, "absorbed") == 0) {
        rs_buffer_format(out, "%s's %s takes %" PRId64, holder, shield, amount);
    } else if (strcmp(change, "broken") == 0 && amount > 0) {
        rs_buffer_format(out, "%s's %s takes %" PRId64 " and breaks", holder, shield, amount);
    } else if (strcmp(change, "expired") == 0) {
        rs_buffer_format(out, "%s's %s fades", holder, shield);
    } else {
        rs_buffer_format(out, "%s's %s is %s", holder, shield, change);
    }
}

static void tell_status(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer *out = narrator->out;
    const char *holder = rs_name_in(narrator, event, "target");
    const char *status = title_of(event, "status");
    const char *change = rs_get_text(event, "change", "changed");
    const int64_t turns = rs_get_int(event, "turns", -1);
    if (strcmp(change, "applied") == 0 || strcmp(change, "replaced") == 0) {
        rs_buffer_format(out, "%s gains %s%s", holder, status, strcmp(change, "replaced") == 0 ? " anew" : "");
        if (number(event, "stacks") > 1) { rs_buffer_format(out, " x%" PRId64, number(event, "stacks")); }
        if (turns > 0) {
            rs_buffer_put(out, " for ");
            put_count(out, turns, "turn");
        }
    } else if (strcmp(change, "ticked") == 0) {
        rs_buffer_format(out, "%s's %s goes on", holder, status);
        if (turns >= 0) {
            rs_buffer_put(out, ": ");
            put_count(out, turns, "turn");
            rs_buffer_put(out, " left");
        }
        narrator->minor = true;
    } else if (strcmp(change, "expired") == 0) {
        rs_buffer_format(out, "%s's %s wears off", holder, status);
    } else if (strcmp(change, "rejected") == 0) {
        rs_buffer_format(out, "%s does not take hold on %s", status, holder);
    } else {
        rs_buffer_format(out, "%s's %s is %s", holder, status, change);
    }
}

static void tell_card(rs_narrator *narrator, const rs_value *event)
{
    const char *card = rs_get_text(event, "name", rs_get_text(event, "card", "a card"));
    const char *from = rs_get_text(event, "from", "deck");
    const char *to = rs_get_text(event, "to", "deck");
    put_side(narrator, number(event, "side"), false);
    if (strcmp(from, "deck") == 0 && strcmp(to, "hand") == 0) {
        rs_buffer_format(narrator->out, " draws %s", card);
    } else if (strcmp(to, "discard") == 0) {
        rs_buffer_format(narrator->out, " discards %s", card);
    } else {
        rs_buffer_format(narrator->out, " moves %s from %s to %s", card, from, to);
    }
    narrator->minor = true;
}

static void tell_down(rs_narrator *narrator, const rs_value *event)
{
    rs_buffer_format(narrator->out, "%s is down", rs_name_in(narrator, event, "target"));
}

static void tell_end(rs_narrator *narrator, const rs_value *event)
{
    const int64_t winner = rs_get_int(event, "winner", RS_NOBODY);
    const char *reason = rs_get_text(event, "reason", NULL);
    if (winner != RS_NOBODY) { put_side(narrator, winner, true); }
    rs_buffer_put(narrator->out, winner == RS_NOBODY ? "The battle ends with no winner after " : " wins after ");
    put_count(narrator->out, rs_get_int(event, "turns", ((const rs_board *)narrator->board)->turn_number), "turn");
    if (reason) {
        rs_buffer_put(narrator->out, " (");
        put_word(narrator->out, reason);
        rs_buffer_put(narrator->out, ")");
    }
}

static void tell_unknown(rs_narrator *narrator, const rs_value *event)
{
    const char *type = rs_get_text(event, "type", "");
    put_word(narrator->out, *type ? type : "event");
    char *first = narrator->out->data;
    if (*first >= 'a' && *first <= 'z') { *first = (char)(*first - 'a' + 'A'); }
    put_fields(narrator, event, (const char *const[]){"type", NULL});
}

static void tell(rs_narrator *narrator, const rs_value *event)
{
    static const struct {
        const char *type;
        void (*tell)(rs_narrator *narrator, const rs_value *event);
    } wordings[] = {
        {"start", tell_start},   {"spawn", tell_spawn},   {"phase", tell_phase},   {"round", tell_round},
        {"turn", tell_turn},     {"choice", tell_choice}, {"branch", tell_branch}, {"action", tell_action},
        {"miss", tell_miss},     {"damage", tell_damage}, {"heal", tell_heal},     {"gauge", tell_gauge},
        {"shield", tell_shield}, {"status", tell_status}, {"card", tell_card},     {"down", tell_down},
        {"end", tell_end},
    };
    const char *type = rs_get_text(event, "type", "");
    for (size_t i = 0; i < RS_COUNT(wordings); i++) {
        if (strcmp(type, wordings[i].type) == 0) {
            wordings[i].tell(narrator, event);
            return;
        }
    }
    tell_unknown(narrator, event);
}

bool rs_narrate(const rs_board *board, const rs_value *event, rs_buffer *out)
{
    const rs_rules *rules = rs_rules_find(rs_get_text(board->start, "rules", NULL));
    rs_buffer line = {0};
    rs_narrator narrator = {.out = &line, .board = board, .name_of = name_of};
    if (!rules || !rules->narrate || !rules->narrate(&narrator, event)) { tell(&narrator, event); }
    rs_buffer_printable(out, rs_buffer_text(&line));
    rs_buffer_free(&line);
    return !narrator.minor;
}
