/* Python values. Each is one word: a small constant, or the address of a node in a heap. */
#ifndef TONGS_PICKLE_VALUE_H
#define TONGS_PICKLE_VALUE_H

#include "base/table.h"
#include "source/source.h"

/* The low three bits say what the rest is. All zeros is no value, which makers return with an error. */
struct tongs_value {
    uint64_t bits;
};
typedef struct tongs_value value;

enum { TAG_INT = 1, TAG_CONSTANT = 3, TAG_MASK = 7 };

#define NO_VALUE ((value){0})
#define NONE_VALUE ((value){TAG_CONSTANT})

enum {
    NODE_OUTSIDE = 1,   /* bytes that stay an extent of their source, or a spelt_node */
    NODE_PYTHON_2 = 2,  /* a `str` of Python 2, which is text and bytes at once */
    NODE_PAID_FOR = 4,  /* bytes whose one free use as an array or a nested file is spent */
    NODE_FINAL = 8,     /* an object whose meaning a further state would change, and not merely add to */
    NODE_ENTERED = 16,  /* the naming walk has been inside it */
    NODE_ON_PATH = 32,  /* the naming walk is inside it now */
    NODE_LISTED = 64,   /* a tensor that the naming walk has given a name */
    NODE_UNSHARED = 128 /* a tuple that the VM made, and has put in one place alone */
};

typedef struct node {
    uint8_t kind; /* a tongs_kind, but never TONGS_TENSOR or TONGS_STORAGE */
    uint8_t flags;
    uint8_t marks; /* the hook's; the VM tells it of each change to a node that has any */
    uint8_t depth; /* how deeply tuples and native objects are nested in it, up to UINT8_MAX */
    union {
        uint32_t count;       /* of bytes, items or entries */
        struct {              /* of an object */
            uint8_t shown_as; /* the tongs_kind that callers see */
            uint8_t form;     /* which struct starts with the object; rebuild/objects.h lists them */
            bool owns_parts;
        };
    };
} node;

typedef struct number_node {
    node head;
    union {
        int64_t whole;
        double real;
    };
} number_node;

/* Text, a big integer, or bytes that are not NODE_OUTSIDE. The data is terminated. */
typedef struct inline_node {
    node head;
    char data[];
} inline_node;

typedef struct outside_node {
    node head;
    extent bytes;
} outside_node;

/* Text that stays in the file, since it only spells bytes: see pickle/spelt_bytes.h. It reads as empty. */
typedef struct spelt_node {
    node head;
    char terminator;
    source *bytes; /* the heap's */
} spelt_node;

typedef struct tuple_node {
    node head;
    value items[];
} tuple_node;

/* A list, set, frozenset or dict. A dict's items are each key followed by its value. */
typedef struct collection {
    node head;
    value *items;
    struct key_index *index; /* NULL in a list, and while a few simple keys can be searched in turn */
    size_t capacity;         /* of `items`, in values */
} collection;

typedef struct global_node {
    node head; /* `count` is the size of `full` */
    size_t module_size;
    struct meaning *meaning; /* the hook's */
    bool is_in_table;        /* whether the hook knows it as one of Python's or a library's own */
    bool takes_spelt_bytes;  /* whether the hook can do without the text that it is called with, if that spells bytes */
    uint8_t storage_dtype;   /* of a class of storages, plus 1, once that has been worked out */
    char full[];             /* `module.name`, terminated */
} global_node;

/* What most objects of a checkpoint lack. They share one constant struct until they get a part of their own. */
typedef struct object_parts {
    value arguments, keywords, items, entries;
    const char *label; /* the object's class, if that is not the callable's name */
} object_parts;

extern const object_parts no_parts;

/* Whatever a call made. A part that it lacks is no value. */
typedef struct object {
    node head;
    value callable, state;
    const object_parts *parts;
    const struct type *type; /* what the hook has vouched for it as; NULL until then */
} object;

/* Where values live, and die together. Start one as `(heap){.arena = {.budget = b}}`. */
typedef struct heap {
    arena arena;
    struct possessions *possessions;
    const object_parts *bare_parts; /* shared by the instances that have only the same empty tuple of arguments */
    size_t object_count;
    bool has_replaced_an_entry;      /* see collection_add */
    const uint64_t *recent_runs[16]; /* each preceded by its length; see heap_share_numbers */
} heap;

