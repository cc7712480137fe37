#include "commands/window/presenting.h"

#include "app/library.h"
#include "app/presenter.h"
#include "commands/check.h"
#include "input/whole_file.h"
#include "platform/browser.h"

static rs_slideshow_options options_of(const rs_arguments *arguments)
{
    return (rs_slideshow_options){.session = rs_given_session_options(arguments),
                                  .view = rs_given_hud(arguments, NULL),
                                  .after_turn = rs_given_whole(arguments, "--turn", 0),
                                  .starts_late = rs_given(arguments, "--turn")};
}

static rs_status load(const char *path, const rs_slideshow_options *options, rs_slideshow **out, rs_error *err)
{
    const rs_status status = rs_slideshow_load(path, options, out, err);
    for (size_t i = 0; status == RS_OK && i < (*out)->warning_count; i++) {
        rs_error warning;
        rs_fail(&warning, RS_OK, "warning: %s", (*out)->warnings[i]);
        rs_report(&warning);
    }
    return status;
}

rs_status rs_check_slides(const rs_arguments *arguments, const char *path, size_t *count, rs_error *err)
{
    rs_slideshow_options options = options_of(arguments);
    rs_slideshow *slideshow = NULL;
    options.trial = true;
    const rs_status status = load(path, &options, &slideshow, err);
    *count = slideshow ? slideshow->count : 0;
    rs_slideshow_free(slideshow);
    return status;
}

size_t rs_given_slide(const rs_arguments *arguments)
{
    return (size_t)rs_given_whole(arguments, "--slide", 1) - 1;
}

/* The reports that a page carries for its charts. Without them, the battles are played again. */
static const rs_value *carried_results(const char *path, rs_arena *arena)
{
    rs_buffer text = {0};
    rs_error ignored;
    const rs_value *results = NULL;
    if (rs_file_read(rs_arena_format(arena, "%s" RS_BROWSER_RESULTS, path), &text, &ignored) == RS_OK) {
        rs_parse_json(arena, rs_buffer_text(&text), text.length, path, 1, &results, &ignored);
    }
    rs_buffer_free(&text);
    return results;
}

rs_status rs_open_slideshow(const rs_arguments *arguments, const char *path, rs_slideshow **out, rs_error *err)
{
    static const char *const for_a_battle[] = {"--seed", "--turn", "--line",       "--battle",
                                               "--from", "--to",   "--highlights", "--follow"};
    *out = NULL;
    for (size_t i = 0; i < RS_COUNT(for_a_battle); i++) {
        if (rs_given(arguments, for_a_battle[i])) {
            return rs_fail(err, RS_BAD_INPUT, "%s is a presentation, and %s is for one battle; --slide N picks a slide",
                           path, for_a_battle[i]);
        }
    }
    rs_slideshow_options options = options_of(arguments);
    rs_arena arena = {0};
    options.known = RS_IN_BROWSER ? carried_results(path, &arena) : NULL;
    const rs_status status = load(path, &options, out, err);
    rs_arena_free(&arena);
    if (status != RS_OK || rs_given_slide(arguments) < (*out)->count) { return status; }
    rs_fail(err, RS_BAD_INPUT, "%s: --slide %zu is past the end: it has %zu slide%s", path,
            rs_given_slide(arguments) + 1, (*out)->count, rs_plural((int64_t)(*out)->count));
    rs_slideshow_free(*out);
    *out = NULL;
    return RS_BAD_INPUT;
}

static const char *find_presentation(const rs_arguments *arguments)
{
    for (size_t i = 0; i < arguments->operand_count; i++) {
        if (rs_is_presentation(arguments->operands[i])) { return arguments->operands[i]; }
    }
    return NULL;
}

bool rs_wants_presenter(const rs_arguments *arguments)
{
    return rs_given(arguments, "--present") || rs_given(arguments, "--slide") || find_presentation(arguments);
}

/* Nobody will be there to hear of a bad file later. */
static rs_status check_battle(const rs_arguments *arguments, const char *path, rs_error *err)
{
    rs_session *session = NULL;
    double tick = 0;
    rs_status status = rs_check_presentable(path, err);
    if (status == RS_OK) { status = rs_open_session(arguments, path, true, &session, err); }
    if (status == RS_OK) { status = rs_given_turn(arguments, "--turn", session, &tick, err); }
    rs_session_free(session);
    return status;
}

static rs_status open_battles(const rs_arguments *arguments, rs_slideshow **out, rs_error *err)
{
    const rs_slideshow_options options = options_of(arguments);
    if (rs_given(arguments, "--slide")) { return rs_fail(err, RS_BAD_INPUT, "--slide needs a presentation"); }
    if (rs_given(arguments, "--line") || rs_given(arguments, "--follow")) {
        return rs_fail(err, RS_BAD_INPUT, "--present takes no --line or --follow; it starts at a --turn");
    }
    if (arguments->operand_count) {
        const rs_status status = rs_each_operand(arguments, check_battle);
        if (status == RS_OK) {
            *out = rs_slideshow_of_battles(arguments->operands, arguments->operand_count, &options);
        }
        return status;
    }
    rs_library library = {0};
    const rs_status status = rs_library_load(&library, err);
    rs_report(&library.warning);
    if (status == RS_OK) { *out = rs_slideshow_of_sessions(library.sessions, library.count, &options); }
    rs_library_free(&library);
    return status;
}

rs_status rs_open_presenter(const rs_arguments *arguments, rs_screen **out, rs_error *err)
{
    const char *talk = find_presentation(arguments);
    if (talk && arguments->operand_count > 1) {
        return rs_fail(err, RS_BAD_INPUT,
                       "%s is a presentation, which is shown alone; make the other files slides of it", talk);
    }
    if (rs_given(arguments, "--time")) {
        return rs_fail(err, RS_BAD_INPUT, "--time does not go with presenting, which starts at a %s",
                       talk ? "--slide" : "--turn");
    }
    rs_slideshow *slideshow = NULL;
    const rs_status status =
        talk ? rs_open_slideshow(arguments, talk, &slideshow, err) : open_battles(arguments, &slideshow, err);
    if (status != RS_OK) { return status; }
    *out = rs_presenter_new(slideshow, &(rs_presenter_options){.first = rs_given_slide(arguments),
                                                               .speed = rs_given_number(arguments, "--speed", 1),
                                                               .paused = rs_given(arguments, "--paused"),
                                                               .quit_at_end = rs_given(arguments, "--quit-at-end")});
    return RS_OK;
}
