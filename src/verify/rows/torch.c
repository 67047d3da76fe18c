/* PyTorch's tensors, in every form in which they have been pickled, and the small values around them. */
#include "rebuild/composite.h"
#include "rebuild/dense.h"
#include "rebuild/legacy.h"
#include "rebuild/python.h"
#include "verify/conditions.h"
#include "verify/rows/notation.h"

/* ---- small values ---- */

const type size_type = {"a torch.Size", .traits = TRAIT_INERT};
const type device_type = {"a device", .traits = TRAIT_INERT};
static const type element_type = {"a dtype that is not quantized", .traits = TRAIT_INERT};
static const type layout_type = {"a layout", .traits = TRAIT_INERT};
/* Autograd aborts on a wrapper of any other layout. */
static const type uncompressed_layout_type = {"a layout that is not compressed", TRAIT_INERT, .is_a = &layout_type};
static const type per_tensor_scheme = {"torch.per_tensor_affine", .traits = TRAIT_INERT};
static const type per_channel_scheme = {"an affine scheme by channel", .traits = TRAIT_INERT};
static const type returned_tuple_type = {"a tuple of results", .traits = TRAIT_INERT};

const schema shape_schema = {.alternatives =
                                 (const schema *const[]){TUPLE_OF(INTEGER), IS(size_type), LIST_OF(INTEGER), NULL}};

/* ---- tensors ---- */

/* A tensor of a quantized dtype crashes PyTorch unless it has a quantizer, which only _rebuild_qtensor gives it. */
const type storage_type = {"a storage that is not quantized", .traits = TRAIT_INERT};
const type quantized_storage_type = {"a quantized storage", .traits = TRAIT_INERT};
const type tensor_type = {"a tensor", .traits = TRAIT_INERT};
const type dense_tensor_type = {"a dense tensor", TRAIT_INERT, .is_a = &tensor_type};
/* A jagged tensor is neither: it has setters of its own. */
const type composite_type = {"a sparse, nested or quantized tensor", TRAIT_INERT, .is_a = &tensor_type};
const type uninitialized_type = {"a lazy layer's parameter", .traits = TRAIT_INERT};
/* Its class's own code sees every operation on it, so it is live. */
const type allowed_tensor_type = {"a tensor of an allowed class", .traits = TRAIT_OWN_CODE};
const schema dense_tensor_schema = {.type = &dense_tensor_type};

/* The tensor keeps this very dict, and backward() calls what is in it. */
static const schema no_hooks = {
    .alternatives = (const schema *const[]){
        SCHEMA(.type = &mapping_type, .attributes = NO_SLOTS, .claim = CLAIM_AS_HOOKS), NONE, NULL}};

#define VIEW(storage)                                                                                                  \
    SLOT("storage", storage), SLOT("storage_offset", INTEGER), SLOT("size", SHAPE), SLOT("stride", SHAPE)
#define STORAGE IS(storage_type)
#define GRADIENT SLOT("requires_grad", INTEGER), SLOT("backward_hooks", &no_hooks)
#define LAZY_BITS OPTIONAL("metadata", ONE_OF(NONE, ATTRIBUTES(SLOT("conj", INTEGER), SLOT("neg", INTEGER))))

/* Before 1.0, a tensor was made blank and then given a state. */
static const type early_tensor_type = {
    "a tensor that takes a state", TRAIT_INERT, &dense_tensor_type,
    .state = ONE_OF(TUPLE(VIEW(ONE_OF(STORAGE, NONE))),
                    TUPLE(SLOT("requires_grad", INTEGER), SLOT("volatile", INTEGER), SLOT("backward_hooks", &no_hooks)),
                    TUPLE(SLOT("data", TENSOR), SLOT("grad", INERT), SLOT("backward_hooks", &no_hooks),
                          SLOT("requires_grad", INTEGER), SLOT("volatile", INTEGER)))};

static const schema from_numbers = {.type = &tuple_type,
                                    .items =
                                        SLOTS(OPTIONAL("numbers", SCHEMA(.type = &list_type, .reach = REACH_INERT))),
                                    .makes = &early_tensor_type};
