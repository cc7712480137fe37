/* The page of `verify`: the summary, and a line for each battle, the wrong ones first. Only those go in whole. */
#include <stdlib.h>
#include <string.h>

#include "commands/page.h"
#include "commands/page/packing.h"
#include "commands/verify.h"
#include "ringside/file.h"

enum { MOST_LINES = 2000 }; /* of each tone */

typedef struct line {
    const char *label, *note;
    struct line *next;
} line;

struct rs_report_page {
    const rs_arguments *arguments;
    rs_page page;
    rs_summary summary; /* with the paths as the page shows them */
    struct {
        line *first, *last;
        size_t count;
    } waiting[RS_TONE_BAD + 1]; /* the lines that open nothing, by tone */
    rs_arena arena;
    rs_status status;
    rs_error error;
};

rs_status rs_report_page_new(const rs_arguments *arguments, rs_report_page **out, rs_error *err)
{
    rs_report_page *report = rs_alloc(1, sizeof *report);
    report->arguments = arguments;
    const rs_status status = rs_pack_begin(&report->page, arguments, err);
    *out = status == RS_OK ? report : NULL;
    if (status == RS_OK) { return RS_OK; }
    rs_page_free(&report->page);
    free(report);
    return status;
}

/* Appends a message, with the file's path as the page shows it. */
static void put_message(rs_buffer *out, const char *message, const char *path, const char *shown)
{
    for (const char *at = NULL; shown > path && (at = strstr(message, path)); message = at + (shown - path)) {
        rs_buffer_add(out, message, (size_t)(at - message));
    }
    rs_buffer_put(out, message);
}

static void put_problems(rs_buffer *out, const char *kind, rs_problems problems)
{
    enum { MOST_TOLD = 8 };
    const size_t told = problems.count < MOST_TOLD ? problems.count : MOST_TOLD;
    for (size_t i = 0; i < told; i++) {
        const rs_problem *problem = &problems.items[i];
        rs_buffer_format(out, "\n%s in turn %lld", kind, (long long)problem->turn);
        if (problem->line) { rs_buffer_format(out, ", line %zu", problem->line); }
        rs_buffer_format(out, ": %s", problem->message);
    }
    const size_t more = problems.count - told + problems.left_out;
    if (more) { rs_buffer_format(out, "\nAnd %zu more", more); }
}

static rs_tone put_verdict(rs_buffer *out, const rs_result *result, const char *shown)
{
    const rs_verdict *verdict = &result->verdict;
    if (verdict->status > RS_MISMATCH) {
        rs_buffer_put(out, "Not checked: ");
        put_message(out, verdict->message, result->path, shown);
        return RS_TONE_DOUBTFUL;
    }
    rs_buffer_format(out, "%s by %s", verdict->status == RS_OK ? "Passed" : "Failed", rs_level_name(verdict->level));
    if (verdict->status == RS_MISMATCH) {
        put_problems(out, "Wrong", verdict->faults);
        return RS_TONE_BAD;
    }
    put_problems(out, "Warning", verdict->warnings);
    return verdict->warnings.count ? RS_TONE_DOUBTFUL : RS_TONE_GOOD;
}

static rs_status add_view(rs_report_page *report, rs_session *session, size_t battle, rs_error *err)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    rs_hud hud = rs_given_hud(report->arguments, session);
    rs_page_view view = {&rs_watch_command, .battle = battle > 1 ? battle : 0,
                         .line = hud.playhead.stop > 0 ? verdict->line : 0};
    rs_playhead_seek(&hud.playhead, hud.playhead.stop > 0 ? hud.playhead.stop : session->track.length);
    rs_status status = report->page.view_count ? RS_OK : rs_pack_still(&report->page, &hud, err);
    if (status == RS_OK) { status = rs_pack_battle(&report->page, report->arguments, session, &view, err); }
    if (status == RS_OK) { rs_pack_view(&report->page, report->arguments, &view); }
    return status;
}

