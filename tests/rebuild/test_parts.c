/* What each maker keeps beside the elements: a value's class, its arguments and its state. */
#include "judging.h"
#include "rebuild/tensors.h"
#include "verify/changes.h"
#include "verify/rows/rows.h"

#define UTILS "torch._utils._rebuild_"
#define V2(hooks) UTILS "tensor_v2(" STORAGE ", 0, (2), (1), False, " hooks ")"
#define TWO "float32[2](1, 2)"
#define WITH_STATE(tensor, state) UTILS "parameter_with_state(" tensor ", False, None, " state ")"
#define FROM_TYPE(function, class, arguments, state)                                                                   \
    "torch._tensor._rebuild_from_type_v2(" function ", " class ", (" arguments "), " state ")"
#define LAYOUT(name) "torch.serialization._get_layout('torch.sparse_" name "')"
#define COO_PARTS(more) LAYOUT("coo") ", (" TENSOR " as 0, $0, (9)" more ")"
#define COO(more) UTILS "sparse_tensor(" COO_PARTS(more) ")"
#define NJT "torch.nested._internal.nested_tensor."
#define JAGGED(state)                                                                                                  \
    FROM_TYPE(NJT "_rebuild_njt", NJT "NestedTensor", "{'values': " TENSOR " as 0, 'offsets': $0}", state)
#define DTYPE(code) "numpy.dtype('" code "', False, True)"
#define RECONSTRUCT "numpy._core.multiarray._reconstruct"
#define START "(numpy.ndarray, (0), b'b')"
#define ARRAY_OF(class, state) RECONSTRUCT "(" class ", (0), b'b') with (1, " state ")"
#define ARRAY(state) ARRAY_OF("numpy.ndarray", state)
#define OBJECT DTYPE("O8") " with (3, '|', None, None, None, -1, -1, 63)"
#define ONE_BYTE "(1), " DTYPE("u1") ", False, b'a'"
#define SCALAR(code, data) "numpy.core.multiarray.scalar(" DTYPE(code) ", " data ")"
#define FROM_BUFFER(dtype, rest) "numpy._core.numeric._frombuffer(x'01020304', " dtype ", " rest ")"

/* Only a fault's cause is wanted of a file that does not open. */
static const char *shown(const char *notation, const char *(*show)(const tongs_value *root)) {
    span file = checkpoint_of(notation);
    tongs_document *document;
    tongs_error error;
    if (tongs_open_memory(file.data, file.size, NULL, &document, &error) != TONGS_OK) return spelt("%s", error.cause);
    const char *text = spelt("%s", show(tongs_document_root(document)));
    tongs_close(document);
    return text;
}

static void check_shown(const char *(*show)(const tongs_value *root), const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++)
        check_text_at(e->notation, shown(e->notation, show), e->wanted != NULL ? e->wanted : e->notation);
}

#define check_each(show, ...) check_shown(show, ARRAY_AND_COUNT(example, __VA_ARGS__))

static const char *class_name(const tongs_value *v) { return tongs_value_class(v).data; }

static const char *part_of(const tongs_value *v, tongs_part part) {
    return tongs_value_part(v, part) != NULL ? rendered(tongs_value_part(v, part)) : "nothing";
}

static const char *state_of(const tongs_value *v) { return part_of(v, TONGS_PART_STATE); }
static const char *arguments_of(const tongs_value *v) { return part_of(v, TONGS_PART_ARGUMENTS); }
static const char *state_of_last(const tongs_value *v) { return state_of(tongs_value_item(v, 1)); }
static const char *is_a_tensor(const tongs_value *v) { return tongs_value_kind(v) == TONGS_TENSOR ? "yes" : "no"; }

static const char *descriptor_of(const tongs_value *v) {
    return tongs_value_text(tongs_value_get(tongs_value_part(v, TONGS_PART_STATE), "dtype")).data;
}

static const char *keys_of_state(const tongs_value *v) {
    const tongs_value *dict = tongs_value_part(v, TONGS_PART_STATE);
    const char *keys = "";
    for (size_t i = 0; i < tongs_value_count(dict); i++)
        keys = spelt("%s%s%s", keys, i > 0 ? " " : "", tongs_value_text(tongs_value_key(dict, i)).data);
    return keys;
}

static void check_causes(const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++) {
        const char *cause = refusal(checkpoint_of(e->notation), NULL)->cause;
        if (strstr(cause, e->wanted) == NULL) check_text_at(e->notation, cause, e->wanted);
    }
}

#define check_all_causes(...) check_causes(ARRAY_AND_COUNT(example, __VA_ARGS__))