static const schema storage_from_numbers = {
    .type = &tuple_type, .items = SLOTS(OPTIONAL("numbers", LIST_OF(REAL))), .makes = &storage_type};
static const schema from_tensor = {.type = &tuple_type,
                                   .items = SLOTS(OPTIONAL("data", TENSOR), OPTIONAL("requires_grad", INTEGER)),
                                   .makes = &early_tensor_type};

/* ---- tensors with attributes, each of which is assigned with setattr ---- */

static const slot tensor_attributes[] = {AMONG(tensor_setters, NOTHING), OTHER_NAMES(INERT), LAST_SLOT};
static const slot allowed_tensor_attributes[] = {AMONG(tensor_setters, NOTHING), AMONG(tensor_methods, UNCALLABLE),
                                                 AMONG(layer_methods, UNCALLABLE), OTHER_NAMES(KEPT), LAST_SLOT};

#define ASSIGNED(slots) ONE_OF(NONE, SCHEMA(.type = &dict_type, .attributes = (slots)))
#define ASSIGNED_STATE(slots)                                                                                          \
    {                                                                                                                  \
        .alternatives = (const schema *const[]) {                                                                      \
            ASSIGNED(slots), TUPLE(SLOT("dict", ASSIGNED(slots)), SLOT("slots", ASSIGNED(slots))), NULL                \
        }                                                                                                              \
    }
static const schema tensor_state = ASSIGNED_STATE(tensor_attributes);
static const schema allowed_tensor_state = ASSIGNED_STATE(allowed_tensor_attributes);
/* The older function makes the file's very dict the tensor's __dict__. */
#define ADOPTED_STATE(slots) SCHEMA(.type = &dict_type, .attributes = (slots), .claim = CLAIM_OWNED)

/* The functions that _rebuild_from_type may call. Each gives a new tensor, or one that it owns. */
static const type dense_maker = {"a maker of dense tensors", .is_a = &guarded_type};
static const type composite_maker = {"a maker of sparse, nested or quantized tensors", .is_a = &guarded_type};
static const type wrapper_maker = {"_rebuild_wrapper_subclass", .is_a = &guarded_type};
static const type jagged_maker = {"_rebuild_njt", .is_a = &guarded_type};
/* The classes that it may give the result. */
static const type base_tensor_class = {"torch.Tensor", TRAIT_KEEPABLE, .is_a = &factory_type};
static const type parameter_class = {"Parameter or Buffer", TRAIT_KEEPABLE, .is_a = &keepable_type};
static const type jagged_class = {"NestedTensor", TRAIT_KEEPABLE, .is_a = &keepable_type};

/* The arguments are matched when the function is called with them. */
#define FROM_TYPE(result, function, class, state)                                                                      \
    CALL(result, SLOT("func", function), SLOT("new_type", class),                                                      \
         SLOT("args", SCHEMA(.type = &tuple_type, .is_alias = true)), SLOT("state", state))
#define STOCK_CLASS ONE_OF(IS(base_tensor_class), IS(parameter_class))
#define ANY_MAKER ONE_OF(IS(dense_maker), IS(composite_maker), IS(wrapper_maker))

/* ---- jagged tensors ---- */

/* The tensor keeps this very dict, adds lengths to it, and marks each for Dynamo. */
static const schema length_cache = {.type = &dict_type,
                                    .attributes = SLOTS(SLOT("min_seqlen", TENSOR), SLOT("max_seqlen", TENSOR)),
                                    .claim = CLAIM_AS_LENGTHS};
static const slot jagged_attributes[] = {
    SLOT("_values", TENSOR),
    SLOT("_offsets", TENSOR),
    SLOT("_lengths", ONE_OF(TENSOR, NONE)),
    SLOT("_ragged_idx", INTEGER),
    SLOT("_metadata_cache", &length_cache),
    SLOT("_is_param", INTEGER),
    SLOT("_has_dynamo_dim_marking", INTEGER),
    SLOT("_dynamo_propagated_dynamic_indices", INERT),
    SLOT("_dynamo_weak_dynamic_indices", INERT),
    SLOT("_dynamo_dynamic_indices", INERT),
    SLOT("_dynamo_dynamic_range", INERT),
    LAST_SLOT,
};
/* Dynamo keeps these in sets. */
static const type dimension_range_type = {"a _DimRange", TRAIT_INERT, .state = LIST_OF(ONE_OF(INTEGER, NONE))};

