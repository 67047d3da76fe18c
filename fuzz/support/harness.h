/* What every fuzz target shares. */
#ifndef TONGS_FUZZ_HARNESS_H
#define TONGS_FUZZ_HARNESS_H

#include "depth.h"
#include "source/source.h"
#include "support/heap.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline span input_span(const uint8_t *data, size_t size) {
    return (span){size > 0 ? (const char *)data : "", size};
}

/* Set when an input opens as a document of several tensors; the mutator reads and clears it. */
extern bool last_input_held_tensors;

/* A target sets it if a short input can reach most of its format; the mutator then spends less time on long ones. */
extern bool favours_short_inputs;

/* Aborts, even under NDEBUG. */
#define REQUIRE(promise) ((promise) ? (void)0 : broken_promise(#promise, __FILE__, __LINE__))
_Noreturn void broken_promise(const char *promise, const char *file, int line);

/* Options that draw on `heap`, with limits low enough that every run is quick. */
tongs_options fuzz_options(test_heap *heap);
/* The text is UTF-8, and holds nothing that a terminal would act on. */
void require_harmless(const char *text);
/* The same, up to the first newline. Returns where the line ends. */
const char *require_harmless_line(const char *text);
/* A failure has a status, and a cause and record that are terminated and printable. */
void require_sound_error(const tongs_error *error);
/* Nothing leaked, and the limit of fuzz_options held. */
void require_clean_heap(const test_heap *heap);

/* The input as a source, under a budget of its own that `source->budget` names. Release it, then check the heap. */
source *fuzz_source(test_heap *heap, const uint8_t *data, size_t size);

#endif
