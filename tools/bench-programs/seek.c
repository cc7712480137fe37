/* Times opening a replay, and then jumps to scattered moments of it: finding each, and drawing its frame. */
#include <math.h>

#include "export/picture.h"
#include "hud/hud.h"
#include "timing.h"

enum { WIDTH = 1280, HEIGHT = 720, SEEKS = 300 };

/* Its multiples fall evenly between whole numbers, each far from the one before. */
#define GOLDEN_RATIO 1.618033988749895

static void time_seeks(rs_canvas *canvas, rs_session *session)
{
    rs_hud hud = {.sessions = {session}, .playhead = {.speed = 1, .paused = true}};
    for (int i = 0; i < SEEKS; i++) {
        hud.playhead.tick = fmod(i * GOLDEN_RATIO, 1) * session->track.length;
        const double began = bench_milliseconds();
        rs_session_moment(session, hud.playhead.tick);
        const double found = bench_milliseconds();
        rs_canvas_begin(canvas);
        rs_hud_draw(canvas, &hud, NULL);
        printf("%s[%.4f, %.4f]", i ? ", " : "", found - began, bench_milliseconds() - began);
    }
}

static rs_status measure(const char *path, rs_error *err)
{
    rs_session *session = NULL;
    rs_canvas *canvas = NULL;
    const double began = bench_milliseconds();
    rs_status status = rs_session_open(path, &(rs_session_options){.pace = rs_scene_pace}, &session, err);
    const double opened = bench_milliseconds();
    if (status == RS_OK) { status = rs_offscreen_new(WIDTH, HEIGHT, &canvas, err); }
    if (status == RS_OK) {
        rs_session_complete(session);
        printf("{\"open_ms\": %.3f, \"events\": %zu, \"seeks_ms\": [", opened - began, (size_t)session->track.count);
        time_seeks(canvas, session);
        puts("]}");
    }
    rs_canvas_free(canvas);
    rs_session_free(session);
    return status;
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, measure);
}
