/* A sheet as sheet.c builds it and sheet_cells.c reads it. */
#ifndef RS_INPUT_SHEET_PRIVATE_H
#define RS_INPUT_SHEET_PRIVATE_H

#include "input/sheet.h"

struct rs_sheet {
    rs_loader *loader;
    const char *name;
    const rs_sheet_column *columns;
    size_t column_count;
    const char **titles; /* of those columns, as this file spells them */
    char *decimal_marks; /* of each: '.' or ','; 0 if nothing shows which */
    rs_row *rows;        /* sorted by key, then by line */
    size_t row_count, row_capacity;
    rs_arena arena; /* holds the cells */
};

#endif
