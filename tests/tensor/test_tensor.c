#include "fixture.h"

#define POWER(n) ((uint64_t)1 << (n))

static void refuse(fixture *f, const tongs_storage *storage, geometry g, const char *words) {
    assert_null(tensor_new(&f->arena, storage, &g, &f->error));
    assert_error(f, TONGS_E_MALFORMED, words);
}

static void proves_a_view_inside_its_slice_not_its_root(void **state) {
    fixture *f = *state;
    tongs_storage *root = storage_new(f->budget, TONGS_FLOAT32, 100, &f->error);
    tongs_storage *slice = NULL;
    assert_int_equal(tongs_storage_slice(root, 10, 17, 1, &slice, NULL), TONGS_OK);
    const tongs_tensor *t = tensor_of(f, slice, (geometry){TONGS_FLOAT32, 1, 2, NUMBERS(2, 3), NULL});
    assert_int_equal(tongs_tensor_offset(t), 4);
    assert_int_equal(tongs_tensor_size(t), 24);
    assert_memory_equal(tongs_tensor_strides(t), NUMBERS(3, 1), 16);
    assert_string_equal(tongs_tensor_device(t).data, "cpu");
    assert_string_equal(tongs_tensor_name(t).data, "");
    refuse(f, slice, (geometry){TONGS_FLOAT32, 2, 2, NUMBERS(2, 3), NULL}, "needs 32 bytes of 28");
    refuse(f, slice, (geometry){TONGS_FLOAT32, 7, 0, NULL, NULL}, "outside");
    refuse(f, slice, (geometry){TONGS_FLOAT64, 0, 1, NUMBERS(4), NULL}, "outside");
    tongs_storage_release(slice);
    tongs_storage_release(root);
}

static void refuses_numbers_that_would_wrap_into_bounds(void **state) {
    fixture *f = *state;
    tongs_storage *root = storage_new(f->budget, TONGS_FLOAT32, 100, &f->error);
    refuse(f, root, (geometry){TONGS_FLOAT32, 0, 2, NUMBERS(POWER(32), POWER(32)), NUMBERS(0, 0)}, "overflows");
    refuse(f, root, (geometry){TONGS_FLOAT32, 0, 1, NUMBERS(POWER(62)), NUMBERS(0)}, "overflows");
    refuse(f, root, (geometry){TONGS_FLOAT32, 0, 1, NUMBERS(5), NUMBERS(POWER(62))}, "overflows");
    refuse(f, root, (geometry){TONGS_FLOAT32, 0, 1, NUMBERS(2), NUMBERS(POWER(62))}, "overflows");
    refuse(f, root, (geometry){TONGS_FLOAT32, 0, 1, NUMBERS(1), NUMBERS(POWER(63))}, "overflows");
    refuse(f, root, (geometry){TONGS_FLOAT32, POWER(62), 0, NULL, NULL}, "overflows");
    refuse(f, root, (geometry){TONGS_QUINT2X4, 0, 2, NUMBERS(POWER(40), POWER(40)), NULL}, "overflows");
    tongs_storage_release(root);
}

static void lets_an_empty_tensor_start_anywhere(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, 0), 0, TONGS_FLOAT32, false);
    const uint64_t shape[] = {POWER(40), 0, POWER(40), POWER(40)};
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT32, 1000, 4, shape, NULL});
    assert_int_equal(t->size, 0);
    assert_int_equal(read_whole(f, t), TONGS_OK);
    tongs_storage_release(root);
}

