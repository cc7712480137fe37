/* The command line. Each command is one file, tools/cli/commands/NAME.c, and one entry of the table in main.c.
 * Its options are a table too, from which parsing, --help and the messages for bad usage all follow. */
#ifndef RS_TOOLS_COMMAND_H
#define RS_TOOLS_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ringside/battle.h"
#include "ringside/limits.h"
#include "ringside/replay.h"
#include "ringside/shell.h"

enum { RS_MAX_OPTIONS = 40 };

/* What follows an option. */
typedef enum {
    RS_OPTION_FLAG,   /* nothing */
    RS_OPTION_WHOLE,  /* a whole number from `min` to `max` */
    RS_OPTION_NUMBER, /* any number from `min` to `max` */
    RS_OPTION_TEXT,
    RS_OPTION_TEXTS /* text, and the option may be repeated: see rs_given_all */
} rs_option_kind;

/* One row of a table, which ends with {0}. */
typedef struct {
    const char *name;  /* "--seed" */
    const char *value; /* "N" in the help; NULL for a flag */
    const char *help;
    rs_option_kind kind;
    double min, max;
    const char *brief; /* "-n", if it has a short form */
} rs_option;

typedef struct rs_arguments rs_arguments;

/* One command. */
typedef struct {
    const char *name;
    const char *operands; /* "FILE..." in the help */
    const char *summary;  /* one line */
    size_t min_operands, max_operands;
    const rs_option *options;
    /* Returns the exit status. Whatever it leaves in `err` is printed for it. */
    rs_status (*run)(const rs_arguments *arguments, rs_error *err);
} rs_command;

/* A command line that has passed its command's table. */
struct rs_arguments {
    const rs_command *command;
    const char **operands;
    size_t operand_count;
    const char *texts[RS_MAX_OPTIONS]; /* by row; NULL if not given */
    double numbers[RS_MAX_OPTIONS];
    struct {
        const char **texts; /* in the order given */
        size_t count;
    } repeats[RS_MAX_OPTIONS];
    rs_arena arena;
};

/* Rows that several commands share. */
// clang-format off
#define RS_SEED_OPTION {"--seed", "N", "play with this seed, not the scenario's", RS_OPTION_WHOLE, 0, RS_MAX_SEED}
#define RS_THEME_OPTION {"--theme", "FILE", "draw with this theme's art, over the battle's own", RS_OPTION_TEXT}
#define RS_JSON_OPTION {"--json", NULL, "print JSON, for scripts"}
#define RS_PRE_OPTION {"--pre", "COMMAND", "pipe each input through this command first, such as jq", RS_OPTION_TEXT}
// clang-format on

/* Checks `words` against the command's table. The caller frees out->arena, even on failure. */
rs_status rs_arguments_parse(const rs_command *command, char *const *words, size_t count, rs_arguments *out,
                             rs_error *err);

/* Whether the option was given. One that is not in the command's table never is. */
bool rs_given(const rs_arguments *arguments, const char *name);

/* The option's value, or `otherwise`. */
const char *rs_given_text(const rs_arguments *arguments, const char *name, const char *otherwise);
double rs_given_number(const rs_arguments *arguments, const char *name, double otherwise);
int64_t rs_given_whole(const rs_arguments *arguments, const char *name, int64_t otherwise);

/* Every value of an RS_OPTION_TEXTS option, in order, with their number in *count. */
const char *const *rs_given_all(const rs_arguments *arguments, const char *name, size_t *count);

/* The value of --seed, or else the scenario's own. */
uint64_t rs_given_seed(const rs_arguments *arguments, const rs_scenario *scenario);

/* Prints a fault on standard error and empties it, for a batch that carries on. */
void rs_report(rs_error *err);

/* Prints a scenario's warnings on standard error. */
void rs_report_warnings(const rs_scenario *scenario);

/* Loads a scenario and prints its warnings. */
rs_status rs_load_and_warn(const char *path, rs_scenario **out, rs_error *err);

/* Reads a file of either kind. A scenario is loaded, with its warnings printed, into *scenario. A replay's events go
 * to `on_event`, and *scenario is NULL; one that is cut in mid-line is bad input from there. `pre` is the
 * command of --pre, or NULL. */
rs_status rs_read_either(const char *path, const char *pre, void (*on_event)(void *user, const rs_entry *entry),
                         void *user, rs_scenario **scenario, rs_error *err);

/* Runs `visit` on each operand, printing each fault, and returns the highest status. */
rs_status rs_each_operand(const rs_arguments *arguments,
                          rs_status (*visit)(const rs_arguments *arguments, const char *path, rs_error *err));

/* Writes data to standard output. A failure is noticed, and reported, when the program ends. */
void rs_print(const rs_buffer *text);

/* Sends on what has been printed. Use it for fflush(stdout): it remembers why a write failed. */
void rs_flush_output(void);

/* Flushes for the last time, and says whether all that was printed arrived. */
rs_status rs_finish_output(rs_error *err);

#endif