static void a_call_that_no_maker_understands_keeps_its_arguments(void **state) {
    (void)state;
    check_each(rendered, {"builtins.set(5)", NULL}, {"collections.OrderedDict(5)", NULL},
               {"collections.OrderedDict([[1, 2, 3]])", NULL}, {"collections.defaultdict(5)", NULL},
               {"collections.defaultdict(torch.bool)", "{}"}, {"collections.Counter(5)", NULL},
               {"torch.torch_version.TorchVersion@(5)", "torch.torch_version.TorchVersion(5)"},
               {"m.f({'state': {}})", NULL}, {"copyreg.__newobj__(m.C@(), 1)", "(1)"},
               {UTILS "parameter(m.C(), True, None)", NULL});
    check_each(arguments_of, {"collections.deque([1], 5)", "((), 5)"},
               {RECONSTRUCT "(numpy.ndarray, (1), b'b')", "(numpy.ndarray, (1), x'62')"},
               {RECONSTRUCT "(numpy.ndarray, (0), 5)", "(numpy.ndarray, (0), 5)"});
    check_each(class_name, {RECONSTRUCT "(" DTYPE("u1") ", (0), b'b')", RECONSTRUCT},
               {"numpy.ma.core._mareconstruct(numpy.ma.MaskedArray, 5, (0), 'b')", "numpy.ma.core._mareconstruct"},
               {FROM_BUFFER("numpy.dtype('u1', None, True)", "(4), 'C'"), "numpy._core.numeric._frombuffer"},
               {UTILS "parameter(" COO("") ", True, {0: 1})", UTILS "parameter"});
}

static void a_version_is_short(void **state) {
    (void)state;
#define VERSION "torch.torch_version.TorchVersion@('%s')"
    check_all_under("", {spelt(VERSION, repeated(SPAN("1"), 127).data), "safe"},
                    {spelt(VERSION, repeated(SPAN("1"), 128).data), "unchecked-call"});
}

static void states_are_merged_if_both_are_dicts(void **state) {
    (void)state;
    check_each(state_of, {"m.C@() with {'a': 1} with {'b': 2}", "{'a': 1, 'b': 2}"},
               {RECONSTRUCT "(m.Array, (0), b'b') with 1 with 2", "(1, 2)"});
}

static void a_tensor_has_a_state_only_if_it_has_attributes_or_hooks(void **state) {
    (void)state;
    check_each(state_of, {V2("None"), "nothing"}, {V2("{0: 1}"), "{'_backward_hooks': {0: 1}}"},
               {WITH_STATE(TENSOR, "None"), "nothing"}, {WITH_STATE(TENSOR, "{}"), "nothing"},
               {WITH_STATE(TENSOR, "({'a': 1}, {'b': 2})"), "{'a': 1, 'b': 2}"},
               {JAGGED("[1]"), "({'values': " TWO ", 'offsets': " TWO "}, [1])"});
    check_each(keys_of_state, {COO(""), "layout indices values size"},
               {COO(", True"), "layout indices values size is_coalesced"},
               {UTILS "sparse_tensor(" LAYOUT("csr") ", (" TENSOR " as 0, $0, $0, (9)))",
                "layout crow_indices col_indices values size"},
               {JAGGED("{'_values': $0, '_offsets': " TENSOR ", 'xvalues': $0}"), "values offsets _offsets xvalues"},
               {WITH_STATE(WITH_STATE(TENSOR, "{'values': 1}"), "{'_values': 1}"), "values _values"});
}

static void a_subclass_is_a_copy_of_the_tensor_under_its_own_name(void **state) {
    (void)state;
#define TAGGED(class) FROM_TYPE("torch.jit._pickle.restore_type_tag", class, TENSOR " as 0, ''", "{'a': 1}")
#define SPARSE_AS(class) FROM_TYPE(UTILS "sparse_tensor", class, COO_PARTS(""), "{}")
    check_each(rendered, {TAGGED("m.T"), TWO});
    check_each(state_of_last, {"[" TAGGED("m.T") ", $0]", "nothing"});
    check_each(class_name, {TAGGED("m.T"), "m.T"}, {TAGGED("torch.cuda.Tensor"), "torch.Tensor"},
               {SPARSE_AS("m.T"), UTILS "sparse_tensor"},
               {SPARSE_AS("torch.nn.parameter.Parameter"), UTILS "sparse_tensor"},
               {ARRAY_OF("numpy.matrix", ONE_BYTE), "numpy.matrix"});
}

static void a_call_is_passed_on_twice_at_most(void **state) {
    (void)state;
#define AGAIN(arguments) "torch._tensor._rebuild_from_type_v2, torch.Tensor, (" arguments "), {}"
#define INNERMOST UTILS "tensor, torch.Tensor, (" STORAGE ", 0, (2), (1)), {}"
    check_each(is_a_tensor, {"torch._tensor._rebuild_from_type_v2(" AGAIN(INNERMOST) ")", "yes"},
               {"torch._tensor._rebuild_from_type_v2(" AGAIN(AGAIN(INNERMOST)) ")", "no"});
}

