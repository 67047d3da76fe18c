#include "faults.h"

static size_t requests_left; /* 0 if no fault is planned */
static tongs_status fault;

void plan_fault(size_t nth) {
    requests_left = nth;
    fault = TONGS_OK;
}

tongs_status take_fault(void) {
    requests_left = 0;
    return fault;
}

static bool grant(tongs_status otherwise) {
    if (requests_left == 0 || --requests_left > 0) return true;
    fault = otherwise;
    return false;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker chooses these names */
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_calloc(size_t count, size_t size) { return grant(TONGS_E_NOMEM) ? __real_calloc(count, size) : NULL; }
void *__wrap_realloc(void *block, size_t size) { return grant(TONGS_E_NOMEM) ? __real_realloc(block, size) : NULL; }
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

static void *allocate(void *heap, size_t size) {
    return grant(TONGS_E_NOMEM) ? heap_allocator(heap)->allocate(heap, size) : NULL;
}

static bool read_bytes(void *user, uint64_t offset, void *into, size_t size) {
    const span *file = user;
    REQUIRE(offset <= file->size && size <= file->size - offset);
    if (!grant(TONGS_E_IO)) return false;
    memcpy(into, file->data + offset, size);
    return true;
}

tongs_status open_fallible(span *file, test_heap *heap, tongs_document **document) {
    tongs_options options = fuzz_options(heap);
    tongs_allocator allocator = {heap, allocate, heap->allocator.release};
    options.allocator = &allocator;
    return tongs_open_reader(&(tongs_reader){file, file->size, read_bytes, NULL}, &options, document, NULL);
}
