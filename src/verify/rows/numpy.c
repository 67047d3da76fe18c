/* NumPy's dtypes, arrays and scalars. NumPy trusts their sizes, offsets and flags, which rebuild/ works out again. */
#include "rebuild/numpy.h"
#include "rebuild/numpy_dtype.h"
#include "verify/conditions.h"
#include "verify/rows/libraries.h"

/* ---- dtypes ---- */

#define DTYPE IS(dtype_type)
#define PART SCHEMA(.type = &dtype_type, .condition = &sized_alike_everywhere)
#define FIELD TUPLE(SLOT("dtype", PART), SLOT("offset", INTEGER), OPTIONAL("title", TEXT))
#define METADATA ONE_OF(NONE, SCHEMA(.type = &dict_type, .each = INERT))
#define DTYPE_FORM(byteorder, subarray, names, fields, flags, metadata)                                                \
    SCHEMA(.type = &tuple_type, .condition = &named_alike_everywhere,                                                  \
           .items = SLOTS(SLOT("version", INTEGER), SLOT("byteorder", WORDS(byteorder)), SLOT("subarray", subarray),   \
                          SLOT("names", names), SLOT("fields", fields), SLOT("itemsize", INTEGER),                     \
                          SLOT("alignment", INTEGER), SLOT("flags", flags), OPTIONAL("metadata", metadata)))
/* NumPy swaps the bytes of an array whose dtype has another order, even if it was given objects and no bytes. So a
 * dtype with an order has no parts, and flags that say nothing of objects. */
#define DTYPE_STATE(metadata)                                                                                          \
    ONE_OF(DTYPE_FORM("|", ONE_OF(NONE, TUPLE(SLOT("base", PART), SLOT("shape", TUPLE_OF(INTEGER)))),                  \
                      ONE_OF(NONE, TUPLE_OF(TEXT)),                                                                    \
                      ONE_OF(NONE, SCHEMA(.type = &dict_type, .each = FIELD, .claim = CLAIM_AS_FIELDS)), INTEGER,      \
                      metadata),                                                                                       \
           DTYPE_FORM("< > =", NONE, NONE, NONE, ONE_OF(RANGE(0, 0), RANGE(8, 8), RANGE(64, 64)), metadata))
#define TIME_UNIT                                                                                                      \
    TUPLE(SLOT("name", ONE_OF(BYTES, TEXT)), SLOT("multiple", INTEGER), SLOT("divisor", INTEGER),                      \
          OPTIONAL("events", INTEGER))

const type dtype_type = {"a dtype of NumPy's", TRAIT_INERT | TRAIT_NESTS, .state = DTYPE_STATE(METADATA)};
static const type object_dtype_type = {"the dtype of objects", TRAIT_INERT | TRAIT_NESTS, &dtype_type,
                                       .state = DTYPE_STATE(METADATA)};
const type time_dtype_type = {"a dtype of times", TRAIT_INERT | TRAIT_NESTS, &dtype_type,
                              .state = DTYPE_STATE(TUPLE(SLOT("metadata", METADATA), SLOT("unit", TIME_UNIT)))};
static const type record_class = {"numpy.void or numpy.record", TRAIT_KEEPABLE, .is_a = &keepable_type};
static const type extension_class = {"a number of ml_dtypes'", TRAIT_KEEPABLE, .is_a = &keepable_type};
/* NumPy gives its one shared instance even for a copy, so the state may only repeat what that holds. */
static const type extension_dtype_type = {"a dtype of ml_dtypes'", TRAIT_INERT | TRAIT_NESTS, &dtype_type,
                                          .state = DTYPE_FORM("<", NONE, NONE, NONE, RANGE(64, 64), NONE)};

#define MAKE_DTYPE(result, code) CALL(result, SLOT("code", code), OPTIONAL("align", INTEGER), OPTIONAL("copy", INTEGER))

/* ---- arrays ---- */

/* NumPy converts each part of a record to its field's type, and holds the others directly. */
static const schema record = {
    .alternatives = (const schema *const[]){TUPLE_OF(&record), LIST_OF(&record),
                                            SCHEMA(.reach = REACH_INERT, .condition = &no_sequence_of_objects), NULL}};

