/* Each argument of each of PyTorch's reconstructors, at its limits and of the wrong kind. */
#include "checks.h"

#define UTILS "torch._utils._rebuild_"
#define STORAGE_OF(class, count) "<('storage', torch." class ", '0', 'cpu', " count ")>"
#define V2(rest) UTILS "tensor_v2(" STORAGE ", 0, (2), (1), " rest ")"
#define META(arguments) UTILS "meta_tensor_no_storage(" arguments ")"
#define ON_DEVICE(tensor, rest) UTILS "device_tensor_from_cpu_tensor(" tensor ", " rest ")"
#define FROM_TYPE(state)                                                                                               \
    "torch._tensor._rebuild_from_type_v2(" UTILS "tensor_v2, torch.Tensor, (" STORAGE                                  \
    ", 0, (2), (1), False, None), " state ")"
#define QUANTIZED_ON(storage, rest) UTILS "qtensor(" storage ", 2, (2), (1), " rest ")"
#define QUANTIZED(scheme) QUANTIZED_ON(STORAGE_OF("QUInt8Storage", "24"), "(torch." scheme "), False, None")
#define COO "torch.serialization._get_layout('torch.sparse_coo')"
#define SPARSE(layout, rest) UTILS "sparse_tensor(" layout ", (" TENSOR " as 0, $0, " rest "))"
#define NJT "torch.nested._internal.nested_tensor._rebuild_njt"
#define WRAPPER(class, rest)                                                                                           \
    UTILS "wrapper_subclass(" class ", torch.int8, (2), (1), 0, " COO ", torch.device('cpu')" rest ")"
#define BIG "9223372036854775807"
#define WRONG "wrong arguments"

static void a_wrong_count_of_arguments_is_named(void **state) {
    (void)state;
    static const example examples[] = {
        {UTILS "tensor(" STORAGE ", 0, (2))", WRONG},
        {UTILS "tensor(" STORAGE ", 0, (2), (1), False)", WRONG},
        {META("torch.int8, (2), (1)"), WRONG},
        {META("torch.int8, (2), (1), False, 1"), WRONG},
        {UTILS "parameter(" TENSOR ", True)", WRONG},
        {UTILS "parameter(" TENSOR ", True, None, {})", WRONG},
        {UTILS "parameter_with_state(" TENSOR ", True, None)", WRONG},
        {QUANTIZED_ON(STORAGE_OF("QUInt8Storage", "24"), "(torch.per_tensor_affine, 0.5, 1), False, None, 1"), WRONG},
        {UTILS "sparse_tensor(1, (9), False)", WRONG},
        {NJT "()", WRONG},
        {NJT "({'values': " TENSOR " as 0, 'offsets': $0}, 1)", WRONG},
        {WRAPPER("m.Wrapper", ""), WRONG},
        {"torch._tensor._rebuild_from_type_v2(" UTILS "tensor, torch.Tensor, (" STORAGE ", 0, (2), (1)), {}, 1)",
         WRONG},
        {"torch.storage._load_from_bytes()", WRONG},
    };
    check_refusals(examples, COUNT_OF(examples));
}

static void an_argument_of_the_wrong_kind_is_named(void **state) {
    (void)state;
    static const example examples[] = {
        {V2("'yes', None"), "requires_grad"},
        {V2("False, None, {'neg': False}"), WRONG},
        {V2("False, None, 5"), WRONG},
        {UTILS "tensor_v3(" STORAGE ", 0, (2), (1), False, None, numpy.float32)", WRONG},
        {META("'int8', (2), (1), False"), WRONG},
        {META("torch.int8, (2), (1), None"), "requires_grad"},
        {ON_DEVICE(TENSOR, "'float32', 'xla', False"), WRONG},
        {ON_DEVICE(TENSOR, "torch.int8, 'xla', False"), "int8"},
        {UTILS "parameter(" TENSOR ", 'yes', None)", WRONG},
        {"torch._tensor._rebuild_from_type_v2(5, torch.Tensor, (), {})", WRONG},
        {"torch._tensor._rebuild_from_type_v2(" UTILS "tensor, torch.Tensor, [" STORAGE ", 0, (2), (1)], {})", WRONG},
        {"torch.storage._load_from_bytes(5)", WRONG},
        {UTILS "tensor(None, 0, [], [])", "not a storage"},
        {UTILS "tensor(None, 0, (1), (1))", "not a storage"},
        {FROM_TYPE("{'real': 1}"), "replaces its data"},
        {FROM_TYPE("{'imag': 1}"), "replaces its data"},
        {NJT "({'values': " TENSOR ", 'offsets': 1})", "lacks its values or offsets"},
        {V2("False, None, {'neg': True}") " with (" STORAGE ", 0, (2), (1))", "lazy bit"},
    };
    check_refusals(examples, COUNT_OF(examples));
    assert_int_equal(refusal(zip_checkpoint(pickled(ON_DEVICE(TENSOR, "torch.int8, 'xla', False"))), NULL)->status,
                     TONGS_E_UNSUPPORTED);
}

