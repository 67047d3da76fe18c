/* Every form in which PyTorch has pickled a tensor. The storage holds the numbers 1 to 6. */
#include "checks.h"

#define V2 "torch._utils._rebuild_tensor_v2"
#define VIEW(geometry) V2 "(" STORAGE ", " geometry ", False, " HOOKS ")"
#define STORAGE_OF(class, count) "<('storage', torch." class ", '0', 'cpu', " count ")>"
#define V3(geometry, dtype)                                                                                            \
    "torch._utils._rebuild_tensor_v3(" STORAGE_OF("storage.UntypedStorage", "24") ", " geometry ", False, " HOOKS      \
                                                                                  ", " dtype ")"
#define FROM_TYPE(class, state)                                                                                        \
    "torch._tensor._rebuild_from_type_v2(" V2 ", " class ", (" STORAGE ", 0, (2), (1), False, " HOOKS "), " state ")"
#define QUANTIZED(scheme)                                                                                              \
    "torch._utils._rebuild_qtensor(" STORAGE_OF("QUInt8Storage", "24") ", 2, (2), (1), " scheme ", False, " HOOKS ")"
#define SPARSE(layout, data)                                                                                           \
    "torch._utils._rebuild_sparse_tensor(torch.serialization._get_layout('torch." layout "'), (" data "))"
#define NESTED(sizes, strides, offsets)                                                                                \
    "torch._utils._rebuild_nested_tensor(" TENSOR ", torch.LongTensor(" sizes "), torch.LongTensor(" strides           \
    "), torch.LongTensor(" offsets "))"
#define PARAMETER "torch.nn.parameter.Parameter"
#define VARIABLE "torch.autograd.variable.Variable"
#define OLD_TENSOR "torch._utils._rebuild_tensor(" STORAGE ", 0, (2), (1))"

static const tongs_tensor *tensor_from(const char *notation) {
    return tongs_tensor_at(opened(zip_checkpoint(pickled(notation)), NULL), 0);
}

static void views_give_their_elements_in_order(void **state) {
    (void)state;
    static const example examples[] = {
        {VIEW("0, (2, 3), (3, 1)"), "float32[2, 3](1, 2, 3, 4, 5, 6)"},
        {VIEW("0, (3, 2), (1, 3)"), "float32[3, 2](1, 4, 2, 5, 3, 6)"},
        {VIEW("1, (2, 2), (0, 4)"), "float32[2, 2](2, 6, 2, 6)"},
        {VIEW("5, (), ()"), "float32[](6)"},
        {VIEW("6, (0, 9), (9, 1)"), "float32[0, 9]()"},
        {STORAGE, "float32[6](1, 2, 3, 4, 5, 6)"},
        {"<('storage', torch.FloatStorage, 0, 'cpu', 6)>", "float32[6](1, 2, 3, 4, 5, 6)"},
        {V3("1, (2), (2)", "torch.uint16"), "uint16[2](16256, 16384)"},
        {V2 "(" STORAGE ", 0, (2), (1), False, None, {'neg': True})", "float32[2](-1, -2)"},
        {"torch._utils._rebuild_meta_tensor_no_storage(torch.int8, (2, 3), (3, 1), False)", "int8[2, 3]"},
        {"torch._utils._rebuild_device_tensor_from_cpu_tensor(" TENSOR ", torch.bfloat16, 'xla:0', False)",
         "bfloat16[2](1, 2)"},
        {FROM_TYPE("torch.Tensor", "{'note': 1}"), "float32[2](1, 2)"},
        {QUANTIZED("(torch.per_tensor_affine, 0.5, 1)"), "quint8[2](128, 63)"},
        {"torch.FloatStorage([1.5, 2.0])", "float32[2](1.5, 2)"},
        {"torch.LongTensor([[1, 2], [3, 4]])", "int64[2, 2](1, 2, 3, 4)"},
        {"torch.nn.backends.thnn._get_thnn_function_backend()", "None"},
    };
    check_honest(examples, COUNT_OF(examples));
}

