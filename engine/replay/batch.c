/* Each worker takes the next file and queues its results on that file's job. The caller empties the jobs in order, and
 * workers stay only so far ahead of it, which bounds the memory. */
#include "ringside/batch.h"

#include <stdlib.h>

#include "platform/path.h"
#include "platform/thread.h"
#include "replay/verifier.h"

enum { MOST_WORKERS = 64, MOST_FILES_AHEAD = 512 };

typedef struct {
    rs_batch *batch;
    rs_found_file file;
    const char *closes; /* the folder whose last file this is, or NULL */
    rs_result **results;
    size_t given, count, capacity;
    uint64_t bytes_done, bytes_total;
    bool done;
} job;

struct rs_batch {
    rs_verify_options options;
    rs_arena arena;
    job *jobs;
    size_t count, capacity;
    rs_thread *workers[MOST_WORKERS];
    size_t worker_count;
    bool background;
    atomic_bool stop;

    rs_lock *lock; /* over the jobs' results and progress, and what follows */
    rs_condition *results_came, *room_came;
    size_t taken, current; /* the next job for a worker, and for the caller */
    bool found_log;        /* in the folder whose results are being given */
};

void rs_result_free(rs_result *result)
{
    if (!result) { return; }
    rs_arena_free(&result->arena);
    free(result);
}

static rs_result *new_result(rs_result_kind kind, const char *path, size_t battle, const rs_verdict *verdict)
{
    rs_result *result = rs_alloc(1, sizeof *result);
    result->kind = kind;
    result->path = rs_arena_copy(&result->arena, path);
    result->battle = battle;
    result->verdict = rs_verdict_copy(&result->arena, verdict);
    return result;
}

static rs_result *no_battle(rs_result_kind kind, const char *path, const char *message)
{
    const rs_verdict verdict = {kind == RS_RESULT_UNREADABLE ? RS_BAD_INPUT : RS_OK, .message = message};
    return new_result(kind, path, 0, &verdict);
}

static void queue(job *j, rs_result *result)
{
    rs_batch *batch = j->batch;
    rs_lock_take(batch->lock);
    if (j->given == j->count) { j->given = j->count = 0; }
    j->results = rs_grow(j->results, &j->capacity, j->count + 1, sizeof(rs_result *));
    j->results[j->count++] = result;
    if (j == &batch->jobs[batch->current]) { rs_condition_wake(batch->results_came); }
    rs_lock_release(batch->lock);
}

static void queue_verdict(void *user, size_t battle, const rs_verdict *verdict)
{
    job *j = user;
    queue(j, new_result(RS_RESULT_BATTLE, j->file.path, battle, verdict));
}

static void note_progress(void *user, uint64_t done, uint64_t total)
{
    job *j = user;
    rs_lock_take(j->batch->lock);
    j->bytes_done = done;
    j->bytes_total = total;
    rs_lock_release(j->batch->lock);
}

/* Why a file in a folder is let be, or NULL if what it holds is a fault. A broken .json may have been a log. */
static const char *reason_to_leave_out(const rs_found_file *file, rs_holding holds)
{
    if (!file->within || holds == RS_HOLDS_LOG || rs_is_log_name(file->path)) { return NULL; }
    if (holds == RS_HOLDS_JSON) { return "a scenario, or other JSON with no events"; }
    const bool json = rs_path_has_extension(file->path, ".json") || rs_path_has_extension(file->path, ".json.gz");
    return json ? NULL : "not a log of any known kind";
}

static void check_file(job *j)
{
    const rs_found_file *file = &j->file;
    rs_error err;
    if (file->unreadable) {
        rs_fail(&err, RS_BAD_INPUT, "%s: %s", file->path, file->refusal);
        queue(j, no_battle(RS_RESULT_UNREADABLE, file->path, err.text));
        return;
    }
    const char *reason = file->refusal;
    rs_verify_options options = j->batch->options;
    options.skip_scenarios = false;
    options.on_verdict = queue_verdict;
    options.on_progress = note_progress;
    options.user = j;
    rs_holding holds;
    if (!reason && rs_verify_any_file(file->path, &options, &j->batch->stop, &holds, &err) == RS_OK) { return; }
    if (!reason) { reason = reason_to_leave_out(file, holds); }
    queue(j, no_battle(reason ? RS_RESULT_LEFT_OUT : RS_RESULT_UNREADABLE, file->path, reason ? reason : err.text));
}

/* Call it with the lock held. */
static void do_next_job(rs_batch *batch)
{
    job *j = &batch->jobs[batch->taken++];
    rs_lock_release(batch->lock);
    if (j->file.path) { check_file(j); }
    rs_lock_take(batch->lock);
    j->done = true;
    if (j == &batch->jobs[batch->current]) { rs_condition_wake(batch->results_came); }
}

