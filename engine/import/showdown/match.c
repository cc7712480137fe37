/* The frame of a battle: its players, its turns, what is said, and its result. */
#include "import/showdown/match.h"

#include <stdlib.h>
#include <string.h>

#include "core/whole.h"
#include "ringside/limits.h"

void rs_match_fail(rs_match *match, const char *format, ...)
{
    rs_buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&cause, format, arguments);
    va_end(arguments);
    if (!match->failed) { rs_log_fail(match->log, match->message->line, "|%s|: %s", match->message->text, cause.data); }
    match->failed = true;
    rs_buffer_free(&cause);
}

/* Notes what a side's health is out of, and who goes in disguise: both matter from a fighter's first entrance. */
static void survey_player(rs_match *match, rs_player *player, int64_t entered_max[RS_POSITIONS])
{
    const rs_message *message = match->message;
    const int position = rs_ident_of(rs_match_argument(match, 0)).position;
    if (rs_message_is(message, "player") && *rs_message_part(message, 1)) {
        player->name = rs_message_part(message, 1);
        if (!player->first_name) { player->first_name = player->name; }
    } else if (rs_message_is(message, "teamsize")) {
        player->size = rs_within(rs_count_of(rs_match_argument(match, 1)), 0, RS_MAX_TEAM);
    } else if (rs_message_is(message, "poke") && player->previewed_count < RS_MAX_TEAM) {
        player->previewed[player->previewed_count++] = rs_match_argument(match, 1);
    } else if (position >= 0 && (rs_message_is(message, "switch") || rs_message_is(message, "drag"))) {
        const int64_t max = entered_max[position] = rs_health_of(rs_match_argument(match, 2)).max;
        if (max) { player->scale = !player->scale || player->scale == max ? max : -1; }
    } else if (position >= 0 && rs_message_is(message, "replace") && !player->unmasking) {
        player->unmasking = message;
        player->disguised_max = entered_max[position];
    }
}

static void survey(rs_match *match)
{
    int64_t entered_max[RS_PLAYERS][RS_POSITIONS] = {0};
    bool teams_of_two = false;
    const rs_message *crowded = NULL;
    for (match->message = match->first; match->message < match->end; match->message++) {
        const char *first = rs_message_part(match->message, 0);
        const int player = rs_ident_of(first).player;
        if (rs_message_is(match->message, "tier")) { match->title = first; }
        if (rs_message_is(match->message, "teampreview")) {
            match->brought = rs_within(rs_count_of(first), 0, RS_MAX_TEAM);
        }
        if (rs_message_is(match->message, "gametype")) { teams_of_two = strcmp(first, "multi") == 0; }
        if (rs_message_is(match->message, "clearpoke")) {
            for (size_t i = 0; i < RS_PLAYERS; i++) { match->players[i].previewed_count = 0; }
        }
        if (player >= 0) { survey_player(match, &match->players[player], entered_max[player]); }
        if (player >= RS_SIDES && !crowded && (match->players[player].name || match->players[player].scale)) {
            crowded = match->message;
        }
    }
    if (crowded && !teams_of_two) {
        match->failed = true;
        rs_log_fail(match->log, crowded->line,
                    "this Showdown battle is a free-for-all of four sides, and Ringside has two sides; " RS_PRE_ADVICE);
    }
}

static const char *side_name(rs_match *match, int side, bool first)
{
    const rs_player *one = &match->players[side];
    const rs_player *other = one + RS_SIDES;
    const char *name = first ? one->first_name : one->name;
    const char *partner = first ? other->first_name : other->name;
    if (!name) { return side == 0 ? "Player 1" : "Player 2"; }
    return partner ? rs_arena_format(&match->arena, "%s & %s", name, partner) : name;
}

/* How many of a side have yet to fall, seen or not. */
static int64_t standing(const rs_match *match, int side)
{
    int64_t count = 0;
    for (int i = side; i < RS_PLAYERS; i += RS_SIDES) {
        const rs_player *player = &match->players[i];
        const int64_t size = match->brought ? rs_least(match->brought, player->size) : player->size;
        count += size > (int64_t)player->count ? size - (int64_t)player->count : 0;
        for (size_t k = 0; k < player->count; k++) { count += !player->team[k].down; }
    }
    return count;
}

static void on_win(rs_match *match)
{
    const char *name = rs_message_part(match->message, 0);
    bool named[RS_SIDES];
    for (int side = 0; side < RS_SIDES; side++) {
        named[side] =
            strcmp(name, side_name(match, side, false)) == 0 || strcmp(name, side_name(match, side, true)) == 0;
    }
    if (!named[0] && !named[1]) { rs_match_fail(match, "\"%.60s\" is not one of the players", name); }
    const int winner = named[0] && named[1] ? standing(match, 0) == 0 : named[1];
    RS_MATCH_TELL(match, RS_EVENT_END, rs_int(RS_KEY(winner), winner),
                  rs_text(RS_KEY(reason), standing(match, 1 - winner) ? "forfeit" : "knockout"),
                  rs_int(RS_KEY(turns), match->turn));
}

