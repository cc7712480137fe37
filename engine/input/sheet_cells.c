/* Looking up a sheet's rows and judging their cells. */
#include <inttypes.h>

#include "base/words.h"
#include "input/decimal.h"
#include "input/sheet_private.h"

bool rs_row_fail(const rs_row *row, size_t column, const char *format, ...)
{
    const rs_sheet *sheet = row->sheet;
    rs_buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&cause, format, arguments);
    va_end(arguments);
    rs_error error;
    rs_fail(&error, RS_BAD_INPUT, "%s:%zu: %s: %s", sheet->name, row->line, sheet->titles[column],
            rs_buffer_text(&cause));
    rs_buffer_free(&cause);
    return rs_load_fail_with(sheet->loader, RS_BAD_INPUT, &error);
}

/* Some spreadsheets leave off a row's last empty cells, so a short row passes, with a warning. */
static void check_shape(const rs_row *row)
{
    const rs_sheet *sheet = row->sheet;
    size_t column = 0;
    while (column < sheet->column_count && row->cells[column]) { column++; }
    if (row->overlong) {
        rs_row_fail(row, 0,
                    "row %" PRId64 " has more cells than the header; put a cell that holds a separator in quotes",
                    row->key);
    } else if (column < sheet->column_count && row->unended) {
        rs_row_fail(row, column, "the file is cut short before this cell");
    } else if (column < sheet->column_count) {
        rs_load_warn(sheet->loader, NULL, "%s:%zu: %s: the row ends before this cell, which counts as empty",
                     sheet->name, row->line, sheet->titles[column]);
    }
}

rs_rows rs_sheet_rows(const rs_sheet *sheet)
{
    return (rs_rows){sheet->rows, sheet->row_count};
}

rs_rows rs_sheet_select(const rs_sheet *sheet, int64_t key)
{
    if (!sheet || !sheet->row_count) { return (rs_rows){0}; }
    size_t low = 0;
    for (size_t high = sheet->row_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (sheet->rows[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    rs_rows rows = {.first = sheet->rows + low};
    while (rs_load_ok(sheet->loader) && low + rows.count < sheet->row_count && rows.first[rows.count].key == key) {
        const rs_row *row = &rows.first[rows.count++];
        check_shape(row);
        if (rows.count > RS_MAX_SHEET_REPEATS) {
            rs_row_fail(row, 0, "at most %d rows may have the same key", RS_MAX_SHEET_REPEATS);
        }
    }
    return rs_load_ok(sheet->loader) ? rows : (rs_rows){0};
}

const rs_row *rs_sheet_find(const rs_sheet *sheet, int64_t key)
{
    const rs_rows rows = rs_sheet_select(sheet, key);
    if (rows.count > 1) {
        rs_row_fail(&rows.first[1], 0, "%" PRId64 " has two rows; the other is on line %zu", key, rows.first->line);
    }
    return rows.count == 1 ? rows.first : NULL;
}

const char *rs_row_text(const rs_row *row, size_t column)
{
    return row->cells[column] ? row->cells[column] : "";
}

int64_t rs_row_decimal(const rs_row *row, size_t column)
{
    static const char *const causes[] = {
        [RS_DECIMAL_MALFORMED] = "is not a number",
        [RS_DECIMAL_AMBIGUOUS] = "could hold a decimal mark or a thousands separator; save the sheet without "
                                 "thousands separators, or add a fourth decimal",
        [RS_DECIMAL_TOO_FINE] = "has more than four decimals",
        [RS_DECIMAL_TOO_LARGE] = "is too large",
        [RS_DECIMAL_ROUNDED] = "may have been rounded by a spreadsheet; write out all its digits"};
    const char *text = rs_row_text(row, column);
    int64_t value = 0;
    const rs_decimal_result result =
        *text ? rs_decimal_read(text, row->sheet->decimal_marks[column], &value) : RS_DECIMAL_OK;
    if (result != RS_DECIMAL_OK) { rs_row_fail(row, column, "\"%.40s\" %s", text, causes[result]); }
    return value;
}

int64_t rs_row_whole(const rs_row *row, size_t column, int64_t min, int64_t max)
{
    const int64_t value = rs_row_decimal(row, column);
    const int64_t whole = value / RS_SHEET_ONE;
    if (value % RS_SHEET_ONE == 0 && whole >= min && whole <= max) { return whole; }
    rs_row_fail(row, column, "expected a whole number from %" PRId64 " to %" PRId64 ", not \"%.40s\"", min, max,
                rs_row_text(row, column));
    return min;
}

bool rs_row_flag(const rs_row *row, size_t column)
{
    static const char *const truths[] = {"false", "true", NULL};
    const int32_t truth = rs_find_word(rs_row_text(row, column), truths);
    return (truth < 0 ? rs_row_whole(row, column, 0, 1) : truth) == 1;
}

int32_t rs_row_word(const rs_row *row, size_t column, const char *const *words)
{
    const char *typed = rs_row_text(row, column);
    const int32_t index = rs_find_word(typed, words);
    if (index >= 0) { return index; }
    rs_buffer list = {0};
    for (const char *const *word = words; *word; word++) {
        rs_buffer_format(&list, "%s%s", word == words ? "" : ", ", *word);
    }
    const rs_guess guess = rs_guess_among(typed, words);
    rs_row_fail(row, column, "expected one of %s, not \"%.40s\"%s", rs_buffer_text(&list), typed, guess.hint);
    rs_buffer_free(&list);
    return 0;
}
