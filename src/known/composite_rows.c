/* Tensors that are made of several: quantized, sparse and nested ones, and wrapper subclasses. Their parts are put in
 * their state under PyTorch's names, which is how they come to be listed. */
#include "known/objects.h"
#include "known/tensors.h"
#include "pickle/collection.h"
#include "tensor/dtype.h"

/* Puts each part under the next of the space-separated names. */
static bool put_parts(judge *j, object *o, const char *names, const value *parts) {
    for (span rest = span_of(names); rest.size > 0; parts++)
        if (!dict_put(j->heap, &o->state, span_cut(&rest, ' '), *parts, j->error)) return false;
    return true;
}

static object *composite_new(judge *j, const known_call *call) {
    object *o = instance_new(j, call, TONGS_OBJECT);
    if (o != NULL) o->arguments = NO_VALUE;
    return o;
}

/* Old files have lists where new ones have tensors. */
static value per_channel(judge *j, value given, tongs_dtype dtype, const uint64_t *channels) {
    if (kind_of(given) == TONGS_LIST && contents_of(given).count == *channels)
        return tensor_of_numbers(j->heap, dtype, contents_of(given), channels, 1, j->error);
    const tongs_tensor *t = as_tensor(given);
    return t != NULL && t->rank == 1 && t->shape[0] == *channels
               ? given
               : JUDGE_FAULT(j, "a quantized tensor lacks a scale and a zero point for each channel");
}

bool quantize_per_tensor(heap *h, object *tensor, value scale, value zero_point, tongs_error *error) {
    const uint64_t *no_shape = tongs_tensor_shape(tensor->native);
    return dict_put(h, &tensor->state, SPAN("scale"),
                    tensor_of_numbers(h, TONGS_FLOAT64, (values){&scale, 1}, no_shape, 0, error), error) &&
           dict_put(h, &tensor->state, SPAN("zero_point"),
                    tensor_of_numbers(h, TONGS_INT64, (values){&zero_point, 1}, no_shape, 0, error), error);
}

static bool put_quantization(judge *j, object *o, values q) {
    const tongs_tensor *t = o->native;
    value parts[4] = {nth(q, 0)};
    uint64_t axis;
    if (signature_fits("<per_tensor_affine> f i", q))
        return put_parts(j, o, "qscheme", parts) && quantize_per_tensor(j->heap, o, q.at[1], q.at[2], j->error);
    if (!signature_fits("<per_channel_affine per_channel_affine_float_qparams> a a i", q) ||
        !as_count(q.at[3], &axis) || axis >= t->rank)
        return MALFORMED(j->error, 0, "a quantized tensor's scheme is not understood");
    bool has_real_zeros = kind_of(nth(contents_of(q.at[2]), 0)) == TONGS_FLOAT;
    parts[3] = q.at[3];
    return exists(parts[1] = per_channel(j, q.at[1], TONGS_FLOAT64, t->shape + axis)) &&
           exists(parts[2] = per_channel(j, q.at[2], has_real_zeros ? TONGS_FLOAT32 : TONGS_INT64, t->shape + axis)) &&
           put_parts(j, o, "qscheme scales zero_points axis", parts);
}

static value rebuild_quantized(judge *j, const known_call *call) {
    const value *a = call->arguments.at;
    object *o = as_object(tensor_from_arguments(j->heap, a, NULL, j->error));
    if (o == NULL) return NO_VALUE;
    if (!dtype_is_quantized(tongs_tensor_dtype(o->native)))
        return JUDGE_FAULT(j, "a quantized tensor has a plain storage");
    o->head.flags |= NODE_BUILT;
    return put_quantization(j, o, tuple_items(a[4])) && tensor_finish(j, o, a[5], a[6]) ? value_of(o) : NO_VALUE;
}

static const struct layout {
    const char *name;
    const char *signature, *parts; /* as Python writes them */
} layouts[] = {
    {"torch.sparse_coo", "T T h o?", "indices values size"},
    {"torch.sparse_csr", "T T T h", "crow_indices col_indices values size"},
    {"torch.sparse_bsr", "T T T h", "crow_indices col_indices values size"},
    {"torch.sparse_csc", "T T T h", "ccol_indices row_indices values size"},
    {"torch.sparse_bsc", "T T T h", "ccol_indices row_indices values size"},
};

