#include "format/torch/tar.h"

#include <inttypes.h>

#include "format/hiding_places.h"
#include "format/nested.h"
#include "format/scope.h"
#include "format/torch/storage_id.h"
#include "pickle/memo.h"
#include "verify/hook.h"

typedef struct tar_reader {
    session *session;
    scope plain;
    memo objects; /* storages, views and tensors, by their integer keys */
    stream in;
    tongs_storage *last_storage; /* borrowed */
    bool is_cut;                 /* the file ends inside the member that is being read */
    tongs_error error;
} tar_reader;

/* Of a storage that is lost with its description. Any tensor fits in it. */
#define UNKNOWN_COUNT INT64_MAX

#define TAR_FAULT(t, ...) MALFORMED(&(t)->error, stream_offset(&(t)->in), __VA_ARGS__)

static bool next_pickle(tar_reader *t, value *result) {
    pickle_attempt pickle = {.certainty = SURELY_A_PICKLE};
    bool ok = judge_pickle(&t->plain, &t->in, &pickle, &t->error);
    *result = pickle.result;
    return ok;
}

static value find_object(const tar_reader *t, value key) {
    return kind_of(key) == TONGS_INT ? memo_get(&t->objects, t->session->budget, (uint64_t)int_of(key)) : NO_VALUE;
}

static bool put_object(tar_reader *t, value key, value made) {
    if (kind_of(key) != TONGS_INT || exists(find_object(t, key)))
        return TAR_FAULT(t, "a key is used twice, or is not an integer");
    return memo_put(&t->objects, &t->session->heap->arena, (uint64_t)int_of(key), made, &t->error);
}

/* A fault in one entry's meaning does not keep a loader from the pickles after it. */
static bool add_object(tar_reader *t, value key, value made) {
    if (exists(made) && put_object(t, key, made)) return true;
    if (t->error.status != TONGS_E_MALFORMED) return false;
    t->error.offset = stream_offset(&t->in);
    report_fault(t->session->report, &t->error);
    return report_goes_on(t->session->report);
}

/* A pickle of (key, location, class), a count, and the elements. */
static bool read_storage(tar_reader *t, values entry) {
    tongs_dtype dtype;
    uint64_t count;
    extent bytes;
    if (!VALUES_ARE(entry, 3, exists, is_string, exists))
        return TAR_FAULT(t, "a storage's entry is not (key, location, class)");
    if (!read_storage_class(entry.at[2], &dtype, &t->error) || !stream_number(&t->in, 8, &count, &t->error) ||
        !stream_skip(&t->in, saturating_multiply(count, tongs_dtype_size(dtype)), &bytes, &t->error))
        return false;
    value made = storage_over(t->session->heap, bytes, dtype, false, &t->error);
    if (exists(made) && kind_of(entry.at[1]) == TONGS_TEXT) as_storage(made)->device = entry.at[1];
    t->last_storage = exists(made) ? as_storage(made)->storage : NULL;
    return add_object(t, entry.at[0], made);
}

static bool read_numbers(tar_reader *t, uint64_t count, value *tuple) {
    heap *h = t->session->heap;
    if (!stream_has(&t->in, count * 8, &t->error)) return false;
    tuple_node *made = node_new(h, TONGS_TUPLE, sizeof *made + count * sizeof(value), count, &t->error);
    if (made == NULL) return false;
    for (uint64_t i = 0, number; i < count; i++) {
        if (!stream_number(&t->in, 8, &number, &t->error)) return false;
        made->items[i] = make_int(h, (int64_t)number, &t->error);
        if (!exists(made->items[i])) return false;
    }
    *tuple = value_of(made);
    return true;
}

/* A pickle of (key, storage's key, class), a 4-byte rank, 4 bytes of junk, the sizes, the strides and the offset. */
static bool read_tensor(tar_reader *t, values entry) {
    uint64_t rank;
    value sizes, strides, offset;
    if (entry.count != 3) return TAR_FAULT(t, "a tensor's entry is not (key, storage, class)");
    if (!stream_number(&t->in, 8, &rank, &t->error) || !read_numbers(t, rank & UINT32_MAX, &sizes) ||
        !read_numbers(t, rank & UINT32_MAX, &strides) || !read_numbers(t, 1, &offset))
        return false;
    tongs_dtype fallback;
    if (as_global(entry.at[2]) == NULL || !dtype_of_tensor_class(global_name(as_global(entry.at[2])), &fallback))
        fallback = TONGS_FLOAT32;
    value arguments[4] = {is_none(entry.at[1]) ? NONE_VALUE : find_object(t, entry.at[1]), tuple_items(offset).at[0],
                          sizes, strides};
    if (!exists(arguments[0]) && t->session->report->salvages) return true; /* it is lost where the pickle names it */
    return add_object(t, entry.at[0], early_tensor_from_arguments(t->session->heap, arguments, fallback, &t->error));
}

