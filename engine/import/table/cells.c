/* Cells as an engine writes them, and as a spreadsheet or a data frame saves them again. */
#include "import/table/cells.h"

#include <string.h>

#include "base/words.h"
#include "input/decimal.h"
#include "input/sheet.h"
#include "ringside/event.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static rs_cell_kind kind_of(const char *key)
{
    const char *const *const fields[] = {
        [RS_CELL_TEXT] = WORDS(RS_KEY(name), RS_KEY(rules), RS_KEY(look), RS_KEY(skill), RS_KEY(element),
                               RS_KEY(caption), RS_KEY(kind), RS_KEY(gauge), RS_KEY(stat), RS_KEY(title), RS_KEY(text),
                               RS_KEY(card), RS_KEY(reason), RS_KEY(cause), RS_KEY(fx)),
        [RS_CELL_WORD] = WORDS(RS_KEY(type), RS_KEY(change)),
        [RS_CELL_ID] = WORDS(RS_KEY(id), RS_KEY(actor), RS_KEY(target)),
        [RS_CELL_IDS] = WORDS(RS_KEY(targets), RS_KEY(order)),
        [RS_CELL_WHOLE] = WORDS(RS_KEY(format), RS_KEY(side), RS_KEY(hp), RS_KEY(max_hp), RS_KEY(turn), RS_KEY(round),
                                RS_KEY(actor_turn), RS_KEY(amount), RS_KEY(absorbed), RS_KEY(applied), RS_KEY(value),
                                RS_KEY(total), RS_KEY(turns), RS_KEY(stacks), RS_KEY(level), RS_KEY(slot),
                                RS_KEY(winner), RS_KEY(instance), RS_KEY(replaces)),
        [RS_CELL_FLAG] = WORDS(RS_KEY(crit), RS_KEY(skipped), RS_KEY(passive), RS_KEY(reserve), RS_KEY(percent),
                               RS_KEY(helps), RS_KEY(weak), RS_KEY(resisted), RS_KEY(boss)),
        [RS_CELL_JSON] = WORDS(RS_KEY(scenario), RS_KEY(sides), RS_KEY(steps), RS_KEY(played), RS_KEY(shield_turns)),
    };
    for (size_t kind = RS_CELL_TEXT; kind < RS_COUNT(fields); kind++) {
        if (rs_find_word(key, fields[kind]) >= 0) { return (rs_cell_kind)kind; }
    }
    return RS_CELL_ANY;
}

static char *lowered(const char *text, rs_arena *arena)
{
    char *copy = rs_arena_copy(arena, text);
    for (char *c = copy; *c; c++) { *c = (char)(*c == ' ' ? '_' : rs_lower(*c)); }
    return copy;
}

rs_table_column rs_table_column_of(const char *title, rs_arena *arena)
{
    const char *key = lowered(title, arena);
    return (rs_table_column){key, kind_of(key)};
}

static bool is_exactly(const char *cell, const char *const *words)
{
    while (*words && strcmp(cell, *words) != 0) { words++; }
    return *words != NULL;
}

static bool read_json(const char *cell, rs_arena *arena, rs_value *out)
{
    const rs_value *value = NULL;
    if (rs_parse_json(arena, cell, strlen(cell), "", 1, &value, NULL) == RS_OK) { *out = *value; }
    return value != NULL;
}

/* A data frame writes 7 as 7.0 in any column that has an empty cell. */
static rs_value id_in(const char *text, size_t length, rs_arena *arena)
{
    const size_t digits = strspn(text, "0123456789");
    const bool floated = digits > 0 && length == digits + 2 && memcmp(text + digits, ".0", 2) == 0;
    return rs_text(NULL, rs_arena_text(arena, text, floated ? digits : length));
}

