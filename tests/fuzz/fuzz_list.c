/* Any bytes as a list of events, bare or wrapped. */
#include "fuzz/importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_importer(&rs_list_importer, data, size);
    return 0;
}
