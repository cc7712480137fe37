/* A report as one row: of a sweep's table, of a table of scenarios, or of CSV. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "commands/sim.h"
#include "ringside/battle.h"

enum { BAR_WIDTH = 20 };

static void put_heading(rs_buffer *out)
{
    rs_buffer_format(out, " %10s %8s %18s %8s %8s %8s  ", "battles", "side 0", "95% interval", "side 1", "draws",
                     "turns");
}

static void put_figures(rs_buffer *out, const rs_value *report)
{
    const double battles = rs_get_number(report, "battles", 1);
    const rs_odds odds = rs_report_odds(report, 0);
    rs_buffer_format(out, " %10.0f %7.2f%% %6.2f%% to %6.2f%% %7.2f%% %7.2f%% %8.1f  |", battles, odds.rate * 100,
                     odds.low * 100, odds.high * 100, rs_report_odds(report, 1).rate * 100,
                     rs_get_number(report, "draws", 0) / battles * 100, rs_get_number(report, "mean_turns", 0));
    for (int i = 0; i < BAR_WIDTH; i++) { rs_buffer_put(out, i < lround(odds.rate * BAR_WIDTH) ? "#" : " "); }
    rs_buffer_put(out, "|");
}

static void put_scenario(rs_buffer *out, const rs_value *report)
{
    rs_buffer_printable(out, rs_get_text(report, "file", ""));
    rs_buffer_put(out, " (");
    rs_buffer_printable(out, rs_report_title(report));
    rs_buffer_put(out, ")");
}

void rs_sim_put_scenario_row(rs_buffer *out, const rs_value *report, bool first)
{
    if (first) {
        put_heading(out);
        rs_buffer_format(out, "%-*s  scenario\n", BAR_WIDTH + 2, "side 0");
    }
    put_figures(out, report);
    rs_buffer_put(out, "  ");
    put_scenario(out, report);
    rs_buffer_put(out, "\n");
}

void rs_sim_put_table_row(rs_buffer *out, const rs_value *report, bool first)
{
    const rs_value *sweep = rs_get(report, "sweep");
    if (first && rs_get(report, "file")) {
        put_scenario(out, report);
        rs_buffer_put(out, ": ");
    }
    if (first) {
        rs_buffer_printable(out, rs_get_text(sweep, "path", ""));
        rs_buffer_format(out, "\n%10s", "value");
        put_heading(out);
        rs_buffer_put(out, "side 0\n");
    }
    rs_buffer_format(out, "%10.15g", rs_get_number(sweep, "value", 0));
    put_figures(out, report);
    rs_buffer_put(out, "\n");
}

/* A quoted cell. A spreadsheet runs one that starts like a formula, quoted or not, unless an apostrophe leads. */
static void put_text_cell(rs_buffer *out, const char *text)
{
    rs_buffer shown = {0};
    rs_buffer_printable(&shown, text);
    const char *safe = rs_buffer_text(&shown);
    const char lead = safe[strspn(safe, " ")];
    rs_buffer_put(out, lead && strchr("=+-@", lead) ? "\"'" : "\"");
    for (; *safe; safe++) { rs_buffer_add(out, *safe == '"' ? "\"\"" : safe, *safe == '"' ? 2 : 1); }
    rs_buffer_put(out, "\",");
    rs_buffer_free(&shown);
}

void rs_sim_put_csv_row(rs_buffer *out, const rs_value *report, bool first)
{
    const rs_value *sweep = rs_get(report, "sweep");
    const char *file = rs_get_text(report, "file", NULL);
    if (first) {
        rs_buffer_format(out,
                         "%stitle,%sbattles,wins_0,rate_0,low_0,high_0,wins_1,rate_1,low_1,high_1,draws,mean_turns\n",
                         file ? "file," : "", sweep ? "path,value," : "");
    }
    if (file) { put_text_cell(out, file); }
    put_text_cell(out, rs_get_text(report, "title", ""));
    if (sweep) {
        put_text_cell(out, rs_get_text(sweep, "path", ""));
        rs_buffer_number(out, rs_get_number(sweep, "value", 0));
        rs_buffer_put(out, ",");
    }
    rs_buffer_format(out, "%" PRId64 ",", rs_get_int(report, "battles", 0));
    for (size_t side = 0; side < RS_SIDES; side++) {
        const rs_odds odds = rs_report_odds(report, side);
        rs_buffer_format(out, "%" PRId64 ",%.6f,%.6f,%.6f,", odds.wins, odds.rate, odds.low, odds.high);
    }
    rs_buffer_format(out, "%" PRId64 ",%.4f\n", rs_get_int(report, "draws", 0), rs_get_number(report, "mean_turns", 0));
}
