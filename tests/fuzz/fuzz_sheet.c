/* Any bytes read as a sheet, and every cell as every kind of value, either pass or are refused with a message. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "input/sheet.h"

static const rs_sheet_column tables[][5] = {
    {{"id"}, {"_name", NULL, true}, {"hp"}, {"lv_atk"}, {0}},
    {{"id"}, {"turn_limit"}, {"hp_option", "hp_additional"}, {0}},
    {{"stage_id"}, {"wave"}, {"has_boss"}, {"monster1_id"}, {0}},
    {{"id"}, {"elemental_type", NULL, true}, {"skill_type", NULL, true}, {"cooldown"}, {0}}};

static void read_cell(rs_loader *loader, const rs_row *row, size_t column)
{
    static const char *const words[] = {"normal", "fire", "attack", NULL};
    for (int reading = 0; reading < 4; reading++) {
        loader->status = RS_OK; /* the first fault would silence the rest */
        switch (reading) {
        case 0: rs_row_decimal(row, column); break;
        case 1: FUZZ_REQUIRE(rs_row_whole(row, column, 0, 9999) <= 9999, rs_row_text(row, column)); break;
        case 2: rs_row_flag(row, column); break;
        default: FUZZ_REQUIRE(rs_row_word(row, column, words) < 3, rs_row_text(row, column)); break;
        }
    }
}

static void read_sheet(const char *bytes, size_t length, const rs_sheet_column *columns)
{
    enum { MAX_ROWS = 12 };
    rs_loader loader = {.name = "fuzz"};
    rs_sheet *sheet = rs_sheet_parse(&loader, "fuzz.csv", bytes, length, columns);
    FUZZ_REQUIRE(sheet || strstr(loader.error.text, "fuzz.csv"), loader.error.text);
    const rs_rows rows = sheet ? rs_sheet_rows(sheet) : (rs_rows){0};
    for (size_t i = 0; i < rows.count && i < MAX_ROWS; i++) {
        loader.status = RS_OK;
        const rs_rows selected = rs_sheet_select(sheet, rows.first[i].key);
        if (!rs_load_ok(&loader) || !selected.count) { continue; }
        for (size_t column = 0; columns[column].name; column++) { read_cell(&loader, selected.first, column); }
    }
    rs_sheet_free(sheet);
    rs_arena_free(&loader.arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (size_t i = 0; i < RS_COUNT(tables); i++) { read_sheet((const char *)data, size, tables[i]); }
    return 0;
}
