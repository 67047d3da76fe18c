/* Where the parts of a zip lie: its end records, the order of its directory, and its first folder. */
#include <zlib.h>

#include "container/zip_end.h"
#include "fixture.h"

enum { END64_SIZE = 56, LOCATOR_SIZE = 20, ENTRY_SIZE = 46 + 3, BEYOND_ZIPFILE = 65537 };

#define BOTH "m/a=first;m/b=second;"

static written_zip two_records(bool zip64) {
    return WRITTEN(zip64, MEMBER("m/a", SPAN("first")), MEMBER("m/b", SPAN("second")));
}

static bool read_ending(rig *r, span file, zip_ending *ending) {
    source *input = rig_input(r, file);
    bool found = input != NULL && zip_read_ending(source_whole(input), ending, &r->error);
    source_release(input);
    return found;
}

/* `words` are of its oddity, or NULL if it has none. */
static zip_ending ending_of(span file, size_t directories, const char *words) {
    rig r;
    zip_ending ending = {0};
    rig_start(&r, (tongs_options){0});
    assert_true(read_ending(&r, file, &ending));
    rig_finish(&r);
    assert_int_equal(ending.directory_count, directories);
    const char *oddity = ending.oddity != NULL ? ending.oddity : "none";
    if (strstr(oddity, words != NULL ? words : "none") == NULL) fail_msg("the oddity is: %s", oddity);
    return ending;
}

static void only_what_starts_as_a_zip_is_called_truncated(void **state) {
    (void)state;
    rig r;
    zip_ending ending;
    rig_start(&r, (tongs_options){0});
    assert_false(read_ending(&r, SPAN("plain text"), &ending));
    assert_error(&r.error, TONGS_E_NOT_FOUND, "there is no zip end record");
    assert_false(read_ending(&r, SPAN("PK\3\4"), &ending));
    assert_error(&r.error, TONGS_E_NOT_FOUND, "truncated");
    rig_finish(&r);
}

static bool find_ending(rig *r, const void *file) {
    zip_ending ending;
    return read_ending(r, *(const span *)file, &ending);
}

static void only_a_tail_full_of_false_signatures_costs_work(void **state) {
    (void)state;
    span zip = two_records(false).file;
    blob noise = blob_of_noise(1, 60000);
    rig r;
    zip_ending ending;
    rig_start(&r, (tongs_options){.max_work = 1});
    assert_true(read_ending(&r, JOINED(zip, kept(noise)), &ending));
    span hostile = JOINED(zip, repeated(SPAN("\6"), 5000));
    assert_false(read_ending(&r, hostile, &ending));
    assert_error(&r.error, TONGS_E_LIMIT, "--max-work");
    rig_finish(&r);
    rig_sweep_charges(find_ending, &hostile);
}

static void end_records_take_one_read_if_they_lie_in_the_last_256_bytes(void **state) {
    (void)state;
    span zip = two_records(true).file;
    for (size_t trailing = 150; trailing < 240; trailing++) {
        span file = JOINED(zip, zeros(trailing));
        rig_sweep_reads(find_ending, &file);
        rig r;
        rig_start(&r, (tongs_options){0});
        assert_true(find_ending(&r, &file));
        assert_int_equal(r.reads == 1, END64_SIZE + LOCATOR_SIZE + 22 + trailing <= 256);
        rig_finish(&r);
    }
}

/* miniz takes disk 0 or disk 1 for the only one. */
static void a_zip_lies_on_one_disk(void **state) {
    (void)state;
    written_zip z = two_records(false);
    ending_of(patched(z.file, z.end + 4, 4, 0x10001), 1, NULL);
    ending_of(patched(z.file, z.end + 4, 4, 0x20002), 1, "disks");
    ending_of(patched(z.file, z.end + 8, 2, 1), 1, "disks");
    z = two_records(true);
    ending_of(patched(patched(z.file, z.end - 4, 4, 2), z.end + 10, 2, 1), 1, "disagree");
}