static value sparse_from(judge *j, const known_call *call, span layout_name, values data) {
    if (!budget_work(j->heap->arena.budget, contents_of(nth(data, 2)).count + contents_of(nth(data, 3)).count,
                     j->error))
        return NO_VALUE;
    for (const struct layout *l = layouts; l < layouts + COUNT_OF(layouts); l++) {
        if (!span_is(layout_name, l->name) || !signature_fits(l->signature, data)) continue;
        object *o = composite_new(j, call);
        bool ok = o != NULL &&
                  dict_put(j->heap, &o->state, SPAN("layout"), make_text(j->heap, layout_name, j->error), j->error) &&
                  put_parts(j, o, l->parts, data.at) &&
                  (l != layouts || data.count < 4 || put_parts(j, o, "is_coalesced", data.at + 3));
        return ok ? value_of(o) : NO_VALUE;
    }
    return JUDGE_FAULT(j, "a sparse tensor's layout or parts are not understood");
}

static value rebuild_sparse(judge *j, const known_call *call) {
    values a = call->arguments;
    if (a.count == 2) {
        value layout = row_of(a.at[0]) != NULL ? nth(tuple_items(as_object(a.at[0])->arguments), 0) : NO_VALUE;
        return sparse_from(j, call, text_of(layout), tuple_items(a.at[1]));
    }
    /* TorchScript writes (layout's number, size, requires_grad, parts..., hooks). */
    value data[4];
    size_t count = a.count - 4;
    memcpy(data, a.at + 3, count * sizeof *data);
    data[count] = a.at[1];
    const char *name = int_of(a.at[0]) == 1 ? layouts[0].name : int_of(a.at[0]) == 2 ? layouts[1].name : "";
    return j->scope->dialect != DIALECT_PYTHON ? sparse_from(j, call, span_of(name), (values){data, count + 1}) : UNFIT;
}

static value rebuild_nested(judge *j, const known_call *call) {
    object *o = composite_new(j, call);
    return o != NULL && put_parts(j, o, "buffer sizes strides offsets", call->arguments.at) ? value_of(o) : NO_VALUE;
}

static value rebuild_jagged(judge *j, const known_call *call) {
    const budget *b = j->heap->arena.budget;
    value parts = call->arguments.at[0];
    if (as_tensor(dict_find(b, parts, SPAN("values"))) == NULL ||
        as_tensor(dict_find(b, parts, SPAN("offsets"))) == NULL)
        return JUDGE_FAULT(j, "a nested tensor lacks its values or offsets");
    if (!jagged_attributes_fit(parts, "lengths"))
        return JUDGE_FAULT(j, "a nested tensor's lengths, or its cache of them, are not tensors");
    object *o = composite_new(j, call);
    return o != NULL && object_keep_state(j->heap, o, parts, j->error) ? value_of(o) : NO_VALUE;
}

/* Its class has no row, so it is judged where it is named. Its inner tensors come with the enclosing state. */
static value rebuild_wrapper(judge *j, const known_call *call) {
    value class = call->arguments.at[0];
    if (as_global(class) == NULL || row_of(class) != NULL) return UNFIT;
    object *o = instance_new(j, call, TONGS_OBJECT);
    if (o != NULL) o->callable = class;
    return value_of(o);
}

static value refuse_state(judge *j, object *target, value state) {
    (void)target;
    (void)state;
    return JUDGE_FAULT(j, "a tensor that is made of parts is given a state");
}

#define COMPOSITE (FUNCTION | USE_AS_TENSOR)

const row composite_rows[] = {
    {"torch._utils", "_rebuild_qtensor", COMPOSITE, "a i h h t i a", .make = rebuild_quantized},
    {"torch._utils", "_rebuild_sparse_tensor", COMPOSITE, "[_get_layout] t|i h i T T T? a", rebuild_sparse,
     .build = refuse_state},
    {"torch._utils", "_rebuild_nested_tensor", COMPOSITE, "T T T T", rebuild_nested, .build = refuse_state},
    {"torch._utils", "_rebuild_wrapper_subclass", COMPOSITE, "a D h h i [_get_layout] a i", rebuild_wrapper,
     .build = refuse_state},
    {"torch.nested._internal.nested_tensor", "_rebuild_njt", COMPOSITE, "d", rebuild_jagged, .build = refuse_state},
    {"torch.nested._internal.nested_tensor", "NestedTensor", .uses = USE_NAMED},
    {"torch._dynamo.decorators", "_DimRange", USE_NAMED | USE_NEW, "", .state = "l"},
    {0},
};
