#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

enum { FUZZ_MEMORY = 32 << 20, FUZZ_WORK = 1 << 16, FUZZ_EXPANSION = 1 << 20 };

bool last_input_held_tensors, favours_short_inputs;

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

/* Takes one character, which must be UTF-8 in its shortest form. The library's own decoder is not trusted with this. */
static uint32_t take_character(const uint8_t **at) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = *(*at)++;
    if (code < 0x80) return code;
    REQUIRE(code >= 0xC0 && code < 0xF8);
    unsigned more = code < 0xE0 ? 1 : code < 0xF0 ? 2 : 3;
    code &= 0x3FU >> more;
    for (unsigned i = 0; i < more; i++) {
        REQUIRE((**at & 0xC0) == 0x80);
        code = code << 6 | (*(*at)++ & 0x3FU);
    }
    REQUIRE(code >= least[more] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF));
    return code;
}

const char *require_harmless_line(const char *text) {
    const uint8_t *at = (const uint8_t *)text;
    while (*at != '\0' && *at != '\n') {
        uint32_t code = take_character(&at);
        bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
        bool turns_text = code == 0x61C || code == 0x200E || code == 0x200F || (code >= 0x202A && code <= 0x202E) ||
                          (code >= 0x2066 && code <= 0x2069);
        REQUIRE(!is_control && !turns_text);
    }
    return (const char *)at;
}

void require_harmless(const char *text) { REQUIRE(*require_harmless_line(text) == '\0'); }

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
