/* The formats that describe their tensors in JSON: torch.export's .pt2, model.json, shard indexes and safetensors.
 * The JSON here is written with single quotes. */
#include "format/safetensors.h"
#include "samples.h"

#define PT2(...) TORCH_ZIP({"archive_format", SPAN("pt2")}, __VA_ARGS__)
#define CONFIG "data/weights/model_weights_config.json"
#define ONE "[{'as_int': 1}]"

static span weight_config(int dtype, int layout, const char *sizes) {
    return json(
        spelt("{'config': {'w': {'path_name': 'weight_0', 'tensor_meta': {'dtype': %d, 'layout': %d, 'sizes': %s, "
              "'strides': " ONE ", 'storage_offset': {'as_int': 0}, 'device': {'type': 'cpu'}}}}}",
              dtype, layout, sizes));
}

static span pt2_of(span config, span weight) { return PT2({CONFIG, config}, {"data/weights/weight_0", weight}); }

/* The numbers are those of ScalarType in torch/_export/serde/schema.py. */
static void torch_export_numbers_its_dtypes(void **state) {
    (void)state;
    static const struct {
        int number;
        const char *name;
    } dtypes[] = {{1, "uint8"},   {7, "float32"},        {12, "bool"},  {13, "bfloat16"},
                  {28, "uint16"}, {29, "float8_e4m3fn"}, {35, "uint64"}};
    for (size_t i = 0; i < COUNT_OF(dtypes); i++) {
        const tongs_document *document = opened(pt2_of(weight_config(dtypes[i].number, 7, ONE), SIX_FLOATS), NULL);
        check_text(tongs_dtype_name(tongs_tensor_dtype(tongs_tensor_at(document, 0))), dtypes[i].name);
    }
    static const int others[] = {0, 14, 27, 36};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        check_refusal(pt2_of(weight_config(others[i], 7, ONE), SIX_FLOATS), "dtype or layout");
}

static void a_pt2_describes_each_weight_once(void **state) {
    (void)state;
    span sound = weight_config(7, 7, ONE),
         by_pickle = json("{'config': {'w': {'path_name': 'weight_0', 'use_pickle': true}}}");
    check_root(pt2_of(sound, SPAN("")), "{'w': float32[1]}");
    check_root(pt2_of(weight_config(7, 7, "[{'as_int': 0}]"), SPAN("")), "{'w': float32[0]()}");
    check_root(pt2_of(by_pickle, zip_checkpoint(pickled("5"))), "{'w': 5}");
    check_refusal(pt2_of(by_pickle, SPAN("")), "could not be read");
    check_refusal(pt2_of(weight_config(7, 1, ONE), SIX_FLOATS), "dtype or layout");
    check_refusal(pt2_of(weight_config(7, 7, "1"), SIX_FLOATS), "not a tuple or list");
    check_refusal(pt2_of(json("{'config': []}"), SIX_FLOATS), "no `config`");
    check_refusal(PT2({CONFIG, sound}), "is missing");
    span whole = zip_checkpoint(pickled("{'w': 1, 'v': 2}"));
    check_root(PT2({"data/weights/model.pt", whole}, {"data/weights/other.pt", whole}, {"data/weights/note", whole}),
               "{'w': 1, 'v': 2, 'other.w': 1, 'other.v': 2}");
    check_refusal(PT2({"data/weights/model.pt", whole}, {"data/constants/model.pt", whole}),
                  "two weights are named `w`");
}

static span model_of(const char *module, const char *tensor, const char *attributes) {
    span description =
        json(spelt("{'mainModule': {'name': 'm', %s}, 'tensors': [{'data': {'key': 't'}, %s}]}", module, tensor));
    return TORCH_ZIP({"model.json", description}, {"t", SIX_FLOATS},
                     {"attributes.pkl", attributes != NULL ? pickled(attributes) : SPAN("")});
}

#define PARAMETER(id) "'parameters': [{'name': 'w', 'tensorId': " id "}]"
#define FLOAT "'dataType': 'FLOAT'"
#define QUANTIZED(zero) "'dataType': 'UINT8', 'isQuantized': true, 'scale': 0.5, 'zeroPoint': " zero

static const char *first_tensor(const char *description) {
    return rendered_tensor(tongs_tensor_at(opened(model_of(PARAMETER("0"), description, NULL), NULL), 0));
}

