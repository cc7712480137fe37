#include "slides/chart_parts.h"

#include <string.h>

#include "platform/path.h"

const char *rs_chart_series_name(const rs_value *reports, const rs_value *report)
{
    const char *file = rs_get_text(report, "file", "");
    bool same_title = false;
    bool same_base = false;
    RS_EACH (other, reports) {
        const char *its_file = rs_get_text(other, "file", "");
        if (strcmp(its_file, file) == 0) { continue; }
        same_title |= strcmp(rs_report_title(other), rs_report_title(report)) == 0;
        same_base |= strcmp(rs_path_base(its_file), rs_path_base(file)) == 0;
    }
    return !same_title ? rs_report_title(report) : same_base ? file : rs_path_base(file);
}
