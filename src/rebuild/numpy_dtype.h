/* NumPy's element types. NumPy trusts what a pickle says of one, so here every size, offset and flag is worked out. */
#ifndef TONGS_REBUILD_NUMPY_DTYPE_H
#define TONGS_REBUILD_NUMPY_DTYPE_H

#include "rebuild/site.h"

typedef struct numpy_dtype {
    char kind; /* NumPy's letter */
    bool big_endian, holds_objects, is_subarray;
    bool is_extension;     /* a number of ml_dtypes', whose kind is V */
    tongs_dtype extension; /* PyTorch's twin of that, or else TONGS_BITS8 */
    uint64_t size;
    span unit;    /* of a date or a duration, as "[25s]"; or empty */
    value fields; /* of a structure: a dict of (dtype, offset) by name */
} numpy_dtype;

/* From a descriptor such as "<f4", "|S3" or "<M8[ns]", which `out` then borrows. False if it is not understood. */
bool numpy_dtype_parse(span descriptor, numpy_dtype *out);
/* Its descriptor, as text. */
value numpy_dtype_descriptor(heap *h, const numpy_dtype *d, tongs_error *error);
/* False unless it is a number that PyTorch has too. */
bool numpy_dtype_is_numeric(const numpy_dtype *d, tongs_dtype *dtype);

/* The type that a pickled numpy.dtype stands for, or NULL if the value is none. Whatever is made from the type would
 * change with it, so from then on a state for it is a fault. */
const numpy_dtype *numpy_dtype_use(value v);

maker make_dtype;
/* (version, order, subarray, names, fields, size, alignment, flags[, metadata]) */
builder build_dtype;

#endif
