/* Each chunk is a window on one array of noise, so the chunked tensor must give that array back. */
#include "fixture.h"

#include "tensor/chunked_tensor.h"

enum { RANK = 3, UNIT = 2 };

typedef struct tiling {
    tongs_storage *root;
    uint64_t shape[RANK];
    tensor_chunk *chunks;
    size_t count;
} tiling;

static tiling tiling_over(fixture *f, source *s, const uint64_t *shape, size_t most_chunks) {
    return (tiling){.root = root_over(f, s, 0, TONGS_INT16, false),
                    .shape = {shape[0], shape[1], shape[2]},
                    .chunks = arena_array(&f->arena, most_chunks, sizeof(tensor_chunk), &f->error)};
}

static const uint64_t *keep(fixture *f, const uint64_t *numbers) {
    return memcpy(arena_array(&f->arena, RANK, sizeof *numbers, &f->error), numbers, RANK * sizeof *numbers);
}

static tongs_tensor *add_chunk(fixture *f, tiling *t, const uint64_t *corner, const uint64_t *shape) {
    const uint64_t *strides = tensor_dense_strides(&f->arena, t->shape, RANK, false, &f->error);
    uint64_t offset = corner[0] * strides[0] + corner[1] * strides[1] + corner[2];
    tongs_tensor *tensor = tensor_of(f, t->root, (geometry){TONGS_INT16, offset, RANK, keep(f, shape), strides});
    t->chunks[t->count++] = (tensor_chunk){tensor, keep(f, corner)};
    return tensor;
}

static source *assemble(fixture *f, const tiling *t) {
    return chunked_tensor_new(f->budget, TONGS_INT16, t->shape, RANK, t->chunks, t->count, &f->error);
}

static void assert_gives_noise(fixture *f, source *s, uint64_t offset, uint64_t size) {
    assert_non_null(s);
    memset(f->out, 0, (size_t)size);
    assert_true(extent_read(source_whole(s), offset, f->out, (size_t)size, &f->error));
    assert_memory_equal(f->out, f->noise + offset, (size_t)size);
}

/* Cuts a chunk in two, of which one may be empty. */
static void cut_at_random(fixture *f, tiling *t) {
    size_t chosen = (size_t)random_below(f, t->count);
    tensor_chunk old = t->chunks[chosen];
    t->chunks[chosen] = t->chunks[--t->count];
    uint64_t corner[RANK];
    uint64_t shape[RANK];
    memcpy(corner, old.corner, sizeof corner);
    memcpy(shape, tongs_tensor_shape(old.tensor), sizeof shape);
    size_t i = (size_t)random_below(f, RANK);
    uint64_t length = shape[i];
    shape[i] = random_below(f, length + 1);
    add_chunk(f, t, corner, shape);
    corner[i] += shape[i];
    shape[i] = length - shape[i];
    add_chunk(f, t, corner, shape);
}

static void reads_any_range_of_any_tiling_after_its_views_are_gone(void **state) {
    fixture *f = *state;
    for (int round = 0; round < 300; round++) {
        uint64_t shape[RANK];
        for (size_t i = 0; i < RANK; i++) shape[i] = 1 + random_below(f, 12);
        tiling t = tiling_over(f, noise_source(f, NOISE_SIZE), shape, 40);
        add_chunk(f, &t, NUMBERS(0, 0, 0), shape);
        for (uint64_t cuts = random_below(f, 40); cuts > 0; cuts--) cut_at_random(f, &t);
        source *s = assemble(f, &t);
        tongs_storage_release(t.root);
        arena_clear(&f->arena);

        uint64_t size = shape[0] * shape[1] * shape[2] * UNIT;
        uint64_t offset = random_below(f, size);
        assert_gives_noise(f, s, 0, size);
        assert_gives_noise(f, s, offset, random_below(f, size - offset + 1));
        source_release(s);
    }
}

static void accepts_a_scalar_and_an_empty_tensor(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, UNIT), 0, TONGS_INT16, false);
    tensor_chunk scalar = {tensor_of(f, root, (geometry){TONGS_INT16, 0, 0, NULL, NULL}), NULL};
    source *s = chunked_tensor_new(f->budget, TONGS_INT16, NULL, 0, &scalar, 1, &f->error);
    assert_gives_noise(f, s, 0, UNIT);
    source_release(s);
    assert_null(chunked_tensor_new(f->budget, TONGS_INT16, NULL, 0, (tensor_chunk[]){scalar, scalar}, 2, &f->error));
    assert_error(f, TONGS_E_MALFORMED, "overlap");
    assert_null(chunked_tensor_new(f->budget, TONGS_INT16, NULL, 0, NULL, 0, &f->error));
    assert_error(f, TONGS_E_MALFORMED, "gap");
    uint64_t empty[100] = {0};
    for (size_t i = 1; i < COUNT_OF(empty); i++) empty[i] = 3;
    s = chunked_tensor_new(f->budget, TONGS_INT16, empty, COUNT_OF(empty), NULL, 0, &f->error);
    assert_gives_noise(f, s, 0, 0);
    source_release(s);
    tongs_storage_release(root);
}

