/* The wording of a difference: in full for the pair on show, in brief or as JSON for each of many, and in sum. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/window/diff.h"
#include "ringside/file.h"

enum { LONGEST_VALUE = 200, MOST_FIELDS = 64 };

static const char *const letters[] = {"A", "B"};

/* Appends a value as JSON that is safe to print, with the end of a long one left off. */
static void put_value(rs_buffer *out, const rs_value *value)
{
    rs_buffer json = {0};
    value ? rs_write_json(&json, value) : rs_buffer_put(&json, "nothing");
    if (json.length > LONGEST_VALUE) {
        size_t end = LONGEST_VALUE;
        while (((unsigned char)json.data[end] & 0xc0) == 0x80) { end--; }
        rs_buffer_truncate(&json, end);
        rs_buffer_put(&json, "...");
    }
    rs_buffer_printable(out, rs_buffer_text(&json));
    rs_buffer_free(&json);
}

static void put_change(rs_buffer *out, const char *name, const rs_value *a, const rs_value *b)
{
    rs_buffer_printable(out, name);
    rs_buffer_put(out, ": ");
    put_value(out, a);
    rs_buffer_put(out, " -> ");
    put_value(out, b);
    rs_buffer_put(out, "\n");
}

static void put_setup(rs_buffer *out, const rs_diff *diff)
{
    if (diff->setup_count) { rs_buffer_put(out, "The set-up differs (A -> B):\n"); }
    for (const rs_difference *item = diff->setup; item < diff->setup + diff->setup_count; item++) {
        rs_buffer_put(out, item->unit ? "  spawn " : "  start");
        rs_buffer_printable(out, item->unit ? item->unit : "");
        rs_buffer_put(out, *item->path ? " " : "");
        put_change(out, item->path, item->a, item->b);
    }
    if (diff->setup_left_out) { rs_buffer_format(out, "  and %zu more\n", diff->setup_left_out); }
}

/* Tells one battle's event and returns it; NULL if that battle has no more. */
static const rs_value *put_event(rs_buffer *out, const char *letter, rs_session *session, size_t index)
{
    if (index >= session->track.count) {
        rs_buffer_format(out, "  %s has no more events\n", letter);
        return NULL;
    }
    const rs_cue *cue = &session->track.cues[index];
    rs_buffer_format(out, "  %s, line %zu: ", letter, cue->line);
    rs_narrate(rs_session_moment(session, rs_cue_track_cue_end(&session->track, index)).board, cue->event, out);
    rs_buffer_put(out, "\n");
    return cue->event;
}

/* As JSON, a list of steps would be cut off before it came to the point. */
static void put_steps(rs_buffer *out, const char *letter, const rs_value *steps)
{
    rs_buffer_format(out, "  steps in %s:", letter);
    for (size_t i = 0; i < rs_size(steps) && i < MOST_FIELDS; i++) {
        rs_buffer_put(out, i ? ", " : " ");
        rs_buffer_printable(out, rs_get_text(rs_at(steps, i), RS_KEY(label), "?"));
        rs_buffer_put(out, " ");
        put_value(out, rs_get(rs_at(steps, i), RS_KEY(value)));
    }
    rs_buffer_put(out, "\n");
}

/* Of two events that are not even of one type, only that counts. */
static size_t differing_fields(const rs_value *a, const rs_value *b, const char *fields[MOST_FIELDS])
{
    fields[0] = RS_KEY(type);
    return a && b && rs_equal(rs_get(a, RS_KEY(type)), rs_get(b, RS_KEY(type)))
               ? rs_event_differences(a, b, fields, MOST_FIELDS)
               : 1;
}

static void put_parting(rs_buffer *out, const rs_hud *hud, rs_names ignored)
{
    const long long turn = hud->diff->turn;
    rs_buffer_format(out, "They part %s turn %lld (A -> B):\n", turn > 0 ? "in" : "before", turn > 0 ? turn : 1);
    const rs_value *a = put_event(out, letters[0], hud->sessions[0], hud->diff->event_a);
    const rs_value *b = put_event(out, letters[1], hud->sessions[1], hud->diff->event_b);
    if (!a || !b) { return; }
    rs_arena arena = {0};
    const char *fields[MOST_FIELDS];
    a = rs_event_without(&arena, a, ignored);
    b = rs_event_without(&arena, b, ignored);
    const size_t count = differing_fields(a, b, fields);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(fields[i], "steps") == 0) {
            put_steps(out, letters[0], rs_get(a, RS_KEY(steps)));
            put_steps(out, letters[1], rs_get(b, RS_KEY(steps)));
        } else {
            rs_buffer_put(out, "  ");
            put_change(out, fields[i], rs_get(a, fields[i]), rs_get(b, fields[i]));
        }
    }
    rs_arena_free(&arena);
}

