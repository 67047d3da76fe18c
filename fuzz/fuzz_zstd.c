#include "source_checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_codec(CODEC_ZSTD, data, size); }
