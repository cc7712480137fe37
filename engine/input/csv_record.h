/* One record of a CSV file, split into cells by libcsv. */
#ifndef RS_INPUT_CSV_RECORD_H
#define RS_INPUT_CSV_RECORD_H

#include <stdbool.h>

#include "input/sheet.h"
#include "ringside/memory.h"

/* Zero is empty, and one record can be split into again and again. */
typedef struct {
    rs_buffer text; /* the cells, trimmed, each ending in a NUL */
    size_t *starts;
    size_t count, capacity; /* `count` stops at RS_MAX_SHEET_COLUMNS + 1 */
    bool complete;
} rs_csv_record;

/* Splits the record at the start of `text`, which is not a line end, and returns where it stops: at a line end or the
 * NUL. Quotes are a spreadsheet's if they are well formed, and otherwise plain letters that end with their line. */
const char *rs_csv_record_split(rs_csv_record *record, const char *text, char separator);

/* Cell number `index`, or NULL past the last. */
const char *rs_csv_record_cell(const rs_csv_record *record, size_t index);

/* Releases the memory. */
void rs_csv_record_free(rs_csv_record *record);

#endif
