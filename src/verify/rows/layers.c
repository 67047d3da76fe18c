/* PyTorch's layers and their hooks, and the instances of allowed classes, any of which may be a layer too. */
#include "verify/conditions.h"
#include "verify/library_conditions.h"
#include "verify/rows/notation.h"

const schema allowed_global_schema = {.type = &allowed_global_type, .exact = EXACT_VALUE};
const schema allowed_instance_schema = {.type = &allowed_instance_type, .exact = EXACT_VALUE};
const schema asked_instance_schema = {.type = &allowed_instance_type, .condition = &with_matched_members};
const type activation_type = {"an activation function", TRAIT_KEEPABLE, .is_a = &keepable_type};

#define LAYER IS(stock_layer_type), IS(allowed_instance_type), IS(script_instance_type)

/* ---- hooks ---- */

const type lazy_load_hook_type = {.name = "a lazy layer's _lazy_load_hook"};
const type lazy_forward_hook_type = {.name = "a lazy layer's _infer_parameters"};

static const type weight_hook_type = {"a hook of weight_norm, spectral_norm or pruning", .state = INERT_ATTRIBUTES};
static const type spectral_norm_type = {"a SpectralNorm", .is_a = &weight_hook_type, .state = INERT_ATTRIBUTES};
static const type pruning_container_type = {
    "a PruningContainer", .is_a = &weight_hook_type,
    .state = ATTRIBUTES(SLOT("_pruning_methods", TUPLE_OF(IS(weight_hook_type))), OTHER_NAMES(INERT))};
static const type spectral_save_hook_type = {"a SpectralNormStateDictHook",
                                             .state = ATTRIBUTES(SLOT("fn", IS(spectral_norm_type)))};
static const type spectral_load_hook_type = {"a SpectralNormLoadStateDictPreHook",
                                             .state = ATTRIBUTES(SLOT("fn", IS(spectral_norm_type)))};

/* state_dict and load_state_dict call their hooks. An allowed instance might be a layer, whose forward would then run,
 * so it fits only among the hooks that forward itself calls. */
#define LOAD_HOOK IS(lazy_load_hook_type), IS(spectral_load_hook_type), ALLOWED_GLOBAL
#define FORWARD_HOOK ALLOWED_GLOBAL, ALLOWED_INSTANCE

static const type wrapped_hook_type = {
    "a _WrappedHook",
    .state = ATTRIBUTES(SLOT("hook", ONE_OF(LOAD_HOOK)), SLOT("with_module", INTEGER), SLOT("module", ONE_OF(LAYER)))};

/* It keeps weak references to a layer's dicts of hooks, and raises PyTorch's count of handles past its own id. */
#define HOOKS_ALIAS ONE_OF(SCHEMA(.type = &ordered_dict_type, .is_alias = true), NONE)
static const type handle_type = {"a RemovableHandle",
                                 .state = TUPLE(SLOT("hooks", HOOKS_ALIAS), SLOT("id", RANGE(0, INT32_MAX)),
                                                OPTIONAL("more_hooks", ONE_OF(TUPLE_OF(HOOKS_ALIAS), HOOKS_ALIAS)))};

/* ---- the state of a layer ---- */

/* __getattr__ gives a member for any attribute that the layer lacks. */
#define MEMBERS(...)                                                                                                   \
    SCHEMA(.type = &mapping_type, .claim = CLAIM_OWNED,                                                                \
           .attributes = SLOTS(AMONG(asked_of_layers, NOTHING), __VA_ARGS__))
#define WEIGHTS OTHER_NAMES(ONE_OF(WEIGHT, NONE))
#define LAYERS AMONG(called_on_weights, NOTHING), OTHER_NAMES(ONE_OF(LAYER, NONE))
#define HOOKS(...) SCHEMA(.type = &mapping_type, .claim = CLAIM_OWNED, .each = ONE_OF(__VA_ARGS__))
#define WEIGHT IS(tensor_type), IS(uninitialized_type), IS(allowed_tensor_type)

/* clang-format off */
#define LAYER_SLOTS \
    SLOT("_parameters",                 MEMBERS(WEIGHTS)), \
    SLOT("_buffers",                    MEMBERS(WEIGHTS)), \
    SLOT("_modules",                    MEMBERS(LAYERS)), \
    SLOT("_non_persistent_buffers_set", SCHEMA(.type = &set_type, .claim = CLAIM_OWNED, .each = TEXT)), \
    SLOT("_forward_pre_hooks",          HOOKS(IS(weight_hook_type), IS(lazy_forward_hook_type), FORWARD_HOOK)), \
    SLOT("_forward_hooks",              HOOKS(FORWARD_HOOK)), \
    SLOT("_backward_pre_hooks",         HOOKS(FORWARD_HOOK)), \
    SLOT("_backward_hooks",             HOOKS(FORWARD_HOOK)), \
    SLOT("_state_dict_pre_hooks",       HOOKS(ALLOWED_GLOBAL)), \
    SLOT("_state_dict_hooks",           HOOKS(IS(spectral_save_hook_type), ALLOWED_GLOBAL)), \
    SLOT("_load_state_dict_pre_hooks",  HOOKS(IS(wrapped_hook_type), LOAD_HOOK)), \
    SLOT("_load_state_dict_post_hooks", HOOKS(ALLOWED_GLOBAL)), \
    SLOT("_load_hook",                  IS(handle_type)), \
    SLOT("_initialize_hook",            IS(handle_type)), \
    /* An RNN writes to the first list at the place that it finds in the second. */ \
    SLOT("_flat_weights",               SCHEMA(.type = &list_type, .claim = CLAIM_OWNED, .each = ONE_OF(WEIGHT, NONE))), \
    SLOT("_flat_weights_names",         LIST_OF(TEXT)), \
    /* torch.jit.script leaves this on its argument. */ \
    SLOT("__overloads__",               INERT)
