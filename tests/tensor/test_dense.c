#include "fixture.h"
#include "model.h"

static void assert_range_as_modelled(fixture *f, const model_root *root, const tongs_tensor *t, uint64_t offset,
                                     size_t size) {
    uint8_t *exact = malloc(size + (size == 0)); /* of its own, so that the sanitizer sees any overrun */
    assert_int_equal(tongs_tensor_read(t, offset, exact, size, 0, &f->error), TONGS_OK);
    for (size_t i = 0; i < size; i++) f->out[i] = model_dense_byte(root, t, offset + i);
    assert_memory_equal(exact, f->out, size);
    free(exact);
}

static void assert_some_block_as_modelled(fixture *f, const model_root *root, const tongs_tensor *t) {
    uint64_t start[5] = {0};
    uint64_t count[5] = {0};
    size_t size = tongs_dtype_size(t->dtype);
    for (size_t i = 0; i < t->rank; i++) {
        start[i] = random_below(f, t->shape[i]);
        count[i] = 1 + random_below(f, t->shape[i] - start[i]);
        size *= (size_t)count[i];
    }
    uint8_t *exact = malloc(size);
    assert_int_equal(tongs_tensor_read_block(t, t->dtype, start, count, exact, size, &f->error), TONGS_OK);
    for (size_t i = 0; i < size; i++) f->out[i] = model_block_byte(root, t, start, count, i);
    assert_memory_equal(exact, f->out, size);
    free(exact);
}

/* A permutation of a dense array of at most `most` elements, with some axes stepped, broadcast or overlapping. */
static size_t random_layout(fixture *f, uint64_t most, uint64_t *shape, uint64_t *strides) {
    size_t rank = (size_t)random_below(f, 6);
    uint64_t reach = 1;
    for (size_t i = 0; i < rank; i++) {
        uint64_t length = 1 + random_below(f, smaller(most, random_below(f, 2) == 0 ? 4 : 300));
        const uint64_t choices[] = {reach, reach, reach, reach + 1, 2 * reach, reach / 2, 0};
        uint64_t stride = choices[random_below(f, COUNT_OF(choices))];
        size_t place = (size_t)random_below(f, i + 1);
        shape[i] = shape[place];
        strides[i] = strides[place];
        shape[place] = length;
        strides[place] = stride;
        reach += (length - 1) * stride;
        most /= length;
    }
    return rank;
}

static source *random_source(fixture *f) {
    uint64_t kind = random_below(f, 3);
    return kind == 0 ? noise_source(f, NOISE_SIZE) : &probe_new(f, NOISE_SIZE, kind == 1)->source;
}

static void copies_any_range_or_block_of_any_view(void **state) {
    fixture *f = *state;
    static const tongs_dtype dtypes[] = {TONGS_UINT8,     TONGS_BOOL8,     TONGS_INT16,   TONGS_BFLOAT16,
                                         TONGS_FLOAT32,   TONGS_INT64,     TONGS_FLOAT64, TONGS_COMPLEX32,
                                         TONGS_COMPLEX64, TONGS_COMPLEX128};
    for (int round = 0; round < 1500; round++) {
        leave_memory(f, NOISE_SIZE);
        tongs_dtype dtype = dtypes[random_below(f, COUNT_OF(dtypes))];
        model_root model = {f->noise, dtypes[random_below(f, COUNT_OF(dtypes))], random_below(f, 3) == 0};
        tongs_storage *root = root_over(f, random_source(f), 0, model.dtype, model.big_endian);
        uint64_t shape[5] = {0};
        uint64_t strides[5] = {0};
        size_t rank = random_layout(f, 20000 / tongs_dtype_size(dtype), shape, strides);
        tongs_tensor *t = tensor_of(f, root, (geometry){dtype, random_below(f, 9), rank, shape, strides});
        uint8_t flags = (uint8_t)(random_below(f, 4) * TONGS_TENSOR_CONJUGATE);
        if (model_has_bits(dtype, flags)) t->flags = flags;

        leave_memory(f, (uint64_t)16 << random_below(f, 18));
        uint64_t offset = random_below(f, t->size);
        assert_range_as_modelled(f, &model, t, 0, (size_t)t->size);
        assert_range_as_modelled(f, &model, t, offset, (size_t)random_below(f, t->size - offset + 1));
        assert_some_block_as_modelled(f, &model, t);
        tongs_storage_release(root);
    }
}

static void transposes_elements_of_each_width(void **state) {
    fixture *f = *state;
    static const tongs_dtype dtypes[] = {TONGS_UINT8, TONGS_INT16, TONGS_INT32, TONGS_INT64, TONGS_COMPLEX128};
    model_root model = {f->noise, TONGS_UINT8, false};
    tongs_storage *root = root_over(f, noise_source(f, NOISE_SIZE), 0, TONGS_UINT8, false);
    for (size_t i = 0; i < COUNT_OF(dtypes); i++) {
        const tongs_tensor *t = tensor_of(f, root, (geometry){dtypes[i], 1, 2, NUMBERS(151, 203), NUMBERS(1, 151)});
        assert_range_as_modelled(f, &model, t, 0, (size_t)t->size);
    }
    tongs_storage_release(root);
}

