/* Works out a slide's edit, its stops and when its notes show, once its files are open. */
#ifndef RS_SLIDES_TIMING_H
#define RS_SLIDES_TIMING_H

#include "slides/slideshow.h"

/* Seconds that a slide takes to fade in, and out; and that a still one takes to settle. */
#define RS_SLIDE_FADE 0.25
#define RS_SLIDE_ENTRANCE 1.0

/* Times a slide of a presentation. A turn that the battle lacks is bad input, and *at is then the value to blame. */
rs_status rs_time_slide(rs_open_slide *open, const rs_value **at, rs_error *err);

/* Times a plain battle: its card, the battle with a stop before each of its best moments, and the result. */
rs_status rs_time_battle(rs_open_slide *open, const rs_slideshow_options *options, rs_error *err);

#endif
