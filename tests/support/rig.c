#include "rig.h"

#include <stdlib.h>

void rig_start(rig *r, tongs_options options) {
    *r = (rig){0};
    options.allocator = heap_allocator(&r->heap);
    r->budget = budget_new(&options, &r->error);
    assert_non_null(r->budget);
}

void rig_finish(rig *r) {
    assert_true(r->heap.peak <= r->budget->limit.memory);
    budget_release(r->budget);
    assert_int_equal(r->heap.live, 0);
}

static bool read_counted(void *user, uint64_t offset, void *into, size_t size) {
    rig *r = user;
    assert_true(range_fits(offset, size, r->input.size));
    memcpy(into, r->input.data + offset, size);
    r->bytes_read += size;
    return ++r->reads != r->failing_read;
}

source *rig_input(rig *r, span bytes) {
    r->input = bytes;
    budget_admit_input(r->budget, bytes.size);
    return source_of_reader(r->budget, &(tongs_reader){r, bytes.size, read_counted, NULL}, &r->error);
}

void rig_sweep(bool (*attempt)(rig *r, const void *context), const void *context) {
    enum { REFUSE_ONCE, KEEP_REFUSING, FAIL_A_READ, FAULTS };
    for (int fault = 0; fault < FAULTS; fault++) {
        bool met = true;
        for (size_t nth = 1; met; nth++) {
            rig r;
            rig_start(&r, (tongs_options){0});
            r.failing_read = fault == FAIL_A_READ ? nth : 0;
            r.heap.refuse_at = fault == FAIL_A_READ ? 0 : r.heap.requests + nth;
            r.heap.keep_refusing = fault == KEEP_REFUSING;
            bool succeeded = attempt(&r, context);
            met = fault == FAIL_A_READ ? r.reads >= nth : r.heap.refused;
            assert_int_equal(succeeded, !met);
            if (met) assert_int_equal(r.error.status, fault == FAIL_A_READ ? TONGS_E_IO : TONGS_E_NOMEM);
            rig_finish(&r);
        }
    }
}

void assert_extent_holds(extent e, span bytes) {
    assert_int_equal(e.size, bytes.size);
    blob found = {0};
    tongs_error error;
    if (!extent_read(e, 0, blob_extend(&found, bytes.size), bytes.size, &error)) fail_msg("%s", error.cause);
    assert_true(span_equal(blob_span(found), bytes));
    blob_free(&found);
}

uint64_t seeded_below(uint64_t *seed, uint64_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    uint64_t mixed = (*seed ^ *seed >> 32) * 0x9E3779B97F4A7C15U;
    return (mixed ^ mixed >> 32) % bound;
}

/* Room doubles, so that appending stays linear without a field for it. */
static size_t room_for(size_t size) {
    size_t room = 64;
    while (room < size) room *= 2;
    return room;
}

uint8_t *blob_extend(blob *b, size_t size) {
    if (b->data == NULL || room_for(b->size + size) > room_for(b->size)) {
        char *grown = realloc(b->data, room_for(b->size + size));
        if (grown == NULL) abort();
        b->data = grown;
    }
    b->size += size;
    return memset(b->data + b->size - size, 0, size);
}

void blob_add(blob *b, span bytes) { memcpy(blob_extend(b, bytes.size), bytes.data, bytes.size); }
void blob_add_number(blob *b, uint64_t number, size_t width) { store_le(blob_extend(b, width), number, width); }

void blob_free(blob *b) {
    free(b->data);
    *b = (blob){0};
}

blob blob_of_noise(uint64_t seed, size_t size) {
    blob noise = {0};
    uint8_t *bytes = blob_extend(&noise, size);
    for (size_t i = 0; i < size; i++) {
        bool repeats = i >= 100 && i / 16 % 2 == 1;
        bytes[i] = repeats ? bytes[i - 100] : (uint8_t)seeded_below(&seed, 256);
    }
    return noise;
}
