/* Naming a file in messages, and writing one so that a failure leaves the old file whole. */
#ifndef RINGSIDE_FILE_H
#define RINGSIDE_FILE_H

#include <stddef.h>

#include "ringside/error.h"

/* How messages name a path: itself, or "<stdin>" for "-". */
const char *rs_file_name(const char *path);

/* Writes all of `bytes` to an open file, which messages call `name`. */
rs_status rs_write_all(int descriptor, const void *bytes, size_t length, const char *name, rs_error *err);

/* A new version of a file, written beside it and then renamed over it. Zero is no draft. */
typedef struct {
    char *path;      /* where it will go, with symbolic links followed */
    char *temporary; /* where it is meanwhile, for another program to write; NULL if `path` is a device or a pipe */
    int descriptor;
} rs_draft;

/* Creates the draft, empty. On success it must be given to rs_draft_commit or rs_draft_discard. */
rs_status rs_draft_open(rs_draft *draft, const char *path, rs_error *err);

/* Appends to the draft. */
rs_status rs_draft_write(rs_draft *draft, const void *bytes, size_t length, rs_error *err);

/* Puts the draft on disk in the file's place, or else discards it. */
rs_status rs_draft_commit(rs_draft *draft, rs_error *err);

/* Removes the draft. Accepts one that was committed or never opened. */
void rs_draft_discard(rs_draft *draft);

/* Removes the files of all open drafts, for a program that must end at once, as when memory runs out. */
void rs_drafts_abandon(void);

/* Replaces a file with `bytes`, through a draft. */
rs_status rs_file_write(const char *path, const void *bytes, size_t length, rs_error *err);

#endif
