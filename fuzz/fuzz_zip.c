#include "container/zip_directory.h"
#include "source_checks.h"

/* To start on a bzip2 record costs far more than the usual limit on work. */
enum { WORK_FOR_BZIP2 = 3 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    test_heap heap = {0};
    source *input = fuzz_source(&heap, data, size);
    budget_earn_work(input->budget, WORK_FOR_BZIP2);
    container *readings[2];
    tongs_error error;
    bool listed = zip_read(source_whole(input), readings, &error);
    REQUIRE(listed == (readings[0] != NULL));
    if (!listed) require_sound_error(&error);
    /* A zip that has two readings never passes for a sound one. */
    if (readings[1] != NULL) REQUIRE(container_oddity(readings[0], 0) && container_oddity(readings[1], 0));
    require_sound_container(readings[0], input);
    require_sound_container(readings[1], input);
    source_release(input);
    require_clean_heap(&heap);
    return 0;
}
