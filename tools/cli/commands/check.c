/* ringside check: validates files without running them. */
#include "commands/check.h"

#include "ringside/file.h"
#include "ringside/presentation.h"

#if !RS_WITH_CLIENT /* which alone can read art */
#define rs_art_check_event(check, event, line) (void)0
#define rs_art_check_finish(check, scenario, err) RS_OK
#define rs_holds_theme(path) false
#define rs_check_theme(path, err) RS_OK

/* Only the file itself: it takes the client to tell whether a battle has the turns that a slide asks for. */
rs_status rs_check_slides(const rs_arguments *arguments, const char *path, size_t *count, rs_error *err)
{
    (void)arguments;
    rs_presentation *presentation = NULL;
    const rs_status status = rs_presentation_load(path, &presentation, err);
    if (status != RS_OK) { return status; }
    for (size_t i = 0; rs_presentation_warning(presentation, i); i++) {
        rs_fail(err, RS_OK, "warning: %s", rs_presentation_warning(presentation, i));
        rs_report(err);
    }
    rs_fail(err, RS_OK, "warning: %s: this build has no client, so the files that its slides name go unchecked", path);
    rs_report(err);
    *count = presentation->count;
    rs_presentation_free(presentation);
    return RS_OK;
}
#endif

typedef struct {
    size_t battles;
    rs_art_check art;
} findings;

static void note_event(void *user, const rs_entry *entry)
{
    findings *found = user;
    found->battles += found->battles == 0 || rs_event_is(entry->event, RS_EVENT_START);
    rs_art_check_event(&found->art, entry->event, entry->line);
}

static rs_status check_theme(const char *path, rs_error *err)
{
    err->text[0] = '\0';
    const rs_status status = rs_check_theme(path, err);
    rs_buffer line = {0};
    rs_buffer_printable(&line, path);
    rs_buffer_put(&line, ": a valid theme\n");
    if (status == RS_OK) { rs_print(&line); }
    rs_buffer_free(&line);
    return status;
}

static rs_status check_presentation(const rs_arguments *arguments, const char *path, rs_error *err)
{
    size_t count = 0;
    const rs_status status = rs_check_slides(arguments, path, &count, err);
    rs_buffer line = {0};
    rs_buffer_printable(&line, path);
    rs_buffer_format(&line, ": a valid presentation of %zu slide%s\n", count, rs_plural((int64_t)count));
    if (status == RS_OK) { rs_print(&line); }
    rs_buffer_free(&line);
    return status;
}

static rs_status check_file(const rs_arguments *arguments, const char *path, rs_error *err)
{
    if (rs_is_presentation(path)) { return check_presentation(arguments, path, err); }
    rs_scenario *scenario = NULL;
    findings found = {.art = {arguments, path}};
    rs_status status =
        rs_read_either(path, rs_given_text(arguments, "--pre", NULL), note_event, &found, &scenario, err);
    if (scenario) { status = rs_rehearse_script(scenario, err); }
    const rs_status art = rs_art_check_finish(&found.art, scenario, status == RS_OK ? err : NULL);
    if (status != RS_OK && found.battles == 0 && !scenario && rs_holds_theme(path)) { return check_theme(path, err); }
    if (status != RS_OK || art != RS_OK) {
        rs_scenario_free(scenario);
        return status != RS_OK ? status : art;
    }
    rs_buffer line = {0};
    rs_buffer_printable(&line, rs_file_name(path));
    if (scenario) {
        rs_buffer_format(&line, ": a valid %s scenario\n", rs_scenario_rules(scenario));
    } else {
        rs_buffer_format(&line, ": a readable replay of %zu battle%s; `ringside verify` says whether it is right\n",
                         found.battles, rs_plural((int64_t)found.battles));
    }
    rs_print(&line);
    rs_buffer_free(&line);
    rs_scenario_free(scenario);
    return RS_OK;
}

static rs_status check(const rs_arguments *arguments, rs_error *err)
{
    (void)err;
    return rs_each_operand(arguments, check_file);
}

static const rs_option options[] = {RS_THEME_OPTION, RS_PRE_OPTION, {0}};

const rs_command rs_check_command = {
    "check", "FILE...", "Validate files and their art without running them", 1, SIZE_MAX, options, check};
