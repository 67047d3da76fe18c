/* The input is a script of calls on a few storage handles, and of views to make of them. Each result is compared with
 * a naive model. */
#include <stdlib.h>

#include "harness.h"

#include "tensor/model.h"
#include "tensor/tensor.h"

enum { SLOTS = 4, MOST_CALLS = 64, MOST_RANK = 6, STORED_SIZE = 1 << 15, LONGEST_READ = 1 << 12 };

/* A handle, and what it should hold. */
typedef struct slot {
    tongs_storage *storage;
    model_root root;
    uint64_t offset, size;
} slot;

typedef struct machine {
    cursor script;
    budget *budget;
    const uint8_t *stored;
    slot slots[SLOTS];
} machine;

/* A script that has run out gives zeros. */
static uint64_t next_below(machine *m, uint64_t bound) {
    uint64_t number = 0;
    cursor_number(&m->script, bound > 256 ? 2 : 1, &number);
    return bound > 0 ? number % bound : 0;
}

/* Mostly below `usual`, and sometimes next to a power of two, where arithmetic wraps. */
static uint64_t next_number(machine *m, uint64_t usual) {
    if (next_below(m, 16) < 15) return next_below(m, usual);
    uint64_t power = (uint64_t)1 << next_below(m, 64);
    return power + next_below(m, 3) - 1;
}

static tongs_dtype next_dtype(machine *m) {
    tongs_dtype dtype = (tongs_dtype)next_below(m, TONGS_FLOAT4_E2M1FN_X2 + 1);
    return tongs_dtype_name(dtype) != NULL ? dtype : TONGS_FLOAT32;
}

static void replace(slot *s, slot with) {
    tongs_storage_release(s->storage);
    *s = with;
}

static bool read_stored(void *user, uint64_t offset, void *into, size_t size) {
    REQUIRE(offset <= STORED_SIZE && size <= STORED_SIZE - offset);
    memcpy(into, ((const machine *)user)->stored + offset, size);
    return true;
}

static void make_root(machine *m, slot *s) {
    tongs_error error;
    tongs_reader reader = {m, STORED_SIZE, read_stored, NULL};
    source *bytes = next_below(m, 2) == 0 ? source_of_memory(m->budget, m->stored, STORED_SIZE, &error)
                                          : source_of_reader(m->budget, &reader, &error);
    uint64_t skip = next_below(m, 17);
    model_root root = {.stored = m->stored + skip, .dtype = next_dtype(m)};
    root.big_endian = next_below(m, 2) == 1;
    uint64_t unit = tongs_dtype_size(root.dtype);
    uint64_t most = (STORED_SIZE - skip) / unit;
    uint64_t count = most - next_below(m, most + 1);
    tongs_storage *storage = storage_new(m->budget, root.dtype, count, &error);
    REQUIRE(bytes != NULL && storage != NULL);
    storage_place(storage, extent_after(source_whole(bytes), skip), root.big_endian);
    source_release(bytes);
    replace(s, (slot){storage, root, 0, count * unit});
}

static void retain(machine *m, slot *s) {
    slot again = *s;
    again.storage = tongs_storage_retain(s->storage);
    replace(&m->slots[next_below(m, SLOTS)], again);
}

static void release(machine *m, slot *s) {
    (void)m;
    replace(s, (slot){.storage = NULL});
}

static void slice(machine *m, slot *s) {
    uint64_t unit = tongs_dtype_size(s->root.dtype);
    uint64_t start = next_number(m, s->size / unit + 2);
    uint64_t stop = next_number(m, s->size / unit + 2);
    int64_t step = next_below(m, 8) < 7 ? 1 : (int64_t)next_below(m, 4) - 1;
    slot made = {NULL, s->root, s->offset + start * unit, (stop - start) * unit};
    bool sound = step == 1 && start <= stop && stop <= s->size / unit;
    tongs_status status = tongs_storage_slice(s->storage, start, stop, step, &made.storage, NULL);
    REQUIRE(status == (sound ? TONGS_OK : TONGS_E_ARGUMENT) && (made.storage != NULL) == sound);
    if (!sound) return;
    REQUIRE(tongs_storage_root(made.storage) == tongs_storage_root(s->storage));
    REQUIRE(tongs_storage_offset(made.storage) == made.offset && tongs_storage_size(made.storage) == made.size);
    replace(&m->slots[next_below(m, SLOTS)], made);
}

