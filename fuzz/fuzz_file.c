/* Whole files of any format, opened and scanned from memory, a callback, a path or a pipe. */
#include "promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    multipart mp;
    multipart_read_stretched(&mp, input_span(data, size));
    check_file(mp.parts[0].bytes, &mp.conditions);
    return 0;
}
