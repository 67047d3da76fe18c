#include "rebuild/actions.h"

#include "pickle/collection.h"
#include "rebuild/legacy.h"
#include "rebuild/numpy.h"
#include "rebuild/numpy_dtype.h"

/* An fx module is made from its own __dict__, which as its state gives the names of its state_dict(). */
static bool move_fx_attributes(site *at, object *o, values arguments) {
    if (!span_starts(class_of(o->callable), SPAN("torch.fx.graph_module.reduce_")) || !is_dict(nth(arguments, 0)))
        return true;
    if (!object_keep_state(at->heap, o, arguments.at[0], at->error)) return false;
    return set_arguments(at->heap, o, make_tuple(at->heap, values_after(arguments, 1), at->error), at->error);
}

/* StyleGAN makes an object from one dict, which has the source of its class and, under `state`, its __dict__. */
static bool move_persistent_attributes(site *at, object *o, values arguments) {
    heap *h = at->heap;
    if (!is_global_among(o->callable, "torch_utils.persistence", "_reconstruct_persistent_obj") || arguments.count != 1)
        return true;
    value attributes = dict_find(h->arena.budget, arguments.at[0], SPAN("state"));
    if (kind_of(arguments.at[0]) != TONGS_DICT || kind_of(attributes) != TONGS_DICT) return true;
    values entries = contents_of(arguments.at[0]);
    if (!budget_work(h->arena.budget, entries.count, at->error)) return false;
    value rest = make_collection(h, TONGS_DICT, at->error);
    if (!exists(rest) || !object_keep_state(h, o, attributes, at->error)) return false;
    for (; entries.count > 0; entries = values_after(entries, 2)) {
        if (is_text(entries.at[0], "state")) continue;
        if (!collection_add(h, &rest, TONGS_DICT, (values){entries.at, 2}, at->error)) return false;
    }
    return set_arguments(h, o, make_tuple(h, (values){&rest, 1}, at->error), at->error);
}

value rebuild_plain_call(site *at, const call_parts *call, const script_class *class) {
    value array = make_dill_array(at, call);
    if (is_unmade(array)) array = make_jax_array(at, call);
    if (!is_unmade(array)) return array;
    object *o = instance_new(at, call);
    if (o == NULL) return NO_VALUE;
    if (exists(call->keywords)) {
        object_parts *parts = own_parts(at->heap, o, at->error);
        if (parts == NULL) return NO_VALUE;
        parts->keywords = call->keywords;
    }
    ((instance_object *)o)->script_class = class;
    if (!move_fx_attributes(at, o, call->arguments)) return NO_VALUE;
    return move_persistent_attributes(at, o, call->arguments) ? value_of(o) : NO_VALUE;
}

static value first_state(site *at, object *target, value state, builder *own) {
    switch (target->head.form) {
    case FORM_DTYPE: return build_dtype(at, target, state);
    case FORM_TENSOR: return build_tensor(at, target, state);
    case FORM_AWAITED_ARRAY: return build_array(at, target, state);
    case FORM_STORAGE: return REBUILD_FAULT(at, "a storage is given a state");
    case FORM_COMPOSITE: return REBUILD_FAULT(at, "a tensor that is made of parts is given a state");
    default: break;
    }
    if (own != NULL) return own(at, target, state);
    return object_keep_state(at->heap, target, state, at->error) ? value_of(target) : NO_VALUE;
}

value rebuild_state(site *at, object *target, value state, builder *own) {
    bool is_first = (target->head.flags & NODE_FINAL) == 0;
    target->head.flags |= NODE_FINAL;
    if (!is_first && holds_elements(target)) return REBUILD_FAULT(at, "a tensor is given a second state");
    if (!is_first && target->head.form == FORM_DTYPE)
        return REBUILD_FAULT(at, "a dtype is changed after it was used or given a state, or is NumPy's shared one");
    value built = is_first ? first_state(at, target, state, own) : UNMADE;
    if (!is_unmade(built)) return built;
    if (target->head.form == FORM_AWAITED_ARRAY) target->head.form = FORM_BARE; /* it will never be one */
    return object_keep_state(at->heap, target, state, at->error) ? UNMADE : NO_VALUE;
}

bool rebuild_items(site *at, action_kind kind, value target, values items) {
    object *o = as_object(target);
    if (o == NULL || holds_elements(o) || o->head.shown_as == TONGS_TUPLE)
        return MALFORMED(at->error, 0, "an item is assigned into a tensor, a storage, a size or a bytearray");
    return object_add(at->heap, o, kind == ACTION_ASSIGN ? TONGS_DICT : TONGS_LIST, items, at->error);
}
