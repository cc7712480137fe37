#include "commands/page/packing.h"

#include <stdlib.h>
#include <string.h>

#include "export/picture.h"
#include "platform/path.h"
#include "replay/user_engine.h"

/* Of a longer log, a page takes only the battles that it shows. */
enum { MOST_LOG_BYTES = 8 << 20 };

static bool is_among(const char *name, const char *const *names, size_t count)
{
    while (count && strcmp(names[count - 1], name) != 0) { count--; }
    return count > 0;
}

rs_status rs_pack_begin(rs_page *page, const rs_arguments *arguments, rs_error *err)
{
    static const char *const for_video[] = {"--from", "--to", "--fps", "--highlights", "--size"};
    const char *output = rs_given_text(arguments, "--output", "");
    *page = (rs_page){0};
    for (size_t i = 0; i < RS_COUNT(for_video); i++) {
        if (rs_given(arguments, for_video[i])) {
            return rs_fail(err, RS_BAD_INPUT, "%s is not for a page, which holds whole battles and fits its window",
                           for_video[i]);
        }
    }
    for (size_t i = 0; i < arguments->operand_count; i++) {
        if (rs_same_file(rs_path_info(output), rs_path_info(arguments->operands[i]))) {
            return rs_fail(err, RS_BAD_INPUT, "%s: the page would replace its own log; give it another name", output);
        }
    }
    return rs_page_open(page, err);
}

const char *rs_pack_name(rs_page *page, const rs_arguments *arguments, const char *path)
{
    const char *name = rs_bundle_name(&page->bundle, path);
    if (rs_given(arguments, "--theme")) { rs_bundle_name(&page->bundle, rs_given_text(arguments, "--theme", "")); }
    return name;
}

rs_status rs_pack_scenario_files(rs_page *page, const rs_scenario *scenario, rs_error *err)
{
    rs_status status = RS_OK;
    for (size_t i = 0; status == RS_OK && rs_scenario_file(scenario, i); i++) {
        status = rs_bundle_add_file(&page->bundle, rs_scenario_file(scenario, i), err);
    }
    rs_glyphs_add_value(page->glyphs, rs_scenario_document(scenario));
    return status;
}

rs_status rs_pack_theme_files(rs_page *page, const rs_theme *theme, rs_error *err)
{
    rs_status status = RS_OK;
    for (size_t i = 0; status == RS_OK && rs_theme_file(theme, i); i++) {
        status = rs_bundle_add_file(&page->bundle, rs_theme_file(theme, i), err);
    }
    return status;
}

/* Whoever plays or takes over may come to a skill that this battle never used. */
rs_status rs_pack_belongings(rs_page *page, const rs_session *session, rs_error *err)
{
    rs_page_add_text(page, session);
    if (!session->scenario) { return rs_pack_theme_files(page, session->theme, err); }
    rs_theme_foresee(session->theme, rs_scenario_document(session->scenario));
    const rs_status status = rs_pack_scenario_files(page, session->scenario, err);
    return status == RS_OK ? rs_pack_theme_files(page, session->theme, err) : status;
}

/* Writes each event on the line that it had, as far as can be, and moves `line` along with its event. */
static void write_events(const rs_session *session, size_t *line, rs_buffer *out)
{
    const size_t wanted = *line;
    size_t next = 1;
    for (size_t i = 0; i < session->track.count; i++, next++) {
        for (; next < session->track.cues[i].line; next++) { rs_buffer_put(out, "\n"); }
        if (session->track.cues[i].line < wanted) { *line = next + 1; }
        if (session->track.cues[i].line == wanted) { *line = next; }
        rs_write_event(out, session->events[i]);
    }
}

/* Stands in for a file that cannot be read again as it is, or is too long. */
static rs_status pack_copy(rs_page *page, const rs_session *session, const char **name, rs_page_view *view,
                           rs_error *err)
{
    rs_buffer bytes = {0};
    if (session->verifier) {
        write_events(session, &view->line, &bytes);
    } else {
        rs_write_json(&bytes, rs_scenario_source(session->scenario));
    }
    view->battle = view->battle > 0;
    *name = rs_arena_format(&page->bundle.arena, "%s%s-%zu.%s", *name, strcmp(session->path, "-") == 0 ? "piped" : "",
                            page->view_count + 1, session->verifier ? "jsonl" : "json");
    return rs_bundle_add_bytes(&page->bundle, *name, &bytes, err);
}

/* The page cannot run the user's engine, so it is given what that prints for this battle. */
static rs_status record_engine(rs_page *page, const rs_session *session, rs_page_view *view, rs_error *err)
{
    rs_arena arena = {0};
    rs_engine_battle battle = {0};
    rs_buffer output = {0};
    const rs_status status = rs_engine_play(
        &session->options.check, (rs_event_list){session->events, session->track.count}, &arena, &battle, err);
    for (size_t i = 0; i < battle.events.count; i++) { rs_write_event(&output, battle.events.items[i]); }
    rs_arena_free(&arena);
    if (status != RS_OK) { return status; }
    view->engine = rs_arena_format(&page->bundle.arena, "/engine/%zu.jsonl", page->view_count + 1);
    return rs_bundle_add_bytes(&page->bundle, view->engine, &output, err);
}

