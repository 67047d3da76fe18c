#include "pickle/value.h"

enum { MOST_IN_BATCH = 64 };

/* Things that are released in the same way, and came one after another. */
typedef struct possessions {
    struct possessions *earlier;
    void (*release)(void *thing);
    uint32_t count, capacity;
    void *things[];
} possessions;

bool heap_own(heap *h, void *thing, void (*release)(void *thing), tongs_error *error) {
    possessions *batch = h->possessions;
    bool is_alike = batch != NULL && batch->release == release;
    if (!is_alike || batch->count == batch->capacity) {
        uint32_t capacity = is_alike ? (uint32_t)smaller((uint64_t)batch->capacity * 2, MOST_IN_BATCH) : 1;
        batch = arena_alloc(&h->arena, sizeof *batch + capacity * sizeof *batch->things, error);
        if (batch == NULL) {
            release(thing);
            return false;
        }
        *batch = (possessions){h->possessions, release, 0, capacity};
        h->possessions = batch;
    }
    batch->things[batch->count++] = thing;
    return true;
}

static void release_source(void *s) { source_release(s); }

bool heap_own_source(heap *h, source *s, tongs_error *error) {
    return s != NULL && heap_own(h, s, release_source, error);
}

void heap_clear(heap *h) {
    for (possessions *batch = h->possessions; batch != NULL; batch = batch->earlier)
        while (batch->count > 0) batch->release(batch->things[--batch->count]);
    arena_clear(&h->arena);
    *h = (heap){.arena = h->arena};
}

void heap_absorb(heap *h, heap *other) {
    possessions **end = &other->possessions;
    while (*end != NULL) end = &(*end)->earlier;
    *end = h->possessions;
    h->possessions = other->possessions;
    h->object_count += other->object_count;
    arena_absorb(&h->arena, &other->arena);
    *other = (heap){.arena = other->arena};
}

static bool spells_run(const value *integers, size_t count, const uint64_t *run) {
    if (run == NULL || run[-1] != count) return false;
    for (size_t i = 0; i < count; i++)
        if (integers[i].bits != value_small((int64_t)run[i]).bits) return false;
    return true;
}

NOINLINE static const uint64_t *new_run(heap *h, const value *integers, size_t count, const uint64_t **recent,
                                        tongs_error *error) {
    uint64_t *run = arena_alloc(&h->arena, ((uint64_t)count + 1) * sizeof *run, error);
    if (run == NULL) return NULL;
    *run++ = count;
    bool are_small = true;
    for (size_t i = 0; i < count; i++) {
        if (!as_count(integers[i], &run[i])) {
            error_set(error, TONGS_E_MALFORMED, 0, "a tensor's sizes or strides are not integers from 0 to 2^63");
            return NULL;
        }
        are_small = are_small && !has_node(integers[i]);
    }
    if (are_small) *recent = run;
    return run;
}

const uint64_t *heap_share_numbers(heap *h, const value *integers, size_t count, tongs_error *error) {
    uint32_t mix = 0;
    for (size_t i = 0; i < count; i++) mix = (mix + (uint32_t)integers[i].bits) * 0x9E3779B1U;
    const uint64_t **recent = &h->recent_runs[(mix >> 24) % COUNT_OF(h->recent_runs)];
    return spells_run(integers, count, *recent) ? *recent : new_run(h, integers, count, recent, error);
}

bool is_global_among(value v, const char *modules, const char *names) {
    const global_node *g = as_global(v);
    return g != NULL && span_among(global_name(g), names) && span_among(global_module(g), modules);
}

span class_of(value v) {
    const object *o = as_object(v);
    if (o != NULL && o->parts->label != NULL) return span_of(o->parts->label);
    const global_node *g = as_global(o != NULL ? o->callable : v);
    return g != NULL ? global_full(g) : SPAN("");
}

