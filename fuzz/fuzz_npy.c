/* The first part is the header of an .npy file, and the part `data` what follows it. */
#include "layout.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    kit k;
    kit_read_stretched(&k, input_span(data, size));
    unsigned version = 1 + k.conditions.packing % 4U;
    rope file = {0};
    rope_add(&file, SPAN("\x93NUMPY"));
    rope_add_number(&file, version, 2);
    rope_add_number(&file, k.parts[0].bytes.size, version == 1 ? 2 : 4);
    rope_add(&file, k.parts[0].bytes);
    rope_add(&file, kit_part(&k, "data", SPAN(STOCK_WEIGHTS)));
    check_file(rope_span(&file), &k.conditions);
    rope_free(&file);
    return 0;
}