static void zipfile_follows_the_locator_only_to_a_record_that_touches_it(void **state) {
    (void)state;
    written_zip z = two_records(true);
    size_t locator = z.end - LOCATOR_SIZE, wide = locator - END64_SIZE;
    span from_locator = span_after(z.file, locator);
    ending_of(patched(z.file, wide + 4, 8, 45), 1, "locator");

    span extended = JOINED(span_head(z.file, locator), zeros(60), from_locator);
    /* Older versions keep to the classic record even then. */
    assert_true(ending_of(patched(extended, wide + 4, 8, 44 + 60), 2, "differently").directories[0].read_until_full);
    assert_false(ending_of(extended, 2, "differently").directories[0].read_until_full);

    /* A record that is too short overlaps the locator, so zipfile keeps to the classic one. */
    span overlapping = patched(JOINED(span_head(z.file, locator - 8), from_locator), wide + 4, 8, 44 - 8);
    assert_int_equal(ending_of(overlapping, 2, "differently").directories[1].start, z.end - 8 - 2 * ENTRY_SIZE);

    /* Without its signature it is no record, and here it is the end of the directory. */
    span unsigned_record = patched(z.file, wide, 4, 0);
    ending_of(patched(unsigned_record, z.end + 12, 4, z.end - z.directory), 1, "locator");
}

static void two_zip64_records_give_one_directory_only_if_they_agree(void **state) {
    (void)state;
    enum { SIZE = 40, OFFSET = 48 };
    written_zip z = two_records(true);
    size_t for_zipfile = z.end - LOCATOR_SIZE - END64_SIZE, for_pytorch = z.file.size;
    span file = JOINED(z.file, span_head(span_after(z.file, for_zipfile), END64_SIZE));
    file = patched(file, z.end - 12, 8, for_pytorch);
    ending_of(file, 1, "locator");
    ending_of(patched(file, for_zipfile + OFFSET, 8, 1), 2, "differently");
    ending_of(patched(file, for_pytorch + OFFSET, 8, 1), 2, "differently");
    ending_of(patched(file, for_pytorch + SIZE, 8, 1), 2, "differently");
}

static void beyond_the_reach_of_zipfile_only_pytorch_has_a_directory(void **state) {
    (void)state;
    const span zips[] = {two_records(false).file, zip_written(false, NULL, 0).file};
    for (size_t i = 0; i < COUNT_OF(zips); i++) {
        span file = JOINED(SPAN("prefix"), zips[i], zeros(BEYOND_ZIPFILE));
        assert_true(ending_of(file, 1, "differently").directories[0].read_by_count);
    }
}

static span with_rubbish_after_the_entries(written_zip z) {
    span file = patched(z.file, z.end + 12, 4, z.end - z.directory + 7);
    return JOINED(span_head(file, z.end), SPAN("rubbish"), span_after(file, z.end));
}

static void only_pytorch_passes_over_what_follows_the_counted_entries(void **state) {
    (void)state;
    span file = with_rubbish_after_the_entries(two_records(false));
    check_text(inventory(first_reading, file), BOTH "!");
    check_text(inventory(first_reading, JOINED(SPAN("prefix"), file)), "(unlisted)");
    check_text(inventory(first_reading, with_rubbish_after_the_entries(zip_written(false, NULL, 0))), "(unlisted)");
    span joined_zips = JOINED(two_records(false).file, two_records(false).file);
    check_text(inventory(first_reading, joined_zips), BOTH "!");
    rig_sweep(do_listing, &(listing_job){first_reading, joined_zips, true});
}

static void the_directory_may_list_the_records_in_any_order(void **state) {
    (void)state;
    zip_member members[16];
    for (size_t i = 0; i < COUNT_OF(members); i++)
        members[i] = (zip_member){.name = span_of(spelt("m/%zx", i)), .bytes = SPAN("")};
    written_zip z = zip_written(false, members, COUNT_OF(members));
    span file = span_head(z.file, z.directory);
    const char *wanted = "";
    for (size_t i = COUNT_OF(members); i-- > 0;) {
        file = JOINED(file, span_head(span_after(z.file, z.directory + i * ENTRY_SIZE), ENTRY_SIZE));
        wanted = spelt("%sm/%zx=;", wanted, i);
    }
    file = JOINED(file, span_after(z.file, z.end));
    check_text(inventory(first_reading, file), wanted);
    rig_sweep(do_listing, &(listing_job){first_reading, file, false});
}

static void survives_each_failed_read_of_long_names(void **state) {
    (void)state;
    zip_member members[3];
    for (size_t i = 0; i < COUNT_OF(members); i++)
        members[i] = (zip_member){.name = repeated(SPAN("n"), 32700 + i), .bytes = SPAN("")};
    rig_sweep_reads(do_listing, &(listing_job){first_reading, zip_written(false, members, 3).file, false});
    members[0].name.size = 9000;
    rig_sweep_reads(do_listing, &(listing_job){first_reading, zip_written(false, members, 1).file, true});
}

