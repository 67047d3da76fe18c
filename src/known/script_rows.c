/* The helpers that TorchScript's pickles name. An archive's own classes come from its source, not from here. */
#include "known/table.h"

static value first_argument(judge *j, const known_call *call) {
    (void)j;
    return call->arguments.at[0];
}

/* In the model.json era a tensor is an index into that file's table. */
static value tensor_by_index(judge *j, value index) {
    return j->scope->dialect == DIALECT_EARLY_SCRIPT && j->scope->resolve != NULL ? j->scope->resolve(j, index) : UNFIT;
}

static value call_tensor_by_index(judge *j, const known_call *call) {
    return tensor_by_index(j, call->arguments.at[0]);
}

/* The first builds wrote instances of two classes instead, with the index or the list as their state. */
static value build_early_value(judge *j, object *target, value state) {
    return is_known_as(target->callable, "TensorID") ? tensor_by_index(j, state) : state;
}

const row script_rows[] = {
    {"torch.jit._pickle", "build_intlist build_doublelist build_boollist build_tensorlist", FUNCTION, "l",
     .make = first_argument},
    {"torch.jit._pickle", "restore_type_tag", FUNCTION, "a s", .make = first_argument},
    {"torch.jit._pickle", "build_tensor_from_id", FUNCTION, "i", .make = call_tensor_by_index},
    /* Only a package's persistent id may use it. */
    {"torch.jit._script", "unpackage_script_module", .uses = 0},
    {0},
};

const row early_script_row = {"__main__", "TensorID IntList", USE_NAMED | USE_NEW,
                              "",         .state = "i|l",     .build = build_early_value};
