#include "rebuild/tensors.h"

#include "pickle/collection.h"
#include "tensor/dtype.h"

static const object_parts storage_parts = {.label = "torch.storage.TypedStorage"};
static const object_parts tensor_parts = {.label = "torch.Tensor"};
static const object_parts parameter_parts = {.label = "torch.nn.parameter.Parameter"};

static void release_storage(void *storage) { tongs_storage_release(storage); }

value storage_value(heap *h, tongs_storage *storage, tongs_dtype dtype, value device, tongs_error *error) {
    if (storage == NULL || !heap_own(h, storage, release_storage, error)) return NO_VALUE;
    storage_object *o = (storage_object *)make_object(h, sizeof *o, TONGS_STORAGE, error);
    if (o == NULL) return NO_VALUE;
    o->base.head.form = FORM_STORAGE;
    o->dtype = dtype;
    o->base.parts = &storage_parts;
    o->storage = storage;
    o->device = device;
    return value_of(o);
}

value storage_over(heap *h, extent bytes, tongs_dtype dtype, bool big_endian, tongs_error *error) {
    tongs_storage *root = storage_new(h->arena.budget, dtype, bytes.size / tongs_dtype_size(dtype), error);
    if (root != NULL) storage_place(root, bytes, big_endian);
    return storage_value(h, root, dtype, NO_VALUE, error);
}

value lost_storage(heap *h, tongs_dtype dtype, uint64_t count, tongs_error *error) {
    return storage_value(h, storage_new(h->arena.budget, dtype, count, error), dtype, NO_VALUE, error);
}

static tongs_tensor *view_new(heap *h, const storage_object *s, const geometry *g, tongs_error *error) {
    tongs_tensor *t = tensor_new(&h->arena, s != NULL && !s->is_meta ? s->storage : NULL, g, error);
    if (t == NULL) return NULL;
    t->device = s != NULL ? s->device : make_text(h, SPAN("meta"), error);
    return s != NULL || exists(t->device) ? t : NULL;
}

const tongs_tensor *view_of(heap *h, value tensor_or_storage, tongs_error *error) {
    storage_object *s = as_storage(tensor_or_storage);
    if (s == NULL) return as_tensor(tensor_or_storage);
    if (s->view != NULL) return s->view;
    tongs_dtype dtype = s->dtype;
    uint64_t *count = arena_alloc(&h->arena, sizeof *count, error);
    if (count == NULL) return NULL;
    *count = s->storage->size / tongs_dtype_size(dtype) * dtype_packing(dtype);
    s->view = view_new(h, s, &(geometry){dtype, 0, 1, count, NULL}, error);
    return s->view;
}

static object *wrap(heap *h, tongs_tensor *t, tongs_error *error) {
    tensor_object *o = t != NULL ? (tensor_object *)make_object(h, sizeof *o, TONGS_TENSOR, error) : NULL;
    if (o == NULL) return NULL;
    o->base.parts = &tensor_parts;
    o->base.head.form = FORM_TENSOR;
    o->tensor = t;
    return &o->base;
}

value tensor_value(heap *h, value storage, const geometry *g, tongs_error *error) {
    return exists(storage) ? value_of(wrap(h, view_new(h, as_storage(storage), g, error), error)) : NO_VALUE;
}

object *tensor_copy(heap *h, value tensor, tongs_error *error) {
    tongs_tensor *t = arena_alloc(&h->arena, sizeof *t, error);
    if (t != NULL) *t = *as_tensor(tensor);
    object *o = wrap(h, t, error);
    value state = as_object(tensor)->state;
    return o != NULL && (!exists(state) || object_keep_state(h, o, state, error)) ? o : NULL;
}

bool is_plain_tensor(value v) {
    const object *o = object_of_form(v, FORM_TENSOR);
    if (o == NULL || exists(o->state) || exists(o->callable) || o->head.owns_parts) return false;
    return tensor_of(o)->storage != NULL;
}

static const uint64_t *copy_numbers(heap *h, const uint64_t *numbers, size_t count, tongs_error *error) {
    uint64_t *copy = arena_array(&h->arena, count, sizeof *copy, error);
    return copy != NULL ? memcpy(copy, numbers, count * sizeof *copy) : NULL;
}

