/* Putting text and bytes into HTML so that they stay text and bytes. */
#ifndef RS_PAGE_HTML_H
#define RS_PAGE_HTML_H

#include "ringside/value.h"

/* Appends text, for an element or a quoted attribute. Control characters become visible escapes. */
void rs_html_text(rs_buffer *out, const char *text);

/* The same for text of several lines. */
void rs_html_lines(rs_buffer *out, const char *text);

/* Appends JSON, for a script element. */
void rs_html_json(rs_buffer *out, const rs_value *value);

/* Appends bytes as base64. */
void rs_html_base64(rs_buffer *out, const void *bytes, size_t length);

#endif
