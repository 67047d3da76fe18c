#include "export/torch/tensor_calls.h"

#include <stdio.h>

#include "export/elements.h"
#include "export/little_endian.h"
#include "export/quote.h"
#include "export/views.h"

enum { STEPS_FOR_A_TENSOR = 80, STEPS_FOR_A_DIMENSION = 4 };

static const dtype_choice as_stored = {0};

/* A tensor as it is written. */
typedef struct placement {
    tongs_dtype dtype;
    bool is_copy;
    bool is_flat; /* packed values have become their bytes */
    change_set changes;
} placement;

/* The dtypes without one are saved as untyped bytes. */
static const char *storage_class(tongs_dtype dtype) {
    static const char *const names[] = {[TONGS_UINT8] = "ByteStorage",
                                        [TONGS_INT8] = "CharStorage",
                                        [TONGS_INT16] = "ShortStorage",
                                        [TONGS_INT32] = "IntStorage",
                                        [TONGS_INT64] = "LongStorage",
                                        [TONGS_FLOAT16] = "HalfStorage",
                                        [TONGS_FLOAT32] = "FloatStorage",
                                        [TONGS_FLOAT64] = "DoubleStorage",
                                        [TONGS_COMPLEX64] = "ComplexFloatStorage",
                                        [TONGS_COMPLEX128] = "ComplexDoubleStorage",
                                        [TONGS_BOOL8] = "BoolStorage",
                                        [TONGS_QINT8] = "QInt8Storage",
                                        [TONGS_QUINT8] = "QUInt8Storage",
                                        [TONGS_QINT32] = "QInt32Storage",
                                        [TONGS_BFLOAT16] = "BFloat16Storage",
                                        [TONGS_QUINT4X2] = "QUInt4x2Storage",
                                        [TONGS_QUINT2X4] = "QUInt2x4Storage"};
    return (size_t)dtype < sizeof names / sizeof *names ? names[dtype] : NULL;
}

void tensor_writer_free(tensor_writer *t, workspace *w) {
    workspace_release(w, t->records, t->record_capacity, sizeof *t->records);
    id_map_clear(&t->keys, w);
    id_map_clear(&t->covered, w);
}

void cover_tensor(tensor_writer *t, const tongs_tensor *tensor) {
    (void)id_map_set(&t->covered, t->pickler->workspace, view_id(tensor), 1);
}

bool is_covered(const tensor_writer *t, const tongs_tensor *tensor) {
    return id_map_get(&t->covered, t->pickler->workspace, view_id(tensor)) != 0;
}

/* PyTorch refuses a gradient, and a lazy bit, on a dtype that has no use for it. */
static bool takes_gradient(tongs_dtype dtype) {
    return number_kind_of(dtype) == NUMBER_REAL || number_kind_of(dtype) == NUMBER_COMPLEX;
}

static bool can_view_its_root(const tongs_tensor *tensor, tongs_dtype dtype) {
    tongs_dtype stored = tongs_storage_dtype(root_of(tensor));
    bool is_plain = unquantized(stored) == stored && unquantized(dtype) == dtype;
    if (dtype != tongs_tensor_dtype(tensor) || (dtype != stored && !is_plain)) return false;
    if ((lazy_bits(tensor) & TONGS_TENSOR_CONJUGATE) != 0 && number_kind_of(dtype) != NUMBER_COMPLEX) return false;
    return offset_in_root(tensor) % tongs_dtype_size(dtype) == 0;
}

