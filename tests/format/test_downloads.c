/* NumPy's files, wrappers and bundles, places where pickles hide, and files that are taken for checkpoints. */
#include "checks.h"
#include "corpus.h"

static void npy_and_npz_give_named_tensors(void **state) {
    (void)state;
    span array = npy_of("'>i2'", 2, SPAN("\0\1\0\2")), archive = ZIP({"a.npy", array}, {"b.c.npy", array});
    check_root(array, "int16[2](1, 2)");
    check_text(tongs_report_format(scanned(archive, NULL)), "npz");
    check_text(rendered_names(opened(archive, NULL)), "a b.c");
    check_verdict(npy_of("'<i2'", 3, SPAN("\0\1\0\2")), "malformed");
    check_verdict(npy_of("[('a', '<i2'), ('b', '|O')]", 1, pickled(PAYLOAD)), "dangerous-call");
    check_verdict(npy_of("'i2,O'", 1, pickled(PAYLOAD)), "dangerous-call");
    check_verdict(npy_of("'object'", 1, pickled(PAYLOAD)), "dangerous-call");
    check_verdict(npy_of("'<f4', 'descr': '|O'", 1, pickled(PAYLOAD)), "dangerous-call");
}

static void compression_changes_neither_format_nor_content(void **state) {
    (void)state;
    static const codec codecs[] = {CODEC_GZIP, CODEC_ZLIB, CODEC_BZIP2, CODEC_XZ, CODEC_LZMA, CODEC_LZ4, CODEC_ZSTD};
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        span file = packed(codecs[i], zip_checkpoint(pickled(TENSOR)));
        if (file.size == 0) continue;
        check_text(tongs_report_format(scanned(file, NULL)), "torch-zip");
        check_root(file, "float32[2](1, 2)");
        check_verdict(span_head(file, file.size - 1), "invalid");
    }
}

static void a_compressed_checkpoint_may_be_larger_than_the_budget(void **state) {
    (void)state;
    enum { COPIES = 1 << 18 };
    span object =
        pickled(spelt("torch._utils._rebuild_tensor(<('storage', torch.FloatStorage, '0', 'cpu', %d)>, %d, (2), (1))",
                      6 * COPIES, 6 * COPIES - 2));
    span file = packed(CODEC_GZIP, TORCH_ZIP({"data.pkl", object}, {"data/0", repeated(SIX_FLOATS, COPIES)}));
    check_text(rendered(tongs_document_root(opened(file, OPTIONS(.max_memory = 3 << 20)))), "float32[2](5, 6)");
}

static void a_bundle_names_tensors_by_their_record(void **state) {
    (void)state;
    member weights = {"m/a.ckpt", zip_checkpoint(pickled("{'w': " TENSOR "}"))},
           notes = {"config.yaml", SPAN("a: 1\n")};
    span file = packed(CODEC_GZIP, TAR(notes, weights));
    check_verdict(file, "safe");
    check_text(rendered_names(opened(file, NULL)), "m/a.ckpt.w");
    check_verdict(ZIP(weights, {"handler.py", SPAN("import torch\n")}), "carries-code");
    check_verdict(ZIP(weights, {"more.bin", SPAN("7z\xBC\xAF\x27\x1C\0\4")}), "unsupported");
    check_text(finding_of(scanned(ZIP({"a.pt", zip_checkpoint(pickled(PAYLOAD))}), NULL), "dangerous-call")->record,
               "a.pt/data.pkl");
}

static span with_byte_tensor(const char *holder, span content) {
    const char *tensor =
        spelt("torch._utils._rebuild_tensor(<('storage', torch.ByteStorage, '0', 'cpu', %zu)>, 1, (%zu), (2))",
              2 * content.size, content.size);
    blob spread = {0};
    for (size_t i = 0; i < content.size; i++) blob_add_number(&spread, (uint64_t)(uint8_t)content.data[i] << 8, 2);
    return TORCH_ZIP({"data.pkl", pickled(spelt("%s %s}", holder, tensor))}, {"data/0", kept(spread)});
}

