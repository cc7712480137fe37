#include "ringside/shell.h"

#include <string.h>

static void put_quoted(rs_buffer *out, const char *lead, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/@:";
    rs_buffer shown = {0};
    rs_buffer_printable(&shown, word);
    const bool printable = strcmp(rs_buffer_text(&shown), word) == 0;
    const bool quoted = word[strspn(word, plain)] != '\0';
    rs_buffer_free(&shown);
    rs_buffer_format(out, "%s%s%s", lead, printable ? "" : "$", quoted ? "'" : "");
    for (const char *c = word; *c; c++) {
        if (!printable && !strchr(plain, *c)) {
            rs_buffer_format(out, "\\%03o", (unsigned char)*c);
        } else {
            rs_buffer_add(out, *c == '\'' ? "'\\''" : c, *c == '\'' ? 4 : 1);
        }
    }
    rs_buffer_put(out, quoted ? "'" : "");
}

void rs_put_shell_word(rs_buffer *out, const char *path)
{
    put_quoted(out, path[0] == '-' ? "./" : "", path);
}

void rs_put_check_options(rs_buffer *out, const rs_verify_options *options)
{
    const struct {
        const char *name;
        rs_names values;
    } repeated[] = {{"--pre", {&options->pre, options->pre != NULL}},
                    {"--engine", {&options->engine, options->engine != NULL}},
                    {"--allow", options->allowed},
                    {"--ignore", options->ignored}};
    for (size_t i = 0; i < RS_COUNT(repeated); i++) {
        for (size_t k = 0; k < repeated[i].values.count; k++) {
            rs_buffer_format(out, " %s ", repeated[i].name);
            put_quoted(out, "", repeated[i].values.items[k]);
        }
    }
    rs_buffer_put(out, options->level == RS_LEVEL_AUDIT ? " --audit" : "");
    rs_buffer_put(out, options->strict ? " --strict" : "");
}
