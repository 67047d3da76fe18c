#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

enum { FUZZ_MEMORY = 32 << 20, FUZZ_WORK = 1 << 16, FUZZ_EXPANSION = 1 << 20 };

bool last_input_held_tensors;

void broken_promise(const char *promise, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
    abort();
}

tongs_options fuzz_options(test_heap *heap) {
    tongs_options options = options_using(heap);
    options.max_memory = FUZZ_MEMORY;
    options.max_work = FUZZ_WORK;
    options.max_expansion = FUZZ_EXPANSION;
    return options;
}

/* Stands in for the system's, so that hash tables, and with them a run's coverage, are the same each time. */
int getentropy(void *into, size_t size) {
    memset(into, 0x5A, size);
    return 0;
}

void require_harmless(const char *text) {
    for (const uint8_t *at = (const uint8_t *)text; *at != '\0'; at++) {
        bool is_c1 = at[0] == 0xC2 && at[1] < 0xA0;
        bool turns_text = at[0] == 0xE2 && at[1] == 0x80 && at[2] >= 0xAA && at[2] <= 0xAE;
        REQUIRE(*at >= ' ' && *at != 0x7F && *at < 0xF5 && !is_c1 && !turns_text);
    }
}

void require_sound_error(const tongs_error *error) {
    REQUIRE(error->status != TONGS_OK && error->cause[0] != '\0');
    REQUIRE(memchr(error->cause, '\0', sizeof error->cause) && memchr(error->record, '\0', sizeof error->record));
    require_harmless(error->cause);
    require_harmless(error->record);
}

void require_clean_heap(const test_heap *heap) { REQUIRE(heap->live == 0 && heap->peak <= FUZZ_MEMORY); }

source *fuzz_source(test_heap *heap, const uint8_t *data, size_t size) {
    tongs_options options = fuzz_options(heap);
    tongs_error error;
    budget *b = budget_new(&options, &error);
    REQUIRE(b != NULL);
    budget_admit_input(b, size);
    source *input = source_of_memory(b, data, size, &error);
    REQUIRE(input != NULL);
    budget_release(b);
    return input;
}
