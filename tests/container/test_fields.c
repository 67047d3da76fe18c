/* Single fields of tars and zips, at the edge of what tarfile, zipfile and PyTorch take. */
#include <zlib.h>

#include "checks.h"
#include "container/tar_header.h"
#include "tar_writer.h"
#include "zip_writer.h"

#define CONTENT SPAN("\x80\2K\1.")

typedef struct extension {
    char type;
    const char *text;
} extension;

/* The extended headers, and then a pickle called `a` whose header has `bytes` at `offset`. */
static span tar_with(extension first, extension second, size_t offset, span bytes) {
    blob tar = {0};
    if (first.text != NULL) tar_writer_add(&tar, "x", first.type, span_of(first.text));
    if (second.text != NULL) tar_writer_add(&tar, "x", second.type, span_of(second.text));
    uint8_t *header = tar_writer_add(&tar, "a", '0', CONTENT);
    memcpy(header + offset, bytes.data, bytes.size);
    tar_writer_seal(header, false);
    blob_extend(&tar, 2 * TAR_BLOCK);
    return kept(tar);
}

static const extension no_header = {0};
static span after_two(extension first, extension second) { return tar_with(first, second, 0, SPAN("a")); }
static span after_pax(const char *text) { return after_two((extension){'x', text}, no_header); }
static span with_field(size_t offset, span bytes) { return tar_with(no_header, no_header, offset, bytes); }

