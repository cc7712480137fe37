/* Reading a sheet: find its header, keep the wanted cells of each row, settle its decimal mark, and sort it by key. */
#include "input/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "input/csv_record.h"
#include "input/decimal.h"
#include "input/decode.h"
#include "input/sheet_private.h"
#include "input/whole_file.h"

enum {
    MAX_TITLE_LINES = 20,      /* above the header */
    MAX_HEADER_BYTES = 1 << 18 /* so that trying each separator on each of them is quick */
};

enum { POINT = 1, COMMA = 2 };

/* A place in the text. */
typedef struct {
    const char *at;
    size_t line;
} cursor;

typedef struct {
    rs_sheet *sheet;
    rs_csv_record record;
    cursor cursor;
    char separator;
    size_t *positions;       /* of the wanted columns in a record */
    size_t first, id, width; /* positions: the first named column, the one that names a row, and past the last */
} reader;

static void move_to(cursor *place, const char *end)
{
    for (; place->at < end; place->at++) {
        place->line += place->at[0] == '\n' || (place->at[0] == '\r' && place->at[1] != '\n');
    }
}

/* Moves to the next line that is not empty, if there is one. */
static bool next_line(cursor *place)
{
    move_to(place, place->at + strspn(place->at, "\r\n"));
    return *place->at != '\0';
}

static bool refuse(const rs_sheet *sheet, size_t line, const char *cause)
{
    rs_error error;
    rs_fail(&error, RS_BAD_INPUT, "%s:%zu: %s", sheet->name, line, cause);
    return rs_load_fail_with(sheet->loader, RS_BAD_INPUT, &error);
}

/* Whether `title` is `name` as a person might retype it: "Stage Id" for "stage_id". */
static bool spells(const char *name, const char *title)
{
    for (; *name; name++, title++) {
        if (*name != (*title == ' ' ? '_' : rs_lower(*title))) { return false; }
    }
    return !*title;
}

static bool names(const rs_sheet_column *column, const char *title)
{
    return spells(column->name, title) || (column->alias && spells(column->alias, title));
}

/* The position of the column in a header, looking from `from` on; the header's `count` if it is not there. */
static size_t search(const rs_csv_record *header, const rs_sheet_column *column, size_t from)
{
    while (from < header->count && !names(column, rs_csv_record_cell(header, from))) { from++; }
    return from;
}

/* The same from the start. A name that begins with `_` may have lost it. */
static size_t position_of(const rs_csv_record *header, const rs_sheet_column *column)
{
    const size_t position = search(header, column, 0);
    const bool retry = position == header->count && *column->name == '_';
    return retry ? search(header, &(rs_sheet_column){.name = column->name + 1}, 0) : position;
}

static size_t count_columns(const rs_sheet *sheet, const rs_csv_record *header)
{
    size_t found = 0;
    for (size_t i = 0; i < sheet->column_count; i++) {
        found += position_of(header, &sheet->columns[i]) < header->count;
    }
    return found;
}

/* Moves to the line, and takes the separator, that give the most of the wanted columns. */
static void seek_header(reader *in)
{
    static const char separators[] = ",;\t|";
    const char *const start = in->cursor.at;
    size_t most = 0;
    cursor place = in->cursor;
    for (size_t i = 0; i <= MAX_TITLE_LINES && most < in->sheet->column_count && next_line(&place); i++) {
        const char *line_end = place.at + strcspn(place.at, "\r\n");
        if (line_end - start > MAX_HEADER_BYTES) { break; }
        for (const char *separator = separators; *separator; separator++) {
            rs_csv_record_split(&in->record, place.at, *separator);
            const size_t found = count_columns(in->sheet, &in->record);
            if (found > most) {
                most = found;
                in->cursor = place;
                in->separator = *separator;
            }
        }
        move_to(&place, line_end);
    }
}

static bool refuse_missing(const reader *in, const rs_sheet_column *column)
{
    rs_guess guess = {.typed = column->name};
    for (size_t i = 0; i < in->record.count; i++) {
        const char *title = rs_csv_record_cell(&in->record, i);
        const rs_sheet_column *other = in->sheet->columns;
        while (other->name && !names(other, title)) { other++; }
        if (!other->name) { rs_guess_try(&guess, title); }
    }
    rs_error cause;
    rs_fail(&cause, RS_BAD_INPUT, "the header has no column \"%s\"", column->name);
    if (column->alias) { rs_fail(&cause, RS_BAD_INPUT, "%s or \"%s\"", cause.text, column->alias); }
    if (guess.best) { rs_fail(&cause, RS_BAD_INPUT, "%s; the nearest is \"%s\"", cause.text, guess.best); }
    return refuse(in->sheet, in->cursor.line, cause.text);
}

