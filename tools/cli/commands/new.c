/* ringside new: prints a scenario to start from. */
#include <stdio.h>

#include "command.h"

static void list_rule_sets(rs_buffer *out, const char *separator)
{
    for (size_t i = 0; rs_rules_name(i); i++) { rs_buffer_format(out, "%s%s", i ? separator : "", rs_rules_name(i)); }
}

static rs_status print_starter(const rs_arguments *arguments, rs_error *err)
{
    const char *starter = arguments->operand_count ? rs_rules_starter(arguments->operands[0]) : NULL;
    rs_status status = RS_OK;
    rs_buffer text = {0};
    if (rs_given(arguments, "--list")) {
        list_rule_sets(&text, "\n");
        puts(rs_buffer_text(&text));
    } else if (starter) {
        fputs(starter, stdout);
    } else {
        list_rule_sets(&text, ", ");
        status = rs_fail(err, RS_BAD_INPUT, "new needs the name of a rule set: %s", rs_buffer_text(&text));
    }
    rs_buffer_free(&text);
    return status;
}

static const rs_option options[] = {{"--list", NULL, "print the names of the rule sets"}, {0}};

const rs_command rs_new_command = {"new", "RULES", "Print a scenario to start from", 0, 1, options, print_starter};
