/* NumPy arrays as values. A numeric one is a tensor. Any other is an object whose state has its "dtype", "shape" and
 * "fortran_order", and either its "data" or, if it holds objects, items. */
#ifndef TONGS_KNOWN_ARRAYS_H
#define TONGS_KNOWN_ARRAYS_H

#include "known/numpy_dtype.h"
#include "known/table.h"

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

/* dill reaches NumPy's reconstructor by calls of its own. This gives the array that such a call stands for, or UNFIT.
 */
value array_behind_foreign_call(judge *j, value target, values arguments);

/* ---- for the rows ---- */

/* ndarray or a subclass: one of NumPy's, or a class outside the table. */
bool is_array_class(value class);
bool is_array(value v);
/* Gives a value that NumPy is to convert to the dtype, UNFIT, or no value with the judge's error. NumPy takes whatever
 * has a `year` for a date and calls its `tzinfo.utcoffset`, so nothing that a file can give attributes is converted.
 * `dtype` is NULL if any part of the value may be. */
value as_element_of(judge *j, const numpy_dtype *dtype, value given);
/* Makes `target` the array that `made` is, keeping its class. `made` may be no value or UNFIT, which is passed on. */
value array_become(object *target, value made);
/* From what __setstate__ takes: (shape, dtype, is Fortran, data). */
value array_from_state(judge *j, const value state[4]);
/* Bytes from text that has one character for each, as protocols below 3 write them. */
value latin_1_bytes(judge *j, value text, tongs_kind kind);

#endif
