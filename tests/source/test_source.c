#define _XOPEN_SOURCE 700

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/os.h"
#include "scratch.h"
#include "source/crc.h"
#include "source/file.h"
#include "source/path.h"

static void reads_stay_inside_their_extent(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    source *s = source_of_memory(r.budget, "0123456789", 10, &r.error);
    extent middle = extent_part(source_whole(s), 2, 5);
    char into[8];
    assert_extent_holds(middle, SPAN("23456"));
    assert_true(extent_read(middle, 5, into, 0, &r.error));
    assert_false(extent_read(middle, 3, into, 3, &r.error));
    assert_error(&r.error, TONGS_E_MALFORMED, "truncated");
    assert_int_equal(r.error.offset, 3);
    assert_false(extent_read(middle, UINT64_MAX, into, 2, &r.error));
    source_release(s);
    rig_finish(&r);
}

static bool refuse_read(void *user, uint64_t offset, void *into, size_t size) {
    (void)user, (void)offset, (void)into, (void)size;
    return false;
}

static void count_release(void *count) { ++*(int *)count; }

static void a_reader_is_released_once_whatever_happens(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    int releases = 0;
    tongs_reader reader = {&releases, 100, refuse_read, count_release};
    source *s = source_of_reader(r.budget, &reader, &r.error);
    char byte;
    assert_false(extent_read(extent_after(source_whole(s), 40), 2, &byte, 1, &r.error));
    assert_true(r.error.status == TONGS_E_IO && r.error.offset == 2);
    source_release(source_retain(s));
    assert_int_equal(releases, 0);
    source_release(s);
    r.heap.refuse_at = r.heap.requests + 1;
    assert_null(source_of_reader(r.budget, &reader, &r.error));
    assert_int_equal(releases, 2);
    rig_finish(&r);
}

static void a_file_is_mapped_once_and_until_it_shrinks(void **state) {
    (void)state;
    blob noise = blob_of_noise(1, 20000);
    scratch_write("file", blob_span(noise));
    rig r;
    rig_start(&r, (tongs_options){0});
    source *s = source_of_path(r.budget, "file", &r.error);
    const uint8_t *whole, *mapped;
    extent part = extent_part(source_whole(s), 5001, 9000);
    assert_true(extent_map(part, &mapped, &r.error));
    assert_true(extent_map(source_whole(s), &whole, &r.error));
    assert_memory_equal(mapped, noise.data + 5001, 9000);
    assert_ptr_equal(mapped, whole + 5001);
    assert_int_equal(truncate("file", 6000), 0);
    assert_true(extent_map(part, &mapped, &r.error));
    assert_null(mapped);
    assert_false(extent_read(part, 0, noise.data, 9000, &r.error));
    assert_error(&r.error, TONGS_E_IO, "truncated");
    source_release(s);
    rig_finish(&r);
    blob_free(&noise);
}

static void only_files_and_pipes_are_opened(void **state) {
    (void)state;
    static const char *const cases[][2] = {{".", "folder"}, {"/dev/null", "device"}, {"absent", "cannot open"}};
    rig r;
    rig_start(&r, (tongs_options){0});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(source_of_path(r.budget, cases[i][0], &r.error));
        assert_error(&r.error, TONGS_E_IO, cases[i][1]);
    }
    rig_finish(&r);
    scratch_write("file", SPAN(""));
    assert_int_equal(os_kind_of(".", "file"), OS_FILE);
    assert_int_equal(os_kind_of(".", NULL), OS_FOLDER);
    assert_int_equal(os_kind_of("/dev", "null"), OS_OTHER);
    assert_int_equal(os_kind_of("file", "below"), OS_MISSING);
}

static source *through_a_pipe(rig *r, span bytes) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    pid_t writer = fork();
    if (writer == 0) {
        FILE *pipe = fopen("pipe", "wb");
        _exit(pipe == NULL || fwrite(bytes.data, 1, bytes.size, pipe) != bytes.size || fclose(pipe) != 0);
    }
    source *s = source_of_path(r->budget, "pipe", &r->error);
    assert_int_equal(waitpid(writer, NULL, 0), writer);
    assert_int_equal(unlink("pipe"), 0);
    return s;
}

static void a_pipe_is_held_within_the_budget(void **state) {
    (void)state;
    static const size_t sizes[] = {0, 1, 65536, 900000};
    blob noise = blob_of_noise(2, 1 << 20);
    rig r;
    rig_start(&r, (tongs_options){.max_memory = 1 << 20});
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        source *s = through_a_pipe(&r, span_head(blob_span(noise), sizes[i]));
        assert_extent_holds(source_whole(s), span_head(blob_span(noise), sizes[i]));
        source_release(s);
    }
    assert_null(through_a_pipe(&r, blob_span(noise)));
    assert_error(&r.error, TONGS_E_LIMIT, "must be seekable");
    assert_error(&r.error, TONGS_E_LIMIT, "--max-memory");
    rig_finish(&r);
    blob_free(&noise);
}

static void standard_input_may_be_a_file(void **state) {
    (void)state;
    scratch_write("file", SPAN("redirected"));
    assert_non_null(freopen("file", "rb", stdin));
    rig r;
    rig_start(&r, (tongs_options){0});
    source *s = source_of_path(r.budget, "/dev/stdin", &r.error);
    assert_extent_holds(source_whole(s), SPAN("redirected"));
    source_release(s);
    rig_finish(&r);
}