static void every_historical_form_gives_the_same_tensor(void **state) {
    (void)state;
    static const struct {
        const char *notation;
        bool is_parameter, requires_grad;
    } forms[] = {
        {"torch.FloatTensor() with (" STORAGE ", 0, (2), (1))", false, false},
        {"torch.cuda.FloatTensor() with (" STORAGE ", 0, torch.Size((2)), (1))", false, false},
        {"torch.FloatTensor([1.0, 2.0])", false, false},
        {OLD_TENSOR, false, false},
        {VARIABLE "@() with (" OLD_TENSOR ", None, None, True, False)", false, true},
        {PARAMETER "@() with (" OLD_TENSOR ", None, " HOOKS ", False, False)", true, false},
        {VARIABLE "(" OLD_TENSOR ") with (False, False, None)", false, false},
        {PARAMETER "(" OLD_TENSOR ") with (True, False, " HOOKS ")", true, true},
        {"copy_reg.__newobj__(" VARIABLE ") with (" OLD_TENSOR ", None, None, False, False)", false, false},
        {"copy_reg.__newobj__(" PARAMETER ", " OLD_TENSOR ") with (True, False, None)", true, true},
        {V2 "(" STORAGE ", 0, (2), (1), True, None)", false, true},
        {PARAMETER "(" TENSOR ", False)", true, false},
        {"torch._utils._rebuild_parameter(" TENSOR ", True, " HOOKS ")", true, true},
        {"torch._utils._rebuild_parameter_with_state(" TENSOR ", False, " HOOKS ", ({'a': 1}, {'b': 2}))", true, false},
        {"torch.tensor._rebuild_from_type(" V2 ", torch.Tensor, (" STORAGE ", 0, (2), (1), False, None), {})", false,
         false},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        check_honest(&(example){forms[i].notation, "float32[2](1, 2)"}, 1);
        const tongs_tensor *t = tensor_from(forms[i].notation);
        assert_int_equal(tongs_tensor_role(t), forms[i].is_parameter ? TONGS_ROLE_PARAMETER : TONGS_ROLE_TENSOR);
        assert_int_equal(tongs_tensor_flags(t), forms[i].requires_grad ? TONGS_TENSOR_REQUIRES_GRAD : 0);
    }
}

static void wrapping_a_tensor_leaves_it_as_it_was(void **state) {
    (void)state;
    span file = zip_checkpoint(pickled("[" TENSOR " as 0, torch._utils._rebuild_parameter($0, True, None), $0]"));
    check_text(rendered_names(opened(file, NULL)), "0 1:p 2");
}

static void the_device_and_lazy_bits_are_kept(void **state) {
    (void)state;
    const tongs_tensor *t = tensor_from(
        V2 "(<('storage', torch.ComplexFloatStorage, '0', 'cuda:1', 3)>, 0, (1), (1), False, None, {'conj': True})");
    assert_string_equal(tongs_tensor_device(t).data, "cuda:1");
    assert_int_equal(tongs_tensor_flags(t), TONGS_TENSOR_CONJUGATE);
    char bytes[8];
    assert_int_equal(tongs_tensor_read(t, 0, bytes, sizeof bytes, 0, NULL), TONGS_OK);
    assert_memory_equal(bytes, "\0\0\x80\x3F\0\0\0\xC0", sizeof bytes);
}

