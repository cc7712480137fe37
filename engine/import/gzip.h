/* Unpacks gzip a piece at a time, so that no more is ever unpacked than the limits on a log let it be read. */
#ifndef RS_IMPORT_GZIP_H
#define RS_IMPORT_GZIP_H

#include <stdbool.h>

#include "ringside/memory.h"

typedef struct rs_gunzip rs_gunzip;

enum { RS_GZIP_MAGIC_BYTES = 2 };

/* Whether a file that begins so is gzipped. */
bool rs_is_gzip(const char *bytes, size_t length);

rs_gunzip *rs_gunzip_new(void);

/* Accepts NULL. */
void rs_gunzip_free(rs_gunzip *gunzip);

/* Gives it more packed bytes, which it copies. */
void rs_gunzip_feed(rs_gunzip *gunzip, const char *bytes, size_t length);

/* Unpacks up to `size` bytes, and returns how many: 0 if it needs more, or has met a fault. */
size_t rs_gunzip_read(rs_gunzip *gunzip, char *out, size_t size);

/* Why the bytes are not sound, or NULL. With `closed`, no more will come. */
const char *rs_gunzip_fault(const rs_gunzip *gunzip, bool closed);

#endif
