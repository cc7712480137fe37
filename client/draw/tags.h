/* Tags say what was drawn, and where, so that a test can read the screen. They change no pixel.
 *
 * The drawing layer tags the kinds below by itself. Any other kind is the caller's to invent:
 *
 *     rs_push_tag(canvas, "bar", row->label, row->win_rate);
 *     rs_fill_rect(canvas, bar, 0, RS_BLUE);
 *     rs_pop(canvas);
 */
#ifndef RS_DRAW_TAGS_H
#define RS_DRAW_TAGS_H

#include "draw/canvas.h"

#include <stddef.h>

#define RS_TAG_TEXT "text"         /* one line as it is shown, after any shortening; the value is its size */
#define RS_TAG_FIGURE "figure"     /* the text is its unit's id */
#define RS_TAG_PORTRAIT "portrait" /* the same */
#define RS_TAG_PANEL "panel"       /* from rs_draw_panel */
#define RS_TAG_BOX "box"           /* any filled rectangle; the value is its colour's opacity */

typedef struct {
    const char *kind;
    const char *text; /* never NULL */
    double value;
    rs_rect bounds; /* in the layout, of all that was really drawn under it; no width if that was nothing */
    rs_rect whole;  /* the same, had nothing clipped it */
    float opacity;  /* of the views that it lies in */
    bool turned;    /* by those views, so that its bounds hold more than it does */
    int parent;     /* the index of the tag that it lies in, or -1 */
} rs_tag;

/* Tags all that is drawn until the matching rs_pop. `kind` is a literal; `text` is copied, and may be NULL. Under a
 * view that hides everything, no tag is kept. */
void rs_push_tag(rs_canvas *canvas, const char *kind, const char *text, double value);

/* The tags of the frame so far, in the order drawn, until more is drawn. Reading them paints nothing. */
const rs_tag *rs_canvas_tags(const rs_canvas *canvas, size_t *count);
/* The first tag of that kind after `after`, or from the start for NULL. NULL if there is none. */
const rs_tag *rs_tag_next(const rs_canvas *canvas, const char *kind, const rs_tag *after);
/* The first tag of that kind with just that text, or NULL. */
const rs_tag *rs_tag_find(const rs_canvas *canvas, const char *kind, const char *text);
/* The nearest tag of that kind that was pushed round `tag`, or NULL. */
const rs_tag *rs_tag_within(const rs_canvas *canvas, const rs_tag *tag, const char *kind);
/* The topmost tag of that kind that was drawn before `tag` and lies under its middle, or NULL: a text's panel. */
const rs_tag *rs_tag_beneath(const rs_canvas *canvas, const rs_tag *tag, const char *kind);

/* Goes through a frame's tags of one kind. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `tag` is being declared */
#define RS_EACH_TAG(tag, canvas, kind) \
    for (const rs_tag *tag = rs_tag_next(canvas, kind, NULL); tag; tag = rs_tag_next(canvas, kind, tag))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
