/* ringside run: plays battles with no window, and prints each as a log or as a replay. Given a replay, it
 * prints that instead. */
#include "command.h"
#include "input/json.h"
#include "ringside/board.h"
#include "ringside/file.h"
#include "ringside/limits.h"

enum { SWEEP_BYTES = 1 << 20 }; /* the least that the log gathers between two sweeps */

typedef struct {
    const char *name;
    bool as_replay, every_event;
    rs_buffer line;
    size_t events, printed; /* of this battle */
    rs_status status;       /* bad input once a limit is passed, and then nothing more is printed */
    rs_error excess;

    rs_board board;  /* for the log, which names the units */
    rs_arena arena;  /* the events that the board has taken */
    size_t borrowed; /* what the last sweep left of them, in bytes */
} printer;

static void refuse(printer *out, int limit, const char *unit)
{
    out->status = rs_fail(&out->excess, RS_BAD_INPUT, "%s: the battle has more than %d %s, which is the limit",
                          out->name, limit, unit);
}

/* Frees the events that the board no longer points to. */
static void sweep(printer *out)
{
    rs_arena fresh = {0};
    rs_board_rehome(&out->board, &fresh);
    rs_arena_free(&out->arena);
    out->arena = fresh;
    out->borrowed = fresh.bytes;
    if (out->borrowed > RS_MAX_HELD_BYTES / 2) {
        refuse(out, RS_MAX_HELD_BYTES / 2 >> 20, "MiB of units, statuses and cards at once");
    }
}

static bool is_heading(const rs_value *event)
{
    static const char *const types[] = {"start", "round", "turn", "end"};
    for (size_t i = 0; i < RS_COUNT(types); i++) {
        if (rs_has_text(event, RS_KEY(type), types[i])) { return true; }
    }
    return false;
}

/* Leaves the line empty for an event that the log passes over. */
static void write_log_line(printer *out, const rs_value *event)
{
    rs_board_apply(&out->board, rs_copy(&out->arena, event));
    rs_buffer_put(&out->line, is_heading(event) ? "" : "  ");
    if (rs_narrate(&out->board, event, &out->line) || out->every_event) {
        rs_buffer_put(&out->line, "\n");
    } else {
        rs_buffer_truncate(&out->line, 0);
    }
    if (out->arena.bytes > out->borrowed + out->borrowed / 2 + SWEEP_BYTES) { sweep(out); }
}

/* Whether the line can be read back. A scenario near the limits may pass them once its sheets and pool are in it. */
static bool is_readable_start(const rs_buffer *line)
{
    rs_arena scratch = {0};
    const rs_value *start = NULL;
    const bool readable = line->length < RS_MAX_VALUES ||
                          (line->length <= RS_MAX_LINE_BYTES &&
                           rs_parse_start(&scratch, line->data, line->length, "", 1, &start, NULL) == RS_OK);
    rs_arena_free(&scratch);
    return readable;
}

static void print_event(void *user, const rs_value *event)
{
    printer *out = user;
    if (out->status != RS_OK) { return; }
    if (rs_event_is(event, RS_EVENT_START)) { out->events = out->printed = 0; }
    rs_buffer_truncate(&out->line, 0);
    if (out->as_replay) {
        rs_write_event(&out->line, event);
    } else {
        write_log_line(out, event);
    }
    out->printed += out->line.length;
    if (++out->events > RS_MAX_EVENTS) {
        refuse(out, RS_MAX_EVENTS, "events");
    } else if (out->as_replay && out->events == 1 && !is_readable_start(&out->line)) {
        out->status = rs_fail(&out->excess, RS_BAD_INPUT,
                              "%s: its replay would open with more than %d MiB or %d values, which is the limit",
                              out->name, RS_MAX_LINE_BYTES >> 20, 2 * RS_MAX_VALUES);
    } else if (out->printed > RS_MAX_PRINTED_BYTES) {
        refuse(out, RS_MAX_PRINTED_BYTES >> 20, "MiB of text");
    } else {
        rs_print(&out->line);
    }
}

static void print_entry(void *user, const rs_entry *entry)
{
    print_event(user, entry->event);
}

static rs_status play(printer *out, const rs_scenario *scenario, uint64_t seed, rs_error *err)
{
    const rs_battle_options options = {.scenario = scenario, .on_event = print_event, .user = out};
    rs_battle *battle = rs_battle_new(&options, seed);
    while (out->status == RS_OK && rs_battle_step(battle) == RS_BATTLE_READY) {}
    const rs_status status = rs_battle_fault(battle, err);
    rs_battle_free(battle);
    return status;
}

static rs_status run_file(const rs_arguments *arguments, const char *path, rs_error *err)
{
    printer out = {.name = rs_file_name(path),
                   .as_replay = rs_given(arguments, "--events"),
                   .every_event = rs_given(arguments, "--all")};
    rs_scenario *scenario = NULL;
    rs_status status = rs_read_either(path, rs_given_text(arguments, "--pre", NULL), print_entry, &out, &scenario, err);
    if (scenario) {
        status = play(&out, scenario, rs_given_seed(arguments, scenario), err);
    } else if (status == RS_OK && rs_given(arguments, "--seed")) {
        rs_error warning;
        rs_fail(&warning, RS_OK, "warning: %s is a replay, so --seed does not apply to it", out.name);
        rs_report(&warning);
    }
    if (out.status != RS_OK) {
        status = out.status;
        *err = out.excess;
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
                                    RS_PRE_OPTION,
                                    {0}};

const rs_command rs_run_command = {
    "run", "FILE...", "Play battles with no window, and print the log or the replay", 1, SIZE_MAX, options, run};