#define DIMENSIONS(of) SCHEMA(.type = &(of), .each = INTEGER, .condition = &within_numpys_rank)
const schema state_shape_schema = {.alternatives = (const schema *const[]){
                                       DIMENSIONS(tuple_type), DIMENSIONS(size_type), DIMENSIONS(list_type), NULL}};

#define LAYOUT(dtype) SLOT("shape", STATE_SHAPE), SLOT("dtype", dtype), SLOT("is_fortran", INTEGER)
#define ELEMENTS SCHEMA(.type = &bytes_type, .claim = CLAIM_AS_ELEMENTS)
#define INERT_DATA SLOT("data", ONE_OF(ELEMENTS, TEXT, LIST_OF(&record)))
#define VERSION SLOT("version", RANGE(1, 1))
#define OBJECTS LAYOUT(IS(object_dtype_type)), SLOT("data", LIST_OF(KEPT))
#define MASK SLOT("mask", ELEMENTS), SLOT("fill_value", &record)
#define ARRAY_STATE                                                                                                    \
    ONE_OF(TUPLE(VERSION, OBJECTS), TUPLE(VERSION, LAYOUT(DTYPE), INERT_DATA), TUPLE(LAYOUT(DTYPE), INERT_DATA))

const type array_type = {"an array", .traits = TRAIT_CONTAINER | TRAIT_NESTS};
/* Bytes of length one are shared by the whole process, and a tensor would let itself be written to. */
const type writable_array_type = {"an array that does not lie over immutable bytes", TRAIT_CONTAINER | TRAIT_NESTS,
                                  .is_a = &array_type};
/* An array of objects only keeps them, as a list does. */
static const type blank_array_type = {"an array that takes a state", TRAIT_CONTAINER | TRAIT_NESTS,
                                      &writable_array_type, .state = ARRAY_STATE};
static const type masked_array_type = {
    "a masked array", TRAIT_CONTAINER | TRAIT_NESTS, &array_type,
    .state = ONE_OF(TUPLE(VERSION, OBJECTS, MASK), TUPLE(VERSION, LAYOUT(DTYPE), INERT_DATA, MASK))};
/* The class may derive from MaskedArray, so the rest of its state is held to the same. */
const type allowed_array_type = {"an array of an allowed class", TRAIT_NESTS,
                                 .state = TUPLE(VERSION, LAYOUT(DTYPE), INERT_DATA, OPTIONAL("extra", &record),
                                                OPTIONAL("extra", &record), OPTIONAL("extra", &record))};

/* Calling one would lay an array over any bytes, or open a file, so none may be kept. */
const type array_class_type = {"one of NumPy's classes of arrays", .is_a = &guarded_type};
static const type array_maker = {"NumPy's _reconstruct", .is_a = &guarded_type};
static const type masked_class = {"MaskedArray", .is_a = &guarded_type};

/* Any other shape or code would give uninitialised memory; rebuild/ checks the code. */
#define BLANK SLOT("shape", TUPLE(SLOT("length", RANGE(0, 0)))), SLOT("code", ONE_OF(BYTES, TEXT))
#define OVER(result, buffer)                                                                                           \
    CALL(result, SLOT("buffer", buffer), SLOT("dtype", DTYPE), SLOT("shape", SHAPE), SLOT("order", WORDS("C F K")),    \
         OPTIONAL("axes", ONE_OF(NONE, SHAPE)))
#define NUMPY_CORE(name) "numpy.core." name " numpy._core." name
#define MULTIARRAY NUMPY_CORE("multiarray") " " NUMPY_CORE("_multiarray_umath")