static void a_tensor_of_a_device_keeps_its_view_unless_it_is_cast(void **state) {
    (void)state;
    span file = checkpoint_of(UTILS "device_tensor_from_cpu_tensor(" UTILS "tensor(" STORAGE
                                    ", 0, (2), (3)), torch.float32, 'xla', False)");
    assert_int_equal(tongs_tensor_strides(tongs_tensor_at(opened(file, NULL), 0))[0], 3);
}

static void a_tensors_first_wrong_argument_is_named(void **state) {
    (void)state;
#define BY_CHANNEL(numbers)                                                                                            \
    UTILS "qtensor(<('storage', torch.QUInt8Storage, '0', 'cpu', 24)>, 2, (2), (1), "                                  \
          "(torch.per_channel_affine, " numbers ", 0), False, None)"
#define BIG "'`L99999999999999999999\n'"
    check_all_causes(
        {BY_CHANNEL("(0.5, 0.5), [1, 1]"), "for each channel"}, {BY_CHANNEL("[0.5], ['a', 'b']"), "for each channel"},
        {NJT "_rebuild_njt({'values': 1, 'offsets': " TENSOR "})", "lacks its values"},
        {"torch.FloatTensor((1.0))", "wrong arguments"}, {"torch.FloatTensor() with (5, 0, (2), (1))", "not a storage"},
        {"torch.nn.parameter.Parameter(" TENSOR ", " BIG ")", "requires_grad"},
        {UTILS "device_tensor_from_cpu_tensor(" TENSOR ", torch.float32, 'xla', " BIG ")", "requires_grad"},
        {"torch._tensor._rebuild_from_type_v2(m.f, torch.Tensor, [], {})", "wrong arguments"},
        {spelt("_codecs.encode('%s', 'latin1')", repeated(SPAN("\xE2\x82\xAC"), 99).data), "not Latin-1"});
}

static void an_array_keeps_the_rest_of_its_state(void **state) {
    (void)state;
    check_each(state_of, {ARRAY_OF("m.Array", ONE_BYTE ", 5"), "{'extra': (5)}"});
    check_each(keys_of_state, {"numpy.ma.core._mareconstruct(numpy.ma.MaskedArray, numpy.ndarray, (0), 'b') with (1, "
                               "(0), " OBJECT ", False, [], b'', None)",
                               "dtype shape fortran_order extra"});
    check_each(descriptor_of, {ARRAY("(0), " OBJECT ", False, []"), "|O"},
               {ARRAY("(0), " DTYPE("V8") ", False, b''"), "|V8"},
               {ARRAY("(0), " DTYPE("m8") " with (4, '<', None, None, None, -1, -1, 0, (None, (b'ms', 1, 1, 1))), "
                                          "False, b''"),
                "<m8[ms]"});
}

static void a_string_of_python_2_gives_its_own_bytes(void **state) {
    (void)state;
    check_each(rendered, {ARRAY("(2), " DTYPE("u1") ", False, '~\xC3\xA9'"), "uint8[2](195, 169)"},
               {SCALAR("<u2", "'~\xC3\xA9'"), "43459"}, {SCALAR("U0", "'~\xFF'"), "''"},
               {SCALAR("<c16", "x'000000000000f03f0000000000000040'"), "builtins.complex(1.0, 2.0)"});
    check_all_under("", {SCALAR("u1", "'~\xFF\xFF'"), "unchecked-call"}, {SCALAR("u1", "'~ab'"), "safe"});
}

static void an_arrays_size_axes_and_dtype_are_checked(void **state) {
    (void)state;
#define WITH(code, rest) DTYPE(code) " with (3, '|', None, " rest ")"
    check_all_causes(
        {ARRAY("(4611686018427387904), " DTYPE("u2") ", False, b''"), "passes 2^63"},
        {ARRAY("(9223372036854775807), " DTYPE("u1") ", False, b''"), "and has 0"},
        {ARRAY("(1), " OBJECT ", False, (1)"), "lacks a list"},
        {FROM_BUFFER(DTYPE("u1"), "(2, 2), 'K', (2, 0)"), "axes"},
        {WITH("i2", "None, None, 2, -1, 0"), "size or a structure"},
        {WITH("S0", "None, None, 3, 1, 0"), "size or a structure"},
        {"numpy.dtype(ml_dtypes.int4, False, True) with (3, '<', None, (), {}, 1, 1, 64)", "size or a structure"},
        {WITH("V2", "('a'), {'a': (" DTYPE("u1") ", True)}, 2, 1, 16"), "not understood"},
        {WITH("V1", "(5), {'': (" DTYPE("u1") ", 0)}, 1, 1, 16"), "not understood"});
    check_each(rendered, {FROM_BUFFER(DTYPE("u1"), "(2, 2), 'C', (1, 0)"), "uint8[2, 2](1, 2, 3, 4)"});
    check_all_under("", {DTYPE("M8[sx"), "unchecked-call"}, {DTYPE("M8[00000000000001s]"), "safe"},
                    {DTYPE("f3"), "unchecked-call"}, {DTYPE("i24"), "unchecked-call"}, {DTYPE("c3"), "unchecked-call"});
}

