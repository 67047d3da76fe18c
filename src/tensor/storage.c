/* The life of roots and slices. Their bytes are the subject of root.c. */
#include "tensor/storage.h"

#include <inttypes.h>

#include "container/record.h"
#include "tensor/bounds.h"
#include "tensor/dtype.h"
#include "tensor/root.h"

tongs_storage *storage_new(budget *b, tongs_dtype dtype, uint64_t count, tongs_error *error) {
    uint64_t size = tongs_dtype_size(dtype);
    if (size == 0) {
        error_set(error, TONGS_E_ARGUMENT, 0, "%d is not a dtype", (int)dtype);
        return NULL;
    }
    if (!checked_multiply(&size, count) || size > INT64_MAX) {
        error_set(error, TONGS_E_MALFORMED, 0, "the size of a storage of %" PRIu64 " %s elements overflows", count,
                  tongs_dtype_name(dtype));
        return NULL;
    }
    root_storage *root = budget_alloc(b, sizeof *root, error);
    if (root == NULL) return NULL;
    *root = (root_storage){.storage = {.references = 1, .root = root, .size = size, .dtype = dtype},
                           .home.budget = budget_retain(b),
                           .number = STORAGE_UNNUMBERED};
    return &root->storage;
}

static void set_byte_order(root_storage *root, bool big_endian) {
    root->storage.swapped = big_endian && dtype_swap_width(root->storage.dtype) > 1;
}

static void leave_home(root_storage *root) {
    if (root->storage.placement == NOT_PLACED) budget_release(root->home.budget);
    if (root->storage.placement == PLACED_IN_SOURCE) source_release(root->home.source);
    if (root->storage.placement == PLACED_IN_RECORD) container_release(root->home.container);
}

void storage_place(tongs_storage *root, extent bytes, bool big_endian) {
    source *home = source_retain(bytes.source);
    leave_home(root->root);
    root->root->storage.placement = PLACED_IN_SOURCE;
    root->root->home.source = home;
    root->root->place = bytes.offset;
    set_byte_order(root->root, big_endian);
}

void storage_place_in_record(tongs_storage *root, container *c, size_t index, bool big_endian) {
    container *home = container_retain(c);
    leave_home(root->root);
    root->root->storage.placement = PLACED_IN_RECORD;
    root->root->home.container = home;
    root->root->place = index;
    set_byte_order(root->root, big_endian);
}

void storage_lose(tongs_storage *root) {
    budget *b = budget_retain(root_budget(root->root));
    leave_home(root->root);
    root->root->storage.placement = NOT_PLACED;
    root->root->home.budget = b;
}

bool storage_is_placed(const tongs_storage *root) { return root->root->storage.placement != NOT_PLACED; }

void storage_set_number(const tongs_storage *storage, uint64_t number) { storage->root->number = number; }
budget *storage_budget(const tongs_storage *storage) { return root_budget(storage->root); }

tongs_storage *tongs_storage_retain(const tongs_storage *storage) {
    tongs_storage *own = (tongs_storage *)storage; /* every storage is allocated, and the count is not its value */
    if (own != NULL) atomic_fetch_add_explicit(&own->references, 1, memory_order_relaxed);
    return own;
}

static bool was_last_reference(tongs_storage *storage) { return atomic_fetch_sub(&storage->references, 1) == 1; }

/* Its home keeps the budget alive, and so is left last. */
static void root_free(root_storage *root) {
    root_storage last = {.storage.placement = root->storage.placement, .home = root->home};
    budget *b = root_budget(root);
    loaded_bytes_free(b, atomic_load(&root->loaded));
    budget_free(b, root, sizeof *root);
    leave_home(&last);
}

void tongs_storage_release(tongs_storage *storage) {
    if (storage == NULL || !was_last_reference(storage)) return;
    root_storage *root = storage->root;
    if (storage != &root->storage) {
        budget_free(root_budget(root), storage, sizeof *storage);
        if (!was_last_reference(&root->storage)) return;
    }
    root_free(root);
}

