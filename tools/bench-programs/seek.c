/* Times opening a replay, and then jumps to scattered moments of it: finding each, and drawing its frame. */
#include <math.h>

#include "app/picture.h"
#include "timing.h"

enum { WIDTH = 1280, HEIGHT = 720, SEEKS = 300 };

/* Its multiples fall evenly between whole numbers, each far from the one before. */
#define GOLDEN_RATIO 1.618033988749895

static void time_seeks(rs_canvas *canvas, rs_show *show)
{
    rs_hud hud = {.shows = {show}, .playhead = {.speed = 1, .paused = true}};
    for (int i = 0; i < SEEKS; i++) {
        hud.playhead.tick = fmod(i * GOLDEN_RATIO, 1) * show->reel.length;
        const double began = bench_milliseconds();
        rs_show_moment(show, hud.playhead.tick);
        const double found = bench_milliseconds();
        rs_canvas_begin(canvas);
        rs_hud_draw(canvas, &hud, NULL);
        printf("%s[%.4f, %.4f]", i ? ", " : "", found - began, bench_milliseconds() - began);
    }
}

static rs_status measure(const char *path, rs_error *err)
{
    rs_show *show = NULL;
    rs_canvas *canvas = NULL;
    const double began = bench_milliseconds();
    rs_status status = rs_show_open(path, &(rs_show_options){.pace = rs_scene_pace}, &show, err);
    const double opened = bench_milliseconds();
    if (status == RS_OK) { status = rs_offscreen_new(WIDTH, HEIGHT, &canvas, err); }
    if (status == RS_OK) {
        rs_show_complete(show);
        printf("{\"open_ms\": %.3f, \"events\": %zu, \"seeks_ms\": [", opened - began, (size_t)show->reel.count);
        time_seeks(canvas, show);
        puts("]}");
    }
    rs_canvas_free(canvas);
    rs_show_free(show);
    return status;
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, measure);
}
