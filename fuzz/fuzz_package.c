/* torch.package. */
#include "layout.h"

static const layout format = {TORCH_WRAPPERS,
                              {
                                  STOCK("p/a.pkl", "N."),
                                  STOCK(".data/extern_modules", "torch\n"),
                                  STOCK(".data/version", "6\n"),
                                  STOCK(".data/s.storage", STOCK_WEIGHTS),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_layout(&format, data, size); }
