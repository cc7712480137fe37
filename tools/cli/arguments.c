/* Checks a command line against a command's table of options. */
#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

enum { BRIEF_LENGTH = 2 }; /* as of "-n" */

/* The row whose long or short name is the first `length` bytes of `name`, or -1. */
static int find_option(const rs_command *command, const char *name, size_t length)
{
    for (int row = 0; command->options && command->options[row].name; row++) {
        assert(row < RS_MAX_OPTIONS);
        const char *const names[] = {command->options[row].name, command->options[row].brief};
        for (size_t i = 0; i < RS_COUNT(names); i++) {
            if (names[i] && strlen(names[i]) == length && strncmp(names[i], name, length) == 0) { return row; }
        }
    }
    return -1;
}

static rs_status read_number(const rs_option *option, const char *text, double *out, rs_error *err)
{
    const bool whole = option->kind == RS_OPTION_WHOLE;
    char *end = NULL;
    *out = strtod(text, &end);
    const bool spelled = end != text && !*end && strspn(text, "0123456789.eE+-") == strlen(text);
    if (spelled && *out >= option->min && *out <= option->max && (!whole || *out == floor(*out))) { return RS_OK; }
    return rs_fail(err, RS_BAD_INPUT, "%s: expected a %snumber from %.16g to %.16g, not \"%s\"", option->name,
                   whole ? "whole " : "", option->min, option->max, text);
}

/* People put these in an alias, so a command with no picture or sound takes them too. */
static bool is_preference(const char *word)
{
    return strcmp(word, "--mute") == 0 || strcmp(word, "--reduced-motion") == 0;
}

/* Takes the option at words[*at] and its value: `--jobs 2`, `--jobs=2` or `-j2`. */
static rs_status take_option(char *const *words, size_t count, size_t *at, rs_arguments *out, rs_error *err)
{
    const rs_command *command = out->command;
    const char *word = words[*at];
    const bool joined =
        word[1] != '-' && find_option(command, word, BRIEF_LENGTH) >= 0 && isdigit((unsigned char)word[2]);
    const size_t length = joined ? BRIEF_LENGTH : strcspn(word, "=");
    const int row = find_option(command, word, length);
    if (row < 0 && is_preference(word)) { return RS_OK; }
    if (row < 0) {
        return rs_fail(err, RS_BAD_INPUT, "%s has no option %.*s; see `ringside %s --help`", command->name, (int)length,
                       word, command->name);
    }
    const rs_option *option = &command->options[row];
    if (option->kind == RS_OPTION_FLAG) {
        out->texts[row] = word;
        return word[length] ? rs_fail(err, RS_BAD_INPUT, "%s takes no value", option->name) : RS_OK;
    }
    if (!word[length] && *at + 1 == count) {
        return rs_fail(err, RS_BAD_INPUT, "%s needs a value, %s", word, option->value);
    }
    const char *text = word[length] ? word + length + !joined : words[++*at];
    const char *earlier = out->texts[row];
    out->texts[row] = text;
    if (option->kind == RS_OPTION_TEXTS) {
        if (!earlier) { out->repeats[row].texts = rs_arena_alloc(&out->arena, count, sizeof text); }
        out->repeats[row].texts[out->repeats[row].count++] = text;
        return RS_OK;
    }
    if (earlier && strcmp(earlier, text) != 0) {
        rs_error warning;
        rs_fail(&warning, RS_OK, "warning: %s is given twice: \"%s\" is dropped for \"%s\"", option->name, earlier,
                text);
        rs_report(&warning);
    }
    return option->kind == RS_OPTION_TEXT ? RS_OK : read_number(option, text, &out->numbers[row], err);
}

rs_status rs_arguments_parse(const rs_command *command, char *const *words, size_t count, rs_arguments *out,
                             rs_error *err)
{
    *out = (rs_arguments){.command = command};
    out->operands = rs_arena_alloc(&out->arena, count, sizeof *out->operands);
    bool options_ended = false;
    for (size_t at = 0; at < count; at++) {
        const char *word = words[at];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            out->operands[out->operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (take_option(words, count, &at, out, err) != RS_OK) {
            return RS_BAD_INPUT;
        }
    }
    if (out->operand_count < command->min_operands || out->operand_count > command->max_operands) {
        return rs_fail(err, RS_BAD_INPUT, "usage: ringside %s %s; see `ringside %s --help`", command->name,
                       command->operands, command->name);
    }
    return RS_OK;
}

/* The row of an option that was given, or -1. */
static int given_row(const rs_arguments *arguments, const char *name)
{
    const int row = find_option(arguments->command, name, strlen(name));
    return row >= 0 && arguments->texts[row] ? row : -1;
}

bool rs_given(const rs_arguments *arguments, const char *name)
{
    return given_row(arguments, name) >= 0;
}

const char *rs_given_text(const rs_arguments *arguments, const char *name, const char *otherwise)
{
    const int row = given_row(arguments, name);
    return row >= 0 ? arguments->texts[row] : otherwise;
}

const char *const *rs_given_all(const rs_arguments *arguments, const char *name, size_t *count)
{
    const int row = given_row(arguments, name);
    *count = row >= 0 ? arguments->repeats[row].count : 0;
    return row >= 0 ? arguments->repeats[row].texts : NULL;
}

double rs_given_number(const rs_arguments *arguments, const char *name, double otherwise)
{
    const int row = given_row(arguments, name);
    return row >= 0 ? arguments->numbers[row] : otherwise;
}

int64_t rs_given_whole(const rs_arguments *arguments, const char *name, int64_t otherwise)
{
    const int row = given_row(arguments, name);
    return row >= 0 ? (int64_t)arguments->numbers[row] : otherwise;
}

uint64_t rs_given_seed(const rs_arguments *arguments, const rs_scenario *scenario)
{
    return (uint64_t)rs_given_whole(arguments, "--seed", (int64_t)rs_scenario_seed(scenario));
}