static void a_header_is_there_only_if_its_signature_is(void **state) {
    (void)state;
    written_zip z = two_records(false);
    const uint64_t places[] = {0, 1, z.file.size - 3};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        rig r;
        bool has_header;
        rig_start(&r, (tongs_options){0});
        container *c = list_on(&r, first_reading, patched(z.file, z.directory + 42, 4, places[i]));
        assert_true(zip_has_header(c, 0, &has_header, &r.error));
        assert_int_equal(has_header, places[i] == 0);
        r.failing_read = r.reads + 1;
        assert_false(zip_has_header(c, 1, &has_header, &r.error));
        container_release(c);
        rig_finish(&r);
    }
}

static void pytorch_looks_in_the_folder_of_the_first_entry(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"m/a/b", "m/"}, {"m/", "m/"}, {"a", ""}, {"./a", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig r;
        rig_start(&r, (tongs_options){0});
        span file = WRITTEN(false, {.name = span_of(cases[i][0]), .bytes = SPAN("")}, MEMBER("z/z", SPAN(""))).file;
        container *c = list_on(&r, first_reading, file);
        assert_oddity(c, NULL);
        assert_true(span_is(container_loader_top(c), cases[i][1]));
        container_release(c);
        rig_finish(&r);
    }
}

/* With Info-ZIP's field for a Unicode path, unless `unicode` is empty. */
static zip_member spelt_twice(span name, span unicode) {
    uint64_t crc = crc32(0, (const uint8_t *)name.data, (unsigned)name.size);
    span field = JOINED(SPAN("up"), little_endian(5 + unicode.size, 2), SPAN("\1"), little_endian(crc, 4), unicode);
    return (zip_member){.name = name, .bytes = SPAN(""), .extra = unicode.size > 0 ? field : SPAN("")};
}

static void what_pytorch_can_ask_for_stays_in_the_first_folder(void **state) {
    (void)state;
    static const char *const cases[][5] = {
        {"\x82/a", "é/a", "\x82/b", "é/b", "é/a=;é/b=;"},       {"\x82/a", "é/a", "x/b", "", "é/a=;x/b=;"},
        {"\x82/a", "é/a", "\x82/\x82", "", "é/a=;\x82/\x82=;"}, {"\x82/a", "é/a", "\x82/b", "", "é/a=;\x82/b=;!"},
        {"\x82/a", "", "\x82/b", "é/b", "\x82/a=;é/b=;!"},      {"é/\x82", "ü/é", "é/b", "", "ü/é=;é/b=;!"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const zip_member members[] = {spelt_twice(span_of(cases[i][0]), span_of(cases[i][1])),
                                      spelt_twice(span_of(cases[i][2]), span_of(cases[i][3]))};
        check_text(inventory(first_reading, zip_written(false, members, 2).file), cases[i][4]);
    }
    zip_member with_nul = spelt_twice(SPAN("\x82\0a"), SPAN("é\0b"));
    check_text(inventory(first_reading, zip_written(false, &with_nul, 1).file), "\x82=;!!");
}

static void fields_of_other_programs_are_passed_over(void **state) {
    (void)state;
    span file = WRITTEN(false, MEMBER("a", SPAN("data"), .extra = SPAN("UT\0\0ux\0\0"), .wide = true)).file;
    check_text(inventory(first_reading, file), "a=data;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(only_what_starts_as_a_zip_is_called_truncated),
        file_test(only_a_tail_full_of_false_signatures_costs_work),
        file_test(end_records_take_one_read_if_they_lie_in_the_last_256_bytes),
        file_test(a_zip_lies_on_one_disk),
        file_test(zipfile_follows_the_locator_only_to_a_record_that_touches_it),
        file_test(two_zip64_records_give_one_directory_only_if_they_agree),
        file_test(beyond_the_reach_of_zipfile_only_pytorch_has_a_directory),
        file_test(only_pytorch_passes_over_what_follows_the_counted_entries),
        file_test(the_directory_may_list_the_records_in_any_order),
        file_test(survives_each_failed_read_of_long_names),
        file_test(a_header_is_there_only_if_its_signature_is),
        file_test(pytorch_looks_in_the_folder_of_the_first_entry),
        file_test(what_pytorch_can_ask_for_stays_in_the_first_folder),
        file_test(fields_of_other_programs_are_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
