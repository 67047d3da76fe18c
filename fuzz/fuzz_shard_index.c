/* A shard index and the files beside it. */
#include "layout.h"

static const layout format = {{BESIDE_THE_FIRST, IN_FOLDER, IN_ZIP, ONLY_THE_FIRST},
                              {
                                  STOCK("pytorch_model.bin.index.json", "{\"weight_map\": {\"w\": \"s\"}}"),
                                  STOCK("s", "(Vw\nNd."),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_layout(&format, data, size); }
