/* TorchScript of 1.0 to 1.2. */
#include "layout.h"

static const layout format = {TORCH_WRAPPERS,
                              {
                                  STOCK("model.json", "{}"),
                                  STOCK("version", "1\n"),
                                  STOCK("tensors/s", STOCK_WEIGHTS),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_layout(&format, data, size); }
