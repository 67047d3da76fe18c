#include "export/views.h"

#include "export/id_map.h"
#include "export/number.h"

uint64_t element_count(const tongs_tensor *tensor) {
    const uint64_t *shape = tongs_tensor_shape(tensor);
    uint64_t count = 1;
    for (size_t i = 0, rank = tongs_tensor_rank(tensor); i < rank; i++) count = saturating_product(count, shape[i]);
    return count;
}

bool is_contiguous(const tongs_tensor *tensor) {
    const uint64_t *shape = tongs_tensor_shape(tensor), *strides = tongs_tensor_strides(tensor);
    uint64_t expected = 1;
    for (size_t i = tongs_tensor_rank(tensor); i-- > 0;) {
        if (shape[i] != 1 && strides[i] != expected) return false;
        expected = saturating_product(expected, shape[i]);
    }
    return true;
}

bool have_same_shape(const tongs_tensor *a, const tongs_tensor *b) {
    size_t rank = tongs_tensor_rank(a);
    return rank == tongs_tensor_rank(b) &&
           memcmp(tongs_tensor_shape(a), tongs_tensor_shape(b), rank * sizeof(uint64_t)) == 0;
}

bool covers_its_root(const tongs_tensor *tensor) {
    if (root_of(tensor) == NULL || tongs_tensor_size(tensor) != tongs_storage_size(root_of(tensor))) return false;
    const uint64_t *shape = tongs_tensor_shape(tensor), *strides = tongs_tensor_strides(tensor);
    size_t rank = tongs_tensor_rank(tensor);
    /* Some dimension must step over just the elements that the earlier ones have covered. */
    for (uint64_t covered = 1, count = element_count(tensor); covered < count;) {
        size_t i = 0;
        while (i < rank && (shape[i] == 1 || strides[i] != covered)) i++;
        if (i == rank) return false;
        covered *= shape[i];
    }
    return true;
}

static int compare(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

int compare_views(const tongs_tensor *a, const tongs_tensor *b) {
    size_t rank = tongs_tensor_rank(a);
    int order = compare(tongs_storage_number(root_of(a)), tongs_storage_number(root_of(b)));
    if (order == 0) order = compare(offset_in_root(a), offset_in_root(b));
    if (order == 0) order = compare(tongs_tensor_dtype(a), tongs_tensor_dtype(b));
    if (order == 0) order = compare(lazy_bits(a), lazy_bits(b));
    if (order == 0) order = compare(rank, tongs_tensor_rank(b));
    for (size_t i = 0; order == 0 && i < rank; i++) {
        order = compare(tongs_tensor_shape(a)[i], tongs_tensor_shape(b)[i]);
        if (order == 0) order = compare(tongs_tensor_strides(a)[i], tongs_tensor_strides(b)[i]);
    }
    return order;
}

uint64_t view_id(const tongs_tensor *tensor) {
    uint64_t id = id_add_number(0, (uintptr_t)root_of(tensor));
    if (root_of(tensor) != NULL) id = id_add_number(id, offset_in_root(tensor));
    id = id_add_number(id, (uint64_t)tongs_tensor_dtype(tensor) << 8 | lazy_bits(tensor));
    for (size_t i = 0; i < tongs_tensor_rank(tensor); i++)
        id = id_add_number(id_add_number(id, tongs_tensor_shape(tensor)[i]), tongs_tensor_strides(tensor)[i]);
    return id;
}
