/* Written by tools/list_library_classes.py from accelerate 1.13.0. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_accelerate_utils_dataclasses[] =
    "_deepspeed_config_checks _get_profiler_activity _set_selected _unselect build deepspeed_config_process "
    "fill_match get_value is_auto is_zero3_init_enabled register_comm_hook select set_auto_wrap_policy "
    "set_cpu_offload set_deepspeed_weakref set_directories set_mixed_precision set_moe_leaf_modules "
    "set_network_size_args set_optimizer_type set_scheduler_args set_state_dict_type "
    "set_tensorboard_logging_options set_training_args to_dict to_kwargs validate_cpu_offload "
    "validate_mixed_precision_policy zero3_init_context_manager";

const row surveyed_accelerate_rows[] = {
    {"accelerate.state",
     "GradientState PartialState", LEAF},
    {"accelerate.utils.dataclasses",
     "ComputeEnvironment CustomDtype DDPCommunicationHookType DistributedType DynamoBackend FP8BackendType "
     "LoggerType PrecisionType RNGType SageMakerDistributedType", ENUM},
    {"accelerate.utils.dataclasses",
     "ComputeEnvironment.AMAZON_SAGEMAKER ComputeEnvironment.LOCAL_MACHINE CustomDtype.FP8 CustomDtype.INT2 "
     "CustomDtype.INT4 DDPCommunicationHookType.BATCHED_POWER_SGD DDPCommunicationHookType.BF16 "
     "DDPCommunicationHookType.FP16 DDPCommunicationHookType.NO DDPCommunicationHookType.POWER_SGD "
     "DistributedType.DEEPSPEED DistributedType.FSDP DistributedType.MEGATRON_LM DistributedType.MULTI_CPU "
     "DistributedType.MULTI_GPU DistributedType.MULTI_HPU DistributedType.MULTI_MLU DistributedType.MULTI_MUSA "
     "DistributedType.MULTI_NEURON DistributedType.MULTI_NPU DistributedType.MULTI_SDAA DistributedType.MULTI_XPU "
     "DistributedType.NO DistributedType.XLA DynamoBackend.AOT_EAGER DynamoBackend.AOT_TORCHXLA_TRACE_ONCE "
     "DynamoBackend.AOT_TS_NVFUSER DynamoBackend.CUDAGRAPHS DynamoBackend.EAGER DynamoBackend.FX2TRT "
     "DynamoBackend.HPU_BACKEND DynamoBackend.INDUCTOR DynamoBackend.NO DynamoBackend.NVPRIMS_NVFUSER "
     "DynamoBackend.OFI DynamoBackend.ONNXRT DynamoBackend.TENSORRT DynamoBackend.TORCHXLA_TRACE_ONCE "
     "DynamoBackend.TVM FP8BackendType.AO FP8BackendType.MSAMP FP8BackendType.NO FP8BackendType.TE LoggerType.AIM "
     "LoggerType.ALL LoggerType.CLEARML LoggerType.COMETML LoggerType.DVCLIVE LoggerType.MLFLOW LoggerType.SWANLAB "
     "LoggerType.TENSORBOARD LoggerType.TRACKIO LoggerType.WANDB PrecisionType.BF16 PrecisionType.FP16 "
     "PrecisionType.FP8 PrecisionType.NO RNGType.CUDA RNGType.GENERATOR RNGType.HPU RNGType.MLU RNGType.MUSA "
     "RNGType.NEURON RNGType.NPU RNGType.SDAA RNGType.TORCH RNGType.XLA RNGType.XPU "
     "SageMakerDistributedType.DATA_PARALLEL SageMakerDistributedType.MODEL_PARALLEL SageMakerDistributedType.NO", ENUM_MEMBER},
    {"accelerate.utils.dataclasses",
     "AORecipeKwargs AutocastKwargs BnbQuantizationConfig DataLoaderConfiguration DeepSpeedPlugin "
     "DeepSpeedSequenceParallelConfig DistributedDataParallelKwargs FP8RecipeKwargs FullyShardedDataParallelPlugin "
     "GradScalerKwargs GradientAccumulationPlugin InitProcessGroupKwargs KwargsHandler MSAMPRecipeKwargs "
     "MegatronLMPlugin ProfileKwargs ProjectConfiguration TERecipeKwargs TensorInformation "
     "TorchContextParallelConfig TorchDynamoPlugin TorchTensorParallelConfig TorchTensorParallelPlugin",
     HOLDER(in_accelerate_utils_dataclasses, NULL)},
    LAST_ROW,
};

/* clang-format on */
