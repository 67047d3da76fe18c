/* Written by tools/list_torch_names.py from PyTorch 2.13.0. */
#include "verify/rows/notation.h"

/* clang-format off */

const row stock_layer_rows[] = {
    {"torch.nn.modules.activation",
     "CELU ELU GELU GLU Hardshrink Hardsigmoid Hardswish Hardtanh LeakyReLU LogSigmoid LogSoftmax Mish "
     "MultiheadAttention PReLU RReLU ReLU ReLU6 SELU SiLU Sigmoid Softmax Softmax2d Softmin Softplus Softshrink "
     "Softsign Tanh Tanhshrink Threshold",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.adaptive",
     "AdaptiveLogSoftmaxWithLoss",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.batchnorm",
     "BatchNorm1d BatchNorm2d BatchNorm3d LazyBatchNorm1d LazyBatchNorm2d LazyBatchNorm3d SyncBatchNorm _BatchNorm "
     "_LazyNormBase _NormBase",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.channelshuffle",
     "ChannelShuffle",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.container",
     "Container ModuleDict ModuleList ParameterDict ParameterList Sequential",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.conv",
     "Conv1d Conv2d Conv3d ConvTranspose1d ConvTranspose2d ConvTranspose3d LazyConv1d LazyConv2d LazyConv3d "
     "LazyConvTranspose1d LazyConvTranspose2d LazyConvTranspose3d _ConvNd _ConvTransposeMixin _ConvTransposeNd",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.distance",
     "CosineSimilarity PairwiseDistance",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.dropout",
     "AlphaDropout Dropout Dropout1d Dropout2d Dropout3d FeatureAlphaDropout _DropoutNd",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.flatten",
     "Flatten Unflatten",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.fold",
     "Fold Unfold",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.instancenorm",
     "InstanceNorm1d InstanceNorm2d InstanceNorm3d LazyInstanceNorm1d LazyInstanceNorm2d LazyInstanceNorm3d "
     "_InstanceNorm",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.linear",
     "Bilinear Identity LazyLinear Linear NonDynamicallyQuantizableLinear",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.loss",
     "BCELoss BCEWithLogitsLoss CTCLoss CosineEmbeddingLoss CrossEntropyLoss GaussianNLLLoss HingeEmbeddingLoss "
     "HuberLoss KLDivLoss L1Loss LinearCrossEntropyLoss MSELoss MarginRankingLoss MultiLabelMarginLoss "
     "MultiLabelSoftMarginLoss MultiMarginLoss NLLLoss NLLLoss2d PoissonNLLLoss SmoothL1Loss SoftMarginLoss "
     "TripletMarginLoss TripletMarginWithDistanceLoss _Loss _WeightedLoss",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.module",
     "Module",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.normalization",
     "CrossMapLRN2d GroupNorm LayerNorm LocalResponseNorm RMSNorm",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.padding",
     "CircularPad1d CircularPad2d CircularPad3d ConstantPad1d ConstantPad2d ConstantPad3d ReflectionPad1d "
     "ReflectionPad2d ReflectionPad3d ReplicationPad1d ReplicationPad2d ReplicationPad3d ZeroPad1d ZeroPad2d "
     "ZeroPad3d _CircularPadNd _ConstantPadNd _ReflectionPadNd _ReplicationPadNd",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.pixelshuffle",
     "PixelShuffle PixelUnshuffle",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.pooling",
     "AdaptiveAvgPool1d AdaptiveAvgPool2d AdaptiveAvgPool3d AdaptiveMaxPool1d AdaptiveMaxPool2d AdaptiveMaxPool3d "
     "AvgPool1d AvgPool2d AvgPool3d FractionalMaxPool2d FractionalMaxPool3d LPPool1d LPPool2d LPPool3d MaxPool1d "
     "MaxPool2d MaxPool3d MaxUnpool1d MaxUnpool2d MaxUnpool3d _AdaptiveAvgPoolNd _AdaptiveMaxPoolNd _AvgPoolNd "
     "_LPPoolNd _MaxPoolNd _MaxUnpoolNd",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.rnn",
     "GRU GRUCell LSTM LSTMCell RNN RNNBase RNNCell RNNCellBase",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.sparse",
     "Embedding EmbeddingBag",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.transformer",
     "Transformer TransformerDecoder TransformerDecoderLayer TransformerEncoder TransformerEncoderLayer",
     &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.upsampling",
     "Upsample UpsamplingBilinear2d UpsamplingNearest2d",
     &keepable_type, .instantiation = &layer_instantiation},
    LAST_ROW,
};

