/* PyTorch's reconstructors of dense tensors, and the small values around them. */
#include "known/globals.h"
#include "known/objects.h"
#include "known/tensors.h"
#include "known/torch_names.h"
#include "pickle/collection.h"
#include "pickle/describe.h"
#include "tensor/dtype.h"

static const char *const tensor_methods[] = {TENSOR_METHODS NULL};

COLD static value wrong_arguments(judge *j, const known_call *call) {
    return JUDGE_FAULT(j, "a tensor has wrong arguments: %s", describe_call(call->callee, call->tuple).text);
}

static bool apply_metadata(tongs_tensor *t, value metadata) {
    values entries = contents_of(metadata);
    for (size_t i = 0; i < entries.count; i += 2) {
        bool conjugates = is_text(entries.at[i], "conj");
        /* PyTorch looks only for the key, so a false value would mislead. */
        if (!(conjugates || is_text(entries.at[i], "neg")) || !is_true(entries.at[i + 1])) return false;
        t->flags |= conjugates ? TONGS_TENSOR_CONJUGATE : TONGS_TENSOR_NEGATIVE;
    }
    return !exists(metadata) || is_none(metadata) || kind_of(metadata) == TONGS_DICT;
}

/* `fixed` counts the arguments before the optional metadata. */
FLATTENED static value rebuild(judge *j, const known_call *call, size_t fixed, const tongs_dtype *dtype) {
    values a = call->arguments;
    if ((a.count != fixed && a.count != fixed + 1) || is_guarded(call->tuple)) return wrong_arguments(j, call);
    object *o = as_object(tensor_from_arguments(j->heap, a.at, dtype, j->error));
    if (o == NULL || !tensor_finish(j, o, a.at[4], a.at[5])) return NO_VALUE;
    return apply_metadata(o->native, nth(a, fixed)) ? value_of(o) : wrong_arguments(j, call);
}

static value rebuild_v2(judge *j, const known_call *call) { return rebuild(j, call, 6, NULL); }

static value rebuild_v3(judge *j, const known_call *call) {
    tongs_dtype dtype;
    return dtype_of_global(nth(call->arguments, 6), &dtype) ? rebuild(j, call, 7, &dtype) : wrong_arguments(j, call);
}

static value rebuild_meta(judge *j, const known_call *call) {
    const value *a = call->arguments.at;
    tongs_dtype dtype;
    dtype_of_global(a[0], &dtype);
    object *o = as_object(meta_tensor(j->heap, dtype, a[1], a[2], j->error));
    return o != NULL && tensor_finish(j, o, a[3], NONE_VALUE) ? value_of(o) : NO_VALUE;
}

static value cast(judge *j, const tongs_tensor *t, tongs_dtype dtype) {
    uint8_t *bytes;
    uint64_t size = saturating_multiply(t->size / tongs_dtype_size((tongs_dtype)t->dtype), tongs_dtype_size(dtype));
    source *s = source_allocate(j->heap->arena.budget, size, &bytes, j->error);
    if (!heap_own_source(j->heap, s, j->error) || !budget_work(j->heap->arena.budget, size / 2, j->error))
        return NO_VALUE;
    if (tongs_tensor_read_as(t, dtype, 0, bytes, (size_t)size, 0, j->error) != TONGS_OK) {
        if (j->error->status == TONGS_E_ARGUMENT) j->error->status = TONGS_E_UNSUPPORTED;
        return NO_VALUE;
    }
    value storage = storage_over(j->heap, source_whole(s), dtype, false, j->error);
    return tensor_value(j->heap, storage, &(geometry){dtype, 0, t->rank, t->shape, NULL}, j->error);
}

/* NumPy has no bfloat16, so such a tensor was saved wider than it is. */
static value rebuild_on_device(judge *j, const known_call *call) {
    const value *a = call->arguments.at;
    tongs_dtype dtype;
    dtype_of_global(a[1], &dtype);
    bool is_as_saved = as_tensor(a[0])->dtype == dtype;
    object *o = is_as_saved ? tensor_copy(j->heap, a[0], j->error) : as_object(cast(j, as_tensor(a[0]), dtype));
    if (o == NULL || !tensor_finish(j, o, a[3], NONE_VALUE)) return NO_VALUE;
    ((tongs_tensor *)o->native)->device = published(text_of(a[2]));
    /* Python may return the very tensor that it was given, so that a state for one would change both. */
    node_of(a[0])->flags |= NODE_BUILT;
    o->head.flags |= NODE_BUILT | (node_of(a[0])->flags & NODE_FROZEN);
    return value_of(o);
}

static bool is_composite(value v) {
    return shown_kind(v) == TONGS_OBJECT && row_of(v) != NULL && (row_of(v)->uses & USE_AS_TENSOR) != 0;
}

static bool replaces_data(const budget *b, value attributes) {
    return exists(dict_find(b, attributes, SPAN("data"))) || exists(dict_find(b, attributes, SPAN("real"))) ||
           exists(dict_find(b, attributes, SPAN("imag")));
}

