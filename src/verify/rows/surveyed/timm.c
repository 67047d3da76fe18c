/* Written by tools/list_library_classes.py from timm 1.0.27. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_timm_data_transforms[] =
    "forward";
static const char in_timm_layers_activations[] =
    "forward";
static const char in_timm_layers_activations_me[] =
    "forward";
static const char in_timm_layers_adaptive_avgmax_pool[] =
    "feat_mult forward is_identity";
static const char in_timm_layers_attention[] =
    "forward";
static const char in_timm_layers_attention2d[] =
    "_reshape_input _reshape_output _reshape_projected_query forward init_weights reset_parameters";
static const char in_timm_layers_attention_pool[] =
    "forward init_weights";
static const char in_timm_layers_attention_pool2d[] =
    "_pool forward init_weights reset";
static const char in_timm_layers_blur_pool[] =
    "_init_buffers forward init_non_persistent_buffers reset_parameters";
static const char in_timm_layers_bottleneck_attn[] =
    "forward reset_parameters";
static const char in_timm_layers_cbam[] =
    "forward";
static const char in_timm_layers_classifier[] =
    "_global_pool forward reset";
static const char in_timm_layers_cond_conv2d[] =
    "forward reset_parameters";
static const char in_timm_layers_conv2d_same[] =
    "forward";
static const char in_timm_layers_conv_bn_act[] =
    "forward";
static const char in_timm_layers_coord_attn[] =
    "forward";
static const char in_timm_layers_diff_attention[] =
    "_compute_lambda forward reset_parameters set_lambda_init";
static const char in_timm_layers_drop[] =
    "forward";
static const char in_timm_layers_eca[] =
    "forward";
static const char in_timm_layers_evo_norm[] =
    "forward reset_parameters";
static const char in_timm_layers_filter_response_norm[] =
    "forward reset_parameters";
static const char in_timm_layers_gather_excite[] =
    "forward";
static const char in_timm_layers_global_context[] =
    "forward reset_parameters";
static const char in_timm_layers_grn[] =
    "forward";
static const char in_timm_layers_halo_attn[] =
    "forward reset_parameters";
static const char in_timm_layers_hybrid_embed[] =
    "_init_backbone dynamic_feat_size feat_ratio forward set_grad_checkpointing set_input_size";
static const char in_timm_layers_inplace_abn[] =
    "forward reset_parameters";
static const char in_timm_layers_lambda_layer[] =
    "_init_buffers forward init_non_persistent_buffers reset_parameters";
static const char in_timm_layers_layer_scale[] =
    "forward reset_parameters";
static const char in_timm_layers_linear[] =
    "forward";
static const char in_timm_layers_median_pool[] =
    "_padding forward";
static const char in_timm_layers_mixed_conv2d[] =
    "forward";
static const char in_timm_layers_ml_decoder[] =
    "forward";
static const char in_timm_layers_mlp[] =
    "forward init_weights";
static const char in_timm_layers_non_local_attn[] =
    "forward reset_parameters resize_mat";
static const char in_timm_layers_norm[] =
    "forward reset_parameters";
static const char in_timm_layers_norm_act[] =
    "forward";
static const char in_timm_layers_other_pool[] =
    "forward";
static const char in_timm_layers_patch_dropout[] =
    "forward";
static const char in_timm_layers_patch_embed[] =
    "_get_or_create_pinv_matrix _init_img_size dynamic_feat_size feat_ratio forward resample_conv_weight "
    "resample_linear_weight set_input_size";
static const char in_timm_layers_pool2d_same[] =
    "forward";
static const char in_timm_layers_pos_embed_rel[] =
    "_init_buffers forward get_bias init_non_persistent_buffers reset_parameters";
static const char in_timm_layers_pos_embed_sincos[] =
    "_apply_coord_augs _cache_embed _compute_bands _compute_periods _create_embed _get_grid_values "
    "_get_pos_embed_from_coords _get_pos_embed_values _init_buffers forward get_batch_embeds get_embed "
    "init_non_persistent_buffers no_weight_decay reset_parameters update_feat_shape";
static const char in_timm_layers_selective_kernel[] =
    "forward";
static const char in_timm_layers_separable_conv[] =
    "forward";
static const char in_timm_layers_space_to_depth[] =
    "forward";
static const char in_timm_layers_split_attn[] =
    "forward";
static const char in_timm_layers_split_batchnorm[] =
    "forward";
static const char in_timm_layers_squeeze_excite[] =
    "forward";
static const char in_timm_layers_std_conv[] =
    "forward reset_parameters";
static const char in_timm_layers_test_time_pool[] =
    "forward";
static const char in_timm_loss_asymmetric_loss[] =
    "forward";
static const char in_timm_loss_binary_cross_entropy[] =
    "forward";
static const char in_timm_loss_cross_entropy[] =
    "forward";
static const char in_timm_models_beit[] =
    "_get_rel_pos_bias _init_buffers _init_weights fix_init_weight forward forward_features forward_head "
    "forward_intermediates get_classifier group_matcher init_non_persistent_buffers init_weights no_weight_decay "
    "prune_intermediate_layers reset_classifier reset_parameters set_grad_checkpointing";
static const char in_timm_models_byobnet[] =
    "_fuse_bn_tensor _get_kernel_bias forward forward_features forward_head forward_intermediates get_classifier "
    "group_matcher init_weights prune_intermediate_layers reparameterize reset_classifier set_grad_checkpointing";
static const char in_timm_models_cait[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_coat[] =
    "_init_weights downsample forward forward_features forward_head get_classifier group_matcher interpolate "
    "no_weight_decay reset_classifier set_grad_checkpointing upsample";
static const char in_timm_models_convit[] =
    "_init_weights forward forward_features forward_head get_attention get_attention_map get_classifier "
    "get_rel_indices group_matcher local_init no_weight_decay reset_classifier set_grad_checkpointing";
static const char in_timm_models_convmixer[] =
    "forward forward_features forward_head get_classifier group_matcher reset_classifier set_grad_checkpointing";
static const char in_timm_models_convnext[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_crossvit[] =
    "_init_weights forward forward_features forward_head get_classifier group_matcher no_weight_decay "
    "reset_classifier set_grad_checkpointing";
static const char in_timm_models_csatv2[] =
    "_denormalize _frequency_normalize _init_buffers _init_weights _rgb_to_ycbcr forward forward_features "
    "forward_head forward_intermediates get_classifier init_non_persistent_buffers init_weights "
    "prune_intermediate_layers reset_classifier reset_parameters set_grad_checkpointing";
static const char in_timm_models_cspnet[] =
    "forward forward_features forward_head get_classifier group_matcher reset_classifier set_grad_checkpointing "
    "zero_init_last";
static const char in_timm_models_davit[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_deit[] =
    "_pos_embed forward_head get_classifier group_matcher init_weights reset_classifier set_distilled_training";
static const char in_timm_models_densenet[] =
    "any_requires_grad bottleneck_fn call_checkpoint_bottleneck forward forward_features forward_head "
    "get_classifier group_matcher reset_classifier set_grad_checkpointing";
static const char in_timm_models_dla[] =
    "_make_conv_level forward forward_features forward_head get_classifier group_matcher reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_dpn[] =
    "forward forward_features forward_head get_classifier group_matcher reset_classifier set_grad_checkpointing";
static const char in_timm_models_edgenext[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher no_weight_decay "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_efficientformer[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "no_weight_decay prune_intermediate_layers reset_classifier set_distilled_training set_grad_checkpointing";
static const char in_timm_models_efficientformer_v2[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "init_weights no_weight_decay prune_intermediate_layers reset_classifier set_distilled_training "
    "set_grad_checkpointing";
static const char in_timm_models_efficientnet[] =
    "as_sequential forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_efficientvit_mit[] =
    "_attn forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset reset_classifier set_grad_checkpointing";
static const char in_timm_models_efficientvit_msra[] =
    "_init_weights forward forward_features forward_head forward_intermediates fuse get_classifier group_matcher "
    "init_weights no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_eva[] =
    "_init_buffers _init_weights _pos_embed fix_init_weight forward forward_features forward_head "
    "forward_intermediates get_classifier group_matcher init_non_persistent_buffers init_weights no_weight_decay "
    "pool prune_intermediate_layers reset_classifier reset_parameters set_grad_checkpointing set_input_size";
static const char in_timm_models_fasternet[] =
    "_initialize_weights forward forward_features forward_head forward_intermediates forward_slicing "
    "forward_split_cat get_classifier group_matcher no_weight_decay prune_intermediate_layers reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_fastvit[] =
    "_fuse_bn _fuse_bn_tensor _get_kernel_bias _init_weights forward forward_features forward_head "
    "forward_intermediates get_classifier get_kernel_bias group_matcher no_weight_decay prune_intermediate_layers "
    "reparameterize reset_classifier set_grad_checkpointing";
static const char in_timm_models_focalnet[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher no_weight_decay "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_gcvit[] =
    "_init_weights _window_attn forward forward_features forward_head forward_intermediates get_classifier "
    "group_matcher no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_gemma4_vit[] =
    "_assert_raw_img_conformant _avg_pool_by_positions _default_patch_coord _encode _init_buffers "
    "_position_embeddings forward forward_features forward_head forward_intermediates get_classifier get_patch_size "
    "group_matcher init_non_persistent_buffers init_weights no_weight_decay prune_intermediate_layers "
    "reset_classifier reset_parameters set_clamp_enabled set_grad_checkpointing";
static const char in_timm_models_ghostnet[] =
    "_fuse_bn_tensor _get_kernel_bias_cheap _get_kernel_bias_dw _get_kernel_bias_primary convert_to_deploy forward "
    "forward_features forward_head forward_intermediates get_classifier group_matcher no_weight_decay "
    "prune_intermediate_layers reparameterize reset_classifier set_grad_checkpointing switch_to_deploy";
static const char in_timm_models_hgnet[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset reset_classifier set_grad_checkpointing";
static const char in_timm_models_hiera[] =
    "_pos_embed fix_init_weight forward forward_features forward_head forward_intermediates get_classifier "
    "get_random_mask group_matcher no_weight_decay prune_intermediate_layers reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_hieradet_sam2[] =
    "_pos_embed fix_init_weight forward forward_features forward_head forward_intermediates get_classifier "
    "group_matcher no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_hrnet[] =
    "_check_branches _make_branches _make_fuse_layers _make_head _make_layer _make_one_branch _make_stage "
    "_make_transition_layer forward forward_features forward_head get_classifier get_num_in_chs group_matcher "
    "init_weights reset_classifier set_grad_checkpointing stages";
static const char in_timm_models_inception_next[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "no_weight_decay prune_intermediate_layers reset reset_classifier set_grad_checkpointing";
static const char in_timm_models_inception_resnet_v2[] =
    "forward forward_features forward_head get_classifier group_matcher reset_classifier set_grad_checkpointing";
static const char in_timm_models_inception_v3[] =
    "_forward forward forward_features forward_head forward_postaux forward_preaux get_classifier group_matcher "
    "reset_classifier set_grad_checkpointing";
static const char in_timm_models_inception_v4[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_levit[] =
    "_init_weights forward forward_features forward_head forward_intermediates fuse get_classifier group_matcher "
    "init_weights no_weight_decay prune_intermediate_layers reset_classifier set_distilled_training "
    "set_grad_checkpointing";
static const char in_timm_models_mambaout[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset reset_classifier set_grad_checkpointing";
static const char in_timm_models_maxxvit[] =
    "_init_weights _partition_attn forward forward_features forward_head forward_intermediates get_classifier "
    "group_matcher init_weights no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_metaformer[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_mlp_mixer[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher init_weights "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_mobilenetv3[] =
    "as_sequential forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_mobilenetv5[] =
    "as_sequential forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_mobilevit[] =
    "_forward_cross_attn _forward_self_attn forward";
static const char in_timm_models_mvitv2[] =
    "_init_weights _shortcut_pool forward forward_features forward_head forward_intermediates get_classifier "
    "group_matcher no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_naflexvit[] =
    "_apply_factorized_naflex_pos_embed _apply_factorized_naflex_pos_embed_grid_sample _apply_factorized_pos_embed "
    "_apply_learned_naflex_pos_embed _apply_learned_naflex_pos_embed_grid_sample _apply_learned_pos_embed "
    "_forward_embeds _generate_rope_naflex _pool dynamic_feat_size feat_ratio feature_info fix_init_weight forward "
    "forward_features forward_head forward_intermediates get_classifier get_patch_size group_matcher init_weights "
    "load_pretrained no_weight_decay reset_classifier reset_parameters set_grad_checkpointing";
static const char in_timm_models_nasnet[] =
    "forward forward_features forward_head get_classifier group_matcher reset_classifier set_grad_checkpointing";
static const char in_timm_models_nest[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher init_weights "
    "no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_nextvit[] =
    "_initialize_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reparameterize reset_classifier set_grad_checkpointing";
static const char in_timm_models_nfnet[] =
    "forward forward_features forward_head get_classifier group_matcher reset_classifier set_grad_checkpointing";
static const char in_timm_models_pit[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier no_weight_decay "
    "prune_intermediate_layers reset_classifier set_distilled_training set_grad_checkpointing";
static const char in_timm_models_pnasnet[] =
    "cell_forward forward forward_features forward_head get_classifier group_matcher reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_private_efficientnet_blocks[] =
    "feature_info forward";
static const char in_timm_models_private_efficientnet_builder[] =
    "_make_block";
static const char in_timm_models_private_features[] =
    "_collect _collect_output_hook forward get_output set_grad_checkpointing";
static const char in_timm_models_private_features_fx[] =
    "forward";
static const char in_timm_models_private_pretrained[] =
    "to_dict";
static const char in_timm_models_pvt_v2[] =
    "_init_weights forward forward_features forward_head forward_intermediates freeze_patch_emb get_classifier "
    "group_matcher no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_rdnet[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_regnet[] =
    "_get_stage_args forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing zero_init_last";
static const char in_timm_models_repghost[] =
    "_fuse_bn_tensor _pad_1x1_to_3x3_tensor convert_to_deploy forward forward_features forward_head "
    "forward_intermediates get_classifier get_equivalent_kernel_bias group_matcher prune_intermediate_layers "
    "reparameterize reset_classifier set_grad_checkpointing switch_to_deploy";
static const char in_timm_models_repvit[] =
    "forward forward_features forward_head forward_intermediates fuse get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_distilled_training set_grad_checkpointing";
static const char in_timm_models_res2net[] =
    "forward zero_init_last";
static const char in_timm_models_resnest[] =
    "forward zero_init_last";
static const char in_timm_models_resnet[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher init_weights "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing zero_init_last";
static const char in_timm_models_resnetv2[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher init_weights "
    "load_pretrained prune_intermediate_layers reset_classifier set_grad_checkpointing zero_init_last";
static const char in_timm_models_rexnet[] =
    "feat_channels forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_selecsls[] =
    "forward forward_features forward_head get_classifier group_matcher reset_classifier set_grad_checkpointing";
static const char in_timm_models_senet[] =
    "_make_layer forward forward_features forward_head get_classifier group_matcher reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_sequencer[] =
    "forward forward_features forward_head get_classifier group_matcher init_weights reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_shvit[] =
    "forward forward_features forward_head forward_intermediates fuse get_classifier group_matcher no_weight_decay "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_sknet[] =
    "forward zero_init_last";
static const char in_timm_models_starnet[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_swiftformer[] =
    "_initialize_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "no_weight_decay prune_intermediate_layers reset_classifier set_distilled_training set_grad_checkpointing";
static const char in_timm_models_swin_transformer[] =
    "_attn _calc_window_shift _get_rel_pos_bias _init_buffers forward forward_features forward_head "
    "forward_intermediates get_attn_mask get_classifier group_matcher init_non_persistent_buffers init_weights "
    "no_weight_decay prune_intermediate_layers reset_classifier reset_parameters set_grad_checkpointing "
    "set_input_size set_window_size";
static const char in_timm_models_swin_transformer_v2[] =
    "_attn _calc_window_shift _init_buffers _init_respostnorm _init_weights _make_pair_wise_relative_positions "
    "forward forward_features forward_head forward_intermediates get_attn_mask get_classifier group_matcher "
    "init_non_persistent_buffers init_weights no_weight_decay prune_intermediate_layers reset_classifier "
    "reset_parameters set_grad_checkpointing set_input_size set_window_size";
static const char in_timm_models_swin_transformer_v2_cr[] =
    "_calc_window_shift _init_buffers _make_pair_wise_relative_positions _relative_positional_encodings "
    "_shifted_window_attn forward forward_features forward_head forward_intermediates get_attn_mask get_classifier "
    "group_matcher init_non_persistent_buffers init_weights prune_intermediate_layers reset_classifier "
    "reset_parameters set_grad_checkpointing set_input_size set_window_size";
static const char in_timm_models_tiny_vit[] =
    "_init_weights forward forward_features forward_head forward_intermediates fuse get_classifier group_matcher "
    "init_weights no_weight_decay no_weight_decay_keywords prune_intermediate_layers reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_tnt[] =
    "_init_weights dynamic_feat_size feat_ratio forward forward_features forward_head forward_intermediates "
    "get_classifier group_matcher no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_tresnet[] =
    "_make_layer forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_twins[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_vgg[] =
    "_initialize_weights forward forward_features forward_head get_classifier group_matcher reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_visformer[] =
    "_init_weights forward forward_features forward_head get_classifier group_matcher reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_vision_transformer[] =
    "_compute_lambda _init_weights _pos_embed fix_init_weight forward forward_features forward_head "
    "forward_intermediates get_classifier get_intermediate_layers group_matcher init_weights load_pretrained "
    "no_weight_decay pool prune_intermediate_layers reset_classifier reset_parameters set_grad_checkpointing "
    "set_input_size set_lambda_init";
static const char in_timm_models_vision_transformer_relpos[] =
    "fix_init_weight forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "init_weights no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_vision_transformer_sam[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher no_weight_decay "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_vitamin[] =
    "forward init_weights";
static const char in_timm_models_volo[] =
    "_init_weights forward forward_cls forward_features forward_head forward_intermediates forward_tokens "
    "forward_train get_classifier group_matcher no_weight_decay prune_intermediate_layers reset_classifier "
    "set_grad_checkpointing";
static const char in_timm_models_vovnet[] =
    "forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_models_xception[] =
    "forward forward_features forward_head get_classifier group_matcher reset_classifier set_grad_checkpointing";
static const char in_timm_models_xception_aligned[] =
    "forward forward_features forward_head get_classifier group_matcher reset_classifier set_grad_checkpointing";
static const char in_timm_models_xcit[] =
    "_init_weights forward forward_features forward_head forward_intermediates get_classifier group_matcher "
    "no_weight_decay prune_intermediate_layers reset_classifier set_grad_checkpointing";
static const char in_timm_utils_model_ema[] =
    "_load_checkpoint _update apply_update_ apply_update_no_buffers_ forward get_decay set update";

const row surveyed_timm_rows[] = {
    {"timm.data.transforms",
     "ToNumpy ToTensor TrimBorder",
     HOLDER(in_timm_data_transforms, NULL)},
    {"timm.data.transforms",
     "CenterCropOrPad MaybePILToTensor MaybeToTensor RandomCropOrPad RandomPad RandomResizedCropAndInterpolation "
     "ResizeKeepRatio", LEAF},
    {"timm.layers.activations timm.models.layers.activations",
     "GELU GELUTanh HardMish HardSigmoid HardSwish Mish PReLU QuickGELU Sigmoid Swish Tanh",
     HOLDER(in_timm_layers_activations, NULL)},
    {"timm.layers.activations_me timm.models.layers.activations_me",
     "HardMishMe HardSigmoidMe HardSwishMe MishMe SwishMe",
     HOLDER(in_timm_layers_activations_me, NULL)},
    {"timm.layers.adaptive_avgmax_pool timm.models.layers.adaptive_avgmax_pool",
     "AdaptiveAvgMaxPool2d AdaptiveCatAvgMaxPool2d FastAdaptiveAvgMaxPool FastAdaptiveAvgPool "
     "FastAdaptiveCatAvgMaxPool FastAdaptiveMaxPool SelectAdaptivePool2d",
     HOLDER(in_timm_layers_adaptive_avgmax_pool, NULL)},
    {"timm.layers.attention timm.models.layers.attention",
     "Attention AttentionRope",
     HOLDER(in_timm_layers_attention, NULL)},
    {"timm.layers.attention2d timm.models.layers.attention2d",
     "Attention2d MultiQueryAttention2d MultiQueryAttentionV2",
     HOLDER(in_timm_layers_attention2d, NULL)},
    {"timm.layers.attention_pool timm.models.layers.attention_pool",
     "AttentionPoolLatent AttentionPoolPrr",
     HOLDER(in_timm_layers_attention_pool, NULL)},
    {"timm.layers.attention_pool2d timm.models.layers.attention_pool2d",
     "AttentionPool2d RotAttentionPool2d",
     HOLDER(in_timm_layers_attention_pool2d, NULL)},
    {"timm.layers.blur_pool timm.models.layers.blur_pool",
     "BlurPool2d",
     HOLDER(in_timm_layers_blur_pool, NULL)},
    {"timm.layers.bottleneck_attn timm.models.layers.bottleneck_attn",
     "BottleneckAttn PosEmbedRel",
     HOLDER(in_timm_layers_bottleneck_attn, NULL)},
    {"timm.layers.cbam timm.models.layers.cbam",
     "CbamModule ChannelAttn LightCbamModule LightChannelAttn LightSpatialAttn SpatialAttn",
     HOLDER(in_timm_layers_cbam, NULL)},
    {"timm.layers.classifier timm.models.layers.classifier",
     "ClNormMlpClassifierHead ClassifierHead NormMlpClassifierHead",
     HOLDER(in_timm_layers_classifier, NULL)},
    {"timm.layers.cond_conv2d timm.models.layers.cond_conv2d",
     "CondConv2d",
     HOLDER(in_timm_layers_cond_conv2d, NULL)},
    {"timm.layers.config timm.models.layers.config",
     "set_exportable set_layer_config set_no_jit set_scriptable",
     HOLDER(NULL)},
    {"timm.layers.conv2d_same timm.models.layers.conv2d_same",
     "Conv2dSame Conv2dSameExport",
     HOLDER(in_timm_layers_conv2d_same, NULL)},
    {"timm.layers.conv_bn_act timm.models.layers.conv_bn_act",
     "ConvNormAct",
     HOLDER(in_timm_layers_conv_bn_act, NULL)},
    {"timm.layers.coord_attn timm.models.layers.coord_attn",
     "CoordAttn EfficientLocalAttn SimpleCoordAttn StripAttn",
     HOLDER(in_timm_layers_coord_attn, NULL)},
    {"timm.layers.diff_attention timm.models.layers.diff_attention",
     "DiffAttention",
     HOLDER(in_timm_layers_diff_attention, NULL)},
    {"timm.layers.drop timm.models.layers.drop",
     "DropBlock2d",
     HOLDER(in_timm_layers_drop, NULL)},
    {"timm.layers.drop timm.models.layers.drop",
     "DropPath", LEAF},
    {"timm.layers.eca timm.models.layers.eca",
     "CecaModule EcaModule",
     HOLDER(in_timm_layers_eca, NULL)},
    {"timm.layers.evo_norm timm.models.layers.evo_norm",
     "EvoNorm2dB0 EvoNorm2dB1 EvoNorm2dB2 EvoNorm2dS0 EvoNorm2dS0a EvoNorm2dS1 EvoNorm2dS1a EvoNorm2dS2 "
     "EvoNorm2dS2a",
     HOLDER(in_timm_layers_evo_norm, NULL)},
    {"timm.layers.filter_response_norm timm.models.layers.filter_response_norm",
     "FilterResponseNormAct2d FilterResponseNormTlu2d",
     HOLDER(in_timm_layers_filter_response_norm, NULL)},
    {"timm.layers.format timm.models.layers.format",
     "Format", ENUM},
    {"timm.layers.format timm.models.layers.format",
     "Format.NCHW Format.NCL Format.NHWC Format.NLC", ENUM_MEMBER},
    {"timm.layers.gather_excite timm.models.layers.gather_excite",
     "GatherExcite",
     HOLDER(in_timm_layers_gather_excite, NULL)},
    {"timm.layers.global_context timm.models.layers.global_context",
     "GlobalContext",
     HOLDER(in_timm_layers_global_context, NULL)},
    {"timm.layers.grn timm.models.layers.grn",
     "GlobalResponseNorm",
     HOLDER(in_timm_layers_grn, NULL)},
    {"timm.layers.halo_attn timm.models.layers.halo_attn",
     "HaloAttn PosEmbedRel",
     HOLDER(in_timm_layers_halo_attn, NULL)},
    {"timm.layers.hybrid_embed timm.models.layers.hybrid_embed",
     "HybridEmbed HybridEmbedWithSize",
     HOLDER(in_timm_layers_hybrid_embed, NULL)},
    {"timm.layers.inplace_abn timm.models.layers.inplace_abn",
     "InplaceAbn",
     HOLDER(in_timm_layers_inplace_abn, NULL)},
    {"timm.layers.interpolate timm.models.layers.interpolate",
     "RegularGridInterpolator",
     HOLDER(NULL)},
    {"timm.layers.lambda_layer timm.models.layers.lambda_layer",
     "LambdaLayer",
     HOLDER(in_timm_layers_lambda_layer, NULL)},
    {"timm.layers.layer_scale timm.models.layers.layer_scale",
     "LayerScale LayerScale2d",
     HOLDER(in_timm_layers_layer_scale, NULL)},
    {"timm.layers.linear timm.models.layers.linear",
     "Linear",
     HOLDER(in_timm_layers_linear, NULL)},
    {"timm.layers.median_pool timm.models.layers.median_pool",
     "MedianPool2d",
     HOLDER(in_timm_layers_median_pool, NULL)},
    {"timm.layers.mixed_conv2d timm.models.layers.mixed_conv2d",
     "MixedConv2d",
     HOLDER(in_timm_layers_mixed_conv2d, NULL)},
    {"timm.layers.ml_decoder timm.models.layers.ml_decoder",
     "MLDecoder",
     HOLDER(in_timm_layers_ml_decoder, NULL)},
    {"timm.layers.mlp timm.models.layers.mlp",
     "ConvMlp GatedMlp GlobalResponseNormMlp GluMlp Mlp SwiGLU",
     HOLDER(in_timm_layers_mlp, NULL)},
    {"timm.layers.non_local_attn timm.models.layers.non_local_attn",
     "BatNonLocalAttn BilinearAttnTransform NonLocalAttn",
     HOLDER(in_timm_layers_non_local_attn, NULL)},
    {"timm.layers.norm timm.models.layers.norm",
     "GroupNorm GroupNorm1 LayerNorm LayerNorm2d LayerNorm2dFp32 LayerNormExp2d LayerNormFp32 RmsNorm RmsNorm2d "
     "RmsNorm2dFp32 RmsNormFp32 SimpleNorm SimpleNorm2d SimpleNorm2dFp32 SimpleNormFp32",
     HOLDER(in_timm_layers_norm, NULL)},
    {"timm.layers.norm_act timm.models.layers.norm_act",
     "BatchNormAct2d GroupNorm1Act GroupNormAct LayerNormAct LayerNormAct2d LayerNormAct2dFp32 LayerNormActFp32 "
     "RmsNormAct RmsNormAct2d RmsNormAct2dFp32 RmsNormActFp32 SyncBatchNormAct",
     HOLDER(in_timm_layers_norm, in_timm_layers_norm_act, NULL)},
    {"timm.layers.norm_act timm.models.layers.norm_act",
     "FrozenBatchNormAct2d", LEAF},
    {"timm.layers.other_pool timm.models.layers.other_pool",
     "LsePlus1d LsePlus2d SimPool1d SimPool2d",
     HOLDER(in_timm_layers_other_pool, NULL)},
    {"timm.layers.patch_dropout timm.models.layers.patch_dropout",
     "PatchDropout PatchDropoutWithIndices",
     HOLDER(in_timm_layers_patch_dropout, NULL)},
    {"timm.layers.patch_embed timm.models.layers.patch_embed",
     "PatchEmbed PatchEmbedInterpolator PatchEmbedResamplerFixedOrigSize PatchEmbedWithSize",
     HOLDER(in_timm_layers_patch_embed, NULL)},
    {"timm.layers.pool2d_same timm.models.layers.pool2d_same",
     "AvgPool2dSame MaxPool2dSame",
     HOLDER(in_timm_layers_pool2d_same, NULL)},
    {"timm.layers.pos_embed_rel timm.models.layers.pos_embed_rel",
     "RelPosBias RelPosBiasTf RelPosMlp",
     HOLDER(in_timm_layers_pos_embed_rel, NULL)},
    {"timm.layers.pos_embed_sincos timm.models.layers.pos_embed_sincos",
     "FourierEmbed RotaryEmbedding RotaryEmbeddingCat RotaryEmbeddingDinoV3 RotaryEmbeddingMixed",
     HOLDER(in_timm_layers_pos_embed_sincos, NULL)},
    {"timm.layers.selective_kernel timm.models.layers.selective_kernel",
     "SelectiveKernel SelectiveKernelAttn",
     HOLDER(in_timm_layers_selective_kernel, NULL)},
    {"timm.layers.separable_conv timm.models.layers.separable_conv",
     "SeparableConv2d SeparableConvNormAct",
     HOLDER(in_timm_layers_separable_conv, NULL)},
    {"timm.layers.space_to_depth timm.models.layers.space_to_depth",
     "DepthToSpace SpaceToDepth",
     HOLDER(in_timm_layers_space_to_depth, NULL)},
    {"timm.layers.split_attn timm.models.layers.split_attn",
     "RadixSoftmax SplitAttn",
     HOLDER(in_timm_layers_split_attn, NULL)},
    {"timm.layers.split_batchnorm timm.models.layers.split_batchnorm",
     "SplitBatchNorm2d",
     HOLDER(in_timm_layers_split_batchnorm, NULL)},
    {"timm.layers.squeeze_excite timm.models.layers.squeeze_excite",
     "EffectiveSEModule SEModule SqueezeExciteCl",
     HOLDER(in_timm_layers_squeeze_excite, NULL)},
    {"timm.layers.std_conv timm.models.layers.std_conv",
     "ScaledStdConv2d ScaledStdConv2dSame StdConv2d StdConv2dSame",
     HOLDER(in_timm_layers_std_conv, NULL)},
    {"timm.layers.test_time_pool timm.models.layers.test_time_pool",
     "TestTimePoolHead",
     HOLDER(in_timm_layers_test_time_pool, NULL)},
    {"timm.loss.asymmetric_loss",
     "AsymmetricLossMultiLabel AsymmetricLossSingleLabel",
     HOLDER(in_timm_loss_asymmetric_loss, NULL)},
    {"timm.loss.binary_cross_entropy",
     "BinaryCrossEntropy",
     HOLDER(in_timm_loss_binary_cross_entropy, NULL)},
    {"timm.loss.cross_entropy",
     "LabelSmoothingCrossEntropy SoftTargetCrossEntropy",
     HOLDER(in_timm_loss_cross_entropy, NULL)},
    {"timm.loss.jsd",
     "JsdCrossEntropy",
     HOLDER(NULL)},
    {"timm.models._efficientnet_blocks",
     "CondConvResidual ConvBnAct DepthwiseSeparableConv EdgeResidual InvertedResidual MobileAttention SqueezeExcite "
     "UniversalInvertedResidual",
     HOLDER(in_timm_models_private_efficientnet_blocks, NULL)},
    {"timm.models._efficientnet_builder",
     "EfficientNetBuilder",
     HOLDER(in_timm_models_private_efficientnet_builder, NULL)},
    {"timm.models._features timm.models.features",
     "FeatureDictNet FeatureGetterNet FeatureHookNet FeatureHooks FeatureListNet",
     HOLDER(in_timm_models_private_features, NULL)},
    {"timm.models._features timm.models.features",
     "FeatureInfo", LEAF},
    {"timm.models._features_fx timm.models.features_fx",
     "FeatureGraphNet GraphExtractNet",
     HOLDER(in_timm_models_private_features_fx, NULL)},
    {"timm.models._pretrained",
     "DefaultCfg PretrainedCfg",
     HOLDER(in_timm_models_private_pretrained, NULL)},
    {"timm.models.beit",
     "Attention Beit Block RelativePositionBias",
     HOLDER(in_timm_models_beit, NULL)},
    {"timm.models.byobnet",
     "BasicBlock BottleneckBlock ByoBlockCfg ByoModelCfg ByobNet DarkBlock DownsampleAvg EdgeBlock LayerFn "
     "MobileOneBlock RepVggBlock SelfAttnBlock Stem",
     HOLDER(in_timm_models_byobnet, NULL)},
    {"timm.models.cait",
     "Cait ClassAttn LayerScaleBlock LayerScaleBlockClassAttn TalkingHeadAttn",
     HOLDER(in_timm_models_cait, NULL)},
    {"timm.models.coat",
     "CoaT ConvPosEnc ConvRelPosEnc FactorAttnConvRelPosEnc ParallelBlock SerialBlock",
     HOLDER(in_timm_models_coat, NULL)},
    {"timm.models.convit",
     "Block ConVit GPSA MHSA",
     HOLDER(in_timm_models_convit, NULL)},
    {"timm.models.convmixer",
     "ConvMixer Residual",
     HOLDER(in_timm_models_convmixer, NULL)},
    {"timm.models.convnext",
     "ConvNeXt ConvNeXtBlock ConvNeXtStage Downsample",
     HOLDER(in_timm_models_convnext, NULL)},
    {"timm.models.crossvit",
     "CrossAttention CrossAttentionBlock CrossVit MultiScaleBlock PatchEmbed",
     HOLDER(in_timm_models_crossvit, NULL)},
    {"timm.models.csatv2",
     "Block CSATv2 Dct1d Dct2d Dct2dStats LearnableDct2d PosConv SpatialAttention SpatialTransformerBlock "
     "TransformerBlock",
     HOLDER(in_timm_models_csatv2, NULL)},
    {"timm.models.cspnet",
     "BottleneckBlock CrossStage CrossStage3 CspModelCfg CspNet CspStagesCfg CspStemCfg DarkBlock DarkStage "
     "EdgeBlock",
     HOLDER(in_timm_models_cspnet, NULL)},
    {"timm.models.davit",
     "ChannelAttention ChannelAttentionV2 ChannelBlock ConvPosEnc DaVit DaVitStage Downsample SpatialBlock Stem "
     "WindowAttention",
     HOLDER(in_timm_models_davit, NULL)},
    {"timm.models.deit",
     "VisionTransformerDistilled",
     HOLDER(in_timm_models_deit, in_timm_models_vision_transformer, NULL)},
    {"timm.models.densenet",
     "DenseBlock DenseLayer DenseNet DenseTransition",
     HOLDER(in_timm_models_densenet, NULL)},
    {"timm.models.dla",
     "DLA DlaBasic DlaBottle2neck DlaBottleneck DlaRoot DlaTree",
     HOLDER(in_timm_models_dla, NULL)},
    {"timm.models.dpn",
     "BnActConv2d CatBnAct DPN DualPathBlock",
     HOLDER(in_timm_models_dpn, NULL)},
    {"timm.models.edgenext",
     "ConvBlock CrossCovarianceAttn EdgeNeXt EdgeNeXtStage PositionalEncodingFourier SplitTransposeBlock",
     HOLDER(in_timm_models_edgenext, NULL)},
    {"timm.models.efficientformer",
     "ConvMlpWithNorm Downsample EfficientFormer EfficientFormerStage Flat MetaBlock1d MetaBlock2d Pooling Stem4",
     HOLDER(in_timm_models_efficientformer, NULL)},
    {"timm.models.efficientformer",
     "Attention", LEAF},
    {"timm.models.efficientformer_v2",
     "ConvMlpWithNorm ConvNorm Downsample EfficientFormerV2 EfficientFormerV2Block EfficientFormerV2Stage "
     "LocalGlobalQuery Stem4",
     HOLDER(in_timm_models_efficientformer_v2, NULL)},
    {"timm.models.efficientformer_v2",
     "Attention2d Attention2dDownsample", LEAF},
    {"timm.models.efficientnet",
     "EfficientNet EfficientNetFeatures",
     HOLDER(in_timm_models_efficientnet, NULL)},
    {"timm.models.efficientvit_mit",
     "ClassifierHead ConvBlock ConvNormAct DSConv EfficientVit EfficientVitBlock EfficientVitLarge "
     "EfficientVitLargeStage EfficientVitStage FusedMBConv LiteMLA MBConv ResidualBlock Stem",
     HOLDER(in_timm_models_efficientvit_mit, NULL)},
    {"timm.models.efficientvit_msra",
     "ConvMlp ConvNorm EfficientVitBlock EfficientVitMsra EfficientVitStage LocalWindowAttention NormLinear "
     "PatchEmbedding PatchMerging ResidualDrop",
     HOLDER(in_timm_models_efficientvit_msra, NULL)},
    {"timm.models.efficientvit_msra",
     "CascadedGroupAttention", LEAF},
    {"timm.models.eva",
     "Eva EvaAttention EvaBlock EvaBlockPostNorm",
     HOLDER(in_timm_models_eva, NULL)},
    {"timm.models.fasternet",
     "Block FasterNet MLPBlock Partial_conv3 PatchEmbed PatchMerging",
     HOLDER(in_timm_models_fasternet, NULL)},
    {"timm.models.fastvit",
     "Attention AttentionBlock ConvMlp FastVit FastVitStage LayerScale2d MobileOneBlock PatchEmbed "
     "RepConditionalPosEnc RepMixer RepMixerBlock ReparamLargeKernelConv",
     HOLDER(in_timm_models_fastvit, NULL)},
    {"timm.models.focalnet",
     "Downsample FocalModulation FocalNet FocalNetBlock FocalNetStage",
     HOLDER(in_timm_models_focalnet, NULL)},
    {"timm.models.gcvit",
     "Downsample2d FeatureBlock GlobalContextVit GlobalContextVitBlock GlobalContextVitStage MbConvBlock Stem "
     "WindowAttentionGlobal",
     HOLDER(in_timm_models_gcvit, NULL)},
    {"timm.models.gemma4_vit",
     "Gemma4Attention Gemma4Block Gemma4ClippableLinear Gemma4GatedMlp Gemma4PatchEmbed Gemma4RotaryEmbedding2D "
     "Gemma4VisionPooler Gemma4VitClassifier Gemma4VitEncoder",
     HOLDER(in_timm_models_gemma4_vit, NULL)},
    {"timm.models.ghostnet",
     "GhostBottleneck GhostBottleneckV3 GhostModule GhostModuleV2 GhostModuleV3 GhostNet",
     HOLDER(in_timm_models_ghostnet, NULL)},
    {"timm.models.hgnet",
     "ClassifierHead ConvBNAct EseModule HighPerfGpuBlock HighPerfGpuNet HighPerfGpuStage LearnableAffineBlock "
     "LightConvBNAct StemV1 StemV2",
     HOLDER(in_timm_models_hgnet, NULL)},
    {"timm.models.hiera",
     "Hiera HieraBlock MaskUnitAttention PatchEmbed Reroll Unroll",
     HOLDER(in_timm_models_hiera, NULL)},
    {"timm.models.hieradet_sam2",
     "HieraDet HieraPatchEmbed MultiScaleAttention MultiScaleBlock",
     HOLDER(in_timm_models_hieradet_sam2, NULL)},
    {"timm.models.hrnet",
     "HighResolutionModule HighResolutionNet HighResolutionNetFeatures SequentialList",
     HOLDER(in_timm_models_hrnet, NULL)},
    {"timm.models.inception_next",
     "ConvMlp InceptionDWConv2d MetaNeXt MetaNeXtBlock MetaNeXtStage MlpClassifierHead",
     HOLDER(in_timm_models_inception_next, NULL)},
    {"timm.models.inception_resnet_v2",
     "Block17 Block35 Block8 InceptionResnetV2 Mixed_5b Mixed_6a Mixed_7a",
     HOLDER(in_timm_models_inception_resnet_v2, NULL)},
    {"timm.models.inception_v3",
     "InceptionA InceptionAux InceptionB InceptionC InceptionD InceptionE InceptionV3",
     HOLDER(in_timm_models_inception_v3, NULL)},
    {"timm.models.inception_v4",
     "InceptionA InceptionB InceptionC InceptionV4 Mixed3a Mixed4a Mixed5a ReductionA ReductionB",
     HOLDER(in_timm_models_inception_v4, NULL)},
    {"timm.models.levit",
     "ConvNorm Downsample Levit LevitBlock LevitDistilled LevitDownsample LevitMlp LevitStage LinearNorm NormLinear "
     "Stem16 Stem8",
     HOLDER(in_timm_models_levit, NULL)},
    {"timm.models.levit",
     "Attention AttentionDownsample", LEAF},
    {"timm.models.mambaout",
     "Downsample DownsampleNormFirst GatedConvBlock MambaOut MambaOutStage MlpHead Stem",
     HOLDER(in_timm_models_mambaout, NULL)},
    {"timm.models.maxxvit",
     "Attention2d AttentionCl ConvNeXtBlock Downsample2d MaxxVit MaxxVitBlock MaxxVitCfg MaxxVitConvCfg "
     "MaxxVitStage MaxxVitTransformerCfg MbConvBlock ParallelMaxxVitBlock ParallelPartitionAttention "
     "PartitionAttention2d PartitionAttentionCl Stem TransformerBlock2d",
     HOLDER(in_timm_models_maxxvit, NULL)},
    {"timm.models.metaformer",
     "Attention Downsampling GroupNorm1NoBias LayerNorm2dNoBias LayerNormNoBias MetaFormer MetaFormerBlock "
     "MetaFormerStage MlpHead Pooling Scale SepConv SquaredReLU StarReLU Stem",
     HOLDER(in_timm_layers_norm, in_timm_models_metaformer, NULL)},
    {"timm.models.mlp_mixer",
     "Affine MixerBlock MlpMixer ResBlock SpatialGatingBlock SpatialGatingUnit",
     HOLDER(in_timm_models_mlp_mixer, NULL)},
    {"timm.models.mobilenetv3",
     "MobileNetV3 MobileNetV3Features",
     HOLDER(in_timm_models_mobilenetv3, NULL)},
    {"timm.models.mobilenetv5",
     "MobileNetV5 MobileNetV5Encoder MobileNetV5MultiScaleFusionAdapter",
     HOLDER(in_timm_models_mobilenetv5, NULL)},
    {"timm.models.mobilevit",
     "LinearSelfAttention LinearTransformerBlock MobileVitBlock MobileVitV2Block",
     HOLDER(in_timm_models_mobilevit, NULL)},
    {"timm.models.mvitv2",
     "MultiScaleAttention MultiScaleAttentionPoolFirst MultiScaleBlock MultiScaleVit MultiScaleVitCfg "
     "MultiScaleVitStage PatchEmbed",
     HOLDER(in_timm_models_mvitv2, NULL)},
    {"timm.models.naflexvit",
     "NaFlexEmbeds NaFlexVit NaFlexVitCfg",
     HOLDER(in_timm_models_naflexvit, NULL)},
    {"timm.models.naflexvit",
     "NaFlexRopeIterator", LEAF},
    {"timm.models.nasnet",
     "ActConvBn BranchSeparables CellStem0 CellStem1 FirstCell NASNetALarge NormalCell ReductionCell0 "
     "ReductionCell1 SeparableConv2d",
     HOLDER(in_timm_models_nasnet, NULL)},
    {"timm.models.nest",
     "Attention ConvPool Nest NestLevel TransformerLayer",
     HOLDER(in_timm_models_nest, NULL)},
    {"timm.models.nextvit",
     "ConvAttention ConvNormAct EfficientAttention NextConvBlock NextStage NextTransformerBlock NextViT PatchEmbed",
     HOLDER(in_timm_models_nextvit, NULL)},
    {"timm.models.nfnet",
     "DownsampleAvg GammaAct NfCfg NormFreeBlock NormFreeNet",
     HOLDER(in_timm_models_nfnet, NULL)},
    {"timm.models.pit",
     "ConvEmbedding Pooling PoolingVisionTransformer SequentialTuple Transformer",
     HOLDER(in_timm_models_pit, NULL)},
    {"timm.models.pnasnet",
     "ActConvBn BranchSeparables Cell CellBase CellStem0 FactorizedReduction PNASNet5Large SeparableConv2d",
     HOLDER(in_timm_models_pnasnet, NULL)},
    {"timm.models.pvt_v2",
     "Attention Block MlpWithDepthwiseConv OverlapPatchEmbed PyramidVisionTransformerStage "
     "PyramidVisionTransformerV2",
     HOLDER(in_timm_models_pvt_v2, NULL)},
    {"timm.models.rdnet",
     "Block BlockESE DenseBlock DenseStage RDNet",
     HOLDER(in_timm_models_rdnet, NULL)},
    {"timm.models.regnet",
     "Bottleneck PreBottleneck RegNet RegNetCfg RegStage",
     HOLDER(in_timm_models_regnet, NULL)},
    {"timm.models.repghost",
     "RepGhostBottleneck RepGhostModule RepGhostNet",
     HOLDER(in_timm_models_repghost, NULL)},
    {"timm.models.repvit",
     "ConvNorm NormLinear RepVggDw RepViTBlock RepVit RepVitClassifier RepVitDownsample RepVitMlp RepVitStage "
     "RepVitStem",
     HOLDER(in_timm_models_repvit, NULL)},
    {"timm.models.res2net",
     "Bottle2neck",
     HOLDER(in_timm_models_res2net, NULL)},
    {"timm.models.resnest",
     "ResNestBottleneck",
     HOLDER(in_timm_models_resnest, NULL)},
    {"timm.models.resnet",
     "BasicBlock Bottleneck ResNet",
     HOLDER(in_timm_models_resnet, NULL)},
    {"timm.models.resnetv2",
     "Bottleneck DownsampleAvg DownsampleConv PreActBasic PreActBottleneck ResNetStage ResNetV2",
     HOLDER(in_timm_models_resnetv2, NULL)},
    {"timm.models.rexnet",
     "LinearBottleneck RexNet",
     HOLDER(in_timm_models_rexnet, NULL)},
    {"timm.models.selecsls",
     "SelecSls SelecSlsBlock SelectSeq SequentialList",
     HOLDER(in_timm_models_selecsls, NULL)},
    {"timm.models.senet",
     "Bottleneck SEBottleneck SEModule SENet SEResNeXtBottleneck SEResNetBlock SEResNetBottleneck",
     HOLDER(in_timm_models_senet, NULL)},
    {"timm.models.sequencer",
     "Downsample2d LSTM2d RNN2dBase RNNIdentity Sequencer2d Sequencer2dBlock Sequencer2dStage Shuffle",
     HOLDER(in_timm_models_sequencer, NULL)},
    {"timm.models.shvit",
     "BasicBlock Conv2dNorm FFN NormLinear PatchMerging Residual SHSA SHViT StageBlock",
     HOLDER(in_timm_models_shvit, NULL)},
    {"timm.models.sknet",
     "SelectiveKernelBasic SelectiveKernelBottleneck",
     HOLDER(in_timm_models_sknet, NULL)},
    {"timm.models.starnet",
     "Block ConvBN StarNet",
     HOLDER(in_timm_models_starnet, NULL)},
    {"timm.models.swiftformer",
     "Block ConvEncoder EfficientAdditiveAttention Embedding LayerScale2d LocalRepresentation Mlp Stage SwiftFormer",
     HOLDER(in_timm_models_swiftformer, NULL)},
    {"timm.models.swin_transformer",
     "PatchMerging SwinTransformer SwinTransformerBlock SwinTransformerStage WindowAttention",
     HOLDER(in_timm_models_swin_transformer, NULL)},
    {"timm.models.swin_transformer_v2",
     "PatchMerging SwinTransformerV2 SwinTransformerV2Block SwinTransformerV2Stage WindowAttention",
     HOLDER(in_timm_models_swin_transformer_v2, NULL)},
    {"timm.models.swin_transformer_v2_cr",
     "PatchEmbed PatchMerging SwinTransformerV2Cr SwinTransformerV2CrBlock SwinTransformerV2CrStage "
     "WindowMultiHeadAttention",
     HOLDER(in_timm_models_swin_transformer_v2_cr, NULL)},
    {"timm.models.tiny_vit",
     "ConvLayer ConvNorm MBConv NormMlp PatchEmbed PatchMerging TinyVit",
     HOLDER(in_timm_models_tiny_vit, NULL)},
    {"timm.models.tiny_vit",
     "Attention TinyVitBlock TinyVitStage", LEAF},
    {"timm.models.tnt",
     "Attention Block PixelEmbed TNT",
     HOLDER(in_timm_models_tnt, NULL)},
    {"timm.models.tresnet",
     "BasicBlock Bottleneck TResNet",
     HOLDER(in_timm_models_tresnet, NULL)},
    {"timm.models.twins",
     "Block GlobalSubSampleAttn LocallyGroupedAttn PatchEmbed PosConv Twins",
     HOLDER(in_timm_models_twins, NULL)},
    {"timm.models.vgg",
     "ConvMlp VGG",
     HOLDER(in_timm_models_vgg, NULL)},
    {"timm.models.visformer",
     "Attention Block SpatialMlp Visformer",
     HOLDER(in_timm_models_visformer, NULL)},
    {"timm.models.vision_transformer",
     "Block DiffParallelScalingBlock ParallelScalingBlock ParallelThingsBlock ResPostBlock VisionTransformer",
     HOLDER(in_timm_models_vision_transformer, NULL)},
    {"timm.models.vision_transformer_hybrid",
     "ConvStem",
     HOLDER(NULL)},
    {"timm.models.vision_transformer_relpos",
     "RelPosAttention RelPosBlock ResPostRelPosBlock VisionTransformerRelPos",
     HOLDER(in_timm_models_vision_transformer_relpos, NULL)},
    {"timm.models.vision_transformer_sam",
     "Attention Block VisionTransformerSAM",
     HOLDER(in_timm_models_vision_transformer_sam, NULL)},
    {"timm.models.vitamin",
     "Downsample2d GeGluMlp MbConvLNBlock MbConvStages Stem StridedConv VitCfg VitConvCfg",
     HOLDER(in_timm_models_vitamin, NULL)},
    {"timm.models.volo",
     "Attention ClassAttention ClassBlock Downsample OutlookAttention Outlooker PatchEmbed Transformer VOLO",
     HOLDER(in_timm_models_volo, NULL)},
    {"timm.models.vovnet",
     "OsaBlock OsaStage SequentialAppendList VovNet",
     HOLDER(in_timm_models_vovnet, NULL)},
    {"timm.models.xception",
     "Block SeparableConv2d Xception",
     HOLDER(in_timm_models_xception, NULL)},
    {"timm.models.xception_aligned",
     "PreSeparableConv2d PreXceptionModule SeparableConv2d XceptionAligned XceptionModule",
     HOLDER(in_timm_models_xception_aligned, NULL)},
    {"timm.models.xcit",
     "ClassAttentionBlock ConvPatchEmbed LPI PositionalEncodingFourier XCA XCABlock Xcit",
     HOLDER(in_timm_models_xcit, NULL)},
    {"timm.scheduler.cosine_lr",
     "CosineLRScheduler", LEAF},
    {"timm.scheduler.multistep_lr",
     "MultiStepLRScheduler", LEAF},
    {"timm.scheduler.poly_lr",
     "PolyLRScheduler", LEAF},
    {"timm.scheduler.step_lr",
     "StepLRScheduler", LEAF},
    {"timm.scheduler.tanh_lr",
     "TanhLRScheduler", LEAF},
    {"timm.utils.model_ema",
     "ModelEma ModelEmaV2 ModelEmaV3",
     HOLDER(in_timm_utils_model_ema, NULL)},
    LAST_ROW,
};

/* clang-format on */
