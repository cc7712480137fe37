/* ringside verify: checks replays, and says of each battle whether it is true or where it first is not. */
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "commands/verify.h"
#include "progress.h"
#include "ringside/file.h"

typedef struct {
    rs_level level;
    bool json;
    const char *path; /* the file in hand */
    rs_status worst;
    size_t passed, wrong, unchecked;
    rs_progress_line progress;
} batch;

static void show_progress(void *user, uint64_t done, uint64_t total)
{
    batch *all = user;
    rs_progress_show(&all->progress, -1, "verifying: %zu battles done, %zu wrong; %" PRIu64 "%s",
                     all->passed + all->wrong, all->wrong, total ? done * 100 / total : done >> 20,
                     total ? "% of this file" : " MiB read");
}

static void note_status(batch *all, rs_status status)
{
    if (status > all->worst) { all->worst = status; }
}

static void report_fault(batch *all, rs_status status, rs_error *err)
{
    rs_progress_hide(&all->progress);
    fflush(stdout);
    rs_report(err);
    note_status(all, status);
    all->unchecked++;
}

static void print_verdict(void *user, size_t battle, const rs_verdict *verdict)
{
    batch *all = user;
    rs_buffer out = {0};
    if (all->json) {
        rs_verdict_put_json(&out, all->path, battle, verdict);
    } else {
        rs_verdict_put_text(&out, all->path, battle, verdict);
    }
    if (all->progress.shown && isatty(STDOUT_FILENO)) { rs_progress_hide(&all->progress); }
    rs_print(&out);
    rs_buffer_free(&out);

    all->passed += verdict->status == RS_OK;
    all->wrong += verdict->status == RS_MISMATCH;
    note_status(all, verdict->status);
    if (verdict->status == RS_BAD_INPUT) {
        rs_error err;
        rs_fail(&err, RS_BAD_INPUT, "%s:%zu: %s%s", rs_file_name(all->path), verdict->line, verdict->message,
                verdict->level == RS_LEVEL_RERUN ? " (--audit checks its bookkeeping alone)" : "");
        report_fault(all, RS_BAD_INPUT, &err);
    }
}

static void verify_file(batch *all, const char *path, bool skip_scenarios)
{
    const rs_verify_options options = {all->level, skip_scenarios, print_verdict, show_progress, all};
    rs_error err;
    all->path = path;
    const rs_status status = rs_verify_file(path, &options, &err);
    if (status != RS_OK) { report_fault(all, status, &err); }
}

static bool ends_with(const char *name, const char *ending)
{
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* A .json file may be a replay, a match record, or the scenario that lies beside them. Links to folders are not
 * followed, since they can loop. */
static void verify_folder(batch *all, const char *folder)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0) {
        rs_error err;
        report_fault(all, rs_fail(&err, RS_BAD_INPUT, "%s: %s", folder, strerror(errno)), &err);
    }
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const bool plain_json = ends_with(name, ".json");
        rs_buffer path = {0};
        struct stat facts;
        rs_buffer_format(&path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
        if (lstat(path.data, &facts) == 0 && S_ISDIR(facts.st_mode)) {
            verify_folder(all, path.data);
        } else if (plain_json || ends_with(name, ".jsonl") || ends_with(name, ".ndjson")) {
            if (stat(path.data, &facts) != 0 || S_ISREG(facts.st_mode)) { verify_file(all, path.data, plain_json); }
        }
        rs_buffer_free(&path);
        free(entries[i]);
    }
    free(entries);
}

static size_t seen(const batch *all)
{
    return all->passed + all->wrong + all->unchecked;
}

static void verify_operand(batch *all, const char *path)
{
    struct stat facts;
    if (strcmp(path, "-") == 0 || stat(path, &facts) != 0 || !S_ISDIR(facts.st_mode)) {
        verify_file(all, path, false);
        return;
    }
    const size_t before = seen(all);
    verify_folder(all, path);
    if (seen(all) == before) {
        rs_error err;
        rs_fail(&err, RS_BAD_INPUT, "%s: no .jsonl, .ndjson or .json file in this folder is a replay", path);
        report_fault(all, RS_BAD_INPUT, &err);
    }
}

static rs_status verify(const rs_arguments *arguments, rs_error *err)
{
    (void)err;
    batch all = {.level = rs_given(arguments, "--audit") ? RS_LEVEL_AUDIT : RS_LEVEL_RERUN,
                 .json = rs_given(arguments, "--json"),
                 .progress = rs_progress_start()};
    for (size_t i = 0; i < arguments->operand_count; i++) { verify_operand(&all, arguments->operands[i]); }
    rs_progress_hide(&all.progress);
    if (seen(&all) > 1 && !all.json) {
        fflush(stdout);
        fprintf(stderr, "%zu passed, %zu wrong, %zu could not be checked\n", all.passed, all.wrong, all.unchecked);
    }
    return all.worst;
}

static const rs_option options[] = {
    {"--audit", NULL, "rerun nothing; check the bookkeeping that holds for any engine"}, RS_JSON_OPTION, {0}};

const rs_command rs_verify_command = {
    "verify", "REPLAY...", "Check replays, or folders of them, and name the first wrong event", 1, SIZE_MAX,
    options,  verify};
