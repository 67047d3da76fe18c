/* The life of a container, and its records by name. */
#include "container/container_private.h"

#include <inttypes.h>

enum { LONG_NAME = 256 };

container *container_new(budget *b, const container_kind *kind, extent file, tongs_error *error) {
    container *c = budget_alloc(b, kind->struct_size, error);
    if (c == NULL) return NULL;
    memset(c, 0, kind->struct_size);
    c->kind = kind;
    c->loader_top = SPAN("");
    c->budget = c->arena.budget = budget_retain(b);
    c->file = file;
    if (file.source != NULL) source_retain(file.source);
    atomic_init(&c->references, 1);
    os_mutex_init(&c->lock);
    return c;
}

container *container_retain(container *c) {
    atomic_fetch_add_explicit(&c->references, 1, memory_order_relaxed);
    return c;
}

void container_release(container *c) {
    if (c == NULL || atomic_fetch_sub(&c->references, 1) != 1) return;
    budget *b = c->budget;
    for (size_t i = 0; i < c->reader_count; i++) source_release(c->readers[i].reader);
    c->kind->destroy(c);
    source_release(c->file.source);
    VECTOR_FREE(b, &c->records);
    arena_clear(&c->arena);
    os_mutex_destroy(&c->lock);
    budget_free(b, c, c->kind->struct_size);
    budget_release(b);
}

bool container_admits(const container *c, uint64_t count, tongs_error *error) {
    uint64_t most = c->budget->limit.records;
    return count <= most ||
           FAIL(error, TONGS_E_LIMIT, 0, "there are over %" PRIu64 " records; raise --max-records", most);
}

#define EACH_BYTE UINT64_C(0x0101010101010101)

/* The top bit of each byte that is `wanted`. */
static uint64_t bytes_being(uint64_t word, uint8_t wanted) {
    uint64_t differences = word ^ wanted * EACH_BYTE;
    return ~(((differences & 0x7F * EACH_BYTE) + 0x7F * EACH_BYTE) | differences) & 0x80 * EACH_BYTE;
}

static bool is_separator(char c) { return c == '/' || c == '\\'; }

static bool is_absolute(span name) {
    bool has_drive = name.size > 2 && name.data[1] == ':' && is_separator(name.data[2]);
    return has_drive || (name.size > 0 && is_separator(name.data[0]));
}

/* Whether tidy_name is sure to leave it as it is. */
static bool is_plain(span name) {
    if (name.size == 0 || name.data[0] == '/' || name.data[0] == '.' || name.data[name.size - 1] == '/') return false;
    const uint8_t *bytes = (const uint8_t *)name.data;
    uint64_t odd = 0;
    /* The words overlap by a byte, so that each pair of neighbours lies in one. */
    for (size_t at = 0; at < name.size; at += 7) {
        uint64_t word = load_le(bytes + at, (size_t)smaller(name.size - at, 8));
        odd |=
            bytes_being(word, '\\') | (bytes_being(word, '/') << 8 & (bytes_being(word, '/') | bytes_being(word, '.')));
    }
    return odd == 0;
}

/* Writes the steps of `name` that matter, joined by `/` and terminated. */
static record tidy_name(span name, char *out) {
    record tidy = {.flags = is_absolute(name) ? RECORD_ESCAPES : 0};
    if (is_plain(name)) {
        memcpy(out, name.data, name.size);
        out[name.size] = '\0';
        tidy.name = (span){out, name.size};
        return tidy;
    }
    size_t size = 0;
    for (size_t i = 0; i < name.size; i++) {
        size_t start = size;
        while (i < name.size && !is_separator(name.data[i])) out[size++] = name.data[i++];
        span step = {out + start, size - start};
        if (span_equal(step, SPAN(".."))) tidy.flags |= RECORD_ESCAPES;
        if (step.size == 0 || span_equal(step, SPAN(".")))
            size = start;
        else
            out[size++] = '/';
    }
    tidy.name = (span){out, size > 0 ? size - 1 : 0};
    out[tidy.name.size] = '\0';
    return tidy;
}

