/* transformers' configurations, and what its earlier releases and accelerate's had that the surveyed ones lack. */
#include "verify/rows/surveyed.h"

/* Printing one copies its attributes, and calls the `to_dict` of some. So it holds only data and other configurations.
 */
static const type configuration_type = {
    "a configuration", .state = ATTRIBUTES(
                           /* Each attribute is looked up under the name that this gives for it. */
                           SLOT("attribute_map", NOTHING),
                           /* Any other text names a kernel, which transformers fetches from its hub and runs. */
                           SLOT("_attn_implementation_internal",
                                ONE_OF(NONE, WORDS("eager sdpa flex_attention flash_attention_2 flash_attention_3"))),
                           SLOT("_experts_implementation_internal", ONE_OF(NONE, WORDS("eager batched_mm grouped_mm"))),
                           SLOT("quantization_config", ONE_OF(ALLOWED_INSTANCE, INERT)),
                           OTHER_NAMES(ONE_OF(IS(configuration_type), INERT)))};
const schema configuration_instantiation = {.type = &tuple_type, .items = NO_SLOTS, .makes = &configuration_type};

const row transformers_rows[] = {
    {"transformers.trainer_utils", "EvaluationStrategy ShardedDDPOption", ENUM},
    {"transformers.trainer_utils",
     "EvaluationStrategy.EPOCH EvaluationStrategy.NO EvaluationStrategy.STEPS ShardedDDPOption.AUTO_WRAP "
     "ShardedDDPOption.OFFLOAD ShardedDDPOption.SIMPLE ShardedDDPOption.ZERO_DP_2 ShardedDDPOption.ZERO_DP_3",
     ENUM_MEMBER},
    {"transformers.training_args", "OptimizerNames.ADAMW_APEX_FUSED OptimizerNames.ADAMW_HF", ENUM_MEMBER},
    LAST_ROW,
};

const row accelerate_rows[] = {
    {"accelerate.utils.dataclasses", "DistributedType.TPU", ENUM_MEMBER},
    LAST_ROW,
};