static void work(void *user)
{
    rs_batch *batch = user;
    if (batch->background) { rs_thread_give_way(); }
    rs_lock_take(batch->lock);
    while (!batch->stop && batch->taken < batch->count) {
        if (batch->taken - batch->current < MOST_FILES_AHEAD) {
            do_next_job(batch);
        } else {
            rs_condition_wait(batch->room_came, batch->lock);
        }
    }
    rs_lock_release(batch->lock);
}

/* An empty folder has one job, with no file, so that there is something to close it. */
static void add_jobs(rs_batch *batch, const char *path)
{
    const rs_found_files files = rs_find_files(path, &batch->arena);
    const size_t count = files.count ? files.count : 1;
    batch->jobs = rs_grow(batch->jobs, &batch->capacity, batch->count + count, sizeof(job));
    for (size_t i = 0; i < count; i++) {
        batch->jobs[batch->count++] = (job){batch, files.count ? files.items[i] : (rs_found_file){0}};
    }
    batch->jobs[batch->count - 1].closes = rs_arena_copy(&batch->arena, path);
}

rs_batch *rs_batch_start(rs_names paths, const rs_verify_options *options, bool background)
{
    rs_batch *batch = rs_alloc(1, sizeof *batch);
    batch->background = background;
    batch->options = *options;
    batch->lock = rs_lock_new();
    batch->results_came = rs_condition_new();
    batch->room_came = rs_condition_new();
    for (size_t i = 0; i < paths.count; i++) { add_jobs(batch, paths.items[i]); }
    const size_t cores = rs_processor_count();
    for (size_t i = 0; i < cores && i < batch->count && i < MOST_WORKERS; i++) {
        batch->workers[batch->worker_count] = rs_thread_start(work, batch);
        batch->worker_count += batch->workers[batch->worker_count] != NULL;
    }
    return batch;
}

/* The next result that is there already, or NULL. Call it with the lock held. */
static rs_result *take_result(rs_batch *batch)
{
    while (batch->current < batch->count) {
        job *j = &batch->jobs[batch->current];
        if (j->given < j->count) {
            batch->found_log |= j->results[j->given]->kind != RS_RESULT_LEFT_OUT;
            return j->results[j->given++];
        }
        if (!j->done) { break; }
        batch->current++;
        rs_condition_wake(batch->room_came);
        const bool barren = j->closes && !batch->found_log;
        if (j->closes) { batch->found_log = false; }
        if (!barren) { continue; }
        rs_error err;
        rs_fail(&err, RS_BAD_INPUT, "%s: no file in this folder is a replay or a log", j->closes);
        return no_battle(RS_RESULT_UNREADABLE, j->closes, err.text);
    }
    return NULL;
}

rs_result *rs_batch_next(rs_batch *batch, int milliseconds)
{
    rs_lock_take(batch->lock);
    rs_result *result = take_result(batch);
    for (bool again = true; !result && again && batch->current < batch->count; again = milliseconds < 0) {
        if (batch->worker_count == 0) {
            do_next_job(batch);
        } else if (milliseconds < 0) {
            rs_condition_wait(batch->results_came, batch->lock);
        } else if (milliseconds > 0) {
            rs_condition_wait_for(batch->results_came, batch->lock, milliseconds);
        }
        result = take_result(batch);
    }
    rs_lock_release(batch->lock);
    return result;
}

rs_batch_progress rs_batch_progress_of(rs_batch *batch)
{
    rs_lock_take(batch->lock);
    rs_batch_progress progress = {batch->current, batch->count};
    if (batch->current < batch->count) {
        progress.bytes_done = batch->jobs[batch->current].bytes_done;
        progress.bytes_total = batch->jobs[batch->current].bytes_total;
    }
    rs_lock_release(batch->lock);
    return progress;
}

void rs_batch_free(rs_batch *batch)
{
    if (!batch) { return; }
    rs_lock_take(batch->lock);
    batch->stop = true;
    rs_condition_wake(batch->room_came);
    rs_lock_release(batch->lock);
    for (size_t i = 0; i < batch->worker_count; i++) { rs_thread_join(batch->workers[i]); }
    for (size_t i = 0; i < batch->count; i++) {
        job *j = &batch->jobs[i];
        while (j->given < j->count) { rs_result_free(j->results[j->given++]); }
        free(j->results);
    }
    rs_condition_free(batch->results_came);
    rs_condition_free(batch->room_came);
    rs_lock_free(batch->lock);
    rs_arena_free(&batch->arena);
    free(batch->jobs);
    free(batch);
}