static placement place(const tongs_tensor *tensor, dtype_choice choice, bool has_quantizer) {
    tongs_dtype own = tongs_tensor_dtype(tensor);
    placement p = {.dtype = has_quantizer ? own : unquantized(chosen_dtype(choice, tensor))};
    if (p.dtype != own && unquantized(own) != own) p.changes |= 1U << CHANGE_QUANTIZED;
    const tongs_storage *root = root_of(tensor);
    if (root == NULL) return p;
    p.is_copy = !can_view_its_root(tensor, p.dtype);
    p.is_flat = p.dtype != own && (own == TONGS_QUINT4X2 || own == TONGS_QUINT2X4);
    if (p.is_copy && !(is_contiguous(tensor) && covers_its_root(tensor))) p.changes |= 1U << CHANGE_COPY;
    if (!p.is_copy && tongs_storage_size(tongs_tensor_storage(tensor)) != tongs_storage_size(root))
        p.changes |= 1U << CHANGE_VIEW;
    if (!text_equals(tongs_tensor_device(tensor), "cpu")) p.changes |= 1U << CHANGE_DEVICE;
    return p;
}

/* Returns NULL after a failure. */
static const storage_record *record_for(tensor_writer *t, const tongs_tensor *tensor, placement p) {
    workspace *w = t->pickler->workspace;
    uint64_t id = p.is_copy ? id_add_number(view_id(tensor), p.dtype) : (uintptr_t)root_of(tensor);
    uint64_t known = id_map_get(&t->keys, w, id);
    if (known != 0) return &t->records[known - 1];
    storage_record *records =
        workspace_reserve(w, t->records, &t->record_capacity, t->record_count + 1, sizeof *records);
    if (records == NULL) return NULL;
    t->records = records;
    storage_record *r = &records[t->record_count];
    *r = (storage_record){root_of(tensor), .size = tongs_storage_size(root_of(tensor)), .key = t->record_count++};
    if (p.is_copy) {
        r->copied = tensor;
        r->choice = (dtype_choice){.is_cast = true, .target = p.dtype};
        r->size = chosen_size(r->choice, tensor);
        /* A copy that expands too far is refused here, before anything is written. */
        if (workspace_ok(w)) (void)tongs_tensor_read(tensor, 0, NULL, 0, TONGS_READ_UNCHECKED, w->error);
    }
    return id_map_set(&t->keys, w, id, t->record_count) ? r : NULL;
}

static tongs_dtype record_dtype(const tongs_tensor *tensor, placement p) {
    return p.is_copy ? p.dtype : tongs_storage_dtype(root_of(tensor));
}

static void write_storage(pickler *p, const storage_record *r, tongs_dtype dtype) {
    const char *class = storage_class(dtype);
    char key[24];
    (void)snprintf(key, sizeof key, "%zu", r->key);
    pickle_opcode(p, PICKLE_MARK);
    pickle_text(p, text_from("storage"));
    pickle_global(p, class != NULL ? "torch" : "torch.storage", class != NULL ? class : "UntypedStorage");
    pickle_text(p, text_from(key));
    pickle_text(p, text_from("cpu"));
    pickle_integer(p, (int64_t)(class != NULL ? r->size / tongs_dtype_size(dtype) : r->size));
    pickle_opcode(p, PICKLE_TUPLE);
    pickle_opcode(p, PICKLE_PERSISTENT_ID);
}

static void write_dense_strides(pickler *p, const uint64_t *shape, size_t rank) {
    uint64_t stride = 1; /* which for an empty tensor is 0 throughout */
    for (size_t i = 0; i < rank; i++) stride *= shape[i];
    pickle_opcode(p, PICKLE_MARK);
    for (size_t i = 0; i < rank; i++) {
        if (stride > 0) stride /= shape[i];
        pickle_integer(p, (int64_t)stride);
    }
    pickle_opcode(p, PICKLE_TUPLE);
}

/* The storage, the offset, the sizes and the strides. */
static void write_view(tensor_writer *t, const tongs_tensor *tensor, placement where) {
    pickler *p = t->pickler;
    const storage_record *r = record_for(t, tensor, where);
    if (r == NULL) return;
    write_storage(p, r, record_dtype(tensor, where));
    const uint64_t *shape = where.is_flat ? &r->size : tongs_tensor_shape(tensor);
    size_t rank = where.is_flat ? 1 : tongs_tensor_rank(tensor);
    /* Only an empty tensor can start past the end. */
    uint64_t offset = where.is_copy || offset_in_root(tensor) > r->size ? 0 : offset_in_root(tensor);
    pickle_integer(p, (int64_t)(offset / tongs_dtype_size(where.dtype)));
    pickle_numbers(p, shape, rank);
    if (where.is_copy)
        write_dense_strides(p, shape, rank);
    else
        pickle_numbers(p, tongs_tensor_strides(tensor), rank);
}

