/* A CSV sheet whose rows are looked up by a number, read as a game wrote it or as a spreadsheet saved it again.
 *
 * Columns are found by name, and the header by its columns, which also settles the separator. Cells stay text until
 * they are asked for, so only the rows in use are judged. Faults and warnings go to a loader and name the sheet and the
 * line; after one, every reader here returns something harmless. */
#ifndef RS_INPUT_SHEET_H
#define RS_INPUT_SHEET_H

#include "input/loader.h"

enum {
    RS_MAX_SHEET_ROWS = 200000,
    RS_MAX_SHEET_COLUMNS = 16384,
    RS_MAX_SHEET_REPEATS = 1000, /* rows with one key */
    RS_SHEET_ONE = 10000         /* a decimal is read in ten-thousandths */
};

/* A column that a sheet must have. A table of them ends with {0}, and its first is the key. */
typedef struct {
    const char *name;  /* in lower case */
    const char *alias; /* another name, or NULL */
    bool text;         /* it never holds a number */
} rs_sheet_column;

typedef struct rs_sheet rs_sheet;

/* A row that is switched on: its first cell does not start with `_`, and it has a key. */
typedef struct {
    const rs_sheet *sheet;
    const char **cells; /* by the table's columns, trimmed; NULL past the end of a short row */
    int64_t key;
    size_t line;
    bool overlong; /* it has something beyond the header's last column */
    bool unended;  /* the file stops in it, with no line end */
} rs_row;

/* Rows with one key, in the file's order. */
typedef struct {
    const rs_row *first;
    size_t count;
} rs_rows;

/* Reads the bytes of a sheet, in any encoding that decode.h knows. NULL on a fault. The loader, the name and the
 * columns are borrowed. */
rs_sheet *rs_sheet_parse(rs_loader *loader, const char *name, const char *bytes, size_t length,
                         const rs_sheet_column *columns);

/* The same for a file. */
rs_sheet *rs_sheet_load(rs_loader *loader, const char *path, const rs_sheet_column *columns);

/* Accepts NULL. */
void rs_sheet_free(rs_sheet *sheet);

/* Every row, by rising key and not yet judged. */
rs_rows rs_sheet_rows(const rs_sheet *sheet);

/* The rows with that key. One whose cells cannot be matched to the columns is a fault. Accepts a NULL sheet. */
rs_rows rs_sheet_select(const rs_sheet *sheet, int64_t key);

/* The row with that key, or NULL. A second one is a fault. Accepts a NULL sheet. */
const rs_row *rs_sheet_find(const rs_sheet *sheet, int64_t key);

/* Notes bad input as "SHEET:LINE: COLUMN: cause" and returns false. */
bool rs_row_fail(const rs_row *row, size_t column, const char *format, ...) RS_PRINTF(3, 4);

/* A cell as it stands. It lives as long as the sheet. */
const char *rs_row_text(const rs_row *row, size_t column);

/* A cell as an exact count of ten-thousandths. An empty one is 0. */
int64_t rs_row_decimal(const rs_row *row, size_t column);

/* A cell as a whole number from `min` to `max`. An empty one is 0. */
int64_t rs_row_whole(const rs_row *row, size_t column, int64_t min, int64_t max);

/* A cell as a flag: 1 or TRUE; 0, FALSE or empty. */
bool rs_row_flag(const rs_row *row, size_t column);

/* The index of a cell's word in `words`, which ends with NULL. */
int32_t rs_row_word(const rs_row *row, size_t column, const char *const *words);

#endif
