/* What bytes are taken for, by how they start and by the records that an archive has. */
#include "checks.h"
#include "format/examine.h"

static span skippable(size_t size) {
    return JOINED(SPAN("\x50\x2A\x4D\x18"), little_endian(size, 4), repeated(SPAN("\0"), size));
}

static void the_start_of_each_format_is_known(void **state) {
    (void)state;
    span tar = span_head(TAR({"a", SPAN("")}), 512);
    const span known[] = {SPAN("\x80\2"), SPAN("\x80\5"),          tar,
                          SPAN("PK\3\4"), SPAN("PK\5\6"),          SPAN("\x93NUMPY"),
                          skippable(0),   packed(CODEC_GZIP, tar), JOINED(little_endian(2, 8), SPAN("{}"))};
    const span others[] = {{"\x80\2", 1}, SPAN("\x80\1"),      SPAN("\x80\6"),
                           SPAN("a\2"),   span_head(tar, 511), repeated(SPAN("a"), 512)};
    for (size_t i = 0; i < COUNT_OF(known); i++) assert_true(starts_as_checkpoint(known[i]));
    for (size_t i = 0; i < COUNT_OF(others); i++) assert_false(starts_as_checkpoint(others[i]));
}

static void other_files_are_named_for_what_they_are(void **state) {
    (void)state;
    static const example examples[] = {
        {"\x08\x01\x12 model", "ONNX"},    {"\x08\x14\x3A graph", "ONNX"},
        {"\x08\x15\x12 model", "no kind"}, {"[1, 2]", "JSON"},
        {"abcdPTMF", "flatbuffer"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_refusal_at(e->wanted, span_of(e->notation), e->wanted);
}

static void a_skippable_frame_hides_nothing(void **state) {
    (void)state;
    check_verdict(JOINED(skippable(3), skippable(0), pickled(PAYLOAD)), "dangerous-call");
    check_verdict(skippable(3), "unrecognised");
    check_verdict(span_head(skippable(30), 20), "unrecognised");
    check_verdict(span_head(skippable(0), 6), "unrecognised");
    check_refusal(JOINED(skippable(0), SPAN("GGUF")), "GGUF");
}

static const char *format_of(span file) { return tongs_report_format(scanned(file, NULL)); }

static void a_checkpoint_is_found_beneath_folders(void **state) {
    (void)state;
    member note = {"note", SPAN("")};
    span metadata = pickled("1");
    check_text(format_of(ZIP({"a/data.pkl", metadata}, {"a/.data/version", SPAN("3")})), "torch-zip");
    check_root(
        ZIP(note, {"a/b/data.pkl", pickled(TENSOR)}, {"a/b/.data/version", SPAN("3")}, {"a/b/data/0", SIX_FLOATS}),
        "float32[2](1, 2)");
    check_refusal(ZIP(note, {"a/b/.metadata", metadata}, {"a/b/0.distcp", SPAN("")}), "does not say where");
    check_refusal(ZIP(note, {"a/b/__0.metadata", metadata}, {"a/b/0.distcp", SPAN("")}), "does not say where");
    check_verdict(TORCH_ZIP({"data.pkl", metadata}, {".metadata", metadata}), "safe");
    check_text(format_of(JOINED(SPAN("PK\5\6"), repeated(SPAN("\0"), 18))), "bundle");
    check_verdict(JOINED(pickled("1"), SPAN("PK\5\6"), repeated(SPAN("\0"), 18)), "safe");
}

static void names_matter_only_to_the_loaders_that_mind_them(void **state) {
    (void)state;
    span array = npy_of("'|u1'", 0, SPAN(""));
    check_verdict(ZIP({"a.pkl", pickled("1")}, {"A.PKL", pickled("2")}), "safe");
    check_verdict(ZIP({"/a.npy", array}), "safe");
    check_verdict(TAR({"/a.npy", array}), "unsafe-path");
}

static span as_numbers(span bytes) {
    blob text = {0};
    for (size_t i = 0; i < bytes.size; i++) blob_add(&text, span_of(spelt("%d, ", (uint8_t)bytes.data[i])));
    return kept(text);
}

static span extra_state(const char *notation, span bytes) {
    return TORCH_ZIP({"data.pkl", pickled_around(spelt("{'a._extra_state': %s}", notation), bytes)}, {"data/0", bytes});
}

static void an_extra_state_is_judged_as_its_loader_would_read_it(void **state) {
    (void)state;
    span hidden = pickled(PAYLOAD);
    blob spread = {0};
    for (size_t i = 0; i < hidden.size; i++) blob_add_number(&spread, (uint8_t)hidden.data[i], 2);
    const char *strided =
        spelt("torch._utils._rebuild_tensor(<('storage', torch.ByteStorage, '0', 'cpu', %zu)>, 0, (%zu), (2))",
              spread.size, hidden.size);
    check_verdict(extra_state(strided, kept(spread)), "dangerous-call");
    check_verdict(extra_state(spelt("torch.ByteTensor([%s])", as_numbers(hidden).data), SPAN("")), "dangerous-call");
    check_verdict(extra_state("[?]", hidden), "dangerous-call");
    check_verdict(extra_state("torch._utils._rebuild_meta_tensor_no_storage(torch.uint8, (9), (1), False)", SPAN("")),
                  "safe");
    check_verdict(extra_state("torch.ByteTensor()", SPAN("")), "safe");
}

static void compression_counts_as_a_level_of_nesting(void **state) {
    (void)state;
    span twice = packed(CODEC_GZIP, packed(CODEC_GZIP, pickled("1")));
    check_verdict_at(HERE, twice, OPTIONS(.max_nesting = 2), "safe");
    check_verdict_at(HERE, twice, OPTIONS(.max_nesting = 1), "limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(the_start_of_each_format_is_known),
        file_test(other_files_are_named_for_what_they_are),
        file_test(a_skippable_frame_hides_nothing),
        file_test(a_checkpoint_is_found_beneath_folders),
        file_test(names_matter_only_to_the_loaders_that_mind_them),
        file_test(an_extra_state_is_judged_as_its_loader_would_read_it),
        file_test(compression_counts_as_a_level_of_nesting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
