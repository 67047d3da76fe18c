#include "rebuild/composite.h"

#include "pickle/collection.h"
#include "rebuild/tensors.h"
#include "tensor/dtype.h"

/* Puts each part under the next of the space-separated names. */
static bool put_parts(site *at, object *o, const char *names, const value *parts) {
    for (span rest = span_of(names); rest.size > 0; parts++)
        if (!dict_put(at->heap, &o->state, span_cut(&rest, ' '), *parts, at->error)) return false;
    return true;
}

static object *composite_new(site *at, const call_parts *call) {
    object *o = make_object(at->heap, sizeof *o, TONGS_OBJECT, at->error);
    if (o == NULL) return NULL;
    o->callable = call->callee;
    o->head.form = FORM_COMPOSITE;
    return o;
}

/* Old files have lists where new ones have tensors. */
static value per_channel(site *at, value given, tongs_dtype dtype, const uint64_t *channels) {
    if (kind_of(given) == TONGS_LIST && contents_of(given).count == *channels)
        return tensor_of_numbers(at->heap, dtype, contents_of(given), channels, 1, at->error);
    const tongs_tensor *t = as_tensor(given);
    return t != NULL && t->rank == 1 && t->shape[0] == *channels
               ? given
               : REBUILD_FAULT(at, "a quantized tensor lacks a scale and a zero point for each channel");
}

bool quantize_per_tensor(heap *h, object *tensor, value scale, value zero_point, tongs_error *error) {
    const uint64_t *no_shape = tongs_tensor_shape(tensor_of(tensor));
    return dict_put(h, &tensor->state, SPAN("scale"),
                    tensor_of_numbers(h, TONGS_FLOAT64, (values){&scale, 1}, no_shape, 0, error), error) &&
           dict_put(h, &tensor->state, SPAN("zero_point"),
                    tensor_of_numbers(h, TONGS_INT64, (values){&zero_point, 1}, no_shape, 0, error), error);
}

static bool put_quantization(site *at, object *o, values q) {
    const tongs_tensor *t = tensor_of(o);
    value parts[4] = {nth(q, 0)};
    uint64_t axis;
    if (is_global_among(parts[0], "torch", "per_tensor_affine") && VALUES_ARE(q, 3, exists, is_real, is_integer))
        return put_parts(at, o, "qscheme", parts) && quantize_per_tensor(at->heap, o, q.at[1], q.at[2], at->error);
    if (!is_global_among(parts[0], "torch", "per_channel_affine per_channel_affine_float_qparams") || q.count != 4 ||
        !as_count(q.at[3], &axis) || axis >= t->rank)
        return MALFORMED(at->error, 0, "a quantized tensor's scheme is not understood");
    /* The scheme alone decides what PyTorch makes of lists. */
    bool is_real_scheme = is_global_among(parts[0], "torch", "per_channel_affine_float_qparams");
    parts[3] = q.at[3];
    parts[1] = per_channel(at, q.at[1], is_real_scheme ? TONGS_FLOAT32 : TONGS_FLOAT64, t->shape + axis);
    if (!exists(parts[1])) return false;
    parts[2] = per_channel(at, q.at[2], is_real_scheme ? TONGS_FLOAT32 : TONGS_INT64, t->shape + axis);
    return exists(parts[2]) && put_parts(at, o, "qscheme scales zero_points axis", parts);
}

value rebuild_quantized(site *at, const call_parts *call) {
    if (call->arguments.count != 7) return wrong_arguments(at, call);
    const value *a = call->arguments.at;
    object *o = as_object(tensor_from_arguments(at->heap, a, NULL, at->error));
    if (o == NULL) return NO_VALUE;
    if (!dtype_is_quantized(tongs_tensor_dtype(tensor_of(o))))
        return REBUILD_FAULT(at, "a quantized tensor has a plain storage");
    o->head.flags |= NODE_FINAL;
    return put_quantization(at, o, tuple_items(a[4])) && tensor_finish(at, o, a[5], a[6]) ? value_of(o) : NO_VALUE;
}

