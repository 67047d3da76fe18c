/* The .pt2 of torch.export. */
#include "layout.h"

static const layout format = {{IN_ZIP, IN_DEFLATED_ZIP, IN_ZIP, IN_TAR},
                              {
                                  STOCK("data/weights/model_weights_config.json", "{\"config\": {}}"),
                                  STOCK("archive_format", "pt2"),
                                  STOCK(".data/version", "6\n"),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_layout(&format, data, size); }
