/* joblib's wrappers. The loader calls their methods, so they take no attribute but those that joblib writes. */
#include "rebuild/joblib.h"
#include "verify/rows/notation.h"

#define ARRAY_CLASS ONE_OF(IS(array_class_type), ALLOWED_GLOBAL)
/* The loader calls the `byteswap` of whatever it has read. */
#define ARRAY ONE_OF(IS(array_type), IS(allowed_array_type))

static const type inline_wrapper_type = {
    "a NumpyArrayWrapper", .build = build_inline_wrapper, .becomes = ARRAY,
    .state = ATTRIBUTES(SLOT("subclass", ARRAY_CLASS), SLOT("shape", SHAPE), SLOT("order", WORDS("C F")),
                        SLOT("dtype", IS(dtype_type)), SLOT("allow_mmap", INTEGER),
                        SLOT("numpy_array_alignment_bytes", ONE_OF(INTEGER, NONE)))};

static const type sibling_wrapper_type = {
    "an NDArrayWrapper", .build = build_sibling_wrapper, .becomes = ARRAY,
    .state = ATTRIBUTES(SLOT("filename", TEXT), SLOT("subclass", ARRAY_CLASS), SLOT("allow_mmap", INTEGER))};

/* The loader gives `init_args` to NumPy's _reconstruct, and `state` and the file's bytes to the result. */
static const type compressed_wrapper_type = {
    "a ZNDArrayWrapper", .build = build_sibling_wrapper, .becomes = ARRAY,
    .state = ATTRIBUTES(
        SLOT("filename", TEXT),
        SLOT("init_args", TUPLE(SLOT("class", ARRAY_CLASS), SLOT("shape", TUPLE(SLOT("length", RANGE(0, 0)))),
                                SLOT("code", ONE_OF(BYTES, TEXT)))),
        SLOT("state", TUPLE(SLOT("version", RANGE(1, 1)), SLOT("shape", STATE_SHAPE), SLOT("dtype", IS(dtype_type)),
                            SLOT("is_fortran", INTEGER))))};

#define JOBLIB(name) "joblib." name " sklearn.externals.joblib." name
#define OLD_JOBLIB JOBLIB("numpy_pickle") " " JOBLIB("numpy_pickle_compat")

const row joblib_rows[] = {
    {JOBLIB("numpy_pickle"), "NumpyArrayWrapper", &keepable_type, .instantiation = BARE_CALL(&inline_wrapper_type)},
    {OLD_JOBLIB, "NDArrayWrapper", &keepable_type, .instantiation = BARE_CALL(&sibling_wrapper_type)},
    {OLD_JOBLIB, "ZNDArrayWrapper", &keepable_type, .instantiation = BARE_CALL(&compressed_wrapper_type)},
    LAST_ROW,
};
