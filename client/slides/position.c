#include "slides/position.h"

#include <math.h>

/* Seconds for which a stop that does not wait still counts as where one is, so that clicks back can get past it. */
static const double lingering = 1.5;

double rs_slide_advance(const rs_open_slide *slide, double seconds, double by, bool automatic)
{
    double limit = automatic ? slide->seconds : fmax(slide->rest, seconds);
    for (size_t i = 0; i < slide->stop_count && !automatic; i++) {
        if (slide->stops[i].waits && slide->stops[i].at >= seconds) { limit = fmin(limit, slide->stops[i].at); }
    }
    return fmin(seconds + by, limit);
}

bool rs_slide_waits(const rs_open_slide *slide, double seconds)
{
    return rs_slide_advance(slide, seconds, 1, false) == seconds;
}

double rs_slide_forward(const rs_open_slide *slide, double seconds)
{
    for (size_t i = 0; i < slide->stop_count; i++) {
        const rs_stop *stop = &slide->stops[i];
        if (seconds < stop->at) { return stop->at; }
        if (seconds < stop->resume) { return stop->resume; }
    }
    return -1;
}

double rs_slide_back(const rs_open_slide *slide, double seconds)
{
    for (size_t i = slide->stop_count; i-- > 0;) {
        const rs_stop *stop = &slide->stops[i];
        if (seconds >= (stop->waits ? stop->resume : stop->at + lingering)) { return stop->at; }
    }
    return slide->playbill > 0 && seconds >= slide->playbill ? 0 : -1;
}

double rs_slide_last_hold(const rs_open_slide *slide)
{
    const rs_stop *last = slide->stop_count ? &slide->stops[slide->stop_count - 1] : NULL;
    return last && last->waits ? last->at : 0;
}

double rs_slide_same_place(const rs_open_slide *slide, double seconds, const rs_open_slide *edited)
{
    for (size_t i = 0; i < slide->stop_count && i < edited->stop_count; i++) {
        if (slide->stops[i].at == seconds) { return edited->stops[i].at; }
    }
    return seconds >= slide->rest ? edited->rest : fmin(seconds, edited->rest);
}
