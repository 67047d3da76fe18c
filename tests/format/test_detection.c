/* What bytes are taken for, by how they start and by the records that an archive has. */
#include "format/examine.h"
#include "format/guess.h"
#include "format/safetensors.h"
#include "samples.h"

static void the_start_of_each_format_is_known(void **state) {
    (void)state;
    span tar = span_head(TAR({"a", SPAN("")}), 512);
    const span known[] = {SPAN("\x80\2"),     SPAN("\x80\5"),          tar,
                          SPAN("PK\3\4"),     SPAN("PK\5\6"),          SPAN("\x93NUMPY"),
                          skippable_frame(0), packed(CODEC_GZIP, tar), JOINED(little_endian(2, 8), SPAN("{}"))};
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
    check_verdict(JOINED(skippable_frame(3), skippable_frame(0), pickled(PAYLOAD)), "dangerous-call");
    check_verdict(skippable_frame(3), "unrecognised");
    check_verdict(span_head(skippable_frame(30), 20), "unrecognised");
    check_verdict(span_head(skippable_frame(0), 6), "unrecognised");
    check_refusal(JOINED(skippable_frame(0), SPAN("GGUF")), "GGUF");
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
    span hostile = packed(CODEC_GZIP, packed(CODEC_GZIP, pickled(PAYLOAD)));
    check_text(rules_of(scanned(hostile, OPTIONS(.max_nesting = 1))), "limit");
}

static void a_guess_needs_each_byte_of_its_signature(void **state) {
    (void)state;
    const span not_onnx[] = {SPAN("\x08\1\x12g"), SPAN("\x07\1\x12 model"), SPAN("\x08\0\x12 model")};
    for (size_t i = 0; i < COUNT_OF(not_onnx); i++) assert_int_equal(guess_file_type(not_onnx[i])->excuse, EXCUSE_DATA);
    check_text(guess_file_type(SPAN("two words"))->what, "text");
    check_scan(SPAN(" <p>"), "HTML");
    check_scan(SPAN(" {}"), "JSON");
    check_rules(SPAN("abcdPTMF"), "unsupported");
    check_rules(ZIP({"a", SPAN("GGUF\0\0\0\0\0.")}), ""); /* a pickle of a float, and so no guess */
    assert_int_equal(refusal(SPAN("N\1"), NULL)->offset, 1);
    assert_false(starts_as_safetensors(JOINED(little_endian(1, 8), SPAN("{}"))));
    assert_true(starts_as_safetensors(JOINED(little_endian(100000000, 8), SPAN("{}"))));
    assert_false(starts_as_safetensors(JOINED(little_endian(100000001, 8), SPAN("{}"))));
}

static void a_header_of_a_likely_protocol_makes_a_pickle(void **state) {
    (void)state;
    static const example starts[] = {{"\x80", "unrecognised"},
                                     {"\x80\1", "unrecognised"},
                                     {"\x80\2", "pickle"},
                                     {"\x80\6", "pickle"},
                                     {"\x80\7", "unrecognised"}};
    for (const example *e = starts; e < starts + COUNT_OF(starts); e++) check_format(span_of(e->notation), e->wanted);
}

static void pickles_in_a_row_are_one_file(void **state) {
    (void)state;
    span three = JOINED(pickled("1"), pickled("2"), pickled("3"));
    const tongs_document *document = opened(three, OPTIONS(.max_nesting = 1));
    check_text(rendered(tongs_value_get(tongs_document_details(document), "appended")), "[2, 3]");
    check_format(JOINED(SPAN("NQ."), three), "pickle");
    const tongs_report *report = scanned(repeated(SPAN("N."), 300), OPTIONS(.max_work = 5000));
    check_text(rules_of(report), "limit");
}

static void a_record_with_a_pickles_role_is_read_by_pickle_alone(void **state) {
    (void)state;
    check_rules(zip_checkpoint(span_head(stream_header(), 15)), "");
    check_report(scanned(zip_checkpoint(npy_of("'|u1'", 0, SPAN(""))), NULL), "invalid");
    span wrapper = pickled("joblib.numpy_pickle.NumpyArrayWrapper@() with {'subclass': numpy.ndarray, 'shape': (1), "
                           "'order': 'C', 'dtype': numpy.dtype('u1', False, True)}");
    span joblib = JOINED(shortened(wrapper, 1), SPAN("\1."));
    check_rules(joblib, "");
    check_report(scanned(PACKAGE({"a", joblib}), NULL), "invalid");
    check_report(scanned(json(spelt("{':serialized:': '%s'}", base64_of(joblib).data)), NULL), "invalid");
}

