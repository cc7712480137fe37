/* Taking paths apart, as text. '/' parts them on every system, and on Windows so does a backslash. */
#ifndef RS_PLATFORM_PATH_H
#define RS_PLATFORM_PATH_H

#include <stdbool.h>

#include "ringside/memory.h"

/* The last part, within `path`. What comes before it is the folder: nothing, or text that ends in a separator. */
const char *rs_path_base(const char *path);

/* Whether it leads to the same place from any folder of its volume. */
bool rs_path_is_absolute(const char *path);

/* Whether it ends in `extension`, such as ".png" or ".jsonl.gz", in either case. */
bool rs_path_has_extension(const char *path, const char *extension);

/* Appends the path of `name` in `folder`, which may be "". An absolute name is appended as it is. */
void rs_path_join(rs_buffer *out, const char *folder, const char *name);

/* Whether `path` exists and, once links are resolved, lies in `folder` or below. "" is the current folder. */
bool rs_path_is_within(const char *path, const char *folder);

#endif
