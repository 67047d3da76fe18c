/* Written by tools/list_torch_names.py from PyTorch 2.13.0. */
#ifndef TONGS_KNOWN_TORCH_NAMES_H
#define TONGS_KNOWN_TORCH_NAMES_H

/* clang-format off */

/* The stock layers. */
#define EACH_STOCK_LAYER(X) \
    X("torch.nn.modules.activation", "CELU ELU GELU GLU Hardshrink Hardsigmoid Hardswish Hardtanh LeakyReLU") \
    X("torch.nn.modules.activation", "LogSigmoid LogSoftmax Mish MultiheadAttention PReLU RReLU ReLU ReLU6") \
    X("torch.nn.modules.activation", "SELU SiLU Sigmoid Softmax Softmax2d Softmin Softplus Softshrink") \
    X("torch.nn.modules.activation", "Softsign Tanh Tanhshrink Threshold") \
    X("torch.nn.modules.adaptive", "AdaptiveLogSoftmaxWithLoss") \
    X("torch.nn.modules.batchnorm", "BatchNorm1d BatchNorm2d BatchNorm3d LazyBatchNorm1d LazyBatchNorm2d") \
    X("torch.nn.modules.batchnorm", "LazyBatchNorm3d SyncBatchNorm _BatchNorm _LazyNormBase _NormBase") \
    X("torch.nn.modules.channelshuffle", "ChannelShuffle") \
    X("torch.nn.modules.container", "Container ModuleDict ModuleList ParameterDict ParameterList Sequential") \
    X("torch.nn.modules.conv", "Conv1d Conv2d Conv3d ConvTranspose1d ConvTranspose2d ConvTranspose3d") \
    X("torch.nn.modules.conv", "LazyConv1d LazyConv2d LazyConv3d LazyConvTranspose1d") \
    X("torch.nn.modules.conv", "LazyConvTranspose2d LazyConvTranspose3d _ConvNd _ConvTransposeMixin") \
    X("torch.nn.modules.conv", "_ConvTransposeNd") \
    X("torch.nn.modules.distance", "CosineSimilarity PairwiseDistance") \
    X("torch.nn.modules.dropout", "AlphaDropout Dropout Dropout1d Dropout2d Dropout3d FeatureAlphaDropout") \
    X("torch.nn.modules.dropout", "_DropoutNd") \
    X("torch.nn.modules.flatten", "Flatten Unflatten") \
    X("torch.nn.modules.fold", "Fold Unfold") \
    X("torch.nn.modules.instancenorm", "InstanceNorm1d InstanceNorm2d InstanceNorm3d LazyInstanceNorm1d") \
    X("torch.nn.modules.instancenorm", "LazyInstanceNorm2d LazyInstanceNorm3d _InstanceNorm") \
    X("torch.nn.modules.linear", "Bilinear Identity LazyLinear Linear NonDynamicallyQuantizableLinear") \
    X("torch.nn.modules.loss", "BCELoss BCEWithLogitsLoss CTCLoss CosineEmbeddingLoss CrossEntropyLoss") \
    X("torch.nn.modules.loss", "GaussianNLLLoss HingeEmbeddingLoss HuberLoss KLDivLoss L1Loss") \
    X("torch.nn.modules.loss", "LinearCrossEntropyLoss MSELoss MarginRankingLoss MultiLabelMarginLoss") \
    X("torch.nn.modules.loss", "MultiLabelSoftMarginLoss MultiMarginLoss NLLLoss NLLLoss2d") \
    X("torch.nn.modules.loss", "PoissonNLLLoss SmoothL1Loss SoftMarginLoss TripletMarginLoss") \
    X("torch.nn.modules.loss", "TripletMarginWithDistanceLoss _Loss _WeightedLoss") \
    X("torch.nn.modules.module", "Module") \
    X("torch.nn.modules.normalization", "CrossMapLRN2d GroupNorm LayerNorm LocalResponseNorm RMSNorm") \
    X("torch.nn.modules.padding", "CircularPad1d CircularPad2d CircularPad3d ConstantPad1d ConstantPad2d") \
    X("torch.nn.modules.padding", "ConstantPad3d ReflectionPad1d ReflectionPad2d ReflectionPad3d") \
    X("torch.nn.modules.padding", "ReplicationPad1d ReplicationPad2d ReplicationPad3d ZeroPad1d ZeroPad2d") \
    X("torch.nn.modules.padding", "ZeroPad3d _CircularPadNd _ConstantPadNd _ReflectionPadNd") \
    X("torch.nn.modules.padding", "_ReplicationPadNd") \
    X("torch.nn.modules.pixelshuffle", "PixelShuffle PixelUnshuffle") \
    X("torch.nn.modules.pooling", "AdaptiveAvgPool1d AdaptiveAvgPool2d AdaptiveAvgPool3d") \
    X("torch.nn.modules.pooling", "AdaptiveMaxPool1d AdaptiveMaxPool2d AdaptiveMaxPool3d AvgPool1d") \
    X("torch.nn.modules.pooling", "AvgPool2d AvgPool3d FractionalMaxPool2d FractionalMaxPool3d LPPool1d") \
    X("torch.nn.modules.pooling", "LPPool2d LPPool3d MaxPool1d MaxPool2d MaxPool3d MaxUnpool1d") \
    X("torch.nn.modules.pooling", "MaxUnpool2d MaxUnpool3d _AdaptiveAvgPoolNd _AdaptiveMaxPoolNd") \
    X("torch.nn.modules.pooling", "_AvgPoolNd _LPPoolNd _MaxPoolNd _MaxUnpoolNd") \
    X("torch.nn.modules.rnn", "GRU GRUCell LSTM LSTMCell RNN RNNBase RNNCell RNNCellBase") \
    X("torch.nn.modules.sparse", "Embedding EmbeddingBag") \
    X("torch.nn.modules.transformer", "Transformer TransformerDecoder TransformerDecoderLayer") \
    X("torch.nn.modules.transformer", "TransformerEncoder TransformerEncoderLayer") \
    X("torch.nn.modules.upsampling", "Upsample UpsamplingBilinear2d UpsamplingNearest2d")