/* A jagged tensor repeats its parts in its state, each after an underscore. */
static value without_own_parts(judge *j, const object *tensor, value attributes) {
    value kept = make_collection(j->heap, TONGS_DICT, j->error);
    for (values entries = contents_of(attributes); exists(kept) && entries.count > 0;
         entries = values_after(entries, 2)) {
        span name = text_of(entries.at[0]);
        bool is_part = span_among(name, "_values _offsets _lengths") &&
                       is_same(dict_find(j->heap->arena.budget, tensor->state, span_after(name, 1)), entries.at[1]);
        if (!is_part && !collection_add(j->heap, &kept, TONGS_DICT, (values){entries.at, 2}, j->error)) return NO_VALUE;
    }
    return kept;
}

/* As _set_obj_state: setattr with each key of a dict, or of a pair of dicts. */
static bool set_attributes(judge *j, object *tensor, value state) {
    values parts = tuple_items(state).count == 2 ? tuple_items(state) : (values){&state, 1};
    tensor->head.flags |= NODE_BUILT;
    for (size_t i = 0; i < parts.count; i++) {
        value part = parts.at[i];
        if (is_none(part)) continue;
        if (is_known_as(tensor->callable, "_rebuild_njt") && kind_of(part) == TONGS_DICT &&
            !exists(part = without_own_parts(j, tensor, part)))
            return false;
        if (replaces_data(j->heap->arena.budget, part))
            return MALFORMED(j->error, 0, "a tensor's state replaces its data");
        if (!budget_work(j->heap->arena.budget, (uint64_t)contents_of(part).count * 64, j->error)) return false;
        /* A class outside the table may take any state, and is judged where it is named. */
        bool is_foreign = tensor->label == NULL && row_of(tensor->callable) == NULL;
        const char *own_parts = is_known_as(tensor->callable, "_rebuild_njt") ? "_offsets _lengths" : "";
        if (kind_of(part) == TONGS_DICT
                ? !attributes_fit(part, tensor_methods) || !jagged_attributes_fit(part, own_parts)
                : !is_foreign)
            judge_note(j, RULE_UNCHECKED_STATE, NO_VALUE, "gives a tensor a state that could shadow a method");
        bool is_empty = kind_of(part) == TONGS_DICT && contents_of(part).count == 0;
        if (!is_empty && !object_keep_state(j->heap, tensor, part, j->error)) return false;
    }
    return true;
}

static value rebuild_parameter(judge *j, const known_call *call) {
    values a = call->arguments;
    object *o = as_object(a.at[0]);
    if (as_tensor(a.at[0]) != NULL) {
        o = tensor_copy(j->heap, a.at[0], j->error);
        if (o == NULL || !tensor_finish(j, o, a.at[1], a.at[2])) return NO_VALUE;
        tensor_make_parameter(o);
    } else if (!is_composite(a.at[0]) || contents_of(a.at[2]).count > 0) {
        return shown_kind(a.at[0]) == TONGS_OBJECT ? UNFIT : wrong_arguments(j, call);
    }
    return a.count < 4 || set_attributes(j, o, a.at[3]) ? value_of(o) : NO_VALUE;
}

/* (function, class, arguments, state): the function is called, whatever it is. */
static value rebuild_from_type(judge *j, const known_call *call) {
    values a = call->arguments;
    if (a.count != 4 || kind_of(a.at[2]) != TONGS_TUPLE || (as_global(a.at[0]) == NULL && as_object(a.at[0]) == NULL))
        return wrong_arguments(j, call);
    value class = a.at[1], made = judge_call(j, ACTION_CALL, a.at[0], a.at[2], NO_VALUE);
    if (!exists(made)) return made;
    bool is_stock = is_known_as(class, "Tensor Parameter Buffer NestedTensor");
    if ((as_tensor(made) == NULL && !is_composite(made)) || as_global(class) == NULL ||
        (!is_stock && row_of(class) != NULL) || is_guarded(a.at[3]))
        return UNFIT;
    /* Python may give the state to `made` itself. The older function keeps the file's very dict as __dict__, and such
     * a tensor is frozen too, since a further attribute would change that dict. */
    node_of(made)->flags |= NODE_BUILT;
    bool keeps_dict = is_known_as(call->callee, "_rebuild_from_type") && kind_of(a.at[3]) == TONGS_DICT;
    if ((node_of(made)->flags & NODE_FROZEN) != 0 || (keeps_dict && !dict_take(a.at[3], DICT_AS_ATTRIBUTES)))
        return UNFIT;
    object *o = as_tensor(made) != NULL ? tensor_copy(j->heap, made, j->error) : as_object(made);
    if (o == NULL) return NO_VALUE;
    if (keeps_dict) o->head.flags |= NODE_FROZEN;
    if (as_tensor(made) != NULL && is_known_as(class, "Parameter")) tensor_make_parameter(o);
    if (as_tensor(made) != NULL && !is_stock) {
        o->label = NULL;
        o->callable = class;
    }
    return set_attributes(j, o, a.at[3]) ? value_of(o) : NO_VALUE;
}

