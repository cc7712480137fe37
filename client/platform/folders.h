/* The folders that belong to the program and to its user. */
#ifndef RS_PLATFORM_FOLDERS_H
#define RS_PLATFORM_FOLDERS_H

#include <stdbool.h>

#include "ringside/memory.h"

/* Appends the folder that the running program is in, ending in a separator. False if the system will not say. */
bool rs_program_folder(rs_buffer *out);

/* Appends the folder for this user's settings of Ringside, ending in a separator. It may not exist yet: see
 * rs_folder_make. False if the user has no home. */
bool rs_settings_folder(rs_buffer *out);

#endif