static bool make_slice(const tongs_storage *storage, uint64_t start, uint64_t stop, int64_t step, tongs_storage **slice,
                       tongs_error *error) {
    uint64_t unit = tongs_dtype_size(storage->dtype);
    byte_range range = {storage->offset, storage->size};
    if (step != 1) return FAIL(error, TONGS_E_ARGUMENT, 0, "a storage is sliced with step 1, not %" PRId64, step);
    if (!range_narrow(&range, unit, start, stop))
        return FAIL(error, TONGS_E_ARGUMENT, 0,
                    "the slice %" PRIu64 ":%" PRIu64 " lies outside a storage of %" PRIu64 " elements", start, stop,
                    storage->size / unit);
    *slice = budget_alloc(storage_budget(storage), sizeof **slice, error);
    if (*slice == NULL) return false;
    **slice = (tongs_storage){.references = 1,
                              .root = tongs_storage_retain(tongs_storage_root(storage))->root,
                              .offset = range.offset,
                              .size = range.size,
                              .dtype = storage->dtype};
    return true;
}

tongs_status tongs_storage_slice(const tongs_storage *storage, uint64_t start, uint64_t stop, int64_t step,
                                 tongs_storage **slice, tongs_error *error) {
    tongs_error failure;
    *slice = NULL;
    return error_publish(make_slice(storage, start, stop, step, slice, &failure), &failure, error);
}

tongs_dtype tongs_storage_dtype(const tongs_storage *storage) { return storage->dtype; }
uint64_t tongs_storage_size(const tongs_storage *storage) { return storage->size; }
const tongs_storage *tongs_storage_root(const tongs_storage *storage) { return &storage->root->storage; }
uint64_t tongs_storage_offset(const tongs_storage *storage) { return storage->offset; }
uint64_t tongs_storage_number(const tongs_storage *storage) { return storage->root->number; }

uint64_t tongs_storage_order(const tongs_storage *storage) {
    const root_storage *root = storage->root;
    if (root_container(root) != NULL) return container_order(root_container(root), (size_t)root->place);
    return root_source(root) != NULL ? extent_order((extent){root_source(root), root->place, 0}) : 0;
}

bool storage_open(const tongs_storage *storage, extent *bytes, tongs_error *error) {
    root_reader reader;
    if (!root_open(storage->root, &reader, error)) return false;
    *bytes = extent_part(reader.bytes, storage->offset, storage->size);
    return true;
}

tongs_storage *storage_detach(const tongs_storage *storage, container *home, size_t index, tongs_error *error) {
    const root_storage *old = storage->root;
    if (root_container(old) == NULL || storage != &old->storage) return tongs_storage_retain(storage);
    extent bytes;
    if (!storage_open(storage, &bytes, error)) return NULL;
    source *detached = record_detach(bytes.source, home, index, error);
    source_release(bytes.source);
    if (detached == NULL) return NULL;
    tongs_storage *root =
        storage_new(root_budget(old), storage->dtype, storage->size / tongs_dtype_size(storage->dtype), error);
    if (root != NULL)
        storage_place(root, extent_part(source_whole(detached), bytes.offset, bytes.size), storage->swapped);
    source_release(detached);
    return root;
}

bool tongs_storage_has_checksum(const tongs_storage *storage) {
    extent bytes;
    tongs_error ignored;
    if (!storage_open(storage, &bytes, &ignored)) return false;
    const source *s = bytes.source;
    while (s != NULL && !s->has_checksum) s = s->beneath.source;
    source_release(bytes.source);
    return s != NULL;
}

static bool find_in_input(const tongs_storage *storage, uint64_t *offset, tongs_error *error) {
    extent bytes;
    if (!storage_open(storage, &bytes, error)) return false;
    extent lowest = extent_lowest(bytes);
    bool plain = lowest.source->is_input && !storage->root->storage.swapped;
    source_release(bytes.source);
    if (plain) {
        *offset = lowest.offset;
        return true;
    }
    error_set(error, TONGS_E_NOT_FOUND, 0, "the storage is %s",
              storage->root->storage.swapped ? "big-endian" : "compressed, or in another file");
    return root_blame(storage->root, error);
}

tongs_status tongs_storage_file_offset(const tongs_storage *storage, uint64_t *offset, tongs_error *error) {
    tongs_error failure;
    return error_publish(find_in_input(storage, offset, &failure), &failure, error);
}