/* Returns whether the battle went in. If not, it says why in `note`. */
static bool add_battle(rs_report_page *report, const rs_result *result, const char *shown, rs_buffer *note)
{
    rs_session_options options = rs_given_session_options(report->arguments);
    rs_session *session = NULL;
    rs_error why;
    options.battle = result->battle;
    options.no_forecast = report->page.view_count > 0;
    if (report->page.view_count == RS_MAX_PAGE_BATTLES || report->page.bundle.bytes > RS_MAX_BUNDLE_BYTES / 2) {
        rs_fail(&why, RS_OK, "the report is full");
    } else if (strcmp(result->path, "-") == 0 || rs_path_info(result->path).kind != RS_PATH_FILE) {
        rs_fail(&why, RS_OK, "it came through a pipe");
    } else if (rs_session_open(result->path, &options, &session, &why) == RS_OK) {
        rs_session_complete(session);
        report->status = add_view(report, session, result->battle, &report->error);
        rs_session_free(session);
        return true;
    }
    rs_buffer_put(note, "\nIt cannot be opened here: ");
    put_message(note, why.text, result->path, shown);
    return false;
}

static void keep_line(rs_report_page *report, rs_tone tone, const char *label, const char *note)
{
    if (++report->waiting[tone].count > MOST_LINES) { return; }
    line *kept = rs_arena_alloc(&report->arena, 1, sizeof *kept);
    *kept = (line){rs_arena_copy(&report->arena, label), rs_arena_copy(&report->arena, note)};
    *(report->waiting[tone].last ? &report->waiting[tone].last->next : &report->waiting[tone].first) = kept;
    report->waiting[tone].last = kept;
}

void rs_report_page_add(rs_report_page *report, const rs_result *result)
{
    rs_result shown = *result;
    shown.path = rs_shown_path(report->arguments, result->path);
    rs_summary_add(&report->summary, &shown);
    if (result->kind == RS_RESULT_LEFT_OUT || report->status != RS_OK) { return; }
    rs_buffer label = {0};
    rs_buffer note = {0};
    rs_buffer_format(&label, result->battle > 1 ? "%s, battle %zu" : "%s", rs_file_name(shown.path), result->battle);
    const rs_tone tone = put_verdict(&note, result, shown.path);
    if (tone == RS_TONE_BAD && add_battle(report, result, shown.path, &note)) {
        rs_page_add_line(&report->page, label.data, note.data, tone, true);
    } else {
        keep_line(report, tone, label.data, note.data);
    }
    rs_buffer_free(&label);
    rs_buffer_free(&note);
}

static void add_waiting_lines(rs_report_page *report, rs_tone tone)
{
    for (const line *kept = report->waiting[tone].first; kept; kept = kept->next) {
        rs_page_add_line(&report->page, kept->label, kept->note, tone, false);
    }
    if (report->waiting[tone].count <= MOST_LINES) { return; }
    const char *rest = rs_arena_format(&report->arena, "And %zu more", report->waiting[tone].count - MOST_LINES);
    rs_page_add_line(&report->page, rest, "", tone, false);
}

/* That of the summary has the counts. */
static const char *take_last_line(rs_buffer *text, rs_arena *arena)
{
    size_t start = text->length - 1;
    while (start && text->data[start - 1] != '\n') { start--; }
    const char *last = rs_arena_text(arena, text->data + start, text->length - 1 - start);
    rs_buffer_truncate(text, start);
    return last;
}

rs_status rs_report_page_finish(rs_report_page *report, rs_error *err)
{
    rs_buffer summary = {0};
    rs_summary_put(&summary, &report->summary);
    const char *title = take_last_line(&summary, &report->arena);
    add_waiting_lines(report, RS_TONE_BAD);
    add_waiting_lines(report, RS_TONE_DOUBTFUL);
    add_waiting_lines(report, RS_TONE_GOOD);
    const rs_status status =
        report->status == RS_OK
            ? rs_page_write(&report->page, title, summary.data, rs_given_text(report->arguments, "--output", ""), err)
            : rs_fail(err, report->status, "%s", report->error.text);
    rs_buffer_free(&summary);
    rs_summary_free(&report->summary);
    rs_arena_free(&report->arena);
    rs_page_free(&report->page);
    free(report);
    return status;
}