static void each_field_of_a_tensor_in_model_json_is_checked(void **state) {
    (void)state;
    check_text(first_tensor(FLOAT ", 'dims': [2], 'strides': ['2'], 'offset': 1"), "float32[2](2, 4)");
    check_text(first_tensor(FLOAT ", 'dims': [1], 'strides': ['9223372036854775807']"), "float32[1](1)");
    check_text(first_tensor(QUANTIZED("'1'") ", 'offset': 2"), "quint8[](128)");
    static const example faults[] = {
        {"'dataType': 'STRING'", "dataType"},
        {FLOAT ", 'dims': ['x', '1']", "not made of integers"},
        {FLOAT ", 'dims': ['1'], 'strides': ['9223372036854775808']", "not made of integers"},
        {QUANTIZED("0.5"), "not made of integers"},
    };
    for (const example *e = faults; e < faults + COUNT_OF(faults); e++)
        check_refusal_at(e->notation, model_of(PARAMETER("0"), e->notation, NULL), e->wanted);
    check_refusal(TORCH_ZIP({"model.json", json("{'tensors': [{'data': {'key': 'absent'}}]}")}), "`absent` is missing");
    check_refusal(TORCH_ZIP({"model.json", json("{'mainModule': {}, 'main_module': {}}")}), "`main_module`");
    check_verdict(ZIP({"a/model.json", json("{}")}), "safe");
}

static void an_index_in_model_json_lies_inside_its_table(void **state) {
    (void)state;
    check_refusal(model_of(PARAMETER("'x'"), FLOAT, NULL), "its table lacks");
    check_refusal(model_of("'attributes': [{'name': 'a', 'id': 1}]", FLOAT, "[5]"), "its table lacks");
    check_refusal(model_of(PARAMETER("0") ", 'attributes': [{'name': 'w', 'id': 0}]", FLOAT, "[5]"), "two members");
    check_refusal(model_of(PARAMETER("0"), FLOAT, "[torch.jit._pickle.build_tensor_from_id(1)]"),
                  "no tensor of this index");
    check_refusal(model_of(PARAMETER("0"), FLOAT, "[torch.jit._pickle.build_tensor_from_id(-1)]"),
                  "no tensor of this index");
}

static span safetensors_of(const char *header, size_t size) {
    return JOINED(little_endian(strlen(header), 8), json(header), span_head(SIX_FLOATS, size));
}

static const tongs_report *index_of(const char *weight_map) {
    scratch_write("index.json", json(spelt("{'weight_map': %s}", weight_map)));
    return scanned_path("index.json", NULL);
}

static void an_index_names_a_shard_for_each_key(void **state) {
    (void)state;
    scratch_write("a.bin", zip_checkpoint(pickled("{'a': 1}")));
    scratch_write("both.bin", zip_checkpoint(pickled("{'a': 1, 'b': 2}")));
    scratch_write("text.bin", SPAN("no shard\n"));
    scratch_write("a.safetensors", safetensors_of("{'a': {'data_offsets': [0, 4]}}", 4));
    check_finding(index_of("{'a': 'a.bin', 'b': 'both.bin'}"), "repeats a key");
    check_finding(index_of("{'a': 5}"), "names no file");
    check_finding(index_of("{'a': 'text.bin'}"), "not a state dict");
    check_text(tongs_report_format(index_of("{'a': 'a.safetensors'}")), "safetensors");
    check_report(index_of("{}"), "unrecognised");
    check_report(index_of("['a', 'a.bin']"), "unrecognised");
    check_verdict(
        ZIP({"index.json", json("{'weight_map': {'a': 'a.bin'}}")}, {"a.bin", zip_checkpoint(pickled("{'a': 1}"))}),
        "safe");
}

static void a_safetensors_header_accounts_for_all_of_its_data(void **state) {
    (void)state;
    check_report(
        scanned(safetensors_of("{'__metadata__': {}, 'a': {'data_offsets': [0, 0]}, 'b': {'data_offsets': [0, 4]}}", 4),
                NULL),
        "safe");
    static const char *const ranges[] = {"['0', 0]", "[0, '0']", "[1, 0]", "5", "[0, 0, 0]"};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        check_finding_at(ranges[i], scanned(safetensors_of(spelt("{'a': {'data_offsets': %s}}", ranges[i]), 0), NULL),
                         "damaged safetensors");
    check_finding(scanned(safetensors_of("{'a': {'data_offsets': [1, 5]}}", 4), NULL), "truncated");
    check_finding(scanned(safetensors_of("{'a': {'data_offsets': [1, 4]}}", 4), NULL), "does not account");
    check_finding(scanned(span_head(safetensors_of("{'a': {'data_offsets': [0, 0]}}", 0), 20), NULL),
                  "damaged safetensors");
}

/* The header's length spells gzip's magic, and a flag for a checksum that zlib tests and Python's gzip passes over. */
static void safetensors_may_not_be_a_gzip_stream_that_only_python_reads(void **state) {
    (void)state;
    enum { LENGTH = 0x02088B1F };
    span file = JOINED(little_endian(LENGTH, 8), SPAN("{}"), repeated(SPAN(" "), LENGTH - 2));
    check_report(scanned(file, NULL), "malformed");
}