static void the_crc_has_the_standard_check_value(void **state) {
    (void)state;
    assert_int_equal(crc_extend(crc_extend(0, "1234", 4), "56789", 5), 0xCBF43926);
}

static source *open_file(rig *r, span content) {
    scratch_write("file", content);
    return source_of_path(r->budget, "file", &r->error);
}

static void a_mapping_counts_against_the_budget_while_it_exists(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    const uint8_t *mapped;
    for (int has_bytes = 0; has_bytes < 2; has_bytes++) {
        source *s = open_file(&r, has_bytes ? SPAN("bytes") : SPAN("")); /* the system maps no empty file */
        r.budget->mappings_left = 0;
        assert_true(extent_map(source_whole(s), &mapped, &r.error));
        assert_null(mapped);
        r.budget->mappings_left = 1;
        assert_true(extent_map(source_whole(s), &mapped, &r.error));
        assert_int_equal(r.budget->mappings_left, !has_bytes);
        source_release(s);
        assert_int_equal(r.budget->mappings_left, 1);
    }
    rig_finish(&r);
}

static void a_file_knows_whether_it_has_changed(void **state) {
    (void)state;
    scratch_write("file", SPAN("bytes"));
    rig r;
    rig_start(&r, (tongs_options){0});
    os_file file;
    os_facts facts;
    assert_true(os_open("file", &file, &facts, &r.error));
    source *s = source_of_file(r.budget, file, &facts, &r.error);
    assert_true(source_is_unchanged(s, &r.error));
    assert_int_equal(truncate("file", 2), 0);
    assert_false(source_is_unchanged(s, &r.error));
    assert_error(&r.error, TONGS_E_IO, "has changed");
    os_close(file);
    assert_false(source_is_unchanged(s, &r.error));
    assert_error(&r.error, TONGS_E_IO, strerror(EBADF));
    const uint8_t *mapped;
    assert_false(extent_map(source_whole(s), &mapped, &r.error));
    source_release(s);
    rig_finish(&r);
}

static void a_descriptor_is_read_and_left_open(void **state) {
    (void)state;
    scratch_write("file", SPAN("bytes"));
    int descriptor = open("file", O_RDONLY);
    rig r;
    rig_start(&r, (tongs_options){0});
    source *s = source_of_descriptor(r.budget, descriptor, &r.error);
    assert_non_null(s);
    assert_extent_holds(source_whole(s), SPAN("bytes"));
    source_release(s);
    assert_int_equal(close(descriptor), 0);
    assert_null(source_of_descriptor(r.budget, descriptor, &r.error));
    rig_finish(&r);
}

static void a_reader_is_not_asked_for_nothing_or_after_the_deadline(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    source *s = rig_input(&r, SPAN("bytes")), *empty = source_of_memory(r.budget, NULL, 0, &r.error);
    char byte;
    assert_non_null(extent_memory(source_whole(empty)));
    assert_true(extent_read(source_whole(s), 0, &byte, 0, &r.error));
    r.budget->deadline = 1;
    assert_false(extent_read(source_whole(s), 0, &byte, 1, &r.error));
    assert_error(&r.error, TONGS_E_CANCELLED, "deadline");
    assert_int_equal(r.reads, 0);
    source_release(empty);
    source_release(s);
    rig_finish(&r);
}

static void unpacked_bytes_keep_their_order_within_the_packed_ones(void **state) {
    (void)state;
    source input = {.size = UINT64_MAX}, inner = {.size = 1000, .beneath = {&input, 50, 10}};
    assert_true(extent_order((extent){&input, 50, 0}) < extent_order((extent){&inner, 1, 0}));
    assert_true(extent_order((extent){&inner, 1, 0}) < extent_order((extent){&inner, 999, 0}));
    assert_true(extent_order((extent){&inner, 999, 0}) < extent_order((extent){&input, 60, 0}));
    assert_true(extent_order((extent){&input, UINT64_MAX / ORDER_PER_BYTE + 1, 0}) == UINT64_MAX);
}

static bool copy_the_middle(rig *r, const void *context) {
    (void)context;
    source *input = rig_input(r, SPAN("0123456789"));
    source *copy = input != NULL ? source_of_copy(extent_part(source_whole(input), 2, 5), &r->error) : NULL;
    source_release(input);
    if (copy == NULL) return false;
    assert_memory_equal(copy->memory, "23456", 5);
    assert_int_equal(extent_lowest(source_whole(copy)).offset, 2);
    source_release(copy);
    return true;
}

static void a_copy_knows_where_it_came_from(void **state) {
    (void)state;
    rig_sweep(copy_the_middle, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reads_stay_inside_their_extent),
        scratch_test(a_reader_is_released_once_whatever_happens),
        scratch_test(a_file_is_mapped_once_and_until_it_shrinks),
        scratch_test(only_files_and_pipes_are_opened),
        scratch_test(a_pipe_is_held_within_the_budget),
        scratch_test(standard_input_may_be_a_file),
        scratch_test(the_crc_has_the_standard_check_value),
        scratch_test(a_mapping_counts_against_the_budget_while_it_exists),
        scratch_test(a_file_knows_whether_it_has_changed),
        scratch_test(a_descriptor_is_read_and_left_open),
        scratch_test(a_reader_is_not_asked_for_nothing_or_after_the_deadline),
        scratch_test(unpacked_bytes_keep_their_order_within_the_packed_ones),
        scratch_test(a_copy_knows_where_it_came_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
