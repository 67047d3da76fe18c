#include <stdio.h>

#include "container/tar.h"
#include "fixture.h"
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

static void padding_around_a_number_is_what_python_strips(void **state) {
    (void)state;
    static const struct {
        char text[17]; /* for the mode and the owner */
        bool is_number;
    } cases[] = {{"                ", true}, {"4\x1C", true},  {"4\x1F", true}, {"0O_4", true},
                 {"\0014", false},           {"4\x1B", false}, {"84", false}};
    blob tar = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint8_t *block = tar_writer_add(&tar, "a", '0', SPAN(""));
        set_field(block, 100, (span){cases[i].text, 16});
        assert_int_equal(tar_is_header(block), cases[i].is_number);
    }
    blob_free(&tar);
}

static void a_checksum_is_any_number_that_equals_the_sum(void **state) {
    (void)state;
    /* With the field as spaces, four bytes of 0x80 sum to 0o1400, or if they are signed to -0o400. */
    static const struct {
        char text[9];
        bool matches;
    } cases[] = {
        {"1400", true}, {"-400", true},   {"\x80\0\0\0\0\0\3\0", true}, {"\xFF\xFF\xFF\xFF\xFF\xFF\xFF\0", true},
        {"400", false}, {"1400_", false}, {"\x80\0\0\1\0\0\3\0", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint8_t block[TAR_BLOCK] = {0x80, 0x80, 0x80, 0x80};
        memcpy(block + 148, cases[i].text, 8);
        assert_int_equal(tar_is_header(block), cases[i].matches);
    }
}

static void a_pax_record_lies_within_its_header(void **state) {
    (void)state;
    tar_overrides found = {0};
    assert_false(tar_parse_pax(span_head(SPAN("10 path=p\n"), 9), &found));
    assert_false(tar_parse_pax(SPAN("5 a=\n0 a=b\n"), &found));
    assert_false(tar_parse_pax(SPAN("5 a=\n+6 a=\n"), &found));
    assert_true(tar_parse_pax(SPAN("11 size=-5\n"), &found));
    assert_true(found.has_bad_size && found.size == 0);
}

static span tar_member(const char *name, char type, span data) {
    blob tar = {0};
    tar_writer_add(&tar, name, type, data);
    return kept(tar);
}

static span with_field(span blocks, size_t offset, span bytes) {
    span copy = repeated(blocks, 1);
    set_field((uint8_t *)copy.data, offset, bytes);
    return copy;
}

#define check_tar(file, wanted) check_text(inventory(tar_read, file), wanted)

/* Its map goes on for two blocks. */
static span sparse_member(void) {
    span plain = with_field(tar_member("a", 'S', SPAN("data")), 482, SPAN("\1"));
    span map = JOINED(patched(zeros(TAR_BLOCK), 504, 1, 1), zeros(TAR_BLOCK));
    return JOINED(span_head(plain, TAR_BLOCK), map, span_after(plain, TAR_BLOCK));
}

static void only_a_sparse_header_has_a_map_in_place_of_a_prefix(void **state) {
    (void)state;
    span prefix = repeated(SPAN("p"), 150);
    check_tar(with_field(tar_member("a", '0', SPAN("data")), 345, prefix), spelt("%s/a=data;", prefix.data));
    check_tar(with_field(sparse_member(), 345, SPAN("0")), "a=data;!");
    check_tar(span_head(sparse_member(), 2 * TAR_BLOCK + 1), "!!");
}

static void a_slash_makes_a_folder_only_of_a_bare_header_of_the_oldest_type(void **state) {
    (void)state;
    check_tar(tar_member("a/", '0', SPAN("data")), "a=data;");
    check_tar(JOINED(tar_member("", 'L', SPAN("long")), tar_member("a/", '\0', SPAN("data"))), "long=data;!");
}

static void a_cut_is_one_oddity_at_its_place_and_ends_the_tar_with_the_file(void **state) {
    (void)state;
    static const struct {
        size_t size;
        const char *record;
        uint64_t offset, end;
    } cuts[] = {{TAR_BLOCK + 3, "a", 3, TAR_BLOCK + 3},
                {3 * TAR_BLOCK + 3, "", 3 * TAR_BLOCK, 2 * TAR_BLOCK},
                {5 * TAR_BLOCK + 3, "", 5 * TAR_BLOCK, 2 * TAR_BLOCK}};
    span pax = tar_member("pax", 'x', SPAN("10 path=p\n")), file = JOINED(tar_member("a", '0', SPAN("data")), pax, pax);
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        container *c = list_on(&r, tar_read, span_head(file, cuts[i].size));
        uint64_t start, end;
        container_bounds(c, &start, &end);
        assert_int_equal(end, cuts[i].end);
        assert_string_equal(container_oddity(c, 0)->record, cuts[i].record);
        assert_int_equal(container_oddity(c, 0)->offset, cuts[i].offset);
        assert_null(container_oddity(c, 1));
        container_release(c);
        rig_finish(&r);
    }
}

