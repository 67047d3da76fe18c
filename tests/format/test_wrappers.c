/* What lies beneath compression, git's header or a tar's first name, and zips that show at the end of other files. */
#include "container/tar.h"
#include "container/zip_directory.h"
#include "format/git_object.h"
#include "format/zip_showing.h"
#include "samples.h"
#include "source/crc.h"
#include "tar_writer.h"
#include "zip_writer.h"

#define LZ4_MAGIC_AND_JUNK SPAN("\x04\x22\x4D\x18junk")
#define EARLY_ZSTD SPAN("\x27\xB5\x2F\xFD")

/* A storage under this name is examined, as something that is soundly weights. */
static span as_weights(span bytes) { return zip_with_storage("model.pt", bytes); }
static span as_member(span bytes) { return ZIP({"a", bytes}); }

static void weights_may_start_like_a_damaged_file_by_chance(void **state) {
    (void)state;
    const span chances[] = {packed(CODEC_GZIP, BROKEN),
                            JOINED(skippable_frame(0), BROKEN),
                            LZ4_MAGIC_AND_JUNK,
                            EARLY_ZSTD,
                            JOINED(pickled("None"), BROKEN),
                            SPAN("GGUF")};
    for (size_t i = 0; i < COUNT_OF(chances); i++) {
        check_scan_at(spelt("chance %zu", i), as_weights(chances[i]), NULL);
        assert_int_not_equal(tongs_report_verdict(scanned(as_member(chances[i]), NULL)), TONGS_SAFE);
    }
    check_rules(as_weights(shortened(packed(CODEC_GZIP, SPAN("text")), 1)), "malformed");
    check_rules(as_weights(SPAN("7z\xBC\xAF\x27\x1C")), "unsupported");
}

static span tar_that_starts(span start) {
    blob tar = {0};
    tar_writer_seal(memcpy(tar_writer_add(&tar, "", '0', SPAN("")), start.data, start.size), false);
    blob_extend(&tar, 2 * TAR_BLOCK);
    return kept(tar);
}

static void a_tars_first_name_may_start_like_another_file_by_chance(void **state) {
    (void)state;
    check_scan(tar_that_starts(JOINED(skippable_frame(0), BROKEN)), NULL);
    check_scan(tar_that_starts(packed(CODEC_ZLIB, BROKEN)), NULL);
    check_scan(as_member(tar_that_starts(packed(CODEC_ZLIB, SPAN("GGUF")))), NULL);
    check_scan(tar_that_starts(json("{'auto_map': {'a'")), NULL);
    check_report(scanned(tar_that_starts(LZ4_MAGIC_AND_JUNK), NULL), "invalid");
    check_format(span_head(tar_that_starts(SPAN("a")), TAR_BLOCK - 1), "unrecognised");
}

static void a_weak_magic_counts_only_if_something_lies_beneath_it(void **state) {
    (void)state;
    check_scan(as_member(SPAN("x^2 is a square")), NULL);
    check_scan(as_member(shortened(packed(CODEC_ZLIB, SPAN("text")), 1)), NULL);
    check_rules(as_member(shortened(packed(CODEC_GZIP, SPAN("text")), 1)), "malformed");
    check_rules(shortened(packed(CODEC_ZLIB, pickled("1")), 1), "malformed");
    check_rules(shortened(packed(CODEC_GZIP, pickled("1")), 1), "malformed");
    check_scan(packed(CODEC_ZLIB, SPAN("")), "the file is empty");
}

static void a_wrapper_is_described_by_its_content(void **state) {
    (void)state;
    check_scan(packed(CODEC_ZLIB, SPAN("GGUF")), "a GGUF model");
    check_scan(skippable_frame(3), "no kind");
    check_scan(overwritten(packed(CODEC_GZIP, SPAN("text")), 4, SPAN("PTMF")), "a mobile TorchScript flatbuffer");
    assert_non_null(tongs_report_bystander(scanned(packed(CODEC_GZIP, SPAN("\1\2")), NULL)));
    assert_null(tongs_report_bystander(scanned(packed(CODEC_GZIP, SPAN("cm\nf\n\1\2")), NULL)));
}

