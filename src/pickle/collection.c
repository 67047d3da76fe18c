#include "pickle/collection.h"

#include "pickle/digest.h"

/* Most dicts are records with a few short keys, which are quicker to compare than to hash. */
enum { MOST_UNINDEXED = 8, LONGEST_SIMPLE_KEY = 64, KEYS_AT_ONCE = 16, STEPS_PER_KEY = 16 };

static size_t width_of(const collection *c) { return c->head.kind == TONGS_DICT ? 2 : 1; }

static bool reserve(heap *h, collection *c, size_t more, tongs_error *error) {
    size_t used = c->head.count * width_of(c);
    if (more <= c->capacity - used) return true;
    uint64_t capacity = larger((uint64_t)used + more, (uint64_t)c->capacity * 2);
    if (capacity >= UINT32_MAX) return FAIL(error, TONGS_E_UNSUPPORTED, 0, "a container would have 2^31 items or more");
    value *items = arena_alloc(&h->arena, capacity * sizeof *items, error);
    if (items == NULL) return false;
    if (used > 0) memcpy(items, c->items, used * sizeof *items);
    arena_discard(&h->arena, c->items, (uint64_t)c->capacity * sizeof *items);
    c->items = items;
    c->capacity = (size_t)capacity;
    return true;
}

static bool is_short_text(value v) {
    return has_node(v) && node_of(v)->kind == TONGS_TEXT && node_of(v)->count <= LONGEST_SIMPLE_KEY;
}

/* Simple keys are equal only if they are the same word, or the same text. */
static bool is_simple(value key) { return (key.bits & TAG_MASK) == TAG_INT || is_short_text(key); }

static bool same_simple(value a, value b) {
    return is_same(a, b) ||
           (has_node(a) && has_node(b) && node_of(a)->count == node_of(b)->count &&
            inline_bytes(a).data[0] == inline_bytes(b).data[0] && span_equal(inline_bytes(a), inline_bytes(b)));
}

static bool index_key(heap *h, collection *c, digest d, size_t position, tongs_error *error) {
    c->index->sum.half[0] += d.half[0];
    c->index->sum.half[1] += d.half[1];
    return table_add(&c->index->table, &h->arena, d.half[0], position, error);
}

NOINLINE static bool start_index(heap *h, collection *c, tongs_error *error) {
    c->index = arena_array(&h->arena, 1, sizeof *c->index, error);
    if (c->index == NULL || !table_reserve(&c->index->table, &h->arena, c->capacity / width_of(c), error)) return false;
    for (size_t i = 0; i < c->head.count; i++) {
        digest d;
        if (!digest_of(h->arena.budget, c->items[i * width_of(c)], &d, error) || !index_key(h, c, d, i, error))
            return false;
    }
    return true;
}

/* `position` is that of an equal key, or the count for a new one. `entry` is the key, and in a dict its value. */
static void put_entry(heap *h, collection *c, size_t position, const value *entry) {
    if (position == c->head.count)
        c->items[c->head.count++ * width_of(c)] = entry[0];
    else if (width_of(c) == 2 && !is_same(c->items[position * 2 + 1], entry[1]))
        h->has_replaced_an_entry = true;
    if (width_of(c) == 2) c->items[position * 2 + 1] = entry[1];
}

/* Adds the leading entries that need no index, and returns the rest. */
static values add_simple(heap *h, collection *c, values entries) {
    size_t width = width_of(c);
    if (c->index != NULL || c->head.kind == TONGS_FROZENSET) return entries;
    for (; entries.count >= width && c->head.count < MOST_UNINDEXED && is_simple(entries.at[0]);
         entries = values_after(entries, width)) {
        size_t position = 0;
        while (position < c->head.count && !same_simple(c->items[position * width], entries.at[0])) position++;
        if (position < c->head.count) break; /* a key may be given again without end, which has to be charged */
        put_entry(h, c, position, entries.at);
    }
    return entries;
}

