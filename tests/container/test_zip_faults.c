/* Zips that are damaged, or that PyTorch and Python's zipfile read differently. */
#include <zlib.h>

#include "container/zip_directory.h"
#include "listing.h"
#include "zip_writer.h"

typedef struct reading {
    rig rig;
    container *found[2];
} reading;

static bool read_zip(reading *z, blob file) {
    rig_start(&z->rig, (tongs_options){0});
    source *input = rig_input(&z->rig, blob_span(file));
    bool listed = zip_read(source_whole(input), z->found, &z->rig.error);
    source_release(input);
    return listed;
}

static void finish(reading *z, blob *file) {
    container_release(z->found[0]);
    container_release(z->found[1]);
    rig_finish(&z->rig);
    blob_free(file);
}

enum { CENTRAL = 46 + 3, LOCAL = 30 + 3 }; /* with the names below */

static zip_writer two_records(span first, bool zip64) {
    zip_writer w = {0};
    zip_writer_add(&w, (zip_member){.name = SPAN("m/a"), .bytes = first});
    zip_writer_add(&w, (zip_member){.name = SPAN("m/b"), .bytes = SPAN("second"), .deflated = true, .streamed = true});
    zip_writer_end(&w, zip64, SPAN(""));
    return w;
}

typedef enum place { FILE_START, DIRECTORY, END_RECORD } place;

typedef struct change {
    place from;
    int offset;
    size_t width;
    uint64_t number;
    const char *words;
} change;

static blob changed(const change *c, bool zip64) {
    zip_writer w = two_records(SPAN("first"), zip64);
    size_t base = c->from == FILE_START ? 0 : c->from == DIRECTORY ? w.directory_start : w.end_record;
    store_le((uint8_t *)w.file.data + base + c->offset, c->number, c->width);
    return w.file;
}