static void only_a_decoder_with_a_dictionary_is_costly_to_start(void **state) {
    (void)state;
    static const struct {
        codec codec;
        const char *wanted;
    } codecs[] = {{CODEC_GZIP, "safe"}, {CODEC_XZ, "limit"}, {CODEC_LZMA, "limit"}, {CODEC_ZSTD, "limit"}};
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        span file = packed(codecs[i].codec, SPAN("N."));
        if (file.size > 0) check_report(scanned(file, OPTIONS(.max_work = 1500)), codecs[i].wanted);
    }
}

static void python_stops_at_padding_inside_a_skippable_frame(void **state) {
    (void)state;
    span first = packed(CODEC_XZ, skippable_frame(0));
    if (first.size == 0) skip();
    check_scan(JOINED(first, zeros(4), packed(CODEC_XZ, pickled("1"))), "compressed again");
}

typedef struct git_case {
    span bytes;
    uint64_t header;
} git_case;

static bool skip_header(rig *r, const void *context) {
    const git_case *c = context;
    source *file = rig_input(r, c->bytes);
    if (file == NULL) return false;
    extent bytes = source_whole(file);
    bool ok = skip_git_header(&bytes, &r->error);
    if (ok) assert_int_equal(bytes.offset, c->header);
    source_release(file);
    return ok;
}

static void gits_header_gives_the_exact_size_of_what_follows(void **state) {
    (void)state;
    const git_case objects[] = {
        {SPAN("blob 0\0"), 7},
        {SPAN("blob 2\0N."), 7},
        {SPAN("blob 3\0N."), 0},
        {SPAN("blob x\0"), 0},
        {SPAN("commit 2\0N."), 0},
        {SPAN("commit 6\0tree a"), 9},
        {SPAN("tree 0\0"), 0},
        {SPAN("blob 18446744073709551615"), 0},
        {tar_that_starts(SPAN("blob 1526")), 0},
    };
    for (size_t i = 0; i < COUNT_OF(objects); i++) rig_sweep(skip_header, &objects[i]);
    span loose = SPAN("blob 4\0\x80\2N.");
    check_format(packed(CODEC_ZLIB, loose), "pickle");
    check_format(packed(CODEC_GZIP, loose), "unrecognised");
    check_format(shortened(packed(CODEC_ZLIB, loose), 1), "unrecognised");
}

typedef struct two_zips {
    span showing, whole;
    bool adds_nothing;
} two_zips;

static bool compare_zips(rig *r, const void *context) {
    const two_zips *c = context;
    source *file = rig_input(r, JOINED(c->showing, c->whole));
    if (file == NULL) return false;
    container *showing[2];
    bool ok = zip_read(extent_part(source_whole(file), 0, c->showing.size), showing, &r->error);
    if (ok) {
        r->error.status = TONGS_OK;
        bool answer = zip_shows_only(showing[0], extent_after(source_whole(file), c->showing.size), &r->error);
        ok = r->error.status != TONGS_E_IO && r->error.status != TONGS_E_NOMEM;
        assert_int_equal(answer, ok && c->adds_nothing);
        container_release(showing[0]);
    }
    source_release(file);
    return ok;
}

static void a_zip_that_shows_through_adds_nothing_if_its_records_are_the_same(void **state) {
    (void)state;
    member a = {"a", SPAN("one")}, b = {"b", JOINED(zeros(20000), SPAN("two"))};
    span both = ZIP(a, b), headless = overwritten(both, 0, SPAN("lost"));
    const two_zips pairs[] = {
        {both, both, true},
        {headless, both, true},
        {altered(both, SPAN("one"), SPAN("1")), both, false},
        {altered(both, SPAN("two"), SPAN("2")), both, false},
        {ZIP({"./a", a.bytes}), ZIP(a), false},
        {headless, ZIP({"a", SPAN("four")}, b), false},
        {ZIP(a), both, false},
        {both, headless, false},
        {ZIP(a), JOINED(ZIP(a), ZIP(a)), false},
        {ZIP(a), SPAN("no zip"), false},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) rig_sweep(compare_zips, &pairs[i]);
    zip_writer renamed = {0};
    span unicode_path = JOINED(SPAN("up\7\0\1"), little_endian(crc_extend(0, "\xE9", 1), 4), SPAN("\xC3\xA9"));
    zip_writer_add(&renamed, (zip_member){.name = SPAN("\xE9"), .bytes = a.bytes, .extra = unicode_path});
    zip_writer_end(&renamed, false, SPAN(""));
    rig_sweep(compare_zips, &(two_zips){kept(renamed.file), ZIP({"\xE9", a.bytes}), false});
}

