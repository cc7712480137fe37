/* Sheets and their numbers, however they were saved. */
#include "input/decimal.h"
#include "input/sheet.h"
#include "support/testing.h"

enum { KEY, NAME, HIT_POINTS };
static const rs_sheet_column columns[] = {{"id"}, {"_name", .text = true}, {"hit_points", "hp"}, {0}};

static void decimals_are_exact_or_refused(void **state)
{
    static const struct {
        const char *text;
        char mark;
        rs_decimal_result result;
        int64_t value;
    } rows[] = {
        {"0.64", 0, RS_DECIMAL_OK, 6400},
        {"0,64", '.', RS_DECIMAL_OK, 6400},
        {"0,125", 0, RS_DECIMAL_OK, 1250},
        {"-.5", 0, RS_DECIMAL_OK, -5000},
        {"\u22123", 0, RS_DECIMAL_OK, -30000},
        {"+1200.0", 0, RS_DECIMAL_OK, 12000000},
        {"1,200.5", 0, RS_DECIMAL_OK, 12005000},
        {"1.200,5", 0, RS_DECIMAL_OK, 12005000},
        {"1 200", 0, RS_DECIMAL_OK, 12000000},
        {"1,200,000", 0, RS_DECIMAL_OK, 12000000000},
        {"1,200", '.', RS_DECIMAL_OK, 12000000},
        {"1,200", ',', RS_DECIMAL_OK, 12000},
        {"1,200", 0, RS_DECIMAL_AMBIGUOUS, 0},
        {"6.4E-01", 0, RS_DECIMAL_OK, 6400},
        {"0.6400000000000001", 0, RS_DECIMAL_OK, 6400},
        {"0.6399999999999999", 0, RS_DECIMAL_OK, 6400},
        {"99999999999999", 0, RS_DECIMAL_OK, 999999999999990000},
        {"100000000000000", 0, RS_DECIMAL_TOO_LARGE, 0},
        {"1e999", 0, RS_DECIMAL_TOO_LARGE, 0},
        {"0.12345", 0, RS_DECIMAL_TOO_FINE, 0},
        {"2.14748E+09", 0, RS_DECIMAL_ROUNDED, 0},
        {"1,20,0", 0, RS_DECIMAL_MALFORMED, 0},
        {"12 mm", 0, RS_DECIMAL_MALFORMED, 0},
        {"-", 0, RS_DECIMAL_MALFORMED, 0},
        {"1e", 0, RS_DECIMAL_MALFORMED, 0},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        int64_t value;
        const rs_decimal_result result = rs_decimal_read(rows[i].text, rows[i].mark, &value);
        if (result != rows[i].result || value != rows[i].value) {
            fail_msg("%s: result %d, value %lld", rows[i].text, (int)result, (long long)value);
        }
    }
}

/* What reading row 7 of a sheet gives. */
typedef struct {
    int64_t hit_points;
    rs_error name, fault, warning;
} reading;

static reading read_seven(const char *text)
{
    rs_loader loader = {.name = "scenario"};
    reading result = {0};
    rs_sheet *sheet = rs_sheet_parse(&loader, "s.csv", text, strlen(text), columns);
    const rs_row *row = rs_sheet_find(sheet, 7);
    if (row) {
        result.hit_points = rs_row_decimal(row, HIT_POINTS);
        rs_fail(&result.name, RS_OK, "%s", rs_row_text(row, NAME));
    }
    result.fault = loader.error;
    if (loader.warning_count) { rs_fail(&result.warning, RS_OK, "%s", loader.warnings[0]); }
    rs_sheet_free(sheet);
    rs_arena_free(&loader.arena);
    return result;
}

