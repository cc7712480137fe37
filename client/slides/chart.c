/* The heading that every chart has, and the choice of what goes under it. */
#include "slides/chart.h"

#include "slides/chart_parts.h"
#include "slides/style.h"

enum { SIDE = 56, HEADING_TOP = 24, HEADING_HEIGHT = 62, FACTS_Y = 104, PLOT_TOP = 140, FOOT = 32, LOGO_WIDTH = 170 };

/* As "10,000". */
static rs_phrase grouped(int64_t number)
{
    return number < 1000 ? rs_words("%lld", (long long)number)
                         : rs_words("%s,%03d", grouped(number / 1000).text, (int)(number % 1000));
}

static bool is_biased(const rs_value *reports)
{
    RS_EACH (report, reports) {
        if (rs_size(rs_get(report, "biases")) > 0 && !rs_get_flag(report, "fresh")) { return true; }
    }
    return false;
}

void rs_draw_chart(rs_canvas *canvas, const rs_chart *chart)
{
    const rs_value *first = rs_at(chart->reports, 0);
    const bool swept = rs_get(first, "sweep") != NULL;
    const bool several = rs_get(first, "file") != NULL;
    const char *subject = several ? "Scenarios side by side" : rs_report_title(first);
    const int64_t battles = rs_get_int(first, "battles", 0);
    const float width = chart->room.w - 2 * SIDE - (rs_slide_style_of(canvas).logo ? LOGO_WIDTH + 20 : 0);
    const rs_rect box = {SIDE, PLOT_TOP, chart->room.w - 2 * SIDE, chart->room.h - PLOT_TOP - FOOT};
    const bool named = chart->heading && !several;

    rs_draw_slide_ground(canvas);
    rs_fill_rect(canvas, RS_RECT(SIDE - 24, HEADING_TOP + 12, 7, FACTS_Y - HEADING_TOP), 3, rs_accent(canvas));
    rs_draw_slide_logo(canvas, RS_RECT(chart->room.w - SIDE - LOGO_WIDTH, HEADING_TOP + 10, LOGO_WIDTH, 76));
    rs_draw_fitted_text(canvas, RS_RECT(SIDE, HEADING_TOP, width, HEADING_HEIGHT),
                        (rs_text_style){44, RS_EXTRABOLD, .min_size = 22}, chart->heading ? chart->heading : subject);
    rs_draw_textf(canvas, RS_POINT(SIDE, FACTS_Y), RS_AXIS_TEXT(.max_width = width, .min_size = 16),
                  "%s%s battle%s%s, with 95%% intervals%s%s%s",
                  swept && several ? "How often the first side wins, in " : "", grouped(battles).text,
                  rs_plural(battles),
                  swept     ? " for each value"
                  : several ? " each"
                            : "",
                  is_biased(chart->reports) ? "  ·  partly scripted" : "", named ? "  ·  " : "", named ? subject : "");
    (swept ? rs_draw_sweep_chart : several ? rs_draw_scenarios_chart : rs_draw_odds_chart)(canvas, chart, box);
}