static void the_listing_notes_each_oddity_and_goes_on(void **state) {
    (void)state;
    static const change changes[] = {{DIRECTORY, 6, 2, 64, "version"},
                                     {DIRECTORY, 8, 2, 1, "encrypted"},
                                     {DIRECTORY, 8, 2, 1 << 13, "encrypted"},
                                     {DIRECTORY, 10, 2, 99, "method 99"},
                                     {DIRECTORY, 24, 4, 4, "two sizes differ"},
                                     {DIRECTORY, 38, 4, 0x10, "folder"},
                                     {DIRECTORY, 48, 1, '/', "folder"},
                                     {DIRECTORY, 47, 1, 0, "NUL"},
                                     {DIRECTORY, 42, 4, 1 << 20, "past the end"},
                                     {DIRECTORY, 42, 4, 1, "before the zip's first record"},
                                     {DIRECTORY, 42, 4, LOCAL + 10, "overlaps"},
                                     {DIRECTORY, CENTRAL + 20, 4, 40, "overlaps"},
                                     {DIRECTORY, CENTRAL + 32, 2, 9, "past the end of the zip's directory"},
                                     {END_RECORD, 8, 4, 0x10001, "claims 1"},
                                     {END_RECORD, 8, 4, 0x30003, "claims 3"},
                                     {END_RECORD, 4, 2, 2, "disks"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        blob file = changed(&changes[i], false);
        reading z;
        assert_true(read_zip(&z, file));
        assert_oddity(z.found[0], changes[i].words);
        assert_int_equal(container_count(z.found[0]), 2);
        finish(&z, &file);
    }
}

static void zip64_must_agree_with_the_classic_record_unless_that_is_saturated(void **state) {
    (void)state;
    static const change changes[] = {{END_RECORD, 10, 2, 1, "disagree"},   {END_RECORD, 16, 4, 0, "disagree"},
                                     {END_RECORD, -12, 8, 1, "locator"},   {END_RECORD, -4, 4, 2, "disks"},
                                     {END_RECORD, 8, 4, UINT32_MAX, NULL}, {END_RECORD, 12, 8, UINT64_MAX, NULL}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        blob file = changed(&changes[i], true);
        reading z;
        assert_true(read_zip(&z, file));
        assert_oddity(z.found[0], changes[i].words);
        assert_record(z.found[0], 1, "m/b", SPAN("second"));
        finish(&z, &file);
    }
}

static void a_local_header_that_disagrees_is_an_oddity_of_its_record(void **state) {
    (void)state;
    static const change changes[] = {{FILE_START, 32, 1, 'z', "different names"},
                                     {FILE_START, 28, 2, 1, "overlaps"},
                                     {FILE_START, 8, 2, 8, "methods"},
                                     {FILE_START, 18, 4, 2, "sizes"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        blob file = changed(&changes[i], false);
        reading z;
        extent bytes;
        tongs_error oddity;
        assert_true(read_zip(&z, file));
        assert_true(container_open(z.found[0], 0, &bytes, &oddity, &z.rig.error));
        assert_error(&oddity, TONGS_E_MALFORMED, changes[i].words);
        source_release(bytes.source);
        assert_false(container_open(z.found[0], 0, &bytes, NULL, &z.rig.error));
        assert_error(&z.rig.error, TONGS_E_MALFORMED, changes[i].words);
        finish(&z, &file);
    }
}

static void damage_is_an_error_with_its_cause(void **state) {
    (void)state;
    static const struct {
        change change;
        tongs_status status;
    } cases[] = {{{DIRECTORY, CENTRAL, 1, 0, "directory is damaged"}, TONGS_E_MALFORMED},
                 {{END_RECORD, 12, 4, 1 << 20, "outside the file"}, TONGS_E_MALFORMED},
                 {{END_RECORD, 0, 1, 0, "truncated"}, TONGS_E_NOT_FOUND},
                 {{FILE_START, 0, 1, 0, "no local header"}, TONGS_E_MALFORMED},
                 {{DIRECTORY, 10, 2, 99, "method 99"}, TONGS_E_UNSUPPORTED},
                 {{DIRECTORY, 20, 8, 0x100000001000, "truncated"}, TONGS_E_MALFORMED},
                 {{FILE_START, LOCAL, 1, 'F', "CRC"}, TONGS_E_CHECKSUM},
                 {{DIRECTORY, CENTRAL + 16, 4, 1, "CRC"}, TONGS_E_CHECKSUM},
                 {{DIRECTORY, CENTRAL + 24, 4, 5, "more than"}, TONGS_E_MALFORMED},
                 {{DIRECTORY, CENTRAL + 24, 4, 0, "more than"}, TONGS_E_MALFORMED},
                 {{DIRECTORY, CENTRAL + 24, 4, 7, "truncated"}, TONGS_E_MALFORMED}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        blob file = changed(&cases[i].change, false);
        reading z;
        assert_false(read_zip(&z, file) && verify_and_release(container_retain(z.found[0]), &z.rig.error));
        assert_error(&z.rig.error, cases[i].status, cases[i].change.words);
        finish(&z, &file);
    }
}

static void a_crc_of_zero_means_none_but_the_stream_is_still_decoded(void **state) {
    (void)state;
    for (uint64_t size = 5; size <= 6; size++) {
        zip_writer w = two_records(SPAN("first"), false);
        uint8_t *directory = (uint8_t *)w.file.data + w.directory_start;
        store_le(directory + 16, 0, 4);
        store_le(directory + CENTRAL + 16, 0, 4);
        store_le(directory + CENTRAL + 24, size, 4);
        reading z;
        assert_true(read_zip(&z, w.file));
        assert_int_equal(verify_and_release(container_retain(z.found[0]), &z.rig.error), size == 6);
        finish(&z, &w.file);
    }
}

static void two_joined_zips_give_both_readings(void **state) {
    (void)state;
    for (int zip64 = 0; zip64 < 2; zip64++) {
        blob file = two_records(SPAN("torch"), zip64).file, second = two_records(SPAN("other"), zip64).file;
        blob_add(&file, blob_span(second));
        reading z;
        assert_true(read_zip(&z, file));
        assert_record(z.found[0], 0, "m/a", SPAN("torch"));
        assert_record(z.found[1], 0, "m/a", SPAN("other"));
        assert_oddity(z.found[0], "two zips");
        finish(&z, &file);
        blob_free(&second);
    }
}

static void prepended_data_shifts_the_offsets(void **state) {
    (void)state;
    for (int zip64 = 0; zip64 < 2; zip64++) {
        blob file = {0}, zip = two_records(SPAN("first"), zip64).file;
        blob_add(&file, SPAN("prefix"));
        blob_add(&file, blob_span(zip));
        reading z;
        assert_true(read_zip(&z, file));
        assert_null(z.found[1]);
        assert_oddity(z.found[0], "prepended");
        assert_record(z.found[0], 1, "m/b", SPAN("second"));
        uint64_t start, end;
        container_bounds(z.found[0], &start, &end);
        assert_int_equal(start, 6);
        finish(&z, &file);
        blob_free(&zip);
    }
}

static void the_end_record_is_sought_as_far_back_as_pytorch_looks(void **state) {
    (void)state;
    enum { WINDOW_SEAM = 256 + (18 << 10) - 64, LAST_FOR_PYTORCH = 4096 + 16 * 4093 - 22 };
    static const size_t ranges[][2] = {
        {225, 265}, {WINDOW_SEAM, WINDOW_SEAM + 64}, {65535, 65537}, {LAST_FOR_PYTORCH, LAST_FOR_PYTORCH + 1}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        for (size_t trailing = ranges[i][0]; trailing <= ranges[i][1]; trailing++) {
            blob file = two_records(SPAN("first"), true).file;
            blob_extend(&file, trailing);
            reading z;
            assert_int_equal(read_zip(&z, file), trailing <= LAST_FOR_PYTORCH);
            if (z.found[0] != NULL) assert_oddity(z.found[0], trailing > 65536 ? "follows the zip" : NULL);
            finish(&z, &file);
        }
    }
}

static void check_extra(span name, span extra, const char *words, const char *listed) {
    zip_writer w = {0};
    zip_writer_add(&w, (zip_member){.name = name, .bytes = SPAN("x"), .extra = extra});
    zip_writer_end(&w, false, SPAN(""));
    reading z;
    assert_true(read_zip(&z, w.file));
    assert_oddity(z.found[0], words);
    assert_record(z.found[0], 0, listed, SPAN("x"));
    finish(&z, &w.file);
}

static void check_unicode_path(span name, span unicode, const char *words, const char *listed) {
    blob extra = {0};
    blob_add(&extra, SPAN("up"));
    blob_add_number(&extra, 5 + unicode.size, 2);
    blob_add_number(&extra, 1, 1);
    blob_add_number(&extra, crc32(0, (const uint8_t *)name.data, (unsigned)name.size), 4);
    blob_add(&extra, unicode);
    check_extra(name, blob_span(extra), words, listed);
    blob_free(&extra);
}

static void extra_fields_may_not_change_what_a_record_is(void **state) {
    (void)state;
    check_extra(SPAN("a"), SPAN("UT\x09\0"), "malformed", "a");
    check_extra(SPAN("a"), SPAN("up\1\0\1"), "malformed", "a");
    check_extra(SPAN("a"), SPAN("\1\0\0\0\1\0\0\0"), "repeated", "a");
    check_extra(SPAN("a"), SPAN("\0\0\0"), NULL, "a");
    check_unicode_path(SPAN("a.txt"), SPAN("a.txt"), NULL, "a.txt");
    check_unicode_path(SPAN("a.txt"), SPAN("data.pkl"), "renames", "a.txt");
    check_unicode_path(SPAN("\xC3\xBC"), SPAN("\xC3\xA9"), "renames", "\xC3\xBC");
    check_unicode_path(SPAN("\x82.pt"), SPAN("\xC3\xA9.pt"), NULL, "\xC3\xA9.pt");
    check_unicode_path(SPAN("\x82/version"), SPAN("\xC3\xA9/version"), NULL, "\xC3\xA9/version");
    check_unicode_path(SPAN("\x82/version"), SPAN("/version\xC3\xA9"), "another place", "version\xC3\xA9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_listing_notes_each_oddity_and_goes_on),
        cmocka_unit_test(zip64_must_agree_with_the_classic_record_unless_that_is_saturated),
        cmocka_unit_test(a_local_header_that_disagrees_is_an_oddity_of_its_record),
        cmocka_unit_test(damage_is_an_error_with_its_cause),
        cmocka_unit_test(a_crc_of_zero_means_none_but_the_stream_is_still_decoded),
        cmocka_unit_test(two_joined_zips_give_both_readings),
        cmocka_unit_test(prepended_data_shifts_the_offsets),
        cmocka_unit_test(the_end_record_is_sought_as_far_back_as_pytorch_looks),
        cmocka_unit_test(extra_fields_may_not_change_what_a_record_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
