/* Any bytes as CSV. */
#include "fuzz/importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_importer(&rs_table_importer, data, size);
    return 0;
}
