/* The structs that start with an object, and the keeping of an object's state. */
#ifndef TONGS_REBUILD_OBJECTS_H
#define TONGS_REBUILD_OBJECTS_H

#include "rebuild/script_class.h"
#include "rebuild/site.h"
#include "tensor/tensor.h"

typedef enum object_form {
    FORM_BARE,          /* the object alone */
    FORM_INSTANCE,      /* an instance_object */
    FORM_DTYPE,         /* NumPy's; rebuild/numpy_dtype.c has its struct */
    FORM_TENSOR,        /* a tensor_object */
    FORM_STORAGE,       /* a storage_object */
    FORM_COMPOSITE,     /* the object alone: a tensor that is made of those in its state */
    FORM_AWAITED_ARRAY, /* a tensor_object that becomes a NumPy array when it gets its state */
    FORM_ARRAY          /* a tensor_object, which has a tensor only if the array is numeric */
} object_form;

/* An object that is no more than its class, its arguments and its state. */
typedef struct instance_object {
    object base;
    const script_class *script_class;  /* NULL unless its archive defines the class */
    struct module_description *module; /* NULL until the document has described it as a module */
} instance_object;

typedef struct tensor_object {
    object base;
    tongs_tensor *tensor;
} tensor_object;

typedef struct storage_object {
    object base;
    tongs_storage *storage;
    tongs_dtype dtype;  /* which in a package need not be the root's */
    bool is_meta;       /* it has a size and no bytes, so its tensors have no storage */
    bool is_big_endian; /* its bytes are swapped by its own dtype, and by no other */
    value device;
    const tongs_tensor *view; /* the storage seen as a tensor, once something has asked for that */
} storage_object;

/* The struct of that form, or NULL. */
static inline void *object_of_form(value v, object_form form) {
    return as_object(v) != NULL && as_object(v)->head.form == form ? address_of(v) : NULL;
}
static inline instance_object *as_instance(value v) { return object_of_form(v, FORM_INSTANCE); }
static inline storage_object *as_storage(value v) { return object_of_form(v, FORM_STORAGE); }
/* NULL unless it is an instance of a class that its archive defines. */
static inline const script_class *script_class_of(value v) {
    return as_instance(v) != NULL ? as_instance(v)->script_class : NULL;
}
/* Of an object that is shown as a tensor. */
static inline tongs_tensor *tensor_of(const object *o) { return ((const tensor_object *)o)->tensor; }
static inline const tongs_tensor *as_tensor(value v) { return is_tensor(v) ? tensor_of(as_object(v)) : NULL; }

/* Whether it is a tensor, a storage or an array to Python, so that a change that we do not follow is a fault. */
static inline bool holds_elements(const object *o) { return o->head.form >= FORM_TENSOR; }

/* An instance_object that keeps the call's callee and arguments. */
object *instance_new(site *at, const call_parts *call);
/* Gives an object a copy of a state, beside any that it has. */
bool object_keep_state(heap *h, object *o, value state, tongs_error *error);

#endif
