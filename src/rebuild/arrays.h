/* NumPy arrays as values. A numeric one is a tensor. Any other is an object whose state has its "dtype", "shape" and
 * "fortran_order", and either its "data" or, if it holds objects, items. */
#ifndef TONGS_REBUILD_ARRAYS_H
#define TONGS_REBUILD_ARRAYS_H

#include "rebuild/numpy_dtype.h"

typedef struct array_layout {
    const numpy_dtype *dtype;
    value shape;
    bool fortran;
    /* array_measure fills in the rest. */
    const uint64_t *sizes;
    size_t rank;
    uint64_t count, bytes;
} array_layout;

bool array_measure(heap *h, array_layout *layout, tongs_error *error);
/* An array of a dtype without objects. `data` must have the measured size. */
value array_over(heap *h, const array_layout *layout, extent data, tongs_error *error);

/* ndarray or a subclass: one of NumPy's, or a class outside the table. */
bool is_array_class(value class);
/* From what __setstate__ takes: (shape, dtype, is Fortran, data). */
value array_from_state(site *at, const value state[4]);

#endif
