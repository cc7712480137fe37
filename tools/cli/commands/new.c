/* ringside new: prints a scenario or a theme to start from. */
#include <stdio.h>
#include <string.h>

#include "command.h"

/* It dresses the scenario of `ringside new meter`, and names only stock art, so that it works as it stands. */
static const char theme_starter[] =
    "{\n"
    "  \"backdrop\": \"forest\",\n"
    "  \"colours\": {\"side0\": \"#3fb6c6\", \"side1\": \"#e2604f\", \"accent\": \"#f2d27a\"},\n"
    "  \"figures\": {\n"
    "    \"knight\": \"ranger\",\n"
    "    \"golem\": {\"file\": \"dragon\", \"faces\": \"right\", \"height\": 1}\n"
    "  },\n"
    "  \"skills\": {\n"
    "    \"Rend\": {\"fx\": \"volley\", \"icon\": \"aim\"}\n"
    "  },\n"
    "  \"statuses\": {\n"
    "    \"Bleed\": {\"icon\": \"poison\"}\n"
    "  }\n"
    "}\n";

static const char *starter_for(const char *name)
{
    return strcmp(name, "theme") == 0 ? theme_starter : rs_rules_starter(name);
}

static void list_rule_sets(rs_buffer *out, const char *separator)
{
    for (size_t i = 0; rs_rules_name(i); i++) { rs_buffer_format(out, "%s%s", i ? separator : "", rs_rules_name(i)); }
}

static rs_status print_starter(const rs_arguments *arguments, rs_error *err)
{
    const char *starter = arguments->operand_count ? starter_for(arguments->operands[0]) : NULL;
    rs_status status = RS_OK;
    rs_buffer text = {0};
    if (rs_given(arguments, "--list")) {
        list_rule_sets(&text, "\n");
        puts(rs_buffer_text(&text));
    } else if (starter) {
        fputs(starter, stdout);
    } else {
        list_rule_sets(&text, ", ");
        status =
            rs_fail(err, RS_BAD_INPUT, "new needs the name of a rule set: %s; or \"theme\"", rs_buffer_text(&text));
    }
    rs_buffer_free(&text);
    return status;
}

static const rs_option options[] = {{"--list", NULL, "print the names of the rule sets"}, {0}};

const rs_command rs_new_command = {"new",   "RULES|theme", "Print a scenario or a theme to start from", 0, 1,
                                   options, print_starter};
