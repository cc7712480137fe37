/* ringside diff: says where two battles part, and shows them side by side, stopped there. */
#include <stdio.h>
#include <string.h>

#include "app/viewer.h"
#include "commands/window/viewing.h"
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

static void put_parting(rs_buffer *out, const rs_hud *hud)
{
    const long long turn = hud->diff->turn;
    rs_buffer_format(out, "They part %s turn %lld (A -> B):\n", turn > 0 ? "in" : "before", turn > 0 ? turn : 1);
    const rs_value *a = put_event(out, letters[0], hud->sessions[0], hud->diff->event_a);
    const rs_value *b = put_event(out, letters[1], hud->sessions[1], hud->diff->event_b);
    if (!a || !b) { return; }
    const char *fields[MOST_FIELDS] = {"type"};
    const bool alike = rs_has_text(b, RS_KEY(type), rs_get_text(a, RS_KEY(type), ""));
    const size_t count = alike || !rs_get(a, RS_KEY(type)) ? rs_event_differences(a, b, fields, MOST_FIELDS) : 1;
    for (size_t i = 0; i < count; i++) {
        if (strcmp(fields[i], "steps") == 0) {
            put_steps(out, letters[0], rs_get(a, RS_KEY(steps)));
            put_steps(out, letters[1], rs_get(b, RS_KEY(steps)));
        } else {
            rs_buffer_put(out, "  ");
            put_change(out, fields[i], rs_get(a, fields[i]), rs_get(b, fields[i]));
        }
    }
}

static void print_difference(const rs_hud *hud)
{
    rs_buffer out = {0};
    for (size_t i = 0; i < RS_COUNT(letters); i++) {
        rs_buffer_format(&out, "%s: ", letters[i]);
        rs_buffer_printable(&out, rs_file_name(hud->sessions[i]->path));
        rs_buffer_put(&out, "\n");
    }
    put_setup(&out, hud->diff);
    if (hud->diff->parted) {
        put_parting(&out, hud);
    } else if (hud->diff->setup_count) {
        rs_buffer_put(&out, "No later event differs.\n");
    } else {
        rs_buffer_format(&out, "No difference in %zu events.\n", hud->sessions[0]->track.count);
    }
    rs_print(&out);
    fflush(stdout); /* a pipe's reader should not have to wait for the window to close */
    rs_buffer_free(&out);
}

static rs_event_list events_of(const rs_session *session)
{
    return (rs_event_list){session->events, session->track.count};
}

/* Aligns the battles and rests the playhead where they part, or where the options ask. */
static rs_status find_moment(const rs_arguments *arguments, rs_hud *hud, rs_error *err)
{
    rs_cue_track_align(&hud->sessions[0]->track, &hud->sessions[1]->track);
    hud->playhead.stop = rs_hud_stop(hud);
    if (hud->diff->parted) {
        rs_playhead_seek(&hud->playhead, hud->playhead.stop);
    } else if (rs_given(arguments, "--output")) {
        rs_playhead_seek(&hud->playhead, rs_hud_lead(hud)->track.length);
    }
    return rs_given_turn(arguments, "--turn", rs_hud_lead(hud), &hud->playhead.tick, err);
}

/* Gives the sessions to a window. The difference has been printed, so a machine with no display is only told so. */
static rs_status open_window(const rs_arguments *arguments, rs_hud *hud, rs_error *err)
{
    rs_viewer *viewer = rs_viewer_new(hud);
    viewer->quit_at_end = rs_given(arguments, "--quit-at-end");
    hud->sessions[0] = hud->sessions[1] = NULL;
    const rs_status status = rs_run_window(arguments, &viewer->screen, err);
    if (status != RS_SYSTEM) { return status; }
    const int cause = (int)strcspn(err->text, ";"); /* without the advice, which is for one battle */
    rs_fail(err, RS_OK, "no window: %.*s; -o OUT.png writes the picture", cause, err->text);
    rs_report(err);
    return RS_OK;
}

static rs_status compare(const rs_arguments *arguments, rs_error *err)
{
    if (strcmp(arguments->operands[0], "-") == 0 && strcmp(arguments->operands[1], "-") == 0) {
        return rs_fail(err, RS_BAD_INPUT, "only one of the two can be standard input");
    }
    rs_hud hud = rs_given_hud(arguments, NULL);
    rs_diff diff = {0};
    rs_arena arena = {0};
    rs_status status = RS_OK;
    for (size_t i = 0; i < RS_COUNT(letters) && status == RS_OK; i++) {
        status = rs_open_session(arguments, arguments->operands[i], true, &hud.sessions[i], err);
    }
    if (status != RS_OK) { goto done; }
    rs_diff_battles(events_of(hud.sessions[0]), events_of(hud.sessions[1]), &arena, &diff);
    hud.diff = &diff;
    status = find_moment(arguments, &hud, err);
    if (status != RS_OK) { goto done; }
    print_difference(&hud);
    status = rs_given(arguments, "--output") ? rs_export_view(arguments, &hud, err) : open_window(arguments, &hud, err);
    if (status == RS_OK && (diff.parted || diff.setup_count)) { status = RS_MISMATCH; }
done:
    rs_session_free(hud.sessions[0]);
    rs_session_free(hud.sessions[1]);
    rs_arena_free(&arena);
    return status;
}

static const rs_option options[] = {
    RS_EXPORT_OPTIONS,
    RS_SEED_OPTION,
    {"--turn", "T", "show the end of turn T, not where they part", RS_OPTION_WHOLE, 0, 1e15},
    RS_VIEW_OPTIONS,
    RS_WINDOW_OPTIONS,
    {0}};

const rs_command rs_diff_command = {"diff",  "A B",  "Show two battles side by side, stopped where they part", 2, 2,
                                    options, compare};
