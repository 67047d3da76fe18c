/* Written by tools/list_library_classes.py from scikit-learn 1.9.1. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_sklearn_base[] =
    "_get_fitted_attr_html _get_param_names _get_params_html _html_repr _validate_params fit_predict fit_transform "
    "get_feature_names_out get_indices get_params get_shape get_submatrix score set_params";
static const char in_sklearn_calibration[] =
    "_get_estimator fit from_estimator from_predictions get_metadata_routing plot predict predict_proba "
    "set_fit_request set_predict_request set_score_request";
static const char in_sklearn_callback_private_callback_support[] =
    "_init_callback_context set_callbacks";
static const char in_sklearn_cluster_private_affinity_propagation[] =
    "fit fit_predict predict";
static const char in_sklearn_cluster_private_agglomerative[] =
    "_fit fit fit_predict";
static const char in_sklearn_cluster_private_bicluster[] =
    "_check_parameters _fit _fit_best_piecewise _k_means _project_and_cluster _svd fit";
static const char in_sklearn_cluster_private_birch[] =
    "_fit _get_leaves _global_clustering _predict append_subcluster fit insert_cf_subcluster merge_subcluster "
    "partial_fit predict transform update update_split_subclusters";
static const char in_sklearn_cluster_private_bisect_k_means[] =
    "_bisect _inertia_per_cluster _predict_recursive _warn_mkl_vcomp fit get_cluster_to_bisect iter_leaves predict "
    "set_fit_request set_score_request split";
static const char in_sklearn_cluster_private_dbscan[] =
    "fit fit_predict set_fit_request";
static const char in_sklearn_cluster_private_feature_agglomeration[] =
    "inverse_transform transform";
static const char in_sklearn_cluster_private_hdbscan_hdbscan[] =
    "_weighted_cluster_center dbscan_clustering fit fit_predict";
static const char in_sklearn_cluster_private_kmeans[] =
    "_check_mkl_vcomp _check_params_vs_input _check_test_data _init_centroids _mini_batch_convergence "
    "_random_reassign _transform _validate_center_shape _warn_mkl_vcomp fit fit_predict fit_transform partial_fit "
    "predict score set_fit_request set_partial_fit_request set_score_request transform";
static const char in_sklearn_cluster_private_mean_shift[] =
    "fit predict";
static const char in_sklearn_cluster_private_optics[] =
    "fit";
static const char in_sklearn_cluster_private_spectral[] =
    "fit fit_predict";
static const char in_sklearn_compose_private_column_transformer[] =
    "_add_prefix_for_feature_names_out _call_func_on_transformers _get_feature_name_out_for_transformer "
    "_get_remainder_cols _get_remainder_cols_dtype _hstack _iter _log_message _record_output_indices "
    "_sk_visual_block_ _update_fitted_transformers _validate_column_callables _validate_output _validate_remainder "
    "_validate_transformers fit fit_transform get_feature_names_out get_metadata_routing get_params set_output "
    "set_params transform";
static const char in_sklearn_compose_private_target[] =
    "_fit_transformer _get_regressor _sk_visual_block_ fit get_metadata_routing predict set_score_request";
static const char in_sklearn_covariance_private_elliptic_envelope[] =
    "decision_function fit predict score score_samples";
static const char in_sklearn_covariance_private_empirical_covariance[] =
    "_set_covariance error_norm fit get_precision mahalanobis score";
static const char in_sklearn_covariance_private_graph_lasso[] =
    "fit get_metadata_routing";
static const char in_sklearn_covariance_private_robust_covariance[] =
    "_nonrobust_covariance correct_covariance fit reweight_covariance";
static const char in_sklearn_covariance_private_shrunk_covariance[] =
    "fit";
static const char in_sklearn_cross_decomposition_private_pls[] =
    "fit fit_transform inverse_transform predict set_predict_request set_score_request set_transform_request "
    "transform";
static const char in_sklearn_decomposition_private_base[] =
    "_transform fit get_covariance get_precision inverse_transform transform";
static const char in_sklearn_decomposition_private_dict_learning[] =
    "_check_convergence _check_params _initialize_dict _inverse_transform _minibatch_step _transform "
    "_update_inner_stats fit fit_transform inverse_transform partial_fit transform";
static const char in_sklearn_decomposition_private_factor_analysis[] =
    "_rotate fit get_covariance get_precision score score_samples transform";
static const char in_sklearn_decomposition_private_fastica[] =
    "_fit_transform fit fit_transform inverse_transform set_inverse_transform_request set_transform_request "
    "transform";
static const char in_sklearn_decomposition_private_incremental_pca[] =
    "fit partial_fit transform";
static const char in_sklearn_decomposition_private_kernel_pca[] =
    "_fit_inverse_transform _fit_transform_in_place _get_kernel fit fit_transform inverse_transform transform";
static const char in_sklearn_decomposition_private_lda[] =
    "_approx_bound _check_non_neg_array _e_step _em_step _init_latent_vars _perplexity_precomp_distr "
    "_unnormalized_transform fit fit_transform partial_fit perplexity score set_transform_request transform";
static const char in_sklearn_decomposition_private_nmf[] =
    "_check_params _check_w_h _compute_regularization _fit_transform _minibatch_convergence _minibatch_step "
    "_solve_W fit fit_transform inverse_transform partial_fit set_partial_fit_request transform";
static const char in_sklearn_decomposition_private_pca[] =
    "_fit _fit_full _fit_truncated fit fit_transform score score_samples";
static const char in_sklearn_decomposition_private_sparse_pca[] =
    "_fit fit inverse_transform transform";
static const char in_sklearn_decomposition_private_truncated_svd[] =
    "fit fit_transform inverse_transform transform";
static const char in_sklearn_discriminant_analysis[] =
    "_decision_function _solve_eigen _solve_lstsq _solve_svd decision_function fit predict predict_log_proba "
    "predict_proba set_score_request transform";
static const char in_sklearn_dummy[] =
    "fit predict predict_log_proba predict_proba score set_fit_request set_predict_request set_score_request";
static const char in_sklearn_ensemble_private_bagging[] =
    "_fit _get_estimator _get_estimators_indices _parallel_args _set_oob_score _validate_y decision_function fit "
    "get_metadata_routing predict predict_log_proba predict_proba set_fit_request set_score_request";
static const char in_sklearn_ensemble_private_base[] =
    "_make_estimator _validate_estimator _validate_estimators get_params set_params";
static const char in_sklearn_ensemble_private_forest[] =
    "_compute_oob_predictions _compute_partial_dependence_recursion _get_estimators_indices _get_oob_predictions "
    "_set_oob_score_and_attributes _validate_X_predict _validate_y_class_weight apply decision_path fit "
    "fit_transform get_feature_names_out predict predict_log_proba predict_proba set_fit_request set_score_request "
    "transform";
static const char in_sklearn_ensemble_private_gb[] =
    "_check_initialized _clear_state _compute_partial_dependence_recursion _encode_y _fit_stage _fit_stages "
    "_get_loss _init_state _is_fitted _make_estimator _raw_predict _raw_predict_init _resize_state "
    "_set_max_features _staged_raw_predict apply decision_function fit init predict predict_log_proba predict_proba "
    "set_fit_request set_score_request staged_decision_function staged_predict staged_predict_proba update";
static const char in_sklearn_ensemble_private_hist_gradient_boosting_binning[] =
    "fit make_known_categories_bitsets set_fit_request transform";
static const char in_sklearn_ensemble_private_hist_gradient_boosting_gradient_boosting[] =
    "_bin_data _check_categories _check_early_stopping_loss _check_early_stopping_scorer _check_interaction_cst "
    "_clear_state _compute_partial_dependence_recursion _encode_y _encode_y_val _finalize_sample_weight _get_loss "
    "_get_small_trainset _is_fitted _predict_iterations _preprocess_X _print_iteration_stats _raw_predict "
    "_score_with_raw_predictions _should_stop _staged_raw_predict _validate_parameters decision_function fit "
    "predict predict_proba set_fit_request set_score_request staged_decision_function staged_predict "
    "staged_predict_proba";
static const char in_sklearn_ensemble_private_hist_gradient_boosting_grower[] =
    "_apply_shrinkage _compute_best_split_and_push _compute_interactions _finalize_leaf _finalize_splittable_nodes "
    "_initialize_root _validate_parameters grow make_predictor split_next";
static const char in_sklearn_ensemble_private_iforest[] =
    "_compute_chunked_score_samples _compute_score_samples _get_estimator _parallel_args _score_samples "
    "_set_oob_score decision_function fit predict score_samples set_fit_request";
static const char in_sklearn_ensemble_private_stacking[] =
    "_clone_final_estimator _concatenate_predictions _method_name _sk_visual_block_ "
    "_sk_visual_block_with_final_estimator _transform _validate_estimators _validate_final_estimator "
    "decision_function fit fit_transform get_feature_names_out get_metadata_routing predict predict_proba "
    "set_score_request transform";
static const char in_sklearn_ensemble_private_voting[] =
    "_check_voting _collect_probas _log_message _predict _sk_visual_block_ fit fit_transform get_feature_names_out "
    "get_metadata_routing predict predict_proba set_score_request transform";
static const char in_sklearn_ensemble_private_weight_boosting[] =
    "_boost _check_X _compute_proba_from_decision _get_median_predict _validate_estimator decision_function fit "
    "predict predict_log_proba predict_proba set_fit_request set_score_request staged_decision_function "
    "staged_predict staged_predict_proba staged_score";
static const char in_sklearn_feature_extraction_image[] =
    "fit transform";
static const char in_sklearn_feature_extraction_private_dict_vectorizer[] =
    "_add_iterable_element _transform fit fit_transform get_feature_names_out inverse_transform restrict transform";
static const char in_sklearn_feature_extraction_private_hash[] =
    "fit transform";
static const char in_sklearn_feature_extraction_text[] =
    "_char_ngrams _char_wb_ngrams _check_params _check_stop_words_consistency _check_vocabulary _count_vocab "
    "_get_hasher _limit_features _sort_features _validate_ngram_range _validate_vocabulary _warn_for_unused_params "
    "_word_ngrams build_analyzer build_preprocessor build_tokenizer decode fit fit_transform get_feature_names_out "
    "get_stop_words inverse_transform partial_fit set_transform_request transform";
static const char in_sklearn_feature_selection_private_base[] =
    "_get_support_mask _transform get_feature_names_out get_support inverse_transform transform";
static const char in_sklearn_feature_selection_private_from_model[] =
    "_check_max_features _get_support_mask fit get_metadata_routing partial_fit";
static const char in_sklearn_feature_selection_private_rfe[] =
    "_fit _get_scorer _get_support_mask decision_function fit get_metadata_routing predict predict_log_proba "
    "predict_proba score";
static const char in_sklearn_feature_selection_private_sequential[] =
    "_get_best_new_feature_score _get_support_mask fit get_metadata_routing";
static const char in_sklearn_feature_selection_private_univariate_selection[] =
    "_check_params _get_support_mask _make_selector fit";
static const char in_sklearn_feature_selection_private_variance_threshold[] =
    "_get_support_mask fit";
static const char in_sklearn_gaussian_process_kernels[] =
    "diag is_stationary";
static const char in_sklearn_gaussian_process_private_gpc[] =
    "_constrained_optimization _posterior_mode fit latent_mean_and_variance log_marginal_likelihood predict "
    "predict_proba set_score_request";
static const char in_sklearn_gaussian_process_private_gpr[] =
    "_constrained_optimization fit log_marginal_likelihood predict sample_y set_predict_request set_score_request";
static const char in_sklearn_impute_private_base[] =
    "_concatenate_indicator _concatenate_indicator_feature_names_out _dense_fit _fit _fit_indicator "
    "_get_missing_features_info _sparse_fit _transform_indicator _validate_input fit fit_transform "
    "get_feature_names_out inverse_transform transform";
static const char in_sklearn_impute_private_iterative[] =
    "_get_abs_corr_mat _get_neighbor_feat_idx _get_ordered_idx _impute_one_feature _initial_imputation "
    "_validate_limit fit fit_transform get_feature_names_out get_metadata_routing transform";
static const char in_sklearn_impute_private_knn[] =
    "_calc_impute fit get_feature_names_out transform";
static const char in_sklearn_kernel_approximation[] =
    "_get_kernel_params _transform_dense _transform_sparse fit get_feature_names_out transform";
static const char in_sklearn_kernel_ridge[] =
    "_get_kernel fit predict set_fit_request set_score_request";
static const char in_sklearn_linear_model_private_base[] =
    "_decision_function _predict_proba_lr _set_intercept decision_function densify fit predict set_fit_request "
    "set_score_request sparsify";
static const char in_sklearn_linear_model_private_bayes[] =
    "_log_marginal_likelihood _update_coef_ _update_sigma _update_sigma_woodbury fit predict set_fit_request "
    "set_predict_request set_score_request";
static const char in_sklearn_linear_model_private_coordinate_descent[] =
    "_decision_function _get_estimator _is_multitask fit get_metadata_routing path set_fit_request "
    "set_score_request";
static const char in_sklearn_linear_model_private_glm_glm[] =
    "_get_loss _linear_predictor fit predict score set_fit_request set_score_request";
static const char in_sklearn_linear_model_private_glm_private_newton_solver[] =
    "check_convergence fallback_lbfgs_solve finalize inner_solve line_search setup solve update_gradient_hessian";
static const char in_sklearn_linear_model_private_huber[] =
    "fit set_fit_request set_score_request";
static const char in_sklearn_linear_model_private_least_angle[] =
    "_estimate_noise_variance _fit _get_gram fit get_metadata_routing set_fit_request set_score_request";
static const char in_sklearn_linear_model_private_linear_loss[] =
    "gradient gradient_hessian gradient_hessian_product init_zero_coef l2_penalty loss loss_gradient "
    "weight_intercept weight_intercept_raw";
static const char in_sklearn_linear_model_private_logistic[] =
    "_get_scorer _start_iter close fit get_metadata_routing predict_log_proba predict_proba score set_callbacks "
    "set_fit_request set_score_request";
static const char in_sklearn_linear_model_private_omp[] =
    "fit get_metadata_routing set_score_request";
static const char in_sklearn_linear_model_private_passive_aggressive[] =
    "fit partial_fit set_fit_request set_partial_fit_request set_score_request";
static const char in_sklearn_linear_model_private_perceptron[] =
    "set_fit_request set_partial_fit_request set_score_request";
static const char in_sklearn_linear_model_private_quantile[] =
    "fit set_fit_request set_score_request";
static const char in_sklearn_linear_model_private_ransac[] =
    "fit get_metadata_routing predict score set_fit_request";
static const char in_sklearn_linear_model_private_ridge[] =
    "_compute_covariance _compute_gram _decomp_diag _diag_dot _eigen_decompose_covariance _eigen_decompose_gram "
    "_get_scorer _get_scorer_instance _prepare_data _score _score_without_scorer _solve_eigen_covariance "
    "_solve_eigen_gram _solve_svd_design_matrix _solve_svd_design_matrix_long _solve_svd_design_matrix_wide "
    "_sparse_multidot_diag _svd_decompose_design_matrix decision_function fit get_metadata_routing predict "
    "set_decision_function_request set_fit_request set_predict_request set_score_request";
static const char in_sklearn_linear_model_private_stochastic_gradient[] =
    "_allocate_parameter_mem _check_proba _decision_function _fit _fit_binary _fit_multiclass _fit_one_class "
    "_fit_regressor _get_l1_ratio _get_learning_rate_type _get_loss_function _get_penalty_type "
    "_make_validation_score_cb _make_validation_split _more_validate_params _partial_fit decision_function fit "
    "partial_fit predict predict_log_proba predict_proba score_samples set_fit_request set_partial_fit_request "
    "set_score_request";
static const char in_sklearn_linear_model_private_theil_sen[] =
    "_check_subparams fit set_score_request";
static const char in_sklearn_manifold_private_classical_mds[] =
    "fit fit_transform";
static const char in_sklearn_manifold_private_isomap[] =
    "_fit_transform fit fit_transform reconstruction_error transform";
static const char in_sklearn_manifold_private_locally_linear[] =
    "_fit_transform fit fit_transform transform";
static const char in_sklearn_manifold_private_mds[] =
    "fit fit_transform set_fit_request";
static const char in_sklearn_manifold_private_spectral_embedding[] =
    "_get_affinity_matrix fit fit_transform";
static const char in_sklearn_manifold_private_t_sne[] =
    "_check_params_vs_input _fit _tsne fit fit_transform";
static const char in_sklearn_metrics_private_pairwise_distances_reduction_private_dispatcher[] =
    "compute is_usable_for valid_metrics";
static const char in_sklearn_metrics_private_scorer[] =
    "_accept_sample_weight _get_metadata_request _get_pos_label _routing_repr _score _warn_overlap from_scorer "
    "get_metadata_routing set_score_request";
static const char in_sklearn_mixture_private_base[] =
    "_check_parameters _e_step _estimate_log_prob _estimate_log_prob_resp _estimate_log_weights "
    "_estimate_weighted_log_prob _get_parameters _initialize _initialize_parameters _m_step "
    "_print_verbose_msg_init_beg _print_verbose_msg_init_end _print_verbose_msg_iter_end _set_parameters fit "
    "fit_predict predict predict_proba sample score score_samples";
static const char in_sklearn_mixture_private_bayesian_mixture[] =
    "_check_means_parameters _check_parameters _check_precision_parameters _check_weights_parameters "
    "_checkcovariance_prior_parameter _compute_lower_bound _estimate_log_prob _estimate_log_weights _estimate_means "
    "_estimate_precisions _estimate_weights _estimate_wishart_diag _estimate_wishart_full "
    "_estimate_wishart_spherical _estimate_wishart_tied _get_parameters _initialize _m_step _set_parameters";
static const char in_sklearn_mixture_private_gaussian_mixture[] =
    "_check_parameters _compute_lower_bound _estimate_log_prob _estimate_log_weights _get_parameters _initialize "
    "_initialize_parameters _m_step _n_parameters _set_parameters aic bic";
static const char in_sklearn_model_selection_private_classification_threshold[] =
    "_fit _get_curve_scorer _get_response_method _sk_visual_block_ decision_function fit get_metadata_routing "
    "predict predict_log_proba predict_proba set_score_request";
static const char in_sklearn_model_selection_private_search[] =
    "_check_input_parameters _check_refit_for_multimetric _check_scorers_accept_sample_weight _format_results "
    "_get_routed_params_for_fit _get_scorers _run_search _select_best_index _sk_visual_block_ _wrap_namespace_error "
    "decision_function fit get_metadata_routing inverse_transform predict predict_log_proba predict_proba score "
    "score_samples transform";
static const char in_sklearn_model_selection_private_search_successive_halving[] =
    "_check_input_parameters _generate_candidate_params _run_search _select_best_index fit split";
static const char in_sklearn_model_selection_private_split[] =
    "split";
static const char in_sklearn_multiclass[] =
    "decision_function fit get_metadata_routing partial_fit predict predict_proba set_partial_fit_request "
    "set_score_request";
static const char in_sklearn_multioutput[] =
    "_check_predict_proba _get_predictions _log_message decision_function fit get_metadata_routing partial_fit "
    "predict predict_log_proba predict_proba score set_fit_request set_partial_fit_request set_score_request";
static const char in_sklearn_naive_bayes[] =
    "_check_X _check_X_y _check_alpha _count _init_counters _joint_log_likelihood _partial_fit "
    "_update_class_log_prior _update_feature_log_prob _update_mean_variance _validate_n_categories fit partial_fit "
    "predict predict_joint_log_proba predict_log_proba predict_proba set_fit_request set_partial_fit_request "
    "set_score_request";
static const char in_sklearn_neighbors_private_base[] =
    "_check_algorithm_metric _fit _kneighbors_reduce_func _radius_neighbors_reduce_func kneighbors kneighbors_graph "
    "radius_neighbors radius_neighbors_graph";
static const char in_sklearn_neighbors_private_classification[] =
    "fit predict predict_proba score set_score_request";
static const char in_sklearn_neighbors_private_graph[] =
    "fit fit_transform transform";
static const char in_sklearn_neighbors_private_kde[] =
    "_choose_algorithm fit sample score score_samples set_fit_request";
static const char in_sklearn_neighbors_private_lof[] =
    "_check_novelty_decision_function _check_novelty_fit_predict _check_novelty_predict "
    "_check_novelty_score_samples _local_reachability_density _predict decision_function fit fit_predict predict "
    "score_samples";
static const char in_sklearn_neighbors_private_nca[] =
    "_callback _initialize _loss_grad_lbfgs fit transform";
static const char in_sklearn_neighbors_private_nearest_centroid[] =
    "_check_euclidean_metric _decision_function decision_function fit predict predict_log_proba predict_proba "
    "set_score_request";
static const char in_sklearn_neighbors_private_regression[] =
    "fit predict set_score_request";
static const char in_sklearn_neighbors_private_unsupervised[] =
    "fit";
static const char in_sklearn_neural_network_private_multilayer_perceptron[] =
    "_backprop _check_solver _compute_loss_grad _fit _fit_lbfgs _fit_stochastic _forward_pass _forward_pass_fast "
    "_init_coef _initialize _loss_grad_lbfgs _predict _score _score_with_function _unpack "
    "_update_no_improvement_count _validate_input fit partial_fit predict predict_log_proba predict_proba "
    "set_fit_request set_partial_fit_request set_score_request";
static const char in_sklearn_neural_network_private_rbm[] =
    "_fit _free_energy _mean_hiddens _sample_hiddens _sample_visibles fit gibbs partial_fit score_samples transform";
static const char in_sklearn_neural_network_private_stochastic_optimizers[] =
    "_get_updates iteration_ends trigger_stopping update_params";
static const char in_sklearn_pipeline[] =
    "_add_prefix_for_feature_names_out _can_fit_transform _can_inverse_transform _can_transform "
    "_check_method_params _fit _get_metadata_for_step _hstack _iter _log_message _parallel_func _sk_visual_block_ "
    "_update_transformer_list _validate_steps _validate_transformer_weights _validate_transformers "
    "decision_function fit fit_predict fit_transform get_feature_names_out get_metadata_routing get_params "
    "inverse_transform predict predict_log_proba predict_proba score score_samples set_output set_params "
    "set_score_request transform";
static const char in_sklearn_preprocessing_private_data[] =
    "_box_cox_optimize _check_input _check_inputs _dense_fit _fit _reset _sparse_fit _transform _transform_col "
    "_yeo_johnson_inverse_transform _yeo_johnson_optimize fit fit_transform inverse_transform partial_fit "
    "set_fit_request set_inverse_transform_request set_partial_fit_request set_transform_request transform";
static const char in_sklearn_preprocessing_private_discretization[] =
    "_validate_n_bins fit get_feature_names_out inverse_transform set_fit_request transform";
static const char in_sklearn_preprocessing_private_encoders[] =
    "_check_X _check_get_feature_name_combiner _check_infrequent_enabled _compute_n_features_outs "
    "_compute_transformed_categories _fit _fit_infrequent_category_mapping _identify_infrequent "
    "_map_drop_idx_to_infrequent _map_infrequent_categories _remove_dropped_categories _set_drop_idx _transform fit "
    "get_feature_names_out inverse_transform transform";
static const char in_sklearn_preprocessing_private_function_transformer[] =
    "_check_inverse_transform _get_function_name _sk_visual_block_ _transform fit get_feature_names_out "
    "inverse_transform set_output transform";
static const char in_sklearn_preprocessing_private_label[] =
    "_build_cache _transform fit fit_transform inverse_transform set_inverse_transform_request transform";
static const char in_sklearn_preprocessing_private_polynomial[] =
    "_combinations _get_base_knot_positions _num_combinations fit get_feature_names_out set_fit_request transform";
static const char in_sklearn_preprocessing_private_target_encoder[] =
    "_fit_encoding_binary_or_continuous _fit_encoding_multiclass _fit_encodings_all _transform_X_ordinal fit "
    "fit_transform get_feature_names_out get_metadata_routing transform";
static const char in_sklearn_private_loss_link[] =
    "includes inverse link symmetrize_raw_prediction";
static const char in_sklearn_private_loss_loss[] =
    "_compute_gradient _compute_loss constant_to_optimal_zero fit_intercept_only gradient gradient_hessian "
    "gradient_proba in_y_pred_range in_y_true_range init_gradient_and_hessian loss loss_gradient predict_proba";
static const char in_sklearn_random_projection[] =
    "_compute_inverse_components _make_random_matrix fit inverse_transform transform";
static const char in_sklearn_semi_supervised_private_label_propagation[] =
    "_build_graph _get_kernel fit predict predict_proba set_score_request";
static const char in_sklearn_semi_supervised_private_self_training[] =
    "_get_estimator decision_function fit get_metadata_routing predict predict_log_proba predict_proba score";
static const char in_sklearn_svm_private_base[] =
    "_check_proba _compute_kernel _decision_function _dense_decision_function _dense_fit _dense_predict "
    "_dense_predict_proba _get_coef _sparse_decision_function _sparse_fit _sparse_predict _sparse_predict_proba "
    "_validate_for_predict _validate_targets _warn_from_fit_status decision_function fit predict predict_log_proba "
    "predict_proba set_fit_request set_score_request";
static const char in_sklearn_svm_private_classes[] =
    "decision_function fit predict score_samples set_fit_request set_score_request";
static const char in_sklearn_tree_private_classes[] =
    "_compute_missing_values_in_feature_mask _compute_partial_dependence_recursion _fit _prune_tree "
    "_support_missing_values _validate_X_predict apply cost_complexity_pruning_path decision_path fit get_depth "
    "get_n_leaves predict predict_log_proba predict_proba set_fit_request set_score_request";
static const char in_sklearn_tree_private_export[] =
    "_make_tree export get_color get_fill_color head node_to_str recurse str_escape tail";
static const char in_sklearn_utils_metaestimators[] =
    "_check_estimators_are_instances _get_params _replace_estimator _set_params _validate_names";
static const char in_sklearn_utils_private_metadata_requests[] =
    "_get_class_level_metadata_request_values _get_metadata_request get_metadata_routing";
static const char in_sklearn_utils_private_plotting[] =
    "_get_legend_label _get_legend_metric _validate_and_get_response_values _validate_curve_kwargs "
    "_validate_from_cv_results_params _validate_from_predictions_params _validate_plot_params";
static const char in_sklearn_utils_private_repr_html_base[] =
    "_get_doc_link _repr_html_inner _repr_mimebundle_";
static const char in_sklearn_utils_private_set_output[] =
    "set_output";

const row surveyed_sklearn_rows[] = {
    {"sklearn._loss.link",
     "HalfLogitLink IdentityLink Interval LogLink LogitLink MultinomialLogit",
     HOLDER(in_sklearn_private_loss_link, NULL)},
    {"sklearn._loss.loss",
     "AbsoluteError ArrayAPILossMixin BaseLoss ExponentialLoss HalfBinomialLoss HalfBinomialLossArrayAPI "
     "HalfGammaLoss HalfMultinomialLoss HalfMultinomialLossArrayAPI HalfPoissonLoss HalfPoissonLossArrayAPI "
     "HalfSquaredError HalfTweedieLoss HalfTweedieLossIdentity HuberLoss PinballLoss",
     HOLDER(in_sklearn_private_loss_loss, NULL)},
    {"sklearn.base",
     "BaseEstimator BiclusterMixin ClassNamePrefixFeaturesOutMixin ClassifierMixin ClusterMixin DensityMixin "
     "MetaEstimatorMixin MultiOutputMixin OneToOneFeatureMixin OutlierMixin RegressorMixin TransformerMixin "
     "_UnstableArchMixin",
     HOLDER(in_sklearn_base, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.calibration",
     "CalibratedClassifierCV CalibrationDisplay _CalibratedClassifier _SigmoidCalibration _TemperatureScaling",
     HOLDER(in_sklearn_base, in_sklearn_calibration, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_plotting, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.cluster._affinity_propagation sklearn.cluster.affinity_propagation_",
     "AffinityPropagation",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_affinity_propagation,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.cluster._agglomerative sklearn.cluster._hierarchical sklearn.cluster.hierarchical",
     "AgglomerativeClustering FeatureAgglomeration",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_agglomerative,
           in_sklearn_cluster_private_feature_agglomeration, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.cluster._bicluster sklearn.cluster.bicluster",
     "SpectralBiclustering SpectralCoclustering",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_bicluster,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.cluster._birch sklearn.cluster.birch",
     "Birch _CFNode _CFSubcluster",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_birch, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.cluster._bisect_k_means sklearn.cluster.bisect_k_means",
     "BisectingKMeans _BisectingTree",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_bisect_k_means, in_sklearn_cluster_private_kmeans,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.cluster._dbscan sklearn.cluster.dbscan_",
     "DBSCAN",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_dbscan, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.cluster._feature_agglomeration sklearn.cluster.feature_agglomeration",
     "AgglomerationTransform",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_feature_agglomeration,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.cluster._hdbscan.hdbscan",
     "HDBSCAN",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_hdbscan_hdbscan,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.cluster._k_means sklearn.cluster._kmeans sklearn.cluster.k_means_",
     "KMeans MiniBatchKMeans",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_kmeans, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.cluster._mean_shift sklearn.cluster.mean_shift_",
     "MeanShift",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_mean_shift,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.cluster._optics sklearn.cluster.optics",
     "OPTICS",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_optics, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.cluster._spectral sklearn.cluster.spectral",
     "SpectralClustering",
     HOLDER(in_sklearn_base, in_sklearn_cluster_private_spectral,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.compose._column_transformer sklearn.compose.column_transformer",
     "ColumnTransformer make_column_selector",
     HOLDER(in_sklearn_base, in_sklearn_compose_private_column_transformer, in_sklearn_utils_metaestimators,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.compose._target sklearn.compose.target",
     "TransformedTargetRegressor",
     HOLDER(in_sklearn_base, in_sklearn_compose_private_target, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.covariance._elliptic_envelope sklearn.covariance.elliptic_envelope",
     "EllipticEnvelope",
     HOLDER(in_sklearn_base, in_sklearn_covariance_private_elliptic_envelope,
           in_sklearn_covariance_private_empirical_covariance,
           in_sklearn_covariance_private_robust_covariance, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.covariance._empirical_covariance sklearn.covariance.empirical_covariance_",
     "EmpiricalCovariance",
     HOLDER(in_sklearn_base, in_sklearn_covariance_private_empirical_covariance,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.covariance._graph_lasso sklearn.covariance.graph_lasso_",
     "BaseGraphicalLasso GraphicalLasso GraphicalLassoCV",
     HOLDER(in_sklearn_base, in_sklearn_covariance_private_empirical_covariance,
           in_sklearn_covariance_private_graph_lasso, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.covariance._robust_covariance sklearn.covariance.robust_covariance",
     "MinCovDet",
     HOLDER(in_sklearn_base, in_sklearn_covariance_private_empirical_covariance,
           in_sklearn_covariance_private_robust_covariance, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.covariance._shrunk_covariance sklearn.covariance.shrunk_covariance_",
     "LedoitWolf OAS ShrunkCovariance",
     HOLDER(in_sklearn_base, in_sklearn_covariance_private_empirical_covariance,
           in_sklearn_covariance_private_shrunk_covariance, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.cross_decomposition._pls sklearn.cross_decomposition.pls_",
     "CCA PLSCanonical PLSRegression PLSSVD",
     HOLDER(in_sklearn_base, in_sklearn_cross_decomposition_private_pls,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._dict_learning sklearn.decomposition.dict_learning",
     "DictionaryLearning MiniBatchDictionaryLearning SparseCoder _BaseSparseCoding",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_dict_learning,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._factor_analysis sklearn.decomposition.factor_analysis",
     "FactorAnalysis",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_factor_analysis,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._fastica sklearn.decomposition.fastica_",
     "FastICA",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_fastica,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._incremental_pca sklearn.decomposition.incremental_pca",
     "IncrementalPCA",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_base,
           in_sklearn_decomposition_private_incremental_pca, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._kernel_pca sklearn.decomposition.kernel_pca",
     "KernelPCA",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_kernel_pca,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._lda sklearn.decomposition._online_lda sklearn.decomposition.online_lda",
     "LatentDirichletAllocation",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_lda,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._nmf sklearn.decomposition.nmf",
     "MiniBatchNMF NMF _BaseNMF",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_nmf,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._pca sklearn.decomposition.pca",
     "PCA",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_base, in_sklearn_decomposition_private_pca,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._sparse_pca sklearn.decomposition.sparse_pca",
     "MiniBatchSparsePCA SparsePCA _BaseSparsePCA",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_sparse_pca,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.decomposition._truncated_svd sklearn.decomposition.truncated_svd",
     "TruncatedSVD",
     HOLDER(in_sklearn_base, in_sklearn_decomposition_private_truncated_svd,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.discriminant_analysis",
     "DiscriminantAnalysisPredictionMixin LinearDiscriminantAnalysis QuadraticDiscriminantAnalysis",
     HOLDER(in_sklearn_base, in_sklearn_discriminant_analysis, in_sklearn_linear_model_private_base,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.dummy",
     "DummyClassifier DummyRegressor",
     HOLDER(in_sklearn_base, in_sklearn_dummy, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.ensemble._bagging sklearn.ensemble.bagging",
     "BaggingClassifier BaggingRegressor",
     HOLDER(in_sklearn_base, in_sklearn_ensemble_private_bagging, in_sklearn_ensemble_private_base,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.ensemble._forest sklearn.ensemble.forest",
     "ExtraTreesClassifier ExtraTreesRegressor RandomForestClassifier RandomForestRegressor RandomTreesEmbedding",
     HOLDER(in_sklearn_base, in_sklearn_ensemble_private_base, in_sklearn_ensemble_private_forest,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.ensemble._gb sklearn.ensemble.gradient_boosting",
     "GradientBoostingClassifier GradientBoostingRegressor VerboseReporter",
     HOLDER(in_sklearn_base, in_sklearn_ensemble_private_base, in_sklearn_ensemble_private_gb,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.ensemble._hist_gradient_boosting.binning",
     "_BinMapper",
     HOLDER(in_sklearn_base, in_sklearn_ensemble_private_hist_gradient_boosting_binning,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.ensemble._hist_gradient_boosting.gradient_boosting",
     "HistGradientBoostingClassifier HistGradientBoostingRegressor",
     HOLDER(in_sklearn_base, in_sklearn_ensemble_private_hist_gradient_boosting_gradient_boosting,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.ensemble._hist_gradient_boosting.grower",
     "TreeGrower",
     HOLDER(in_sklearn_ensemble_private_hist_gradient_boosting_grower, NULL)},
    {"sklearn.ensemble._hist_gradient_boosting.grower",
     "TreeNode", LEAF},
    {"sklearn.ensemble._hist_gradient_boosting.splitting",
     "SplitInfo",
     HOLDER(NULL)},
    {"sklearn.ensemble._iforest sklearn.ensemble.iforest",
     "IsolationForest",
     HOLDER(in_sklearn_base, in_sklearn_ensemble_private_bagging, in_sklearn_ensemble_private_base,
           in_sklearn_ensemble_private_iforest, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.ensemble._stacking sklearn.ensemble.stacking",
     "StackingClassifier StackingRegressor",
     HOLDER(in_sklearn_base, in_sklearn_ensemble_private_base, in_sklearn_ensemble_private_stacking,
           in_sklearn_utils_metaestimators, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.ensemble._voting sklearn.ensemble.voting sklearn.ensemble.voting_classifier",
     "VotingClassifier VotingRegressor",
     HOLDER(in_sklearn_base, in_sklearn_ensemble_private_base, in_sklearn_ensemble_private_voting,
           in_sklearn_utils_metaestimators, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.ensemble._weight_boosting sklearn.ensemble.weight_boosting",
     "AdaBoostClassifier AdaBoostRegressor",
     HOLDER(in_sklearn_base, in_sklearn_ensemble_private_base, in_sklearn_ensemble_private_weight_boosting,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.feature_extraction._dict_vectorizer sklearn.feature_extraction.dict_vectorizer",
     "DictVectorizer",
     HOLDER(in_sklearn_base, in_sklearn_feature_extraction_private_dict_vectorizer,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.feature_extraction._hash sklearn.feature_extraction._hashing sklearn.feature_extraction.hashing",
     "FeatureHasher",
     HOLDER(in_sklearn_base, in_sklearn_feature_extraction_private_hash,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.feature_extraction.image",
     "PatchExtractor",
     HOLDER(in_sklearn_base, in_sklearn_feature_extraction_image,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.feature_extraction.text",
     "CountVectorizer HashingVectorizer TfidfTransformer TfidfVectorizer _VectorizerMixin",
     HOLDER(in_sklearn_base, in_sklearn_feature_extraction_text, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.feature_selection._from_model sklearn.feature_selection.from_model",
     "SelectFromModel",
     HOLDER(in_sklearn_base, in_sklearn_feature_selection_private_base,
           in_sklearn_feature_selection_private_from_model, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.feature_selection._rfe sklearn.feature_selection.rfe",
     "RFE RFECV",
     HOLDER(in_sklearn_base, in_sklearn_feature_selection_private_base,
           in_sklearn_feature_selection_private_rfe, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.feature_selection._sequential sklearn.feature_selection.sequential",
     "SequentialFeatureSelector",
     HOLDER(in_sklearn_base, in_sklearn_feature_selection_private_base,
           in_sklearn_feature_selection_private_sequential, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.feature_selection._univariate_selection sklearn.feature_selection.univariate_selection",
     "GenericUnivariateSelect SelectFdr SelectFpr SelectFwe SelectKBest SelectPercentile",
     HOLDER(in_sklearn_base, in_sklearn_feature_selection_private_base,
           in_sklearn_feature_selection_private_univariate_selection,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.feature_selection._variance_threshold sklearn.feature_selection.variance_threshold",
     "VarianceThreshold",
     HOLDER(in_sklearn_base, in_sklearn_feature_selection_private_base,
           in_sklearn_feature_selection_private_variance_threshold,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.gaussian_process._gpc sklearn.gaussian_process.gpc",
     "GaussianProcessClassifier _BinaryGaussianProcessClassifierLaplace",
     HOLDER(in_sklearn_base, in_sklearn_gaussian_process_private_gpc,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.gaussian_process._gpr sklearn.gaussian_process.gpr",
     "GaussianProcessRegressor",
     HOLDER(in_sklearn_base, in_sklearn_gaussian_process_private_gpr,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.gaussian_process.kernels",
     "GenericKernelMixin NormalizedKernelMixin StationaryKernelMixin",
     HOLDER(in_sklearn_gaussian_process_kernels, NULL)},
    {"sklearn.gaussian_process.kernels",
     "CompoundKernel ConstantKernel DotProduct ExpSineSquared Exponentiation Matern PairwiseKernel Product RBF "
     "RationalQuadratic Sum WhiteKernel", LEAF},
    {"sklearn.impute sklearn.impute._base",
     "MissingIndicator SimpleImputer _BaseImputer",
     HOLDER(in_sklearn_base, in_sklearn_impute_private_base, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.impute._iterative sklearn.impute.iterative",
     "IterativeImputer",
     HOLDER(in_sklearn_base, in_sklearn_impute_private_base, in_sklearn_impute_private_iterative,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.impute._iterative sklearn.impute.iterative",
     "_ImputerTriplet", NAMED_TUPLE},
    {"sklearn.impute._knn sklearn.impute.knn",
     "KNNImputer",
     HOLDER(in_sklearn_base, in_sklearn_impute_private_base, in_sklearn_impute_private_knn,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.kernel_approximation",
     "AdditiveChi2Sampler Nystroem PolynomialCountSketch RBFSampler SkewedChi2Sampler",
     HOLDER(in_sklearn_base, in_sklearn_kernel_approximation, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.kernel_ridge",
     "KernelRidge",
     HOLDER(in_sklearn_base, in_sklearn_kernel_ridge, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._base sklearn.linear_model.base",
     "LinearClassifierMixin LinearRegression SparseCoefMixin",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._bayes sklearn.linear_model.bayes",
     "ARDRegression BayesianRidge",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base, in_sklearn_linear_model_private_bayes,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._coordinate_descent sklearn.linear_model.coordinate_descent",
     "ElasticNet ElasticNetCV Lasso LassoCV MultiTaskElasticNet MultiTaskElasticNetCV MultiTaskLasso "
     "MultiTaskLassoCV",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base,
           in_sklearn_linear_model_private_coordinate_descent, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._glm._newton_solver sklearn.linear_model._glm.newton_solver",
     "NewtonCholeskySolver",
     HOLDER(in_sklearn_linear_model_private_glm_private_newton_solver, NULL)},
    {"sklearn.linear_model._glm.glm",
     "GammaRegressor PoissonRegressor TweedieRegressor _GeneralizedLinearRegressor",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_glm_glm,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._huber sklearn.linear_model.huber",
     "HuberRegressor",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base, in_sklearn_linear_model_private_huber,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._least_angle sklearn.linear_model.least_angle",
     "Lars LarsCV LassoLars LassoLarsCV LassoLarsIC",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base,
           in_sklearn_linear_model_private_least_angle, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._linear_loss sklearn.linear_model.linear_loss",
     "LinearModelLoss",
     HOLDER(in_sklearn_linear_model_private_linear_loss, NULL)},
    {"sklearn.linear_model._logistic sklearn.linear_model.logistic",
     "LogisticRegression LogisticRegressionCV _LbfgsCallbackBridge",
     HOLDER(in_sklearn_base, in_sklearn_callback_private_callback_support,
           in_sklearn_linear_model_private_base, in_sklearn_linear_model_private_logistic,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._omp sklearn.linear_model.omp",
     "OrthogonalMatchingPursuit OrthogonalMatchingPursuitCV",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base, in_sklearn_linear_model_private_omp,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._passive_aggressive sklearn.linear_model.passive_aggressive",
     "PassiveAggressiveClassifier PassiveAggressiveRegressor",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base,
           in_sklearn_linear_model_private_passive_aggressive,
           in_sklearn_linear_model_private_stochastic_gradient, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._perceptron sklearn.linear_model.perceptron",
     "Perceptron",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base,
           in_sklearn_linear_model_private_perceptron, in_sklearn_linear_model_private_stochastic_gradient,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._quantile sklearn.linear_model.quantile",
     "QuantileRegressor",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base, in_sklearn_linear_model_private_quantile,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._ransac sklearn.linear_model.ransac",
     "RANSACRegressor",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_ransac,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._ridge sklearn.linear_model.ridge",
     "Ridge RidgeCV RidgeClassifier RidgeClassifierCV _BaseRidgeCV _IdentityClassifier _IdentityRegressor "
     "_RidgeClassifierMixin _RidgeGCV",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base, in_sklearn_linear_model_private_ridge,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._stochastic_gradient sklearn.linear_model.stochastic_gradient",
     "SGDClassifier SGDOneClassSVM SGDRegressor _ValidationScoreCallback",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base,
           in_sklearn_linear_model_private_stochastic_gradient, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.linear_model._theil_sen sklearn.linear_model.theil_sen",
     "TheilSenRegressor",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base,
           in_sklearn_linear_model_private_theil_sen, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.manifold._classical_mds sklearn.manifold.classical_mds",
     "ClassicalMDS",
     HOLDER(in_sklearn_base, in_sklearn_manifold_private_classical_mds,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.manifold._isomap sklearn.manifold.isomap",
     "Isomap",
     HOLDER(in_sklearn_base, in_sklearn_manifold_private_isomap, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.manifold._locally_linear sklearn.manifold.locally_linear",
     "LocallyLinearEmbedding",
     HOLDER(in_sklearn_base, in_sklearn_manifold_private_locally_linear,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.manifold._mds sklearn.manifold.mds",
     "MDS",
     HOLDER(in_sklearn_base, in_sklearn_manifold_private_mds, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.manifold._spectral_embedding sklearn.manifold.spectral_embedding_",
     "SpectralEmbedding",
     HOLDER(in_sklearn_base, in_sklearn_manifold_private_spectral_embedding,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.manifold._t_sne sklearn.manifold.t_sne",
     "TSNE",
     HOLDER(in_sklearn_base, in_sklearn_manifold_private_t_sne, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.metrics._pairwise_distances_reduction._dispatcher "
     "sklearn.metrics._pairwise_distances_reduction.dispatcher",
     "ArgKmin ArgKminClassMode BaseDistancesReductionDispatcher RadiusNeighbors RadiusNeighborsClassMode",
     HOLDER(in_sklearn_metrics_private_pairwise_distances_reduction_private_dispatcher, NULL)},
    {"sklearn.metrics._scorer sklearn.metrics.scorer",
     "_BaseScorer _CurveScorer _PassthroughScorer _Scorer",
     HOLDER(in_sklearn_metrics_private_scorer, in_sklearn_utils_private_metadata_requests, NULL)},
    {"sklearn.metrics._scorer sklearn.metrics.scorer",
     "_MultimetricScorer", LEAF},
    {"sklearn.mixture._bayesian_mixture sklearn.mixture.bayesian_mixture",
     "BayesianGaussianMixture",
     HOLDER(in_sklearn_base, in_sklearn_mixture_private_base, in_sklearn_mixture_private_bayesian_mixture,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.mixture._gaussian_mixture sklearn.mixture.gaussian_mixture",
     "GaussianMixture",
     HOLDER(in_sklearn_base, in_sklearn_mixture_private_base, in_sklearn_mixture_private_gaussian_mixture,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.model_selection._classification_threshold sklearn.model_selection.classification_threshold",
     "BaseThresholdClassifier FixedThresholdClassifier TunedThresholdClassifierCV",
     HOLDER(in_sklearn_base, in_sklearn_model_selection_private_classification_threshold,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.model_selection._search sklearn.model_selection.search",
     "GridSearchCV RandomizedSearchCV",
     HOLDER(in_sklearn_base, in_sklearn_callback_private_callback_support,
           in_sklearn_model_selection_private_search, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.model_selection._search sklearn.model_selection.search",
     "ParameterGrid ParameterSampler", LEAF},
    {"sklearn.model_selection._search_successive_halving sklearn.model_selection.search_successive_halving",
     "HalvingGridSearchCV HalvingRandomSearchCV _SubsampleMetaSplitter",
     HOLDER(in_sklearn_base, in_sklearn_callback_private_callback_support,
           in_sklearn_model_selection_private_search,
           in_sklearn_model_selection_private_search_successive_halving,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.model_selection._split sklearn.model_selection.split",
     "GroupsConsumerMixin _UnsupportedGroupCVMixin",
     HOLDER(in_sklearn_model_selection_private_split, in_sklearn_utils_private_metadata_requests, NULL)},
    {"sklearn.model_selection._split sklearn.model_selection.split",
     "BaseShuffleSplit GroupKFold GroupShuffleSplit KFold LeaveOneGroupOut LeaveOneOut LeavePGroupsOut LeavePOut "
     "PredefinedSplit RepeatedKFold RepeatedStratifiedKFold ShuffleSplit StratifiedGroupKFold StratifiedKFold "
     "StratifiedShuffleSplit TimeSeriesSplit _CVIterableWrapper _RepeatedSplits", LEAF},
    {"sklearn.multiclass",
     "OneVsOneClassifier OneVsRestClassifier OutputCodeClassifier _ConstantPredictor",
     HOLDER(in_sklearn_base, in_sklearn_multiclass, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.multioutput",
     "ClassifierChain MultiOutputClassifier MultiOutputRegressor RegressorChain",
     HOLDER(in_sklearn_base, in_sklearn_multioutput, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.naive_bayes",
     "BernoulliNB CategoricalNB ComplementNB GaussianNB MultinomialNB",
     HOLDER(in_sklearn_base, in_sklearn_naive_bayes, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.neighbors._base sklearn.neighbors.base",
     "KNeighborsMixin RadiusNeighborsMixin",
     HOLDER(in_sklearn_neighbors_private_base, NULL)},
    {"sklearn.neighbors._classification sklearn.neighbors.classification",
     "KNeighborsClassifier RadiusNeighborsClassifier",
     HOLDER(in_sklearn_base, in_sklearn_neighbors_private_base, in_sklearn_neighbors_private_classification,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.neighbors._graph sklearn.neighbors.graph",
     "KNeighborsTransformer RadiusNeighborsTransformer",
     HOLDER(in_sklearn_base, in_sklearn_neighbors_private_base, in_sklearn_neighbors_private_graph,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.neighbors._kde sklearn.neighbors.kde",
     "KernelDensity",
     HOLDER(in_sklearn_base, in_sklearn_neighbors_private_kde, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.neighbors._lof sklearn.neighbors.lof",
     "LocalOutlierFactor",
     HOLDER(in_sklearn_base, in_sklearn_neighbors_private_base, in_sklearn_neighbors_private_lof,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.neighbors._nca sklearn.neighbors.nca",
     "NeighborhoodComponentsAnalysis",
     HOLDER(in_sklearn_base, in_sklearn_neighbors_private_nca, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.neighbors._nearest_centroid sklearn.neighbors.nearest_centroid",
     "NearestCentroid",
     HOLDER(in_sklearn_base, in_sklearn_discriminant_analysis,
           in_sklearn_neighbors_private_nearest_centroid, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.neighbors._regression sklearn.neighbors.regression",
     "KNeighborsRegressor RadiusNeighborsRegressor",
     HOLDER(in_sklearn_base, in_sklearn_neighbors_private_base, in_sklearn_neighbors_private_regression,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.neighbors._unsupervised sklearn.neighbors.unsupervised",
     "NearestNeighbors",
     HOLDER(in_sklearn_base, in_sklearn_neighbors_private_base, in_sklearn_neighbors_private_unsupervised,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.neural_network._multilayer_perceptron sklearn.neural_network.multilayer_perceptron",
     "MLPClassifier MLPRegressor",
     HOLDER(in_sklearn_base, in_sklearn_neural_network_private_multilayer_perceptron,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.neural_network._rbm sklearn.neural_network.rbm",
     "BernoulliRBM",
     HOLDER(in_sklearn_base, in_sklearn_neural_network_private_rbm,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.neural_network._stochastic_optimizers sklearn.neural_network.stochastic_optimizers",
     "AdamOptimizer BaseOptimizer SGDOptimizer",
     HOLDER(in_sklearn_neural_network_private_stochastic_optimizers, NULL)},
    {"sklearn.pipeline",
     "FeatureUnion Pipeline",
     HOLDER(in_sklearn_base, in_sklearn_callback_private_callback_support, in_sklearn_pipeline,
           in_sklearn_utils_metaestimators, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.preprocessing._data sklearn.preprocessing.data",
     "Binarizer KernelCenterer MaxAbsScaler MinMaxScaler Normalizer PowerTransformer QuantileTransformer "
     "RobustScaler StandardScaler",
     HOLDER(in_sklearn_base, in_sklearn_callback_private_callback_support,
           in_sklearn_preprocessing_private_data, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.preprocessing._discretization sklearn.preprocessing.discretization",
     "KBinsDiscretizer",
     HOLDER(in_sklearn_base, in_sklearn_preprocessing_private_discretization,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.preprocessing._encoders sklearn.preprocessing.encoders",
     "OneHotEncoder OrdinalEncoder _BaseEncoder",
     HOLDER(in_sklearn_base, in_sklearn_preprocessing_private_encoders,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.preprocessing._function_transformer sklearn.preprocessing.function_transformer",
     "FunctionTransformer",
     HOLDER(in_sklearn_base, in_sklearn_preprocessing_private_function_transformer,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.preprocessing._label sklearn.preprocessing.label",
     "LabelBinarizer LabelEncoder MultiLabelBinarizer",
     HOLDER(in_sklearn_base, in_sklearn_preprocessing_private_label,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.preprocessing._polynomial sklearn.preprocessing.polynomial",
     "PolynomialFeatures SplineTransformer",
     HOLDER(in_sklearn_base, in_sklearn_preprocessing_private_polynomial,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base,
           in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.preprocessing._target_encoder sklearn.preprocessing.target_encoder",
     "TargetEncoder",
     HOLDER(in_sklearn_base, in_sklearn_preprocessing_private_encoders,
           in_sklearn_preprocessing_private_target_encoder, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.random_projection",
     "GaussianRandomProjection SparseRandomProjection",
     HOLDER(in_sklearn_base, in_sklearn_random_projection, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, in_sklearn_utils_private_set_output, NULL)},
    {"sklearn.semi_supervised._label_propagation sklearn.semi_supervised.label_propagation",
     "LabelPropagation LabelSpreading",
     HOLDER(in_sklearn_base, in_sklearn_semi_supervised_private_label_propagation,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.semi_supervised._self_training sklearn.semi_supervised.self_training",
     "SelfTrainingClassifier",
     HOLDER(in_sklearn_base, in_sklearn_semi_supervised_private_self_training,
           in_sklearn_utils_private_metadata_requests, in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.svm._classes sklearn.svm.classes",
     "LinearSVC LinearSVR NuSVC NuSVR OneClassSVM SVC SVR",
     HOLDER(in_sklearn_base, in_sklearn_linear_model_private_base, in_sklearn_svm_private_base,
           in_sklearn_svm_private_classes, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.tree._classes sklearn.tree.tree",
     "DecisionTreeClassifier DecisionTreeRegressor ExtraTreeClassifier ExtraTreeRegressor",
     HOLDER(in_sklearn_base, in_sklearn_tree_private_classes, in_sklearn_utils_private_metadata_requests,
           in_sklearn_utils_private_repr_html_base, NULL)},
    {"sklearn.tree._export sklearn.tree.export",
     "_BaseTreeExporter _DOTTreeExporter _MPLTreeExporter",
     HOLDER(in_sklearn_tree_private_export, NULL)},
    {"sklearn.tree._export sklearn.tree.export",
     "Sentinel", LEAF},
    {"sklearn.tree._reingold_tilford sklearn.tree.reingold_tilford",
     "Tree",
     HOLDER(NULL)},
    {"sklearn.tree._reingold_tilford sklearn.tree.reingold_tilford",
     "DrawTree", LEAF},
    {"sklearn.utils._encode sklearn.utils.encode",
     "MissingValues", NAMED_TUPLE},
    {"sklearn.utils._metadata_requests sklearn.utils.metadata_requests",
     "RequestMethod _MetadataRequester _RoutingNotSupportedMixin",
     HOLDER(in_sklearn_utils_private_metadata_requests, NULL)},
    {"sklearn.utils._metadata_requests sklearn.utils.metadata_requests",
     "MetadataRouter MethodMapping", LEAF},
    {"sklearn.utils._metadata_requests sklearn.utils.metadata_requests",
     "MethodPair RouterMappingPair", NAMED_TUPLE},
    LAST_ROW,
};

/* clang-format on */
