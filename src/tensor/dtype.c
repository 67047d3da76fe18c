#include "tensor/dtype.h"

#include "base/checked.h"

typedef struct dtype_row {
    const char *name, *stem, *alias;
    uint8_t size;
    dtype_family family;
} dtype_row;

static const dtype_row rows[] = {
    [TONGS_UINT8] = {"uint8", "Byte", NULL, 1, FAMILY_INTEGER},
    [TONGS_INT8] = {"int8", "Char", NULL, 1, FAMILY_INTEGER},
    [TONGS_INT16] = {"int16", "Short", "short", 2, FAMILY_INTEGER},
    [TONGS_INT32] = {"int32", "Int", "int", 4, FAMILY_INTEGER},
    [TONGS_INT64] = {"int64", "Long", "long", 8, FAMILY_INTEGER},
    [TONGS_FLOAT16] = {"float16", "Half", "half", 2, FAMILY_FLOAT},
    [TONGS_FLOAT32] = {"float32", "Float", "float", 4, FAMILY_FLOAT},
    [TONGS_FLOAT64] = {"float64", "Double", "double", 8, FAMILY_FLOAT},
    [TONGS_COMPLEX32] = {"complex32", "ComplexHalf", "chalf", 4, FAMILY_COMPLEX},
    [TONGS_COMPLEX64] = {"complex64", "ComplexFloat", "cfloat", 8, FAMILY_COMPLEX},
    [TONGS_COMPLEX128] = {"complex128", "ComplexDouble", "cdouble", 16, FAMILY_COMPLEX},
    [TONGS_BOOL8] = {"bool", "Bool", NULL, 1, FAMILY_OPAQUE},
    [TONGS_QINT8] = {"qint8", "QInt8", NULL, 1, FAMILY_QUANTIZED},
    [TONGS_QUINT8] = {"quint8", "QUInt8", NULL, 1, FAMILY_QUANTIZED},
    [TONGS_QINT32] = {"qint32", "QInt32", NULL, 4, FAMILY_QUANTIZED},
    [TONGS_BFLOAT16] = {"bfloat16", "BFloat16", NULL, 2, FAMILY_FLOAT},
    [TONGS_QUINT4X2] = {"quint4x2", "QUInt4x2", NULL, 1, FAMILY_QUANTIZED},
    [TONGS_QUINT2X4] = {"quint2x4", "QUInt2x4", NULL, 1, FAMILY_QUANTIZED},
    [TONGS_BITS1X8] = {"bits1x8", "Bits1x8", NULL, 1, FAMILY_OPAQUE},
    [TONGS_BITS2X4] = {"bits2x4", "Bits2x4", NULL, 1, FAMILY_OPAQUE},
    [TONGS_BITS4X2] = {"bits4x2", "Bits4x2", NULL, 1, FAMILY_OPAQUE},
    [TONGS_BITS8] = {"bits8", "Bits8", NULL, 1, FAMILY_OPAQUE},
    [TONGS_BITS16] = {"bits16", "Bits16", NULL, 2, FAMILY_OPAQUE},
    [TONGS_FLOAT8_E5M2] = {"float8_e5m2", "Float8_e5m2", NULL, 1, FAMILY_FLOAT8},
    [TONGS_FLOAT8_E4M3FN] = {"float8_e4m3fn", "Float8_e4m3fn", NULL, 1, FAMILY_FLOAT8},
    [TONGS_FLOAT8_E5M2FNUZ] = {"float8_e5m2fnuz", "Float8_e5m2fnuz", NULL, 1, FAMILY_FLOAT8},
    [TONGS_FLOAT8_E4M3FNUZ] = {"float8_e4m3fnuz", "Float8_e4m3fnuz", NULL, 1, FAMILY_FLOAT8},
    [TONGS_UINT16] = {"uint16", "UInt16", NULL, 2, FAMILY_OPAQUE},
    [TONGS_UINT32] = {"uint32", "UInt32", NULL, 4, FAMILY_OPAQUE},
    [TONGS_UINT64] = {"uint64", "UInt64", NULL, 8, FAMILY_OPAQUE},
    [TONGS_UINT1] = {"uint1", "UInt1", NULL, 1, FAMILY_OPAQUE},
    [TONGS_UINT2] = {"uint2", "UInt2", NULL, 1, FAMILY_OPAQUE},
    [TONGS_UINT3] = {"uint3", "UInt3", NULL, 1, FAMILY_OPAQUE},
    [TONGS_UINT4] = {"uint4", "UInt4", NULL, 1, FAMILY_OPAQUE},
    [TONGS_UINT5] = {"uint5", "UInt5", NULL, 1, FAMILY_OPAQUE},
    [TONGS_UINT6] = {"uint6", "UInt6", NULL, 1, FAMILY_OPAQUE},
    [TONGS_UINT7] = {"uint7", "UInt7", NULL, 1, FAMILY_OPAQUE},
    [TONGS_INT1] = {"int1", "Int1", NULL, 1, FAMILY_OPAQUE},
    [TONGS_INT2] = {"int2", "Int2", NULL, 1, FAMILY_OPAQUE},
    [TONGS_INT3] = {"int3", "Int3", NULL, 1, FAMILY_OPAQUE},
    [TONGS_INT4] = {"int4", "Int4", NULL, 1, FAMILY_OPAQUE},
    [TONGS_INT5] = {"int5", "Int5", NULL, 1, FAMILY_OPAQUE},
    [TONGS_INT6] = {"int6", "Int6", NULL, 1, FAMILY_OPAQUE},
    [TONGS_INT7] = {"int7", "Int7", NULL, 1, FAMILY_OPAQUE},
    [TONGS_FLOAT8_E8M0FNU] = {"float8_e8m0fnu", "Float8_e8m0fnu", NULL, 1, FAMILY_FLOAT8},
    [TONGS_FLOAT4_E2M1FN_X2] = {"float4_e2m1fn_x2", "Float4_e2m1fn_x2", NULL, 1, FAMILY_OPAQUE},
};

