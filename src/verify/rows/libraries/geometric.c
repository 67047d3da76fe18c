/* PyTorch Geometric's graphs. Its layers that pass messages have no row: loading one writes a module and imports it. */
#include "verify/rows/surveyed.h"

static const type graph_type = {.name = "a graph"};
static const type key_class = {"a class of keys", TRAIT_KEEPABLE, .is_a = &keepable_type};

/* A storage answers for its attributes from its mapping, and a graph for its own from its storage. */
#define FEATURE ONE_OF(IS(allowed_tensor_type), INERT)
static const type graph_storage_type = {
    "a graph's storage",
    .state = ATTRIBUTES(SLOT("_mapping", OWNED_ATTRIBUTES(OTHER_NAMES(FEATURE))),
                        SLOT("_parent", ONE_OF(NONE, IS(graph_type), ALLOWED_INSTANCE)), OTHER_NAMES(INERT))};

#define STORAGE ONE_OF(IS(graph_storage_type), ALLOWED_INSTANCE)
#define STORAGES SCHEMA(.type = &dict_type, .claim = CLAIM_OWNED, .each = STORAGE)
#define KEY_CLASS ONE_OF(IS(key_class), ALLOWED_GLOBAL)
static const type blank_graph_type = {
    "a graph that takes a state", .is_a = &graph_type,
    .state = ATTRIBUTES(SLOT("_store", STORAGE), SLOT("_global_store", STORAGE), SLOT("_node_store_dict", STORAGES),
                        SLOT("_edge_store_dict", STORAGES), SLOT("_edge_attr_cls", KEY_CLASS),
                        SLOT("_tensor_attr_cls", KEY_CLASS),
                        /* Before 2.0, a graph held its features itself. */
                        SLOT("__num_nodes__", INERT), OTHER_NAMES(INERT))};

const row geometric_rows[] = {
    {"torch_geometric.data.data", "Data", &keepable_type, .instantiation = BARE_CALL(&blank_graph_type)},
    {"torch_geometric.data.hetero_data", "HeteroData", &keepable_type, .instantiation = BARE_CALL(&blank_graph_type)},
    {"torch_geometric.data.temporal", "TemporalData", &keepable_type, .instantiation = BARE_CALL(&blank_graph_type)},
    {"torch_geometric.data.storage", "BaseStorage EdgeStorage GlobalStorage NodeStorage", &guarded_type,
     .instantiation = BARE_CALL(&graph_storage_type)},
    {"torch_geometric.data.storage", "AttrType", ENUM},
    {"torch_geometric.data.storage", "AttrType.EDGE AttrType.NODE AttrType.OTHER", ENUM_MEMBER},
    {"torch_geometric.data.data", "DataEdgeAttr DataTensorAttr", .named_as = &key_class},
    {"torch_geometric.data.graph_store", "EdgeAttr", .named_as = &key_class},
    {"torch_geometric.data.feature_store", "TensorAttr", .named_as = &key_class},
    LAST_ROW,
};
