#include "platform/folders.h"

#include <SDL.h>

bool rs_program_folder(rs_buffer *out)
{
    char *folder = SDL_GetBasePath();
    if (!folder) { return false; }
    rs_buffer_put(out, folder);
    SDL_free(folder);
    return true;
}
