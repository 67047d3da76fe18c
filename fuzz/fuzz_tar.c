#include "packers.h"
#include "source_checks.h"

enum { MAGIC_OFFSET = 257 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *mended = malloc((size_t)larger(size, 1));
    REQUIRE(mended != NULL);
    if (size > 0) memcpy(mended, data, size);
    /* Mutation would seldom get past a checksum, so each block that has the magic is given the right one. */
    for (size_t at = 0; at + TAR_BLOCK <= size; at += TAR_BLOCK)
        if (memcmp(mended + at + MAGIC_OFFSET, "ustar", 5) == 0) tar_mend_checksum(mended + at);
    test_heap heap = {0};
    source *input = fuzz_source(&heap, mended, size);
    tongs_error error;
    container *c = tar_read(source_whole(input), &error);
    if (c == NULL) require_sound_error(&error);
    require_sound_container(c, input);
    source_release(input);
    require_clean_heap(&heap);
    free(mended);
    return 0;
}
