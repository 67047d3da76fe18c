/* The metadata of a distributed checkpoint, and the files that it slices. */
#include "layout.h"

static const layout format = {TORCH_WRAPPERS,
                              {
                                  STOCK(".metadata", "N."),
                                  STOCK("__0_0.distcp", ""),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_layout(&format, data, size); }
