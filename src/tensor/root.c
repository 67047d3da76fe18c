#include "tensor/root.h"

#include <inttypes.h>
#include <stdalign.h>

#include "source/file.h"
#include "tensor/dtype.h"
#include "tensor/units.h"

bool root_blame(const root_storage *root, tongs_error *error) {
    return root_container(root) != NULL &&
           error_within(error, container_short_name(root_container(root), (size_t)root->place));
}

/* The opened record is not kept: a folder may have more files than a process may hold open. */
bool root_open(const root_storage *root, root_reader *reader, tongs_error *error) {
    *reader = (root_reader){.root = root};
    if (root_source(root) != NULL)
        reader->bytes = extent_after(source_whole(source_retain(root_source(root))), root->place);
    else if (root_container(root) == NULL)
        return MALFORMED(error, 0, "the file holds no bytes for this storage");
    else if (!container_open(root_container(root), (size_t)root->place, &reader->bytes, NULL, error))
        return root_blame(root, error);

    if (reader->bytes.size < root->storage.size) {
        error_set(error, TONGS_E_MALFORMED, reader->bytes.size, "truncated: the storage needs %" PRIu64 " bytes",
                  root->storage.size);
        root_close(reader);
        return root_blame(root, error);
    }
    reader->bytes.size = root->storage.size;
    return true;
}

void root_close(root_reader *reader) { source_release(reader->bytes.source); }

static bool read_swapped(const void *context, uint64_t first, size_t count, uint8_t *into, tongs_error *error) {
    const root_reader *reader = context;
    size_t width = dtype_swap_width(reader->root->storage.dtype);
    if (!extent_read(reader->bytes, first * width, into, count * width, error)) return false;
    units_swap(into, count * width, width);
    return true;
}

bool root_read(const root_reader *reader, uint64_t offset, void *into, size_t size, tongs_error *error) {
    const root_storage *root = reader->root;
    if (size == 0) return true;
    bool done;
    if (root->storage.swapped)
        done = units_read(read_swapped, reader, dtype_swap_width(root->storage.dtype), offset, into, size, error);
    else
        done = extent_read(reader->bytes, offset, into, size, error);
    if (done) return true;
    if (root_container(root) == NULL) error->offset += extent_lowest(reader->bytes).offset;
    return root_blame(root, error);
}

bool root_verify(const root_reader *reader, tongs_error *error) {
    return source_verify(reader->bytes.source, error) || root_blame(reader->root, error);
}

bool check_read_range(const char *what, uint64_t offset, const void *into, size_t size, uint64_t total,
                      tongs_error *error) {
    if (into == NULL && size > 0) return FAIL(error, TONGS_E_ARGUMENT, 0, "the buffer is NULL");
    return range_fits(offset, size, total) ||
           FAIL(error, TONGS_E_ARGUMENT, 0, "%" PRIu64 " bytes from %" PRIu64 " lie outside a %s of %" PRIu64 " bytes",
                (uint64_t)size, offset, what, total);
}

static bool read_storage(const tongs_storage *storage, uint64_t offset, void *into, size_t size, bool checked,
                         tongs_error *error) {
    root_reader reader;
    if (!check_read_range("storage", offset, into, size, storage->size, error)) return false;
    if (!root_open(storage->root, &reader, error)) return false;
    bool done =
        root_read(&reader, storage->offset + offset, into, size, error) && (!checked || root_verify(&reader, error));
    root_close(&reader);
    if (done) budget_give_out(root_budget(storage->root), size);
    return done;
}

tongs_status tongs_storage_read(const tongs_storage *storage, uint64_t offset, void *into, size_t size, unsigned flags,
                                tongs_error *error) {
    tongs_error failure;
    bool checked = read_is_checked(size, storage->size, flags);
    bool done = check_read_flags(flags, &failure) && read_storage(storage, offset, into, size, checked, &failure);
    return error_publish(done, &failure, error);
}

tongs_status tongs_storage_verify(const tongs_storage *storage, tongs_error *error) {
    tongs_error failure;
    return error_publish(storage == NULL || read_storage(storage, 0, NULL, 0, true, &failure), &failure, error);
}

/* ---- Pointers ---- */

enum { UNTYPED_ALIGNMENT = 8 }; /* any dtype may view a storage of bytes */

static bool is_aligned_for(const uint8_t *data, tongs_dtype dtype) {
    return (uintptr_t)data % (dtype == TONGS_UINT8 ? UNTYPED_ALIGNMENT : tongs_dtype_size(dtype)) == 0;
}

/* Leaves `r` empty unless the stored bytes can serve as they are. */
static bool load_in_place(const root_reader *reader, loaded_bytes *r, tongs_error *error) {
    if (reader->root->storage.swapped) return true;
    extent lowest = extent_lowest(reader->bytes);
    const uint8_t *data = extent_memory(lowest);
    if (data == NULL && !extent_map(lowest, &data, error)) return root_blame(reader->root, error);
    if (data != NULL && is_aligned_for(data, reader->root->storage.dtype))
        *r = (loaded_bytes){source_retain(lowest.source), data};
    return true;
}

static bool load_copy(const root_reader *reader, loaded_bytes *r, tongs_error *error) {
    uint8_t *copy = NULL;
    r->owner = source_allocate(root_budget(reader->root), reader->bytes.size, &copy, error);
    if (r->owner == NULL) return root_blame(reader->root, error);
    r->data = copy;
    return root_read(reader, 0, copy, (size_t)reader->bytes.size, error);
}

void loaded_bytes_free(budget *b, loaded_bytes *r) {
    if (r == NULL) return;
    source_release(r->owner);
    budget_free(b, r, sizeof *r);
}

static bool load_root(const root_storage *root, loaded_bytes *r, tongs_error *error) {
    static const alignas(WIDEST_ELEMENT) uint8_t nothing[1] = {0};
    root_reader reader;
    if (!root_open(root, &reader, error)) return false;
    bool done = true;
    if (root->storage.size == 0)
        r->data = nothing;
    else
        done = load_in_place(&reader, r, error);
    if (done && r->data == NULL) done = load_copy(&reader, r, error);
    root_close(&reader);
    return done;
}

/* Threads that ask at once each do the work, and all take the result of the first to finish. This spares each of
 * many thousand roots a lock. */
static const loaded_bytes *loaded_bytes_of(root_storage *root, tongs_error *error) {
    loaded_bytes *published = atomic_load(&root->loaded);
    if (published != NULL) return published;
    loaded_bytes *own = budget_alloc(root_budget(root), sizeof *own, error);
    if (own == NULL) return NULL;
    *own = (loaded_bytes){NULL, NULL};
    if (load_root(root, own, error) && atomic_compare_exchange_strong(&root->loaded, &published, own)) return own;
    loaded_bytes_free(root_budget(root), own);
    return atomic_load(&root->loaded);
}

tongs_status tongs_storage_data(const tongs_storage *storage, const void **data, tongs_error *error) {
    tongs_error failure;
    const loaded_bytes *r = loaded_bytes_of(storage->root, &failure);
    *data = r != NULL ? r->data + storage->offset : NULL;
    return error_publish(r != NULL, &failure, error);
}