static const struct layout {
    const char *name;
    const char *parts; /* as Python writes them */
} layouts[] = {
    {"torch.sparse_coo", "indices values size"},
    {"torch.sparse_csr", "crow_indices col_indices values size"},
    {"torch.sparse_bsr", "crow_indices col_indices values size"},
    {"torch.sparse_csc", "ccol_indices row_indices values size"},
    {"torch.sparse_bsc", "ccol_indices row_indices values size"},
};

static bool are_parts_of(const struct layout *l, values data) {
    if (l == layouts) return VALUES_ARE(data, 3, is_tensor, is_tensor, is_shape, is_integer_or_none);
    return VALUES_ARE(data, 4, is_tensor, is_tensor, is_tensor, is_shape);
}

static value sparse_from(site *at, const call_parts *call, span layout_name, values data) {
    if (!budget_work(at->heap->arena.budget, contents_of(nth(data, 2)).count + contents_of(nth(data, 3)).count,
                     at->error))
        return NO_VALUE;
    for (const struct layout *l = layouts; l < layouts + COUNT_OF(layouts); l++) {
        if (!span_is(layout_name, l->name) || !are_parts_of(l, data)) continue;
        object *o = composite_new(at, call);
        bool ok =
            o != NULL &&
            dict_put(at->heap, &o->state, SPAN("layout"), make_text(at->heap, layout_name, at->error), at->error) &&
            put_parts(at, o, l->parts, data.at) &&
            (l != layouts || data.count < 4 || put_parts(at, o, "is_coalesced", data.at + 3));
        return ok ? value_of(o) : NO_VALUE;
    }
    return REBUILD_FAULT(at, "a sparse tensor's layout or parts are not understood");
}

/* The name that torch.serialization._get_layout was given, or none. */
static span layout_name_of(value layout) {
    const object *o = as_object(layout);
    if (o == NULL || !is_global_among(o->callable, "torch.serialization", "_get_layout")) return SPAN("");
    return text_of(nth(tuple_items(o->parts->arguments), 0));
}

value rebuild_sparse(site *at, const call_parts *call) {
    values a = call->arguments;
    if (a.count == 2) return sparse_from(at, call, layout_name_of(a.at[0]), tuple_items(a.at[1]));
    if (!VALUES_ARE(a, 6, is_integer, exists, is_integer, is_tensor, is_tensor, exists, exists))
        return wrong_arguments(at, call);
    /* TorchScript writes (layout's number, size, requires_grad, parts..., hooks). */
    value data[4];
    size_t count = a.count - 4;
    memcpy(data, a.at + 3, count * sizeof *data);
    data[count] = a.at[1];
    const char *name = int_of(a.at[0]) == 1 ? layouts[0].name : int_of(a.at[0]) == 2 ? layouts[1].name : "";
    return at->dialect != DIALECT_PYTHON ? sparse_from(at, call, span_of(name), (values){data, count + 1}) : UNMADE;
}

value rebuild_nested(site *at, const call_parts *call) {
    if (!VALUES_ARE(call->arguments, 4, is_tensor, is_tensor, is_tensor, is_tensor)) return wrong_arguments(at, call);
    object *o = composite_new(at, call);
    return o != NULL && put_parts(at, o, "buffer sizes strides offsets", call->arguments.at) ? value_of(o) : NO_VALUE;
}

value rebuild_jagged(site *at, const call_parts *call) {
    if (!VALUES_ARE(call->arguments, 1, is_dict)) return wrong_arguments(at, call);
    const budget *b = at->heap->arena.budget;
    value parts = call->arguments.at[0];
    if (as_tensor(dict_find(b, parts, SPAN("values"))) == NULL ||
        as_tensor(dict_find(b, parts, SPAN("offsets"))) == NULL)
        return REBUILD_FAULT(at, "a nested tensor lacks its values or offsets");
    object *o = composite_new(at, call);
    return o != NULL && object_keep_state(at->heap, o, parts, at->error) ? value_of(o) : NO_VALUE;
}

value rebuild_wrapper(site *at, const call_parts *call) {
    if (call->arguments.count != 8) return wrong_arguments(at, call);
    if (!is_outside_table(call->arguments.at[0])) return UNMADE;
    object *o = composite_new(at, call);
    if (o == NULL || !set_arguments(at->heap, o, call->tuple, at->error)) return NO_VALUE;
    o->callable = call->arguments.at[0];
    return value_of(o);
}
