#include "rebuild/dense.h"

#include "pickle/collection.h"
#include "rebuild/tensors.h"
#include "tensor/dtype.h"

static bool apply_metadata(tongs_tensor *t, value metadata) {
    if (!is_dict(metadata)) return !exists(metadata) || is_none(metadata);
    values entries = contents_of(metadata);
    for (size_t i = 0; i < entries.count; i += 2) {
        bool conjugates = is_text(entries.at[i], "conj");
        /* PyTorch looks only for the key, so a false value would mislead. */
        if (!(conjugates || is_text(entries.at[i], "neg")) || !is_true(entries.at[i + 1])) return false;
        t->flags |= conjugates ? TONGS_TENSOR_CONJUGATE : TONGS_TENSOR_NEGATIVE;
    }
    return true;
}

/* `fixed` counts the arguments before the optional metadata. */
FLATTENED static value rebuild(site *at, const call_parts *call, size_t fixed, const tongs_dtype *dtype) {
    values a = call->arguments;
    if ((a.count != fixed && a.count != fixed + 1)) return wrong_arguments(at, call);
    object *o = as_object(tensor_from_arguments(at->heap, a.at, dtype, at->error));
    if (o == NULL || !tensor_finish(at, o, a.at[4], a.at[5])) return NO_VALUE;
    if (!apply_metadata(tensor_of(o), nth(a, fixed))) return wrong_arguments(at, call);
    if (!exists(o->state)) at->spent = call->tuple; /* else that holds the hooks */
    return value_of(o);
}

value rebuild_v2(site *at, const call_parts *call) { return rebuild(at, call, 6, NULL); }

value rebuild_v3(site *at, const call_parts *call) {
    tongs_dtype dtype;
    return dtype_of_global(nth(call->arguments, 6), &dtype) ? rebuild(at, call, 7, &dtype) : wrong_arguments(at, call);
}

value rebuild_meta(site *at, const call_parts *call) {
    const value *a = call->arguments.at;
    tongs_dtype dtype;
    if (call->arguments.count != 4 || !dtype_of_global(a[0], &dtype)) return wrong_arguments(at, call);
    object *o = as_object(meta_tensor(at->heap, dtype, a[1], a[2], at->error));
    return o != NULL && tensor_finish(at, o, a[3], NONE_VALUE) ? value_of(o) : NO_VALUE;
}

static value cast(site *at, const tongs_tensor *t, tongs_dtype dtype) {
    uint8_t *bytes;
    uint64_t size = saturating_multiply(t->size / tongs_dtype_size((tongs_dtype)t->dtype), tongs_dtype_size(dtype));
    source *s = source_allocate(at->heap->arena.budget, size, &bytes, at->error);
    if (!heap_own_source(at->heap, s, at->error) || !budget_work(at->heap->arena.budget, size / 2, at->error))
        return NO_VALUE;
    if (tongs_tensor_read_as(t, dtype, 0, bytes, (size_t)size, 0, at->error) != TONGS_OK) {
        if (at->error->status == TONGS_E_ARGUMENT) at->error->status = TONGS_E_UNSUPPORTED;
        return NO_VALUE;
    }
    value storage = storage_over(at->heap, source_whole(s), dtype, false, at->error);
    return tensor_value(at->heap, storage, &(geometry){dtype, 0, t->rank, t->shape, NULL}, at->error);
}

/* NumPy has no bfloat16, so such a tensor was saved wider than it is. */
value rebuild_on_device(site *at, const call_parts *call) {
    const value *a = call->arguments.at;
    tongs_dtype dtype;
    if (!VALUES_ARE(call->arguments, 4, is_tensor, exists, is_string, is_integer) || !dtype_of_global(a[1], &dtype))
        return wrong_arguments(at, call);
    bool is_as_saved = as_tensor(a[0])->dtype == dtype;
    object *o = is_as_saved ? tensor_copy(at->heap, a[0], at->error) : as_object(cast(at, as_tensor(a[0]), dtype));
    if (o == NULL || !tensor_finish(at, o, a[3], NONE_VALUE)) return NO_VALUE;
    tensor_of(o)->device = a[2];
    /* Python may return the very tensor that it was given, so that a state for one would change both. */
    node_of(a[0])->flags |= NODE_FINAL;
    o->head.flags |= NODE_FINAL;
    return value_of(o);
}

static bool is_composite(value v) { return shown_kind(v) == TONGS_OBJECT && holds_elements(as_object(v)); }

static bool is_jagged(const object *tensor) {
    return is_global_among(tensor->callable, "torch.nested._internal.nested_tensor", "_rebuild_njt");
}

static bool replaces_data(const budget *b, value attributes) {
    return exists(dict_find(b, attributes, SPAN("data"))) || exists(dict_find(b, attributes, SPAN("real"))) ||
           exists(dict_find(b, attributes, SPAN("imag")));
}

