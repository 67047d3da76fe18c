/* The first part is a JSON file that may hold pickles. With a part `data`, it is the header of a safetensors file. */
#include "promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    kit k;
    kit_read_stretched(&k, input_span(data, size));
    span weights = kit_part(&k, "data", SPAN(""));
    rope file = {0};
    if (weights.size > 0) rope_add_number(&file, k.parts[0].bytes.size, 8);
    rope_add(&file, k.parts[0].bytes);
    rope_add(&file, weights);
    check_file(rope_span(&file), &k.conditions);
    rope_free(&file);
    return 0;
}
