/* Times a bare copy of one frame, the least that painting every pixel could cost. It takes a size, not a file. */
#include <stdlib.h>
#include <string.h>

#include "ringside/memory.h"
#include "timing.h"

enum { COPIES = 101, LARGEST_SIDE = 7680 };

static int by_size(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static rs_status measure(const char *size, rs_error *err)
{
    char *end;
    const long width = strtol(size, &end, 10), height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE) {
        return rs_fail(err, RS_BAD_INPUT, "expected WIDTHxHEIGHT, not \"%s\"", size);
    }
    const size_t bytes = (size_t)width * (size_t)height * sizeof(uint32_t);
    void *(*volatile copy)(void *, const void *, size_t) = memcpy; /* or a copy that nobody reads would be left out */
    char *from = memset(rs_alloc(bytes, 1), 1, bytes), *to = rs_alloc(bytes, 1);
    double times[COPIES];
    for (int i = 0; i < COPIES; i++) {
        const double began = bench_milliseconds();
        copy(to, from, bytes);
        times[i] = bench_milliseconds() - began;
    }
    qsort(times, COPIES, sizeof *times, by_size);
    printf("{\"ms\": %.4f}\n", times[COPIES / 2]);
    free(from);
    free(to);
    return RS_OK;
}

int main(int argc, char **argv)
{
    return bench_main(argc, argv, measure);
}