rs_status rs_pack_battle(rs_page *page, const rs_arguments *arguments, const rs_session *session, rs_page_view *view,
                         rs_error *err)
{
    const char **name = &view->files[view->files[0] != NULL];
    const rs_file_info file = strcmp(session->path, "-") == 0 ? (rs_file_info){0} : rs_path_info(session->path);
    const bool as_it_is = file.kind == RS_PATH_FILE && !rs_given(arguments, "--pre") &&
                          ((file.size <= MOST_LOG_BYTES && !view->apart) || !session->verifier);
    *name = rs_pack_name(page, arguments, session->path);
    view->playable = view->command == &rs_watch_command && !session->verifier && session->scenario &&
                     rs_scenario_has_choices(session->scenario);
    rs_status status = as_it_is ? rs_bundle_add_file_as(&page->bundle, *name, session->path, err)
                                : pack_copy(page, session, name, view, err);
    if (status == RS_OK && session->verifier && rs_session_verdict(session)->level == RS_LEVEL_ENGINE) {
        status = record_engine(page, session, view, err);
    }
    return status == RS_OK ? rs_pack_belongings(page, session, err) : status;
}

typedef struct {
    rs_value *items;
    size_t count, capacity;
} words;

/* `value` is NULL for a flag. */
static void add_option(words *list, const char *name, const char *value)
{
    list->items = rs_grow(list->items, &list->capacity, list->count + 2, sizeof *list->items);
    list->items[list->count++] = rs_text(NULL, name);
    if (value) { list->items[list->count++] = rs_text(NULL, value); }
}

static void pass_on(rs_page *page, const rs_arguments *arguments, const rs_option *option, words *list)
{
    const char *text = option->value ? rs_given_text(arguments, option->name, "") : NULL;
    size_t count = 1;
    if (strcmp(option->name, "--theme") == 0) { text = rs_bundle_name(&page->bundle, text); }
    const char *const *texts = option->kind == RS_OPTION_TEXTS ? rs_given_all(arguments, option->name, &count) : &text;
    for (size_t i = 0; i < count; i++) { add_option(list, option->name, texts[i]); }
}

/* `moment` is NULL for a command that starts at the start. */
static void write_command(rs_page *page, const rs_arguments *arguments, const rs_command *command, words *list,
                          words *moment)
{
    static const char *const moments[] = {"--turn", "--line", "--time", "--slide"};
    static const char *const ours[] = {"--output", "--pre", "--engine", "--battle", "--json", "--quit-at-end"};
    add_option(list, command->name, NULL);
    for (const rs_option *option = command->options; option->name; option++) {
        if (!rs_given(arguments, option->name) || is_among(option->name, ours, RS_COUNT(ours))) { continue; }
        words *home = is_among(option->name, moments, RS_COUNT(moments)) ? moment : list;
        if (home) { pass_on(page, arguments, option, home); }
    }
}

void rs_pack_view(rs_page *page, const rs_arguments *arguments, const rs_page_view *view)
{
    rs_arena *arena = &page->bundle.arena;
    words command = {0};
    words moment = {0};
    words play = {0};
    write_command(page, arguments, view->command, &command, &moment);
    if (view->playable) { write_command(page, arguments, &rs_play_command, &play, NULL); }
    if (view->battle) { add_option(&command, "--battle", rs_arena_format(arena, "%zu", view->battle)); }
    if (view->engine) { add_option(&command, "--engine", view->engine); }
    if (view->line) {
        moment.count = 0;
        add_option(&moment, "--line", rs_arena_format(arena, "%zu", view->line));
    }
    if (moment.count && !rs_given(arguments, "--slide")) { add_option(&moment, "--paused", NULL); }
    const rs_value files[] = {rs_text(NULL, view->files[0]), rs_text(NULL, view->files[1])};
    const rs_value whole =
        RS_OBJECT(NULL, rs_list("command", command.items, command.count), rs_list("moment", moment.items, moment.count),
                  rs_when(view->playable, rs_list("play", play.items, play.count)),
                  rs_list("files", files, view->files[1] ? 2 : 1));
    rs_page_add_view(page, &whole);
    free(command.items);
    free(moment.items);
    free(play.items);
}

rs_status rs_pack_still(rs_page *page, const rs_hud *hud, rs_error *err)
{
    rs_canvas *canvas = NULL;
    rs_status status = rs_offscreen_new((int)RS_LAYOUT_WIDTH, (int)RS_LAYOUT_HEIGHT, &canvas, err);
    if (status == RS_OK) {
        rs_canvas_begin(canvas);
        rs_hud_draw(canvas, hud, NULL);
        status = rs_page_set_still(page, canvas, rs_session_title(hud->sessions[0]), err);
    }
    rs_canvas_free(canvas);
    return status;
}

/* A path that stays below the current folder is the project's own, and tells nothing of the machine. */
const char *rs_shown_path(const rs_arguments *arguments, const char *path)
{
    if (!rs_path_is_absolute(path) && !strstr(path, "..")) { return path + (strncmp(path, "./", 2) == 0 ? 2 : 0); }
    for (size_t i = 0; i < arguments->operand_count; i++) {
        const char *operand = arguments->operands[i];
        size_t end = strlen(operand);
        if (strncmp(operand, path, end) != 0) { continue; }
        while (end && strchr("/\\", operand[end - 1])) { end--; }
        while (end && !strchr("/\\", operand[end - 1])) { end--; }
        return path + end;
    }
    return rs_path_base(path);
}