void rs_diff_put_shown(rs_buffer *out, const rs_hud *hud, rs_names ignored)
{
    for (size_t i = 0; i < RS_COUNT(letters); i++) {
        rs_buffer_format(out, "%s: ", letters[i]);
        rs_buffer_printable(out, rs_file_name(hud->sessions[i]->path));
        rs_buffer_format(out, hud->sessions[i]->number > 1 ? ", battle %zu\n" : "\n", hud->sessions[i]->number);
    }
    put_setup(out, hud->diff);
    if (hud->diff->parted) {
        put_parting(out, hud, ignored);
    } else if (hud->diff->setup_count) {
        rs_buffer_put(out, "No later event differs.\n");
    } else {
        rs_buffer_format(out, "No difference in %zu events.\n", hud->sessions[0]->track.count);
    }
}

static const char *type_of(const rs_value *event)
{
    return rs_get_text(event, RS_KEY(type), "untyped");
}

/* Names what differs first, in words that pairs with the same cause share. */
static void put_cause(rs_buffer *out, const rs_pair *pair)
{
    const rs_value *const *events = pair->events;
    const char *fields[MOST_FIELDS];
    differing_fields(events[0], events[1], fields);
    if (!pair->diff.parted) {
        const rs_difference *first = &pair->diff.setup[0];
        rs_buffer_format(out, "only the set-up: %s%s%s", first->unit ? "spawn" : "start", *first->path ? "." : "",
                         first->path);
    } else if (!events[0] || !events[1]) {
        rs_buffer_format(out, "%s has no more events", letters[events[0] != NULL]);
    } else if (strcmp(fields[0], RS_KEY(type)) == 0) {
        rs_buffer_format(out, "%s in A, but %s in B", type_of(events[0]), type_of(events[1]));
    } else {
        rs_buffer_format(out, "%s.%s", type_of(events[0]), fields[0]);
        if (pair->skill && !rs_event_is(events[0], RS_EVENT_END)) { rs_buffer_format(out, " in %s", pair->skill); }
    }
}

static void put_place(rs_buffer *out, const rs_pair *pair, size_t which)
{
    rs_buffer_printable(out, rs_file_name(pair->paths[which]));
    if (pair->diff.parted) { rs_buffer_format(out, ":%zu", pair->lines[which]); }
    if (pair->several) { rs_buffer_format(out, " (battle %zu)", pair->battle); }
}

static void put_command(rs_buffer *out, const rs_pair *pair, const rs_arguments *arguments)
{
    if (strcmp(pair->paths[0], "-") == 0 || strcmp(pair->paths[1], "-") == 0) { return; }
    const rs_verify_options check = rs_given_check(arguments);
    rs_buffer_put(out, "  see it: ringside diff");
    for (size_t i = 0; i < RS_COUNT(letters); i++) {
        rs_buffer_put(out, " ");
        rs_put_shell_word(out, pair->paths[i]);
    }
    if (pair->several) { rs_buffer_format(out, " --battle %zu", pair->battle); }
    if (rs_given(arguments, "--seed")) {
        rs_buffer_format(out, " --seed %" PRId64, rs_given_whole(arguments, "--seed", 0));
    }
    rs_put_check_options(out, &check);
    rs_buffer_put(out, "\n");
}

void rs_pair_put_brief(rs_buffer *out, const rs_pair *pair, const rs_arguments *arguments)
{
    if (rs_pair_is_same(pair)) {
        rs_buffer_format(out, "No difference in %zu events.\n", pair->lengths[0]);
        return;
    }
    put_place(out, pair, pair->present[1]);
    if (!pair->present[0] || !pair->present[1]) {
        rs_buffer_format(out, ": only in %s\n", letters[pair->present[1]]);
        return;
    }
    rs_buffer cause = {0};
    const char *fields[MOST_FIELDS];
    put_cause(&cause, pair);
    differing_fields(pair->events[0], pair->events[1], fields);
    rs_buffer_format(out, pair->diff.parted ? ": they part in turn %" PRId64 ": " : ": ", pair->diff.turn);
    if (!pair->diff.parted) {
        put_change(out, cause.data, pair->diff.setup[0].a, pair->diff.setup[0].b);
    } else if (strcmp(fields[0], RS_KEY(type)) != 0) {
        put_change(out, cause.data, rs_get(pair->events[0], fields[0]), rs_get(pair->events[1], fields[0]));
    } else {
        rs_buffer_printable(out, cause.data);
        rs_buffer_put(out, "\n");
    }
    rs_buffer_free(&cause);
    put_command(out, pair, arguments);
}

static rs_value or_null(const char *key, const rs_value *value)
{
    return value ? rs_keyed(key, value) : rs_null(key);
}