bool container_add(container *c, span name, uint64_t size, unsigned flags, tongs_error *error) {
    if (!container_admits(c, (uint64_t)c->records.count + 1, error)) return false;
    /* One header of a tar can name every member. */
    if (name.size > LONG_NAME && !budget_work(c->budget, name.size, error)) return false;
    char *room = arena_alloc(&c->arena, (uint64_t)name.size + 1, error);
    if (room == NULL) return false;
    record added = tidy_name(name, room);
    added.size = size;
    added.flags |= flags;
    return VECTOR_PUSH(c->budget, &c->records, added, error);
}

void container_note(container *c, span name, uint64_t offset, const char *format, ...) {
    if (c->oddity_count == MOST_ODDITIES) return;
    tongs_error *oddity = &c->oddities[c->oddity_count++];
    va_list arguments;
    va_start(arguments, format);
    error_set_list(oddity, TONGS_E_MALFORMED, offset, format, arguments);
    va_end(arguments);
    error_within(oddity, name);
}

/* A name in two parts, so that a lookup need not join them. */
typedef struct split_name {
    span folder, rest;
} split_name;

/* The 8 bytes from `at`, with zeros past the end. */
static uint64_t word_at(split_name name, size_t at) {
    span first = span_after(name.folder, at), second = span_after(name.rest, at - (name.folder.size - first.size));
    if (first.size == 0 && second.size >= 8) return load_le64((const uint8_t *)second.data);
    if (first.size >= 8) return load_le64((const uint8_t *)first.data);
    return load_le((const uint8_t *)first.data, first.size) |
           load_le((const uint8_t *)second.data, (size_t)smaller(second.size, 8 - first.size)) << 8 * first.size;
}

/* ascii_lower of each byte. The sums carry into a byte's top bit if it is at least 'A', and if it is past 'Z'. */
static uint64_t lower_word(uint64_t word) {
    const uint64_t low = word & 0x7F * EACH_BYTE;
    uint64_t capitals = (low + (0x80 - 'A') * EACH_BYTE) & ~(low + (0x7F - 'Z') * EACH_BYTE) & ~word & 0x80 * EACH_BYTE;
    return word | capitals >> 2;
}

static uint64_t hash_name(const container *c, split_name name, bool folded) {
    hasher h = hasher_start(&c->budget->key);
    size_t size = name.folder.size + name.rest.size;
    for (size_t at = 0; at < size; at += 8) {
        bool is_whole = name.folder.size == 0 && size - at >= 8;
        uint64_t word = is_whole ? load_le64((const uint8_t *)name.rest.data + at) : word_at(name, at);
        hasher_word(&h, folded ? lower_word(word) : word);
    }
    hasher_word(&h, size);
    return hasher_finish(&h);
}

static bool is_named(const container *c, size_t index, split_name name, bool folded) {
    span whole = c->records.items[index].name;
    span folder = span_head(whole, name.folder.size), rest = span_after(whole, name.folder.size);
    if (span_equal(folder, name.folder) && span_equal(rest, name.rest)) return true;
    return folded && span_equal_folded(folder, name.folder) && span_equal_folded(rest, name.rest);
}

static size_t find_hashed(const container *c, uint64_t hash, split_name name, bool folded) {
    size_t index;
    for (table_probe p = table_lookup(folded ? &c->by_folded_name : &c->twins, hash); table_next(&p, &index);)
        if (is_named(c, index, name, folded)) return index;
    return NO_RECORD;
}

static bool index_record(container *c, size_t index, uint64_t hash, tongs_error *error) {
    record *r = &c->records.items[index];
    split_name name = {SPAN(""), r->name};
    size_t first = find_hashed(c, hash, name, true);
    if (first == NO_RECORD) return table_add(&c->by_folded_name, &c->arena, hash, index, error);
    if (!is_named(c, first, name, false)) {
        r->flags |= RECORD_CASE_TWIN;
        hash = hash_name(c, name, false);
        if (find_hashed(c, hash, name, false) == NO_RECORD) return table_add(&c->twins, &c->arena, hash, index, error);
    }
    r->flags |= RECORD_DUPLICATE;
    return true;
}