/* The bytes are a whole checkpoint, which PyTorch loads without restriction. */
static value load_from_bytes(judge *j, const known_call *call) {
    return j->scope->open_nested(j, NESTED_CHECKPOINT, call->arguments.at[0]);
}

static value make_size(judge *j, const known_call *call) {
    object *o = instance_new(j, call, TONGS_TUPLE);
    if (o == NULL) return NO_VALUE;
    o->arguments = NO_VALUE;
    o->items = make_tuple(j->heap, contents_of(call->arguments.at[0]), j->error);
    return exists(o->items) ? value_of(o) : NO_VALUE;
}

/* It is a `str` to Python, and so could be a key that means something. No such key looks like a version. */
static value make_version(judge *j, const known_call *call) {
    span text = text_of(call->arguments.at[0]);
    bool is_version = text.size > 0 && text.size < 128 && is_digit(text.data[0]) && !span_contains(text, SPAN("_"));
    return is_version ? value_of(instance_new(j, call, TONGS_OBJECT)) : call->arguments.at[0];
}

static bool names_a_dtype(span name) {
    tongs_dtype dtype;
    bool is_narrow =
        (span_starts(name, SPAN("uint")) && name.size == 5) || (span_starts(name, SPAN("int")) && name.size == 4);
    return dtype_from_name(name, &dtype) ||
           (is_narrow && name.data[name.size - 1] >= '1' && name.data[name.size - 1] <= '7');
}

/* The named tuples that operators return. Their module holds functions and other modules too. */
static bool names_a_return_type(span name) {
    if (span_ends(name, SPAN("_out"))) name.size -= strlen("_out");
    if (span_accept(&name, SPAN("linalg_")))
        return span_among(name, "cholesky_ex eig eigh inv_ex ldl_factor ldl_factor_ex lstsq lu lu_factor lu_factor_ex "
                                "qr slogdet solve_ex svd");
    return span_among(name, "aminmax cummax cummin frexp geqrf histogram histogramdd kthvalue lu_unpack max median min "
                            "mode nanmedian qr slogdet sort svd topk triangular_solve");
}

#define TENSOR_FUNCTION (FUNCTION | USE_AS_TENSOR)

const row tensor_rows[] = {
    {"torch._utils", "_rebuild_tensor_v2", TENSOR_FUNCTION, .make = rebuild_v2},
    {"torch._utils", "_rebuild_tensor_v3", TENSOR_FUNCTION, .make = rebuild_v3},
    {"torch._utils", "_rebuild_parameter", TENSOR_FUNCTION, "a i a", .make = rebuild_parameter},
    {"torch._utils", "_rebuild_parameter_with_state", TENSOR_FUNCTION, "a i a a", .make = rebuild_parameter},
    {"torch._utils", "_rebuild_meta_tensor_no_storage", TENSOR_FUNCTION, "D h h i", .make = rebuild_meta},
    {"torch._utils", "_rebuild_device_tensor_from_cpu_tensor _rebuild_device_tensor_from_numpy _rebuild_xla_tensor",
     TENSOR_FUNCTION, "T D s i", .make = rebuild_on_device},
    {"torch._tensor torch.tensor", "_rebuild_from_type _rebuild_from_type_v2", TENSOR_FUNCTION,
     .make = rebuild_from_type},
    {"torch.storage", "_load_from_bytes", TENSOR_FUNCTION, "y", .make = load_from_bytes},
    {"torch", "Size", CLASS | USE_NEW, "h", .make = make_size},
    {"torch", "device", CLASS, .arguments = "s o?"},
    {"torch", NULL, USE_NAMED, .covers = names_a_dtype},
    {"torch",
     "per_tensor_affine per_channel_affine per_tensor_symmetric per_channel_symmetric per_channel_affine_float_qparams "
     "contiguous_format preserve_format channels_last channels_last_3d",
     .uses = USE_NAMED},
    /* A memory format is pickled as an attribute of the module `torch`, which is reached through another. */
    {"torch._utils", "torch", .uses = 0},
    {"torch._utils", "torch.contiguous_format torch.preserve_format torch.channels_last torch.channels_last_3d",
     .uses = USE_NAMED},
    {"torch.return_types", NULL, CLASS, "t d", .covers = names_a_return_type},
    {"torch.nn.utils.rnn", "PackedSequence", USE_NAMED | USE_NEW, .arguments = "T T n? n?|T T T T"},
    {"torch.serialization", "_get_layout", FUNCTION, .arguments = "s"},
    {"torch.storage", "TypedStorage _TypedStorage UntypedStorage _UntypedStorage", .uses = USE_NAMED},
    {"torch.nn.parameter", "Buffer", .uses = USE_NAMED},
    {"torch.nn.parameter", "UninitializedParameter UninitializedBuffer", CLASS, .arguments = "i?"},
    {"torch.torch_version", "TorchVersion", USE_NAMED | USE_NEW, "s", .make = make_version},
    {0},
};
