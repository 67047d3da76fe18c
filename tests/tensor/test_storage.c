#include <pthread.h>

#include "container/zip_directory.h"
#include "fixture.h"
#include "model.h"
#include "source/file.h"
#include "source/path.h"
#include "tensor/root.h"

#define ZIP_SAMPLE TONGS_CORPUS "/samples/checkpoint.pt"

static tongs_storage *slice_of(const tongs_storage *storage, uint64_t start, uint64_t stop) {
    tongs_storage *slice = NULL;
    assert_int_equal(tongs_storage_slice(storage, start, stop, 1, &slice, NULL), TONGS_OK);
    return slice;
}

static const uint8_t *data_of(const tongs_storage *storage) {
    const void *data = NULL;
    assert_int_equal(tongs_storage_data(storage, &data, NULL), TONGS_OK);
    assert_non_null(data);
    return data;
}

static void slices_point_into_their_root_and_keep_it_alive(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, &probe_new(f, 40, false)->source, 0, TONGS_FLOAT32, false);
    tongs_storage *outer = slice_of(root, 2, 9);
    tongs_storage *inner = slice_of(outer, 1, 3);
    assert_true(tongs_storage_number(inner) == STORAGE_UNNUMBERED);
    storage_set_number(outer, 7);
    assert_ptr_equal(tongs_storage_root(inner), root);
    tongs_storage_release(root);
    assert_int_equal(data_of(inner) - data_of(outer), 4);
    tongs_storage_release(outer);

    assert_int_equal(tongs_storage_number(inner), 7);
    assert_int_equal(tongs_storage_offset(inner), 12);
    assert_int_equal(tongs_storage_size(inner), 8);
    assert_memory_equal(data_of(inner), f->noise + 12, 8);
    tongs_storage_release(inner);
    tongs_storage_release(NULL);
}

static void refuses_wrong_slices_and_sizes(void **state) {
    fixture *f = *state;
    assert_null(storage_new(f->budget, TONGS_FLOAT32, (uint64_t)1 << 61, &f->error));
    assert_error(f, TONGS_E_MALFORMED, "overflows");
    tongs_storage *root = storage_new(f->budget, TONGS_FLOAT32, 10, &f->error);
    tongs_storage *slice = root;
    assert_int_equal(tongs_storage_slice(root, 0, 10, 2, &slice, &f->error), TONGS_E_ARGUMENT);
    assert_error(f, TONGS_E_ARGUMENT, "step 1");
    assert_null(slice);
    assert_int_equal(tongs_storage_slice(root, 0, 11, 1, &slice, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_storage_slice(root, 3, 2, 1, &slice, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_storage_read(root, 1, f->out, 40, 0, NULL), TONGS_E_ARGUMENT);
    assert_false(storage_is_placed(root));
    assert_int_equal(tongs_storage_read(root, 0, f->out, 40, 0, NULL), TONGS_E_MALFORMED);
    tongs_storage_release(root);
}

static void points_in_place_only_at_aligned_little_endian_bytes(void **state) {
    fixture *f = *state;
    static const struct {
        tongs_dtype dtype;
        unsigned skip;
        bool big_endian, in_place;
    } cases[] = {{TONGS_FLOAT32, 4, false, true},   {TONGS_FLOAT32, 2, false, false}, {TONGS_FLOAT32, 0, true, false},
                 {TONGS_COMPLEX64, 0, true, false}, {TONGS_INT8, 1, true, true},      {TONGS_UINT8, 4, false, false},
                 {TONGS_UINT8, 8, false, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        model_root model = {f->noise + cases[i].skip, cases[i].dtype, cases[i].big_endian};
        tongs_storage *root = root_over(f, noise_source(f, 72), cases[i].skip, model.dtype, model.big_endian);
        const uint8_t *data = data_of(root);
        assert_int_equal(data == model.stored, cases[i].in_place);
        assert_true(cases[i].in_place || (uintptr_t)data % 8 == 0);
        assert_ptr_equal(data_of(root), data);
        for (size_t at = 0; at < root->size; at++) assert_int_equal(data[at], model_root_byte(&model, at));
        assert_int_equal(tongs_storage_read(root, 3, f->out, 42, 0, NULL), TONGS_OK);
        assert_memory_equal(f->out, data + 3, 42);
        tongs_storage_release(root);
    }
}

static void points_somewhere_for_an_empty_storage(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, 1), 1, TONGS_FLOAT64, false);
    assert_int_equal((uintptr_t)data_of(root) % 8, 0);
    tongs_storage_release(root);
}

static void maps_a_file_without_drawing_on_the_budget(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, source_of_path(f->budget, ZIP_SAMPLE, &f->error), 8, TONGS_UINT8, false);
    leave_memory(f, 512);
    assert_true(root->size > 512);
    assert_int_equal(tongs_storage_read(root, 0, f->out, (size_t)root->size, 0, NULL), TONGS_OK);
    assert_memory_equal(data_of(root), f->out, (size_t)root->size);
    tongs_storage_release(root);
}

