/* Where a talk stands, and how a clicker moves it. It knows no window and no clock. */
#ifndef RS_SLIDES_POSITION_H
#define RS_SLIDES_POSITION_H

#include "slides/slideshow.h"

/* Each of these takes a time on an open slide. */

/* The time `by` seconds on. Unless it is `automatic`, it goes no further than the next place that waits. */
double rs_slide_advance(const rs_open_slide *slide, double seconds, double by, bool automatic);

/* Whether that is such a place. */
bool rs_slide_waits(const rs_open_slide *slide, double seconds);

/* Where a click leads: on from a hold, or else to the next stop. Negative for the next slide. */
double rs_slide_forward(const rs_open_slide *slide, double seconds);

/* Where a click back leads: to the stop before, or a plain battle's card. Negative for the slide before. */
double rs_slide_back(const rs_open_slide *slide, double seconds);

/* Where a click back from the next slide arrives: at the last hold, or else the start. */
double rs_slide_last_hold(const rs_open_slide *slide);

/* The place on `edited` that answers to a time on `slide`: the same hold, its rest, or else the same time. */
double rs_slide_same_place(const rs_open_slide *slide, double seconds, const rs_open_slide *edited);

#endif
