/* TorchScript's pickles and bytecode. */
#include "layout.h"

static const layout format = {TORCH_WRAPPERS,
                              {
                                  STOCK("data.pkl", "N."),
                                  STOCK("version", "3\n"),
                                  STOCK("constants.pkl", ")."),
                                  STOCK("data/s", STOCK_WEIGHTS),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_layout(&format, data, size); }
