/* A battle's log as HTML, for screen readers. */
#ifndef RS_PAGE_TRANSCRIPT_H
#define RS_PAGE_TRANSCRIPT_H

#include "playback/session.h"

/* Appends the title, then a heading for each turn and a paragraph for each event that the short log tells. */
void rs_write_transcript(rs_buffer *out, const rs_session *session);

#endif