/* Has `release(thing)` called when the heap is cleared, or at once if this fails. */
bool heap_own(heap *h, void *thing, void (*release)(void *thing), tongs_error *error);
/* Takes over one reference to a source, which may be NULL from a maker that failed. */
bool heap_own_source(heap *h, source *s, tongs_error *error);
void heap_clear(heap *h);
/* Takes over the values of `other`, and leaves that empty. They have one budget. */
void heap_absorb(heap *h, heap *other);
/* A copy of `count` sizes or strides; it fails on any that is not an int, or is negative. Equal runs mostly share
 * one copy, as a model has few distinct shapes. */
const uint64_t *heap_share_numbers(heap *h, const value *integers, size_t count, tongs_error *error);

static inline bool exists(value v) { return v.bits != 0; }
static inline bool is_same(value a, value b) { return a.bits == b.bits; }
static inline bool is_none(value v) { return is_same(v, NONE_VALUE); }
static inline bool has_node(value v) { return (v.bits & 1) == 0 && exists(v); }
static inline void *address_of(value v) {
    return (void *)(uintptr_t)v.bits; // NOLINT(performance-no-int-to-ptr): it was one
}
static inline node *node_of(value v) { return address_of(v); }
static inline value value_of(const void *any_node) { return (value){(uintptr_t)any_node}; }
static inline value value_bool(bool truth) { return (value){(truth ? 2U : 1U) << 3 | TAG_CONSTANT}; }
/* For numbers of 60 bits at most. */
static inline value value_small(int64_t number) { return (value){(uint64_t)number << 3 | TAG_INT}; }

static inline tongs_kind kind_of(value v) {
    if (has_node(v)) return (tongs_kind)node_of(v)->kind;
    if ((v.bits & TAG_MASK) == TAG_INT) return TONGS_INT;
    return !exists(v) ? TONGS_ABSENT : is_none(v) ? TONGS_NONE : TONGS_BOOL;
}

static inline object *as_object(value v) { return kind_of(v) == TONGS_OBJECT ? address_of(v) : NULL; }
static inline global_node *as_global(value v) { return kind_of(v) == TONGS_GLOBAL ? address_of(v) : NULL; }

/* The kind that callers see: an OrderedDict is an object shown as a dict. */
static inline tongs_kind shown_kind(value v) {
    tongs_kind kind = kind_of(v);
    return kind == TONGS_OBJECT ? (tongs_kind)as_object(v)->head.shown_as : kind;
}

static inline unsigned depth_of(value v) { return has_node(v) ? node_of(v)->depth : 0; }

static inline bool is_true(value v) { return is_same(v, value_bool(true)); }

/* Of an int or a bool; else 0. */
static inline int64_t int_of(value v) {
    if ((v.bits & TAG_MASK) == TAG_INT) return (int64_t)(v.bits - TAG_INT) / 8;
    return kind_of(v) == TONGS_INT ? ((number_node *)address_of(v))->whole : is_true(v);
}

/* Whether it is an int that is not negative. */
static inline bool as_count(value v, uint64_t *count) {
    *count = (uint64_t)int_of(v);
    return kind_of(v) == TONGS_INT && int_of(v) >= 0;
}

static inline double float_of(value v) {
    return kind_of(v) == TONGS_FLOAT ? ((number_node *)address_of(v))->real : (double)int_of(v);
}

/* The bytes of an inline_node. */
static inline span inline_bytes(value v) { return (span){((inline_node *)address_of(v))->data, node_of(v)->count}; }
/* Empty unless it is text. */
static inline span text_of(value v) { return kind_of(v) == TONGS_TEXT ? inline_bytes(v) : SPAN(""); }
/* The bytes that a spelt_node stands for; NULL for any other value. */
static inline source *spelt_bytes(value v) {
    bool is_spelt = kind_of(v) == TONGS_TEXT && (node_of(v)->flags & NODE_OUTSIDE) != 0;
    return is_spelt ? ((spelt_node *)address_of(v))->bytes : NULL;
}
static inline bool is_text(value v, const char *wanted) {
    return kind_of(v) == TONGS_TEXT && span_is(text_of(v), wanted);
}
static inline tongs_text published(span terminated) { return (tongs_text){terminated.data, terminated.size}; }

static inline span global_full(const global_node *g) { return (span){g->full, g->head.count}; }
static inline span global_module(const global_node *g) { return (span){g->full, g->module_size}; }
static inline span global_name(const global_node *g) { return span_after(global_full(g), g->module_size + 1); }
/* Whether it is a global with one of the space-separated names, in one of the space-separated modules. */
bool is_global_among(value v, const char *modules, const char *names);
/* The name of a global, or the class of an object; else empty. It is terminated. */
span class_of(value v);

