/* The list of a document's tensors. */
#include "document/listing.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    NAMES_AT_ONCE = 16,
    STEPS_PER_TENSOR = 300 /* to name it, and to open its record for one read; each byte of its name costs one more */
};

static span name_of(const tongs_tensor *t) { return text_of(t->name); }

static const tongs_tensor *find_hashed(const tongs_document *d, span name, uint64_t hash) {
    size_t i;
    for (table_probe p = table_lookup(&d->tensors_by_name, hash); table_next(&p, &i);)
        if (span_equal(name_of(&d->tensors.items[i]), name)) return &d->tensors.items[i];
    return NULL;
}

static uint64_t hash_name(const tongs_document *d, size_t index) {
    return hash_span(&d->heap.arena.budget->key, name_of(&d->tensors.items[index]));
}

/* Sets `*is_taken` instead, if another tensor has the name. */
static bool claim_name(tongs_document *d, size_t index, uint64_t hash, bool *is_taken, tongs_error *error) {
    *is_taken = find_hashed(d, name_of(&d->tensors.items[index]), hash) != NULL;
    return *is_taken || table_add(&d->tensors_by_name, &d->heap.arena, hash, index, error);
}

/* The second tensor named `w` becomes `w#2`. */
NOINLINE static bool add_suffix(tongs_document *d, size_t index, map *clashes, tongs_error *error) {
    arena *a = &d->heap.arena;
    tongs_tensor *t = &d->tensors.items[index];
    span plain = name_of(t);
    size_t room = plain.size + 24;
    map_entry *count = map_enter(clashes, a, plain, 0, error);
    inline_node *name = count != NULL ? inline_new(&d->heap, TONGS_TEXT, room, error) : NULL;
    if (name == NULL) return false;
    memcpy(name->data, plain.data, plain.size);
    for (bool is_taken = true; is_taken;) {
        int suffix = snprintf(name->data + plain.size, room - plain.size, "#%" PRIu64, ++count->held.number + 1);
        t->name = inline_finish(name, plain.size + (size_t)suffix);
        if (!claim_name(d, index, hash_name(d, index), &is_taken, error)) return false;
    }
    return true;
}

/* Suffixes come last, so that no tensor loses a name of its own to one. */
FLATTENED static bool make_names_unique(tongs_document *d, tongs_error *error) {
    budget *b = d->heap.arena.budget;
    VECTOR(size_t) clashing = {0};
    map clashes = {0};
    bool ok = table_reserve(&d->tensors_by_name, &d->heap.arena, d->tensors.count, error), is_taken;
    uint64_t hashes[NAMES_AT_ONCE] = {0};
    for (size_t i = 0; ok && i < d->tensors.count; i++) {
        for (size_t k = 0; i % NAMES_AT_ONCE == 0 && k < NAMES_AT_ONCE && i + k < d->tensors.count; k++)
            table_prefetch(&d->tensors_by_name, hashes[k] = hash_name(d, i + k));
        ok = claim_name(d, i, hashes[i % NAMES_AT_ONCE], &is_taken, error) &&
             (!is_taken || VECTOR_PUSH(b, &clashing, i, error));
    }
    for (size_t i = 0; ok && i < clashing.count; i++) ok = add_suffix(d, clashing.items[i], &clashes, error);
    VECTOR_FREE(b, &clashing);
    return ok;
}

bool finish_listing(tongs_document *d, tongs_error *error) {
    uint64_t roots = 0, stored = 0, dense = 0, steps = 0;
    for (size_t i = 0; i < d->tensors.count; i++) {
        const tongs_storage *storage = d->tensors.items[i].storage;
        if (storage == NULL || tongs_storage_number(storage) != STORAGE_UNNUMBERED) continue;
        storage_set_number(storage, roots++);
        stored = saturating_add(stored, tongs_storage_root(storage)->size);
    }
    /* Zero strides and repeated names let a few bytes stand for any amount. */
    uint64_t allowance = budget_dense_allowance(d->heap.arena.budget, stored);
    for (size_t i = 0; i < d->tensors.count; i++) {
        tongs_tensor *t = &d->tensors.items[i];
        /* One long key may begin any number of names, which callers go on to sort, match and escape. */
        steps += STEPS_PER_TENSOR + name_of(t).size;
        if (t->storage == NULL || t->over_limit) continue;
        t->over_limit = t->size > allowance - dense;
        if (!t->over_limit) dense += t->size;
    }
    budget *b = d->heap.arena.budget;
    b->dense = dense;
    return budget_bulk(b, steps, error) && make_names_unique(d, error);
}

size_t tongs_tensor_count(const tongs_document *document) { return document->tensors.count; }

const tongs_tensor *tongs_tensor_at(const tongs_document *document, size_t index) {
    return index < document->tensors.count ? &document->tensors.items[index] : NULL;
}

const tongs_tensor *tongs_tensor_find(const tongs_document *document, const char *name) {
    return find_hashed(document, span_of(name), hash_span(&document->heap.arena.budget->key, span_of(name)));
}