static void on_tie(rs_match *match)
{
    RS_MATCH_TELL(match, RS_EVENT_END, rs_null(RS_KEY(winner)), rs_text(RS_KEY(reason), "tie"),
                  rs_int(RS_KEY(turns), match->turn));
}

/* What follows is no longer the latest move's doing. */
static void on_pause(rs_match *match)
{
    match->mover = NULL;
    match->move = NULL;
}

static void on_turn(rs_match *match)
{
    on_pause(match);
    for (size_t i = 0; i < (size_t)RS_SIDES * RS_POSITIONS; i++) {
        rs_teammate *fighter = match->field[i / RS_POSITIONS][i % RS_POSITIONS];
        if (fighter) { rs_match_clear(match, fighter, true); }
    }
    match->turn = rs_count_of(rs_match_argument(match, 0));
    if (match->turn < 0) { rs_match_fail(match, "expected its number"); }
    RS_MATCH_TELL(match, RS_EVENT_TURN, rs_int(RS_KEY(turn), match->turn));
}

static void on_message(rs_match *match)
{
    const char *text = rs_message_part(match->message, 0);
    if (*text) { RS_MATCH_TELL(match, RS_EVENT_SAY, rs_text(RS_KEY(text), text)); }
}

static void on_chat(rs_match *match)
{
    const size_t first = rs_message_is(match->message, "c:"); /* which has the time first */
    const char *user = rs_message_part(match->message, first);
    const char *text = rs_message_part(match->message, first + 1);
    if (!*user || !*text || *text == '/') { return; }
    /* A name's first character is its rank in the room, or a space. */
    if (!strchr("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", *user)) {
        do {
            user++;
        } while ((*user & 0xC0) == 0x80);
    }
    RS_MATCH_TELL(match, RS_EVENT_SAY, rs_text(RS_KEY(text), rs_arena_format(&match->arena, "%s: %s", user, text)),
                  rs_text(RS_KEY(kind), "chat"));
}

static const rs_conversion conversions[] = {
    {"", on_pause},
    {"upkeep", on_pause},
    {"turn", on_turn},
    {"win", on_win},
    {"tie", on_tie},
    {"c", on_chat},
    {"c:", on_chat},
    {"chat", on_chat},
    {"-message", on_message},
    {"message", on_message},
    {0},
};

/* A client is to ignore the commands that it does not know: timers, joins, hints, requests. */
static void convert_message(rs_match *match)
{
    static const rs_conversion *const tables[] = {conversions, rs_move_conversions, rs_roster_conversions,
                                                  rs_condition_conversions};
    for (size_t i = 0; i < RS_COUNT(tables); i++) {
        for (const rs_conversion *row = tables[i]; row->command; row++) {
            if (rs_message_is(match->message, row->command)) {
                row->convert(match);
                return;
            }
        }
    }
}

static void tell_start(rs_match *match, rs_event_queue *out)
{
    rs_queue_add(out, match->first->line, false,
                 RS_EVENT(RS_EVENT_START, rs_int(RS_KEY(format), RS_REPLAY_FORMAT), rs_text(RS_KEY(rules), "showdown"),
                          RS_LIST(RS_KEY(sides), RS_OBJECT(NULL, rs_text(RS_KEY(name), side_name(match, 0, true))),
                                  RS_OBJECT(NULL, rs_text(RS_KEY(name), side_name(match, 1, true)))),
                          rs_when(match->title, RS_OBJECT(RS_KEY(scenario), rs_text(RS_KEY(title), match->title)))));
}

bool rs_showdown_convert(const rs_message *messages, size_t count, rs_log_text *log, rs_event_queue *out)
{
    if (count == 0) {
        rs_log_fail(log, 0, "its Showdown log is empty");
        return false;
    }
    rs_match *match = rs_alloc(1, sizeof *match);
    match->first = messages;
    match->end = messages + count;
    match->log = log;
    survey(match);
    for (match->message = messages; !match->failed && match->message < match->end; match->message++) {
        convert_message(match);
        if (match->body.arena.bytes + match->arena.bytes > RS_MAX_HELD_BYTES) {
            rs_match_fail(match, "the events up to here take more than %d MiB of memory, which is the limit",
                          RS_MAX_HELD_BYTES >> 20);
        }
    }
    const bool converted = !match->failed;
    if (converted) {
        rs_event_queue set_up = {0};
        tell_start(match, &set_up);
        rs_match_tell_teams(match, &set_up);
        rs_queue_put_before(&match->body, &set_up);
        rs_queue_free(&set_up);
    }
    rs_queue_free(out);
    *out = match->body;
    rs_arena_free(&match->arena);
    free(match);
    return converted;
}
