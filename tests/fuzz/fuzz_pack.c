/* Any bytes as a log of Phaser's pack. */
#include "fuzz/importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_importer(&rs_pack_importer, data, size);
    return 0;
}