/* clang-format on */

/* Only forward calls it. */
#define FUNCTION ONE_OF(IS(activation_type), FORWARD_HOOK, INERT)

const type stock_layer_type = {
    "a layer", .state = SCHEMA(.type = &dict_type, .claim = CLAIM_AS_STATE,
                               .attributes = SLOTS(LAYER_SLOTS, SLOT("activation", FUNCTION),
                                                   SLOT("distance_function", FUNCTION), OTHER_NAMES(INERT)))};
const schema layer_instantiation = {.type = &tuple_type, .items = NO_SLOTS, .makes = &stock_layer_type};

/* ---- allowed classes ---- */

#define SETTINGS SCHEMA(.type = &allowed_instance_type, .exact = EXACT_VALUE, .condition = &holds_settings)

/* clang-format off */
#define ALLOWED_SLOTS \
    LAYER_SLOTS, \
    /* load_state_dict calls its `get`, which no attribute or member can supply. */ \
    SLOT("_metadata", ONE_OF(ASKED_INSTANCE, INERT)), \
    /* An RNN copies this one to _all_weights. */ \
    SLOT("all_weights", INERT), \
    /* No loader and no next step calls this method, and many classes keep an enum's member under its name. */ \
    SLOT("type", ONE_OF(ALLOWED_INSTANCE, UNCALLABLE)), \
    /* Settings that nest often have a part called `train`. */ \
    AMONG(layer_methods, ONE_OF(SETTINGS, UNCALLABLE)), \
    AMONG(layer_fields, INERT)
/* clang-format on */

static const slot allowed_attributes[] = {ALLOWED_SLOTS, OTHER_NAMES(KEPT),
                                          NO_NAME(SCHEMA(.reach = REACH_KEPT, .exact = EXACT_SUBJECT)), LAST_SLOT};

#define ALLOWED_DICT(of, exactness)                                                                                    \
    SCHEMA(.type = &(of), .attributes = allowed_attributes, .claim = CLAIM_AS_STATE, .exact = (exactness))
#define OWN_STATE(of, ...) SCHEMA(.type = &(of), .exact = EXACT_SUBJECT, __VA_ARGS__)
#define OWN_ITEM SCHEMA(.reach = REACH_KEPT, .exact = EXACT_SUBJECT)

/* A state from which neither pickle nor a layer can take attributes, so that only a __setstate__ of the class's own has
 * a use for it. */
static const schema own_state = {"plain data, a tensor or an array",
                                 .alternatives = (const schema *const[]){
                                     OWN_STATE(tuple_type, .each = KEPT, .condition = &not_pairs_of_attributes),
                                     OWN_STATE(list_type, .each = KEPT, .condition = &not_pairs_of_attributes),
                                     OWN_STATE(set_type, .each = KEPT, .condition = &not_pairs_of_attributes),
                                     OWN_STATE(none_type, .reach = REACH_INERT),
                                     OWN_STATE(int_type, .reach = REACH_INERT),
                                     OWN_STATE(float_type, .reach = REACH_INERT),
                                     OWN_STATE(text_type, .reach = REACH_INERT),
                                     OWN_STATE(bytes_type, .reach = REACH_INERT),
                                     OWN_STATE(bytearray_type, .reach = REACH_INERT),
                                     OWN_STATE(tensor_type, .reach = REACH_INERT),
                                     OWN_STATE(array_type, .condition = &not_pairs_of_attributes),
                                     NULL,
                                 }};

/* Without a __setstate__, pickle takes the `items` of each half of a pair for attributes. So a half is a dict that
 * fits, or else something that has no `items`. */
#define WITHOUT_ITEMS(of) SCHEMA(.type = &(of), .reach = REACH_KEPT)
static const schema half_of_a_pair = {
    "a dict of attributes, or plain data",
    .alternatives = (const schema *const[]){
        ALLOWED_DICT(mapping_type, EXACT_SUBJECT), WITHOUT_ITEMS(list_type), WITHOUT_ITEMS(tuple_type),
        WITHOUT_ITEMS(set_type), WITHOUT_ITEMS(callable_type), WITHOUT_ITEMS(array_type), NONE, REAL, TEXT, BYTES,
        IS(bytearray_type), IS(tensor_type), IS(plain_value_type), IS(dtype_type), NULL}};

