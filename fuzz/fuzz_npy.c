/* The first part is the header of an .npy file, and the part `data` what follows it. */
#include "layout.h"

static void check(multipart *mp, const void *context) {
    (void)context;
    unsigned version = 1 + mp->conditions.packing % 4U;
    byte_buffer file = {0};
    byte_buffer_add(&file, SPAN("\x93NUMPY"));
    byte_buffer_add_number(&file, version, 2);
    byte_buffer_add_number(&file, mp->parts[0].bytes.size, version == 1 ? 2 : 4);
    byte_buffer_add(&file, mp->parts[0].bytes);
    byte_buffer_add(&file, multipart_part(mp, "data", SPAN(STOCK_WEIGHTS)));
    check_file(byte_buffer_span(&file), &mp->conditions);
    byte_buffer_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_multipart(check, NULL, data, size); }
