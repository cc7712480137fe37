/* An XML document as a tree, read by expat. No entity or other file is ever fetched. */
#ifndef RS_RENDER_XML_H
#define RS_RENDER_XML_H

#include <stdbool.h>

#include "ringside/memory.h"

enum { RS_XML_MAX_ELEMENTS = 50000, RS_XML_MAX_DEPTH = 64, RS_XML_MAX_ATTRIBUTES = 200 };

/* An element. Names are as written, less the prefix "svg:" or "xlink:". */
typedef struct rs_xml {
    const char *name;
    const char **attributes; /* a name, its value, and so on; ends with NULL */
    const char *text;        /* of a <style>; NULL for any other */
    struct rs_xml *child, *next;
} rs_xml;

/* The root element, in the arena. NULL on a fault, which reads "NAME:LINE:COLUMN: cause". */
const rs_xml *rs_xml_read(rs_arena *arena, const char *bytes, size_t length, const char *name, rs_error *err);
/* An attribute's value, or NULL. */
const char *rs_xml_get(const rs_xml *element, const char *name);
/* Whether the element has that name. */
bool rs_xml_is(const rs_xml *element, const char *name);

#endif
