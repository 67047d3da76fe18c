/* The ways in which NumPy pickles arrays and scalars. */
#ifndef TONGS_REBUILD_NUMPY_H
#define TONGS_REBUILD_NUMPY_H

#include "rebuild/site.h"

/* These two give an array that awaits its state. */
maker make_array, make_masked_array;
builder build_array;
/* (buffer, dtype, shape, order[, axes]) */
maker make_array_from_buffer;
/* Numbers and strings become Python's own. Any other scalar is kept as an array without dimensions. */
maker make_scalar;

/* dill reaches NumPy's reconstructor by calls of its own. This gives the array that such a call stands for, or UNMADE.
 */
maker make_dill_array;

/* (_reconstruct, its arguments, an array's state, what only JAX reads). Any other function's call is not made. */
maker make_jax_array;

#endif