/* The methods and properties of any stock layer. */
#define LAYER_METHODS \
    "_apply _apply_instance_norm _call_impl _check_input_dim _check_non_zero_input_channels _conv_forward", \
    "_ff_block _fill_padding_idx_with_zero _get_abs_string_index _get_backward_hooks _get_backward_pre_hooks", \
    "_get_full_log_prob _get_in_channels _get_item_by_idx _get_name _get_no_batch_dim _get_num_spatial_dims", \
    "_handle_no_batch_input _infer_parameters _init_flat_weights _key_to_attr _lazy_load_hook", \
    "_load_from_state_dict _maybe_warn_non_full_backward_hook _mha_block _named_members _output_padding", \
    "_register_load_state_dict_pre_hook _register_state_dict_hook _replicate_for_data_parallel _require_tuple_int", \
    "_reset_parameters _sa_block _save_to_state_dict _slow_forward _update_flat_weights _weights_have_changed", \
    "_wrapped_call_impl add_module all_weights append apply bfloat16 buffers check_forward_args check_hidden_size", \
    "check_input children clear cls_to_become compile convert_sync_batchnorm copy cpu cuda double eval extend", \
    "extra_repr flatten_parameters float forward from_pretrained fromkeys generate_square_subsequent_mask get", \
    "get_buffer get_expected_cell_size get_expected_hidden_size get_extra_state get_parameter get_submodule half", \
    "has_uninitialized_params initialize_parameters insert ipu items keys load_state_dict log_prob merge_masks", \
    "modules mtia named_buffers named_children named_modules named_parameters parameters permute_hidden pop", \
    "popitem predict register_backward_hook register_buffer register_forward_hook register_forward_pre_hook", \
    "register_full_backward_hook register_full_backward_pre_hook register_load_state_dict_post_hook", \
    "register_load_state_dict_pre_hook register_module register_parameter register_state_dict_post_hook", \
    "register_state_dict_pre_hook requires_grad_ reset_parameters reset_running_stats set_extra_state", \
    "set_submodule setdefault share_memory state_dict to to_empty train type update values xpu zero_grad",

