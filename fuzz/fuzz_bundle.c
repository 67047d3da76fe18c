/* Archives of separate files, such as an .npz. */
#include "layout.h"

static const layout format = {
    {IN_ZIP, IN_DEFLATED_ZIP, IN_TAR, IN_FOLDER},
    {
        STOCK("a.npy", "\x93NUMPY\1\0\x30\0{'descr':'|u1','fortran_order':False,'shape':()}7"),
    }};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) { return fuzz_layout(&format, data, size); }
