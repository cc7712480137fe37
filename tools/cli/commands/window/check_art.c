/* Reads every picture, sound and font that a file names, to say which of them will not show. */
#include "commands/check.h"
#include "commands/window/viewing.h"
#include "platform/files.h"
#include "ringside/event.h"

static void report(rs_theme *theme)
{
    if (theme) { rs_theme_check(theme); }
    rs_report_art(theme);
    rs_theme_free(theme);
}

static bool begin(rs_art_check *check)
{
    report(check->theme);
    check->status = rs_theme_new(rs_given_session_options(check->arguments).theme, &check->theme, &check->err);
    return check->status == RS_OK;
}

/* The battles of a long log mostly have the same art, which is then checked once. */
static void begin_battle(rs_art_check *check, const rs_value *start)
{
    const rs_value *named = rs_theme_named_by(start, &check->arena);
    if (check->theme && rs_equal(named, check->named)) { return; }
    check->named = rs_copy(&check->arena, named);
    if (begin(check)) { rs_theme_add_log(check->theme, start, check->path); }
}

void rs_art_check_event(rs_art_check *check, const rs_value *event, size_t line)
{
    if (check->status == RS_OK && (!check->theme || rs_event_is(event, RS_EVENT_START))) { begin_battle(check, event); }
    if (!check->theme) { return; }
    rs_theme_meet(check->theme, event, line);
    if (rs_get(event, RS_KEY(name)) || rs_get(event, RS_KEY(skill)) || rs_event_is(event, RS_EVENT_SPAWN)) {
        rs_theme_hear(check->theme, event);
    }
}

rs_status rs_art_check_finish(rs_art_check *check, const rs_scenario *scenario, rs_error *err)
{
    if (scenario && begin(check)) {
        rs_theme_add_scenario(check->theme, scenario, check->path);
        rs_theme_hear(check->theme, rs_scenario_document(scenario));
    }
    report(check->theme);
    rs_arena_free(&check->arena);
    return check->status == RS_OK ? RS_OK : rs_fail(err, check->status, "%s", check->err.text);
}

bool rs_holds_theme(const char *path)
{
    return rs_path_info(path).kind == RS_PATH_FILE && rs_is_theme_file(path);
}

rs_status rs_check_theme(const char *path, rs_error *err)
{
    rs_theme *theme = NULL;
    const rs_status status = rs_theme_new((rs_theme_source){path}, &theme, err);
    report(theme);
    return status;
}
