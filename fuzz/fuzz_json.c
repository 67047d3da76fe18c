/* The first part is a JSON file that may hold pickles. With a part `data`, it is the header of a safetensors file. */
#include "promises.h"

static void check(multipart *mp, const void *context) {
    (void)context;
    span weights = multipart_part(mp, "data", SPAN(""));
    byte_buffer file = {0};
    if (weights.size > 0) byte_buffer_add_number(&file, mp->parts[0].bytes.size, 8);
    byte_buffer_add(&file, mp->parts[0].bytes);
    byte_buffer_add(&file, weights);
    check_file(byte_buffer_span(&file), &mp->conditions);
    byte_buffer_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_multipart(check, NULL, data, size); }
