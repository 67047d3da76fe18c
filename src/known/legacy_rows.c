/* The forms in which PyTorch pickled storages, tensors, Variables and Parameters before 1.0. */
#include "known/tensors.h"
#include "pickle/collection.h"
#include "tensor/dtype.h"

bool dtype_of_tensor_class(span name, tongs_dtype *dtype) {
    span ending = SPAN("Tensor");
    *dtype = TONGS_FLOAT32;
    return span_equal(name, ending) ||
           (span_ends(name, ending) && dtype_from_stem(span_head(name, name.size - ending.size), dtype));
}

static bool names_a_tensor_class(span name) {
    tongs_dtype dtype;
    return dtype_of_tensor_class(name, &dtype);
}

static bool names_a_storage_class(span name) {
    tongs_dtype dtype;
    return dtype_of_storage_class(name, &dtype);
}

/* Replaces the items of one level of nested lists by those of the next. */
static bool descend(judge *j, value *level, uint64_t length) {
    values lists = contents_of(*level);
    *level = NO_VALUE;
    for (size_t i = 0; i < lists.count; i++) {
        if (kind_of(lists.at[i]) != TONGS_LIST || contents_of(lists.at[i]).count != length)
            return MALFORMED(j->error, 0, "a tensor's nested lists are ragged");
        if (!collection_add(j->heap, level, TONGS_LIST, contents_of(lists.at[i]), j->error)) return false;
    }
    return true;
}

static value tensor_from_lists(judge *j, const known_call *call) {
    tongs_dtype dtype;
    dtype_of_tensor_class(global_name(as_global(call->callee)), &dtype);
    if (call->arguments.count == 0) return empty_tensor(j->heap, dtype, j->error);
    value level = call->tuple, sizes = NO_VALUE;
    /* One level too many is gathered, for read_dimensions to refuse. */
    while (kind_of(nth(contents_of(level), 0)) == TONGS_LIST &&
           contents_of(sizes).count <= j->heap->arena.budget->limit.dimensions) {
        size_t length = contents_of(contents_of(level).at[0]).count;
        if (!list_push(j->heap, &sizes, value_small((int64_t)length), j->error) || !descend(j, &level, length))
            return NO_VALUE;
    }
    size_t rank;
    const uint64_t *shape = read_dimensions(j->heap, sizes, &rank, j->error);
    return shape != NULL ? tensor_of_numbers(j->heap, dtype, contents_of(level), shape, rank, j->error) : NO_VALUE;
}

static value storage_from_list(judge *j, const known_call *call) {
    tongs_dtype dtype;
    dtype_of_storage_class(global_name(as_global(call->callee)), &dtype);
    values numbers = contents_of(nth(call->arguments, 0));
    uint64_t count = numbers.count;
    const tongs_tensor *t = as_tensor(tensor_of_numbers(j->heap, dtype, numbers, &count, 1, j->error));
    value made =
        t != NULL ? storage_value(j->heap, tongs_storage_retain(t->storage), dtype, NO_VALUE, j->error) : NO_VALUE;
    return exists(made) && view_of(j->heap, made, j->error) != NULL ? made : NO_VALUE;
}

static value rebuild_v1(judge *j, const known_call *call) {
    return early_tensor_from_arguments(j->heap, call->arguments.at, TONGS_FLOAT32, j->error);
}

static value make_variable(judge *j, const known_call *call) {
    value data = nth(call->arguments, 0), requires_grad = nth(call->arguments, 1);
    bool is_parameter = is_known_as(call->callee, "Parameter");
    object *o =
        exists(data) ? tensor_copy(j->heap, data, j->error) : as_object(empty_tensor(j->heap, TONGS_FLOAT32, j->error));
    if (o == NULL || !tensor_finish(j, o, exists(requires_grad) ? requires_grad : value_bool(is_parameter), NONE_VALUE))
        return NO_VALUE;
    if (is_parameter) tensor_make_parameter(o);
    return value_of(o);
}

static bool take_view(judge *j, object *target, value from) {
    if (as_tensor(from) == NULL) return exists(from) && MALFORMED(j->error, 0, "a Variable's data is not a tensor");
    tongs_tensor *t = target->native;
    uint8_t role = t->role;
    if (t != as_tensor(from)) *t = *as_tensor(from);
    t->role = role;
    return true;
}

static bool set_storage(judge *j, object *target, const value arguments[4]) {
    const tongs_tensor *old = target->native;
    value made = early_tensor_from_arguments(j->heap, arguments, (tongs_dtype)old->dtype, j->error);
    if (exists(made) && (as_tensor(made)->dtype != old->dtype || (old->flags & ~TONGS_TENSOR_REQUIRES_GRAD) != 0))
        return MALFORMED(j->error, 0, "a tensor is set to a storage of another dtype, or keeps a lazy bit");
    return take_view(j, target, made);
}

value tensor_build(judge *j, object *target, value state) {
    values s = tuple_items(state);
    bool ok = s.count == 4   ? set_storage(j, target, s.at)
              : s.count == 5 ? take_view(j, target, s.at[0]) && tensor_finish(j, target, s.at[3], s.at[2])
              : s.count == 3 ? tensor_finish(j, target, s.at[0], s.at[2])
                             : MALFORMED(j->error, 0, "a tensor's state is not a tuple of 3, 4 or 5 items");
    return ok ? value_of(target) : NO_VALUE;
}

static value no_backend(judge *j, const known_call *call) {
    (void)j;
    (void)call;
    return NONE_VALUE;
}

#define TENSOR_CLASS (CLASS | USE_NEW | USE_AS_TENSOR)

const row legacy_rows[] = {
    /* An integer argument would ask for uninitialised memory. */
    {"torch torch.cuda", NULL, TENSOR_CLASS, "l?", storage_from_list, .covers = names_a_storage_class},
    {"torch torch.cuda", NULL, TENSOR_CLASS, "l?", tensor_from_lists, .covers = names_a_tensor_class},
    {"torch.sparse torch.cuda.sparse", NULL, USE_NAMED, .covers = names_a_tensor_class},
    {"torch._utils", "_rebuild_tensor", FUNCTION | USE_AS_TENSOR, "a a a a", .make = rebuild_v1},
    {"torch.nn.parameter", "Parameter", TENSOR_CLASS, "T?|T i", .make = make_variable},
    {"torch.autograd.variable", "Variable", TENSOR_CLASS, "T?", .make = make_variable},
    {"torch.nn.backends.thnn", "_get_thnn_function_backend", FUNCTION, "", .make = no_backend},
    {0},
};
