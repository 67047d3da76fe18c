/* TorchScript's source, as that of the one class which a small archive instantiates. */
#include "layout.h"

static const layout format = {{IN_ZIP, IN_ZIP, IN_ZIP, IN_DEFLATED_ZIP},
                              {
                                  STOCK("code/__torch__.py", ""),
                                  STOCK("data.pkl", "c__torch__\nM\n)\x81(Vtraining\n\x88Vweight\nNdb."),
                                  STOCK("version", "3\n"),
                                  STOCK("constants.pkl", ")."),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_layout(&format, data, size); }