const row activation_rows[] = {
    {"torch",
     "celu celu_ cosine_similarity hardshrink log_softmax pairwise_distance prelu relu relu_ rrelu rrelu_ selu "
     "selu_ sigmoid sigmoid_ softmax tanh tanh_ threshold threshold_",
     .named_as = &activation_type},
    {"torch._C",
     "_VariableFunctionsClass.celu _VariableFunctionsClass.celu_ _VariableFunctionsClass.cosine_similarity "
     "_VariableFunctionsClass.hardshrink _VariableFunctionsClass.log_softmax "
     "_VariableFunctionsClass.pairwise_distance _VariableFunctionsClass.prelu _VariableFunctionsClass.relu "
     "_VariableFunctionsClass.relu_ _VariableFunctionsClass.rrelu _VariableFunctionsClass.rrelu_ "
     "_VariableFunctionsClass.selu _VariableFunctionsClass.selu_ _VariableFunctionsClass.sigmoid "
     "_VariableFunctionsClass.sigmoid_ _VariableFunctionsClass.softmax _VariableFunctionsClass.tanh "
     "_VariableFunctionsClass.tanh_ _VariableFunctionsClass.threshold _VariableFunctionsClass.threshold_",
     .named_as = &activation_type},
    {"torch._C._nn",
     "elu_ gelu hardtanh_ leaky_relu_ log_sigmoid softplus softshrink",
     .named_as = &activation_type},
    {"torch.nn.functional",
     "_threshold celu celu_ cosine_similarity elu elu_ gelu glu hardshrink hardsigmoid hardswish hardtanh "
     "hardtanh_ leaky_relu leaky_relu_ log_softmax logsigmoid mish pairwise_distance prelu relu relu6 relu_ rrelu "
     "rrelu_ selu selu_ sigmoid silu softmax softmin softplus softshrink softsign tanh tanhshrink threshold "
     "threshold_",
     .named_as = &activation_type},
    LAST_ROW,
};

static const char *const sorted_layer_methods[] = {
    "_apply", "_apply_instance_norm", "_call_impl", "_check_input_dim", "_check_non_zero_input_channels",
    "_conv_forward", "_ff_block", "_fill_padding_idx_with_zero", "_get_abs_string_index", "_get_args",
    "_get_backward_hooks", "_get_backward_pre_hooks", "_get_full_log_prob", "_get_in_channels", "_get_item_by_idx",
    "_get_kwargs", "_get_name", "_get_no_batch_dim", "_get_num_spatial_dims", "_handle_no_batch_input",
    "_infer_parameters", "_init_flat_weights", "_key_to_attr", "_lazy_load_hook", "_load_from_state_dict",
    "_maybe_warn_non_full_backward_hook", "_mha_block", "_named_members", "_output_padding",
    "_register_load_state_dict_pre_hook", "_register_state_dict_hook", "_replicate_for_data_parallel",
    "_require_tuple_int", "_reset_parameters", "_sa_block", "_save_to_state_dict", "_slow_forward",
    "_update_flat_weights", "_weights_have_changed", "_wrapped_call_impl", "add_module", "all_weights", "append",
    "apply", "backward", "bfloat16", "buffers", "check_forward_args", "check_hidden_size", "check_input", "children",
    "clear", "cls_to_become", "compile", "convert_sync_batchnorm", "copy", "cpu", "cuda", "dim", "double", "eval",
    "extend", "extra_repr", "flatten_parameters", "float", "forward", "from_pretrained", "fromkeys", "gather",
    "generate_square_subsequent_mask", "get", "get_buffer", "get_expected_cell_size", "get_expected_hidden_size",
    "get_extra_state", "get_parameter", "get_submodule", "half", "has_uninitialized_params", "initialize_parameters",
    "insert", "ipu", "items", "keys", "load_state_dict", "log_prob", "merge_masks", "modules", "move_to_end", "mtia",
    "named_buffers", "named_children", "named_modules", "named_parameters", "parallel_apply", "parameters",
    "permute_hidden", "pop", "popitem", "predict", "register_backward_hook", "register_buffer", "register_forward_hook",
    "register_forward_pre_hook", "register_full_backward_hook", "register_full_backward_pre_hook",
    "register_load_state_dict_post_hook", "register_load_state_dict_pre_hook", "register_module", "register_parameter",
    "register_state_dict_post_hook", "register_state_dict_pre_hook", "replicate", "requires_grad_", "reset_parameters",
    "reset_running_stats", "scatter", "set_extra_state", "set_submodule", "setdefault", "share_memory", "size",
    "startswith", "state_dict", "to", "to_empty", "train", "type", "unsqueeze", "update", "values", "xpu", "zero_grad",
};
const word_list layer_methods = {sorted_layer_methods, COUNT_OF(sorted_layer_methods)};

