/* joblib's wrappers. After the BUILD of one, its loader reads the array from the input, or from a file beside it. */
#ifndef TONGS_REBUILD_JOBLIB_H
#define TONGS_REBUILD_JOBLIB_H

#include "rebuild/site.h"

builder build_inline_wrapper, build_sibling_wrapper;

#endif