static void refuses_a_block_that_does_not_fit(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, 24), 0, TONGS_UINT8, false);
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_INT8, 0, 2, NUMBERS(4, 6), NULL});
    const uint64_t *two = NUMBERS(2, 2);
    assert_int_equal(tongs_tensor_read_block(t, TONGS_INT8, NUMBERS(4, 0), NUMBERS(0, 6), NULL, 0, NULL), TONGS_OK);
    assert_int_equal(tongs_tensor_read_block(t, TONGS_INT8, NUMBERS(0, 5), two, f->out, 4, &f->error),
                     TONGS_E_ARGUMENT);
    assert_error(f, TONGS_E_ARGUMENT, "outside dimension 1");
    assert_int_equal(tongs_tensor_read_block(t, TONGS_INT8, NUMBERS(UINT64_MAX, 0), two, f->out, 4, NULL),
                     TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read_block(t, TONGS_INT8, two, two, f->out, 3, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read_block(t, TONGS_INT8, two, two, NULL, 4, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read_block(t, TONGS_INT8, NULL, two, f->out, 4, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read_block(t, TONGS_FLOAT16, two, two, f->out, 8, NULL), TONGS_E_ARGUMENT);
    t = tensor_of(f, root, (geometry){TONGS_QUINT4X2, 0, 2, NUMBERS(4, 6), NULL});
    assert_int_equal(tongs_tensor_read_block(t, TONGS_QUINT4X2, two, two, f->out, 4, NULL), TONGS_E_ARGUMENT);
    tongs_storage_release(root);
}

static void copies_a_view_of_more_than_64_dimensions(void **state) {
    fixture *f = *state;
    enum { RANK = 200 };
    f->budget->limit.dimensions = RANK;
    uint64_t shape[RANK];
    uint64_t strides[RANK];
    for (size_t i = 0; i < RANK; i++) {
        shape[i] = i % 17 == 0 ? 2 : 1;
        strides[i] = (uint64_t)1 << i / 17;
    }
    model_root model = {f->noise, TONGS_INT8, false};
    tongs_storage *root = root_over(f, noise_source(f, 4096), 0, TONGS_INT8, false);
    assert_range_as_modelled(f, &model, tensor_of(f, root, (geometry){TONGS_INT8, 0, RANK, shape, strides}), 1, 4094);
    tongs_storage_release(root);
}

/* Reads part of a float32 view, checks it, and returns what that cost. */
static probe cost_of(fixture *f, geometry g, bool compressed, uint64_t offset, size_t size) {
    probe *p = probe_new(f, (uint64_t)1 << 40, compressed);
    budget_admit_input(f->budget, p->source.size);
    tongs_storage *root = root_over(f, &p->source, 0, TONGS_FLOAT32, false);
    const tongs_tensor *t = tensor_of(f, root, g);
    assert_int_equal(tongs_tensor_read(t, offset, f->out, size, 0, &f->error), TONGS_OK);
    for (size_t i = 0; i < size; i += 4)
        if (memcmp(f->out + i, f->noise + model_place(t, (offset + i) / 4) % NOISE_SIZE, 4) != 0) fail();
    probe cost = *p;
    tongs_storage_release(root);
    return cost;
}

static void reads_contiguous_runs_at_once(void **state) {
    fixture *f = *state;
    assert_int_equal(cost_of(f, (geometry){TONGS_FLOAT32, 0, 2, NUMBERS(999, 999), NULL}, false, 8, 3 << 20).reads, 1);
    probe rows = cost_of(f, (geometry){TONGS_FLOAT32, 0, 2, NUMBERS(9, 4096), NUMBERS(5000, 1)}, false, 0, 9 << 14);
    assert_int_equal(rows.reads, 9);
    assert_int_equal(rows.bytes, 9 << 14);
}

static void reads_each_stored_row_of_a_transpose_once(void **state) {
    fixture *f = *state;
    geometry transposed = {TONGS_FLOAT32, 0, 2, NUMBERS(30000, 3000), NUMBERS(1, 30000)};
    probe ragged = cost_of(f, transposed, false, 20004, 3 << 20);
    assert_int_equal(ragged.reads, 3000);
    assert_int_equal(ragged.bytes, 3 << 20);
    assert_true(f->heap.peak < 1 << 20);
}

static void reads_through_small_gaps_but_not_large_ones(void **state) {
    fixture *f = *state;
    assert_true(cost_of(f, (geometry){TONGS_FLOAT32, 0, 1, NUMBERS(1 << 18), NUMBERS(3)}, false, 0, 1 << 20).reads <
                16);
    probe far = cost_of(f, (geometry){TONGS_FLOAT32, 0, 1, NUMBERS(100), NUMBERS(1000000007)}, false, 0, 400);
    assert_int_equal(far.bytes, 400);
    probe broadcast = cost_of(f, (geometry){TONGS_FLOAT32, 0, 2, NUMBERS(999, 100), NUMBERS(0, 1)}, false, 0, 399600);
    assert_int_equal(broadcast.bytes, 400);
}

static void reads_a_compressed_source_forwards(void **state) {
    fixture *f = *state;
    geometry permuted = {TONGS_FLOAT32, 0, 3, NUMBERS(128, 128, 64), NUMBERS(1, 128, 16384)};
    assert_int_equal(cost_of(f, permuted, true, 0, 4 << 20).rewinds, 0);
}

static void checks_the_crc_of_a_whole_copy_alone(void **state) {
    fixture *f = *state;
    probe *p = probe_new(f, 24, false);
    p->corrupt = true;
    tongs_storage *root = root_over(f, &p->source, 0, TONGS_FLOAT32, false);
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, 2, NUMBERS(2, 2), NUMBERS(1, 3)});
    assert_int_equal(read_whole(f, t), TONGS_E_CHECKSUM);
    assert_int_equal(tongs_tensor_read_as(t, TONGS_FLOAT16, 0, f->out, 8, 0, NULL), TONGS_E_CHECKSUM);
    assert_int_equal(tongs_tensor_read(t, 0, f->out, 16, TONGS_READ_UNCHECKED, NULL), TONGS_OK);
    assert_int_equal(tongs_tensor_read(t, 0, f->out, 15, 0, NULL), TONGS_OK);
    tongs_storage_release(root);
}

