#include "platform/path.h"

#include <stdlib.h>
#include <string.h>

#include "platform/files.h"

#ifdef _WIN32
enum { WINDOWS_PATHS = true };
#else
enum { WINDOWS_PATHS = false };
#endif

static bool is_separator(char c)
{
    return c == '/' || (WINDOWS_PATHS && c == '\\');
}

/* tolower would go by the locale. */
static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool has_drive(const char *path)
{
    return WINDOWS_PATHS && lower(path[0]) >= 'a' && lower(path[0]) <= 'z' && path[1] == ':';
}

const char *rs_path_base(const char *path)
{
    const char *base = has_drive(path) ? path + 2 : path;
    for (const char *at = base; *at; at++) {
        if (is_separator(*at)) { base = at + 1; }
    }
    return base;
}

bool rs_path_is_absolute(const char *path)
{
    return is_separator(path[0]) || has_drive(path);
}

bool rs_path_has_extension(const char *path, const char *extension)
{
    const size_t length = strlen(path);
    const size_t wanted = strlen(extension);
    if (length < wanted) { return false; }
    for (size_t i = 0; i < wanted; i++) {
        if (lower(path[length - wanted + i]) != lower(extension[i])) { return false; }
    }
    return true;
}

void rs_path_join(rs_buffer *out, const char *folder, const char *name)
{
    if (!rs_path_is_absolute(name)) {
        rs_buffer_put(out, folder);
        if (*rs_path_base(folder)) { rs_buffer_put(out, "/"); }
    }
    rs_buffer_put(out, name);
}

bool rs_path_is_within(const char *path, const char *folder)
{
    char *inner = rs_real_path(path);
    char *outer = rs_real_path(*folder ? folder : ".");
    bool within = false;
    if (inner && outer) {
        const size_t length = strlen(outer);
        within = strncmp(inner, outer, length) == 0 &&
                 (outer[length - 1] == '/' || inner[length] == '/' || inner[length] == '\0');
    }
    free(outer);
    free(inner);
    return within;
}