static const char *const sorted_layer_fields[] = {
    "T_destination", "_all_weights", "_backward_hooks", "_backward_pre_hooks", "_buffers", "_compiled_call_impl",
    "_flat_weight_refs", "_flat_weights", "_flat_weights_names", "_forward_hooks", "_forward_hooks_always_called",
    "_forward_hooks_with_kwargs", "_forward_pre_hooks", "_forward_pre_hooks_with_kwargs", "_from_public_api",
    "_initialize_hook", "_is_full_backward_hook", "_keys", "_load_hook", "_load_state_dict_post_hooks",
    "_load_state_dict_pre_hooks", "_metadata", "_modules", "_non_persistent_buffers_set", "_parameters",
    "_qkv_same_embed_dim", "_reverse", "_size", "_state_dict_hooks", "_state_dict_pre_hooks", "_version",
    "call_super_init", "dump_patches",
};
const word_list layer_fields = {sorted_layer_fields, COUNT_OF(sorted_layer_fields)};

static const char *const sorted_asked_of_layers[] = {
    "T_destination", "_all_weights", "_apply", "_apply_instance_norm", "_backward_hooks", "_backward_pre_hooks",
    "_buffers", "_call_impl", "_check_input_dim", "_check_non_zero_input_channels", "_compiled_call_impl",
    "_conv_forward", "_ff_block", "_fill_padding_idx_with_zero", "_flat_weight_refs", "_flat_weights",
    "_flat_weights_names", "_forward_hooks", "_forward_hooks_always_called", "_forward_hooks_with_kwargs",
    "_forward_pre_hooks", "_forward_pre_hooks_with_kwargs", "_from_public_api", "_get_abs_string_index", "_get_args",
    "_get_backward_hooks", "_get_backward_pre_hooks", "_get_full_log_prob", "_get_in_channels", "_get_item_by_idx",
    "_get_kwargs", "_get_name", "_get_no_batch_dim", "_get_num_spatial_dims", "_handle_no_batch_input",
    "_infer_parameters", "_init_flat_weights", "_initialize_hook", "_is_full_backward_hook", "_key_to_attr", "_keys",
    "_lazy_load_hook", "_load_from_state_dict", "_load_hook", "_load_state_dict_post_hooks",
    "_load_state_dict_pre_hooks", "_maybe_warn_non_full_backward_hook", "_metadata", "_mha_block", "_modules",
    "_named_members", "_non_persistent_buffers_set", "_output_padding", "_parameters", "_qkv_same_embed_dim",
    "_register_load_state_dict_pre_hook", "_register_state_dict_hook", "_replicate_for_data_parallel",
    "_require_tuple_int", "_reset_parameters", "_reverse", "_sa_block", "_save_to_state_dict", "_size", "_slow_forward",
    "_state_dict_hooks", "_state_dict_pre_hooks", "_update_flat_weights", "_version", "_weights_have_changed",
    "_wrapped_call_impl", "call_super_init", "dump_patches", "get", "startswith", "unsqueeze",
};
const word_list asked_of_layers = {sorted_asked_of_layers, COUNT_OF(sorted_asked_of_layers)};