static void a_tensor_of_parts_is_listed_as_its_parts(void **state) {
    (void)state;
    static const example examples[] = {
        {SPARSE("sparse_coo", TENSOR ", " TENSOR ", torch.Size((9)), True"), "t.indices t.values"},
        {SPARSE("sparse_coo", TENSOR ", " TENSOR ", (9)"), "t.indices t.values"},
        {SPARSE("sparse_csr", TENSOR " as 0, $0, $0, (1, 9)"), "t.crow_indices t.col_indices t.values"},
        {SPARSE("sparse_bsc", TENSOR " as 0, $0, $0, (1, 9)"), "t.ccol_indices t.row_indices t.values"},
        {NESTED("[[2]]", "[[1]]", "[0]"), "t.buffer t.sizes t.strides t.offsets"},
        {"torch.nested._internal.nested_tensor._rebuild_njt({'values': " TENSOR " as 0, 'offsets': $0})",
         "t.values t.offsets"},
        {QUANTIZED("(torch.per_tensor_affine, 0.5, 1)"), "t t.scale t.zero_point"},
        {QUANTIZED("(torch.per_channel_affine, [0.5, 0.25], [1, 2], 0)"), "t t.scales t.zero_points"},
        {FROM_TYPE("torch.Tensor", "{'mask': " TENSOR "}"), "t t.mask"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++) {
        span file = zip_checkpoint(pickled(spelt("{'t': %s}", e->notation)));
        check_verdict_at(e->notation, file, NULL, "safe");
        check_text_at(e->notation, rendered_names(opened(file, NULL)), e->wanted);
    }
}

static void wrong_arguments_are_a_fault_and_never_an_inert_object(void **state) {
    (void)state;
    static const char *const notations[] = {
        VIEW("5, (2), (1)"),
        VIEW("0, (2), (6)"),
        VIEW("-1, (2), (1)"),
        VIEW("1, (2), (-1)"),
        VIEW("0, (-1), (1)"),
        VIEW("0, (2), (1, 1)"),
        VIEW("0, (3), (4611686018427387904)"),
        VIEW("4611686018427387904, (1), (1)"),
        VIEW("0.0, (2), (1)"),
        VIEW("0, (2.0), (1)"),
        VIEW("0, 2, 1"),
        VIEW("0, (2)"),
        TENSOR_ON("b'12345678'"),
        TENSOR_ON("None"),
        TENSOR_ON(TENSOR),
        TENSOR_ON(STORAGE_OF("FloatStorage", "7")),
        TENSOR_ON(STORAGE_OF("FloatStorage", "-6")),
        TENSOR_ON(STORAGE_OF("FloatStorage", "4611686018427387910")),
        TENSOR_ON(STORAGE_OF("float32", "6")),
        TENSOR_ON("<('storage', torch.FloatStorage, '1', 'cpu', 6)>"),
        TENSOR_ON("<('other', torch.FloatStorage, '0', 'cpu', 6)>"),
        V3("0, (4), (1)", "torch.uint64"),
        V3("0, (1), (1)", "'float32'"),
        V3("0, (1), (1)", "torch.per_tensor_affine"),
        V2 "(" STORAGE ", 0, (2), (1), False, None, {'other': True})",
        TENSOR " add {0: 9.0}",
        TENSOR " add [1]",
        STORAGE " add {0: 9.0}",
        STORAGE " with {}",
        TENSOR " with {'a': 1}",
        "torch.FloatTensor() with (" STORAGE ", 5, (2), (1))",
        "torch.LongTensor() with (" STORAGE ", 0, (2), (1))",
        "torch.FloatTensor(99)",
        "torch.FloatStorage(99)",
        "torch.FloatTensor([[1.0], [1.0, 2.0]])",
        "torch.FloatTensor(['a'])",
        "torch._utils._rebuild_tensor(" STORAGE ", 0, (7), (1))",
        "torch._utils._rebuild_parameter(5, True, None)",
        PARAMETER "(5)",
        VARIABLE "@() with (5, None, None, False, False)",
        "torch._utils._rebuild_meta_tensor_no_storage(torch.int8, (2), (), False)",
        "torch._utils._rebuild_device_tensor_from_numpy(5, torch.int8, 'xla', False)",
        "torch._utils._rebuild_nested_tensor(1, 2, 3, 4)",
        "torch.nested._internal.nested_tensor._rebuild_njt({})",
        QUANTIZED("(torch.per_tensor_symmetric, 0.5, 1)"),
        QUANTIZED("(torch.per_channel_affine, [0.5], [1], 0)"),
        QUANTIZED("(torch.per_channel_affine, [0.5, 0.5], [1, 1], 1)"),
        SPARSE("strided", TENSOR ", " TENSOR ", (9)"),
        SPARSE("sparse_csr", TENSOR ", " TENSOR ", (9)"),
        SPARSE("sparse_coo", TENSOR ", " TENSOR ", (9)") " with {}",
        FROM_TYPE("torch.Tensor", "{'data': " TENSOR "}"),
        "torch.storage._load_from_bytes(b'no checkpoint')",
    };
    for (size_t i = 0; i < COUNT_OF(notations); i++) check_verdicts(&(example){notations[i], "invalid"}, 1);
}

static void what_a_reconstructor_would_call_or_set_is_judged(void **state) {
    (void)state;
    static const example examples[] = {
        {"torch._tensor._rebuild_from_type_v2(os.system, torch.Tensor, ('echo tongs'), {})", "dangerous-call"},
        {"torch._tensor._rebuild_from_type_v2(builtins.bytearray, torch.Tensor, (99999999999), {})", "unchecked-call"},
        {FROM_TYPE("m.Subclass", "{}"), "unknown-global"},
        {FROM_TYPE("argparse.Namespace", "{}"), "unchecked-call"},
        {FROM_TYPE("torch.Tensor", "{'set_': builtins.set}"), "unchecked-state"},
        {FROM_TYPE("torch.Tensor", "(None, {'__class__': argparse.Namespace})"), "unchecked-state"},
        {FROM_TYPE("torch.Tensor", "{'a': torch.storage._load_from_bytes}"), "unchecked-state"},
        {"torch._utils._rebuild_parameter_with_state(" TENSOR ", True, None, {'to': builtins.set})", "unchecked-state"},
        {V2 "(" STORAGE ", 0, (2), (1), False, {0: m.hook})", "unchecked-state"},
        {V2 "(" STORAGE ", 0, (2), (1), False, builtins.getattr)", "unchecked-call"},
        {TENSOR_ON("<('storage', m.FloatStorage, '0', 'cpu', 6)>"), "unknown-global"},
        {"torch._utils._rebuild_wrapper_subclass(m.Wrapper, torch.int8, (2), (1), 0, "
         "torch.serialization._get_layout('torch.strided'), torch.device('cpu'), False)",
         "unknown-global"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

/* PyTorch dies of each of these when it loads or prints the tensor. */
static void a_tensor_has_the_parts_that_native_code_expects(void **state) {
    (void)state;
    static const example examples[] = {
        {TENSOR_ON(STORAGE_OF("QInt8Storage", "24")), "unchecked-call"},
        {V3("0, (1), (1)", "torch.qint8"), "unchecked-call"},
        {NESTED("[[1], [1]]", "[[1], [1]]", "[[], []]"), "unchecked-call"},
        {NESTED("[[1, 1], [1, 1]]", "[[], []]", "[0, 0]"), "unchecked-call"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void a_checkpoint_in_bytes_is_loaded_and_judged(void **state) {
    (void)state;
    const char *notation = TENSOR_ON("torch.storage._load_from_bytes(?)");
    span honest = stream_checkpoint(pickled("<('storage', torch.FloatStorage, '0', 'cpu', 6, None)>"), true);
    check_verdict(pickled_around(notation, honest), "safe");
    check_root(pickled_around(notation, honest), "float32[2](1, 2)");
    check_verdict(pickled_around(notation, pickled(PAYLOAD)), "dangerous-call");
    check_verdict(pickled_around(notation, zip_checkpoint(pickled(PAYLOAD))), "dangerous-call");
    check_verdict(pickled_around(notation, span_head(honest, honest.size - 1)), "invalid");
}

static void hooks_are_never_written_into_a_state_that_is_no_dict(void **state) {
    (void)state;
    static const char *const states[] = {"1094795585", "1.5", "'text'", "[1]", "(1, 2, 3)", TENSOR};
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        const char *notation =
            spelt("torch._utils._rebuild_parameter(torch._utils._rebuild_parameter_with_state(" TENSOR
                  ", False, {}, %s), False, 1)",
                  states[i]);
        check_verdicts(&(example){notation, "malformed"}, 1);
    }
}

static void dynamos_marks_on_a_jagged_tensor_are_data(void **state) {
    (void)state;
    static const example examples[] = {
        {FROM_TYPE("torch.Tensor", "{'_dynamo_dynamic_range': builtins.set([torch._dynamo.decorators._DimRange@() with "
                                   "[0, None, None]])}"),
         "safe"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void what_python_shares_is_not_changed_after_its_check(void **state) {
    (void)state;
#define WITH_DICT                                                                                                      \
    "torch._tensor._rebuild_from_type(torch._utils._rebuild_tensor, " PARAMETER ", (None, 0, (), ()), {} as 0)"
#define ON_DEVICE "torch._utils._rebuild_device_tensor_from_cpu_tensor(" TENSOR " as 0, torch.float32, 'cpu', False)"
    static const example examples[] = {
        {"[" WITH_DICT ", $0]", "safe"},
        {"[" WITH_DICT ", $0 add {'__setstate__': builtins.set}]", "unchecked-state"},
        {ON_DEVICE " with (False, False, None)", "malformed"},
        {"[" ON_DEVICE ", $0 with (False, False, None)]", "malformed"},
        {"[torch._tensor._rebuild_from_type_v2(torch.jit._pickle.restore_type_tag, torch.Tensor, (" TENSOR
         " as 0, ''), {}), $0 with (False, False, None)]",
         "malformed"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void no_object_stands_in_for_a_jagged_tensors_parts(void **state) {
    (void)state;
#define NJT "torch.nested._internal.nested_tensor._rebuild_njt"
#define NJT_PARTS(more) "({'values': " TENSOR " as 0, 'offsets': $0, " more "})"
#define NJT_WITH(state)                                                                                                \
    "torch._tensor._rebuild_from_type_v2(" NJT                                                                         \
    ", torch.nested._internal.nested_tensor.NestedTensor, " NJT_PARTS("") ", {" state "})"
#define DUCK "argparse.Namespace@() with {'add': builtins.int}"
    static const example examples[] = {
        {NJT NJT_PARTS("'lengths': None, '_metadata_cache': {'max_seqlen': $0}"), "safe"},
        {NJT NJT_PARTS("'lengths': " DUCK), "unchecked-state"},
        {NJT NJT_PARTS("'_metadata_cache': " DUCK), "unchecked-state"},
        {NJT NJT_PARTS("'_metadata_cache': {'max_seqlen': " DUCK "}"), "unchecked-state"},
        {"[" NJT NJT_PARTS("'_metadata_cache': {} as 1") ", $1 add {'max_seqlen': " DUCK "}]", "unchecked-state"},
        {NJT_WITH("'_offsets': $0, '_metadata_cache': {}"), "safe"},
        {NJT_WITH("'_metadata_cache': " DUCK), "unchecked-state"},
        {NJT_WITH("'_offsets': " DUCK), "unchecked-state"},
        {FROM_TYPE("torch.Tensor", "{'_dynamo_dynamic_indices': " DUCK "}"), "unchecked-state"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void memory_formats_and_returned_tuples_are_data(void **state) {
    (void)state;
    static const example examples[] = {
        {"builtins.getattr(torch._utils.torch, 'channels_last')", "safe"},
        {"torch._utils/torch.channels_last_3d", "safe"},
        {"builtins.getattr(torch._utils.torch, 'load')", "dangerous-global"},
        {"builtins.getattr(torch._utils.torch, 'zeros')", "unknown-global"},
        {"[torch._utils.torch]", "stray-function"},
        {"torch._utils.torch", "stray-function"},
        {"torch._utils.torch with {'a': 1}", "unknown"},
        {"torch.return_types.max((" TENSOR " as 0, $0), {})", "safe"},
        {"torch.return_types.linalg_qr_out((" TENSOR " as 0, $0), {})", "safe"},
        {"torch.return_types.max(argparse.Namespace@(), {})", "unchecked-call"},
        {"torch.return_types.pytree_register_structseq", "unknown-global"},
        {"collections.defaultdict(torch.Tensor)", "safe"},
        {"collections.defaultdict(collections.defaultdict)", "safe"},
        {"numpy.clongdouble", "safe"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void a_tensor_that_keeps_the_files_dict_owns_it(void **state) {
    (void)state;
#define SET_AGAIN(function, arguments)                                                                                 \
    "torch._tensor._rebuild_from_type_v2(" function ", " PARAMETER ", (" WITH_DICT ", " arguments "), {'offset': 1})"
    static const example examples[] = {
        {SET_AGAIN("torch.jit._pickle.restore_type_tag", "''"), "unchecked-call"},
        {SET_AGAIN("torch._utils._rebuild_device_tensor_from_cpu_tensor", "torch.float32, 'cpu', False"), "safe"},
        {"[" WITH_DICT ", _io.BytesIO@() with (b'', 0, $0)]", "unchecked-state"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(views_give_their_elements_in_order),
        file_test(every_historical_form_gives_the_same_tensor),
        file_test(wrapping_a_tensor_leaves_it_as_it_was),
        file_test(the_device_and_lazy_bits_are_kept),
        file_test(a_tensor_of_parts_is_listed_as_its_parts),
        file_test(wrong_arguments_are_a_fault_and_never_an_inert_object),
        file_test(what_a_reconstructor_would_call_or_set_is_judged),
        file_test(a_tensor_has_the_parts_that_native_code_expects),
        file_test(a_checkpoint_in_bytes_is_loaded_and_judged),
        file_test(hooks_are_never_written_into_a_state_that_is_no_dict),
        file_test(dynamos_marks_on_a_jagged_tensor_are_data),
        file_test(what_python_shares_is_not_changed_after_its_check),
        file_test(no_object_stands_in_for_a_jagged_tensors_parts),
        file_test(memory_formats_and_returned_tuples_are_data),
        file_test(a_tensor_that_keeps_the_files_dict_owns_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