static void counts_packed_values_and_stores_bytes(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, 3), 0, TONGS_QUINT4X2, false);
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_QUINT4X2, 0, 1, NUMBERS(5), NULL});
    assert_int_equal(t->size, 3);
    assert_int_equal(read_whole(f, t), TONGS_OK);
    assert_memory_equal(f->out, f->noise, 3);
    assert_int_equal(tensor_of(f, root, (geometry){TONGS_QUINT2X4, 0, 2, NUMBERS(3, 3), NULL})->size, 3);
    refuse(f, root, (geometry){TONGS_QUINT4X2, 0, 1, NUMBERS(7), NULL}, "outside");
    refuse(f, root, (geometry){TONGS_QUINT4X2, 0, 2, NUMBERS(2, 2), NUMBERS(1, 2)}, "not contiguous");
    tongs_storage_release(root);
}

static void limits_the_rank(void **state) {
    fixture *f = *state;
    f->budget->limit.dimensions = 2;
    assert_null(tensor_new(&f->arena, NULL, &(geometry){TONGS_INT8, 0, 3, NUMBERS(1, 1, 1), NULL}, &f->error));
    assert_error(f, TONGS_E_LIMIT, "--max-dimensions");
}

/* torch.empty(2, 0, 3).stride() and torch.empty(4, 3, 2).permute(2, 1, 0).stride() */
static void makes_strides_as_pytorch_does(void **state) {
    fixture *f = *state;
    assert_memory_equal(tensor_dense_strides(&f->arena, NUMBERS(2, 0, 3), 3, false, &f->error), NUMBERS(3, 3, 1), 24);
    assert_memory_equal(tensor_dense_strides(&f->arena, NUMBERS(2, 3, 4), 3, true, &f->error), NUMBERS(1, 2, 6), 24);
}

static void tells_which_views_are_verbatim(void **state) {
    fixture *f = *state;
    tongs_storage *root = storage_new(f->budget, TONGS_FLOAT32, 6, &f->error);
    const uint64_t shape[] = {2, 1, 3};
    tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, 3, shape, NUMBERS(3, 99, 1)});
    assert_true(tensor_is_verbatim(t));
    t->flags = TONGS_TENSOR_REQUIRES_GRAD;
    assert_true(tensor_is_verbatim(t));
    t->flags = TONGS_TENSOR_NEGATIVE;
    assert_false(tensor_is_verbatim(t));
    assert_false(tensor_is_verbatim(tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, 3, shape, NUMBERS(1, 1, 2)})));
    assert_false(tensor_is_verbatim(tensor_of(f, NULL, (geometry){TONGS_FLOAT32, 0, 3, shape, NULL})));
    tongs_storage_release(root);
}

static void takes_each_number_up_to_int64_max(void **state) {
    fixture *f = *state;
    const uint64_t most = INT64_MAX;
    tongs_storage *root = storage_new(f->budget, TONGS_UINT8, most, &f->error);
    assert_int_equal(tensor_of(f, root, (geometry){TONGS_UINT8, 0, 1, &most, NULL})->size, most);
    assert_int_equal(tensor_of(f, root, (geometry){TONGS_UINT8, most, 1, NUMBERS(0), &most})->offset, most);
    refuse(f, root, (geometry){TONGS_UINT8, 1, 1, &most, NULL}, "extent overflows");
    refuse(f, root, (geometry){TONGS_UINT8, 0, 1, NUMBERS(4), &most}, "extent overflows");
    refuse(f, root, (geometry){TONGS_UINT8, 0, 2, NUMBERS(0, POWER(63)), NUMBERS(1, 1)}, "size or stride");
    refuse(f, NULL, (geometry){TONGS_INT16, POWER(62), 0, NULL, NULL}, "offset overflows");
    refuse(f, root, (geometry){(tongs_dtype)200, 0, 0, NULL, NULL}, "not a dtype");
    tongs_storage_release(root);
    assert_null(storage_new(f->budget, TONGS_FLOAT32, POWER(62), &f->error));
    assert_error(f, TONGS_E_MALFORMED, "overflows");
    assert_null(storage_new(f->budget, (tongs_dtype)200, 1, &f->error));
    assert_error(f, TONGS_E_ARGUMENT, "not a dtype");
}

