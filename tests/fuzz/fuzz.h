/* What the libFuzzer targets share. tools/fuzz builds, seeds and runs them. */
#ifndef RS_TESTS_FUZZ_H
#define RS_TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* libFuzzer's entry point. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Stops the fuzzer, with `detail`, unless a promise holds. */
#define FUZZ_REQUIRE(promise, detail)                        \
    do {                                                     \
        if (!(promise)) {                                    \
            fprintf(stderr, "%s: %s\n", #promise, (detail)); \
            abort();                                         \
        }                                                    \
    } while (0)

#endif
