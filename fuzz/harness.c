#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

enum { FUZZ_MEMORY = 32 << 20, FUZZ_WORK = 1 << 20, FUZZ_EXPANSION = 1 << 20 };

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

static void require_printable(const char *text, size_t capacity) {
    REQUIRE(memchr(text, '\0', capacity) != NULL);
    for (; *text != '\0'; text++) REQUIRE((uint8_t)*text >= ' ' && *text != 0x7F);
}

void require_sound_error(const tongs_error *error) {
    REQUIRE(error->status != TONGS_OK && error->cause[0] != '\0');
    require_printable(error->cause, sizeof error->cause);
    require_printable(error->record, sizeof error->record);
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