static bool add_indexed(heap *h, collection *c, const value *entry, digest wanted, tongs_error *error) {
    size_t position;
    for (table_probe p = table_lookup(&c->index->table, wanted.half[0]); table_next(&p, &position);) {
        digest found;
        if (!digest_of(h->arena.budget, c->items[position * width_of(c)], &found, error)) return false;
        if (memcmp(&found, &wanted, sizeof found) != 0) continue;
        put_entry(h, c, position, entry);
        return true;
    }
    if (!index_key(h, c, wanted, c->head.count, error)) return false;
    put_entry(h, c, c->head.count, entry);
    return true;
}

/* A large table is slow memory, so the slots of several keys are asked for before any is needed. */
NOINLINE FLATTENED static bool add_hashed(heap *h, collection *c, values entries, tongs_error *error) {
    size_t width = width_of(c);
    if (!budget_use(h->arena.budget, (uint64_t)(entries.count / width) * STEPS_PER_KEY, error)) return false;
    if (c->index == NULL && !start_index(h, c, error)) return false;
    while (entries.count >= width) {
        digest batch[KEYS_AT_ONCE];
        size_t count = (size_t)smaller(entries.count / width, KEYS_AT_ONCE);
        for (size_t i = 0; i < count; i++) {
            if (!digest_of(h->arena.budget, entries.at[i * width], &batch[i], error)) return false;
            table_prefetch(&c->index->table, batch[i].half[0]);
        }
        for (size_t i = 0; i < count; i++)
            if (!add_indexed(h, c, entries.at + i * width, batch[i], error)) return false;
        entries = values_after(entries, count * width);
    }
    return true;
}

bool collection_add(heap *h, value *container, tongs_kind kind, values items, tongs_error *error) {
    if (!exists(*container) && !exists(*container = make_collection(h, kind, error))) return false;
    if (kind_of(*container) != kind) return MALFORMED(error, 0, "items are added to a value that cannot take them");
    collection *c = address_of(*container);
    if (!reserve(h, c, items.count, error)) return false;
    if (kind == TONGS_LIST) {
        for (size_t i = 0; i < items.count; i++) c->items[c->head.count++] = items.at[i];
        return true;
    }
    items = add_simple(h, c, items);
    return items.count < width_of(c) || add_hashed(h, c, items, error);
}

value collection_of(heap *h, tongs_kind kind, values items, tongs_error *error) {
    value container = NO_VALUE;
    return collection_add(h, &container, kind, items, error) ? container : NO_VALUE;
}

bool object_add(heap *h, object *o, tongs_kind kind, values items, tongs_error *error) {
    object_parts *parts = own_parts(h, o, error);
    return parts != NULL && collection_add(h, kind == TONGS_DICT ? &parts->entries : &parts->items, kind, items, error);
}

bool list_push(heap *h, value *list, value item, tongs_error *error) {
    return exists(item) && collection_add(h, list, TONGS_LIST, (values){&item, 1}, error);
}

bool dict_update(heap *h, value *dict, values entries, tongs_error *error) {
    bool had_replaced = h->has_replaced_an_entry, ok = collection_add(h, dict, TONGS_DICT, entries, error);
    h->has_replaced_an_entry = had_replaced;
    return ok;
}

bool dict_put(heap *h, value *dict, span key, value item, tongs_error *error) {
    if (!exists(item)) return false;
    value entry[2] = {make_text_leniently(h, key, error), item};
    return exists(entry[0]) && dict_update(h, dict, (values){entry, 2}, error);
}

static bool has_key_at(values entries, size_t position, span key) {
    value found = nth(entries, position * 2);
    return kind_of(found) == TONGS_TEXT && span_equal(text_of(found), key);
}

value dict_find(const budget *b, value dict, span key) {
    if (shown_kind(dict) != TONGS_DICT) return NO_VALUE;
    values entries = contents_of(dict);
    size_t i = 0;
    if (entries.count <= (size_t)2 * MOST_UNINDEXED) {
        while (i * 2 < entries.count && !has_key_at(entries, i, key)) i++;
        return nth(entries, i * 2 + 1);
    }
    const collection *c = address_of(as_object(dict) != NULL ? as_object(dict)->parts->entries : dict);
    for (table_probe p = table_lookup(&c->index->table, digest_of_text(b, key).half[0]); table_next(&p, &i);)
        if (has_key_at(entries, i, key)) return entries.at[i * 2 + 1];
    return NO_VALUE;
}
