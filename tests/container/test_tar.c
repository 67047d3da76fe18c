#include <stdio.h>

#include "container/tar.h"
#include "listing.h"
#include "tar_writer.h"

static void set_field(uint8_t *block, size_t offset, span bytes) {
    memcpy(block + offset, bytes.data, bytes.size);
    tar_writer_seal(block, false);
}

static container *read_tar(rig *r, blob tar) {
    source *input = rig_input(r, blob_span(tar));
    container *c = input != NULL ? tar_read(source_whole(input), &r->error) : NULL;
    source_release(input);
    return c;
}

/* Asserts the oddity, and that the tar's last record is `name` with the bytes "data". Frees the tar. */
static void check(blob *tar, const char *words, size_t count, const char *name) {
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = read_tar(&r, *tar);
    assert_non_null(c);
    assert_oddity(c, words);
    assert_int_equal(container_count(c), count);
    assert_record(c, count - 1, name, SPAN("data"));
    container_release(c);
    rig_finish(&r);
    blob_free(tar);
}

static void numbers_are_read_as_python_reads_them(void **state) {
    (void)state;
    static const char sizes[][13] = {
        "4", "  4 ", "+0_4", "0o4", "\x1c\x34", "000000000004", "\x80\0\0\0\0\0\0\0\0\0\0\4"};
    static const char refused[][13] = {"8", "4 4", "_4", "4_", "0__4", "0x4", "+", "4\xA0"};
    blob tar = {0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        set_field(tar_writer_add(&tar, "a", '0', SPAN("data")), 124, (span){sizes[i], 12});
        check(&tar, NULL, 1, "a");
    }
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        uint8_t *block = tar_writer_add(&tar, "a", '0', SPAN(""));
        set_field(block, 136, (span){refused[i], 12});
        assert_false(tar_is_header(block));
    }
    blob_free(&tar);
}

static void a_header_is_known_by_either_checksum(void **state) {
    (void)state;
    blob tar = {0};
    uint8_t *block = tar_writer_add(&tar, "\xC3\xA9", '0', SPAN(""));
    assert_true(tar_is_header(block));
    tar_writer_seal(block, true);
    assert_true(tar_is_header(block));
    block[500]++;
    assert_false(tar_is_header(block));
    assert_false(tar_is_header(blob_extend(&tar, TAR_BLOCK)));
    blob_free(&tar);
}

static void long_names_come_from_the_prefix_gnu_and_pax(void **state) {
    (void)state;
    blob tar = {0};
    set_field(tar_writer_add(&tar, "b", '0', SPAN("data")), 345, SPAN("./a"));
    check(&tar, NULL, 1, "a/b");
    tar_writer_add(&tar, "././@LongLink", 'L', SPAN("long\0"));
    tar_writer_add(&tar, "short", '0', SPAN("data"));
    check(&tar, NULL, 1, "long");
    tar_writer_add(&tar, "pax", 'x', SPAN("10 path=p\n9 size=4\n"));
    set_field(tar_writer_add(&tar, "short", '0', SPAN("data")), 124, SPAN("0\0"));
    check(&tar, NULL, 1, "p");
    tar_writer_add(&tar, "pax", 'x', SPAN("10 path=p\n"));
    tar_writer_add(&tar, "first", '0', SPAN(""));
    tar_writer_add(&tar, "second", '0', SPAN("data"));
    check(&tar, NULL, 2, "second");
    tar_writer_add(&tar, "pax", 'g', SPAN("10 path=g\n"));
    tar_writer_add(&tar, "first", '0', SPAN(""));
    tar_writer_add(&tar, "second", '0', SPAN("data"));
    check(&tar, NULL, 2, "g");
}

static void extended_headers_that_mislead_are_oddities(void **state) {
    (void)state;
    static const struct {
        const char *records, *words;
    } cases[] = {{"99 path=p\n", "malformed"}, {"7 path\n", "malformed"}, {"22 GNU.sparse.major=1\n", "sparse"}};
    blob tar = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tar_writer_add(&tar, "pax", 'x', span_of(cases[i].records));
        tar_writer_add(&tar, "a", '0', SPAN("data"));
        check(&tar, cases[i].words, 1, "a");
    }
    tar_writer_add(&tar, "pax", 'g', SPAN("9 size=4\n"));
    tar_writer_add(&tar, "a", '0', SPAN("data and more"));
    check(&tar, "another size", 1, "a");
    tar_writer_add(&tar, "gnu", 'L', SPAN("outer"));
    tar_writer_add(&tar, "pax", 'x', SPAN("10 path=p\n"));
    tar_writer_add(&tar, "a", '0', SPAN("data"));
    check(&tar, "contradict", 1, "outer");
    tar_writer_add(&tar, "a", 'S', SPAN("data"));
    check(&tar, "sparse", 1, "a");
}

static void only_files_have_data(void **state) {
    (void)state;
    blob tar = {0};
    set_field(tar_writer_add(&tar, "folder", '5', SPAN("")), 124, SPAN("1000\0"));
    tar_writer_add(&tar, "old folder/", '\0', SPAN(""));
    set_field(tar_writer_add(&tar, "link", '2', SPAN("")), 124, SPAN("1000\0"));
    tar_writer_add(&tar, "unknown", 'Z', SPAN("data"));
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = read_tar(&r, tar);
    assert_int_equal(container_record(c, 0)->flags, RECORD_LINK);
    assert_false(verify_and_release(c, &r.error));
    assert_error(&r.error, TONGS_E_UNSUPPORTED, "link");
    rig_finish(&r);
    check(&tar, NULL, 2, "unknown");
}

