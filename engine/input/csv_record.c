/* libcsv is fed a line at a time, so that a stray quote in a sheet written without quoting costs no other row. */
#include "input/csv_record.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

enum { CELL_BLOCK_BYTES = 4096 };

/* The length of the blank that `text` starts or ends with, or 0. Spreadsheets leave no-break spaces too. */
static size_t blank_length(const char *text, size_t length, bool at_end)
{
    static const char *const blanks[] = {" ", "\t", "\u00a0"};
    for (size_t i = 0; i < RS_COUNT(blanks); i++) {
        const size_t size = strlen(blanks[i]);
        if (size <= length && memcmp(at_end ? text + length - size : text, blanks[i], size) == 0) { return size; }
    }
    return 0;
}

static void on_cell(void *bytes, size_t length, void *user)
{
    rs_csv_record *record = user;
    const char *text = length ? bytes : "";
    if (record->count > RS_MAX_SHEET_COLUMNS) { return; }
    for (size_t blank; (blank = blank_length(text, length, false)) > 0; text += blank) { length -= blank; }
    for (size_t blank; (blank = blank_length(text, length, true)) > 0;) { length -= blank; }
    record->starts = rs_grow(record->starts, &record->capacity, record->count + 1, sizeof *record->starts);
    record->starts[record->count++] = record->text.length;
    rs_buffer_add(&record->text, text, length);
    rs_buffer_add(&record->text, "", 1);
}

static void on_end(int terminator, void *user)
{
    (void)terminator;
    ((rs_csv_record *)user)->complete = true;
}

/* libcsv would count a tab as a space even where it is the separator. */
static int is_space(unsigned char c)
{
    return c == ' ';
}

/* Returns where the record stops, or NULL if its quotes are malformed. A `quote` of NUL turns quoting off. */
static const char *split(rs_csv_record *record, const char *text, char separator, char quote)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_quote(&parser, (unsigned char)quote);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, CELL_BLOCK_BYTES);
    rs_buffer_truncate(&record->text, 0);
    record->count = 0;
    record->complete = false;
    for (;;) {
        const size_t length = strcspn(text, "\r\n");
        if (csv_parse(&parser, text, length, on_cell, on_end, record) != length) { break; }
        text += length;
        csv_parse(&parser, *text ? text : "\n", 1, on_cell, on_end, record);
        if (record->complete || !*text) { break; }
        text++;
    }
    if (csv_error(&parser) == CSV_ENOMEM) { rs_out_of_memory(); }
    csv_free(&parser);
    return record->complete ? text : NULL;
}

const char *rs_csv_record_split(rs_csv_record *record, const char *text, char separator)
{
    const char *end = split(record, text, separator, '"');
    if (!end) { end = split(record, text, separator, '\0'); }
    if (!end) { rs_out_of_memory(); } /* with no quotes, libcsv fails for nothing else */
    return end;
}

const char *rs_csv_record_cell(const rs_csv_record *record, size_t index)
{
    return index < record->count ? record->text.data + record->starts[index] : NULL;
}

void rs_csv_record_free(rs_csv_record *record)
{
    rs_buffer_free(&record->text);
    free(record->starts);
    *record = (rs_csv_record){0};
}