values contents_of(value v) {
    const object *o = as_object(v);
    if (o != NULL && o->head.shown_as == TONGS_OBJECT) return no_values();
    if (o != NULL) v = o->head.shown_as == TONGS_DICT ? o->parts->entries : o->parts->items;
    const collection *c = address_of(v);
    switch (kind_of(v)) {
    case TONGS_LIST:
    case TONGS_SET:
    case TONGS_FROZENSET: return (values){c->items, c->head.count};
    case TONGS_DICT: return (values){c->items, (size_t)c->head.count * 2};
    default: return tuple_items(v);
    }
}

bool is_bytes(value v) {
    tongs_kind kind = kind_of(v);
    return kind == TONGS_BYTES || kind == TONGS_BYTEARRAY ||
           (kind == TONGS_TEXT && (node_of(v)->flags & NODE_PYTHON_2) != 0);
}

static const outside_node *as_outside(value v) {
    return (node_of(v)->flags & NODE_OUTSIDE) != 0 ? address_of(v) : NULL;
}

uint64_t bytes_size(value v) { return as_outside(v) != NULL ? as_outside(v)->bytes.size : node_of(v)->count; }

bool bytes_read(value v, uint64_t offset, void *into, size_t size, tongs_error *error) {
    if (!range_fits(offset, size, bytes_size(v)))
        return FAIL(error, TONGS_E_ARGUMENT, offset, "the range lies outside the value");
    if (size == 0) return true;
    if (as_outside(v) == NULL) {
        memcpy(into, inline_bytes(v).data + offset, size);
        return true;
    }
    if (!extent_read(as_outside(v)->bytes, offset, into, size, error)) return false;
    budget_give_out(as_outside(v)->bytes.source->budget, size);
    return true;
}

bool bytes_extent(heap *h, value v, extent *bytes, tongs_error *error) {
    /* The memo lets one run of bytes stand for any number of arrays or nested files. */
    if ((node_of(v)->flags & NODE_PAID_FOR) != 0 && !budget_examine(h->arena.budget, bytes_size(v), error))
        return false;
    node_of(v)->flags |= NODE_PAID_FOR;
    if (as_outside(v) != NULL) {
        *bytes = as_outside(v)->bytes;
        return true;
    }
    uint8_t *copy;
    source *s = source_allocate(h->arena.budget, bytes_size(v), &copy, error);
    if (!heap_own_source(h, s, error)) return false;
    *bytes = source_whole(s);
    return bytes_read(v, 0, copy, (size_t)bytes->size, error);
}

value make_int(heap *h, int64_t number, tongs_error *error) {
    if (number >= -(INT64_C(1) << 60) && number < INT64_C(1) << 60) return value_small(number);
    number_node *n = node_new(h, TONGS_INT, sizeof *n, 0, error);
    if (n != NULL) n->whole = number;
    return value_of(n);
}

value make_long(heap *h, span bytes, tongs_error *error) {
    const uint8_t *at = (const uint8_t *)bytes.data;
    size_t size = bytes.size;
    uint8_t sign = size > 0 && at[size - 1] >= 0x80 ? 0xFF : 0;
    while (size > 1 && at[size - 1] == sign && ((at[size - 2] ^ sign) & 0x80) == 0) size--;
    if (size > 8) return make_inline(h, TONGS_BIG_INT, span_head(bytes, size), error);
    uint64_t extension = sign != 0 && size < 8 ? UINT64_MAX << (8 * size) : 0;
    return make_int(h, (int64_t)(load_le(at, size) | extension), error);
}

value make_float(heap *h, double number, tongs_error *error) {
    number_node *n = node_new(h, TONGS_FLOAT, sizeof *n, 0, error);
    if (n != NULL) n->real = number;
    return value_of(n);
}

value make_inline(heap *h, tongs_kind kind, span bytes, tongs_error *error) {
    inline_node *n = inline_new(h, kind, bytes.size, error);
    if (n != NULL) memcpy(n->data, bytes.data, bytes.size);
    return value_of(n);
}

