/* What a column of a table means, and the value of a cell in it. */
#ifndef RS_IMPORT_TABLE_CELLS_H
#define RS_IMPORT_TABLE_CELLS_H

#include "ringside/value.h"

/* A cell has no kind of its own, so its field gives it one. */
typedef enum {
    RS_CELL_ANY, /* a field that is not ours: whatever it looks like */
    RS_CELL_TEXT,
    RS_CELL_WORD, /* one of our fixed words, in any letter case */
    RS_CELL_ID,
    RS_CELL_IDS,
    RS_CELL_WHOLE,
    RS_CELL_FLAG,
    RS_CELL_JSON
} rs_cell_kind;

typedef struct {
    const char *key; /* empty for a column with no title */
    rs_cell_kind kind;
} rs_table_column;

/* The column under a title as a person might type it: "Max HP" for max_hp. */
rs_table_column rs_table_column_of(const char *title, rs_arena *arena);

/* Reads a cell into *out, which is absent for an empty one. `mark` is the file's decimal mark, or 0 until a cell has
 * shown it. Returns what is wrong with the cell, or NULL. */
const char *rs_table_cell(rs_table_column column, const char *cell, char *mark, rs_arena *arena, rs_value *out);

#endif
