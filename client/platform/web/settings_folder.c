/* A page keeps nothing from one visit to the next. */
#include "platform/folders.h"

bool rs_settings_folder(rs_buffer *out)
{
    (void)out;
    return false;
}