static bool place_column(reader *in, size_t index)
{
    rs_sheet *sheet = in->sheet;
    const rs_sheet_column *column = &sheet->columns[index];
    const size_t position = in->positions[index] = position_of(&in->record, column);
    if (position == in->record.count) { return refuse_missing(in, column); }
    if (search(&in->record, column, position + 1) < in->record.count) {
        return refuse(sheet, in->cursor.line,
                      rs_arena_format(&sheet->arena, "the header has the column \"%s\" twice", column->name));
    }
    const char *title = rs_csv_record_cell(&in->record, position);
    sheet->titles[index] = rs_arena_copy(&sheet->arena, title);
    return true;
}

static bool read_header(reader *in)
{
    seek_header(in);
    if (!next_line(&in->cursor)) { return refuse(in->sheet, 1, "the sheet is empty"); }
    const rs_csv_record *header = &in->record;
    const char *end = rs_csv_record_split(&in->record, in->cursor.at, in->separator);
    for (size_t i = 0; i < in->sheet->column_count; i++) {
        if (!place_column(in, i)) { return false; }
    }
    while (!*rs_csv_record_cell(header, in->first)) { in->first++; }
    for (in->width = header->count; !*rs_csv_record_cell(header, in->width - 1);) { in->width--; }
    in->id = position_of(header, &(rs_sheet_column){.name = "id"});
    if (in->id == header->count) { in->id = in->positions[0]; }
    move_to(&in->cursor, end);
    return true;
}

/* The game skips a line that starts with `_` or `,`. Its first column is always the row's id, so the same is asked of
 * that column wherever it has been moved to. */
static bool switched_off(const reader *in)
{
    const char *first = rs_csv_record_cell(&in->record, in->first);
    const char *id = rs_csv_record_cell(&in->record, in->id);
    return !id || !*id || *id == '_' || *first == '_';
}

static void keep_row(reader *in, bool unended)
{
    rs_sheet *sheet = in->sheet;
    rs_row row = {.sheet = sheet, .line = in->cursor.line, .unended = unended};
    row.cells = rs_arena_alloc(&sheet->arena, sheet->column_count, sizeof *row.cells);
    for (size_t i = 0; i < sheet->column_count; i++) {
        const char *cell = rs_csv_record_cell(&in->record, in->positions[i]);
        row.cells[i] = !cell ? NULL : *cell ? rs_arena_copy(&sheet->arena, cell) : "";
    }
    for (size_t i = in->width; i < in->record.count; i++) {
        row.overlong |= *rs_csv_record_cell(&in->record, i) != '\0';
    }
    sheet->rows = rs_grow(sheet->rows, &sheet->row_capacity, sheet->row_count + 1, sizeof *sheet->rows);
    sheet->rows[sheet->row_count++] = row;
}

static bool refuse_size(const reader *in, int limit, const char *what)
{
    return refuse(in->sheet, in->cursor.line,
                  rs_arena_format(&in->sheet->arena, "a sheet may have at most %d %s", limit, what));
}

static bool read_rows(reader *in)
{
    for (size_t count = 0; next_line(&in->cursor); count++) {
        if (count == RS_MAX_SHEET_ROWS) { return refuse_size(in, RS_MAX_SHEET_ROWS, "rows"); }
        const char *end = rs_csv_record_split(&in->record, in->cursor.at, in->separator);
        if (in->record.count > RS_MAX_SHEET_COLUMNS) { return refuse_size(in, RS_MAX_SHEET_COLUMNS, "columns"); }
        if (!switched_off(in)) { keep_row(in, !*end); }
        move_to(&in->cursor, end);
    }
    return true;
}

/* The decimal marks that the numbers of a column prove, as a set. */
static unsigned marks_in(const rs_sheet *sheet, size_t column)
{
    unsigned marks = 0;
    for (size_t i = 0; i < sheet->row_count && !sheet->columns[column].text; i++) {
        const char *cell = rs_row_text(&sheet->rows[i], column);
        const int mark = strpbrk(cell, ".,") ? rs_decimal_mark(cell) : 0;
        marks |= mark == '.' ? POINT : mark == ',' ? COMMA : 0;
    }
    return marks;
}

/* 1,200 is 1200 or 1.2. The other numbers of its column say which, or else those of the whole sheet. If none does,
 * commas between the cells imply points within them. */
