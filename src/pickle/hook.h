/* What the pickle machine hands to its hook. */
#ifndef TONGS_PICKLE_HOOK_H
#define TONGS_PICKLE_HOOK_H

#include "pickle/value.h"
#include "source/stream.h"

typedef enum dialect {
    DIALECT_PYTHON,
    DIALECT_SCRIPT,      /* TorchScript: a call may take a bare value, and text may be any bytes */
    DIALECT_EARLY_SCRIPT /* that of the model.json era, in which BININT1 is signed too */
} dialect;

typedef enum action_kind {
    /* The hook gives these a `result`. */
    ACTION_IMPORT,     /* `import` */
    ACTION_CALL,       /* target(*given) */
    ACTION_NEW,        /* target.__new__(target, *given, **keywords) */
    ACTION_BUILD,      /* `given` is the state of `target`, whose place the result takes */
    ACTION_PERSISTENT, /* `given` is the id; it is no value while the id's line is still unread, and needs no result */
    /* `items` go into a `target` that is not a built-in container. */
    ACTION_APPEND,
    ACTION_ADD,
    ACTION_ASSIGN,
    ACTION_CHANGE,  /* `items` are about to go into `target`, a built-in container that has marks */
    ACTION_KEY,     /* `given` is a tuple, a global or an object, which a dict or a set is about to hash */
    ACTION_VIEW,    /* READONLY_BUFFER puts a memoryview in the place of the object `given` */
    ACTION_WATCHED, /* `given` is assigned under a key with the watched ending */
    ACTION_DROPPED, /* `given` is an object that POP takes off the stack */
    ACTION_NAMING,  /* STACK_GLOBAL is given `target` and `given`, and the hook fails if it knows them for no strings */
    ACTION_DOUBT    /* a fault that some loader survives; if the hook succeeds, the VM reads on as that one does */
} action_kind;

typedef enum doubt {
    DOUBT_FAINT,     /* other files start so by chance, and reading on shows all that the survivor would do */
    DOUBT_FOLLOWED,  /* reading on shows all that the survivor would do */
    DOUBT_UNFOLLOWED /* some survivor goes where the VM does not */
} doubt;

typedef struct doubted_fault {
    doubt how;
    tongs_error fault;
} doubted_fault;

typedef struct import {
    span module, name; /* as written */
    unsigned protocol;
} import;

typedef struct action {
    action_kind kind;
    uint64_t offset; /* of the opcode */
    value target, given, keywords;
    value result;
    bool is_spent; /* the hook sets it if it has kept neither the tuple `given` nor a tuple among its items */
    union {
        values items;
        stream *after; /* BUILD: the input, from which the hook may take bytes; NULL inside an unfinished frame */
        const import *import;
        const doubted_fault *doubt;
    };
} action;

typedef struct seen_opcode {
    const char *name;
    uint64_t offset;
    value operand; /* as pickletools has it; no value if there is none, or it cannot be read */
    bool is_data;  /* the operand is a value of the pickle's, and no name, index or size */
} seen_opcode;

typedef struct vm_setup {
    heap *heap;
    dialect dialect;
    span watched_ending; /* of text keys; none if empty */
    bool (*hook)(void *user, action *a, tongs_error *error);
    void *user;
    /* May be NULL. Told of each opcode before it runs, or if it only spells a value, once that has been read. */
    bool (*observe)(void *user, const seen_opcode *seen, tongs_error *error);
} vm_setup;

#endif
