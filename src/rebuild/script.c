#include "rebuild/script.h"

value make_typed_list(site *at, const call_parts *call) {
    (void)at;
    return VALUES_ARE(call->arguments, 1, is_list) ? call->arguments.at[0] : UNMADE;
}

value make_tagged_value(site *at, const call_parts *call) {
    (void)at;
    return VALUES_ARE(call->arguments, 2, exists, is_string) ? call->arguments.at[0] : UNMADE;
}

static value tensor_by_index(site *at, value index) {
    return at->dialect == DIALECT_EARLY_SCRIPT ? at->resolve(at, index) : UNMADE;
}

value make_tensor_by_index(site *at, const call_parts *call) {
    return VALUES_ARE(call->arguments, 1, is_integer) ? tensor_by_index(at, call->arguments.at[0]) : UNMADE;
}

value build_early_value(site *at, object *target, value state) {
    if (!is_integer(state) && !is_list(state)) return UNMADE;
    return is_global_among(target->callable, "__main__", "TensorID") ? tensor_by_index(at, state) : state;
}