static void every_way_of_saving_reads_alike(void **state)
{
    static const char *const texts[] = {
        "id,_name,hit_points\n7,Toad,1.125",
        "\xef\xbb\xbfid,_name,hp\r\n\r\n 7 , Toad ,\t1.125\u00a0\r\n",
        "id,_name,hp\r6,Newt,1\r7,Toad,1.125\r",
        "\"id\",\"_name\",\"hp\"\n\"6\",\"two\nlines, \"\"quoted\"\"\",\"1\"\n\"7.0\",\"Toad\",\"1.125\"\n",
        "sep=;\nMonsters, by id;;\n;;\nid;_name;hp\n6;Newt;0,5\n7;Toad;1,125\n",
        "id\t_name\tnote\thp\n6\tNewt\t\t0.5\n7\tToad\t\t1.125\n",
        "id;_name;hp\n6.0;Newt;0,5\n7;Toad;1,125\n",
        "Note,Hit Points,Name,ID\n,1.125,Toad,7\nx,9,Old,_7\n",
        ",id,_name,hp,,\n,7,Toad,1.125,,\n",
        "id,_name,_hp,hp\n_7,Old,1,1 // a \"remark\", with a comma\n,7,x,x\n7,Toad,no,1.125\n",
        "id,_name,hp\n5,\"Stray,1\n7,Toad,1.125\n8,6\" Blade,bad,row\n8,Twin,1\n",
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(texts); i++) {
        const reading got = read_seven(texts[i]);
        assert_string_equal(got.fault.text, "");
        assert_string_equal(got.warning.text, "");
        assert_string_equal(got.name.text, "Toad");
        assert_int_equal(got.hit_points, 11250);
    }
}

static void faults_name_the_line_and_the_cause(void **state)
{
    static const char *const rows[][2] = {
        {"\n\n", "s.csv:1: the sheet is empty"},
        {"Title\nid,_name,hit_ponts\n", "s.csv:2: the header has no column \"hit_points\" or \"hp\"; the nearest is"},
        {"id,_name,hp,hit_points\n", "s.csv:1: the header has the column \"hit_points\" twice"},
        {"id,_name,hp\n6,\"a\r\nb\",1\r\n7,Toad,x\n", "s.csv:4: hp: \"x\" is not a number"},
        {"id,_name,hp\n7,Toad,1\n7,Frog,1\n", "s.csv:3: id: 7 has two rows; the other is on line 2"},
        {"id,_name,hp\n7,Toad,0,5\n", "s.csv:2: id: row 7 has more cells than the header"},
        {"id,_name,hp\n7,To", "s.csv:2: hp: the file is cut short"},
        {"id;_name;hp\n7;Toad;1.125\n", "s.csv:2: hp: \"1.125\" could hold a decimal mark or a thousands separator"},
        {"id,_name,hp\n1E+07,Toad,1\n", "s.csv:2: id: \"1E+07\" may have been rounded"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        const reading got = read_seven(rows[i][0]);
        assert_contains(got.fault.text, rows[i][1]);
    }
}

static void doubtful_rows_earn_warnings(void **state)
{
    static const char *const rows[][2] = {
        {"id,_name,hp\n7,Toad\n", "s.csv:2: hp: the row ends before this cell"},
        {"id,_name,hp\n7O,Toad,1\n", "s.csv:2: id: \"7O\" is not a whole number"},
        {"id,_name,hp\n", "no rows"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        const reading got = read_seven(rows[i][0]);
        assert_string_equal(got.fault.text, "");
        assert_contains(got.warning.text, rows[i][1]);
    }
}

static void assert_limit(const char *piece, size_t count, const char *message)
{
    rs_buffer text = {0};
    rs_buffer_put(&text, "id,_name,hp\n");
    for (size_t i = 0; i < count; i++) { rs_buffer_put(&text, piece); }
    const reading got = read_seven(text.data);
    assert_contains(got.fault.text, message);
    rs_buffer_free(&text);
}

static void limits_are_named(void **state)
{
    (void)state;
    assert_limit("_\n", RS_MAX_SHEET_ROWS + 1, "at most 200000 rows");
    assert_limit("1,", RS_MAX_SHEET_COLUMNS + 1, "at most 16384 columns");
    assert_limit("7,a,1\n", RS_MAX_SHEET_REPEATS + 1, "at most 1000 rows may have the same key");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_are_exact_or_refused),
        cmocka_unit_test(every_way_of_saving_reads_alike),
        cmocka_unit_test(faults_name_the_line_and_the_cause),
        cmocka_unit_test(doubtful_rows_earn_warnings),
        cmocka_unit_test(limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
