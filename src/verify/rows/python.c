/* Python's own data types, and the helpers through which pickle makes instances. */
#include "rebuild/python.h"
#include "verify/conditions.h"
#include "verify/rows/notation.h"

const schema inert_schema = {.reach = REACH_INERT};
const schema kept_schema = {.reach = REACH_KEPT};
const schema none_schema = {.type = &none_type};
const schema integer_schema = {.type = &int_type};
const schema real_schema = {.alternatives = (const schema *const[]){INTEGER, IS(float_type), NULL}};
const schema text_schema = {.type = &text_type};
const schema bytes_schema = {.type = &bytes_type};
const schema inert_attributes_schema = {.type = &dict_type, .attributes = SLOTS(OTHER_NAMES(INERT))};
const schema uncallable_schema = {
    .alternatives = (const schema *const[]){SCHEMA(.type = &container_type, .reach = REACH_KEPT), INERT, NULL}};

/* A frozenset's members were matched when it was made. An enum's member is an instance of an allowed class. */
const schema key_schema = {
    .alternatives = (const schema *const[]){
        TUPLE_OF(KEY),
        IS(frozenset_type),
        SCHEMA(.type = &callable_type, .reach = REACH_KEPT),
        SCHEMA(.type = &allowed_instance_type, .exact = EXACT_VALUE, .condition = &with_matched_members),
        IS(allowed_tensor_type),
        IS(script_instance_type),
        INERT,
        NULL,
    }};

const type plain_value_type = {"a plain value", .traits = TRAIT_INERT};
const type factory_type = {"a class of plain data", TRAIT_KEEPABLE, .is_a = &keepable_type};
static const type singleton_type = {"Ellipsis or NotImplemented", .traits = TRAIT_INERT};

/* ---- containers ---- */

const type ordered_dict_type = {"an OrderedDict", TRAIT_CONTAINER, &mapping_type, INERT_ATTRIBUTES, .entry = KEPT};
/* Its factory is called for a missing key, and makes empty data. */
static const type default_dict_type = {"a defaultdict", TRAIT_CONTAINER | TRAIT_NESTS, &container_type, .entry = KEPT};
static const type live_default_dict_type = {"a defaultdict with an allowed factory", TRAIT_NESTS, &container_type,
                                            .entry = KEPT};
static const type deque_type = {"a deque", TRAIT_CONTAINER | TRAIT_NESTS, &container_type, .item = KEPT};
/* Its repr sorts its values. */
#define COUNT ONE_OF(REAL, NONE, TEXT, TENSOR, IS(plain_value_type))
static const type counter_type = {"a Counter", TRAIT_CONTAINER, &container_type, .entry = COUNT};
const type slice_type = {"a slice", .traits = TRAIT_INERT | TRAIT_NESTS};
static const type array_class = {"array.array", TRAIT_KEEPABLE, .is_a = &keepable_type};

/* Python 2 wrote an OrderedDict as a list of these. */
#define PAIR SLOTS(SLOT("key", KEY), SLOT("value", KEPT))
#define PAIRS LIST_OF(ONE_OF(SCHEMA(.type = &list_type, .items = PAIR), SCHEMA(.type = &tuple_type, .items = PAIR)))
#define MEMBERS ONE_OF(LIST_OF(KEY), TUPLE_OF(KEY))
#define MAXLEN ONE_OF(INTEGER, NONE)
/* Any other codec is imported by name. */
#define FROM_LATIN_1                                                                                                   \
    CALL(PASSED_ON, SLOT("text", TEXT), SLOT("encoding", WORDS("latin1 latin-1 latin_1 iso-8859-1 iso8859-1 l1")))
#define FROM(source) ONE_OF(FROM_LATIN_1, CALL(PASSED_ON, OPTIONAL("source", source)))

/* ---- values with attributes ---- */

static const type namespace_type = {"a Namespace", TRAIT_CONTAINER,
                                    .state = ATTRIBUTES(SLOT("type", ONE_OF(ALLOWED_INSTANCE, UNCALLABLE)),
                                                        AMONG(layer_methods, UNCALLABLE), AMONG(layer_fields, INERT),
                                                        OTHER_NAMES(KEPT))};
static const type uuid_type = {"a UUID", TRAIT_INERT,
                               .state = ATTRIBUTES(SLOT("int", INTEGER), SLOT("is_safe", ONE_OF(INTEGER, NONE)))};
/* It is a container so that its bytes can be reached. The dict becomes its __dict__. */
static const type bytes_io_type = {
    "a BytesIO", TRAIT_CONTAINER,
    .state = TUPLE(
        SLOT("content", BYTES), SLOT("position", INTEGER),
        SLOT("attributes", ONE_OF(NONE, SCHEMA(.type = &dict_type, .attributes = NO_SLOTS, .claim = CLAIM_OWNED))))};

/* ---- times ---- */

const type timedelta_type = {"a timedelta", .traits = TRAIT_INERT};
const type timezone_type = {"a timezone", .traits = TRAIT_INERT};
/* Hashing or comparing it calls a method of its zone. */
static const type zoned_time_type = {.name = "a time in an allowed zone"};