static void refuse(fixture *f, const tiling *t, tongs_status status, const char *words) {
    assert_null(assemble(f, t));
    assert_error(f, status, words);
}

static void names_the_chunk_at_fault(void **state) {
    fixture *f = *state;
    tiling t = tiling_over(f, noise_source(f, 100), NUMBERS(4, 1, 4), 4);
    add_chunk(f, &t, NUMBERS(0, 0, 0), NUMBERS(4, 1, 2));
    add_chunk(f, &t, NUMBERS(0, 0, 2), NUMBERS(3, 1, 2));
    refuse(f, &t, TONGS_E_MALFORMED, "the chunk at [3, 0, 2] is missing");

    /* As many elements twice as are missing. */
    tongs_tensor *last = add_chunk(f, &t, NUMBERS(2, 0, 2), NUMBERS(1, 1, 2));
    refuse(f, &t, TONGS_E_MALFORMED, "the chunks at [0, 0, 2] and [2, 0, 2] overlap");
    t.chunks[2].corner = NUMBERS(3, 0, 3);
    refuse(f, &t, TONGS_E_MALFORMED, "[3, 0, 3] reaches outside");
    t.chunks[2].corner = NUMBERS(3, 0, UINT64_MAX);
    refuse(f, &t, TONGS_E_MALFORMED, "reaches outside");

    t.chunks[2].corner = NUMBERS(3, 0, 2);
    last->over_limit = true;
    refuse(f, &t, TONGS_E_LIMIT, "--max-expansion");
    last->storage = NULL;
    refuse(f, &t, TONGS_E_MALFORMED, "[3, 0, 2] holds no data");
    last->rank = 2;
    refuse(f, &t, TONGS_E_MALFORMED, "[3, 0, 2] has another number of dimensions");
    last->dtype = TONGS_FLOAT16;
    refuse(f, &t, TONGS_E_MALFORMED, "[3, 0, 2] has another dtype");
    tongs_storage_release(t.root);
}

static void limits_the_expansion_of_all_chunks_together(void **state) {
    fixture *f = *state;
    f->budget->limit.expansion = 1000;
    tiling t = tiling_over(f, noise_source(f, UNIT), NUMBERS(2, 1, 500), 2);
    const tongs_tensor *row = tensor_of(f, t.root, (geometry){TONGS_INT16, 0, 3, NUMBERS(1, 1, 500), NUMBERS(0, 0, 0)});
    t.chunks[t.count++] = (tensor_chunk){row, NUMBERS(0, 0, 0)};
    t.chunks[t.count++] = (tensor_chunk){row, NUMBERS(1, 0, 0)};
    assert_false(row->over_limit);
    refuse(f, &t, TONGS_E_LIMIT, "--max-expansion");
    tongs_storage_release(t.root);
}

static void handles_a_large_grid_in_near_linear_work(void **state) {
    fixture *f = *state;
    enum { SIDE = 27, COUNT = SIDE * SIDE * SIDE };
    probe *p = probe_new(f, NOISE_SIZE, false);
    tiling t = tiling_over(f, &p->source, NUMBERS(SIDE, SIDE, 2 * SIDE), COUNT);
    for (uint64_t i = 0; i < COUNT; i++)
        add_chunk(f, &t, NUMBERS(i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE * 2), NUMBERS(1, 1, 2));
    f->budget->work_left = COUNT;
    refuse(f, &t, TONGS_E_LIMIT, "--max-work");
    f->budget->work_left = 100 * COUNT;
    source *s = assemble(f, &t);
    assert_gives_noise(f, s, 4000, 40);
    assert_int_equal(p->bytes, 40);
    assert_gives_noise(f, s, 0, (uint64_t)COUNT * 2 * UNIT);

    assert_true(source_verify(s, &f->error));
    assert_int_equal(p->verifications, COUNT);
    p->corrupt = true;
    assert_false(source_verify(s, &f->error));
    assert_error(f, TONGS_E_CHECKSUM, "CRC");
    source_release(s);
    tongs_storage_release(t.root);
}