/* Those of a tensor or a parameter. */
#define TENSOR_METHODS \
    "H T _addmm_activation _autocast_to_full_precision _autocast_to_reduced_precision _backward_hooks _base", \
    "_cdata _clear_non_serializable_cached_data _coalesced_ _conj _conj_physical _dimI _dimV _dtensor__new__", \
    "_fix_weakref _grad _grad_fn _has_symbolic_sizes_strides _indices _is_all_true _is_any_true _is_view", \
    "_is_zerotensor _lazy_clone _make_subclass _make_wrapper_subclass _neg_view _nested_tensor_size", \
    "_nested_tensor_storage_offsets _nested_tensor_strides _nnz _philox_normal_ _philox_uniform_", \
    "_post_accumulate_grad_hooks _python_dispatch _reduce_ex_internal _rev_view_func_unsafe", \
    "_sparse_mask_projection _to_dense _to_sparse _to_sparse_bsc _to_sparse_bsr _to_sparse_csc _to_sparse_csr", \
    "_typed_storage _use_count _values _version _view_func _view_func_unsafe abs abs_ absolute absolute_ acos", \
    "acos_ acosh acosh_ add add_ addbmm addbmm_ addcdiv addcdiv_ addcmul addcmul_ addmm addmm_ addmv addmv_ addr", \
    "addr_ adjoint all allclose amax amin aminmax angle any apply_ arccos arccos_ arccosh arccosh_ arcsin arcsin_", \
    "arcsinh arcsinh_ arctan arctan2 arctan2_ arctan_ arctanh arctanh_ argmax argmin argsort argwhere as_strided", \
    "as_strided_ as_strided_scatter as_subclass asin asin_ asinh asinh_ atan atan2 atan2_ atan_ atanh atanh_", \
    "backward baddbmm baddbmm_ bernoulli bernoulli_ bfloat16 bincount bitwise_and bitwise_and_ bitwise_left_shift", \
    "bitwise_left_shift_ bitwise_not bitwise_not_ bitwise_or bitwise_or_ bitwise_right_shift bitwise_right_shift_", \
    "bitwise_xor bitwise_xor_ bmm bool broadcast_to byte cauchy_ ccol_indices cdouble ceil ceil_ cfloat chalf", \
    "char cholesky cholesky_inverse cholesky_solve chunk clamp clamp_ clamp_max clamp_max_ clamp_min clamp_min_", \
    "clip clip_ clone coalesce col_indices conj conj_physical conj_physical_ const_data_ptr contiguous copy_", \
    "copysign copysign_ corrcoef cos cos_ cosh cosh_ count_nonzero cov cpu cross crow_indices cuda cummax cummin", \
    "cumprod cumprod_ cumsum cumsum_ data data_ptr deg2rad deg2rad_ dense_dim dequantize det detach detach_", \
    "device diag diag_embed diagflat diagonal diagonal_scatter diff digamma digamma_ dim dim_order dist div div_", \
    "divide divide_ dot double dsplit dtype eig element_size eq eq_ equal erf erf_ erfc erfc_ erfinv erfinv_ exp", \
    "exp2 exp2_ exp_ expand expand_as expm1 expm1_ exponential_ fill_ fill_diagonal_ fix fix_ flatten flip fliplr", \
    "flipud float float_power float_power_ floor floor_ floor_divide floor_divide_ fmax fmin fmod fmod_ frac", \
    "frac_ frexp gather gcd gcd_ ge ge_ geometric_ geqrf ger get_device grad grad_dtype grad_fn greater greater_", \
    "greater_equal greater_equal_ gt gt_ half hardshrink hash_tensor heaviside heaviside_ histc histogram hsplit", \
    "hypot hypot_ i0 i0_ igamma igamma_ igammac igammac_ imag index index_add index_add_ index_copy index_copy_", \
    "index_fill index_fill_ index_put index_put_ index_reduce index_reduce_ index_select indices inner int", \
    "int_repr inverse ipu is_coalesced is_complex is_conj is_contiguous is_cpu is_cuda is_distributed", \
    "is_floating_point is_inference is_ipu is_leaf is_maia is_meta is_mkldnn is_mps is_mtia is_neg is_nested", \
    "is_nonzero is_pinned is_quantized is_same_size is_set_to is_shared is_signed is_sparse is_sparse_csr", \
    "is_vulkan is_xla is_xpu isclose isfinite isinf isnan isneginf isposinf isreal istft item itemsize kron", \
    "kthvalue layout lcm lcm_ ldexp ldexp_ le le_ lerp lerp_ less less_ less_equal less_equal_ lgamma lgamma_ log", \
    "log10 log10_ log1p log1p_ log2 log2_ log_ log_normal_ log_softmax logaddexp logaddexp2 logcumsumexp logdet", \
    "logical_and logical_and_ logical_not logical_not_ logical_or logical_or_ logical_xor logical_xor_ logit", \
    "logit_ logsumexp long lstsq lt lt_ lu lu_solve mH mT map2_ map_ masked_fill masked_fill_ masked_scatter", \
    "masked_scatter_ masked_select matmul matrix_exp matrix_power max maximum mean median min minimum mm mode", \
    "module_load moveaxis movedim msort mtia mul mul_ multinomial multiply multiply_ mv mvlgamma mvlgamma_ name", \
    "nan_to_num nan_to_num_ nanmean nanmedian nanquantile nansum narrow narrow_copy nbytes ndim ndimension ne ne_", \
    "neg neg_ negative negative_ nelement new new_empty new_empty_strided new_full new_ones new_tensor new_zeros", \
    "nextafter nextafter_ nonzero nonzero_static norm normal_ not_equal not_equal_ numel numpy orgqr ormqr outer", \
    "output_nr permute pin_memory pinverse polygamma polygamma_ positive pow pow_ prelu prod put put_", \
    "q_per_channel_axis q_per_channel_scales q_per_channel_zero_points q_scale q_zero_point qr qscheme quantile", \
    "rad2deg rad2deg_ random_ ravel real reciprocal reciprocal_ record_stream register_hook", \
    "register_post_accumulate_grad_hook reinforce relu relu_ remainder remainder_ renorm renorm_ repeat", \
    "repeat_interleave requires_grad requires_grad_ reshape reshape_as resize resize_ resize_as resize_as_", \
    "resize_as_sparse_ resolve_conj resolve_neg retain_grad retains_grad roll rot90 round round_ row_indices", \
    "rsqrt rsqrt_ scatter scatter_ scatter_add scatter_add_ scatter_reduce scatter_reduce_ select select_scatter", \
    "set_ sgn sgn_ shape share_memory_ short sigmoid sigmoid_ sign sign_ signbit sin sin_ sinc sinc_ sinh sinh_", \
    "size slice_inverse slice_scatter slogdet smm softmax solve sort sparse_dim sparse_mask sparse_resize_", \
    "sparse_resize_and_clear_ split split_with_sizes sqrt sqrt_ square square_ squeeze squeeze_ sspaddmm std stft", \
    "storage storage_offset storage_type stride sub sub_ subtract subtract_ sum sum_to_size svd swapaxes", \
    "swapaxes_ swapdims swapdims_ symeig t t_ take take_along_dim tan tan_ tanh tanh_ tensor_split tile to", \
    "to_dense to_mkldnn to_padded_tensor to_sparse to_sparse_bsc to_sparse_bsr to_sparse_coo to_sparse_csc", \
    "to_sparse_csr tolist topk trace transpose transpose_ triangular_solve tril tril_ triu triu_ true_divide", \
    "true_divide_ trunc trunc_ type type_as unbind unflatten unfold uniform_ unique unique_consecutive", \
    "unsafe_chunk unsafe_split unsafe_split_with_sizes unsqueeze unsqueeze_ untyped_storage values var vdot view", \
    "view_as volatile vsplit where xlogy xlogy_ xpu zero_",
/* clang-format on */

#endif
