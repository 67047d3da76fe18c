#include "inspection.h"

#include <stdlib.h>

#include "tensor/model.h"

enum { MOST_READ = 24, LONGEST_READ = 2048, MOST_READ_WHOLE = 2, LARGEST_LOADED = 4 << 20 };
enum { MODELLED_BYTES = 48, WIDEST_UNMODELLED = 251 };

/* Bytes from the start of the storage to the end of the furthest element. */
static uint64_t furthest_byte(const tongs_tensor *t) {
    const uint64_t *shape = tongs_tensor_shape(t), *strides = tongs_tensor_strides(t);
    uint64_t elements = 1, reach = tongs_tensor_size(t), step;
    if (!model_is_packed(tongs_tensor_dtype(t))) {
        for (size_t i = 0; i < tongs_tensor_rank(t); i++)
            REQUIRE(!__builtin_mul_overflow(shape[i] - 1, strides[i], &step) &&
                    !__builtin_add_overflow(elements, step, &elements));
        REQUIRE(!__builtin_mul_overflow(elements, tongs_dtype_size(tongs_tensor_dtype(t)), &reach));
    }
    REQUIRE(!__builtin_add_overflow(reach, tongs_tensor_offset(t), &reach));
    return reach;
}

static uint64_t dense_size(const tongs_tensor *t) {
    tongs_dtype dtype = tongs_tensor_dtype(t);
    uint64_t size = tongs_dtype_size(dtype);
    bool wraps = false;
    for (size_t i = 0; i < tongs_tensor_rank(t); i++) {
        if (tongs_tensor_shape(t)[i] == 0) return 0;
        wraps |= __builtin_mul_overflow(size, tongs_tensor_shape(t)[i], &size);
    }
    REQUIRE(!wraps);
    return dtype == TONGS_QUINT4X2 ? (size + 1) / 2 : dtype == TONGS_QUINT2X4 ? (size + 3) / 4 : size;
}

void inspect_geometry(inspection *in, const tongs_tensor *tensor) {
    const tongs_storage *storage = tongs_tensor_storage(tensor);
    REQUIRE(tongs_dtype_name(tongs_tensor_dtype(tensor)) != NULL && tongs_tensor_role(tensor) <= TONGS_ROLE_BUFFER);
    REQUIRE(tongs_tensor_size(tensor) == dense_size(tensor));
    inspect_text(in, tongs_tensor_name(tensor));
    inspect_text(in, tongs_tensor_device(tensor));
    digest_number(&in->structure, tongs_tensor_offset(tensor));
    for (size_t i = 0; i < tongs_tensor_rank(tensor); i++) {
        digest_number(&in->structure, tongs_tensor_shape(tensor)[i]);
        digest_number(&in->structure, tongs_tensor_strides(tensor)[i]);
    }
    if (storage == NULL) return;
    const tongs_storage *root = tongs_storage_root(storage);
    uint64_t offset = tongs_storage_offset(storage), size = tongs_storage_size(storage);
    REQUIRE(tongs_storage_root(root) == root && tongs_storage_offset(root) == 0);
    REQUIRE(offset <= tongs_storage_size(root) && size <= tongs_storage_size(root) - offset);
    REQUIRE(tongs_tensor_size(tensor) == 0 || furthest_byte(tensor) <= size);
}

/* The root's bytes, or NULL if they are many or cannot be had. */
static const uint8_t *inspect_storage(inspection *in, const tongs_storage *storage) {
    const tongs_storage *root = tongs_storage_root(storage);
    uint64_t size = tongs_storage_size(root), offset;
    const void *data;
    tongs_error error;
    if (size > LARGEST_LOADED || !inspect_status(in, tongs_storage_data(root, &data, &error), &error)) return NULL;
    REQUIRE((uintptr_t)data % smaller(tongs_dtype_size(tongs_storage_dtype(root)), 8) == 0);
    if (size > 0) digest_bytes(&in->content, (const uint8_t *)data + size - 1, 1);
    tongs_status status = tongs_storage_file_offset(root, &offset, &error);
    if (status == TONGS_OK && in->file.size > 0) {
        REQUIRE(offset <= in->file.size && size <= in->file.size - offset);
        REQUIRE(memcmp(in->file.data + offset, data, (size_t)size) == 0);
    } else if (status != TONGS_E_NOT_FOUND) {
        inspect_status(in, status, &error);
    }
    inspect_status(in, tongs_storage_verify(storage, &error), &error);
    (void)tongs_storage_order(storage);
    digest_number(&in->content, tongs_storage_has_checksum(storage));
    if (in->owed != TONGS_OK) in->was_hindered = true; /* that call has no way to fail */
    in->owed = TONGS_OK;
    return data;
}

/* Of the exact size, so that a sanitizer sees a write past its end. */
static uint8_t *new_buffer(size_t size) {
    uint8_t *bytes = malloc((size_t)larger(size, 1));
    REQUIRE(bytes != NULL);
    return bytes;
}