value make_text_leniently(heap *h, span bytes, tongs_error *error) {
    if (utf8_valid(bytes, false)) return make_text(h, bytes, error);
    inline_node *n = inline_new(h, TONGS_TEXT, (uint64_t)bytes.size * 2, error);
    if (n == NULL) return NO_VALUE;
    size_t size = 0;
    for (size_t i = 0; i < bytes.size; i++) size += utf8_put((uint8_t)bytes.data[i], n->data + size);
    return inline_finish(n, size);
}

value make_outside(heap *h, tongs_kind kind, extent bytes, tongs_error *error) {
    outside_node *n = node_new(h, kind, sizeof *n, 0, error);
    if (n == NULL || !heap_own_source(h, source_retain(bytes.source), error)) return NO_VALUE;
    n->head.flags = NODE_OUTSIDE;
    n->bytes = bytes;
    return value_of(n);
}

value make_tuple(heap *h, values items, tongs_error *error) {
    tuple_node *n = node_new(h, TONGS_TUPLE, sizeof *n + (uint64_t)items.count * sizeof(value), items.count, error);
    return n != NULL ? fill_tuple(n, items) : NO_VALUE;
}

value fill_tuple(tuple_node *n, values items) {
    uint64_t deepest = 0;
    for (size_t i = 0; i < items.count; i++) {
        n->items[i] = items.at[i];
        deepest = larger(deepest, depth_of(items.at[i]));
    }
    n->head = (node){TONGS_TUPLE, .depth = (uint8_t)smaller(deepest + 1, UINT8_MAX), .count = (uint32_t)items.count};
    return value_of(n);
}

value make_collection(heap *h, tongs_kind kind, tongs_error *error) {
    collection *c = node_new(h, kind, sizeof *c, 0, error);
    if (c != NULL) *c = (collection){.head = c->head};
    return value_of(c);
}

value make_global(heap *h, span module, span name, tongs_error *error) {
    uint64_t size = (uint64_t)module.size + 1 + name.size;
    global_node *g = node_new(h, TONGS_GLOBAL, sizeof *g + size + 1, size, error);
    if (g == NULL) return NO_VALUE;
    g->module_size = module.size;
    g->meaning = NULL;
    g->is_in_table = false;
    g->takes_spelt_bytes = false;
    g->storage_dtype = 0;
    memcpy(g->full, module.data, module.size);
    g->full[module.size] = '.';
    memcpy(g->full + module.size + 1, name.data, name.size);
    g->full[size] = '\0';
    return value_of(g);
}

const object_parts no_parts = {0};

object *make_object(heap *h, size_t size, tongs_kind shown_as, tongs_error *error) {
    object *o = arena_alloc(&h->arena, size, error);
    if (o == NULL) return NULL;
    *o = (object){.head = {.kind = TONGS_OBJECT, .shown_as = (uint8_t)shown_as}, .parts = &no_parts};
    if (size > sizeof *o) memset(o + 1, 0, size - sizeof *o);
    h->object_count++;
    return o;
}

object_parts *own_parts(heap *h, object *o, tongs_error *error) {
    if (o->head.owns_parts) return (object_parts *)o->parts;
    object_parts *own = arena_alloc(&h->arena, sizeof *own, error);
    if (own == NULL) return NULL;
    *own = *o->parts;
    o->parts = own;
    o->head.owns_parts = true;
    return own;
}

bool set_arguments(heap *h, object *o, value arguments, tongs_error *error) {
    bool has_nothing_else = o->parts == &no_parts && exists(arguments) && tuple_items(arguments).count == 0;
    if (has_nothing_else && h->bare_parts != NULL && is_same(h->bare_parts->arguments, arguments)) {
        o->parts = h->bare_parts;
        return true;
    }
    object_parts *parts = exists(arguments) ? own_parts(h, o, error) : NULL;
    if (parts == NULL) return false;
    parts->arguments = arguments;
    if (has_nothing_else) {
        h->bare_parts = parts;
        o->head.owns_parts = false;
    }
    return true;
}

bool set_label(heap *h, object *o, const char *label, tongs_error *error) {
    object_parts *parts = own_parts(h, o, error);
    if (parts != NULL) parts->label = label;
    return parts != NULL;
}
