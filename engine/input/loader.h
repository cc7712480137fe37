/* The context of loading one scenario: its memory, its files, its warnings and its first fault.
 *
 * A message names a value and the loader works out the rest (file, line, column and JSON path) by looking for it, so
 * no code carries a path around. The first fault sticks and later ones are dropped, so a reader may carry on after one
 * and test rs_load_ok only where a bad value could do harm. */
#ifndef RS_INPUT_LOADER_H
#define RS_INPUT_LOADER_H

#include "ringside/error.h"
#include "ringside/memory.h"
#include "ringside/value.h"

/* Past these, a document gives no places and a warning is left out. */
enum { RS_MAX_DOCUMENTS = 8, RS_MAX_WARNINGS = 50 };

/* More than any rule set reads beside its scenario. */
enum { RS_MAX_NAMED_FILES = 16 };

/* A tree that messages can point into. */
typedef struct {
    const char *name;
    const char *text; /* that it was parsed from, or NULL */
    const rs_value *root;
} rs_document;

/* Zero, with a `name`, is a loader that has read nothing. */
typedef struct rs_loader {
    rs_arena arena;     /* lives as long as the scenario */
    const char *name;   /* of the scenario, for messages */
    const char *folder; /* that its paths start from: "" or ending in '/'. NULL if it may name no file */
    rs_status status;
    rs_error error;
    rs_document documents[RS_MAX_DOCUMENTS];
    size_t document_count;
    const char *warnings[RS_MAX_WARNINGS + 1];
    size_t warning_count;
    const char *files[RS_MAX_NAMED_FILES]; /* that the scenario names and that have been read */
    size_t file_count;
    int32_t rules_version; /* the one to compile for: the latest, unless a replay names an earlier one */
    bool repeats_pass;     /* a key may be repeated, as in JSON that another tool wrote */
} rs_loader;

/* Whether there has been no fault. */
static inline bool rs_load_ok(const rs_loader *loader)
{
    return loader->status == RS_OK;
}

/* Notes bad input as "FILE:LINE:COLUMN: PATH: cause" and returns false. `at` may be NULL. */
bool rs_load_fail(rs_loader *loader, const rs_value *at, const char *format, ...) RS_PRINTF(3, 4);

/* Notes a fault whose message is complete, such as one in a sheet, and returns false. */
bool rs_load_fail_with(rs_loader *loader, rs_status status, const rs_error *error);

/* Notes a warning in the same form. The same one twice counts once. */
void rs_load_warn(rs_loader *loader, const rs_value *at, const char *format, ...) RS_PRINTF(3, 4);

/* The path that the text value `at` names, taken from the scenario's folder. NULL, and a fault, if it may name none. */
const char *rs_load_path(rs_loader *loader, const rs_value *at);

/* Notes that the scenario is made from this file too. `path` must last as long as the loader. */
void rs_load_note_file(rs_loader *loader, const char *path);

/* Decodes and parses the bytes of a JSON file, and lets messages point into it. NULL on a fault. */
const rs_value *rs_load_json(rs_loader *loader, const char *name, const char *bytes, size_t length);

/* The same for the file that the text value `at` names. */
const rs_value *rs_load_json_file(rs_loader *loader, const rs_value *at);

/* Lets messages give paths in a tree that was built rather than parsed. */
void rs_load_adopt(rs_loader *loader, const rs_value *root);

/* Words a message as rs_load_fail does, for a fault found later. */
void rs_load_describe(const rs_loader *loader, const rs_value *at, rs_error *out, const char *format, va_list arguments)
    RS_PRINTF(4, 0);

/* Appends "FILE:LINE:COLUMN: PATH", or as much of it as is known. Returns the line, or 0. */
size_t rs_load_place(const rs_loader *loader, const rs_value *at, rs_buffer *out);

#endif
