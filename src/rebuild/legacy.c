#include "rebuild/legacy.h"

#include "pickle/collection.h"
#include "rebuild/tensors.h"

/* Replaces the items of one level of nested lists by those of the next. */
static bool descend(site *at, value *level, uint64_t length) {
    values lists = contents_of(*level);
    *level = NO_VALUE;
    for (size_t i = 0; i < lists.count; i++) {
        if (kind_of(lists.at[i]) != TONGS_LIST || contents_of(lists.at[i]).count != length)
            return MALFORMED(at->error, 0, "a tensor's nested lists are ragged");
        if (!collection_add(at->heap, level, TONGS_LIST, contents_of(lists.at[i]), at->error)) return false;
    }
    return true;
}

value tensor_from_lists(site *at, const call_parts *call) {
    if (!VALUES_ARE(call->arguments, 0, is_list)) return wrong_arguments(at, call);
    tongs_dtype dtype;
    dtype_of_tensor_class(global_name(as_global(call->callee)), &dtype);
    if (call->arguments.count == 0) return empty_tensor(at->heap, dtype, at->error);
    value level = call->tuple, sizes = NO_VALUE;
    /* One level too many is gathered, for read_dimensions to refuse. */
    while (kind_of(nth(contents_of(level), 0)) == TONGS_LIST &&
           contents_of(sizes).count <= at->heap->arena.budget->limit.dimensions) {
        size_t length = contents_of(contents_of(level).at[0]).count;
        if (!list_push(at->heap, &sizes, value_small((int64_t)length), at->error) || !descend(at, &level, length))
            return NO_VALUE;
    }
    size_t rank;
    const uint64_t *shape = read_dimensions(at->heap, sizes, &rank, at->error);
    return shape != NULL ? tensor_of_numbers(at->heap, dtype, contents_of(level), shape, rank, at->error) : NO_VALUE;
}

value storage_from_list(site *at, const call_parts *call) {
    if (!VALUES_ARE(call->arguments, 0, is_list)) return wrong_arguments(at, call);
    tongs_dtype dtype;
    dtype_of_storage_class(global_name(as_global(call->callee)), &dtype);
    values numbers = contents_of(nth(call->arguments, 0));
    uint64_t count = numbers.count;
    const tongs_tensor *t = as_tensor(tensor_of_numbers(at->heap, dtype, numbers, &count, 1, at->error));
    value made =
        t != NULL ? storage_value(at->heap, tongs_storage_retain(t->storage), dtype, NO_VALUE, at->error) : NO_VALUE;
    return exists(made) && view_of(at->heap, made, at->error) != NULL ? made : NO_VALUE;
}

value rebuild_v1(site *at, const call_parts *call) {
    if (call->arguments.count != 4) return wrong_arguments(at, call);
    return early_tensor_from_arguments(at->heap, call->arguments.at, TONGS_FLOAT32, at->error);
}

value make_variable(site *at, const call_parts *call) {
    value data = nth(call->arguments, 0), requires_grad = nth(call->arguments, 1);
    bool is_parameter = is_global_among(call->callee, "torch.nn.parameter", "Parameter");
    if (!VALUES_ARE(call->arguments, 0, is_tensor, is_integer) || (exists(requires_grad) && !is_parameter))
        return wrong_arguments(at, call);
    object *o = exists(data) ? tensor_copy(at->heap, data, at->error)
                             : as_object(empty_tensor(at->heap, TONGS_FLOAT32, at->error));
    if (o == NULL ||
        !tensor_finish(at, o, exists(requires_grad) ? requires_grad : value_bool(is_parameter), NONE_VALUE))
        return NO_VALUE;
    if (is_parameter) tensor_make_parameter(o);
    return value_of(o);
}

static bool take_view(site *at, object *target, value from) {
    if (as_tensor(from) == NULL) return exists(from) && MALFORMED(at->error, 0, "a Variable's data is not a tensor");
    tongs_tensor *t = tensor_of(target);
    uint8_t role = t->role;
    if (t != as_tensor(from)) *t = *as_tensor(from);
    t->role = role;
    return true;
}

static bool set_storage(site *at, object *target, const value arguments[4]) {
    const tongs_tensor *old = tensor_of(target);
    value made = early_tensor_from_arguments(at->heap, arguments, (tongs_dtype)old->dtype, at->error);
    if (exists(made) && (as_tensor(made)->dtype != old->dtype || (old->flags & ~TONGS_TENSOR_REQUIRES_GRAD) != 0))
        return MALFORMED(at->error, 0, "a tensor is set to a storage of another dtype, or keeps a lazy bit");
    return take_view(at, target, made);
}

static bool take_state(site *at, object *target, values s) {
    switch (s.count) {
    case 3: return tensor_finish(at, target, s.at[0], s.at[2]);
    case 4: return set_storage(at, target, s.at);
    case 5: return take_view(at, target, s.at[0]) && tensor_finish(at, target, s.at[3], s.at[2]);
    default: return MALFORMED(at->error, 0, "a tensor's state is not a tuple of 3, 4 or 5 items");
    }
}

value build_tensor(site *at, object *target, value state) {
    return take_state(at, target, tuple_items(state)) ? value_of(target) : NO_VALUE;
}

value make_no_backend(site *at, const call_parts *call) {
    (void)at;
    return call->arguments.count == 0 ? NONE_VALUE : UNMADE;
}
