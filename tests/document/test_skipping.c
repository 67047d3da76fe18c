/* What a gate passes over, and what it finds in folders as they really are. */
#include "checks.h"

#define ONNX SPAN("\x08\x07\x12\x07pytorch")
#define PAGE SPAN("<html>403</html>")
#define NOISE SPAN("\1\2\3\4\5")
#define INDEX SPAN("{\"weight_map\": {\"a\": \"one.bin\", \"b\": \"two.bin\"}}")

enum { NAMED = TONGS_WALK_NAMED_FILE, OTHERS = TONGS_WALK_SKIP_OTHER_FORMATS };

static void a_name_can_only_take_an_excuse_away(void **state) {
    (void)state;
    const struct {
        span content;
        const char *path;
        unsigned flags;
        bool is_skipped;
    } rows[] = {
        {PAGE, "a/index.html", 0, true},
        {PAGE, "a/model.pt", OTHERS, false},
        {PAGE, "a/MODEL.SafeTensors", 0, false},
        {PAGE, "model.onnx", OTHERS, false},
        {PAGE, "best.pth.tar", 0, false},
        {PAGE, "BEST.PTH.TAR", 0, false},
        {PAGE, "model.pkl.gz", 0, false},
        {PAGE, "page.html.gz", 0, true},
        {PAGE, "gz", 0, true},
        {PAGE, "model.safetensors.index.json", 0, false},
        {SPAN(""), "model.pt.zip", 0, false},
        {SPAN(""), "m/.no_exist/0a/model.safetensors.index.json", 0, true},
        {NOISE, "PyTorch_Model.BIN", 0, false},
        {SPAN("cat\ndog\nbird\n"), "labels.txt", 0, true},
        {SPAN("cevil\nx\n\0"), "model.bin", 0, false},
        {SPAN("GGUF\0\0\0\0\0\0"), "model.pkl", OTHERS, true},
        {SPAN("GGUF\0\0\0\0\0cevil\nx\n"), "model.pkl", OTHERS, false},
        {packed(CODEC_GZIP, SPAN("GGUF\0\0\0\0\0cevil\nx\n")), "model.joblib", OTHERS, false},
        {SPAN("cevil\nx\n"), "model.pkl", OTHERS, false},
        {SPAN("U\6..TFL3cevil\nx\n"), "model.tflite", OTHERS, false},
        {PAGE, "model.pt/index.html", 0, true},
        {PAGE, "pt", 0, true},
        {PAGE, "README", NAMED, false},
        {PAGE, "README", NAMED | OTHERS, true},
        {PAGE, NULL, NAMED | OTHERS, false},
        {PAGE, "m/.no_exist/0a/model.pt", 0, false},
        {SPAN(""), "m/.no_exist/0a/model.pt", 0, true},
        {SPAN(""), "m/snapshots/0a/model.pt", 0, false},
        {SPAN(""), "model.pt.lock", 0, true},
        {SPAN("/src\n"), "lib/site-packages/easy.pth", 0, true},
        {SPAN("Not Found"), "lib/easy.pth", 0, false},
        {NOISE, "firmware.bin", 0, true},
        {NOISE, "pytorch_model.bin", 0, false},
        {NOISE, "._model.pt", 0, true},
        {ONNX, "model.onnx", 0, false},
        {ONNX, "model.bin", OTHERS, true},
        {ONNX, NULL, NAMED | OTHERS, true},
        {JOINED(ONNX, zip_checkpoint(pickled(PAYLOAD))), "model.onnx", OTHERS, false},
        {JOINED(SPAN("GGUF\0\0\0\0\0"), pickled(PAYLOAD)), "model.gguf", OTHERS, false},
        {SPAN("version https://git-lfs.github.com/spec/v1\n"), "README", OTHERS, false},
        {SPAN("7z\xBC\xAF\x27\x1C"), "README", OTHERS, false},
        {SPAN("\x40\0\0\0\0\0\0\0{\"a"), "README", OTHERS, false},
        {pickled("1"), "README", OTHERS, false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *reason = tongs_report_skip_reason(scanned(rows[i].content, NULL), rows[i].path, rows[i].flags);
        check_text_at(spelt("row %zu", i), reason != NULL ? "skipped" : "judged",
                      rows[i].is_skipped ? "skipped" : "judged");
    }
}

static span loose_object(span file, size_t claimed_size) {
    return packed(CODEC_ZLIB, JOINED(span_of(spelt("blob %zu", claimed_size)), SPAN("\0"), file));
}

static span committed(span file) { return loose_object(file, file.size); }

static void a_loose_object_of_git_is_judged_by_its_file(void **state) {
    (void)state;
    span honest = zip_checkpoint(pickled(TENSOR));
    check_verdict(committed(honest), "safe");
    check_verdict(committed(pickled(PAYLOAD)), "dangerous");
    check_verdict(committed(zip_checkpoint(pickled(PAYLOAD))), "dangerous");
    check_verdict(committed(JOINED(NOISE, zip_checkpoint(pickled(PAYLOAD)))), "dangerous");
    check_verdict(committed(SPAN("7z\xBC\xAF\x27\x1C")), "unsupported");
    check_verdict(loose_object(honest, honest.size - 1), "ambiguous");
    assert_non_null(tongs_report_bystander(scanned(committed(SPAN("version https://git-lfs")), NULL)));
    assert_non_null(tongs_report_bystander(scanned(committed(SPAN("")), NULL)));
    assert_non_null(tongs_report_bystander(scanned(committed(SPAN("cat\ndog\nbird\n")), NULL)));
}

static void a_configuration_that_names_code_carries_it(void **state) {
    (void)state;
    static const example rows[] = {
        {"{\"auto_map\": {\"AutoModel\": \"modeling.M\"}}", "carries-code"},
        {"{\"a\": 1, \"auto\\u005fmap\" :\n[\"tokens.T\", null]}", "carries-code"},
        {"{\"vision\": {\"auto_map\": {\"AutoModel\": \"other/repo--modeling.M\"}}}", "carries-code"},
        {"{\"custom_pipelines\": {\"p\": {\"impl\": \"pipe.P\"}}}", "carries-code"},
        {"{\"auto_map\": { }, \"custom_pipelines\": null}", "unrecognised"},
        {"{\"vocab\": {\"auto_map\": 7}, \"auto_mapping\": {\"a\": 1}, \"b\": \"auto_map\"}", "unrecognised"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        check_report_at(rows[i].notation, scanned(span_of(rows[i].notation), NULL), rows[i].wanted);
}

static void an_index_is_excused_only_without_any_of_its_shards(void **state) {
    (void)state;
    scratch_write("index", INDEX);
    const tongs_report *lone = scanned_path("index", NULL);
    check_report(lone, "malformed");
    assert_non_null(tongs_report_skip_reason(lone, "blobs/0a1b", 0));
    assert_non_null(tongs_report_skip_reason(lone, "snapshots/0a/model.bin.index.json", 0));
    assert_null(tongs_report_skip_reason(lone, "download/model.bin.index.json", 0));
    scratch_write("joined", JOINED(INDEX, zip_checkpoint(pickled(PAYLOAD))));
    assert_null(tongs_report_skip_reason(scanned_path("joined", NULL), "joined", 0));
    scratch_write("two.bin", pickled("{'b': 1}"));
    assert_null(tongs_report_skip_reason(scanned_path("index", NULL), "blobs/0a1b", 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_name_can_only_take_an_excuse_away),
        file_test(a_loose_object_of_git_is_judged_by_its_file),
        file_test(a_configuration_that_names_code_carries_it),
        file_test(an_index_is_excused_only_without_any_of_its_shards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
