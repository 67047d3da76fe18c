/* What a root storage holds, and the reading of its bytes. Private to this folder. */
#ifndef TONGS_TENSOR_ROOT_H
#define TONGS_TENSOR_ROOT_H

#include "container/container.h"
#include "tensor/storage_range.h"

/* All the bytes of a root, in memory. */
typedef struct loaded_bytes {
    source *owner; /* retained */
    const uint8_t *data;
} loaded_bytes;

typedef struct root_storage {
    tongs_storage storage;
    union { /* retained; `storage.placement` says which, and each leads to the budget */
        budget *budget;
        source *source;
        container *container;
    } home;
    uint64_t place; /* the offset in the source, or the index of the record */
    uint64_t number;
    _Atomic(loaded_bytes *) loaded; /* set at most once, by tongs_storage_data */
} root_storage;

/* NULL unless its bytes are placed there. */
static inline source *root_source(const root_storage *root) {
    return root->storage.placement == PLACED_IN_SOURCE ? root->home.source : NULL;
}
static inline container *root_container(const root_storage *root) {
    return root->storage.placement == PLACED_IN_RECORD ? root->home.container : NULL;
}

static inline budget *root_budget(const root_storage *root) {
    if (root_container(root) != NULL) return container_budget(root->home.container);
    return root_source(root) != NULL ? root->home.source->budget : root->home.budget;
}

/* A root that is open for reading. It borrows the root. */
typedef struct root_reader {
    const root_storage *root;
    extent bytes; /* as stored; retained */
} root_reader;

/* Each error names the root's record, if it has one. */
bool root_open(const root_storage *root, root_reader *reader, tongs_error *error);
void root_close(root_reader *reader);
/* Copies any range of the root's little-endian bytes. */
bool root_read(const root_reader *reader, uint64_t offset, void *into, size_t size, tongs_error *error);
bool root_verify(const root_reader *reader, tongs_error *error);
/* Puts the root's record into an error. Returns false. */
bool root_blame(const root_storage *root, tongs_error *error);

void loaded_bytes_free(budget *b, loaded_bytes *r); /* accepts NULL */

/* Checks a caller's range against the `total` bytes of `what`. */
bool check_read_range(const char *what, uint64_t offset, const void *into, size_t size, uint64_t total,
                      tongs_error *error);
static inline bool check_read_flags(unsigned flags, tongs_error *error) {
    return (flags & ~(unsigned)TONGS_READ_UNCHECKED) == 0 ||
           FAIL(error, TONGS_E_ARGUMENT, 0, "a flag is not one for reading");
}
/* Whether a read of `size` bytes, out of `total`, has to check the CRC. */
static inline bool read_is_checked(size_t size, uint64_t total, unsigned flags) {
    return size == total && (flags & TONGS_READ_UNCHECKED) == 0;
}

#endif