value tensor_moved(heap *h, value plain_tensor, tongs_storage *storage, tongs_error *error) {
    if (storage == NULL || !heap_own(h, storage, release_storage, error)) return NO_VALUE;
    object *o = tensor_copy(h, plain_tensor, error);
    if (o == NULL) return NO_VALUE;
    o->parts = as_object(plain_tensor)->parts;
    o->type = as_object(plain_tensor)->type;
    tongs_tensor *t = tensor_of(o);
    t->storage = storage;
    t->shape = copy_numbers(h, t->shape, t->rank, error);
    t->strides = copy_numbers(h, t->strides, t->rank, error);
    if (t->shape == NULL || t->strides == NULL) return NO_VALUE;
    if (!exists(t->device)) return value_of(o);
    t->device = make_text(h, text_of(t->device), error);
    return exists(t->device) ? value_of(o) : NO_VALUE;
}

static bool store_number(uint8_t *element, tongs_dtype dtype, value number) {
    size_t size = tongs_dtype_size(dtype);
    tongs_kind kind = kind_of(number);
    uint64_t bits = (uint64_t)int_of(number);
    if (dtype == TONGS_FLOAT64 || dtype == TONGS_FLOAT32) {
        double wide = float_of(number);
        float narrow = (float)wide;
        uint32_t narrow_bits;
        memcpy(&bits, &wide, sizeof bits);
        memcpy(&narrow_bits, &narrow, sizeof narrow_bits);
        store_le(element, dtype == TONGS_FLOAT32 ? narrow_bits : bits, size);
        return kind == TONGS_FLOAT || kind == TONGS_INT;
    }
    store_le(element, bits, size);
    int64_t most = dtype == TONGS_UINT8 ? UINT8_MAX : INT64_MAX >> (64 - 8 * size) % 64;
    int64_t least = dtype == TONGS_UINT8 ? 0 : -most - 1;
    return dtype <= TONGS_INT64 && kind == TONGS_INT && int_of(number) >= least && int_of(number) <= most;
}

value tensor_of_numbers(heap *h, tongs_dtype dtype, values numbers, const uint64_t *shape, size_t rank,
                        tongs_error *error) {
    uint8_t *bytes;
    size_t size = tongs_dtype_size(dtype);
    source *s = source_allocate(h->arena.budget, (uint64_t)numbers.count * size, &bytes, error);
    if (!heap_own_source(h, s, error) || !budget_work(h->arena.budget, numbers.count, error)) return NO_VALUE;
    for (size_t i = 0; i < numbers.count; i++) {
        if (size <= 8 && store_number(bytes + i * size, dtype, numbers.at[i])) continue;
        error_set(error, TONGS_E_MALFORMED, 0, "element %zu of a list cannot be stored as %s", i,
                  tongs_dtype_name(dtype));
        return NO_VALUE;
    }
    return tensor_value(h, storage_over(h, source_whole(s), dtype, false, error),
                        &(geometry){dtype, 0, rank, shape, NULL}, error);
}

value empty_tensor(heap *h, tongs_dtype dtype, tongs_error *error) {
    static const uint64_t no_elements[1] = {0};
    return tensor_of_numbers(h, dtype, (values){0}, no_elements, 1, error);
}

const uint64_t *read_dimensions(heap *h, value sequence, size_t *rank, tongs_error *error) {
    values items = contents_of(sequence);
    if (items.count > h->arena.budget->limit.dimensions) {
        error_set(error, TONGS_E_LIMIT, 0, "a tensor has %zu dimensions; raise --max-dimensions", items.count);
        return NULL;
    }
    *rank = items.count;
    if (shown_kind(sequence) == TONGS_TUPLE || kind_of(sequence) == TONGS_LIST)
        return heap_share_numbers(h, items.at, items.count, error);
    error_set(error, TONGS_E_MALFORMED, 0, "a tensor's sizes or strides are not a tuple or list");
    return NULL;
}