static void write_gradient(pickler *p, bool requires_grad) {
    pickle_bool(p, requires_grad);
    pickle_global(p, "collections", "OrderedDict"); /* of hooks */
    pickle_opcode(p, PICKLE_EMPTY_TUPLE);
    pickle_opcode(p, PICKLE_REDUCE);
}

static void write_lazy_bits(pickler *p, unsigned bits) {
    pickle_opcode(p, PICKLE_EMPTY_DICT);
    pickle_opcode(p, PICKLE_MARK);
    for (unsigned bit = TONGS_TENSOR_CONJUGATE; bit <= TONGS_TENSOR_NEGATIVE; bit <<= 1) {
        if ((bits & bit) == 0) continue;
        pickle_text(p, text_from(bit == TONGS_TENSOR_CONJUGATE ? "conj" : "neg"));
        pickle_bool(p, true);
    }
    pickle_opcode(p, PICKLE_SETITEMS);
}

static bool names_its_dtype(const tongs_tensor *tensor, placement where) {
    return where.dtype != record_dtype(tensor, where) || storage_class(where.dtype) == NULL;
}

static const char *maker_of(const tongs_tensor *tensor, placement where) {
    if (root_of(tensor) == NULL) return "_rebuild_meta_tensor_no_storage";
    return names_its_dtype(tensor, where) ? "_rebuild_tensor_v3" : "_rebuild_tensor_v2";
}

static void pay_and_cover(tensor_writer *t, const tongs_tensor *tensor) {
    if (workspace_spend(t->pickler->workspace, STEPS_FOR_A_TENSOR + STEPS_FOR_A_DIMENSION * tongs_tensor_rank(tensor)))
        cover_tensor(t, tensor);
}

/* The tuple that the tensor's maker takes. */
static void write_arguments(tensor_writer *t, const tongs_tensor *tensor, placement where, bool requires_grad) {
    pickler *p = t->pickler;
    pay_and_cover(t, tensor);
    pickle_opcode(p, PICKLE_MARK);
    if (root_of(tensor) == NULL) {
        pickle_global(p, "torch", tongs_dtype_name(where.dtype));
        pickle_numbers(p, tongs_tensor_shape(tensor), tongs_tensor_rank(tensor));
        pickle_numbers(p, tongs_tensor_strides(tensor), tongs_tensor_rank(tensor));
        pickle_bool(p, requires_grad);
    } else {
        write_view(t, tensor, where);
        write_gradient(p, requires_grad);
        if (names_its_dtype(tensor, where)) pickle_global(p, "torch", tongs_dtype_name(where.dtype));
        if (!where.is_copy && lazy_bits(tensor) != 0) write_lazy_bits(p, lazy_bits(tensor));
    }
    pickle_opcode(p, PICKLE_TUPLE);
}

static void write_call(tensor_writer *t, const tongs_tensor *tensor, placement where, bool requires_grad) {
    pickle_global(t->pickler, "torch._utils", maker_of(tensor, where));
    write_arguments(t, tensor, where, requires_grad);
    pickle_opcode(t->pickler, PICKLE_REDUCE);
}