const type allowed_instance_type = {
    "an instance of an allowed class",
    TRAIT_OWN_CODE,
    .state = ONE_OF(ALLOWED_DICT(dict_type, EXACT_NEITHER), ALLOWED_DICT(ordered_dict_type, EXACT_SUBJECT),
                    OWN_STATE(tuple_type, .items = SLOTS(SLOT("dict", KEPT), SLOT("slots", KEPT)),
                              .each = &half_of_a_pair, .condition = &not_pairs_of_attributes),
                    &own_state),
    .item = OWN_ITEM,
    .entry = OWN_ITEM,
};

/* ---- a library's classes that load plainly ---- */

const type library_instance_type = {"an instance of a library's class", TRAIT_OWN_CODE, .is_a = &allowed_instance_type};

/* The next steps of a holder are a stock layer's, or have been read. These slots are what those others look at. */
static const slot holder_attributes[] = {
    /* scikit-learn compares the first with its own, and prints the items of the second. */
    SLOT("_sklearn_version", TEXT),
    SLOT("_kwargs", INERT),
    /* A model of ultralytics' indexes the first, and converts the rest of its last layer, which would ask its members
     * for them. */
    SLOT("model", INERT),
    SLOT("stride", INERT),
    SLOT("strides", INERT),
    SLOT("anchors", INERT),
    SLOT("_modules", MEMBERS(SLOT("stride", NOTHING), SLOT("strides", NOTHING), SLOT("anchors", NOTHING), LAYERS)),
    ALLOWED_SLOTS,
    OWN_METHODS(UNCALLABLE),
    OTHER_NAMES(KEPT),
    LAST_SLOT,
};

/* A leaf's next steps may call anything that it holds, so it has no layers, and holds little that is live. */
static const slot leaf_attributes[] = {
    SLOT("_sklearn_version", TEXT),
    SLOT("_modules", SCHEMA(.type = &mapping_type, .claim = CLAIM_OWNED, .attributes = NO_SLOTS)),
    /* A scheduler's. */
    SLOT("optimizer", ONE_OF(IS(optimizer_type), ALLOWED_INSTANCE, INERT)),
    /* A metric assigns to each attribute that the first names, and calls the functions only to join processes. */
    SLOT("_defaults",
         SCHEMA(.type = &dict_type, .condition = &publicly_named,
                .attributes = SLOTS(AMONG(layer_methods, NOTHING), AMONG(layer_fields, NOTHING), OTHER_NAMES(INERT)))),
    SLOT("_reductions", SCHEMA(.type = &dict_type, .each = ONE_OF(IS(reduction_type), NONE))),
    SLOT("distributed_available_fn", ONE_OF(IS(reduction_type), NONE)),
    LAYER_SLOTS,
    OTHER_NAMES(INERT),
    LAST_SLOT,
};

#define LIBRARY_STATE(slots) SCHEMA(.type = &dict_type, .attributes = (slots), .claim = CLAIM_AS_STATE)
const type library_holder_type = {"an instance that may hold others", TRAIT_OWN_CODE, &library_instance_type,
                                  .state = LIBRARY_STATE(holder_attributes)};
const type library_leaf_type = {"an instance that holds data", TRAIT_OWN_CODE, &library_instance_type,
                                .state = LIBRARY_STATE(leaf_attributes)};

const row layer_rows[] = {
    {"torch.nn.modules.linear", "_LinearWithBias", &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.parallel.data_parallel", "DataParallel", &keepable_type, .instantiation = &layer_instantiation},
    {"torch.nn.modules.module", "_WrappedHook", &keepable_type, .instantiation = BARE_CALL(&wrapped_hook_type)},
    {"torch.utils.hooks", "RemovableHandle", &keepable_type, .instantiation = BARE_CALL(&handle_type)},
    {"torch.nn.utils.weight_norm", "WeightNorm", &keepable_type, .instantiation = BARE_CALL(&weight_hook_type)},
    {"torch.nn.utils.spectral_norm", "SpectralNorm", &keepable_type, .instantiation = BARE_CALL(&spectral_norm_type)},
    {"torch.nn.utils.spectral_norm", "SpectralNormStateDictHook", &keepable_type,
     .instantiation = BARE_CALL(&spectral_save_hook_type)},
    {"torch.nn.utils.spectral_norm", "SpectralNormLoadStateDictPreHook", &keepable_type,
     .instantiation = BARE_CALL(&spectral_load_hook_type)},
    {"torch.nn.utils.prune", "Identity RandomUnstructured L1Unstructured RandomStructured LnStructured CustomFromMask",
     &keepable_type, .instantiation = BARE_CALL(&weight_hook_type)},
    {"torch.nn.utils.prune", "PruningContainer", &keepable_type, .instantiation = BARE_CALL(&pruning_container_type)},
    /* Protocols below 4 fetch torch.tanh and its kin from this class. */
    {"torch._C", "_VariableFunctionsClass", .named_as = &guarded_type},
    LAST_ROW,
};
