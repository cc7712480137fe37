/* ringside run: plays battles with no window, and prints each as a log or as a replay. Given a replay, it
 * prints that instead. */
#include "command.h"
#include "ringside/board.h"
#include "ringside/file.h"
#include "ringside/limits.h"

typedef struct {
    bool every_event;
    rs_buffer line;
    rs_board board; /* for the log, which names the units */
    rs_arena arena; /* the events that the board borrows */
} printer;

static void print_event(void *user, const rs_value *event)
{
    printer *out = user;
    rs_buffer_truncate(&out->line, 0);
    rs_write_event(&out->line, event);
    rs_print(&out->line);
}

static bool is_heading(const rs_value *event)
{
    static const char *const types[] = {"start", "round", "turn", "end"};
    for (size_t i = 0; i < RS_COUNT(types); i++) {
        if (rs_has_text(event, "type", types[i])) { return true; }
    }
    return false;
}

static bool is_overfull(const printer *out)
{
    return out->arena.bytes > RS_MAX_HELD_BYTES;
}

static void print_log_line(void *user, const rs_value *event)
{
    printer *out = user;
    if (rs_has_text(event, "type", "start") && !is_overfull(out)) {
        rs_board_free(&out->board);
        rs_arena_clear(&out->arena);
    }
    if (is_overfull(out)) { return; }
    rs_board_apply(&out->board, rs_copy(&out->arena, event));
    rs_buffer_truncate(&out->line, 0);
    rs_buffer_put(&out->line, is_heading(event) ? "" : "  ");
    if (!rs_narrate(&out->board, event, &out->line) && !out->every_event) { return; }
    rs_buffer_put(&out->line, "\n");
    rs_print(&out->line);
}

static rs_status run_file(const rs_arguments *arguments, const char *path, rs_error *err)
{
    printer out = {.every_event = rs_given(arguments, "--all")};
    const rs_event_fn print = rs_given(arguments, "--events") ? print_event : print_log_line;
    rs_scenario *scenario = NULL;
    rs_status status = rs_read_either(path, print, &out, &scenario, err);
    if (status == RS_OK && !scenario && rs_given(arguments, "--seed")) {
        rs_error warning;
        rs_fail(&warning, RS_OK, "warning: %s is a replay, so --seed does not apply to it", rs_file_name(path));
        rs_report(&warning);
    }
    if (scenario) {
        const rs_battle_options options = {.scenario = scenario, .on_event = print, .user = &out};
        rs_battle *battle = rs_battle_new(&options, rs_given_seed(arguments, scenario));
        while (!is_overfull(&out) && rs_battle_step(battle) == RS_BATTLE_READY) {}
        status = rs_battle_fault(battle, err);
        rs_battle_free(battle);
    }
    if (is_overfull(&out)) {
        status =
            rs_fail(err, RS_BAD_INPUT, "%s: a log holds at most %d MiB of one battle's events; --events has no limit",
                    rs_file_name(path), RS_MAX_HELD_BYTES >> 20);
    }
    rs_board_free(&out.board);
    rs_arena_free(&out.arena);
    rs_buffer_free(&out.line);
    rs_scenario_free(scenario);
    return status;
}

static rs_status run(const rs_arguments *arguments, rs_error *err)
{
    (void)err;
    return rs_each_operand(arguments, run_file);
}

static const rs_option options[] = {RS_SEED_OPTION,
                                    {"--events", NULL, "print the replay instead of the log"},
                                    {"--all", NULL, "log every event, the bookkeeping too"},
                                    {0}};

const rs_command rs_run_command = {
    "run", "FILE...", "Play battles with no window, and print the log or the replay", 1, SIZE_MAX, options, run};