static void can_load_after_each_kind_of_failure(void **state) {
    fixture *f = *state;
    probe *p = probe_new(f, 4100, false);
    tongs_storage *root = root_over(f, &p->source, 100, TONGS_FLOAT32, false);
    const void *data = f;
    leave_memory(f, 4000);
    assert_int_equal(tongs_storage_data(root, &data, &f->error), TONGS_E_LIMIT);
    assert_error(f, TONGS_E_LIMIT, "--max-memory");
    assert_null(data);
    leave_memory(f, 8000);
    p->fail_at = 1;
    assert_int_equal(tongs_storage_data(root, &data, &f->error), TONGS_E_IO);
    assert_int_equal(f->error.offset, 100);
    for (size_t nth = 1; data == NULL; nth++) {
        f->heap.refuse_at = f->heap.requests + nth;
        f->heap.refused = false;
        tongs_status status = tongs_storage_data(root, &data, NULL);
        assert_int_equal(status, f->heap.refused ? TONGS_E_NOMEM : TONGS_OK);
    }
    assert_memory_equal(data, f->noise + 100, 4000);
    assert_int_equal(p->verifications, 0);
    tongs_storage_release(root);
}

static void *point_and_release(void *storage) {
    const void *data = NULL;
    tongs_storage_data(storage, &data, NULL);
    tongs_storage_release(storage);
    return (void *)data;
}

static void gives_threads_that_ask_at_once_the_same_pointer(void **state) {
    fixture *f = *state;
    budget_release(f->budget); /* the counting heap is for one thread */
    f->budget = budget_new(&(tongs_options)TONGS_OPTIONS_INIT, &f->error);
    tongs_storage *root = root_over(f, noise_source(f, NOISE_SIZE), 0, TONGS_INT16, true);
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, point_and_release, slice_of(root, i, 9)), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *data = NULL;
        assert_int_equal(pthread_join(threads[i], &data), 0);
        assert_ptr_equal(data, data_of(root) + 2 * i);
    }
    tongs_storage_release(root);
    assert_int_equal(f->budget->memory_used, sizeof *f->budget);
}

static void has_a_file_offset_only_for_plain_bytes_of_the_input(void **state) {
    fixture *f = *state;
    source *s = noise_source(f, 100);
    tongs_storage *swapped = root_over(f, source_retain(s), 40, TONGS_INT16, true);
    tongs_storage *root = root_over(f, s, 20, TONGS_INT16, false);
    tongs_storage *slice = slice_of(root, 3, 5);
    uint64_t offset = 0;
    assert_int_equal(tongs_storage_file_offset(slice, &offset, NULL), TONGS_E_NOT_FOUND);
    s->is_input = true;
    assert_int_equal(tongs_storage_file_offset(swapped, &offset, NULL), TONGS_E_NOT_FOUND);
    assert_int_equal(tongs_storage_file_offset(slice, &offset, NULL), TONGS_OK);
    assert_int_equal(offset, 26);
    assert_true(tongs_storage_order(slice) == tongs_storage_order(root));
    assert_true(tongs_storage_order(root) < tongs_storage_order(swapped));
    tongs_storage_release(slice);
    tongs_storage_release(root);
    tongs_storage_release(swapped);
}

/* A root of the first storage record of the sample, and `extra` bytes more. The zip is copied to the noise. */
static tongs_storage *root_in_zip(fixture *f, uint64_t extra) {
    source *file = source_of_path(f->budget, ZIP_SAMPLE, &f->error);
    assert_true(extent_read(source_whole(file), 0, f->noise, (size_t)file->size, &f->error));
    source *copy = noise_source(f, (size_t)file->size);
    copy->is_input = true;
    container *zips[2] = {NULL, NULL};
    assert_true(zip_read(source_whole(copy), zips, &f->error));
    size_t index = 0;
    while (!span_ends(container_record(zips[0], index)->name, SPAN("/data/0"))) index++;
    tongs_storage *root =
        storage_new(f->budget, TONGS_UINT8, container_record(zips[0], index)->size + extra, &f->error);
    storage_place_in_record(root, zips[0], index, false);
    container_release(zips[0]);
    source_release(copy);
    source_release(file);
    return root;
}

