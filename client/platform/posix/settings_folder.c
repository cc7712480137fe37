/* As the XDG Base Directory Specification has it, which holds a relative path to be invalid. */
#include <stdlib.h>

#include "platform/folders.h"
#include "platform/path.h"

static bool below(rs_buffer *out, const char *variable, const char *rest)
{
    const char *folder = getenv(variable);
    if (!folder || !rs_path_is_absolute(folder)) { return false; }
    rs_path_join(out, folder, rest);
    return true;
}

bool rs_settings_folder(rs_buffer *out)
{
    return below(out, "XDG_CONFIG_HOME", "ringside/") || below(out, "HOME", ".config/ringside/");
}
