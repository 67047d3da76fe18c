#include "format/torch/stream.h"

#include <inttypes.h>

#include "format/nested.h"
#include "format/scope.h"
#include "format/torch/storage_id.h"
#include "rebuild/objects.h"

enum { STREAM_VERSION = 1001 };

bool is_stream_magic(value v) {
    return kind_of(v) == TONGS_BIG_INT && span_equal(inline_bytes(v), SPAN("\x6C\xFC\x9C\x46\xF9\x20\x6A\xA8\x50\x19"));
}

bool may_pass_for_stream(value first, value second) {
    if (float_of(second) != (double)STREAM_VERSION) return false;
    /* A NumPy float, which has become a plain one here, rounds the magic to its own width before it compares. */
    if (kind_of(first) == TONGS_FLOAT) return float_of(first) > 1.195e23 && float_of(first) < 1.196e23;
    const object *o = as_object(first);
    return o != NULL &&
           (holds_elements(o) || span_among(class_of(first), "builtins.complex decimal.Decimal "
                                                             "fractions.Fraction torch.torch_version.TorchVersion"));
}

static bool is_root(const storage_object *s) { return tongs_storage_root(s->storage) == s->storage; }

static value resolve_root(site *at, map *storages, const storage_id *id) {
    map_entry *entry = map_enter(storages, &at->heap->arena, id->key, 0, at->error);
    if (entry == NULL) return NO_VALUE;
    value known = {entry->held.number};
    if (exists(known)) {
        if (!is_root(as_storage(known)))
            return REBUILD_FAULT(at, "key `%.*s` names both a view and a root", QUOTED(id->key));
        return storage_named_again(at->heap, known, id, false, at->error);
    }
    tongs_storage *root = storage_new(at->heap->arena.budget, id->dtype, id->count, at->error);
    value made = storage_value(at->heap, root, id->dtype, id->device, at->error);
    entry->held.number = made.bits;
    return made;
}

/* (key, offset, count). Views and roots have one namespace, in which PyTorch takes the first of a key. */
NOINLINE static value resolve_view(site *at, map *storages, value root, values view) {
    span key;
    if (view.count != 3) return UNMADE;
    value made = storage_view(at->heap, root, view.at[1], view.at[2], at->error);
    if (!exists(made) || !read_storage_key(at->heap, view.at[0], &key, at->error)) return NO_VALUE;
    map_entry *entry = map_enter(storages, &at->heap->arena, key, 0, at->error);
    if (entry == NULL) return NO_VALUE;
    if (entry->held.number == 0) entry->held.number = made.bits;
    const tongs_storage *first = as_storage((value){entry->held.number})->storage, *now = as_storage(made)->storage;
    bool agree = first->root == now->root && first->offset == now->offset && first->size == now->size;
    if (!agree) return REBUILD_FAULT(at, "view `%.*s` is named with two ranges", QUOTED(key));
    return (value){entry->held.number};
}

FLATTENED static value resolve(site *at, value given) {
    values parts = tuple_items(given);
    if (is_text(nth(parts, 0), "module")) return class_with_source(values_after(parts, 1));
    if (!is_text(nth(parts, 0), "storage") || parts.count != 6) return UNMADE;
    storage_id id;
    if (!read_storage_id(at->heap, parts, &id, at->error)) return NO_VALUE;
    value root = resolve_root(at, at->format, &id);
    if (!exists(root)) return NO_VALUE;
    if (!is_none(parts.at[5])) return resolve_view(at, at->format, root, tuple_items(parts.at[5]));
    at->spent = given;
    return root;
}

static bool place_payload(session *s, stream *in, const map *storages, value listed, tongs_storage **previous,
                          tongs_error *error) {
    span key;
    uint64_t offset = stream_offset(in), count;
    if (!read_storage_key(s->heap, listed, &key, error)) return false;
    const map_entry *entry = map_find(storages, s->budget, key, 0);
    const storage_object *named = entry != NULL ? as_storage((value){entry->held.number}) : NULL;
    if (named == NULL || !is_root(named) || storage_is_placed(named->storage))
        return MALFORMED(error, offset, "storage `%.*s` is listed twice, or the object never names it", QUOTED(key));
    tongs_storage *root = named->storage;
    if (!stream_number(in, 8, &count, error)) return false;
    if (count != root->size / tongs_dtype_size(root->dtype)) {
        /* The damage may have begun inside the storage before, which salvage must then not give. */
        if (s->report->salvages && *previous != NULL) storage_lose(*previous);
        return MALFORMED(error, offset, "storage `%.*s` holds %" PRIu64 " elements, which is not what the object says",
                         QUOTED(key), count);
    }
    extent bytes;
    if (!stream_skip(in, root->size, &bytes, error)) return false;
    storage_place(root, bytes, false);
    *previous = root;
    return true;
}

static bool place_payloads(session *s, stream *in, const map *storages, value keys, tongs_error *error) {
    if (kind_of(keys) != TONGS_LIST && kind_of(keys) != TONGS_TUPLE)
        return MALFORMED(error, stream_offset(in), "the stream's list of storages is not a list");
    values listed = contents_of(keys);
    tongs_storage *previous = NULL;
    for (size_t i = 0; i < listed.count; i++)
        if (!place_payload(s, in, storages, listed.at[i], &previous, error)) return false;
    /* PyTorch would load such a storage as uninitialised memory. */
    for (size_t i = 0; i < storages->index.count; i++) {
        const storage_object *named = as_storage((value){storages->entries[i].held.number});
        if (named != NULL && is_root(named) && !storage_is_placed(named->storage))
            return MALFORMED(error, stream_offset(in), "the stream has no bytes for storage `%.*s`",
                             QUOTED(storages->entries[i].name));
    }
    return true;
}

bool read_torch_stream(session *s, stream *in, parsed_file *out) {
    map storages = {0};
    scope plain = session_scope(s), with_storages = plain;
    with_storages.resolve = resolve;
    with_storages.format = &storages;
    value version, system, saved, keys;
    tongs_error error;
    uint64_t start = stream_offset(in);
    out->format = "torch-stream";
    out->root = NO_VALUE;
    if (!session_pickle(s, &plain, in, &version)) return false;
    if (!is_same(version, value_small(STREAM_VERSION)))
        report_note(s->report, RULE_MALFORMED, start, NULL, "the stream's version is not %d", STREAM_VERSION);
    if (!session_pickle(s, &plain, in, &system) || !session_pickle(s, &with_storages, in, &saved)) return false;
    bool is_whole = session_pickle(s, &plain, in, &keys) &&
                    session_check(s, place_payloads(s, in, &storages, keys, &error), &error);
    if (is_whole || s->report->salvages) out->root = saved;
    return is_whole;
}

void read_torch_stream_from_start(session *s, extent bytes, parsed_file *out) {
    scope plain = session_scope(s);
    stream in = stream_start(bytes);
    value magic;
    if (session_pickle(s, &plain, &in, &magic)) {
        if (is_stream_magic(magic))
            read_torch_stream(s, &in, out);
        else
            report_note(s->report, RULE_MALFORMED, 0, NULL, "a nested checkpoint lacks PyTorch's magic number");
    }
    examine_rest(s, bytes, stream_offset(&in), PERHAPS_A_PICKLE);
    stream_finish(&in);
}
