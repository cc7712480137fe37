/* ringside verify: checks replays, and says of each battle whether it is true or where it first is not. */
#include "commands/verify.h"

#include <inttypes.h>
#include <stdio.h>

#include "commands/page.h"
#include "platform/files.h"
#include "progress.h"

enum { PATIENCE_MS = 100 }; /* for a result, before the progress line is seen to */

typedef struct {
    rs_verify_options options;
    bool json, quiet;
    const char *junit;
    rs_buffer cases;
    rs_report_page *page;
    rs_summary summary;
    rs_progress_line progress;
} job;

rs_verify_options rs_given_check(const rs_arguments *arguments)
{
    rs_verify_options check = {.all = rs_given(arguments, "--all"),
                               .strict = rs_given(arguments, "--strict"),
                               .engine = rs_given_text(arguments, "--engine", NULL),
                               .engine_seconds = rs_given_number(arguments, "--engine-timeout", 0),
                               .pre = rs_given_text(arguments, "--pre", NULL)};
    check.allowed.items = rs_given_all(arguments, "--allow", &check.allowed.count);
    check.ignored.items = rs_given_all(arguments, "--ignore", &check.ignored.count);
    if (check.engine) { check.level = RS_LEVEL_ENGINE; }
    if (rs_given(arguments, "--auto")) { check.level = RS_LEVEL_BEST; }
    if (rs_given(arguments, "--audit")) { check.level = RS_LEVEL_AUDIT; }
    return check;
}

rs_status rs_vet_given_check(const rs_arguments *arguments, rs_error *err)
{
    const rs_verify_options check = rs_given_check(arguments);
    if (check.level == RS_LEVEL_AUDIT && (check.engine || rs_given(arguments, "--auto"))) {
        return rs_fail(err, RS_BAD_INPUT, "--audit reruns nothing, so it cannot go with %s",
                       check.engine ? "--engine" : "--auto");
    }
    if (check.engine && !check.engine[0]) { return rs_fail(err, RS_BAD_INPUT, "--engine: the command is empty"); }
    return rs_verify_options_check(&check, err);
}

static void show_progress(job *j, rs_batch_progress at)
{
    const size_t done = j->summary.passed + j->summary.wrong;
    if (at.files > 1) {
        rs_progress_show(&j->progress, (double)at.files_done / (double)at.files,
                         "verifying: %zu battles done, %zu wrong", done, j->summary.wrong);
        return;
    }
    rs_progress_show(&j->progress, -1, "verifying: %zu battles done, %zu wrong; %" PRIu64 "%s", done, j->summary.wrong,
                     at.bytes_total ? at.bytes_done * 100 / at.bytes_total : at.bytes_done >> 20,
                     at.bytes_total ? "% of this file" : " MiB read");
}

static void print_result(job *j, const rs_result *result)
{
    const rs_status status = result->verdict.status;
    rs_buffer out = {0};
    if (result->kind == RS_RESULT_BATTLE && !(j->quiet && status == RS_OK)) {
        if (j->json) {
            rs_result_put_json(&out, result, &j->options);
        } else if (!j->quiet) {
            rs_result_put_text(&out, result, &j->options);
        } else if (status == RS_MISMATCH) {
            rs_result_put_faults(&out, result, &j->options);
        }
    }
    if (status > RS_MISMATCH || (out.length && j->progress.shown && rs_is_terminal(RS_STDOUT))) {
        rs_progress_hide(&j->progress);
    }
    rs_print(&out);
    rs_buffer_free(&out);
    if (status > RS_MISMATCH) {
        rs_error why;
        rs_result_explain(result, &why);
        rs_report(&why);
    }
}