const row python_rows[] = {
    {"collections", "OrderedDict", &factory_type, CALL(&ordered_dict_type, OPTIONAL("pairs", PAIRS)),
     .make = make_ordered_dict},
    {"collections", "defaultdict", &factory_type,
     ONE_OF(CALL(&default_dict_type, OPTIONAL("default_factory", ONE_OF(NONE, IS(factory_type)))),
            CALL(&live_default_dict_type, SLOT("default_factory", ALLOWED_GLOBAL))),
     .make = make_default_dict},
    {"collections", "Counter", &factory_type,
     CALL(&counter_type, OPTIONAL("counts", SCHEMA(.type = &dict_type, .each = COUNT))), .make = make_counter},
    {"collections", "deque", &factory_type,
     ONE_OF(CALL(&deque_type, OPTIONAL("items", ONE_OF(LIST_OF(KEPT), TUPLE_OF(KEPT))), OPTIONAL("maxlen", MAXLEN))),
     .make = make_deque},
    {"builtins", "set frozenset", &factory_type, CALL(PASSED_ON, OPTIONAL("members", MEMBERS)), .make = make_set},
    /* Given bytes, it would give that very object, which the claims on bytes would then know under two identities. */
    {"builtins", "bytes", &factory_type, FROM(IS(bytearray_type)), .make = make_bytes},
    {"builtins", "bytearray", &keepable_type, FROM(ONE_OF(BYTES, IS(bytearray_type))), .make = make_bytes},
    {"_codecs", "encode", &guarded_type, FROM_LATIN_1, .make = make_encoded},
    {"builtins", "bool dict float int list str tuple", .named_as = &factory_type},
    {"builtins", "Ellipsis NotImplemented", .named_as = &singleton_type},
    {"builtins", "object", &keepable_type, .instantiation = BARE_CALL(&plain_value_type)},
    {"builtins", "type", &guarded_type, .call = CALL(&keepable_type, SLOT("value", ONE_OF(NONE, IS(singleton_type))))},
    {"builtins", "complex", &factory_type, CALL(&plain_value_type, SLOT("real", REAL), SLOT("imag", REAL)),
     .instantiation = CALL(&plain_value_type, SLOT("real", REAL), SLOT("imag", REAL))},
    {"builtins", "range", &keepable_type,
     .call = CALL(&plain_value_type, SLOT("start", INTEGER), SLOT("stop", INTEGER), SLOT("step", INTEGER))},
    {"builtins", "slice", &keepable_type,
     .call = CALL(&slice_type, SLOT("start", INERT), SLOT("stop", INERT), SLOT("step", INERT))},
    {"array", "array", &array_class,
     .call = CALL(&plain_value_type, SLOT("typecode", TEXT),
                  OPTIONAL("items", ONE_OF(LIST_OF(ONE_OF(REAL, TEXT)), BYTES)))},
    {"array", "_array_reconstructor", &guarded_type,
     .call = CALL(&plain_value_type, SLOT("class", IS(array_class)), SLOT("typecode", TEXT), SLOT("format", INTEGER),
                  SLOT("items", BYTES))},

    /* Of an instance, it may only fetch the two hooks of a lazy layer. */
    {"builtins", "getattr", &guarded_type,
     ONE_OF(CALL(&lazy_load_hook_type, SLOT("object", ONE_OF(IS(stock_layer_type), ASKED_INSTANCE)),
                 SLOT("name", WORDS("_lazy_load_hook"))),
            CALL(&lazy_forward_hook_type, SLOT("object", ONE_OF(IS(stock_layer_type), IS(allowed_instance_type))),
                 SLOT("name", WORDS("_infer_parameters")))),
     .forwards = FORWARDS_ATTRIBUTE},
    {"copyreg", "__newobj__", &guarded_type, .forwards = FORWARDS_NEW},
    {"copyreg", "__newobj_ex__", &guarded_type, .forwards = FORWARDS_NEW_KEYWORDS},
    {"copyreg", "_reconstructor", &guarded_type, .forwards = FORWARDS_RECONSTRUCTOR},

    {"argparse", "Namespace", &keepable_type, BARE_CALL(&namespace_type), .instantiation = BARE_CALL(&namespace_type)},
    {"types", "SimpleNamespace", &keepable_type, BARE_CALL(&namespace_type),
     .instantiation = BARE_CALL(&namespace_type)},
    {"uuid", "UUID", &keepable_type, .instantiation = BARE_CALL(&uuid_type)},
    {"_io io", "BytesIO", &keepable_type, .instantiation = BARE_CALL(&bytes_io_type)},

    {"datetime", "date", &keepable_type, .call = CALL(&plain_value_type, SLOT("state", BYTES))},
    {"datetime", "datetime time", &keepable_type,
     .call = ONE_OF(CALL(&plain_value_type, SLOT("state", BYTES), OPTIONAL("tzinfo", IS(timezone_type))),
                    CALL(&zoned_time_type, SLOT("state", BYTES), SLOT("tzinfo", IS(allowed_instance_type))))},
    {"datetime", "timedelta", &keepable_type,
     .call = CALL(&timedelta_type, SLOT("days", INTEGER), SLOT("seconds", INTEGER), SLOT("microseconds", INTEGER))},
    {"datetime", "timezone", &keepable_type,
     .call = CALL(&timezone_type, SLOT("offset", IS(timedelta_type)), OPTIONAL("name", TEXT))},
    {"decimal", "Decimal", &keepable_type, .call = CALL(&plain_value_type, SLOT("value", TEXT))},
    {"fractions", "Fraction", &keepable_type,
     .call = ONE_OF(CALL(&plain_value_type, SLOT("numerator", INTEGER), SLOT("denominator", INTEGER)),
                    CALL(&plain_value_type, SLOT("value", TEXT)))},
    {"pathlib pathlib._local", "Path PosixPath WindowsPath PurePath PurePosixPath PureWindowsPath", &keepable_type,
     SCHEMA(.type = &tuple_type, .each = TEXT, .makes = &plain_value_type), .make = make_path},
    LAST_ROW,
};
