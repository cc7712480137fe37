/* Any bytes as a Showdown log, in any of its forms. */
#include "fuzz/importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_importer(&rs_showdown_importer, data, size);
    return 0;
}
