/* What the kinds of container share. */
#ifndef TONGS_CONTAINER_CONTAINER_PRIVATE_H
#define TONGS_CONTAINER_CONTAINER_PRIVATE_H

#include "base/os.h"
#include "base/table.h"
#include "base/vector.h"
#include "container/container.h"

typedef struct container_kind {
    size_t struct_size;
    /* As container_open, but `oddity` is never NULL and starts as TONGS_OK. */
    bool (*open)(container *c, size_t index, extent *bytes, tongs_error *oddity, tongs_error *error);
    uint64_t (*order)(const container *c, size_t index);
    void (*destroy)(container *c);
    /* Makes what reads a record but is too costly to keep for each: a decoder or an open file. See pool.c. */
    source *(*make_reader)(container *c, size_t index, extent stored, tongs_error *error);
    size_t most_readers;
} container_kind;

enum { MOST_ODDITIES = 8, MOST_READERS = 32 };

typedef struct pooled_reader {
    size_t index;
    source *reader;
} pooled_reader;

/* The first member of each kind's own struct. */
struct container {
    const container_kind *kind;
    budget *budget; /* retained */
    extent file;    /* retained; all zeros for a directory */
    atomic_size_t references;
    VECTOR(record) records;
    table by_folded_name; /* the first record of each name, whatever its case */
    table twins;          /* the first record of each other spelling */
    uint64_t start, end;
    span top, loader_top;
    bool is_salvaged;
    size_t oddity_count;
    tongs_error oddities[MOST_ODDITIES];
    _Atomic uint64_t held; /* bytes of small records that their sources keep in memory */
    os_mutex lock;         /* once the listing is made, guards the rest and every record_progress */
    arena arena;
    size_t reader_count;
    pooled_reader readers[MOST_READERS]; /* the latest used comes first */
};

/* ---- Making a listing ---- */

/* A zeroed container with one reference. */
container *container_new(budget *b, const container_kind *kind, extent file, tongs_error *error);
/* Fails, naming the flag, if `count` records are too many. */
bool container_admits(const container *c, uint64_t count, tongs_error *error);
/* Copies and tidies `name`, and adds RECORD_ESCAPES to `flags` if it is due. */
bool container_add(container *c, span name, uint64_t size, unsigned flags, tongs_error *error);
/* Copies and tidies the folder that container_loader_top gives. */
bool container_set_loader_top(container *c, span folder, tongs_error *error);
/* `name` is that of the record at fault, or empty. */
COLD void container_note(container *c, span name, uint64_t offset, const char *format, ...) PRINTF_LIKE(4, 5);
/* If the records were `listed`, indexes them and returns `c`. On any failure it releases `c`, which may be NULL. */
container *container_finish(container *c, bool listed, tongs_error *error);

#endif