/* A range that may pass `total`, with a buffer of exactly its size. */
typedef struct request {
    uint64_t offset;
    size_t size;
    bool fits;
    uint8_t *into;
} request;

static request next_request(machine *m, uint64_t total) {
    request r = {.offset = next_number(m, smaller(total, UINT16_MAX) + 1)};
    r.size = (size_t)next_below(m, smaller(total - smaller(r.offset, total), LONGEST_READ) + 2);
    r.fits = r.offset <= total && r.size <= total - r.offset;
    r.into = malloc(r.size + (r.size == 0));
    REQUIRE(r.into != NULL);
    return r;
}

static void read_range(machine *m, slot *s) {
    request r = next_request(m, s->size);
    REQUIRE(tongs_storage_read(s->storage, r.offset, r.into, r.size, 0, NULL) ==
            (r.fits ? TONGS_OK : TONGS_E_ARGUMENT));
    for (size_t i = 0; r.fits && i < r.size; i++)
        REQUIRE(r.into[i] == model_root_byte(&s->root, s->offset + r.offset + i));
    free(r.into);
}

static void point(machine *m, slot *s) {
    const void *data = NULL;
    const void *root_data = NULL;
    REQUIRE(tongs_storage_data(s->storage, &data, NULL) == TONGS_OK && data != NULL);
    REQUIRE(tongs_storage_data(tongs_storage_root(s->storage), &root_data, NULL) == TONGS_OK);
    REQUIRE(data == (const uint8_t *)root_data + s->offset);
    REQUIRE((uintptr_t)data % smaller(tongs_dtype_size(s->root.dtype), 8) == 0);
    for (uint64_t left = s->size, step = 64 + next_below(m, 64); left > 0; left -= smaller(left, step))
        REQUIRE(((const uint8_t *)data)[left - 1] == model_root_byte(&s->root, s->offset + left - 1));
}

/* In floating point, which cannot wrap. */
typedef struct measures {
    double count, largest, end; /* elements, the largest number, and the bytes of storage that are needed */
} measures;

static measures measure(const geometry *g) {
    measures found = {1, (double)g->offset, (double)g->offset + 1};
    for (size_t i = 0; i < g->rank; i++) {
        double number = (double)larger(g->shape[i], g->strides[i]);
        if (number > found.largest) found.largest = number;
        found.count *= (double)g->shape[i];
        found.end += ((double)g->shape[i] - 1) * (double)g->strides[i];
    }
    if (model_is_packed(g->dtype)) found.end = (double)g->offset + found.count / (g->dtype == TONGS_QUINT4X2 ? 2 : 4);
    found.end *= (double)tongs_dtype_size(g->dtype);
    return found;
}

static tongs_status expected_of_read(const tongs_tensor *t, bool fits) {
    if (!fits) return TONGS_E_ARGUMENT;
    if (t->over_limit) return TONGS_E_LIMIT;
    return model_has_bits(t->dtype, t->flags) ? TONGS_OK : TONGS_E_MALFORMED;
}