static void what_is_optional_may_be_none(void **state) {
    (void)state;
    static const example examples[] = {
        {V2("False, None, None"), "float32[2](1, 2)"},
        {V2("1, None"), "float32[2](1, 2)"},
        {FROM_TYPE("(None, {'a': 1})"), "float32[2](1, 2)"},
        {UTILS "tensor(torch.LongStorage(), 0, (), ())", "int64[0]()"},
        {"torch.Size([2, 3])", "(2, 3)"},
    };
    check_roots(examples, COUNT_OF(examples));
    check_verdicts(&(example){SPARSE(COO, "(9), None"), "safe"}, 1);
}

static void a_quantizer_fits_its_tensor(void **state) {
    (void)state;
    static const example examples[] = {
        {QUANTIZED("per_tensor_affine, 0.5"), "scheme"},
        {QUANTIZED("per_tensor_affine, 0.5, 1, 0"), "scheme"},
        {QUANTIZED("per_channel_affine, [0.5, 0.5], [1, 1], 0, 0"), "scheme"},
        {QUANTIZED("per_channel_affine, [0.5, 0.5], [1, 1], None"), "scheme"},
        {QUANTIZED("per_channel_affine, [0.5, 0.5], [1], 0"), "for each channel"},
        {QUANTIZED("per_channel_affine, [0.5, 0.5], [1.5, 1.5], 0"), "cannot be stored as int64"},
        {QUANTIZED("per_channel_affine, torch.DoubleTensor([0.5]), [1, 1], 0"), "for each channel"},
        {QUANTIZED("per_channel_affine, torch.DoubleTensor([[0.5], [0.5]]), [1, 1], 0"), "for each channel"},
        {QUANTIZED_ON(STORAGE, "(torch.per_tensor_affine, 0.5, 1), False, None"), "plain storage"},
        {QUANTIZED_ON("None", "(torch.per_tensor_affine, 0.5, 1), False, None"), "not a storage"},
        {QUANTIZED_ON(STORAGE_OF("QUInt8Storage", "24"), "(torch.per_tensor_affine, 0.5, 1), None, None"),
         "requires_grad"},
    };
    check_refusals(examples, COUNT_OF(examples));
    span file = zip_checkpoint(pickled(QUANTIZED("per_channel_affine_float_qparams, [1, 2], [0.5, 1.5], 0")));
    check_text(rendered_tensor(tongs_tensor_at(opened(file, NULL), 1)), "float32[2](1, 2)");
    check_text(rendered_tensor(tongs_tensor_at(opened(file, NULL), 2)), "float32[2](0.5, 1.5)");
    file = zip_checkpoint(pickled(QUANTIZED("per_channel_affine_float_qparams, [1, 2], [3, 4], 0")));
    check_text(rendered_tensor(tongs_tensor_at(opened(file, NULL), 2)), "float32[2](3, 4)");
}

static void a_sparse_tensor_has_a_layout_and_a_size(void **state) {
    (void)state;
    static const example examples[] = {
        {SPARSE("'torch.sparse_coo'", "(9)"), "layout or parts"},
        {SPARSE("torch.device('torch.sparse_coo')", "(9)"), "layout or parts"},
        {SPARSE(COO, "('9')"), "layout or parts"},
        {SPARSE(COO, "9"), "layout or parts"},
    };
    check_refusals(examples, COUNT_OF(examples));
    span csr =
        pickled("{'s': " UTILS "sparse_tensor(2, (1, 9), False, " TENSOR ", " TENSOR ", " TENSOR ", " HOOKS ")}");
    span script = TORCH_ZIP({"data.pkl", csr}, {"data/0", SIX_FLOATS}, {"constants.pkl", pickled("()")});
    check_text(rendered_names(opened(script, NULL)), "s.crow_indices s.col_indices s.values");
}