change_set write_dense_tensor(tensor_writer *t, const tongs_tensor *tensor, bool takes_attributes) {
    pickler *p = t->pickler;
    placement where = place(tensor, t->choice, false);
    bool requires_grad = (tongs_tensor_flags(tensor) & TONGS_TENSOR_REQUIRES_GRAD) != 0 && takes_gradient(where.dtype);
    if (tongs_tensor_role(tensor) == TONGS_ROLE_PARAMETER) {
        pickle_begin_call(p, "torch._utils", takes_attributes ? "_rebuild_parameter_with_state" : "_rebuild_parameter");
        write_call(t, tensor, where, false);
        write_gradient(p, requires_grad);
        if (!takes_attributes) pickle_end_call(p);
    } else if (takes_attributes) {
        pickle_begin_call(p, "torch._tensor", "_rebuild_from_type_v2");
        pickle_global(p, "torch._utils", maker_of(tensor, where));
        pickle_global(p, "torch", "Tensor");
        write_arguments(t, tensor, where, requires_grad);
    } else {
        write_call(t, tensor, where, requires_grad);
    }
    return where.changes;
}

static change_set write_parts(tensor_writer *t, const composite *c, dtype_choice choice) {
    change_set changes = 0;
    for (size_t i = 0; i < c->part_count; i++) {
        const tongs_tensor *part = tongs_value_tensor(c->parts[i]);
        placement where = place(part, choice, false);
        write_call(t, part, where, false);
        changes |= where.changes;
    }
    return changes;
}

static void write_scale_and_zero_point(tensor_writer *t, const composite *c) {
    workspace *w = t->pickler->workspace;
    uint8_t bytes[2][8];
    for (size_t i = 0; i < 2; i++) {
        const tongs_tensor *part = tongs_value_tensor(c->parts[i]);
        pay_and_cover(t, part);
        if (!workspace_ok(w) || tongs_tensor_read(part, 0, bytes[i], sizeof bytes[i], 0, w->error) != TONGS_OK) return;
    }
    pickle_float(t->pickler, real_at(TONGS_FLOAT64, bytes[0], 0));
    pickle_integer(t->pickler, (int64_t)little_endian_at(bytes[1], 8));
}

static change_set write_quantized(tensor_writer *t, const tongs_tensor *tensor, const composite *c) {
    pickler *p = t->pickler;
    placement where = place(tensor, as_stored, true);
    pay_and_cover(t, tensor);
    pickle_begin_call(p, "torch._utils", "_rebuild_qtensor");
    write_view(t, tensor, where);
    pickle_opcode(p, PICKLE_MARK);
    pickle_global(p, "torch", c->name);
    if (c->kind == COMPOSITE_PER_TENSOR) {
        write_scale_and_zero_point(t, c);
    } else {
        where.changes |= write_parts(t, c, as_stored);
        pickle_leaf(p, c->extent);
    }
    pickle_opcode(p, PICKLE_TUPLE);
    write_gradient(p, false);
    pickle_end_call(p);
    return where.changes;
}

static change_set write_sparse(tensor_writer *t, const composite *c) {
    pickler *p = t->pickler;
    pickle_begin_call(p, "torch._utils", "_rebuild_sparse_tensor");
    pickle_begin_call(p, "torch.serialization", "_get_layout");
    pickle_text(p, text_from(c->name));
    pickle_end_call(p);
    pickle_opcode(p, PICKLE_MARK);
    change_set changes = write_parts(t, c, t->choice);
    pickle_opcode(p, PICKLE_MARK);
    for (size_t i = 0; i < tongs_value_count(c->extent); i++) pickle_leaf(p, tongs_value_item(c->extent, i));
    pickle_opcode(p, PICKLE_TUPLE);
    if (c->is_coalesced != NULL) pickle_leaf(p, c->is_coalesced);
    pickle_opcode(p, PICKLE_TUPLE);
    pickle_end_call(p);
    return changes;
}

change_set write_composite(tensor_writer *t, const tongs_value *value, const composite *c) {
    if (c->kind == COMPOSITE_SPARSE) return write_sparse(t, c);
    if (c->kind != COMPOSITE_NESTED) return write_quantized(t, tongs_value_tensor(value), c);
    pickle_begin_call(t->pickler, "torch._utils", "_rebuild_nested_tensor");
    change_set changes = write_parts(t, c, t->choice);
    pickle_end_call(t->pickler);
    return changes;
}
