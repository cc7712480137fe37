/* The moment at the playhead in words, for a bug report. */
#ifndef RS_HUD_MOMENT_TEXT_H
#define RS_HUD_MOMENT_TEXT_H

#include "hud/hud.h"

/* Appends where it is, what led up to it, the event itself, what is wrong with it, and the command that opens it. */
void rs_put_moment(rs_buffer *out, const rs_hud *hud);

#endif