static void names_the_record_with_a_wrong_crc(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_in_zip(f, 0);
    size_t size = (size_t)root->size;
    uint64_t offset = 0;
    assert_int_equal(tongs_storage_file_offset(root, &offset, NULL), TONGS_OK);
    assert_ptr_equal(data_of(root), f->noise + offset);
    f->noise[offset] ^= 1;
    assert_int_equal(tongs_storage_read(root, 0, f->out, size - 1, 0, NULL), TONGS_OK);
    assert_int_equal(tongs_storage_read(root, 0, f->out, size, TONGS_READ_UNCHECKED, NULL), TONGS_OK);
    assert_int_equal(tongs_storage_read(root, 0, f->out, size, 0, NULL), TONGS_E_CHECKSUM);
    assert_int_equal(tongs_storage_verify(root, &f->error), TONGS_E_CHECKSUM);
    assert_true(span_ends(span_of(f->error.record), SPAN("/data/0")));
    tongs_storage_release(root);
}

static void names_the_record_that_is_too_short(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_in_zip(f, 1);
    assert_int_equal(tongs_storage_read(root, 0, f->out, 1, 0, &f->error), TONGS_E_MALFORMED);
    assert_int_equal(f->error.offset, root->size - 1);
    assert_true(span_ends(span_of(f->error.record), SPAN("/data/0")));
    tongs_storage_release(root);
}

static source *refuse_to_open(source *s, tongs_error *error) {
    (void)s;
    error_set(error, TONGS_E_IO, 0, "the file is gone");
    return NULL;
}

static void has_no_pointer_to_bytes_that_cannot_be_reached(void **state) {
    fixture *f = *state;
    static const source_kind gone = {.read = probe_read, .destroy = probe_destroy, .open_file = refuse_to_open};
    const void *data = NULL;
    tongs_storage *root = storage_new(f->budget, TONGS_INT8, 0, &f->error);
    assert_int_equal(tongs_storage_data(root, &data, NULL), TONGS_E_MALFORMED);
    assert_false(tongs_storage_has_checksum(root));
    tongs_storage_release(root);
    for (uint64_t size = 0; size < 2; size++) {
        probe *p = probe_new(f, size, false);
        p->source.kind = &gone;
        root = root_over(f, &p->source, 0, TONGS_INT8, false);
        assert_int_equal(tongs_storage_data(root, &data, NULL), size == 0 ? TONGS_OK : TONGS_E_IO);
        tongs_storage_release(root);
    }
}

static void says_why_it_has_no_file_offset(void **state) {
    fixture *f = *state;
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        tongs_storage *root = root_over(f, noise_source(f, 8), 0, TONGS_INT16, big_endian);
        uint64_t offset;
        assert_int_equal(tongs_storage_file_offset(root, &offset, &f->error), TONGS_E_NOT_FOUND);
        assert_error(f, TONGS_E_NOT_FOUND, big_endian ? "big-endian" : "compressed");
        assert_false(tongs_storage_has_checksum(root));
        tongs_storage_release(root);
    }
}

static void only_a_root_in_a_record_is_detached(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_in_zip(f, 0), *slice = slice_of(root, 1, 2);
    container *home = root_container(root->root);
    assert_true(tongs_storage_has_checksum(root));
    assert_true(tongs_storage_order(root) > 0);
    assert_ptr_equal(storage_detach(slice, home, 0, &f->error), slice);
    tongs_storage *detached = storage_detach(root, home, 0, &f->error);
    assert_ptr_not_equal(detached, root);
    assert_ptr_equal(data_of(detached), data_of(root));
    assert_true(tongs_storage_has_checksum(detached));
    assert_ptr_equal(storage_detach(detached, home, 0, &f->error), detached);
    for (int references = 2; references > 0; references--) {
        tongs_storage_release(detached);
        tongs_storage_release(slice);
    }
    tongs_storage_release(root);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(slices_point_into_their_root_and_keep_it_alive),
        TEST(refuses_wrong_slices_and_sizes),
        TEST(points_in_place_only_at_aligned_little_endian_bytes),
        TEST(points_somewhere_for_an_empty_storage),
        TEST(maps_a_file_without_drawing_on_the_budget),
        TEST(can_load_after_each_kind_of_failure),
        TEST(gives_threads_that_ask_at_once_the_same_pointer),
        TEST(has_a_file_offset_only_for_plain_bytes_of_the_input),
        TEST(names_the_record_with_a_wrong_crc),
        TEST(names_the_record_that_is_too_short),
        TEST(has_no_pointer_to_bytes_that_cannot_be_reached),
        TEST(says_why_it_has_no_file_offset),
        TEST(only_a_root_in_a_record_is_detached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
