/* An importer turns one kind of log into ordinary events, each with its line in the user's own file. Nothing after it
 * knows where a battle came from. To add one, write a file or a folder here, and a line in the table in importers.c. */
#ifndef RS_IMPORT_IMPORTER_H
#define RS_IMPORT_IMPORTER_H

#include "import/log_text.h"
#include "import/skim.h"

/* The beginning of a file. */
typedef struct {
    rs_span text;
    bool final; /* no more of it will be shown */
    rs_json_shape json;
} rs_sample;

/* Whether a file is of a kind. */
typedef enum { RS_FIT_NO, RS_FIT_YES, RS_FIT_UNDECIDED } rs_fit;

typedef struct {
    const char *piece; /* what it reads at a time, and so what may be too large: "line", "row" */
    rs_fit (*fits)(const rs_sample *sample);

    size_t state_size; /* zeroed for each log */
    /* Gives the next `event` and its `line`, or the `line` of a cut. RS_READ_EVENT with no event stands for one that
     * log->offer took. The event is in `arena`. Once the log is closed, the result is never RS_READ_MORE. */
    rs_read (*next)(void *state, rs_log_text *log, rs_arena *arena, rs_entry *entry);
    void (*release)(void *state); /* may be NULL */
} rs_importer;

extern const rs_importer rs_lines_importer, rs_list_importer, rs_table_importer, rs_pack_importer, rs_showdown_importer;

/* What a file holds. */
typedef enum {
    RS_FILE_UNDECIDED,  /* more bytes are needed */
    RS_FILE_LOG,        /* that an importer reads */
    RS_FILE_UNREADABLE, /* recorded events in a layout that none does */
    RS_FILE_FOREIGN,    /* something known that is neither a log nor a scenario */
    RS_FILE_SCENARIO    /* or anything else: loading it says what is wrong */
} rs_file_kind;

/* Tells from a file's first bytes, in any encoding, what it is. Once they are the `whole` file, it always decides.
 * It sets *importer for a log, and names an unreadable or a foreign file in `why`. */
rs_file_kind rs_file_kind_of(const char *bytes, size_t length, bool whole, const rs_importer **importer, rs_error *why);

#endif
