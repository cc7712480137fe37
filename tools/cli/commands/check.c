/* ringside check: validates files without running them. */
#include "command.h"
#include "ringside/file.h"

static void count_battle(void *user, const rs_value *event)
{
    size_t *battles = user;
    *battles += *battles == 0 || rs_event_is(event, RS_EVENT_START);
}

static rs_status check_file(const rs_arguments *arguments, const char *path, rs_error *err)
{
    (void)arguments;
    rs_scenario *scenario = NULL;
    size_t battles = 0;
    rs_status status = rs_read_either(path, count_battle, &battles, &scenario, err);
    if (scenario) { status = rs_rehearse_script(scenario, err); }
    if (status != RS_OK) {
        rs_scenario_free(scenario);
        return status;
    }
    rs_buffer line = {0};
    rs_buffer_printable(&line, rs_file_name(path));
    if (scenario) {
        rs_buffer_format(&line, ": a valid %s scenario\n", rs_scenario_rules(scenario));
    } else {
        rs_buffer_format(&line, ": a readable replay of %zu battle%s; `ringside verify` says whether it is right\n",
                         battles, rs_plural((int64_t)battles));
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

const rs_command rs_check_command = {"check", "FILE...", "Validate files without running them", 1, SIZE_MAX,
                                     NULL,    check};
