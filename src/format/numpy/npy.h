/* NumPy's .npy: a header that is a Python literal, then the elements, or a pickle of an array of objects. */
#ifndef TONGS_FORMAT_NUMPY_NPY_H
#define TONGS_FORMAT_NUMPY_NPY_H

#include "format/session.h"

#define NPY_MAGIC SPAN("\x93NUMPY")

/* Returns whether `in` is left where a loader could read on. */
bool read_npy(session *s, stream *in, parsed_file *out);

#endif