static const char *const sorted_called_on_weights[] = {
    "dim", "size",
};
const word_list called_on_weights = {sorted_called_on_weights, COUNT_OF(sorted_called_on_weights)};

static const char *const sorted_tensor_methods[] = {
    "H", "T", "_addmm_activation", "_autocast_to_full_precision", "_autocast_to_reduced_precision", "_backward_hooks",
    "_base", "_cdata", "_clear_non_serializable_cached_data", "_coalesced_", "_conj", "_conj_physical", "_dimI",
    "_dimV", "_dtensor__new__", "_fix_weakref", "_grad", "_grad_fn", "_has_symbolic_sizes_strides", "_indices",
    "_is_all_true", "_is_any_true", "_is_view", "_is_zerotensor", "_lazy_clone", "_make_subclass",
    "_make_wrapper_subclass", "_neg_view", "_nested_tensor_size", "_nested_tensor_storage_offsets",
    "_nested_tensor_strides", "_nnz", "_philox_normal_", "_philox_uniform_", "_post_accumulate_grad_hooks",
    "_python_dispatch", "_reduce_ex_internal", "_rev_view_func_unsafe", "_sparse_mask_projection", "_to_dense",
    "_to_sparse", "_to_sparse_bsc", "_to_sparse_bsr", "_to_sparse_csc", "_to_sparse_csr", "_typed_storage",
    "_use_count", "_values", "_version", "_view_func", "_view_func_unsafe", "abs", "abs_", "absolute", "absolute_",
    "acos", "acos_", "acosh", "acosh_", "add", "add_", "addbmm", "addbmm_", "addcdiv", "addcdiv_", "addcmul",
    "addcmul_", "addmm", "addmm_", "addmv", "addmv_", "addr", "addr_", "adjoint", "all", "allclose", "amax", "amin",
    "aminmax", "angle", "any", "apply_", "arccos", "arccos_", "arccosh", "arccosh_", "arcsin", "arcsin_", "arcsinh",
    "arcsinh_", "arctan", "arctan2", "arctan2_", "arctan_", "arctanh", "arctanh_", "argmax", "argmin", "argsort",
    "argwhere", "as_strided", "as_strided_", "as_strided_scatter", "as_subclass", "asin", "asin_", "asinh", "asinh_",
    "atan", "atan2", "atan2_", "atan_", "atanh", "atanh_", "backward", "baddbmm", "baddbmm_", "bernoulli", "bernoulli_",
    "bfloat16", "bincount", "bitwise_and", "bitwise_and_", "bitwise_left_shift", "bitwise_left_shift_", "bitwise_not",
    "bitwise_not_", "bitwise_or", "bitwise_or_", "bitwise_right_shift", "bitwise_right_shift_", "bitwise_xor",
    "bitwise_xor_", "bmm", "bool", "broadcast_to", "byte", "cauchy_", "ccol_indices", "cdouble", "ceil", "ceil_",
    "cfloat", "chalf", "char", "cholesky", "cholesky_inverse", "cholesky_solve", "chunk", "clamp", "clamp_",
    "clamp_max", "clamp_max_", "clamp_min", "clamp_min_", "clip", "clip_", "clone", "coalesce", "col_indices", "conj",
    "conj_physical", "conj_physical_", "const_data_ptr", "contiguous", "copy_", "copysign", "copysign_", "corrcoef",
    "cos", "cos_", "cosh", "cosh_", "count_nonzero", "cov", "cpu", "cross", "crow_indices", "cuda", "cummax", "cummin",
    "cumprod", "cumprod_", "cumsum", "cumsum_", "data", "data_ptr", "deg2rad", "deg2rad_", "dense_dim", "dequantize",
    "det", "detach", "detach_", "device", "diag", "diag_embed", "diagflat", "diagonal", "diagonal_scatter", "diff",
    "digamma", "digamma_", "dim", "dim_order", "dist", "div", "div_", "divide", "divide_", "dot", "double", "dsplit",
    "dtype", "eig", "element_size", "eq", "eq_", "equal", "erf", "erf_", "erfc", "erfc_", "erfinv", "erfinv_", "exp",
    "exp2", "exp2_", "exp_", "expand", "expand_as", "expm1", "expm1_", "exponential_", "fill_", "fill_diagonal_", "fix",
    "fix_", "flatten", "flip", "fliplr", "flipud", "float", "float_power", "float_power_", "floor", "floor_",
    "floor_divide", "floor_divide_", "fmax", "fmin", "fmod", "fmod_", "frac", "frac_", "frexp", "gather", "gcd", "gcd_",
    "ge", "ge_", "geometric_", "geqrf", "ger", "get_device", "grad", "grad_dtype", "grad_fn", "greater", "greater_",
    "greater_equal", "greater_equal_", "gt", "gt_", "half", "hardshrink", "hash_tensor", "heaviside", "heaviside_",
    "histc", "histogram", "hsplit", "hypot", "hypot_", "i0", "i0_", "igamma", "igamma_", "igammac", "igammac_", "imag",
    "index", "index_add", "index_add_", "index_copy", "index_copy_", "index_fill", "index_fill_", "index_put",
    "index_put_", "index_reduce", "index_reduce_", "index_select", "indices", "inner", "int", "int_repr", "inverse",
    "ipu", "is_coalesced", "is_complex", "is_conj", "is_contiguous", "is_cpu", "is_cuda", "is_distributed",
    "is_floating_point", "is_inference", "is_ipu", "is_leaf", "is_maia", "is_meta", "is_mkldnn", "is_mps", "is_mtia",
    "is_neg", "is_nested", "is_nonzero", "is_pinned", "is_quantized", "is_same_size", "is_set_to", "is_shared",
    "is_signed", "is_sparse", "is_sparse_csr", "is_vulkan", "is_xla", "is_xpu", "isclose", "isfinite", "isinf", "isnan",
    "isneginf", "isposinf", "isreal", "istft", "item", "itemsize", "kron", "kthvalue", "layout", "lcm", "lcm_", "ldexp",
    "ldexp_", "le", "le_", "lerp", "lerp_", "less", "less_", "less_equal", "less_equal_", "lgamma", "lgamma_", "log",
    "log10", "log10_", "log1p", "log1p_", "log2", "log2_", "log_", "log_normal_", "log_softmax", "logaddexp",
    "logaddexp2", "logcumsumexp", "logdet", "logical_and", "logical_and_", "logical_not", "logical_not_", "logical_or",
    "logical_or_", "logical_xor", "logical_xor_", "logit", "logit_", "logsumexp", "long", "lstsq", "lt", "lt_", "lu",
    "lu_solve", "mH", "mT", "map2_", "map_", "masked_fill", "masked_fill_", "masked_scatter", "masked_scatter_",
    "masked_select", "matmul", "matrix_exp", "matrix_power", "max", "maximum", "mean", "median", "min", "minimum", "mm",
    "mode", "module_load", "moveaxis", "movedim", "msort", "mtia", "mul", "mul_", "multinomial", "multiply",
    "multiply_", "mv", "mvlgamma", "mvlgamma_", "name", "nan_to_num", "nan_to_num_", "nanmean", "nanmedian",
    "nanquantile", "nansum", "narrow", "narrow_copy", "nbytes", "ndim", "ndimension", "ne", "ne_", "neg", "neg_",
    "negative", "negative_", "nelement", "new", "new_empty", "new_empty_strided", "new_full", "new_ones", "new_tensor",
    "new_zeros", "nextafter", "nextafter_", "nonzero", "nonzero_static", "norm", "normal_", "not_equal", "not_equal_",
    "numel", "numpy", "orgqr", "ormqr", "outer", "output_nr", "permute", "pin_memory", "pinverse", "polygamma",
    "polygamma_", "positive", "pow", "pow_", "prelu", "prod", "put", "put_", "q_per_channel_axis",
    "q_per_channel_scales", "q_per_channel_zero_points", "q_scale", "q_zero_point", "qr", "qscheme", "quantile",
    "rad2deg", "rad2deg_", "random_", "ravel", "real", "reciprocal", "reciprocal_", "record_stream", "register_hook",
    "register_post_accumulate_grad_hook", "reinforce", "relu", "relu_", "remainder", "remainder_", "renorm", "renorm_",
    "repeat", "repeat_interleave", "requires_grad", "requires_grad_", "reshape", "reshape_as", "resize", "resize_",
    "resize_as", "resize_as_", "resize_as_sparse_", "resolve_conj", "resolve_neg", "retain_grad", "retains_grad",
    "roll", "rot90", "round", "round_", "row_indices", "rsqrt", "rsqrt_", "scatter", "scatter_", "scatter_add",
    "scatter_add_", "scatter_reduce", "scatter_reduce_", "select", "select_scatter", "set_", "sgn", "sgn_", "shape",
    "share_memory_", "short", "sigmoid", "sigmoid_", "sign", "sign_", "signbit", "sin", "sin_", "sinc", "sinc_", "sinh",
    "sinh_", "size", "slice_inverse", "slice_scatter", "slogdet", "smm", "softmax", "solve", "sort", "sparse_dim",
    "sparse_mask", "sparse_resize_", "sparse_resize_and_clear_", "split", "split_with_sizes", "sqrt", "sqrt_", "square",
    "square_", "squeeze", "squeeze_", "sspaddmm", "std", "stft", "storage", "storage_offset", "storage_type", "stride",
    "sub", "sub_", "subtract", "subtract_", "sum", "sum_to_size", "svd", "swapaxes", "swapaxes_", "swapdims",
    "swapdims_", "symeig", "t", "t_", "take", "take_along_dim", "tan", "tan_", "tanh", "tanh_", "tensor_split", "tile",
    "to", "to_dense", "to_mkldnn", "to_padded_tensor", "to_sparse", "to_sparse_bsc", "to_sparse_bsr", "to_sparse_coo",
    "to_sparse_csc", "to_sparse_csr", "tolist", "topk", "trace", "transpose", "transpose_", "triangular_solve", "tril",
    "tril_", "triu", "triu_", "true_divide", "true_divide_", "trunc", "trunc_", "type", "type_as", "unbind",
    "unflatten", "unfold", "uniform_", "unique", "unique_consecutive", "unsafe_chunk", "unsafe_split",
    "unsafe_split_with_sizes", "unsqueeze", "unsqueeze_", "untyped_storage", "values", "var", "vdot", "view", "view_as",
    "volatile", "vsplit", "where", "xlogy", "xlogy_", "xpu", "zero_",
};
const word_list tensor_methods = {sorted_tensor_methods, COUNT_OF(sorted_tensor_methods)};

static const char *const sorted_tensor_setters[] = {
    "H", "T", "_backward_hooks", "_base", "_cdata", "_grad", "_grad_fn", "_has_symbolic_sizes_strides",
    "_post_accumulate_grad_hooks", "_python_dispatch", "_version", "data", "device", "dtype", "grad", "grad_dtype",
    "grad_fn", "imag", "is_cpu", "is_cuda", "is_ipu", "is_leaf", "is_maia", "is_meta", "is_mkldnn", "is_mps", "is_mtia",
    "is_nested", "is_quantized", "is_sparse", "is_sparse_csr", "is_vulkan", "is_xla", "is_xpu", "itemsize", "layout",
    "mH", "mT", "name", "nbytes", "ndim", "output_nr", "real", "requires_grad", "retains_grad", "shape", "volatile",
};
const word_list tensor_setters = {sorted_tensor_setters, COUNT_OF(sorted_tensor_setters)};

/* clang-format on */
