/* The zip of torch.save, also unzipped. */
#include "layout.h"

static const layout format = {TORCH_WRAPPERS,
                              {
                                  STOCK("data.pkl", "N."),
                                  STOCK("version", "3\n"),
                                  STOCK("data/s", STOCK_WEIGHTS),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    favours_short_inputs = true;
    return fuzz_layout(&format, data, size);
}