static void members_hidden_from_tarfile_are_listed(void **state) {
    (void)state;
    blob tar = {0};
    tar_writer_add(&tar, "a", '0', SPAN("data"));
    blob_extend(&tar, 10240);
    check(&tar, NULL, 1, "a");
    tar_writer_add(&tar, "a", '0', SPAN("data"));
    blob_extend(&tar, 10240)[9999] = 1;
    check(&tar, "follows the end", 1, "a");
    tar_writer_add(&tar, "a", '0', SPAN(""));
    blob_extend(&tar, 1024);
    tar_writer_add(&tar, "b", '0', SPAN("data"));
    check(&tar, "more members", 2, "b");
    tar_writer_add(&tar, "a", '0', SPAN(""))[0] = 'z';
    tar_writer_add(&tar, "b", '0', SPAN("data"));
    check(&tar, "damaged", 1, "b");
    set_field(tar_writer_add(&tar, "a", '0', SPAN("")), 124, SPAN("-1000\0"));
    tar_writer_add(&tar, "b", '0', SPAN("data"));
    check(&tar, "damaged", 1, "b");
}

static blob two_members(void) {
    blob tar = {0};
    tar_writer_add(&tar, "a", '0', SPAN("data"));
    tar_writer_add(&tar, "pax", 'x', SPAN("10 path=p\n"));
    tar_writer_add(&tar, "b", '0', SPAN("the last"));
    return tar;
}

static void every_cut_inside_a_member_says_truncated(void **state) {
    (void)state;
    enum { FIRST_END = 2 * TAR_BLOCK, LAST_DATA = 5 * TAR_BLOCK };
    blob tar = two_members();
    for (size_t size = FIRST_END + 1; size < tar.size; size++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        container *c = read_tar(&r, (blob){tar.data, size});
        assert_oddity(c, "truncated");
        assert_record(c, 0, "a", SPAN("data"));
        assert_int_equal(verify_and_release(c, &r.error), size < LAST_DATA || size >= LAST_DATA + 8);
        rig_finish(&r);
    }
    blob_free(&tar);
}

static void listing_steps_over_the_data(void **state) {
    (void)state;
    blob tar = {0}, noise = blob_of_noise(1, 100000);
    for (int i = 0; i < 10; i++) tar_writer_add(&tar, "a", '0', blob_span(noise));
    rig r;
    rig_start(&r, (tongs_options){0});
    assert_true(verify_and_release(read_tar(&r, tar), &r.error));
    assert_int_equal(r.bytes_read, 10 * TAR_BLOCK);
    rig_finish(&r);
    blob_free(&tar);
    blob_free(&noise);
}

static bool list_and_verify(rig *r, const void *tar) {
    return verify_and_release(read_tar(r, *(const blob *)tar), &r->error);
}

static void survives_each_failed_allocation_and_read(void **state) {
    (void)state;
    blob tar = two_members();
    rig_sweep(list_and_verify, &tar);
    blob_free(&tar);
}

static void add_hard_link(blob *tar, const char *name, const char *target) {
    set_field(tar_writer_add(tar, name, '1', SPAN("")), 157, span_of(target));
}

static void a_hard_link_has_the_bytes_of_an_earlier_file(void **state) {
    (void)state;
    blob tar = {0};
    tar_writer_add(&tar, "./a", '0', SPAN("data"));
    add_hard_link(&tar, "b", "./a");
    add_hard_link(&tar, "c", "b");
    check(&tar, NULL, 3, "c");
    static const struct {
        char type;
        const char *text;
    } extensions[] = {{'K', "a"}, {'x', "14 linkpath=a\n"}, {'g', "14 linkpath=a\n"}};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        tar_writer_add(&tar, "a", '0', SPAN("data"));
        tar_writer_add(&tar, "decoy", '0', SPAN("else"));
        tar_writer_add(&tar, "header", extensions[i].type, span_of(extensions[i].text));
        add_hard_link(&tar, "b", "decoy");
        check(&tar, NULL, 3, "b");
    }
}

static void any_other_hard_link_stays_a_link(void **state) {
    (void)state;
    static const char *const targets[] = {"/a", "../a", "A", "link", "later", "symbolic", "missing", ""};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        blob tar = {0};
        tar_writer_add(&tar, "a", '0', SPAN("data"));
        tar_writer_add(&tar, "symbolic", '2', SPAN(""));
        add_hard_link(&tar, "link", targets[i]);
        tar_writer_add(&tar, "later", '0', SPAN("data"));
        rig r;
        rig_start(&r, (tongs_options){0});
        container *c = read_tar(&r, tar);
        assert_int_equal(container_record(c, 2)->flags, RECORD_LINK);
        container_release(c);
        rig_finish(&r);
        blob_free(&tar);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_as_python_reads_them),
        cmocka_unit_test(a_header_is_known_by_either_checksum),
        cmocka_unit_test(long_names_come_from_the_prefix_gnu_and_pax),
        cmocka_unit_test(extended_headers_that_mislead_are_oddities),
        cmocka_unit_test(only_files_have_data),
        cmocka_unit_test(a_hard_link_has_the_bytes_of_an_earlier_file),
        cmocka_unit_test(any_other_hard_link_stays_a_link),
        cmocka_unit_test(members_hidden_from_tarfile_are_listed),
        cmocka_unit_test(every_cut_inside_a_member_says_truncated),
        cmocka_unit_test(listing_steps_over_the_data),
        cmocka_unit_test(survives_each_failed_allocation_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