const row numpy_rows[] = {
    {"numpy", "dtype", &keepable_type,
     ONE_OF(MAKE_DTYPE(&object_dtype_type, WORDS("O8 O4")), MAKE_DTYPE(&time_dtype_type, WORDS("M8 m8")),
            MAKE_DTYPE(&extension_dtype_type, IS(extension_class)),
            MAKE_DTYPE(&dtype_type, ONE_OF(TEXT, IS(record_class)))),
     .make = make_dtype},
    {"numpy", "void record", .named_as = &record_class},
    {"numpy",
     "bool bool_ int8 int16 int32 int64 intc longlong uint8 uint16 uint32 uint64 uintc ulonglong float16 float32 "
     "float64 longdouble complex64 complex128 clongdouble str_ bytes_ object_ datetime64 timedelta64",
     .named_as = &keepable_type},

    {MULTIARRAY, "_reconstruct", &array_maker,
     ONE_OF(CALL(&blank_array_type, SLOT("class", IS(array_class_type)), BLANK),
            CALL(&allowed_array_type, SLOT("class", ALLOWED_GLOBAL), BLANK)),
     .make = make_array},
    {"numpy.ma.core", "_mareconstruct", &guarded_type,
     ONE_OF(CALL(&masked_array_type, SLOT("class", IS(masked_class)), SLOT("baseclass", IS(array_class_type)), BLANK),
            CALL(&allowed_array_type, SLOT("class", ONE_OF(ALLOWED_GLOBAL, IS(masked_class))),
                 SLOT("baseclass", ONE_OF(ALLOWED_GLOBAL, IS(array_class_type))), BLANK)),
     .make = make_masked_array},
    /* The array lies over the very buffer, so nothing else may read one that can be written to. */
    {NUMPY_CORE("numeric"), "_frombuffer", &guarded_type,
     ONE_OF(OVER(&array_type, BYTES),
            OVER(&writable_array_type, SCHEMA(.type = &bytearray_type, .claim = CLAIM_OWNED))),
     .make = make_array_from_buffer},
    {MULTIARRAY, "scalar", &guarded_type,
     CALL(&plain_value_type, SLOT("dtype", DTYPE), SLOT("bytes", ONE_OF(BYTES, TEXT))), .make = make_scalar},

    {"numpy", "ndarray", .named_as = &array_class_type},
    {"numpy numpy.matrixlib.defmatrix", "matrix", .named_as = &array_class_type},
    {"numpy " NUMPY_CORE("memmap"), "memmap", .named_as = &array_class_type},
    {"numpy numpy.rec " NUMPY_CORE("records"), "recarray", .named_as = &array_class_type},
    {"numpy numpy.char " NUMPY_CORE("defchararray"), "chararray", .named_as = &array_class_type},
    {"numpy.ma numpy.ma.core", "MaskedArray", .named_as = &masked_class},
    LAST_ROW,
};

/* ---- the libraries that build on these ---- */

const row ml_dtypes_rows[] = {
    {"ml_dtypes",
     "bfloat16 float4_e2m1fn float6_e2m3fn float6_e3m2fn float8_e3m4 float8_e4m3 float8_e4m3b11fnuz float8_e4m3fn "
     "float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu int2 int4 uint2 uint4",
     &extension_class, .outranks_policy = true},
    LAST_ROW,
};

#define THROUGH_DILL(result, class, state, attributes)                                                                 \
    CALL(result, SLOT("f", IS(array_maker)), SLOT("args", TUPLE(SLOT("class", class), BLANK)), SLOT("state", state),   \
         OPTIONAL("npdict", attributes))

const row dill_rows[] = {
    {"dill._dill dill.dill", "_create_array", &guarded_type,
     ONE_OF(THROUGH_DILL(&array_type, IS(array_class_type), ARRAY_STATE, NONE),
            THROUGH_DILL(&allowed_array_type, ALLOWED_GLOBAL, ARRAY_STATE, ONE_OF(NONE, INERT_ATTRIBUTES))),
     .make = make_dill_array, .outranks_policy = true},
    LAST_ROW,
};

const row jax_rows[] = {
    {"jax._src.array jax._src.device_array", "_reconstruct_array reconstruct_device_array", &guarded_type,
     CALL(&plain_value_type, SLOT("fun", IS(array_maker)),
          SLOT("args", TUPLE(SLOT("class", IS(array_class_type)), BLANK)),
          SLOT("arr_state", TUPLE(VERSION, LAYOUT(DTYPE), SLOT("data", ONE_OF(ELEMENTS, TEXT)))),
          SLOT("aval_state", ATTRIBUTES(SLOT("weak_type", INTEGER),
                                        SLOT("named_shape", SCHEMA(.type = &dict_type, .attributes = NO_SLOTS))))),
     .make = make_jax_array, .outranks_policy = true},
    LAST_ROW,
};
