/* What the suites of this folder share: a budget that must end up empty, seeded bytes, and a source that keeps count.
 */
#ifndef TONGS_TESTS_TENSOR_FIXTURE_H
#define TONGS_TESTS_TENSOR_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "heap.h"
#include "tensor/dtype.h"
#include "tensor/tensor.h"

#define NUMBERS(...) ((const uint64_t[]){__VA_ARGS__})
#define TEST(function) cmocka_unit_test_setup_teardown(function, fixture_start, fixture_end)

enum { NOISE_SIZE = 4 << 20 };

typedef struct fixture {
    test_heap heap;
    budget *budget;
    arena arena;
    tongs_error error;
    uint64_t seed;
    uint8_t *noise; /* NOISE_SIZE seeded bytes */
    uint8_t *out;   /* as many for results */
} fixture;

static inline uint64_t random_below(fixture *f, uint64_t bound) {
    f->seed = f->seed * 6364136223846793005U + 1442695040888963407U;
    return (f->seed >> 32) % bound;
}

static inline int fixture_start(void **state) {
    fixture *f = calloc(1, sizeof *f + (size_t)2 * NOISE_SIZE + WIDEST_ELEMENT);
    if (f == NULL) return -1;
    *state = f;
    tongs_options options = options_using(&f->heap);
    f->budget = budget_new(&options, &f->error);
    f->arena.budget = f->budget;
    f->noise = (uint8_t *)(f + 1) + (WIDEST_ELEMENT - (uintptr_t)(f + 1) % WIDEST_ELEMENT);
    f->out = f->noise + NOISE_SIZE;
    for (size_t i = 0; i < NOISE_SIZE; i += 4) {
        uint32_t word = (uint32_t)random_below(f, (uint64_t)1 << 32);
        memcpy(f->noise + i, &word, sizeof word);
    }
    return f->budget != NULL ? 0 : -1;
}

static inline int fixture_end(void **state) {
    fixture *f = *state;
    arena_clear(&f->arena);
    budget_release(f->budget);
    size_t leaked = f->heap.live;
    free(f);
    return leaked == 0 ? 0 : -1;
}

static inline void leave_memory(fixture *f, uint64_t size) { f->budget->limit.memory = f->budget->memory_used + size; }

static inline void assert_error(const fixture *f, tongs_status status, const char *words) {
    assert_int_equal(f->error.status, status);
    if (strstr(f->error.cause, words) == NULL) fail_msg("\"%s\" lacks \"%s\"", f->error.cause, words);
}

/* Serves the noise as a file would, over and over if it is larger. */
typedef struct probe {
    source source;
    const uint8_t *noise;
    uint64_t reads, bytes, rewinds, position, verifications;
    uint64_t fail_at; /* the read that fails, counted from 1 */
    bool corrupt;
} probe;

static inline bool probe_read(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    probe *p = (probe *)s;
    if (++p->reads == p->fail_at) return FAIL(error, TONGS_E_IO, offset, "the probe failed");
    p->bytes += size;
    p->rewinds += offset < p->position;
    p->position = offset + size;
    for (size_t done = 0, piece; done < size; done += piece) {
        size_t at = (size_t)((offset + done) % NOISE_SIZE);
        piece = (size_t)smaller(size - done, NOISE_SIZE - at);
        memcpy((uint8_t *)into + done, p->noise + at, piece);
    }
    return true;
}

static inline bool probe_verify(source *s, tongs_error *error) {
    probe *p = (probe *)s;
    p->verifications++;
    return !p->corrupt || FAIL(error, TONGS_E_CHECKSUM, 0, "wrong CRC");
}

static inline void probe_destroy(source *s) { (void)s; }

/* A root of all that `s` holds past `skip` bytes. It takes over the reference to `s`. */
static inline tongs_storage *root_over(fixture *f, source *s, uint64_t skip, tongs_dtype dtype, bool big_endian) {
    assert_non_null(s);
    tongs_storage *root = storage_new(f->budget, dtype, (s->size - skip) / tongs_dtype_size(dtype), &f->error);
    assert_non_null(root);
    storage_place(root, extent_after(source_whole(s), skip), big_endian);
    source_release(s);
    return root;
}

static inline source *noise_source(fixture *f, size_t size) {
    return source_of_memory(f->budget, f->noise, size, &f->error);
}

/* With `compressed`, it claims to be made from another source, as a decompressor does. */
static inline probe *probe_new(fixture *f, uint64_t size, bool compressed) {
    static const source_kind kind = {.read = probe_read, .destroy = probe_destroy, .verify = probe_verify};
    extent beneath = {compressed ? noise_source(f, 1) : NULL, 0, 0};
    probe *p = (probe *)source_new(f->budget, &kind, sizeof *p, size, beneath, &f->error);
    source_release(beneath.source);
    assert_non_null(p);
    p->noise = f->noise;
    return p;
}

static inline tongs_tensor *tensor_of(fixture *f, const tongs_storage *storage, geometry g) {
    tongs_tensor *t = tensor_new(&f->arena, storage, &g, &f->error);
    if (t == NULL) fail_msg("%s", f->error.cause);
    return t;
}

/* Into `f->out`. */
static inline tongs_status read_whole(fixture *f, const tongs_tensor *t) {
    assert_true(t->size <= NOISE_SIZE);
    return tongs_tensor_read(t, 0, f->out, (size_t)t->size, 0, &f->error);
}

#endif