static void a_zip_at_the_end_is_ambiguous_unless_it_is_mere_content(void **state) {
    (void)state;
    span zip = zip_checkpoint(pickled("1")), other = zip_checkpoint(pickled("2"));
    check_rules(stored_in_zlib(zip, 10), "");
    assert_non_null(
        finding_with(scanned(stored_in_zlib(JOINED(SPAN("note"), zip_checkpoint(BROKEN)), 0), NULL), "(embedded zip)"));
    check_scan(JOINED(packed(CODEC_ZLIB, zip), other), "other data comes before a zip");
    check_scan(JOINED(packed(CODEC_ZLIB, SPAN("N.")), other), "other data comes before a zip");
    check_rules(npy_of("'|u1'", (unsigned)zip.size, zip), "");
    check_rules(pickled_around("?", span_after(zip, zip.size - 22)), "");
    check_scan(JOINED(zip, other), "find different records");
    check_report(scanned(JOINED(zip, pickled(PAYLOAD)), NULL), "dangerous-call");
    /* Bytes of a pickle that never ends are no content, and nor is a zip that starts where its host does. */
    check_scan(JOINED(pickled("1"), SPAN("B"), little_endian(zip.size, 4), zip), "other data comes before a zip");
    span around = JOINED(SPAN("B"), little_endian(zip.size - 5, 4), span_after(zip, 5), SPAN("."));
    check_scan(around, "other data comes before a zip");
}

/* No loader of a bundle opens one of its arrays as a zip. */
static void only_a_whole_numeric_array_in_a_bundle_is_not_searched_for_a_zip(void **state) {
    (void)state;
    span zip = zip_checkpoint(BROKEN);
    unsigned size = (unsigned)zip.size;
    check_rules(ZIP({"a.npy", npy_of("'|u1'", size, zip)}), "");
    const span others[] = {npy_of("'|S1'", size, zip), JOINED(npy_of("'|u1'", size, zip), SPAN("\1")),
                           JOINED(SPAN("\x80\3B"), little_endian(size, 4), zip, SPAN("0"), pickled(LOOSE_TENSOR))};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_non_null(finding_with(scanned(ZIP({"a.npy", others[i]}), NULL), "(embedded zip)"));
}

/* PyTorch finds a directory of one entry, with this name of two bytes, where the end record says. Python's zipfile
 * finds the hostile zip that follows it. It all lies in the bytes of a pickle. */
static span with_decoy_directory(const char *name) {
    span zip = ZIP({"ab", pickled(PAYLOAD)}), decoy = ZIP({name, SPAN("")}), signature = SPAN("PK\1\2");
    span entry = overwritten(shortened(span_after(decoy, offset_of(decoy, signature)), 22), 42, little_endian(5, 4));
    span content = JOINED(zeros(offset_of(zip, signature) - 5), entry, zip);
    return JOINED(SPAN("B"), little_endian(content.size, 4), content, SPAN("."));
}

static void both_readings_of_a_zip_at_the_end_are_judged(void **state) {
    (void)state;
    static const char *const decoys[] = {"a/", "ab"};
    for (size_t i = 0; i < COUNT_OF(decoys); i++) {
        const tongs_report *report = scanned(with_decoy_directory(decoys[i]), NULL);
        check_report_at(decoys[i], report, "dangerous-call");
        check_finding_at(decoys[i], report, "other data comes before a zip");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(weights_may_start_like_a_damaged_file_by_chance),
        file_test(a_tars_first_name_may_start_like_another_file_by_chance),
        file_test(a_weak_magic_counts_only_if_something_lies_beneath_it),
        file_test(a_wrapper_is_described_by_its_content),
        file_test(only_a_decoder_with_a_dictionary_is_costly_to_start),
        file_test(python_stops_at_padding_inside_a_skippable_frame),
        file_test(gits_header_gives_the_exact_size_of_what_follows),
        file_test(a_zip_that_shows_through_adds_nothing_if_its_records_are_the_same),
        file_test(a_zip_at_the_end_is_ambiguous_unless_it_is_mere_content),
        file_test(only_a_whole_numeric_array_in_a_bundle_is_not_searched_for_a_zip),
        file_test(both_readings_of_a_zip_at_the_end_are_judged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