/* JSON, a list as Python prints it, or ids with one kind of separator between them. */
static void read_ids(const char *cell, rs_arena *arena, rs_value *out)
{
    if (*cell == '[' && read_json(cell, arena, out)) { return; }
    const char *margins = *cell == '[' ? " []'" : " ";
    const char separator[] = {cell[strcspn(cell, ";|,")], '\0'};
    size_t count = 1;
    for (const char *c = cell; *c; c++) { count += *c == *separator; }
    rs_value *ids = rs_arena_alloc(arena, count, sizeof *ids);
    for (count = 0; *cell; cell += *cell != '\0') {
        cell += strspn(cell, margins);
        const size_t whole = strcspn(cell, separator);
        size_t length = whole;
        while (length && strchr(margins, cell[length - 1])) { length--; }
        if (length) { ids[count++] = id_in(cell, length, arena); }
        cell += whole;
    }
    *out = rs_list(NULL, ids, count);
}

static const char *read_number(const char *cell, char *mark, rs_arena *arena, rs_value *out)
{
    enum { LONG_NUMBER = 15 }; /* digits: more than a decimal holds */
    const char *digits = cell + (*cell == '-');
    const size_t length = strspn(digits, "0123456789");
    if (!digits[length] && length >= LONG_NUMBER && read_json(cell, arena, out)) { return NULL; }
    int64_t parts = 0;
    if (!*mark) { *mark = rs_decimal_mark(cell); }
    const rs_decimal_result result = rs_decimal_read(cell, *mark, &parts);
    if (result == RS_DECIMAL_AMBIGUOUS) { return "may be in thousands or have decimals; write it with no separator"; }
    if (result == RS_DECIMAL_ROUNDED) { return "has lost digits to a spreadsheet's exponent"; }
    if (result != RS_DECIMAL_OK) { return "is not a whole number"; }
    *out = parts % RS_SHEET_ONE ? rs_number(NULL, (double)parts / RS_SHEET_ONE) : rs_int(NULL, parts / RS_SHEET_ONE);
    return NULL;
}

static const char *read_flag(const char *cell, rs_value *out)
{
    const int32_t word = rs_find_word(cell, WORDS("false", "true", "0", "1", "no", "yes", "0.0", "1.0"));
    *out = rs_bool(NULL, word % 2 == 1);
    return word < 0 ? "is neither true nor false" : NULL;
}

static void read_any(const char *cell, char *mark, rs_arena *arena, rs_value *out)
{
    const bool numeric = strchr("-0123456789", *cell) != NULL;
    const bool json = numeric ? *mark != ',' && !cell[strspn(cell, "-+.0123456789eE")]
                              : *cell == '[' || *cell == '{' || rs_find_word(cell, WORDS("true", "false")) >= 0;
    if ((json && read_json(cell, arena, out)) || (numeric && !read_number(cell, mark, arena, out))) { return; }
    *out = rs_text(NULL, rs_arena_copy(arena, cell));
}

static const char *read_cell(rs_cell_kind kind, const char *cell, char *mark, rs_arena *arena, rs_value *out)
{
    switch (kind) {
    case RS_CELL_TEXT: *out = rs_text(NULL, rs_arena_copy(arena, cell)); break;
    case RS_CELL_WORD: *out = rs_text(NULL, lowered(cell, arena)); break;
    case RS_CELL_ID: *out = id_in(cell, strlen(cell), arena); break;
    case RS_CELL_IDS: read_ids(cell, arena, out); break;
    case RS_CELL_WHOLE: return read_number(cell, mark, arena, out);
    case RS_CELL_FLAG: return read_flag(cell, out);
    case RS_CELL_JSON: return read_json(cell, arena, out) ? NULL : "is not JSON";
    default: read_any(cell, mark, arena, out); break;
    }
    return NULL;
}

const char *rs_table_cell(rs_table_column column, const char *cell, char *mark, rs_arena *arena, rs_value *out)
{
    /* How R, databases and data frames spell an empty cell. "None" may well be a name, so not in text. */
    const bool empty = !*cell || is_exactly(cell, WORDS("NA", "NULL", "\\N", "NaN", "nan", "<NA>")) ||
                       (column.kind >= RS_CELL_IDS && is_exactly(cell, WORDS("None", "N/A", "n/a")));
    *out = strcmp(cell, "null") == 0 ? rs_null(NULL) : (rs_value){.kind = RS_KIND_ABSENT};
    const char *fault = empty || out->kind == RS_KIND_NULL ? NULL : read_cell(column.kind, cell, mark, arena, out);
    out->key = column.key;
    return fault;
}
