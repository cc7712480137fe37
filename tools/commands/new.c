/* ringside new: prints a scenario to start from. */
#include <string.h>

#include "command.h"

static rs_status print_starter(const rs_arguments *arguments, rs_error *err)
{
    const char *rules = arguments->operands[0];
    const char *starter = rs_rules_starter(rules);
    rs_status status = RS_OK;
    rs_buffer text = {0};
    if (starter) {
        rs_buffer_format(&text, "%s%s", starter, starter[strlen(starter) - 1] == '\n' ? "" : "\n");
        rs_print(&text);
    } else {
        for (size_t i = 0; rs_rules_name(i); i++) { rs_buffer_format(&text, "%s%s", i ? ", " : "", rs_rules_name(i)); }
        status = rs_fail(err, RS_BAD_INPUT, "there is no rule set \"%s\"; there are %s", rules, rs_buffer_text(&text));
    }
    rs_buffer_free(&text);
    return status;
}

const rs_command rs_new_command = {"new", "RULES", "Print a scenario to start from", 1, 1, NULL, print_starter};
