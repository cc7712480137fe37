/* Finds the command, runs it, and turns its outcome into a message and an exit status. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "platform/program.h"
#include "ringside/file.h"

/* One entry for each file of commands/, which defines `const rs_command rs_NAME_command`. */
#define COMMANDS(X) X(run) X(verify) X(sim) X(check) X(convert) X(column) X(new)
#if RS_WITH_CLIENT
#define WINDOW_COMMANDS(X) X(watch) X(play) X(diff) X(export)
#else
#define WINDOW_COMMANDS(X)
#endif

#define DECLARE(name) extern const rs_command rs_##name##_command;
#define ADDRESS(name) &rs_##name##_command,

COMMANDS(DECLARE)
WINDOW_COMMANDS(DECLARE)
static const rs_command *const commands[] = {WINDOW_COMMANDS(ADDRESS) COMMANDS(ADDRESS)};

static const rs_command *find_command(const char *name)
{
    for (size_t i = 0; i < RS_COUNT(commands); i++) {
        if (strcmp(commands[i]->name, name) == 0) { return commands[i]; }
    }
    return NULL;
}

static void print_help(void)
{
    puts("Ringside animates, verifies and simulates turn-based battles.\n\n"
         "usage: ringside                 open the gallery\n"
         "       ringside FILE            watch a scenario or a replay; - is standard input\n"
         "       ringside --present       show the bundled battles, or FILE..., full screen and in a loop\n"
         "       ringside COMMAND ...\n\ncommands:");
    for (size_t i = 0; i < RS_COUNT(commands); i++) { printf("  %-9s%s\n", commands[i]->name, commands[i]->summary); }
    puts("\n`ringside COMMAND --help` lists a command's options; `ringside --version` prints the version.\n"
         "Exit status: 0 fine, 1 a replay is wrong, 2 bad input or usage, 3 the system failed.");
}

static void print_command_help(const rs_command *command)
{
    printf("usage: ringside %s %s%s\n\n%s\n", command->name, command->operands, command->options ? " [OPTION...]" : "",
           command->summary);
    if (command->options) { puts("\noptions:"); }
    for (const rs_option *option = command->options; option && option->name; option++) {
        char spelled[64];
        snprintf(spelled, sizeof spelled, "%s%s%s %s", option->brief ? option->brief : "", option->brief ? ", " : "",
                 option->name, option->value ? option->value : "");
        printf("  %-26s %s\n", spelled, option->help);
    }
}

static bool has_word(char *const *words, size_t count, const char *wanted)
{
    for (size_t i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], wanted) == 0) { return true; }
    }
    return false;
}

static rs_status run_command(const rs_command *command, char *const *words, size_t count, rs_error *err)
{
    rs_arguments arguments;
    rs_status status = rs_arguments_parse(command, words, count, &arguments, err);
    if (status == RS_OK) { status = command->run(&arguments, err); }
    rs_arena_free(&arguments.arena);
    return status;
}

/* Lets options come before the command's name as well as after it. */
static void move_command_first(char **words, size_t count)
{
    for (size_t at = 0; at < count && strcmp(words[at], "--") != 0; at++) {
        char *word = words[at];
        if (find_command(word)) {
            memmove(words + 1, words, at * sizeof *words);
            words[0] = word;
            return;
        }
        const bool may_be_value = at > 0 && words[at - 1][0] == '-';
        if (word[0] != '-' && !may_be_value) { return; }
    }
}

static rs_status dispatch(char **words, size_t count, rs_error *err)
{
    move_command_first(words, count);
    const bool help_word = count && strcmp(words[0], "help") == 0;
    const size_t skipped = help_word ? 1 : 0;
    const rs_command *named = count > skipped ? find_command(words[skipped]) : NULL;
    if (help_word || has_word(words, count, "--help") || has_word(words, count, "-h")) {
        named ? print_command_help(named) : print_help();
        return RS_OK;
    }
    if (has_word(words, count, "--version")) {
        puts("ringside " RS_VERSION);
        return RS_OK;
    }
    if (named) { return run_command(named, words + 1, count - 1, err); }
    const rs_command *watch = find_command("watch");
    if (watch) { return run_command(watch, words, count, err); }
    return rs_fail(err, RS_BAD_INPUT, "this build has no window; `ringside --help` lists its commands");
}

static void die_of_no_memory(void)
{
    rs_drafts_abandon();
    fflush(stdout);
    fputs("ringside: out of memory\n", stderr);
    _Exit(RS_SYSTEM);
}

int main(int argc, char **argv)
{
    rs_on_out_of_memory(die_of_no_memory);
    argv = rs_program_start(&argc, argv);
    rs_error err = {0};
    rs_status status = dispatch(argv + 1, argc > 0 ? (size_t)argc - 1 : 0, &err);
    if (status != RS_OK && err.text[0]) { rs_program_alert(err.text); }
    if (status != RS_OK) { rs_report(&err); }
    if (rs_finish_output(&err) != RS_OK) {
        status = RS_SYSTEM;
        rs_report(&err);
    }
    return (int)status;
}
