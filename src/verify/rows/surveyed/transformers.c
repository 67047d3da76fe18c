/* Written by tools/list_library_classes.py from transformers 5.17.0. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_collections_abc[] =
    "clear get items keys pop popitem setdefault update values";
static const char in_torch_optim_lr_scheduler[] =
    "_initial_step _update_lr get_last_lr get_lr load_state_dict state_dict step";
static const char in_torch_utils_data_distributed[] =
    "set_epoch";
static const char in_transformers_activations[] =
    "_gelu_python _gelu_tanh_python _mish_python _xielu_cuda _xielu_python forward";
static const char in_transformers_backbone_utils[] =
    "_init_timm_backbone _init_transformers_backbone forward forward_with_filtered_kwargs post_init";
static const char in_transformers_cache_utils[] =
    "activate_past_recording batch_repeat_interleave batch_select_indices crop early_initialization get_mask_sizes "
    "get_max_cache_shape get_max_length get_query_offset get_seq_length has_previous_state lazy_initialization "
    "offload prefetch reorder_cache reset update update_conv_state update_indexer update_recurrent_state";
static const char in_transformers_debug_utils[] =
    "_register_forward_hook analyse_model analyse_variable batch_end_frame batch_start_frame create_frame "
    "dump_saved_frames expand_frame forward_hook register_forward_hook reset_saved_frames save_frame trace_frames";
static const char in_transformers_distributed_mixin[] =
    "barrier_after_gathered_checkpoint_save gather_sharded_state_dict_for_save init_parallel_plans "
    "maybe_distribute_model prepare_distribute_model save_distributed_checkpoint should_save_on_this_rank";
static const char in_transformers_generation_configuration_utils[] =
    "_dict_from_json_file _get_default_generation_params construct_processor dict_dtype_to_str from_dict "
    "from_model_config from_pretrained get_generation_mode save_pretrained to_dict to_diff_dict to_json_file "
    "to_json_string update validate";
static const char in_transformers_generation_continuous_batching_continuous_api[] =
    "continuous_batching_context_manager destroy_cached_continuous_batching_manager generate_batch "
    "init_continuous_batching";
static const char in_transformers_generation_utils[] =
    "_assisted_decoding _beam_search _beam_search_has_unfinished_sequences _check_early_stop_heuristic "
    "_expand_inputs_for_generation _extract_generation_mode_kwargs _flatten_beam_dim _gather_beams "
    "_get_candidate_generator _get_deprecated_gen_repo _get_logits_processor _get_running_beams_for_next_iteration "
    "_get_static_cache_init_shape _get_stopping_criteria _get_top_k_continuations _has_unfinished_sequences "
    "_maybe_initialize_input_ids_for_generation _merge_criteria_processor_list _optimize_model_for_decode _prefill "
    "_prepare_attention_mask_for_generation _prepare_cache_for_generation _prepare_decoder_input_ids_for_generation "
    "_prepare_encoder_decoder_kwargs_for_generation _prepare_generated_length _prepare_generation_config "
    "_prepare_model_inputs _prepare_position_ids_for_generation _prepare_special_tokens _prepare_static_cache "
    "_sample _supports_default_dynamic_cache _supports_logits_to_keep _unflatten_beam_dim _update_finished_beams "
    "_update_model_kwargs_for_generation _valid_auto_compile_criteria _validate_generated_length "
    "_validate_generation_mode _validate_model_kwargs adjust_generation_fn compute_transition_scores generate "
    "heal_tokens load_custom_generate prepare_inputs_for_generation";
static const char in_transformers_integrations_peft[] =
    "_dispatch_accelerate_model active_adapters add_adapter delete_adapter disable_adapters enable_adapters "
    "enable_peft_hotswap get_adapter_state_dict load_adapter set_adapter";
static const char in_transformers_modeling_layers[] =
    "_can_set_attn_implementation _can_set_experts_implementation _project_to_logits create_masks_for_mtp_layer "
    "forward from_pretrained get_input_embeddings set_input_embeddings tie_with_main_model";
static const char in_transformers_modeling_utils[] =
    "_adjust_bias _adjust_missing_and_unexpected_keys _backward_compatibility_gradient_checkpointing "
    "_can_set_attn_implementation _can_set_experts_implementation _check_and_adjust_attn_implementation "
    "_check_and_adjust_experts_implementation _copy_lm_head_original_to_resized _default_compile_config "
    "_finalize_model_loading _flash_attn_can_dispatch _flash_attn_import_error _flex_attn_can_dispatch _from_config "
    "_get_dtype_plan _get_resized_embeddings _get_resized_lm_head _grouped_mm_can_dispatch "
    "_init_added_embeddings_weights_with_mean _init_added_lm_head_bias_with_mean "
    "_init_added_lm_head_weights_with_mean _init_weights _initialize_missing_keys _initialize_weights "
    "_load_pretrained_model _move_missing_keys_from_meta_to_device _resize_token_embeddings _sdpa_can_dispatch "
    "_set_gradient_checkpointing add_model_tags can_generate cuda decode dequantize disable_input_require_grads "
    "enable_input_require_grads encode eval float from_pretrained get_compiled_call get_correct_attn_implementation "
    "get_correct_experts_implementation get_decoder get_encoder get_expanded_tied_weights_keys "
    "get_experts_implementation get_init_context get_input_embeddings get_interface get_memory_footprint "
    "get_output_embeddings get_parameter_or_buffer get_position_embeddings gradient_checkpointing_disable "
    "gradient_checkpointing_enable half init_weights initialize_weights is_backend_compatible is_custom_code "
    "is_remote_code mark_tied_weights_as_initialized named_non_persistent_buffers num_parameters post_init "
    "push_to_hub register_for_auto_class resize_position_embeddings resize_token_embeddings "
    "retrieve_modules_from_names save_pretrained set_attn_implementation set_decoder set_encoder "
    "set_experts_implementation set_input_embeddings set_output_embeddings set_use_kernels tie_weights to train "
    "warn_if_padding_and_no_attention_mask";
static const char in_transformers_models_afmoe_modeling_afmoe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_aimv2_modeling_aimv2[] =
    "_init_weights extra_repr forward get_image_features get_input_embeddings get_text_features "
    "set_input_embeddings";
static const char in_transformers_models_albert_modeling_albert[] =
    "_init_weights ff_chunk forward get_input_embeddings get_output_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_align_modeling_align[] =
    "_init_weights feed_forward_chunk forward get_image_features get_input_embeddings get_text_features "
    "set_input_embeddings";
static const char in_transformers_models_altclip_modeling_altclip[] =
    "_init_weights create_position_ids_from_input_ids create_position_ids_from_inputs_embeds feed_forward_chunk "
    "forward get_image_features get_text_features interpolate_pos_encoding";
static const char in_transformers_models_apertus_modeling_apertus[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_arcee_modeling_arcee[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_aria_modeling_aria[] =
    "_create_patch_attention_mask _init_weights compute_default_rope_parameters extra_repr forward "
    "get_image_features get_output_embeddings get_placeholder_mask route_tokens_to_experts";
static const char in_transformers_models_audio_spectrogram_transformer_modeling_audio_spectrogram_transformer[] =
    "_init_weights forward get_input_embeddings get_shape";
static const char in_transformers_models_audioflamingo3_modeling_audioflamingo3[] =
    "_freeze_parameters _get_feat_extract_output_lengths forward get_audio_features get_input_embeddings "
    "get_placeholder_mask set_input_embeddings";
static const char in_transformers_models_auto_auto_factory[] =
    "_load_timm_backbone_from_pretrained _prepare_config_for_auto_class from_config from_pretrained register";
static const char in_transformers_models_auto_configuration_auto[] =
    "for_model from_pretrained register";
static const char in_transformers_models_auto_modeling_auto[] =
    "from_config from_pretrained";
static const char in_transformers_models_autoformer_modeling_autoformer[] =
    "_init_weights create_network_inputs create_weight forward generate get_lagged_subsequences output_distribution "
    "output_params";
static const char in_transformers_models_axk1_modeling_axk1[] =
    "_apply_gate _init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_axk2_modeling_axk2[] =
    "_apply_gate _init_weights apply_group_scoring compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_aya_vision_modeling_aya_vision[] =
    "forward get_image_features get_output_embeddings get_placeholder_mask pixel_shuffle";
static const char in_transformers_models_bamba_modeling_bamba[] =
    "_init_weights compute_default_rope_parameters extra_repr forward init_bamba_weights "
    "prepare_inputs_for_generation";
static const char in_transformers_models_bark_modeling_bark[] =
    "_attn _init_weights _merge_heads _resize_token_embeddings _split_heads can_generate codec_decode "
    "enable_cpu_offload forward generate get_input_embeddings get_output_embeddings preprocess_histories "
    "resize_token_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_bart_modeling_bart[] =
    "_init_weights _resize_final_logits_bias forward get_input_embeddings prepare_decoder_input_ids_from_labels "
    "resize_token_embeddings set_input_embeddings";
static const char in_transformers_models_beit_modeling_beit[] =
    "_init_weights extra_repr forward generate_relative_position_index get_output_embeddings "
    "interpolate_pos_encoding psp_forward";
static const char in_transformers_models_bert_generation_modeling_bert_generation[] =
    "_create_attention_masks _init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_bert_modeling_bert[] =
    "_create_attention_masks _init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_big_bird_modeling_big_bird[] =
    "_bigbird_block_rand_mask _bigbird_block_rand_mask_with_head _create_rand_mask_from_inputs _get_rand_attn_plan "
    "_get_single_block_row_attention _init_weights _pad_to_block_size bigbird_block_sparse_attention "
    "create_masks_for_block_sparse_attn feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "prepare_question_mask set_attention_type set_input_embeddings set_output_embeddings torch_gather_b2";
static const char in_transformers_models_bigbird_pegasus_modeling_bigbird_pegasus[] =
    "_bigbird_block_rand_mask _bigbird_block_rand_mask_with_head _create_rand_mask_from_inputs _get_rand_attn_plan "
    "_get_single_block_row_attention _init_weights _pad_to_block_size _resize_final_logits_bias "
    "bigbird_block_sparse_attention create_masks_for_block_sparse_attn forward get_input_embeddings "
    "prepare_decoder_input_ids_from_labels resize_token_embeddings set_attention_type set_input_embeddings "
    "torch_gather_b2";
static const char in_transformers_models_biogpt_modeling_biogpt[] =
    "forward get_input_embeddings get_output_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_bit_modeling_bit[] =
    "_get_updated_hyperparameters _init_weights extra_repr forward";
static const char in_transformers_models_bitnet_modeling_bitnet[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_blenderbot_modeling_blenderbot[] =
    "_init_weights _resize_final_logits_bias forward get_input_embeddings resize_token_embeddings "
    "set_input_embeddings";
static const char in_transformers_models_blenderbot_small_modeling_blenderbot_small[] =
    "_init_weights _resize_final_logits_bias forward get_input_embeddings resize_token_embeddings "
    "set_input_embeddings";
static const char in_transformers_models_blip_2_modeling_blip_2[] =
    "_init_weights _preprocess_accelerate _shape feed_forward_chunk feed_forward_chunk_query forward generate "
    "get_encoder get_image_features get_input_embeddings get_output_embeddings get_placeholder_mask "
    "get_qformer_features get_text_features interpolate_pos_encoding set_input_embeddings set_output_embeddings";
static const char in_transformers_models_blip_modeling_blip[] =
    "_init_weights _shape forward generate get_image_features get_input_embeddings get_multimodal_features "
    "get_text_features interpolate_pos_encoding set_input_embeddings";
static const char in_transformers_models_blip_modeling_blip_text[] =
    "_init_weights feed_forward_chunk forward get_attention_map get_attn_gradients get_input_embeddings "
    "get_output_embeddings prepare_inputs_for_generation save_attention_map save_attn_gradients "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_bloom_modeling_bloom[] =
    "_merge_heads _reshape build_alibi_tensor forward get_input_embeddings prepare_inputs_for_generation "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_blt_modeling_blt[] =
    "_init_weights _patch_ids_from_lengths compute_default_rope_parameters extra_repr forward get_input_embeddings "
    "patch_lengths_from_entropies patch_reduce set_input_embeddings";
static const char in_transformers_models_bridgetower_modeling_bridgetower[] =
    "_apply_image_transform _apply_text_transform _create_attention_masks _init_weights attention "
    "create_position_ids_from_input_ids create_position_ids_from_inputs_embeds feed_forward_chunk forward "
    "forward_post forward_pre get_cls_features get_input_embeddings get_output_embeddings interpolate_pos_encoding "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_bros_modeling_bros[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_camembert_modeling_camembert[] =
    "_create_attention_masks _init_weights create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_canary_modeling_canary[] =
    "_init_weights _mask_input_features compute_default_singular_positional_embedding forward freeze_encoder "
    "get_input_embeddings get_output_embeddings prepare_inputs_for_generation set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_canine_modeling_canine[] =
    "_create_3d_attention_mask_from_input_mask _downsample_attention_mask _embed_hash_buckets _hash_bucket_tensors "
    "_init_weights _repeat_molecules feed_forward_chunk forward";
static const char in_transformers_models_chameleon_modeling_chameleon[] =
    "bpe2img bpe2img_search_tensors compute_default_rope_parameters convert_img2bpe encode extra_repr forward "
    "get_image_features get_image_tokens get_placeholder_mask image_tokens img2bpe img2bpe_mapping_tensor val2name";
static const char in_transformers_models_chinese_clip_modeling_chinese_clip[] =
    "_init_weights feed_forward_chunk forward get_image_features get_text_features interpolate_pos_encoding";
static const char in_transformers_models_chmv2_modeling_chmv2[] =
    "_create_mixlog_bins _create_outputs_with_mixlog_norm _init_weights forward forward_features "
    "get_input_embeddings";
static const char in_transformers_models_clap_modeling_clap[] =
    "_init_weights create_position_ids_from_input_ids create_position_ids_from_inputs_embeds "
    "create_relative_position_index extra_repr feed_forward_chunk forward get_attn_mask get_audio_features "
    "get_input_embeddings get_text_features maybe_pad reshape_mel2img set_input_embeddings "
    "set_shift_and_window_size";
static const char in_transformers_models_clip_modeling_clip[] =
    "_init_weights forward get_image_features get_input_embeddings get_text_features interpolate_pos_encoding "
    "set_input_embeddings";
static const char in_transformers_models_clipseg_modeling_clipseg[] =
    "_init_weights forward get_conditional_embeddings get_image_features get_text_features interpolate_pos_encoding";
static const char in_transformers_models_clvp_modeling_clvp[] =
    "_init_weights _prepare_model_inputs _shape compute_groupnorm_groups extra_repr fix_speech_decoder_output "
    "forward generate get_input_embeddings get_output_embeddings get_speech_features get_text_features "
    "prepare_inputs_for_generation set_input_embeddings";
static const char in_transformers_models_codegen_modeling_codegen[] =
    "_attn _init_weights _merge_heads _split_heads forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_cohere2_modeling_cohere2[] =
    "compute_default_rope_parameters forward";
static const char in_transformers_models_cohere2_moe_modeling_cohere2_moe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_cohere2_vision_modeling_cohere2_vision[] =
    "forward get_image_features get_output_embeddings get_placeholder_mask pixel_shuffle";
static const char in_transformers_models_cohere_asr_modeling_cohere_asr[] =
    "_get_feat_extract_output_lengths _mask_input_features forward freeze_encoder get_input_embeddings "
    "get_output_embeddings prepare_inputs_for_generation set_input_embeddings set_output_embeddings";
static const char in_transformers_models_cohere_compass_modeling_cohere_compass[] =
    "_deepstack_process _expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights _non_pad_mask "
    "_prepare_position_ids_for_generation compute_3d_position_ids compute_axial_rope_parameters "
    "compute_default_rope_parameters forward get_image_features get_placeholder_mask get_rope_index "
    "get_video_features get_vision_position_ids recomposition_frequencies";
static const char in_transformers_models_cohere_modeling_cohere[] =
    "compute_default_rope_parameters forward";
static const char in_transformers_models_colmodernvbert_modeling_colmodernvbert[] =
    "_init_weights forward";
static const char in_transformers_models_colpali_modeling_colpali[] =
    "_init_weights forward";
static const char in_transformers_models_colqwen2_modeling_colqwen2[] =
    "_init_weights forward";
static const char in_transformers_models_conditional_detr_modeling_conditional_detr[] =
    "_init_weights _load_from_state_dict _set_aux_loss build_sine_position_embedding forward freeze_backbone "
    "unfreeze_backbone";
static const char in_transformers_models_convbert_modeling_convbert[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_convnext_modeling_convnext[] =
    "_init_weights extra_repr forward";
static const char in_transformers_models_convnextv2_modeling_convnextv2[] =
    "_init_weights extra_repr forward";
static const char in_transformers_models_cosmos3_edge_modeling_cosmos3_edge[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums _prepare_position_ids_for_generation "
    "compute_3d_position_ids compute_default_rope_parameters extra_repr forward get_image_features "
    "get_placeholder_mask get_rope_index get_video_features get_vision_position_ids recomposition_frequencies "
    "resize_positional_embeddings";
static const char in_transformers_models_cosmos3_omni_modeling_cosmos3_omni[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights "
    "_prepare_position_ids_for_generation compute_3d_position_ids forward get_image_features get_placeholder_mask "
    "get_rope_index get_video_features get_vision_position_ids";
static const char in_transformers_models_cpmant_modeling_cpmant[] =
    "_init_weights _position_bucket _prepare_attention_mask _segment_relative_position_bucket forward "
    "get_input_embeddings prepare_inputs_for_generation set_input_embeddings";
static const char in_transformers_models_csm_generation_csm[] =
    "_get_stopping_criteria _prepare_generation_config _sample generate";
static const char in_transformers_models_csm_modeling_csm[] =
    "_init_weights _merge_input_ids_with_input_values compute_default_rope_parameters extra_repr forward "
    "from_pretrained get_input_embeddings prepare_inputs_for_generation save_pretrained set_input_embeddings";
static const char in_transformers_models_ctrl_modeling_ctrl[] =
    "_init_weights forward get_input_embeddings prepare_inputs_for_generation set_input_embeddings";
static const char in_transformers_models_cvt_modeling_cvt[] =
    "_init_weights extra_repr forward rearrange_for_multi_head_attention";
static const char in_transformers_models_cwm_modeling_cwm[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_d_fine_modeling_d_fine[] =
    "_cached_build_2d_sinusoidal_position_embedding _cached_generate_anchors _init_weights _load_from_state_dict "
    "_set_aux_loss forward freeze_backbone generate_anchors unfreeze_backbone";
static const char in_transformers_models_dab_detr_modeling_dab_detr[] =
    "_init_weights _load_from_state_dict _set_aux_loss forward freeze_backbone unfreeze_backbone";
static const char in_transformers_models_dac_modeling_dac[] =
    "_init_weights apply_weight_norm decode decode_latents encode forward from_codes from_latents "
    "remove_weight_norm";
static const char in_transformers_models_data2vec_modeling_data2vec_audio[] =
    "_freeze_parameters _get_feat_extract_output_lengths _get_feature_vector_attention_mask "
    "_get_tdnn_output_lengths _init_weights _mask_hidden_states forward freeze_base_model freeze_feature_encoder";
static const char in_transformers_models_data2vec_modeling_data2vec_text[] =
    "_create_attention_masks _init_weights create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_data2vec_modeling_data2vec_vision[] =
    "_init_weights compute_loss extra_repr forward generate_relative_position_index get_input_embeddings "
    "interpolate_pos_encoding psp_forward";
static const char in_transformers_models_dbrx_modeling_dbrx[] =
    "_init_weights compute_default_rope_parameters forward get_decoder get_input_embeddings get_output_embeddings "
    "route_tokens_to_experts set_decoder set_input_embeddings set_output_embeddings";
static const char in_transformers_models_deberta_modeling_deberta[] =
    "_init_weights disentangled_att_bias forward get_attention_mask get_input_embeddings get_output_embeddings "
    "get_rel_embedding get_rel_pos set_input_embeddings set_output_embeddings transpose_for_scores";
static const char in_transformers_models_deberta_v2_modeling_deberta_v2[] =
    "_init_weights disentangled_attention_bias forward get_attention_mask get_input_embeddings "
    "get_output_embeddings get_rel_embedding get_rel_pos set_input_embeddings set_output_embeddings "
    "transpose_for_scores";
static const char in_transformers_models_decision_transformer_modeling_decision_transformer[] =
    "_init_weights _upcast_and_reordered_attn forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_deepseek_ocr2_modeling_deepseek_ocr2[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward get_decomposed_rel_pos "
    "get_image_features get_input_embeddings get_output_embeddings get_placeholder_mask get_rel_pos "
    "interpolate_pos_encoding pack_image_features window_partition window_unpartition";
static const char in_transformers_models_deepseek_v2_modeling_deepseek_v2[] =
    "_apply_gate _init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_deepseek_v32_modeling_deepseek_v32[] =
    "_apply_gate _init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_deepseek_v3_modeling_deepseek_v3[] =
    "_apply_gate _init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_deepseek_v4_modeling_deepseek_v4[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward store_compression_weights update "
    "update_compressor_states update_overlap_state";
static const char in_transformers_models_deepseek_vl_hybrid_modeling_deepseek_vl_hybrid[] =
    "_init_weights forward get_high_res_image_features get_image_features get_low_res_image_features "
    "get_placeholder_mask";
static const char in_transformers_models_deepseek_vl_modeling_deepseek_vl[] =
    "forward get_image_features get_placeholder_mask";
static const char in_transformers_models_deformable_detr_modeling_deformable_detr[] =
    "_init_weights _load_from_state_dict build_sine_position_embedding forward freeze_backbone "
    "gen_encoder_output_proposals get_proposal_pos_embed get_reference_points get_valid_ratio unfreeze_backbone";
static const char in_transformers_models_deimv2_modeling_deimv2[] =
    "_cached_build_2d_sinusoidal_position_embedding _cached_generate_anchors _init_weights _load_from_state_dict "
    "_set_aux_loss extra_repr forward freeze_backbone generate_anchors unfreeze_backbone";
static const char in_transformers_models_deit_modeling_deit[] =
    "_init_weights forward interpolate_pos_encoding";
static const char in_transformers_models_depth_anything_modeling_depth_anything[] =
    "forward";
static const char in_transformers_models_depth_pro_modeling_depth_pro[] =
    "_init_weights forward get_input_embeddings";
static const char in_transformers_models_detr_modeling_detr[] =
    "_init_weights _load_from_state_dict build_sine_position_embedding forward freeze_backbone unfreeze_backbone";
static const char in_transformers_models_dia_generation_dia[] =
    "_get_logits_processor _main_generate_loop _prepare_decoder_input_ids_for_generation _prepare_generation_config "
    "_prepare_model_inputs apply_delay_mask generate prepare_inputs_for_generation";
static const char in_transformers_models_dia_modeling_dia[] =
    "_init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_diffllama_modeling_diffllama[] =
    "_init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_diffusion_gemma_generation_diffusion_gemma[] =
    "_compile_functions _compute_tokens_per_forward _denoising_step _finalize_canvas _prepare_ar_stopping_criteria "
    "_prepare_cache_for_generation _prepare_denoiser_inputs _prepare_diffusion_stopping_criteria "
    "_prepare_encoder_inputs _prepare_generated_length _prepare_generation_config _prepare_kwargs_for_next_canvas "
    "_prepare_logits_processor _prepare_sampler _prepare_static_cache adjust_generation_fn generate";
static const char in_transformers_models_diffusion_gemma_modeling_diffusion_gemma[] =
    "_apply_gate _init_weights _norm append_to_cache compute_default_rope_parameters "
    "create_diffusion_decoder_attention_mask create_masks_for_generate forward get_decoder get_encoder "
    "get_image_features get_input_embeddings get_per_layer_input_embeddings get_placeholder_mask "
    "set_input_embeddings set_per_layer_input_embeddings";
static const char in_transformers_models_dinat_modeling_dinat[] =
    "extra_repr forward get_input_embeddings maybe_pad";
static const char in_transformers_models_dinov2_modeling_dinov2[] =
    "_init_weights extra_repr forward get_input_embeddings interpolate_pos_encoding";
static const char in_transformers_models_dinov2_with_registers_modeling_dinov2_with_registers[] =
    "_init_weights extra_repr forward get_input_embeddings interpolate_pos_encoding";
static const char in_transformers_models_dinov3_convnext_modeling_dinov3_convnext[] =
    "_init_weights extra_repr forward get_input_embeddings";
static const char in_transformers_models_dinov3_vit_modeling_dinov3_vit[] =
    "_init_weights extra_repr forward get_input_embeddings";
static const char in_transformers_models_distilbert_modeling_distilbert[] =
    "_init_weights ff_chunk forward get_input_embeddings get_output_embeddings get_position_embeddings "
    "resize_position_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_doge_modeling_doge[] =
    "_init_weights compute_default_rope_parameters extra_repr forward prepare_dynamic_mask";
static const char in_transformers_models_donut_modeling_donut_swin[] =
    "_init_weights create_relative_position_index extra_repr forward get_attn_mask get_input_embeddings "
    "interpolate_pos_encoding maybe_pad set_shift_and_window_size";
static const char in_transformers_models_dots1_modeling_dots1[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_dpr_modeling_dpr[] =
    "forward";
static const char in_transformers_models_dpt_modeling_dpt[] =
    "_init_reassemble_dpt _init_reassemble_dpt_hybrid _init_weights _resize_pos_embed forward get_input_embeddings";
static const char in_transformers_models_edgetam_modeling_edgetam[] =
    "_dynamic_multimask_via_stability _embed_boxes _embed_points _get_stability_scores _init_weights "
    "build_sine_position_embedding forward get_image_embeddings get_image_features "
    "get_image_wide_positional_embeddings get_prompt_embeddings";
static const char in_transformers_models_edgetam_video_modeling_edgetam_video[] =
    "_build_memory_attention_inputs _dynamic_multimask_via_stability _embed_boxes _embed_points _encode_new_memory "
    "_forward_1d _forward_2d _gather_memory_frame_outputs _get_object_pointers _get_stability_scores _init_weights "
    "_prepare_memory_conditioned_features _prepare_vision_features _process_object_pointers "
    "_run_single_frame_inference _select_closest_cond_frames _single_frame_forward _use_mask_as_output "
    "_use_multimask add_mask_inputs add_new_frame add_point_inputs build_sine_position_embedding "
    "cache_vision_features clear_all compute_axial_rope_parameters forward get_frame get_image_embeddings "
    "get_image_features get_image_wide_positional_embeddings get_input_embeddings get_obj_num get_output "
    "get_prompt_embeddings get_vision_features obj_id_to_idx obj_idx_to_id precompute_positions "
    "propagate_in_video_iterator recomposition_frequencies remove_mask_inputs remove_point_inputs "
    "reset_inference_session reset_tracking_data store_output";
static const char in_transformers_models_efficientloftr_modeling_efficientloftr[] =
    "_coarse_matching _fine_matching _get_first_stage_fine_matching _get_matches_from_scores "
    "_get_second_stage_fine_matching _init_weights compute_default_rope_parameters extract_one_channel_pixel_values "
    "forward forward_pyramid";
static const char in_transformers_models_efficientnet_modeling_efficientnet[] =
    "_init_weights forward";
static const char in_transformers_models_electra_modeling_electra[] =
    "_create_attention_masks _init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_emu3_modeling_emu3[] =
    "_init_weights bpe2img bpe2img_mapping_tensor compute_default_rope_parameters convert_bpe2img convert_img2bpe "
    "decode decode_image_tokens encode extra_repr forward get_image_features get_image_tokens get_input_embeddings "
    "get_output_embeddings get_placeholder_mask image_tokens image_tokens_str img2bpe img2bpe_mapping_tensor "
    "set_input_embeddings";
static const char in_transformers_models_encodec_modeling_encodec[] =
    "_decode_frame _encode_frame _get_extra_padding_for_conv1d _init_weights _linear_overlap_add _pad1d decode "
    "encode forward get_num_quantizers_for_bandwidth quantize";
static const char in_transformers_models_encoder_decoder_modeling_encoder_decoder[] =
    "_init_weights forward from_encoder_decoder_pretrained get_input_embeddings get_output_embeddings "
    "prepare_decoder_input_ids_from_labels resize_token_embeddings set_output_embeddings";
static const char in_transformers_models_eomt_dinov3_modeling_eomt_dinov3[] =
    "_disable_attention_mask _get_predictions_permutation_indices _get_targets_permutation_indices _init_weights "
    "_max_by_axis _pad_images_to_max_in_batch calculate_uncertainty compute_default_rope_parameters extra_repr "
    "forward get_input_embeddings get_loss get_loss_dict get_num_masks loss_labels loss_masks predict "
    "sample_points_using_uncertainty";
static const char in_transformers_models_eomt_modeling_eomt[] =
    "_disable_attention_mask _get_predictions_permutation_indices _get_targets_permutation_indices _init_weights "
    "_max_by_axis _pad_images_to_max_in_batch calculate_uncertainty extra_repr forward get_input_embeddings "
    "get_loss get_loss_dict get_num_masks loss_labels loss_masks predict sample_points_using_uncertainty";
static const char in_transformers_models_ernie4_5_modeling_ernie4_5[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_ernie4_5_moe_modeling_ernie4_5_moe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_ernie4_5_vl_moe_modeling_ernie4_5_vl_moe[] =
    "_apply_gate _expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights "
    "_prepare_position_ids_for_generation _temporal_slicing compute_3d_position_ids compute_axial_rope_parameters "
    "compute_default_rope_parameters extra_repr forward get_image_features get_placeholder_mask get_rope_index "
    "get_video_features get_vision_position_ids post_init prepare_inputs_for_generation recomposition_frequencies";
static const char in_transformers_models_ernie_modeling_ernie[] =
    "_create_attention_masks _init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_esm_modeling_esm[] =
    "_create_attention_masks _init_weights compute_default_rope_parameters create_position_ids_from_inputs_embeds "
    "feed_forward_chunk forward get_input_embeddings get_output_embeddings load_hook predict_contacts "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_esm_modeling_esmfold[] =
    "_af2_to_esm_from_vocab_list _chunk _combine_projections _inference_forward _init_residue_constants "
    "_init_weights _prep_qkv _wrap_up af2_idx_to_esm_idx bert_mask compute_language_model_representations distogram "
    "forward frames_and_literature_positions_to_atom14_pos infer infer_pdb infer_pdbs log_prob mean output_to_pdb "
    "set_chunk_size torsion_angles_to_frames";
static const char in_transformers_models_esmc_modeling_esmc[] =
    "compute_default_rope_parameters forward get_output_embeddings set_output_embeddings";
static const char in_transformers_models_esmfold2_generation_esmfold2[] =
    "_build_noise_schedule _sample_structure fold infer_protein infer_protein_as_pdb inference_noise_schedule";
static const char in_transformers_models_esmfold2_modeling_esmfold2[] =
    "_build_msa_kwargs _build_pair_and_single _compute_atom_confidences _compute_lm_hidden_states _compute_ptm_iptm "
    "_init_pair_state _init_weights _norm _prepare_features _relative_position_one_hot _run_trunk_loops "
    "_triangular_contract build_attention_mask compute_pair_bias compute_pair_biases compute_pair_repr "
    "compute_single_repr decode_state discretize embed_atoms extra_repr forward prepare_conditioning";
static const char in_transformers_models_eurobert_modeling_eurobert[] =
    "compute_default_rope_parameters extra_repr forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_evolla_modeling_evolla[] =
    "_init_weights compute_default_rope_parameters create_position_ids_from_inputs_embeds cross_attention "
    "extra_repr feed_forward_chunk forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_exaone4_5_modeling_exaone4_5[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums compute_axial_rope_parameters extra_repr forward "
    "get_image_features get_placeholder_mask get_video_features permute_input_for_window_attn "
    "prepare_inputs_for_generation recomposition_frequencies";
static const char in_transformers_models_exaone4_modeling_exaone4[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_exaone_moe_modeling_exaone_moe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_falcon_h1_modeling_falcon_h1[] =
    "_init_weights compute_default_rope_parameters create_masks_for_generate extra_repr forward "
    "init_falcon_h1_weights prepare_inputs_for_generation";
static const char in_transformers_models_falcon_mamba_modeling_falcon_mamba[] =
    "_init_weights _norm extra_repr forward get_input_embeddings init_falcon_mamba_weights "
    "prepare_inputs_for_generation set_input_embeddings";
static const char in_transformers_models_falcon_modeling_falcon[] =
    "_check_and_enable_sdpa _init_weights _merge_heads _split_heads compute_default_rope_parameters forward "
    "get_input_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_fast_vlm_modeling_fast_vlm[] =
    "forward get_image_features get_output_embeddings get_placeholder_mask";
static const char in_transformers_models_fastspeech2_conformer_modeling_fastspeech2_conformer[] =
    "_init_weights _set_gradient_checkpointing apply_weight_norm extend_pos_enc forward get_padding "
    "remove_weight_norm shift_relative_position_tensor";
static const char in_transformers_models_flaubert_modeling_flaubert[] =
    "_init_weights ff_chunk forward get_input_embeddings get_output_embeddings prepare_inputs_for_generation "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_flava_modeling_flava[] =
    "_init_weights _resize_to_2d forward get_codebook_indices get_codebook_probs get_image_features "
    "get_input_embeddings get_text_features interpolate_pos_encoding set_input_embeddings";
static const char in_transformers_models_flex_olmo_modeling_flex_olmo[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_florence2_modeling_florence2[] =
    "_init_weights _prepare_encoder_decoder_kwargs_for_generation extra_repr forward get_encoder get_image_features "
    "get_output_embeddings get_placeholder_mask get_sinusoid_embeddings";
static const char in_transformers_models_fnet_modeling_fnet[] =
    "_init_fourier_transform _init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_focalnet_modeling_focalnet[] =
    "_init_weights extra_repr forward get_input_embeddings maybe_pad";
static const char in_transformers_models_fsmt_modeling_fsmt[] =
    "_init_weights forward get_embedding get_input_embeddings get_output_embeddings make_positions make_weight "
    "prepare_decoder_input_ids_from_labels set_input_embeddings set_output_embeddings";
static const char in_transformers_models_fun_asr_nano_modeling_fun_asr_nano[] =
    "_init_weights compute_default_singular_positional_embedding forward get_audio_features get_placeholder_mask";
static const char in_transformers_models_funnel_modeling_funnel[] =
    "_init_weights forward get_input_embeddings get_output_embeddings get_position_embeds init_attention_inputs "
    "pool_tensor post_attention_pooling pre_attention_pooling relative_pos relative_positional_attention "
    "relative_token_type_attention set_input_embeddings set_output_embeddings stride_pool stride_pool_pos "
    "token_type_ids_to_mat";
static const char in_transformers_models_fuyu_modeling_fuyu[] =
    "forward gather_continuous_embeddings get_image_features get_placeholder_mask";
static const char in_transformers_models_gemma2_modeling_gemma2[] =
    "_init_weights _norm compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_gemma3_modeling_gemma3[] =
    "_init_weights _norm compute_default_rope_parameters create_masks_for_generate extra_repr forward "
    "get_image_features get_placeholder_mask prepare_inputs_for_generation";
static const char in_transformers_models_gemma3n_modeling_gemma3n[] =
    "_convert_to_block _extract_block_context _gaussian_topk _get_timing_signal_1d_pos _init_weights _norm "
    "_pad_dim1 _relative_shift _resize_per_layer_embeddings compute_default_rope_parameters "
    "compute_router_modalities correct create_local_causal_valid_mask forward get_audio_features get_image_features "
    "get_per_layer_input_embeddings get_per_layer_inputs get_placeholder_mask predict project_per_layer_inputs "
    "resize_token_embeddings scale_corrected_output set_per_layer_input_embeddings";
static const char in_transformers_models_gemma4_assistant_modeling_gemma4_assistant[] =
    "_init_weights create_attention_masks forward";
static const char in_transformers_models_gemma4_modeling_gemma4[] =
    "_apply_gate _avg_pool_by_positions _convert_4d_mask_to_blocked_5d _convert_to_block _extract_block_context "
    "_init_weights _norm _position_embeddings _rel_shift _resize_per_layer_embeddings compute_axial_rope_parameters "
    "compute_default_rope_parameters create_masks_for_generate forward get_audio_features get_image_features "
    "get_per_layer_input_embeddings get_per_layer_inputs get_placeholder_mask get_video_features left_pad "
    "prepare_inputs_for_generation project_per_layer_inputs recomposition_frequencies resize_token_embeddings "
    "set_per_layer_input_embeddings";
static const char in_transformers_models_gemma4_unified_assistant_modeling_gemma4_unified_assistant[] =
    "_init_weights create_attention_masks forward";
static const char in_transformers_models_gemma4_unified_modeling_gemma4_unified[] =
    "_init_weights _norm compute_default_rope_parameters create_masks_for_generate forward get_audio_features "
    "get_image_features get_placeholder_mask get_video_features prepare_inputs_for_generation";
static const char in_transformers_models_gemma_modeling_gemma[] =
    "_init_weights _norm compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_git_modeling_git[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings interpolate_pos_encoding "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_glm46v_modeling_glm46v[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums _prepare_position_ids_for_generation "
    "compute_3d_position_ids forward get_image_features get_placeholder_mask get_rope_index get_video_features "
    "get_vision_position_ids";
static const char in_transformers_models_glm4_modeling_glm4[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_glm4_moe_lite_modeling_glm4_moe_lite[] =
    "_apply_gate _init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_glm4_moe_modeling_glm4_moe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_glm4v_modeling_glm4v[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums _prepare_position_ids_for_generation "
    "compute_3d_position_ids compute_axial_rope_parameters compute_default_rope_parameters extra_repr forward "
    "get_image_features get_placeholder_mask get_rope_index get_video_features get_vision_position_ids "
    "recomposition_frequencies";
static const char in_transformers_models_glm4v_moe_modeling_glm4v_moe[] =
    "_apply_gate _expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights "
    "_prepare_position_ids_for_generation compute_3d_position_ids compute_axial_rope_parameters "
    "compute_default_rope_parameters extra_repr forward get_image_features get_placeholder_mask get_rope_index "
    "get_video_features get_vision_position_ids recomposition_frequencies";
static const char in_transformers_models_glm5_next_modeling_glm5_next[] =
    "_apply_gate _expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights append_visible_tail "
    "build_attention_mask_from_topk compute_axial_rope_parameters create_masks_for_generate expand_kv extra_repr "
    "forward get_image_features get_placeholder_mask get_pooled_states get_video_features get_visible_tokens "
    "recomposition_frequencies";
static const char in_transformers_models_glm_image_modeling_glm_image[] =
    "_expand_inputs_for_generation _get_image_nums compute_3d_position_ids compute_default_rope_parameters encode "
    "extra_repr forward get_image_features get_image_tokens get_placeholder_mask get_rope_index "
    "get_vision_position_ids prepare_inputs_for_generation recomposition_frequencies";
static const char in_transformers_models_glm_modeling_glm[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_glm_moe_dsa_modeling_glm_moe_dsa[] =
    "_apply_gate _init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_glm_ocr_modeling_glm_ocr[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums _prepare_position_ids_for_generation "
    "compute_3d_position_ids compute_axial_rope_parameters compute_default_rope_parameters extra_repr forward "
    "get_image_features get_placeholder_mask get_rope_index get_video_features get_vision_position_ids "
    "recomposition_frequencies";
static const char in_transformers_models_glmasr_modeling_glmasr[] =
    "compute_default_rope_parameters forward get_audio_features get_placeholder_mask";
static const char in_transformers_models_glpn_modeling_glpn[] =
    "extra_repr forward";
static const char in_transformers_models_got_ocr2_modeling_got_ocr2[] =
    "_init_weights forward get_decomposed_rel_pos get_image_features get_input_embeddings get_output_embeddings "
    "get_placeholder_mask get_rel_pos window_partition window_unpartition";
static const char in_transformers_models_gpt2_modeling_gpt2[] =
    "_init_weights _upcast_and_reordered_attn forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_gpt_bigcode_modeling_gpt_bigcode[] =
    "_init_weights forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_gpt_neo_modeling_gpt_neo[] =
    "_attn _init_weights _merge_heads _split_heads forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_gpt_neox_japanese_modeling_gpt_neox_japanese[] =
    "_attn _init_weights _merge_heads _split_heads compute_default_rope_parameters forward get_input_embeddings "
    "get_output_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_gpt_neox_modeling_gpt_neox[] =
    "compute_default_rope_parameters forward get_input_embeddings get_output_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_gpt_oss_modeling_gpt_oss[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_gptj_modeling_gptj[] =
    "_attn _get_embed_positions _init_weights _merge_heads _split_heads forward get_input_embeddings "
    "set_input_embeddings";
static const char in_transformers_models_granite4_vision_modeling_granite4_vision[] =
    "_init_weights _unwindowed_raster _windowed_raster compute_default_rope_parameters extra_repr forward "
    "get_image_features get_output_embeddings get_placeholder_mask pack_image_features";
static const char in_transformers_models_granite_modeling_granite[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_granite_speech5_modeling_granite_speech5[] =
    "_get_output_attention_mask _get_subsampling_output_length _init_weights compute_attention_dists forward "
    "generate";
static const char in_transformers_models_granite_speech_modeling_granite_speech[] =
    "_get_adapter_name _init_weights forward generate get_audio_features get_merged_audio_embeddings "
    "get_placeholder_mask save_pretrained";
static const char in_transformers_models_granite_speech_plus_modeling_granite_speech_plus[] =
    "_get_adapter_name _init_weights forward generate get_audio_features get_merged_audio_embeddings "
    "get_placeholder_mask save_pretrained";
static const char in_transformers_models_granite_swa_modeling_granite_swa[] =
    "_init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_granitemoe_modeling_granitemoe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_granitemoe_swa_modeling_granitemoe_swa[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_granitemoehybrid_modeling_granitemoehybrid[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward init_granitemoehybrid_weights";
static const char in_transformers_models_granitemoeshared_modeling_granitemoeshared[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_grounding_dino_modeling_grounding_dino[] =
    "_init_weights _load_from_state_dict _reshape _set_gradient_checkpointing extra_repr forward freeze_backbone "
    "generate_encoder_output_proposals get_reference_points get_text_position_embeddings get_valid_ratio "
    "unfreeze_backbone with_pos_embed";
static const char in_transformers_models_groupvit_modeling_groupvit[] =
    "_init_weights _shape concat_x forward get_attn get_image_features get_input_embeddings get_text_features "
    "interpolate_pos_encoding project_group_token set_input_embeddings split_x";
static const char in_transformers_models_helium_modeling_helium[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_hgnet_v2_modeling_hgnet_v2[] =
    "_init_weights forward";
static const char in_transformers_models_hiera_modeling_hiera[] =
    "_init_weights apply_fusion_head extra_repr forward forward_loss get_input_embeddings get_pixel_label_2d "
    "get_position_embedding interpolate_pos_encoding masked_conv random_masking reroll";
static const char in_transformers_models_higgs_audio_v2_generation_higgs_audio_v2[] =
    "_get_logits_processor _prepare_generation_config _sample";
static const char in_transformers_models_higgs_audio_v2_modeling_higgs_audio_v2[] =
    "_init_weights compute_default_rope_parameters extra_repr forward get_placeholder_mask "
    "prepare_inputs_for_generation";
static const char in_transformers_models_hrm_text_modeling_hrm_text[] =
    "_check_and_adjust_attn_implementation _init_weights _norm compute_default_rope_parameters "
    "create_masks_for_generate extra_repr forward";
static const char in_transformers_models_hubert_modeling_hubert[] =
    "_freeze_parameters _get_feat_extract_output_lengths _get_feature_vector_attention_mask _init_weights "
    "_mask_hidden_states forward freeze_base_model freeze_feature_encoder tie_weights";
static const char in_transformers_models_hunyuan_v1_dense_modeling_hunyuan_v1_dense[] =
    "_init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_hunyuan_v1_moe_modeling_hunyuan_v1_moe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_hunyuan_vl_modeling_hunyuan_vl[] =
    "_init_weights _prepare_position_ids_for_generation compute_3d_position_ids compute_default_rope_parameters "
    "extra_repr forward get_image_features get_placeholder_mask get_rope_index get_vision_position_ids "
    "interpolate_pos_encoding prepare_inputs_for_generation recomposition_frequencies";
static const char in_transformers_models_hy_v3_modeling_hy_v3[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_hy_v4_modeling_hy_v4[] =
    "_apply_gate _init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_hyperclovax_modeling_hyperclovax[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_ibert_modeling_ibert[] =
    "_init_weights create_position_ids_from_inputs_embeds feed_forward_chunk forward get_input_embeddings "
    "get_output_embeddings resize_token_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_idefics2_modeling_idefics2[] =
    "_init_weights extra_repr forward get_image_features get_input_embeddings inputs_merger set_input_embeddings";
static const char in_transformers_models_idefics3_modeling_idefics3[] =
    "extra_repr forward get_image_features get_input_embeddings inputs_merger pixel_shuffle set_input_embeddings";
static const char in_transformers_models_idefics_modeling_idefics[] =
    "_init_weights _shape _update_model_kwargs_for_generation compute_default_rope_parameters extra_repr forward "
    "freeze_relevant_params freeze_text_layers freeze_vision_layers prepare_inputs_for_generation";
static const char in_transformers_models_ijepa_modeling_ijepa[] =
    "_init_weights forward interpolate_pos_encoding";
static const char in_transformers_models_imagegpt_modeling_imagegpt[] =
    "_attn _init_weights _merge_heads _split_heads _upcast_and_reordered_attn forward get_input_embeddings "
    "set_input_embeddings";
static const char in_transformers_models_informer_modeling_informer[] =
    "_init_weights _shape create_network_inputs create_weight forward generate get_lagged_subsequences "
    "output_distribution output_params";
static const char in_transformers_models_inkling_modeling_inkling[] =
    "_apply_gate _init_weights extra_repr fold_timespace_to_depth forward get_audio_features get_image_features "
    "get_placeholder_mask prepare_inputs_for_generation";
static const char in_transformers_models_instructblip_modeling_instructblip[] =
    "_init_weights _preprocess_accelerate _shape feed_forward_chunk feed_forward_chunk_query forward generate "
    "get_decoder get_encoder get_image_features get_input_embeddings get_output_embeddings get_placeholder_mask "
    "interpolate_pos_encoding set_input_embeddings set_output_embeddings";
static const char in_transformers_models_instructblipvideo_modeling_instructblipvideo[] =
    "_init_weights _preprocess_accelerate _shape feed_forward_chunk feed_forward_chunk_query forward generate "
    "get_decoder get_encoder get_input_embeddings get_output_embeddings get_placeholder_mask get_video_features "
    "interpolate_pos_encoding set_input_embeddings set_output_embeddings";
static const char in_transformers_models_internvl_modeling_internvl[] =
    "_init_weights extra_repr forward get_image_features get_input_embeddings get_output_embeddings "
    "get_placeholder_mask interpolate_pos_encoding pixel_shuffle";
static const char in_transformers_models_jais2_modeling_jais2[] =
    "compute_default_rope_parameters forward";
static const char in_transformers_models_jamba_modeling_jamba[] =
    "_apply_gate _init_weights extra_repr forward route_tokens_to_experts";
static const char in_transformers_models_janus_modeling_janus[] =
    "_init_weights decode decode_image_tokens encode forward generate get_codebook_entry get_image_features "
    "get_input_embeddings get_placeholder_mask interpolate_pos_encoding prepare_embeddings_for_image_generation";
static const char in_transformers_models_jetmoe_modeling_jetmoe[] =
    "_init_weights compute_default_rope_parameters extra_repr forward map reduce";
static const char in_transformers_models_jina_embeddings_v3_modeling_jina_embeddings_v3[] =
    "_init_weights compute_default_rope_parameters forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_kimi_k25_modeling_kimi_k25[] =
    "_init_weights compute_axial_rope_parameters compute_pos_embed forward get_image_features get_input_embeddings "
    "get_placeholder_mask get_video_features recomposition_frequencies set_input_embeddings temporal_patch_merger";
static const char in_transformers_models_kimi_linear_modeling_kimi_linear[] =
    "_apply_gate _init_weights expand_kv extra_repr forward";
static const char in_transformers_models_kosmos2_5_modeling_kosmos2_5[] =
    "_init_weights _prepare_attention_mask create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds forward get_embedding get_input_embeddings get_output_embeddings "
    "make_weights prepare_inputs_for_generation set_input_embeddings set_output_embeddings";
static const char in_transformers_models_kosmos2_modeling_kosmos2[] =
    "_init_weights _prepare_decoder_attention_mask create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds forward forward_embedding generate get_embedding get_image_features "
    "get_input_embeddings get_output_embeddings interpolate_pos_encoding make_weights prepare_inputs_for_generation "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_kyutai_speech_to_text_modeling_kyutai_speech_to_text[] =
    "_cache_init _init_weights _norm _prepare_generation_config _prepare_model_inputs "
    "compute_default_rope_parameters extra_repr forward from_pretrained generate prepare_inputs_for_generation "
    "save_pretrained update";
static const char in_transformers_models_laguna_modeling_laguna[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_lasr_modeling_lasr[] =
    "_get_output_attention_mask _get_subsampling_output_length compute_default_rope_parameters forward generate";
static const char in_transformers_models_layoutlm_modeling_layoutlm[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_layoutlmv2_modeling_layoutlmv2[] =
    "_calc_img_embeddings _calc_spatial_position_embeddings _calc_text_embeddings _calc_visual_bbox "
    "_calculate_1d_position_embeddings _calculate_2d_position_embeddings _get_input_shape _init_weights compute_qkv "
    "feed_forward_chunk forward get_input_embeddings set_input_embeddings synchronize_batch_norm";
static const char in_transformers_models_layoutlmv3_modeling_layoutlmv3[] =
    "_cal_1d_pos_emb _cal_2d_pos_emb _init_weights calculate_spatial_position_embeddings calculate_visual_bbox "
    "cogview_attention create_position_ids_from_input_ids create_position_ids_from_inputs_embeds create_visual_bbox "
    "feed_forward_chunk forward forward_image get_input_embeddings relative_position_bucket set_input_embeddings";
static const char in_transformers_models_led_modeling_led[] =
    "_chunk _compute_attn_output_with_global_indices _compute_global_attn_output_from_hidden "
    "_concat_with_global_key_attn_probs _get_global_attn_indices _init_weights _mask_invalid_locations "
    "_merge_to_attention_mask _pad_and_diagonalize _pad_and_transpose_last_two_dims _pad_to_window_size "
    "_resize_final_logits_bias _sliding_chunks_matmul_attn_probs_value _sliding_chunks_query_key_matmul forward "
    "get_input_embeddings prepare_decoder_input_ids_from_labels resize_token_embeddings set_input_embeddings";
static const char in_transformers_models_levit_modeling_levit[] =
    "_init_weights forward get_attention_biases get_resolution train";
static const char in_transformers_models_lfm2_modeling_lfm2[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_lfm2_moe_modeling_lfm2_moe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_lfm2_vl_modeling_lfm2_vl[] =
    "forward get_image_features get_output_embeddings get_placeholder_mask pixel_unshuffle";
static const char in_transformers_models_lightglue_modeling_lightglue[] =
    "_concat_early_stopped_outputs _do_final_keypoint_pruning _do_layer_keypoint_pruning _get_confidence_threshold "
    "_get_early_stopped_image_pairs _get_keypoint_matching _get_pruning_mask _keypoint_processing _match_image_pair "
    "forward get_matchability";
static const char in_transformers_models_lighton_ocr_modeling_lighton_ocr[] =
    "extra_repr forward get_image_features get_output_embeddings get_placeholder_mask";
static const char in_transformers_models_lilt_modeling_lilt[] =
    "_init_weights create_position_ids_from_input_ids create_position_ids_from_inputs_embeds feed_forward_chunk "
    "forward get_input_embeddings layout_feed_forward_chunk set_input_embeddings transpose_for_scores";
static const char in_transformers_models_llama4_modeling_llama4[] =
    "_compute_freqs_ci _init_weights _norm compute_default_rope_parameters extra_repr forward get_decoder "
    "get_image_features get_input_embeddings get_output_embeddings get_placeholder_mask set_decoder "
    "set_output_embeddings";
static const char in_transformers_models_llama_modeling_llama[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_llava_modeling_llava[] =
    "forward get_image_features get_output_embeddings get_placeholder_mask";
static const char in_transformers_models_llava_next_modeling_llava_next[] =
    "_init_weights forward get_image_features get_output_embeddings get_placeholder_mask pack_image_features";
static const char in_transformers_models_llava_next_video_modeling_llava_next_video[] =
    "_init_weights forward get_image_features get_output_embeddings get_placeholder_mask get_video_features "
    "pack_image_features";
static const char in_transformers_models_llava_onevision_modeling_llava_onevision[] =
    "_init_weights apply_pooling forward get_image_features get_output_embeddings get_placeholder_mask "
    "get_video_features pack_image_features";
static const char in_transformers_models_longcat_flash_modeling_longcat_flash[] =
    "_init_weights compute_default_rope_parameters expand_kv extra_repr forward get_topk_indices";
static const char in_transformers_models_longformer_modeling_longformer[] =
    "_chunk _compute_attn_output_with_global_indices _compute_global_attn_output_from_hidden "
    "_concat_with_global_key_attn_probs _get_global_attn_indices _mask_invalid_locations _merge_to_attention_mask "
    "_pad_and_diagonalize _pad_and_transpose_last_two_dims _pad_to_window_size "
    "_sliding_chunks_matmul_attn_probs_value _sliding_chunks_query_key_matmul "
    "create_position_ids_from_inputs_embeds ff_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_longt5_modeling_longt5[] =
    "_init_weights _relative_position_bucket _shift_right compute_bias compute_side_bias forward "
    "get_input_embeddings prepare_decoder_input_ids_from_labels set_input_embeddings";
static const char in_transformers_models_luke_modeling_luke[] =
    "_init_weights create_position_ids_from_inputs_embeds feed_forward_chunk forward get_entity_embeddings "
    "get_input_embeddings get_output_embeddings set_entity_embeddings set_input_embeddings set_output_embeddings "
    "transpose_for_scores";
static const char in_transformers_models_lw_detr_modeling_lw_detr[] =
    "_init_weights forward freeze_backbone gen_encoder_output_proposals get_absolute_positions get_input_embeddings "
    "get_reference get_valid_ratio unfreeze_backbone";
static const char in_transformers_models_lxmert_modeling_lxmert[] =
    "_get_resized_qa_labels _init_weights _resize_bias _resize_qa_labels _set_qa_logit_layer cross_att forward "
    "get_input_embeddings get_qa_logit_layer output_fc resize_num_qa_labels resize_token_embeddings self_att "
    "set_input_embeddings";
static const char in_transformers_models_m2m_100_modeling_m2m_100[] =
    "_init_weights create_position_ids_from_input_ids create_position_ids_from_inputs_embeds forward get_embedding "
    "get_input_embeddings make_weights set_input_embeddings";
static const char in_transformers_models_mamba2_modeling_mamba2[] =
    "_init_weights forward get_input_embeddings init_mamba2_weights load_hook prepare_inputs_for_generation "
    "set_input_embeddings";
static const char in_transformers_models_mamba_modeling_mamba[] =
    "_init_weights extra_repr forward get_input_embeddings init_mamba_weights load_hook "
    "prepare_inputs_for_generation set_input_embeddings";
static const char in_transformers_models_marian_modeling_marian[] =
    "_init_weights _resize_final_logits_bias _resize_token_embeddings create_weight forward "
    "get_decoder_input_embeddings get_input_embeddings prepare_decoder_input_ids_from_labels "
    "resize_decoder_token_embeddings resize_token_embeddings set_decoder_input_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_markuplm_modeling_markuplm[] =
    "_init_weights create_position_ids_from_input_ids create_position_ids_from_inputs_embeds feed_forward_chunk "
    "forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_mask2former_modeling_mask2former[] =
    "_get_predictions_permutation_indices _get_targets_permutation_indices _init_weights _max_by_axis "
    "_pad_images_to_max_in_batch _shape build_sine_position_embedding calculate_uncertainty forward forward_post "
    "forward_pre get_auxiliary_logits get_loss get_loss_dict get_num_masks get_reference_points get_valid_ratio "
    "loss_labels loss_masks sample_points_using_uncertainty with_pos_embed";
static const char in_transformers_models_maskformer_modeling_maskformer[] =
    "_get_predictions_permutation_indices _get_targets_permutation_indices _init_weights _max_by_axis "
    "_pad_images_to_max_in_batch build_sine_position_embedding forward get_logits get_loss get_loss_dict "
    "get_num_masks loss_labels loss_masks";
static const char in_transformers_models_maskformer_modeling_maskformer_swin[] =
    "_init_weights create_relative_position_index extra_repr forward get_attn_mask get_input_embeddings "
    "interpolate_pos_encoding maybe_pad";
static const char in_transformers_models_mbart_modeling_mbart[] =
    "_backward_compatibility_gradient_checkpointing _init_weights _resize_final_logits_bias forward "
    "get_input_embeddings prepare_decoder_input_ids_from_labels resize_token_embeddings set_input_embeddings";
static const char in_transformers_models_megatron_bert_modeling_megatron_bert[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_mellum_modeling_mellum[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_metaclip_2_modeling_metaclip_2[] =
    "_init_weights forward get_image_features get_input_embeddings get_text_features interpolate_pos_encoding "
    "set_input_embeddings";
static const char in_transformers_models_mgp_str_modeling_mgp_str[] =
    "_init_weights extra_repr forward get_input_embeddings";
static const char in_transformers_models_mimi_modeling_mimi[] =
    "_cache_init _decode_frame _encode_frame _get_extra_padding_for_conv1d _get_output_length _init_weights _pad1d "
    "apply_weight_norm compute_default_rope_parameters decode encode forward get_audio_codes_mask "
    "get_encoded_length quantize remove_weight_norm update";
static const char in_transformers_models_mimo_v2_flash_modeling_mimo_v2_flash[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_minicpm3_modeling_minicpm3[] =
    "_init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_minicpmv4_6_modeling_minicpmv4_6[] =
    "_expand_inputs_for_generation _init_weights forward get_downsampled_inputs get_image_features "
    "get_placeholder_mask get_video_features get_window_index prepare_inputs_for_generation";
static const char in_transformers_models_minimax_m2_modeling_minimax_m2[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_minimax_m3_vl_modeling_minimax_m3_vl[] =
    "_apply_gate _init_weights _norm batch_repeat_interleave batch_select_indices build_block_mask "
    "compute_axial_rope_parameters compute_default_rope_parameters crop extra_repr forward get_image_features "
    "get_output_embeddings get_placeholder_mask get_video_features recomposition_frequencies reorder_cache reset "
    "update_index";
static const char in_transformers_models_minimax_modeling_minimax[] =
    "_apply_gate _init_weights batch_repeat_interleave batch_select_indices compute_default_rope_parameters crop "
    "decay_factors extra_repr forward get_linear_cache get_slope_rate set_linear_cache";
static const char in_transformers_models_ministral3_modeling_ministral3[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_ministral_modeling_ministral[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_mistral3_modeling_mistral3[] =
    "extra_repr forward get_image_features get_output_embeddings get_placeholder_mask";
static const char in_transformers_models_mistral4_modeling_mistral4[] =
    "_apply_gate _init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_mistral_modeling_mistral[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_mixtral_modeling_mixtral[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_mlcd_modeling_mlcd[] =
    "_init_weights compute_axial_rope_parameters forward interpolate_pos_encoding recomposition_frequencies";
static const char in_transformers_models_mllama_modeling_mllama[] =
    "_init_weights _update_model_kwargs_for_generation apply_class_embedding compute_default_rope_parameters "
    "extra_repr forward get_input_embeddings prepare_inputs_for_generation";
static const char in_transformers_models_mm_grounding_dino_modeling_mm_grounding_dino[] =
    "_init_weights _load_from_state_dict _reshape _set_gradient_checkpointing extra_repr forward freeze_backbone "
    "generate_encoder_output_proposals get_reference_points get_text_position_embeddings get_valid_ratio "
    "unfreeze_backbone with_pos_embed";
static const char in_transformers_models_mobilebert_modeling_mobilebert[] =
    "_init_weights forward get_input_embeddings get_output_embeddings resize_token_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_mobilenet_v1_modeling_mobilenet_v1[] =
    "forward";
static const char in_transformers_models_mobilenet_v2_modeling_mobilenet_v2[] =
    "forward";
static const char in_transformers_models_mobilevit_modeling_mobilevit[] =
    "_init_weights folding forward unfolding";
static const char in_transformers_models_mobilevitv2_modeling_mobilevitv2[] =
    "_init_weights folding forward unfolding";
static const char in_transformers_models_modernbert_decoder_modeling_modernbert_decoder[] =
    "_init_weights compute_default_rope_parameters forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_modernbert_modeling_modernbert[] =
    "_init_weights compute_default_rope_parameters forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_modernvbert_modeling_modernvbert[] =
    "_init_weights forward get_image_features get_input_embeddings get_output_embeddings inputs_merger "
    "pixel_shuffle set_input_embeddings set_output_embeddings";
static const char in_transformers_models_moonshine_modeling_moonshine[] =
    "_get_feat_extract_output_lengths _mask_input_features compute_default_rope_parameters forward freeze_encoder "
    "get_input_embeddings get_output_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_moonshine_streaming_modeling_moonshine_streaming[] =
    "_get_feat_extract_output_lengths _init_weights _mask_input_features compute_default_rope_parameters forward "
    "freeze_encoder get_input_embeddings get_output_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_moshi_modeling_moshi[] =
    "_check_and_maybe_initialize_inputs _init_weights _norm _prepare_attention_mask_for_generation "
    "_prepare_inputs_embeds_for_generation _update_model_kwargs_for_generation apply_delay_pattern_mask "
    "build_delay_pattern_mask compute_default_rope_parameters extra_repr forward freeze_audio_encoder "
    "freeze_depth_decoder generate get_depth_decoder get_input_embeddings get_output_embeddings "
    "get_unconditional_inputs prepare_inputs_for_generation set_input_embeddings set_output_embeddings";
static const char in_transformers_models_mpnet_modeling_mpnet[] =
    "_init_weights compute_position_bias create_position_ids_from_inputs_embeds forward get_input_embeddings "
    "get_output_embeddings relative_position_bucket set_input_embeddings set_output_embeddings";
static const char in_transformers_models_mpt_modeling_mpt[] =
    "build_mpt_alibi_tensor forward get_input_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_mra_modeling_mra[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings operator_call "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_mt5_modeling_mt5[] =
    "_init_weights _relative_position_bucket _shift_right compute_bias forward get_input_embeddings "
    "prepare_decoder_input_ids_from_labels set_input_embeddings";
static const char in_transformers_models_muse_glimmer_assistant_modeling_muse_glimmer_assistant[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_muse_glimmer_modeling_muse_glimmer[] =
    "_norm compute_axial_rope_parameters compute_default_rope_parameters extra_repr forward get_image_features "
    "get_input_embeddings get_placeholder_mask get_video_features pixel_shuffle recomposition_frequencies "
    "set_input_embeddings";
static const char in_transformers_models_musicflamingo_modeling_musicflamingo[] =
    "_build_audio_timestamps _compute_position_angles _init_weights compute_default_rope_parameters forward "
    "get_audio_features get_placeholder_mask";
static const char in_transformers_models_musicgen_melody_modeling_musicgen_melody[] =
    "_get_decoder_start_token_id _init_weights _maybe_initialize_input_ids_for_generation "
    "_prepare_decoder_input_ids_for_generation _prepare_encoder_hidden_states_kwargs_for_generation "
    "apply_delay_pattern_mask build_delay_pattern_mask forward freeze_audio_encoder freeze_text_encoder "
    "from_sub_models_pretrained generate get_embedding get_input_embeddings get_output_embeddings make_weights "
    "prepare_decoder_input_ids_from_labels prepare_inputs_for_generation resize_token_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_musicgen_modeling_musicgen[] =
    "_get_decoder_start_token_id _init_weights _maybe_initialize_input_ids_for_generation "
    "_prepare_audio_encoder_kwargs_for_generation _prepare_decoder_input_ids_for_generation "
    "_prepare_text_encoder_kwargs_for_generation apply_delay_pattern_mask build_delay_pattern_mask forward "
    "freeze_audio_encoder freeze_text_encoder from_sub_models_pretrained generate get_embedding "
    "get_input_embeddings get_output_embeddings get_unconditional_inputs make_weights "
    "prepare_decoder_input_ids_from_labels prepare_inputs_for_generation resize_token_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_mvp_modeling_mvp[] =
    "_init_weights _resize_final_logits_bias forward get_input_embeddings prepare_decoder_input_ids_from_labels "
    "resize_token_embeddings set_input_embeddings set_lightweight_tuning";
static const char in_transformers_models_nanochat_modeling_nanochat[] =
    "_init_weights _norm compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_nemotron3_5_asr_generation_nemotron3_5_asr[] =
    "generate";
static const char in_transformers_models_nemotron3_5_asr_modeling_nemotron3_5_asr[] =
    "_get_output_attention_mask _get_subsampling_output_length _init_weights forward get_audio_features";
static const char in_transformers_models_nemotron_asr_streaming_generation_nemotron_asr_streaming[] =
    "_prepare_cache_for_generation _prepare_encoder_decoder_kwargs_for_generation _prepare_generated_length "
    "_prepare_model_inputs _required_stream_chunk_frames _update_model_kwargs_for_generation _validate_stream_chunk "
    "generate prepare_inputs_for_generation";
static const char in_transformers_models_nemotron_asr_streaming_modeling_nemotron_asr_streaming[] =
    "_get_output_attention_mask _get_subsampling_output_length _init_weights _rel_shift _resolve_attn_context "
    "compute_default_relative_positional_parameters forward get_audio_features lazy_initialization left_pad "
    "output_length update";
static const char in_transformers_models_nemotron_h_modeling_nemotron_h[] =
    "_apply_gate _init_weights create_masks_for_generate extra_repr forward get_input_embeddings "
    "init_nemotron_h_mamba2_weights prepare_inputs_for_generation set_input_embeddings";
static const char in_transformers_models_nemotron_modeling_nemotron[] =
    "_init_weights compute_default_rope_parameters forward";
static const char in_transformers_models_neomme_modeling_neomme[] =
    "_init_weights _norm _resize_token_embeddings compute_default_rope_parameters forward get_image_features "
    "get_input_embeddings get_placeholder_mask recomposition_frequencies set_input_embeddings";
static const char in_transformers_models_neucodec_modeling_neucodec[] =
    "_compute_buffers _indices_to_codes _init_weights bound compute_default_rope_parameters decode encode "
    "extra_repr forward from_codes";
static const char in_transformers_models_nllb_moe_modeling_nllb_moe[] =
    "_cast_classifier _init_weights create_position_ids_from_input_ids create_position_ids_from_inputs_embeds "
    "forward get_embedding get_input_embeddings make_weights normalize_router_probabilities route_tokens "
    "set_input_embeddings";
static const char in_transformers_models_nomic_bert_modeling_nomic_bert[] =
    "_init_weights compute_default_rope_parameters forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_nystromformer_modeling_nystromformer[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings iterative_inv "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_olmo2_modeling_olmo2[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_olmo3_modeling_olmo3[] =
    "_init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_olmo_hybrid_modeling_olmo_hybrid[] =
    "_init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_olmo_modeling_olmo[] =
    "compute_default_rope_parameters forward";
static const char in_transformers_models_olmoe_modeling_olmoe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_omdet_turbo_modeling_omdet_turbo[] =
    "_get_cache_key_at_index _get_decoder_input _get_encoder_input _init_weights _set_gradient_checkpointing "
    "build_2d_sincos_position_embedding forward generate_anchors get get_cached_class_embeddings "
    "get_cached_task_embeddings get_input_embeddings get_language_embedding has put resize_token_embeddings "
    "set_input_embeddings with_pos_embed";
static const char in_transformers_models_oneformer_modeling_oneformer[] =
    "_get_aux_predictions _get_predictions_permutation_indices _get_targets_permutation_indices _init_weights "
    "_max_by_axis _pad_images_to_max_in_batch _shape build_attention_mask build_sine_position_embedding "
    "calculate_uncertainty encode_text forward forward_post forward_pre forward_prediction_heads get_loss "
    "get_loss_dict get_num_masks get_reference_points get_valid_ratio loss_contrastive loss_labels loss_masks "
    "sample_points_using_uncertainty with_pos_embed";
static const char in_transformers_models_openai_modeling_openai[] =
    "_attn _init_weights forward get_input_embeddings merge_heads prepare_inputs_for_generation "
    "set_input_embeddings split_heads";
static const char in_transformers_models_openai_privacy_filter_modeling_openai_privacy_filter[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward "
    "get_correct_experts_implementation";
static const char in_transformers_models_opt_modeling_opt[] =
    "forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_ovis2_modeling_ovis2[] =
    "_init_weights extra_repr forward get_image_features get_output_embeddings get_placeholder_mask";
static const char in_transformers_models_owlv2_modeling_owlv2[] =
    "_init_weights box_predictor class_predictor compute_box_bias embed_image_query forward get_image_features "
    "get_input_embeddings get_text_features image_embedder image_guided_detection image_text_embedder "
    "interpolate_pos_encoding normalize_grid_corner_coordinates objectness_predictor set_input_embeddings";
static const char in_transformers_models_owlvit_modeling_owlvit[] =
    "_init_weights box_predictor class_predictor compute_box_bias embed_image_query forward get_image_features "
    "get_input_embeddings get_text_features image_embedder image_guided_detection image_text_embedder "
    "interpolate_pos_encoding normalize_grid_corner_coordinates set_input_embeddings";
static const char in_transformers_models_paddleocr_vl_modeling_paddleocr_vl[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights "
    "_prepare_position_ids_for_generation compute_3d_position_ids compute_axial_rope_parameters "
    "compute_default_rope_parameters extra_repr forward get_image_features get_placeholder_mask get_rope_index "
    "get_vision_position_ids recomposition_frequencies";
static const char in_transformers_models_paligemma_modeling_paligemma[] =
    "create_masks_for_generate forward get_image_features get_placeholder_mask prepare_inputs_for_generation";
static const char in_transformers_models_parakeet_generation_parakeet[] =
    "_get_stopping_criteria _prepare_cache_for_generation _prepare_generated_length _prepare_model_inputs "
    "_update_model_kwargs_for_generation generate prepare_inputs_for_generation";
static const char in_transformers_models_parakeet_modeling_parakeet[] =
    "_get_output_attention_mask _get_output_length _get_subsampling_output_length _init_weights _rel_shift "
    "compute_default_relative_positional_parameters forward generate get_audio_features";
static const char in_transformers_models_patchtsmixer_modeling_patchtsmixer[] =
    "_init_pe _init_weights forward generate";
static const char in_transformers_models_patchtst_modeling_patchtst[] =
    "_init_pe _init_weights _set_gradient_checkpointing forward generate";
static const char in_transformers_models_pe_audio_modeling_pe_audio[] =
    "_init_weights compute_default_rope_parameters extra_repr forward get_audio_embeds get_text_audio_embeds";
static const char in_transformers_models_pe_audio_video_modeling_pe_audio_video[] =
    "_align_video_hidden_state _contrastive_loss _init_weights compute_default_rope_parameters extra_repr forward "
    "get_audio_embeds get_audio_plus_text_embeds get_audio_video_embeds get_text_audio_embeds "
    "get_text_audio_video_embeds get_text_video_embeds get_video_embeds get_video_plus_text_embeds";
static const char in_transformers_models_pe_video_modeling_pe_video[] =
    "_init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_pegasus_modeling_pegasus[] =
    "_init_weights _resize_final_logits_bias create_weight forward get_input_embeddings get_position_embeddings "
    "prepare_decoder_input_ids_from_labels resize_position_embeddings resize_token_embeddings set_input_embeddings";
static const char in_transformers_models_pegasus_x_modeling_pegasus_x[] =
    "_shape compute_global_attention_representations compute_local_attention_representations forward "
    "get_input_embeddings get_position_embeddings pad_local_tokens prepare_decoder_input_ids_from_labels "
    "resize_position_embeddings set_input_embeddings unpad_local_tokens";
static const char in_transformers_models_perceiver_modeling_perceiver[] =
    "_build_network_inputs _init_weights decoder_query feed_forward_chunk forward get_input_embeddings "
    "interpolate_pos_encoding output_size set_input_embeddings transpose_for_scores";
static const char in_transformers_models_perception_lm_modeling_perception_lm[] =
    "forward get_image_features get_output_embeddings get_placeholder_mask";
static const char in_transformers_models_persimmon_modeling_persimmon[] =
    "_split_heads compute_default_rope_parameters forward";
static const char in_transformers_models_phi3_modeling_phi3[] =
    "compute_default_rope_parameters extra_repr forward prepare_inputs_for_generation";
static const char in_transformers_models_phi4_multimodal_modeling_phi4_multimodal[] =
    "_init_weights _streaming_mask calculate_hs_mask compute_default_rope_parameters extra_repr forward "
    "forward_embeddings get_img_features get_input_embeddings interpolate_pos_encoding "
    "prepare_inputs_for_generation";
static const char in_transformers_models_phi_modeling_phi[] =
    "compute_default_rope_parameters forward";
static const char in_transformers_models_phimoe_modeling_phimoe[] =
    "_apply_gate _init_weights compute_default_rope_parameters forward prepare_inputs_for_generation";
static const char in_transformers_models_pi0_modeling_pi0[] =
    "_init_weights compute_freqs embed_prefix forward get_input_embeddings sample_actions set_input_embeddings";
static const char in_transformers_models_pix2struct_modeling_pix2struct[] =
    "_init_weights _relative_position_bucket _shift_right compute_bias forward get_input_embeddings "
    "get_output_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_pixio_modeling_pixio[] =
    "_init_weights extra_repr forward interpolate_pos_encoding";
static const char in_transformers_models_pixtral_modeling_pixtral[] =
    "compute_axial_rope_parameters extra_repr forward get_input_embeddings recomposition_frequencies";
static const char in_transformers_models_plbart_modeling_plbart[] =
    "_init_weights _resize_final_logits_bias forward get_input_embeddings prepare_decoder_input_ids_from_labels "
    "resize_token_embeddings set_input_embeddings";
static const char in_transformers_models_poolformer_modeling_poolformer[] =
    "_init_weights extra_repr forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_pop2piano_modeling_pop2piano[] =
    "_init_weights _relative_position_bucket _shift_right compute_bias forward generate get_input_embeddings "
    "get_mel_conditioner_outputs prepare_decoder_input_ids_from_labels set_input_embeddings";
static const char in_transformers_models_pp_doclayout_v2_modeling_pp_doclayout_v2[] =
    "_cached_build_2d_sinusoidal_position_embedding _cached_generate_anchors _cal_1d_pos_emb _cal_2d_pos_emb "
    "_init_weights _load_from_state_dict _set_aux_loss box_relative_encoding calculate_spatial_position_embeddings "
    "cogview_attention compute_default_rope_parameters create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds feed_forward_chunk forward freeze_backbone generate_anchors "
    "get_position_embedding relative_position_bucket unfreeze_backbone";
static const char in_transformers_models_pp_doclayout_v3_modeling_pp_doclayout_v3[] =
    "_cached_build_2d_sinusoidal_position_embedding _cached_generate_anchors _init_weights _load_from_state_dict "
    "_set_aux_loss forward freeze_backbone generate_anchors unfreeze_backbone";
static const char in_transformers_models_pp_formulanet_modeling_pp_formulanet[] =
    "_init_weights forward get_decomposed_rel_pos get_encoder get_input_embeddings get_output_embeddings "
    "get_rel_pos window_partition window_unpartition";
static const char in_transformers_models_pp_lcnet_modeling_pp_lcnet[] =
    "forward";
static const char in_transformers_models_pp_lcnet_v3_modeling_pp_lcnet_v3[] =
    "_init_weights forward";
static const char in_transformers_models_pp_lcnet_v4_modeling_pp_lcnet_v4[] =
    "forward";
static const char in_transformers_models_pp_ocrv5_mobile_det_modeling_pp_ocrv5_mobile_det[] =
    "forward";
static const char in_transformers_models_pp_ocrv5_mobile_rec_modeling_pp_ocrv5_mobile_rec[] =
    "_shape forward";
static const char in_transformers_models_pp_ocrv5_server_det_modeling_pp_ocrv5_server_det[] =
    "forward";
static const char in_transformers_models_pp_ocrv5_server_rec_modeling_pp_ocrv5_server_rec[] =
    "_shape forward";
static const char in_transformers_models_pp_ocrv6_medium_det_modeling_pp_ocrv6_medium_det[] =
    "forward";
static const char in_transformers_models_pp_ocrv6_small_det_modeling_pp_ocrv6_small_det[] =
    "forward";
static const char in_transformers_models_pp_ocrv6_small_rec_modeling_pp_ocrv6_small_rec[] =
    "_shape forward";
static const char in_transformers_models_pp_ocrv6_tiny_rec_modeling_pp_ocrv6_tiny_rec[] =
    "forward";
static const char in_transformers_models_prompt_depth_anything_modeling_prompt_depth_anything[] =
    "forward";
static const char in_transformers_models_prophetnet_modeling_prophetnet[] =
    "_compute_loss _forward _shape _shift_right compute_buffered_relative_buckets forward get_encoder "
    "get_input_embeddings get_main_relative_pos_embeddings get_predict_relative_pos_embeddings "
    "prepare_attention_mask prepare_decoder_input_ids_from_labels prepare_for_onnx_export_ "
    "prepare_predict_attention_mask set_input_embeddings";
static const char in_transformers_models_pvt_modeling_pvt[] =
    "_init_weights extra_repr forward interpolate_pos_encoding transpose_for_scores";
static const char in_transformers_models_pvt_v2_modeling_pvt_v2[] =
    "_init_weights extra_repr forward transpose_for_scores";
static const char in_transformers_models_qianfan_ocr_modeling_qianfan_ocr[] =
    "_init_weights extra_repr forward get_image_features get_input_embeddings get_output_embeddings "
    "get_placeholder_mask interpolate_pos_encoding pixel_shuffle";
static const char in_transformers_models_qwen2_5_omni_modeling_qwen2_5_omni[] =
    "_compute_statistics _compute_step _create_block_diff _expand_inputs_for_generation _freeze_parameters "
    "_get_feat_extract_output_lengths _get_padding _init_weights _length_to_mask _linear_interpolation "
    "_prepare_position_ids_for_generation _rk4_step _update_model_kwargs_for_generation amplitude_to_db "
    "compute_3d_position_ids compute_axial_rope_parameters compute_default_rope_parameters "
    "compute_default_singular_positional_embedding disable_talker enable_talker extra_repr forward from_pretrained "
    "generate get_audio_features get_chunked_index get_decoder get_image_features get_input_embeddings "
    "get_llm_pos_ids_for_vision get_placeholder_mask get_rope_index get_video_features integrate load_speakers "
    "normalize_spectrogram permute_input_for_window_attn prepare_inputs_for_generation process_mel_spectrogram "
    "recomposition_frequencies sample set_input_embeddings";
static const char in_transformers_models_qwen2_5_vl_modeling_qwen2_5_vl[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums _prepare_position_ids_for_generation "
    "compute_3d_position_ids compute_axial_rope_parameters compute_default_rope_parameters extra_repr forward "
    "get_image_features get_placeholder_mask get_rope_index get_video_features get_vision_position_ids "
    "permute_input_for_window_attn recomposition_frequencies";
static const char in_transformers_models_qwen2_audio_modeling_qwen2_audio[] =
    "_freeze_parameters _get_feat_extract_output_lengths _merge_input_ids_with_audio_features _shape forward "
    "get_input_embeddings set_input_embeddings";
static const char in_transformers_models_qwen2_modeling_qwen2[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_qwen2_moe_modeling_qwen2_moe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_qwen2_vl_modeling_qwen2_vl[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums _prepare_position_ids_for_generation "
    "compute_3d_position_ids compute_axial_rope_parameters compute_default_rope_parameters extra_repr forward "
    "get_device get_dtype get_image_features get_placeholder_mask get_rope_index get_video_features "
    "get_vision_position_ids recomposition_frequencies";
static const char in_transformers_models_qwen3_5_modeling_qwen3_5[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights _norm "
    "_prepare_position_ids_for_generation compute_3d_position_ids compute_axial_rope_parameters "
    "compute_default_rope_parameters extra_repr forward get_image_features get_placeholder_mask get_rope_index "
    "get_video_features get_vision_position_ids recomposition_frequencies";
static const char in_transformers_models_qwen3_5_moe_modeling_qwen3_5_moe[] =
    "_apply_gate _expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights _norm "
    "_prepare_position_ids_for_generation compute_3d_position_ids compute_axial_rope_parameters "
    "compute_default_rope_parameters extra_repr forward get_image_features get_placeholder_mask get_rope_index "
    "get_video_features get_vision_position_ids recomposition_frequencies";
static const char in_transformers_models_qwen3_asr_modeling_qwen3_asr[] =
    "_freeze_parameters _init_weights _post_cnn_length compute_default_singular_positional_embedding forward "
    "get_audio_features get_input_embeddings get_placeholder_mask set_input_embeddings";
static const char in_transformers_models_qwen3_modeling_qwen3[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_qwen3_moe_modeling_qwen3_moe[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_qwen3_next_modeling_qwen3_next[] =
    "_apply_gate _init_weights _norm compute_default_rope_parameters extra_repr fix_query_key_value_ordering "
    "forward";
static const char in_transformers_models_qwen3_omni_moe_modeling_qwen3_omni_moe[] =
    "_apply_gate _deepstack_process _expand_inputs_for_generation _freeze_parameters _get_extra_padding_for_conv1d "
    "_get_talker_assistant_parts _get_talker_user_parts _init_weights _prepare_generation_config "
    "_prepare_position_ids_for_generation _update_model_kwargs_for_generation chunked_decode "
    "compute_3d_position_ids compute_axial_rope_parameters compute_default_rope_parameters "
    "compute_default_singular_positional_embedding disable_talker enable_talker extra_repr forward generate "
    "get_audio_features get_chunked_index get_decoder get_image_features get_input_embeddings "
    "get_llm_pos_ids_for_vision get_placeholder_mask get_rope_index get_video_features "
    "prepare_inputs_for_generation recomposition_frequencies set_input_embeddings";
static const char in_transformers_models_qwen3_vl_modeling_qwen3_vl[] =
    "_deepstack_process _expand_inputs_for_generation _get_image_nums_and_video_nums "
    "_prepare_position_ids_for_generation compute_3d_position_ids compute_axial_rope_parameters "
    "compute_default_rope_parameters extra_repr forward get_image_features get_placeholder_mask get_rope_index "
    "get_video_features get_vision_position_ids recomposition_frequencies";
static const char in_transformers_models_qwen3_vl_moe_modeling_qwen3_vl_moe[] =
    "_apply_gate _deepstack_process _expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights "
    "_prepare_position_ids_for_generation compute_3d_position_ids compute_axial_rope_parameters "
    "compute_default_rope_parameters extra_repr forward get_image_features get_placeholder_mask get_rope_index "
    "get_video_features get_vision_position_ids recomposition_frequencies";
static const char in_transformers_models_qwen4_exp_modeling_qwen4_exp[] =
    "_apply_gate _expand_inputs_for_generation _get_image_nums_and_video_nums _init_weights _norm "
    "_prepare_position_ids_for_generation _shift_right_ignore_eos _short_conv compute_3d_position_ids "
    "compute_axial_rope_parameters compute_default_rope_parameters extra_repr forward get_image_features "
    "get_placeholder_mask get_rope_index get_video_features get_vision_position_ids recomposition_frequencies "
    "reverse_embedding";
static const char in_transformers_models_radio_modeling_radio[] =
    "_image_to_patches _init_weights _interpolate_position_embedding extra_repr forward make_preprocessor_external";
static const char in_transformers_models_rag_modeling_rag[] =
    "_cat_and_pad _reorder_cache _temporary_reorder_cache forward from_pretrained_question_encoder_generator "
    "generate get_input_embeddings get_nll get_output_embeddings marginalize prepare_inputs_for_generation "
    "set_context_encoder_for_training set_output_embeddings set_retriever shift_tokens_right";
static const char in_transformers_models_recurrent_gemma_modeling_recurrent_gemma[] =
    "_init_weights _norm _rnn_scan _setup_cache compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_reformer_modeling_reformer[] =
    "_attend _compute_attn_mask _expand_to_indices_in_relevant_chunk _gather_by_expansion "
    "_get_relevant_hid_states_and_buckets _get_sorted_bucket_idx_and_undo_sorted_bucket_idx _hash_vectors "
    "_init_attention_seed _init_feed_forward_seed _init_weights _len_and_dim_norm _len_norm _look_adjacent "
    "_merge_hidden_size_dims _pad_to_mult_of_chunk_length _prepare_position_ids_for_generation _query_per_attn_head "
    "_retrieve_relevant_hidden_states _set_num_buckets _split_hidden_size_dim _split_seq_length_dim_to "
    "_value_per_attn_head backward_pass forward forward_chunk get_input_embeddings get_output_embeddings "
    "get_seq_length get_start_idx prepare_inputs_for_generation reorder_cache set_input_embeddings "
    "set_output_embeddings update";
static const char in_transformers_models_regnet_modeling_regnet[] =
    "_init_weights forward";
static const char in_transformers_models_rembert_modeling_rembert[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_resnet_modeling_resnet[] =
    "_init_weights forward";
static const char in_transformers_models_rf_detr_modeling_rf_detr[] =
    "_init_weights extra_repr forward freeze_backbone gen_encoder_output_proposals generate_topk_proposals "
    "get_input_embeddings get_mask_logits get_reference get_valid_ratio interpolate_pos_encoding "
    "predict_class_and_boxes predict_encoder_class_logits segmentation_head unfreeze_backbone window_partition "
    "window_partition_after_attention window_unpartition window_unpartition_before_attention";
static const char in_transformers_models_roberta_modeling_roberta[] =
    "_create_attention_masks _init_weights create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_roberta_prelayernorm_modeling_roberta_prelayernorm[] =
    "_create_attention_masks _init_weights create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_roc_bert_modeling_roc_bert[] =
    "_create_attention_masks _init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "get_pronunciation_embeddings get_shape_embeddings prepare_inputs_for_generation set_input_embeddings "
    "set_output_embeddings set_pronunciation_embeddings set_shape_embeddings";
static const char in_transformers_models_roformer_modeling_roformer[] =
    "_init_weights apply_rotary_position_embeddings create_weight feed_forward_chunk forward get_input_embeddings "
    "get_output_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_rt_detr_modeling_rt_detr[] =
    "_cached_build_2d_sinusoidal_position_embedding _cached_generate_anchors _init_weights _load_from_state_dict "
    "_set_aux_loss forward freeze_backbone generate_anchors unfreeze_backbone";
static const char in_transformers_models_rt_detr_modeling_rt_detr_resnet[] =
    "_init_weights forward";
static const char in_transformers_models_rt_detr_v2_modeling_rt_detr_v2[] =
    "_cached_build_2d_sinusoidal_position_embedding _cached_generate_anchors _init_weights _load_from_state_dict "
    "_set_aux_loss forward freeze_backbone generate_anchors unfreeze_backbone";
static const char in_transformers_models_rwkv_modeling_rwkv[] =
    "_bnb_4bit_dequantize_and_rescale _init_weights _rescale_layers extract_key_value forward get_input_embeddings "
    "get_output_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_sam2_modeling_sam2[] =
    "_dynamic_multimask_via_stability _embed_boxes _embed_points _get_pos_embed _get_stability_scores _init_weights "
    "build_sine_position_embedding forward get_image_embeddings get_image_features "
    "get_image_wide_positional_embeddings get_input_embeddings get_prompt_embeddings";
static const char in_transformers_models_sam2_video_modeling_sam2_video[] =
    "_batch_encode_memories _build_memory_attention_inputs _dynamic_multimask_via_stability _embed_boxes "
    "_embed_points _encode_new_memory _gather_memory_frame_outputs _get_object_pointers _get_stability_scores "
    "_init_weights _prepare_memory_conditioned_features _prepare_vision_features _process_object_pointers "
    "_run_single_frame_inference _select_closest_cond_frames _single_frame_forward _use_mask_as_output "
    "_use_multimask add_mask_inputs add_new_frame add_point_inputs build_sine_position_embedding "
    "cache_vision_features clear_all compute_axial_rope_parameters forward get_frame get_image_embeddings "
    "get_image_features get_image_wide_positional_embeddings get_input_embeddings get_obj_num get_output "
    "get_prompt_embeddings get_vision_features obj_id_to_idx obj_idx_to_id precompute_positions "
    "propagate_in_video_iterator recomposition_frequencies remove_mask_inputs remove_point_inputs "
    "reset_inference_session reset_tracking_data store_output";
static const char in_transformers_models_sam3_lite_text_modeling_sam3_lite_text[] =
    "_embed_pixels _encode_box_coordinates _encode_boxes _get_coords _get_rpb_matrix _init_weights "
    "_pool_text_features _prepare_multilevel_features build_sine_position_embedding encode_1d_positions "
    "encode_boxes forward get_text_features get_vision_features layer_scale_residual";
static const char in_transformers_models_sam3_modeling_sam3[] =
    "_embed_pixels _encode_box_coordinates _encode_boxes _get_coords _get_rpb_matrix _init_weights "
    "_pool_text_features _prepare_multilevel_features _tile_position_embeddings build_sine_position_embedding "
    "compute_axial_rope_parameters encode_1d_positions encode_boxes forward get_input_embeddings get_text_features "
    "get_vision_features precompute_positions recomposition_frequencies";
static const char in_transformers_models_sam3_tracker_modeling_sam3_tracker[] =
    "_dynamic_multimask_via_stability _embed_boxes _embed_points _get_stability_scores _init_weights forward "
    "get_image_embeddings get_image_features get_image_wide_positional_embeddings get_input_embeddings "
    "get_prompt_embeddings";
static const char in_transformers_models_sam3_tracker_video_modeling_sam3_tracker_video[] =
    "_batch_encode_memories _build_memory_attention_inputs _dynamic_multimask_via_stability _embed_boxes "
    "_embed_points _encode_new_memory _gather_memory_frame_outputs _get_object_pointers _get_stability_scores "
    "_init_weights _prepare_memory_conditioned_features _prepare_vision_features _process_object_pointers "
    "_run_single_frame_inference _select_closest_cond_frames _single_frame_forward _use_mask_as_output "
    "_use_multimask add_mask_inputs add_new_frame add_point_inputs build_sine_position_embedding "
    "cache_vision_features clear_all compute_axial_rope_parameters forward get_frame get_image_embeddings "
    "get_image_features get_image_wide_positional_embeddings get_input_embeddings get_obj_num get_output "
    "get_prompt_embeddings get_vision_features obj_id_to_idx obj_idx_to_id precompute_positions "
    "propagate_in_video_iterator recomposition_frequencies remove_mask_inputs remove_point_inputs "
    "reset_inference_session reset_tracking_data store_output";
static const char in_transformers_models_sam3_video_modeling_sam3_video[] =
    "_apply_non_overlapping_constraints _associate_det_trk _det_track_one_frame "
    "_get_objects_to_suppress_based_on_most_recently_occluded _get_processing_order _merge_detections_from_prompts "
    "_prepare_recondition_masks _process_hotstart _suppress_object_pw_area_shrinkage "
    "_suppress_object_pw_area_shrinkage_impl _suppress_overlapping_based_on_recent_occlusion _suppress_shrunk_masks "
    "_tracker_add_new_objects _tracker_update_memories add_mask_inputs add_new_frame add_prompt build_outputs "
    "cache_vision_features clear_all forward get_frame get_obj_num get_output get_vision_features "
    "get_vision_features_for_tracker obj_id_to_idx obj_idx_to_id propagate_in_video_iterator remove_mask_inputs "
    "remove_object reset_inference_session reset_state reset_tracking_data run_detection run_memory_encoder "
    "run_tracker_propagation run_tracker_update_execution_phase run_tracker_update_planning_phase store_output";
static const char in_transformers_models_sam_hq_modeling_sam_hq[] =
    "_embed_boxes _embed_points _init_weights _recombine_heads _separate_heads forward get_decomposed_rel_pos "
    "get_image_embeddings get_image_wide_positional_embeddings get_input_embeddings get_prompt_embeddings "
    "get_rel_pos window_partition window_unpartition";
static const char in_transformers_models_sam_modeling_sam[] =
    "_embed_boxes _embed_points _init_weights _recombine_heads _separate_heads forward get_decomposed_rel_pos "
    "get_image_embeddings get_image_wide_positional_embeddings get_input_embeddings get_prompt_embeddings "
    "get_rel_pos window_partition window_unpartition";
static const char in_transformers_models_sapiens2_modeling_sapiens2[] =
    "_init_weights extra_repr forward get_input_embeddings";
static const char in_transformers_models_seamless_m4t_modeling_seamless_m4t[] =
    "_apply_rotary_embedding _compute_sub_sample_lengths_from_attention_mask _get_dur_output_lengths "
    "_get_output_hifigan_lengths _init_weights apply_weight_norm compute_last_hidden_states_per_sample "
    "create_position_ids_from_input_ids create_position_ids_from_inputs_embeds extend_pe forward generate "
    "get_decoder get_embedding get_encoder get_input_embeddings get_padding make_weights "
    "prepare_decoder_input_ids_from_labels remove_weight_norm set_input_embeddings set_modality";
static const char in_transformers_models_seamless_m4t_v2_modeling_seamless_m4t_v2[] =
    "_apply_chunk_attention _compute_sub_sample_lengths_from_attention_mask _count_character_length_in_subword "
    "_get_char_input_ids _get_dur_output_lengths _get_output_hifigan_lengths _hard_upsample _indices_to_subwords "
    "_init_weights apply_weight_norm create_position_ids_from_input_ids create_position_ids_from_inputs_embeds "
    "forward generate get_decoder get_embedding get_encoder get_input_embeddings get_padding make_weights "
    "remove_weight_norm set_input_embeddings set_modality";
static const char in_transformers_models_seed_oss_modeling_seed_oss[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_segformer_modeling_segformer[] =
    "extra_repr forward";
static const char in_transformers_models_seggpt_modeling_seggpt[] =
    "_init_weights _reshape_hidden_states add_decomposed_rel_pos extra_repr forward get_input_embeddings "
    "get_rel_pos interpolate_pos_encoding";
static const char in_transformers_models_sew_d_modeling_sew_d[] =
    "_freeze_parameters _get_feat_extract_output_lengths _get_feature_vector_attention_mask _init_weights "
    "_mask_hidden_states clear_context disentangled_attention_bias forward freeze_base_model freeze_feature_encoder "
    "get_attention_mask get_context get_rel_embedding get_rel_pos init_context tie_weights transpose_for_scores";
static const char in_transformers_models_sew_modeling_sew[] =
    "_freeze_parameters _get_feat_extract_output_lengths _get_feature_vector_attention_mask _init_weights "
    "_mask_hidden_states forward freeze_base_model freeze_feature_encoder tie_weights";
static const char in_transformers_models_shieldgemma2_modeling_shieldgemma2[] =
    "forward get_input_embeddings get_output_embeddings set_input_embeddings set_output_embeddings";
static const char in_transformers_models_siglip2_modeling_siglip2[] =
    "_init_weights forward get_image_features get_input_embeddings get_text_features resize_positional_embeddings "
    "set_input_embeddings";
static const char in_transformers_models_siglip_modeling_siglip[] =
    "_init_weights forward get_image_features get_input_embeddings get_text_features interpolate_pos_encoding "
    "set_input_embeddings";
static const char in_transformers_models_slanet_modeling_slanet[] =
    "_init_weights forward";
static const char in_transformers_models_slanext_modeling_slanext[] =
    "_init_weights forward get_decomposed_rel_pos get_input_embeddings get_rel_pos window_partition "
    "window_unpartition";
static const char in_transformers_models_smollm3_modeling_smollm3[] =
    "compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_smolvlm_modeling_smolvlm[] =
    "forward get_image_features get_input_embeddings inputs_merger pixel_shuffle set_input_embeddings";
static const char in_transformers_models_solar_open_modeling_solar_open[] =
    "_apply_gate _init_weights compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_speech_encoder_decoder_modeling_speech_encoder_decoder[] =
    "forward freeze_feature_encoder from_encoder_decoder_pretrained get_input_embeddings get_output_embeddings "
    "prepare_decoder_input_ids_from_labels resize_token_embeddings set_output_embeddings";
static const char in_transformers_models_speech_to_text_modeling_speech_to_text[] =
    "_get_feat_extract_output_lengths _get_feature_vector_attention_mask _init_weights "
    "create_position_ids_from_input_ids forward get_embedding get_input_embeddings make_weights "
    "set_input_embeddings";
static const char in_transformers_models_speecht5_modeling_speecht5[] =
    "_consistent_dropout _freeze_parameters _get_feat_extract_output_lengths _get_feature_vector_attention_mask "
    "_init_weights _make_guided_attention_mask _make_guided_attention_masks _mask_hidden_states apply_weight_norm "
    "can_generate create_position_ids_from_input_ids forward freeze_feature_encoder generate generate_speech "
    "get_embedding get_input_embeddings get_output_embeddings get_padding make_weights postnet remove_weight_norm "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_splinter_modeling_splinter[] =
    "_init_weights _prepare_question_positions feed_forward_chunk forward get_input_embeddings set_input_embeddings";
static const char in_transformers_models_squeezebert_modeling_squeezebert[] =
    "_init_weights forward get_input_embeddings get_output_embeddings set_input_embeddings set_output_embeddings "
    "transpose_for_scores transpose_key_for_scores transpose_output";
static const char in_transformers_models_stablelm_modeling_stablelm[] =
    "compute_default_rope_parameters forward";
static const char in_transformers_models_starcoder2_modeling_starcoder2[] =
    "compute_default_rope_parameters forward";
static const char in_transformers_models_step3p7_modeling_step3p7[] =
    "_apply_gate _init_weights _norm compute_axial_rope_parameters compute_default_rope_parameters extra_repr "
    "forward get_image_features get_output_embeddings get_placeholder_mask interpolate_pos_encoding "
    "pack_image_features recomposition_frequencies";
static const char in_transformers_models_superglue_modeling_superglue[] =
    "_init_weights _match_image_pair forward";
static const char in_transformers_models_superpoint_modeling_superpoint[] =
    "_extract_keypoints _get_pixel_scores _sample_descriptors extract_one_channel_pixel_values forward";
static const char in_transformers_models_swiftformer_modeling_swiftformer[] =
    "_init_weights extra_repr forward";
static const char in_transformers_models_swin2sr_modeling_swin2sr[] =
    "_compute_window_shift _init_weights create_coords_table_and_index extra_repr forward get_attn_mask "
    "get_input_embeddings maybe_pad pad_and_normalize";
static const char in_transformers_models_swin_modeling_swin[] =
    "_create_relative_position_index _init_weights cyclic_shift extra_repr forward get_attn_mask "
    "get_reshaped_hidden_states interpolate_pos_encoding maybe_pad set_shift_and_window_size";
static const char in_transformers_models_swinv2_modeling_swinv2[] =
    "_compute_window_shift _init_weights create_coords_table_and_index extra_repr forward get_attn_mask "
    "get_input_embeddings interpolate_pos_encoding maybe_pad";
static const char in_transformers_models_switch_transformers_modeling_switch_transformers[] =
    "_init_weights _relative_position_bucket _shift_right _unpack_router_logits compute_bias forward "
    "get_input_embeddings prepare_decoder_input_ids_from_labels set_input_embeddings";
static const char in_transformers_models_t5_modeling_t5[] =
    "_init_weights _relative_position_bucket _shift_right compute_bias forward get_input_embeddings "
    "prepare_decoder_input_ids_from_labels set_input_embeddings";
static const char in_transformers_models_t5gemma2_modeling_t5gemma2[] =
    "_init_weights _norm _prepare_cache_for_generation compute_default_rope_parameters extra_repr forward "
    "get_decoder get_encoder get_image_features get_image_placeholder_mask get_input_embeddings "
    "get_output_embeddings prepare_decoder_input_ids_from_labels set_input_embeddings set_output_embeddings";
static const char in_transformers_models_t5gemma_modeling_t5gemma[] =
    "_init_weights _norm _prepare_cache_for_generation _shift_right compute_default_rope_parameters extra_repr "
    "forward get_input_embeddings get_output_embeddings prepare_decoder_input_ids_from_labels set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_table_transformer_modeling_table_transformer[] =
    "_init_weights _load_from_state_dict _shape forward freeze_backbone unfreeze_backbone with_pos_embed";
static const char in_transformers_models_tapas_modeling_tapas[] =
    "_init_weights batch_shape feed_forward_chunk forward get_input_embeddings get_output_embeddings project_inner "
    "project_outer set_input_embeddings set_output_embeddings";
static const char in_transformers_models_textnet_modeling_textnet[] =
    "forward";
static const char in_transformers_models_time_series_transformer_modeling_time_series_transformer[] =
    "_init_weights create_network_inputs create_weight forward generate get_lagged_subsequences output_distribution "
    "output_params";
static const char in_transformers_models_timesfm2_5_modeling_timesfm2_5[] =
    "_decode_and_project _init_weights _postprocess_output _preprocess _quantile_loss _revin "
    "_timesfm2_5_moving_average _update_running_stats compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_timesfm_modeling_timesfm[] =
    "_forward_transform _init_weights _postprocess_output _prepare_4d_attention_mask _preprocess _quantile_loss "
    "_scale_query _timesfm_masked_mean_std _timesfm_moving_average _timesfm_shift_padded_seq extra_repr forward";
static const char in_transformers_models_timesformer_modeling_timesformer[] =
    "_init_weights extra_repr forward get_input_embeddings";
static const char in_transformers_models_timm_backbone_modeling_timm_backbone[] =
    "_init_weights forward freeze_batch_norm_2d from_pretrained unfreeze_batch_norm_2d";
static const char in_transformers_models_timm_wrapper_modeling_timm_wrapper[] =
    "_init_weights _set_gradient_checkpointing _timm_model_supports_gradient_checkpointing forward "
    "get_input_embeddings load_state_dict post_init set_input_embeddings";
static const char in_transformers_models_tipsv2_dpt_modeling_tipsv2_dpt[] =
    "_init_weights forward get_input_embeddings";
static const char in_transformers_models_tipsv2_modeling_tipsv2[] =
    "_init_weights extra_repr forward get_embedding get_image_features get_input_embeddings get_text_features "
    "interpolate_pos_encoding make_weights set_input_embeddings";
static const char in_transformers_models_trocr_modeling_trocr[] =
    "create_position_ids_from_input_ids forward get_embedding get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_tvp_modeling_tvp[] =
    "_init_weights _reshape add_2d_positional_embeddings forward get_input_embeddings interpolate_pad_encoding "
    "interpolate_pos_encoding loss_distance loss_duration loss_iou set_input_embeddings";
static const char in_transformers_models_udop_modeling_udop[] =
    "_get_relative_bias _init_weights _relative_position_bucket _shift_right compute_bias forward get_bucket "
    "get_input_embeddings get_output_embeddings get_relative_position prepare_input set_input_embeddings";
static const char in_transformers_models_umt5_modeling_umt5[] =
    "_init_weights _relative_position_bucket _shape _shift_right compute_bias forward get_input_embeddings "
    "prepare_decoder_input_ids_from_labels set_input_embeddings";
static const char in_transformers_models_unispeech_modeling_unispeech[] =
    "_compute_perplexity _freeze_parameters _get_feat_extract_output_lengths _get_feature_vector_attention_mask "
    "_init_weights _mask_hidden_states compute_contrastive_logits forward freeze_base_model freeze_feature_encoder "
    "set_gumbel_temperature tie_weights";
static const char in_transformers_models_unispeech_sat_modeling_unispeech_sat[] =
    "_compute_perplexity _freeze_parameters _get_feat_extract_output_lengths _get_feature_vector_attention_mask "
    "_get_tdnn_output_lengths _init_weights _mask_hidden_states compute_contrastive_logits forward "
    "freeze_base_model freeze_feature_encoder set_gumbel_temperature tie_weights";
static const char in_transformers_models_univnet_modeling_univnet[] =
    "apply_weight_norm forward location_variable_convolution remove_weight_norm";
static const char in_transformers_models_upernet_modeling_upernet[] =
    "forward psp_forward";
static const char in_transformers_models_uvdoc_modeling_uvdoc[] =
    "_init_weights forward";
static const char in_transformers_models_vaultgemma_modeling_vaultgemma[] =
    "_init_weights _norm compute_default_rope_parameters extra_repr forward";
static const char in_transformers_models_vibevoice_acoustic_tokenizer_modeling_vibevoice_acoustic_tokenizer[] =
    "_init_weights decode encode extra_repr forward lazy_initialization update";
static const char in_transformers_models_vibevoice_asr_modeling_vibevoice_asr[] =
    "_init_weights extra_repr forward get_audio_features get_input_embeddings lazy_initialization "
    "prepare_inputs_for_generation set_input_embeddings update";
static const char in_transformers_models_vibevoice_generation_vibevoice[] =
    "_build_default_noise_scheduler _decode_audio_latent _get_logits_processor _get_negative_compiled_call "
    "_prepare_cache_for_generation _prepare_generation_config _prepare_negative_generation _prepare_static_cache "
    "_reset_negative_cache_for_audio_start _sample _sample_audio_latent _step_negative_branch";
static const char in_transformers_models_vibevoice_modeling_vibevoice[] =
    "_init_weights compute_default_freq compute_diffusion_loss extra_repr forward get_audio_features "
    "get_placeholder_mask";
static const char in_transformers_models_video_llama_3_modeling_video_llama_3[] =
    "_expand_inputs_for_generation _get_image_nums_and_video_nums compute_axial_rope_parameters forward "
    "get_image_features get_input_embeddings get_placeholder_mask get_video_features pixel_unshuffle "
    "recomposition_frequencies";
static const char in_transformers_models_video_llava_modeling_video_llava[] =
    "_init_weights forward get_image_features get_output_embeddings get_placeholder_mask get_video_features";
static const char in_transformers_models_videomae_modeling_videomae[] =
    "forward get_input_embeddings";
static const char in_transformers_models_videomt_modeling_videomt[] =
    "_get_predictions_permutation_indices _get_targets_permutation_indices _init_weights _max_by_axis "
    "_pad_images_to_max_in_batch calculate_uncertainty extra_repr forward get_input_embeddings get_loss "
    "get_loss_dict get_num_masks loss_labels loss_masks predict sample_points_using_uncertainty";
static const char in_transformers_models_videoprism_modeling_videoprism[] =
    "_init_weights forward get_input_embeddings get_text_features get_video_features interpolate_pos_encoding "
    "set_input_embeddings";
static const char in_transformers_models_vilt_modeling_vilt[] =
    "_init_weights forward get_input_embeddings get_output_embeddings set_input_embeddings set_output_embeddings "
    "visual_embed";
static const char in_transformers_models_vipllava_modeling_vipllava[] =
    "forward get_image_features get_output_embeddings get_placeholder_mask";
static const char in_transformers_models_vision_encoder_decoder_modeling_vision_encoder_decoder[] =
    "forward from_encoder_decoder_pretrained get_input_embeddings get_output_embeddings "
    "prepare_decoder_input_ids_from_labels set_output_embeddings";
static const char in_transformers_models_vision_text_dual_encoder_modeling_vision_text_dual_encoder[] =
    "forward from_vision_text_pretrained get_image_features get_text_features";
static const char in_transformers_models_visual_bert_modeling_visual_bert[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_vit_mae_modeling_vit_mae[] =
    "_init_weights forward initialize_weights interpolate_pos_encoding patchify random_masking unpatchify";
static const char in_transformers_models_vit_modeling_vit[] =
    "_init_weights forward interpolate_pos_encoding";
static const char in_transformers_models_vit_msn_modeling_vit_msn[] =
    "_init_weights forward interpolate_pos_encoding";
static const char in_transformers_models_vitdet_modeling_vitdet[] =
    "_init_weights extra_repr forward get_absolute_positions get_input_embeddings";
static const char in_transformers_models_vitmatte_modeling_vitmatte[] =
    "_init_weights forward";
static const char in_transformers_models_vitpose_backbone_modeling_vitpose_backbone[] =
    "_init_weights forward";
static const char in_transformers_models_vitpose_modeling_vitpose[] =
    "_init_weights forward";
static const char in_transformers_models_vits_modeling_vits[] =
    "_absolute_position_to_relative_position _get_relative_embeddings _init_weights "
    "_relative_position_to_absolute_position _shape apply_weight_norm forward get_padding remove_weight_norm";
static const char in_transformers_models_vivit_modeling_vivit[] =
    "_init_weights forward interpolate_pos_encoding";
static const char in_transformers_models_vjepa2_modeling_vjepa2[] =
    "_get_frame_pos _get_height_pos _init_weights apply_rotary_embeddings extra_repr forward get_input_embeddings "
    "get_position_ids get_vision_features num_patches sort_tokens unsort_tokens";
static const char in_transformers_models_voxtral_modeling_voxtral[] =
    "_freeze_parameters _get_feat_extract_output_lengths _shape forward get_audio_features get_input_embeddings "
    "get_placeholder_mask set_input_embeddings";
static const char in_transformers_models_voxtral_realtime_modeling_voxtral_realtime[] =
    "_get_encoder_cache _has_unfinished_sequences _init_weights _prepare_cache_for_generation "
    "_prepare_generated_length _prepare_generation_config _prepare_model_inputs _update_model_kwargs_for_generation "
    "compute_default_rope_parameters extra_repr forward get_audio_features get_input_embeddings lazy_initialization "
    "left_pad prepare_inputs_for_generation set_input_embeddings update";
static const char in_transformers_models_wav2vec2_bert_modeling_wav2vec2_bert[] =
    "_apply_rotary_embedding _compute_sub_sample_lengths_from_attention_mask _get_feat_extract_output_lengths "
    "_get_feature_vector_attention_mask _get_tdnn_output_lengths _init_weights _mask_hidden_states extend_pe "
    "forward freeze_base_model";
static const char in_transformers_models_wav2vec2_conformer_modeling_wav2vec2_conformer[] =
    "_apply_rotary_embedding _compute_perplexity _freeze_parameters _get_feat_extract_output_lengths "
    "_get_feature_vector_attention_mask _get_tdnn_output_lengths _init_weights _mask_hidden_states "
    "compute_contrastive_logits extend_pe forward freeze_base_model freeze_feature_encoder set_gumbel_temperature";
static const char in_transformers_models_wav2vec2_modeling_wav2vec2[] =
    "_compute_perplexity _freeze_parameters _get_adapters _get_feat_extract_output_lengths "
    "_get_feature_vector_attention_mask _get_tdnn_output_lengths _init_weights _mask_hidden_states "
    "compute_contrastive_logits forward freeze_base_model freeze_feature_encoder init_adapter_layers load_adapter "
    "set_gumbel_temperature tie_weights";
static const char in_transformers_models_wavlm_modeling_wavlm[] =
    "_compute_perplexity _freeze_parameters _get_feat_extract_output_lengths _get_feature_vector_attention_mask "
    "_get_tdnn_output_lengths _init_weights _mask_hidden_states _relative_positions_bucket compute_bias forward "
    "freeze_base_model freeze_feature_encoder tie_weights torch_multi_head_self_attention";
static const char in_transformers_models_whisper_generation_whisper[] =
    "_check_decoder_input_ids _expand_variables_for_generation _extract_token_timestamps _get_input_segment "
    "_maybe_reduce_batch _maybe_warn_unused_inputs _need_fallback _postprocess_outputs _prepare_decoder_input_ids "
    "_prepare_segments _retrieve_avg_logprobs _retrieve_compression_ratio _retrieve_init_tokens "
    "_retrieve_logit_processors _retrieve_max_frames_and_seek _retrieve_segment _retrieve_total_input_frames "
    "_set_condition_on_prev_tokens _set_language_and_task _set_max_new_tokens_and_length _set_num_frames "
    "_set_prompt_condition_type _set_return_outputs _set_return_timestamps _set_thresholds_and_condition "
    "_setup_no_speech_detection _stack_split_outputs detect_language generate generate_with_fallback";
static const char in_transformers_models_whisper_modeling_whisper[] =
    "_freeze_parameters _get_feat_extract_output_lengths _init_weights _mask_input_features forward freeze_encoder "
    "get_input_embeddings get_output_embeddings prepare_inputs_for_generation set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_x_clip_modeling_x_clip[] =
    "_init_weights extra_repr forward get_text_features get_video_features interpolate_pos_encoding";
static const char in_transformers_models_xcodec2_modeling_xcodec2[] =
    "_compute_buffers _indices_to_codes _init_weights bound compute_default_rope_parameters decode encode "
    "extra_repr forward from_codes";
static const char in_transformers_models_xcodec_modeling_xcodec[] =
    "_adjust_dac_decoder _extract_semantic_features _get_conv1d_layers _get_conv1d_output_lengths _init_weights "
    "apply_weight_norm decode encode forward get_bandwidth_per_quantizer get_num_quantizers_for_bandwidth quantize "
    "remove_weight_norm";
static const char in_transformers_models_xglm_modeling_xglm[] =
    "_init_weights forward get_embedding make_weights";
static const char in_transformers_models_xlm_modeling_xlm[] =
    "_init_weights ff_chunk forward get_input_embeddings get_output_embeddings prepare_inputs_for_generation "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_xlm_roberta_modeling_xlm_roberta[] =
    "_create_attention_masks _init_weights create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_xlm_roberta_xl_modeling_xlm_roberta_xl[] =
    "_create_attention_masks _init_weights create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds feed_forward_chunk forward get_input_embeddings get_output_embeddings "
    "set_input_embeddings set_output_embeddings";
static const char in_transformers_models_xlnet_modeling_xlnet[] =
    "_init_weights _reorder_cache cache_mem create_mask ff_chunk forward get_input_embeddings get_output_embeddings "
    "positional_embedding post_attention prepare_inputs_for_generation rel_attn_core rel_shift rel_shift_bnij "
    "relative_positional_encoding set_input_embeddings set_output_embeddings";
static const char in_transformers_models_xlstm_modeling_xlstm[] =
    "_apply_weight_bias _init_weights _layer_normalize _module_name_map _rms_normalize extra_repr forward "
    "get_input_embeddings get_output_embeddings reset set_input_embeddings set_output_embeddings";
static const char in_transformers_models_xmod_modeling_xmod[] =
    "_create_attention_masks _init_weights create_position_ids_from_input_ids "
    "create_position_ids_from_inputs_embeds feed_forward_chunk forward freeze_embeddings_and_language_adapters "
    "get_input_embeddings get_output_embeddings lang_adapter set_default_language set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_yolos_modeling_yolos[] =
    "_set_aux_loss forward get_input_embeddings";
static const char in_transformers_models_yoso_modeling_yoso[] =
    "_init_weights feed_forward_chunk forward get_input_embeddings get_output_embeddings set_input_embeddings "
    "set_output_embeddings";
static const char in_transformers_models_youtu_modeling_youtu[] =
    "_init_weights compute_default_rope_parameters expand_kv extra_repr forward";
static const char in_transformers_models_zamba2_modeling_zamba2[] =
    "_init_weights compute_default_rope_parameters extra_repr forward get_layers init_zamba2_weights "
    "prepare_inputs_for_generation";
static const char in_transformers_models_zamba_modeling_zamba[] =
    "_init_weights extra_repr forward prepare_inputs_for_generation";
static const char in_transformers_models_zaya_modeling_zaya[] =
    "_apply_gate _init_weights compute_default_rope_parameters create_masks_for_generate extra_repr forward";
static const char in_transformers_models_zoedepth_modeling_zoedepth[] =
    "_init_weights forward positional_encoding_1d";
static const char in_transformers_pytorch_utils[] =
    "forward";
static const char in_transformers_trainer_callback[] =
    "_new_epoch _new_step _new_training add_callback call_event check_metric_value compute_steps from_state "
    "init_training_references load_from_json on_epoch_begin on_epoch_end on_evaluate on_init_end on_log "
    "on_optimizer_step on_pre_optimizer_step on_predict on_prediction_step on_push_begin on_save on_step_begin "
    "on_step_end on_substep_end on_train_begin on_train_end pop_callback remove_callback save_to_json state";
static const char in_transformers_trainer_pt_utils[] =
    "_assign _balance_groups _cost _get_closed_form_lr _group_cost _groups_costs_from _relieve_and_freeze "
    "_slot_groups _yield_global_batch add from_json_file get_arrays get_lr pop set_epoch to_cpu_and_numpy to_dict";
static const char in_transformers_trainer_utils[] =
    "_remove_columns cpu_mem_used derive_stage peak_monitor_func start stop stop_and_update_metrics update_metrics";
static const char in_transformers_training_args[] =
    "_apply_legacy_fsdp_to_config _dict_dtype_to_str _process_fsdp_args _setup_devices _validate_args "
    "get_process_log_level get_warmup_steps main_process_first set_dataloader set_evaluate set_logging "
    "set_lr_scheduler set_optimizer set_push_to_hub set_save set_testing set_training to_dict to_json_string "
    "to_sanitized_dict";
static const char in_transformers_training_args_seq2seq[] =
    "to_dict";
static const char in_transformers_utils_generic[] =
    "register valid_keys";
static const char in_transformers_utils_hub[] =
    "_get_files_timestamps _upload_modified_files push_to_hub save_pretrained";

const row surveyed_transformers_rows[] = {
    {"transformers.activations",
     "AccurateGELUActivation ClippedGELUActivation FastGELUActivation GELUActivation GELUTanh LaplaceActivation "
     "LinearActivation MishActivation NewGELUActivation QuickGELUActivation ReLUSquaredActivation SiLUActivation "
     "SqrtSoftplusActivation XIELUActivation",
     PLAIN(in_transformers_activations, NULL)},
    {"transformers.configuration_utils",
     "PreTrainedConfig", CONFIGURATION},
    {"transformers.debug_utils",
     "DebugOption", ENUM},
    {"transformers.debug_utils",
     "DebugOption.TPU_METRICS_DEBUG DebugOption.UNDERFLOW_OVERFLOW", ENUM_MEMBER},
    {"transformers.debug_utils",
     "DebugUnderflowOverflow",
     PLAIN(in_transformers_debug_utils, NULL)},
    {"transformers.generation.configuration_utils",
     "GenerationMode", ENUM},
    {"transformers.generation.configuration_utils",
     "GenerationMode.ASSISTED_GENERATION GenerationMode.BEAM_SAMPLE GenerationMode.BEAM_SEARCH "
     "GenerationMode.CONSTRAINED_BEAM_SEARCH GenerationMode.CONTRASTIVE_SEARCH GenerationMode.DOLA_GENERATION "
     "GenerationMode.GREEDY_SEARCH GenerationMode.GROUP_BEAM_SEARCH GenerationMode.SAMPLE", ENUM_MEMBER},
    {"transformers.generation.configuration_utils",
     "CompileConfig ContinuousBatchingConfig GenerationConfig SynthIDTextWatermarkingConfig WatermarkingConfig",
     PLAIN(in_transformers_generation_configuration_utils, in_transformers_utils_hub, NULL)},
    {"transformers.modeling_layers",
     "GenericForQuestionAnswering GenericForSequenceClassification GenericForTokenClassification "
     "GradientCheckpointingLayer MtpLayer MtpModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_layers, in_transformers_modeling_utils, in_transformers_utils_hub, NULL)},
    {"transformers.modeling_utils",
     "AttentionInterface EmbeddingAccessMixin ModuleUtilsMixin PreTrainedAudioTokenizerBase PreTrainedModel",
     PLAIN(in_collections_abc, in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_utils_generic, in_transformers_utils_hub, NULL)},
    {"transformers.models.afmoe.configuration_afmoe",
     "AfmoeConfig", CONFIGURATION},
    {"transformers.models.afmoe.modeling_afmoe",
     "AfmoeAttention AfmoeDecoderLayer AfmoeExperts AfmoeForCausalLM AfmoeMLP AfmoeModel AfmoePreTrainedModel "
     "AfmoeRMSNorm AfmoeRotaryEmbedding AfmoeSparseMoeBlock AfmoeTokenChoiceRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_afmoe_modeling_afmoe, in_transformers_utils_hub, NULL)},
    {"transformers.models.aimv2.configuration_aimv2",
     "Aimv2Config Aimv2TextConfig Aimv2VisionConfig", CONFIGURATION},
    {"transformers.models.aimv2.modeling_aimv2",
     "Aimv2Attention Aimv2AttentionPoolingHead Aimv2Encoder Aimv2EncoderLayer Aimv2MLP Aimv2Model "
     "Aimv2PreTrainedModel Aimv2RMSNorm Aimv2TextEmbeddings Aimv2TextModel Aimv2VisionEmbeddings Aimv2VisionModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_aimv2_modeling_aimv2,
           in_transformers_utils_hub, NULL)},
    {"transformers.configuration_albert transformers.models.albert.configuration_albert",
     "AlbertConfig", CONFIGURATION},
    {"transformers.modeling_albert transformers.models.albert.modeling_albert",
     "AlbertAttention AlbertEmbeddings AlbertForMaskedLM AlbertForMultipleChoice AlbertForPreTraining "
     "AlbertForQuestionAnswering AlbertForSequenceClassification AlbertForTokenClassification AlbertLayer "
     "AlbertLayerGroup AlbertMLMHead AlbertModel AlbertPreTrainedModel AlbertSOPHead AlbertTransformer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_albert_modeling_albert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.align.configuration_align",
     "AlignConfig AlignTextConfig AlignVisionConfig", CONFIGURATION},
    {"transformers.models.align.modeling_align",
     "AlignModel AlignPreTrainedModel AlignTextAttention AlignTextEmbeddings AlignTextEncoder AlignTextIntermediate "
     "AlignTextLayer AlignTextModel AlignTextOutput AlignTextPooler AlignTextSelfAttention AlignTextSelfOutput "
     "AlignVisionBlock AlignVisionDepthwiseConv2d AlignVisionDepthwiseLayer AlignVisionEmbeddings "
     "AlignVisionEncoder AlignVisionExpansionLayer AlignVisionFinalBlockLayer AlignVisionModel "
     "AlignVisionSqueezeExciteLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_align_modeling_align,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.altclip.configuration_altclip",
     "AltCLIPConfig AltCLIPTextConfig AltCLIPVisionConfig", CONFIGURATION},
    {"transformers.models.altclip.modeling_altclip",
     "AltCLIPAttention AltCLIPEncoder AltCLIPEncoderLayer AltCLIPMLP AltCLIPModel AltCLIPPreTrainedModel "
     "AltCLIPTextModel AltCLIPVisionEmbeddings AltCLIPVisionModel AltRobertaAttention AltRobertaEmbeddings "
     "AltRobertaEncoder AltRobertaIntermediate AltRobertaLayer AltRobertaModel AltRobertaOutput AltRobertaPooler "
     "AltRobertaSelfAttention AltRobertaSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_altclip_modeling_altclip,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.apertus.configuration_apertus",
     "ApertusConfig", CONFIGURATION},
    {"transformers.models.apertus.modeling_apertus",
     "ApertusAttention ApertusDecoderLayer ApertusForCausalLM ApertusForTokenClassification ApertusMLP ApertusModel "
     "ApertusPreTrainedModel ApertusRMSNorm ApertusRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_apertus_modeling_apertus,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.arcee.configuration_arcee",
     "ArceeConfig", CONFIGURATION},
    {"transformers.models.arcee.modeling_arcee",
     "ArceeAttention ArceeDecoderLayer ArceeForCausalLM ArceeForQuestionAnswering ArceeForSequenceClassification "
     "ArceeForTokenClassification ArceeMLP ArceeModel ArceePreTrainedModel ArceeRMSNorm ArceeRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_arcee_modeling_arcee,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.aria.configuration_aria",
     "AriaConfig AriaTextConfig", CONFIGURATION},
    {"transformers.models.aria.modeling_aria",
     "AriaCrossAttention AriaExperts AriaForConditionalGeneration AriaGroupedExpertsGemm AriaModel "
     "AriaPreTrainedModel AriaProjector AriaProjectorMLP AriaSharedExpertsMLP AriaTextAttention "
     "AriaTextDecoderLayer AriaTextForCausalLM AriaTextMoELayer AriaTextModel AriaTextPreTrainedModel "
     "AriaTextRMSNorm AriaTextRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_aria_modeling_aria, in_transformers_utils_hub, NULL)},
    {"transformers.models.audio_spectrogram_transformer.configuration_audio_spectrogram_transformer",
     "ASTConfig", CONFIGURATION},
    {"transformers.models.audio_spectrogram_transformer.modeling_audio_spectrogram_transformer",
     "ASTAttention ASTEmbeddings ASTForAudioClassification ASTLayer ASTMLP ASTMLPHead ASTModel ASTPatchEmbeddings "
     "ASTPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_audio_spectrogram_transformer_modeling_audio_spectrogram_transformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.audioflamingo3.configuration_audioflamingo3",
     "AudioFlamingo3Config AudioFlamingo3EncoderConfig", CONFIGURATION},
    {"transformers.models.audioflamingo3.modeling_audioflamingo3",
     "AudioFlamingo3Attention AudioFlamingo3Encoder AudioFlamingo3EncoderLayer "
     "AudioFlamingo3ForConditionalGeneration AudioFlamingo3Model AudioFlamingo3MultiModalProjector "
     "AudioFlamingo3PreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_audioflamingo3_modeling_audioflamingo3, in_transformers_utils_hub, NULL)},
    {"transformers.models.auto.configuration_auto",
     "AutoConfig",
     PLAIN(in_transformers_models_auto_configuration_auto, NULL)},
    {"transformers.models.auto.modeling_auto",
     "AutoBackbone AutoModel AutoModelForAudioClassification AutoModelForAudioFrameClassification "
     "AutoModelForAudioTokenization AutoModelForAudioXVector AutoModelForCTC AutoModelForCausalLM "
     "AutoModelForDepthEstimation AutoModelForDocumentQuestionAnswering AutoModelForImageClassification "
     "AutoModelForImageMatting AutoModelForImageSegmentation AutoModelForImageTextToText AutoModelForImageToImage "
     "AutoModelForInstanceSegmentation AutoModelForKeypointDetection AutoModelForKeypointMatching "
     "AutoModelForMaskGeneration AutoModelForMaskedImageModeling AutoModelForMaskedLM AutoModelForMultimodalLM "
     "AutoModelForMultipleChoice AutoModelForNextSentencePrediction AutoModelForNormalEstimation "
     "AutoModelForObjectDetection AutoModelForPointmapEstimation AutoModelForPoseEstimation AutoModelForPreTraining "
     "AutoModelForQuestionAnswering AutoModelForRNNT AutoModelForSemanticSegmentation AutoModelForSeq2SeqLM "
     "AutoModelForSequenceClassification AutoModelForSpeechSeq2Seq AutoModelForTDT "
     "AutoModelForTableQuestionAnswering AutoModelForTableRecognition AutoModelForTextEncoding "
     "AutoModelForTextRecognition AutoModelForTextToSpectrogram AutoModelForTextToWaveform "
     "AutoModelForTimeSeriesPrediction AutoModelForTokenClassification AutoModelForUniversalSegmentation "
     "AutoModelForVideoClassification AutoModelForVisualQuestionAnswering AutoModelForZeroShotImageClassification "
     "AutoModelForZeroShotObjectDetection",
     PLAIN(in_transformers_models_auto_auto_factory, in_transformers_models_auto_modeling_auto, NULL)},
    {"transformers.models.autoformer.configuration_autoformer",
     "AutoformerConfig", CONFIGURATION},
    {"transformers.models.autoformer.modeling_autoformer",
     "AutoformerAttention AutoformerDecoder AutoformerDecoderLayer AutoformerEncoder AutoformerEncoderLayer "
     "AutoformerFeatureEmbedder AutoformerForPrediction AutoformerLayernorm AutoformerMeanScaler AutoformerModel "
     "AutoformerNOPScaler AutoformerPreTrainedModel AutoformerSeriesDecompositionLayer "
     "AutoformerSinusoidalPositionalEmbedding AutoformerStdScaler AutoformerValueEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_autoformer_modeling_autoformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.axk1.configuration_axk1",
     "AXK1Config", CONFIGURATION},
    {"transformers.models.axk1.modeling_axk1",
     "AXK1Attention AXK1DecoderLayer AXK1Experts AXK1ForCausalLM AXK1ForSequenceClassification "
     "AXK1ForTokenClassification AXK1MLP AXK1MoE AXK1Model AXK1PreTrainedModel AXK1RMSNorm AXK1RotaryEmbedding "
     "AXK1TopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_axk1_modeling_axk1,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.axk2.configuration_axk2",
     "AXK2Config", CONFIGURATION},
    {"transformers.models.axk2.modeling_axk2",
     "AXK2Attention AXK2DecoderLayer AXK2Experts AXK2ForCausalLM AXK2ForSequenceClassification "
     "AXK2ForTokenClassification AXK2GateMLP AXK2GatedRMSNorm AXK2Indexer AXK2MLP AXK2MoE AXK2Model "
     "AXK2PreTrainedModel AXK2RMSNorm AXK2RotaryEmbedding AXK2TopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_axk2_modeling_axk2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.aya_vision.configuration_aya_vision",
     "AyaVisionConfig", CONFIGURATION},
    {"transformers.models.aya_vision.modeling_aya_vision",
     "AyaVisionForConditionalGeneration AyaVisionModel AyaVisionMultiModalProjector AyaVisionPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_aya_vision_modeling_aya_vision, in_transformers_utils_hub, NULL)},
    {"transformers.models.bamba.configuration_bamba",
     "BambaConfig", CONFIGURATION},
    {"transformers.models.bamba.modeling_bamba",
     "BambaAttention BambaDecoderLayer BambaForCausalLM BambaMLP BambaMixer BambaModel BambaPreTrainedModel "
     "BambaRMSNorm BambaRMSNormGated BambaRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_bamba_modeling_bamba, in_transformers_utils_hub, NULL)},
    {"transformers.models.bark.configuration_bark",
     "BarkCoarseConfig BarkConfig BarkFineConfig BarkSemanticConfig BarkSubModelConfig", CONFIGURATION},
    {"transformers.models.bark.modeling_bark",
     "BarkBlock BarkCausalModel BarkCoarseModel BarkFineModel BarkMLP BarkModel BarkPreTrainedModel "
     "BarkSelfAttention BarkSelfFlashAttention2 BarkSemanticModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_bark_modeling_bark, in_transformers_utils_hub, NULL)},
    {"transformers.configuration_bart transformers.models.bart.configuration_bart",
     "BartConfig", CONFIGURATION},
    {"transformers.modeling_bart transformers.models.bart.modeling_bart",
     "BartAttention BartClassificationHead BartDecoder BartDecoderLayer BartDecoderWrapper BartEncoder "
     "BartEncoderLayer BartForCausalLM BartForConditionalGeneration BartForQuestionAnswering "
     "BartForSequenceClassification BartLearnedPositionalEmbedding BartModel BartPreTrainedModel "
     "BartPretrainedModel BartScaledWordEmbedding PretrainedBartModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_bart_modeling_bart, in_transformers_utils_hub, NULL)},
    {"transformers.models.beit.configuration_beit",
     "BeitConfig", CONFIGURATION},
    {"transformers.models.beit.modeling_beit",
     "BeitAttention BeitBackbone BeitConvLayer BeitDropPath BeitEmbeddings BeitFCNHead BeitFPNNeck BeitFPNUpBlock "
     "BeitForImageClassification BeitForMaskedImageModeling BeitForSemanticSegmentation BeitLayer BeitMLP BeitModel "
     "BeitPatchEmbeddings BeitPooler BeitPreTrainedModel BeitPyramidPoolingBlock BeitPyramidPoolingModule "
     "BeitRelativePositionBias BeitUperHead",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_beit_modeling_beit, in_transformers_utils_hub, NULL)},
    {"transformers.configuration_bert transformers.models.bert.configuration_bert",
     "BertConfig", CONFIGURATION},
    {"transformers.modeling_bert transformers.models.bert.modeling_bert",
     "BertAttention BertCrossAttention BertEmbeddings BertEncoder BertForMaskedLM BertForMultipleChoice "
     "BertForNextSentencePrediction BertForPreTraining BertForQuestionAnswering BertForSequenceClassification "
     "BertForTokenClassification BertIntermediate BertLMHeadModel BertLMPredictionHead BertLayer BertModel "
     "BertOnlyMLMHead BertOnlyNSPHead BertOutput BertPooler BertPreTrainedModel BertPreTrainingHeads "
     "BertPredictionHeadTransform BertSelfAttention BertSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_bert_modeling_bert, in_transformers_utils_hub, NULL)},
    {"transformers.models.bert_generation.configuration_bert_generation",
     "BertGenerationConfig", CONFIGURATION},
    {"transformers.models.bert_generation.modeling_bert_generation",
     "BertEncoder BertGenerationAttention BertGenerationCrossAttention BertGenerationDecoder "
     "BertGenerationEmbeddings BertGenerationEncoder BertGenerationIntermediate BertGenerationLayer "
     "BertGenerationOnlyLMHead BertGenerationOutput BertGenerationPreTrainedModel BertGenerationSelfAttention "
     "BertGenerationSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_bert_generation_modeling_bert_generation, in_transformers_utils_hub, NULL)},
    {"transformers.models.big_bird.configuration_big_bird",
     "BigBirdConfig", CONFIGURATION},
    {"transformers.models.big_bird.modeling_big_bird",
     "BigBirdAttention BigBirdBlockSparseAttention BigBirdClassificationHead BigBirdEmbeddings BigBirdEncoder "
     "BigBirdForCausalLM BigBirdForMaskedLM BigBirdForMultipleChoice BigBirdForPreTraining "
     "BigBirdForQuestionAnswering BigBirdForQuestionAnsweringHead BigBirdForSequenceClassification "
     "BigBirdForTokenClassification BigBirdIntermediate BigBirdLMPredictionHead BigBirdLayer BigBirdModel "
     "BigBirdOnlyMLMHead BigBirdOnlyNSPHead BigBirdOutput BigBirdPreTrainedModel BigBirdPreTrainingHeads "
     "BigBirdPredictionHeadTransform BigBirdSelfAttention BigBirdSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_big_bird_modeling_big_bird, in_transformers_utils_hub, NULL)},
    {"transformers.models.bigbird_pegasus.configuration_bigbird_pegasus",
     "BigBirdPegasusConfig", CONFIGURATION},
    {"transformers.models.bigbird_pegasus.modeling_bigbird_pegasus",
     "BigBirdPegasusBlockSparseAttention BigBirdPegasusClassificationHead BigBirdPegasusDecoder "
     "BigBirdPegasusDecoderAttention BigBirdPegasusDecoderLayer BigBirdPegasusDecoderWrapper BigBirdPegasusEncoder "
     "BigBirdPegasusEncoderAttention BigBirdPegasusEncoderLayer BigBirdPegasusForCausalLM "
     "BigBirdPegasusForConditionalGeneration BigBirdPegasusForQuestionAnswering "
     "BigBirdPegasusForSequenceClassification BigBirdPegasusLearnedPositionalEmbedding BigBirdPegasusModel "
     "BigBirdPegasusPreTrainedModel BigBirdPegasusScaledWordEmbedding BigBirdPegasusSelfAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_bigbird_pegasus_modeling_bigbird_pegasus, in_transformers_utils_hub, NULL)},
    {"transformers.models.biogpt.configuration_biogpt",
     "BioGptConfig", CONFIGURATION},
    {"transformers.models.biogpt.modeling_biogpt",
     "BioGptAttention BioGptDecoderLayer BioGptForCausalLM BioGptForSequenceClassification "
     "BioGptForTokenClassification BioGptLearnedPositionalEmbedding BioGptModel BioGptPreTrainedModel "
     "BioGptScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_biogpt_modeling_biogpt, in_transformers_utils_hub, NULL)},
    {"transformers.models.bit.configuration_bit",
     "BitConfig", CONFIGURATION},
    {"transformers.models.bit.modeling_bit",
     "BitBackbone BitBottleneckLayer BitDownsampleConv BitDropPath BitEmbeddings BitEncoder "
     "BitForImageClassification BitGroupNormActivation BitMaxPool2d BitModel BitPreActivationBottleneckLayer "
     "BitPreTrainedModel BitStage DynamicPad2d WeightStandardizedConv2d",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_bit_modeling_bit, in_transformers_utils_hub, NULL)},
    {"transformers.models.bitnet.configuration_bitnet",
     "BitNetConfig", CONFIGURATION},
    {"transformers.models.bitnet.modeling_bitnet",
     "BitNetAttention BitNetDecoderLayer BitNetForCausalLM BitNetMLP BitNetModel BitNetPreTrainedModel "
     "BitNetRMSNorm BitNetRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_bitnet_modeling_bitnet, in_transformers_utils_hub, NULL)},
    {"transformers.models.blenderbot.configuration_blenderbot",
     "BlenderbotConfig", CONFIGURATION},
    {"transformers.models.blenderbot.modeling_blenderbot",
     "BlenderbotAttention BlenderbotDecoder BlenderbotDecoderLayer BlenderbotDecoderWrapper BlenderbotEncoder "
     "BlenderbotEncoderLayer BlenderbotForCausalLM BlenderbotForConditionalGeneration "
     "BlenderbotLearnedPositionalEmbedding BlenderbotModel BlenderbotPreTrainedModel BlenderbotScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_blenderbot_modeling_blenderbot, in_transformers_utils_hub, NULL)},
    {"transformers.models.blenderbot_small.configuration_blenderbot_small",
     "BlenderbotSmallConfig", CONFIGURATION},
    {"transformers.models.blenderbot_small.modeling_blenderbot_small",
     "BlenderbotSmallAttention BlenderbotSmallDecoder BlenderbotSmallDecoderLayer BlenderbotSmallDecoderWrapper "
     "BlenderbotSmallEncoder BlenderbotSmallEncoderLayer BlenderbotSmallForCausalLM "
     "BlenderbotSmallForConditionalGeneration BlenderbotSmallLearnedPositionalEmbedding BlenderbotSmallModel "
     "BlenderbotSmallPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_blenderbot_small_modeling_blenderbot_small, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.blip.configuration_blip",
     "BlipConfig BlipTextConfig BlipVisionConfig", CONFIGURATION},
    {"transformers.models.blip.modeling_blip",
     "BlipAttention BlipEncoder BlipEncoderLayer BlipForConditionalGeneration BlipForImageTextRetrieval "
     "BlipForQuestionAnswering BlipMLP BlipModel BlipPreTrainedModel BlipTextEmbeddings BlipVisionEmbeddings "
     "BlipVisionModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_blip_modeling_blip, in_transformers_utils_hub, NULL)},
    {"transformers.models.blip.modeling_blip_text",
     "BlipTextAttention BlipTextEmbeddings BlipTextEncoder BlipTextIntermediate BlipTextLMHeadModel "
     "BlipTextLMPredictionHead BlipTextLayer BlipTextModel BlipTextOnlyMLMHead BlipTextOutput BlipTextPooler "
     "BlipTextPreTrainedModel BlipTextPredictionHeadTransform BlipTextSelfAttention BlipTextSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_blip_modeling_blip_text, in_transformers_utils_hub, NULL)},
    {"transformers.models.blip_2.configuration_blip_2",
     "Blip2Config Blip2QFormerConfig Blip2VisionConfig", CONFIGURATION},
    {"transformers.models.blip_2.modeling_blip_2",
     "Blip2Attention Blip2Encoder Blip2EncoderLayer Blip2ForConditionalGeneration Blip2ForImageTextRetrieval "
     "Blip2MLP Blip2Model Blip2PreTrainedModel Blip2QFormerAttention Blip2QFormerEncoder Blip2QFormerIntermediate "
     "Blip2QFormerLayer Blip2QFormerModel Blip2QFormerMultiHeadAttention Blip2QFormerOutput Blip2QFormerSelfOutput "
     "Blip2TextEmbeddings Blip2TextModelWithProjection Blip2VisionEmbeddings Blip2VisionModel "
     "Blip2VisionModelWithProjection",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_blip_2_modeling_blip_2, in_transformers_utils_hub, NULL)},
    {"transformers.models.bloom.configuration_bloom",
     "BloomConfig", CONFIGURATION},
    {"transformers.models.bloom.modeling_bloom",
     "BloomAttention BloomBlock BloomForCausalLM BloomForQuestionAnswering BloomForSequenceClassification "
     "BloomForTokenClassification BloomGelu BloomMLP BloomModel BloomPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_bloom_modeling_bloom, in_transformers_utils_hub, NULL)},
    {"transformers.models.blt.configuration_blt",
     "BltConfig BltGlobalTransformerConfig BltLocalDecoderConfig BltLocalEncoderConfig BltPatcherConfig", CONFIGURATION},
    {"transformers.models.blt.modeling_blt",
     "BltCrossAttention BltForCausalLM BltGlobalTransformer BltLocalDecoder BltLocalEncoder BltMLP BltModel "
     "BltPatcher BltPreTrainedModel BltRMSNorm BltRotaryEmbedding BltSelfAttention BltTransformerLayer",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_blt_modeling_blt, in_transformers_utils_hub, NULL)},
    {"transformers.models.bridgetower.configuration_bridgetower",
     "BridgeTowerConfig BridgeTowerTextConfig BridgeTowerVisionConfig", CONFIGURATION},
    {"transformers.models.bridgetower.modeling_bridgetower",
     "BridgeTowerAttention BridgeTowerBertCrossLayer BridgeTowerContrastiveHead BridgeTowerCrossAttention "
     "BridgeTowerForContrastiveLearning BridgeTowerForImageAndTextRetrieval BridgeTowerForMaskedLM "
     "BridgeTowerITMHead BridgeTowerIntermediate BridgeTowerLinkTower BridgeTowerMLMHead BridgeTowerModel "
     "BridgeTowerOutput BridgeTowerPooler BridgeTowerPreTrainedModel BridgeTowerPredictionHeadTransform "
     "BridgeTowerResidualAttention BridgeTowerSelfAttention BridgeTowerSelfOutput BridgeTowerTextEmbeddings "
     "BridgeTowerTextEncoder BridgeTowerTextLayer BridgeTowerTextModel BridgeTowerTransformer "
     "BridgeTowerVisionEmbeddings BridgeTowerVisionModel BridgeTowerVisionTransformer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_bridgetower_modeling_bridgetower,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.bros.configuration_bros",
     "BrosConfig", CONFIGURATION},
    {"transformers.models.bros.modeling_bros",
     "BrosAttention BrosBboxEmbeddings BrosEncoder BrosForTokenClassification BrosIntermediate BrosLayer BrosModel "
     "BrosOutput BrosPooler BrosPositionalEmbedding1D BrosPositionalEmbedding2D BrosPreTrainedModel "
     "BrosRelationExtractor BrosSelfAttention BrosSelfOutput BrosSpadeEEForTokenClassification "
     "BrosSpadeELForTokenClassification BrosTextEmbeddings",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_bros_modeling_bros,
           in_transformers_utils_hub, NULL)},
    {"transformers.configuration_camembert transformers.models.camembert.configuration_camembert",
     "CamembertConfig", CONFIGURATION},
    {"transformers.modeling_camembert transformers.models.camembert.modeling_camembert",
     "CamembertAttention CamembertClassificationHead CamembertCrossAttention CamembertEmbeddings CamembertEncoder "
     "CamembertForCausalLM CamembertForMaskedLM CamembertForMultipleChoice CamembertForQuestionAnswering "
     "CamembertForSequenceClassification CamembertForTokenClassification CamembertIntermediate CamembertLMHead "
     "CamembertLayer CamembertModel CamembertOutput CamembertPooler CamembertPreTrainedModel CamembertSelfAttention "
     "CamembertSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_camembert_modeling_camembert, in_transformers_utils_hub, NULL)},
    {"transformers.models.canary.configuration_canary",
     "CanaryConfig CanaryDecoderConfig", CONFIGURATION},
    {"transformers.models.canary.modeling_canary",
     "CanaryCrossAttention CanaryDecoder CanaryDecoderLayer CanaryDecoderMLP CanaryForConditionalGeneration "
     "CanaryModel CanaryPositionalEmbedding CanaryPreTrainedModel CanarySelfAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_canary_modeling_canary, in_transformers_utils_hub, NULL)},
    {"transformers.models.canine.configuration_canine",
     "CanineConfig", CONFIGURATION},
    {"transformers.models.canine.modeling_canine",
     "CanineAttention CanineEmbeddings CanineEncoder CanineForMultipleChoice CanineForQuestionAnswering "
     "CanineForSequenceClassification CanineForTokenClassification CanineIntermediate CanineLMPredictionHead "
     "CanineLayer CanineModel CanineOnlyMLMHead CanineOutput CaninePooler CaninePreTrainedModel "
     "CaninePredictionHeadTransform CanineSelfAttention CanineSelfOutput CharactersToMolecules ConvProjection",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_canine_modeling_canine,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.chameleon.configuration_chameleon",
     "ChameleonConfig ChameleonVQVAEConfig", CONFIGURATION},
    {"transformers.models.chameleon.modeling_chameleon",
     "ChameleonAttention ChameleonDecoderLayer ChameleonForConditionalGeneration ChameleonImageVocabularyMapping "
     "ChameleonLayerNorm ChameleonMLP ChameleonModel ChameleonPreTrainedModel ChameleonRMSNorm "
     "ChameleonRotaryEmbedding ChameleonSwinDecoderLayer ChameleonVQVAE ChameleonVQVAEEncoder "
     "ChameleonVQVAEEncoderAttnBlock ChameleonVQVAEEncoderConvDownsample ChameleonVQVAEEncoderResnetBlock "
     "ChameleonVQVAEVectorQuantizer",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_chameleon_modeling_chameleon, in_transformers_utils_hub, NULL)},
    {"transformers.models.chinese_clip.configuration_chinese_clip",
     "ChineseCLIPConfig ChineseCLIPTextConfig ChineseCLIPVisionConfig", CONFIGURATION},
    {"transformers.models.chinese_clip.modeling_chinese_clip",
     "ChineseCLIPModel ChineseCLIPPreTrainedModel ChineseCLIPTextAttention ChineseCLIPTextEmbeddings "
     "ChineseCLIPTextEncoder ChineseCLIPTextIntermediate ChineseCLIPTextLayer ChineseCLIPTextModel "
     "ChineseCLIPTextOutput ChineseCLIPTextPooler ChineseCLIPTextSelfAttention ChineseCLIPTextSelfOutput "
     "ChineseCLIPVisionAttention ChineseCLIPVisionEmbeddings ChineseCLIPVisionEncoder ChineseCLIPVisionLayer "
     "ChineseCLIPVisionMLP ChineseCLIPVisionModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_chinese_clip_modeling_chinese_clip,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.chmv2.configuration_chmv2",
     "CHMv2Config", CONFIGURATION},
    {"transformers.models.chmv2.modeling_chmv2",
     "CHMv2FeatureFusionLayer CHMv2FeaturesToDepth CHMv2ForDepthEstimation CHMv2Head CHMv2PreActResidualLayer "
     "CHMv2PreTrainedModel CHMv2ReassembleLayer CHMv2ReassembleStage CHMv2UpsampleConvHead",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_chmv2_modeling_chmv2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.clap.configuration_clap",
     "ClapAudioConfig ClapConfig ClapTextConfig", CONFIGURATION},
    {"transformers.models.clap.modeling_clap",
     "ClapAudioAFFBlock ClapAudioAttention ClapAudioEncoder ClapAudioIntermediate ClapAudioLayer ClapAudioModel "
     "ClapAudioModelWithProjection ClapAudioOutput ClapAudioPatchEmbed ClapAudioPatchMerging ClapAudioSelfAttention "
     "ClapAudioSelfOutput ClapAudioStage ClapDropPath ClapModel ClapPreTrainedModel ClapProjectionLayer "
     "ClapTextAttention ClapTextEmbeddings ClapTextEncoder ClapTextIntermediate ClapTextLayer ClapTextModel "
     "ClapTextModelWithProjection ClapTextOutput ClapTextPooler ClapTextSelfAttention ClapTextSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_clap_modeling_clap,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.clip.configuration_clip",
     "CLIPConfig CLIPTextConfig CLIPVisionConfig", CONFIGURATION},
    {"transformers.models.clip.modeling_clip",
     "CLIPAttention CLIPEncoder CLIPEncoderLayer CLIPForImageClassification CLIPMLP CLIPModel CLIPPreTrainedModel "
     "CLIPTextEmbeddings CLIPTextModel CLIPTextModelWithProjection CLIPVisionEmbeddings CLIPVisionModel "
     "CLIPVisionModelWithProjection",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_clip_modeling_clip,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.clipseg.configuration_clipseg",
     "CLIPSegConfig CLIPSegTextConfig CLIPSegVisionConfig", CONFIGURATION},
    {"transformers.models.clipseg.modeling_clipseg",
     "CLIPSegAttention CLIPSegDecoder CLIPSegDecoderLayer CLIPSegEncoder CLIPSegEncoderLayer "
     "CLIPSegForImageSegmentation CLIPSegMLP CLIPSegModel CLIPSegPreTrainedModel CLIPSegTextEmbeddings "
     "CLIPSegTextModel CLIPSegVisionEmbeddings CLIPSegVisionModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_clipseg_modeling_clipseg,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.clvp.configuration_clvp",
     "ClvpConfig ClvpDecoderConfig ClvpEncoderConfig", CONFIGURATION},
    {"transformers.models.clvp.modeling_clvp",
     "ClvpConditioningEncoder ClvpDecoder ClvpDecoderLayer ClvpDecoderMLP ClvpEncoder ClvpEncoderLayer "
     "ClvpEncoderMLP ClvpForCausalLM ClvpGatedLinearUnit ClvpModel ClvpModelForConditionalGeneration "
     "ClvpPreTrainedModel ClvpRMSNorm ClvpRotaryPositionalEmbedding ClvpSelfAttention ClvpSequenceSummary",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_clvp_modeling_clvp, in_transformers_utils_hub, NULL)},
    {"transformers.models.codegen.configuration_codegen",
     "CodeGenConfig", CONFIGURATION},
    {"transformers.models.codegen.modeling_codegen",
     "CodeGenAttention CodeGenBlock CodeGenForCausalLM CodeGenMLP CodeGenModel CodeGenPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_codegen_modeling_codegen, in_transformers_utils_hub, NULL)},
    {"transformers.models.cohere.configuration_cohere",
     "CohereConfig", CONFIGURATION},
    {"transformers.models.cohere.modeling_cohere",
     "CohereAttention CohereDecoderLayer CohereForCausalLM CohereLayerNorm CohereMLP CohereModel "
     "CoherePreTrainedModel CohereRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_cohere_modeling_cohere, in_transformers_utils_hub, NULL)},
    {"transformers.models.cohere2.configuration_cohere2",
     "Cohere2Config", CONFIGURATION},
    {"transformers.models.cohere2.modeling_cohere2",
     "Cohere2Attention Cohere2DecoderLayer Cohere2ForCausalLM Cohere2LayerNorm Cohere2MLP Cohere2Model "
     "Cohere2PreTrainedModel Cohere2RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_cohere2_modeling_cohere2, in_transformers_utils_hub, NULL)},
    {"transformers.models.cohere2_moe.configuration_cohere2_moe",
     "Cohere2MoeConfig", CONFIGURATION},
    {"transformers.models.cohere2_moe.modeling_cohere2_moe",
     "Cohere2MoeAttention Cohere2MoeDecoderLayer Cohere2MoeExperts Cohere2MoeForCausalLM Cohere2MoeLayerNorm "
     "Cohere2MoeMLP Cohere2MoeModel Cohere2MoePreTrainedModel Cohere2MoeRMSNorm Cohere2MoeRotaryEmbedding "
     "Cohere2MoeSparseMoeBlock Cohere2MoeTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_cohere2_moe_modeling_cohere2_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.cohere2_vision.configuration_cohere2_vision",
     "Cohere2VisionConfig", CONFIGURATION},
    {"transformers.models.cohere2_vision.modeling_cohere2_vision",
     "Cohere2VisionForConditionalGeneration Cohere2VisionModel Cohere2VisionMultiModalProjector "
     "Cohere2VisionPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_cohere2_vision_modeling_cohere2_vision, in_transformers_utils_hub, NULL)},
    {"transformers.models.cohere_asr.configuration_cohere_asr",
     "CohereAsrConfig", CONFIGURATION},
    {"transformers.models.cohere_asr.modeling_cohere_asr",
     "CohereAsrCrossAttention CohereAsrDecoder CohereAsrDecoderLayer CohereAsrDecoderMLP "
     "CohereAsrForConditionalGeneration CohereAsrModel CohereAsrPreTrainedModel CohereAsrSelfAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_cohere_asr_modeling_cohere_asr, in_transformers_utils_hub, NULL)},
    {"transformers.models.cohere_compass.configuration_cohere_compass",
     "CohereCompassConfig CohereCompassTextConfig CohereCompassVisionConfig", CONFIGURATION},
    {"transformers.models.cohere_compass.modeling_cohere_compass",
     "CohereCompassAttention CohereCompassDecoderLayer CohereCompassForCausalLM "
     "CohereCompassForConditionalGeneration CohereCompassLayerNorm CohereCompassMLP CohereCompassModel "
     "CohereCompassPreTrainedModel CohereCompassRotaryEmbedding CohereCompassTextForSequenceClassification "
     "CohereCompassTextModel CohereCompassVisionAttention CohereCompassVisionBlock CohereCompassVisionMLP "
     "CohereCompassVisionModel CohereCompassVisionPatchEmbed CohereCompassVisionPatchMerger "
     "CohereCompassVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_cohere_compass_modeling_cohere_compass,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.colmodernvbert.configuration_colmodernvbert",
     "ColModernVBertConfig", CONFIGURATION},
    {"transformers.models.colmodernvbert.modeling_colmodernvbert",
     "ColModernVBertForRetrieval ColModernVBertPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_colmodernvbert_modeling_colmodernvbert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.colpali.configuration_colpali",
     "ColPaliConfig", CONFIGURATION},
    {"transformers.models.colpali.modeling_colpali",
     "ColPaliForRetrieval ColPaliPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_colpali_modeling_colpali,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.colqwen2.configuration_colqwen2",
     "ColQwen2Config", CONFIGURATION},
    {"transformers.models.colqwen2.modeling_colqwen2",
     "ColQwen2ForRetrieval ColQwen2PreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_colqwen2_modeling_colqwen2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.conditional_detr.configuration_conditional_detr",
     "ConditionalDetrConfig", CONFIGURATION},
    {"transformers.models.conditional_detr.modeling_conditional_detr",
     "ConditionalDetrConvBlock ConditionalDetrConvEncoder ConditionalDetrDecoder "
     "ConditionalDetrDecoderCrossAttention ConditionalDetrDecoderLayer ConditionalDetrDecoderSelfAttention "
     "ConditionalDetrEncoder ConditionalDetrEncoderLayer ConditionalDetrFPNFusionStage "
     "ConditionalDetrForObjectDetection ConditionalDetrForSegmentation ConditionalDetrFrozenBatchNorm2d "
     "ConditionalDetrLearnedPositionEmbedding ConditionalDetrMHAttentionMap ConditionalDetrMLP "
     "ConditionalDetrMLPPredictionHead ConditionalDetrMaskHeadSmallConv ConditionalDetrModel "
     "ConditionalDetrPreTrainedModel ConditionalDetrSelfAttention ConditionalDetrSinePositionEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_conditional_detr_modeling_conditional_detr, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.convbert.configuration_convbert",
     "ConvBertConfig", CONFIGURATION},
    {"transformers.models.convbert.modeling_convbert",
     "ConvBertAttention ConvBertClassificationHead ConvBertEmbeddings ConvBertEncoder ConvBertForMaskedLM "
     "ConvBertForMultipleChoice ConvBertForQuestionAnswering ConvBertForSequenceClassification "
     "ConvBertForTokenClassification ConvBertGeneratorPredictions ConvBertIntermediate ConvBertLayer ConvBertModel "
     "ConvBertOutput ConvBertPreTrainedModel ConvBertPredictionHeadTransform ConvBertSelfAttention "
     "ConvBertSelfOutput ConvBertSequenceSummary GroupedLinearLayer SeparableConv1D",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_convbert_modeling_convbert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.convnext.configuration_convnext",
     "ConvNextConfig", CONFIGURATION},
    {"transformers.models.convnext.modeling_convnext",
     "ConvNextBackbone ConvNextDropPath ConvNextEmbeddings ConvNextEncoder ConvNextForImageClassification "
     "ConvNextLayer ConvNextLayerNorm ConvNextModel ConvNextPreTrainedModel ConvNextStage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_convnext_modeling_convnext, in_transformers_utils_hub, NULL)},
    {"transformers.models.convnextv2.configuration_convnextv2",
     "ConvNextV2Config", CONFIGURATION},
    {"transformers.models.convnextv2.modeling_convnextv2",
     "ConvNextV2Backbone ConvNextV2DropPath ConvNextV2Embeddings ConvNextV2Encoder ConvNextV2ForImageClassification "
     "ConvNextV2GRN ConvNextV2Layer ConvNextV2LayerNorm ConvNextV2Model ConvNextV2PreTrainedModel ConvNextV2Stage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_convnextv2_modeling_convnextv2, in_transformers_utils_hub, NULL)},
    {"transformers.models.cosmos3_edge.configuration_cosmos3_edge",
     "Cosmos3EdgeConfig Cosmos3EdgeTextConfig Cosmos3EdgeVisionConfig", CONFIGURATION},
    {"transformers.models.cosmos3_edge.modeling_cosmos3_edge",
     "Cosmos3EdgeEncoder Cosmos3EdgeForConditionalGeneration Cosmos3EdgeMLP Cosmos3EdgeModel Cosmos3EdgePatchMerger "
     "Cosmos3EdgePreTrainedModel Cosmos3EdgeTextAttention Cosmos3EdgeTextDecoderLayer Cosmos3EdgeTextMLP "
     "Cosmos3EdgeTextModel Cosmos3EdgeTextRMSNorm Cosmos3EdgeTextRotaryEmbedding Cosmos3EdgeVisionAttention "
     "Cosmos3EdgeVisionEmbeddings Cosmos3EdgeVisionEncoderLayer Cosmos3EdgeVisionModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_cosmos3_edge_modeling_cosmos3_edge, in_transformers_utils_hub, NULL)},
    {"transformers.models.cosmos3_omni.configuration_cosmos3_omni",
     "Cosmos3OmniConfig", CONFIGURATION},
    {"transformers.models.cosmos3_omni.modeling_cosmos3_omni",
     "Cosmos3OmniForConditionalGeneration Cosmos3OmniModel Cosmos3OmniPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_cosmos3_omni_modeling_cosmos3_omni, in_transformers_utils_hub, NULL)},
    {"transformers.models.cpmant.configuration_cpmant",
     "CpmAntConfig", CONFIGURATION},
    {"transformers.models.cpmant.modeling_cpmant",
     "CpmAntAttention CpmAntDenseGatedACT CpmAntEncoder CpmAntFFNBlock CpmAntFeedForward CpmAntForCausalLM "
     "CpmAntIntermediate CpmAntLayerNorm CpmAntModel CpmAntOutput CpmAntPreTrainedModel "
     "CpmAntSegmentPositionEmbedding CpmAntSelfAttentionBlock CpmAntTransformerBlock",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_cpmant_modeling_cpmant, in_transformers_utils_hub, NULL)},
    {"transformers.models.csm.configuration_csm",
     "CsmConfig CsmDepthDecoderConfig", CONFIGURATION},
    {"transformers.models.csm.modeling_csm",
     "CsmAttention CsmBackboneModel CsmBackboneModelEmbeddings CsmCodebooksHead CsmDecoderLayer "
     "CsmDepthDecoderForCausalLM CsmDepthDecoderModel CsmForConditionalGeneration CsmMLP CsmPreTrainedModel "
     "CsmRMSNorm CsmRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_csm_generation_csm, in_transformers_models_csm_modeling_csm,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.ctrl.configuration_ctrl",
     "CTRLConfig", CONFIGURATION},
    {"transformers.models.ctrl.modeling_ctrl",
     "CTRLForSequenceClassification CTRLLMHeadModel CTRLModel CTRLPreTrainedModel EncoderLayer MultiHeadAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_ctrl_modeling_ctrl, in_transformers_utils_hub, NULL)},
    {"transformers.models.cvt.configuration_cvt",
     "CvtConfig", CONFIGURATION},
    {"transformers.models.cvt.modeling_cvt",
     "CvtAttention CvtConvEmbeddings CvtDropPath CvtEmbeddings CvtEncoder CvtForImageClassification CvtIntermediate "
     "CvtLayer CvtModel CvtOutput CvtPreTrainedModel CvtSelfAttention CvtSelfAttentionConvProjection "
     "CvtSelfAttentionLinearProjection CvtSelfAttentionProjection CvtSelfOutput CvtStage",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_cvt_modeling_cvt,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.cwm.configuration_cwm",
     "CwmConfig", CONFIGURATION},
    {"transformers.models.cwm.modeling_cwm",
     "CwmAttention CwmDecoderLayer CwmForCausalLM CwmMLP CwmModel CwmPreTrainedModel CwmRMSNorm CwmRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_cwm_modeling_cwm, in_transformers_utils_hub, NULL)},
    {"transformers.models.d_fine.configuration_d_fine",
     "DFineConfig", CONFIGURATION},
    {"transformers.models.d_fine.modeling_d_fine",
     "DFineAIFILayer DFineCSPRepLayer DFineConvEncoder DFineConvNormLayer DFineDecoder DFineDecoderLayer "
     "DFineEncoderLayer DFineForObjectDetection DFineFrozenBatchNorm2d DFineGate DFineHybridEncoder DFineIntegral "
     "DFineLQE DFineMLP DFineMLPPredictionHead DFineModel DFineMultiscaleDeformableAttention DFinePreTrainedModel "
     "DFineRepNCSPELAN4 DFineRepVggBlock DFineSCDown DFineSelfAttention DFineSinePositionEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_d_fine_modeling_d_fine,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.dab_detr.configuration_dab_detr",
     "DabDetrConfig", CONFIGURATION},
    {"transformers.models.dab_detr.modeling_dab_detr",
     "DabDetrAttention DabDetrConvEncoder DabDetrConvModel DabDetrDecoder DabDetrDecoderLayer "
     "DabDetrDecoderLayerCrossAttention DabDetrDecoderLayerFFN DabDetrDecoderLayerSelfAttention DabDetrEncoder "
     "DabDetrEncoderLayer DabDetrForObjectDetection DabDetrFrozenBatchNorm2d DabDetrMHAttentionMap DabDetrMLP "
     "DabDetrModel DabDetrPreTrainedModel DabDetrSinePositionEmbedding DetrAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_dab_detr_modeling_dab_detr,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.dac.configuration_dac",
     "DacConfig", CONFIGURATION},
    {"transformers.models.dac.modeling_dac",
     "DacDecoder DacDecoderBlock DacEncoder DacEncoderBlock DacModel DacPreTrainedModel DacResidualUnit "
     "DacResidualVectorQuantizer DacVectorQuantize Snake1d",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_dac_modeling_dac,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.data2vec.configuration_data2vec_audio",
     "Data2VecAudioConfig", CONFIGURATION},
    {"transformers.models.data2vec.configuration_data2vec_text",
     "Data2VecTextConfig", CONFIGURATION},
    {"transformers.models.data2vec.configuration_data2vec_vision",
     "Data2VecVisionConfig", CONFIGURATION},
    {"transformers.models.data2vec.modeling_data2vec_audio",
     "AMSoftmaxLoss Data2VecAudioAdapter Data2VecAudioAdapterLayer Data2VecAudioAttention Data2VecAudioConvLayer "
     "Data2VecAudioEncoder Data2VecAudioEncoderLayer Data2VecAudioFeatureEncoder Data2VecAudioFeatureProjection "
     "Data2VecAudioFeedForward Data2VecAudioForAudioFrameClassification Data2VecAudioForCTC "
     "Data2VecAudioForSequenceClassification Data2VecAudioForXVector Data2VecAudioModel Data2VecAudioPadLayer "
     "Data2VecAudioPositionalConvEmbedding Data2VecAudioPositionalConvLayer Data2VecAudioPreTrainedModel TDNNLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_data2vec_modeling_data2vec_audio,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.data2vec.modeling_data2vec_text",
     "Data2VecTextAttention Data2VecTextClassificationHead Data2VecTextCrossAttention Data2VecTextEmbeddings "
     "Data2VecTextEncoder Data2VecTextForCausalLM Data2VecTextForMaskedLM Data2VecTextForMultipleChoice "
     "Data2VecTextForQuestionAnswering Data2VecTextForSequenceClassification Data2VecTextForTokenClassification "
     "Data2VecTextIntermediate Data2VecTextLMHead Data2VecTextLayer Data2VecTextModel Data2VecTextOutput "
     "Data2VecTextPooler Data2VecTextPreTrainedModel Data2VecTextSelfAttention Data2VecTextSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_data2vec_modeling_data2vec_text, in_transformers_utils_hub, NULL)},
    {"transformers.models.data2vec.modeling_data2vec_vision",
     "Data2VecVisionAttention Data2VecVisionConvLayer Data2VecVisionDropPath Data2VecVisionEmbeddings "
     "Data2VecVisionEncoder Data2VecVisionFCNHead Data2VecVisionForImageClassification "
     "Data2VecVisionForSemanticSegmentation Data2VecVisionIntermediate Data2VecVisionLayer Data2VecVisionModel "
     "Data2VecVisionOutput Data2VecVisionPatchEmbeddings Data2VecVisionPooler Data2VecVisionPreTrainedModel "
     "Data2VecVisionPyramidPoolingBlock Data2VecVisionPyramidPoolingModule Data2VecVisionRelativePositionBias "
     "Data2VecVisionSdpaSelfAttention Data2VecVisionSelfAttention Data2VecVisionSelfOutput Data2VecVisionUperHead",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_data2vec_modeling_data2vec_vision,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.dbrx.configuration_dbrx",
     "DbrxAttentionConfig DbrxConfig DbrxFFNConfig", CONFIGURATION},
    {"transformers.models.dbrx.modeling_dbrx",
     "DbrxAttention DbrxBlock DbrxExpertGLU DbrxExperts DbrxFFN DbrxForCausalLM DbrxModel DbrxNormAttentionNorm "
     "DbrxPreTrainedModel DbrxRotaryEmbedding DbrxRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_dbrx_modeling_dbrx, in_transformers_utils_hub, NULL)},
    {"transformers.models.deberta.configuration_deberta",
     "DebertaConfig", CONFIGURATION},
    {"transformers.models.deberta.modeling_deberta",
     "ContextPooler DebertaAttention DebertaEmbeddings DebertaEncoder DebertaForMaskedLM "
     "DebertaForQuestionAnswering DebertaForSequenceClassification DebertaForTokenClassification "
     "DebertaIntermediate DebertaLMPredictionHead DebertaLayer DebertaLayerNorm DebertaModel DebertaOnlyMLMHead "
     "DebertaOutput DebertaPreTrainedModel DebertaSelfOutput DisentangledSelfAttention "
     "LegacyDebertaLMPredictionHead LegacyDebertaOnlyMLMHead LegacyDebertaPredictionHeadTransform",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_deberta_modeling_deberta,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.deberta_v2.configuration_deberta_v2",
     "DebertaV2Config", CONFIGURATION},
    {"transformers.models.deberta_v2.modeling_deberta_v2",
     "ContextPooler ConvLayer DebertaV2Attention DebertaV2Embeddings DebertaV2Encoder DebertaV2ForMaskedLM "
     "DebertaV2ForMultipleChoice DebertaV2ForQuestionAnswering DebertaV2ForSequenceClassification "
     "DebertaV2ForTokenClassification DebertaV2Intermediate DebertaV2LMPredictionHead DebertaV2Layer DebertaV2Model "
     "DebertaV2OnlyMLMHead DebertaV2Output DebertaV2PreTrainedModel DebertaV2SelfOutput DisentangledSelfAttention "
     "LegacyDebertaV2LMPredictionHead LegacyDebertaV2OnlyMLMHead LegacyDebertaV2PredictionHeadTransform",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_deberta_v2_modeling_deberta_v2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.decision_transformer.configuration_decision_transformer",
     "DecisionTransformerConfig", CONFIGURATION},
    {"transformers.models.decision_transformer.modeling_decision_transformer",
     "DecisionTransformerGPT2Attention DecisionTransformerGPT2Block DecisionTransformerGPT2MLP "
     "DecisionTransformerGPT2Model DecisionTransformerGPT2PreTrainedModel DecisionTransformerModel "
     "DecisionTransformerPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_decision_transformer_modeling_decision_transformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.deepseek_ocr2.configuration_deepseek_ocr2",
     "DeepseekOcr2Config DeepseekOcr2SamVisionConfig DeepseekOcr2TextConfig DeepseekOcr2VisionConfig "
     "DeepseekOcr2VisionEncoderConfig", CONFIGURATION},
    {"transformers.models.deepseek_ocr2.modeling_deepseek_ocr2",
     "DeepseekOcr2ForConditionalGeneration DeepseekOcr2Model DeepseekOcr2PreTrainedModel DeepseekOcr2SamLayerNorm "
     "DeepseekOcr2SamMLPBlock DeepseekOcr2SamPatchEmbeddings DeepseekOcr2SamVisionAttention "
     "DeepseekOcr2SamVisionEncoder DeepseekOcr2SamVisionLayer DeepseekOcr2SamVisionNeck DeepseekOcr2SamVisionProj "
     "DeepseekOcr2SamVisionSdpaAttention DeepseekOcr2TextAttention DeepseekOcr2TextDecoderLayer "
     "DeepseekOcr2TextExperts DeepseekOcr2TextMLP DeepseekOcr2TextModel DeepseekOcr2TextMoe "
     "DeepseekOcr2TextPreTrainedModel DeepseekOcr2TextRMSNorm DeepseekOcr2TextRotaryEmbedding "
     "DeepseekOcr2TextTopkRouter DeepseekOcr2VisionAttention DeepseekOcr2VisionEncoder "
     "DeepseekOcr2VisionEncoderLayer DeepseekOcr2VisionMLP DeepseekOcr2VisionModel DeepseekOcr2VisionRMSNorm "
     "DeepseekOcr2VisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_deepseek_ocr2_modeling_deepseek_ocr2, in_transformers_utils_hub, NULL)},
    {"transformers.models.deepseek_v2.configuration_deepseek_v2",
     "DeepseekV2Config", CONFIGURATION},
    {"transformers.models.deepseek_v2.modeling_deepseek_v2",
     "DeepseekV2Attention DeepseekV2DecoderLayer DeepseekV2Experts DeepseekV2ForCausalLM "
     "DeepseekV2ForSequenceClassification DeepseekV2MLP DeepseekV2Model DeepseekV2Moe DeepseekV2PreTrainedModel "
     "DeepseekV2RMSNorm DeepseekV2RotaryEmbedding DeepseekV2TopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_deepseek_v2_modeling_deepseek_v2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.deepseek_v3.configuration_deepseek_v3",
     "DeepseekV3Config", CONFIGURATION},
    {"transformers.models.deepseek_v3.modeling_deepseek_v3",
     "DeepseekV3Attention DeepseekV3DecoderLayer DeepseekV3Experts DeepseekV3ForCausalLM "
     "DeepseekV3ForSequenceClassification DeepseekV3ForTokenClassification DeepseekV3MLP DeepseekV3MoE "
     "DeepseekV3Model DeepseekV3PreTrainedModel DeepseekV3RMSNorm DeepseekV3RotaryEmbedding DeepseekV3TopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_deepseek_v3_modeling_deepseek_v3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.deepseek_v32.configuration_deepseek_v32",
     "DeepseekV32Config", CONFIGURATION},
    {"transformers.models.deepseek_v32.modeling_deepseek_v32",
     "DeepseekV32Attention DeepseekV32DecoderLayer DeepseekV32Experts DeepseekV32ForCausalLM DeepseekV32Indexer "
     "DeepseekV32MLP DeepseekV32MoE DeepseekV32Model DeepseekV32PreTrainedModel DeepseekV32RMSNorm "
     "DeepseekV32RotaryEmbedding DeepseekV32TopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_deepseek_v32_modeling_deepseek_v32, in_transformers_utils_hub, NULL)},
    {"transformers.models.deepseek_v4.configuration_deepseek_v4",
     "DeepseekV4Config", CONFIGURATION},
    {"transformers.models.deepseek_v4.modeling_deepseek_v4",
     "DeepseekV4Attention DeepseekV4CSACache DeepseekV4CSACompressor DeepseekV4DecoderLayer DeepseekV4Experts "
     "DeepseekV4ForCausalLM DeepseekV4GroupedLinear DeepseekV4HCACache DeepseekV4HCACompressor DeepseekV4HashRouter "
     "DeepseekV4HyperConnection DeepseekV4HyperHead DeepseekV4Indexer DeepseekV4IndexerScorer DeepseekV4MLP "
     "DeepseekV4Model DeepseekV4PreTrainedModel DeepseekV4RMSNorm DeepseekV4RotaryEmbedding "
     "DeepseekV4SparseMoeBlock DeepseekV4TopKRouter DeepseekV4UnweightedRMSNorm",
     PLAIN(in_transformers_cache_utils, in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_deepseek_v4_modeling_deepseek_v4, in_transformers_utils_hub, NULL)},
    {"transformers.models.deepseek_vl.configuration_deepseek_vl",
     "DeepseekVLConfig", CONFIGURATION},
    {"transformers.models.deepseek_vl.modeling_deepseek_vl",
     "DeepseekVLAligner DeepseekVLForConditionalGeneration DeepseekVLModel DeepseekVLPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_deepseek_vl_modeling_deepseek_vl, in_transformers_utils_hub, NULL)},
    {"transformers.models.deepseek_vl_hybrid.configuration_deepseek_vl_hybrid",
     "DeepseekVLHybridConfig", CONFIGURATION},
    {"transformers.models.deepseek_vl_hybrid.modeling_deepseek_vl_hybrid",
     "DeepseekVLHybridAligner DeepseekVLHybridForConditionalGeneration DeepseekVLHybridLayerNorm "
     "DeepseekVLHybridModel DeepseekVLHybridPreTrainedModel DeepseekVLSamVisionNeck DeepseekVLSamVisionProj",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_deepseek_vl_hybrid_modeling_deepseek_vl_hybrid,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.deformable_detr.configuration_deformable_detr",
     "DeformableDetrConfig", CONFIGURATION},
    {"transformers.models.deformable_detr.modeling_deformable_detr",
     "DeformableDetrConvEncoder DeformableDetrDecoder DeformableDetrDecoderLayer DeformableDetrEncoder "
     "DeformableDetrEncoderLayer DeformableDetrForObjectDetection DeformableDetrFrozenBatchNorm2d "
     "DeformableDetrLearnedPositionEmbedding DeformableDetrMLP DeformableDetrMLPPredictionHead DeformableDetrModel "
     "DeformableDetrMultiscaleDeformableAttention DeformableDetrPreTrainedModel DeformableDetrSelfAttention "
     "DeformableDetrSinePositionEmbedding MultiScaleDeformableAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_deformable_detr_modeling_deformable_detr,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.deimv2.configuration_deimv2",
     "Deimv2Config", CONFIGURATION},
    {"transformers.models.deimv2.modeling_deimv2",
     "Deimv2AIFILayer Deimv2CSPRepLayer Deimv2ConvEncoder Deimv2ConvNormLayer Deimv2DINOv3ConvEncoder Deimv2Decoder "
     "Deimv2DecoderLayer Deimv2EncoderLayer Deimv2ForObjectDetection Deimv2FrozenBatchNorm2d Deimv2Gate "
     "Deimv2HybridEncoder Deimv2Integral Deimv2LQE Deimv2LiteEncoder Deimv2MLP Deimv2Model "
     "Deimv2MultiscaleDeformableAttention Deimv2PreTrainedModel Deimv2RMSNorm Deimv2RepNCSPELAN5 Deimv2RepVggBlock "
     "Deimv2SCDown Deimv2SelfAttention Deimv2SinePositionEmbedding Deimv2SpatialTuningAdapter Deimv2SwiGLUFFN",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_deimv2_modeling_deimv2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.deit.configuration_deit",
     "DeiTConfig", CONFIGURATION},
    {"transformers.models.deit.modeling_deit",
     "DeiTAttention DeiTEmbeddings DeiTForImageClassification DeiTForImageClassificationWithTeacher "
     "DeiTForMaskedImageModeling DeiTLayer DeiTMLP DeiTModel DeiTPatchEmbeddings DeiTPooler DeiTPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_deit_modeling_deit,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.depth_anything.configuration_depth_anything",
     "DepthAnythingConfig", CONFIGURATION},
    {"transformers.models.depth_anything.modeling_depth_anything",
     "DepthAnythingDepthEstimationHead DepthAnythingFeatureFusionLayer DepthAnythingFeatureFusionStage "
     "DepthAnythingForDepthEstimation DepthAnythingNeck DepthAnythingPreActResidualLayer "
     "DepthAnythingPreTrainedModel DepthAnythingReassembleLayer DepthAnythingReassembleStage",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_depth_anything_modeling_depth_anything,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.depth_pro.configuration_depth_pro",
     "DepthProConfig", CONFIGURATION},
    {"transformers.models.depth_pro.modeling_depth_pro",
     "DepthProDepthEstimationHead DepthProEncoder DepthProFeatureFusionLayer DepthProFeatureFusionStage "
     "DepthProFeatureProjection DepthProFeatureUpsample DepthProFeatureUpsampleBlock DepthProForDepthEstimation "
     "DepthProFovEncoder DepthProFovHead DepthProFovModel DepthProImageEncoder DepthProModel DepthProNeck "
     "DepthProPatchEncoder DepthProPreActResidualLayer DepthProPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_depth_pro_modeling_depth_pro,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.detr.configuration_detr",
     "DetrConfig", CONFIGURATION},
    {"transformers.models.detr.modeling_detr",
     "DetrConvBlock DetrConvEncoder DetrCrossAttention DetrDecoder DetrDecoderLayer DetrEncoder DetrEncoderLayer "
     "DetrFPNFusionStage DetrForObjectDetection DetrForSegmentation DetrFrozenBatchNorm2d "
     "DetrLearnedPositionEmbedding DetrMHAttentionMap DetrMLP DetrMLPPredictionHead DetrMaskHeadSmallConv DetrModel "
     "DetrPreTrainedModel DetrSelfAttention DetrSinePositionEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_detr_modeling_detr,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.dia.configuration_dia",
     "DiaConfig DiaDecoderConfig DiaEncoderConfig", CONFIGURATION},
    {"transformers.models.dia.modeling_dia",
     "DiaCrossAttention DiaDecoder DiaDecoderLayer DiaEncoder DiaEncoderLayer DiaForConditionalGeneration DiaMLP "
     "DiaModel DiaMultiChannelEmbedding DiaPreTrainedModel DiaRMSNorm DiaRotaryEmbedding DiaSelfAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_dia_generation_dia, in_transformers_models_dia_modeling_dia,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.diffllama.configuration_diffllama",
     "DiffLlamaConfig", CONFIGURATION},
    {"transformers.models.diffllama.modeling_diffllama",
     "DiffLlamaAttention DiffLlamaDecoderLayer DiffLlamaForCausalLM DiffLlamaForQuestionAnswering "
     "DiffLlamaForSequenceClassification DiffLlamaForTokenClassification DiffLlamaMLP DiffLlamaModel "
     "DiffLlamaPreTrainedModel DiffLlamaRMSNorm DiffLlamaRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_diffllama_modeling_diffllama,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.diffusion_gemma.configuration_diffusion_gemma",
     "DiffusionGemmaConfig DiffusionGemmaTextConfig", CONFIGURATION},
    {"transformers.models.diffusion_gemma.modeling_diffusion_gemma",
     "DiffusionGemmaClippableLinear DiffusionGemmaDecoderModel DiffusionGemmaDecoderTextAttention "
     "DiffusionGemmaDecoderTextLayer DiffusionGemmaEncoderModel DiffusionGemmaEncoderTextAttention "
     "DiffusionGemmaEncoderTextLayer DiffusionGemmaEncoderTextModel DiffusionGemmaForBlockDiffusion "
     "DiffusionGemmaModel DiffusionGemmaMultimodalEmbedder DiffusionGemmaPreTrainedModel DiffusionGemmaRMSNorm "
     "DiffusionGemmaSelfConditioning DiffusionGemmaText4MLP DiffusionGemmaTextExperts "
     "DiffusionGemmaTextRotaryEmbedding DiffusionGemmaTextRouter DiffusionGemmaTextScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_diffusion_gemma_generation_diffusion_gemma,
           in_transformers_models_diffusion_gemma_modeling_diffusion_gemma, in_transformers_utils_hub, NULL)},
    {"transformers.models.dinat.configuration_dinat",
     "DinatConfig", CONFIGURATION},
    {"transformers.models.dinat.modeling_dinat",
     "DinatBackbone DinatDownsampler DinatDropPath DinatEmbeddings DinatEncoder DinatForImageClassification "
     "DinatIntermediate DinatLayer DinatModel DinatOutput DinatPatchEmbeddings DinatPreTrainedModel DinatStage "
     "NeighborhoodAttention NeighborhoodAttentionModule NeighborhoodAttentionOutput",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_dinat_modeling_dinat, in_transformers_utils_hub, NULL)},
    {"transformers.models.dinov2.configuration_dinov2",
     "Dinov2Config", CONFIGURATION},
    {"transformers.models.dinov2.modeling_dinov2",
     "Dinov2Attention Dinov2Backbone Dinov2DropPath Dinov2Embeddings Dinov2Encoder Dinov2ForImageClassification "
     "Dinov2Layer Dinov2LayerScale Dinov2MLP Dinov2Model Dinov2PatchEmbeddings Dinov2PreTrainedModel "
     "Dinov2SelfAttention Dinov2SelfOutput Dinov2SwiGLUFFN",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_dinov2_modeling_dinov2, in_transformers_utils_hub, NULL)},
    {"transformers.models.dinov2_with_registers.configuration_dinov2_with_registers",
     "Dinov2WithRegistersConfig", CONFIGURATION},
    {"transformers.models.dinov2_with_registers.modeling_dinov2_with_registers",
     "Dinov2WithRegistersAttention Dinov2WithRegistersBackbone Dinov2WithRegistersDropPath "
     "Dinov2WithRegistersEmbeddings Dinov2WithRegistersEncoder Dinov2WithRegistersForImageClassification "
     "Dinov2WithRegistersLayer Dinov2WithRegistersLayerScale Dinov2WithRegistersMLP Dinov2WithRegistersModel "
     "Dinov2WithRegistersPatchEmbeddings Dinov2WithRegistersPreTrainedModel Dinov2WithRegistersSelfAttention "
     "Dinov2WithRegistersSelfOutput Dinov2WithRegistersSwiGLUFFN",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_dinov2_with_registers_modeling_dinov2_with_registers,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.dinov3_convnext.configuration_dinov3_convnext",
     "DINOv3ConvNextConfig", CONFIGURATION},
    {"transformers.models.dinov3_convnext.modeling_dinov3_convnext",
     "DINOv3ConvNextBackbone DINOv3ConvNextEncoder DINOv3ConvNextLayer DINOv3ConvNextLayerNorm DINOv3ConvNextModel "
     "DINOv3ConvNextPreTrainedModel DINOv3ConvNextStage Dinov3ConvnextDropPath",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_dinov3_convnext_modeling_dinov3_convnext, in_transformers_utils_hub, NULL)},
    {"transformers.models.dinov3_vit.configuration_dinov3_vit",
     "DINOv3ViTConfig", CONFIGURATION},
    {"transformers.models.dinov3_vit.modeling_dinov3_vit",
     "DINOv3ViTAttention DINOv3ViTBackbone DINOv3ViTEmbeddings DINOv3ViTEncoder DINOv3ViTGatedMLP DINOv3ViTLayer "
     "DINOv3ViTLayerScale DINOv3ViTMLP DINOv3ViTModel DINOv3ViTPreTrainedModel DINOv3ViTRopePositionEmbedding "
     "Dinov3ViTDropPath",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_dinov3_vit_modeling_dinov3_vit, in_transformers_utils_hub, NULL)},
    {"transformers.configuration_distilbert transformers.models.distilbert.configuration_distilbert",
     "DistilBertConfig", CONFIGURATION},
    {"transformers.modeling_distilbert transformers.models.distilbert.modeling_distilbert",
     "DistilBertForMaskedLM DistilBertForMultipleChoice DistilBertForQuestionAnswering "
     "DistilBertForSequenceClassification DistilBertForTokenClassification DistilBertModel "
     "DistilBertPreTrainedModel DistilBertSelfAttention Embeddings FFN Transformer TransformerBlock",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_distilbert_modeling_distilbert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.doge.configuration_doge",
     "DogeConfig", CONFIGURATION},
    {"transformers.models.doge.modeling_doge",
     "DogeAttention DogeCDMoE DogeDecoderLayer DogeForCausalLM DogeForSequenceClassification DogeMLP DogeModel "
     "DogePreTrainedModel DogeRMSNorm DogeRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_doge_modeling_doge,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.donut.configuration_donut_swin",
     "DonutSwinConfig", CONFIGURATION},
    {"transformers.models.donut.modeling_donut_swin",
     "DonutDropPath DonutSwinAttention DonutSwinEmbeddings DonutSwinEncoder DonutSwinForImageClassification "
     "DonutSwinIntermediate DonutSwinLayer DonutSwinModel DonutSwinOutput DonutSwinPatchEmbeddings "
     "DonutSwinPatchMerging DonutSwinPreTrainedModel DonutSwinSelfAttention DonutSwinSelfOutput DonutSwinStage",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_donut_modeling_donut_swin,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.dots1.configuration_dots1",
     "Dots1Config", CONFIGURATION},
    {"transformers.models.dots1.modeling_dots1",
     "Dots1Attention Dots1DecoderLayer Dots1Experts Dots1ForCausalLM Dots1MLP Dots1MoE Dots1Model "
     "Dots1PreTrainedModel Dots1RMSNorm Dots1RotaryEmbedding Dots1TopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_dots1_modeling_dots1, in_transformers_utils_hub, NULL)},
    {"transformers.models.dpr.configuration_dpr",
     "DPRConfig", CONFIGURATION},
    {"transformers.models.dpr.modeling_dpr",
     "DPRContextEncoder DPREncoder DPRPreTrainedModel DPRPretrainedContextEncoder DPRPretrainedQuestionEncoder "
     "DPRPretrainedReader DPRQuestionEncoder DPRReader DPRSpanPredictor",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_dpr_modeling_dpr,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.dpt.configuration_dpt",
     "DPTConfig", CONFIGURATION},
    {"transformers.models.dpt.modeling_dpt",
     "DPTAuxiliaryHead DPTDepthEstimationHead DPTFeatureFusionLayer DPTFeatureFusionStage DPTForDepthEstimation "
     "DPTForSemanticSegmentation DPTModel DPTNeck DPTPreActResidualLayer DPTPreTrainedModel DPTReassembleLayer "
     "DPTReassembleStage DPTSelfAttention DPTSemanticSegmentationHead DPTViTAttention DPTViTEmbeddings "
     "DPTViTEncoder DPTViTHybridEmbeddings DPTViTIntermediate DPTViTLayer DPTViTOutput DPTViTPatchEmbeddings "
     "DPTViTPooler DPTViTSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_dpt_modeling_dpt,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.edgetam.configuration_edgetam",
     "EdgeTamMaskDecoderConfig EdgeTamPromptEncoderConfig", CONFIGURATION},
    {"transformers.models.edgetam.modeling_edgetam",
     "EdgeTamAttention EdgeTamFeedForward EdgeTamLayerNorm EdgeTamMaskDecoder EdgeTamMaskEmbedding EdgeTamModel "
     "EdgeTamPositionalEmbedding EdgeTamPreTrainedModel EdgeTamPromptEncoder EdgeTamSinePositionEmbedding "
     "EdgeTamTwoWayAttentionBlock EdgeTamTwoWayTransformer EdgeTamVisionModel EdgeTamVisionNeck",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_edgetam_modeling_edgetam,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.edgetam_video.configuration_edgetam_video",
     "EdgeTamVideoConfig EdgeTamVideoMaskDecoderConfig EdgeTamVideoPromptEncoderConfig", CONFIGURATION},
    {"transformers.models.edgetam_video.modeling_edgetam_video",
     "EdgeTamVideoAttention EdgeTamVideoFeedForward EdgeTamVideoInferenceCache EdgeTamVideoInferenceSession "
     "EdgeTamVideoLayerNorm EdgeTamVideoMaskDecoder EdgeTamVideoMaskDownSampler EdgeTamVideoMaskDownSamplerLayer "
     "EdgeTamVideoMaskEmbedding EdgeTamVideoMemoryAttention EdgeTamVideoMemoryAttentionLayer "
     "EdgeTamVideoMemoryAttentionMLP EdgeTamVideoMemoryEncoder EdgeTamVideoMemoryFuser "
     "EdgeTamVideoMemoryFuserCXBlock EdgeTamVideoModel EdgeTamVideoPerceiverAttention "
     "EdgeTamVideoPerceiverEncoderLayer EdgeTamVideoPerceiverMLP EdgeTamVideoPerceiverResampler "
     "EdgeTamVideoPositionEmbeddingSine EdgeTamVideoPositionalEmbedding EdgeTamVideoPreTrainedModel "
     "EdgeTamVideoPromptEncoder EdgeTamVideoRoPECrossAttention EdgeTamVideoRoPESelfAttention "
     "EdgeTamVideoTwoWayAttentionBlock EdgeTamVideoTwoWayTransformer EdgeTamVideoVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_edgetam_video_modeling_edgetam_video,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.efficientloftr.configuration_efficientloftr",
     "EfficientLoFTRConfig", CONFIGURATION},
    {"transformers.models.efficientloftr.modeling_efficientloftr",
     "EfficientLoFTRAggregatedAttention EfficientLoFTRAggregationLayer EfficientLoFTRAttention "
     "EfficientLoFTRConvNormLayer EfficientLoFTRFineFusionLayer EfficientLoFTRForKeypointMatching "
     "EfficientLoFTRLocalFeatureTransformer EfficientLoFTRLocalFeatureTransformerLayer EfficientLoFTRMLP "
     "EfficientLoFTRModel EfficientLoFTROutConvBlock EfficientLoFTRPreTrainedModel EfficientLoFTRRepVGGBlock "
     "EfficientLoFTRRepVGGStage EfficientLoFTRRotaryEmbedding EfficientLoFTRepVGG",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_efficientloftr_modeling_efficientloftr,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.efficientnet.configuration_efficientnet",
     "EfficientNetConfig", CONFIGURATION},
    {"transformers.models.efficientnet.modeling_efficientnet",
     "EfficientNetBlock EfficientNetDepthwiseConv2d EfficientNetDepthwiseLayer EfficientNetEmbeddings "
     "EfficientNetEncoder EfficientNetExpansionLayer EfficientNetFinalBlockLayer EfficientNetForImageClassification "
     "EfficientNetModel EfficientNetPreTrainedModel EfficientNetSqueezeExciteLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_efficientnet_modeling_efficientnet,
           in_transformers_utils_hub, NULL)},
    {"transformers.configuration_electra transformers.models.electra.configuration_electra",
     "ElectraConfig", CONFIGURATION},
    {"transformers.modeling_electra transformers.models.electra.modeling_electra",
     "ElectraAttention ElectraClassificationHead ElectraCrossAttention ElectraDiscriminatorPredictions "
     "ElectraEmbeddings ElectraEncoder ElectraForCausalLM ElectraForMaskedLM ElectraForMultipleChoice "
     "ElectraForPreTraining ElectraForQuestionAnswering ElectraForSequenceClassification "
     "ElectraForTokenClassification ElectraGeneratorPredictions ElectraIntermediate ElectraLayer ElectraModel "
     "ElectraOutput ElectraPreTrainedModel ElectraSelfAttention ElectraSelfOutput ElectraSequenceSummary",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_electra_modeling_electra, in_transformers_utils_hub, NULL)},
    {"transformers.models.emu3.configuration_emu3",
     "Emu3Config Emu3TextConfig Emu3VQVAEConfig", CONFIGURATION},
    {"transformers.models.emu3.modeling_emu3",
     "Emu3Attention Emu3DecoderLayer Emu3ForCausalLM Emu3ForConditionalGeneration Emu3ImageVocabularyMapping "
     "Emu3MLP Emu3Model Emu3PreTrainedModel Emu3RMSNorm Emu3RotaryEmbedding Emu3TextModel Emu3VQVAE "
     "Emu3VQVAEAttentionBlock Emu3VQVAEConv3d Emu3VQVAEDecoder Emu3VQVAEDownBlock Emu3VQVAEEncoder "
     "Emu3VQVAEEncoderConvDownsample Emu3VQVAEEncoderConvUpsample Emu3VQVAEGroupNorm Emu3VQVAEMiddleBlock "
     "Emu3VQVAEResnetBlock Emu3VQVAESpatialNorm Emu3VQVAETemporalDownsample Emu3VQVAETemporalResnetBlock "
     "Emu3VQVAETemporalUpsample Emu3VQVAEUpBlock Emu3VQVAEVectorQuantizer",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_emu3_modeling_emu3, in_transformers_utils_hub, NULL)},
    {"transformers.models.encodec.configuration_encodec",
     "EncodecConfig", CONFIGURATION},
    {"transformers.models.encodec.modeling_encodec",
     "EncodecConv1d EncodecConvTranspose1d EncodecDecoder EncodecEncoder EncodecEuclideanCodebook EncodecLSTM "
     "EncodecModel EncodecPreTrainedModel EncodecResidualVectorQuantizer EncodecResnetBlock "
     "EncodecVectorQuantization",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_encodec_modeling_encodec,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.encoder_decoder.configuration_encoder_decoder",
     "EncoderDecoderConfig", CONFIGURATION},
    {"transformers.models.encoder_decoder.modeling_encoder_decoder",
     "EncoderDecoderModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_encoder_decoder_modeling_encoder_decoder, in_transformers_utils_hub, NULL)},
    {"transformers.models.eomt.configuration_eomt",
     "EomtConfig", CONFIGURATION},
    {"transformers.models.eomt.modeling_eomt",
     "EomtAttention EomtDropPath EomtEmbeddings EomtForUniversalSegmentation EomtHungarianMatcher EomtLayer "
     "EomtLayerNorm2d EomtLayerScale EomtLoss EomtMLP EomtMaskHead EomtPatchEmbeddings EomtPreTrainedModel "
     "EomtScaleBlock EomtScaleLayer EomtSwiGLUFFN",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_eomt_modeling_eomt,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.eomt_dinov3.configuration_eomt_dinov3",
     "EomtDinov3Config", CONFIGURATION},
    {"transformers.models.eomt_dinov3.modeling_eomt_dinov3",
     "EomtDinov3Attention EomtDinov3DropPath EomtDinov3Embeddings EomtDinov3ForUniversalSegmentation "
     "EomtDinov3GatedMLP EomtDinov3HungarianMatcher EomtDinov3Layer EomtDinov3LayerNorm2d EomtDinov3LayerScale "
     "EomtDinov3Loss EomtDinov3MLP EomtDinov3MaskHead EomtDinov3PreTrainedModel EomtDinov3RotaryEmbedding "
     "EomtDinov3ScaleBlock EomtDinov3ScaleLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_eomt_dinov3_modeling_eomt_dinov3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.ernie.configuration_ernie",
     "ErnieConfig", CONFIGURATION},
    {"transformers.models.ernie.modeling_ernie",
     "ErnieAttention ErnieCrossAttention ErnieEmbeddings ErnieEncoder ErnieForCausalLM ErnieForMaskedLM "
     "ErnieForMultipleChoice ErnieForNextSentencePrediction ErnieForPreTraining ErnieForQuestionAnswering "
     "ErnieForSequenceClassification ErnieForTokenClassification ErnieIntermediate ErnieLMPredictionHead ErnieLayer "
     "ErnieModel ErnieOnlyMLMHead ErnieOnlyNSPHead ErnieOutput ErniePooler ErniePreTrainedModel "
     "ErniePreTrainingHeads ErniePredictionHeadTransform ErnieSelfAttention ErnieSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_ernie_modeling_ernie, in_transformers_utils_hub, NULL)},
    {"transformers.models.ernie4_5.configuration_ernie4_5",
     "Ernie4_5Config", CONFIGURATION},
    {"transformers.models.ernie4_5.modeling_ernie4_5",
     "Ernie4_5Attention Ernie4_5DecoderLayer Ernie4_5ForCausalLM Ernie4_5MLP Ernie4_5Model Ernie4_5PreTrainedModel "
     "Ernie4_5RMSNorm Ernie4_5RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_ernie4_5_modeling_ernie4_5, in_transformers_utils_hub, NULL)},
    {"transformers.models.ernie4_5_moe.configuration_ernie4_5_moe",
     "Ernie4_5_MoeConfig", CONFIGURATION},
    {"transformers.models.ernie4_5_moe.modeling_ernie4_5_moe",
     "Ernie4_5_MoeAttention Ernie4_5_MoeDecoderLayer Ernie4_5_MoeExperts Ernie4_5_MoeForCausalLM Ernie4_5_MoeMLP "
     "Ernie4_5_MoeModel Ernie4_5_MoePreTrainedModel Ernie4_5_MoeRMSNorm Ernie4_5_MoeRotaryEmbedding "
     "Ernie4_5_MoeSparseMoeBlock Ernie4_5_MoeStatics Ernie4_5_MoeTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_ernie4_5_moe_modeling_ernie4_5_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.ernie4_5_vl_moe.configuration_ernie4_5_vl_moe",
     "Ernie4_5_VLMoeConfig Ernie4_5_VLMoeTextConfig Ernie4_5_VLMoeVisionConfig Ernie4_5_VL_MoeConfig "
     "Ernie4_5_VL_MoeTextConfig Ernie4_5_VL_MoeVisionConfig", CONFIGURATION},
    {"transformers.models.ernie4_5_vl_moe.modeling_ernie4_5_vl_moe",
     "Ernie4_5VLVisionMLP Ernie4_5_VLMoeDecoderLayer Ernie4_5_VLMoeForConditionalGeneration Ernie4_5_VLMoeMLP "
     "Ernie4_5_VLMoeModel Ernie4_5_VLMoeMoeBlock Ernie4_5_VLMoeMoeExperts Ernie4_5_VLMoeMoeStatics "
     "Ernie4_5_VLMoeMoeTopKRouter Ernie4_5_VLMoePatchEmbed Ernie4_5_VLMoePreTrainedModel Ernie4_5_VLMoeRMSNorm "
     "Ernie4_5_VLMoeSparseMoeBlock Ernie4_5_VLMoeTextAttention Ernie4_5_VLMoeTextModel "
     "Ernie4_5_VLMoeTextRotaryEmbedding Ernie4_5_VLMoeVariableResolutionResamplerModel "
     "Ernie4_5_VLMoeVisionAttention Ernie4_5_VLMoeVisionBlock Ernie4_5_VLMoeVisionMLP "
     "Ernie4_5_VLMoeVisionRotaryEmbedding Ernie4_5_VLMoeVisionTransformerPretrainedModel "
     "Ernie4_5_VL_MoeForConditionalGeneration Ernie4_5_VL_MoeModel Ernie4_5_VL_MoePreTrainedModel "
     "Ernie4_5_VL_MoeTextModel Ernie4_5_VL_MoeVariableResolutionResamplerModel "
     "Ernie4_5_VL_MoeVisionTransformerPretrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_ernie4_5_vl_moe_modeling_ernie4_5_vl_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.esm.configuration_esm",
     "EsmConfig EsmFoldConfig StructureModuleConfig TrunkConfig", CONFIGURATION},
    {"transformers.models.esm.modeling_esm",
     "EsmAttention EsmClassificationHead EsmContactPredictionHead EsmEmbeddings EsmEncoder EsmForMaskedLM "
     "EsmForSequenceClassification EsmForTokenClassification EsmIntermediate EsmLMHead EsmLayer EsmModel EsmOutput "
     "EsmPooler EsmPreTrainedModel EsmRotaryEmbedding EsmSelfAttention EsmSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_esm_modeling_esm,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.esm.modeling_esmfold",
     "EsmCategoricalMixture EsmFoldAngleResnet EsmFoldAngleResnetBlock EsmFoldAttention EsmFoldBackboneUpdate "
     "EsmFoldDropout EsmFoldInvariantPointAttention EsmFoldLayerNorm EsmFoldLinear EsmFoldPairToSequence "
     "EsmFoldPreTrainedModel EsmFoldRelativePosition EsmFoldResidueMLP EsmFoldSelfAttention EsmFoldSequenceToPair "
     "EsmFoldStructureModule EsmFoldStructureModuleTransition EsmFoldStructureModuleTransitionLayer "
     "EsmFoldTriangleAttention EsmFoldTriangleMultiplicativeUpdate EsmFoldTriangularSelfAttentionBlock "
     "EsmFoldingTrunk EsmForProteinFolding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_esm_modeling_esm,
           in_transformers_models_esm_modeling_esmfold, in_transformers_utils_hub, NULL)},
    {"transformers.models.esmc.configuration_esmc",
     "EsmcConfig", CONFIGURATION},
    {"transformers.models.esmc.modeling_esmc",
     "EsmcAttention EsmcClassificationHead EsmcForMaskedLM EsmcForSequenceClassification EsmcForTokenClassification "
     "EsmcLayer EsmcLayerNorm EsmcMLP EsmcMaskedLMHead EsmcModel EsmcPreTrainedModel EsmcRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_layers, in_transformers_modeling_utils,
           in_transformers_models_esmc_modeling_esmc, in_transformers_utils_hub, NULL)},
    {"transformers.models.esmfold2.configuration_esmfold2",
     "EsmFold2AtomEncoderConfig EsmFold2ConfidenceHeadConfig EsmFold2Config EsmFold2DiffusionModuleConfig "
     "EsmFold2LmEncoderConfig EsmFold2MsaEncoderConfig EsmFold2StructureHeadConfig", CONFIGURATION},
    {"transformers.models.esmfold2.modeling_esmfold2",
     "EsmFold2AdaptiveLayerNorm EsmFold2AtomAttention EsmFold2AtomDecoder EsmFold2AtomEncoder EsmFold2AtomInputs "
     "EsmFold2AtomLayer EsmFold2ConfidenceHead EsmFold2ConfidenceInputEmbedder EsmFold2DenoiserConditioning "
     "EsmFold2DiffusionAttention EsmFold2DiffusionConditioning EsmFold2DiffusionLayer EsmFold2DiffusionModule "
     "EsmFold2DiffusionTransformer EsmFold2FourierEmbedding EsmFold2InputEmbedder EsmFold2LanguageModelEncoder "
     "EsmFold2LayerNorm EsmFold2MSAEncoder EsmFold2MSAEncoderLayer EsmFold2MSAPairWeightedAveraging EsmFold2Model "
     "EsmFold2OuterProductMean EsmFold2PairUpdateLayer EsmFold2PairUpdateStack EsmFold2Parcae "
     "EsmFold2PreTrainedModel EsmFold2RMSNorm EsmFold2RelativePositionEncoding EsmFold2RotaryEmbedding "
     "EsmFold2RowAttentionPooling EsmFold2SingleToPair EsmFold2SwiGLU EsmFold2Transition "
     "EsmFold2TriangleMultiplicativeUpdate",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_esmfold2_generation_esmfold2,
           in_transformers_models_esmfold2_modeling_esmfold2, in_transformers_utils_hub, NULL)},
    {"transformers.models.eurobert.configuration_eurobert",
     "EuroBertConfig", CONFIGURATION},
    {"transformers.models.eurobert.modeling_eurobert",
     "EuroBertAttention EuroBertDecoderLayer EuroBertForMaskedLM EuroBertForSequenceClassification "
     "EuroBertForTokenClassification EuroBertMLP EuroBertModel EuroBertPreTrainedModel EuroBertRMSNorm "
     "EuroBertRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_eurobert_modeling_eurobert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.evolla.configuration_evolla",
     "EvollaConfig SaProtConfig", CONFIGURATION},
    {"transformers.models.evolla.modeling_evolla",
     "EvollaAttention EvollaDecoderLayer EvollaFeedForward EvollaForProteinText2Text EvollaMLP EvollaModel "
     "EvollaPreTrainedModel EvollaProteinEncoder EvollaRMSNorm EvollaRotaryEmbedding EvollaSaProtAttention "
     "EvollaSaProtEmbeddings EvollaSaProtEncoder EvollaSaProtIntermediate EvollaSaProtLayer EvollaSaProtOutput "
     "EvollaSaProtPooler EvollaSaProtPreTrainedModel EvollaSaProtProteinEncoder EvollaSaProtRotaryEmbedding "
     "EvollaSaProtSelfAttention EvollaSaProtSelfOutput EvollaSequenceAlignerCrossAttention "
     "EvollaSequenceCompressorAttention EvollaSequenceCompressorResampler",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_evolla_modeling_evolla, in_transformers_utils_hub, NULL)},
    {"transformers.models.exaone4.configuration_exaone4",
     "Exaone4Config", CONFIGURATION},
    {"transformers.models.exaone4.modeling_exaone4",
     "Exaone4Attention Exaone4DecoderLayer Exaone4ForCausalLM Exaone4ForQuestionAnswering "
     "Exaone4ForSequenceClassification Exaone4ForTokenClassification Exaone4MLP Exaone4Model Exaone4PreTrainedModel "
     "Exaone4RMSNorm Exaone4RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_exaone4_modeling_exaone4,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.exaone4_5.configuration_exaone4_5",
     "Exaone4_5_Config Exaone4_5_VisionConfig", CONFIGURATION},
    {"transformers.models.exaone4_5.modeling_exaone4_5",
     "Exaone4_5_Attention Exaone4_5_DecoderLayer Exaone4_5_ForConditionalGeneration Exaone4_5_MLP Exaone4_5_Model "
     "Exaone4_5_PatchEmbed Exaone4_5_PatchMerger Exaone4_5_PreTrainedModel Exaone4_5_RMSNorm "
     "Exaone4_5_VisionAttention Exaone4_5_VisionBlock Exaone4_5_VisionModel Exaone4_5_VisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_exaone4_5_modeling_exaone4_5, in_transformers_utils_hub, NULL)},
    {"transformers.models.exaone_moe.configuration_exaone_moe",
     "ExaoneMoeConfig", CONFIGURATION},
    {"transformers.models.exaone_moe.modeling_exaone_moe",
     "ExaoneMoeAttention ExaoneMoeDecoderLayer ExaoneMoeExperts ExaoneMoeForCausalLM ExaoneMoeMLP ExaoneMoeModel "
     "ExaoneMoePreTrainedModel ExaoneMoeRMSNorm ExaoneMoeRotaryEmbedding ExaoneMoeSparseMoEBlock "
     "ExaoneMoeTopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_exaone_moe_modeling_exaone_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.falcon.configuration_falcon",
     "FalconConfig", CONFIGURATION},
    {"transformers.models.falcon.modeling_falcon",
     "FalconAttention FalconDecoderLayer FalconFlashAttention2 FalconForCausalLM FalconForQuestionAnswering "
     "FalconForSequenceClassification FalconForTokenClassification FalconLinear FalconMLP FalconModel "
     "FalconPreTrainedModel FalconRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_falcon_modeling_falcon, in_transformers_utils_hub, NULL)},
    {"transformers.models.falcon_h1.configuration_falcon_h1",
     "FalconH1Config", CONFIGURATION},
    {"transformers.models.falcon_h1.modeling_falcon_h1",
     "FalconH1Attention FalconH1DecoderLayer FalconH1ForCausalLM FalconH1MLP FalconH1Mixer FalconH1Model "
     "FalconH1PreTrainedModel FalconH1RMSNorm FalconH1RMSNormGated FalconH1RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_falcon_h1_modeling_falcon_h1, in_transformers_utils_hub, NULL)},
    {"transformers.models.falcon_mamba.configuration_falcon_mamba",
     "FalconMambaConfig", CONFIGURATION},
    {"transformers.models.falcon_mamba.modeling_falcon_mamba",
     "FalconMambaBlock FalconMambaForCausalLM FalconMambaMixer FalconMambaModel FalconMambaPreTrainedModel "
     "FalconMambaRMSNorm FalconMambaWeightlessRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_falcon_mamba_modeling_falcon_mamba, in_transformers_utils_hub, NULL)},
    {"transformers.models.fast_vlm.configuration_fast_vlm",
     "FastVlmConfig", CONFIGURATION},
    {"transformers.models.fast_vlm.modeling_fast_vlm",
     "FastVlmForConditionalGeneration FastVlmModel FastVlmMultiModalProjector FastVlmPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_fast_vlm_modeling_fast_vlm, in_transformers_utils_hub, NULL)},
    {"transformers.models.fastspeech2_conformer.configuration_fastspeech2_conformer",
     "FastSpeech2ConformerConfig FastSpeech2ConformerHifiGanConfig FastSpeech2ConformerWithHifiGanConfig", CONFIGURATION},
    {"transformers.models.fastspeech2_conformer.modeling_fastspeech2_conformer",
     "FastSpeech2ConformerAttention FastSpeech2ConformerBatchNormConvLayer FastSpeech2ConformerConvolutionModule "
     "FastSpeech2ConformerDurationPredictor FastSpeech2ConformerEncoder FastSpeech2ConformerEncoderLayer "
     "FastSpeech2ConformerHifiGan FastSpeech2ConformerLoss FastSpeech2ConformerModel "
     "FastSpeech2ConformerMultiLayeredConv1d FastSpeech2ConformerPreTrainedModel FastSpeech2ConformerPredictorLayer "
     "FastSpeech2ConformerRelPositionalEncoding FastSpeech2ConformerSpeechDecoderPostnet "
     "FastSpeech2ConformerVarianceEmbedding FastSpeech2ConformerVariancePredictor FastSpeech2ConformerWithHifiGan "
     "HifiGanResidualBlock",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_fastspeech2_conformer_modeling_fastspeech2_conformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.flaubert.configuration_flaubert",
     "FlaubertConfig", CONFIGURATION},
    {"transformers.models.flaubert.modeling_flaubert",
     "FlaubertForMultipleChoice FlaubertForQuestionAnswering FlaubertForQuestionAnsweringSimple "
     "FlaubertForSequenceClassification FlaubertForTokenClassification FlaubertModel FlaubertPoolerAnswerClass "
     "FlaubertPoolerEndLogits FlaubertPoolerStartLogits FlaubertPreTrainedModel FlaubertPredLayer FlaubertSQuADHead "
     "FlaubertSequenceSummary FlaubertWithLMHeadModel MultiHeadAttention TransformerFFN",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_flaubert_modeling_flaubert, in_transformers_utils_hub, NULL)},
    {"transformers.models.flava.configuration_flava",
     "FlavaConfig FlavaImageCodebookConfig FlavaImageConfig FlavaMultimodalConfig FlavaTextConfig", CONFIGURATION},
    {"transformers.models.flava.modeling_flava",
     "FlavaAttention FlavaEncoder FlavaForPreTraining FlavaGlobalContrastiveHead FlavaITMHead FlavaImageCodebook "
     "FlavaImageCodebookBlock FlavaImageCodebookLayerGroup FlavaImageCodebookResPath FlavaImageEmbeddings "
     "FlavaImageModel FlavaIntermediate FlavaLayer FlavaMaskedPredictionHead FlavaModel FlavaMultimodalModel "
     "FlavaOutput FlavaPooler FlavaPreTrainedModel FlavaPredictionHeadTransform FlavaSelfAttention FlavaSelfOutput "
     "FlavaTextEmbeddings FlavaTextModel PatchEmbeddings",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_flava_modeling_flava,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.flex_olmo.configuration_flex_olmo",
     "FlexOlmoConfig", CONFIGURATION},
    {"transformers.models.flex_olmo.modeling_flex_olmo",
     "FlexOlmoAttention FlexOlmoDecoderLayer FlexOlmoExperts FlexOlmoForCausalLM FlexOlmoMLP FlexOlmoModel "
     "FlexOlmoPreTrainedModel FlexOlmoRMSNorm FlexOlmoRotaryEmbedding FlexOlmoSparseMoeBlock FlexOlmoTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_flex_olmo_modeling_flex_olmo, in_transformers_utils_hub, NULL)},
    {"transformers.models.florence2.configuration_florence2",
     "Florence2Config Florence2VisionConfig", CONFIGURATION},
    {"transformers.models.florence2.modeling_florence2",
     "Florence2DropPath Florence2ForConditionalGeneration Florence2Model Florence2MultiModalProjector "
     "Florence2PreTrainedModel Florence2VisionBackbone Florence2VisionBlock Florence2VisionChannelAttention "
     "Florence2VisionChannelBlock Florence2VisionConvEmbed Florence2VisionLearnedAbsolutePositionEmbedding2D "
     "Florence2VisionMLP Florence2VisionPositionalEmbeddingCosine1D Florence2VisionPreTrainedModel "
     "Florence2VisionSpatialBlock Florence2VisionWindowAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_florence2_modeling_florence2, in_transformers_utils_hub, NULL)},
    {"transformers.models.fnet.configuration_fnet",
     "FNetConfig", CONFIGURATION},
    {"transformers.models.fnet.modeling_fnet",
     "FNetBasicFourierTransform FNetBasicOutput FNetEmbeddings FNetEncoder FNetForMaskedLM FNetForMultipleChoice "
     "FNetForNextSentencePrediction FNetForPreTraining FNetForQuestionAnswering FNetForSequenceClassification "
     "FNetForTokenClassification FNetFourierTransform FNetIntermediate FNetLMPredictionHead FNetLayer FNetModel "
     "FNetOnlyMLMHead FNetOnlyNSPHead FNetOutput FNetPooler FNetPreTrainedModel FNetPreTrainingHeads "
     "FNetPredictionHeadTransform",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_fnet_modeling_fnet,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.focalnet.configuration_focalnet",
     "FocalNetConfig", CONFIGURATION},
    {"transformers.models.focalnet.modeling_focalnet",
     "FocalNetBackbone FocalNetDropPath FocalNetEmbeddings FocalNetEncoder FocalNetForImageClassification "
     "FocalNetForMaskedImageModeling FocalNetLayer FocalNetMlp FocalNetModel FocalNetModulation "
     "FocalNetPatchEmbeddings FocalNetPreTrainedModel FocalNetStage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_focalnet_modeling_focalnet, in_transformers_utils_hub, NULL)},
    {"transformers.models.fsmt.configuration_fsmt",
     "FSMTConfig", CONFIGURATION},
    {"transformers.models.fsmt.modeling_fsmt",
     "Attention DecoderLayer EncoderLayer FSMTDecoder FSMTEncoder FSMTForConditionalGeneration FSMTModel "
     "PretrainedFSMTModel SinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_fsmt_modeling_fsmt, in_transformers_utils_hub, NULL)},
    {"transformers.models.fun_asr_nano.configuration_fun_asr_nano",
     "FunAsrNanoAdaptorConfig FunAsrNanoConfig FunAsrNanoEncoderConfig", CONFIGURATION},
    {"transformers.models.fun_asr_nano.modeling_fun_asr_nano",
     "FunAsrNanoAttention FunAsrNanoEncoder FunAsrNanoEncoderLayer FunAsrNanoFSMN "
     "FunAsrNanoForConditionalGeneration FunAsrNanoMLP FunAsrNanoModel FunAsrNanoMultiModalProjector "
     "FunAsrNanoPositionEmbedding FunAsrNanoPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_fun_asr_nano_modeling_fun_asr_nano, in_transformers_utils_hub, NULL)},
    {"transformers.models.funnel.configuration_funnel",
     "FunnelConfig", CONFIGURATION},
    {"transformers.models.funnel.modeling_funnel",
     "FunnelAttentionStructure FunnelBaseModel FunnelClassificationHead FunnelDecoder "
     "FunnelDiscriminatorPredictions FunnelEmbeddings FunnelEncoder FunnelForMaskedLM FunnelForMultipleChoice "
     "FunnelForPreTraining FunnelForQuestionAnswering FunnelForSequenceClassification FunnelForTokenClassification "
     "FunnelLayer FunnelModel FunnelPositionwiseFFN FunnelPreTrainedModel FunnelRelMultiheadAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_funnel_modeling_funnel,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.fuyu.configuration_fuyu",
     "FuyuConfig", CONFIGURATION},
    {"transformers.models.fuyu.modeling_fuyu",
     "FuyuForCausalLM FuyuModel FuyuPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_fuyu_modeling_fuyu, in_transformers_utils_hub, NULL)},
    {"transformers.models.gemma.configuration_gemma",
     "GemmaConfig", CONFIGURATION},
    {"transformers.models.gemma.modeling_gemma",
     "GemmaAttention GemmaDecoderLayer GemmaForCausalLM GemmaForSequenceClassification GemmaForTokenClassification "
     "GemmaMLP GemmaModel GemmaPreTrainedModel GemmaRMSNorm GemmaRotaryEmbedding GemmaTextScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_gemma_modeling_gemma,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.gemma2.configuration_gemma2",
     "Gemma2Config", CONFIGURATION},
    {"transformers.models.gemma2.modeling_gemma2",
     "Gemma2Attention Gemma2DecoderLayer Gemma2ForCausalLM Gemma2ForSequenceClassification "
     "Gemma2ForTokenClassification Gemma2MLP Gemma2Model Gemma2PreTrainedModel Gemma2RMSNorm Gemma2RotaryEmbedding "
     "Gemma2TextScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_gemma2_modeling_gemma2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.gemma3.configuration_gemma3",
     "Gemma3Config Gemma3TextConfig", CONFIGURATION},
    {"transformers.models.gemma3.modeling_gemma3",
     "Gemma3Attention Gemma3DecoderLayer Gemma3ForCausalLM Gemma3ForConditionalGeneration "
     "Gemma3ForSequenceClassification Gemma3MLP Gemma3Model Gemma3MultiModalProjector Gemma3PreTrainedModel "
     "Gemma3RMSNorm Gemma3RotaryEmbedding Gemma3TextForSequenceClassification Gemma3TextModel "
     "Gemma3TextScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_gemma3_modeling_gemma3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.gemma3n.configuration_gemma3n",
     "Gemma3nAudioConfig Gemma3nConfig Gemma3nTextConfig Gemma3nVisionConfig", CONFIGURATION},
    {"transformers.models.gemma3n.modeling_gemma3n",
     "Gemma3nAudioAttention Gemma3nAudioConformerAttention Gemma3nAudioConformerBlock "
     "Gemma3nAudioConformerFeedForward Gemma3nAudioConformerLightConv1d Gemma3nAudioCumulativeGroupNorm "
     "Gemma3nAudioEncoder Gemma3nAudioRelativePositionEmbedding Gemma3nAudioSSCPConvBlock "
     "Gemma3nAudioSubSampleConvProjection Gemma3nForCausalLM Gemma3nForConditionalGeneration Gemma3nModel "
     "Gemma3nMultimodalEmbedder Gemma3nPreTrainedModel Gemma3nRMSNorm Gemma3nRotaryEmbedding Gemma3nTextAltUp "
     "Gemma3nTextAttention Gemma3nTextDecoderLayer Gemma3nTextLaurelBlock Gemma3nTextMLP Gemma3nTextModel "
     "Gemma3nTextScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gemma3n_modeling_gemma3n, in_transformers_utils_hub, NULL)},
    {"transformers.models.gemma4.configuration_gemma4",
     "Gemma4AudioConfig Gemma4Config Gemma4TextConfig Gemma4VisionConfig", CONFIGURATION},
    {"transformers.models.gemma4.modeling_gemma4",
     "Gemma4AudioAttention Gemma4AudioCausalConv1d Gemma4AudioFeedForward Gemma4AudioLayer Gemma4AudioLightConv1d "
     "Gemma4AudioModel Gemma4AudioRelPositionalEncoding Gemma4AudioSubSampleConvProjection "
     "Gemma4AudioSubSampleConvProjectionLayer Gemma4ClippableLinear Gemma4ForCausalLM "
     "Gemma4ForConditionalGeneration Gemma4Model Gemma4MultimodalEmbedder Gemma4PreTrainedModel Gemma4RMSNorm "
     "Gemma4TextAttention Gemma4TextDecoderLayer Gemma4TextExperts Gemma4TextMLP Gemma4TextModel "
     "Gemma4TextRotaryEmbedding Gemma4TextRouter Gemma4TextScaledWordEmbedding Gemma4VisionAttention "
     "Gemma4VisionEncoder Gemma4VisionEncoderLayer Gemma4VisionMLP Gemma4VisionModel Gemma4VisionPatchEmbedder "
     "Gemma4VisionPooler Gemma4VisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gemma4_modeling_gemma4, in_transformers_utils_hub, NULL)},
    {"transformers.models.gemma4_assistant.configuration_gemma4_assistant",
     "Gemma4AssistantConfig", CONFIGURATION},
    {"transformers.models.gemma4_assistant.modeling_gemma4_assistant",
     "Gemma4AssistantForCausalLM Gemma4AssistantMaskedEmbedder Gemma4AssistantPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gemma4_assistant_modeling_gemma4_assistant, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.gemma4_unified.configuration_gemma4_unified",
     "Gemma4UnifiedAudioConfig Gemma4UnifiedConfig Gemma4UnifiedTextConfig Gemma4UnifiedVisionConfig", CONFIGURATION},
    {"transformers.models.gemma4_unified.modeling_gemma4_unified",
     "Gemma4UnifiedForCausalLM Gemma4UnifiedForConditionalGeneration Gemma4UnifiedModel "
     "Gemma4UnifiedMultimodalEmbedder Gemma4UnifiedPreTrainedModel Gemma4UnifiedRMSNorm Gemma4UnifiedTextAttention "
     "Gemma4UnifiedTextDecoderLayer Gemma4UnifiedTextMLP Gemma4UnifiedTextModel Gemma4UnifiedTextRotaryEmbedding "
     "Gemma4UnifiedTextScaledWordEmbedding Gemma4UnifiedVisionEmbedder",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gemma4_unified_modeling_gemma4_unified, in_transformers_utils_hub, NULL)},
    {"transformers.models.gemma4_unified_assistant.configuration_gemma4_unified_assistant",
     "Gemma4UnifiedAssistantConfig", CONFIGURATION},
    {"transformers.models.gemma4_unified_assistant.modeling_gemma4_unified_assistant",
     "Gemma4UnifiedAssistantForCausalLM Gemma4UnifiedAssistantMaskedEmbedder Gemma4UnifiedAssistantPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gemma4_unified_assistant_modeling_gemma4_unified_assistant,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.git.configuration_git",
     "GitConfig GitVisionConfig", CONFIGURATION},
    {"transformers.models.git.modeling_git",
     "GitAttention GitEmbeddings GitEncoder GitForCausalLM GitIntermediate GitLayer GitModel GitOutput "
     "GitPreTrainedModel GitProjection GitSelfAttention GitSelfOutput GitVisionAttention GitVisionEmbeddings "
     "GitVisionEncoder GitVisionEncoderLayer GitVisionMLP GitVisionModel GitVisionTransformer",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_git_modeling_git, in_transformers_utils_hub, NULL)},
    {"transformers.models.glm.configuration_glm",
     "GlmConfig", CONFIGURATION},
    {"transformers.models.glm.modeling_glm",
     "GlmAttention GlmDecoderLayer GlmForCausalLM GlmForSequenceClassification GlmForTokenClassification GlmMLP "
     "GlmModel GlmPreTrainedModel GlmRMSNorm GlmRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_glm_modeling_glm,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.glm4.configuration_glm4",
     "Glm4Config", CONFIGURATION},
    {"transformers.models.glm4.modeling_glm4",
     "Glm4Attention Glm4DecoderLayer Glm4ForCausalLM Glm4ForSequenceClassification Glm4ForTokenClassification "
     "Glm4MLP Glm4Model Glm4PreTrainedModel Glm4RMSNorm Glm4RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_glm4_modeling_glm4,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.glm46v.configuration_glm46v",
     "Glm46VConfig", CONFIGURATION},
    {"transformers.models.glm46v.modeling_glm46v",
     "Glm46VForConditionalGeneration Glm46VModel Glm46VPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glm46v_modeling_glm46v, in_transformers_utils_hub, NULL)},
    {"transformers.models.glm4_moe.configuration_glm4_moe",
     "Glm4MoeConfig", CONFIGURATION},
    {"transformers.models.glm4_moe.modeling_glm4_moe",
     "Glm4MoeAttention Glm4MoeDecoderLayer Glm4MoeExperts Glm4MoeForCausalLM Glm4MoeMLP Glm4MoeMoE Glm4MoeModel "
     "Glm4MoePreTrainedModel Glm4MoeRMSNorm Glm4MoeRotaryEmbedding Glm4MoeTopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glm4_moe_modeling_glm4_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.glm4_moe_lite.configuration_glm4_moe_lite",
     "Glm4MoeLiteConfig", CONFIGURATION},
    {"transformers.models.glm4_moe_lite.modeling_glm4_moe_lite",
     "Glm4MoeLiteAttention Glm4MoeLiteDecoderLayer Glm4MoeLiteExperts Glm4MoeLiteForCausalLM Glm4MoeLiteMLP "
     "Glm4MoeLiteMoE Glm4MoeLiteModel Glm4MoeLitePreTrainedModel Glm4MoeLiteRMSNorm Glm4MoeLiteRotaryEmbedding "
     "Glm4MoeLiteTopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glm4_moe_lite_modeling_glm4_moe_lite, in_transformers_utils_hub, NULL)},
    {"transformers.models.glm4v.configuration_glm4v",
     "Glm4vConfig Glm4vTextConfig Glm4vVisionConfig", CONFIGURATION},
    {"transformers.models.glm4v.modeling_glm4v",
     "Glm4VisionMlp Glm4vForConditionalGeneration Glm4vModel Glm4vPreTrainedModel Glm4vRMSNorm Glm4vTextAttention "
     "Glm4vTextDecoderLayer Glm4vTextMLP Glm4vTextModel Glm4vTextRotaryEmbedding Glm4vVisionAttention "
     "Glm4vVisionBlock Glm4vVisionEmbeddings Glm4vVisionModel Glm4vVisionPatchEmbed Glm4vVisionPatchMerger "
     "Glm4vVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glm4v_modeling_glm4v, in_transformers_utils_hub, NULL)},
    {"transformers.models.glm4v_moe.configuration_glm4v_moe",
     "Glm4vMoeConfig Glm4vMoeTextConfig Glm4vMoeVisionConfig", CONFIGURATION},
    {"transformers.models.glm4v_moe.modeling_glm4v_moe",
     "Glm4vMoeForConditionalGeneration Glm4vMoeModel Glm4vMoePreTrainedModel Glm4vMoeRMSNorm Glm4vMoeTextAttention "
     "Glm4vMoeTextDecoderLayer Glm4vMoeTextExperts Glm4vMoeTextMLP Glm4vMoeTextMoE Glm4vMoeTextModel "
     "Glm4vMoeTextRMSNorm Glm4vMoeTextRotaryEmbedding Glm4vMoeTextTopkRouter Glm4vMoeVisionAttention "
     "Glm4vMoeVisionBlock Glm4vMoeVisionEmbeddings Glm4vMoeVisionModel Glm4vMoeVisionPatchEmbed "
     "Glm4vMoeVisionPatchMerger Glm4vMoeVisionRotaryEmbedding Glm4vMoeisionMlp",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glm4v_moe_modeling_glm4v_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.glm5_next.configuration_glm5_next",
     "Glm5NextConfig Glm5NextTextConfig Glm5NextVisionConfig", CONFIGURATION},
    {"transformers.models.glm5_next.modeling_glm5_next",
     "Glm5NextForConditionalGeneration Glm5NextModel Glm5NextPreTrainedModel Glm5NextRMSNorm Glm5NextTextAttention "
     "Glm5NextTextDecoderLayer Glm5NextTextExperts Glm5NextTextForgetGate Glm5NextTextHyperConnection "
     "Glm5NextTextHyperHead Glm5NextTextIndexer Glm5NextTextLinearAttention Glm5NextTextMLP Glm5NextTextMoE "
     "Glm5NextTextModel Glm5NextTextRMSNorm Glm5NextTextRMSNormGated Glm5NextTextTopkRouter "
     "Glm5NextTextUnweightedRMSNorm Glm5NextVisionAttention Glm5NextVisionBlock Glm5NextVisionMLP "
     "Glm5NextVisionModel Glm5NextVisionPatchEmbed Glm5NextVisionPatchMerger Glm5NextVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glm5_next_modeling_glm5_next, in_transformers_utils_hub, NULL)},
    {"transformers.models.glm_image.configuration_glm_image",
     "GlmImageConfig GlmImageTextConfig GlmImageVQVAEConfig GlmImageVisionConfig", CONFIGURATION},
    {"transformers.models.glm_image.modeling_glm_image",
     "GlmImageForConditionalGeneration GlmImageModel GlmImagePreTrainedModel GlmImageRMSNorm GlmImageTextAttention "
     "GlmImageTextDecoderLayer GlmImageTextMLP GlmImageTextModel GlmImageTextRotaryEmbedding GlmImageVQVAE "
     "GlmImageVQVAEVectorQuantizer GlmImageVisionAttention GlmImageVisionBlock GlmImageVisionEmbeddings "
     "GlmImageVisionMLP GlmImageVisionModel GlmImageVisionPatchEmbed",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glm_image_modeling_glm_image, in_transformers_utils_hub, NULL)},
    {"transformers.models.glm_moe_dsa.configuration_glm_moe_dsa",
     "GlmMoeDsaConfig", CONFIGURATION},
    {"transformers.models.glm_moe_dsa.modeling_glm_moe_dsa",
     "GlmMoeDsaAttention GlmMoeDsaDecoderLayer GlmMoeDsaExperts GlmMoeDsaForCausalLM GlmMoeDsaIndexer GlmMoeDsaMLP "
     "GlmMoeDsaMoE GlmMoeDsaModel GlmMoeDsaPreTrainedModel GlmMoeDsaRMSNorm GlmMoeDsaRotaryEmbedding "
     "GlmMoeDsaTopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glm_moe_dsa_modeling_glm_moe_dsa, in_transformers_utils_hub, NULL)},
    {"transformers.models.glm_ocr.configuration_glm_ocr",
     "GlmOcrConfig GlmOcrTextConfig GlmOcrVisionConfig", CONFIGURATION},
    {"transformers.models.glm_ocr.modeling_glm_ocr",
     "GlmOcrForConditionalGeneration GlmOcrModel GlmOcrPreTrainedModel GlmOcrRMSNorm GlmOcrTextAttention "
     "GlmOcrTextDecoderLayer GlmOcrTextMLP GlmOcrTextModel GlmOcrTextRotaryEmbedding GlmOcrVisionAttention "
     "GlmOcrVisionBlock GlmOcrVisionMlp GlmOcrVisionModel GlmOcrVisionPatchEmbed GlmOcrVisionPatchMerger "
     "GlmOcrVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glm_ocr_modeling_glm_ocr, in_transformers_utils_hub, NULL)},
    {"transformers.models.glmasr.configuration_glmasr",
     "GlmAsrConfig GlmAsrEncoderConfig", CONFIGURATION},
    {"transformers.models.glmasr.modeling_glmasr",
     "GlmAsrAttention GlmAsrEncoder GlmAsrEncoderLayer GlmAsrForConditionalGeneration GlmAsrMLP GlmAsrModel "
     "GlmAsrMultiModalProjector GlmAsrPreTrainedModel GlmAsrRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_glmasr_modeling_glmasr, in_transformers_utils_hub, NULL)},
    {"transformers.models.glmga.configuration_glmga",
     "GlmgaConfig", CONFIGURATION},
    {"transformers.models.glpn.configuration_glpn",
     "GLPNConfig", CONFIGURATION},
    {"transformers.models.glpn.modeling_glpn",
     "GLPNAttention GLPNDecoder GLPNDecoderStage GLPNDepthEstimationHead GLPNDepthWiseConv "
     "GLPNEfficientSelfAttention GLPNEncoder GLPNForDepthEstimation GLPNLayer GLPNMixFFN GLPNModel "
     "GLPNOverlapPatchEmbeddings GLPNPreTrainedModel GLPNSelectiveFeatureFusion GLPNSelfOutput GlpnDropPath "
     "SiLogLoss",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_glpn_modeling_glpn,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.got_ocr2.configuration_got_ocr2",
     "GotOcr2Config GotOcr2VisionConfig", CONFIGURATION},
    {"transformers.models.got_ocr2.modeling_got_ocr2",
     "GotOcr2ForConditionalGeneration GotOcr2LayerNorm GotOcr2MLPBlock GotOcr2Model GotOcr2MultiModalProjector "
     "GotOcr2PatchEmbeddings GotOcr2PreTrainedModel GotOcr2VisionAttention GotOcr2VisionEncoder GotOcr2VisionLayer "
     "GotOcr2VisionNeck",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_got_ocr2_modeling_got_ocr2, in_transformers_utils_hub, NULL)},
    {"transformers.configuration_gpt2 transformers.models.gpt2.configuration_gpt2",
     "GPT2Config", CONFIGURATION},
    {"transformers.modeling_gpt2 transformers.models.gpt2.modeling_gpt2",
     "GPT2Attention GPT2Block GPT2DoubleHeadsModel GPT2ForQuestionAnswering GPT2ForSequenceClassification "
     "GPT2ForTokenClassification GPT2LMHeadModel GPT2MLP GPT2Model GPT2PreTrainedModel GPT2SequenceSummary",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gpt2_modeling_gpt2, in_transformers_utils_hub, NULL)},
    {"transformers.models.gpt_bigcode.configuration_gpt_bigcode",
     "GPTBigCodeConfig", CONFIGURATION},
    {"transformers.models.gpt_bigcode.modeling_gpt_bigcode",
     "GPTBigCodeAttention GPTBigCodeBlock GPTBigCodeForCausalLM GPTBigCodeForSequenceClassification "
     "GPTBigCodeForTokenClassification GPTBigCodeMLP GPTBigCodeModel GPTBigCodePreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gpt_bigcode_modeling_gpt_bigcode, in_transformers_utils_hub, NULL)},
    {"transformers.models.gpt_neo.configuration_gpt_neo",
     "GPTNeoConfig", CONFIGURATION},
    {"transformers.models.gpt_neo.modeling_gpt_neo",
     "GPTNeoAttention GPTNeoBlock GPTNeoFlashAttention2 GPTNeoForCausalLM GPTNeoForQuestionAnswering "
     "GPTNeoForSequenceClassification GPTNeoForTokenClassification GPTNeoMLP GPTNeoModel GPTNeoPreTrainedModel "
     "GPTNeoSelfAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gpt_neo_modeling_gpt_neo, in_transformers_utils_hub, NULL)},
    {"transformers.models.gpt_neox.configuration_gpt_neox",
     "GPTNeoXConfig", CONFIGURATION},
    {"transformers.models.gpt_neox.modeling_gpt_neox",
     "GPTNeoXAttention GPTNeoXForCausalLM GPTNeoXForQuestionAnswering GPTNeoXForSequenceClassification "
     "GPTNeoXForTokenClassification GPTNeoXLayer GPTNeoXMLP GPTNeoXModel GPTNeoXPreTrainedModel "
     "GPTNeoXRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gpt_neox_modeling_gpt_neox, in_transformers_utils_hub, NULL)},
    {"transformers.models.gpt_neox_japanese.configuration_gpt_neox_japanese",
     "GPTNeoXJapaneseConfig", CONFIGURATION},
    {"transformers.models.gpt_neox_japanese.modeling_gpt_neox_japanese",
     "GPTNeoXJapaneseAttention GPTNeoXJapaneseForCausalLM GPTNeoXJapaneseLayer GPTNeoXJapaneseMLP "
     "GPTNeoXJapaneseModel GPTNeoXJapanesePreTrainedModel GPTNeoXJapaneseRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gpt_neox_japanese_modeling_gpt_neox_japanese, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.gpt_oss.configuration_gpt_oss",
     "GptOssConfig", CONFIGURATION},
    {"transformers.models.gpt_oss.modeling_gpt_oss",
     "GptOssAttention GptOssDecoderLayer GptOssExperts GptOssForCausalLM GptOssForSequenceClassification "
     "GptOssForTokenClassification GptOssMLP GptOssModel GptOssPreTrainedModel GptOssRMSNorm GptOssRotaryEmbedding "
     "GptOssTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_gpt_oss_modeling_gpt_oss,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.gptj.configuration_gptj",
     "GPTJConfig", CONFIGURATION},
    {"transformers.models.gptj.modeling_gptj",
     "GPTJAttention GPTJBlock GPTJFlashAttention2 GPTJForCausalLM GPTJForQuestionAnswering "
     "GPTJForSequenceClassification GPTJMLP GPTJModel GPTJPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_gptj_modeling_gptj, in_transformers_utils_hub, NULL)},
    {"transformers.models.granite.configuration_granite",
     "GraniteConfig", CONFIGURATION},
    {"transformers.models.granite.modeling_granite",
     "GraniteAttention GraniteDecoderLayer GraniteForCausalLM GraniteMLP GraniteModel GranitePreTrainedModel "
     "GraniteRMSNorm GraniteRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granite_modeling_granite, in_transformers_utils_hub, NULL)},
    {"transformers.models.granite4_vision.configuration_granite4_vision",
     "Granite4VisionConfig Granite4VisionTextConfig", CONFIGURATION},
    {"transformers.models.granite4_vision.modeling_granite4_vision",
     "Granite4VisionForConditionalGeneration Granite4VisionModel Granite4VisionPreTrainedModel "
     "Granite4VisionTextAttention Granite4VisionTextDecoderLayer Granite4VisionTextMLP Granite4VisionTextModel "
     "Granite4VisionTextRMSNorm Granite4VisionTextRotaryEmbedding Granite4VisionWindowQFormerDownsampler",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granite4_vision_modeling_granite4_vision, in_transformers_utils_hub, NULL)},
    {"transformers.models.granite_speech.configuration_granite_speech",
     "GraniteSpeechConfig GraniteSpeechEncoderConfig", CONFIGURATION},
    {"transformers.models.granite_speech.modeling_granite_speech",
     "GraniteSpeechCTCEncoder GraniteSpeechConformerAttention GraniteSpeechConformerBlock "
     "GraniteSpeechConformerConvModule GraniteSpeechConformerDepthWiseConv1d GraniteSpeechConformerFeedForward "
     "GraniteSpeechEncoderProjector GraniteSpeechForConditionalGeneration GraniteSpeechModel "
     "GraniteSpeechPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granite_speech_modeling_granite_speech, in_transformers_utils_hub, NULL)},
    {"transformers.models.granite_speech5.configuration_granite_speech5",
     "GraniteSpeech5CTCConfig GraniteSpeech5EncoderConfig", CONFIGURATION},
    {"transformers.models.granite_speech5.modeling_granite_speech5",
     "GraniteSpeech5Encoder GraniteSpeech5EncoderAttention GraniteSpeech5EncoderBlock "
     "GraniteSpeech5EncoderConvolutionModule GraniteSpeech5EncoderFeedForward GraniteSpeech5EncoderSubsamplingBlock "
     "GraniteSpeech5ForCTC GraniteSpeech5PreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granite_speech5_modeling_granite_speech5, in_transformers_utils_hub, NULL)},
    {"transformers.models.granite_speech_plus.configuration_granite_speech_plus",
     "GraniteSpeechPlusConfig GraniteSpeechPlusEncoderConfig", CONFIGURATION},
    {"transformers.models.granite_speech_plus.modeling_granite_speech_plus",
     "GraniteSpeechPlusCTCEncoder GraniteSpeechPlusConformerAttention GraniteSpeechPlusConformerBlock "
     "GraniteSpeechPlusConformerConvModule GraniteSpeechPlusConformerDepthWiseConv1d "
     "GraniteSpeechPlusConformerFeedForward GraniteSpeechPlusEncoderProjector "
     "GraniteSpeechPlusForConditionalGeneration GraniteSpeechPlusModel GraniteSpeechPlusPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granite_speech_plus_modeling_granite_speech_plus,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.granite_swa.configuration_granite_swa",
     "GraniteSWAConfig", CONFIGURATION},
    {"transformers.models.granite_swa.modeling_granite_swa",
     "GraniteSWAAttention GraniteSWADecoderLayer GraniteSWAForCausalLM GraniteSWAMLP GraniteSWAModel "
     "GraniteSWAPreTrainedModel GraniteSWARMSNorm GraniteSWARotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granite_swa_modeling_granite_swa, in_transformers_utils_hub, NULL)},
    {"transformers.models.granitemoe.configuration_granitemoe",
     "GraniteMoeConfig", CONFIGURATION},
    {"transformers.models.granitemoe.modeling_granitemoe",
     "GraniteMoeAttention GraniteMoeDecoderLayer GraniteMoeExperts GraniteMoeForCausalLM GraniteMoeMoE "
     "GraniteMoeModel GraniteMoePreTrainedModel GraniteMoeRMSNorm GraniteMoeRotaryEmbedding GraniteMoeTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granitemoe_modeling_granitemoe, in_transformers_utils_hub, NULL)},
    {"transformers.models.granitemoe_swa.configuration_granitemoe_swa",
     "GraniteMoeSWAConfig", CONFIGURATION},
    {"transformers.models.granitemoe_swa.modeling_granitemoe_swa",
     "GraniteMoeSWAAttention GraniteMoeSWADecoderLayer GraniteMoeSWAExperts GraniteMoeSWAForCausalLM "
     "GraniteMoeSWAMLP GraniteMoeSWAMoE GraniteMoeSWAModel GraniteMoeSWAPreTrainedModel GraniteMoeSWARMSNorm "
     "GraniteMoeSWARotaryEmbedding GraniteMoeSWATopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granitemoe_swa_modeling_granitemoe_swa, in_transformers_utils_hub, NULL)},
    {"transformers.models.granitemoehybrid.configuration_granitemoehybrid",
     "GraniteMoeHybridConfig", CONFIGURATION},
    {"transformers.models.granitemoehybrid.modeling_granitemoehybrid",
     "GraniteMoeHybridAttention GraniteMoeHybridDecoderLayer GraniteMoeHybridExperts GraniteMoeHybridForCausalLM "
     "GraniteMoeHybridMLP GraniteMoeHybridMambaLayer GraniteMoeHybridMoE GraniteMoeHybridModel "
     "GraniteMoeHybridPreTrainedModel GraniteMoeHybridRMSNorm GraniteMoeHybridRMSNormGated "
     "GraniteMoeHybridRotaryEmbedding GraniteMoeHybridTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granitemoehybrid_modeling_granitemoehybrid, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.granitemoeshared.configuration_granitemoeshared",
     "GraniteMoeSharedConfig", CONFIGURATION},
    {"transformers.models.granitemoeshared.modeling_granitemoeshared",
     "GraniteMoeSharedAttention GraniteMoeSharedDecoderLayer GraniteMoeSharedExperts GraniteMoeSharedForCausalLM "
     "GraniteMoeSharedMLP GraniteMoeSharedMoE GraniteMoeSharedModel GraniteMoeSharedPreTrainedModel "
     "GraniteMoeSharedRMSNorm GraniteMoeSharedRotaryEmbedding GraniteMoeSharedTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_granitemoeshared_modeling_granitemoeshared, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.grounding_dino.configuration_grounding_dino",
     "GroundingDinoConfig", CONFIGURATION},
    {"transformers.models.grounding_dino.modeling_grounding_dino",
     "GroundingDinoBiMultiHeadAttention GroundingDinoContrastiveEmbedding GroundingDinoConvEncoder "
     "GroundingDinoConvModel GroundingDinoDecoder GroundingDinoDecoderLayer GroundingDinoDeformableLayer "
     "GroundingDinoDropPath GroundingDinoEncoder GroundingDinoEncoderLayer GroundingDinoForObjectDetection "
     "GroundingDinoFrozenBatchNorm2d GroundingDinoFusionLayer GroundingDinoLearnedPositionEmbedding "
     "GroundingDinoMLPPredictionHead GroundingDinoModel GroundingDinoMultiheadAttention "
     "GroundingDinoMultiscaleDeformableAttention GroundingDinoPreTrainedModel GroundingDinoSinePositionEmbedding "
     "GroundingDinoTextEnhancerLayer MultiScaleDeformableAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_grounding_dino_modeling_grounding_dino,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.groupvit.configuration_groupvit",
     "GroupViTConfig GroupViTTextConfig GroupViTVisionConfig", CONFIGURATION},
    {"transformers.models.groupvit.modeling_groupvit",
     "GroupViTAssignAttention GroupViTAttention GroupViTCrossAttentionLayer GroupViTEncoderLayer GroupViTMLP "
     "GroupViTMixerMLP GroupViTModel GroupViTPatchEmbeddings GroupViTPreTrainedModel GroupViTStage "
     "GroupViTTextEmbeddings GroupViTTextEncoder GroupViTTextModel GroupViTTextTransformer GroupViTTokenAssign "
     "GroupViTVisionEmbeddings GroupViTVisionEncoder GroupViTVisionModel GroupViTVisionTransformer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_groupvit_modeling_groupvit,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.helium.configuration_helium",
     "HeliumConfig", CONFIGURATION},
    {"transformers.models.helium.modeling_helium",
     "HeliumAttention HeliumDecoderLayer HeliumForCausalLM HeliumForSequenceClassification "
     "HeliumForTokenClassification HeliumMLP HeliumModel HeliumPreTrainedModel HeliumRMSNorm HeliumRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_helium_modeling_helium,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.hgnet_v2.configuration_hgnet_v2",
     "HGNetV2Config", CONFIGURATION},
    {"transformers.models.hgnet_v2.modeling_hgnet_v2",
     "HGNetV2Backbone HGNetV2BasicLayer HGNetV2ConvLayer HGNetV2ConvLayerLight HGNetV2Embeddings HGNetV2Encoder "
     "HGNetV2ForImageClassification HGNetV2LearnableAffineBlock HGNetV2PreTrainedModel HGNetV2Stage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_hgnet_v2_modeling_hgnet_v2, in_transformers_utils_hub, NULL)},
    {"transformers.models.hiera.configuration_hiera",
     "HieraConfig", CONFIGURATION},
    {"transformers.models.hiera.modeling_hiera",
     "HieraBackbone HieraDecoder HieraDropPath HieraEmbeddings HieraEncoder HieraForImageClassification "
     "HieraForPreTraining HieraLayer HieraMaskUnitAttention HieraMlp HieraModel HieraMultiScaleHead "
     "HieraPatchEmbeddings HieraPooler HieraPreTrainedModel HieraStage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_hiera_modeling_hiera, in_transformers_utils_hub, NULL)},
    {"transformers.models.higgs_audio_v2.configuration_higgs_audio_v2",
     "HiggsAudioV2Config", CONFIGURATION},
    {"transformers.models.higgs_audio_v2.modeling_higgs_audio_v2",
     "HiggsAudioV2Attention HiggsAudioV2DecoderLayer HiggsAudioV2Embeddings HiggsAudioV2ForConditionalGeneration "
     "HiggsAudioV2MLP HiggsAudioV2Model HiggsAudioV2PreTrainedModel HiggsAudioV2RMSNorm HiggsAudioV2RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_higgs_audio_v2_generation_higgs_audio_v2,
           in_transformers_models_higgs_audio_v2_modeling_higgs_audio_v2, in_transformers_utils_hub, NULL)},
    {"transformers.models.higgs_audio_v2_tokenizer.configuration_higgs_audio_v2_tokenizer",
     "HiggsAudioV2TokenizerConfig", CONFIGURATION},
    {"transformers.models.hrm_text.configuration_hrm_text",
     "HrmTextConfig", CONFIGURATION},
    {"transformers.models.hrm_text.modeling_hrm_text",
     "HrmTextAttention HrmTextDecoderLayer HrmTextForCausalLM HrmTextMLP HrmTextModel HrmTextPreTrainedModel "
     "HrmTextRMSNorm HrmTextRotaryEmbedding HrmTextStack",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_hrm_text_modeling_hrm_text, in_transformers_utils_hub, NULL)},
    {"transformers.models.hubert.configuration_hubert",
     "HubertConfig", CONFIGURATION},
    {"transformers.models.hubert.modeling_hubert",
     "HubertAttention HubertAttnAdapterLayer HubertEncoder HubertEncoderLayer HubertEncoderLayerStableLayerNorm "
     "HubertEncoderStableLayerNorm HubertFeatureEncoder HubertFeatureProjection HubertFeedForward HubertForCTC "
     "HubertForSequenceClassification HubertGroupNormConvLayer HubertLayerNormConvLayer HubertModel "
     "HubertNoLayerNormConvLayer HubertPositionalConvEmbedding HubertPreTrainedModel HubertSamePadLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_hubert_modeling_hubert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.hunyuan_v1_dense.configuration_hunyuan_v1_dense",
     "HunYuanDenseV1Config", CONFIGURATION},
    {"transformers.models.hunyuan_v1_dense.modeling_hunyuan_v1_dense",
     "HunYuanDenseV1Attention HunYuanDenseV1DecoderLayer HunYuanDenseV1ForCausalLM "
     "HunYuanDenseV1ForSequenceClassification HunYuanDenseV1MLP HunYuanDenseV1Model HunYuanDenseV1PreTrainedModel "
     "HunYuanDenseV1RMSNorm HunYuanDenseV1RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils,
           in_transformers_models_hunyuan_v1_dense_modeling_hunyuan_v1_dense, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.hunyuan_v1_moe.configuration_hunyuan_v1_moe",
     "HunYuanMoEV1Config", CONFIGURATION},
    {"transformers.models.hunyuan_v1_moe.modeling_hunyuan_v1_moe",
     "HunYuanMoEV1Attention HunYuanMoEV1DecoderLayer HunYuanMoEV1Experts HunYuanMoEV1ForCausalLM "
     "HunYuanMoEV1ForSequenceClassification HunYuanMoEV1Gate HunYuanMoEV1MLP HunYuanMoEV1Model HunYuanMoEV1Moe "
     "HunYuanMoEV1PreTrainedModel HunYuanMoEV1RMSNorm HunYuanMoEV1RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_hunyuan_v1_moe_modeling_hunyuan_v1_moe,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.hunyuan_vl.configuration_hunyuan_vl",
     "HunYuanVLConfig HunYuanVLTextConfig HunYuanVLVisionConfig", CONFIGURATION},
    {"transformers.models.hunyuan_vl.modeling_hunyuan_vl",
     "HunYuanVLDenseV1Attention HunYuanVLDenseV1DecoderLayer HunYuanVLForConditionalGeneration HunYuanVLMLP "
     "HunYuanVLModel HunYuanVLPreTrainedModel HunYuanVLRMSNorm HunYuanVLRotaryEmbedding HunYuanVLTextModel "
     "HunYuanVLVisionAttention HunYuanVLVisionBlock HunYuanVLVisionMLP HunYuanVLVisionPatchEmbed "
     "HunYuanVLVisionPatchMerger HunYuanVLVisionTransformer",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_hunyuan_vl_modeling_hunyuan_vl, in_transformers_utils_hub, NULL)},
    {"transformers.models.hy_v3.configuration_hy_v3",
     "HYV3Config", CONFIGURATION},
    {"transformers.models.hy_v3.modeling_hy_v3",
     "HYV3Attention HYV3DecoderLayer HYV3Experts HYV3ForCausalLM HYV3MLP HYV3MoE HYV3Model HYV3PreTrainedModel "
     "HYV3RMSNorm HYV3RotaryEmbedding HYV3TopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_hy_v3_modeling_hy_v3, in_transformers_utils_hub, NULL)},
    {"transformers.models.hy_v4.configuration_hy_v4",
     "HYV4Config", CONFIGURATION},
    {"transformers.models.hy_v4.modeling_hy_v4",
     "HYV4Attention HYV4DecoderLayer HYV4Experts HYV4ForCausalLM HYV4HyperConnection HYV4HyperHead HYV4Indexer "
     "HYV4MLP HYV4MoE HYV4Model HYV4PreTrainedModel HYV4RMSNorm HYV4RotaryEmbedding HYV4TopkRouter "
     "HYV4UnweightedRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_hy_v4_modeling_hy_v4, in_transformers_utils_hub, NULL)},
    {"transformers.models.hyperclovax.configuration_hyperclovax",
     "HyperCLOVAXConfig", CONFIGURATION},
    {"transformers.models.hyperclovax.modeling_hyperclovax",
     "HyperCLOVAXAttention HyperCLOVAXDecoderLayer HyperCLOVAXForCausalLM HyperCLOVAXMLP HyperCLOVAXModel "
     "HyperCLOVAXPreTrainedModel HyperCLOVAXRMSNorm HyperCLOVAXRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_hyperclovax_modeling_hyperclovax, in_transformers_utils_hub, NULL)},
    {"transformers.models.ibert.configuration_ibert",
     "IBertConfig", CONFIGURATION},
    {"transformers.models.ibert.modeling_ibert",
     "IBertAttention IBertClassificationHead IBertEmbeddings IBertEncoder IBertForMaskedLM IBertForMultipleChoice "
     "IBertForQuestionAnswering IBertForSequenceClassification IBertForTokenClassification IBertIntermediate "
     "IBertLMHead IBertLayer IBertModel IBertOutput IBertPooler IBertPreTrainedModel IBertSelfAttention "
     "IBertSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_ibert_modeling_ibert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.idefics.configuration_idefics",
     "IdeficsConfig IdeficsPerceiverConfig IdeficsVisionConfig", CONFIGURATION},
    {"transformers.models.idefics.modeling_idefics",
     "IdeficsAttention IdeficsDecoderLayer IdeficsDecoupledEmbedding IdeficsDecoupledLinear "
     "IdeficsForVisionText2Text IdeficsGatedCrossAttentionLayer IdeficsMLP IdeficsModel IdeficsPreTrainedModel "
     "IdeficsRMSNorm IdeficsRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_idefics_modeling_idefics, in_transformers_utils_hub, NULL)},
    {"transformers.models.idefics2.configuration_idefics2",
     "Idefics2Config Idefics2PerceiverConfig Idefics2VisionConfig", CONFIGURATION},
    {"transformers.models.idefics2.modeling_idefics2",
     "Idefics2Connector Idefics2Encoder Idefics2EncoderLayer Idefics2ForConditionalGeneration Idefics2MLP "
     "Idefics2Model Idefics2MultiheadAttentionPoolingHead Idefics2PerceiverAttention Idefics2PerceiverLayer "
     "Idefics2PerceiverResampler Idefics2PreTrainedModel Idefics2RMSNorm Idefics2VisionAttention "
     "Idefics2VisionEmbeddings Idefics2VisionMLP Idefics2VisionTransformer",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_idefics2_modeling_idefics2, in_transformers_utils_hub, NULL)},
    {"transformers.models.idefics3.configuration_idefics3",
     "Idefics3Config Idefics3VisionConfig", CONFIGURATION},
    {"transformers.models.idefics3.modeling_idefics3",
     "Idefics3Connector Idefics3Encoder Idefics3EncoderLayer Idefics3ForConditionalGeneration Idefics3Model "
     "Idefics3PreTrainedModel Idefics3RMSNorm Idefics3SimpleMLP Idefics3VisionAttention Idefics3VisionEmbeddings "
     "Idefics3VisionMLP Idefics3VisionTransformer",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_idefics3_modeling_idefics3, in_transformers_utils_hub, NULL)},
    {"transformers.models.ijepa.configuration_ijepa",
     "IJepaConfig", CONFIGURATION},
    {"transformers.models.ijepa.modeling_ijepa",
     "IJepaAttention IJepaEmbeddings IJepaForImageClassification IJepaLayer IJepaMLP IJepaModel "
     "IJepaPatchEmbeddings IJepaPooler IJepaPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_ijepa_modeling_ijepa,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.imagegpt.configuration_imagegpt",
     "ImageGPTConfig", CONFIGURATION},
    {"transformers.models.imagegpt.modeling_imagegpt",
     "ImageGPTAttention ImageGPTBlock ImageGPTForCausalImageModeling ImageGPTForImageClassification "
     "ImageGPTLayerNorm ImageGPTMLP ImageGPTModel ImageGPTPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_imagegpt_modeling_imagegpt, in_transformers_utils_hub, NULL)},
    {"transformers.models.informer.configuration_informer",
     "InformerConfig", CONFIGURATION},
    {"transformers.models.informer.modeling_informer",
     "InformerAttention InformerConvLayer InformerDecoder InformerDecoderLayer InformerEncoder InformerEncoderLayer "
     "InformerFeatureEmbedder InformerForPrediction InformerMeanScaler InformerModel InformerNOPScaler "
     "InformerPreTrainedModel InformerProbSparseAttention InformerSinusoidalPositionalEmbedding InformerStdScaler "
     "InformerValueEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_informer_modeling_informer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.inkling.configuration_inkling",
     "InklingAudioConfig InklingConfig InklingTextConfig InklingVisionConfig", CONFIGURATION},
    {"transformers.models.inkling.modeling_inkling",
     "InklingAttention InklingAudioModel InklingAudioModelEmbeddings InklingDecoderLayer InklingExperts "
     "InklingForCausalLM InklingForConditionalGeneration InklingMLP InklingMoE InklingModel InklingPreTrainedModel "
     "InklingRMSNorm InklingRelativeLogits InklingSharedExperts InklingShortConvolution InklingTextModel "
     "InklingTopkRouter InklingVisionEncoderLayer InklingVisionModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_inkling_modeling_inkling, in_transformers_utils_hub, NULL)},
    {"transformers.models.instructblip.configuration_instructblip",
     "InstructBlipConfig InstructBlipQFormerConfig InstructBlipVisionConfig", CONFIGURATION},
    {"transformers.models.instructblip.modeling_instructblip",
     "InstructBlipAttention InstructBlipEncoder InstructBlipEncoderLayer InstructBlipForConditionalGeneration "
     "InstructBlipMLP InstructBlipModel InstructBlipPreTrainedModel InstructBlipQFormerAttention "
     "InstructBlipQFormerEmbeddings InstructBlipQFormerEncoder InstructBlipQFormerIntermediate "
     "InstructBlipQFormerLayer InstructBlipQFormerModel InstructBlipQFormerMultiHeadAttention "
     "InstructBlipQFormerOutput InstructBlipQFormerSelfOutput InstructBlipVisionEmbeddings InstructBlipVisionModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_instructblip_modeling_instructblip, in_transformers_utils_hub, NULL)},
    {"transformers.models.instructblipvideo.configuration_instructblipvideo",
     "InstructBlipVideoConfig InstructBlipVideoQFormerConfig InstructBlipVideoVisionConfig", CONFIGURATION},
    {"transformers.models.instructblipvideo.modeling_instructblipvideo",
     "InstructBlipVideoAttention InstructBlipVideoEncoder InstructBlipVideoEncoderLayer "
     "InstructBlipVideoForConditionalGeneration InstructBlipVideoMLP InstructBlipVideoModel "
     "InstructBlipVideoPreTrainedModel InstructBlipVideoQFormerAttention InstructBlipVideoQFormerEmbeddings "
     "InstructBlipVideoQFormerEncoder InstructBlipVideoQFormerIntermediate InstructBlipVideoQFormerLayer "
     "InstructBlipVideoQFormerModel InstructBlipVideoQFormerMultiHeadAttention InstructBlipVideoQFormerOutput "
     "InstructBlipVideoQFormerSelfOutput InstructBlipVideoVisionEmbeddings InstructBlipVideoVisionModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_instructblipvideo_modeling_instructblipvideo, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.internvl.configuration_internvl",
     "InternVLConfig InternVLVisionConfig", CONFIGURATION},
    {"transformers.models.internvl.modeling_internvl",
     "InternVLForConditionalGeneration InternVLModel InternVLMultiModalProjector InternVLPreTrainedModel "
     "InternVLVisionAttention InternVLVisionEmbeddings InternVLVisionEncoder InternVLVisionLayer InternVLVisionMLP "
     "InternVLVisionModel InternVLVisionPatchEmbeddings InternVLVisionPreTrainedModel InternVLVisionRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_internvl_modeling_internvl, in_transformers_utils_hub, NULL)},
    {"transformers.models.jais2.configuration_jais2",
     "Jais2Config", CONFIGURATION},
    {"transformers.models.jais2.modeling_jais2",
     "Jais2Attention Jais2DecoderLayer Jais2ForCausalLM Jais2MLP Jais2Model Jais2PreTrainedModel "
     "Jais2RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_jais2_modeling_jais2, in_transformers_utils_hub, NULL)},
    {"transformers.models.jamba.configuration_jamba",
     "JambaConfig", CONFIGURATION},
    {"transformers.models.jamba.modeling_jamba",
     "JambaAttention JambaAttentionDecoderLayer JambaExperts JambaForCausalLM JambaForSequenceClassification "
     "JambaMLP JambaMambaDecoderLayer JambaMambaMixer JambaModel JambaPreTrainedModel JambaRMSNorm "
     "JambaSparseMoeBlock",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_jamba_modeling_jamba,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.janus.configuration_janus",
     "JanusConfig JanusVQVAEConfig JanusVisionConfig", CONFIGURATION},
    {"transformers.models.janus.modeling_janus",
     "JanusForConditionalGeneration JanusModel JanusPreTrainedModel JanusVQVAE JanusVQVAEAlignerMLP "
     "JanusVQVAEAttnBlock JanusVQVAEConvDownsample JanusVQVAEConvUpsample JanusVQVAEDecoder JanusVQVAEEncoder "
     "JanusVQVAEHead JanusVQVAEMidBlock JanusVQVAEResnetBlock JanusVQVAEVectorQuantizer JanusVisionAlignerMLP "
     "JanusVisionAttention JanusVisionEmbeddings JanusVisionEncoder JanusVisionEncoderLayer JanusVisionMLP "
     "JanusVisionModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_janus_modeling_janus, in_transformers_utils_hub, NULL)},
    {"transformers.models.jetmoe.configuration_jetmoe",
     "JetMoeConfig", CONFIGURATION},
    {"transformers.models.jetmoe.modeling_jetmoe",
     "JetMoeAttention JetMoeDecoderLayer JetMoeForCausalLM JetMoeForSequenceClassification JetMoeMoA JetMoeMoE "
     "JetMoeModel JetMoeParallelExperts JetMoePreTrainedModel JetMoeRMSNorm JetMoeRotaryEmbedding JetMoeTopKGating",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_jetmoe_modeling_jetmoe,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.jina_embeddings_v3.configuration_jina_embeddings_v3",
     "JinaEmbeddingsV3Config", CONFIGURATION},
    {"transformers.models.jina_embeddings_v3.modeling_jina_embeddings_v3",
     "JinaEmbeddingsV3Attention JinaEmbeddingsV3ClassificationHead JinaEmbeddingsV3Embeddings "
     "JinaEmbeddingsV3ForMaskedLM JinaEmbeddingsV3ForQuestionAnswering JinaEmbeddingsV3ForSequenceClassification "
     "JinaEmbeddingsV3ForTokenClassification JinaEmbeddingsV3LMHead JinaEmbeddingsV3Layer JinaEmbeddingsV3MLP "
     "JinaEmbeddingsV3Model JinaEmbeddingsV3Pooler JinaEmbeddingsV3PreTrainedModel JinaEmbeddingsV3RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_jina_embeddings_v3_modeling_jina_embeddings_v3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.kimi_k25.configuration_kimi_k25",
     "Kimi_K25Config Kimi_K25VisionConfig", CONFIGURATION},
    {"transformers.models.kimi_k25.modeling_kimi_k25",
     "Kimi_K25ForConditionalGeneration Kimi_K25Model Kimi_K25MultimodalProjection Kimi_K25PreTrainedModel "
     "Kimi_K25VisionAttention Kimi_K25VisionEncoderLayer Kimi_K25VisionMLP Kimi_K25VisionModel "
     "Kimi_K25VisionPatchEmbed Kimi_K25VisionPositionEmbeddings Kimi_K25VisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_kimi_k25_modeling_kimi_k25, in_transformers_utils_hub, NULL)},
    {"transformers.models.kimi_linear.configuration_kimi_linear",
     "KimiLinearConfig", CONFIGURATION},
    {"transformers.models.kimi_linear.modeling_kimi_linear",
     "KimiLinearAttention KimiLinearDecoderLayer KimiLinearDeltaAttention KimiLinearExperts KimiLinearForCausalLM "
     "KimiLinearForgetGate KimiLinearMLP KimiLinearMoE KimiLinearModel KimiLinearPreTrainedModel KimiLinearRMSNorm "
     "KimiLinearRMSNormGated KimiLinearTopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_kimi_linear_modeling_kimi_linear, in_transformers_utils_hub, NULL)},
    {"transformers.models.kosmos2.configuration_kosmos2",
     "Kosmos2Config Kosmos2TextConfig Kosmos2VisionConfig", CONFIGURATION},
    {"transformers.models.kosmos2.modeling_kosmos2",
     "Kosmos2ForConditionalGeneration Kosmos2ImageToTextProjection Kosmos2Model Kosmos2PreTrainedModel "
     "Kosmos2TextBlock Kosmos2TextFFN Kosmos2TextForCausalLM Kosmos2TextModel "
     "Kosmos2TextSinusoidalPositionalEmbedding Kosmos2TextTransformer Kosmos2VisionAttention "
     "Kosmos2VisionEmbeddings Kosmos2VisionEncoder Kosmos2VisionEncoderLayer Kosmos2VisionMLP Kosmos2VisionModel "
     "Kosmos2VisionTransformer KosmosTextAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_kosmos2_modeling_kosmos2, in_transformers_utils_hub, NULL)},
    {"transformers.models.kosmos2_5.configuration_kosmos2_5",
     "Kosmos2_5Config Kosmos2_5TextConfig Kosmos2_5VisionConfig", CONFIGURATION},
    {"transformers.models.kosmos2_5.modeling_kosmos2_5",
     "Kosmos2_5ForConditionalGeneration Kosmos2_5ImageToTextProjection Kosmos2_5LayerNorm Kosmos2_5Model "
     "Kosmos2_5PreTrainedModel Kosmos2_5TextAttention Kosmos2_5TextBlock Kosmos2_5TextFFN Kosmos2_5TextForCausalLM "
     "Kosmos2_5TextModel Kosmos2_5TextSinusoidalPositionalEmbedding Kosmos2_5TextTransformer "
     "Kosmos2_5VisionAttention Kosmos2_5VisionEmbeddings Kosmos2_5VisionEncoder Kosmos2_5VisionLayer "
     "Kosmos2_5VisionMlp Kosmos2_5VisionModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_kosmos2_5_modeling_kosmos2_5, in_transformers_utils_hub, NULL)},
    {"transformers.models.kyutai_speech_to_text.configuration_kyutai_speech_to_text",
     "KyutaiSpeechToTextConfig", CONFIGURATION},
    {"transformers.models.kyutai_speech_to_text.modeling_kyutai_speech_to_text",
     "KyutaiSpeechToTextAttention KyutaiSpeechToTextConv1dPaddingCache KyutaiSpeechToTextDecoderLayer "
     "KyutaiSpeechToTextEmbeddings KyutaiSpeechToTextFlexibleLinear KyutaiSpeechToTextForConditionalGeneration "
     "KyutaiSpeechToTextGatingMLP KyutaiSpeechToTextLinear KyutaiSpeechToTextModel "
     "KyutaiSpeechToTextPreTrainedModel KyutaiSpeechToTextRMSNorm KyutaiSpeechToTextRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_kyutai_speech_to_text_modeling_kyutai_speech_to_text,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.laguna.configuration_laguna",
     "LagunaConfig", CONFIGURATION},
    {"transformers.models.laguna.modeling_laguna",
     "LagunaAttention LagunaDecoderLayer LagunaExperts LagunaForCausalLM LagunaMLP LagunaModel "
     "LagunaPreTrainedModel LagunaRMSNorm LagunaRotaryEmbedding LagunaSparseMoeBlock LagunaTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_laguna_modeling_laguna, in_transformers_utils_hub, NULL)},
    {"transformers.models.lasr.configuration_lasr",
     "LasrCTCConfig LasrEncoderConfig", CONFIGURATION},
    {"transformers.models.lasr.modeling_lasr",
     "LasrEncoder LasrEncoderAttention LasrEncoderBlock LasrEncoderCTCHead LasrEncoderConvolutionModule "
     "LasrEncoderFeedForward LasrEncoderRotaryEmbedding LasrEncoderSubsampling LasrForCTC LasrPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_lasr_modeling_lasr, in_transformers_utils_hub, NULL)},
    {"transformers.models.layoutlm.configuration_layoutlm",
     "LayoutLMConfig", CONFIGURATION},
    {"transformers.models.layoutlm.modeling_layoutlm",
     "LayoutLMAttention LayoutLMEmbeddings LayoutLMEncoder LayoutLMForMaskedLM LayoutLMForQuestionAnswering "
     "LayoutLMForSequenceClassification LayoutLMForTokenClassification LayoutLMIntermediate "
     "LayoutLMLMPredictionHead LayoutLMLayer LayoutLMModel LayoutLMOnlyMLMHead LayoutLMOutput LayoutLMPooler "
     "LayoutLMPreTrainedModel LayoutLMPredictionHeadTransform LayoutLMSelfAttention LayoutLMSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_layoutlm_modeling_layoutlm,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.layoutlmv2.configuration_layoutlmv2",
     "LayoutLMv2Config", CONFIGURATION},
    {"transformers.models.layoutlmv2.modeling_layoutlmv2",
     "LayoutLMv2Attention LayoutLMv2Embeddings LayoutLMv2Encoder LayoutLMv2ForQuestionAnswering "
     "LayoutLMv2ForSequenceClassification LayoutLMv2ForTokenClassification LayoutLMv2Intermediate LayoutLMv2Layer "
     "LayoutLMv2Model LayoutLMv2Output LayoutLMv2Pooler LayoutLMv2PreTrainedModel LayoutLMv2SelfAttention "
     "LayoutLMv2SelfOutput LayoutLMv2VisualBackbone",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_layoutlmv2_modeling_layoutlmv2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.layoutlmv3.configuration_layoutlmv3",
     "LayoutLMv3Config", CONFIGURATION},
    {"transformers.models.layoutlmv3.modeling_layoutlmv3",
     "LayoutLMv3Attention LayoutLMv3ClassificationHead LayoutLMv3Encoder LayoutLMv3ForQuestionAnswering "
     "LayoutLMv3ForSequenceClassification LayoutLMv3ForTokenClassification LayoutLMv3Intermediate LayoutLMv3Layer "
     "LayoutLMv3Model LayoutLMv3Output LayoutLMv3PatchEmbeddings LayoutLMv3PreTrainedModel LayoutLMv3SelfAttention "
     "LayoutLMv3SelfOutput LayoutLMv3TextEmbeddings",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_layoutlmv3_modeling_layoutlmv3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.layoutxlm.configuration_layoutxlm",
     "LayoutXLMConfig", CONFIGURATION},
    {"transformers.models.led.configuration_led",
     "LEDConfig", CONFIGURATION},
    {"transformers.models.led.modeling_led",
     "LEDClassificationHead LEDDecoder LEDDecoderAttention LEDDecoderLayer LEDEncoder LEDEncoderAttention "
     "LEDEncoderLayer LEDEncoderSelfAttention LEDForConditionalGeneration LEDForQuestionAnswering "
     "LEDLearnedPositionalEmbedding LEDModel LEDPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_led_modeling_led, in_transformers_utils_hub, NULL)},
    {"transformers.models.levit.configuration_levit",
     "LevitConfig", CONFIGURATION},
    {"transformers.models.levit.modeling_levit",
     "LevitAttention LevitAttentionSubsample LevitClassificationLayer LevitConvEmbeddings LevitEncoder "
     "LevitForImageClassification LevitForImageClassificationWithTeacher LevitMLPLayer LevitModel "
     "LevitPatchEmbeddings LevitPreTrainedModel LevitResidualLayer LevitStage LevitSubsample MLPLayerWithBN",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_levit_modeling_levit,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.lfm2.configuration_lfm2",
     "Lfm2Config", CONFIGURATION},
    {"transformers.models.lfm2.modeling_lfm2",
     "Lfm2Attention Lfm2DecoderLayer Lfm2ForCausalLM Lfm2MLP Lfm2Model Lfm2PreTrainedModel Lfm2RMSNorm "
     "Lfm2RotaryEmbedding Lfm2ShortConv",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_lfm2_modeling_lfm2, in_transformers_utils_hub, NULL)},
    {"transformers.models.lfm2_moe.configuration_lfm2_moe",
     "Lfm2MoeConfig", CONFIGURATION},
    {"transformers.models.lfm2_moe.modeling_lfm2_moe",
     "Lfm2MoeAttention Lfm2MoeDecoderLayer Lfm2MoeExperts Lfm2MoeForCausalLM Lfm2MoeMLP Lfm2MoeModel "
     "Lfm2MoePreTrainedModel Lfm2MoeRMSNorm Lfm2MoeRotaryEmbedding Lfm2MoeShortConv Lfm2MoeSparseMoeBlock "
     "Lfm2MoeTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_lfm2_moe_modeling_lfm2_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.lfm2_vl.configuration_lfm2_vl",
     "Lfm2VlConfig", CONFIGURATION},
    {"transformers.models.lfm2_vl.modeling_lfm2_vl",
     "Lfm2VlForConditionalGeneration Lfm2VlModel Lfm2VlMultiModalProjector Lfm2VlPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_lfm2_vl_modeling_lfm2_vl, in_transformers_utils_hub, NULL)},
    {"transformers.models.lightglue.configuration_lightglue",
     "LightGlueConfig", CONFIGURATION},
    {"transformers.models.lightglue.modeling_lightglue",
     "LightGlueAttention LightGlueForKeypointMatching LightGlueMLP LightGlueMatchAssignmentLayer "
     "LightGluePositionalEncoder LightGluePreTrainedModel LightGlueTokenConfidenceLayer LightGlueTransformerLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_lightglue_modeling_lightglue,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.lighton_ocr.configuration_lighton_ocr",
     "LightOnOcrConfig", CONFIGURATION},
    {"transformers.models.lighton_ocr.modeling_lighton_ocr",
     "LightOnOcrForConditionalGeneration LightOnOcrModel LightOnOcrMultiModalProjector LightOnOcrPatchMerger "
     "LightOnOcrPreTrainedModel LightOnOcrRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_lighton_ocr_modeling_lighton_ocr, in_transformers_utils_hub, NULL)},
    {"transformers.models.lilt.configuration_lilt",
     "LiltConfig", CONFIGURATION},
    {"transformers.models.lilt.modeling_lilt",
     "LiltAttention LiltClassificationHead LiltEncoder LiltForQuestionAnswering LiltForSequenceClassification "
     "LiltForTokenClassification LiltIntermediate LiltLayer LiltLayoutEmbeddings LiltModel LiltOutput LiltPooler "
     "LiltPreTrainedModel LiltSelfAttention LiltSelfOutput LiltTextEmbeddings",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_lilt_modeling_lilt,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.llama.configuration_llama",
     "LlamaConfig", CONFIGURATION},
    {"transformers.models.llama.modeling_llama",
     "LlamaAttention LlamaDecoderLayer LlamaForCausalLM LlamaForQuestionAnswering LlamaForSequenceClassification "
     "LlamaForTokenClassification LlamaMLP LlamaModel LlamaPreTrainedModel LlamaRMSNorm LlamaRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_llama_modeling_llama,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.llama4.configuration_llama4",
     "Llama4Config Llama4TextConfig Llama4VisionConfig", CONFIGURATION},
    {"transformers.models.llama4.modeling_llama4",
     "Llama4ForCausalLM Llama4ForConditionalGeneration Llama4MultiModalProjector Llama4PreTrainedModel Llama4Router "
     "Llama4TextAttention Llama4TextDecoderLayer Llama4TextExperts Llama4TextL2Norm Llama4TextMLP Llama4TextModel "
     "Llama4TextMoe Llama4TextRMSNorm Llama4TextRotaryEmbedding Llama4UnfoldConvolution Llama4VisionAttention "
     "Llama4VisionEncoder Llama4VisionEncoderLayer Llama4VisionMLP Llama4VisionMLP2 Llama4VisionModel "
     "Llama4VisionPixelShuffleMLP Llama4VisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_llama4_modeling_llama4, in_transformers_utils_hub, NULL)},
    {"transformers.models.llava.configuration_llava",
     "LlavaConfig", CONFIGURATION},
    {"transformers.models.llava.modeling_llava",
     "LlavaForConditionalGeneration LlavaModel LlavaMultiModalProjector LlavaPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_llava_modeling_llava, in_transformers_utils_hub, NULL)},
    {"transformers.models.llava_next.configuration_llava_next",
     "LlavaNextConfig", CONFIGURATION},
    {"transformers.models.llava_next.modeling_llava_next",
     "LlavaNextForConditionalGeneration LlavaNextModel LlavaNextMultiModalProjector LlavaNextPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_llava_next_modeling_llava_next, in_transformers_utils_hub, NULL)},
    {"transformers.models.llava_next_video.configuration_llava_next_video",
     "LlavaNextVideoConfig", CONFIGURATION},
    {"transformers.models.llava_next_video.modeling_llava_next_video",
     "LlavaNextVideoForConditionalGeneration LlavaNextVideoModel LlavaNextVideoMultiModalProjector "
     "LlavaNextVideoPooler LlavaNextVideoPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_llava_next_video_modeling_llava_next_video, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.llava_onevision.configuration_llava_onevision",
     "LlavaOnevisionConfig", CONFIGURATION},
    {"transformers.models.llava_onevision.modeling_llava_onevision",
     "LlavaOnevisionForConditionalGeneration LlavaOnevisionModel LlavaOnevisionMultiModalProjector "
     "LlavaOnevisionPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_llava_onevision_modeling_llava_onevision, in_transformers_utils_hub, NULL)},
    {"transformers.models.longcat_flash.configuration_longcat_flash",
     "LongcatFlashConfig", CONFIGURATION},
    {"transformers.models.longcat_flash.modeling_longcat_flash",
     "LongcatFlashDecoderLayer LongcatFlashExperts LongcatFlashForCausalLM LongcatFlashMLA LongcatFlashMLP "
     "LongcatFlashMoE LongcatFlashModel LongcatFlashPreTrainedModel LongcatFlashRMSNorm LongcatFlashRotaryEmbedding "
     "LongcatFlashTopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_longcat_flash_modeling_longcat_flash, in_transformers_utils_hub, NULL)},
    {"transformers.models.longformer.configuration_longformer",
     "LongformerConfig", CONFIGURATION},
    {"transformers.models.longformer.modeling_longformer",
     "LongformerAttention LongformerClassificationHead LongformerEmbeddings LongformerEncoder LongformerForMaskedLM "
     "LongformerForMultipleChoice LongformerForQuestionAnswering LongformerForSequenceClassification "
     "LongformerForTokenClassification LongformerIntermediate LongformerLMHead LongformerLayer LongformerModel "
     "LongformerOutput LongformerPooler LongformerPreTrainedModel LongformerSelfAttention LongformerSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_longformer_modeling_longformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.longt5.configuration_longt5",
     "LongT5Config", CONFIGURATION},
    {"transformers.models.longt5.modeling_longt5",
     "LongT5Attention LongT5Block LongT5DenseActDense LongT5DenseGatedActDense LongT5EncoderModel "
     "LongT5ForConditionalGeneration LongT5LayerCrossAttention LongT5LayerFF LongT5LayerLocalSelfAttention "
     "LongT5LayerNorm LongT5LayerSelfAttention LongT5LayerTransientGlobalSelfAttention LongT5LocalAttention "
     "LongT5Model LongT5PreTrainedModel LongT5Stack LongT5TransientGlobalAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_longt5_modeling_longt5, in_transformers_utils_hub, NULL)},
    {"transformers.models.luke.configuration_luke",
     "LukeConfig", CONFIGURATION},
    {"transformers.models.luke.modeling_luke",
     "EntityPredictionHead EntityPredictionHeadTransform LukeAttention LukeEmbeddings LukeEncoder "
     "LukeEntityEmbeddings LukeForEntityClassification LukeForEntityPairClassification "
     "LukeForEntitySpanClassification LukeForMaskedLM LukeForMultipleChoice LukeForQuestionAnswering "
     "LukeForSequenceClassification LukeForTokenClassification LukeIntermediate LukeLMHead LukeLayer LukeModel "
     "LukeOutput LukePooler LukePreTrainedModel LukeSelfAttention LukeSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_luke_modeling_luke,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.lw_detr.configuration_lw_detr",
     "LwDetrConfig LwDetrViTConfig", CONFIGURATION},
    {"transformers.models.lw_detr.modeling_lw_detr",
     "LwDetrAttention LwDetrC2FLayer LwDetrConvEncoder LwDetrConvNormLayer LwDetrDecoder LwDetrDecoderLayer "
     "LwDetrForObjectDetection LwDetrLayerNorm LwDetrMLP LwDetrMLPPredictionHead LwDetrModel "
     "LwDetrMultiScaleProjector LwDetrMultiscaleDeformableAttention LwDetrPreTrainedModel LwDetrRepVggBlock "
     "LwDetrSamplingLayer LwDetrScaleProjector LwDetrViTAttention LwDetrViTBackbone LwDetrViTEmbeddings "
     "LwDetrViTEncoder LwDetrViTLayer LwDetrViTMlp LwDetrViTPreTrainedModel MultiScaleDeformableAttention",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_lw_detr_modeling_lw_detr, in_transformers_utils_hub, NULL)},
    {"transformers.models.lxmert.configuration_lxmert",
     "LxmertConfig", CONFIGURATION},
    {"transformers.models.lxmert.modeling_lxmert",
     "GeLU LxmertAttention LxmertAttentionOutput LxmertCrossAttentionLayer LxmertEmbeddings LxmertEncoder "
     "LxmertForPreTraining LxmertForQuestionAnswering LxmertIntermediate LxmertLMPredictionHead LxmertLayer "
     "LxmertModel LxmertOutput LxmertPooler LxmertPreTrainedModel LxmertPreTrainingHeads "
     "LxmertPredictionHeadTransform LxmertSelfAttentionLayer LxmertVisualAnswerHead LxmertVisualFeatureEncoder "
     "LxmertVisualObjHead LxmertXLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_lxmert_modeling_lxmert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.m2m_100.configuration_m2m_100",
     "M2M100Config", CONFIGURATION},
    {"transformers.models.m2m_100.modeling_m2m_100",
     "M2M100Attention M2M100Decoder M2M100DecoderLayer M2M100Encoder M2M100EncoderLayer "
     "M2M100ForConditionalGeneration M2M100Model M2M100PreTrainedModel M2M100ScaledWordEmbedding "
     "M2M100SinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_m2m_100_modeling_m2m_100, in_transformers_utils_hub, NULL)},
    {"transformers.models.mamba.configuration_mamba",
     "MambaConfig", CONFIGURATION},
    {"transformers.models.mamba.modeling_mamba",
     "MambaBlock MambaForCausalLM MambaMixer MambaModel MambaPreTrainedModel MambaRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mamba_modeling_mamba, in_transformers_utils_hub, NULL)},
    {"transformers.models.mamba2.configuration_mamba2",
     "Mamba2Config", CONFIGURATION},
    {"transformers.models.mamba2.modeling_mamba2",
     "Mamba2Block Mamba2ForCausalLM Mamba2Mixer Mamba2Model Mamba2PreTrainedModel Mamba2RMSNorm MambaRMSNormGated",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mamba2_modeling_mamba2, in_transformers_utils_hub, NULL)},
    {"transformers.models.marian.configuration_marian",
     "MarianConfig", CONFIGURATION},
    {"transformers.models.marian.modeling_marian",
     "MarianAttention MarianDecoder MarianDecoderLayer MarianDecoderWrapper MarianEncoder MarianEncoderLayer "
     "MarianForCausalLM MarianMTModel MarianModel MarianPreTrainedModel MarianSinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_marian_modeling_marian, in_transformers_utils_hub, NULL)},
    {"transformers.models.markuplm.configuration_markuplm",
     "MarkupLMConfig", CONFIGURATION},
    {"transformers.models.markuplm.modeling_markuplm",
     "MarkupLMAttention MarkupLMEmbeddings MarkupLMEncoder MarkupLMForQuestionAnswering "
     "MarkupLMForSequenceClassification MarkupLMForTokenClassification MarkupLMIntermediate "
     "MarkupLMLMPredictionHead MarkupLMLayer MarkupLMModel MarkupLMOnlyMLMHead MarkupLMOutput MarkupLMPooler "
     "MarkupLMPreTrainedModel MarkupLMPredictionHeadTransform MarkupLMSelfAttention MarkupLMSelfOutput "
     "XPathEmbeddings",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_markuplm_modeling_markuplm,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mask2former.configuration_mask2former",
     "Mask2FormerConfig", CONFIGURATION},
    {"transformers.models.mask2former.modeling_mask2former",
     "Mask2FormerAttention Mask2FormerForUniversalSegmentation Mask2FormerHungarianMatcher Mask2FormerLoss "
     "Mask2FormerMLPPredictionHead Mask2FormerMaskPredictor Mask2FormerMaskedAttentionDecoder "
     "Mask2FormerMaskedAttentionDecoderLayer Mask2FormerModel Mask2FormerPixelDecoder "
     "Mask2FormerPixelDecoderEncoderLayer Mask2FormerPixelDecoderEncoderMultiscaleDeformableAttention "
     "Mask2FormerPixelDecoderEncoderOnly Mask2FormerPixelLevelModule Mask2FormerPreTrainedModel "
     "Mask2FormerPredictionBlock Mask2FormerSinePositionEmbedding Mask2FormerTransformerModule",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mask2former_modeling_mask2former,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.maskformer.configuration_maskformer",
     "MaskFormerConfig MaskFormerDetrConfig", CONFIGURATION},
    {"transformers.models.maskformer.configuration_maskformer_swin",
     "MaskFormerSwinConfig", CONFIGURATION},
    {"transformers.models.maskformer.modeling_maskformer",
     "MaskFormerDetrConvBlock MaskFormerDetrCrossAttention MaskFormerDetrDecoder MaskFormerDetrDecoderLayer "
     "MaskFormerDetrFPNFusionStage MaskFormerDetrLearnedPositionEmbedding MaskFormerDetrMHAttentionMap "
     "MaskFormerDetrMLP MaskFormerDetrMaskHeadSmallConv MaskFormerDetrPreTrainedModel MaskFormerDetrSelfAttention "
     "MaskFormerFPNConvLayer MaskFormerFPNLayer MaskFormerFPNModel MaskFormerForInstanceSegmentation "
     "MaskFormerHungarianMatcher MaskFormerLoss MaskFormerModel MaskFormerPixelDecoder MaskFormerPixelLevelModule "
     "MaskFormerPreTrainedModel MaskFormerSinePositionEmbedding MaskFormerTransformerModule "
     "MaskformerMLPPredictionHead PredictionBlock",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_maskformer_modeling_maskformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.maskformer.modeling_maskformer_swin",
     "MaskFormerDropPath MaskFormerSwinAttention MaskFormerSwinBackbone MaskFormerSwinEmbeddings "
     "MaskFormerSwinEncoder MaskFormerSwinIntermediate MaskFormerSwinLayer MaskFormerSwinModel MaskFormerSwinOutput "
     "MaskFormerSwinPatchEmbeddings MaskFormerSwinPatchMerging MaskFormerSwinPreTrainedModel "
     "MaskFormerSwinSelfAttention MaskFormerSwinSelfOutput MaskFormerSwinStage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_maskformer_modeling_maskformer_swin, in_transformers_utils_hub, NULL)},
    {"transformers.models.mbart.configuration_mbart",
     "MBartConfig", CONFIGURATION},
    {"transformers.models.mbart.modeling_mbart",
     "MBartAttention MBartClassificationHead MBartDecoder MBartDecoderLayer MBartDecoderWrapper MBartEncoder "
     "MBartEncoderLayer MBartForCausalLM MBartForConditionalGeneration MBartForQuestionAnswering "
     "MBartForSequenceClassification MBartLearnedPositionalEmbedding MBartModel MBartPreTrainedModel "
     "MBartScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mbart_modeling_mbart, in_transformers_utils_hub, NULL)},
    {"transformers.models.megatron_bert.configuration_megatron_bert",
     "MegatronBertConfig", CONFIGURATION},
    {"transformers.models.megatron_bert.modeling_megatron_bert",
     "MegatronBertAttention MegatronBertEmbeddings MegatronBertEncoder MegatronBertForCausalLM "
     "MegatronBertForMaskedLM MegatronBertForMultipleChoice MegatronBertForNextSentencePrediction "
     "MegatronBertForPreTraining MegatronBertForQuestionAnswering MegatronBertForSequenceClassification "
     "MegatronBertForTokenClassification MegatronBertIntermediate MegatronBertLMPredictionHead MegatronBertLayer "
     "MegatronBertModel MegatronBertOnlyMLMHead MegatronBertOnlyNSPHead MegatronBertOutput MegatronBertPooler "
     "MegatronBertPreTrainedModel MegatronBertPreTrainingHeads MegatronBertPredictionHeadTransform "
     "MegatronBertSelfAttention MegatronBertSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_megatron_bert_modeling_megatron_bert, in_transformers_utils_hub, NULL)},
    {"transformers.models.mellum.configuration_mellum",
     "MellumConfig", CONFIGURATION},
    {"transformers.models.mellum.modeling_mellum",
     "MellumAttention MellumDecoderLayer MellumExperts MellumForCausalLM MellumMLP MellumModel "
     "MellumPreTrainedModel MellumRMSNorm MellumRotaryEmbedding MellumSparseMoeBlock MellumTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mellum_modeling_mellum, in_transformers_utils_hub, NULL)},
    {"transformers.models.metaclip_2.configuration_metaclip_2",
     "MetaClip2Config MetaClip2TextConfig MetaClip2VisionConfig", CONFIGURATION},
    {"transformers.models.metaclip_2.modeling_metaclip_2",
     "MetaClip2Attention MetaClip2Encoder MetaClip2EncoderLayer MetaClip2ForImageClassification MetaClip2MLP "
     "MetaClip2Model MetaClip2PreTrainedModel MetaClip2TextEmbeddings MetaClip2TextModel "
     "MetaClip2TextModelWithProjection MetaClip2VisionEmbeddings MetaClip2VisionModel "
     "MetaClip2VisionModelWithProjection",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_metaclip_2_modeling_metaclip_2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mgp_str.configuration_mgp_str",
     "MgpstrConfig", CONFIGURATION},
    {"transformers.models.mgp_str.modeling_mgp_str",
     "MgpStrDropPath MgpstrA3Module MgpstrAttention MgpstrEmbeddings MgpstrEncoder MgpstrForSceneTextRecognition "
     "MgpstrLayer MgpstrMlp MgpstrModel MgpstrPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mgp_str_modeling_mgp_str,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mimi.configuration_mimi",
     "MimiConfig", CONFIGURATION},
    {"transformers.models.mimi.modeling_mimi",
     "MimiAttention MimiConv1d MimiConv1dPaddingCache MimiConvTranspose1d MimiDecoder MimiEncoder "
     "MimiEuclideanCodebook MimiLayerScale MimiMLP MimiModel MimiPreTrainedModel MimiResidualVectorQuantizer "
     "MimiResnetBlock MimiRotaryEmbedding MimiSplitResidualVectorQuantizer MimiTransformerLayer "
     "MimiTransformerModel MimiVectorQuantization",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mimi_modeling_mimi,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mimo_v2_flash.configuration_mimo_v2_flash",
     "MiMoV2FlashConfig", CONFIGURATION},
    {"transformers.models.mimo_v2_flash.modeling_mimo_v2_flash",
     "MiMoV2FlashAttention MiMoV2FlashDecoderLayer MiMoV2FlashExperts MiMoV2FlashForCausalLM MiMoV2FlashMLP "
     "MiMoV2FlashMoE MiMoV2FlashModel MiMoV2FlashPreTrainedModel MiMoV2FlashRMSNorm MiMoV2FlashRotaryEmbedding "
     "MiMoV2FlashTopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mimo_v2_flash_modeling_mimo_v2_flash, in_transformers_utils_hub, NULL)},
    {"transformers.models.minicpm3.configuration_minicpm3",
     "MiniCPM3Config", CONFIGURATION},
    {"transformers.models.minicpm3.modeling_minicpm3",
     "MiniCPM3Attention MiniCPM3DecoderLayer MiniCPM3ForCausalLM MiniCPM3ForSequenceClassification MiniCPM3MLP "
     "MiniCPM3Model MiniCPM3PreTrainedModel MiniCPM3RMSNorm MiniCPM3RotaryEmbedding MiniCPM3ScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_minicpm3_modeling_minicpm3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.minicpmv4_6.configuration_minicpmv4_6",
     "MiniCPMV4_6Config MiniCPMV4_6VisionConfig", CONFIGURATION},
    {"transformers.models.minicpmv4_6.modeling_minicpmv4_6",
     "MiniCPMV4_6DownsampleMLP MiniCPMV4_6ForConditionalGeneration MiniCPMV4_6Merger MiniCPMV4_6Model "
     "MiniCPMV4_6PreTrainedModel MiniCPMV4_6ViTWindowAttentionMerger MiniCPMV4_6VisionAttention "
     "MiniCPMV4_6VisionEmbeddings MiniCPMV4_6VisionEncoder MiniCPMV4_6VisionEncoderLayer MiniCPMV4_6VisionMLP "
     "MiniCPMV4_6VisionModel MiniCPMV4_6VisionPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_minicpmv4_6_modeling_minicpmv4_6, in_transformers_utils_hub, NULL)},
    {"transformers.models.minimax.configuration_minimax",
     "MiniMaxConfig", CONFIGURATION},
    {"transformers.models.minimax.modeling_minimax",
     "MiniMaxAttention MiniMaxCache MiniMaxDecoderLayer MiniMaxExperts MiniMaxForCausalLM "
     "MiniMaxForQuestionAnswering MiniMaxForSequenceClassification MiniMaxForTokenClassification "
     "MiniMaxLightningAttention MiniMaxModel MiniMaxPreTrainedModel MiniMaxRMSNorm MiniMaxRotaryEmbedding "
     "MiniMaxSparseMoeBlock MiniMaxTopKRouter",
     PLAIN(in_transformers_cache_utils, in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_minimax_modeling_minimax,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.minimax_m2.configuration_minimax_m2",
     "MiniMaxM2Config", CONFIGURATION},
    {"transformers.models.minimax_m2.modeling_minimax_m2",
     "MiniMaxM2Attention MiniMaxM2DecoderLayer MiniMaxM2Experts MiniMaxM2ForCausalLM MiniMaxM2Model "
     "MiniMaxM2PreTrainedModel MiniMaxM2RMSNorm MiniMaxM2RotaryEmbedding MiniMaxM2SparseMoeBlock "
     "MiniMaxM2TopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_minimax_m2_modeling_minimax_m2, in_transformers_utils_hub, NULL)},
    {"transformers.models.minimax_m3_vl.configuration_minimax_m3_vl",
     "MiniMaxM3VLConfig MiniMaxM3VLTextConfig MiniMaxM3VLVisionConfig", CONFIGURATION},
    {"transformers.models.minimax_m3_vl.modeling_minimax_m3_vl",
     "MiniMaxM3SparseForConditionalGeneration MiniMaxM3VLAttention MiniMaxM3VLDecoderLayer MiniMaxM3VLDenseMLP "
     "MiniMaxM3VLExperts MiniMaxM3VLForCausalLM MiniMaxM3VLIndexer MiniMaxM3VLModel MiniMaxM3VLMultiModalProjector "
     "MiniMaxM3VLPreTrainedModel MiniMaxM3VLRMSNorm MiniMaxM3VLRotaryEmbedding MiniMaxM3VLSparseCacheLayer "
     "MiniMaxM3VLSparseMoeBlock MiniMaxM3VLSparseStaticCacheLayer MiniMaxM3VLTextModel MiniMaxM3VLTopKRouter "
     "MiniMaxM3VLVisionAttention MiniMaxM3VLVisionEmbeddings MiniMaxM3VLVisionEncoderLayer MiniMaxM3VLVisionMLP "
     "MiniMaxM3VLVisionModel MiniMaxM3VLVisionRotaryEmbedding",
     PLAIN(in_transformers_cache_utils, in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_minimax_m3_vl_modeling_minimax_m3_vl, in_transformers_utils_hub, NULL)},
    {"transformers.models.ministral.configuration_ministral",
     "MinistralConfig", CONFIGURATION},
    {"transformers.models.ministral.modeling_ministral",
     "MinistralAttention MinistralDecoderLayer MinistralForCausalLM MinistralForQuestionAnswering "
     "MinistralForSequenceClassification MinistralForTokenClassification MinistralMLP MinistralModel "
     "MinistralPreTrainedModel MinistralRMSNorm MinistralRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_ministral_modeling_ministral,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.ministral3.configuration_ministral3",
     "Ministral3Config", CONFIGURATION},
    {"transformers.models.ministral3.modeling_ministral3",
     "Ministral3Attention Ministral3DecoderLayer Ministral3ForCausalLM Ministral3ForQuestionAnswering "
     "Ministral3ForSequenceClassification Ministral3ForTokenClassification Ministral3MLP Ministral3Model "
     "Ministral3PreTrainedModel Ministral3RMSNorm Ministral3RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_ministral3_modeling_ministral3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mistral.configuration_mistral",
     "MistralConfig", CONFIGURATION},
    {"transformers.models.mistral.modeling_mistral",
     "MistralAttention MistralDecoderLayer MistralForCausalLM MistralForQuestionAnswering "
     "MistralForSequenceClassification MistralForTokenClassification MistralMLP MistralModel MistralPreTrainedModel "
     "MistralRMSNorm MistralRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_mistral_modeling_mistral,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mistral3.configuration_mistral3",
     "Mistral3Config", CONFIGURATION},
    {"transformers.models.mistral3.modeling_mistral3",
     "Mistral3ForConditionalGeneration Mistral3Model Mistral3MultiModalProjector Mistral3PatchMerger "
     "Mistral3PreTrainedModel Mistral3RMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mistral3_modeling_mistral3, in_transformers_utils_hub, NULL)},
    {"transformers.models.mistral4.configuration_mistral4",
     "Mistral4Config", CONFIGURATION},
    {"transformers.models.mistral4.modeling_mistral4",
     "Mistral4Attention Mistral4DecoderLayer Mistral4Experts Mistral4ForCausalLM Mistral4ForSequenceClassification "
     "Mistral4ForTokenClassification Mistral4MLP Mistral4MoE Mistral4Model Mistral4PreTrainedModel Mistral4RMSNorm "
     "Mistral4RotaryEmbedding Mistral4TopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_mistral4_modeling_mistral4,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mixtral.configuration_mixtral",
     "MixtralConfig", CONFIGURATION},
    {"transformers.models.mixtral.modeling_mixtral",
     "MixtralAttention MixtralDecoderLayer MixtralExperts MixtralForCausalLM MixtralForQuestionAnswering "
     "MixtralForSequenceClassification MixtralForTokenClassification MixtralModel MixtralPreTrainedModel "
     "MixtralRMSNorm MixtralRotaryEmbedding MixtralSparseMoeBlock MixtralTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_mixtral_modeling_mixtral,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mlcd.configuration_mlcd",
     "MLCDVisionConfig", CONFIGURATION},
    {"transformers.models.mlcd.modeling_mlcd",
     "MLCDAttention MLCDEncoder MLCDEncoderLayer MLCDMLP MLCDPreTrainedModel MLCDRotaryEmbedding "
     "MLCDVisionEmbeddings MLCDVisionModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mlcd_modeling_mlcd,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mllama.configuration_mllama",
     "MllamaConfig MllamaTextConfig MllamaVisionConfig", CONFIGURATION},
    {"transformers.models.mllama.modeling_mllama",
     "MllamaCrossAttentionDecoderLayer MllamaForCausalLM MllamaForConditionalGeneration MllamaModel "
     "MllamaPreTrainedModel MllamaPrecomputedAspectRatioEmbedding MllamaPrecomputedPositionEmbedding "
     "MllamaRotaryEmbedding MllamaSelfAttentionDecoderLayer MllamaTextCrossAttention MllamaTextMLP MllamaTextModel "
     "MllamaTextRMSNorm MllamaTextSelfAttention MllamaVisionAttention MllamaVisionEncoder MllamaVisionEncoderLayer "
     "MllamaVisionMLP MllamaVisionModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mllama_modeling_mllama, in_transformers_utils_hub, NULL)},
    {"transformers.models.mm_grounding_dino.configuration_mm_grounding_dino",
     "MMGroundingDinoConfig", CONFIGURATION},
    {"transformers.models.mm_grounding_dino.modeling_mm_grounding_dino",
     "MMGroundingDinoBiMultiHeadAttention MMGroundingDinoContrastiveEmbedding MMGroundingDinoConvEncoder "
     "MMGroundingDinoConvModel MMGroundingDinoDecoder MMGroundingDinoDecoderLayer MMGroundingDinoDeformableLayer "
     "MMGroundingDinoDropPath MMGroundingDinoEncoder MMGroundingDinoEncoderLayer MMGroundingDinoForObjectDetection "
     "MMGroundingDinoFrozenBatchNorm2d MMGroundingDinoFusionLayer MMGroundingDinoLearnedPositionEmbedding "
     "MMGroundingDinoMLPPredictionHead MMGroundingDinoModel MMGroundingDinoMultiheadAttention "
     "MMGroundingDinoMultiscaleDeformableAttention MMGroundingDinoPreTrainedModel "
     "MMGroundingDinoSinePositionEmbedding MMGroundingDinoTextEnhancerLayer MultiScaleDeformableAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_mm_grounding_dino_modeling_mm_grounding_dino, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.mobilebert.configuration_mobilebert",
     "MobileBertConfig", CONFIGURATION},
    {"transformers.models.mobilebert.modeling_mobilebert",
     "Bottleneck BottleneckLayer FFNLayer FFNOutput MobileBertAttention MobileBertEmbeddings MobileBertEncoder "
     "MobileBertForMaskedLM MobileBertForMultipleChoice MobileBertForNextSentencePrediction "
     "MobileBertForPreTraining MobileBertForQuestionAnswering MobileBertForSequenceClassification "
     "MobileBertForTokenClassification MobileBertIntermediate MobileBertLMPredictionHead MobileBertLayer "
     "MobileBertModel MobileBertOnlyMLMHead MobileBertOnlyNSPHead MobileBertOutput MobileBertPooler "
     "MobileBertPreTrainedModel MobileBertPreTrainingHeads MobileBertPredictionHeadTransform "
     "MobileBertSelfAttention MobileBertSelfOutput NoNorm OutputBottleneck",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mobilebert_modeling_mobilebert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mobilenet_v1.configuration_mobilenet_v1",
     "MobileNetV1Config", CONFIGURATION},
    {"transformers.models.mobilenet_v1.modeling_mobilenet_v1",
     "MobileNetV1ConvLayer MobileNetV1ForImageClassification MobileNetV1Model MobileNetV1PreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mobilenet_v1_modeling_mobilenet_v1,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mobilenet_v2.configuration_mobilenet_v2",
     "MobileNetV2Config", CONFIGURATION},
    {"transformers.models.mobilenet_v2.modeling_mobilenet_v2",
     "MobileNetV2ConvLayer MobileNetV2DeepLabV3Plus MobileNetV2ForImageClassification "
     "MobileNetV2ForSemanticSegmentation MobileNetV2InvertedResidual MobileNetV2Model MobileNetV2PreTrainedModel "
     "MobileNetV2Stem",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mobilenet_v2_modeling_mobilenet_v2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mobilevit.configuration_mobilevit",
     "MobileViTConfig", CONFIGURATION},
    {"transformers.models.mobilevit.modeling_mobilevit",
     "MobileViTASPP MobileViTASPPPooling MobileViTAttention MobileViTConvLayer MobileViTDeepLabV3 MobileViTEncoder "
     "MobileViTForImageClassification MobileViTForSemanticSegmentation MobileViTIntermediate "
     "MobileViTInvertedResidual MobileViTLayer MobileViTMobileNetLayer MobileViTModel MobileViTOutput "
     "MobileViTPreTrainedModel MobileViTSelfAttention MobileViTSelfOutput MobileViTTransformer "
     "MobileViTTransformerLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mobilevit_modeling_mobilevit,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mobilevitv2.configuration_mobilevitv2",
     "MobileViTV2Config", CONFIGURATION},
    {"transformers.models.mobilevitv2.modeling_mobilevitv2",
     "MobileViTV2ASPP MobileViTV2ASPPPooling MobileViTV2ConvLayer MobileViTV2DeepLabV3 MobileViTV2Encoder "
     "MobileViTV2FFN MobileViTV2ForImageClassification MobileViTV2ForSemanticSegmentation "
     "MobileViTV2InvertedResidual MobileViTV2Layer MobileViTV2LinearSelfAttention MobileViTV2MobileNetLayer "
     "MobileViTV2Model MobileViTV2PreTrainedModel MobileViTV2Transformer MobileViTV2TransformerLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mobilevitv2_modeling_mobilevitv2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.modernbert.configuration_modernbert",
     "ModernBertConfig", CONFIGURATION},
    {"transformers.models.modernbert.modeling_modernbert",
     "ModernBertAttention ModernBertEmbeddings ModernBertEncoderLayer ModernBertForMaskedLM "
     "ModernBertForMultipleChoice ModernBertForQuestionAnswering ModernBertForSequenceClassification "
     "ModernBertForTokenClassification ModernBertMLP ModernBertModel ModernBertPreTrainedModel "
     "ModernBertPredictionHead ModernBertRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_modernbert_modeling_modernbert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.modernbert_decoder.configuration_modernbert_decoder",
     "ModernBertDecoderConfig", CONFIGURATION},
    {"transformers.models.modernbert_decoder.modeling_modernbert_decoder",
     "ModernBertDecoderAttention ModernBertDecoderEmbeddings ModernBertDecoderForCausalLM "
     "ModernBertDecoderForSequenceClassification ModernBertDecoderLayer ModernBertDecoderMLP ModernBertDecoderModel "
     "ModernBertDecoderPreTrainedModel ModernBertDecoderPredictionHead ModernBertDecoderRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_modernbert_decoder_modeling_modernbert_decoder,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.modernvbert.configuration_modernvbert",
     "ModernVBertConfig", CONFIGURATION},
    {"transformers.models.modernvbert.modeling_modernvbert",
     "ModernVBertConnector ModernVBertForMaskedLM ModernVBertForSequenceClassification "
     "ModernVBertForTokenClassification ModernVBertModel ModernVBertPreTrainedModel ModernVBertPredictionHead",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_modernvbert_modeling_modernvbert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.moonshine.configuration_moonshine",
     "MoonshineConfig", CONFIGURATION},
    {"transformers.models.moonshine.modeling_moonshine",
     "MoonshineAttention MoonshineDecoder MoonshineDecoderLayer MoonshineDecoderMLP MoonshineEncoder "
     "MoonshineEncoderLayer MoonshineEncoderMLP MoonshineForConditionalGeneration MoonshineModel "
     "MoonshinePreTrainedModel MoonshineRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_moonshine_modeling_moonshine, in_transformers_utils_hub, NULL)},
    {"transformers.models.moonshine_streaming.configuration_moonshine_streaming",
     "MoonshineStreamingConfig MoonshineStreamingEncoderConfig", CONFIGURATION},
    {"transformers.models.moonshine_streaming.modeling_moonshine_streaming",
     "MoonshinMoonshineStreamingDecoderMLP MoonshineStreamingAsinhCompression MoonshineStreamingAttention "
     "MoonshineStreamingCausalConv1d MoonshineStreamingDecoder MoonshineStreamingDecoderLayer "
     "MoonshineStreamingDecoderMLP MoonshineStreamingEncoder MoonshineStreamingEncoderAttention "
     "MoonshineStreamingEncoderEmbedder MoonshineStreamingEncoderLayer MoonshineStreamingEncoderMLP "
     "MoonshineStreamingForConditionalGeneration MoonshineStreamingFrameCMVN MoonshineStreamingLayerNorm "
     "MoonshineStreamingModel MoonshineStreamingPreTrainedModel MoonshineStreamingRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_moonshine_streaming_modeling_moonshine_streaming,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.moshi.configuration_moshi",
     "MoshiConfig MoshiDepthConfig", CONFIGURATION},
    {"transformers.models.moshi.modeling_moshi",
     "MoshiAttention MoshiDecoderLayer MoshiDepthDecoder MoshiFlexibleLinear MoshiForCausalLM "
     "MoshiForConditionalGeneration MoshiGatingMLP MoshiLinear MoshiModel MoshiPreTrainedModel MoshiRMSNorm "
     "MoshiRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_moshi_modeling_moshi, in_transformers_utils_hub, NULL)},
    {"transformers.models.mpnet.configuration_mpnet",
     "MPNetConfig", CONFIGURATION},
    {"transformers.models.mpnet.modeling_mpnet",
     "MPNetAttention MPNetClassificationHead MPNetEmbeddings MPNetEncoder MPNetForMaskedLM MPNetForMultipleChoice "
     "MPNetForQuestionAnswering MPNetForSequenceClassification MPNetForTokenClassification MPNetIntermediate "
     "MPNetLMHead MPNetLayer MPNetModel MPNetOutput MPNetPooler MPNetPreTrainedModel MPNetSelfAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mpnet_modeling_mpnet,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mpt.configuration_mpt",
     "MptAttentionConfig MptConfig", CONFIGURATION},
    {"transformers.models.mpt.modeling_mpt",
     "MptAttention MptBlock MptForCausalLM MptForQuestionAnswering MptForSequenceClassification "
     "MptForTokenClassification MptMLP MptModel MptPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mpt_modeling_mpt, in_transformers_utils_hub, NULL)},
    {"transformers.models.mra.configuration_mra",
     "MraConfig", CONFIGURATION},
    {"transformers.models.mra.modeling_mra",
     "MraAttention MraClassificationHead MraEmbeddings MraEncoder MraForMaskedLM MraForMultipleChoice "
     "MraForQuestionAnswering MraForSequenceClassification MraForTokenClassification MraIntermediate "
     "MraLMPredictionHead MraLayer MraModel MraOnlyMLMHead MraOutput MraPreTrainedModel MraPredictionHeadTransform "
     "MraReduceSum MraSelfAttention MraSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_mra_modeling_mra,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.mt5.configuration_mt5",
     "MT5Config", CONFIGURATION},
    {"transformers.models.mt5.modeling_mt5",
     "MT5Attention MT5Block MT5ClassificationHead MT5DenseActDense MT5DenseGatedActDense MT5EncoderModel "
     "MT5ForConditionalGeneration MT5ForQuestionAnswering MT5ForSequenceClassification MT5ForTokenClassification "
     "MT5LayerCrossAttention MT5LayerFF MT5LayerNorm MT5LayerSelfAttention MT5Model MT5PreTrainedModel MT5Stack",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mt5_modeling_mt5, in_transformers_utils_hub, NULL)},
    {"transformers.models.muse_glimmer.configuration_muse_glimmer",
     "MuseGlimmerConfig MuseGlimmerTextConfig MuseGlimmerVisionConfig", CONFIGURATION},
    {"transformers.models.muse_glimmer.modeling_muse_glimmer",
     "MuseGlimmerForConditionalGeneration MuseGlimmerModel MuseGlimmerPreTrainedModel MuseGlimmerRMSNorm "
     "MuseGlimmerTextAttention MuseGlimmerTextCenteredRMSNorm MuseGlimmerTextDecoderLayer MuseGlimmerTextMLP "
     "MuseGlimmerTextModel MuseGlimmerTextNormedEmbedding MuseGlimmerTextRotaryEmbedding MuseGlimmerVisionAdapter "
     "MuseGlimmerVisionAttention MuseGlimmerVisionEncoderLayer MuseGlimmerVisionMLP MuseGlimmerVisionModel "
     "MuseGlimmerVisionPatchEmbedder MuseGlimmerVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_muse_glimmer_modeling_muse_glimmer, in_transformers_utils_hub, NULL)},
    {"transformers.models.muse_glimmer_assistant.configuration_muse_glimmer_assistant",
     "MuseGlimmerAssistantConfig", CONFIGURATION},
    {"transformers.models.muse_glimmer_assistant.modeling_muse_glimmer_assistant",
     "MuseGlimmerAssistantAttention MuseGlimmerAssistantContextProjection MuseGlimmerAssistantDecoderLayer "
     "MuseGlimmerAssistantMLP MuseGlimmerAssistantModel MuseGlimmerAssistantPreTrainedModel "
     "MuseGlimmerAssistantRMSNorm MuseGlimmerAssistantRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_muse_glimmer_assistant_modeling_muse_glimmer_assistant,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.musicflamingo.configuration_musicflamingo",
     "MusicFlamingoConfig", CONFIGURATION},
    {"transformers.models.musicflamingo.modeling_musicflamingo",
     "MusicFlamingoForConditionalGeneration MusicFlamingoModel MusicFlamingoMultiModalProjector "
     "MusicFlamingoPreTrainedModel MusicFlamingoRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_musicflamingo_modeling_musicflamingo, in_transformers_utils_hub, NULL)},
    {"transformers.models.musicgen.configuration_musicgen",
     "MusicgenConfig MusicgenDecoderConfig", CONFIGURATION},
    {"transformers.models.musicgen.modeling_musicgen",
     "MusicgenAttention MusicgenDecoder MusicgenDecoderLayer MusicgenForCausalLM MusicgenForConditionalGeneration "
     "MusicgenModel MusicgenPreTrainedModel MusicgenSinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_musicgen_modeling_musicgen, in_transformers_utils_hub, NULL)},
    {"transformers.models.musicgen_melody.configuration_musicgen_melody",
     "MusicgenMelodyConfig MusicgenMelodyDecoderConfig", CONFIGURATION},
    {"transformers.models.musicgen_melody.modeling_musicgen_melody",
     "MusicgenMelodyAttention MusicgenMelodyDecoder MusicgenMelodyDecoderLayer MusicgenMelodyForCausalLM "
     "MusicgenMelodyForConditionalGeneration MusicgenMelodyModel MusicgenMelodyPreTrainedModel "
     "MusicgenMelodySinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_musicgen_melody_modeling_musicgen_melody, in_transformers_utils_hub, NULL)},
    {"transformers.models.mvp.configuration_mvp",
     "MvpConfig", CONFIGURATION},
    {"transformers.models.mvp.modeling_mvp",
     "MvpAttention MvpClassificationHead MvpDecoder MvpDecoderLayer MvpDecoderWrapper MvpEncoder MvpEncoderLayer "
     "MvpForCausalLM MvpForConditionalGeneration MvpForQuestionAnswering MvpForSequenceClassification "
     "MvpLearnedPositionalEmbedding MvpModel MvpPreTrainedModel MvpPrompt",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_mvp_modeling_mvp, in_transformers_utils_hub, NULL)},
    {"transformers.models.nanochat.configuration_nanochat",
     "NanoChatConfig", CONFIGURATION},
    {"transformers.models.nanochat.modeling_nanochat",
     "NanoChatAttention NanoChatDecoderLayer NanoChatForCausalLM NanoChatMLP NanoChatModel NanoChatPreTrainedModel "
     "NanoChatRMSNorm NanoChatRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_nanochat_modeling_nanochat, in_transformers_utils_hub, NULL)},
    {"transformers.models.nemotron.configuration_nemotron",
     "NemotronConfig", CONFIGURATION},
    {"transformers.models.nemotron.modeling_nemotron",
     "NemotronAttention NemotronDecoderLayer NemotronForCausalLM NemotronForQuestionAnswering "
     "NemotronForSequenceClassification NemotronForTokenClassification NemotronLayerNorm1P NemotronMLP "
     "NemotronModel NemotronPreTrainedModel NemotronRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_nemotron_modeling_nemotron,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.nemotron3_5_asr.configuration_nemotron3_5_asr",
     "Nemotron3_5AsrConfig", CONFIGURATION},
    {"transformers.models.nemotron3_5_asr.modeling_nemotron3_5_asr",
     "Nemotron3_5AsrForRNNT Nemotron3_5AsrPreTrainedModel Nemotron3_5AsrPromptProjector Nemotron3_5AsrRNNTDecoder "
     "Nemotron3_5AsrRNNTJointNetwork",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_nemotron3_5_asr_generation_nemotron3_5_asr,
           in_transformers_models_nemotron3_5_asr_modeling_nemotron3_5_asr,
           in_transformers_models_nemotron_asr_streaming_generation_nemotron_asr_streaming,
           in_transformers_models_parakeet_generation_parakeet, in_transformers_utils_hub, NULL)},
    {"transformers.models.nemotron_asr_streaming.configuration_nemotron_asr_streaming",
     "NemotronAsrStreamingConfig NemotronAsrStreamingEncoderConfig", CONFIGURATION},
    {"transformers.models.nemotron_asr_streaming.modeling_nemotron_asr_streaming",
     "NemotronAsrStreamingConv1dCacheLayer NemotronAsrStreamingConv1dPaddingCache NemotronAsrStreamingEncoder "
     "NemotronAsrStreamingEncoderAttention NemotronAsrStreamingEncoderBlock NemotronAsrStreamingEncoderCausalConv1d "
     "NemotronAsrStreamingEncoderCausalConv1dCacheLayer NemotronAsrStreamingEncoderCausalConv2D "
     "NemotronAsrStreamingEncoderCausalConv2dCacheLayer NemotronAsrStreamingEncoderCausalConvPaddingCache "
     "NemotronAsrStreamingEncoderConvolutionModule NemotronAsrStreamingEncoderFeedForward "
     "NemotronAsrStreamingEncoderRelPositionalEncoding NemotronAsrStreamingEncoderSubsamplingConv2D "
     "NemotronAsrStreamingEncoderSubsamplingLayer NemotronAsrStreamingForRNNT NemotronAsrStreamingPreTrainedModel "
     "NemotronAsrStreamingRNNTDecoder NemotronAsrStreamingRNNTJointNetwork",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_nemotron_asr_streaming_generation_nemotron_asr_streaming,
           in_transformers_models_nemotron_asr_streaming_modeling_nemotron_asr_streaming,
           in_transformers_models_parakeet_generation_parakeet, in_transformers_utils_hub, NULL)},
    {"transformers.models.nemotron_h.configuration_nemotron_h",
     "NemotronHConfig", CONFIGURATION},
    {"transformers.models.nemotron_h.modeling_nemotron_h",
     "NemotronHAttention NemotronHBlock NemotronHExperts NemotronHForCausalLM NemotronHMLP NemotronHMamba2Mixer "
     "NemotronHMoE NemotronHModel NemotronHPreTrainedModel NemotronHRMSNorm NemotronHTopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_nemotron_h_modeling_nemotron_h, in_transformers_utils_hub, NULL)},
    {"transformers.models.neomme.configuration_neomme",
     "NeoMMEConfig", CONFIGURATION},
    {"transformers.models.neomme.modeling_neomme",
     "NeoMMEAttention NeoMMEDenseHead NeoMMEEmbeddings NeoMMEEncoderLayer NeoMMEExclusiveSelfAttention "
     "NeoMMEForMaskedLM NeoMMEForRetrieval NeoMMEMLP NeoMMEModel NeoMMEMultiVectorHead NeoMMEPatchEmbeddings "
     "NeoMMEPreTrainedModel NeoMMERMSNorm NeoMMERotaryEmbedding NeoMMESigmoidGatedProjection",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_neomme_modeling_neomme,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.neucodec.configuration_neucodec",
     "NeuCodecConfig", CONFIGURATION},
    {"transformers.models.neucodec.modeling_neucodec",
     "NeuCodecAntiAliasedActivation1d NeuCodecAttention NeuCodecDecoder NeuCodecDecoderLayer NeuCodecDownSample1d "
     "NeuCodecEncoder NeuCodecEncoderBlock NeuCodecFiniteScalarQuantization NeuCodecISTFTHead NeuCodecMLP "
     "NeuCodecModel NeuCodecPreTrainedModel NeuCodecQuantizer NeuCodecRMSNorm NeuCodecResNetBlock "
     "NeuCodecResidualUnit NeuCodecRotaryEmbedding NeuCodecSemanticAdapter NeuCodecSnakeBeta NeuCodecUpSample1d",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_neucodec_modeling_neucodec,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.nllb_moe.configuration_nllb_moe",
     "NllbMoeConfig", CONFIGURATION},
    {"transformers.models.nllb_moe.modeling_nllb_moe",
     "NllbMoeAttention NllbMoeDecoder NllbMoeDecoderLayer NllbMoeDenseActDense NllbMoeEncoder NllbMoeEncoderLayer "
     "NllbMoeExperts NllbMoeForConditionalGeneration NllbMoeModel NllbMoePreTrainedModel NllbMoeScaledWordEmbedding "
     "NllbMoeSinusoidalPositionalEmbedding NllbMoeSparseMLP NllbMoeTop2Router",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_nllb_moe_modeling_nllb_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.nomic_bert.configuration_nomic_bert",
     "NomicBertConfig", CONFIGURATION},
    {"transformers.models.nomic_bert.modeling_nomic_bert",
     "NomicBertAttention NomicBertEmbeddings NomicBertForMaskedLM NomicBertForSequenceClassification "
     "NomicBertForTokenClassification NomicBertLMPredictionHead NomicBertLayer NomicBertMLP NomicBertModel "
     "NomicBertOnlyMLMHead NomicBertPooler NomicBertPreTrainedModel NomicBertPredictionHeadTransform "
     "NomicBertRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_nomic_bert_modeling_nomic_bert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.nystromformer.configuration_nystromformer",
     "NystromformerConfig", CONFIGURATION},
    {"transformers.models.nystromformer.modeling_nystromformer",
     "NystromformerAttention NystromformerClassificationHead NystromformerEmbeddings NystromformerEncoder "
     "NystromformerForMaskedLM NystromformerForMultipleChoice NystromformerForQuestionAnswering "
     "NystromformerForSequenceClassification NystromformerForTokenClassification NystromformerIntermediate "
     "NystromformerLMPredictionHead NystromformerLayer NystromformerModel NystromformerOnlyMLMHead "
     "NystromformerOutput NystromformerPreTrainedModel NystromformerPredictionHeadTransform "
     "NystromformerSelfAttention NystromformerSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_nystromformer_modeling_nystromformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.olmo.configuration_olmo",
     "OlmoConfig", CONFIGURATION},
    {"transformers.models.olmo.modeling_olmo",
     "OlmoAttention OlmoDecoderLayer OlmoForCausalLM OlmoForSequenceClassification OlmoLayerNorm OlmoMLP OlmoModel "
     "OlmoPreTrainedModel OlmoRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_olmo_modeling_olmo,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.olmo2.configuration_olmo2",
     "Olmo2Config", CONFIGURATION},
    {"transformers.models.olmo2.modeling_olmo2",
     "Olmo2Attention Olmo2DecoderLayer Olmo2ForCausalLM Olmo2ForSequenceClassification Olmo2MLP Olmo2Model "
     "Olmo2PreTrainedModel Olmo2RMSNorm Olmo2RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_olmo2_modeling_olmo2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.olmo3.configuration_olmo3",
     "Olmo3Config", CONFIGURATION},
    {"transformers.models.olmo3.modeling_olmo3",
     "Olmo3Attention Olmo3DecoderLayer Olmo3ForCausalLM Olmo3ForSequenceClassification Olmo3MLP Olmo3Model "
     "Olmo3PreTrainedModel Olmo3RMSNorm Olmo3RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_olmo3_modeling_olmo3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.olmo_hybrid.configuration_olmo_hybrid",
     "OlmoHybridConfig", CONFIGURATION},
    {"transformers.models.olmo_hybrid.modeling_olmo_hybrid",
     "OlmoHybridAttention OlmoHybridAttentionDecoderLayer OlmoHybridForCausalLM OlmoHybridGatedDeltaNet "
     "OlmoHybridLinearAttentionDecoderLayer OlmoHybridMLP OlmoHybridModel OlmoHybridPreTrainedModel "
     "OlmoHybridRMSNorm OlmoHybridRMSNormGated OlmoHybridRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_olmo_hybrid_modeling_olmo_hybrid, in_transformers_utils_hub, NULL)},
    {"transformers.models.olmoe.configuration_olmoe",
     "OlmoeConfig", CONFIGURATION},
    {"transformers.models.olmoe.modeling_olmoe",
     "OlmoeAttention OlmoeDecoderLayer OlmoeExperts OlmoeForCausalLM OlmoeMLP OlmoeModel OlmoePreTrainedModel "
     "OlmoeRMSNorm OlmoeRotaryEmbedding OlmoeSparseMoeBlock OlmoeTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_olmoe_modeling_olmoe, in_transformers_utils_hub, NULL)},
    {"transformers.models.omdet_turbo.configuration_omdet_turbo",
     "OmDetTurboConfig", CONFIGURATION},
    {"transformers.models.omdet_turbo.modeling_omdet_turbo",
     "MultiScaleDeformableAttention OmDetTurboCSPRepLayer OmDetTurboConvNormLayer OmDetTurboDecoder "
     "OmDetTurboDeformableTransformerDecoderLayer OmDetTurboEncoder OmDetTurboEncoderLayer "
     "OmDetTurboForObjectDetection OmDetTurboHybridEncoder OmDetTurboLRUCache OmDetTurboLanguageBackbone "
     "OmDetTurboMLP OmDetTurboMLPWithDropout OmDetTurboMultiheadAttention OmDetTurboMultiscaleDeformableAttention "
     "OmDetTurboPreTrainedModel OmDetTurboRepVggBlock OmDetTurboResidualLayer OmDetTurboTaskEncoder "
     "OmDetTurboVisionBackbone",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_omdet_turbo_modeling_omdet_turbo,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.oneformer.configuration_oneformer",
     "OneFormerConfig", CONFIGURATION},
    {"transformers.models.oneformer.modeling_oneformer",
     "OneFormerAttention OneFormerForUniversalSegmentation OneFormerHungarianMatcher OneFormerLoss "
     "OneFormerMLPPredictionHead OneFormerModel OneFormerPixelDecoder OneFormerPixelDecoderEncoderLayer "
     "OneFormerPixelDecoderEncoderMultiscaleDeformableAttention OneFormerPixelDecoderEncoderOnly "
     "OneFormerPixelLevelModule OneFormerPreTrainedModel OneFormerSinePositionEmbedding OneFormerTaskModel "
     "OneFormerTextContextDecoder OneFormerTextEncoder OneFormerTextMLP OneFormerTextMapper "
     "OneFormerTextMapperAttention OneFormerTextTransformer OneFormerTextTransformerDecoderLayer "
     "OneFormerTextTransformerLayer OneFormerTransformerDecoder OneFormerTransformerDecoderCrossAttentionLayer "
     "OneFormerTransformerDecoderFFNLayer OneFormerTransformerDecoderLayer "
     "OneFormerTransformerDecoderQueryTransformer OneFormerTransformerDecoderQueryTransformerDecoder "
     "OneFormerTransformerDecoderQueryTransformerDecoderLayer OneFormerTransformerDecoderSelfAttentionLayer "
     "OneFormerTransformerModule PredictionBlock",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_oneformer_modeling_oneformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.openai.configuration_openai",
     "OpenAIGPTConfig", CONFIGURATION},
    {"transformers.models.openai.modeling_openai",
     "Attention Block MLP OpenAIGPTDoubleHeadsModel OpenAIGPTForSequenceClassification OpenAIGPTLMHeadModel "
     "OpenAIGPTModel OpenAIGPTPreTrainedModel OpenAIGPTSequenceSummary",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_openai_modeling_openai, in_transformers_utils_hub, NULL)},
    {"transformers.models.openai_privacy_filter.configuration_openai_privacy_filter",
     "OpenAIPrivacyFilterConfig", CONFIGURATION},
    {"transformers.models.openai_privacy_filter.modeling_openai_privacy_filter",
     "OpenAIPrivacyFilterAttention OpenAIPrivacyFilterEncoderLayer OpenAIPrivacyFilterExperts "
     "OpenAIPrivacyFilterForTokenClassification OpenAIPrivacyFilterMLP OpenAIPrivacyFilterModel "
     "OpenAIPrivacyFilterPreTrainedModel OpenAIPrivacyFilterRMSNorm OpenAIPrivacyFilterRotaryEmbedding "
     "OpenAIPrivacyFilterTopKRouter",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_layers, in_transformers_modeling_utils,
           in_transformers_models_openai_privacy_filter_modeling_openai_privacy_filter,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.opt.configuration_opt",
     "OPTConfig", CONFIGURATION},
    {"transformers.models.opt.modeling_opt",
     "OPTAttention OPTDecoder OPTDecoderLayer OPTForCausalLM OPTForQuestionAnswering OPTForSequenceClassification "
     "OPTLearnedPositionalEmbedding OPTModel OPTPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_opt_modeling_opt, in_transformers_utils_hub, NULL)},
    {"transformers.models.ovis2.configuration_ovis2",
     "Ovis2Config Ovis2VisionConfig", CONFIGURATION},
    {"transformers.models.ovis2.modeling_ovis2",
     "Ovis2ForConditionalGeneration Ovis2MLP Ovis2Model Ovis2PreTrainedModel Ovis2RMSNorm Ovis2VisionAttention "
     "Ovis2VisionEmbeddings Ovis2VisionEncoder Ovis2VisionEncoderLayer Ovis2VisionMLP Ovis2VisionModel "
     "Ovis2VisionTransformer Ovis2VisualEmbeddingTable",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_ovis2_modeling_ovis2, in_transformers_utils_hub, NULL)},
    {"transformers.models.owlv2.configuration_owlv2",
     "Owlv2Config Owlv2TextConfig Owlv2VisionConfig", CONFIGURATION},
    {"transformers.models.owlv2.modeling_owlv2",
     "Owlv2Attention Owlv2BoxPredictionHead Owlv2ClassPredictionHead Owlv2Encoder Owlv2EncoderLayer "
     "Owlv2ForObjectDetection Owlv2MLP Owlv2Model Owlv2PreTrainedModel Owlv2TextEmbeddings Owlv2TextModel "
     "Owlv2TextTransformer Owlv2VisionEmbeddings Owlv2VisionModel Owlv2VisionTransformer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_owlv2_modeling_owlv2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.owlvit.configuration_owlvit",
     "OwlViTConfig OwlViTTextConfig OwlViTVisionConfig", CONFIGURATION},
    {"transformers.models.owlvit.modeling_owlvit",
     "OwlViTAttention OwlViTBoxPredictionHead OwlViTClassPredictionHead OwlViTEncoder OwlViTEncoderLayer "
     "OwlViTForObjectDetection OwlViTMLP OwlViTModel OwlViTPreTrainedModel OwlViTTextEmbeddings OwlViTTextModel "
     "OwlViTTextTransformer OwlViTVisionEmbeddings OwlViTVisionModel OwlViTVisionTransformer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_owlvit_modeling_owlvit,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.paddleocr_vl.configuration_paddleocr_vl",
     "PaddleOCRTextConfig PaddleOCRVLConfig PaddleOCRVisionConfig", CONFIGURATION},
    {"transformers.models.paddleocr_vl.modeling_paddleocr_vl",
     "PaddleOCRAttention PaddleOCRDecoderLayer PaddleOCRMLP PaddleOCRProjector PaddleOCRRMSNorm "
     "PaddleOCRRotaryEmbedding PaddleOCRTextModel PaddleOCRVLForConditionalGeneration PaddleOCRVLModel "
     "PaddleOCRVLPreTrainedModel PaddleOCRVisionAttention PaddleOCRVisionEmbeddings PaddleOCRVisionEncoder "
     "PaddleOCRVisionEncoderLayer PaddleOCRVisionMLP PaddleOCRVisionModel PaddleOCRVisionRotaryEmbedding "
     "PaddleOCRVisionTransformer",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_paddleocr_vl_modeling_paddleocr_vl, in_transformers_utils_hub, NULL)},
    {"transformers.models.paligemma.configuration_paligemma",
     "PaliGemmaConfig", CONFIGURATION},
    {"transformers.models.paligemma.modeling_paligemma",
     "PaliGemmaForConditionalGeneration PaliGemmaModel PaliGemmaMultiModalProjector PaliGemmaPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_paligemma_modeling_paligemma, in_transformers_utils_hub, NULL)},
    {"transformers.models.parakeet.configuration_parakeet",
     "ParakeetCTCConfig ParakeetEncoderConfig ParakeetRNNTConfig ParakeetTDTConfig", CONFIGURATION},
    {"transformers.models.parakeet.modeling_parakeet",
     "ParakeetEncoder ParakeetEncoderAttention ParakeetEncoderBlock ParakeetEncoderCTCHead "
     "ParakeetEncoderConvolutionModule ParakeetEncoderFeedForward ParakeetEncoderRelPositionalEncoding "
     "ParakeetEncoderSubsamplingConv2D ParakeetForCTC ParakeetForRNNT ParakeetForTDT ParakeetPreTrainedModel "
     "ParakeetRNNTDecoder ParakeetRNNTJointNetwork ParakeetTDTJointNetwork",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_parakeet_generation_parakeet,
           in_transformers_models_parakeet_modeling_parakeet, in_transformers_utils_hub, NULL)},
    {"transformers.models.patchtsmixer.configuration_patchtsmixer",
     "PatchTSMixerConfig", CONFIGURATION},
    {"transformers.models.patchtsmixer.modeling_patchtsmixer",
     "FeatureMixerBlock InjectScalerStatistics4D PatchMixerBlock PatchTSMixerAttention PatchTSMixerBatchNorm "
     "PatchTSMixerBlock PatchTSMixerChannelFeatureMixerBlock PatchTSMixerEncoder PatchTSMixerForPrediction "
     "PatchTSMixerForPredictionHead PatchTSMixerForPretraining PatchTSMixerForRegression "
     "PatchTSMixerForTimeSeriesClassification PatchTSMixerGatedAttention PatchTSMixerLayer PatchTSMixerLinearHead "
     "PatchTSMixerMLP PatchTSMixerMasking PatchTSMixerMeanScaler PatchTSMixerModel PatchTSMixerNOPScaler "
     "PatchTSMixerNormLayer PatchTSMixerPatchify PatchTSMixerPositionalEncoding PatchTSMixerPreTrainedModel "
     "PatchTSMixerPretrainHead PatchTSMixerStdScaler",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_patchtsmixer_modeling_patchtsmixer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.patchtst.configuration_patchtst",
     "PatchTSTConfig", CONFIGURATION},
    {"transformers.models.patchtst.modeling_patchtst",
     "PatchTSTAttention PatchTSTBatchNorm PatchTSTClassificationHead PatchTSTEmbedding PatchTSTEncoder "
     "PatchTSTEncoderLayer PatchTSTForClassification PatchTSTForPrediction PatchTSTForPretraining "
     "PatchTSTForRegression PatchTSTMaskPretrainHead PatchTSTMasking PatchTSTMeanScaler PatchTSTModel "
     "PatchTSTNOPScaler PatchTSTPatchify PatchTSTPositionalEncoding PatchTSTPreTrainedModel PatchTSTPredictionHead "
     "PatchTSTRegressionHead PatchTSTScaler PatchTSTStdScaler",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_patchtst_modeling_patchtst,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pe_audio.configuration_pe_audio",
     "PeAudioConfig PeAudioEncoderConfig", CONFIGURATION},
    {"transformers.models.pe_audio.modeling_pe_audio",
     "PeAudioContrastiveHead PeAudioConvBlock1d PeAudioDacEncoder PeAudioDacEncoderBlock PeAudioDacResidualUnit "
     "PeAudioEncoder PeAudioEncoderAttention PeAudioEncoderEmbedder PeAudioEncoderLayer PeAudioEncoderMLP "
     "PeAudioEncoderPatchEmbedder PeAudioEncoderRMSNorm PeAudioEncoderRotaryEmbedding PeAudioFrameLevelModel "
     "PeAudioMaskedGroupNorm PeAudioModel PeAudioPreTrainedModel PeAudioResnetBlock1d Snake1d",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_pe_audio_modeling_pe_audio,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pe_audio_video.configuration_pe_audio_video",
     "PeAudioVideoConfig PeAudioVideoEncoderConfig", CONFIGURATION},
    {"transformers.models.pe_audio_video.modeling_pe_audio_video",
     "PeAudioVideoContrastiveHead PeAudioVideoConvBlock1d PeAudioVideoEncoder PeAudioVideoEncoderAttention "
     "PeAudioVideoEncoderEmbedder PeAudioVideoEncoderLayer PeAudioVideoEncoderMLP PeAudioVideoEncoderPatchEmbedder "
     "PeAudioVideoEncoderRMSNorm PeAudioVideoEncoderRotaryEmbedding PeAudioVideoMaskedGroupNorm PeAudioVideoModel "
     "PeAudioVideoPreTrainedModel PeAudioVideoResnetBlock1d",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_pe_audio_video_modeling_pe_audio_video,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pe_video.configuration_pe_video",
     "PeVideoConfig PeVideoEncoderConfig", CONFIGURATION},
    {"transformers.models.pe_video.modeling_pe_video",
     "PeVideoContrastiveHead PeVideoConvBlock1d PeVideoEncoder PeVideoEncoderAttention PeVideoEncoderEmbedder "
     "PeVideoEncoderLayer PeVideoEncoderMLP PeVideoEncoderPatchEmbedder PeVideoEncoderRMSNorm "
     "PeVideoEncoderRotaryEmbedding PeVideoMaskedGroupNorm PeVideoModel PeVideoPreTrainedModel PeVideoResnetBlock1d",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_pe_video_modeling_pe_video,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pegasus.configuration_pegasus",
     "PegasusConfig", CONFIGURATION},
    {"transformers.models.pegasus.modeling_pegasus",
     "PegasusAttention PegasusDecoder PegasusDecoderLayer PegasusDecoderWrapper PegasusEncoder PegasusEncoderLayer "
     "PegasusForCausalLM PegasusForConditionalGeneration PegasusModel PegasusPreTrainedModel "
     "PegasusSinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pegasus_modeling_pegasus, in_transformers_utils_hub, NULL)},
    {"transformers.models.pegasus_x.configuration_pegasus_x",
     "PegasusXConfig", CONFIGURATION},
    {"transformers.models.pegasus_x.modeling_pegasus_x",
     "DimensionInfo PegasusXAttention PegasusXDecoder PegasusXDecoderLayer PegasusXDecoderWrapper PegasusXEncoder "
     "PegasusXEncoderLayer PegasusXForConditionalGeneration PegasusXGlobalLocalAttention PegasusXModel "
     "PegasusXPreTrainedModel PegasusXScaledWordEmbedding PegasusXSinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pegasus_x_modeling_pegasus_x, in_transformers_utils_hub, NULL)},
    {"transformers.models.perceiver.configuration_perceiver",
     "PerceiverConfig", CONFIGURATION},
    {"transformers.models.perceiver.modeling_perceiver",
     "AbstractPreprocessor Conv2DDownsample Conv2dSamePadding PerceiverAttention PerceiverAudioPostprocessor "
     "PerceiverAudioPreprocessor PerceiverBasicDecoder PerceiverBasicVideoAutoencodingDecoder "
     "PerceiverClassificationDecoder PerceiverClassificationPostprocessor PerceiverEmbeddingDecoder "
     "PerceiverEmbeddings PerceiverEncoder PerceiverForImageClassificationConvProcessing "
     "PerceiverForImageClassificationFourier PerceiverForImageClassificationLearned PerceiverForMaskedLM "
     "PerceiverForMultimodalAutoencoding PerceiverForOpticalFlow PerceiverForSequenceClassification "
     "PerceiverFourierPositionEncoding PerceiverImagePreprocessor PerceiverLayer PerceiverMLP PerceiverModel "
     "PerceiverMultimodalDecoder PerceiverMultimodalPostprocessor PerceiverMultimodalPreprocessor "
     "PerceiverOneHotPreprocessor PerceiverOpticalFlowDecoder PerceiverPreTrainedModel "
     "PerceiverProjectionPostprocessor PerceiverSelfAttention PerceiverSelfOutput PerceiverTextPreprocessor "
     "PerceiverTrainablePositionEncoding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_perceiver_modeling_perceiver,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.perception_lm.configuration_perception_lm",
     "PerceptionLMConfig", CONFIGURATION},
    {"transformers.models.perception_lm.modeling_perception_lm",
     "PerceptionLMAdaptiveAvgPooling PerceptionLMForConditionalGeneration PerceptionLMModel "
     "PerceptionLMMultiModalProjector PerceptionLMPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_perception_lm_modeling_perception_lm, in_transformers_utils_hub, NULL)},
    {"transformers.models.persimmon.configuration_persimmon",
     "PersimmonConfig", CONFIGURATION},
    {"transformers.models.persimmon.modeling_persimmon",
     "PersimmonAttention PersimmonDecoderLayer PersimmonForCausalLM PersimmonForSequenceClassification "
     "PersimmonForTokenClassification PersimmonMLP PersimmonModel PersimmonPreTrainedModel PersimmonRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_persimmon_modeling_persimmon,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.phi.configuration_phi",
     "PhiConfig", CONFIGURATION},
    {"transformers.models.phi.modeling_phi",
     "PhiAttention PhiDecoderLayer PhiForCausalLM PhiForSequenceClassification PhiForTokenClassification PhiMLP "
     "PhiModel PhiPreTrainedModel PhiRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_phi_modeling_phi,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.phi3.configuration_phi3",
     "Phi3Config", CONFIGURATION},
    {"transformers.models.phi3.modeling_phi3",
     "Phi3Attention Phi3DecoderLayer Phi3ForCausalLM Phi3ForSequenceClassification Phi3ForTokenClassification "
     "Phi3MLP Phi3Model Phi3PreTrainedModel Phi3RMSNorm Phi3RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_phi3_modeling_phi3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.phi4_multimodal.configuration_phi4_multimodal",
     "Phi4MultimodalAudioConfig Phi4MultimodalConfig Phi4MultimodalVisionConfig", CONFIGURATION},
    {"transformers.models.phi4_multimodal.modeling_phi4_multimodal",
     "Phi4MultimodalAttention Phi4MultimodalAudioAttention Phi4MultimodalAudioConformerEncoderLayer "
     "Phi4MultimodalAudioConvModule Phi4MultimodalAudioDepthWiseSeparableConv1d Phi4MultimodalAudioEmbedding "
     "Phi4MultimodalAudioGluPointWiseConv Phi4MultimodalAudioMLP Phi4MultimodalAudioMeanVarianceNormLayer "
     "Phi4MultimodalAudioModel Phi4MultimodalAudioNemoConvSubsampling Phi4MultimodalAudioPreTrainedModel "
     "Phi4MultimodalAudioRelativeAttentionBias Phi4MultimodalDecoderLayer Phi4MultimodalFeatureEmbedding "
     "Phi4MultimodalForCausalLM Phi4MultimodalImageEmbedding Phi4MultimodalMLP Phi4MultimodalModel "
     "Phi4MultimodalPreTrainedModel Phi4MultimodalRMSNorm Phi4MultimodalRotaryEmbedding "
     "Phi4MultimodalVisionAttention Phi4MultimodalVisionEmbeddings Phi4MultimodalVisionEncoder "
     "Phi4MultimodalVisionEncoderLayer Phi4MultimodalVisionMLP Phi4MultimodalVisionModel "
     "Phi4MultimodalVisionMultiheadAttentionPoolingHead Phi4MultimodalVisionPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_phi4_multimodal_modeling_phi4_multimodal, in_transformers_utils_hub, NULL)},
    {"transformers.models.phimoe.configuration_phimoe",
     "PhimoeConfig", CONFIGURATION},
    {"transformers.models.phimoe.modeling_phimoe",
     "PhimoeAttention PhimoeDecoderLayer PhimoeExperts PhimoeForCausalLM PhimoeForSequenceClassification "
     "PhimoeModel PhimoePreTrainedModel PhimoeRotaryEmbedding PhimoeSparseMoeBlock PhimoeTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_phimoe_modeling_phimoe,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pi0.configuration_pi0",
     "PI0Config", CONFIGURATION},
    {"transformers.models.pi0.modeling_pi0",
     "PI0ActionTimeEmbedding PI0ForConditionalGeneration PI0Model PI0PreTrainedModel PI0TimestepEmbeddings",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_pi0_modeling_pi0,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pix2struct.configuration_pix2struct",
     "Pix2StructConfig Pix2StructTextConfig Pix2StructVisionConfig", CONFIGURATION},
    {"transformers.models.pix2struct.modeling_pix2struct",
     "Pix2StructForConditionalGeneration Pix2StructLayerNorm Pix2StructPreTrainedModel Pix2StructTextAttention "
     "Pix2StructTextBlock Pix2StructTextDenseGatedActDense Pix2StructTextLayerCrossAttention Pix2StructTextLayerFF "
     "Pix2StructTextLayerSelfAttention Pix2StructTextModel Pix2StructVisionAttention Pix2StructVisionEmbeddings "
     "Pix2StructVisionEncoder Pix2StructVisionLayer Pix2StructVisionMlp Pix2StructVisionModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pix2struct_modeling_pix2struct, in_transformers_utils_hub, NULL)},
    {"transformers.models.pixio.configuration_pixio",
     "PixioConfig", CONFIGURATION},
    {"transformers.models.pixio.modeling_pixio",
     "PixioAttention PixioBackbone PixioDropPath PixioEmbeddings PixioLayer PixioMLP PixioModel "
     "PixioPatchEmbeddings PixioPreTrainedModel",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pixio_modeling_pixio, in_transformers_utils_hub, NULL)},
    {"transformers.models.pixtral.configuration_pixtral",
     "PixtralVisionConfig", CONFIGURATION},
    {"transformers.models.pixtral.modeling_pixtral",
     "PixtralAttention PixtralAttentionLayer PixtralMLP PixtralPreTrainedModel PixtralRMSNorm PixtralTransformer "
     "PixtralVisionModel PixtralVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_pixtral_modeling_pixtral,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.plbart.configuration_plbart",
     "PLBartConfig", CONFIGURATION},
    {"transformers.models.plbart.modeling_plbart",
     "PLBartAttention PLBartClassificationHead PLBartDecoder PLBartDecoderLayer PLBartDecoderWrapper PLBartEncoder "
     "PLBartEncoderLayer PLBartForCausalLM PLBartForConditionalGeneration PLBartForSequenceClassification "
     "PLBartLearnedPositionalEmbedding PLBartModel PLBartPreTrainedModel PLBartScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_plbart_modeling_plbart, in_transformers_utils_hub, NULL)},
    {"transformers.models.poolformer.configuration_poolformer",
     "PoolFormerConfig", CONFIGURATION},
    {"transformers.models.poolformer.modeling_poolformer",
     "PoolFormerDropPath PoolFormerEmbeddings PoolFormerEncoder PoolFormerFinalPooler "
     "PoolFormerForImageClassification PoolFormerGroupNorm PoolFormerLayer PoolFormerModel PoolFormerOutput "
     "PoolFormerPooling PoolFormerPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_poolformer_modeling_poolformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pop2piano.configuration_pop2piano",
     "Pop2PianoConfig", CONFIGURATION},
    {"transformers.models.pop2piano.modeling_pop2piano",
     "Pop2PianoAttention Pop2PianoBlock Pop2PianoConcatEmbeddingToMel Pop2PianoDenseActDense "
     "Pop2PianoDenseGatedActDense Pop2PianoForConditionalGeneration Pop2PianoLayerCrossAttention Pop2PianoLayerFF "
     "Pop2PianoLayerNorm Pop2PianoLayerSelfAttention Pop2PianoPreTrainedModel Pop2PianoStack",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pop2piano_modeling_pop2piano, in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_chart2table.configuration_pp_chart2table",
     "PPChart2TableConfig PPChart2TableVisionConfig", CONFIGURATION},
    {"transformers.models.pp_doclayout_v2.configuration_pp_doclayout_v2",
     "PPDocLayoutV2Config PPDocLayoutV2ReadingOrderConfig", CONFIGURATION},
    {"transformers.models.pp_doclayout_v2.modeling_pp_doclayout_v2",
     "MultiScaleDeformableAttention PPDocLayoutV2AIFILayer PPDocLayoutV2CSPRepLayer PPDocLayoutV2ConvEncoder "
     "PPDocLayoutV2ConvNormLayer PPDocLayoutV2Decoder PPDocLayoutV2DecoderLayer PPDocLayoutV2EncoderLayer "
     "PPDocLayoutV2ForObjectDetection PPDocLayoutV2FrozenBatchNorm2d PPDocLayoutV2GlobalPointer "
     "PPDocLayoutV2HybridEncoder PPDocLayoutV2MLP PPDocLayoutV2MLPPredictionHead PPDocLayoutV2Model "
     "PPDocLayoutV2MultiscaleDeformableAttention PPDocLayoutV2PositionRelationEmbedding "
     "PPDocLayoutV2PreTrainedModel PPDocLayoutV2ReadingOrder PPDocLayoutV2ReadingOrderAttention "
     "PPDocLayoutV2ReadingOrderEncoder PPDocLayoutV2ReadingOrderIntermediate PPDocLayoutV2ReadingOrderLayer "
     "PPDocLayoutV2ReadingOrderOutput PPDocLayoutV2ReadingOrderSelfAttention PPDocLayoutV2ReadingOrderSelfOutput "
     "PPDocLayoutV2RepVggBlock PPDocLayoutV2SelfAttention PPDocLayoutV2SinePositionEmbedding "
     "PPDocLayoutV2TextEmbeddings",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_pp_doclayout_v2_modeling_pp_doclayout_v2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_doclayout_v3.configuration_pp_doclayout_v3",
     "PPDocLayoutV3Config", CONFIGURATION},
    {"transformers.models.pp_doclayout_v3.modeling_pp_doclayout_v3",
     "MultiScaleDeformableAttention PPDocLayoutV3AIFILayer PPDocLayoutV3CSPRepLayer PPDocLayoutV3ConvEncoder "
     "PPDocLayoutV3ConvLayer PPDocLayoutV3ConvNormLayer PPDocLayoutV3Decoder PPDocLayoutV3DecoderLayer "
     "PPDocLayoutV3EncoderLayer PPDocLayoutV3EncoderMaskOutput PPDocLayoutV3ForObjectDetection "
     "PPDocLayoutV3FrozenBatchNorm2d PPDocLayoutV3GlobalPointer PPDocLayoutV3HybridEncoder PPDocLayoutV3MLP "
     "PPDocLayoutV3MLPPredictionHead PPDocLayoutV3MaskFeatFPN PPDocLayoutV3Model "
     "PPDocLayoutV3MultiscaleDeformableAttention PPDocLayoutV3PreTrainedModel PPDocLayoutV3RepVggBlock "
     "PPDocLayoutV3ScaleHead PPDocLayoutV3SelfAttention PPDocLayoutV3SinePositionEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_pp_doclayout_v3_modeling_pp_doclayout_v3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_formulanet.configuration_pp_formulanet",
     "PPFormulaNetConfig PPFormulaNetTextConfig PPFormulaNetVisionConfig", CONFIGURATION},
    {"transformers.models.pp_formulanet.modeling_pp_formulanet",
     "PPFormulaNetAttention PPFormulaNetDecoderLayer PPFormulaNetForConditionalGeneration PPFormulaNetLayerNorm "
     "PPFormulaNetLearnedPositionalEmbedding PPFormulaNetMLPBlock PPFormulaNetModel PPFormulaNetMultiModalProjector "
     "PPFormulaNetPatchEmbeddings PPFormulaNetPreTrainedModel PPFormulaNetScaledWordEmbedding PPFormulaNetTextModel "
     "PPFormulaNetVisionAttention PPFormulaNetVisionLayer PPFormulaNetVisionModel PPFormulaNetVisionNeck",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pp_formulanet_modeling_pp_formulanet, in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_lcnet.configuration_pp_lcnet",
     "PPLCNetConfig", CONFIGURATION},
    {"transformers.models.pp_lcnet.modeling_pp_lcnet",
     "PPLCNetBackbone PPLCNetBlock PPLCNetConvLayer PPLCNetDepthwiseSeparableConvLayer PPLCNetEncoder "
     "PPLCNetForImageClassification PPLCNetPreTrainedModel PPLCNetSqueezeExcitationModule",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pp_lcnet_modeling_pp_lcnet, in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_lcnet_v3.configuration_pp_lcnet_v3",
     "PPLCNetV3Config", CONFIGURATION},
    {"transformers.models.pp_lcnet_v3.modeling_pp_lcnet_v3",
     "PPLCNetV3ActLearnableAffineBlock PPLCNetV3Backbone PPLCNetV3Block PPLCNetV3ConvLayer "
     "PPLCNetV3DepthwiseSeparableConvLayer PPLCNetV3Encoder PPLCNetV3LearnableAffineBlock "
     "PPLCNetV3LearnableRepLayer PPLCNetV3PreTrainedModel PPLCNetV3SqueezeExcitationModule",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pp_lcnet_v3_modeling_pp_lcnet_v3, in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_lcnet_v4.configuration_pp_lcnet_v4",
     "PPLCNetV4Config", CONFIGURATION},
    {"transformers.models.pp_lcnet_v4.modeling_pp_lcnet_v4",
     "PPLCNetV4Backbone PPLCNetV4Block PPLCNetV4ConvLayer PPLCNetV4DepthwiseSeparableConvLayer PPLCNetV4Encoder "
     "PPLCNetV4LargeStem PPLCNetV4LearnableAffineBlock PPLCNetV4PreTrainedModel PPLCNetV4SmallStem "
     "PPLCNetV4SqueezeExcitationModule",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pp_lcnet_v4_modeling_pp_lcnet_v4, in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_ocrv5_mobile_det.configuration_pp_ocrv5_mobile_det",
     "PPOCRV5MobileDetConfig", CONFIGURATION},
    {"transformers.models.pp_ocrv5_mobile_det.modeling_pp_ocrv5_mobile_det",
     "PPOCRV5MobileDetConvBatchnormLayer PPOCRV5MobileDetForObjectDetection PPOCRV5MobileDetHead "
     "PPOCRV5MobileDetModel PPOCRV5MobileDetNeck PPOCRV5MobileDetPreTrainedModel "
     "PPOCRV5MobileDetResidualSqueezeExcitationLayer PPOCRV5MobileDetSqueezeExcitationModule",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_pp_ocrv5_mobile_det_modeling_pp_ocrv5_mobile_det,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_ocrv5_mobile_rec.configuration_pp_ocrv5_mobile_rec",
     "PPOCRV5MobileRecConfig", CONFIGURATION},
    {"transformers.models.pp_ocrv5_mobile_rec.modeling_pp_ocrv5_mobile_rec",
     "PPOCRV5MobileRecAttention PPOCRV5MobileRecBlock PPOCRV5MobileRecConvLayer PPOCRV5MobileRecEncoderWithSVTR "
     "PPOCRV5MobileRecForTextRecognition PPOCRV5MobileRecHead PPOCRV5MobileRecMLP PPOCRV5MobileRecModel "
     "PPOCRV5MobileRecPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_pp_ocrv5_mobile_rec_modeling_pp_ocrv5_mobile_rec,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_ocrv5_server_det.configuration_pp_ocrv5_server_det",
     "PPOCRV5ServerDetConfig", CONFIGURATION},
    {"transformers.models.pp_ocrv5_server_det.modeling_pp_ocrv5_server_det",
     "PPOCRV5ServerDetConvBatchnormLayer PPOCRV5ServerDetForObjectDetection PPOCRV5ServerDetHead "
     "PPOCRV5ServerDetIntraclassBlock PPOCRV5ServerDetLocalModule PPOCRV5ServerDetModel PPOCRV5ServerDetNeck "
     "PPOCRV5ServerDetPreTrainedModel PPOCRV5ServerDetSegmentationHead",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_pp_ocrv5_server_det_modeling_pp_ocrv5_server_det,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_ocrv5_server_rec.configuration_pp_ocrv5_server_rec",
     "PPOCRV5ServerRecConfig", CONFIGURATION},
    {"transformers.models.pp_ocrv5_server_rec.modeling_pp_ocrv5_server_rec",
     "PPOCRV5ServerRecAttention PPOCRV5ServerRecBlock PPOCRV5ServerRecConvLayer PPOCRV5ServerRecEncoderWithSVTR "
     "PPOCRV5ServerRecForTextRecognition PPOCRV5ServerRecHead PPOCRV5ServerRecMLP PPOCRV5ServerRecModel "
     "PPOCRV5ServerRecPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_pp_ocrv5_server_rec_modeling_pp_ocrv5_server_rec,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_ocrv6_medium_det.configuration_pp_ocrv6_medium_det",
     "PPOCRV6MediumDetConfig", CONFIGURATION},
    {"transformers.models.pp_ocrv6_medium_det.modeling_pp_ocrv6_medium_det",
     "PPOCRV6MediumDetConvBatchnormLayer PPOCRV6MediumDetForObjectDetection PPOCRV6MediumDetHead "
     "PPOCRV6MediumDetIntraclassBlock PPOCRV6MediumDetModel PPOCRV6MediumDetNeck PPOCRV6MediumDetPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_pp_ocrv6_medium_det_modeling_pp_ocrv6_medium_det,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_ocrv6_small_det.configuration_pp_ocrv6_small_det",
     "PPOCRV6SmallDetConfig", CONFIGURATION},
    {"transformers.models.pp_ocrv6_small_det.modeling_pp_ocrv6_small_det",
     "PPOCRV6SmallDetConvBatchnormLayer PPOCRV6SmallDetDepthwiseSeparableConvLayer "
     "PPOCRV6SmallDetForObjectDetection PPOCRV6SmallDetHead PPOCRV6SmallDetModel PPOCRV6SmallDetNeck "
     "PPOCRV6SmallDetPreTrainedModel PPOCRV6SmallDetResidualSqueezeExcitationLayer "
     "PPOCRV6SmallDetSqueezeExcitationModule",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_pp_ocrv6_small_det_modeling_pp_ocrv6_small_det,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_ocrv6_small_rec.configuration_pp_ocrv6_small_rec",
     "PPOCRV6SmallRecConfig", CONFIGURATION},
    {"transformers.models.pp_ocrv6_small_rec.modeling_pp_ocrv6_small_rec",
     "PPOCRV6SmallRecAttention PPOCRV6SmallRecBlock PPOCRV6SmallRecConvLayer PPOCRV6SmallRecEncoderWithSVTR "
     "PPOCRV6SmallRecForTextRecognition PPOCRV6SmallRecHead PPOCRV6SmallRecMLP PPOCRV6SmallRecModel "
     "PPOCRV6SmallRecPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_pp_ocrv6_small_rec_modeling_pp_ocrv6_small_rec,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pp_ocrv6_tiny_rec.configuration_pp_ocrv6_tiny_rec",
     "PPOCRV6TinyRecConfig", CONFIGURATION},
    {"transformers.models.pp_ocrv6_tiny_rec.modeling_pp_ocrv6_tiny_rec",
     "PPOCRV6TinyRecForTextRecognition PPOCRV6TinyRecHead PPOCRV6TinyRecModel PPOCRV6TinyRecPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_pp_ocrv6_tiny_rec_modeling_pp_ocrv6_tiny_rec, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.prompt_depth_anything.configuration_prompt_depth_anything",
     "PromptDepthAnythingConfig", CONFIGURATION},
    {"transformers.models.prompt_depth_anything.modeling_prompt_depth_anything",
     "PromptDepthAnythingDepthEstimationHead PromptDepthAnythingFeatureFusionLayer "
     "PromptDepthAnythingFeatureFusionStage PromptDepthAnythingForDepthEstimation PromptDepthAnythingLayer "
     "PromptDepthAnythingNeck PromptDepthAnythingPreActResidualLayer PromptDepthAnythingPreTrainedModel "
     "PromptDepthAnythingReassembleLayer PromptDepthAnythingReassembleStage",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_prompt_depth_anything_modeling_prompt_depth_anything,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.prophetnet.configuration_prophetnet",
     "ProphetNetConfig", CONFIGURATION},
    {"transformers.models.prophetnet.modeling_prophetnet",
     "ProphetNetAttention ProphetNetDecoder ProphetNetDecoderLayer ProphetNetDecoderWrapper ProphetNetEncoder "
     "ProphetNetEncoderLayer ProphetNetFeedForward ProphetNetForCausalLM ProphetNetForConditionalGeneration "
     "ProphetNetModel ProphetNetNgramSelfAttention ProphetNetPositionalEmbeddings ProphetNetPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_prophetnet_modeling_prophetnet, in_transformers_utils_hub, NULL)},
    {"transformers.models.pvt.configuration_pvt",
     "PvtConfig", CONFIGURATION},
    {"transformers.models.pvt.modeling_pvt",
     "PvtAttention PvtDropPath PvtEfficientSelfAttention PvtEncoder PvtFFN PvtForImageClassification PvtLayer "
     "PvtModel PvtPatchEmbeddings PvtPreTrainedModel PvtSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_pvt_modeling_pvt,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.pvt_v2.configuration_pvt_v2",
     "PvtV2Config", CONFIGURATION},
    {"transformers.models.pvt_v2.modeling_pvt_v2",
     "PvtV2Backbone PvtV2BlockLayer PvtV2ConvFeedForwardNetwork PvtV2DepthWiseConv PvtV2DropPath PvtV2Encoder "
     "PvtV2EncoderLayer PvtV2ForImageClassification PvtV2Model PvtV2OverlapPatchEmbeddings PvtV2PreTrainedModel "
     "PvtV2SelfAttention",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_pvt_v2_modeling_pvt_v2, in_transformers_utils_hub, NULL)},
    {"transformers.models.qianfan_ocr.configuration_qianfan_ocr",
     "QianfanOCRConfig QianfanOCRVisionConfig", CONFIGURATION},
    {"transformers.models.qianfan_ocr.modeling_qianfan_ocr",
     "QianfanOCRDropPath QianfanOCRForConditionalGeneration QianfanOCRModel QianfanOCRMultiModalProjector "
     "QianfanOCRPreTrainedModel QianfanOCRVisionAttention QianfanOCRVisionEmbeddings QianfanOCRVisionLayer "
     "QianfanOCRVisionMLP QianfanOCRVisionModel QianfanOCRVisionPatchEmbeddings QianfanOCRVisionPreTrainedModel "
     "QianfanOCRVisionRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qianfan_ocr_modeling_qianfan_ocr, in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen2.configuration_qwen2",
     "Qwen2Config", CONFIGURATION},
    {"transformers.models.qwen2.modeling_qwen2",
     "Qwen2Attention Qwen2DecoderLayer Qwen2ForCausalLM Qwen2ForQuestionAnswering Qwen2ForSequenceClassification "
     "Qwen2ForTokenClassification Qwen2MLP Qwen2Model Qwen2PreTrainedModel Qwen2RMSNorm Qwen2RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_qwen2_modeling_qwen2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen2_5_omni.configuration_qwen2_5_omni",
     "Qwen2_5OmniAudioEncoderConfig Qwen2_5OmniBigVGANConfig Qwen2_5OmniConfig Qwen2_5OmniDiTConfig "
     "Qwen2_5OmniTalkerConfig Qwen2_5OmniTextConfig Qwen2_5OmniThinkerConfig Qwen2_5OmniToken2WavConfig "
     "Qwen2_5OmniVisionEncoderConfig", CONFIGURATION},
    {"transformers.models.qwen2_5_omni.modeling_qwen2_5_omni",
     "AMPBlock Activation1d AttentiveStatisticsPooling DiTAttention DiTCodecEmbedding DiTDecoderLayer "
     "DiTInputEmbedding DiTMLP DiTTimestepEmbedding DownSample1d ECAPA_TimeDelayNet Qwen2MLP Qwen2_5OmniAMPBlock "
     "Qwen2_5OmniAntiAliasedActivation1d Qwen2_5OmniAttention Qwen2_5OmniAudioAttention Qwen2_5OmniAudioEncoder "
     "Qwen2_5OmniAudioEncoderLayer Qwen2_5OmniDecoderLayer Qwen2_5OmniDiTRotaryEmbedding Qwen2_5OmniDownSample1d "
     "Qwen2_5OmniForConditionalGeneration Qwen2_5OmniMLP Qwen2_5OmniPatchMerger Qwen2_5OmniPreTrainedModel "
     "Qwen2_5OmniPreTrainedModelForConditionalGeneration Qwen2_5OmniRMSNorm Qwen2_5OmniRotaryEmbedding "
     "Qwen2_5OmniSnakeBeta Qwen2_5OmniTalkerForConditionalGeneration Qwen2_5OmniTalkerModel "
     "Qwen2_5OmniThinkerForConditionalGeneration Qwen2_5OmniThinkerTextModel Qwen2_5OmniToken2WavBigVGANModel "
     "Qwen2_5OmniToken2WavDiTModel Qwen2_5OmniToken2WavModel Qwen2_5OmniUpSample1d Qwen2_5OmniVisionAttention "
     "Qwen2_5OmniVisionBlock Qwen2_5OmniVisionEncoder Qwen2_5OmniVisionRotaryEmbedding Qwen2_5_OmniAdaLayerNormZero "
     "Qwen2_5_OmniAdaLayerNormZero_Final Qwen2_5_VisionPatchEmbed Res2NetBlock RungeKutta4ODESolver "
     "SinusPositionEmbedding SinusoidsPositionEmbedding SnakeBeta SqueezeExcitationBlock "
     "SqueezeExcitationRes2NetBlock TimeDelayNetBlock UpSample1d",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qwen2_5_omni_modeling_qwen2_5_omni, in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen2_5_vl.configuration_qwen2_5_vl",
     "Qwen2_5_VLConfig Qwen2_5_VLTextConfig Qwen2_5_VLVisionConfig", CONFIGURATION},
    {"transformers.models.qwen2_5_vl.modeling_qwen2_5_vl",
     "Qwen2MLP Qwen2_5_VLAttention Qwen2_5_VLDecoderLayer Qwen2_5_VLForConditionalGeneration Qwen2_5_VLMLP "
     "Qwen2_5_VLModel Qwen2_5_VLPatchMerger Qwen2_5_VLPreTrainedModel Qwen2_5_VLRMSNorm Qwen2_5_VLRotaryEmbedding "
     "Qwen2_5_VLTextModel Qwen2_5_VLVisionAttention Qwen2_5_VLVisionBlock Qwen2_5_VLVisionRotaryEmbedding "
     "Qwen2_5_VisionPatchEmbed Qwen2_5_VisionTransformerPretrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qwen2_5_vl_modeling_qwen2_5_vl, in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen2_audio.configuration_qwen2_audio",
     "Qwen2AudioConfig Qwen2AudioEncoderConfig", CONFIGURATION},
    {"transformers.models.qwen2_audio.modeling_qwen2_audio",
     "Qwen2AudioAttention Qwen2AudioEncoder Qwen2AudioEncoderLayer Qwen2AudioForConditionalGeneration "
     "Qwen2AudioModel Qwen2AudioMultiModalProjector Qwen2AudioPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qwen2_audio_modeling_qwen2_audio, in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen2_moe.configuration_qwen2_moe",
     "Qwen2MoeConfig", CONFIGURATION},
    {"transformers.models.qwen2_moe.modeling_qwen2_moe",
     "Qwen2MoeAttention Qwen2MoeDecoderLayer Qwen2MoeExperts Qwen2MoeForCausalLM Qwen2MoeForQuestionAnswering "
     "Qwen2MoeForSequenceClassification Qwen2MoeForTokenClassification Qwen2MoeMLP Qwen2MoeModel "
     "Qwen2MoePreTrainedModel Qwen2MoeRMSNorm Qwen2MoeRotaryEmbedding Qwen2MoeSparseMoeBlock Qwen2MoeTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_qwen2_moe_modeling_qwen2_moe,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen2_vl.configuration_qwen2_vl",
     "Qwen2VLConfig Qwen2VLTextConfig Qwen2VLVisionConfig", CONFIGURATION},
    {"transformers.models.qwen2_vl.modeling_qwen2_vl",
     "PatchEmbed PatchMerger Qwen2MLP Qwen2VLAttention Qwen2VLDecoderLayer Qwen2VLForConditionalGeneration "
     "Qwen2VLModel Qwen2VLPreTrainedModel Qwen2VLRMSNorm Qwen2VLRotaryEmbedding Qwen2VLTextModel Qwen2VLVisionBlock "
     "Qwen2VLVisionRotaryEmbedding Qwen2VisionTransformerPretrainedModel VisionAttention VisionMlp",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qwen2_vl_modeling_qwen2_vl, in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen3.configuration_qwen3",
     "Qwen3Config", CONFIGURATION},
    {"transformers.models.qwen3.modeling_qwen3",
     "Qwen3Attention Qwen3DecoderLayer Qwen3ForCausalLM Qwen3ForQuestionAnswering Qwen3ForSequenceClassification "
     "Qwen3ForTokenClassification Qwen3MLP Qwen3Model Qwen3PreTrainedModel Qwen3RMSNorm Qwen3RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_qwen3_modeling_qwen3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen3_5.configuration_qwen3_5",
     "Qwen3_5Config Qwen3_5TextConfig Qwen3_5VisionConfig", CONFIGURATION},
    {"transformers.models.qwen3_5.modeling_qwen3_5",
     "Qwen3_5Attention Qwen3_5DecoderLayer Qwen3_5ForCausalLM Qwen3_5ForConditionalGeneration "
     "Qwen3_5ForSequenceClassification Qwen3_5ForTokenClassification Qwen3_5GatedDeltaNet Qwen3_5MLP Qwen3_5Model "
     "Qwen3_5PreTrainedModel Qwen3_5RMSNorm Qwen3_5RMSNormGated Qwen3_5TextForSequenceClassification "
     "Qwen3_5TextModel Qwen3_5TextRotaryEmbedding Qwen3_5VisionAttention Qwen3_5VisionBlock Qwen3_5VisionMLP "
     "Qwen3_5VisionModel Qwen3_5VisionPatchEmbed Qwen3_5VisionPatchMerger Qwen3_5VisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_qwen3_5_modeling_qwen3_5,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen3_5_moe.configuration_qwen3_5_moe",
     "Qwen3_5MoeConfig Qwen3_5MoeTextConfig Qwen3_5MoeVisionConfig", CONFIGURATION},
    {"transformers.models.qwen3_5_moe.modeling_qwen3_5_moe",
     "Qwen3_5MoeAttention Qwen3_5MoeDecoderLayer Qwen3_5MoeExperts Qwen3_5MoeForCausalLM "
     "Qwen3_5MoeForConditionalGeneration Qwen3_5MoeGatedDeltaNet Qwen3_5MoeMLP Qwen3_5MoeModel "
     "Qwen3_5MoePreTrainedModel Qwen3_5MoeRMSNorm Qwen3_5MoeRMSNormGated Qwen3_5MoeSparseMoeBlock "
     "Qwen3_5MoeTextModel Qwen3_5MoeTextRotaryEmbedding Qwen3_5MoeTopKRouter Qwen3_5MoeVisionAttention "
     "Qwen3_5MoeVisionBlock Qwen3_5MoeVisionMLP Qwen3_5MoeVisionModel Qwen3_5MoeVisionPatchEmbed "
     "Qwen3_5MoeVisionPatchMerger Qwen3_5MoeVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qwen3_5_moe_modeling_qwen3_5_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen3_asr.configuration_qwen3_asr",
     "Qwen3ASRConfig Qwen3ASREncoderConfig", CONFIGURATION},
    {"transformers.models.qwen3_asr.modeling_qwen3_asr",
     "Qwen3ASRAudioAttention Qwen3ASRAudioEncoderLayer Qwen3ASREncoder Qwen3ASRForConditionalGeneration "
     "Qwen3ASRForTokenClassification Qwen3ASRModel Qwen3ASRMultiModalProjector Qwen3ASRPreTrainedModel "
     "SinusoidsPositionEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_qwen3_asr_modeling_qwen3_asr,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen3_moe.configuration_qwen3_moe",
     "Qwen3MoeConfig", CONFIGURATION},
    {"transformers.models.qwen3_moe.modeling_qwen3_moe",
     "Qwen3MoeAttention Qwen3MoeDecoderLayer Qwen3MoeExperts Qwen3MoeForCausalLM Qwen3MoeForQuestionAnswering "
     "Qwen3MoeForSequenceClassification Qwen3MoeForTokenClassification Qwen3MoeMLP Qwen3MoeModel "
     "Qwen3MoePreTrainedModel Qwen3MoeRMSNorm Qwen3MoeRotaryEmbedding Qwen3MoeSparseMoeBlock Qwen3MoeTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_qwen3_moe_modeling_qwen3_moe,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen3_next.configuration_qwen3_next",
     "Qwen3NextConfig", CONFIGURATION},
    {"transformers.models.qwen3_next.modeling_qwen3_next",
     "Qwen3NextAttention Qwen3NextDecoderLayer Qwen3NextExperts Qwen3NextForCausalLM Qwen3NextForQuestionAnswering "
     "Qwen3NextForSequenceClassification Qwen3NextForTokenClassification Qwen3NextGatedDeltaNet Qwen3NextMLP "
     "Qwen3NextModel Qwen3NextPreTrainedModel Qwen3NextRMSNorm Qwen3NextRMSNormGated Qwen3NextRotaryEmbedding "
     "Qwen3NextSparseMoeBlock Qwen3NextTopKRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_qwen3_next_modeling_qwen3_next,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen3_omni_moe.configuration_qwen3_omni_moe",
     "Qwen3OmniMoeAudioEncoderConfig Qwen3OmniMoeCode2WavConfig Qwen3OmniMoeConfig "
     "Qwen3OmniMoeTalkerCodePredictorConfig Qwen3OmniMoeTalkerConfig Qwen3OmniMoeTalkerTextConfig "
     "Qwen3OmniMoeTextConfig Qwen3OmniMoeThinkerConfig Qwen3OmniMoeVisionEncoderConfig", CONFIGURATION},
    {"transformers.models.qwen3_omni_moe.modeling_qwen3_omni_moe",
     "Qwen3OmniMoeAudioAttention Qwen3OmniMoeAudioEncoder Qwen3OmniMoeAudioEncoderLayer Qwen3OmniMoeCausalConvNet "
     "Qwen3OmniMoeCausalTransConvNet Qwen3OmniMoeCode2Wav Qwen3OmniMoeCode2WavAttention "
     "Qwen3OmniMoeCode2WavDecoderBlock Qwen3OmniMoeCode2WavDecoderResidualUnit Qwen3OmniMoeCode2WavLayerScale "
     "Qwen3OmniMoeCode2WavMlp Qwen3OmniMoeCode2WavRMSNorm Qwen3OmniMoeCode2WavTransformerLayer "
     "Qwen3OmniMoeCode2WavTransformerModel Qwen3OmniMoeConvNeXtBlock Qwen3OmniMoeForConditionalGeneration "
     "Qwen3OmniMoeMLP Qwen3OmniMoePreTrainedModel Qwen3OmniMoePreTrainedModelForConditionalGeneration "
     "Qwen3OmniMoeRMSNorm Qwen3OmniMoeRotaryEmbedding Qwen3OmniMoeSnakeBeta "
     "Qwen3OmniMoeTalkerCodePredictorAttention Qwen3OmniMoeTalkerCodePredictorDecoderLayer "
     "Qwen3OmniMoeTalkerCodePredictorModel Qwen3OmniMoeTalkerCodePredictorModelForConditionalGeneration "
     "Qwen3OmniMoeTalkerDecoderLayer Qwen3OmniMoeTalkerForConditionalGeneration Qwen3OmniMoeTalkerModel "
     "Qwen3OmniMoeTalkerResizeMLP Qwen3OmniMoeTalkerRotaryEmbedding Qwen3OmniMoeTalkerTextExperts "
     "Qwen3OmniMoeTalkerTextMLP Qwen3OmniMoeTalkerTextSparseMoeBlock Qwen3OmniMoeTalkerTextTopKRouter "
     "Qwen3OmniMoeTextRMSNorm Qwen3OmniMoeTextTopKRouter Qwen3OmniMoeThinkerForConditionalGeneration "
     "Qwen3OmniMoeThinkerTextAttention Qwen3OmniMoeThinkerTextDecoderLayer Qwen3OmniMoeThinkerTextExperts "
     "Qwen3OmniMoeThinkerTextMLP Qwen3OmniMoeThinkerTextModel Qwen3OmniMoeThinkerTextPreTrainedModel "
     "Qwen3OmniMoeThinkerTextRMSNorm Qwen3OmniMoeThinkerTextRotaryEmbedding Qwen3OmniMoeThinkerTextSparseMoeBlock "
     "Qwen3OmniMoeThinkerTextTopKRouter Qwen3OmniMoeVisionAttention Qwen3OmniMoeVisionBlock "
     "Qwen3OmniMoeVisionEncoder Qwen3OmniMoeVisionMLP Qwen3OmniMoeVisionPatchEmbed Qwen3OmniMoeVisionPatchMerger "
     "Qwen3OmniMoeVisionRotaryEmbedding SinusoidsPositionEmbedding SnakeBeta",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qwen3_omni_moe_modeling_qwen3_omni_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen3_vl.configuration_qwen3_vl",
     "Qwen3VLConfig Qwen3VLTextConfig Qwen3VLVisionConfig", CONFIGURATION},
    {"transformers.models.qwen3_vl.modeling_qwen3_vl",
     "Qwen3VLForConditionalGeneration Qwen3VLModel Qwen3VLPreTrainedModel Qwen3VLTextAttention "
     "Qwen3VLTextDecoderLayer Qwen3VLTextMLP Qwen3VLTextModel Qwen3VLTextRMSNorm Qwen3VLTextRotaryEmbedding "
     "Qwen3VLVisionAttention Qwen3VLVisionBlock Qwen3VLVisionMLP Qwen3VLVisionModel Qwen3VLVisionPatchEmbed "
     "Qwen3VLVisionPatchMerger Qwen3VLVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qwen3_vl_modeling_qwen3_vl, in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen3_vl_moe.configuration_qwen3_vl_moe",
     "Qwen3VLMoeConfig Qwen3VLMoeTextConfig Qwen3VLMoeVisionConfig", CONFIGURATION},
    {"transformers.models.qwen3_vl_moe.modeling_qwen3_vl_moe",
     "Qwen3VLMoeForConditionalGeneration Qwen3VLMoeModel Qwen3VLMoePreTrainedModel Qwen3VLMoeTextAttention "
     "Qwen3VLMoeTextDecoderLayer Qwen3VLMoeTextExperts Qwen3VLMoeTextMLP Qwen3VLMoeTextModel Qwen3VLMoeTextRMSNorm "
     "Qwen3VLMoeTextRotaryEmbedding Qwen3VLMoeTextSparseMoeBlock Qwen3VLMoeTextTopKRouter Qwen3VLMoeVisionAttention "
     "Qwen3VLMoeVisionBlock Qwen3VLMoeVisionMLP Qwen3VLMoeVisionModel Qwen3VLMoeVisionPatchEmbed "
     "Qwen3VLMoeVisionPatchMerger Qwen3VLMoeVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qwen3_vl_moe_modeling_qwen3_vl_moe, in_transformers_utils_hub, NULL)},
    {"transformers.models.qwen4_exp.configuration_qwen4_exp",
     "Qwen4ExpConfig Qwen4ExpTextConfig Qwen4ExpVisionConfig", CONFIGURATION},
    {"transformers.models.qwen4_exp.modeling_qwen4_exp",
     "Qwen4ExpForCausalLM Qwen4ExpForConditionalGeneration Qwen4ExpModel Qwen4ExpPreTrainedModel "
     "Qwen4ExpTextAttention Qwen4ExpTextDecoderLayer Qwen4ExpTextExperts Qwen4ExpTextGatedDeltaNet "
     "Qwen4ExpTextGatedResidual Qwen4ExpTextMLP Qwen4ExpTextModel Qwen4ExpTextNGramEmbedding Qwen4ExpTextPLELayer "
     "Qwen4ExpTextQSAIndexer Qwen4ExpTextRMSNorm Qwen4ExpTextRMSNormGated Qwen4ExpTextRotaryEmbedding "
     "Qwen4ExpTextSparseMoeBlock Qwen4ExpTextTopKRouter Qwen4ExpVisionAttention Qwen4ExpVisionBlock "
     "Qwen4ExpVisionMLP Qwen4ExpVisionModel Qwen4ExpVisionPatchEmbed Qwen4ExpVisionPatchMerger "
     "Qwen4ExpVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_qwen4_exp_modeling_qwen4_exp, in_transformers_utils_hub, NULL)},
    {"transformers.models.radio.configuration_radio",
     "RadioConfig", CONFIGURATION},
    {"transformers.models.radio.modeling_radio",
     "RadioAttention RadioDropPath RadioEncoder RadioInputConditioner RadioLayer RadioLayerScale RadioMLP "
     "RadioModel RadioPatchEmbeddings RadioPreTrainedModel RadioSelfAttention RadioSelfOutput RadioSwiGLUFFN",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_radio_modeling_radio,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.rag.configuration_rag",
     "RagConfig", CONFIGURATION},
    {"transformers.models.rag.modeling_rag",
     "RagModel RagPreTrainedModel RagSequenceForGeneration RagTokenForGeneration",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_rag_modeling_rag, in_transformers_utils_hub, NULL)},
    {"transformers.models.recurrent_gemma.configuration_recurrent_gemma",
     "RecurrentGemmaConfig", CONFIGURATION},
    {"transformers.models.recurrent_gemma.modeling_recurrent_gemma",
     "RecurrentGemmaAttention RecurrentGemmaDecoderLayer RecurrentGemmaForCausalLM RecurrentGemmaMlp "
     "RecurrentGemmaModel RecurrentGemmaPreTrainedModel RecurrentGemmaRMSNorm RecurrentGemmaRecurrentBlock "
     "RecurrentGemmaRglru RecurrentGemmaRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_recurrent_gemma_modeling_recurrent_gemma, in_transformers_utils_hub, NULL)},
    {"transformers.models.reformer.configuration_reformer",
     "ReformerConfig", CONFIGURATION},
    {"transformers.models.reformer.modeling_reformer",
     "AttentionOutput LSHSelfAttentionOutput LocalSelfAttentionOutput ReformerBackwardOutput ReformerEncoderOutput "
     "ReformerOutput", NAMED_TUPLE},
    {"transformers.models.reformer.modeling_reformer",
     "AxialPositionEmbeddings ChunkReformerFeedForward EfficientAttentionMixin LSHSelfAttention LocalSelfAttention "
     "PositionEmbeddings ReformerAttention ReformerClassificationHead ReformerDynamicCache ReformerEmbeddings "
     "ReformerEncoder ReformerFeedForwardDense ReformerFeedForwardOutput ReformerForMaskedLM "
     "ReformerForQuestionAnswering ReformerForSequenceClassification ReformerLayer ReformerModel "
     "ReformerModelWithLMHead ReformerOnlyLMHead ReformerPreTrainedModel ReformerSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_reformer_modeling_reformer, in_transformers_utils_hub, NULL)},
    {"transformers.models.regnet.configuration_regnet",
     "RegNetConfig", CONFIGURATION},
    {"transformers.models.regnet.modeling_regnet",
     "RegNetConvLayer RegNetEmbeddings RegNetEncoder RegNetForImageClassification RegNetModel RegNetPreTrainedModel "
     "RegNetSELayer RegNetShortCut RegNetStage RegNetXLayer RegNetYLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_regnet_modeling_regnet,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.rembert.configuration_rembert",
     "RemBertConfig", CONFIGURATION},
    {"transformers.models.rembert.modeling_rembert",
     "RemBertAttention RemBertEmbeddings RemBertEncoder RemBertForCausalLM RemBertForMaskedLM "
     "RemBertForMultipleChoice RemBertForQuestionAnswering RemBertForSequenceClassification "
     "RemBertForTokenClassification RemBertIntermediate RemBertLMPredictionHead RemBertLayer RemBertModel "
     "RemBertOnlyMLMHead RemBertOutput RemBertPooler RemBertPreTrainedModel RemBertPredictionHeadTransform "
     "RemBertSelfAttention RemBertSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_rembert_modeling_rembert, in_transformers_utils_hub, NULL)},
    {"transformers.models.resnet.configuration_resnet",
     "ResNetConfig", CONFIGURATION},
    {"transformers.models.resnet.modeling_resnet",
     "ResNetBackbone ResNetBasicLayer ResNetBottleNeckLayer ResNetConvLayer ResNetEmbeddings ResNetEncoder "
     "ResNetForImageClassification ResNetModel ResNetPreTrainedModel ResNetShortCut ResNetStage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_resnet_modeling_resnet, in_transformers_utils_hub, NULL)},
    {"transformers.models.rf_detr.configuration_rf_detr",
     "RfDetrConfig RfDetrDinov2Config", CONFIGURATION},
    {"transformers.models.rf_detr.modeling_rf_detr",
     "MultiScaleDeformableAttention RfDetrAttention RfDetrC2FLayer RfDetrConvEncoder RfDetrConvNormLayer "
     "RfDetrDecoder RfDetrDecoderLayer RfDetrDinov2Attention RfDetrDinov2Backbone RfDetrDinov2DropPath "
     "RfDetrDinov2Embeddings RfDetrDinov2Encoder RfDetrDinov2Layer RfDetrDinov2LayerScale RfDetrDinov2MLP "
     "RfDetrDinov2PatchEmbeddings RfDetrDinov2PreTrainedModel RfDetrDinov2SelfAttention RfDetrDinov2SelfOutput "
     "RfDetrDinov2SwiGLUFFN RfDetrForInstanceSegmentation RfDetrForObjectDetection RfDetrLayerNorm RfDetrMLP "
     "RfDetrMLPPredictionHead RfDetrModel RfDetrMultiscaleDeformableAttention RfDetrPreTrainedModel "
     "RfDetrRepVggBlock RfDetrScaleProjector RfDetrSegmentationBlock RfDetrSegmentationMLP "
     "RfDetrSegmentationMLPBlock",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_rf_detr_modeling_rf_detr, in_transformers_utils_hub, NULL)},
    {"transformers.configuration_roberta transformers.models.roberta.configuration_roberta",
     "RobertaConfig", CONFIGURATION},
    {"transformers.modeling_roberta transformers.models.roberta.modeling_roberta",
     "RobertaAttention RobertaClassificationHead RobertaCrossAttention RobertaEmbeddings RobertaEncoder "
     "RobertaForCausalLM RobertaForMaskedLM RobertaForMultipleChoice RobertaForQuestionAnswering "
     "RobertaForSequenceClassification RobertaForTokenClassification RobertaIntermediate RobertaLMHead RobertaLayer "
     "RobertaModel RobertaOutput RobertaPooler RobertaPreTrainedModel RobertaSelfAttention RobertaSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_roberta_modeling_roberta, in_transformers_utils_hub, NULL)},
    {"transformers.models.roberta_prelayernorm.configuration_roberta_prelayernorm",
     "RobertaPreLayerNormConfig", CONFIGURATION},
    {"transformers.models.roberta_prelayernorm.modeling_roberta_prelayernorm",
     "RobertaPreLayerNormAttention RobertaPreLayerNormClassificationHead RobertaPreLayerNormCrossAttention "
     "RobertaPreLayerNormEmbeddings RobertaPreLayerNormEncoder RobertaPreLayerNormForCausalLM "
     "RobertaPreLayerNormForMaskedLM RobertaPreLayerNormForMultipleChoice RobertaPreLayerNormForQuestionAnswering "
     "RobertaPreLayerNormForSequenceClassification RobertaPreLayerNormForTokenClassification "
     "RobertaPreLayerNormIntermediate RobertaPreLayerNormLMHead RobertaPreLayerNormLayer RobertaPreLayerNormModel "
     "RobertaPreLayerNormOutput RobertaPreLayerNormPooler RobertaPreLayerNormPreTrainedModel "
     "RobertaPreLayerNormSelfAttention RobertaPreLayerNormSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_roberta_prelayernorm_modeling_roberta_prelayernorm,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.roc_bert.configuration_roc_bert",
     "RoCBertConfig", CONFIGURATION},
    {"transformers.models.roc_bert.modeling_roc_bert",
     "RoCBertAttention RoCBertCrossAttention RoCBertEmbeddings RoCBertEncoder RoCBertForCausalLM RoCBertForMaskedLM "
     "RoCBertForMultipleChoice RoCBertForPreTraining RoCBertForQuestionAnswering RoCBertForSequenceClassification "
     "RoCBertForTokenClassification RoCBertIntermediate RoCBertLMPredictionHead RoCBertLayer RoCBertModel "
     "RoCBertOnlyMLMHead RoCBertOutput RoCBertPooler RoCBertPreTrainedModel RoCBertPredictionHeadTransform "
     "RoCBertSelfAttention RoCBertSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_roc_bert_modeling_roc_bert, in_transformers_utils_hub, NULL)},
    {"transformers.models.roformer.configuration_roformer",
     "RoFormerConfig", CONFIGURATION},
    {"transformers.models.roformer.modeling_roformer",
     "RoFormerAttention RoFormerClassificationHead RoFormerEmbeddings RoFormerEncoder RoFormerForCausalLM "
     "RoFormerForMaskedLM RoFormerForMultipleChoice RoFormerForQuestionAnswering RoFormerForSequenceClassification "
     "RoFormerForTokenClassification RoFormerIntermediate RoFormerLMPredictionHead RoFormerLayer RoFormerModel "
     "RoFormerOnlyMLMHead RoFormerOutput RoFormerPreTrainedModel RoFormerPredictionHeadTransform "
     "RoFormerSelfAttention RoFormerSelfOutput RoFormerSequenceSummary RoFormerSinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_roformer_modeling_roformer, in_transformers_utils_hub, NULL)},
    {"transformers.models.rt_detr.configuration_rt_detr",
     "RTDetrConfig", CONFIGURATION},
    {"transformers.models.rt_detr.configuration_rt_detr_resnet",
     "RTDetrResNetConfig", CONFIGURATION},
    {"transformers.models.rt_detr.modeling_rt_detr",
     "MultiScaleDeformableAttention RTDetrAIFILayer RTDetrCSPRepLayer RTDetrConvEncoder RTDetrConvNormLayer "
     "RTDetrDecoder RTDetrDecoderLayer RTDetrEncoderLayer RTDetrForObjectDetection RTDetrFrozenBatchNorm2d "
     "RTDetrHybridEncoder RTDetrMLP RTDetrMLPPredictionHead RTDetrModel RTDetrMultiscaleDeformableAttention "
     "RTDetrPreTrainedModel RTDetrRepVggBlock RTDetrSelfAttention RTDetrSinePositionEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_rt_detr_modeling_rt_detr,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.rt_detr.modeling_rt_detr_resnet",
     "RTDetrResNetBackbone RTDetrResNetBasicLayer RTDetrResNetBottleNeckLayer RTDetrResNetConvLayer "
     "RTDetrResNetEmbeddings RTDetrResNetEncoder RTDetrResNetPreTrainedModel RTDetrResNetShortCut RTDetrResNetStage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_rt_detr_modeling_rt_detr_resnet, in_transformers_utils_hub, NULL)},
    {"transformers.models.rt_detr_v2.configuration_rt_detr_v2",
     "RTDetrV2Config", CONFIGURATION},
    {"transformers.models.rt_detr_v2.modeling_rt_detr_v2",
     "RTDetrV2AIFILayer RTDetrV2CSPRepLayer RTDetrV2ConvEncoder RTDetrV2ConvNormLayer RTDetrV2Decoder "
     "RTDetrV2DecoderLayer RTDetrV2EncoderLayer RTDetrV2ForObjectDetection RTDetrV2FrozenBatchNorm2d "
     "RTDetrV2HybridEncoder RTDetrV2MLP RTDetrV2MLPPredictionHead RTDetrV2Model "
     "RTDetrV2MultiscaleDeformableAttention RTDetrV2PreTrainedModel RTDetrV2RepVggBlock RTDetrV2SelfAttention "
     "RTDetrV2SinePositionEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_rt_detr_v2_modeling_rt_detr_v2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.rwkv.configuration_rwkv",
     "RwkvConfig", CONFIGURATION},
    {"transformers.models.rwkv.modeling_rwkv",
     "RwkvBlock RwkvFeedForward RwkvForCausalLM RwkvModel RwkvPreTrainedModel RwkvSelfAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_rwkv_modeling_rwkv, in_transformers_utils_hub, NULL)},
    {"transformers.models.sam.configuration_sam",
     "SamConfig SamMaskDecoderConfig SamPromptEncoderConfig SamVisionConfig", CONFIGURATION},
    {"transformers.models.sam.modeling_sam",
     "SamAttention SamFeedForward SamLayerNorm SamMLPBlock SamMaskDecoder SamMaskEmbedding SamModel "
     "SamPatchEmbeddings SamPositionalEmbedding SamPreTrainedModel SamPromptEncoder SamTwoWayAttentionBlock "
     "SamTwoWayTransformer SamVisionAttention SamVisionEncoder SamVisionLayer SamVisionModel SamVisionNeck "
     "SamVisionSdpaAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sam_modeling_sam,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sam2.configuration_sam2",
     "Sam2Config Sam2HieraDetConfig Sam2MaskDecoderConfig Sam2PromptEncoderConfig Sam2VisionConfig", CONFIGURATION},
    {"transformers.models.sam2.modeling_sam2",
     "Sam2Attention Sam2FeedForward Sam2HieraDetModel Sam2LayerNorm Sam2MaskDecoder Sam2MaskEmbedding Sam2Model "
     "Sam2MultiScaleAttention Sam2MultiScaleBlock Sam2PatchEmbeddings Sam2PositionalEmbedding Sam2PreTrainedModel "
     "Sam2PromptEncoder Sam2SinePositionEmbedding Sam2TwoWayAttentionBlock Sam2TwoWayTransformer Sam2VisionModel "
     "Sam2VisionNeck",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sam2_modeling_sam2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sam2_video.configuration_sam2_video",
     "Sam2VideoConfig Sam2VideoMaskDecoderConfig Sam2VideoPromptEncoderConfig", CONFIGURATION},
    {"transformers.models.sam2_video.modeling_sam2_video",
     "Sam2VideoAttention Sam2VideoFeedForward Sam2VideoInferenceCache Sam2VideoInferenceSession Sam2VideoLayerNorm "
     "Sam2VideoMaskDecoder Sam2VideoMaskDownSampler Sam2VideoMaskDownSamplerLayer Sam2VideoMaskEmbedding "
     "Sam2VideoMemoryAttention Sam2VideoMemoryAttentionLayer Sam2VideoMemoryEncoder Sam2VideoMemoryFuser "
     "Sam2VideoMemoryFuserCXBlock Sam2VideoModel Sam2VideoPositionEmbeddingSine Sam2VideoPositionalEmbedding "
     "Sam2VideoPreTrainedModel Sam2VideoPromptEncoder Sam2VideoRoPEAttention Sam2VideoTwoWayAttentionBlock "
     "Sam2VideoTwoWayTransformer Sam2VideoVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sam2_video_modeling_sam2_video,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sam3.configuration_sam3",
     "Sam3Config Sam3DETRDecoderConfig Sam3DETREncoderConfig Sam3GeometryEncoderConfig Sam3MaskDecoderConfig "
     "Sam3ViTConfig Sam3VisionConfig", CONFIGURATION},
    {"transformers.models.sam3.modeling_sam3",
     "Sam3Attention Sam3DecoderMLP Sam3DetrDecoder Sam3DetrDecoderLayer Sam3DetrEncoder Sam3DetrEncoderLayer "
     "Sam3DotProductScoring Sam3FPNLayer Sam3GeometryEncoder Sam3GeometryEncoderLayer Sam3MLP Sam3MaskDecoder "
     "Sam3MaskEmbedder Sam3Model Sam3PixelDecoder Sam3PreTrainedModel Sam3SinePositionEmbedding Sam3ViTEmbeddings "
     "Sam3ViTLayer Sam3ViTLayerScale Sam3ViTModel Sam3ViTPatchEmbeddings Sam3ViTRoPEAttention "
     "Sam3ViTRotaryEmbedding Sam3VisionModel Sam3VisionNeck",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sam3_modeling_sam3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sam3_lite_text.configuration_sam3_lite_text",
     "Sam3LiteTextConfig Sam3LiteTextDETRDecoderConfig Sam3LiteTextDETREncoderConfig "
     "Sam3LiteTextGeometryEncoderConfig Sam3LiteTextMaskDecoderConfig Sam3LiteTextTextConfig", CONFIGURATION},
    {"transformers.models.sam3_lite_text.modeling_sam3_lite_text",
     "Sam3LiteTextAttention Sam3LiteTextConvMLP Sam3LiteTextConvolutionalFeedForward Sam3LiteTextDecoderMLP "
     "Sam3LiteTextDetrDecoder Sam3LiteTextDetrDecoderLayer Sam3LiteTextDetrEncoder Sam3LiteTextDetrEncoderLayer "
     "Sam3LiteTextDotProductScoring Sam3LiteTextGeometryEncoder Sam3LiteTextGeometryEncoderLayer "
     "Sam3LiteTextLayerScaledResidual Sam3LiteTextMLP Sam3LiteTextMaskDecoder Sam3LiteTextMaskEmbedder "
     "Sam3LiteTextMobileOneBlock Sam3LiteTextModel Sam3LiteTextPixelDecoder Sam3LiteTextPreTrainedModel "
     "Sam3LiteTextRepMixer Sam3LiteTextRepMixerBlock Sam3LiteTextSinePositionEmbedding Sam3LiteTextTextAttention "
     "Sam3LiteTextTextEmbeddings Sam3LiteTextTextEncoderLayer Sam3LiteTextTextMLP Sam3LiteTextTextModel "
     "Sam3LiteTextTextPositionEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sam3_lite_text_modeling_sam3_lite_text,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sam3_tracker.configuration_sam3_tracker",
     "Sam3TrackerConfig Sam3TrackerMaskDecoderConfig Sam3TrackerPromptEncoderConfig", CONFIGURATION},
    {"transformers.models.sam3_tracker.modeling_sam3_tracker",
     "Sam3TrackerAttention Sam3TrackerFeedForward Sam3TrackerLayerNorm Sam3TrackerMaskDecoder "
     "Sam3TrackerMaskEmbedding Sam3TrackerModel Sam3TrackerPositionalEmbedding Sam3TrackerPreTrainedModel "
     "Sam3TrackerPromptEncoder Sam3TrackerTwoWayAttentionBlock Sam3TrackerTwoWayTransformer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sam3_tracker_modeling_sam3_tracker,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sam3_tracker_video.configuration_sam3_tracker_video",
     "Sam3TrackerVideoConfig Sam3TrackerVideoMaskDecoderConfig Sam3TrackerVideoPromptEncoderConfig", CONFIGURATION},
    {"transformers.models.sam3_tracker_video.modeling_sam3_tracker_video",
     "Sam3TrackerVideoAttention Sam3TrackerVideoFeedForward Sam3TrackerVideoInferenceCache "
     "Sam3TrackerVideoInferenceSession Sam3TrackerVideoLayerNorm Sam3TrackerVideoMaskDecoder "
     "Sam3TrackerVideoMaskDownSampler Sam3TrackerVideoMaskDownSamplerLayer Sam3TrackerVideoMaskEmbedding "
     "Sam3TrackerVideoMemoryAttention Sam3TrackerVideoMemoryAttentionLayer Sam3TrackerVideoMemoryEncoder "
     "Sam3TrackerVideoMemoryFuser Sam3TrackerVideoMemoryFuserCXBlock Sam3TrackerVideoModel "
     "Sam3TrackerVideoPositionEmbeddingSine Sam3TrackerVideoPositionalEmbedding Sam3TrackerVideoPreTrainedModel "
     "Sam3TrackerVideoPromptEncoder Sam3TrackerVideoRoPEAttention Sam3TrackerVideoTwoWayAttentionBlock "
     "Sam3TrackerVideoTwoWayTransformer Sam3TrackerVideoVisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_sam3_tracker_video_modeling_sam3_tracker_video,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sam3_video.configuration_sam3_video",
     "Sam3VideoConfig", CONFIGURATION},
    {"transformers.models.sam3_video.modeling_sam3_video",
     "Sam3VideoInferenceCache Sam3VideoInferenceSession Sam3VideoModel Sam3VideoPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sam3_video_modeling_sam3_video,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sam_hq.configuration_sam_hq",
     "SamHQConfig SamHQMaskDecoderConfig SamHQPromptEncoderConfig SamHQVisionConfig", CONFIGURATION},
    {"transformers.models.sam_hq.modeling_sam_hq",
     "SamHQAttention SamHQFeedForward SamHQLayerNorm SamHQMLPBlock SamHQMaskDecoder SamHQMaskEmbedding SamHQModel "
     "SamHQPatchEmbeddings SamHQPositionalEmbedding SamHQPreTrainedModel SamHQPromptEncoder "
     "SamHQTwoWayAttentionBlock SamHQTwoWayTransformer SamHQVisionAttention SamHQVisionEncoder SamHQVisionLayer "
     "SamHQVisionModel SamHQVisionNeck SamHQVisionSdpaAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sam_hq_modeling_sam_hq,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sapiens2.configuration_sapiens2",
     "Sapiens2Config Sapiens2HeadConfig", CONFIGURATION},
    {"transformers.models.sapiens2.modeling_sapiens2",
     "Sapiens2Attention Sapiens2Backbone Sapiens2ConvLayer Sapiens2DropPath Sapiens2Embeddings Sapiens2Encoder "
     "Sapiens2ForImageMatting Sapiens2ForNormalEstimation Sapiens2ForPointmapEstimation Sapiens2ForPoseEstimation "
     "Sapiens2ForSemanticSegmentation Sapiens2GatedMLP Sapiens2Head Sapiens2Layer Sapiens2LayerScale Sapiens2MLP "
     "Sapiens2Model Sapiens2PointmapFinalLayer Sapiens2PointmapFinalLayerBlock Sapiens2PointmapScaleHead "
     "Sapiens2PreTrainedModel Sapiens2RMSNorm Sapiens2RopePositionEmbedding",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_sapiens2_modeling_sapiens2, in_transformers_utils_hub, NULL)},
    {"transformers.models.seamless_m4t.configuration_seamless_m4t",
     "SeamlessM4TConfig", CONFIGURATION},
    {"transformers.models.seamless_m4t.modeling_seamless_m4t",
     "HifiGanResidualBlock SeamlessM4TAttention SeamlessM4TCodeHifiGan SeamlessM4TConformerAdapter "
     "SeamlessM4TConformerAdapterLayer SeamlessM4TConformerConvolutionModule SeamlessM4TConformerEncoder "
     "SeamlessM4TConformerEncoderLayer SeamlessM4TConformerFeatureProjection SeamlessM4TConformerFeedForward "
     "SeamlessM4TConformerPositionalConvEmbedding SeamlessM4TConformerRelPositionalEmbedding "
     "SeamlessM4TConformerRotaryPositionalEmbedding SeamlessM4TConformerSamePadLayer "
     "SeamlessM4TConformerSelfAttention SeamlessM4TDecoder SeamlessM4TDecoderLayer SeamlessM4TEncoder "
     "SeamlessM4TEncoderLayer SeamlessM4TFeedForwardNetwork SeamlessM4TForSpeechToSpeech SeamlessM4TForSpeechToText "
     "SeamlessM4TForTextToSpeech SeamlessM4TForTextToText SeamlessM4THifiGan SeamlessM4TModel "
     "SeamlessM4TPreTrainedModel SeamlessM4TScaledWordEmbedding SeamlessM4TSinusoidalPositionalEmbedding "
     "SeamlessM4TSpeechEncoder SeamlessM4TTextToUnitForConditionalGeneration SeamlessM4TTextToUnitModel "
     "SeamlessM4TVariancePredictor",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_seamless_m4t_modeling_seamless_m4t, in_transformers_utils_hub, NULL)},
    {"transformers.models.seamless_m4t_v2.configuration_seamless_m4t_v2",
     "SeamlessM4Tv2Config", CONFIGURATION},
    {"transformers.models.seamless_m4t_v2.modeling_seamless_m4t_v2",
     "HifiGanResidualBlock SeamlessM4Tv2Attention SeamlessM4Tv2CodeHifiGan SeamlessM4Tv2ConformerAdapter "
     "SeamlessM4Tv2ConformerAdapterLayer SeamlessM4Tv2ConformerConvolutionModule SeamlessM4Tv2ConformerEncoder "
     "SeamlessM4Tv2ConformerEncoderLayer SeamlessM4Tv2ConformerFeatureProjection SeamlessM4Tv2ConformerFeedForward "
     "SeamlessM4Tv2ConformerSelfAttention SeamlessM4Tv2Decoder SeamlessM4Tv2DecoderLayer SeamlessM4Tv2Encoder "
     "SeamlessM4Tv2EncoderLayer SeamlessM4Tv2FeedForwardNetwork SeamlessM4Tv2ForSpeechToSpeech "
     "SeamlessM4Tv2ForSpeechToText SeamlessM4Tv2ForTextToSpeech SeamlessM4Tv2ForTextToText SeamlessM4Tv2HifiGan "
     "SeamlessM4Tv2Model SeamlessM4Tv2PreTrainedModel SeamlessM4Tv2ScaledWordEmbedding "
     "SeamlessM4Tv2SinusoidalPositionalEmbedding SeamlessM4Tv2SpeechEncoder SeamlessM4Tv2TextToUnitDecoder "
     "SeamlessM4Tv2TextToUnitDecoderLayer SeamlessM4Tv2TextToUnitForConditionalGeneration "
     "SeamlessM4Tv2TextToUnitModel SeamlessM4Tv2VariancePredictor",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_seamless_m4t_v2_modeling_seamless_m4t_v2, in_transformers_utils_hub, NULL)},
    {"transformers.models.seed_oss.configuration_seed_oss",
     "SeedOssConfig", CONFIGURATION},
    {"transformers.models.seed_oss.modeling_seed_oss",
     "SeedOssAttention SeedOssDecoderLayer SeedOssForCausalLM SeedOssForQuestionAnswering "
     "SeedOssForSequenceClassification SeedOssForTokenClassification SeedOssMLP SeedOssModel SeedOssPreTrainedModel "
     "SeedOssRMSNorm SeedOssRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_seed_oss_modeling_seed_oss,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.segformer.configuration_segformer",
     "SegformerConfig", CONFIGURATION},
    {"transformers.models.segformer.modeling_segformer",
     "SegformerAttention SegformerDecodeHead SegformerDepthWiseConv SegformerDropPath "
     "SegformerForImageClassification SegformerForSemanticSegmentation SegformerLayer SegformerMLP SegformerMixMLP "
     "SegformerModel SegformerOverlapPatchEmbeddings SegformerPreTrainedModel SegformerSequenceReduction "
     "SegformerStage",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_segformer_modeling_segformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.seggpt.configuration_seggpt",
     "SegGptConfig", CONFIGURATION},
    {"transformers.models.seggpt.modeling_seggpt",
     "SegGptAttention SegGptDecoder SegGptDecoderHead SegGptDropPath SegGptEmbeddings SegGptEncoder "
     "SegGptForImageSegmentation SegGptLayer SegGptLayerNorm SegGptLoss SegGptMlp SegGptModel SegGptPatchEmbeddings "
     "SegGptPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_seggpt_modeling_seggpt,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sew.configuration_sew",
     "SEWConfig", CONFIGURATION},
    {"transformers.models.sew.modeling_sew",
     "SEWAttention SEWEncoder SEWEncoderLayer SEWFeatureEncoder SEWFeedForward SEWForCTC "
     "SEWForSequenceClassification SEWGroupNormConvLayer SEWLayerNormConvLayer SEWModel SEWNoLayerNormConvLayer "
     "SEWPositionalConvEmbedding SEWPreTrainedModel SEWSamePadLayer SEWUpsampling",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sew_modeling_sew,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.sew_d.configuration_sew_d",
     "SEWDConfig", CONFIGURATION},
    {"transformers.models.sew_d.modeling_sew_d",
     "ContextPooler ConvLayer DisentangledSelfAttention DropoutContext SEWDAttention SEWDEncoder SEWDFeatureEncoder "
     "SEWDForCTC SEWDForSequenceClassification SEWDGroupNormConvLayer SEWDIntermediate SEWDLayer "
     "SEWDLayerNormConvLayer SEWDModel SEWDNoLayerNormConvLayer SEWDOutput SEWDPositionalConvEmbedding "
     "SEWDPreTrainedModel SEWDSamePadLayer SEWDSelfOutput SEWDTransformerEncoder SEWDUpsampling StableDropout",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_sew_d_modeling_sew_d,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.shieldgemma2.configuration_shieldgemma2",
     "ShieldGemma2Config", CONFIGURATION},
    {"transformers.models.shieldgemma2.modeling_shieldgemma2",
     "ShieldGemma2ForImageClassification",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_shieldgemma2_modeling_shieldgemma2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.siglip.configuration_siglip",
     "SiglipConfig SiglipTextConfig SiglipVisionConfig", CONFIGURATION},
    {"transformers.models.siglip.modeling_siglip",
     "SiglipAttention SiglipEncoder SiglipEncoderLayer SiglipForImageClassification SiglipMLP SiglipModel "
     "SiglipMultiheadAttentionPoolingHead SiglipPreTrainedModel SiglipTextEmbeddings SiglipTextModel "
     "SiglipVisionEmbeddings SiglipVisionModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_siglip_modeling_siglip,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.siglip2.configuration_siglip2",
     "Siglip2Config Siglip2TextConfig Siglip2VisionConfig", CONFIGURATION},
    {"transformers.models.siglip2.modeling_siglip2",
     "Siglip2Attention Siglip2Encoder Siglip2EncoderLayer Siglip2ForImageClassification Siglip2MLP Siglip2Model "
     "Siglip2MultiheadAttentionPoolingHead Siglip2PreTrainedModel Siglip2TextEmbeddings Siglip2TextModel "
     "Siglip2VisionEmbeddings Siglip2VisionModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_siglip2_modeling_siglip2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.slanet.configuration_slanet",
     "SLANetConfig", CONFIGURATION},
    {"transformers.models.slanet.modeling_slanet",
     "SLANetAttentionGRUCell SLANetBackbone SLANetBottleneck SLANetCSPLayer SLANetCSPPAN SLANetConvLayer "
     "SLANetDepthwiseSeparableConvLayer SLANetForTableRecognition SLANetMLP SLANetPreTrainedModel SLANetSLAHead",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_slanet_modeling_slanet,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.slanext.configuration_slanext",
     "SLANeXtConfig SLANeXtVisionConfig", CONFIGURATION},
    {"transformers.models.slanext.modeling_slanext",
     "SLANeXtAttentionGRUCell SLANeXtBackbone SLANeXtForTableRecognition SLANeXtLayerNorm SLANeXtMLP "
     "SLANeXtMLPBlock SLANeXtPatchEmbeddings SLANeXtPreTrainedModel SLANeXtSLAHead SLANeXtVisionAttention "
     "SLANeXtVisionEncoder SLANeXtVisionLayer SLANeXtVisionNeck",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_slanext_modeling_slanext,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.smollm3.configuration_smollm3",
     "SmolLM3Config", CONFIGURATION},
    {"transformers.models.smollm3.modeling_smollm3",
     "SmolLM3Attention SmolLM3DecoderLayer SmolLM3ForCausalLM SmolLM3ForQuestionAnswering "
     "SmolLM3ForSequenceClassification SmolLM3ForTokenClassification SmolLM3MLP SmolLM3Model SmolLM3PreTrainedModel "
     "SmolLM3RMSNorm SmolLM3RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_smollm3_modeling_smollm3,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.smolvlm.configuration_smolvlm",
     "SmolVLMConfig SmolVLMVisionConfig", CONFIGURATION},
    {"transformers.models.smolvlm.modeling_smolvlm",
     "SmolVLMConnector SmolVLMEncoder SmolVLMEncoderLayer SmolVLMForConditionalGeneration SmolVLMModel "
     "SmolVLMPreTrainedModel SmolVLMSimpleMLP SmolVLMVisionAttention SmolVLMVisionEmbeddings SmolVLMVisionMLP "
     "SmolVLMVisionTransformer",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_smolvlm_modeling_smolvlm, in_transformers_utils_hub, NULL)},
    {"transformers.models.solar_open.configuration_solar_open",
     "SolarOpenConfig", CONFIGURATION},
    {"transformers.models.solar_open.modeling_solar_open",
     "SolarOpenAttention SolarOpenDecoderLayer SolarOpenExperts SolarOpenForCausalLM SolarOpenMLP SolarOpenMoE "
     "SolarOpenModel SolarOpenPreTrainedModel SolarOpenRMSNorm SolarOpenRotaryEmbedding SolarOpenTopkRouter",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_solar_open_modeling_solar_open, in_transformers_utils_hub, NULL)},
    {"transformers.models.speech_encoder_decoder.configuration_speech_encoder_decoder",
     "SpeechEncoderDecoderConfig", CONFIGURATION},
    {"transformers.models.speech_encoder_decoder.modeling_speech_encoder_decoder",
     "SpeechEncoderDecoderModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_speech_encoder_decoder_modeling_speech_encoder_decoder,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.speech_to_text.configuration_speech_to_text",
     "Speech2TextConfig", CONFIGURATION},
    {"transformers.models.speech_to_text.modeling_speech_to_text",
     "Conv1dSubsampler Speech2TextAttention Speech2TextDecoder Speech2TextDecoderLayer Speech2TextEncoder "
     "Speech2TextEncoderLayer Speech2TextForConditionalGeneration Speech2TextModel Speech2TextPreTrainedModel "
     "Speech2TextSinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_speech_to_text_modeling_speech_to_text, in_transformers_utils_hub, NULL)},
    {"transformers.models.speecht5.configuration_speecht5",
     "SpeechT5Config SpeechT5HifiGanConfig", CONFIGURATION},
    {"transformers.models.speecht5.modeling_speecht5",
     "HifiGanResidualBlock SpeechT5Attention SpeechT5BatchNormConvLayer SpeechT5Decoder SpeechT5DecoderLayer "
     "SpeechT5DecoderWithSpeechPrenet SpeechT5DecoderWithTextPrenet SpeechT5DecoderWithoutPrenet SpeechT5Encoder "
     "SpeechT5EncoderLayer SpeechT5EncoderWithSpeechPrenet SpeechT5EncoderWithTextPrenet "
     "SpeechT5EncoderWithoutPrenet SpeechT5FeatureEncoder SpeechT5FeatureProjection SpeechT5FeedForward "
     "SpeechT5ForSpeechToSpeech SpeechT5ForSpeechToText SpeechT5ForTextToSpeech SpeechT5GroupNormConvLayer "
     "SpeechT5GuidedMultiheadAttentionLoss SpeechT5HifiGan SpeechT5LayerNormConvLayer SpeechT5Model "
     "SpeechT5NoLayerNormConvLayer SpeechT5PositionalConvEmbedding SpeechT5PreTrainedModel "
     "SpeechT5RelativePositionalEncoding SpeechT5SamePadLayer SpeechT5ScaledPositionalEncoding "
     "SpeechT5SinusoidalPositionalEmbedding SpeechT5SpectrogramLoss SpeechT5SpeechDecoderPostnet "
     "SpeechT5SpeechDecoderPrenet SpeechT5SpeechEncoderPrenet SpeechT5TextDecoderPostnet SpeechT5TextDecoderPrenet "
     "SpeechT5TextEncoderPrenet",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_speecht5_modeling_speecht5, in_transformers_utils_hub, NULL)},
    {"transformers.models.splinter.configuration_splinter",
     "SplinterConfig", CONFIGURATION},
    {"transformers.models.splinter.modeling_splinter",
     "QuestionAwareSpanSelectionHead SplinterAttention SplinterEmbeddings SplinterEncoder SplinterForPreTraining "
     "SplinterForQuestionAnswering SplinterFullyConnectedLayer SplinterIntermediate SplinterLayer SplinterModel "
     "SplinterOutput SplinterPreTrainedModel SplinterSelfAttention SplinterSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_splinter_modeling_splinter,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.squeezebert.configuration_squeezebert",
     "SqueezeBertConfig", CONFIGURATION},
    {"transformers.models.squeezebert.modeling_squeezebert",
     "ConvActivation ConvDropoutLayerNorm MatMulWrapper SqueezeBertEmbeddings SqueezeBertEncoder "
     "SqueezeBertForMaskedLM SqueezeBertForMultipleChoice SqueezeBertForQuestionAnswering "
     "SqueezeBertForSequenceClassification SqueezeBertForTokenClassification SqueezeBertLMPredictionHead "
     "SqueezeBertLayerNorm SqueezeBertModel SqueezeBertModule SqueezeBertOnlyMLMHead SqueezeBertPooler "
     "SqueezeBertPreTrainedModel SqueezeBertPredictionHeadTransform SqueezeBertSelfAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_squeezebert_modeling_squeezebert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.stablelm.configuration_stablelm",
     "StableLmConfig", CONFIGURATION},
    {"transformers.models.stablelm.modeling_stablelm",
     "StableLmAttention StableLmDecoderLayer StableLmForCausalLM StableLmForSequenceClassification "
     "StableLmForTokenClassification StableLmLayerNormPerHead StableLmMLP StableLmModel StableLmPreTrainedModel "
     "StableLmRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_stablelm_modeling_stablelm,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.starcoder2.configuration_starcoder2",
     "Starcoder2Config", CONFIGURATION},
    {"transformers.models.starcoder2.modeling_starcoder2",
     "Starcoder2Attention Starcoder2DecoderLayer Starcoder2ForCausalLM Starcoder2ForSequenceClassification "
     "Starcoder2ForTokenClassification Starcoder2MLP Starcoder2Model Starcoder2PreTrainedModel "
     "Starcoder2RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_layers,
           in_transformers_modeling_utils, in_transformers_models_starcoder2_modeling_starcoder2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.step3p7.configuration_step3p7",
     "Step3p7Config Step3p7TextConfig Step3p7VisionConfig", CONFIGURATION},
    {"transformers.models.step3p7.modeling_step3p7",
     "Step3p7Attention Step3p7DecoderLayer Step3p7Experts Step3p7ForConditionalGeneration Step3p7MLP Step3p7Model "
     "Step3p7PreTrainedModel Step3p7RMSNorm Step3p7RotaryEmbedding Step3p7SparseMoeBlock Step3p7TextModel "
     "Step3p7TopKRouter Step3p7VisionAttention Step3p7VisionEmbeddings Step3p7VisionEncoderLayer Step3p7VisionMLP "
     "Step3p7VisionModel Step3p7VisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_step3p7_modeling_step3p7, in_transformers_utils_hub, NULL)},
    {"transformers.models.superglue.configuration_superglue",
     "SuperGlueConfig", CONFIGURATION},
    {"transformers.models.superglue.modeling_superglue",
     "SuperGlueAttention SuperGlueAttentionalGNN SuperGlueAttentionalPropagation SuperGlueFinalProjection "
     "SuperGlueForKeypointMatching SuperGlueKeypointEncoder SuperGlueMultiLayerPerceptron SuperGluePreTrainedModel "
     "SuperGlueSelfAttention SuperGlueSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_superglue_modeling_superglue,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.superpoint.configuration_superpoint",
     "SuperPointConfig", CONFIGURATION},
    {"transformers.models.superpoint.modeling_superpoint",
     "SuperPointConvBlock SuperPointDescriptorDecoder SuperPointEncoder SuperPointForKeypointDetection "
     "SuperPointInterestPointDecoder SuperPointPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_superpoint_modeling_superpoint,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.swiftformer.configuration_swiftformer",
     "SwiftFormerConfig", CONFIGURATION},
    {"transformers.models.swiftformer.modeling_swiftformer",
     "SwiftFormerConvEncoder SwiftFormerDropPath SwiftFormerEfficientAdditiveAttention SwiftFormerEmbeddings "
     "SwiftFormerEncoder SwiftFormerEncoderBlock SwiftFormerForImageClassification SwiftFormerLocalRepresentation "
     "SwiftFormerMlp SwiftFormerModel SwiftFormerPatchEmbedding SwiftFormerPreTrainedModel SwiftFormerStage",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_swiftformer_modeling_swiftformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.swin.configuration_swin",
     "SwinConfig", CONFIGURATION},
    {"transformers.models.swin.modeling_swin",
     "SwinAttention SwinBackbone SwinDropPath SwinEmbeddings SwinEncoder SwinForImageClassification "
     "SwinForMaskedImageModeling SwinLayer SwinMLP SwinModel SwinPatchEmbeddings SwinPatchMerging "
     "SwinPreTrainedModel SwinRelativePositionBias SwinStage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_swin_modeling_swin, in_transformers_utils_hub, NULL)},
    {"transformers.models.swin2sr.configuration_swin2sr",
     "Swin2SRConfig", CONFIGURATION},
    {"transformers.models.swin2sr.modeling_swin2sr",
     "NearestConvUpsampler PixelShuffleAuxUpsampler PixelShuffleUpsampler Swin2SRAttention Swin2SRDropPath "
     "Swin2SREmbeddings Swin2SREncoder Swin2SRForImageSuperResolution Swin2SRIntermediate Swin2SRLayer Swin2SRModel "
     "Swin2SROutput Swin2SRPatchEmbeddings Swin2SRPatchMerging Swin2SRPatchUnEmbeddings Swin2SRPreTrainedModel "
     "Swin2SRSelfAttention Swin2SRSelfOutput Swin2SRStage Upsample UpsampleOneStep",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_swin2sr_modeling_swin2sr,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.swinv2.configuration_swinv2",
     "Swinv2Config", CONFIGURATION},
    {"transformers.models.swinv2.modeling_swinv2",
     "Swinv2Attention Swinv2Backbone Swinv2DropPath Swinv2Embeddings Swinv2Encoder Swinv2ForImageClassification "
     "Swinv2ForMaskedImageModeling Swinv2Intermediate Swinv2Layer Swinv2Model Swinv2Output Swinv2PatchEmbeddings "
     "Swinv2PatchMerging Swinv2PreTrainedModel Swinv2SelfAttention Swinv2SelfOutput Swinv2Stage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_swinv2_modeling_swinv2, in_transformers_utils_hub, NULL)},
    {"transformers.models.switch_transformers.configuration_switch_transformers",
     "SwitchTransformersConfig", CONFIGURATION},
    {"transformers.models.switch_transformers.modeling_switch_transformers",
     "SwitchTransformersAttention SwitchTransformersBlock SwitchTransformersDenseActDense "
     "SwitchTransformersEncoderModel SwitchTransformersExperts SwitchTransformersForConditionalGeneration "
     "SwitchTransformersLayerCrossAttention SwitchTransformersLayerFF SwitchTransformersLayerNorm "
     "SwitchTransformersLayerSelfAttention SwitchTransformersModel SwitchTransformersPreTrainedModel "
     "SwitchTransformersSparseMLP SwitchTransformersStack SwitchTransformersTop1Router",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_switch_transformers_modeling_switch_transformers,
           in_transformers_utils_hub, NULL)},
    {"transformers.configuration_t5 transformers.models.t5.configuration_t5",
     "T5Config", CONFIGURATION},
    {"transformers.modeling_t5 transformers.models.t5.modeling_t5",
     "T5Attention T5Block T5ClassificationHead T5DenseActDense T5DenseGatedActDense T5EncoderModel "
     "T5ForConditionalGeneration T5ForQuestionAnswering T5ForSequenceClassification T5ForTokenClassification "
     "T5LayerCrossAttention T5LayerFF T5LayerNorm T5LayerSelfAttention T5Model T5PreTrainedModel T5Stack",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_t5_modeling_t5, in_transformers_utils_hub, NULL)},
    {"transformers.models.t5gemma.configuration_t5gemma",
     "T5GemmaConfig T5GemmaModuleConfig", CONFIGURATION},
    {"transformers.models.t5gemma.modeling_t5gemma",
     "T5GemmaClassificationHead T5GemmaCrossAttention T5GemmaDecoder T5GemmaDecoderLayer T5GemmaEncoder "
     "T5GemmaEncoderLayer T5GemmaEncoderModel T5GemmaForConditionalGeneration T5GemmaForSequenceClassification "
     "T5GemmaForTokenClassification T5GemmaLMHead T5GemmaMLP T5GemmaModel T5GemmaPreTrainedModel T5GemmaRMSNorm "
     "T5GemmaRotaryEmbedding T5GemmaSelfAttention",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_t5gemma_modeling_t5gemma, in_transformers_utils_hub, NULL)},
    {"transformers.models.t5gemma2.configuration_t5gemma2",
     "T5Gemma2Config T5Gemma2DecoderConfig T5Gemma2EncoderConfig T5Gemma2TextConfig", CONFIGURATION},
    {"transformers.models.t5gemma2.modeling_t5gemma2",
     "T5Gemma2ClassificationHead T5Gemma2Decoder T5Gemma2DecoderLayer T5Gemma2Encoder T5Gemma2EncoderLayer "
     "T5Gemma2ForConditionalGeneration T5Gemma2ForSequenceClassification T5Gemma2ForTokenClassification "
     "T5Gemma2LMHead T5Gemma2MLP T5Gemma2MergedAttention T5Gemma2Model T5Gemma2MultiModalProjector "
     "T5Gemma2PreTrainedModel T5Gemma2RMSNorm T5Gemma2RotaryEmbedding T5Gemma2SelfAttention T5Gemma2TextEncoder "
     "T5Gemma2TextScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_t5gemma2_modeling_t5gemma2, in_transformers_utils_hub, NULL)},
    {"transformers.models.table_transformer.configuration_table_transformer",
     "TableTransformerConfig", CONFIGURATION},
    {"transformers.models.table_transformer.modeling_table_transformer",
     "TableTransformerAttention TableTransformerConvEncoder TableTransformerConvModel TableTransformerDecoder "
     "TableTransformerDecoderLayer TableTransformerEncoder TableTransformerEncoderLayer "
     "TableTransformerForObjectDetection TableTransformerFrozenBatchNorm2d TableTransformerLearnedPositionEmbedding "
     "TableTransformerMLPPredictionHead TableTransformerModel TableTransformerPreTrainedModel "
     "TableTransformerSinePositionEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_table_transformer_modeling_table_transformer, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.tapas.configuration_tapas",
     "TapasConfig", CONFIGURATION},
    {"transformers.models.tapas.modeling_tapas",
     "AverageApproximationFunction", ENUM},
    {"transformers.models.tapas.modeling_tapas",
     "AverageApproximationFunction.FIRST_ORDER AverageApproximationFunction.RATIO "
     "AverageApproximationFunction.SECOND_ORDER", ENUM_MEMBER},
    {"transformers.models.tapas.modeling_tapas",
     "IndexMap ProductIndexMap TapasAttention TapasEmbeddings TapasEncoder TapasForMaskedLM "
     "TapasForQuestionAnswering TapasForSequenceClassification TapasIntermediate TapasLMPredictionHead TapasLayer "
     "TapasModel TapasOnlyMLMHead TapasOutput TapasPooler TapasPreTrainedModel TapasPredictionHeadTransform "
     "TapasSelfAttention TapasSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_tapas_modeling_tapas,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.textnet.configuration_textnet",
     "TextNetConfig", CONFIGURATION},
    {"transformers.models.textnet.modeling_textnet",
     "TextNetBackbone TextNetConvLayer TextNetEncoder TextNetForImageClassification TextNetModel "
     "TextNetPreTrainedModel TextNetRepConvLayer TextNetStage",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_textnet_modeling_textnet, in_transformers_utils_hub, NULL)},
    {"transformers.models.time_series_transformer.configuration_time_series_transformer",
     "TimeSeriesTransformerConfig", CONFIGURATION},
    {"transformers.models.time_series_transformer.modeling_time_series_transformer",
     "TimeSeriesFeatureEmbedder TimeSeriesMeanScaler TimeSeriesNOPScaler TimeSeriesSinusoidalPositionalEmbedding "
     "TimeSeriesStdScaler TimeSeriesTransformerAttention TimeSeriesTransformerDecoder "
     "TimeSeriesTransformerDecoderLayer TimeSeriesTransformerEncoder TimeSeriesTransformerEncoderLayer "
     "TimeSeriesTransformerForPrediction TimeSeriesTransformerModel TimeSeriesTransformerPreTrainedModel "
     "TimeSeriesValueEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_time_series_transformer_modeling_time_series_transformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.timesfm.configuration_timesfm",
     "TimesFmConfig", CONFIGURATION},
    {"transformers.models.timesfm.modeling_timesfm",
     "TimesFmAttention TimesFmDecoderLayer TimesFmMLP TimesFmModel TimesFmModelForPrediction "
     "TimesFmPositionalEmbedding TimesFmPreTrainedModel TimesFmRMSNorm TimesFmResidualBlock",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_timesfm_modeling_timesfm,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.timesfm2_5.configuration_timesfm2_5",
     "TimesFm2_5Config", CONFIGURATION},
    {"transformers.models.timesfm2_5.modeling_timesfm2_5",
     "TimesFm2_5Attention TimesFm2_5DecoderLayer TimesFm2_5MLP TimesFm2_5Model TimesFm2_5ModelForPrediction "
     "TimesFm2_5PositionalEmbedding TimesFm2_5PreTrainedModel TimesFm2_5RMSNorm TimesFm2_5ResidualBlock "
     "TimesFm2_5RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_timesfm2_5_modeling_timesfm2_5,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.timesformer.configuration_timesformer",
     "TimesformerConfig", CONFIGURATION},
    {"transformers.models.timesformer.modeling_timesformer",
     "TimeSformerAttention TimesformerDropPath TimesformerEmbeddings TimesformerEncoder "
     "TimesformerForVideoClassification TimesformerIntermediate TimesformerLayer TimesformerModel TimesformerOutput "
     "TimesformerPatchEmbeddings TimesformerPreTrainedModel TimesformerSelfAttention TimesformerSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_timesformer_modeling_timesformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.timm_backbone.configuration_timm_backbone",
     "TimmBackboneConfig", CONFIGURATION},
    {"transformers.models.timm_backbone.modeling_timm_backbone",
     "TimmBackbone",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_timm_backbone_modeling_timm_backbone, in_transformers_utils_hub, NULL)},
    {"transformers.models.timm_wrapper.configuration_timm_wrapper",
     "TimmWrapperConfig", CONFIGURATION},
    {"transformers.models.timm_wrapper.modeling_timm_wrapper",
     "TimmWrapperForImageClassification TimmWrapperModel TimmWrapperPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_timm_wrapper_modeling_timm_wrapper,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.tipsv2.configuration_tipsv2",
     "Tipsv2Config Tipsv2TextConfig Tipsv2VisionConfig", CONFIGURATION},
    {"transformers.models.tipsv2.modeling_tipsv2",
     "Tipsv2MLP Tipsv2Model Tipsv2PreTrainedModel Tipsv2SinusoidalPositionalEmbedding Tipsv2TextAttention "
     "Tipsv2TextEmbeddings Tipsv2TextEncoder Tipsv2TextEncoderLayer Tipsv2TextModel Tipsv2TextPreTrainedModel "
     "Tipsv2VisionAttention Tipsv2VisionBackbone Tipsv2VisionDropPath Tipsv2VisionEmbeddings Tipsv2VisionEncoder "
     "Tipsv2VisionLayer Tipsv2VisionLayerScale Tipsv2VisionMLP Tipsv2VisionModel Tipsv2VisionPatchEmbeddings "
     "Tipsv2VisionPreTrainedModel Tipsv2VisionSelfAttention Tipsv2VisionSelfOutput Tipsv2VisionSwiGLUFFN",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_tipsv2_modeling_tipsv2, in_transformers_utils_hub, NULL)},
    {"transformers.models.tipsv2_dpt.configuration_tipsv2_dpt",
     "Tipsv2DptConfig", CONFIGURATION},
    {"transformers.models.tipsv2_dpt.modeling_tipsv2_dpt",
     "Tipsv2DptDecoder Tipsv2DptFeatureFusionLayer Tipsv2DptFeatureFusionStage Tipsv2DptFeaturesToDepth "
     "Tipsv2DptForDensePrediction Tipsv2DptForDepthEstimation Tipsv2DptForNormalEstimation "
     "Tipsv2DptForSemanticSegmentation Tipsv2DptNeck Tipsv2DptPreActResidualLayer Tipsv2DptPreTrainedModel "
     "Tipsv2DptReadoutProjectLayer Tipsv2DptReassembleLayer Tipsv2DptReassembleStage",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_tipsv2_dpt_modeling_tipsv2_dpt,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.trocr.configuration_trocr",
     "TrOCRConfig", CONFIGURATION},
    {"transformers.models.trocr.modeling_trocr",
     "TrOCRAttention TrOCRDecoder TrOCRDecoderLayer TrOCRDecoderWrapper TrOCRForCausalLM "
     "TrOCRLearnedPositionalEmbedding TrOCRPreTrainedModel TrOCRScaledWordEmbedding "
     "TrOCRSinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_trocr_modeling_trocr, in_transformers_utils_hub, NULL)},
    {"transformers.models.tvp.configuration_tvp",
     "TvpConfig", CONFIGURATION},
    {"transformers.models.tvp.modeling_tvp",
     "TvpAttention TvpEncodeLayer TvpEncoder TvpForVideoGrounding TvpFrameDownPadPrompter TvpFramePadPrompter "
     "TvpIntermediate TvpLoss TvpModel TvpOutputLayer TvpPooler TvpPreTrainedModel TvpTextInputEmbeddings "
     "TvpVideoGroundingHead TvpVisionModel TvpVisualInputEmbedding",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_tvp_modeling_tvp,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.udop.configuration_udop",
     "UdopConfig", CONFIGURATION},
    {"transformers.models.udop.modeling_udop",
     "RelativePositionBias1D RelativePositionBiasAggregated RelativePositionBiasHorizontal "
     "RelativePositionBiasVertical UdopAttention UdopBlock UdopCellEmbeddings UdopDenseActDense "
     "UdopDenseGatedActDense UdopEncoderModel UdopForConditionalGeneration UdopLayerCrossAttention UdopLayerFF "
     "UdopLayerNorm UdopLayerSelfAttention UdopModel UdopPatchEmbeddings UdopPreTrainedModel UdopStack",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_udop_modeling_udop, in_transformers_utils_hub, NULL)},
    {"transformers.models.umt5.configuration_umt5",
     "UMT5Config", CONFIGURATION},
    {"transformers.models.umt5.modeling_umt5",
     "UMT5Attention UMT5Block UMT5ClassificationHead UMT5DenseActDense UMT5DenseGatedActDense UMT5EncoderModel "
     "UMT5ForConditionalGeneration UMT5ForQuestionAnswering UMT5ForSequenceClassification "
     "UMT5ForTokenClassification UMT5LayerCrossAttention UMT5LayerFF UMT5LayerNorm UMT5LayerSelfAttention UMT5Model "
     "UMT5PreTrainedModel UMT5Stack",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_umt5_modeling_umt5, in_transformers_utils_hub, NULL)},
    {"transformers.models.unispeech.configuration_unispeech",
     "UniSpeechConfig", CONFIGURATION},
    {"transformers.models.unispeech.modeling_unispeech",
     "UniSpeechAttention UniSpeechAttnAdapterLayer UniSpeechEncoder UniSpeechEncoderLayer "
     "UniSpeechEncoderLayerStableLayerNorm UniSpeechEncoderStableLayerNorm UniSpeechFeatureEncoder "
     "UniSpeechFeatureProjection UniSpeechFeedForward UniSpeechForCTC UniSpeechForPreTraining "
     "UniSpeechForSequenceClassification UniSpeechGroupNormConvLayer UniSpeechGumbelVectorQuantizer "
     "UniSpeechLayerNormConvLayer UniSpeechModel UniSpeechNoLayerNormConvLayer UniSpeechPositionalConvEmbedding "
     "UniSpeechPreTrainedModel UniSpeechSamePadLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_unispeech_modeling_unispeech,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.unispeech_sat.configuration_unispeech_sat",
     "UniSpeechSatConfig", CONFIGURATION},
    {"transformers.models.unispeech_sat.modeling_unispeech_sat",
     "AMSoftmaxLoss TDNNLayer UniSpeechSatAttention UniSpeechSatAttnAdapterLayer UniSpeechSatEncoder "
     "UniSpeechSatEncoderLayer UniSpeechSatEncoderLayerStableLayerNorm UniSpeechSatEncoderStableLayerNorm "
     "UniSpeechSatFeatureEncoder UniSpeechSatFeatureProjection UniSpeechSatFeedForward "
     "UniSpeechSatForAudioFrameClassification UniSpeechSatForCTC UniSpeechSatForPreTraining "
     "UniSpeechSatForSequenceClassification UniSpeechSatForXVector UniSpeechSatGroupNormConvLayer "
     "UniSpeechSatGumbelVectorQuantizer UniSpeechSatLayerNormConvLayer UniSpeechSatModel "
     "UniSpeechSatNoLayerNormConvLayer UniSpeechSatPositionalConvEmbedding UniSpeechSatPreTrainedModel "
     "UniSpeechSatSamePadLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_unispeech_sat_modeling_unispeech_sat,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.univnet.configuration_univnet",
     "UnivNetConfig", CONFIGURATION},
    {"transformers.models.univnet.modeling_univnet",
     "UnivNetKernelPredictor UnivNetKernelPredictorResidualBlock UnivNetLvcBlock UnivNetLvcResidualBlock "
     "UnivNetModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_univnet_modeling_univnet,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.upernet.configuration_upernet",
     "UperNetConfig", CONFIGURATION},
    {"transformers.models.upernet.modeling_upernet",
     "UperNetConvModule UperNetFCNHead UperNetForSemanticSegmentation UperNetHead UperNetPreTrainedModel "
     "UperNetPyramidPoolingBlock UperNetPyramidPoolingModule",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_upernet_modeling_upernet,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.uvdoc.configuration_uvdoc",
     "UVDocBackboneConfig UVDocConfig", CONFIGURATION},
    {"transformers.models.uvdoc.modeling_uvdoc",
     "UVDocBackbone UVDocBridge UVDocBridgeBlock UVDocConvLayer UVDocHead UVDocModel UVDocPointPositions2D "
     "UVDocPreTrainedModel UVDocResNet UVDocResNetStage UVDocResidualBlock",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_uvdoc_modeling_uvdoc, in_transformers_utils_hub, NULL)},
    {"transformers.models.vaultgemma.configuration_vaultgemma",
     "VaultGemmaConfig", CONFIGURATION},
    {"transformers.models.vaultgemma.modeling_vaultgemma",
     "VaultGemmaAttention VaultGemmaDecoderLayer VaultGemmaForCausalLM VaultGemmaMLP VaultGemmaModel "
     "VaultGemmaPreTrainedModel VaultGemmaRMSNorm VaultGemmaRotaryEmbedding VaultGemmaTextScaledWordEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_vaultgemma_modeling_vaultgemma, in_transformers_utils_hub, NULL)},
    {"transformers.models.vibevoice.configuration_vibevoice",
     "VibeVoiceConfig VibeVoiceDiffusionHeadConfig", CONFIGURATION},
    {"transformers.models.vibevoice.modeling_vibevoice",
     "VibeVoiceDiffusionHead VibeVoiceDiffusionHeadAdaLayerNorm VibeVoiceDiffusionHeadFinalLayer "
     "VibeVoiceDiffusionHeadMLP VibeVoiceDiffusionHeadSinusoidalEmbedding VibeVoiceForConditionalGeneration "
     "VibeVoiceMLP VibeVoiceModel VibeVoiceMultiModalProjector VibeVoicePreTrainedModel VibeVoiceRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_vibevoice_generation_vibevoice,
           in_transformers_models_vibevoice_modeling_vibevoice, in_transformers_utils_hub, NULL)},
    {"transformers.models.vibevoice_acoustic_tokenizer.configuration_vibevoice_acoustic_tokenizer",
     "VibeVoiceAcousticTokenizerConfig VibeVoiceAcousticTokenizerDecoderConfig "
     "VibeVoiceAcousticTokenizerEncoderConfig", CONFIGURATION},
    {"transformers.models.vibevoice_acoustic_tokenizer.modeling_vibevoice_acoustic_tokenizer",
     "VibeVoiceAcousticTokenizerCausalConv1d VibeVoiceAcousticTokenizerCausalConvTranspose1d "
     "VibeVoiceAcousticTokenizerConv1dCacheLayer VibeVoiceAcousticTokenizerConv1dPaddingCache "
     "VibeVoiceAcousticTokenizerConvNext1dLayer VibeVoiceAcousticTokenizerDecoderLayer "
     "VibeVoiceAcousticTokenizerDecoderModel VibeVoiceAcousticTokenizerDecoderStem "
     "VibeVoiceAcousticTokenizerEncoderLayer VibeVoiceAcousticTokenizerEncoderModel "
     "VibeVoiceAcousticTokenizerEncoderStem VibeVoiceAcousticTokenizerFeedForward VibeVoiceAcousticTokenizerModel "
     "VibeVoiceAcousticTokenizerPreTrainedModel VibeVoiceAcousticTokenizerRMSNorm",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_vibevoice_acoustic_tokenizer_modeling_vibevoice_acoustic_tokenizer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vibevoice_asr.configuration_vibevoice_asr",
     "VibeVoiceAsrConfig", CONFIGURATION},
    {"transformers.models.vibevoice_asr.modeling_vibevoice_asr",
     "VibeVoiceAsrCausalConv1d VibeVoiceAsrConv1dCacheLayer VibeVoiceAsrConv1dPaddingCache "
     "VibeVoiceAsrConvNext1dLayer VibeVoiceAsrFeedForward VibeVoiceAsrForConditionalGeneration VibeVoiceAsrModel "
     "VibeVoiceAsrMultiModalProjector VibeVoiceAsrPreTrainedModel VibeVoiceAsrRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_vibevoice_asr_modeling_vibevoice_asr, in_transformers_utils_hub, NULL)},
    {"transformers.models.video_llama_3.configuration_video_llama_3",
     "VideoLlama3Config VideoLlama3VisionConfig", CONFIGURATION},
    {"transformers.models.video_llama_3.modeling_video_llama_3",
     "VideoLlama3ForConditionalGeneration VideoLlama3Model VideoLlama3PreTrainedModel VideoLlama3Projector "
     "VideoLlama3VisionAttention VideoLlama3VisionEmbeddings VideoLlama3VisionEncoder VideoLlama3VisionEncoderLayer "
     "VideoLlama3VisionMLP VideoLlama3VisionModel VideoLlama3VisionRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_video_llama_3_modeling_video_llama_3, in_transformers_utils_hub, NULL)},
    {"transformers.models.video_llava.configuration_video_llava",
     "VideoLlavaConfig", CONFIGURATION},
    {"transformers.models.video_llava.modeling_video_llava",
     "VideoLlavaForConditionalGeneration VideoLlavaModel VideoLlavaMultiModalProjector VideoLlavaPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_video_llava_modeling_video_llava, in_transformers_utils_hub, NULL)},
    {"transformers.models.videomae.configuration_videomae",
     "VideoMAEConfig", CONFIGURATION},
    {"transformers.models.videomae.modeling_videomae",
     "VideoMAEAttention VideoMAEDecoder VideoMAEEmbeddings VideoMAEEncoder VideoMAEForPreTraining "
     "VideoMAEForVideoClassification VideoMAEIntermediate VideoMAELayer VideoMAEModel VideoMAEOutput "
     "VideoMAEPatchEmbeddings VideoMAEPreTrainedModel VideoMAESelfAttention VideoMAESelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_videomae_modeling_videomae,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.videomt.configuration_videomt",
     "VideomtConfig", CONFIGURATION},
    {"transformers.models.videomt.modeling_videomt",
     "VideomtAttention VideomtDropPath VideomtEmbeddings VideomtForUniversalSegmentation VideomtGatedMLP "
     "VideomtHungarianMatcher VideomtLayer VideomtLayerNorm2d VideomtLayerScale VideomtLoss VideomtMLP "
     "VideomtMaskHead VideomtPatchEmbeddings VideomtPreTrainedModel VideomtScaleBlock VideomtScaleLayer "
     "VideomtSwiGLUFFN",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_videomt_modeling_videomt,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.videoprism.configuration_videoprism",
     "VideoPrismConfig VideoPrismTextConfig VideoPrismVisionConfig", CONFIGURATION},
    {"transformers.models.videoprism.modeling_videoprism",
     "VideoPrismAttention VideoPrismClipModel VideoPrismForVideoClassification VideoPrismLayer VideoPrismLayerNorm "
     "VideoPrismMLP VideoPrismMultiheadAttentionPoolingHead VideoPrismPreTrainedModel VideoPrismSpatialEmbeddings "
     "VideoPrismTemporalEmbeddings VideoPrismTextEmbeddings VideoPrismTextModel VideoPrismTubeletEmbeddings "
     "VideoPrismVideoModel VideoPrismVisionModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_videoprism_modeling_videoprism,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vilt.configuration_vilt",
     "ViltConfig", CONFIGURATION},
    {"transformers.models.vilt.modeling_vilt",
     "TextEmbeddings ViltAttention ViltEmbeddings ViltEncoder ViltForImageAndTextRetrieval "
     "ViltForImagesAndTextClassification ViltForMaskedLM ViltForQuestionAnswering ViltForTokenClassification "
     "ViltIntermediate ViltLayer ViltMLMHead ViltModel ViltOutput ViltPatchEmbeddings ViltPooler "
     "ViltPreTrainedModel ViltPredictionHeadTransform ViltSelfAttention ViltSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_vilt_modeling_vilt,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vipllava.configuration_vipllava",
     "VipLlavaConfig", CONFIGURATION},
    {"transformers.models.vipllava.modeling_vipllava",
     "VipLlavaForConditionalGeneration VipLlavaModel VipLlavaMultiModalProjector VipLlavaPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_vipllava_modeling_vipllava, in_transformers_utils_hub, NULL)},
    {"transformers.models.vision_encoder_decoder.configuration_vision_encoder_decoder",
     "VisionEncoderDecoderConfig", CONFIGURATION},
    {"transformers.models.vision_encoder_decoder.modeling_vision_encoder_decoder",
     "VisionEncoderDecoderModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_vision_encoder_decoder_modeling_vision_encoder_decoder,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vision_text_dual_encoder.configuration_vision_text_dual_encoder",
     "VisionTextDualEncoderConfig", CONFIGURATION},
    {"transformers.models.vision_text_dual_encoder.modeling_vision_text_dual_encoder",
     "VisionTextDualEncoderModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_vision_text_dual_encoder_modeling_vision_text_dual_encoder,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.visual_bert.configuration_visual_bert",
     "VisualBertConfig", CONFIGURATION},
    {"transformers.models.visual_bert.modeling_visual_bert",
     "VisualBertAttention VisualBertEmbeddings VisualBertEncoder VisualBertForMultipleChoice "
     "VisualBertForPreTraining VisualBertForQuestionAnswering VisualBertForRegionToPhraseAlignment "
     "VisualBertForVisualReasoning VisualBertIntermediate VisualBertLMPredictionHead VisualBertLayer "
     "VisualBertModel VisualBertOutput VisualBertPooler VisualBertPreTrainedModel VisualBertPreTrainingHeads "
     "VisualBertPredictionHeadTransform VisualBertRegionToPhraseAttention VisualBertSelfAttention "
     "VisualBertSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_visual_bert_modeling_visual_bert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vit.configuration_vit",
     "ViTConfig", CONFIGURATION},
    {"transformers.models.vit.modeling_vit",
     "ViTAttention ViTEmbeddings ViTForImageClassification ViTForMaskedImageModeling ViTLayer ViTMLP ViTModel "
     "ViTPatchEmbeddings ViTPooler ViTPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_vit_modeling_vit,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vit_mae.configuration_vit_mae",
     "ViTMAEConfig", CONFIGURATION},
    {"transformers.models.vit_mae.modeling_vit_mae",
     "ViTMAEAttention ViTMAEDecoder ViTMAEEmbeddings ViTMAEForPreTraining ViTMAELayer ViTMAEMLP ViTMAEModel "
     "ViTMAEPatchEmbeddings ViTMAEPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_vit_mae_modeling_vit_mae,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vit_msn.configuration_vit_msn",
     "ViTMSNConfig", CONFIGURATION},
    {"transformers.models.vit_msn.modeling_vit_msn",
     "ViTMSNAttention ViTMSNEmbeddings ViTMSNForImageClassification ViTMSNLayer ViTMSNMLP ViTMSNModel "
     "ViTMSNPatchEmbeddings ViTMSNPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_vit_msn_modeling_vit_msn,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vitdet.configuration_vitdet",
     "VitDetConfig", CONFIGURATION},
    {"transformers.models.vitdet.modeling_vitdet",
     "VitDetAttention VitDetBackbone VitDetDropPath VitDetEmbeddings VitDetEncoder VitDetLayer VitDetLayerNorm "
     "VitDetMlp VitDetModel VitDetPreTrainedModel VitDetResBottleneckBlock",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_vitdet_modeling_vitdet, in_transformers_utils_hub, NULL)},
    {"transformers.models.vitmatte.configuration_vitmatte",
     "VitMatteConfig", CONFIGURATION},
    {"transformers.models.vitmatte.modeling_vitmatte",
     "VitMatteBasicConv3x3 VitMatteConvStream VitMatteDetailCaptureModule VitMatteForImageMatting "
     "VitMatteFusionBlock VitMatteHead VitMattePreTrainedModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_vitmatte_modeling_vitmatte,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vitpose.configuration_vitpose",
     "VitPoseConfig", CONFIGURATION},
    {"transformers.models.vitpose.modeling_vitpose",
     "VitPoseClassicDecoder VitPoseForPoseEstimation VitPosePreTrainedModel VitPoseSimpleDecoder",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_vitpose_modeling_vitpose,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vitpose_backbone.configuration_vitpose_backbone",
     "VitPoseBackboneConfig", CONFIGURATION},
    {"transformers.models.vitpose_backbone.modeling_vitpose_backbone",
     "VitPoseBackbone VitPoseBackboneAttention VitPoseBackboneEmbeddings VitPoseBackboneEncoder "
     "VitPoseBackboneLayer VitPoseBackboneMLP VitPoseBackboneMoeMLP VitPoseBackbonePatchEmbeddings "
     "VitPoseBackbonePreTrainedModel VitPoseBackboneSelfAttention VitPoseBackboneSelfOutput VitPoseNaiveMoe",
     PLAIN(in_transformers_backbone_utils, in_transformers_distributed_mixin,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_vitpose_backbone_modeling_vitpose_backbone, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.vits.configuration_vits",
     "VitsConfig", CONFIGURATION},
    {"transformers.models.vits.modeling_vits",
     "HifiGanResidualBlock VitsAttention VitsConvFlow VitsDilatedDepthSeparableConv VitsDurationPredictor "
     "VitsElementwiseAffine VitsEncoder VitsEncoderLayer VitsFeedForward VitsHifiGan VitsModel VitsPosteriorEncoder "
     "VitsPreTrainedModel VitsResidualCouplingBlock VitsResidualCouplingLayer VitsStochasticDurationPredictor "
     "VitsTextEncoder VitsWaveNet",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_vits_modeling_vits,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vivit.configuration_vivit",
     "VivitConfig", CONFIGURATION},
    {"transformers.models.vivit.modeling_vivit",
     "VivitAttention VivitEmbeddings VivitForVideoClassification VivitLayer VivitMLP VivitModel VivitPooler "
     "VivitPreTrainedModel VivitTubeletEmbeddings",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_vivit_modeling_vivit,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.vjepa2.configuration_vjepa2",
     "VJEPA2Config", CONFIGURATION},
    {"transformers.models.vjepa2.modeling_vjepa2",
     "VJEPA2AttentivePooler VJEPA2DropPath VJEPA2Embeddings VJEPA2Encoder VJEPA2ForVideoClassification VJEPA2Layer "
     "VJEPA2MLP VJEPA2Model VJEPA2PatchEmbeddings3D VJEPA2PoolerCrossAttention VJEPA2PoolerCrossAttentionLayer "
     "VJEPA2PoolerSelfAttention VJEPA2PoolerSelfAttentionLayer VJEPA2PreTrainedModel VJEPA2Predictor "
     "VJEPA2PredictorEmbeddings VJEPA2RopeAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_vjepa2_modeling_vjepa2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.voxtral.configuration_voxtral",
     "VoxtralConfig VoxtralEncoderConfig", CONFIGURATION},
    {"transformers.models.voxtral.modeling_voxtral",
     "VoxtralAttention VoxtralEncoder VoxtralEncoderLayer VoxtralForConditionalGeneration VoxtralModel "
     "VoxtralMultiModalProjector VoxtralPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_voxtral_modeling_voxtral, in_transformers_utils_hub, NULL)},
    {"transformers.models.voxtral_realtime.configuration_voxtral_realtime",
     "VoxtralRealtimeConfig VoxtralRealtimeEncoderConfig VoxtralRealtimeTextConfig", CONFIGURATION},
    {"transformers.models.voxtral_realtime.modeling_voxtral_realtime",
     "VoxtralRealtimeAttention VoxtralRealtimeCausalConv1d VoxtralRealtimeConv1dCacheLayer "
     "VoxtralRealtimeConv1dPaddingCache VoxtralRealtimeEmbedder VoxtralRealtimeEncoder VoxtralRealtimeEncoderLayer "
     "VoxtralRealtimeForConditionalGeneration VoxtralRealtimeMLP VoxtralRealtimeModel "
     "VoxtralRealtimeMultiModalProjector VoxtralRealtimePreTrainedModel VoxtralRealtimeRMSNorm "
     "VoxtralRealtimeRotaryEmbedding VoxtralRealtimeTextAdaRmsNorm VoxtralRealtimeTextAttention "
     "VoxtralRealtimeTextDecoderLayer VoxtralRealtimeTextMLP VoxtralRealtimeTextModel "
     "VoxtralRealtimeTextPreTrainedModel VoxtralRealtimeTimeEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_voxtral_realtime_modeling_voxtral_realtime, in_transformers_utils_hub,
           NULL)},
    {"transformers.models.wav2vec2.configuration_wav2vec2",
     "Wav2Vec2Config", CONFIGURATION},
    {"transformers.models.wav2vec2.modeling_wav2vec2",
     "AMSoftmaxLoss TDNNLayer Wav2Vec2Adapter Wav2Vec2AdapterLayer Wav2Vec2Attention Wav2Vec2AttnAdapterLayer "
     "Wav2Vec2Encoder Wav2Vec2EncoderLayer Wav2Vec2EncoderLayerStableLayerNorm Wav2Vec2EncoderStableLayerNorm "
     "Wav2Vec2FeatureEncoder Wav2Vec2FeatureProjection Wav2Vec2FeedForward Wav2Vec2ForAudioFrameClassification "
     "Wav2Vec2ForCTC Wav2Vec2ForPreTraining Wav2Vec2ForSequenceClassification Wav2Vec2ForXVector "
     "Wav2Vec2GroupNormConvLayer Wav2Vec2GumbelVectorQuantizer Wav2Vec2LayerNormConvLayer Wav2Vec2Model "
     "Wav2Vec2NoLayerNormConvLayer Wav2Vec2PositionalConvEmbedding Wav2Vec2PreTrainedModel Wav2Vec2SamePadLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_wav2vec2_modeling_wav2vec2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.wav2vec2_bert.configuration_wav2vec2_bert",
     "Wav2Vec2BertConfig", CONFIGURATION},
    {"transformers.models.wav2vec2_bert.modeling_wav2vec2_bert",
     "AMSoftmaxLoss TDNNLayer Wav2Vec2BertAdapter Wav2Vec2BertAdapterLayer Wav2Vec2BertConvolutionModule "
     "Wav2Vec2BertEncoder Wav2Vec2BertEncoderLayer Wav2Vec2BertFeatureProjection Wav2Vec2BertFeedForward "
     "Wav2Vec2BertForAudioFrameClassification Wav2Vec2BertForCTC Wav2Vec2BertForSequenceClassification "
     "Wav2Vec2BertForXVector Wav2Vec2BertModel Wav2Vec2BertPreTrainedModel Wav2Vec2BertRelPositionalEmbedding "
     "Wav2Vec2BertRotaryPositionalEmbedding Wav2Vec2BertSelfAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_wav2vec2_bert_modeling_wav2vec2_bert,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.wav2vec2_conformer.configuration_wav2vec2_conformer",
     "Wav2Vec2ConformerConfig", CONFIGURATION},
    {"transformers.models.wav2vec2_conformer.modeling_wav2vec2_conformer",
     "AMSoftmaxLoss TDNNLayer Wav2Vec2ConformerAdapter Wav2Vec2ConformerAdapterLayer "
     "Wav2Vec2ConformerConvolutionModule Wav2Vec2ConformerEncoder Wav2Vec2ConformerEncoderLayer "
     "Wav2Vec2ConformerFeatureEncoder Wav2Vec2ConformerFeatureProjection Wav2Vec2ConformerFeedForward "
     "Wav2Vec2ConformerForAudioFrameClassification Wav2Vec2ConformerForCTC Wav2Vec2ConformerForPreTraining "
     "Wav2Vec2ConformerForSequenceClassification Wav2Vec2ConformerForXVector Wav2Vec2ConformerGroupNormConvLayer "
     "Wav2Vec2ConformerGumbelVectorQuantizer Wav2Vec2ConformerLayerNormConvLayer Wav2Vec2ConformerModel "
     "Wav2Vec2ConformerNoLayerNormConvLayer Wav2Vec2ConformerPositionalConvEmbedding "
     "Wav2Vec2ConformerPreTrainedModel Wav2Vec2ConformerRelPositionalEmbedding "
     "Wav2Vec2ConformerRotaryPositionalEmbedding Wav2Vec2ConformerSamePadLayer Wav2Vec2ConformerSelfAttention",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils,
           in_transformers_models_wav2vec2_conformer_modeling_wav2vec2_conformer,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.wavlm.configuration_wavlm",
     "WavLMConfig", CONFIGURATION},
    {"transformers.models.wavlm.modeling_wavlm",
     "AMSoftmaxLoss TDNNLayer WavLMAdapter WavLMAdapterLayer WavLMAttention WavLMEncoder WavLMEncoderLayer "
     "WavLMEncoderLayerStableLayerNorm WavLMEncoderStableLayerNorm WavLMFeatureEncoder WavLMFeatureProjection "
     "WavLMFeedForward WavLMForAudioFrameClassification WavLMForCTC WavLMForSequenceClassification WavLMForXVector "
     "WavLMGroupNormConvLayer WavLMGumbelVectorQuantizer WavLMLayerNormConvLayer WavLMModel "
     "WavLMNoLayerNormConvLayer WavLMPositionalConvEmbedding WavLMPreTrainedModel WavLMSamePadLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_wavlm_modeling_wavlm,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.whisper.configuration_whisper",
     "WhisperConfig", CONFIGURATION},
    {"transformers.models.whisper.modeling_whisper",
     "WhisperAttention WhisperDecoder WhisperDecoderLayer WhisperDecoderWrapper WhisperEncoder WhisperEncoderLayer "
     "WhisperForAudioClassification WhisperForCausalLM WhisperForConditionalGeneration WhisperModel "
     "WhisperPositionalEmbedding WhisperPreTrainedModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_whisper_generation_whisper,
           in_transformers_models_whisper_modeling_whisper, in_transformers_utils_hub, NULL)},
    {"transformers.models.x_clip.configuration_x_clip",
     "XCLIPConfig XCLIPTextConfig XCLIPVisionConfig", CONFIGURATION},
    {"transformers.models.x_clip.modeling_x_clip",
     "PromptGeneratorLayer XCLIPAttention XCLIPCrossAttention XCLIPDropPath XCLIPEncoder XCLIPEncoderLayer XCLIPMLP "
     "XCLIPModel XCLIPMultiframeIntegrationTransformer XCLIPPreTrainedModel XCLIPPromptGenerator "
     "XCLIPTextEmbeddings XCLIPTextModel XCLIPVisionEmbeddings XCLIPVisionEncoder XCLIPVisionEncoderLayer "
     "XCLIPVisionModel",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_x_clip_modeling_x_clip,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.xcodec.configuration_xcodec",
     "XcodecConfig", CONFIGURATION},
    {"transformers.models.xcodec.modeling_xcodec",
     "SemanticDecoder SemanticDecoderBlock SemanticEncoder XcodecEuclideanCodebook XcodecModel "
     "XcodecPreTrainedModel XcodecResidualUnit XcodecResidualVectorQuantization XcodecSemanticEncoderBlock "
     "XcodecVectorQuantization",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_xcodec_modeling_xcodec,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.xcodec2.configuration_xcodec2",
     "Xcodec2Config", CONFIGURATION},
    {"transformers.models.xcodec2.modeling_xcodec2",
     "Xcodec2AntiAliasedActivation1d Xcodec2Attention Xcodec2Decoder Xcodec2DecoderLayer Xcodec2DownSample1d "
     "Xcodec2Encoder Xcodec2EncoderBlock Xcodec2FiniteScalarQuantization Xcodec2ISTFTHead Xcodec2MLP Xcodec2Model "
     "Xcodec2PreTrainedModel Xcodec2Quantizer Xcodec2RMSNorm Xcodec2ResNetBlock Xcodec2ResidualUnit "
     "Xcodec2RotaryEmbedding Xcodec2SemanticAdapter Xcodec2SnakeBeta Xcodec2UpSample1d",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_xcodec2_modeling_xcodec2,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.xglm.configuration_xglm",
     "XGLMConfig", CONFIGURATION},
    {"transformers.models.xglm.modeling_xglm",
     "XGLMAttention XGLMDecoderLayer XGLMForCausalLM XGLMModel XGLMPreTrainedModel XGLMScaledWordEmbedding "
     "XGLMSinusoidalPositionalEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_xglm_modeling_xglm, in_transformers_utils_hub, NULL)},
    {"transformers.models.xlm.configuration_xlm",
     "XLMConfig", CONFIGURATION},
    {"transformers.models.xlm.modeling_xlm",
     "MultiHeadAttention TransformerFFN XLMForMultipleChoice XLMForQuestionAnswering XLMForQuestionAnsweringSimple "
     "XLMForSequenceClassification XLMForTokenClassification XLMModel XLMPoolerAnswerClass XLMPoolerEndLogits "
     "XLMPoolerStartLogits XLMPreTrainedModel XLMPredLayer XLMSQuADHead XLMSequenceSummary XLMWithLMHeadModel",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_xlm_modeling_xlm, in_transformers_utils_hub, NULL)},
    {"transformers.configuration_xlm_roberta transformers.models.xlm_roberta.configuration_xlm_roberta",
     "XLMRobertaConfig", CONFIGURATION},
    {"transformers.modeling_xlm_roberta transformers.models.xlm_roberta.modeling_xlm_roberta",
     "XLMRobertaAttention XLMRobertaClassificationHead XLMRobertaCrossAttention XLMRobertaEmbeddings "
     "XLMRobertaEncoder XLMRobertaForCausalLM XLMRobertaForMaskedLM XLMRobertaForMultipleChoice "
     "XLMRobertaForQuestionAnswering XLMRobertaForSequenceClassification XLMRobertaForTokenClassification "
     "XLMRobertaIntermediate XLMRobertaLMHead XLMRobertaLayer XLMRobertaModel XLMRobertaOutput XLMRobertaPooler "
     "XLMRobertaPreTrainedModel XLMRobertaSelfAttention XLMRobertaSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_xlm_roberta_modeling_xlm_roberta, in_transformers_utils_hub, NULL)},
    {"transformers.models.xlm_roberta_xl.configuration_xlm_roberta_xl",
     "XLMRobertaXLConfig", CONFIGURATION},
    {"transformers.models.xlm_roberta_xl.modeling_xlm_roberta_xl",
     "XLMRobertaXLAttention XLMRobertaXLClassificationHead XLMRobertaXLCrossAttention XLMRobertaXLEmbeddings "
     "XLMRobertaXLEncoder XLMRobertaXLForCausalLM XLMRobertaXLForMaskedLM XLMRobertaXLForMultipleChoice "
     "XLMRobertaXLForQuestionAnswering XLMRobertaXLForSequenceClassification XLMRobertaXLForTokenClassification "
     "XLMRobertaXLIntermediate XLMRobertaXLLMHead XLMRobertaXLLayer XLMRobertaXLModel XLMRobertaXLOutput "
     "XLMRobertaXLPooler XLMRobertaXLPreTrainedModel XLMRobertaXLSelfAttention XLMRobertaXLSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_xlm_roberta_xl_modeling_xlm_roberta_xl, in_transformers_utils_hub, NULL)},
    {"transformers.configuration_xlnet transformers.models.xlnet.configuration_xlnet",
     "XLNetConfig", CONFIGURATION},
    {"transformers.modeling_xlnet transformers.models.xlnet.modeling_xlnet",
     "XLNetFeedForward XLNetForMultipleChoice XLNetForQuestionAnswering XLNetForQuestionAnsweringSimple "
     "XLNetForSequenceClassification XLNetForTokenClassification XLNetLMHeadModel XLNetLayer XLNetModel "
     "XLNetPoolerAnswerClass XLNetPoolerEndLogits XLNetPoolerStartLogits XLNetPreTrainedModel "
     "XLNetRelativeAttention XLNetSequenceSummary",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_xlnet_modeling_xlnet, in_transformers_utils_hub, NULL)},
    {"transformers.models.xlstm.configuration_xlstm",
     "xLSTMConfig", CONFIGURATION},
    {"transformers.models.xlstm.modeling_xlstm",
     "xLSTMBackend xLSTMBlock xLSTMCache xLSTMFeedForward xLSTMForCausalLM xLSTMLayer xLSTMModel "
     "xLSTMMultiHeadLayerNorm xLSTMPreTrainedModel xLSTMRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_xlstm_modeling_xlstm, in_transformers_utils_hub, NULL)},
    {"transformers.models.xmod.configuration_xmod",
     "XmodConfig", CONFIGURATION},
    {"transformers.models.xmod.modeling_xmod",
     "XmodAdapter XmodAttention XmodClassificationHead XmodCrossAttention XmodEmbeddings XmodEncoder "
     "XmodForCausalLM XmodForMaskedLM XmodForMultipleChoice XmodForQuestionAnswering XmodForSequenceClassification "
     "XmodForTokenClassification XmodIntermediate XmodLMHead XmodLayer XmodModel XmodOutput XmodPooler "
     "XmodPreTrainedModel XmodSelfAttention XmodSelfOutput",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_xmod_modeling_xmod, in_transformers_utils_hub, NULL)},
    {"transformers.models.yolos.configuration_yolos",
     "YolosConfig", CONFIGURATION},
    {"transformers.models.yolos.modeling_yolos",
     "InterpolateInitialPositionEmbeddings InterpolateMidPositionEmbeddings YolosAttention YolosEmbeddings "
     "YolosEncoder YolosForObjectDetection YolosIntermediate YolosLayer YolosMLPPredictionHead YolosModel "
     "YolosOutput YolosPatchEmbeddings YolosPooler YolosPreTrainedModel YolosSelfAttention YolosSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_yolos_modeling_yolos,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.yoso.configuration_yoso",
     "YosoConfig", CONFIGURATION},
    {"transformers.models.yoso.modeling_yoso",
     "YosoAttention YosoClassificationHead YosoEmbeddings YosoEncoder YosoForMaskedLM YosoForMultipleChoice "
     "YosoForQuestionAnswering YosoForSequenceClassification YosoForTokenClassification YosoIntermediate "
     "YosoLMPredictionHead YosoLayer YosoModel YosoOnlyMLMHead YosoOutput YosoPreTrainedModel "
     "YosoPredictionHeadTransform YosoSelfAttention YosoSelfOutput",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_yoso_modeling_yoso,
           in_transformers_utils_hub, NULL)},
    {"transformers.models.youtu.configuration_youtu",
     "YoutuConfig", CONFIGURATION},
    {"transformers.models.youtu.modeling_youtu",
     "YoutuAttention YoutuDecoderLayer YoutuForCausalLM YoutuMLP YoutuModel YoutuPreTrainedModel YoutuRMSNorm "
     "YoutuRotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_youtu_modeling_youtu, in_transformers_utils_hub, NULL)},
    {"transformers.models.zamba.configuration_zamba",
     "ZambaConfig", CONFIGURATION},
    {"transformers.models.zamba.modeling_zamba",
     "ZambaAttention ZambaAttentionDecoderLayer ZambaForCausalLM ZambaForSequenceClassification ZambaHybridLayer "
     "ZambaMLP ZambaMambaDecoderLayer ZambaMambaMixer ZambaModel ZambaPreTrainedModel ZambaRMSNorm",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_zamba_modeling_zamba, in_transformers_utils_hub, NULL)},
    {"transformers.models.zamba2.configuration_zamba2",
     "Zamba2Config", CONFIGURATION},
    {"transformers.models.zamba2.modeling_zamba2",
     "Zamba2Attention Zamba2AttentionDecoderLayer Zamba2ForCausalLM Zamba2ForSequenceClassification "
     "Zamba2HybridLayer Zamba2MLP Zamba2MambaDecoderLayer Zamba2MambaMixer Zamba2Model Zamba2PreTrainedModel "
     "Zamba2RMSNorm Zamba2RMSNormGated Zamba2RotaryEmbedding",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_zamba2_modeling_zamba2, in_transformers_utils_hub, NULL)},
    {"transformers.models.zaya.configuration_zaya",
     "ZayaConfig", CONFIGURATION},
    {"transformers.models.zaya.modeling_zaya",
     "ZayaAttention ZayaCCAProjection ZayaDecoderLayer ZayaExperts ZayaForCausalLM ZayaModel ZayaPreTrainedModel "
     "ZayaQKNorm ZayaRMSNorm ZayaResidualScaling ZayaRotaryEmbedding ZayaRouter ZayaRouterMLP ZayaSparseMoeBlock",
     PLAIN(in_transformers_distributed_mixin,
           in_transformers_generation_continuous_batching_continuous_api, in_transformers_generation_utils,
           in_transformers_integrations_peft, in_transformers_modeling_utils,
           in_transformers_models_zaya_modeling_zaya, in_transformers_utils_hub, NULL)},
    {"transformers.models.zoedepth.configuration_zoedepth",
     "ZoeDepthConfig", CONFIGURATION},
    {"transformers.models.zoedepth.modeling_zoedepth",
     "LogBinomialSoftmax ZoeDepthAttractorLayer ZoeDepthAttractorLayerUnnormed "
     "ZoeDepthConditionalLogBinomialSoftmax ZoeDepthFeatureFusionLayer ZoeDepthFeatureFusionStage "
     "ZoeDepthForDepthEstimation ZoeDepthMLPClassifier ZoeDepthMetricDepthEstimationHead ZoeDepthMultiheadAttention "
     "ZoeDepthMultipleMetricDepthEstimationHeads ZoeDepthNeck ZoeDepthPatchTransformerEncoder "
     "ZoeDepthPreActResidualLayer ZoeDepthPreTrainedModel ZoeDepthProjector ZoeDepthReassembleLayer "
     "ZoeDepthReassembleStage ZoeDepthRelativeDepthEstimationHead ZoeDepthSeedBinRegressor "
     "ZoeDepthTransformerEncoderLayer",
     PLAIN(in_transformers_distributed_mixin, in_transformers_integrations_peft,
           in_transformers_modeling_utils, in_transformers_models_zoedepth_modeling_zoedepth,
           in_transformers_utils_hub, NULL)},
    {"transformers.pytorch_utils",
     "Conv1D",
     PLAIN(in_transformers_pytorch_utils, NULL)},
    {"transformers.trainer_callback",
     "CallbackHandler DefaultFlowCallback EarlyStoppingCallback ExportableState PrinterCallback ProgressCallback "
     "TrainerCallback TrainerControl TrainerState",
     PLAIN(in_transformers_trainer_callback, NULL)},
    {"transformers.trainer_pt_utils",
     "AcceleratorConfig BatchRebalanceSampler DistributedLengthGroupedSampler DistributedSamplerWithLoop "
     "EvalLoopContainer IterableDatasetShard LabelSmoother LayerWiseDummyScheduler LengthGroupedSampler "
     "ShardSampler",
     PLAIN(in_torch_optim_lr_scheduler, in_torch_utils_data_distributed, in_transformers_trainer_pt_utils,
           NULL)},
    {"transformers.trainer_utils",
     "FSDPOption HPSearchBackend HubStrategy IntervalStrategy SaveStrategy SchedulerType", ENUM},
    {"transformers.trainer_utils",
     "FSDPOption.AUTO_WRAP FSDPOption.FULL_SHARD FSDPOption.HYBRID_SHARD FSDPOption.HYBRID_SHARD_ZERO2 "
     "FSDPOption.NO_SHARD FSDPOption.OFFLOAD FSDPOption.SHARD_GRAD_OP HPSearchBackend.OPTUNA HPSearchBackend.RAY "
     "HPSearchBackend.WANDB HubStrategy.ALL_CHECKPOINTS HubStrategy.CHECKPOINT HubStrategy.END "
     "HubStrategy.EVERY_SAVE IntervalStrategy.EPOCH IntervalStrategy.NO IntervalStrategy.STEPS SaveStrategy.BEST "
     "SaveStrategy.EPOCH SaveStrategy.NO SaveStrategy.STEPS SchedulerType.CONSTANT "
     "SchedulerType.CONSTANT_WITH_WARMUP SchedulerType.COSINE SchedulerType.COSINE_WARMUP_WITH_MIN_LR "
     "SchedulerType.COSINE_WITH_MIN_LR SchedulerType.COSINE_WITH_RESTARTS SchedulerType.GREEDY "
     "SchedulerType.INVERSE_SQRT SchedulerType.LINEAR SchedulerType.POLYNOMIAL SchedulerType.REDUCE_ON_PLATEAU "
     "SchedulerType.WARMUP_STABLE_DECAY", ENUM_MEMBER},
    {"transformers.trainer_utils",
     "BestRun EvalLoopOutput PredictionOutput TrainOutput", NAMED_TUPLE},
    {"transformers.trainer_utils",
     "EvalPrediction RemoveColumnsCollator TrainerMemoryTracker",
     PLAIN(in_transformers_trainer_utils, NULL)},
    {"transformers.training_args",
     "OptimizerNames ParallelMode", ENUM},
    {"transformers.training_args",
     "OptimizerNames.ADAFACTOR OptimizerNames.ADAGRAD OptimizerNames.ADALOMO OptimizerNames.ADAMW_8BIT "
     "OptimizerNames.ADAMW_ANYPRECISION OptimizerNames.ADAMW_BNB OptimizerNames.ADAMW_TORCH "
     "OptimizerNames.ADAMW_TORCH_4BIT OptimizerNames.ADAMW_TORCH_8BIT OptimizerNames.ADAMW_TORCH_FUSED "
     "OptimizerNames.ADAMW_TORCH_NPU_FUSED OptimizerNames.ADAMW_TORCH_XLA OptimizerNames.ADEMAMIX "
     "OptimizerNames.ADEMAMIX_8BIT OptimizerNames.APOLLO_ADAMW OptimizerNames.APOLLO_ADAMW_LAYERWISE "
     "OptimizerNames.GALORE_ADAFACTOR OptimizerNames.GALORE_ADAFACTOR_LAYERWISE OptimizerNames.GALORE_ADAMW "
     "OptimizerNames.GALORE_ADAMW_8BIT OptimizerNames.GALORE_ADAMW_8BIT_LAYERWISE "
     "OptimizerNames.GALORE_ADAMW_LAYERWISE OptimizerNames.GROKADAMW OptimizerNames.LION OptimizerNames.LION_8BIT "
     "OptimizerNames.LOMO OptimizerNames.PAGED_ADAMW OptimizerNames.PAGED_ADAMW_8BIT OptimizerNames.PAGED_ADEMAMIX "
     "OptimizerNames.PAGED_ADEMAMIX_8BIT OptimizerNames.PAGED_LION OptimizerNames.PAGED_LION_8BIT "
     "OptimizerNames.RMSPROP OptimizerNames.RMSPROP_32BIT OptimizerNames.RMSPROP_8BIT OptimizerNames.RMSPROP_BNB "
     "OptimizerNames.SCHEDULE_FREE_ADAMW OptimizerNames.SCHEDULE_FREE_RADAM OptimizerNames.SCHEDULE_FREE_SGD "
     "OptimizerNames.SGD OptimizerNames.STABLE_ADAMW ParallelMode.DISTRIBUTED ParallelMode.NOT_DISTRIBUTED "
     "ParallelMode.NOT_PARALLEL ParallelMode.SAGEMAKER_DATA_PARALLEL ParallelMode.SAGEMAKER_MODEL_PARALLEL "
     "ParallelMode.TPU", ENUM_MEMBER},
    {"transformers.training_args",
     "TrainingArguments",
     PLAIN(in_transformers_training_args, NULL)},
    {"transformers.training_args_seq2seq",
     "Seq2SeqTrainingArguments",
     PLAIN(in_transformers_training_args, in_transformers_training_args_seq2seq, NULL)},
    LAST_ROW,
};

/* clang-format on */
