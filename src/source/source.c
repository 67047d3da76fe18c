#include "source/source.h"

#include <inttypes.h>

#include "base/os.h"

source *source_new(budget *b, const source_kind *kind, size_t struct_size, uint64_t size, extent beneath,
                   tongs_error *error) {
    source *s = budget_alloc(b, struct_size, error);
    if (s == NULL) return NULL;
    memset(s, 0, struct_size);
    s->kind = kind;
    s->budget = budget_retain(b);
    atomic_init(&s->references, 1);
    s->struct_size = struct_size;
    s->size = size;
    s->beneath = beneath;
    if (beneath.source != NULL) source_retain(beneath.source);
    return s;
}

source *source_retain(source *s) {
    atomic_fetch_add_explicit(&s->references, 1, memory_order_relaxed);
    return s;
}

void source_release(source *s) {
    while (s != NULL && atomic_fetch_sub(&s->references, 1) == 1) {
        source *beneath = s->beneath.source;
        budget *b = s->budget;
        if (s->mapping != NULL) {
            os_unmap(s->mapping, (size_t)s->size);
            budget_release_mapping(b);
        }
        s->kind->destroy(s);
        budget_free(b, s, s->struct_size);
        budget_release(b);
        s = beneath;
    }
}

bool extent_read(extent e, uint64_t offset, void *into, size_t size, tongs_error *error) {
    if (!range_fits(offset, size, e.size))
        return MALFORMED(error, offset, "truncated: %zu bytes are needed here, and %" PRIu64 " are left", size,
                         e.size - smaller(offset, e.size));
    if (size == 0 || e.source->kind->read(e.source, e.offset + offset, into, size, error)) return true;
    error->offset -= smaller(error->offset, e.offset);
    return false;
}

extent extent_lowest(extent e) {
    while (e.source->verbatim) e = extent_part(e.source->beneath, e.offset, e.size);
    return e;
}

uint64_t extent_order(extent e) {
    /* A place in unpacked bytes is scaled into the packed ones, so neighbours never interleave. The result counts
     * fractions of a byte, to keep apart the places that one packed byte stands for. */
    double place = (double)e.offset;
    const source *s = e.source;
    for (; s->beneath.source != NULL; s = s->beneath.source) {
        if (s->size > s->beneath.size) place *= (double)s->beneath.size / (double)s->size;
        place += (double)s->beneath.offset;
    }
    place = (place + (double)s->order) * (double)ORDER_PER_BYTE;
    return place < 0x1p64 ? (uint64_t)place : UINT64_MAX;
}

bool source_verify(source *s, tongs_error *error) {
    while (s != NULL && s->kind->verify == NULL) s = s->beneath.source;
    return s == NULL || s->kind->verify(s, error);
}

bool source_read_memory(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    (void)error;
    memcpy(into, s->memory + offset, size);
    return true;
}

static void own_nothing(source *s) { (void)s; }

source *source_of_memory(budget *b, const void *data, size_t size, tongs_error *error) {
    static const source_kind borrowed = {.read = source_read_memory, .destroy = own_nothing};
    source *s = source_new(b, &borrowed, sizeof *s, size, (extent){0}, error);
    if (s != NULL) s->memory = size > 0 ? data : (const void *)"";
    return s;
}

static void free_memory(source *s) { budget_free(s->budget, (void *)s->memory, s->size); }

source *source_allocate(budget *b, uint64_t size, uint8_t **bytes, tongs_error *error) {
    static const source_kind owned = {.read = source_read_memory, .destroy = free_memory};
    source *s = source_new(b, &owned, sizeof *s, size, (extent){0}, error);
    if (s == NULL) return NULL;
    s->memory = *bytes = budget_alloc(b, size, error);
    if (s->memory != NULL) return s;
    source_release(s);
    return NULL;
}

source *source_of_copy(extent bytes, tongs_error *error) {
    uint8_t *copy;
    source *s = source_allocate(bytes.source->budget, bytes.size, &copy, error);
    if (s == NULL) return NULL;
    s->beneath = (extent){source_retain(bytes.source), bytes.offset, bytes.size};
    s->verbatim = true;
    if (extent_read(bytes, 0, copy, (size_t)bytes.size, error)) return s;
    source_release(s);
    return NULL;
}

typedef struct reader_source {
    source base;
    tongs_reader reader;
} reader_source;

static bool ask_reader(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    const tongs_reader *reader = &((reader_source *)s)->reader;
    if (!budget_check_deadline(s->budget, error)) return false;
    return reader->read(reader->user, offset, into, size) || FAIL(error, TONGS_E_IO, offset, "the reader failed");
}

static void release_reader(const tongs_reader *reader) {
    if (reader->release != NULL) reader->release(reader->user);
}

static void destroy_reader(source *s) { release_reader(&((reader_source *)s)->reader); }

source *source_of_reader(budget *b, const tongs_reader *reader, tongs_error *error) {
    static const source_kind kind = {.read = ask_reader, .destroy = destroy_reader};
    source *s = source_new(b, &kind, sizeof(reader_source), reader->size, (extent){0}, error);
    if (s == NULL) {
        release_reader(reader);
        return NULL;
    }
    ((reader_source *)s)->reader = *reader;
    return s;
}