void rs_pair_put_json(rs_buffer *out, const rs_pair *pair)
{
    const rs_diff *diff = &pair->diff;
    const bool parted = diff->parted;
    const bool paired = pair->present[0] && pair->present[1];
    const char *fields[MOST_FIELDS];
    differing_fields(pair->events[0], pair->events[1], fields);
    rs_arena arena = {0};
    rs_value setup[RS_MAX_DIFFERENCES];
    for (size_t i = 0; i < diff->setup_count; i++) {
        const rs_difference *d = &diff->setup[i];
        const rs_value item =
            RS_OBJECT(NULL, rs_text("unit", d->unit), rs_text("path", d->path), or_null("a", d->a), or_null("b", d->b));
        setup[i] = *rs_copy(&arena, &item);
    }
    const rs_value line = RS_OBJECT(
        NULL, rs_text("a", pair->paths[0]), rs_text("b", pair->paths[1]), rs_int("battle", (int64_t)pair->battle),
        rs_bool("same", rs_pair_is_same(pair)), rs_when(!paired, rs_text("only_in", pair->present[0] ? "a" : "b")),
        rs_when(parted, rs_int("turn", diff->turn)), rs_when(parted, rs_int("line_a", (int64_t)pair->lines[0])),
        rs_when(parted, rs_int("line_b", (int64_t)pair->lines[1])), rs_when(parted, rs_text("field", fields[0])),
        rs_when(parted, or_null("value_a", rs_get(pair->events[0], fields[0]))),
        rs_when(parted, or_null("value_b", rs_get(pair->events[1], fields[0]))), rs_keyed("event_a", pair->events[0]),
        rs_keyed("event_b", pair->events[1]),
        rs_when(diff->setup_count > 0, rs_list("setup", setup, diff->setup_count)),
        rs_when(pair->ended[0], rs_int_or_null("winner_a", pair->winners[0])),
        rs_when(pair->ended[1], rs_int_or_null("winner_b", pair->winners[1])));
    rs_write_json(out, &line);
    rs_buffer_put(out, "\n");
    rs_arena_free(&arena);
}

void rs_diff_tally_add(rs_diff_tally *tally, const rs_pair *pair)
{
    if (!pair->present[0] || !pair->present[1]) {
        tally->unpaired[pair->present[1]]++;
        return;
    }
    if (pair->ended[0] && pair->ended[1]) {
        tally->finished++;
        tally->upsets += pair->winners[0] != pair->winners[1];
        for (size_t i = 0; i < RS_COUNT(letters); i++) {
            if (pair->winners[i] >= 0 && pair->winners[i] < RS_SIDES) { tally->wins[i][pair->winners[i]]++; }
        }
    }
    if (rs_pair_is_same(pair)) {
        tally->same++;
        return;
    }
    tally->different++;
    rs_buffer cause = {0};
    rs_buffer place = {0};
    put_cause(&cause, pair);
    put_place(&place, pair, 1);
    rs_groups_add(&tally->partings, cause.data, place.data);
    rs_buffer_free(&cause);
    rs_buffer_free(&place);
    if (!pair->diff.parted) { return; }
    tally->turns = rs_grow(tally->turns, &tally->turn_capacity, tally->turn_count + 1, sizeof *tally->turns);
    tally->turns[tally->turn_count++] = pair->diff.turn;
}

static int by_size(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static void put_win_rates(rs_buffer *out, const rs_diff_tally *tally)
{
    const double per_battle = 100 / (double)tally->finished;
    for (int side = 0; side < RS_SIDES; side++) {
        const double a = (double)tally->wins[0][side] * per_battle;
        const double b = (double)tally->wins[1][side] * per_battle;
        rs_buffer_format(out, "Win rate of side %d: %.1f%% in A, %.1f%% in B (%+.1f points).\n", side, a, b, b - a);
    }
    if (tally->upsets) { rs_buffer_format(out, "The winner changed in %zu of %zu.\n", tally->upsets, tally->finished); }
}

void rs_diff_tally_put(rs_buffer *out, rs_diff_tally *tally)
{
    enum { MOST_NAMED = 4 };
    const size_t pairs = tally->same + tally->different;
    if (tally->left_out.count) { rs_buffer_put(out, "Left out:\n"); }
    rs_groups_put(out, &tally->left_out, MOST_NAMED);
    if (tally->different) { rs_buffer_put(out, "Where they first part:\n"); }
    rs_groups_put(out, &tally->partings, MOST_NAMED);
    if (tally->turn_count > 1) {
        qsort(tally->turns, tally->turn_count, sizeof *tally->turns, by_size);
        rs_buffer_format(out, "The first parts in turn %" PRId64 ", and half have parted by turn %" PRId64 ".\n",
                         tally->turns[0], tally->turns[(tally->turn_count - 1) / 2]);
    }
    if (tally->finished > 1) { put_win_rates(out, tally); }
    rs_buffer_format(out, "%zu of %zu pair%s of battles differ%s", tally->different, pairs, rs_plural((int64_t)pairs),
                     tally->different == 1 ? "s" : "");
    for (size_t i = 0; i < RS_COUNT(letters); i++) {
        if (tally->unpaired[i]) { rs_buffer_format(out, "; %zu only in %s", tally->unpaired[i], letters[i]); }
    }
    if (tally->unreadable) {
        rs_buffer_format(out, "; %zu file%s could not be read", tally->unreadable,
                         rs_plural((int64_t)tally->unreadable));
    }
    rs_buffer_put(out, ".\n");
}

void rs_diff_tally_free(rs_diff_tally *tally)
{
    rs_groups_free(&tally->partings);
    rs_groups_free(&tally->left_out);
    free(tally->turns);
}