static void read_view(machine *m, const slot *s, const tongs_tensor *t) {
    request r = next_request(m, t->size);
    tongs_status expected = expected_of_read(t, r.fits);
    /* Scratch memory, and so the tiles, shrink with what is left of the budget. */
    uint64_t limit = m->budget->limit.memory;
    m->budget->limit.memory = m->budget->memory_used + ((uint64_t)16 << next_below(m, 18));
    REQUIRE(tongs_tensor_read(t, r.offset, r.into, r.size, 0, NULL) == expected);
    m->budget->limit.memory = limit;
    for (size_t i = 0; expected == TONGS_OK && i < r.size; i++)
        REQUIRE(r.into[i] == model_dense_byte(&s->root, t, r.offset + i));
    free(r.into);
}

static void read_block(machine *m, const slot *s, const tongs_tensor *t) {
    uint64_t start[MOST_RANK] = {0};
    uint64_t count[MOST_RANK] = {0};
    size_t size = tongs_dtype_size(t->dtype);
    bool fits = !model_is_packed(t->dtype);
    for (size_t i = 0; i < t->rank; i++) {
        start[i] = next_number(m, smaller(t->shape[i], UINT8_MAX) + 1);
        count[i] = next_below(m, smaller(t->shape[i], LONGEST_READ / larger(size, 1)) + 2);
        fits = fits && start[i] <= t->shape[i] && count[i] <= t->shape[i] - start[i];
        size *= (size_t)count[i];
    }
    uint8_t *into = malloc(size + (size == 0));
    REQUIRE(into != NULL);
    tongs_status expected = expected_of_read(t, fits);
    REQUIRE(tongs_tensor_read_block(t, t->dtype, start, count, into, size, NULL) == expected);
    for (size_t i = 0; expected == TONGS_OK && i < size; i++)
        REQUIRE(into[i] == model_block_byte(&s->root, t, start, count, i));
    free(into);
}

static void make_view(machine *m, slot *s) {
    uint64_t shape[MOST_RANK];
    uint64_t strides[MOST_RANK];
    geometry g = {.dtype = next_dtype(m), .shape = shape, .strides = strides};
    g.offset = next_number(m, 256);
    g.rank = (size_t)next_below(m, MOST_RANK + 1);
    for (size_t i = 0; i < g.rank; i++) {
        shape[i] = next_number(m, 200);
        strides[i] = next_number(m, 256);
    }
    measures model = measure(&g);
    bool inside = model.count == 0 || model.end <= (double)s->size;
    arena a = {.budget = m->budget};
    tongs_error error;
    tongs_tensor *t = tensor_new(&a, s->storage, &g, &error);
    if (t != NULL) {
        REQUIRE(inside);
        t->flags = (uint8_t)(next_below(m, 4) * TONGS_TENSOR_CONJUGATE);
        read_view(m, s, t);
        read_block(m, s, t);
    } else {
        require_sound_error(&error);
        REQUIRE(!inside || model.count > 0x1p58 || model.largest > 0x1p58 || model_is_packed(g.dtype));
    }
    arena_clear(&a);
}

static void run(machine *m) {
    static void (*const calls[])(machine *, slot *) = {make_view, make_root, retain, release, slice, read_range, point};
    for (int i = 0; i < MOST_CALLS && m->script.left > 0; i++) {
        slot *s = &m->slots[next_below(m, SLOTS)];
        if (s->storage == NULL) make_root(m, s);
        calls[next_below(m, COUNT_OF(calls))](m, s);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t stored[STORED_SIZE];
    if (stored[0] == 0)
        for (uint32_t i = 0, state = 1; i < STORED_SIZE; i++) {
            state = state * 1664525 + 1013904223;
            stored[i] = (uint8_t)(state >> 24);
        }
    test_heap memory = {0};
    tongs_options options = fuzz_options(&memory);
    tongs_error error;
    machine m = {.script = {data, size, 0}, .budget = budget_new(&options, &error), .stored = stored};
    REQUIRE(m.budget != NULL);
    run(&m);
    budget_release(m.budget); /* the storages outlive their document */
    for (size_t i = 0; i < SLOTS; i++) release(&m, &m.slots[i]);
    require_clean_heap(&memory);
    return 0;
}
