/* The language in which the rows say what is accepted. docs/why-safe.md gives the argument that it serves. */
#ifndef TONGS_VERIFY_SCHEMA_H
#define TONGS_VERIFY_SCHEMA_H

#include "rebuild/site.h"

typedef struct schema schema;

enum {
    /* Nothing that the file chose can be called through it. Each slot of its calls and its state is inert too. */
    TRAIT_INERT = 1,
    /* It is inert if its state and its items are, and nothing looks at them unless something looks at it. */
    TRAIT_CONTAINER = 2,
    /* A class or function that may be kept where nothing looks. */
    TRAIT_KEEPABLE = 4,
    /* Native code hashes or frees what it holds by recursion, so the depth of that is bounded. */
    TRAIT_NESTS = 8,
    /* Its own code gets whatever it is given, so bytes in that are judged as a pickle. */
    TRAIT_OWN_CODE = 16,
    /* It names a slice of a distributed checkpoint, which only that format follows. */
    TRAIT_NAMES_A_SLICE = 32
};

/* What a value is to Python, as far as a verdict depends on it. */
typedef struct type {
    const char *name; /* for findings: "a tensor" */
    unsigned traits;
    const struct type *is_a; /* a wider type, whose slots it fits too; or NULL */
    /* What BUILD, APPEND and SETITEM may give an instance. Without a schema, they may not. An `entry` that has
     * attributes is matched with a tuple of the keys and values, and any other with each value. */
    const schema *state, *item, *entry;
    builder *build;        /* NULL if the state is only kept */
    const schema *becomes; /* what `build` may put in the instance's place; NULL if that is not looked at */
} type;

/* How a slot holds a container. Each seals it, and it fits a second slot only under the same claim. Bytes are sealed
 * only by a slot that names its claim. */
typedef enum claim {
    CLAIM_READ = 1, /* the default: Python copies it, or keeps it as data */
    CLAIM_OWNED,    /* Python writes to it or trusts it later, and it fits no second slot at all */
    CLAIM_AS_STATE, /* __setstate__ may add a default to it */
    CLAIM_AS_HOOKS, /* these three are kept, and honest objects of one kind share them */
    CLAIM_AS_FIELDS,
    CLAIM_AS_LENGTHS,
    CLAIM_AS_ELEMENTS /* NumPy lays a writable array over the very bytes of its state */
} claim;

/* A rule for everything that can be reached from a value. */
typedef enum reach {
    REACH_NOTHING,
    REACH_INERT, /* all of it is inert, and is sealed */
    REACH_KEPT   /* nothing looks at it, so it may be live, and it is not sealed */
} reach;

/* Whose class a wildcard does not cover here. */
typedef enum exactness { EXACT_NEITHER, EXACT_SUBJECT, EXACT_VALUE } exactness;

typedef struct word_list {
    const char *const *sorted;
    size_t count;
} word_list;

/* What only a look at several parts together can tell. verify/conditions.h has them all. */
typedef struct condition {
    const char *wanted; /* for findings */
    bool (*holds)(value v);
} condition;

typedef enum slot_kind {
    SLOT_NAMED,
    SLOT_OPTIONAL, /* an item that may be left out, with all after it */
    /* These stand for many attributes, but never for a dunder. */
    SLOT_AMONG,
    SLOT_OWN_METHOD, /* a name among the `methods` of the object's row */
    SLOT_OTHER_NAMES,
    SLOT_NO_NAME /* a key that is plain data and no text, and so can name no attribute */
} slot_kind;

/* A list of slots ends with one that has no name. The first that stands for an attribute decides. */
typedef struct slot {
    span name;
    slot_kind kind;
    const schema *holds; /* NULL if nothing fits */
    const word_list *among;
} slot;

/* Either `alternatives`, or conditions that must all hold. An absent condition is zero. */
struct schema {
    const char *name; /* for findings; NULL if its conditions are short enough to spell out */
    /* The first is taken whose outline fits, and then it must fit in full. They end in NULL. */
    const schema *const *alternatives;
    /* The outline: what can be seen without entering a container of unknown size. */
    const type *type;
    const char *words; /* the texts that fit, separated by spaces */
    bool has_range;
    int64_t least, most;
    const slot *items;
    /* The rest. */
    const slot *attributes;
    const schema *each; /* item, or value of a dict */
    const condition *condition;
    /* What a condition costs that looks through more than the value's own contents. */
    uint64_t (*condition_steps)(value v);
    bool is_alias; /* another slot answers for its content, so this one does not seal it */
    claim claim;
    reach reach;
    exactness exact;
    const type *makes; /* of the arguments of a call: the type of its result; NULL if it passes one on */
};

/* A helper that only makes another call, or another import, which is then judged in its place. */
typedef enum forwarding {
    FORWARDS_NOTHING,
    FORWARDS_NEW,           /* (class, *arguments) */
    FORWARDS_NEW_KEYWORDS,  /* (class, arguments, keywords) */
    FORWARDS_RECONSTRUCTOR, /* (class, base, content) */
    FORWARDS_ATTRIBUTE,     /* (global, name) */
    FORWARDS_INNER_CALL     /* (function, _, arguments, _), whose result it then works on */
} forwarding;

/* A global is a row's if both its module and its name are. A list of rows ends with one that has no modules. */
typedef struct row {
    const char *modules, *names; /* each separated by spaces */
    const type *named_as;        /* the type of the global itself */
    /* The arguments of REDUCE, and of NEWOBJ. Without a schema, the global may not be used so. */
    const schema *call, *instantiation;
    maker *make; /* NULL if the result only keeps its arguments */
    forwarding forwards;
    /* These two are for a library's rows. */
    const char *const *methods; /* lists of words, and then NULL */
    bool outranks_policy;       /* otherwise, allowing its exact name makes it an allowed class instead */
} row;

#endif
