/* Written by tools/list_library_classes.py from lightning 2.6.6. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_lightning_fabric_utilities_device_dtype_mixin[] =
    "cpu cuda double float half to type";
static const char in_lightning_fabric_utilities_spike[] =
    "_check_atol _check_rtol _handle_spike _is_better _is_spike _update_stats load_state_dict on_train_batch_end "
    "state_dict";
static const char in_lightning_pytorch_callbacks_batch_size_finder[] =
    "on_fit_start on_predict_start on_test_start on_validation_start scale_batch_size setup";
static const char in_lightning_pytorch_callbacks_callback[] =
    "_generate_state_key load_state_dict on_after_backward on_before_backward on_before_optimizer_step "
    "on_before_zero_grad on_exception on_fit_end on_fit_start on_load_checkpoint on_predict_batch_end "
    "on_predict_batch_start on_predict_end on_predict_epoch_end on_predict_epoch_start on_predict_start "
    "on_sanity_check_end on_sanity_check_start on_save_checkpoint on_test_batch_end on_test_batch_start on_test_end "
    "on_test_epoch_end on_test_epoch_start on_test_start on_train_batch_end on_train_batch_start on_train_end "
    "on_train_epoch_end on_train_epoch_start on_train_start on_validation_batch_end on_validation_batch_start "
    "on_validation_end on_validation_epoch_end on_validation_epoch_start on_validation_start setup state_dict "
    "teardown";
static const char in_lightning_pytorch_callbacks_device_stats_monitor[] =
    "_get_and_log_device_stats on_test_batch_end on_test_batch_start on_train_batch_end on_train_batch_start "
    "on_validation_batch_end on_validation_batch_start setup";
static const char in_lightning_pytorch_callbacks_early_stopping[] =
    "_evaluate_stopping_criteria _improvement_message _log_info _run_early_stopping_check _should_skip_check "
    "_validate_condition_metric load_state_dict on_train_epoch_end on_validation_end setup state_dict";
static const char in_lightning_pytorch_callbacks_finetuning[] =
    "_apply_mapping_to_param_groups _store filter_on_optimizer filter_params finetune_function flatten_modules "
    "freeze freeze_before_training freeze_module load_state_dict make_trainable on_fit_start on_train_epoch_start "
    "setup state_dict unfreeze_and_add_param_group";
static const char in_lightning_pytorch_callbacks_gradient_accumulation_scheduler[] =
    "get_accumulate_grad_batches going_to_accumulate_grad_batches on_train_epoch_start on_train_start";
static const char in_lightning_pytorch_callbacks_lr_finder[] =
    "lr_find on_fit_start";
static const char in_lightning_pytorch_callbacks_lr_monitor[] =
    "_add_prefix _add_suffix _check_duplicates_and_update_name _duplicate_param_group_names _extract_lr "
    "_extract_momentum _extract_stats _extract_weight_decay _find_names_from_optimizers _find_names_from_schedulers "
    "_get_optimizer_stats _remap_keys on_train_batch_start on_train_epoch_start on_train_start";
static const char in_lightning_pytorch_callbacks_model_checkpoint[] =
    "_ModelCheckpoint__init_ckpt_dir _ModelCheckpoint__init_monitor_mode _ModelCheckpoint__init_triggers "
    "_ModelCheckpoint__resolve_ckpt_dir _ModelCheckpoint__validate_init_configuration "
    "_ModelCheckpoint__warn_if_dir_not_empty _find_last_checkpoints _format_checkpoint_name "
    "_get_metric_interpolated_filepath_name _link_checkpoint _monitor_candidates _remove_checkpoint "
    "_save_checkpoint _save_last_checkpoint _save_monitor_checkpoint _save_none_monitor_checkpoint "
    "_save_topk_checkpoint _should_remove_checkpoint _should_save_on_exception _should_save_on_train_epoch_end "
    "_should_skip_saving_checkpoint _update_best_and_save check_monitor_top_k file_exists format_checkpoint_name "
    "load_state_dict on_exception on_train_batch_end on_train_end on_train_epoch_end on_train_start "
    "on_validation_end setup state_dict to_yaml";
static const char in_lightning_pytorch_callbacks_model_summary[] =
    "_summary on_fit_start summarize";
static const char in_lightning_pytorch_callbacks_on_exception_checkpoint[] =
    "on_exception teardown";
static const char in_lightning_pytorch_callbacks_prediction_writer[] =
    "on_predict_batch_end on_predict_epoch_end setup write_on_batch_end write_on_epoch_end";
static const char in_lightning_pytorch_callbacks_progress_progress_bar[] =
    "disable enable get_metrics has_dataloader_changed print reset_dataloader_idx_tracker setup";
static const char in_lightning_pytorch_callbacks_progress_rich_progress[] =
    "_add_task _generate_metrics_texts _get_train_description _init_progress _initialize_train_progress_bar_id "
    "_reset_progress_bar_ids _stop_progress _update _update_metrics add_custom_task add_task configure_columns "
    "disable enable get_metrics on_exception on_predict_batch_end on_predict_batch_start on_predict_end "
    "on_predict_start on_sanity_check_end on_sanity_check_start on_test_batch_end on_test_batch_start on_test_end "
    "on_test_start on_train_batch_end on_train_epoch_end on_train_epoch_start on_train_start "
    "on_validation_batch_end on_validation_batch_start on_validation_end on_validation_epoch_end "
    "on_validation_start refresh render run soft_refresh start stop teardown update";
static const char in_lightning_pytorch_callbacks_progress_tqdm_progress[] =
    "_resolve_refresh_rate _should_update disable enable init_predict_tqdm init_sanity_tqdm init_test_tqdm "
    "init_train_tqdm init_validation_tqdm on_predict_batch_end on_predict_batch_start on_predict_end "
    "on_predict_start on_sanity_check_end on_sanity_check_start on_test_batch_end on_test_batch_start on_test_end "
    "on_test_start on_train_batch_end on_train_end on_train_epoch_end on_train_epoch_start on_train_start "
    "on_validation_batch_end on_validation_batch_start on_validation_end on_validation_start print";
static const char in_lightning_pytorch_callbacks_pruning[] =
    "_apply_global_pruning _apply_local_pruning _copy_param _create_pruning_fn _get_pruned_stats _is_pruning_method "
    "_log_sparsity_stats _make_pruning_permanent_on_state_dict _resolve_global_kwargs _run_pruning _wrap_pruning_fn "
    "apply_lottery_ticket_hypothesis apply_pruning filter_parameters_to_prune make_pruning_permanent "
    "on_save_checkpoint on_train_end on_train_epoch_end on_validation_epoch_end sanitize_parameters_to_prune setup";
static const char in_lightning_pytorch_callbacks_rich_model_summary[] =
    "summarize";
static const char in_lightning_pytorch_callbacks_spike[] =
    "on_train_batch_end";
static const char in_lightning_pytorch_callbacks_stochastic_weight_avg[] =
    "_clear_schedulers _load_average_model_state avg_fn load_state_dict on_fit_start on_train_end "
    "on_train_epoch_end on_train_epoch_start pl_module_contains_batch_norm reset_batch_norm_and_save_state "
    "reset_momenta setup state_dict transfer_weights update_parameters";
static const char in_lightning_pytorch_callbacks_throughput_monitor[] =
    "_compute _start _update on_predict_batch_end on_predict_start on_test_batch_end on_test_start "
    "on_train_batch_end on_train_start on_validation_batch_end on_validation_end on_validation_start setup";
static const char in_lightning_pytorch_callbacks_timer[] =
    "_check_time_remaining end_time load_state_dict on_fit_start on_test_end on_test_start on_train_batch_end "
    "on_train_end on_train_epoch_end on_train_start on_validation_end on_validation_start start_time state_dict "
    "time_elapsed time_remaining";
static const char in_lightning_pytorch_callbacks_weight_averaging[] =
    "_copy_average_to_current _swap_models load_state_dict on_load_checkpoint on_save_checkpoint on_train_batch_end "
    "on_train_end on_train_epoch_end on_validation_epoch_end on_validation_epoch_start setup should_update "
    "state_dict";
static const char in_lightning_pytorch_core_hooks[] =
    "configure_model configure_sharded_model on_after_backward on_after_batch_transfer on_before_backward "
    "on_before_batch_transfer on_before_optimizer_step on_before_zero_grad on_fit_end on_fit_start "
    "on_load_checkpoint on_predict_batch_end on_predict_batch_start on_predict_end on_predict_epoch_end "
    "on_predict_epoch_start on_predict_model_eval on_predict_start on_save_checkpoint on_test_batch_end "
    "on_test_batch_start on_test_end on_test_epoch_end on_test_epoch_start on_test_model_eval on_test_model_train "
    "on_test_start on_train_batch_end on_train_batch_start on_train_end on_train_epoch_end on_train_epoch_start "
    "on_train_start on_validation_batch_end on_validation_batch_start on_validation_end on_validation_epoch_end "
    "on_validation_epoch_start on_validation_model_eval on_validation_model_train on_validation_model_zero_grad "
    "on_validation_start predict_dataloader prepare_data setup teardown test_dataloader train_dataloader "
    "transfer_batch_to_device val_dataloader";
static const char in_lightning_pytorch_core_mixins_hparams_mixin[] =
    "_set_hparams _to_hparams_dict remove_ignored_hparams save_hyperparameters";
static const char in_lightning_pytorch_core_module[] =
    "_LightningModule__check_allowed _LightningModule__check_not_nested _LightningModule__to_tensor "
    "_apply_batch_transfer_handler _call_batch_hook _log_dict_through_fabric _on_before_batch_transfer "
    "_verify_is_manual_optimization all_gather backward clip_gradients configure_callbacks "
    "configure_gradient_clipping configure_optimizers forward freeze load_from_checkpoint log log_dict "
    "lr_scheduler_step lr_schedulers manual_backward optimizer_step optimizer_zero_grad optimizers predict_step "
    "print test_step to_onnx to_tensorrt to_torchscript toggle_optimizer toggled_optimizer training_step unfreeze "
    "untoggle_optimizer validation_step";
static const char in_pytorch_lightning_callbacks_batch_size_finder[] =
    "on_fit_start on_predict_start on_test_start on_validation_start scale_batch_size setup";
static const char in_pytorch_lightning_callbacks_callback[] =
    "_generate_state_key load_state_dict on_after_backward on_before_backward on_before_optimizer_step "
    "on_before_zero_grad on_exception on_fit_end on_fit_start on_load_checkpoint on_predict_batch_end "
    "on_predict_batch_start on_predict_end on_predict_epoch_end on_predict_epoch_start on_predict_start "
    "on_sanity_check_end on_sanity_check_start on_save_checkpoint on_test_batch_end on_test_batch_start on_test_end "
    "on_test_epoch_end on_test_epoch_start on_test_start on_train_batch_end on_train_batch_start on_train_end "
    "on_train_epoch_end on_train_epoch_start on_train_start on_validation_batch_end on_validation_batch_start "
    "on_validation_end on_validation_epoch_end on_validation_epoch_start on_validation_start setup state_dict "
    "teardown";
static const char in_pytorch_lightning_callbacks_device_stats_monitor[] =
    "_get_and_log_device_stats on_test_batch_end on_test_batch_start on_train_batch_end on_train_batch_start "
    "on_validation_batch_end on_validation_batch_start setup";
static const char in_pytorch_lightning_callbacks_early_stopping[] =
    "_evaluate_stopping_criteria _improvement_message _log_info _run_early_stopping_check _should_skip_check "
    "_validate_condition_metric load_state_dict on_train_epoch_end on_validation_end setup state_dict";
static const char in_pytorch_lightning_callbacks_finetuning[] =
    "_apply_mapping_to_param_groups _store filter_on_optimizer filter_params finetune_function flatten_modules "
    "freeze freeze_before_training freeze_module load_state_dict make_trainable on_fit_start on_train_epoch_start "
    "setup state_dict unfreeze_and_add_param_group";
static const char in_pytorch_lightning_callbacks_gradient_accumulation_scheduler[] =
    "get_accumulate_grad_batches going_to_accumulate_grad_batches on_train_epoch_start on_train_start";
static const char in_pytorch_lightning_callbacks_lr_finder[] =
    "lr_find on_fit_start";
static const char in_pytorch_lightning_callbacks_lr_monitor[] =
    "_add_prefix _add_suffix _check_duplicates_and_update_name _duplicate_param_group_names _extract_lr "
    "_extract_momentum _extract_stats _extract_weight_decay _find_names_from_optimizers _find_names_from_schedulers "
    "_get_optimizer_stats _remap_keys on_train_batch_start on_train_epoch_start on_train_start";
static const char in_pytorch_lightning_callbacks_model_checkpoint[] =
    "_ModelCheckpoint__init_ckpt_dir _ModelCheckpoint__init_monitor_mode _ModelCheckpoint__init_triggers "
    "_ModelCheckpoint__resolve_ckpt_dir _ModelCheckpoint__validate_init_configuration "
    "_ModelCheckpoint__warn_if_dir_not_empty _find_last_checkpoints _format_checkpoint_name "
    "_get_metric_interpolated_filepath_name _link_checkpoint _monitor_candidates _remove_checkpoint "
    "_save_checkpoint _save_last_checkpoint _save_monitor_checkpoint _save_none_monitor_checkpoint "
    "_save_topk_checkpoint _should_remove_checkpoint _should_save_on_exception _should_save_on_train_epoch_end "
    "_should_skip_saving_checkpoint _update_best_and_save check_monitor_top_k file_exists format_checkpoint_name "
    "load_state_dict on_exception on_train_batch_end on_train_end on_train_epoch_end on_train_start "
    "on_validation_end setup state_dict to_yaml";
static const char in_pytorch_lightning_callbacks_model_summary[] =
    "_summary on_fit_start summarize";
static const char in_pytorch_lightning_callbacks_on_exception_checkpoint[] =
    "on_exception teardown";
static const char in_pytorch_lightning_callbacks_prediction_writer[] =
    "on_predict_batch_end on_predict_epoch_end setup write_on_batch_end write_on_epoch_end";
static const char in_pytorch_lightning_callbacks_progress_progress_bar[] =
    "disable enable get_metrics has_dataloader_changed print reset_dataloader_idx_tracker setup";
static const char in_pytorch_lightning_callbacks_progress_rich_progress[] =
    "_add_task _generate_metrics_texts _get_train_description _init_progress _initialize_train_progress_bar_id "
    "_reset_progress_bar_ids _stop_progress _update _update_metrics add_custom_task add_task configure_columns "
    "disable enable get_metrics on_exception on_predict_batch_end on_predict_batch_start on_predict_end "
    "on_predict_start on_sanity_check_end on_sanity_check_start on_test_batch_end on_test_batch_start on_test_end "
    "on_test_start on_train_batch_end on_train_epoch_end on_train_epoch_start on_train_start "
    "on_validation_batch_end on_validation_batch_start on_validation_end on_validation_epoch_end "
    "on_validation_start refresh render run soft_refresh start stop teardown update";
static const char in_pytorch_lightning_callbacks_progress_tqdm_progress[] =
    "_resolve_refresh_rate _should_update disable enable init_predict_tqdm init_sanity_tqdm init_test_tqdm "
    "init_train_tqdm init_validation_tqdm on_predict_batch_end on_predict_batch_start on_predict_end "
    "on_predict_start on_sanity_check_end on_sanity_check_start on_test_batch_end on_test_batch_start on_test_end "
    "on_test_start on_train_batch_end on_train_end on_train_epoch_end on_train_epoch_start on_train_start "
    "on_validation_batch_end on_validation_batch_start on_validation_end on_validation_start print";
static const char in_pytorch_lightning_callbacks_pruning[] =
    "_apply_global_pruning _apply_local_pruning _copy_param _create_pruning_fn _get_pruned_stats _is_pruning_method "
    "_log_sparsity_stats _make_pruning_permanent_on_state_dict _resolve_global_kwargs _run_pruning _wrap_pruning_fn "
    "apply_lottery_ticket_hypothesis apply_pruning filter_parameters_to_prune make_pruning_permanent "
    "on_save_checkpoint on_train_end on_train_epoch_end on_validation_epoch_end sanitize_parameters_to_prune setup";
static const char in_pytorch_lightning_callbacks_rich_model_summary[] =
    "summarize";
static const char in_pytorch_lightning_callbacks_spike[] =
    "on_train_batch_end";
static const char in_pytorch_lightning_callbacks_stochastic_weight_avg[] =
    "_clear_schedulers _load_average_model_state avg_fn load_state_dict on_fit_start on_train_end "
    "on_train_epoch_end on_train_epoch_start pl_module_contains_batch_norm reset_batch_norm_and_save_state "
    "reset_momenta setup state_dict transfer_weights update_parameters";
static const char in_pytorch_lightning_callbacks_throughput_monitor[] =
    "_compute _start _update on_predict_batch_end on_predict_start on_test_batch_end on_test_start "
    "on_train_batch_end on_train_start on_validation_batch_end on_validation_end on_validation_start setup";
static const char in_pytorch_lightning_callbacks_timer[] =
    "_check_time_remaining end_time load_state_dict on_fit_start on_test_end on_test_start on_train_batch_end "
    "on_train_end on_train_epoch_end on_train_start on_validation_end on_validation_start start_time state_dict "
    "time_elapsed time_remaining";
static const char in_pytorch_lightning_callbacks_weight_averaging[] =
    "_copy_average_to_current _swap_models load_state_dict on_load_checkpoint on_save_checkpoint on_train_batch_end "
    "on_train_end on_train_epoch_end on_validation_epoch_end on_validation_epoch_start setup should_update "
    "state_dict";
static const char in_pytorch_lightning_core_hooks[] =
    "configure_model configure_sharded_model on_after_backward on_after_batch_transfer on_before_backward "
    "on_before_batch_transfer on_before_optimizer_step on_before_zero_grad on_fit_end on_fit_start "
    "on_load_checkpoint on_predict_batch_end on_predict_batch_start on_predict_end on_predict_epoch_end "
    "on_predict_epoch_start on_predict_model_eval on_predict_start on_save_checkpoint on_test_batch_end "
    "on_test_batch_start on_test_end on_test_epoch_end on_test_epoch_start on_test_model_eval on_test_model_train "
    "on_test_start on_train_batch_end on_train_batch_start on_train_end on_train_epoch_end on_train_epoch_start "
    "on_train_start on_validation_batch_end on_validation_batch_start on_validation_end on_validation_epoch_end "
    "on_validation_epoch_start on_validation_model_eval on_validation_model_train on_validation_model_zero_grad "
    "on_validation_start predict_dataloader prepare_data setup teardown test_dataloader train_dataloader "
    "transfer_batch_to_device val_dataloader";
static const char in_pytorch_lightning_core_mixins_hparams_mixin[] =
    "_set_hparams _to_hparams_dict remove_ignored_hparams save_hyperparameters";
static const char in_pytorch_lightning_core_module[] =
    "_LightningModule__check_allowed _LightningModule__check_not_nested _LightningModule__to_tensor "
    "_apply_batch_transfer_handler _call_batch_hook _log_dict_through_fabric _on_before_batch_transfer "
    "_verify_is_manual_optimization all_gather backward clip_gradients configure_callbacks "
    "configure_gradient_clipping configure_optimizers forward freeze load_from_checkpoint log log_dict "
    "lr_scheduler_step lr_schedulers manual_backward optimizer_step optimizer_zero_grad optimizers predict_step "
    "print test_step to_onnx to_tensorrt to_torchscript toggle_optimizer toggled_optimizer training_step unfreeze "
    "untoggle_optimizer validation_step";
static const char in_rich_jupyter[] =
    "_repr_mimebundle_";
static const char in_rich_live[] =
    "run stop";
static const char in_rich_progress[] =
    "_reset add_task advance get_default_columns get_renderable get_renderables get_table_column get_time "
    "make_tasks_table open refresh remove_task render reset start start_task stop stop_task track update wrap_file";
static const char in_threading[] =
    "_bootstrap _bootstrap_inner _delete _reset_internal_locks _set_ident _set_native_id _set_tstate_lock _stop "
    "_wait_for_tstate_lock getName isDaemon is_alive join run setDaemon setName start";

const row surveyed_lightning_rows[] = {
    {"lightning.pytorch.callbacks.batch_size_finder",
     "BatchSizeFinder",
     PLAIN(in_lightning_pytorch_callbacks_batch_size_finder, in_lightning_pytorch_callbacks_callback, NULL)},
    {"lightning.pytorch.callbacks.callback",
     "Callback",
     PLAIN(in_lightning_pytorch_callbacks_callback, NULL)},
    {"lightning.pytorch.callbacks.checkpoint",
     "Checkpoint",
     PLAIN(in_lightning_pytorch_callbacks_callback, NULL)},
    {"lightning.pytorch.callbacks.device_stats_monitor",
     "DeviceStatsMonitor",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_device_stats_monitor,
           NULL)},
    {"lightning.pytorch.callbacks.early_stopping",
     "EarlyStoppingReason", ENUM},
    {"lightning.pytorch.callbacks.early_stopping",
     "EarlyStoppingReason.DIVERGENCE_THRESHOLD EarlyStoppingReason.NON_FINITE_METRIC "
     "EarlyStoppingReason.NOT_STOPPED EarlyStoppingReason.PATIENCE_EXHAUSTED EarlyStoppingReason.STOPPING_THRESHOLD", ENUM_MEMBER},
    {"lightning.pytorch.callbacks.early_stopping",
     "EarlyStopping",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_early_stopping, NULL)},
    {"lightning.pytorch.callbacks.finetuning",
     "BackboneFinetuning BaseFinetuning",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_finetuning, NULL)},
    {"lightning.pytorch.callbacks.gradient_accumulation_scheduler",
     "GradientAccumulationScheduler",
     PLAIN(in_lightning_pytorch_callbacks_callback,
           in_lightning_pytorch_callbacks_gradient_accumulation_scheduler, NULL)},
    {"lightning.pytorch.callbacks.lambda_function",
     "LambdaCallback",
     PLAIN(in_lightning_pytorch_callbacks_callback, NULL)},
    {"lightning.pytorch.callbacks.lr_finder",
     "LearningRateFinder",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_lr_finder, NULL)},
    {"lightning.pytorch.callbacks.lr_monitor",
     "LearningRateMonitor",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_lr_monitor, NULL)},
    {"lightning.pytorch.callbacks.model_checkpoint",
     "ModelCheckpoint",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_model_checkpoint, NULL)},
    {"lightning.pytorch.callbacks.model_summary",
     "ModelSummary",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_model_summary, NULL)},
    {"lightning.pytorch.callbacks.on_exception_checkpoint",
     "OnExceptionCheckpoint",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_on_exception_checkpoint,
           NULL)},
    {"lightning.pytorch.callbacks.prediction_writer",
     "WriteInterval", ENUM},
    {"lightning.pytorch.callbacks.prediction_writer",
     "WriteInterval.BATCH WriteInterval.BATCH_AND_EPOCH WriteInterval.EPOCH", ENUM_MEMBER},
    {"lightning.pytorch.callbacks.prediction_writer",
     "BasePredictionWriter",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_prediction_writer, NULL)},
    {"lightning.pytorch.callbacks.progress.progress_bar",
     "ProgressBar",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_progress_progress_bar,
           NULL)},
    {"lightning.pytorch.callbacks.progress.rich_progress",
     "BatchesProcessedColumn CustomBarColumn CustomInfiniteTask CustomProgress CustomTimeColumn MetricsTextColumn "
     "ProcessingSpeedColumn RichProgressBar RichProgressBarTheme _RefreshThread",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_progress_progress_bar,
           in_lightning_pytorch_callbacks_progress_rich_progress, in_rich_jupyter, in_rich_live,
           in_rich_progress, in_threading, NULL)},
    {"lightning.pytorch.callbacks.progress.tqdm_progress",
     "TQDMProgressBar",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_progress_progress_bar,
           in_lightning_pytorch_callbacks_progress_tqdm_progress, NULL)},
    {"lightning.pytorch.callbacks.pruning",
     "ModelPruning",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_pruning, NULL)},
    {"lightning.pytorch.callbacks.rich_model_summary",
     "RichModelSummary",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_model_summary,
           in_lightning_pytorch_callbacks_rich_model_summary, NULL)},
    {"lightning.pytorch.callbacks.spike",
     "SpikeDetection",
     PLAIN(in_lightning_fabric_utilities_spike, in_lightning_pytorch_callbacks_callback,
           in_lightning_pytorch_callbacks_spike, NULL)},
    {"lightning.pytorch.callbacks.stochastic_weight_avg",
     "StochasticWeightAveraging",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_stochastic_weight_avg,
           NULL)},
    {"lightning.pytorch.callbacks.throughput_monitor",
     "ThroughputMonitor",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_throughput_monitor, NULL)},
    {"lightning.pytorch.callbacks.timer",
     "Interval", ENUM},
    {"lightning.pytorch.callbacks.timer",
     "Interval.epoch Interval.step", ENUM_MEMBER},
    {"lightning.pytorch.callbacks.timer",
     "Timer",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_timer, NULL)},
    {"lightning.pytorch.callbacks.weight_averaging",
     "EMAWeightAveraging WeightAveraging",
     PLAIN(in_lightning_pytorch_callbacks_callback, in_lightning_pytorch_callbacks_weight_averaging, NULL)},
    {"lightning.pytorch.core.module",
     "LightningModule",
     PLAIN(in_lightning_fabric_utilities_device_dtype_mixin, in_lightning_pytorch_core_hooks,
           in_lightning_pytorch_core_mixins_hparams_mixin, in_lightning_pytorch_core_module, NULL)},
    {"lightning.pytorch.trainer.states",
     "RunningStage TrainerFn TrainerStatus", ENUM},
    {"lightning.pytorch.trainer.states",
     "RunningStage.PREDICTING RunningStage.SANITY_CHECKING RunningStage.TESTING RunningStage.TRAINING "
     "RunningStage.VALIDATING TrainerFn.FITTING TrainerFn.PREDICTING TrainerFn.TESTING TrainerFn.VALIDATING "
     "TrainerStatus.FINISHED TrainerStatus.INITIALIZING TrainerStatus.INTERRUPTED TrainerStatus.RUNNING", ENUM_MEMBER},
    {"lightning.pytorch.trainer.states",
     "TrainerState",
     PLAIN(NULL)},
    {"lightning.pytorch.utilities.enums",
     "GradClipAlgorithmType", ENUM},
    {"lightning.pytorch.utilities.enums",
     "GradClipAlgorithmType.NORM GradClipAlgorithmType.VALUE", ENUM_MEMBER},
    {"pytorch_lightning.callbacks.batch_size_finder",
     "BatchSizeFinder",
     PLAIN(in_pytorch_lightning_callbacks_batch_size_finder, in_pytorch_lightning_callbacks_callback, NULL)},
    {"pytorch_lightning.callbacks.callback",
     "Callback",
     PLAIN(in_pytorch_lightning_callbacks_callback, NULL)},
    {"pytorch_lightning.callbacks.checkpoint",
     "Checkpoint",
     PLAIN(in_pytorch_lightning_callbacks_callback, NULL)},
    {"pytorch_lightning.callbacks.device_stats_monitor",
     "DeviceStatsMonitor",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_device_stats_monitor,
           NULL)},
    {"pytorch_lightning.callbacks.early_stopping",
     "EarlyStoppingReason", ENUM},
    {"pytorch_lightning.callbacks.early_stopping",
     "EarlyStoppingReason.DIVERGENCE_THRESHOLD EarlyStoppingReason.NON_FINITE_METRIC "
     "EarlyStoppingReason.NOT_STOPPED EarlyStoppingReason.PATIENCE_EXHAUSTED EarlyStoppingReason.STOPPING_THRESHOLD", ENUM_MEMBER},
    {"pytorch_lightning.callbacks.early_stopping",
     "EarlyStopping",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_early_stopping, NULL)},
    {"pytorch_lightning.callbacks.finetuning",
     "BackboneFinetuning BaseFinetuning",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_finetuning, NULL)},
    {"pytorch_lightning.callbacks.gradient_accumulation_scheduler",
     "GradientAccumulationScheduler",
     PLAIN(in_pytorch_lightning_callbacks_callback,
           in_pytorch_lightning_callbacks_gradient_accumulation_scheduler, NULL)},
    {"pytorch_lightning.callbacks.lambda_function",
     "LambdaCallback",
     PLAIN(in_pytorch_lightning_callbacks_callback, NULL)},
    {"pytorch_lightning.callbacks.lr_finder",
     "LearningRateFinder",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_lr_finder, NULL)},
    {"pytorch_lightning.callbacks.lr_monitor",
     "LearningRateMonitor",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_lr_monitor, NULL)},
    {"pytorch_lightning.callbacks.model_checkpoint",
     "ModelCheckpoint",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_model_checkpoint, NULL)},
    {"pytorch_lightning.callbacks.model_summary",
     "ModelSummary",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_model_summary, NULL)},
    {"pytorch_lightning.callbacks.on_exception_checkpoint",
     "OnExceptionCheckpoint",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_on_exception_checkpoint,
           NULL)},
    {"pytorch_lightning.callbacks.prediction_writer",
     "WriteInterval", ENUM},
    {"pytorch_lightning.callbacks.prediction_writer",
     "WriteInterval.BATCH WriteInterval.BATCH_AND_EPOCH WriteInterval.EPOCH", ENUM_MEMBER},
    {"pytorch_lightning.callbacks.prediction_writer",
     "BasePredictionWriter",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_prediction_writer, NULL)},
    {"pytorch_lightning.callbacks.progress.progress_bar",
     "ProgressBar",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_progress_progress_bar,
           NULL)},
    {"pytorch_lightning.callbacks.progress.rich_progress",
     "BatchesProcessedColumn CustomBarColumn CustomInfiniteTask CustomProgress CustomTimeColumn MetricsTextColumn "
     "ProcessingSpeedColumn RichProgressBar RichProgressBarTheme _RefreshThread",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_progress_progress_bar,
           in_pytorch_lightning_callbacks_progress_rich_progress, in_rich_jupyter, in_rich_live,
           in_rich_progress, in_threading, NULL)},
    {"pytorch_lightning.callbacks.progress.tqdm_progress",
     "TQDMProgressBar",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_progress_progress_bar,
           in_pytorch_lightning_callbacks_progress_tqdm_progress, NULL)},
    {"pytorch_lightning.callbacks.pruning",
     "ModelPruning",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_pruning, NULL)},
    {"pytorch_lightning.callbacks.rich_model_summary",
     "RichModelSummary",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_model_summary,
           in_pytorch_lightning_callbacks_rich_model_summary, NULL)},
    {"pytorch_lightning.callbacks.spike",
     "SpikeDetection",
     PLAIN(in_lightning_fabric_utilities_spike, in_pytorch_lightning_callbacks_callback,
           in_pytorch_lightning_callbacks_spike, NULL)},
    {"pytorch_lightning.callbacks.stochastic_weight_avg",
     "StochasticWeightAveraging",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_stochastic_weight_avg,
           NULL)},
    {"pytorch_lightning.callbacks.throughput_monitor",
     "ThroughputMonitor",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_throughput_monitor, NULL)},
    {"pytorch_lightning.callbacks.timer",
     "Interval", ENUM},
    {"pytorch_lightning.callbacks.timer",
     "Interval.epoch Interval.step", ENUM_MEMBER},
    {"pytorch_lightning.callbacks.timer",
     "Timer",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_timer, NULL)},
    {"pytorch_lightning.callbacks.weight_averaging",
     "EMAWeightAveraging WeightAveraging",
     PLAIN(in_pytorch_lightning_callbacks_callback, in_pytorch_lightning_callbacks_weight_averaging, NULL)},
    {"pytorch_lightning.core.module",
     "LightningModule",
     PLAIN(in_lightning_fabric_utilities_device_dtype_mixin, in_pytorch_lightning_core_hooks,
           in_pytorch_lightning_core_mixins_hparams_mixin, in_pytorch_lightning_core_module, NULL)},
    {"pytorch_lightning.trainer.states",
     "RunningStage TrainerFn TrainerStatus", ENUM},
    {"pytorch_lightning.trainer.states",
     "RunningStage.PREDICTING RunningStage.SANITY_CHECKING RunningStage.TESTING RunningStage.TRAINING "
     "RunningStage.VALIDATING TrainerFn.FITTING TrainerFn.PREDICTING TrainerFn.TESTING TrainerFn.VALIDATING "
     "TrainerStatus.FINISHED TrainerStatus.INITIALIZING TrainerStatus.INTERRUPTED TrainerStatus.RUNNING", ENUM_MEMBER},
    {"pytorch_lightning.trainer.states",
     "TrainerState",
     PLAIN(NULL)},
    {"pytorch_lightning.utilities.enums",
     "GradClipAlgorithmType", ENUM},
    {"pytorch_lightning.utilities.enums",
     "GradClipAlgorithmType.NORM GradClipAlgorithmType.VALUE", ENUM_MEMBER},
    LAST_ROW,
};

/* clang-format on */
