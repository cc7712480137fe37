/* Finding an event's wording, and writing its line. */
#include "core/narrator.h"

bool rs_tell(rs_narrator *narrator, const rs_wording *wordings, const rs_value *event)
{
    const rs_event_type type = rs_event_type_of(event);
    for (const rs_wording *row = wordings; row && row->type; row++) {
        if (row->type == type) { return row->tell(narrator, event); }
    }
    return false;
}

void rs_say(rs_narrator *narrator, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(narrator->out, format, arguments);
    va_end(arguments);
}