static void nested_bytes_for_torch_load_are_a_checkpoint(void **state) {
    (void)state;
    const char *call = "torch.storage._load_from_bytes(?)";
    const tongs_report *report = scanned(pickled_around(call, pickled("None")), NULL);
    check_finding(report, "lacks PyTorch's magic number");
    check_finding(report, "could not be read");
    span inner = stream_checkpoint(pickled("<('storage', torch.FloatStorage, '0', 'cpu', 6, None)>"), true);
    check_root(pickled_around(call, inner), "float32[6](1, 2, 3, 4, 5, 6)");
}

static void only_bytes_and_a_list_of_them_alone_are_an_extra_states_pickle(void **state) {
    (void)state;
    check_rules(pickled_around("{'_extra_state': [?]}", BROKEN), "malformed");
    check_rules(pickled_around("{'_extra_state': (?)}", BROKEN), "");
    check_rules(pickled_around("{'_extra_state': [?, 1]}", BROKEN), "");
    check_rules(
        extra_state("torch._utils._rebuild_tensor(<('storage', torch.CharStorage, '0', 'cpu', 3)>, 0, (3), (1))",
                    BROKEN),
        "");
    span unplaced = pickled("{'_extra_state': " TENSOR_ON("<('storage', torch.ByteStorage, '0', 'cpu', 3, None)>") "}");
    check_rules(stream_checkpoint(unplaced, false), "malformed");
}

static void a_tensor_of_bytes_is_searched_where_it_lies(void **state) {
    (void)state;
    span pickle = pickled("{'_extra_state': torch._utils._rebuild_tensor(<('storage', torch.ByteStorage, '0', 'cpu', "
                          "1000000)>, 0, (1000000), (1))}");
    check_report(scanned(TORCH_ZIP({"data.pkl", pickle}, {"data/0", zeros(1000000)}), OPTIONS(.max_memory = 900000)),
                 "safe");
}

static span shared_with_an_array(span bytes) {
    const char *array = spelt("numpy._core.multiarray._reconstruct(numpy.ndarray, (0), b'b') with (1, (%zu), "
                              "numpy.dtype('u1', False, True), False, $0)",
                              bytes.size);
    return pickled_around(spelt("{'_extra_state': ? as 0, 'a': %s}", array), bytes);
}

static void bytes_that_an_array_could_change_are_no_safe_extra_state(void **state) {
    (void)state;
    check_scan(shared_with_an_array(SPAN("ab")), "also an array's elements");
    check_scan(shared_with_an_array(SPAN("a")), NULL);
}

static void bytes_for_an_allowed_class_cannot_be_damaged(void **state) {
    (void)state;
    tongs_policy *policy;
    assert_int_equal(tongs_policy_new(NULL, &policy, NULL), TONGS_OK);
    assert_int_equal(tongs_policy_allow(policy, "m.C", NULL), TONGS_OK);
    const tongs_options *options = OPTIONS(.policy = policy, .max_work = 30000);
    const char *holder = "m.C@() with {'a': ?}";
    check_report(scanned(pickled_around(holder, JOINED(pickled("None"), BROKEN)), options), "safe");
    const tongs_report *report = scanned(pickled_around(holder, SPAN("PK\3\4 and no more")), options);
    check_report(report, "unjudged-file");
    assert_non_null(finding_with(report, "(bytes at "));
    span inner = pickled_around("[m.C@(), {'_extra_state': ?}]", BROKEN);
    check_report(scanned(pickled_around(holder, inner), options), "unjudged-file");
    const char *many = spelt("m.C@() with {'a': [%s]}", repeated(SPAN("?, "), 200).data);
    check_report(scanned(pickled_around(many, SPAN("\1 some bytes")), options), "safe");
    tongs_policy_free(policy);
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
        file_test(a_guess_needs_each_byte_of_its_signature),
        file_test(a_header_of_a_likely_protocol_makes_a_pickle),
        file_test(pickles_in_a_row_are_one_file),
        file_test(a_record_with_a_pickles_role_is_read_by_pickle_alone),
        file_test(nested_bytes_for_torch_load_are_a_checkpoint),
        file_test(only_bytes_and_a_list_of_them_alone_are_an_extra_states_pickle),
        file_test(a_tensor_of_bytes_is_searched_where_it_lies),
        file_test(bytes_that_an_array_could_change_are_no_safe_extra_state),
        file_test(bytes_for_an_allowed_class_cannot_be_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
