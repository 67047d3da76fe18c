/* The dense copy of a tensor, worked out byte by byte from its definition. It shares no code with the library's. */
#ifndef TONGS_TESTS_TENSOR_MODEL_H
#define TONGS_TESTS_TENSOR_MODEL_H

#include "tongs.h"

static inline bool model_is_complex(tongs_dtype dtype) {
    return dtype == TONGS_COMPLEX32 || dtype == TONGS_COMPLEX64 || dtype == TONGS_COMPLEX128;
}

static inline bool model_is_packed(tongs_dtype dtype) { return dtype == TONGS_QUINT4X2 || dtype == TONGS_QUINT2X4; }

/* Whether PyTorch 2.13 can resolve these bits on this dtype. */
static inline bool model_has_bits(tongs_dtype dtype, unsigned flags) {
    if (flags == 0 || model_is_complex(dtype)) return true;
    return flags == TONGS_TENSOR_NEGATIVE && (dtype <= TONGS_FLOAT64 || dtype == TONGS_BFLOAT16);
}

typedef struct model_root {
    const uint8_t *stored;
    tongs_dtype dtype;
    bool big_endian;
} model_root;

static inline uint8_t model_root_byte(const model_root *root, uint64_t at) {
    uint64_t width = tongs_dtype_size(root->dtype) / (model_is_complex(root->dtype) ? 2 : 1);
    return root->stored[root->big_endian ? at ^ (width - 1) : at];
}

/* Where element `number` of the dense copy starts in the root. */
static inline uint64_t model_place(const tongs_tensor *t, uint64_t number) {
    const uint64_t *shape = tongs_tensor_shape(t);
    uint64_t start = tongs_storage_offset(tongs_tensor_storage(t)) + tongs_tensor_offset(t);
    if (model_is_packed(tongs_tensor_dtype(t))) return start + number;
    uint64_t element = 0;
    for (size_t i = tongs_tensor_rank(t); i-- > 0; number /= shape[i])
        element += number % shape[i] * tongs_tensor_strides(t)[i];
    return start + element * tongs_dtype_size(tongs_tensor_dtype(t));
}

static inline uint8_t model_dense_byte(const model_root *root, const tongs_tensor *t, uint64_t at) {
    tongs_dtype dtype = tongs_tensor_dtype(t);
    uint64_t unit = tongs_dtype_size(dtype);
    uint64_t place = model_place(t, at / unit);
    uint64_t within = at % unit;
    unsigned byte = model_root_byte(root, place + within);
    bool negative = (tongs_tensor_flags(t) & TONGS_TENSOR_NEGATIVE) != 0;
    bool conjugate = (tongs_tensor_flags(t) & TONGS_TENSOR_CONJUGATE) != 0;
    if (negative && dtype <= TONGS_INT64) {
        unsigned carry = 1;
        for (uint64_t i = 0; i < within; i++) carry &= model_root_byte(root, place + i) == 0;
        return (uint8_t)(~byte + carry);
    }
    if (negative && (within == unit - 1 || (model_is_complex(dtype) && within == unit / 2 - 1))) byte ^= 0x80;
    if (conjugate && within == unit - 1) byte ^= 0x80;
    return (uint8_t)byte;
}

/* Byte `at` of the copy of a block. */
static inline uint8_t model_block_byte(const model_root *root, const tongs_tensor *t, const uint64_t *start,
                                       const uint64_t *count, uint64_t at) {
    uint64_t step = tongs_dtype_size(tongs_tensor_dtype(t));
    uint64_t place = at % step;
    at /= step;
    for (size_t i = tongs_tensor_rank(t); i-- > 0; at /= count[i]) {
        place += (start[i] + at % count[i]) * step;
        step *= tongs_tensor_shape(t)[i];
    }
    return model_dense_byte(root, t, place);
}

#endif