/* ---- a DataPipe's wrapper, whose bytes are judged as the pickle that they are ---- */

static const type datapipe_wrapper_type = {"a DataPipe's wrapper", .build = build_datapipe_wrapper,
                                           .state = TUPLE(SLOT("pickle", NESTED_FILE), SLOT("use_dill", INTEGER))};

/* ---- names ---- */

/* clang-format off */
#define EACH_STEM(ending) \
    "Byte" ending " Char" ending " Short" ending " Int" ending " Long" ending " Half" ending " Float" ending \
    " Double" ending " ComplexHalf" ending " ComplexFloat" ending " ComplexDouble" ending " Bool" ending \
    " BFloat16" ending " Bits1x8" ending " Bits2x4" ending " Bits4x2" ending " Bits8" ending " Bits16" ending \
    " Float8_e5m2" ending " Float8_e4m3fn" ending " Float8_e5m2fnuz" ending " Float8_e4m3fnuz" ending \
    " UInt16" ending " UInt32" ending " UInt64" ending " Float8_e8m0fnu" ending " Float4_e2m1fn_x2" ending

/* The named tuples that operators return. Their module holds functions and other modules too. */
#define EACH_RETURN_TYPE(ending) \
    "aminmax" ending " cummax" ending " cummin" ending " frexp" ending " geqrf" ending " histogram" ending \
    " histogramdd" ending " kthvalue" ending " lu_unpack" ending " max" ending " median" ending " min" ending \
    " mode" ending " nanmedian" ending " qr" ending " slogdet" ending " sort" ending " svd" ending " topk" ending \
    " triangular_solve" ending " linalg_cholesky_ex" ending " linalg_eig" ending " linalg_eigh" ending \
    " linalg_inv_ex" ending " linalg_ldl_factor" ending " linalg_ldl_factor_ex" ending " linalg_lstsq" ending \
    " linalg_lu" ending " linalg_lu_factor" ending " linalg_lu_factor_ex" ending " linalg_qr" ending \
    " linalg_slogdet" ending " linalg_solve_ex" ending " linalg_svd" ending
/* clang-format on */

#define CHANNEL_NUMBERS ONE_OF(TENSOR, LIST_OF(REAL))
/* Python may return the very value that it was given. */
#define ON_DEVICE(data)                                                                                                \
    CALL(&dense_tensor_type, SLOT("data", SCHEMA(.type = &(data), .claim = CLAIM_OWNED)),                              \
         SLOT("dtype", IS(element_type)), SLOT("device", TEXT), SLOT("requires_grad", INTEGER))
#define FROM_SIZES CALL(&size_type, SLOT("sizes", SHAPE))

