/* The helpers that TorchScript's pickles name, and the instances of the classes that an archive defines. */
#include "rebuild/script.h"
#include "verify/rows/notation.h"

/* Python wraps each module in a layer, which keeps it in `_c`. A submodule replaces the wrapper's own attribute of the
 * same name, and the wrapper would then call the submodule's methods. */
static const slot script_attributes[] = {SLOT("_c", INERT), AMONG(layer_fields, INERT), OTHER_NAMES(KEPT),
                                         NO_NAME(KEPT), LAST_SLOT};

/* A state that is no dict needs a __setstate__, which is a finding about the source. */
const type script_instance_type = {"an instance of a TorchScript class", .build = build_script_instance,
                                   .state = ONE_OF(SCHEMA(.type = &dict_type, .attributes = script_attributes), KEPT)};

/* In a package, a module may stand wherever a layer may, and its methods and submodules answer as a layer's
 * members do. The wrapper's class hides these dunders. */
const schema script_members_schema = {
    .type = &dict_type,
    .attributes = SLOTS(AMONG(asked_of_layers, NOTHING), AMONG(called_on_weights, NOTHING), OTHER_NAMES(NONE),
                        SLOT("__len__", NONE), SLOT("__iter__", NONE), SLOT("__getitem__", NONE),
                        SLOT("__contains__", NONE), SLOT("__getstate__", NONE), SLOT("__setstate__", NONE))};

static const type early_value_type = {"a TensorID or an IntList", .build = build_early_value,
                                      .state = ONE_OF(INTEGER, LIST_OF(INTEGER))};

#define TYPED_LIST(item) CALL(PASSED_ON, SLOT("items", LIST_OF(item)))

const row script_rows[] = {
    {"torch.jit._pickle", "build_intlist build_boollist", &guarded_type, TYPED_LIST(INTEGER), .make = make_typed_list},
    {"torch.jit._pickle", "build_doublelist", &guarded_type, TYPED_LIST(REAL), .make = make_typed_list},
    {"torch.jit._pickle", "build_tensorlist", &guarded_type, TYPED_LIST(ONE_OF(IS(tensor_type), NONE)),
     .make = make_typed_list},
    {"torch.jit._pickle", "restore_type_tag", &guarded_type, CALL(PASSED_ON, SLOT("value", KEPT), SLOT("type", TEXT)),
     .make = make_tagged_value},
    {"torch.jit._pickle", "build_tensor_from_id", &guarded_type, CALL(PASSED_ON, SLOT("index", INTEGER)),
     .make = make_tensor_by_index},
    /* Only a package's persistent id may use it. */
    {"torch.jit._script", "unpackage_script_module", .named_as = &guarded_type},
    LAST_ROW,
};

const row early_script_rows[] = {
    {"__main__", "TensorID IntList", &keepable_type, .instantiation = BARE_CALL(&early_value_type)},
    LAST_ROW,
};