static span one_tensor(const char *dtype, const char *shape, size_t size) {
    return safetensors_of(spelt("{'a': {'dtype': '%s', 'shape': %s, 'data_offsets': [0, %zu]}}", dtype, shape, size),
                          size);
}

static void a_safetensors_shape_gives_the_size_and_counts_four_bit_values(void **state) {
    (void)state;
    check_root(one_tensor("F4", "[3, 2]", 3), "{'a': float4_e2m1fn_x2[3, 1](0, 0, 128)}");
    assert_error(refusal(one_tensor("F4", "[2, 3]", 3), NULL), TONGS_E_UNSUPPORTED, "not whole pairs");
    assert_error(refusal(one_tensor("F4", "[]", 1), NULL), TONGS_E_UNSUPPORTED, "not whole pairs");
    assert_error(refusal(one_tensor("F4", "5", 1), NULL), TONGS_E_MALFORMED, "not a tuple or list");
    assert_error(refusal(one_tensor("F6", "[4]", 3), NULL), TONGS_E_UNSUPPORTED, "dtype of `a`");
    assert_error(refusal(one_tensor("F32", "[1]", 8), NULL), TONGS_E_MALFORMED, "the wrong size");
    assert_error(refusal(one_tensor("F32", "[3]", 8), NULL), TONGS_E_MALFORMED, "the wrong size");
}

static void safetensors_has_no_overlap_and_no_hole(void **state) {
    (void)state;
    check_rules(safetensors_of("{}", 0), "");
    check_scan(safetensors_of("{'a': {'data_offsets': [0, 4]}, 'b': {'data_offsets': [0, 4]}}", 4), "does not account");
    check_scan(safetensors_of("{'a': {'data_offsets': [0, 2]}, 'b': {'data_offsets': [0, 2]}}", 4), "does not account");
    check_scan(safetensors_of("{'a': {'data_offsets': [1, 3]}}", 4), "does not account");
    check_scan(safetensors_of("{'a': {'data_offsets': [0, 8]}}", 4), "is truncated");
    check_format(safetensors_of("{'a': {'data_offsets': [0, 8]}}", 4), "unrecognised");
    check_format(safetensors_of("{]", 0), "unrecognised");
}

/* The file may have changed since it was judged. */
static void safetensors_is_checked_again_as_it_is_opened(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    source *input = rig_input(&r, one_tensor("U8", "[4]", 4));
    heap h = {.arena = {.budget = r.budget}};
    safetensors_file file = {0};
    assert_false(safetensors_open(&h, extent_part(source_whole(input), 0, 20), &file, &r.error));
    assert_error(&r.error, TONGS_E_MALFORMED, "header is truncated");
    assert_true(safetensors_open(&h, extent_part(source_whole(input), 0, input->size - 1), &file, &r.error));
    assert_false(exists(safetensors_tensor(&h, &file, SPAN("a"), 4, &r.error)));
    assert_error(&r.error, TONGS_E_MALFORMED, "lacks `a`");
    heap_clear(&h);
    source_release(input);
    rig_finish(&r);
}

static const char *root_of_index(const char *weight_map) {
    scratch_write("index.json", json(spelt("{'weight_map': %s}", weight_map)));
    tongs_document *document;
    tongs_error error;
    if (tongs_open_path("index.json", NULL, &document, &error) != TONGS_OK) return spelt("%s", error.cause);
    const char *root = rendered(tongs_document_root(document));
    tongs_close(document);
    return root;
}

static void shards_of_both_kinds_make_one_dict(void **state) {
    (void)state;
    scratch_write("one", one_tensor("U8", "[1]", 1));
    scratch_write("again", one_tensor("U8", "[1]", 1));
    scratch_write("two", pickled("{'b': 1, 'c': 2}"));
    check_text(root_of_index("{'a': 'one', 'b': 'two', 'c': 'two'}"), "{'b': 1, 'c': 2, 'a': uint8[1](0)}");
    check_text(tongs_report_format(scanned_path("index.json", NULL)), "safetensors");
    check_text(root_of_index("{'a': 'one', 'b': 'again'}"), "two shards hold `a`");
    check_text(root_of_index("{'a': 'one', 'b': 'one'}"), "the shard `one` lacks `b`");
    check_text(root_of_index("{'a': 'two'}"), "the shard `two` lacks `a`");
}

static void an_index_is_a_bystander_only_if_all_of_its_shards_are_absent(void **state) {
    (void)state;
    assert_non_null(tongs_report_bystander(index_of("{'a': 'absent', 'b': 'lacking'}")));
    assert_null(tongs_report_bystander(index_of("{'a': 'absent', 'b': '../other'}")));
    check_rules(json("{'weight_map': {'a': 'a.bin', 'b': 5}}"), "malformed");
    span index = json("{'weight_map': {'a': 'a.bin'}}"), shard = pickled("{'a': 1}");
    check_rules(ZIP({"m/index.json", index}, {"m/a.bin", shard}), "");
    check_rules(ZIP({"m/index.json", index}, {"a.bin", shard}), "unjudged-file");
}

