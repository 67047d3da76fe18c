/* The stream that torch.save wrote before 1.6. */
#include "layout.h"

static const layout format = {{IN_A_ROW, IN_A_ROW, IN_A_ROW, IN_A_ROW},
                              {
                                  STOCK("head", "\x80\2\x8a\n\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19.M\xe9\3.}."),
                                  STOCK("object", "(Vstorage\nctorch\nFloatStorage\nVs\nVcpu\nK\x18NtQ."),
                                  STOCK("storages", "(Vs\nl.\x18\0\0\0\0\0\0\0" STOCK_WEIGHTS),
                              }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    favours_short_inputs = true;
    return fuzz_layout(&format, data, size);
}
