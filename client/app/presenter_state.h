/* The presenter's state, which its loop (presenter.c) and its keys (presenter_input.c) share. */
#ifndef RS_APP_PRESENTER_STATE_H
#define RS_APP_PRESENTER_STATE_H

#include "app/app.h"
#include "app/presenter.h"
#include "hud/prefetch.h"
#include "slides/slide_view.h"

typedef struct {
    rs_screen screen;
    rs_slideshow *slideshow;
    rs_presenter_options options;
    rs_slide_view view;
    bool begun, automatic, blank, help;
    bool entered_full_screen;
    size_t shown;         /* slides that have run to their end */
    double next_look;     /* at the files */
    double pointer_until; /* when it is hidden again, after the mouse has moved; 0 while it is */
    rs_prefetch prefetch;
} rs_presenter;

/* The slide that is on. It is closed only before the first poll, and once the screen is closing. */
static inline const rs_open_slide *rs_presenter_slide(const rs_presenter *self)
{
    return &self->slideshow->slides[self->view.index];
}

/* Whether it shows a presentation, rather than plain battles. */
static inline bool rs_presenter_is_talk(const rs_presenter *self)
{
    return self->slideshow->presentation != NULL;
}

/* Goes to the start of a slide. */
void rs_presenter_go_to(rs_app *app, rs_presenter *self, size_t index);

/* Goes to the next, or else to the end of the last. */
void rs_presenter_next(rs_app *app, rs_presenter *self);

/* Whether only a click would move it on. */
bool rs_presenter_waits(const rs_presenter *self);

/* The screen's `input`. */
bool rs_presenter_input(rs_app *app, rs_screen *screen, const rs_input *input);

#endif
