#include "verify/types.h"

const type none_type = {"None", .traits = TRAIT_INERT};
const type int_type = {"an integer", .traits = TRAIT_INERT};
const type bool_type = {"a bool", TRAIT_INERT, .is_a = &int_type};
const type float_type = {"a float", .traits = TRAIT_INERT};
const type text_type = {"text", .traits = TRAIT_INERT};
const type bytes_type = {"immutable bytes", .traits = TRAIT_INERT};
const type bytearray_type = {"a bytearray", .traits = TRAIT_INERT};

const type container_type = {"a container", .traits = TRAIT_CONTAINER};
const type mapping_type = {"a dict or an OrderedDict", TRAIT_CONTAINER, .is_a = &container_type};
const type dict_type = {"a dict", TRAIT_CONTAINER, .is_a = &mapping_type};
const type list_type = {"a list", TRAIT_CONTAINER, .is_a = &container_type};
const type tuple_type = {"a tuple", TRAIT_CONTAINER, .is_a = &container_type};
const type set_type = {"a set", TRAIT_CONTAINER, .is_a = &container_type};
const type frozenset_type = {"a frozenset", TRAIT_CONTAINER, .is_a = &container_type};

const type callable_type = {.name = "a class or a function"};
const type keepable_type = {"a class or a function that may be kept", TRAIT_KEEPABLE, .is_a = &callable_type};
const type guarded_type = {"a function that may only be called", .is_a = &callable_type};
const type allowed_global_type = {"an allowed class or function", .is_a = &callable_type};

const type *type_of(value v) {
    static const type *const plain[] = {
        [TONGS_NONE] = &none_type,           [TONGS_BOOL] = &bool_type, [TONGS_INT] = &int_type,
        [TONGS_BIG_INT] = &int_type,         [TONGS_TEXT] = &text_type, [TONGS_FLOAT] = &float_type,
        [TONGS_BYTES] = &bytes_type,         [TONGS_LIST] = &list_type, [TONGS_TUPLE] = &tuple_type,
        [TONGS_BYTEARRAY] = &bytearray_type, [TONGS_DICT] = &dict_type, [TONGS_SET] = &set_type,
        [TONGS_FROZENSET] = &frozenset_type};
    tongs_kind kind = kind_of(v);
    if (kind == TONGS_OBJECT) return as_object(v)->type;
    if (kind == TONGS_GLOBAL) return meaning_of(v)->type;
    return plain[kind];
}

bool has_type(value v, const type *wanted) {
    for (const type *t = type_of(v); t != NULL; t = t->is_a)
        if (t == wanted) return true;
    /* Whoever loads a string of Python 2 chooses which of the two it becomes. */
    return has_node(v) && (node_of(v)->flags & NODE_PYTHON_2) != 0 && (wanted == &text_type || wanted == &bytes_type);
}