static void survives_each_failed_allocation(void **state) {
    fixture *f = *state;
    tiling t = tiling_over(f, noise_source(f, NOISE_SIZE), NUMBERS(9, 9, 9), 100);
    add_chunk(f, &t, NUMBERS(0, 0, 0), t.shape);
    while (t.count < 100) cut_at_random(f, &t);
    source *s = NULL;
    for (size_t nth = 1; s == NULL; nth++) {
        f->heap.refuse_at = f->heap.requests + nth;
        f->heap.refused = false;
        s = assemble(f, &t);
        assert_int_equal(s == NULL, f->heap.refused);
        assert_int_equal(f->error.status, TONGS_E_NOMEM);
    }
    source_release(s);
    tongs_storage_release(t.root);
}

static void refuses_a_whole_that_has_no_dense_bytes(void **state) {
    fixture *f = *state;
    assert_null(chunked_tensor_new(f->budget, TONGS_INT16, NUMBERS(INT64_MAX), 1, NULL, 0, &f->error));
    assert_error(f, TONGS_E_MALFORMED, "overflows");
    assert_null(chunked_tensor_new(f->budget, TONGS_QUINT4X2, NUMBERS(0), 1, NULL, 0, &f->error));
    assert_null(chunked_tensor_new(f->budget, (tongs_dtype)200, NUMBERS(0), 1, NULL, 0, &f->error));
}

static void lets_an_empty_chunk_lie_anywhere(void **state) {
    fixture *f = *state;
    tiling t = tiling_over(f, noise_source(f, 100), NUMBERS(2, 1, 4), 3);
    add_chunk(f, &t, NUMBERS(0, 0, 0), t.shape);
    add_chunk(f, &t, NUMBERS(9, 9, 9), NUMBERS(1, 0, 1));
    add_chunk(f, &t, NUMBERS(0, 0, 0), NUMBERS(1, 0, 1));
    source *s = assemble(f, &t);
    assert_gives_noise(f, s, 0, 2 * 4 * UNIT);
    source_release(s);
    tongs_storage_release(t.root);
}

static void fails_a_read_of_a_chunk_whose_bytes_cannot_be_had(void **state) {
    fixture *f = *state;
    probe *p = probe_new(f, 100, false);
    tiling t = tiling_over(f, &p->source, NUMBERS(2, 1, 4), 1);
    add_chunk(f, &t, NUMBERS(0, 0, 0), t.shape);
    source *s = assemble(f, &t);
    p->fail_at = 1;
    assert_false(extent_read(source_whole(s), 0, f->out, 4, &f->error));
    assert_error(f, TONGS_E_IO, "probe");
    storage_lose(t.root);
    assert_false(extent_read(source_whole(s), 0, f->out, 4, &f->error));
    assert_error(f, TONGS_E_MALFORMED, "no bytes");
    source_release(s);
    tongs_storage_release(t.root);
}

static void takes_a_whole_up_to_each_limit(void **state) {
    fixture *f = *state;
    assert_null(chunked_tensor_new(f->budget, TONGS_INT8, NUMBERS(INT64_MAX), 1, NULL, 0, &f->error));
    assert_error(f, TONGS_E_MALFORMED, "gap");
    tongs_storage *root = root_over(f, noise_source(f, 1), 0, TONGS_INT8, false);
    uint64_t most = budget_dense_allowance(f->budget, 1);
    tensor_chunk all = {tensor_of(f, root, (geometry){TONGS_INT8, 0, 1, &most, NUMBERS(0)}), NUMBERS(0)};
    source *s = chunked_tensor_new(f->budget, TONGS_INT8, &most, 1, &all, 1, &f->error);
    assert_non_null(s);
    source_release(s);
    tongs_storage_release(root);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(reads_any_range_of_any_tiling_after_its_views_are_gone),
        TEST(accepts_a_scalar_and_an_empty_tensor),
        TEST(names_the_chunk_at_fault),
        TEST(limits_the_expansion_of_all_chunks_together),
        TEST(handles_a_large_grid_in_near_linear_work),
        TEST(survives_each_failed_allocation),
        TEST(refuses_a_whole_that_has_no_dense_bytes),
        TEST(lets_an_empty_chunk_lie_anywhere),
        TEST(fails_a_read_of_a_chunk_whose_bytes_cannot_be_had),
        TEST(takes_a_whole_up_to_each_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