static void extra_state_is_scanned_as_a_pickle(void **state) {
    (void)state;
    static const example holders[] = {
        {"{'fc._extra_state': ?}", "dangerous-call"},
        {"{'_extra_state': builtins.bytearray(?)}", "dangerous-call"},
        {HOOKS " add {'fc._extra_state': ?}", "dangerous-call"},
        {"collections.OrderedDict([['fc._extra_state', ?]])", "dangerous-call"},
        {"[? as 0, {'fc._extra_state': $0}]", "dangerous-call"},
        {"{'fc.blob': ?}", "safe"},
    };
    for (const example *e = holders; e < holders + COUNT_OF(holders); e++)
        check_verdict_at(e->notation, pickled_around(e->notation, pickled(PAYLOAD)), NULL, e->wanted);
    check_verdict(with_byte_tensor("{'fc._extra_state':", pickled(PAYLOAD)), "dangerous-call");
    check_verdict(with_byte_tensor("{'fc._extra_state':", pickled("{'scale': 1.0}")), "safe");
    check_verdict(with_byte_tensor("{'fc.weight':", pickled(PAYLOAD)), "safe");
    check_verdict(pickled("{'fc._extra_state': b'no pickle'}"), "safe");
}

static span baselines_zip(const char *key, const char *before, span pickle) {
    return ZIP({"data", span_of(spelt("{\"policy_class\": {\"%s\": \"%s%s\"}}", key, before, base64_of(pickle).data))},
               {"policy.pth", zip_checkpoint(pickled(TENSOR))});
}

static void stable_baselines_fields_are_scanned_as_pickles(void **state) {
    (void)state;
    check_verdict(baselines_zip(":serialized:", "", pickled("[1]")), "safe");
    check_verdict(baselines_zip(":serialized:", "", pickled(PAYLOAD)), "dangerous-call");
    check_verdict(baselines_zip(":seri\\u0061lized:", "", pickled(PAYLOAD)), "dangerous-call");
    check_verdict(baselines_zip(":serialized:", "! \\n", pickled(PAYLOAD)),
                  "dangerous-call"); /* b64decode skips these */
    check_verdict(baselines_zip("other", "", pickled(PAYLOAD)), "safe");
}

/* Short lengths, and those that start a zlib stream or a protocol header, or end in a STOP. */
static bool is_suspect_length(size_t length) {
    return length < 512 || length % 256 == 0x78 || length % 256 == 0x80 || length / 256 == '.';
}

static void safetensors_is_safe_whatever_its_header_length_spells(void **state) {
    (void)state;
    enum { LONGEST = 65536 };
    blob file = {0};
    uint8_t *bytes = memset(blob_extend(&file, 8 + LONGEST), ' ', 8 + LONGEST);
    bytes[8] = '{';
    bytes[9] = '}';
    for (size_t length = 2; length <= LONGEST; length++) {
        if (!is_suspect_length(length) && !wants_all_tests()) continue;
        store_le(bytes, length, 8);
        tongs_report *report;
        assert_int_equal(tongs_scan_memory(bytes, 8 + length, NULL, &report, NULL), TONGS_OK);
        if (tongs_report_verdict(report) != TONGS_SAFE) check_report_at(spelt("length %zu", length), report, "safe");
        tongs_report_free(report);
    }
    blob_free(&file);
}

static void safetensors_must_account_for_its_data(void **state) {
    (void)state;
    span header = SPAN("{\"w\":{\"dtype\":\"F32\",\"shape\":[6],\"data_offsets\":[0,24]}}");
    span file = JOINED(little_endian(header.size, 8), header, SIX_FLOATS);
    check_report(scanned(file, NULL), "safe");
    check_text(tongs_report_format(scanned(file, NULL)), "safetensors");
    check_root(file, "{'w': float32[6](1, 2, 3, 4, 5, 6)}");
    check_text(finding_of(scanned(JOINED(file, SPAN("tail")), NULL), "malformed")->message,
               "4 bytes follow the last tensor of this safetensors file");
    check_report(scanned(span_head(file, file.size - 1), NULL), "invalid");
    check_report(scanned(JOINED(file, zip_checkpoint(pickled(PAYLOAD))), NULL), "dangerous-call");
}

