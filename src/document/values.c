/* The public accessors of values. A handle is the address of the word that holds one. */
#include "document/sharing.h"
#include "rebuild/tensors.h"

static value held(const tongs_value *v) { return v != NULL ? *v : NO_VALUE; }
static const tongs_value *handle_in(values all, size_t index) { return index < all.count ? &all.at[index] : NULL; }
static bool shows_a_dict(const tongs_value *v) { return shown_kind(held(v)) == TONGS_DICT; }

static bool has_bytes(value v) {
    return kind_of(v) == TONGS_BYTES || kind_of(v) == TONGS_BYTEARRAY || kind_of(v) == TONGS_BIG_INT;
}

tongs_kind tongs_value_kind(const tongs_value *v) { return shown_kind(held(v)); }
uint64_t tongs_value_identity(const tongs_value *v) { return has_node(held(v)) ? (uintptr_t)address_of(*v) : 0; }
int64_t tongs_value_int(const tongs_value *v) { return int_of(held(v)); }
double tongs_value_float(const tongs_value *v) { return kind_of(held(v)) == TONGS_FLOAT ? float_of(*v) : 0; }
tongs_text tongs_value_text(const tongs_value *v) { return published(text_of(held(v))); }
tongs_text tongs_value_class(const tongs_value *v) { return published(class_of(held(v))); }
uint64_t tongs_value_size(const tongs_value *v) { return has_bytes(held(v)) ? bytes_size(*v) : 0; }

tongs_status tongs_value_read(const tongs_value *v, uint64_t offset, void *into, size_t size, tongs_error *error) {
    tongs_error problem;
    bool ok = has_bytes(held(v)) ? bytes_read(*v, offset, into, size, &problem)
                                 : FAIL(&problem, TONGS_E_ARGUMENT, 0, "the value has no bytes");
    return error_publish(ok, &problem, error);
}

size_t tongs_value_count(const tongs_value *v) { return contents_of(held(v)).count / (shows_a_dict(v) ? 2 : 1); }

const tongs_value *tongs_value_item(const tongs_value *v, size_t index) {
    return index < tongs_value_count(v) ? handle_in(contents_of(*v), shows_a_dict(v) ? 2 * index + 1 : index) : NULL;
}

const tongs_value *tongs_value_key(const tongs_value *dict, size_t index) {
    return shows_a_dict(dict) && index < tongs_value_count(dict) ? handle_in(contents_of(*dict), 2 * index) : NULL;
}

const tongs_value *tongs_value_get(const tongs_value *dict, const char *key) {
    values entries = shows_a_dict(dict) ? contents_of(*dict) : (values){0};
    size_t i = 0;
    while (i < entries.count && !is_text(entries.at[i], key)) i += 2;
    return handle_in(entries, i + 1);
}

const tongs_value *tongs_value_part(const tongs_value *v, tongs_part part) {
    const object *o = as_object(held(v));
    if (o == NULL || (unsigned)part > TONGS_PART_ENTRIES) return NULL;
    const value *parts[] = {&o->callable, &o->parts->arguments, &o->parts->keywords,
                            &o->state,    &o->parts->items,     &o->parts->entries};
    return exists(*parts[part]) ? parts[part] : NULL;
}

const tongs_tensor *tongs_value_tensor(const tongs_value *v) {
    return as_storage(held(v)) != NULL ? as_storage(*v)->view : as_tensor(held(v));
}

enum { PART_COUNT = TONGS_PART_ENTRIES + 1 };

static void describe_child(const tongs_value *handle, value v, tongs_child *child) {
    tongs_kind kind = kind_of(v);
    child->value = handle;
    child->kind = shown_kind(v);
    child->is_shared = is_shared(v);
    child->has_parts = kind == TONGS_OBJECT;
    if (kind == TONGS_INT || kind == TONGS_BOOL)
        child->as.integer = int_of(v);
    else if (kind == TONGS_TEXT)
        child->as.text = published(text_of(v));
    else if (kind == TONGS_FLOAT)
        child->as.real = float_of(v);
    else
        child->as.children = kind == TONGS_OBJECT ? PART_COUNT : contents_of(v).count;
}

NOINLINE tongs_child tongs_value_describe(const tongs_value *v) {
    tongs_child child = {0};
    describe_child(v, held(v), &child);
    return child;
}

NOINLINE static size_t describe_parts(const tongs_value *v, size_t start, tongs_child *into, size_t capacity) {
    size_t count = start < PART_COUNT ? (size_t)smaller(PART_COUNT - start, capacity) : 0;
    for (size_t i = 0; i < count; i++) into[i] = tongs_value_describe(tongs_value_part(v, (tongs_part)(start + i)));
    return count;
}

FLATTENED size_t tongs_value_children(const tongs_value *v, size_t start, tongs_child *into, size_t capacity) {
    if (kind_of(held(v)) == TONGS_OBJECT) return describe_parts(v, start, into, capacity);
    values rest = values_after(contents_of(held(v)), start);
    size_t count = (size_t)smaller(rest.count, capacity);
    for (size_t i = 0; i < count; i++) describe_child(&rest.at[i], rest.at[i], &into[i]);
    return count;
}
