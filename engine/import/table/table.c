/* CSV and TSV: a row is an event, and the header names its fields. The header is known by its titles, which also
 * settles the separator. */
#include <string.h>

#include "base/words.h"
#include "import/importer.h"
#include "import/table/cells.h"
#include "input/csv_record.h"

enum { MAX_TITLE_LINES = 20, MAX_HEADER_BYTES = 1 << 16, MAX_COLUMNS = 1024 };

typedef struct {
    rs_csv_record record;
    rs_buffer row;          /* its text, for the splitter */
    rs_arena header, cells; /* the columns; the latest row's values */
    rs_table_column *columns;
    size_t width, type_at;
    char separator, mark;
    bool ragged; /* some row has left out its last cells */
    size_t first_line, last_line;
    enum { AT_CELL, IN_CELL, IN_QUOTES, AFTER_QUOTE } place;
} table;

static const char *split(table *in, rs_span row, char separator)
{
    rs_buffer_truncate(&in->row, 0);
    rs_buffer_add(&in->row, row.text, row.length);
    return rs_csv_record_split(&in->record, in->row.data, separator);
}

/* The separator with which a line is a header, or 0. */
static char header_separator(table *in, rs_span line)
{
    if (line.length == 0 || line.length > MAX_HEADER_BYTES || !rs_span_is_text(line)) { return 0; }
    for (const char *separator = ",\t;|"; *separator; separator++) {
        size_t known = 0;
        bool typed = false;
        split(in, line, *separator);
        rs_arena_clear(&in->cells);
        for (size_t i = 0; i < in->record.count; i++) {
            const rs_table_column column = rs_table_column_of(rs_csv_record_cell(&in->record, i), &in->cells);
            typed |= strcmp(column.key, RS_KEY(type)) == 0;
            known += column.kind == RS_CELL_ID || strcmp(column.key, RS_KEY(hp)) == 0;
        }
        if (typed && known > 1) { return *separator; }
    }
    return 0;
}

/* A line without its end. Tabs at its margins may be separators, so they stay. */
static rs_span bare(rs_span line)
{
    if (rs_span_starts(line, "\xEF\xBB\xBF")) { line = rs_span_after(line, "\xEF\xBB\xBF"); }
    while (line.length && rs_is_line_end(line.text[0])) { line = (rs_span){line.text + 1, line.length - 1}; }
    line.length -= line.length && line.text[line.length - 1] == '\x1A'; /* DOS's end of file */
    while (line.length && rs_is_line_end(line.text[line.length - 1])) { line.length--; }
    return line;
}

static void release(void *state)
{
    table *in = state;
    rs_csv_record_free(&in->record);
    rs_buffer_free(&in->row);
    rs_arena_free(&in->header);
    rs_arena_free(&in->cells);
}

static rs_fit fits(const rs_sample *sample)
{
    if (sample->json.first == '{') { return RS_FIT_NO; }
    table probe = {0};
    rs_span rest = sample->text;
    rs_fit fit = RS_FIT_NO;
    for (size_t i = 0; i <= MAX_TITLE_LINES && fit == RS_FIT_NO; i++) {
        if (header_separator(&probe, bare(rs_span_line(&rest)))) {
            fit = RS_FIT_YES;
        } else if (rest.length == 0) {
            fit = RS_FIT_UNDECIDED;
        }
    }
    release(&probe);
    return fit;
}

/* Takes in->record as the header. */
static rs_read read_header(table *in, rs_log_text *log, size_t line)
{
    if (in->record.count > MAX_COLUMNS) { return rs_log_excess(log, line, "the header has", MAX_COLUMNS, "columns"); }
    rs_arena_clear(&in->header);
    in->width = in->record.count;
    in->columns = rs_arena_alloc(&in->header, in->width, sizeof *in->columns);
    for (size_t i = 0; i < in->width; i++) {
        in->columns[i] = rs_table_column_of(rs_csv_record_cell(&in->record, i), &in->header);
        const char *key = in->columns[i].key;
        if (strcmp(key, RS_KEY(type)) == 0) { in->type_at = i; }
        for (size_t j = 0; *key && j < i; j++) {
            if (strcmp(key, in->columns[j].key) == 0) {
                return rs_log_fail(log, line, "the header has the column \"%.60s\" twice", key);
            }
        }
    }
    return RS_READ_MORE;
}

