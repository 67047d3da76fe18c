#include "rebuild/script.h"

#include "rebuild/objects.h"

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

static bool is_tensor_or_none(value v) {
    const object *o = as_object(v);
    return o != NULL ? o->head.form == FORM_TENSOR || o->head.form == FORM_COMPOSITE : is_none(v);
}

/* libtorch compares no attribute with its declared type, and state_dict calls the `detach` of each buffer. */
value build_script_instance(site *at, object *target, value state) {
    const script_class *class = script_class_of(value_of(target));
    budget *b = at->heap->arena.budget;
    values entries = kind_of(state) == TONGS_DICT && !class->has_custom_state ? contents_of(state) : no_values();
    for (; entries.count > 0; entries = values_after(entries, 2)) {
        if (is_tensor_or_none(entries.at[1])) continue;
        span name = text_of(entries.at[0]);
        if (!budget_work(b, 1 + name.size / 8, at->error)) return NO_VALUE;
        if (map_find(&class->roles, b, name, 0) == NULL) continue;
        report_note(at->report, RULE_UNCHECKED_STATE, at->offset, NULL,
                    "`%.*s` is a parameter or a buffer, and so should be a tensor or None", QUOTED(name));
        break;
    }
    return object_keep_state(at->heap, target, state, at->error) ? value_of(target) : NO_VALUE;
}

value build_early_value(site *at, object *target, value state) {
    if (!is_integer(state) && !is_list(state)) return UNMADE;
    return is_global_among(target->callable, "__main__", "TensorID") ? tensor_by_index(at, state) : state;
}
