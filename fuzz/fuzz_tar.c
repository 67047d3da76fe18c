#include <stdio.h>
#include <stdlib.h>

#include "source_checks.h"

enum { CHECKSUM_OFFSET = 148, CHECKSUM_SIZE = 8, MAGIC_OFFSET = 257 };

/* Mutation would seldom get past a checksum, so each block that has the magic is given the right one. */
static void mend_checksum(uint8_t *block) {
    if (memcmp(block + MAGIC_OFFSET, "ustar", 5) != 0) return;
    unsigned sum = 0;
    memset(block + CHECKSUM_OFFSET, ' ', CHECKSUM_SIZE);
    for (size_t i = 0; i < TAR_BLOCK; i++) sum += block[i];
    snprintf((char *)block + CHECKSUM_OFFSET, CHECKSUM_SIZE, "%06o", sum & 0777777);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *mended = malloc((size_t)larger(size, 1));
    REQUIRE(mended != NULL);
    if (size > 0) memcpy(mended, data, size);
    for (size_t at = 0; at + TAR_BLOCK <= size; at += TAR_BLOCK) mend_checksum(mended + at);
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
