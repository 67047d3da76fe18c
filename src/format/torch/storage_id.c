#include "format/torch/storage_id.h"

#include <inttypes.h>
#include <stdio.h>

#include "pickle/describe.h"

enum { LONGEST_KEY = 200 };

bool read_storage_key(heap *h, value key, span *text, tongs_error *error) {
    if (kind_of(key) == TONGS_INT) {
        char digits[24];
        text->size = (size_t)snprintf(digits, sizeof digits, "%" PRId64, int_of(key));
        return (text->data = arena_copy(&h->arena, (span){digits, text->size}, error)) != NULL;
    }
    *text = text_of(key);
    return (text->size > 0 && text->size <= LONGEST_KEY) ||
           MALFORMED(error, 0, "%s is not a storage's key", describe(key).text);
}

bool read_storage_class(value class, tongs_dtype *dtype, tongs_error *error) {
    global_node *g = as_global(class);
    /* A class is named once for each tensor, so its node remembers the answer. */
    if (g != NULL && g->storage_dtype == 0 && dtype_of_storage_class(global_name(g), dtype))
        g->storage_dtype = (uint8_t)(*dtype + 1);
    if (g == NULL || g->storage_dtype == 0)
        return MALFORMED(error, 0, "%s is not a storage class", describe(class).text);
    *dtype = (tongs_dtype)(g->storage_dtype - 1);
    return true;
}

bool read_storage_id(heap *h, values id, storage_id *out, tongs_error *error) {
    out->device = id.at[3];
    if (!read_storage_class(id.at[1], &out->dtype, error) || !read_storage_key(h, id.at[2], &out->key, error))
        return false;
    if (kind_of(out->device) != TONGS_TEXT || text_of(out->device).size > LONGEST_KEY)
        return MALFORMED(error, 0, "a storage's location is not a device's name");
    if (!as_count(id.at[4], &out->count))
        return MALFORMED(error, 0, "a storage's size is not an integer from 0 to 2^63");
    return true;
}

value storage_named_again(heap *h, value first, const storage_id *id, bool may_be_retyped, tongs_error *error) {
    const storage_object *known = as_storage(first);
    bool has_same_size = known->storage->size == saturating_multiply(id->count, tongs_dtype_size(id->dtype));
    if (has_same_size && known->dtype == id->dtype) return first;
    if (has_same_size && (may_be_retyped || id->count == 0))
        return storage_value(h, tongs_storage_retain(known->storage), id->dtype, id->device, error);
    error_set(error, TONGS_E_MALFORMED, 0, "storage `%.*s` is named with two sizes or dtypes", QUOTED(id->key));
    return NO_VALUE;
}

value storage_view(heap *h, value whole, value offset, value count, tongs_error *error) {
    const storage_object *root = as_storage(whole);
    uint64_t start, length;
    tongs_storage *slice;
    if (root == NULL || !as_count(offset, &start) || !as_count(count, &length) ||
        !range_fits(start, length, root->storage->size / tongs_dtype_size(root->storage->dtype))) {
        error_set(error, TONGS_E_MALFORMED, 0, "a view does not lie inside a storage of this file");
        return NO_VALUE;
    }
    if (tongs_storage_slice(root->storage, start, start + length, 1, &slice, error) != TONGS_OK) return NO_VALUE;
    return storage_value(h, slice, slice->dtype, root->device, error);
}

value salvage_storage(site *at, tongs_dtype dtype, uint64_t count) {
    if (!at->report->salvages || at->error->status != TONGS_E_MALFORMED) return NO_VALUE;
    /* Each loss is named later, so one finding is enough. */
    if (at->report->verdict < TONGS_INVALID) report_fault(at->report, at->error);
    return lost_storage(at->heap, dtype, count, at->error);
}

static bool is_string_or_none(value v) { return is_string(v) || is_none(v); }

value class_with_source(values id) {
    bool fits =
        as_global(nth(id, 0)) != NULL && VALUES_ARE(values_after(id, 1), 2, is_string_or_none, is_string_or_none);
    return fits ? id.at[0] : UNMADE;
}