/* A view of the elements of a list, tuple or set, or of a dict's keys and values in turn. */
typedef struct values {
    value *at;
    size_t count;
} values;

/* Its `at` is not NULL, so that any range of it is a valid pointer. */
static inline values no_values(void) {
    static const value none;
    return (values){(value *)&none, 0};
}

static inline values tuple_items(value v) {
    return kind_of(v) == TONGS_TUPLE ? (values){((tuple_node *)address_of(v))->items, node_of(v)->count} : no_values();
}
/* Empty for other kinds. An object that is shown as a container gives that container's. */
values contents_of(value v);
/* No value past the last. */
static inline value nth(values all, size_t index) { return index < all.count ? all.at[index] : NO_VALUE; }
static inline values values_after(values all, size_t count) {
    return count < all.count ? (values){all.at + count, all.count - count} : no_values();
}

/* Whether it is a `str`, or would be under some encoding of Python 2's strings. */
static inline bool is_string(value v) {
    return kind_of(v) == TONGS_TEXT || (kind_of(v) == TONGS_BYTES && (node_of(v)->flags & NODE_PYTHON_2) != 0);
}
/* Whether Python can use it as bytes: bytes, a bytearray, or a Python 2 string. */
bool is_bytes(value v);
/* These two take such a value, or a big integer. */
uint64_t bytes_size(value v);
bool bytes_read(value v, uint64_t offset, void *into, size_t size, tongs_error *error);
/* The bytes in a source that the heap keeps, and that others may retain. */
bool bytes_extent(heap *h, value v, extent *bytes, tongs_error *error);

static inline void *node_new(heap *h, tongs_kind kind, uint64_t size, uint64_t count, tongs_error *error) {
    if (count >= UINT32_MAX) {
        error_set(error, TONGS_E_UNSUPPORTED, 0, "one text, number or container would have 2^32 elements or more");
        return NULL;
    }
    node *n = arena_alloc(&h->arena, size, error);
    if (n != NULL) *n = (node){.kind = (uint8_t)kind, .count = (uint32_t)count};
    return n;
}

/* A terminated inline_node, whose `size` bytes the caller fills. */
static inline inline_node *inline_new(heap *h, tongs_kind kind, uint64_t size, tongs_error *error) {
    inline_node *n = node_new(h, kind, sizeof *n + size + 1, size, error);
    if (n != NULL) n->data[size] = '\0';
    return n;
}

/* Shortens one that was made with room to spare. */
static inline value inline_finish(inline_node *n, size_t size) {
    n->head.count = (uint32_t)size;
    n->data[size] = '\0';
    return value_of(n);
}

value make_int(heap *h, int64_t number, tongs_error *error);
/* From two's complement, least significant first. */
value make_long(heap *h, span bytes, tongs_error *error);
value make_float(heap *h, double number, tongs_error *error);
/* `kind` is TONGS_TEXT, which the caller has validated, TONGS_BYTES or TONGS_BYTEARRAY. */
value make_inline(heap *h, tongs_kind kind, span bytes, tongs_error *error);
static inline value make_text(heap *h, span text, tongs_error *error) {
    return make_inline(h, TONGS_TEXT, text, error);
}
/* Text from bytes that should be UTF-8; if they are not, they are taken as Latin-1. */
value make_text_leniently(heap *h, span bytes, tongs_error *error);
/* Bytes that stay where they are. The heap retains the source. */
value make_outside(heap *h, tongs_kind kind, extent bytes, tongs_error *error);
value make_tuple(heap *h, values items, tongs_error *error);
/* The same, in memory that has room for it. */
value fill_tuple(tuple_node *n, values items);
/* An empty list, dict, set or frozenset; pickle/collection.h fills it. */
value make_collection(heap *h, tongs_kind kind, tongs_error *error);
value make_global(heap *h, span module, span name, tongs_error *error);
/* An object without parts, whose struct has `size` bytes, zeroed. */
object *make_object(heap *h, size_t size, tongs_kind shown_as, tongs_error *error);
/* The object's parts, to be changed; NULL on failure. */
object_parts *own_parts(heap *h, object *o, tongs_error *error);
/* `arguments` is a tuple, or no value from a maker that failed. */
bool set_arguments(heap *h, object *o, value arguments, tongs_error *error);
bool set_label(heap *h, object *o, const char *label, tongs_error *error);

#endif