static void what_only_other_code_could_make_is_no_fault(void **state) {
    (void)state;
    static const example examples[] = {
        {WRAPPER("torch.Tensor", ", False"), "unchecked-call"},
        {UTILS "parameter(m.Subclass@(), True, None)", "unknown"},
        {UTILS "parameter(" SPARSE(COO, "(9)") ", True, None)", "safe"},
    };
    check_verdicts(examples, COUNT_OF(examples));
    check_roots(&(example){WRAPPER("5", ", False"),
                           UTILS "wrapper_subclass(5, torch.int8, (2), (1), 0, " COO ", torch.device('cpu'), False)"},
                1);
}

/* A negative element is rendered as its unsigned bits. */
static void listed_numbers_fit_their_dtype(void **state) {
    (void)state;
    static const example fitting[] = {
        {"torch.ByteTensor([0, 255])", "uint8[2](0, 255)"},
        {"torch.CharTensor([-128, 127])", "int8[2](128, 127)"},
        {"torch.ShortTensor([-32768, 32767])", "int16[2](32768, 32767)"},
        {"torch.LongTensor([" BIG "])", "int64[1](" BIG ")"},
        {"torch.DoubleTensor([1, 2.5])", "float64[2](1, 2.5)"},
    };
    static const example others[] = {
        {"torch.ByteTensor([-1])", "cannot be stored"},          {"torch.ByteTensor([256])", "cannot be stored"},
        {"torch.CharTensor([-129])", "cannot be stored"},        {"torch.CharTensor([128])", "cannot be stored"},
        {"torch.IntTensor([None])", "cannot be stored"},         {"torch.HalfTensor([1])", "cannot be stored"},
        {"torch.ComplexDoubleStorage([1])", "cannot be stored"}, {"torch.IntTensor([[1], (2)])", "ragged"},
    };
    check_roots(fitting, COUNT_OF(fitting));
    check_refusals(others, COUNT_OF(others));
}

static void a_tensor_may_have_just_as_many_dimensions_as_the_limit(void **state) {
    (void)state;
    static const char *const of_rank_2[] = {"torch.IntTensor([[1]])", UTILS "tensor(" STORAGE ", 0, (1, 1), (1, 1))"};
    for (size_t i = 0; i < COUNT_OF(of_rank_2); i++) {
        span file = zip_checkpoint(pickled(of_rank_2[i]));
        check_verdict_at(of_rank_2[i], file, OPTIONS(.max_dimensions = 2), "safe");
        check_verdict_at(of_rank_2[i], file, OPTIONS(.max_dimensions = 1), "limit");
    }
    check_verdict(pickled("torch.IntTensor([] as 0 add [$0])"), "limit");
}

static void only_an_empty_big_endian_storage_may_change_its_width(void **state) {
    (void)state;
    for (int size = 0; size <= 2; size += 2) {
        const char *view = spelt(
            UTILS "tensor_v3(" STORAGE_OF("storage.UntypedStorage", "%d") ", 0, (0), (1), False, None, torch.uint16)",
            size);
        span file = TORCH_ZIP({"data.pkl", pickled(view)}, {"byteorder", SPAN("big")},
                              {"data/0", span_head(SIX_FLOATS, (size_t)size)});
        check_verdict(file, size == 0 ? "safe" : "unsupported");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_wrong_count_of_arguments_is_named),
        file_test(an_argument_of_the_wrong_kind_is_named),
        file_test(what_is_optional_may_be_none),
        file_test(a_quantizer_fits_its_tensor),
        file_test(a_sparse_tensor_has_a_layout_and_a_size),
        file_test(what_only_other_code_could_make_is_no_fault),
        file_test(listed_numbers_fit_their_dtype),
        file_test(a_tensor_may_have_just_as_many_dimensions_as_the_limit),
        file_test(only_an_empty_big_endian_storage_may_change_its_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