const row torch_rows[] = {
    {"torch._utils", "_rebuild_tensor_v2", &dense_maker, CALL(&dense_tensor_type, VIEW(STORAGE), GRADIENT, LAZY_BITS),
     .make = rebuild_v2},
    {"torch._utils", "_rebuild_tensor_v3", &dense_maker,
     CALL(&dense_tensor_type, VIEW(STORAGE), GRADIENT, SLOT("dtype", IS(element_type)), LAZY_BITS), .make = rebuild_v3},
    {"torch._utils", "_rebuild_tensor", &dense_maker, CALL(&dense_tensor_type, VIEW(ONE_OF(STORAGE, NONE))),
     .make = rebuild_v1},
    {"torch._utils", "_rebuild_meta_tensor_no_storage", &dense_maker,
     CALL(&dense_tensor_type, SLOT("dtype", IS(element_type)), SLOT("size", SHAPE), SLOT("stride", SHAPE),
          SLOT("requires_grad", INTEGER)),
     .make = rebuild_meta},
    {"torch._utils", "_rebuild_device_tensor_from_cpu_tensor", &dense_maker, ON_DEVICE(dense_tensor_type),
     .make = rebuild_on_device},
    {"torch._utils", "_rebuild_device_tensor_from_numpy _rebuild_xla_tensor", &dense_maker,
     ON_DEVICE(writable_array_type), .make = rebuild_on_device},
    {"torch._utils", "_rebuild_parameter", &guarded_type,
     ONE_OF(CALL(&dense_tensor_type, SLOT("data", TENSOR), GRADIENT),
            CALL(&tensor_type, SLOT("data", IS(tensor_type)), GRADIENT),
            CALL(&allowed_tensor_type, SLOT("data", IS(allowed_tensor_type)), GRADIENT)),
     .make = rebuild_parameter},
    {"torch._utils", "_rebuild_parameter_with_state", &guarded_type,
     ONE_OF(CALL(&dense_tensor_type, SLOT("data", TENSOR), GRADIENT, SLOT("state", &tensor_state)),
            CALL(&tensor_type, SLOT("data", IS(composite_type)), GRADIENT, SLOT("state", &tensor_state)),
            CALL(&allowed_tensor_type, SLOT("data", IS(allowed_tensor_type)), GRADIENT,
                 SLOT("state", &allowed_tensor_state))),
     .make = rebuild_parameter},
    {"torch._tensor torch.tensor", "_rebuild_from_type_v2", &guarded_type,
     ONE_OF(FROM_TYPE(&dense_tensor_type, IS(dense_maker), STOCK_CLASS, &tensor_state),
            FROM_TYPE(&composite_type, IS(composite_maker), STOCK_CLASS, &tensor_state),
            FROM_TYPE(&tensor_type, IS(jagged_maker), IS(jagged_class), ASSIGNED(jagged_attributes)),
            FROM_TYPE(&allowed_tensor_type, ANY_MAKER, ALLOWED_GLOBAL, &allowed_tensor_state),
            /* Only a __setstate__ of the class's own takes any other state. */
            FROM_TYPE(&allowed_tensor_type, ANY_MAKER, ALLOWED_GLOBAL, ONE_OF(LIST_OF(KEPT), REAL, TEXT))),
     .make = rebuild_from_type, .forwards = FORWARDS_INNER_CALL},
    {"torch._tensor torch.tensor", "_rebuild_from_type", &guarded_type,
     ONE_OF(FROM_TYPE(&dense_tensor_type, IS(dense_maker), STOCK_CLASS, ADOPTED_STATE(tensor_attributes)),
            FROM_TYPE(&allowed_tensor_type, ANY_MAKER, ALLOWED_GLOBAL, ADOPTED_STATE(allowed_tensor_attributes))),
     .make = rebuild_from_type, .forwards = FORWARDS_INNER_CALL},
    /* The bytes are judged as the checkpoint that they are. */
    {"torch.storage", "_load_from_bytes", &guarded_type, CALL(PASSED_ON, SLOT("checkpoint", NESTED_FILE)),
     .make = load_from_bytes},

    {"torch._utils", "_rebuild_qtensor", &composite_maker,
     CALL(&composite_type, VIEW(IS(quantized_storage_type)),
          SLOT("quantizer_params",
               ONE_OF(TUPLE(SLOT("qscheme", IS(per_tensor_scheme)), SLOT("scale", REAL), SLOT("zero_point", INTEGER)),
                      TUPLE(SLOT("qscheme", IS(per_channel_scheme)), SLOT("scales", CHANNEL_NUMBERS),
                            SLOT("zero_points", CHANNEL_NUMBERS), SLOT("axis", INTEGER)))),
          GRADIENT),
     .make = rebuild_quantized},
    {"torch._utils", "_rebuild_sparse_tensor", &composite_maker,
     ONE_OF(CALL(&composite_type, SLOT("layout", IS(layout_type)),
                 SLOT("data", ONE_OF(TUPLE(SLOT("indices", TENSOR), SLOT("values", TENSOR), SLOT("size", SHAPE),
                                           OPTIONAL("is_coalesced", ONE_OF(INTEGER, NONE))),
                                     TUPLE(SLOT("compressed_indices", TENSOR), SLOT("plain_indices", TENSOR),
                                           SLOT("values", TENSOR), SLOT("size", SHAPE))))),
            /* TorchScript's two forms. */
            CALL(&composite_type, SLOT("layout", RANGE(1, 1)), SLOT("size", SHAPE), SLOT("requires_grad", INTEGER),
                 SLOT("indices", TENSOR), SLOT("values", TENSOR), SLOT("backward_hooks", &no_hooks)),
            CALL(&composite_type, SLOT("layout", RANGE(2, 2)), SLOT("size", SHAPE), SLOT("requires_grad", INTEGER),
                 SLOT("crow_indices", TENSOR), SLOT("col_indices", TENSOR), SLOT("values", TENSOR),
                 SLOT("backward_hooks", &no_hooks))),
     .make = rebuild_sparse},
    {"torch._utils", "_rebuild_nested_tensor", &composite_maker,
     SCHEMA(.type = &tuple_type, .condition = &consistent_nested_parts, .makes = &composite_type,
            .items = SLOTS(SLOT("buffer", TENSOR), SLOT("sizes", TENSOR), SLOT("strides", TENSOR),
                           SLOT("storage_offsets", TENSOR))),
     .make = rebuild_nested},
    {"torch._utils", "_rebuild_wrapper_subclass", &wrapper_maker,
     CALL(&allowed_tensor_type, SLOT("class", ALLOWED_GLOBAL), SLOT("dtype", IS(element_type)), SLOT("size", SHAPE),
          SLOT("stride", SHAPE), SLOT("storage_offset", INTEGER), SLOT("layout", IS(uncompressed_layout_type)),
          SLOT("device", ONE_OF(IS(device_type), TEXT)), SLOT("requires_grad", INTEGER)),
     .make = rebuild_wrapper},
    {"torch.nested._internal.nested_tensor", "_rebuild_njt", &jagged_maker,
     CALL(&tensor_type, SLOT("keywords", ATTRIBUTES(SLOT("values", TENSOR), SLOT("offsets", TENSOR),
                                                    SLOT("lengths", ONE_OF(TENSOR, NONE)), SLOT("_ragged_idx", INTEGER),
                                                    SLOT("_metadata_cache", ONE_OF(&length_cache, NONE)),
                                                    SLOT("requires_grad", INTEGER)))),
     .make = rebuild_jagged},
    {"torch.nested._internal.nested_tensor", "NestedTensor", .named_as = &jagged_class},
    {"torch._dynamo.decorators", "_DimRange", &keepable_type, .instantiation = BARE_CALL(&dimension_range_type)},

    /* These take lists alone. An integer would ask for uninitialised memory. */
    {"torch torch.cuda", EACH_STEM("Storage") " UntypedStorage _UntypedStorage", &keepable_type, &storage_from_numbers,
     &storage_from_numbers, .make = storage_from_list},
    {"torch torch.cuda", "QInt8Storage QUInt8Storage QInt32Storage QUInt4x2Storage QUInt2x4Storage",
     .named_as = &keepable_type},
    {"torch torch.cuda", "Tensor", &base_tensor_class, &from_numbers, &from_numbers, .make = tensor_from_lists},
    {"torch torch.cuda", EACH_STEM("Tensor"), &keepable_type, &from_numbers, &from_numbers, .make = tensor_from_lists},
    {"torch.sparse torch.cuda.sparse", EACH_STEM("Tensor") " Tensor", .named_as = &keepable_type},
    {"torch.storage", "TypedStorage _TypedStorage UntypedStorage _UntypedStorage", .named_as = &keepable_type},
    {"torch.nn.parameter", "Parameter", &parameter_class, &from_tensor, &from_tensor, .make = make_variable},
    {"torch.nn.parameter", "Buffer", .named_as = &parameter_class},
    {"torch.nn.parameter", "UninitializedParameter UninitializedBuffer", &keepable_type,
     .call = CALL(&uninitialized_type, OPTIONAL("requires_grad", INTEGER))},
    {"torch.autograd.variable", "Variable", &keepable_type, &from_tensor, &from_tensor, .make = make_variable},
    {"torch.nn.backends.thnn", "_get_thnn_function_backend", &guarded_type, BARE_CALL(PASSED_ON),
     .make = make_no_backend},

    {"torch", "Size", &keepable_type, FROM_SIZES, FROM_SIZES, .make = make_size},
    {"torch", "device", &keepable_type,
     .call = CALL(&device_type, SLOT("type", TEXT), OPTIONAL("index", ONE_OF(INTEGER, NONE)))},
    {"torch.serialization", "_get_layout", &guarded_type,
     .call = ONE_OF(CALL(&uncompressed_layout_type, SLOT("name", WORDS("torch.strided torch.jagged torch.sparse_coo"))),
                    CALL(&layout_type, SLOT("name", TEXT)))},
    {"torch",
     "uint8 int8 int16 int32 int64 uint16 uint32 uint64 short int long float16 float32 float64 half float double "
     "bfloat16 complex32 complex64 complex128 chalf cfloat cdouble bool bits1x8 "
     "bits2x4 bits4x2 bits8 bits16 float8_e5m2 float8_e4m3fn float8_e5m2fnuz float8_e4m3fnuz float8_e8m0fnu "
     "float4_e2m1fn_x2 uint1 uint2 uint3 uint4 uint5 uint6 uint7 int1 int2 int3 int4 int5 int6 int7",
     .named_as = &element_type},
    {"torch", "qint8 quint8 qint32 quint4x2 quint2x4", .named_as = &plain_value_type},
    {"torch", "per_tensor_affine", .named_as = &per_tensor_scheme},
    {"torch", "per_channel_affine per_channel_affine_float_qparams", .named_as = &per_channel_scheme},
    {"torch",
     "per_tensor_symmetric per_channel_symmetric contiguous_format preserve_format channels_last channels_last_3d",
     .named_as = &plain_value_type},
    /* A memory format is pickled as an attribute of the module `torch`, which is reached through another. */
    {"torch._utils", "torch", .named_as = &guarded_type},
    {"torch._utils", "torch.contiguous_format torch.preserve_format torch.channels_last torch.channels_last_3d",
     .named_as = &plain_value_type},
    {"torch.return_types", EACH_RETURN_TYPE("") " " EACH_RETURN_TYPE("_out"), &keepable_type,
     .call = CALL(&returned_tuple_type,
                  SLOT("results", TUPLE_OF(ONE_OF(IS(tensor_type), TUPLE_OF(TENSOR), LIST_OF(TENSOR), NONE))),
                  SLOT("dict", SCHEMA(.type = &dict_type, .attributes = NO_SLOTS)))},
    /* Given sorted indices alone, it would work out their inverse. */
    {"torch.nn.utils.rnn", "PackedSequence", &keepable_type,
     .instantiation = ONE_OF(CALL(&plain_value_type, SLOT("data", TENSOR), SLOT("batch_sizes", TENSOR),
                                  OPTIONAL("sorted_indices", NONE), OPTIONAL("unsorted_indices", NONE)),
                             CALL(&plain_value_type, SLOT("data", TENSOR), SLOT("batch_sizes", TENSOR),
                                  SLOT("sorted_indices", TENSOR), SLOT("unsorted_indices", TENSOR)))},
    {"torch.torch_version", "TorchVersion", &keepable_type,
     .instantiation =
         CALL(&plain_value_type, SLOT("version", SCHEMA(.type = &text_type, .condition = &spells_a_version))),
     .make = make_version},
    {"torch.utils.data.datapipes.datapipe",
     "_DataPipeSerializationWrapper _IterDataPipeSerializationWrapper _MapDataPipeSerializationWrapper", &keepable_type,
     .instantiation = BARE_CALL(&datapipe_wrapper_type)},
    LAST_ROW,
};