static void a_mistaken_file_is_told_for_what_it_is(void **state) {
    (void)state;
    span checkpoint = zip_checkpoint(pickled(TENSOR));
    const struct {
        span file;
        const char *words;
        bool is_bystander;
    } mistakes[] = {
        {SPAN("version https://git-lfs.github.com/spec/v1\noid sha256:00\n"), "git lfs pull", false},
        {SPAN("<!DOCTYPE html><title>404</title>"), "HTML", true},
        {SPAN("{\"error\": \"Not found\"}"), "JSON", true},
        {SPAN(""), "empty", true},
        {SPAN("# A model\n"), "text", true},
        {span_head(checkpoint, checkpoint.size / 2), "download", false},
        {SPAN("ccollections\r\nOrderedDict\r\n(tR."), "line end", false},
        {SPAN("GGUF\3\0\0\0"), "GGUF", false},
        {SPAN("\x89HDF\r\n\x1a\n\0\0"), "HDF5", false},
        {SPAN("\x08\x07\x12\x07pytorch"), "ONNX", false},
        {SPAN("7z\xBC\xAF\x27\x1C\0\4"), "7z", false},
        {SPAN("Rar!\x1a\x07\1\0"), "RAR", false},
        {SPAN("\x28\xB5\x2F\xFD\0\0"), "zstd", false},
        {SPAN("\x02\x21\x4C\x18\0\0"), "LZ4", false},
        {SPAN("\4\0\0\0\1\0\0\0\3\0\0\0V 1"), ".t7", false},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const char *words = mistakes[i].words, *cause = refusal(mistakes[i].file, NULL)->cause;
        check_verdict_at(words, mistakes[i].file, NULL, "invalid");
        if (strstr(cause, words) == NULL) check_text(cause, words);
        assert_int_equal(tongs_report_bystander(scanned(mistakes[i].file, NULL)) != NULL, mistakes[i].is_bystander);
    }
}

static void a_guess_never_hides_a_finding(void **state) {
    (void)state;
    check_verdict(SPAN("GGUF\0\0\0\0\0cos\nsystem\n(Vecho tongs\ntR."), "dangerous-call"); /* `G` starts a float */
    span disguised = JOINED(SPAN("# A model\n"), zip_checkpoint(pickled(PAYLOAD)));
    check_verdict(disguised, "dangerous-call");
    assert_null(tongs_report_bystander(scanned(disguised, NULL)));
}

static void shards_are_read_by_their_index(void **state) {
    (void)state;
    span index = SPAN("{\"weight_map\": {\"a\": \"1.bin\", \"b\": \"2.bin\"}}");
    scratch_write("index.json", index);
    scratch_write("1.bin", zip_checkpoint(pickled("{'a': " TENSOR "}")));
    const tongs_report *incomplete = scanned_path("index.json", NULL);
    check_report(incomplete, "invalid");
    const tongs_finding *f = tongs_report_finding(incomplete, 0);
    assert_non_null(strstr(spelt("%s %s", f->record, f->message), "2.bin"));
    scratch_write("2.bin", zip_checkpoint(pickled("{'b': " TENSOR "}")));
    check_text(rendered_names(opened_path("index.json", NULL)), "a b");
    check_report(scanned(index, NULL), "unjudged-file");
    scratch_write("2.bin", zip_checkpoint(pickled(PAYLOAD)));
    check_report(scanned_path("index.json", NULL), "dangerous-call");
}

