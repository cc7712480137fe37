#include <stdlib.h>

#include "platform/folders.h"
#include "platform/path.h"
#include "platform/program.h"

bool rs_settings_folder(rs_buffer *out)
{
    char *roaming = rs_environment("APPDATA");
    if (!roaming) { return false; }
    rs_path_join(out, roaming, "Ringside/");
    free(roaming);
    return true;
}