static void only_dill_and_jax_make_an_array_from_its_parts(void **state) {
    (void)state;
#define PARTS "(" RECONSTRUCT ", " START ", (1, " ONE_BYTE "), {})"
    check_each(is_a_tensor, {"m._create_array" PARTS, "no"}, {"dill._dill.other" PARTS, "no"},
               {"m.f()" START " with (1, " ONE_BYTE ")", "no"},
               {"dill._dill.f()" START " with (1, " ONE_BYTE ")", "yes"});
    span file = pickled("jax._src.array._reconstruct_array" PARTS);
    assert_int_equal(tongs_tensor_count(opened(file, OPTIONS(.flags = TONGS_NO_LIBRARIES))), 1);
}

static void a_class_of_storages_or_tensors_is_known_by_its_ending(void **state) {
    (void)state;
    tongs_dtype dtype;
    assert_true(dtype_of_storage_class(SPAN("HalfStorage"), &dtype) && dtype == TONGS_FLOAT16);
    assert_false(dtype_of_storage_class(SPAN("HalfStoragx"), &dtype));
    assert_true(dtype_of_tensor_class(SPAN("HalfTensor"), &dtype) && dtype == TONGS_FLOAT16);
    assert_false(dtype_of_tensor_class(SPAN("HalfTensox"), &dtype));
}

static const type *adopted(value made) {
    judge_adopt(made);
    return as_object(made)->type;
}

static void only_a_whole_tensor_that_a_format_made_is_plain_or_gets_a_type(void **state) {
    (void)state;
    rig r;
    rig_start(&r, (tongs_options){0});
    heap h = {.arena = {.budget = r.budget}};
    value dense = empty_tensor(&h, TONGS_UINT8, &r.error), quantized = empty_tensor(&h, TONGS_QUINT8, &r.error);
    assert_ptr_equal(adopted(dense), &dense_tensor_type);
    assert_null(adopted(quantized));
    assert_true(is_plain_tensor(quantized));
    as_object(quantized)->state = NONE_VALUE;
    assert_ptr_equal(adopted(quantized), &composite_type);
    assert_false(is_plain_tensor(quantized));

    object *array = make_object(&h, sizeof(tensor_object), TONGS_OBJECT, &r.error);
    array->head.form = FORM_ARRAY;
    array->state = own_parts(&h, array, &r.error)->items = NONE_VALUE;
    assert_null(adopted(value_of(array)));

    value moved = tensor_moved(&h, dense, tongs_storage_retain(as_tensor(dense)->storage), &r.error);
    check_text(tongs_tensor_device(as_tensor(moved)).data, "cpu");
    as_object(moved)->callable = NONE_VALUE;
    assert_false(is_plain_tensor(moved));
    assert_true(set_label(&h, as_object(dense), "label", &r.error));
    assert_false(is_plain_tensor(dense));

    value storage = lost_storage(&h, TONGS_UINT8, 1, &r.error);
    const tongs_tensor *view = view_of(&h, storage, &r.error);
    assert_ptr_equal(view_of(&h, storage, &r.error), view);
    heap_clear(&h);
    rig_finish(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_call_that_no_maker_understands_keeps_its_arguments),
        file_test(a_version_is_short),
        file_test(states_are_merged_if_both_are_dicts),
        file_test(a_tensor_has_a_state_only_if_it_has_attributes_or_hooks),
        file_test(a_subclass_is_a_copy_of_the_tensor_under_its_own_name),
        file_test(a_call_is_passed_on_twice_at_most),
        file_test(a_tensor_of_a_device_keeps_its_view_unless_it_is_cast),
        file_test(a_tensors_first_wrong_argument_is_named),
        file_test(an_array_keeps_the_rest_of_its_state),
        file_test(a_string_of_python_2_gives_its_own_bytes),
        file_test(an_arrays_size_axes_and_dtype_are_checked),
        file_test(only_dill_and_jax_make_an_array_from_its_parts),
        file_test(a_class_of_storages_or_tensors_is_known_by_its_ending),
        file_test(only_a_whole_tensor_that_a_format_made_is_plain_or_gets_a_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
