/* joblib's pickles, with the files that its old versions put beside them. */
#include "layout.h"

static const layout format = {{ONLY_THE_FIRST, BESIDE_THE_FIRST, ONLY_THE_FIRST, IN_ZIP},
                              {
                                  STOCK("model.joblib", "N."),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_layout(&format, data, size); }
