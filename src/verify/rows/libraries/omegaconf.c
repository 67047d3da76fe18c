/* omegaconf's containers and nodes, which Lightning and Hydra keep settings in. */
#include "verify/library_conditions.h"
#include "verify/rows/libraries.h"

/* A container makes Dict[key_type, element_type] when it is loaded, which would compile any text. */
#define HINT ONE_OF(NONE, SCHEMA(.type = &keepable_type), ALLOWED_GLOBAL)
#define METADATA_SLOTS                                                                                                 \
    SLOT("ref_type", HINT), SLOT("object_type", HINT), SLOT("optional", INERT), SLOT("key", KEY),                      \
        SLOT("flags", INERT), SLOT("flags_root", INTEGER), SLOT("resolver_cache", INERT)

/* It loads plainly, as a library's holder does, so it also fits the `_metadata` of a node that a policy allows. */
static const type metadata_type = {"a node's metadata", .is_a = &allowed_instance_type,
                                   .state =
                                       ATTRIBUTES(METADATA_SLOTS, SLOT("key_type", HINT), SLOT("element_type", HINT))};

static const type node_type = {.name = "a node of settings"};

#define SETTING_TEXT SCHEMA(.type = &text_type, .condition = &plainly_resolved, .condition_steps = count_setting_bytes)
#define NODE ONE_OF(IS(node_type), ALLOWED_INSTANCE)
#define NODE_SLOTS                                                                                                     \
    SLOT("_metadata", ONE_OF(IS(metadata_type), ALLOWED_INSTANCE)),                                                    \
        SLOT("_parent", ONE_OF(NONE, IS(node_type), ALLOWED_INSTANCE)), SLOT("_flags_cache", INERT)

static const type value_node_type = {
    "a setting", .is_a = &node_type,
    .state = OWNED_ATTRIBUTES(NODE_SLOTS, SLOT("_val", ONE_OF(ALLOWED_INSTANCE, SETTING_TEXT, INERT)),
                              SLOT("enum_type", HINT), SLOT("fields", INERT))};
/* It answers for its attributes from its content. */
static const type container_node_type = {
    "a container of settings", .is_a = &node_type,
    .state = OWNED_ATTRIBUTES(NODE_SLOTS,
                              SLOT("_content", ONE_OF(OWNED_ATTRIBUTES(OTHER_NAMES(NODE), NO_NAME(NODE)),
                                                      SCHEMA(.type = &list_type, .claim = CLAIM_OWNED, .each = NODE),
                                                      IS(node_type), NONE, SETTING_TEXT)))};

const row omegaconf_rows[] = {
    /* Lightning keeps these two classes, to say what its settings were. */
    {"omegaconf.dictconfig", "DictConfig", &keepable_type, .instantiation = BARE_CALL(&container_node_type)},
    {"omegaconf.listconfig", "ListConfig", &keepable_type, .instantiation = BARE_CALL(&container_node_type)},
    {"omegaconf.base", "UnionNode", &guarded_type, .instantiation = BARE_CALL(&container_node_type)},
    {"omegaconf.base", "Metadata ContainerMetadata", &allowed_global_type, .instantiation = BARE_CALL(&metadata_type)},
    {"omegaconf.nodes", "AnyNode BooleanNode BytesNode EnumNode FloatNode IntegerNode PathNode StringNode",
     &guarded_type, .instantiation = BARE_CALL(&value_node_type)},
    LAST_ROW,
};

/* Calling one of these raises an exception. */
const row typing_rows[] = {{"typing", "Any Dict List", .named_as = &keepable_type}, LAST_ROW};