static void the_zeros_after_the_last_member_belong_to_the_tar(void **state) {
    (void)state;
    span whole = JOINED(tar_member("a", '0', SPAN("data")), zeros(3 * TAR_BLOCK));
    for (int trails = 0; trails < 2; trails++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        error_set(&r.error, TONGS_E_MALFORMED, 0, "what an earlier attempt left");
        container *c = list_on(&r, tar_read, trails ? JOINED(whole, SPAN("more"), zeros(2 * TAR_BLOCK)) : whole);
        uint64_t start, end;
        container_bounds(c, &start, &end);
        assert_int_equal(end, whole.size);
        assert_oddity(c, trails ? "follows the end" : NULL);
        container_release(c);
        rig_finish(&r);
    }
}

static void members_are_sought_through_less_than_a_mebibyte_of_other_data(void **state) {
    (void)state;
    span stray = repeated(repeated(SPAN("x"), TAR_BLOCK), 2048),
         file = JOINED(stray, tar_member("a", '0', SPAN("data")));
    check_tar(span_after(file, TAR_BLOCK), "a=data;!!");
    check_tar(file, "!");
}

static void a_global_header_is_kept_once_however_many_follow(void **state) {
    (void)state;
    span text = repeated(SPAN("n"), 20000), others = repeated(tar_member("", 'x', SPAN("5 a=\n")), 40);
    span records = JOINED(SPAN("20012 path="), text, SPAN("\n20016 linkpath="), text, SPAN("\n"));
    span own = JOINED(tar_member("", 'L', SPAN("own")), tar_member("", 'K', SPAN("own")));
    rig r;
    rig_start(&r, (tongs_options){.max_memory = 600000});
    container *c = list_on(&r, tar_read,
                           JOINED(tar_member("", 'g', records), others, tar_member("a", '0', SPAN("data")), own,
                                  tar_member("b", '0', SPAN("more"))));
    assert_non_null(c);
    assert_record(c, 0, text.data, SPAN("data"));
    assert_record(c, 1, "own", SPAN("more"));
    container_release(c);
    rig_finish(&r);
}

static void links_and_maps_survive_each_failed_allocation_read_and_charge(void **state) {
    (void)state;
    span file = JOINED(sparse_member(), tar_member("", 'K', SPAN("a")), tar_member("b", '1', SPAN("")));
    check_tar(file, "a=data;b=data;!");
    rig_sweep(do_listing, &(listing_job){tar_read, file, true});
    rig_sweep_charges(do_listing, &(listing_job){tar_read, file, true});
}

static void too_many_members_name_the_flag(void **state) {
    (void)state;
    listing_job job = {tar_read, repeated(tar_member("a", '0', SPAN("")), 3), false};
    for (uint64_t most = 2; most <= 3; most++) {
        rig r;
        rig_start(&r, (tongs_options){.max_records = most});
        assert_int_equal(do_listing(&r, &job), most == 3);
        if (most == 2) assert_error(&r.error, TONGS_E_LIMIT, "--max-records");
        rig_finish(&r);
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
        file_test(padding_around_a_number_is_what_python_strips),
        file_test(a_checksum_is_any_number_that_equals_the_sum),
        file_test(a_pax_record_lies_within_its_header),
        file_test(only_a_sparse_header_has_a_map_in_place_of_a_prefix),
        file_test(a_slash_makes_a_folder_only_of_a_bare_header_of_the_oldest_type),
        file_test(a_cut_is_one_oddity_at_its_place_and_ends_the_tar_with_the_file),
        file_test(the_zeros_after_the_last_member_belong_to_the_tar),
        file_test(members_are_sought_through_less_than_a_mebibyte_of_other_data),
        file_test(a_global_header_is_kept_once_however_many_follow),
        file_test(links_and_maps_survive_each_failed_allocation_read_and_charge),
        file_test(too_many_members_name_the_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