/* Follows the quotes of a line, since a quoted cell may go on to the next. */
static void follow_quotes(table *in, rs_span line)
{
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.text[i];
        if (in->place == IN_QUOTES) {
            in->place = c == '"' ? AFTER_QUOTE : IN_QUOTES;
        } else if (c == in->separator) {
            in->place = AT_CELL;
        } else if (c != ' ') {
            in->place = c == '"' && in->place != IN_CELL ? IN_QUOTES : IN_CELL;
        }
    }
}

/* Takes the next row, which begins on in->first_line, if all of it has come. */
static bool next_row(table *in, rs_log_text *log, rs_span *row)
{
    rs_span line;
    while (rs_log_line(log, &line)) {
        if (in->place != IN_QUOTES) {
            in->first_line = log->lines;
            in->place = AT_CELL;
        }
        if (in->columns) { follow_quotes(in, line); }
        if (in->place != IN_QUOTES) {
            *row = rs_log_take(log);
            return true;
        }
    }
    return false;
}

static rs_read read_cells(table *in, rs_log_text *log, rs_arena *arena, rs_entry *entry)
{
    rs_arena_clear(&in->cells);
    rs_value *members = rs_arena_alloc(&in->cells, in->record.count, sizeof *members);
    size_t count = 0;
    for (size_t i = 0; i < in->record.count; i++) {
        const char *cell = rs_csv_record_cell(&in->record, i);
        const bool titled = i < in->width && *in->columns[i].key;
        /* A first column with no title is a data frame's row numbers. */
        if (!*cell || (!titled && i == 0)) { continue; }
        if (!titled) {
            return rs_log_fail(
                log, entry->line,
                "cell %zu, \"%.60s\", has no title in the header; a separator inside a cell needs quotes", i + 1, cell);
        }
        const char *fault = rs_table_cell(in->columns[i], cell, &in->mark, &in->cells, &members[count]);
        if (fault) { return rs_log_fail(log, entry->line, "%.60s: \"%.60s\" %s", in->columns[i].key, cell, fault); }
        count += members[count].kind != RS_KIND_ABSENT;
    }
    if (count == 0) { return RS_READ_MORE; }
    const rs_value event = rs_object(NULL, members, count);
    if (!rs_get(&event, RS_KEY(type))) { return rs_log_fail(log, entry->line, "this row has no \"type\""); }
    entry->event = rs_copy(arena, &event);
    return RS_READ_EVENT;
}

/* RS_READ_MORE means that the row is no event. */
static rs_read read_row(table *in, rs_log_text *log, rs_span whole, rs_arena *arena, rs_entry *entry)
{
    const rs_span row = bare(whole);
    if (!in->columns) {
        in->separator = header_separator(in, row);
        return in->separator ? read_header(in, log, entry->line) : RS_READ_MORE;
    }
    if (rs_span_trimmed(row).length == 0) { return RS_READ_MORE; }
    if (!rs_span_is_text(row)) {
        return rs_log_fail(log, entry->line, "this row has a NUL or is not UTF-8; save the file as \"CSV UTF-8\"");
    }
    if (*split(in, row, in->separator)) {
        return rs_log_fail(log, entry->line, "this row's quotes or line ends do not match");
    }
    const char *type = rs_csv_record_cell(&in->record, in->type_at);
    if (row.text[0] == '#' && (in->type_at == 0 || in->record.count == 1)) { return RS_READ_MORE; }
    /* Files that were joined bring their headers along. */
    if (type && rs_same_word(type, RS_KEY(type))) { return read_header(in, log, entry->line); }
    if (in->record.count > in->width) {
        return rs_log_fail(log, entry->line,
                           "this row has %zu cells and the header %zu; a separator inside a cell needs quotes",
                           in->record.count, in->width);
    }
    const bool unended = whole.text + whole.length == row.text + row.length;
    if (in->record.count < in->width && unended && !in->ragged) { return RS_READ_CUT; }
    in->ragged |= in->record.count < in->width;
    return read_cells(in, log, arena, entry);
}

static rs_read next(void *state, rs_log_text *log, rs_arena *arena, rs_entry *entry)
{
    table *in = state;
    rs_span row;
    while (next_row(in, log, &row)) {
        entry->line = in->first_line;
        const rs_read found = read_row(in, log, row, arena, entry);
        if (found != RS_READ_MORE) {
            in->last_line = log->lines;
            return found;
        }
    }
    entry->line = in->last_line + 1;
    if (!log->closed) { return RS_READ_MORE; }
    return in->place == IN_QUOTES ? rs_log_fail(log, in->first_line, "a quote in this row is never closed")
                                  : RS_READ_END;
}

const rs_importer rs_table_importer = {"row", fits, sizeof(table), next, release};
