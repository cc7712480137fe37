/* How a battle is advertised: a picture of its best moment, and a few words on its rules. */
#ifndef RS_MENUS_THUMBNAIL_H
#define RS_MENUS_THUMBNAIL_H

#include "hud/overlay.h"

/* The billing of the session's rules; a plain one for rules that we do not know. */
const rs_billing *rs_billing_of(const rs_session *session);

/* The scenario's line on what to watch for, or NULL. */
const char *rs_session_about(const rs_session *session);

/* Whether the picture for `box` is painted already, so that drawing it is cheap. */
bool rs_thumbnail_ready(const rs_overlay *overlay, const rs_session *session, rs_rect box);

/* Fills `box` with the session's most exciting moment. */
void rs_draw_thumbnail(const rs_overlay *overlay, rs_session *session, rs_rect box);

#endif