FLATTENED container *container_finish(container *c, bool listed, tongs_error *error) {
    bool indexed = listed && table_reserve(&c->by_folded_name, &c->arena, c->records.count, error);
    uint64_t hashes[16] = {0}; /* a large table is slow memory, so several slots are asked for at once */
    for (size_t i = 0; indexed && i < c->records.count; i++) {
        for (size_t k = 0; i % COUNT_OF(hashes) == 0 && k < COUNT_OF(hashes) && i + k < c->records.count; k++)
            table_prefetch(&c->by_folded_name,
                           hashes[k] = hash_name(c, (split_name){SPAN(""), c->records.items[i + k].name}, true));
        indexed = index_record(c, i, hashes[i % COUNT_OF(hashes)], error);
    }
    if (indexed) return c;
    container_release(c);
    return NULL;
}

size_t container_find(const container *c, span folder, span name) {
    split_name wanted = {folder, name};
    size_t first = find_hashed(c, hash_name(c, wanted, true), wanted, true);
    if (first == NO_RECORD || is_named(c, first, wanted, false)) return first;
    size_t twin = find_hashed(c, hash_name(c, wanted, false), wanted, false);
    return twin != NO_RECORD ? twin : first;
}

size_t container_find_near(const container *c, size_t likely, span folder, span name) {
    bool is_first = likely < c->records.count && (c->records.items[likely].flags & RECORD_DUPLICATE) == 0;
    return is_first && is_named(c, likely, (split_name){folder, name}, false) ? likely
                                                                              : container_find(c, folder, name);
}

bool container_set_loader_top(container *c, span folder, tongs_error *error) {
    char *room = arena_alloc(&c->arena, (uint64_t)folder.size + 1, error);
    if (room == NULL) return false;
    c->loader_top = tidy_name(folder, room).name;
    if (c->loader_top.size > 0) room[c->loader_top.size++] = '/';
    return true;
}

span container_loader_top(const container *c) { return c->loader_top; }

void container_set_top(container *c, span top) { c->top = top; }

span container_short_name(const container *c, size_t index) {
    span name = c->records.items[index].name, folder = span_head(name, c->top.size);
    bool is_inside = folder.size > 0 && (span_equal(folder, c->top) || span_equal_folded(folder, c->top));
    return is_inside ? span_after(name, folder.size) : name;
}

budget *container_budget(const container *c) { return c->budget; }
size_t container_count(const container *c) { return c->records.count; }

const record *container_record(const container *c, size_t index) {
    return index < c->records.count ? &c->records.items[index] : NULL;
}

const tongs_error *container_oddity(const container *c, size_t index) {
    return index < c->oddity_count ? &c->oddities[index] : NULL;
}

bool container_is_salvaged(const container *c) { return c->is_salvaged; }

void container_bounds(const container *c, uint64_t *start, uint64_t *end) {
    *start = c->start;
    *end = c->end;
}

uint64_t container_order(const container *c, size_t index) { return c->kind->order(c, index); }

bool container_open(container *c, size_t index, extent *bytes, tongs_error *oddity, tongs_error *error) {
    tongs_error unwanted, *found = oddity != NULL ? oddity : &unwanted;
    found->status = TONGS_OK;
    *bytes = (extent){0};
    if (c->records.items[index].flags & RECORD_LINK)
        return FAIL(error, TONGS_E_UNSUPPORTED, 0, "it is a link that is not followed, or a special file");
    if (c->records.items[index].flags & RECORD_LOST)
        return MALFORMED(error, 0, "truncated: the end of this record is not in the file");
    if (!c->kind->open(c, index, bytes, found, error)) return false;
    if (oddity != NULL || found->status == TONGS_OK) return true;
    source_release(bytes->source);
    *bytes = (extent){0};
    *error = unwanted;
    return false;
}
