/* The writers of tongs.h. */
#include "checks.h"

typedef struct capture {
    span bytes;
    const char *log;
    bool refuses;
} capture;

static bool keep_bytes(void *user, const void *data, size_t size) {
    capture *c = user;
    c->bytes = JOINED(c->bytes, (span){data, size});
    return !c->refuses;
}

static bool log_file(void *user, const char *name, uint64_t size) {
    capture *c = user;
    (void)size;
    c->log = spelt("%s%s;", c->log, name);
    return true;
}

static void log_note(void *user, const tongs_note *note) {
    capture *c = user;
    c->log = spelt("%s%s%s%s;", c->log, note->kind, note->is_warning ? "!" : ":", note->name.data);
}

typedef tongs_status document_writer(const tongs_document *, const tongs_conversion *, const tongs_output *,
                                     tongs_error *);

static capture convert(document_writer *write, const tongs_document *document, tongs_conversion how,
                       tongs_status wanted) {
    capture c = {SPAN(""), "", false};
    how.struct_size = sizeof how;
    how.user = &c;
    how.on_note = log_note;
    tongs_error error = {0};
    assert_int_equal(write(document, &how, &(tongs_output){&c, keep_bytes}, &error), wanted);
    assert_int_equal(error.status, wanted);
    return c;
}

static const tongs_document *checkpoint(const char *notation) {
    return opened(zip_checkpoint(pickled(notation)), NULL);
}