static void a_pax_record_has_a_length_a_keyword_and_a_value(void **state) {
    (void)state;
    static const char *const malformed[] = {"x path=b\n", "99 path=b\n", "4 =\n",        "2 \n",
                                            "6 =bc\n",    "9 size=x\n",  "11 size=-5\n", "12 size=0o5\n"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        check_refusal_at(malformed[i], after_pax(malformed[i]), "PAX header");
    check_root(after_pax("5 a=\n"), "{'a': 1}");
    check_root(after_pax(spelt("10 path=b\n502 a=%s\n", repeated(SPAN("v"), 495).data)), "{'b': 1}");
    check_refusal(after_two((extension){'g', "21 GNU.sparse.size=5\n"}, no_header), "sparse");
    check_text(refusal(after_pax("21 GNU.sparse.name=b\n"), NULL)->record, "b");
}

static void extended_headers_may_repeat_or_add_to_each_other(void **state) {
    (void)state;
    static const char *const records[] = {"10 path=a\n", "14 linkpath=b\n", "9 size=5\n"};
    for (size_t i = 0; i < COUNT_OF(records); i++)
        for (size_t k = 0; k < COUNT_OF(records); k++)
            check_root(after_two((extension){'x', records[i]}, (extension){'x', records[k]}), "{'a': 1}");
    check_root(after_two((extension){'g', "9 size=9\n"}, (extension){'x', "9 size=5\n"}), "{'a': 1}");
    check_root(after_two((extension){'g', "10 path=b\n"}, (extension){'x', "9 size=5\n"}), "{'b': 1}");
    span header = span_head(after_pax("9 size=5\n"), 2 * TAR_BLOCK);
    check_refusal(JOINED(header, repeated(SPAN("\0"), 2 * TAR_BLOCK)), "promises a member");
}

static void a_tar_headers_numbers_and_types_are_tarfiles(void **state) {
    (void)state;
    static const char *const sizes[] = {"0O5", "0o_5", "\0375"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        check_root_at(sizes[i], with_field(124, (span){sizes[i], strlen(sizes[i]) + 1}), "{'a': 1}");
    check_root(with_field(156, SPAN("\0")), "{'a': 1}");
    check_root(with_field(136, repeated(SPAN("\xFF"), 12)), "{'a': 1}");
    check_verdict(with_field(156, SPAN("6")), "invalid");
    assert_false(tar_is_header((const uint8_t *)with_field(124, SPAN("x")).data));
    tar_header header;
    assert_true(tar_parse_header((const uint8_t *)with_field(124, SPAN("-0\0")).data, &header));
    assert_false(header.size_is_negative);
}

static void a_link_is_not_the_file_that_a_checkpoint_needs(void **state) {
    (void)state;
    blob tar = {0};
    tar_writer_add(&tar, "m/version", '0', SPAN("3"));
    tar_writer_add(&tar, "m/data.pkl", '2', SPAN(""));
    blob_extend(&tar, 2 * TAR_BLOCK);
    check_verdict(kept(tar), "invalid");
}

static span zip_with(zip_member only, bool zip64) {
    zip_writer w = {0};
    zip_writer_add(&w, only);
    zip_writer_end(&w, zip64, SPAN(""));
    return kept(w.file);
}

static span renamed(span name, int version, span summed, span unicode) {
    uint64_t crc = crc32(0, (const uint8_t *)summed.data, (unsigned)summed.size);
    span extra = JOINED(SPAN("up"), little_endian(5 + unicode.size, 2), little_endian((uint64_t)version, 1),
                        little_endian(crc, 4), unicode);
    return zip_with((zip_member){name, CONTENT, .extra = extra}, false);
}

static void a_unicode_path_counts_only_where_zipfile_takes_it(void **state) {
    (void)state;
    span a = SPAN("a"), old = SPAN("\x80z");
    check_root(renamed(a, 2, a, SPAN("b")), "{'a': 1}");
    check_root(renamed(a, 1, SPAN("other"), SPAN("b")), "{'a': 1}");
    check_root(renamed(a, 1, a, SPAN("")), "{'a': 1}");
    check_root(renamed(old, 1, old, SPAN("\xC3\x87z")), "{'\xC3\x87z': 1}");
    check_refusal(renamed(old, 1, old, SPAN("\xC3\x87y")), "renames it");
}

/* A negative offset counts from the end. */
static span changed(span file, int offset, size_t width, uint64_t number) {
    span copy = repeated(file, 1);
    store_le((uint8_t *)copy.data + (offset < 0 ? copy.size : 0) + offset, number, width);
    return copy;
}

static void each_field_of_a_zip_is_held_to_the_others(void **state) {
    (void)state;
    enum { END = -22, LOCATOR = END - 20, CENTRAL = END - 47 };
    zip_member a = {.name = SPAN("a"), .bytes = CONTENT};
    span plain = zip_with(a, false), wide = zip_with(a, true);
    check_verdict(changed(plain, CENTRAL + 6, 1, 63), "safe");
    check_refusal(changed(plain, END + 6, 2, 1), "several disks");
    check_refusal(changed(wide, LOCATOR + 4, 4, 1), "several disks");
    check_refusal(changed(wide, END + 12, 4, 1), "disagree");
    check_refusal(changed(plain, 26, 2, 0), "different names");
    check_refusal(changed(plain, 28, 2, 1000), "header runs past the end");
    check_refusal(zip_with((zip_member){.name = SPAN("a\\"), .bytes = CONTENT}, false), "marked as a folder");
    check_refusal(zip_with((zip_member){.name = SPAN("c:/a"), .bytes = CONTENT}, false), "leads outside");
    check_root(zip_with((zip_member){.name = SPAN("c:a"), .bytes = CONTENT}, false), "{'c:a': 1}");
    span short_field = zip_with((zip_member){SPAN("a"), CONTENT, .extra = SPAN("\1\0\0\0")}, false);
    check_refusal(changed(short_field, CENTRAL - 4 + 20, 4, UINT32_MAX), "too short");
    check_refusal(changed(short_field, CENTRAL - 4 + 24, 4, UINT32_MAX), "too short");
}

static void a_long_name_is_compared_to_its_end(void **state) {
    (void)state;
    span name = repeated(SPAN("n"), 9000);
    span file = zip_with((zip_member){.name = name, .bytes = CONTENT}, false);
    check_refusal(changed(file, 30 + 8999, 1, 'm'), "different names");
}

static void many_oddities_are_reported_within_bounds(void **state) {
    (void)state;
    zip_writer w = {0};
    for (int i = 0; i < 200; i++) zip_writer_add(&w, (zip_member){.name = span_of(spelt("%d/", i)), .bytes = CONTENT});
    zip_writer_end(&w, false, SPAN(""));
    check_refusal(kept(w.file), "marked as a folder");
}

static void a_shard_is_named_only_within_its_folder(void **state) {
    (void)state;
    static const char *const names[] = {".", "..", "a\\\\b"};
    scratch_write("a\\b", zip_checkpoint(pickled("{'a': 1}")));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        scratch_write("index.json", span_of(spelt("{\"weight_map\": {\"a\": \"%s\"}}", names[i])));
        check_finding_at(names[i], scanned_path("index.json", NULL), "in this folder");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_pax_record_has_a_length_a_keyword_and_a_value),
        file_test(extended_headers_may_repeat_or_add_to_each_other),
        file_test(a_tar_headers_numbers_and_types_are_tarfiles),
        file_test(a_link_is_not_the_file_that_a_checkpoint_needs),
        file_test(a_unicode_path_counts_only_where_zipfile_takes_it),
        file_test(each_field_of_a_zip_is_held_to_the_others),
        file_test(a_long_name_is_compared_to_its_end),
        file_test(many_oddities_are_reported_within_bounds),
        file_test(a_shard_is_named_only_within_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
