/* sim -o: the part of `sim` that needs the client. */
#include "slides/chart.h"

#include "commands/sim.h"
#include "commands/window/viewing.h"
#include "export/picture.h"
#include "platform/path.h"
#include "ringside/presentation.h"

typedef struct {
    rs_chart chart;
    const rs_theme *theme;
} drawing;

rs_status rs_sim_check_chart(const rs_arguments *arguments, rs_error *err)
{
    const char *path = rs_given_text(arguments, "--output", "");
    int width = 0;
    int height = 0;
    if (!rs_path_has_extension(path, ".png")) {
        return rs_fail(err, RS_BAD_INPUT, "-o: a chart is a picture, so expected a name that ends in .png, not \"%s\"",
                       path);
    }
    if (arguments->operand_count > RS_MAX_CHART_SCENARIOS && !rs_given(arguments, "--merge")) {
        return rs_fail(err, RS_BAD_INPUT, "-o: a chart has room for %d scenarios, not %zu", RS_MAX_CHART_SCENARIOS,
                       arguments->operand_count);
    }
    const rs_status status = rs_given_size(arguments, &width, &height, err);
    return status == RS_OK ? rs_check_given_theme(arguments, err) : status;
}

static void draw(rs_canvas *canvas, const void *user)
{
    const drawing *job = user;
    const rs_theme *outer = rs_use_theme(canvas, job->theme);
    rs_draw_chart(canvas, &job->chart);
    rs_use_theme(canvas, outer);
}

rs_status rs_sim_write_chart(const rs_arguments *arguments, const rs_value *reports, const rs_scenario *first,
                             rs_error *err)
{
    int width = 0;
    int height = 0;
    rs_theme *theme = NULL;
    rs_status status = rs_given_size(arguments, &width, &height, err);
    if (status == RS_OK) { status = rs_theme_new(rs_given_session_options(arguments).theme, &theme, err); }
    if (status != RS_OK) { return status; }
    if (first) { rs_theme_add_scenario(theme, first, arguments->operands[0]); }
    rs_theme_open(theme);
    rs_report_art(theme);
    const drawing job = {{reports, rs_given_text(arguments, "--caption", NULL), RS_SCREEN, 1}, theme};
    status = rs_export_drawing(draw, &job, width, height, rs_given_text(arguments, "--output", ""), err);
    rs_theme_free(theme);
    return status;
}
