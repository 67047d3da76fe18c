/* Whole files of any format, opened and scanned from memory, a callback, a path or a pipe. */
#include "promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    kit k;
    kit_read_stretched(&k, input_span(data, size));
    check_file(k.parts[0].bytes, &k.conditions);
    return 0;
}
