/* Checking many files and folders on all cores. The results come in the order of the files, however they were shared
 * out, and every file has at least one.
 *
 *     rs_batch *batch = rs_batch_start(paths, &options, false);
 *     for (rs_result *result; (result = rs_batch_next(batch, -1)); rs_result_free(result)) { show(result); }
 *     rs_batch_free(batch);
 */
#ifndef RINGSIDE_BATCH_H
#define RINGSIDE_BATCH_H

#include "ringside/verify.h"

/* A file that was named, or found in a folder. */
typedef struct {
    const char *path;
    const char *within;  /* its path from the folder that was named; NULL if it was named itself */
    const char *refusal; /* why it is not to be read, or NULL */
    bool unreadable;     /* that reason is a fault, and not just that it is no ordinary file */
} rs_found_file;

typedef struct {
    const rs_found_file *items;
    size_t count;
} rs_found_files;

/* The path itself or, if it is a folder, what lies in it and below, by name. Names that begin with a dot are hidden. */
rs_found_files rs_find_files(const char *path, rs_arena *arena);

/* Whether a file's name says that it is a log, so that it is a fault if it holds none. */
bool rs_is_log_name(const char *path);

/* What a result tells of. */
typedef enum {
    RS_RESULT_BATTLE,     /* one battle's verdict */
    RS_RESULT_UNREADABLE, /* a file that could not be read to its end. The status is RS_BAD_INPUT */
    RS_RESULT_LEFT_OUT    /* something in a folder that is no log. The status is RS_OK */
} rs_result_kind;

/* For all but a battle, the verdict has only a status and a message. That of an unreadable file names it. */
typedef struct {
    rs_result_kind kind;
    const char *path;
    size_t battle; /* in its file, from 1; 0 for a game's own record, and for the other kinds */
    rs_verdict verdict;
    rs_arena arena; /* holds all of the above */
} rs_result;

/* Accepts NULL. */
void rs_result_free(rs_result *result);

/* Some files that are being checked. */
typedef struct rs_batch rs_batch;

/* Starts on files, folders and "-". It copies the paths and the options, whose listeners it does not use; what they
 * point to must outlive it. In the `background`, its threads let others go first. */
rs_batch *rs_batch_start(rs_names paths, const rs_verify_options *options, bool background);

/* The next result, which the caller owns. NULL if all have been given, or if none comes within that many milliseconds;
 * a negative number waits for as long as it takes. */
rs_result *rs_batch_next(rs_batch *batch, int milliseconds);

/* How far a batch has come. */
typedef struct {
    size_t files_done, files;         /* all results have been given once they are equal */
    uint64_t bytes_done, bytes_total; /* of the file whose turn it is; the total is 0 for a pipe */
} rs_batch_progress;

rs_batch_progress rs_batch_progress_of(rs_batch *batch);

/* Stops the work and releases it. Accepts NULL. */
void rs_batch_free(rs_batch *batch);

#endif
