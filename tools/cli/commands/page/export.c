/* The pages of `export` and `diff`. */
#include <string.h>

#include "commands/page.h"
#include "commands/page/packing.h"
#include "ringside/file.h"
#include "ringside/presentation.h"

typedef struct {
    const rs_arguments *arguments;
    rs_page page;
    rs_buffer title; /* of the first battle */
} job;

static void list_battle(job *j, const rs_session *session, size_t battle)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    const int64_t turns = rs_cue_track_turns(&session->track);
    const bool wrong = verdict && verdict->status == RS_MISMATCH;
    rs_buffer note = {0};
    rs_buffer_put(&note, rs_file_name(rs_shown_path(j->arguments, session->path)));
    if (battle) { rs_buffer_format(&note, ", battle %zu", battle); }
    rs_buffer_format(&note, ": %lld turn%s", (long long)turns, rs_plural(turns));
    if (wrong) { rs_buffer_format(&note, ", wrong at line %zu", verdict->line); }
    rs_page_add_line(&j->page, rs_session_title(session), note.data, wrong ? RS_TONE_BAD : RS_TONE_PLAIN, true);
    rs_buffer_free(&note);
}

/* With no moment asked for, the still is from early in the fight, where it gives no ending away. */
static rs_status add_session(job *j, rs_session *session, size_t battle, rs_error *err)
{
    rs_hud hud = rs_given_hud(j->arguments, session);
    rs_page_view view = {&rs_watch_command, .battle = battle,
                         .line = (size_t)rs_given_whole(j->arguments, "--line", 0)};
    hud.playhead.tick = rs_cue_track_opening(&session->track);
    hud.playhead.paused = true;
    rs_status status = rs_given_moment(j->arguments, session, &hud.playhead.tick, err);
    if (status == RS_OK && j->page.view_count == RS_MAX_PAGE_BATTLES) {
        status = rs_fail(err, RS_BAD_INPUT, "%s: a page holds at most %d battles; --battle picks one of a file's",
                         rs_file_name(session->path), RS_MAX_PAGE_BATTLES);
    }
    if (status == RS_OK && !j->page.view_count) {
        rs_buffer_put(&j->title, rs_session_title(session));
        status = rs_pack_still(&j->page, &hud, err);
    }
    if (status == RS_OK) { status = rs_pack_battle(&j->page, j->arguments, session, &view, err); }
    if (status != RS_OK) { return status; }
    rs_pack_view(&j->page, j->arguments, &view);
    list_battle(j, session, battle);
    return RS_OK;
}

static void note_battle(void *user, size_t battle, const rs_verdict *verdict)
{
    (void)verdict;
    *(size_t *)user = battle;
}

/* Counts as far as the file can be read; what is wrong with it comes out when that battle is opened. */
static size_t count_battles(const char *path)
{
    size_t count = 0;
    rs_error ignored;
    rs_verify_file(path, &(rs_verify_options){RS_LEVEL_AUDIT, .on_verdict = note_battle, .user = &count}, &ignored);
    return count;
}

/* A page has no command line to name another battle of a file, so it lists them all. */
static rs_status add_battles(job *j, const char *path, rs_error *err)
{
    const bool one = rs_given(j->arguments, "--battle") || rs_given(j->arguments, "--line") ||
                     rs_path_info(path).kind != RS_PATH_FILE;
    rs_session *session = NULL;
    rs_status status = rs_open_session(j->arguments, path, true, &session, err);
    if (status != RS_OK) { return status; }
    rs_session_options options = session->options;
    const size_t count = one || !session->verifier ? 1 : count_battles(path);
    status = add_session(j, session, count > 1 ? 1 : options.battle, err);
    rs_session_free(session);
    options.no_forecast = true;
    for (options.battle = 2; options.battle <= count && status == RS_OK; options.battle++) {
        status = rs_session_open(path, &options, &session, err);
        if (status == RS_OK) { status = add_session(j, session, options.battle, err); }
        rs_session_free(session);
    }
    return status;
}

static rs_status add_presentation(job *j, const char *path, rs_error *err)
{
    rs_buffer_truncate(&j->title, 0);
    const rs_status status = rs_pack_presentation(&j->page, j->arguments, path, &j->title, err);
    rs_page_add_line(&j->page, rs_buffer_text(&j->title), rs_shown_path(j->arguments, path), RS_TONE_PLAIN, true);
    return status;
}

rs_status rs_export_page(const rs_arguments *arguments, rs_error *err)
{
    job j = {arguments};
    rs_status status = rs_pack_begin(&j.page, arguments, err);
    for (size_t i = 0; i < arguments->operand_count && status == RS_OK; i++) {
        const char *path = arguments->operands[i];
        status = (rs_is_presentation(path) ? add_presentation : add_battles)(&j, path, err);
    }
    if (j.page.view_count > 1) {
        rs_buffer_truncate(&j.title, 0);
        rs_buffer_format(&j.title, "%zu battles", j.page.view_count);
    }
    if (status == RS_OK) {
        status = rs_page_write(&j.page, rs_buffer_text(&j.title), NULL, rs_given_text(arguments, "--output", ""), err);
    }
    rs_buffer_free(&j.title);
    rs_page_free(&j.page);
    return status;
}

rs_status rs_export_diff_page(const rs_arguments *arguments, const rs_hud *hud, rs_error *err)
{
    rs_page page;
    rs_page_view view = {&rs_diff_command, .battle = 1, .apart = hud->sessions[0]->options.battle > 1};
    rs_status status = rs_pack_begin(&page, arguments, err);
    for (size_t i = 0; i < RS_MAX_SESSIONS && status == RS_OK; i++) {
        status = rs_pack_battle(&page, arguments, hud->sessions[i], &view, err);
    }
    if (status == RS_OK) { status = rs_pack_still(&page, hud, err); }
    if (status == RS_OK) {
        rs_pack_view(&page, arguments, &view);
        status = rs_page_write(&page, rs_session_title(hud->sessions[0]), NULL,
                               rs_given_text(arguments, "--output", ""), err);
    }
    rs_page_free(&page);
    return status;
}
