/* The tar of PyTorch's first releases. */
#include "layout.h"

static const layout format = {
    {IN_TAR, IN_TAR, IN_TAR, IN_TAR},
    {
        STOCK("pickle", "V1\nQ."),
        STOCK("storages",
              "K\1.(K\1Vcpu\nctorch\nFloatStorage\nt.\x18\0\0\0\0\0\0\0" STOCK_WEIGHTS "((K\2K\1K\4K\x10tl."),
        STOCK("tensors", "K\0."),
    }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    favours_short_inputs = true;
    return fuzz_layout(&format, data, size);
}