/* A number that is no dtype has a row of zeros. */
static const dtype_row *row_of(tongs_dtype dtype) {
    static const dtype_row none = {NULL, NULL, NULL, 0, FAMILY_OPAQUE};
    return (size_t)dtype < COUNT_OF(rows) ? &rows[dtype] : &none;
}

const char *tongs_dtype_name(tongs_dtype dtype) { return row_of(dtype)->name; }
size_t tongs_dtype_size(tongs_dtype dtype) { return row_of(dtype)->size; }
dtype_family dtype_family_of(tongs_dtype dtype) { return row_of(dtype)->family; }
bool dtype_is_quantized(tongs_dtype dtype) { return dtype_family_of(dtype) == FAMILY_QUANTIZED; }

bool tongs_dtype_is_castable(tongs_dtype dtype) {
    return dtype_family_of(dtype) == FAMILY_FLOAT || dtype_family_of(dtype) == FAMILY_FLOAT8;
}

size_t dtype_swap_width(tongs_dtype dtype) {
    return tongs_dtype_size(dtype) / (dtype_family_of(dtype) == FAMILY_COMPLEX ? 2 : 1);
}

unsigned dtype_packing(tongs_dtype dtype) {
    if (dtype == TONGS_QUINT2X4) return 4;
    return dtype == TONGS_QUINT4X2 ? 2 : 1;
}

static bool is_spelled(span text, const char *spelling) { return spelling != NULL && span_is(text, spelling); }

bool dtype_from_name(span name, tongs_dtype *dtype) {
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (!is_spelled(name, rows[i].name) && !is_spelled(name, rows[i].alias)) continue;
        *dtype = (tongs_dtype)i;
        return true;
    }
    return false;
}

bool dtype_from_stem(span stem, tongs_dtype *dtype) {
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (!is_spelled(stem, rows[i].stem)) continue;
        *dtype = (tongs_dtype)i;
        return true;
    }
    return false;
}
