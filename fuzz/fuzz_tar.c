#include "container/tar.h"
#include "container/tar_header.h"
#include "packers.h"
#include "source_checks.h"

enum { MAGIC_OFFSET = 257 };

/* In a tar, the bytes after a PAX header's records would hide a read past their end. */
static void parse_pax_alone(span tar) {
    span rest = span_after(tar, TAR_BLOCK), records = span_cut(&rest, '\0');
    char *exact = malloc((size_t)larger(records.size, 1));
    REQUIRE(exact != NULL);
    tar_parse_pax((span){memcpy(exact, records.data, records.size), records.size}, &(tar_overrides){0});
    free(exact);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    parse_pax_alone(input_span(data, size));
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