static void find_decimal_marks(rs_sheet *sheet, char separator)
{
    static const char mark_of[(POINT | COMMA) + 1] = {[POINT] = '.', [COMMA] = ','};
    unsigned *own = rs_arena_alloc(&sheet->arena, sheet->column_count, sizeof *own);
    unsigned all = 0;
    for (size_t i = 0; i < sheet->column_count; i++) {
        own[i] = marks_in(sheet, i);
        all |= own[i];
    }
    if (!all && separator == ',') { all = POINT; }
    sheet->decimal_marks = rs_arena_alloc(&sheet->arena, sheet->column_count, 1);
    for (size_t i = 0; i < sheet->column_count; i++) { sheet->decimal_marks[i] = mark_of[own[i] ? own[i] : all]; }
}

static int by_key(const void *left, const void *right)
{
    const rs_row *a = left, *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : (a->line > b->line) - (a->line < b->line);
}

/* A row whose key is no number can never be asked for. It may be a remark, or a slip, so it earns a warning. One whose
 * key could be several numbers may be in use, so it is a fault. */
static bool read_key(rs_row *row)
{
    const rs_sheet *sheet = row->sheet;
    const char *text = rs_row_text(row, 0);
    int64_t value = 0;
    const rs_decimal_result result = *text ? rs_decimal_read(text, sheet->decimal_marks[0], &value) : RS_DECIMAL_OK;
    if (result == RS_DECIMAL_AMBIGUOUS || result == RS_DECIMAL_ROUNDED) { return rs_row_decimal(row, 0) != 0; }
    row->key = value / RS_SHEET_ONE;
    if (result == RS_DECIMAL_OK && value % RS_SHEET_ONE == 0) { return true; }
    rs_load_warn(sheet->loader, NULL, "%s:%zu: %s: \"%.40s\" is not a whole number, so the row is left out",
                 sheet->name, row->line, sheet->titles[0], text);
    return false;
}

static void index_rows(rs_sheet *sheet)
{
    size_t kept = 0;
    for (size_t i = 0; i < sheet->row_count && rs_load_ok(sheet->loader); i++) {
        if (read_key(&sheet->rows[i])) { sheet->rows[kept++] = sheet->rows[i]; }
    }
    sheet->row_count = kept;
    if (kept == 0) { rs_load_warn(sheet->loader, NULL, "%s has a header but no rows", sheet->name); }
    if (kept > 1) { qsort(sheet->rows, kept, sizeof *sheet->rows, by_key); }
}

static void read_sheet(rs_sheet *sheet, const char *text)
{
    while (sheet->columns[sheet->column_count].name) { sheet->column_count++; }
    sheet->titles = rs_arena_alloc(&sheet->arena, sheet->column_count, sizeof *sheet->titles);
    reader in = {.sheet = sheet, .cursor = {text, 1}, .separator = ','};
    in.positions = rs_arena_alloc(&sheet->arena, sheet->column_count, sizeof *in.positions);
    if (read_header(&in) && read_rows(&in)) {
        find_decimal_marks(sheet, in.separator);
        index_rows(sheet);
    }
    rs_csv_record_free(&in.record);
}

rs_sheet *rs_sheet_parse(rs_loader *loader, const char *name, const char *bytes, size_t length,
                         const rs_sheet_column *columns)
{
    rs_sheet *sheet = rs_alloc(1, sizeof *sheet);
    *sheet = (rs_sheet){.loader = loader, .name = name, .columns = columns};
    rs_buffer text = {0};
    rs_error error;
    const rs_status status = rs_decode_text(bytes, length, name, &text, &error);
    if (status == RS_OK) {
        read_sheet(sheet, rs_buffer_text(&text));
    } else {
        rs_load_fail_with(loader, status, &error);
    }
    rs_buffer_free(&text);
    if (rs_load_ok(loader)) { return sheet; }
    rs_sheet_free(sheet);
    return NULL;
}

rs_sheet *rs_sheet_load(rs_loader *loader, const char *path, const rs_sheet_column *columns)
{
    rs_buffer bytes = {0};
    rs_error error;
    rs_sheet *sheet = NULL;
    rs_load_note_file(loader, path);
    const rs_status status = rs_file_read_ordinary(path, &bytes, &error);
    if (status == RS_OK) {
        sheet = rs_sheet_parse(loader, path, rs_buffer_text(&bytes), bytes.length, columns);
    } else {
        rs_load_fail_with(loader, status, &error);
    }
    rs_buffer_free(&bytes);
    return sheet;
}

void rs_sheet_free(rs_sheet *sheet)
{
    if (!sheet) { return; }
    rs_arena_free(&sheet->arena);
    free(sheet->rows);
    free(sheet);
}