static bool read_geometry(heap *h, value sizes, value strides, geometry *g, tongs_error *error) {
    size_t stride_count;
    return (g->shape = read_dimensions(h, sizes, &g->rank, error)) != NULL &&
           (g->strides = read_dimensions(h, strides, &stride_count, error)) != NULL &&
           (stride_count == g->rank ||
            MALFORMED(error, 0, "a tensor has %zu sizes and %zu strides", g->rank, stride_count));
}

value meta_tensor(heap *h, tongs_dtype dtype, value sizes, value strides, tongs_error *error) {
    geometry g = {.dtype = dtype};
    return read_geometry(h, sizes, strides, &g, error) ? tensor_value(h, NONE_VALUE, &g, error) : NO_VALUE;
}

value tensor_from_arguments(heap *h, const value arguments[4], const tongs_dtype *dtype, tongs_error *error) {
    const storage_object *s = as_storage(arguments[0]);
    geometry g;
    bool ok = (s != NULL || MALFORMED(error, 0, "a tensor's data is not a storage of this file")) &&
              (as_count(arguments[1], &g.offset) ||
               MALFORMED(error, 0, "a tensor's offset is not an integer from 0 to 2^63")) &&
              read_geometry(h, arguments[2], arguments[3], &g, error);
    if (!ok) return NO_VALUE;
    g.dtype = dtype != NULL ? *dtype : s->dtype;
    if (s->is_big_endian && s->storage->size > 0 && dtype_swap_width(g.dtype) != dtype_swap_width(s->dtype)) {
        error_set(error, TONGS_E_UNSUPPORTED, 0,
                  "a big-endian file holds a %s tensor, whose bytes torch.load would leave in the wrong order",
                  tongs_dtype_name(g.dtype));
        return NO_VALUE;
    }
    return tensor_value(h, arguments[0], &g, error);
}

value early_tensor_from_arguments(heap *h, const value arguments[4], tongs_dtype fallback, tongs_error *error) {
    const storage_object *s = as_storage(arguments[0]);
    bool has_no_data = s != NULL ? s->storage->size == 0 : is_none(arguments[0]);
    if (has_no_data && shown_kind(arguments[2]) == TONGS_TUPLE && contents_of(arguments[2]).count == 0)
        return empty_tensor(h, s != NULL ? s->dtype : fallback, error);
    return tensor_from_arguments(h, arguments, NULL, error);
}

bool dtype_of_global(value v, tongs_dtype *dtype) {
    const global_node *g = as_global(v);
    return g != NULL && span_is(global_module(g), "torch") && dtype_from_name(global_name(g), dtype);
}

bool dtype_of_storage_class(span name, tongs_dtype *dtype) {
    span ending = SPAN("Storage");
    *dtype = TONGS_UINT8;
    return span_ends(name, ending) && (span_is(name, "UntypedStorage") || span_is(name, "_UntypedStorage") ||
                                       dtype_from_stem(span_head(name, name.size - ending.size), dtype));
}

bool dtype_of_tensor_class(span name, tongs_dtype *dtype) {
    span ending = SPAN("Tensor");
    *dtype = TONGS_FLOAT32;
    return span_equal(name, ending) ||
           (span_ends(name, ending) && dtype_from_stem(span_head(name, name.size - ending.size), dtype));
}

bool tensor_finish(site *at, object *tensor, value requires_grad, value hooks) {
    tongs_tensor *t = tensor_of(tensor);
    if (kind_of(requires_grad) != TONGS_BOOL && kind_of(requires_grad) != TONGS_INT)
        return MALFORMED(at->error, 0, "a tensor's requires_grad is not a bool");
    t->flags = (uint8_t)((t->flags & ~TONGS_TENSOR_REQUIRES_GRAD) |
                         (int_of(requires_grad) != 0 ? TONGS_TENSOR_REQUIRES_GRAD : 0));
    if (is_none(hooks) || (shown_kind(hooks) == TONGS_DICT && contents_of(hooks).count == 0)) return true;
    return dict_put(at->heap, &tensor->state, SPAN("_backward_hooks"), hooks, at->error);
}

void tensor_make_parameter(object *tensor) {
    tensor->parts = &parameter_parts;
    tensor_of(tensor)->role = TONGS_ROLE_PARAMETER;
}
