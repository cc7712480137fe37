/* The screen that shows a slideshow: a talk that a clicker leads, or plain battles round and round by themselves. */
#ifndef RS_APP_PRESENTER_H
#define RS_APP_PRESENTER_H

#include "app/screen.h"
#include "slides/slideshow.h"

/* Zero is the default for all. */
typedef struct {
    size_t first;
    double speed; /* 0 means 1 */
    bool paused;
    bool full_screen; /* while it is on */
    bool quit_at_end; /* it runs by itself, once */
} rs_presenter_options;

/* Makes the screen, which takes the slideshow over. */
rs_screen *rs_presenter_new(rs_slideshow *slideshow, const rs_presenter_options *options);

#endif