static void a_pt2s_constants_and_parameters_are_told_apart(void **state) {
    (void)state;
    span plain = weight_config(7, 7, ONE), start = json("{'config': {'w': {");
    span parameter = JOINED(start, json("'is_param': true, "), span_after(plain, start.size));
    check_text(rendered_names(opened(pt2_of(parameter, SIX_FLOATS), NULL)), "w:p");
    span constants = PT2({"data/constants/model_constants_config.json", plain}, {"data/constants/weight_0", SIX_FLOATS},
                         {"other.pt", pickled("{'v': 1}")});
    check_text(rendered_names(opened(constants, NULL)), "w");
    check_root(constants, "{'w': float32[1](1)}");
    check_scan(pt2_of(altered(parameter, SPAN("as_int\": 0"), SPAN("as_sym")), SIX_FLOATS), "integer");
    check_scan(pt2_of(weight_config(7, 7, "[{'as_expr': 's0'}]"), SIX_FLOATS), "integer");
    check_scan(pt2_of(plain, SPAN("12345")), "holds 5 bytes");
    check_scan(pt2_of(SPAN("{"), SIX_FLOATS), "the JSON is truncated");
}

static span module_with_tables(const char *module, const char *attributes, const char *states) {
    return TORCH_ZIP({"model.json", json(spelt("{'mainModule': {%s}}", module))},
                     {"attributes.pkl", pickled(attributes)}, {"states.pkl", pickled(states)});
}

static void a_modules_own_state_comes_before_that_in_states_pkl(void **state) {
    (void)state;
    span file = module_with_tables("'getStateAttributeId': 0, 'attributes': [{'name': 'a', 'id': 1}]", "[5, 6]", "[7]");
    const tongs_value *root = tongs_document_root(opened(file, NULL));
    check_text(rendered(tongs_value_part(root, TONGS_PART_STATE)), "5");
    check_text(rendered(tongs_module_find(tongs_value_module(root), "a")->value), "6");
    check_scan(module_with_tables("", "[]", "[]"), "fewer entries");
    check_scan(module_with_tables("'attributes': [{'id': -2}]", "[5]", "[1]"), "its table lacks");
    check_scan(module_with_tables("'attributes': [{'id': 0.0}]", "[5]", "[1]"), "its table lacks");
    check_scan(module_with_tables("'submodules': [5, {'name': 'a'}]", "[]", "[1, 2, 3]"), "lacks its description");
    check_scan(module_with_tables("'submodules': [5, {'a_b': 1}]", "[]", "[1, 2, 3]"), "lacks its description");
}

static void a_tensor_in_model_json_is_described_whole(void **state) {
    (void)state;
    const tongs_document *document = opened(model_of(PARAMETER("0"), FLOAT ", 'requiresGrad': true", NULL), NULL);
    assert_int_equal(tongs_tensor_flags(tongs_tensor_at(document, 0)), TONGS_TENSOR_REQUIRES_GRAD);
    check_scan(model_of(PARAMETER("0"), FLOAT ", 'offset': 'x'", NULL), "not made of integers");
    check_scan(model_of(PARAMETER("0"), FLOAT ", 'is_quantized': true", NULL), "`is_quantized`");
    check_rules(model_of(PARAMETER("0"), QUANTIZED("0") ", 'offset': 24", NULL), "malformed");
    check_scan(model_of(PARAMETER("0"), FLOAT, "[torch.jit._pickle.build_tensor_from_id(False)]"),
               "no tensor of this index");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(torch_export_numbers_its_dtypes),
        file_test(a_pt2_describes_each_weight_once),
        file_test(each_field_of_a_tensor_in_model_json_is_checked),
        file_test(an_index_in_model_json_lies_inside_its_table),
        file_test(an_index_names_a_shard_for_each_key),
        file_test(a_safetensors_header_accounts_for_all_of_its_data),
        file_test(safetensors_may_not_be_a_gzip_stream_that_only_python_reads),
        file_test(a_safetensors_shape_gives_the_size_and_counts_four_bit_values),
        file_test(safetensors_has_no_overlap_and_no_hole),
        file_test(safetensors_is_checked_again_as_it_is_opened),
        file_test(shards_of_both_kinds_make_one_dict),
        file_test(an_index_is_a_bystander_only_if_all_of_its_shards_are_absent),
        file_test(a_pt2s_constants_and_parameters_are_told_apart),
        file_test(a_modules_own_state_comes_before_that_in_states_pkl),
        file_test(a_tensor_in_model_json_is_described_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