static void inspect_cast(inspection *in, const tongs_tensor *t, uint64_t most_elements) {
    static const tongs_dtype targets[] = {TONGS_FLOAT32, TONGS_FLOAT16, TONGS_BFLOAT16};
    tongs_dtype own = tongs_tensor_dtype(t), target = targets[(in->structure >> 32) % COUNT_OF(targets)];
    tongs_error error;
    size_t size =
        (size_t)smaller(tongs_tensor_size(t) / tongs_dtype_size(own), most_elements) * tongs_dtype_size(target);
    uint8_t *bytes = new_buffer(size);
    tongs_status status = tongs_tensor_read_as(t, target, 0, bytes, size, TONGS_READ_UNCHECKED, &error);
    if (!tongs_dtype_is_castable(own))
        REQUIRE(status == TONGS_E_ARGUMENT);
    else if (inspect_status(in, status, &error))
        digest_bytes(&in->content, bytes, size);
    free(bytes);
}

/* The end of the dense copy must be what the tensor's geometry picks out of its root. */
static void inspect_elements(inspection *in, const tongs_tensor *t, bool may_take_long) {
    tongs_error error;
    if (tongs_tensor_storage(t) == NULL) {
        REQUIRE(tongs_tensor_read(t, 0, &(uint8_t){0}, 1, 0, NULL) != TONGS_OK);
        return;
    }
    /* Once a storage has been read in order, verifying has nothing left to read. So now and then it comes first. */
    if (in->structure >> 62 == 0) inspect_status(in, tongs_storage_verify(tongs_tensor_storage(t), &error), &error);
    /* A long read is bought with stored bytes, which a broadcast does not have. */
    uint64_t stored = tongs_storage_size(tongs_tensor_storage(t));
    uint64_t most = may_take_long && stored <= LARGEST_LOADED ? larger(stored, LONGEST_READ) : LONGEST_READ;
    size_t size = (size_t)smaller(tongs_tensor_size(t), most);
    uint8_t *bytes = new_buffer(size);
    uint64_t start = tongs_tensor_size(t) - size;
    bool is_read = inspect_status(in, tongs_tensor_read(t, start, bytes, size, 0, &error), &error);
    if (is_read) digest_bytes(&in->content, bytes, size);
    inspect_cast(in, t, most / 8);
    model_root root = {inspect_storage(in, tongs_tensor_storage(t)), tongs_tensor_dtype(t), false};
    for (size_t left = size; is_read && root.stored != NULL && left > 0;) {
        REQUIRE(bytes[left - 1] == model_dense_byte(&root, t, start + left - 1));
        left -= (size_t)smaller(left, smaller(1 + size / MODELLED_BYTES, WIDEST_UNMODELLED));
    }
    free(bytes);
}

static void keep_slice(inspection *in, const tongs_storage *storage) {
    uint64_t count = tongs_storage_size(storage) / tongs_dtype_size(tongs_storage_dtype(storage));
    tongs_error error;
    inspect_status(in, tongs_storage_slice(storage, count / 2, count, 1, &in->kept, &error), &error);
}

void inspect_tensors(inspection *in, const tongs_document *document) {
    size_t count = tongs_tensor_count(document);
    uint64_t roots = 0;
    REQUIRE(tongs_tensor_at(document, count) == NULL);
    for (size_t i = 0; i < count; i++) {
        const tongs_tensor *t = tongs_tensor_at(document, i);
        const tongs_storage *storage = tongs_tensor_storage(t);
        tongs_text name = tongs_tensor_name(t);
        inspect_geometry(in, t);
        REQUIRE(strlen(name.data) < name.size || tongs_tensor_find(document, name.data) == t);
        REQUIRE(storage == NULL || tongs_storage_number(storage) <= roots);
        if (storage != NULL && tongs_storage_number(storage) == roots) roots++;
        if (i < MOST_READ) inspect_elements(in, t, i < MOST_READ_WHOLE);
        if (storage != NULL && in->kept == NULL) keep_slice(in, storage);
    }
}

static void inspect_start(inspection *in, const tongs_storage *storage) {
    uint8_t bytes[LONGEST_READ];
    tongs_error error;
    size_t size = (size_t)smaller(tongs_storage_size(storage), sizeof bytes);
    if (inspect_status(in, tongs_storage_read(storage, 0, bytes, size, 0, &error), &error))
        digest_bytes(&in->content, bytes, (size_t)smaller(size, 64));
}

void inspect_records(inspection *in, const tongs_document *document) {
    const tongs_record *record;
    tongs_storage *storage;
    tongs_error error;
    for (size_t i = 0; i < MOST_READ && (record = tongs_record_at(document, i)) != NULL; i++) {
        inspect_text(in, record->name);
        const tongs_record *found = tongs_record_find(document, record->name.data);
        REQUIRE(found == NULL || strcmp(found->name.data, record->name.data) == 0);
        if (inspect_status(in, tongs_record_storage(document, record, record->size, TONGS_UINT8, &storage, &error),
                           &error))
            inspect_start(in, storage);
        tongs_storage_release(storage);
        if (i == 0)
            REQUIRE(tongs_record_storage(document, record, record->size / 2 + 1, TONGS_INT16, &storage, NULL) ==
                    TONGS_E_MALFORMED);
    }
    REQUIRE(tongs_record_storage(document, tongs_record_find(document, "/"), 0, TONGS_UINT8, &storage, NULL) ==
            TONGS_E_NOT_FOUND);
}

void inspect_survivor(inspection *in) {
    if (in->kept != NULL) inspect_start(in, in->kept);
    tongs_storage_release(in->kept);
    in->kept = NULL;
}