static void refuses_a_read_that_is_wrong_in_itself(void **state) {
    fixture *f = *state;
    tongs_storage *root = storage_new(f->budget, TONGS_FLOAT32, 1, &f->error), *slice;
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, 1, NUMBERS(1), NULL});
    uint64_t offset;
    assert_int_equal(tongs_storage_read(root, 0, f->out, 4, 1U << 30, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read(t, 0, f->out, 4, 1U << 30, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read_block(t, TONGS_FLOAT32, NUMBERS(0), NULL, f->out, 4, NULL), TONGS_E_ARGUMENT);
    /* The root was never given its bytes. */
    assert_int_equal(tongs_tensor_read_block(t, TONGS_FLOAT32, NUMBERS(0), NUMBERS(1), f->out, 4, NULL),
                     TONGS_E_MALFORMED);
    assert_int_equal(tongs_storage_file_offset(root, &offset, NULL), TONGS_E_MALFORMED);
    assert_int_equal(tongs_storage_slice(root, 1, 1, 1, &slice, NULL), TONGS_OK);
    assert_int_equal(tongs_storage_size(slice), 0);
    tongs_storage_release(slice);
    tongs_storage_release(root);
}

static void holds_packed_values_to_the_same_limits(void **state) {
    fixture *f = *state;
    tongs_storage *root = storage_new(f->budget, TONGS_QUINT4X2, 8, &f->error);
    refuse(f, NULL, (geometry){TONGS_QUINT4X2, 0, 2, NUMBERS(POWER(32), POWER(31)), NULL}, "elements overflows");
    refuse(f, root, (geometry){TONGS_QUINT4X2, 0, 1, NUMBERS(2), NUMBERS(INT64_MAX)}, "extent overflows");
    /* Strides mean nothing where there are no bytes to read. */
    assert_int_equal(tensor_of(f, NULL, (geometry){TONGS_QUINT4X2, 0, 1, NUMBERS(4), NUMBERS(2)})->size, 2);
    assert_int_equal(tensor_of(f, root, (geometry){TONGS_QUINT4X2, 0, 2, NUMBERS(0, 4), NUMBERS(2, 2)})->size, 0);
    tongs_storage_release(root);
}

static void lets_a_view_expand_up_to_the_allowance(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, 1), 0, TONGS_INT8, false);
    uint64_t most = budget_dense_allowance(f->budget, 1);
    for (uint64_t count = most; count <= most + 1; count++) {
        const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_INT8, 0, 1, &count, NUMBERS(0)});
        tongs_status wanted = count == most ? TONGS_OK : TONGS_E_LIMIT;
        assert_int_equal(tongs_tensor_read(t, 0, f->out, 1, 0, NULL), wanted);
        assert_int_equal(tongs_tensor_read_block(t, TONGS_INT8, NUMBERS(0), NUMBERS(0), NULL, 0, NULL), wanted);
    }
    tongs_storage_release(root);
}

static void reads_a_scalar_as_a_block_without_indices(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, 4), 0, TONGS_INT32, false);
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_INT32, 0, 0, NULL, NULL});
    assert_non_null(tongs_tensor_shape(t));
    assert_int_equal(tongs_tensor_read_block(t, TONGS_INT32, NULL, NULL, f->out, 4, NULL), TONGS_OK);
    assert_memory_equal(f->out, f->noise, 4);
    tongs_storage_release(root);
}