static void an_unzipped_checkpoint_among_others_is_one_member(void **state) {
    (void)state;
    member object = {"a/data.pkl", pickled("{'w': " TENSOR "}")}, data = {"a/data/0", SIX_FLOATS};
    member version = {"a/version", SPAN("3\n")}, other = {"b.pt", zip_checkpoint(object.bytes)};
    check_text(rendered_names(opened(TAR(object, data, version, other), NULL)), "a.w b.pt.w");
    check_text(rendered_names(opened(ZIP(other, object, data, version), NULL)), "a.w b.pt.w");
    span zipped_again = ZIP({"README.md", SPAN("# A model\n")}, object, data, version,
                            {"__MACOSX/a/._data.pkl", SPAN("\0\5\x16\7\0\2")});
    check_verdict(zipped_again, "safe");
    check_text(rendered_names(opened(zipped_again, NULL)), "w");
}

static void a_bundle_shows_the_weights_that_it_leaves_unread(void **state) {
    (void)state;
    const tongs_value *root = tongs_document_root(opened(ZIP({"a", JOINED(little_endian(2, 8), SPAN("{}"))}), NULL));
    assert_non_null(tongs_value_get(root, "a"));
    check_text(tongs_value_class(tongs_value_get(root, "a")).data, "safetensors");
}

static void a_tar_that_is_cut_between_members_is_invalid(void **state) {
    (void)state;
    span tar = TAR({"a.pkl", pickled("1")}, {"b.pkl", pickled("2")});
    check_verdict(tar, "safe");
    check_verdict(span_head(tar, 1024), "malformed");
}

static void only_numpys_keys_may_start_with_a_slash(void **state) {
    (void)state;
    span array = npy_of("'<f4'", 6, SIX_FLOATS);
    check_verdict(ZIP({"/fc/W.npy", array}), "safe");
    check_verdict(ZIP({"/../W.npy", array}), "unsafe-path");
    check_verdict(ZIP({"/fc/W", array}), "unsafe-path");
}

static span pt2_of(span weights) {
    span config =
        SPAN("{\"config\": {\"w\": {\"path_name\": \"weight_0\", \"tensor_meta\": {\"dtype\": 7, \"layout\": 7, "
             "\"sizes\": [{\"as_int\": 2}], \"strides\": [{\"as_int\": 1}], \"storage_offset\": {\"as_int\": 0}, "
             "\"device\": {\"type\": \"cpu\"}}}}}");
    return TORCH_ZIP({"archive_format", SPAN("pt2")}, {"data/weights/model_weights_config.json", config},
                     {"data/weights/weight_0", weights});
}

static void a_pt2s_empty_record_is_a_tensor_without_data(void **state) {
    (void)state;
    check_root(pt2_of(SIX_FLOATS), "{'w': float32[2](1, 2)}");
    check_root(pt2_of(SPAN("")), "{'w': float32[2]}");
    check_verdict(pt2_of(span_head(SIX_FLOATS, 4)), "malformed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(npy_and_npz_give_named_tensors),
        file_test(compression_changes_neither_format_nor_content),
        file_test(a_compressed_checkpoint_may_be_larger_than_the_budget),
        file_test(a_bundle_names_tensors_by_their_record),
        file_test(extra_state_is_scanned_as_a_pickle),
        file_test(stable_baselines_fields_are_scanned_as_pickles),
        file_test(safetensors_is_safe_whatever_its_header_length_spells),
        file_test(safetensors_must_account_for_its_data),
        file_test(a_mistaken_file_is_told_for_what_it_is),
        file_test(a_guess_never_hides_a_finding),
        file_test(shards_are_read_by_their_index),
        file_test(an_unzipped_checkpoint_among_others_is_one_member),
        file_test(a_bundle_shows_the_weights_that_it_leaves_unread),
        file_test(a_tar_that_is_cut_between_members_is_invalid),
        file_test(only_numpys_keys_may_start_with_a_slash),
        file_test(a_pt2s_empty_record_is_a_tensor_without_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