static void refuses_what_has_no_dense_copy(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, 8), 0, TONGS_UINT8, false);
    assert_int_equal(read_whole(f, tensor_of(f, NULL, (geometry){TONGS_INT8, 0, 0, NULL, NULL})), TONGS_E_ARGUMENT);
    assert_error(f, TONGS_E_ARGUMENT, "no data");

    const tongs_tensor *vast = tensor_of(f, root, (geometry){TONGS_INT64, 0, 1, NUMBERS(1 << 30), NUMBERS(0)});
    assert_int_equal(tongs_tensor_read(vast, 0, NULL, 0, 0, &f->error), TONGS_E_LIMIT);
    assert_error(f, TONGS_E_LIMIT, "--max-expansion");

    tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_BOOL8, 0, 1, NUMBERS(8), NULL});
    assert_int_equal(tongs_tensor_read(t, 1, f->out, 8, 0, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read(t, UINT64_MAX, f->out, 2, 0, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read(t, 0, NULL, 8, 0, NULL), TONGS_E_ARGUMENT);
    t->flags = TONGS_TENSOR_NEGATIVE;
    assert_int_equal(read_whole(f, t), TONGS_E_MALFORMED);
    assert_error(f, TONGS_E_MALFORMED, "negative");
    t->flags = TONGS_TENSOR_CONJUGATE;
    assert_int_equal(read_whole(f, t), TONGS_E_MALFORMED);
    assert_error(f, TONGS_E_MALFORMED, "conjugate");
    tongs_storage_release(root);
}

static void survives_each_failed_allocation_and_read(void **state) {
    fixture *f = *state;
    probe *p = probe_new(f, NOISE_SIZE, false);
    tongs_storage *root = root_over(f, &p->source, 0, TONGS_FLOAT32, true);
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, 2, NUMBERS(5, 7), NUMBERS(1, 9000)});
    tongs_status status = TONGS_E_NOMEM;
    for (size_t nth = 1; status != TONGS_OK; nth++) {
        f->heap.refuse_at = f->heap.requests + nth;
        f->heap.refused = false;
        status = tongs_tensor_read_as(t, TONGS_FLOAT16, 5, f->out, 60, 0, NULL);
        assert_int_equal(status, f->heap.refused ? TONGS_E_NOMEM : TONGS_OK);
    }
    f->heap.refuse_at = 0;
    status = TONGS_E_IO;
    for (size_t nth = 1; status != TONGS_OK; nth++) {
        p->fail_at = p->reads + nth;
        status = tongs_tensor_read_as(t, TONGS_FLOAT16, 5, f->out, 60, 0, NULL);
        assert_int_equal(status, p->reads >= p->fail_at ? TONGS_E_IO : TONGS_OK);
    }
    tongs_storage_release(root);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(copies_any_range_or_block_of_any_view),
                                       TEST(transposes_elements_of_each_width),
                                       TEST(refuses_a_block_that_does_not_fit),
                                       TEST(copies_a_view_of_more_than_64_dimensions),
                                       TEST(reads_contiguous_runs_at_once),
                                       TEST(reads_each_stored_row_of_a_transpose_once),
                                       TEST(reads_through_small_gaps_but_not_large_ones),
                                       TEST(reads_a_compressed_source_forwards),
                                       TEST(checks_the_crc_of_a_whole_copy_alone),
                                       TEST(refuses_what_has_no_dense_copy),
                                       TEST(survives_each_failed_allocation_and_read)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
