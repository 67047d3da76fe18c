/* Bytes at an offset. A source is counted, immutable to its readers, and safe across threads. */
#ifndef TONGS_SOURCE_SOURCE_H
#define TONGS_SOURCE_SOURCE_H

#include "base/budget.h"

typedef struct source source;

/* A run of a source's bytes. It borrows the source: whoever keeps one retains it. */
typedef struct extent {
    source *source;
    uint64_t offset, size;
} extent;

/* What a kind of source does. Ranges are already proved to lie inside it. Only the first two are required. */
typedef struct source_kind {
    bool (*read)(source *s, uint64_t offset, void *into, size_t size, tongs_error *error);
    /* Frees what the source owns; source_release frees the struct and drops `beneath`. */
    void (*destroy)(source *s);
    /* Checks the source's own checksum, at most once. Without it, `beneath` is verified. */
    bool (*verify)(source *s, tongs_error *error);
    /* For a source that is a file: another reference to the source_of_file that holds it open. */
    source *(*open_file)(source *s, tongs_error *error);
} source_kind;

/* The first member of each kind's own struct. */
struct source {
    const source_kind *kind;
    budget *budget; /* retained */
    atomic_size_t references;
    size_t struct_size;
    uint64_t size;
    const uint8_t *memory;            /* all the bytes, if they stay in memory for the source's whole life */
    extent beneath;                   /* retained: what this source is made from, if anything */
    uint64_t order;                   /* where its bytes start among those of the input, if nothing is beneath it */
    _Atomic(const uint8_t *) mapping; /* of all the bytes of a file, once extent_map has made it */
    bool verbatim;                    /* its bytes are those of `beneath`, unchanged */
    bool has_checksum;                /* of exactly its own bytes, which `verify` checks */
    bool is_input;                    /* the very file, memory or reader that the caller opened */
};

/* A zeroed source of `struct_size` bytes with one reference. `beneath` may be all zeros. */
source *source_new(budget *b, const source_kind *kind, size_t struct_size, uint64_t size, extent beneath,
                   tongs_error *error);
source *source_retain(source *s);
void source_release(source *s); /* accepts NULL */

/* The `read` of a kind that has `memory`. */
bool source_read_memory(source *s, uint64_t offset, void *into, size_t size, tongs_error *error);

/* The caller's bytes, borrowed. */
source *source_of_memory(budget *b, const void *data, size_t size, tongs_error *error);
/* Memory of its own, aligned as by malloc, which the caller fills through `*bytes` before anyone reads. */
source *source_allocate(budget *b, uint64_t size, uint8_t **bytes, tongs_error *error);
/* Calls the reader's `release` in the end, also if this fails. */
source *source_of_reader(budget *b, const tongs_reader *reader, tongs_error *error);

/* A copy in memory, which still knows where its bytes lie and how to verify them. */
source *source_of_copy(extent bytes, tongs_error *error);

static inline extent source_whole(source *s) { return (extent){s, 0, s->size}; }
/* The caller has proved that the range fits. */
static inline extent extent_part(extent e, uint64_t offset, uint64_t size) {
    return (extent){e.source, e.offset + offset, size};
}
static inline extent extent_after(extent e, uint64_t offset) { return extent_part(e, offset, e.size - offset); }

/* Reads exactly `size` bytes; a range outside the extent is TONGS_E_MALFORMED, "truncated". A wrong checksum never
 * fails a read. An error's offset counts from the start of the extent. */
bool extent_read(extent e, uint64_t offset, void *into, size_t size, tongs_error *error);
/* The bytes, if they stay in memory; else NULL. */
static inline const uint8_t *extent_memory(extent e) {
    return e.source->memory != NULL ? e.source->memory + e.offset : NULL;
}
/* Follows verbatim sources down to the lowest that holds the same bytes. */
extent extent_lowest(extent e);
/* A number that rises with the extent's place in the input, through every layer, for reading in the cheapest order. */
uint64_t extent_order(extent e);
enum { ORDER_PER_BYTE = 1 << 16 };
/* Checks the nearest checksum that covers the source's bytes: TONGS_E_CHECKSUM, with "CRC" in the cause. */
bool source_verify(source *s, tongs_error *error);

#endif
