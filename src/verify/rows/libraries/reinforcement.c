/* Gymnasium's spaces, and Stable-Baselines3's statistics of an environment. */
#include "verify/rows/libraries.h"

/* Some can be iterated over, so all are containers. */
static const type space_type = {"a space", TRAIT_CONTAINER, .state = INERT_ATTRIBUTES};

#define SPACE(module, name)                                                                                            \
    { "gymnasium.spaces." module " gym.spaces." module, name, &guarded_type, .instantiation = BARE_CALL(&space_type) }

const row gymnasium_rows[] = {
    SPACE("box", "Box"),
    SPACE("dict", "Dict"),
    SPACE("discrete", "Discrete"),
    SPACE("multi_binary", "MultiBinary"),
    SPACE("multi_discrete", "MultiDiscrete"),
    SPACE("tuple", "Tuple"),
    LAST_ROW,
};

#define STATISTICS IS(library_instance_type), ALLOWED_INSTANCE
static const type normalizer_type = {
    "a VecNormalize",
    .state = OWNED_ATTRIBUTES(
        SLOT("obs_rms", ONE_OF(NONE, SCHEMA(.type = &dict_type, .each = ONE_OF(STATISTICS)), STATISTICS)),
        SLOT("ret_rms", ONE_OF(NONE, STATISTICS)), OTHER_NAMES(INERT))};

const row baselines_rows[] = {
    {"stable_baselines3.common.vec_env.vec_normalize", "VecNormalize", &guarded_type,
     .instantiation = BARE_CALL(&normalizer_type)},
    LAST_ROW,
};
