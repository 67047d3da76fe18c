/* Written by tools/list_library_classes.py from torchmetrics 1.9.0. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_torchmetrics_aggregation[] =
    "_cast_and_nan_check_input compute plot update";
static const char in_torchmetrics_audio_dnsmos[] =
    "compute plot update";
static const char in_torchmetrics_audio_nisqa[] =
    "compute plot update";
static const char in_torchmetrics_audio_pesq[] =
    "compute plot update";
static const char in_torchmetrics_audio_pit[] =
    "compute plot update";
static const char in_torchmetrics_audio_sdr[] =
    "compute plot update";
static const char in_torchmetrics_audio_snr[] =
    "compute plot update";
static const char in_torchmetrics_audio_srmr[] =
    "compute plot update";
static const char in_torchmetrics_audio_stoi[] =
    "compute plot update";
static const char in_torchmetrics_classification_accuracy[] =
    "compute plot";
static const char in_torchmetrics_classification_auroc[] =
    "compute plot";
static const char in_torchmetrics_classification_average_precision[] =
    "compute plot";
static const char in_torchmetrics_classification_base[] =
    "compute update";
static const char in_torchmetrics_classification_calibration_error[] =
    "compute plot update";
static const char in_torchmetrics_classification_cohen_kappa[] =
    "compute plot";
static const char in_torchmetrics_classification_confusion_matrix[] =
    "compute plot update";
static const char in_torchmetrics_classification_eer[] =
    "compute plot";
static const char in_torchmetrics_classification_exact_match[] =
    "compute plot update";
static const char in_torchmetrics_classification_f_beta[] =
    "compute plot";
static const char in_torchmetrics_classification_group_fairness[] =
    "_create_states _update_states compute plot update";
static const char in_torchmetrics_classification_hamming[] =
    "compute plot";
static const char in_torchmetrics_classification_hinge[] =
    "compute plot update";
static const char in_torchmetrics_classification_jaccard[] =
    "compute plot";
static const char in_torchmetrics_classification_logauc[] =
    "compute plot";
static const char in_torchmetrics_classification_matthews_corrcoef[] =
    "compute plot";
static const char in_torchmetrics_classification_negative_predictive_value[] =
    "compute plot";
static const char in_torchmetrics_classification_precision_fixed_recall[] =
    "compute plot";
static const char in_torchmetrics_classification_precision_recall[] =
    "compute plot";
static const char in_torchmetrics_classification_precision_recall_curve[] =
    "compute plot update";
static const char in_torchmetrics_classification_ranking[] =
    "compute plot update";
static const char in_torchmetrics_classification_recall_fixed_precision[] =
    "compute plot";
static const char in_torchmetrics_classification_roc[] =
    "compute plot";
static const char in_torchmetrics_classification_sensitivity_specificity[] =
    "compute";
static const char in_torchmetrics_classification_specificity[] =
    "compute plot";
static const char in_torchmetrics_classification_specificity_sensitivity[] =
    "compute";
static const char in_torchmetrics_classification_stat_scores[] =
    "_create_state _final_state _update_state compute update";
static const char in_torchmetrics_clustering_adjusted_mutual_info_score[] =
    "compute plot";
static const char in_torchmetrics_clustering_adjusted_rand_score[] =
    "compute plot update";
static const char in_torchmetrics_clustering_calinski_harabasz_score[] =
    "compute plot update";
static const char in_torchmetrics_clustering_cluster_accuracy[] =
    "compute plot update";
static const char in_torchmetrics_clustering_davies_bouldin_score[] =
    "compute plot update";
static const char in_torchmetrics_clustering_dunn_index[] =
    "compute plot update";
static const char in_torchmetrics_clustering_fowlkes_mallows_index[] =
    "compute plot update";
static const char in_torchmetrics_clustering_homogeneity_completeness_v_measure[] =
    "compute plot update";
static const char in_torchmetrics_clustering_mutual_info_score[] =
    "compute plot update";
static const char in_torchmetrics_clustering_normalized_mutual_info_score[] =
    "compute plot";
static const char in_torchmetrics_clustering_rand_score[] =
    "compute plot update";
static const char in_torchmetrics_collections[] =
    "_check_arg _compute_and_reduce _compute_groups_create_state_ref _equal_metric_states _init_compute_groups "
    "_merge_compute_groups _set_name _to_renamed_dict add_metrics clone compute forward items keys persistent plot "
    "reset set_dtype update values";
static const char in_torchmetrics_detection_ciou[] =
    "_iou_compute_fn _iou_update_fn plot";
static const char in_torchmetrics_detection_diou[] =
    "_iou_compute_fn _iou_update_fn plot";
static const char in_torchmetrics_detection_giou[] =
    "_iou_compute_fn _iou_update_fn plot";
static const char in_torchmetrics_detection_helpers[] =
    "_coco_stats_to_tensor_dict _get_coco_datasets _get_coco_format coco_to_tm tm_to_coco";
static const char in_torchmetrics_detection_iou[] =
    "_get_gt_classes _get_safe_item_values _iou_compute_fn _iou_update_fn compute plot update";
static const char in_torchmetrics_detection_mean_ap[] =
    "_apply _gather_tuple_list _sync_dist coco_to_tm compute plot tm_to_coco update";
static const char in_torchmetrics_detection_panoptic_qualities[] =
    "compute plot update";
static const char in_torchmetrics_detection_private_mean_ap[] =
    "_MeanAveragePrecision__calculate_recall_precision_scores _MeanAveragePrecision__evaluate_image_gt_no_preds "
    "_MeanAveragePrecision__evaluate_image_preds_no_gt _apply _calculate _compute_iou _evaluate_image "
    "_find_best_gt_match _gather_tuple_list _get_classes _get_safe_item_values _move_list_states_to_cpu _summarize "
    "_summarize_results _sync_dist compute plot update";
static const char in_torchmetrics_image_arniqa[] =
    "compute plot update";
static const char in_torchmetrics_image_d_lambda[] =
    "compute plot update";
static const char in_torchmetrics_image_d_s[] =
    "compute plot update";
static const char in_torchmetrics_image_dists[] =
    "compute plot update";
static const char in_torchmetrics_image_ergas[] =
    "compute plot update";
static const char in_torchmetrics_image_fid[] =
    "_torch_fidelity_forward compute forward plot reset set_dtype train update";
static const char in_torchmetrics_image_inception[] =
    "compute plot update";
static const char in_torchmetrics_image_kid[] =
    "compute plot reset update";
static const char in_torchmetrics_image_lpip[] =
    "compute plot update";
static const char in_torchmetrics_image_mifid[] =
    "compute plot reset update";
static const char in_torchmetrics_image_perceptual_path_length[] =
    "compute update";
static const char in_torchmetrics_image_psnr[] =
    "compute plot update";
static const char in_torchmetrics_image_psnrb[] =
    "compute plot update";
static const char in_torchmetrics_image_qnr[] =
    "compute plot update";
static const char in_torchmetrics_image_rase[] =
    "compute plot update";
static const char in_torchmetrics_image_rmse_sw[] =
    "compute plot update";
static const char in_torchmetrics_image_sam[] =
    "compute plot update";
static const char in_torchmetrics_image_scc[] =
    "compute update";
static const char in_torchmetrics_image_ssim[] =
    "compute plot update";
static const char in_torchmetrics_image_tv[] =
    "compute plot update";
static const char in_torchmetrics_image_uqi[] =
    "compute plot update";
static const char in_torchmetrics_image_vif[] =
    "compute update";
static const char in_torchmetrics_metric[] =
    "_apply _copy_state_dict _filter_kwargs _forward_full_state_update _forward_reduce_state_update "
    "_load_from_state_dict _move_list_states_to_cpu _plot _reduce_states _sync_dist _wrap_compute _wrap_update "
    "add_state clone compute double float forward half merge_state persistent plot reset set_dtype state_dict sync "
    "sync_context type unsync update";
static const char in_torchmetrics_multimodal_clip_iqa[] =
    "compute plot update";
static const char in_torchmetrics_multimodal_clip_score[] =
    "compute plot update";
static const char in_torchmetrics_multimodal_lve[] =
    "compute plot update";
static const char in_torchmetrics_nominal_cramers[] =
    "compute plot update";
static const char in_torchmetrics_nominal_fleiss_kappa[] =
    "compute plot update";
static const char in_torchmetrics_nominal_pearson[] =
    "compute plot update";
static const char in_torchmetrics_nominal_theils_u[] =
    "compute plot update";
static const char in_torchmetrics_nominal_tschuprows[] =
    "compute plot update";
static const char in_torchmetrics_regression_concordance[] =
    "compute plot";
static const char in_torchmetrics_regression_cosine_similarity[] =
    "compute plot update";
static const char in_torchmetrics_regression_crps[] =
    "compute plot update";
static const char in_torchmetrics_regression_csi[] =
    "compute update";
static const char in_torchmetrics_regression_explained_variance[] =
    "compute plot update";
static const char in_torchmetrics_regression_js_divergence[] =
    "compute plot update";
static const char in_torchmetrics_regression_kendall[] =
    "compute plot update";
static const char in_torchmetrics_regression_kl_divergence[] =
    "compute plot update";
static const char in_torchmetrics_regression_log_cosh[] =
    "compute plot update";
static const char in_torchmetrics_regression_log_mse[] =
    "compute plot update";
static const char in_torchmetrics_regression_mae[] =
    "compute plot update";
static const char in_torchmetrics_regression_mape[] =
    "compute plot update";
static const char in_torchmetrics_regression_minkowski[] =
    "compute plot update";
static const char in_torchmetrics_regression_mse[] =
    "compute plot update";
static const char in_torchmetrics_regression_nrmse[] =
    "compute plot update";
static const char in_torchmetrics_regression_pearson[] =
    "compute plot update";
static const char in_torchmetrics_regression_r2[] =
    "compute plot update";
static const char in_torchmetrics_regression_rse[] =
    "compute plot update";
static const char in_torchmetrics_regression_spearman[] =
    "compute plot update";
static const char in_torchmetrics_regression_symmetric_mape[] =
    "compute plot update";
static const char in_torchmetrics_regression_tweedie_deviance[] =
    "compute plot update";
static const char in_torchmetrics_regression_wmape[] =
    "compute plot update";
static const char in_torchmetrics_retrieval_auroc[] =
    "_metric plot";
static const char in_torchmetrics_retrieval_average_precision[] =
    "_metric plot";
static const char in_torchmetrics_retrieval_base[] =
    "_metric compute update";
static const char in_torchmetrics_retrieval_fall_out[] =
    "_metric compute plot";
static const char in_torchmetrics_retrieval_hit_rate[] =
    "_metric plot";
static const char in_torchmetrics_retrieval_ndcg[] =
    "_metric plot";
static const char in_torchmetrics_retrieval_precision[] =
    "_metric plot";
static const char in_torchmetrics_retrieval_precision_recall_curve[] =
    "compute plot update";
static const char in_torchmetrics_retrieval_r_precision[] =
    "_metric plot";
static const char in_torchmetrics_retrieval_recall[] =
    "_metric plot";
static const char in_torchmetrics_retrieval_reciprocal_rank[] =
    "_metric plot";
static const char in_torchmetrics_segmentation_dice[] =
    "compute plot update";
static const char in_torchmetrics_segmentation_generalized_dice[] =
    "compute plot update";
static const char in_torchmetrics_segmentation_hausdorff_distance[] =
    "compute plot update";
static const char in_torchmetrics_segmentation_mean_iou[] =
    "compute plot update";
static const char in_torchmetrics_shape_procrustes[] =
    "compute plot update";
static const char in_torchmetrics_text_bert[] =
    "compute plot update";
static const char in_torchmetrics_text_bleu[] =
    "compute plot update";
static const char in_torchmetrics_text_cer[] =
    "compute plot update";
static const char in_torchmetrics_text_chrf[] =
    "_convert_states_to_dicts _get_dict_name _get_state_name _get_text_n_gram_iterator _update_states_from_dicts "
    "compute plot update";
static const char in_torchmetrics_text_edit[] =
    "compute plot update";
static const char in_torchmetrics_text_eed[] =
    "compute plot update";
static const char in_torchmetrics_text_infolm[] =
    "compute plot update";
static const char in_torchmetrics_text_mer[] =
    "compute plot update";
static const char in_torchmetrics_text_perplexity[] =
    "compute plot update";
static const char in_torchmetrics_text_rouge[] =
    "compute plot update";
static const char in_torchmetrics_text_sacre_bleu[] =
    "plot update";
static const char in_torchmetrics_text_squad[] =
    "compute plot update";
static const char in_torchmetrics_text_ter[] =
    "compute plot update";
static const char in_torchmetrics_text_wer[] =
    "compute plot update";
static const char in_torchmetrics_text_wil[] =
    "compute plot update";
static const char in_torchmetrics_text_wip[] =
    "compute plot update";
static const char in_torchmetrics_video_vmaf[] =
    "compute update";
static const char in_torchmetrics_wrappers_abstract[] =
    "_wrap_compute _wrap_update forward";
static const char in_torchmetrics_wrappers_bootstrapping[] =
    "compute forward plot reset update";
static const char in_torchmetrics_wrappers_feature_share[] =
    "forward";
static const char in_torchmetrics_wrappers_minmax[] =
    "_is_suitable_val compute forward plot reset update";
static const char in_torchmetrics_wrappers_multioutput[] =
    "_get_args_kwargs_by_output compute forward plot reset update";
static const char in_torchmetrics_wrappers_multitask[] =
    "_check_arg _convert_output clone compute forward items keys plot reset update values";
static const char in_torchmetrics_wrappers_running[] =
    "compute forward plot reset update";
static const char in_torchmetrics_wrappers_tracker[] =
    "_check_for_increment best_metric compute compute_all forward increment plot reset reset_all update";
static const char in_torchmetrics_wrappers_transformations[] =
    "_wrap_transform compute forward reset transform_pred transform_target update";

const row surveyed_torchmetrics_rows[] = {
    {"torchmetrics.aggregation",
     "BaseAggregator CatMetric MaxMetric MeanMetric MinMetric RunningMean RunningSum SumMetric",
     PLAIN_WITH_TEXT(in_torchmetrics_aggregation, in_torchmetrics_metric, in_torchmetrics_wrappers_abstract,
           in_torchmetrics_wrappers_running, NULL)},
    {"torchmetrics.audio._deprecated",
     "_PermutationInvariantTraining _ScaleInvariantSignalDistortionRatio _ScaleInvariantSignalNoiseRatio "
     "_SignalDistortionRatio _SignalNoiseRatio",
     PLAIN_WITH_TEXT(in_torchmetrics_audio_pit, in_torchmetrics_audio_sdr, in_torchmetrics_audio_snr,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.audio.dnsmos",
     "DeepNoiseSuppressionMeanOpinionScore",
     PLAIN_WITH_TEXT(in_torchmetrics_audio_dnsmos, in_torchmetrics_metric, NULL)},
    {"torchmetrics.audio.nisqa",
     "NonIntrusiveSpeechQualityAssessment",
     PLAIN_WITH_TEXT(in_torchmetrics_audio_nisqa, in_torchmetrics_metric, NULL)},
    {"torchmetrics.audio.pesq",
     "PerceptualEvaluationSpeechQuality",
     PLAIN_WITH_TEXT(in_torchmetrics_audio_pesq, in_torchmetrics_metric, NULL)},
    {"torchmetrics.audio.pit",
     "PermutationInvariantTraining",
     PLAIN_WITH_TEXT(in_torchmetrics_audio_pit, in_torchmetrics_metric, NULL)},
    {"torchmetrics.audio.sdr",
     "ScaleInvariantSignalDistortionRatio SignalDistortionRatio SourceAggregatedSignalDistortionRatio",
     PLAIN_WITH_TEXT(in_torchmetrics_audio_sdr, in_torchmetrics_metric, NULL)},
    {"torchmetrics.audio.snr",
     "ComplexScaleInvariantSignalNoiseRatio ScaleInvariantSignalNoiseRatio SignalNoiseRatio",
     PLAIN_WITH_TEXT(in_torchmetrics_audio_snr, in_torchmetrics_metric, NULL)},
    {"torchmetrics.audio.srmr",
     "SpeechReverberationModulationEnergyRatio",
     PLAIN_WITH_TEXT(in_torchmetrics_audio_srmr, in_torchmetrics_metric, NULL)},
    {"torchmetrics.audio.stoi",
     "ShortTimeObjectiveIntelligibility",
     PLAIN_WITH_TEXT(in_torchmetrics_audio_stoi, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.accuracy",
     "BinaryAccuracy MulticlassAccuracy MultilabelAccuracy",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_accuracy, in_torchmetrics_classification_stat_scores,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.auroc",
     "BinaryAUROC MulticlassAUROC MultilabelAUROC",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_auroc, in_torchmetrics_classification_precision_recall_curve,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.average_precision",
     "BinaryAveragePrecision MulticlassAveragePrecision MultilabelAveragePrecision",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_average_precision,
           in_torchmetrics_classification_precision_recall_curve, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.base",
     "_ClassificationTaskWrapper",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_base, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.calibration_error",
     "BinaryCalibrationError MulticlassCalibrationError",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_calibration_error, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.cohen_kappa",
     "BinaryCohenKappa MulticlassCohenKappa",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_cohen_kappa, in_torchmetrics_classification_confusion_matrix,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.confusion_matrix",
     "BinaryConfusionMatrix MulticlassConfusionMatrix MultilabelConfusionMatrix",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_confusion_matrix, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.eer",
     "BinaryEER MulticlassEER MultilabelEER",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_eer, in_torchmetrics_classification_precision_recall_curve,
           in_torchmetrics_classification_roc, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.exact_match",
     "MulticlassExactMatch MultilabelExactMatch",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_exact_match, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.f_beta",
     "BinaryF1Score BinaryFBetaScore MulticlassF1Score MulticlassFBetaScore MultilabelF1Score MultilabelFBetaScore",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_f_beta, in_torchmetrics_classification_stat_scores,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.group_fairness",
     "BinaryFairness BinaryGroupStatRates",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_group_fairness, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.hamming",
     "BinaryHammingDistance MulticlassHammingDistance MultilabelHammingDistance",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_hamming, in_torchmetrics_classification_stat_scores,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.hinge",
     "BinaryHingeLoss MulticlassHingeLoss",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_hinge, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.jaccard",
     "BinaryJaccardIndex MulticlassJaccardIndex MultilabelJaccardIndex",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_confusion_matrix, in_torchmetrics_classification_jaccard,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.logauc",
     "BinaryLogAUC MulticlassLogAUC MultilabelLogAUC",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_logauc, in_torchmetrics_classification_precision_recall_curve,
           in_torchmetrics_classification_roc, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.matthews_corrcoef",
     "BinaryMatthewsCorrCoef MulticlassMatthewsCorrCoef MultilabelMatthewsCorrCoef",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_confusion_matrix,
           in_torchmetrics_classification_matthews_corrcoef, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.negative_predictive_value",
     "BinaryNegativePredictiveValue MulticlassNegativePredictiveValue MultilabelNegativePredictiveValue",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_negative_predictive_value,
           in_torchmetrics_classification_stat_scores, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.precision_fixed_recall",
     "BinaryPrecisionAtFixedRecall MulticlassPrecisionAtFixedRecall MultilabelPrecisionAtFixedRecall",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_precision_fixed_recall,
           in_torchmetrics_classification_precision_recall_curve, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.precision_recall",
     "BinaryPrecision BinaryRecall MulticlassPrecision MulticlassRecall MultilabelPrecision MultilabelRecall",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_precision_recall, in_torchmetrics_classification_stat_scores,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.precision_recall_curve",
     "BinaryPrecisionRecallCurve MulticlassPrecisionRecallCurve MultilabelPrecisionRecallCurve",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_precision_recall_curve, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.ranking",
     "MultilabelCoverageError MultilabelRankingAveragePrecision MultilabelRankingLoss",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_ranking, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.recall_fixed_precision",
     "BinaryRecallAtFixedPrecision MulticlassRecallAtFixedPrecision MultilabelRecallAtFixedPrecision",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_precision_recall_curve,
           in_torchmetrics_classification_recall_fixed_precision, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.roc",
     "BinaryROC MulticlassROC MultilabelROC",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_precision_recall_curve, in_torchmetrics_classification_roc,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.sensitivity_specificity",
     "BinarySensitivityAtSpecificity MulticlassSensitivityAtSpecificity MultilabelSensitivityAtSpecificity",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_precision_recall_curve,
           in_torchmetrics_classification_sensitivity_specificity, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.specificity",
     "BinarySpecificity MulticlassSpecificity MultilabelSpecificity",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_specificity, in_torchmetrics_classification_stat_scores,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.specificity_sensitivity",
     "BinarySpecificityAtSensitivity MulticlassSpecificityAtSensitivity MultilabelSpecificityAtSensitivity",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_precision_recall_curve,
           in_torchmetrics_classification_specificity_sensitivity, in_torchmetrics_metric, NULL)},
    {"torchmetrics.classification.stat_scores",
     "BinaryStatScores MulticlassStatScores MultilabelStatScores",
     PLAIN_WITH_TEXT(in_torchmetrics_classification_stat_scores, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.adjusted_mutual_info_score",
     "AdjustedMutualInfoScore",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_adjusted_mutual_info_score,
           in_torchmetrics_clustering_mutual_info_score, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.adjusted_rand_score",
     "AdjustedRandScore",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_adjusted_rand_score, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.calinski_harabasz_score",
     "CalinskiHarabaszScore",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_calinski_harabasz_score, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.cluster_accuracy",
     "ClusterAccuracy",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_cluster_accuracy, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.davies_bouldin_score",
     "DaviesBouldinScore",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_davies_bouldin_score, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.dunn_index",
     "DunnIndex",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_dunn_index, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.fowlkes_mallows_index",
     "FowlkesMallowsIndex",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_fowlkes_mallows_index, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.homogeneity_completeness_v_measure",
     "CompletenessScore HomogeneityScore VMeasureScore",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_homogeneity_completeness_v_measure, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.mutual_info_score",
     "MutualInfoScore",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_mutual_info_score, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.normalized_mutual_info_score",
     "NormalizedMutualInfoScore",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_mutual_info_score,
           in_torchmetrics_clustering_normalized_mutual_info_score, in_torchmetrics_metric, NULL)},
    {"torchmetrics.clustering.rand_score",
     "RandScore",
     PLAIN_WITH_TEXT(in_torchmetrics_clustering_rand_score, in_torchmetrics_metric, NULL)},
    {"torchmetrics.collections",
     "MetricCollection",
     PLAIN(in_torchmetrics_collections, NULL)},
    {"torchmetrics.detection._deprecated",
     "_ModifiedPanopticQuality _PanopticQuality",
     PLAIN_WITH_TEXT(in_torchmetrics_detection_panoptic_qualities, in_torchmetrics_metric, NULL)},
    {"torchmetrics.detection._mean_ap",
     "MeanAveragePrecision",
     PLAIN_WITH_TEXT(in_torchmetrics_detection_private_mean_ap, in_torchmetrics_metric, NULL)},
    {"torchmetrics.detection.ciou",
     "CompleteIntersectionOverUnion",
     PLAIN_WITH_TEXT(in_torchmetrics_detection_ciou, in_torchmetrics_detection_iou, in_torchmetrics_metric, NULL)},
    {"torchmetrics.detection.diou",
     "DistanceIntersectionOverUnion",
     PLAIN_WITH_TEXT(in_torchmetrics_detection_diou, in_torchmetrics_detection_iou, in_torchmetrics_metric, NULL)},
    {"torchmetrics.detection.giou",
     "GeneralizedIntersectionOverUnion",
     PLAIN_WITH_TEXT(in_torchmetrics_detection_giou, in_torchmetrics_detection_iou, in_torchmetrics_metric, NULL)},
    {"torchmetrics.detection.helpers",
     "CocoBackend",
     PLAIN(in_torchmetrics_detection_helpers, NULL)},
    {"torchmetrics.detection.iou",
     "IntersectionOverUnion",
     PLAIN_WITH_TEXT(in_torchmetrics_detection_iou, in_torchmetrics_metric, NULL)},
    {"torchmetrics.detection.mean_ap",
     "MeanAveragePrecision",
     PLAIN_WITH_TEXT(in_torchmetrics_detection_mean_ap, in_torchmetrics_metric, NULL)},
    {"torchmetrics.detection.panoptic_qualities",
     "ModifiedPanopticQuality PanopticQuality",
     PLAIN_WITH_TEXT(in_torchmetrics_detection_panoptic_qualities, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image._deprecated",
     "_ErrorRelativeGlobalDimensionlessSynthesis _MultiScaleStructuralSimilarityIndexMeasure _PeakSignalNoiseRatio "
     "_RelativeAverageSpectralError _RootMeanSquaredErrorUsingSlidingWindow _SpectralAngleMapper "
     "_SpectralDistortionIndex _StructuralSimilarityIndexMeasure _TotalVariation _UniversalImageQualityIndex",
     PLAIN_WITH_TEXT(in_torchmetrics_image_d_lambda, in_torchmetrics_image_ergas, in_torchmetrics_image_psnr,
           in_torchmetrics_image_rase, in_torchmetrics_image_rmse_sw, in_torchmetrics_image_sam,
           in_torchmetrics_image_ssim, in_torchmetrics_image_tv, in_torchmetrics_image_uqi,
           in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.arniqa",
     "ARNIQA",
     PLAIN_WITH_TEXT(in_torchmetrics_image_arniqa, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.d_lambda",
     "SpectralDistortionIndex",
     PLAIN_WITH_TEXT(in_torchmetrics_image_d_lambda, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.d_s",
     "SpatialDistortionIndex",
     PLAIN_WITH_TEXT(in_torchmetrics_image_d_s, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.dists",
     "DeepImageStructureAndTextureSimilarity",
     PLAIN_WITH_TEXT(in_torchmetrics_image_dists, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.ergas",
     "ErrorRelativeGlobalDimensionlessSynthesis",
     PLAIN_WITH_TEXT(in_torchmetrics_image_ergas, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.fid",
     "NoTrainInceptionV3 _FeatureExtractorInceptionV3",
     PLAIN(in_torchmetrics_image_fid, NULL)},
    {"torchmetrics.image.fid",
     "FrechetInceptionDistance",
     PLAIN_WITH_TEXT(in_torchmetrics_image_fid, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.inception",
     "InceptionScore",
     PLAIN_WITH_TEXT(in_torchmetrics_image_inception, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.kid",
     "KernelInceptionDistance",
     PLAIN_WITH_TEXT(in_torchmetrics_image_kid, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.lpip",
     "LearnedPerceptualImagePatchSimilarity",
     PLAIN_WITH_TEXT(in_torchmetrics_image_lpip, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.mifid",
     "MemorizationInformedFrechetInceptionDistance",
     PLAIN_WITH_TEXT(in_torchmetrics_image_mifid, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.perceptual_path_length",
     "PerceptualPathLength",
     PLAIN_WITH_TEXT(in_torchmetrics_image_perceptual_path_length, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.psnr",
     "PeakSignalNoiseRatio",
     PLAIN_WITH_TEXT(in_torchmetrics_image_psnr, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.psnrb",
     "PeakSignalNoiseRatioWithBlockedEffect",
     PLAIN_WITH_TEXT(in_torchmetrics_image_psnrb, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.qnr",
     "QualityWithNoReference",
     PLAIN_WITH_TEXT(in_torchmetrics_image_qnr, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.rase",
     "RelativeAverageSpectralError",
     PLAIN_WITH_TEXT(in_torchmetrics_image_rase, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.rmse_sw",
     "RootMeanSquaredErrorUsingSlidingWindow",
     PLAIN_WITH_TEXT(in_torchmetrics_image_rmse_sw, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.sam",
     "SpectralAngleMapper",
     PLAIN_WITH_TEXT(in_torchmetrics_image_sam, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.scc",
     "SpatialCorrelationCoefficient",
     PLAIN_WITH_TEXT(in_torchmetrics_image_scc, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.ssim",
     "MultiScaleStructuralSimilarityIndexMeasure StructuralSimilarityIndexMeasure",
     PLAIN_WITH_TEXT(in_torchmetrics_image_ssim, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.tv",
     "TotalVariation",
     PLAIN_WITH_TEXT(in_torchmetrics_image_tv, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.uqi",
     "UniversalImageQualityIndex",
     PLAIN_WITH_TEXT(in_torchmetrics_image_uqi, in_torchmetrics_metric, NULL)},
    {"torchmetrics.image.vif",
     "VisualInformationFidelity",
     PLAIN_WITH_TEXT(in_torchmetrics_image_vif, in_torchmetrics_metric, NULL)},
    {"torchmetrics.metric",
     "CompositionalMetric",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, NULL)},
    {"torchmetrics.multimodal.clip_iqa",
     "CLIPImageQualityAssessment",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_multimodal_clip_iqa, NULL)},
    {"torchmetrics.multimodal.clip_score",
     "CLIPScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_multimodal_clip_score, NULL)},
    {"torchmetrics.multimodal.lve",
     "LipVertexError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_multimodal_lve, NULL)},
    {"torchmetrics.nominal.cramers",
     "CramersV",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_nominal_cramers, NULL)},
    {"torchmetrics.nominal.fleiss_kappa",
     "FleissKappa",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_nominal_fleiss_kappa, NULL)},
    {"torchmetrics.nominal.pearson",
     "PearsonsContingencyCoefficient",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_nominal_pearson, NULL)},
    {"torchmetrics.nominal.theils_u",
     "TheilsU",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_nominal_theils_u, NULL)},
    {"torchmetrics.nominal.tschuprows",
     "TschuprowsT",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_nominal_tschuprows, NULL)},
    {"torchmetrics.regression.concordance",
     "ConcordanceCorrCoef",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_concordance,
           in_torchmetrics_regression_pearson, NULL)},
    {"torchmetrics.regression.cosine_similarity",
     "CosineSimilarity",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_cosine_similarity, NULL)},
    {"torchmetrics.regression.crps",
     "ContinuousRankedProbabilityScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_crps, NULL)},
    {"torchmetrics.regression.csi",
     "CriticalSuccessIndex",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_csi, NULL)},
    {"torchmetrics.regression.explained_variance",
     "ExplainedVariance",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_explained_variance, NULL)},
    {"torchmetrics.regression.js_divergence",
     "JensenShannonDivergence",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_js_divergence, NULL)},
    {"torchmetrics.regression.kendall",
     "KendallRankCorrCoef",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_kendall, NULL)},
    {"torchmetrics.regression.kl_divergence",
     "KLDivergence",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_kl_divergence, NULL)},
    {"torchmetrics.regression.log_cosh",
     "LogCoshError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_log_cosh, NULL)},
    {"torchmetrics.regression.log_mse",
     "MeanSquaredLogError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_log_mse, NULL)},
    {"torchmetrics.regression.mae",
     "MeanAbsoluteError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_mae, NULL)},
    {"torchmetrics.regression.mape",
     "MeanAbsolutePercentageError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_mape, NULL)},
    {"torchmetrics.regression.minkowski",
     "MinkowskiDistance",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_minkowski, NULL)},
    {"torchmetrics.regression.mse",
     "MeanSquaredError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_mse, NULL)},
    {"torchmetrics.regression.nrmse",
     "NormalizedRootMeanSquaredError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_nrmse, NULL)},
    {"torchmetrics.regression.pearson",
     "PearsonCorrCoef",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_pearson, NULL)},
    {"torchmetrics.regression.r2",
     "R2Score",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_r2, NULL)},
    {"torchmetrics.regression.rse",
     "RelativeSquaredError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_rse, NULL)},
    {"torchmetrics.regression.spearman",
     "SpearmanCorrCoef",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_spearman, NULL)},
    {"torchmetrics.regression.symmetric_mape",
     "SymmetricMeanAbsolutePercentageError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_symmetric_mape, NULL)},
    {"torchmetrics.regression.tweedie_deviance",
     "TweedieDevianceScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_tweedie_deviance, NULL)},
    {"torchmetrics.regression.wmape",
     "WeightedMeanAbsolutePercentageError",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_regression_wmape, NULL)},
    {"torchmetrics.retrieval._deprecated",
     "_RetrievalFallOut _RetrievalHitRate _RetrievalMAP _RetrievalMRR _RetrievalNormalizedDCG _RetrievalPrecision "
     "_RetrievalPrecisionRecallCurve _RetrievalRPrecision _RetrievalRecall _RetrievalRecallAtFixedPrecision",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_average_precision,
           in_torchmetrics_retrieval_base, in_torchmetrics_retrieval_fall_out,
           in_torchmetrics_retrieval_hit_rate, in_torchmetrics_retrieval_ndcg,
           in_torchmetrics_retrieval_precision, in_torchmetrics_retrieval_precision_recall_curve,
           in_torchmetrics_retrieval_r_precision, in_torchmetrics_retrieval_recall,
           in_torchmetrics_retrieval_reciprocal_rank, NULL)},
    {"torchmetrics.retrieval.auroc",
     "RetrievalAUROC",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_auroc, in_torchmetrics_retrieval_base, NULL)},
    {"torchmetrics.retrieval.average_precision",
     "RetrievalMAP",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_average_precision,
           in_torchmetrics_retrieval_base, NULL)},
    {"torchmetrics.retrieval.fall_out",
     "RetrievalFallOut",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_base, in_torchmetrics_retrieval_fall_out, NULL)},
    {"torchmetrics.retrieval.hit_rate",
     "RetrievalHitRate",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_base, in_torchmetrics_retrieval_hit_rate, NULL)},
    {"torchmetrics.retrieval.ndcg",
     "RetrievalNormalizedDCG",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_base, in_torchmetrics_retrieval_ndcg, NULL)},
    {"torchmetrics.retrieval.precision",
     "RetrievalPrecision",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_base, in_torchmetrics_retrieval_precision,
           NULL)},
    {"torchmetrics.retrieval.precision_recall_curve",
     "RetrievalPrecisionRecallCurve RetrievalRecallAtFixedPrecision",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_precision_recall_curve, NULL)},
    {"torchmetrics.retrieval.r_precision",
     "RetrievalRPrecision",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_base, in_torchmetrics_retrieval_r_precision,
           NULL)},
    {"torchmetrics.retrieval.recall",
     "RetrievalRecall",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_base, in_torchmetrics_retrieval_recall, NULL)},
    {"torchmetrics.retrieval.reciprocal_rank",
     "RetrievalMRR",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_retrieval_base,
           in_torchmetrics_retrieval_reciprocal_rank, NULL)},
    {"torchmetrics.segmentation.dice",
     "DiceScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_segmentation_dice, NULL)},
    {"torchmetrics.segmentation.generalized_dice",
     "GeneralizedDiceScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_segmentation_generalized_dice, NULL)},
    {"torchmetrics.segmentation.hausdorff_distance",
     "HausdorffDistance",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_segmentation_hausdorff_distance, NULL)},
    {"torchmetrics.segmentation.mean_iou",
     "MeanIoU",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_segmentation_mean_iou, NULL)},
    {"torchmetrics.shape.procrustes",
     "ProcrustesDisparity",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_shape_procrustes, NULL)},
    {"torchmetrics.text._deprecated",
     "_BLEUScore _CHRFScore _CharErrorRate _ExtendedEditDistance _MatchErrorRate _Perplexity _SQuAD _SacreBLEUScore "
     "_TranslationEditRate _WordErrorRate _WordInfoLost _WordInfoPreserved",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_bleu, in_torchmetrics_text_cer,
           in_torchmetrics_text_chrf, in_torchmetrics_text_eed, in_torchmetrics_text_mer,
           in_torchmetrics_text_perplexity, in_torchmetrics_text_sacre_bleu, in_torchmetrics_text_squad,
           in_torchmetrics_text_ter, in_torchmetrics_text_wer, in_torchmetrics_text_wil,
           in_torchmetrics_text_wip, NULL)},
    {"torchmetrics.text.bert",
     "BERTScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_bert, NULL)},
    {"torchmetrics.text.bleu",
     "BLEUScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_bleu, NULL)},
    {"torchmetrics.text.cer",
     "CharErrorRate",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_cer, NULL)},
    {"torchmetrics.text.chrf",
     "CHRFScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_chrf, NULL)},
    {"torchmetrics.text.edit",
     "EditDistance",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_edit, NULL)},
    {"torchmetrics.text.eed",
     "ExtendedEditDistance",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_eed, NULL)},
    {"torchmetrics.text.infolm",
     "InfoLM",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_infolm, NULL)},
    {"torchmetrics.text.mer",
     "MatchErrorRate",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_mer, NULL)},
    {"torchmetrics.text.perplexity",
     "Perplexity",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_perplexity, NULL)},
    {"torchmetrics.text.rouge",
     "ROUGEScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_rouge, NULL)},
    {"torchmetrics.text.sacre_bleu",
     "SacreBLEUScore",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_bleu, in_torchmetrics_text_sacre_bleu, NULL)},
    {"torchmetrics.text.squad",
     "SQuAD",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_squad, NULL)},
    {"torchmetrics.text.ter",
     "TranslationEditRate",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_ter, NULL)},
    {"torchmetrics.text.wer",
     "WordErrorRate",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_wer, NULL)},
    {"torchmetrics.text.wil",
     "WordInfoLost",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_wil, NULL)},
    {"torchmetrics.text.wip",
     "WordInfoPreserved",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_text_wip, NULL)},
    {"torchmetrics.utilities.enums",
     "AverageMethod ClassificationTask ClassificationTaskNoBinary ClassificationTaskNoMultilabel DataType "
     "MDMCAverageMethod", ENUM},
    {"torchmetrics.utilities.enums",
     "AverageMethod.MACRO AverageMethod.MICRO AverageMethod.NONE AverageMethod.SAMPLES AverageMethod.WEIGHTED "
     "ClassificationTask.BINARY ClassificationTask.MULTICLASS ClassificationTask.MULTILABEL "
     "ClassificationTaskNoBinary.MULTICLASS ClassificationTaskNoBinary.MULTILABEL "
     "ClassificationTaskNoMultilabel.BINARY ClassificationTaskNoMultilabel.MULTICLASS DataType.BINARY "
     "DataType.MULTICLASS DataType.MULTIDIM_MULTICLASS DataType.MULTILABEL MDMCAverageMethod.GLOBAL "
     "MDMCAverageMethod.SAMPLEWISE", ENUM_MEMBER},
    {"torchmetrics.video.vmaf",
     "VideoMultiMethodAssessmentFusion",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_video_vmaf, NULL)},
    {"torchmetrics.wrappers.bootstrapping",
     "BootStrapper",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_wrappers_abstract,
           in_torchmetrics_wrappers_bootstrapping, NULL)},
    {"torchmetrics.wrappers.feature_share",
     "FeatureShare NetworkCache",
     PLAIN(in_torchmetrics_collections, in_torchmetrics_wrappers_feature_share, NULL)},
    {"torchmetrics.wrappers.minmax",
     "MinMaxMetric",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_wrappers_abstract, in_torchmetrics_wrappers_minmax, NULL)},
    {"torchmetrics.wrappers.multioutput",
     "MultioutputWrapper",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_wrappers_abstract, in_torchmetrics_wrappers_multioutput,
           NULL)},
    {"torchmetrics.wrappers.multitask",
     "MultitaskWrapper",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_wrappers_abstract, in_torchmetrics_wrappers_multitask,
           NULL)},
    {"torchmetrics.wrappers.running",
     "Running",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_wrappers_abstract, in_torchmetrics_wrappers_running,
           NULL)},
    {"torchmetrics.wrappers.tracker",
     "MetricTracker",
     PLAIN(in_torchmetrics_wrappers_tracker, NULL)},
    {"torchmetrics.wrappers.transformations",
     "BinaryTargetTransformer LambdaInputTransformer MetricInputTransformer",
     PLAIN_WITH_TEXT(in_torchmetrics_metric, in_torchmetrics_wrappers_abstract,
           in_torchmetrics_wrappers_transformations, NULL)},
    LAST_ROW,
};

/* clang-format on */