static void check_all(job *j, rs_names paths)
{
    rs_batch *batch = rs_batch_start(paths, &j->options, false);
    for (;;) {
        rs_result *result = rs_batch_next(batch, PATIENCE_MS);
        const rs_batch_progress at = rs_batch_progress_of(batch);
        if (result) {
            print_result(j, result);
            rs_summary_add(&j->summary, result);
            if (j->junit) { rs_junit_add(&j->cases, result, &j->options); }
            if (RS_WITH_PAGES && j->page) { rs_report_page_add(j->page, result); }
            rs_result_free(result);
        } else if (at.files_done == at.files) {
            break;
        } else {
            rs_flush_output();
        }
        show_progress(j, at);
    }
    rs_batch_free(batch);
    rs_progress_hide(&j->progress);
}

static void print_summary(job *j)
{
    rs_summary *summary = &j->summary;
    rs_buffer out = {0};
    if (j->quiet || (!j->json && summary->passed + summary->wrong + summary->unchecked + summary->left_out.count > 1)) {
        rs_summary_put(&out, summary);
    } else {
        rs_summary_put_left_out(&out, summary);
    }
    rs_flush_output();
    fputs(rs_buffer_text(&out), stderr);
    rs_buffer_free(&out);
}

/* `--junit *.jsonl`, with the report's own name forgotten, must not cost a replay. */
static rs_status check_report_path(const rs_arguments *arguments, const char *path, rs_error *err)
{
    bool is_input = rs_is_log_name(path);
    for (size_t i = 0; i < arguments->operand_count; i++) {
        is_input |= rs_same_file(rs_path_info(path), rs_path_info(arguments->operands[i]));
    }
    return is_input ? rs_fail(err, RS_BAD_INPUT,
                              "--junit: \"%s\" looks like a replay; name a report, such as report.xml", path)
                    : RS_OK;
}

static rs_status begin_page(const rs_arguments *arguments, rs_report_page **out, rs_error *err)
{
    if (!rs_page_asked_for(arguments)) {
        return rs_fail(err, RS_BAD_INPUT, "-o: expected a name that ends in .html, not \"%s\"",
                       rs_given_text(arguments, "--output", ""));
    }
    return RS_WITH_PAGES ? rs_report_page_new(arguments, out, err)
                         : rs_fail(err, RS_BAD_INPUT, "-o: this build has no client, so it writes no page");
}

static rs_status verify(const rs_arguments *arguments, rs_error *err)
{
    job j = {.options = rs_given_check(arguments),
             .json = rs_given(arguments, "--json"),
             .quiet = rs_given(arguments, "--quiet"),
             .junit = rs_given_text(arguments, "--junit", NULL),
             .progress = rs_progress_start()};
    rs_status status = rs_vet_given_check(arguments, err);
    if (status == RS_OK && j.junit) { status = check_report_path(arguments, j.junit, err); }
    if (status == RS_OK && rs_given(arguments, "--output")) { status = begin_page(arguments, &j.page, err); }
    if (status != RS_OK) { return status; }
    check_all(&j, (rs_names){arguments->operands, arguments->operand_count});
    print_summary(&j);
    if (j.junit) { status = rs_junit_write(j.junit, &j.cases, &j.summary, err); }
    if (RS_WITH_PAGES && j.page) {
        if (status != RS_OK) { rs_report(err); }
        const rs_status written = rs_report_page_finish(j.page, err);
        status = written > status ? written : status;
    }
    rs_summary_free(&j.summary);
    rs_buffer_free(&j.cases);
    return status > j.summary.worst ? status : j.summary.worst;
}

static const rs_option options[] = {
    {"--auto", NULL, "make the strongest check that each battle allows"},
    RS_CHECK_OPTIONS,
    {"--all", NULL, "list every fault of a battle, not just the first"},
    {"--quiet", NULL, "print only what failed, and the summary", .brief = "-q"},
    RS_JSON_OPTION,
    {"--junit", "FILE", "also write JUnit XML, with a test case for each battle", RS_OPTION_TEXT},
    {"--output", "OUT.html", "also write a page, in which each wrong battle opens on its fault", RS_OPTION_TEXT,
     .brief = "-o"},
    {0}};

const rs_command rs_verify_command = {
    "verify", "REPLAY...", "Check replays, or folders of them, and name the first wrong event", 1, SIZE_MAX,
    options,  verify};
