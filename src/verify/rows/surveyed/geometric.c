/* Written by tools/list_library_classes.py from torch_geometric 2.7.0. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_torch_geometric_nn_aggr_attention[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_base[] =
    "assert_index_present assert_sorted_index assert_two_dimensional_input forward reduce reset_parameters "
    "to_dense_batch";
static const char in_torch_geometric_nn_aggr_basic[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_deep_sets[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_equilibrium[] =
    "energy forward init_output reg reset_parameters";
static const char in_torch_geometric_nn_aggr_fused[] =
    "forward";
static const char in_torch_geometric_nn_aggr_gmt[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_gru[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_lcm[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_lstm[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_mlp[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_multi[] =
    "combine forward get_out_channels reset_parameters";
static const char in_torch_geometric_nn_aggr_patch_transformer[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_quantile[] =
    "forward";
static const char in_torch_geometric_nn_aggr_scaler[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_set2set[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_set_transformer[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_sort[] =
    "forward";
static const char in_torch_geometric_nn_aggr_utils[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_aggr_variance_preserving[] =
    "forward";
static const char in_torch_geometric_nn_attention_performer[] =
    "_reset_parameters forward redraw_projection_matrix";
static const char in_torch_geometric_nn_attention_polynormer[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_attention_qformer[] =
    "forward";
static const char in_torch_geometric_nn_attention_sgformer[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_conv_antisymmetric_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_conv_cugraph_base[] =
    "forward get_cugraph get_typed_cugraph reset_parameters";
static const char in_torch_geometric_nn_conv_cugraph_gat_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_conv_cugraph_rgcn_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_conv_cugraph_sage_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_conv_dir_gnn_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_conv_dna_conv[] =
    "compute_attention forward reset_parameters";
static const char in_torch_geometric_nn_conv_gps_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_conv_hetero_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_conv_wl_conv[] =
    "forward histogram reset_parameters";
static const char in_torch_geometric_nn_conv_x_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_data_parallel[] =
    "forward scatter";
static const char in_torch_geometric_nn_dense_dense_gat_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_dense_dense_gcn_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_dense_dense_gin_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_dense_dense_graph_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_dense_dense_sage_conv[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_dense_dmon_pool[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_dense_linear[] =
    "_load_from_state_dict _save_to_state_dict _update_timing_cache forward forward_naive forward_segmm "
    "initialize_parameters reset_parameters";
static const char in_torch_geometric_nn_encoding[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_fx[] =
    "_has_level_arg _init_submodule _is_level call_function call_global_pooling_module call_message_passing_module "
    "call_method call_module find_by_name find_by_target get_attr has_edge_level_arg has_graph_level_arg "
    "has_node_level_arg init_submodule is_edge_level is_graph_level is_node_level output placeholder "
    "replace_all_uses_with transform";
static const char in_torch_geometric_nn_kge_base[] =
    "forward loader loss random_sample reset_parameters test";
static const char in_torch_geometric_nn_kge_complex[] =
    "forward loss reset_parameters";
static const char in_torch_geometric_nn_kge_distmult[] =
    "forward loss reset_parameters";
static const char in_torch_geometric_nn_kge_rotate[] =
    "forward loss reset_parameters";
static const char in_torch_geometric_nn_kge_transe[] =
    "forward loss reset_parameters";
static const char in_torch_geometric_nn_lr_scheduler[] =
    "_lr_lambda";
static const char in_torch_geometric_nn_models_attentive_fp[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_attract_repel[] =
    "calculate_r_fraction decode encode forward reset_parameters";
static const char in_torch_geometric_nn_models_autoencoder[] =
    "decode discriminator_loss encode forward forward_all kl_loss recon_loss reg_loss reparametrize "
    "reset_parameters test";
static const char in_torch_geometric_nn_models_basic_gnn[] =
    "forward inference inference_per_layer init_conv reset_parameters";
static const char in_torch_geometric_nn_models_correct_and_smooth[] =
    "correct forward smooth";
static const char in_torch_geometric_nn_models_deep_graph_infomax[] =
    "discriminate forward loss reset_parameters test";
static const char in_torch_geometric_nn_models_deepgcn[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_dimenet[] =
    "_sph_to_tensor forward from_qm9_pretrained reset_parameters";
static const char in_torch_geometric_nn_models_gnnff[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_gpse[] =
    "_apply_index _pad_and_stack forward from_pretrained reset_parameters";
static const char in_torch_geometric_nn_models_graph_mixer[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_graph_unet[] =
    "augment_adj forward reset_parameters";
static const char in_torch_geometric_nn_models_jumping_knowledge[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_lightgcn[] =
    "forward get_embedding link_pred_loss predict_link recommend recommendation_loss reset_parameters";
static const char in_torch_geometric_nn_models_linkx[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_lpformer[] =
    "calc_pairwise calc_sparse_ppr compute_node_mask drop_pairwise forward get_count get_non_1hop_ppr "
    "get_num_ppr_thresh get_pos_encodings get_ppr_vals get_structure_cnts propagate reset_parameters";
static const char in_torch_geometric_nn_models_mask_label[] =
    "forward ratio_mask reset_parameters";
static const char in_torch_geometric_nn_models_meta[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_metapath2vec[] =
    "_neg_sample _pos_sample _sample forward loader loss reset_parameters test";
static const char in_torch_geometric_nn_models_mlp[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_neural_fingerprint[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_node2vec[] =
    "forward loader loss neg_sample pos_sample reset_parameters sample test";
static const char in_torch_geometric_nn_models_pmlp[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_polynormer[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_re_net[] =
    "forward pre_transform reset_parameters test";
static const char in_torch_geometric_nn_models_rect[] =
    "embed forward get_semantic_labels reset_parameters";
static const char in_torch_geometric_nn_models_rev_gnn[] =
    "_chunk _fn_apply _forward _inverse forward inverse reset_parameters";
static const char in_torch_geometric_nn_models_schnet[] =
    "forward from_qm9_pretrained reset_parameters";
static const char in_torch_geometric_nn_models_sgformer[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_models_signed_gcn[] =
    "create_spectral_features discriminate forward loss neg_embedding_loss nll_loss pos_embedding_loss "
    "reset_parameters split_edges test";
static const char in_torch_geometric_nn_models_tgn[] =
    "_compute_msg _get_updated_memory _reset_message_store _update_memory _update_msg_store detach forward insert "
    "reset_parameters reset_state train update_state";
static const char in_torch_geometric_nn_models_visnet[] =
    "_initial_params _spherical_harmonics forward max_min_norm pre_reduce reset_parameters";
static const char in_torch_geometric_nn_module_dict[] =
    "items keys to_external_key to_internal_key";
static const char in_torch_geometric_nn_norm_batch_norm[] =
    "forward reset_parameters reset_running_stats";
static const char in_torch_geometric_nn_norm_diff_group_norm[] =
    "forward group_distance_ratio reset_parameters";
static const char in_torch_geometric_nn_norm_graph_norm[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_norm_graph_size_norm[] =
    "forward";
static const char in_torch_geometric_nn_norm_instance_norm[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_norm_layer_norm[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_norm_mean_subtraction_norm[] =
    "forward";
static const char in_torch_geometric_nn_norm_msg_norm[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_norm_pair_norm[] =
    "forward";
static const char in_torch_geometric_nn_parameter_dict[] =
    "items keys to_external_key to_internal_key";
static const char in_torch_geometric_nn_pool_asap[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_pool_cluster_pool[] =
    "_merge_edges forward reset_parameters";
static const char in_torch_geometric_nn_pool_connect_base[] =
    "forward get_pooled_batch reset_parameters";
static const char in_torch_geometric_nn_pool_connect_filter_edges[] =
    "forward";
static const char in_torch_geometric_nn_pool_edge_pool[] =
    "_merge_edges compute_edge_score_sigmoid compute_edge_score_softmax compute_edge_score_tanh forward "
    "reset_parameters unpool";
static const char in_torch_geometric_nn_pool_knn[] =
    "_create_index add get_emb search";
static const char in_torch_geometric_nn_pool_mem_pool[] =
    "forward kl_loss reset_parameters";
static const char in_torch_geometric_nn_pool_pan_pool[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_pool_sag_pool[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_pool_select_base[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_pool_select_topk[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_pool_topk_pool[] =
    "forward reset_parameters";
static const char in_torch_geometric_nn_reshape[] =
    "forward";
static const char in_torch_geometric_nn_to_fixed_size_transformer[] =
    "call_global_pooling_module";
static const char in_torch_geometric_nn_to_hetero_module[] =
    "dict_forward forward fused_forward";
static const char in_torch_geometric_nn_to_hetero_transformer[] =
    "call_function call_global_pooling_module call_message_passing_module call_method call_module get_attr "
    "init_submodule map_args_kwargs output placeholder validate";
static const char in_torch_geometric_nn_to_hetero_with_bases_transformer[] =
    "call_message_passing_module forward init_submodule output placeholder reset_parameters transform validate";
static const char in_torch_geometric_transforms_add_gpse[] =
    "forward";
static const char in_torch_geometric_transforms_add_metapaths[] =
    "_edge_index _sample forward sample";
static const char in_torch_geometric_transforms_add_positional_encoding[] =
    "forward";
static const char in_torch_geometric_transforms_add_remaining_self_loops[] =
    "forward";
static const char in_torch_geometric_transforms_add_self_loops[] =
    "forward";
static const char in_torch_geometric_transforms_base_transform[] =
    "forward";
static const char in_torch_geometric_transforms_cartesian[] =
    "forward";
static const char in_torch_geometric_transforms_center[] =
    "forward";
static const char in_torch_geometric_transforms_compose[] =
    "forward";
static const char in_torch_geometric_transforms_constant[] =
    "forward";
static const char in_torch_geometric_transforms_delaunay[] =
    "forward";
static const char in_torch_geometric_transforms_distance[] =
    "forward";
static const char in_torch_geometric_transforms_face_to_edge[] =
    "forward";
static const char in_torch_geometric_transforms_feature_propagation[] =
    "forward";
static const char in_torch_geometric_transforms_fixed_points[] =
    "forward";
static const char in_torch_geometric_transforms_gcn_norm[] =
    "forward";
static const char in_torch_geometric_transforms_gdc[] =
    "diffusion_matrix_approx diffusion_matrix_exact forward sparsify_dense sparsify_sparse transition_matrix";
static const char in_torch_geometric_transforms_generate_mesh_normals[] =
    "forward";
static const char in_torch_geometric_transforms_grid_sampling[] =
    "forward";
static const char in_torch_geometric_transforms_half_hop[] =
    "forward";
static const char in_torch_geometric_transforms_knn_graph[] =
    "forward";
static const char in_torch_geometric_transforms_laplacian_lambda_max[] =
    "forward";
static const char in_torch_geometric_transforms_largest_connected_components[] =
    "forward";
static const char in_torch_geometric_transforms_line_graph[] =
    "forward";
static const char in_torch_geometric_transforms_linear_transformation[] =
    "forward";
static const char in_torch_geometric_transforms_local_cartesian[] =
    "forward";
static const char in_torch_geometric_transforms_local_degree_profile[] =
    "forward";
static const char in_torch_geometric_transforms_mask[] =
    "forward";
static const char in_torch_geometric_transforms_node_property_split[] =
    "_compute_density_property _compute_locality_property _compute_popularity_property _mask_nodes_by_property "
    "forward";
static const char in_torch_geometric_transforms_normalize_features[] =
    "forward";
static const char in_torch_geometric_transforms_normalize_rotation[] =
    "forward";
static const char in_torch_geometric_transforms_normalize_scale[] =
    "forward";
static const char in_torch_geometric_transforms_one_hot_degree[] =
    "forward";
static const char in_torch_geometric_transforms_pad[] =
    "_Pad__get_edge_padding _Pad__get_node_padding _Pad__pad_edge_store _Pad__pad_node_store "
    "_Pad__should_pad_edge_attr _Pad__should_pad_node_attr _pad_edge_index _pad_tensor_dim forward get_value "
    "validate_key_value";
static const char in_torch_geometric_transforms_point_pair_features[] =
    "forward";
static const char in_torch_geometric_transforms_polar[] =
    "forward";
static const char in_torch_geometric_transforms_radius_graph[] =
    "forward";
static const char in_torch_geometric_transforms_random_flip[] =
    "forward";
static const char in_torch_geometric_transforms_random_jitter[] =
    "forward";
static const char in_torch_geometric_transforms_random_link_split[] =
    "_create_label _split forward";
static const char in_torch_geometric_transforms_random_node_split[] =
    "_split forward";
static const char in_torch_geometric_transforms_random_rotate[] =
    "forward";
static const char in_torch_geometric_transforms_random_scale[] =
    "forward";
static const char in_torch_geometric_transforms_random_shear[] =
    "forward";
static const char in_torch_geometric_transforms_remove_duplicated_edges[] =
    "forward";
static const char in_torch_geometric_transforms_remove_isolated_nodes[] =
    "forward";
static const char in_torch_geometric_transforms_remove_self_loops[] =
    "forward";
static const char in_torch_geometric_transforms_remove_training_classes[] =
    "forward";
static const char in_torch_geometric_transforms_rooted_subgraph[] =
    "extract forward map";
static const char in_torch_geometric_transforms_sample_points[] =
    "forward";
static const char in_torch_geometric_transforms_sign[] =
    "forward";
static const char in_torch_geometric_transforms_spherical[] =
    "forward";
static const char in_torch_geometric_transforms_svd_feature_reduction[] =
    "forward";
static const char in_torch_geometric_transforms_target_indegree[] =
    "forward";
static const char in_torch_geometric_transforms_to_dense[] =
    "forward";
static const char in_torch_geometric_transforms_to_device[] =
    "forward";
static const char in_torch_geometric_transforms_to_sparse_tensor[] =
    "forward";
static const char in_torch_geometric_transforms_to_superpixels[] =
    "forward";
static const char in_torch_geometric_transforms_to_undirected[] =
    "forward";
static const char in_torch_geometric_transforms_two_hop[] =
    "forward";
static const char in_torch_geometric_transforms_virtual_node[] =
    "forward";
static const char in_torch_nn_parallel_data_parallel[] =
    "forward gather parallel_apply replicate scatter";
static const char in_torch_optim_lr_scheduler[] =
    "_initial_step _update_lr get_last_lr get_lr load_state_dict state_dict step";

const row surveyed_geometric_rows[] = {
    {"torch_geometric.nn.aggr.attention",
     "AttentionalAggregation",
     PLAIN(in_torch_geometric_nn_aggr_attention, in_torch_geometric_nn_aggr_base, NULL)},
    {"torch_geometric.nn.aggr.base",
     "Aggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, NULL)},
    {"torch_geometric.nn.aggr.basic",
     "MaxAggregation MeanAggregation MinAggregation MulAggregation PowerMeanAggregation SoftmaxAggregation "
     "StdAggregation SumAggregation VarAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_basic, NULL)},
    {"torch_geometric.nn.aggr.deep_sets",
     "DeepSetsAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_deep_sets, NULL)},
    {"torch_geometric.nn.aggr.equilibrium",
     "EquilibriumAggregation MomentumOptimizer ResNetPotential",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_equilibrium, NULL)},
    {"torch_geometric.nn.aggr.fused",
     "FusedAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_fused, NULL)},
    {"torch_geometric.nn.aggr.gmt",
     "GraphMultisetTransformer",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_gmt, NULL)},
    {"torch_geometric.nn.aggr.gru",
     "GRUAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_gru, NULL)},
    {"torch_geometric.nn.aggr.lcm",
     "LCMAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_lcm, NULL)},
    {"torch_geometric.nn.aggr.lstm",
     "LSTMAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_lstm, NULL)},
    {"torch_geometric.nn.aggr.mlp",
     "MLPAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_mlp, NULL)},
    {"torch_geometric.nn.aggr.multi",
     "MultiAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_multi, NULL)},
    {"torch_geometric.nn.aggr.patch_transformer",
     "PatchTransformerAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_patch_transformer, NULL)},
    {"torch_geometric.nn.aggr.quantile",
     "MedianAggregation QuantileAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_quantile, NULL)},
    {"torch_geometric.nn.aggr.scaler",
     "DegreeScalerAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_scaler, NULL)},
    {"torch_geometric.nn.aggr.set2set",
     "Set2Set",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_set2set, NULL)},
    {"torch_geometric.nn.aggr.set_transformer",
     "SetTransformerAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_set_transformer, NULL)},
    {"torch_geometric.nn.aggr.sort",
     "SortAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_sort, NULL)},
    {"torch_geometric.nn.aggr.utils",
     "InducedSetAttentionBlock MultiheadAttentionBlock PoolingByMultiheadAttention SetAttentionBlock",
     PLAIN(in_torch_geometric_nn_aggr_utils, NULL)},
    {"torch_geometric.nn.aggr.variance_preserving",
     "VariancePreservingAggregation",
     PLAIN(in_torch_geometric_nn_aggr_base, in_torch_geometric_nn_aggr_variance_preserving, NULL)},
    {"torch_geometric.nn.attention.performer",
     "PerformerAttention PerformerProjection",
     PLAIN(in_torch_geometric_nn_attention_performer, NULL)},
    {"torch_geometric.nn.attention.polynormer",
     "PolynormerAttention",
     PLAIN(in_torch_geometric_nn_attention_polynormer, NULL)},
    {"torch_geometric.nn.attention.qformer",
     "QFormer",
     PLAIN(in_torch_geometric_nn_attention_qformer, NULL)},
    {"torch_geometric.nn.attention.sgformer",
     "SGFormerAttention",
     PLAIN(in_torch_geometric_nn_attention_sgformer, NULL)},
    {"torch_geometric.nn.conv.antisymmetric_conv",
     "AntiSymmetricConv",
     PLAIN(in_torch_geometric_nn_conv_antisymmetric_conv, NULL)},
    {"torch_geometric.nn.conv.cugraph.base",
     "CuGraphModule",
     PLAIN(in_torch_geometric_nn_conv_cugraph_base, NULL)},
    {"torch_geometric.nn.conv.cugraph.gat_conv",
     "CuGraphGATConv",
     PLAIN(in_torch_geometric_nn_conv_cugraph_base, in_torch_geometric_nn_conv_cugraph_gat_conv, NULL)},
    {"torch_geometric.nn.conv.cugraph.rgcn_conv",
     "CuGraphRGCNConv",
     PLAIN(in_torch_geometric_nn_conv_cugraph_base, in_torch_geometric_nn_conv_cugraph_rgcn_conv, NULL)},
    {"torch_geometric.nn.conv.cugraph.sage_conv",
     "CuGraphSAGEConv",
     PLAIN(in_torch_geometric_nn_conv_cugraph_base, in_torch_geometric_nn_conv_cugraph_sage_conv, NULL)},
    {"torch_geometric.nn.conv.dir_gnn_conv",
     "DirGNNConv",
     PLAIN(in_torch_geometric_nn_conv_dir_gnn_conv, NULL)},
    {"torch_geometric.nn.conv.dna_conv",
     "Attention Linear MultiHead",
     PLAIN(in_torch_geometric_nn_conv_dna_conv, NULL)},
    {"torch_geometric.nn.conv.gen_conv",
     "MLP",
     PLAIN(NULL)},
    {"torch_geometric.nn.conv.gps_conv",
     "GPSConv",
     PLAIN(in_torch_geometric_nn_conv_gps_conv, NULL)},
    {"torch_geometric.nn.conv.hetero_conv",
     "HeteroConv",
     PLAIN(in_torch_geometric_nn_conv_hetero_conv, NULL)},
    {"torch_geometric.nn.conv.wl_conv",
     "WLConv",
     PLAIN(in_torch_geometric_nn_conv_wl_conv, NULL)},
    {"torch_geometric.nn.conv.x_conv",
     "XConv",
     PLAIN(in_torch_geometric_nn_conv_x_conv, NULL)},
    {"torch_geometric.nn.data_parallel",
     "DataParallel",
     PLAIN(in_torch_geometric_nn_data_parallel, in_torch_nn_parallel_data_parallel, NULL)},
    {"torch_geometric.nn.dense.dense_gat_conv",
     "DenseGATConv",
     PLAIN(in_torch_geometric_nn_dense_dense_gat_conv, NULL)},
    {"torch_geometric.nn.dense.dense_gcn_conv",
     "DenseGCNConv",
     PLAIN(in_torch_geometric_nn_dense_dense_gcn_conv, NULL)},
    {"torch_geometric.nn.dense.dense_gin_conv",
     "DenseGINConv",
     PLAIN(in_torch_geometric_nn_dense_dense_gin_conv, NULL)},
    {"torch_geometric.nn.dense.dense_graph_conv",
     "DenseGraphConv",
     PLAIN(in_torch_geometric_nn_dense_dense_graph_conv, NULL)},
    {"torch_geometric.nn.dense.dense_sage_conv",
     "DenseSAGEConv",
     PLAIN(in_torch_geometric_nn_dense_dense_sage_conv, NULL)},
    {"torch_geometric.nn.dense.dmon_pool",
     "DMoNPooling",
     PLAIN(in_torch_geometric_nn_dense_dmon_pool, NULL)},
    {"torch_geometric.nn.dense.linear",
     "HeteroDictLinear HeteroLinear Linear",
     PLAIN(in_torch_geometric_nn_dense_linear, NULL)},
    {"torch_geometric.nn.encoding",
     "PositionalEncoding TemporalEncoding",
     PLAIN(in_torch_geometric_nn_encoding, NULL)},
    {"torch_geometric.nn.fx",
     "Transformer",
     PLAIN(in_torch_geometric_nn_fx, NULL)},
    {"torch_geometric.nn.kge.base",
     "KGEModel",
     PLAIN(in_torch_geometric_nn_kge_base, NULL)},
    {"torch_geometric.nn.kge.complex",
     "ComplEx",
     PLAIN(in_torch_geometric_nn_kge_base, in_torch_geometric_nn_kge_complex, NULL)},
    {"torch_geometric.nn.kge.distmult",
     "DistMult",
     PLAIN(in_torch_geometric_nn_kge_base, in_torch_geometric_nn_kge_distmult, NULL)},
    {"torch_geometric.nn.kge.rotate",
     "RotatE",
     PLAIN(in_torch_geometric_nn_kge_base, in_torch_geometric_nn_kge_rotate, NULL)},
    {"torch_geometric.nn.kge.transe",
     "TransE",
     PLAIN(in_torch_geometric_nn_kge_base, in_torch_geometric_nn_kge_transe, NULL)},
    {"torch_geometric.nn.lr_scheduler",
     "ConstantWithWarmupLR CosineWithWarmupLR CosineWithWarmupRestartsLR LinearWithWarmupLR PolynomialWithWarmupLR",
     PLAIN(in_torch_geometric_nn_lr_scheduler, in_torch_optim_lr_scheduler, NULL)},
    {"torch_geometric.nn.models.attentive_fp",
     "AttentiveFP",
     PLAIN(in_torch_geometric_nn_models_attentive_fp, NULL)},
    {"torch_geometric.nn.models.attract_repel",
     "ARLinkPredictor",
     PLAIN(in_torch_geometric_nn_models_attract_repel, NULL)},
    {"torch_geometric.nn.models.autoencoder",
     "ARGA ARGVA GAE InnerProductDecoder VGAE",
     PLAIN(in_torch_geometric_nn_models_autoencoder, NULL)},
    {"torch_geometric.nn.models.basic_gnn",
     "BasicGNN EdgeCNN GAT GCN GIN GraphSAGE PNA",
     PLAIN(in_torch_geometric_nn_models_basic_gnn, NULL)},
    {"torch_geometric.nn.models.correct_and_smooth",
     "CorrectAndSmooth",
     PLAIN(in_torch_geometric_nn_models_correct_and_smooth, NULL)},
    {"torch_geometric.nn.models.deep_graph_infomax",
     "DeepGraphInfomax",
     PLAIN(in_torch_geometric_nn_models_deep_graph_infomax, NULL)},
    {"torch_geometric.nn.models.deepgcn",
     "DeepGCNLayer",
     PLAIN(in_torch_geometric_nn_models_deepgcn, NULL)},
    {"torch_geometric.nn.models.dimenet",
     "BesselBasisLayer DimeNet DimeNetPlusPlus EmbeddingBlock Envelope InteractionBlock InteractionPPBlock "
     "OutputBlock OutputPPBlock ResidualLayer SphericalBasisLayer",
     PLAIN(in_torch_geometric_nn_models_dimenet, NULL)},
    {"torch_geometric.nn.models.gnnff",
     "EdgeBlock GNNFF GaussianFilter NodeBlock",
     PLAIN(in_torch_geometric_nn_models_gnnff, NULL)},
    {"torch_geometric.nn.models.gpse",
     "BatchNorm1dEdge BatchNorm1dNode GNNInductiveHybridMultiHead GNNStackStage GPSE GPSENodeEncoder GeneralLayer "
     "GeneralMultiLayer IdentityHead Linear MLP ResGatedGCNConv",
     PLAIN(in_torch_geometric_nn_models_gpse, NULL)},
    {"torch_geometric.nn.models.graph_mixer",
     "LinkEncoder NodeEncoder _MLPMixer",
     PLAIN(in_torch_geometric_nn_models_graph_mixer, NULL)},
    {"torch_geometric.nn.models.graph_unet",
     "GraphUNet",
     PLAIN(in_torch_geometric_nn_models_graph_unet, NULL)},
    {"torch_geometric.nn.models.jumping_knowledge",
     "HeteroJumpingKnowledge JumpingKnowledge",
     PLAIN(in_torch_geometric_nn_models_jumping_knowledge, NULL)},
    {"torch_geometric.nn.models.lightgcn",
     "BPRLoss LightGCN",
     PLAIN(in_torch_geometric_nn_models_lightgcn, NULL)},
    {"torch_geometric.nn.models.linkx",
     "LINKX",
     PLAIN(in_torch_geometric_nn_models_linkx, NULL)},
    {"torch_geometric.nn.models.lpformer",
     "LPFormer MLP",
     PLAIN(in_torch_geometric_nn_models_lpformer, NULL)},
    {"torch_geometric.nn.models.mask_label",
     "MaskLabel",
     PLAIN(in_torch_geometric_nn_models_mask_label, NULL)},
    {"torch_geometric.nn.models.meta",
     "MetaLayer",
     PLAIN(in_torch_geometric_nn_models_meta, NULL)},
    {"torch_geometric.nn.models.metapath2vec",
     "MetaPath2Vec",
     PLAIN(in_torch_geometric_nn_models_metapath2vec, NULL)},
    {"torch_geometric.nn.models.mlp",
     "MLP",
     PLAIN(in_torch_geometric_nn_models_mlp, NULL)},
    {"torch_geometric.nn.models.neural_fingerprint",
     "NeuralFingerprint",
     PLAIN(in_torch_geometric_nn_models_neural_fingerprint, NULL)},
    {"torch_geometric.nn.models.node2vec",
     "Node2Vec",
     PLAIN(in_torch_geometric_nn_models_node2vec, NULL)},
    {"torch_geometric.nn.models.pmlp",
     "PMLP",
     PLAIN(in_torch_geometric_nn_models_pmlp, NULL)},
    {"torch_geometric.nn.models.polynormer",
     "Polynormer",
     PLAIN(in_torch_geometric_nn_models_polynormer, NULL)},
    {"torch_geometric.nn.models.re_net",
     "RENet",
     PLAIN(in_torch_geometric_nn_models_re_net, NULL)},
    {"torch_geometric.nn.models.rect",
     "RECT_L",
     PLAIN(in_torch_geometric_nn_models_rect, NULL)},
    {"torch_geometric.nn.models.rev_gnn",
     "GroupAddRev InvertibleModule",
     PLAIN(in_torch_geometric_nn_models_rev_gnn, NULL)},
    {"torch_geometric.nn.models.schnet",
     "GaussianSmearing InteractionBlock RadiusInteractionGraph SchNet ShiftedSoftplus",
     PLAIN(in_torch_geometric_nn_models_schnet, NULL)},
    {"torch_geometric.nn.models.sgformer",
     "GraphModule SGFormer SGModule",
     PLAIN(in_torch_geometric_nn_models_sgformer, NULL)},
    {"torch_geometric.nn.models.signed_gcn",
     "SignedGCN",
     PLAIN(in_torch_geometric_nn_models_signed_gcn, NULL)},
    {"torch_geometric.nn.models.tgn",
     "IdentityMessage LastAggregator LastNeighborLoader MeanAggregator TGNMemory TimeEncoder",
     PLAIN(in_torch_geometric_nn_models_tgn, NULL)},
    {"torch_geometric.nn.models.visnet",
     "Atomref CosineCutoff Distance EdgeEmbedding EquivariantScalar ExpNormalSmearing GatedEquivariantBlock Sphere "
     "VecLayerNorm ViSNet ViSNetBlock",
     PLAIN(in_torch_geometric_nn_models_visnet, NULL)},
    {"torch_geometric.nn.module_dict",
     "ModuleDict",
     PLAIN(in_torch_geometric_nn_module_dict, NULL)},
    {"torch_geometric.nn.norm.batch_norm",
     "BatchNorm HeteroBatchNorm",
     PLAIN(in_torch_geometric_nn_norm_batch_norm, NULL)},
    {"torch_geometric.nn.norm.diff_group_norm",
     "DiffGroupNorm",
     PLAIN(in_torch_geometric_nn_norm_diff_group_norm, NULL)},
    {"torch_geometric.nn.norm.graph_norm",
     "GraphNorm",
     PLAIN(in_torch_geometric_nn_norm_graph_norm, NULL)},
    {"torch_geometric.nn.norm.graph_size_norm",
     "GraphSizeNorm",
     PLAIN(in_torch_geometric_nn_norm_graph_size_norm, NULL)},
    {"torch_geometric.nn.norm.instance_norm",
     "InstanceNorm",
     PLAIN(in_torch_geometric_nn_norm_instance_norm, NULL)},
    {"torch_geometric.nn.norm.layer_norm",
     "HeteroLayerNorm LayerNorm",
     PLAIN(in_torch_geometric_nn_norm_layer_norm, NULL)},
    {"torch_geometric.nn.norm.mean_subtraction_norm",
     "MeanSubtractionNorm",
     PLAIN(in_torch_geometric_nn_norm_mean_subtraction_norm, NULL)},
    {"torch_geometric.nn.norm.msg_norm",
     "MessageNorm",
     PLAIN(in_torch_geometric_nn_norm_msg_norm, NULL)},
    {"torch_geometric.nn.norm.pair_norm",
     "PairNorm",
     PLAIN(in_torch_geometric_nn_norm_pair_norm, NULL)},
    {"torch_geometric.nn.parameter_dict",
     "ParameterDict",
     PLAIN(in_torch_geometric_nn_parameter_dict, NULL)},
    {"torch_geometric.nn.pool.asap",
     "ASAPooling",
     PLAIN(in_torch_geometric_nn_pool_asap, NULL)},
    {"torch_geometric.nn.pool.cluster_pool",
     "UnpoolInfo", NAMED_TUPLE},
    {"torch_geometric.nn.pool.cluster_pool",
     "ClusterPooling",
     PLAIN(in_torch_geometric_nn_pool_cluster_pool, NULL)},
    {"torch_geometric.nn.pool.connect.base",
     "Connect ConnectOutput",
     PLAIN(in_torch_geometric_nn_pool_connect_base, NULL)},
    {"torch_geometric.nn.pool.connect.filter_edges",
     "FilterEdges",
     PLAIN(in_torch_geometric_nn_pool_connect_base, in_torch_geometric_nn_pool_connect_filter_edges, NULL)},
    {"torch_geometric.nn.pool.edge_pool",
     "UnpoolInfo", NAMED_TUPLE},
    {"torch_geometric.nn.pool.edge_pool",
     "EdgePooling",
     PLAIN(in_torch_geometric_nn_pool_edge_pool, NULL)},
    {"torch_geometric.nn.pool.knn",
     "KNNOutput", NAMED_TUPLE},
    {"torch_geometric.nn.pool.knn",
     "ApproxL2KNNIndex ApproxMIPSKNNIndex KNNIndex L2KNNIndex MIPSKNNIndex",
     PLAIN(in_torch_geometric_nn_pool_knn, NULL)},
    {"torch_geometric.nn.pool.mem_pool",
     "MemPooling",
     PLAIN(in_torch_geometric_nn_pool_mem_pool, NULL)},
    {"torch_geometric.nn.pool.pan_pool",
     "PANPooling",
     PLAIN(in_torch_geometric_nn_pool_pan_pool, NULL)},
    {"torch_geometric.nn.pool.sag_pool",
     "SAGPooling",
     PLAIN(in_torch_geometric_nn_pool_sag_pool, NULL)},
    {"torch_geometric.nn.pool.select.base",
     "Select SelectOutput",
     PLAIN(in_torch_geometric_nn_pool_select_base, NULL)},
    {"torch_geometric.nn.pool.select.topk",
     "SelectTopK",
     PLAIN(in_torch_geometric_nn_pool_select_base, in_torch_geometric_nn_pool_select_topk, NULL)},
    {"torch_geometric.nn.pool.topk_pool",
     "TopKPooling",
     PLAIN(in_torch_geometric_nn_pool_topk_pool, NULL)},
    {"torch_geometric.nn.reshape",
     "Reshape",
     PLAIN(in_torch_geometric_nn_reshape, NULL)},
    {"torch_geometric.nn.sequential",
     "Child", NAMED_TUPLE},
    {"torch_geometric.nn.to_fixed_size_transformer",
     "ToFixedSizeTransformer",
     PLAIN(in_torch_geometric_nn_fx, in_torch_geometric_nn_to_fixed_size_transformer, NULL)},
    {"torch_geometric.nn.to_hetero_module",
     "ToHeteroLinear ToHeteroMessagePassing",
     PLAIN(in_torch_geometric_nn_to_hetero_module, NULL)},
    {"torch_geometric.nn.to_hetero_transformer",
     "ToHeteroTransformer",
     PLAIN(in_torch_geometric_nn_fx, in_torch_geometric_nn_to_hetero_transformer, NULL)},
    {"torch_geometric.nn.to_hetero_with_bases_transformer",
     "HeteroBasisConv LinearAlign ToHeteroWithBasesTransformer",
     PLAIN(in_torch_geometric_nn_fx, in_torch_geometric_nn_to_hetero_with_bases_transformer, NULL)},
    {"torch_geometric.transforms.add_gpse",
     "AddGPSE",
     PLAIN(in_torch_geometric_transforms_add_gpse, in_torch_geometric_transforms_base_transform, NULL)},
    {"torch_geometric.transforms.add_metapaths",
     "AddMetaPaths AddRandomMetaPaths",
     PLAIN(in_torch_geometric_transforms_add_metapaths, in_torch_geometric_transforms_base_transform, NULL)},
    {"torch_geometric.transforms.add_positional_encoding",
     "AddLaplacianEigenvectorPE AddRandomWalkPE",
     PLAIN(in_torch_geometric_transforms_add_positional_encoding,
           in_torch_geometric_transforms_base_transform, NULL)},
    {"torch_geometric.transforms.add_remaining_self_loops",
     "AddRemainingSelfLoops",
     PLAIN(in_torch_geometric_transforms_add_remaining_self_loops,
           in_torch_geometric_transforms_base_transform, NULL)},
    {"torch_geometric.transforms.add_self_loops",
     "AddSelfLoops",
     PLAIN(in_torch_geometric_transforms_add_self_loops, in_torch_geometric_transforms_base_transform, NULL)},
    {"torch_geometric.transforms.cartesian",
     "Cartesian",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_cartesian, NULL)},
    {"torch_geometric.transforms.center",
     "Center",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_center, NULL)},
    {"torch_geometric.transforms.compose",
     "Compose ComposeFilters",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_compose, NULL)},
    {"torch_geometric.transforms.constant",
     "Constant",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_constant, NULL)},
    {"torch_geometric.transforms.delaunay",
     "Delaunay _QhullTransform _SequentialTransform _ShullTransform",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_delaunay, NULL)},
    {"torch_geometric.transforms.distance",
     "Distance",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_distance, NULL)},
    {"torch_geometric.transforms.face_to_edge",
     "FaceToEdge",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_face_to_edge, NULL)},
    {"torch_geometric.transforms.feature_propagation",
     "FeaturePropagation",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_feature_propagation,
           NULL)},
    {"torch_geometric.transforms.fixed_points",
     "FixedPoints",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_fixed_points, NULL)},
    {"torch_geometric.transforms.gcn_norm",
     "GCNNorm",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_gcn_norm, NULL)},
    {"torch_geometric.transforms.gdc",
     "GDC",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_gdc, NULL)},
    {"torch_geometric.transforms.generate_mesh_normals",
     "GenerateMeshNormals",
     PLAIN(in_torch_geometric_transforms_base_transform,
           in_torch_geometric_transforms_generate_mesh_normals, NULL)},
    {"torch_geometric.transforms.grid_sampling",
     "GridSampling",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_grid_sampling, NULL)},
    {"torch_geometric.transforms.half_hop",
     "HalfHop",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_half_hop, NULL)},
    {"torch_geometric.transforms.knn_graph",
     "KNNGraph",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_knn_graph, NULL)},
    {"torch_geometric.transforms.laplacian_lambda_max",
     "LaplacianLambdaMax",
     PLAIN(in_torch_geometric_transforms_base_transform,
           in_torch_geometric_transforms_laplacian_lambda_max, NULL)},
    {"torch_geometric.transforms.largest_connected_components",
     "LargestConnectedComponents",
     PLAIN(in_torch_geometric_transforms_base_transform,
           in_torch_geometric_transforms_largest_connected_components, NULL)},
    {"torch_geometric.transforms.line_graph",
     "LineGraph",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_line_graph, NULL)},
    {"torch_geometric.transforms.linear_transformation",
     "LinearTransformation",
     PLAIN(in_torch_geometric_transforms_base_transform,
           in_torch_geometric_transforms_linear_transformation, NULL)},
    {"torch_geometric.transforms.local_cartesian",
     "LocalCartesian",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_local_cartesian,
           NULL)},
    {"torch_geometric.transforms.local_degree_profile",
     "LocalDegreeProfile",
     PLAIN(in_torch_geometric_transforms_base_transform,
           in_torch_geometric_transforms_local_degree_profile, NULL)},
    {"torch_geometric.transforms.mask",
     "IndexToMask MaskToIndex",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_mask, NULL)},
    {"torch_geometric.transforms.node_property_split",
     "NodePropertySplit",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_node_property_split,
           NULL)},
    {"torch_geometric.transforms.normalize_features",
     "NormalizeFeatures",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_normalize_features,
           NULL)},
    {"torch_geometric.transforms.normalize_rotation",
     "NormalizeRotation",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_normalize_rotation,
           NULL)},
    {"torch_geometric.transforms.normalize_scale",
     "NormalizeScale",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_normalize_scale,
           NULL)},
    {"torch_geometric.transforms.one_hot_degree",
     "OneHotDegree",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_one_hot_degree, NULL)},
    {"torch_geometric.transforms.pad",
     "AttrNamePadding EdgeTypePadding NodeTypePadding Pad UniformPadding _NumEdges _NumNodes",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_pad, NULL)},
    {"torch_geometric.transforms.point_pair_features",
     "PointPairFeatures",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_point_pair_features,
           NULL)},
    {"torch_geometric.transforms.polar",
     "Polar",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_polar, NULL)},
    {"torch_geometric.transforms.radius_graph",
     "RadiusGraph",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_radius_graph, NULL)},
    {"torch_geometric.transforms.random_flip",
     "RandomFlip",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_random_flip, NULL)},
    {"torch_geometric.transforms.random_jitter",
     "RandomJitter",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_random_jitter, NULL)},
    {"torch_geometric.transforms.random_link_split",
     "RandomLinkSplit",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_random_link_split,
           NULL)},
    {"torch_geometric.transforms.random_node_split",
     "RandomNodeSplit",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_random_node_split,
           NULL)},
    {"torch_geometric.transforms.random_rotate",
     "RandomRotate",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_random_rotate, NULL)},
    {"torch_geometric.transforms.random_scale",
     "RandomScale",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_random_scale, NULL)},
    {"torch_geometric.transforms.random_shear",
     "RandomShear",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_random_shear, NULL)},
    {"torch_geometric.transforms.remove_duplicated_edges",
     "RemoveDuplicatedEdges",
     PLAIN(in_torch_geometric_transforms_base_transform,
           in_torch_geometric_transforms_remove_duplicated_edges, NULL)},
    {"torch_geometric.transforms.remove_isolated_nodes",
     "RemoveIsolatedNodes",
     PLAIN(in_torch_geometric_transforms_base_transform,
           in_torch_geometric_transforms_remove_isolated_nodes, NULL)},
    {"torch_geometric.transforms.remove_self_loops",
     "RemoveSelfLoops",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_remove_self_loops,
           NULL)},
    {"torch_geometric.transforms.remove_training_classes",
     "RemoveTrainingClasses",
     PLAIN(in_torch_geometric_transforms_base_transform,
           in_torch_geometric_transforms_remove_training_classes, NULL)},
    {"torch_geometric.transforms.rooted_subgraph",
     "RootedEgoNets RootedRWSubgraph",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_rooted_subgraph,
           NULL)},
    {"torch_geometric.transforms.sample_points",
     "SamplePoints",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_sample_points, NULL)},
    {"torch_geometric.transforms.sign",
     "SIGN",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_sign, NULL)},
    {"torch_geometric.transforms.spherical",
     "Spherical",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_spherical, NULL)},
    {"torch_geometric.transforms.svd_feature_reduction",
     "SVDFeatureReduction",
     PLAIN(in_torch_geometric_transforms_base_transform,
           in_torch_geometric_transforms_svd_feature_reduction, NULL)},
    {"torch_geometric.transforms.target_indegree",
     "TargetIndegree",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_target_indegree,
           NULL)},
    {"torch_geometric.transforms.to_dense",
     "ToDense",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_to_dense, NULL)},
    {"torch_geometric.transforms.to_device",
     "ToDevice",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_to_device, NULL)},
    {"torch_geometric.transforms.to_sparse_tensor",
     "ToSparseTensor",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_to_sparse_tensor,
           NULL)},
    {"torch_geometric.transforms.to_superpixels",
     "ToSLIC",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_to_superpixels, NULL)},
    {"torch_geometric.transforms.to_undirected",
     "ToUndirected",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_to_undirected, NULL)},
    {"torch_geometric.transforms.two_hop",
     "TwoHop",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_two_hop, NULL)},
    {"torch_geometric.transforms.virtual_node",
     "VirtualNode",
     PLAIN(in_torch_geometric_transforms_base_transform, in_torch_geometric_transforms_virtual_node, NULL)},
    LAST_ROW,
};

/* clang-format on */