static bool read_entries(tar_reader *t, bool (*read_entry)(tar_reader *t, values entry)) {
    value next;
    uint64_t count;
    if (!next_pickle(t, &next)) return false;
    if (kind_of(next) == TONGS_BOOL) next = value_small(int_of(next));
    if (!as_count(next, &count)) return TAR_FAULT(t, "the record does not start with a count");
    for (uint64_t i = 0; i < count; i++)
        if (!next_pickle(t, &next) ||
            !read_entry(t, kind_of(next) == TONGS_LIST ? contents_of(next) : tuple_items(next)))
            return false;
    return true;
}

static bool read_storages(tar_reader *t) {
    value list;
    if (!read_entries(t, read_storage) || !next_pickle(t, &list)) {
        /* Damage that is no cut may have begun inside the storage before, which salvage must then not give. */
        if (t->session->report->salvages && t->last_storage != NULL && !t->is_cut) storage_lose(t->last_storage);
        return false;
    }
    if (kind_of(list) != TONGS_LIST) return TAR_FAULT(t, "the storages are not followed by a list of views");
    for (values views = contents_of(list); views.count > 0; views = values_after(views, 1)) {
        values view = tuple_items(views.at[0]); /* (key, root's key, offset, count) */
        if (view.count != 4) return TAR_FAULT(t, "a view is not (key, root, offset, count)");
        if (!add_object(t, view.at[0],
                        storage_view(t->session->heap, find_object(t, view.at[1]), view.at[2], view.at[3], &t->error)))
            return false;
    }
    return true;
}

static bool read_tensors(tar_reader *t) { return read_entries(t, read_tensor); }

static void read_member(tar_reader *t, archive *a, span name, bool (*read_content)(tar_reader *t)) {
    session *s = t->session;
    size_t index = archive_require(s, a, name), first_place = s->hiding_places.count;
    extent bytes;
    if (index == NO_RECORD || !archive_open(s, a, index, &bytes)) return;
    archive_claim(a, index);
    size_t outer = session_enter(s, name, bytes);
    t->in = stream_start(bytes);
    t->is_cut = a->uses[index].is_cut;
    session_check(s, read_content(t), &t->error);
    examine_rest(s, bytes, stream_offset(&t->in), PERHAPS_A_PICKLE);
    stream_finish(&t->in);
    search_hiding_places(s, first_place);
    report_leave(s->report, outer);
}

static value resolve(site *at, value id) {
    uint64_t key;
    if (kind_of(id) == TONGS_TUPLE) return class_with_source(tuple_items(id));
    if (!as_count(id, &key) && !span_decimal(text_of(id), &key)) return UNMADE;
    value found = memo_get(at->format, at->heap->arena.budget, key);
    if (exists(found)) return found;
    error_set(at->error, TONGS_E_MALFORMED, 0, "no storage or tensor has the key %" PRIu64, key);
    return salvage_storage(at, TONGS_UINT8, UNKNOWN_COUNT);
}

static bool fits(const record_names *names) {
    return names->kind == ARCHIVE_TAR && (has_record(names, "storages") || has_record(names, "sys_info") ||
                                          (has_record(names, "pickle") && has_record(names, "tensors")));
}

static void read_torch_tar(session *s, archive *a, parsed_file *out) {
    tar_reader t = {.session = s, .plain = session_scope(s)};
    read_member(&t, a, SPAN("storages"), read_storages);
    read_member(&t, a, SPAN("tensors"), read_tensors);
    scope checkpoint = session_scope(s);
    checkpoint.resolve = resolve;
    checkpoint.format = &t.objects;
    out->root = archive_pickle(s, a, SPAN("pickle"), &checkpoint);
    memo_free(&t.objects, s->budget);
}

const archive_format torch_tar_format = {"torch-tar", fits, read_torch_tar, .marks_folder = false};