static void reads_blocks_and_empty_tensors_of_any_rank(void **state) {
    fixture *f = *state;
    enum { RANK = 100 };
    f->budget->limit.dimensions = RANK;
    uint64_t start[RANK] = {0}, ones[RANK], empty[RANK];
    for (size_t i = 0; i < RANK; i++) ones[i] = 1, empty[i] = i > 0 ? 2 : 0;
    probe *p = probe_new(f, 4, false);
    tongs_storage *root = root_over(f, &p->source, 0, TONGS_FLOAT32, false);
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, RANK, ones, ones});
    assert_int_equal(tongs_tensor_read_block(t, TONGS_FLOAT32, start, ones, f->out, 4, NULL), TONGS_OK);
    assert_memory_equal(f->out, f->noise, 4);
    t = tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, RANK, empty, ones});
    assert_int_equal(tongs_tensor_read_block(t, TONGS_FLOAT32, start, empty, NULL, 0, NULL), TONGS_OK);
    p->corrupt = true;
    assert_int_equal(tongs_tensor_read_as(t, TONGS_FLOAT16, 0, NULL, 0, TONGS_READ_UNCHECKED, NULL), TONGS_OK);
    assert_int_equal(tongs_tensor_read_as(t, TONGS_FLOAT16, 0, NULL, 0, 0, NULL), TONGS_E_CHECKSUM);
    tongs_storage_release(root);
}

static void refuses_a_cast_whose_size_overflows(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, &probe_new(f, INT64_MAX, false)->source, 0, TONGS_FLOAT8_E5M2, false);
    const uint64_t *all = NUMBERS(INT64_MAX);
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT8_E5M2, 0, 1, NUMBERS(1), NULL});
    assert_int_equal(tongs_tensor_read_as(t, TONGS_FLOAT16, 0, f->out, 2, 0, &f->error), TONGS_E_MALFORMED);
    assert_error(f, TONGS_E_MALFORMED, "overflows when it is cast");
    t = tensor_of(f, root, (geometry){TONGS_FLOAT8_E5M2, 0, 1, all, NULL});
    assert_int_equal(tongs_tensor_read_block(t, TONGS_FLOAT32, NUMBERS(0), all, f->out, SIZE_MAX, NULL),
                     TONGS_E_ARGUMENT);
    tongs_storage_release(root);
}

static void counts_the_stored_bytes_that_a_read_has_given_out(void **state) {
    fixture *f = *state;
    probe *p = probe_new(f, 40, false);
    tongs_storage *root = root_over(f, &p->source, 0, TONGS_FLOAT32, false);
    const tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, 1, NUMBERS(10), NULL});
    budget_end_opening(f->budget);
    for (int fails = 0; fails < 2; fails++) {
        tongs_status wanted = fails ? TONGS_E_IO : TONGS_OK;
        p->fail_at = fails ? p->reads + 1 : 0;
        assert_int_equal(tongs_tensor_read_as(t, TONGS_FLOAT16, 0, f->out, 4, 0, NULL), wanted);
        p->fail_at += (uint64_t)fails;
        assert_int_equal(tongs_tensor_read_block(t, TONGS_FLOAT32, NUMBERS(1), NUMBERS(3), f->out, 12, NULL), wanted);
        p->fail_at += (uint64_t)fails;
        assert_int_equal(tongs_storage_read(root, 0, f->out, 5, 0, NULL), wanted);
        assert_int_equal(f->budget->given_out, 8 + 12 + 5);
    }
    tongs_storage_release(root);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(proves_a_view_inside_its_slice_not_its_root),
        TEST(refuses_numbers_that_would_wrap_into_bounds),
        TEST(lets_an_empty_tensor_start_anywhere),
        TEST(counts_packed_values_and_stores_bytes),
        TEST(limits_the_rank),
        TEST(makes_strides_as_pytorch_does),
        TEST(tells_which_views_are_verbatim),
        TEST(takes_each_number_up_to_int64_max),
        TEST(refuses_a_read_that_is_wrong_in_itself),
        TEST(holds_packed_values_to_the_same_limits),
        TEST(lets_a_view_expand_up_to_the_allowance),
        TEST(reads_a_scalar_as_a_block_without_indices),
        TEST(reads_blocks_and_empty_tensors_of_any_rank),
        TEST(refuses_a_cast_whose_size_overflows),
        TEST(counts_the_stored_bytes_that_a_read_has_given_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