static void results_are_written_as_json_lines_and_as_sarif(void **state) {
    (void)state;
    const tongs_scan_result results[] = {{"a\033", scanned(pickled("1"), NULL), NULL},
                                         {"b", NULL, "text"},
                                         {"c", scanned(pickled("os.system('{0}')"), NULL), NULL}};
    capture c = {SPAN(""), "", false};
    tongs_output output = {&c, keep_bytes};
    assert_int_equal(tongs_write_json(results, 2, &output, NULL), TONGS_OK);
    check_text(c.bytes.data,
               "{\"path\":\"a\\u001b\",\"format\":\"pickle\",\"verdict\":\"safe\",\"imports\":[],\"findings\":[]}\n"
               "{\"path\":\"b\",\"format\":\"unrecognised\",\"verdict\":\"skipped\",\"reason\":\"text\",\"imports\":[],"
               "\"findings\":[]}\n");
    assert_int_equal(tongs_write_sarif(results, 3, &output, NULL), TONGS_OK);
    assert_non_null(strstr(c.bytes.data, "{\"ruleId\":\"dangerous-call\""));
    c.refuses = true;
    assert_int_equal(tongs_write_json(results, 1, &output, NULL), TONGS_E_IO);
    assert_int_equal(tongs_write_json(&(tongs_scan_result){"a", NULL, NULL}, 1, &output, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_write_sarif(results, 1, &(tongs_output){0}, NULL), TONGS_E_ARGUMENT);
}

static void safetensors_has_the_chosen_tensors_cast(void **state) {
    (void)state;
    const tongs_document *document = checkpoint("{'a': " TENSOR ", 'b': " TENSOR ", 'epoch': 3}");
    tongs_named_tensor chosen = {tongs_tensor_find(document, "b"), {"w", 1}};
    capture c = convert(tongs_write_safetensors, document,
                        (tongs_conversion){.dtype = TONGS_FLOAT16, .tensors = &chosen, .tensor_count = 1}, TONGS_OK);
    check_text(c.log, "left-out:;");
    assert_true(span_contains(c.bytes, SPAN(",\"w\":{\"dtype\":\"F16\",\"shape\":[2],\"data_offsets\":[0,4]}}")));
    assert_true(span_ends(c.bytes, SPAN("\0\x3C\0\x40")));
    assert_int_equal(tongs_tensor_count(opened(c.bytes, NULL)), 1);
}

static void shards_are_announced_one_by_one(void **state) {
    (void)state;
    const tongs_document *document = checkpoint("{'a': " TENSOR ", 'b': " TENSOR "}");
    check_text(convert(tongs_write_safetensors, document, (tongs_conversion){.max_shard_size = 8, .on_file = log_file},
                       TONGS_OK)
                   .log,
               "model-00001-of-00002.safetensors;model-00002-of-00002.safetensors;model.safetensors.index.json;");
}

static void a_hostile_checkpoint_is_rewritten_safe(void **state) {
    (void)state;
    capture c = convert(tongs_write_checkpoint, checkpoint("{'w': " TENSOR ", 'x': os.system, 'epoch': 3}"),
                        (tongs_conversion){0}, TONGS_OK);
    check_text(c.log, "code:;");
    check_verdict(c.bytes, "safe");
    check_root(c.bytes, "{'w': float32[2](1, 2), 'x': None, 'epoch': 3}");
}

static void a_state_dict_without_a_model_gets_a_warning(void **state) {
    (void)state;
    span file = zip_checkpoint(pickled("{'w': " TENSOR "}"));
    const tongs_document *document = opened(file, OPTIONS(.flags = TONGS_STATE_DICT));
    assert_int_equal(tongs_document_flags(document), TONGS_STATE_DICT);
    check_text(convert(tongs_write_checkpoint, document, (tongs_conversion){0}, TONGS_OK).log, "no-model!;");
    check_text(convert(tongs_write_checkpoint, opened(file, NULL), (tongs_conversion){0}, TONGS_OK).log, "");
}

static void strictness_makes_a_warning_an_error(void **state) {
    (void)state;
    capture c = convert(tongs_write_safetensors, checkpoint("{}"), (tongs_conversion){.flags = TONGS_WRITE_STRICT},
                        TONGS_E_REFUSED);
    check_text(c.log, "no-tensors!;");
    assert_int_equal(c.bytes.size, 0);
    const tongs_document *large = opened(npy_of("'<f4'", 1, SPAN("\0\0\0\x7F")), NULL);
    const tongs_document *infinite = opened(npy_of("'<f4'", 1, SPAN("\0\0\x80\x7F")), NULL);
    tongs_conversion halves = {.flags = TONGS_WRITE_STRICT, .dtype = TONGS_FLOAT16};
    check_text(convert(tongs_write_safetensors, large, halves, TONGS_E_REFUSED).log, "overflow!;");
    assert_non_null(strstr(convert(tongs_write_checkpoint, large, halves, TONGS_E_REFUSED).log, "overflow!;"));
    convert(tongs_write_safetensors, infinite, halves, TONGS_OK);
}

static void a_wrong_conversion_is_refused(void **state) {
    (void)state;
    const tongs_document *document = checkpoint("[" TENSOR ", " TENSOR "]");
    const tongs_tensor *first = tongs_tensor_at(document, 0), *second = tongs_tensor_at(document, 1);
    const tongs_conversion wrong[] = {
        {.flags = 1 << 20},
        {.dtype = TONGS_INT8},
        {.max_shard_size = 1},
        {.tensor_count = 1},
        {.tensors = (tongs_named_tensor[]){{first, {"a", 1}}, {second, {"a", 1}}}, .tensor_count = 2},
        {.tensors = (tongs_named_tensor[]){{second, {"a", 1}}, {first, {"b", 1}}}, .tensor_count = 2},
    };
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        convert(tongs_write_safetensors, document, wrong[i], TONGS_E_ARGUMENT);
        convert(tongs_write_checkpoint, document, wrong[i], TONGS_E_ARGUMENT);
    }
    convert(tongs_write_checkpoint, document, (tongs_conversion){.flags = TONGS_WRITE_TIED_ONCE}, TONGS_E_ARGUMENT);
    tongs_output refusing = {&(capture){SPAN(""), "", true}, keep_bytes};
    assert_int_equal(tongs_write_checkpoint(document, NULL, &refusing, NULL), TONGS_E_IO);
    assert_int_equal(tongs_write_safetensors(document, &(tongs_conversion){0}, &refusing, NULL), TONGS_E_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(results_are_written_as_json_lines_and_as_sarif),
        file_test(safetensors_has_the_chosen_tensors_cast),
        file_test(shards_are_announced_one_by_one),
        file_test(a_hostile_checkpoint_is_rewritten_safe),
        file_test(a_state_dict_without_a_model_gets_a_warning),
        file_test(strictness_makes_a_warning_an_error),
        file_test(a_wrong_conversion_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