/* A jagged tensor repeats its parts in its state, each after an underscore. */
static value without_own_parts(site *at, const object *tensor, value attributes) {
    if (!budget_work(at->heap->arena.budget, 8 * (uint64_t)contents_of(attributes).count, at->error)) return NO_VALUE;
    value kept = make_collection(at->heap, TONGS_DICT, at->error);
    for (values entries = contents_of(attributes); exists(kept) && entries.count > 0;
         entries = values_after(entries, 2)) {
        span name = text_of(entries.at[0]);
        bool is_part = span_among(name, "_values _offsets _lengths") &&
                       is_same(dict_find(at->heap->arena.budget, tensor->state, span_after(name, 1)), entries.at[1]);
        if (!is_part && !dict_update(at->heap, &kept, (values){entries.at, 2}, at->error)) return NO_VALUE;
    }
    return kept;
}

/* As _set_obj_state: setattr with each key of a dict, or of a pair of dicts. */
static bool set_attributes(site *at, object *tensor, value state) {
    values parts = tuple_items(state).count == 2 ? tuple_items(state) : (values){&state, 1};
    tensor->head.flags |= NODE_FINAL;
    for (size_t i = 0; i < parts.count; i++) {
        value part = parts.at[i];
        if (is_none(part)) continue;
        if (is_jagged(tensor) && is_dict(part)) part = without_own_parts(at, tensor, part);
        if (!exists(part)) return false;
        if (replaces_data(at->heap->arena.budget, part))
            return MALFORMED(at->error, 0, "a tensor's state replaces its data");
        bool is_empty = kind_of(part) == TONGS_DICT && contents_of(part).count == 0;
        if (!is_empty && !object_keep_state(at->heap, tensor, part, at->error)) return false;
    }
    return true;
}

value rebuild_parameter(site *at, const call_parts *call) {
    values a = call->arguments;
    size_t count = is_global_among(call->callee, "torch._utils", "_rebuild_parameter") ? 3 : 4;
    if (a.count != count || !is_integer(a.at[1])) return wrong_arguments(at, call);
    object *o = as_object(a.at[0]);
    if (as_tensor(a.at[0]) != NULL) {
        o = tensor_copy(at->heap, a.at[0], at->error);
        if (o == NULL || !tensor_finish(at, o, a.at[1], a.at[2])) return NO_VALUE;
        tensor_make_parameter(o);
    } else if (!is_composite(a.at[0]) || contents_of(a.at[2]).count > 0) {
        return shown_kind(a.at[0]) == TONGS_OBJECT ? UNMADE : wrong_arguments(at, call);
    }
    return a.count < 4 || set_attributes(at, o, a.at[3]) ? value_of(o) : NO_VALUE;
}

static bool is_stock_tensor_class(value class) {
    return is_global_among(class, "torch torch.cuda torch.sparse torch.cuda.sparse", "Tensor") ||
           is_global_among(class, "torch.nn.parameter", "Parameter Buffer") ||
           is_global_among(class, "torch.nested._internal.nested_tensor", "NestedTensor");
}

value rebuild_from_type(site *at, const call_parts *call) {
    if (!exists(call->inner)) return wrong_arguments(at, call);
    value class = call->arguments.at[1], made = call->inner;
    bool is_stock = is_stock_tensor_class(class);
    if (!(is_tensor(made) || is_composite(made)) || !(is_stock || is_outside_table(class))) return UNMADE;
    /* Python may give the state to `made` itself. */
    node_of(made)->flags |= NODE_FINAL;
    object *o = is_tensor(made) ? tensor_copy(at->heap, made, at->error) : as_object(made);
    if (o == NULL) return NO_VALUE;
    if (is_tensor(made) && is_global_among(class, "torch.nn.parameter", "Parameter")) tensor_make_parameter(o);
    if (is_tensor(made) && !is_stock) {
        o->parts = &no_parts; /* the copy has only a label */
        o->callable = class;
    }
    return set_attributes(at, o, call->arguments.at[3]) ? value_of(o) : NO_VALUE;
}

value load_from_bytes(site *at, const call_parts *call) {
    if (!VALUES_ARE(call->arguments, 1, is_bytes)) return wrong_arguments(at, call);
    return at->open_nested(at, NESTED_CHECKPOINT, call->arguments.at[0]);
}

value make_size(site *at, const call_parts *call) {
    if (!budget_work(at->heap->arena.budget, contents_of(nth(call->arguments, 0)).count, at->error)) return NO_VALUE;
    if (!VALUES_ARE(call->arguments, 1, is_shape)) return UNMADE;
    object *o = make_object(at->heap, sizeof *o, TONGS_TUPLE, at->error);
    object_parts *parts = o != NULL ? own_parts(at->heap, o, at->error) : NULL;
    if (parts == NULL) return NO_VALUE;
    o->callable = call->callee;
    parts->items = make_tuple(at->heap, contents_of(call->arguments.at[0]), at->error);
    if (!exists(parts->items)) return NO_VALUE;
    at->spent = call->tuple;
    return value_of(o);
}

bool is_version(value v) {
    span text = text_of(v);
    return text.size > 0 && text.size < 128 && is_digit(text.data[0]) && !span_contains(text, SPAN("_"));
}

/* It is a `str` to Python, and so could be a key that means something. No such key looks like a version. */
value make_version(site *at, const call_parts *call) {
    if (!VALUES_ARE(call->arguments, 1, is_string)) return UNMADE;
    return is_version(call->arguments.at[0]) ? value_of(instance_new(at, call)) : call->arguments.at[0];
}
