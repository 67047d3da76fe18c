/* Written by tools/list_library_classes.py from stable_baselines3 2.7.1. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_stable_baselines3_common_buffers[] =
    "_get_samples _maybe_cast_dtype _normalize_obs _normalize_reward add extend reset sample size swap_and_flatten "
    "to_torch";
static const char in_stable_baselines3_common_distributions[] =
    "actions_from_params atanh entropy forward get_actions get_noise get_std inverse log_prob log_prob_correction "
    "log_prob_from_params mode proba_distribution proba_distribution_net sample sample_weights";
static const char in_stable_baselines3_common_policies[] =
    "_build _build_mlp_extractor _dummy_schedule _get_action_dist_from_latent _get_constructor_parameters _predict "
    "_update_features_extractor evaluate_actions extract_features forward get_distribution init_weights "
    "is_vectorized_observation load load_from_vector make_features_extractor obs_to_tensor parameters_to_vector "
    "predict predict_values q1_forward reset_noise save scale_action set_training_mode unscale_action";
static const char in_stable_baselines3_common_running_mean_std[] =
    "combine copy update update_from_moments";
static const char in_stable_baselines3_common_torch_layers[] =
    "forward forward_actor forward_critic";
static const char in_stable_baselines3_dqn_policies[] =
    "_build _get_constructor_parameters _predict forward make_q_net set_training_mode";
static const char in_stable_baselines3_sac_policies[] =
    "_build _get_constructor_parameters _predict action_log_prob forward get_action_dist_params get_std make_actor "
    "make_critic reset_noise set_training_mode";
static const char in_stable_baselines3_td3_policies[] =
    "_build _get_constructor_parameters _predict forward make_actor make_critic set_training_mode";

const row surveyed_baselines_rows[] = {
    {"stable_baselines3.common.buffers",
     "DictReplayBuffer NStepReplayBuffer ReplayBuffer",
     HOLDER(in_stable_baselines3_common_buffers, NULL)},
    {"stable_baselines3.common.buffers",
     "DictRolloutBuffer RolloutBuffer", LEAF},
    {"stable_baselines3.common.distributions",
     "BernoulliDistribution CategoricalDistribution DiagGaussianDistribution MultiCategoricalDistribution "
     "SquashedDiagGaussianDistribution StateDependentNoiseDistribution TanhBijector",
     HOLDER(in_stable_baselines3_common_distributions, NULL)},
    {"stable_baselines3.common.noise",
     "NormalActionNoise OrnsteinUhlenbeckActionNoise VectorizedActionNoise", LEAF},
    {"stable_baselines3.common.policies",
     "ActorCriticCnnPolicy ActorCriticPolicy BaseModel ContinuousCritic MultiInputActorCriticPolicy",
     HOLDER(in_stable_baselines3_common_policies, NULL)},
    {"stable_baselines3.common.running_mean_std",
     "RunningMeanStd",
     HOLDER(in_stable_baselines3_common_running_mean_std, NULL)},
    {"stable_baselines3.common.torch_layers",
     "BaseFeaturesExtractor CombinedExtractor FlattenExtractor MlpExtractor NatureCNN",
     HOLDER(in_stable_baselines3_common_torch_layers, NULL)},
    {"stable_baselines3.common.type_aliases",
     "TrainFrequencyUnit", ENUM},
    {"stable_baselines3.common.type_aliases",
     "TrainFrequencyUnit.EPISODE TrainFrequencyUnit.STEP", ENUM_MEMBER},
    {"stable_baselines3.common.type_aliases",
     "DictReplayBufferSamples DictRolloutBufferSamples ReplayBufferSamples RolloutBufferSamples RolloutReturn "
     "TrainFreq", NAMED_TUPLE},
    {"stable_baselines3.common.utils",
     "ConstantSchedule FloatSchedule LinearSchedule", LEAF},
    {"stable_baselines3.dqn.policies",
     "CnnPolicy DQNPolicy MultiInputPolicy QNetwork",
     HOLDER(in_stable_baselines3_common_policies, in_stable_baselines3_dqn_policies, NULL)},
    {"stable_baselines3.sac.policies",
     "Actor CnnPolicy MultiInputPolicy SACPolicy",
     HOLDER(in_stable_baselines3_common_policies, in_stable_baselines3_sac_policies, NULL)},
    {"stable_baselines3.td3.policies",
     "Actor CnnPolicy MultiInputPolicy TD3Policy",
     HOLDER(in_stable_baselines3_common_policies, in_stable_baselines3_td3_policies, NULL)},
    LAST_ROW,
};

/* clang-format on */
