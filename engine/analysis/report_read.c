/* Reading a report, for the text and the charts alike. */
#include <math.h>
#include <string.h>

#include "ringside/sweep.h"

rs_odds rs_report_odds(const rs_value *report, size_t side)
{
    const rs_value *interval = rs_at(rs_get(report, "intervals"), side);
    const int64_t wins = rs_as_int(rs_at(rs_get(report, "wins"), side), 0);
    return (rs_odds){wins, (double)wins / fmax(rs_get_number(report, "battles", 1), 1),
                     rs_as_number(rs_at(interval, 0), 0), rs_as_number(rs_at(interval, 1), 1)};
}

const char *rs_report_title(const rs_value *report)
{
    const char *title = rs_get_text(report, "title", "");
    return title[strspn(title, " \t\r\n")] ? title : rs_get_text(report, "rules", "");
}

rs_length_bins rs_report_lengths(const rs_value *report)
{
    const rs_value *rows = rs_get(report, "histogram");
    rs_length_bins bins = {.shortest = rs_get_int(rs_at(rows, 0), "turns", 0), .tallest = 1};
    bins.longest = bins.shortest;
    RS_EACH (row, rows) {
        const int64_t turns = rs_get_int(row, "turns", 0);
        if (turns < bins.shortest) { bins.shortest = turns; }
        if (turns > bins.longest) { bins.longest = turns; }
    }
    bins.width = (bins.longest - bins.shortest) / RS_MAX_LENGTH_BINS + 1;
    bins.count = (size_t)((bins.longest - bins.shortest) / bins.width) + 1;
    RS_EACH (row, rows) {
        const int64_t bin = (rs_get_int(row, "turns", 0) - bins.shortest) / bins.width;
        for (size_t outcome = 0; outcome <= RS_SIDES; outcome++) {
            const double battles = rs_as_number(rs_at(rs_get(row, "battles"), outcome), 0);
            bins.battles[bin][outcome] += battles;
            bins.totals[bin] += battles;
        }
        bins.tallest = fmax(bins.tallest, bins.totals[bin]);
    }
    return bins;
}
