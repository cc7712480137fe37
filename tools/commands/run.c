/* ringside run: plays battles with no window. */
#include "command.h"
#include "ringside/battle.h"

static void print_event(void *user, const rs_value *event)
{
    rs_buffer *line = user;
    rs_buffer_truncate(line, 0);
    rs_write_json(line, event);
    rs_buffer_put(line, "\n");
    rs_print(line);
}

static rs_status run_file(const rs_arguments *arguments, const char *path, rs_error *err)
{
    rs_scenario *scenario = NULL;
    rs_status status = rs_load_and_warn(path, &scenario, err);
    if (status != RS_OK) { return status; }
    rs_buffer line = {0};
    const rs_battle_options options = {.scenario = scenario, .on_event = print_event, .user = &line};
    rs_battle *battle = rs_battle_new(&options, rs_given_seed(arguments, scenario));
    rs_battle_run(battle);
    status = rs_battle_fault(battle, err);
    rs_battle_free(battle);
    rs_buffer_free(&line);
    rs_scenario_free(scenario);
    return status;
}

static rs_status run(const rs_arguments *arguments, rs_error *err)
{
    (void)err;
    return rs_each_operand(arguments, run_file);
}

static const rs_option options[] = {RS_SEED_OPTION, {"--events", NULL, "print the replay instead of the log"}, {0}};

const rs_command rs_run_command = {
    "run", "FILE...", "Play battles with no window, and print the log or the replay", 1, SIZE_MAX, options, run};
