#include "format/torch/distributed.h"

#include <stdio.h>

#include "format/hiding_places.h"
#include "format/json/literal.h"
#include "format/scope.h"
#include "format/torch/chunk_list.h"
#include "format/torch/slices.h"
#include "rebuild/tensors.h"
#include "tensor/chunked_tensor.h"

/* An item as it is put together. Ranks that each write their own metadata do not agree on who saves what, so several
 * may save an item, or the same chunk of it, and need not save the same values. The nth of each chunk then belongs to
 * the nth copy of the item. */
typedef struct item_copy {
    value pieces; /* a list of each piece's corner and value in turn */
} item_copy;

typedef struct gathering {
    session *session;
    heap *heap;
    archive *archive;
    slice_reader slices;
    bool is_per_rank;
    bool is_complete; /* every piece so far was read */
    size_t rank;      /* whose metadata is being followed */
    map copies;       /* by the item's name and the copy's number */
    map repeats;      /* how many pieces were met, by their corner and their item's first copy */
    map owned;        /* the copy that a rank is the first to have a piece of, by the item's name and the rank */
    map listed;       /* the chunks that the descriptions list */
    tongs_error error;
} gathering;

#define GATHER_FAULT(g, ...) MALFORMED(&(g)->error, 0, __VA_ARGS__)

/* The loader takes the names of its extensions from anything that it can iterate over. */
static bool is_stored_plainly(const heap *h, value place) {
    value transforms = member_of(h, place, "transform_descriptors");
    return !exists(transforms) ||
           (contents_of(transforms).count == 0 && (is_none(transforms) || is_list_or_tuple(transforms)));
}

static bool read_place(gathering *g, span name, value place, slice_place *out) {
    *out = (slice_place){name, text_of(member_of(g->heap, place, "relative_path")), 0, 0};
    if (!is_distributed_instance(place, "_StorageInfo"))
        return GATHER_FAULT(g, "the place of `%.*s` is not a _StorageInfo", QUOTED(name));
    if (!is_stored_plainly(g->heap, place))
        return FAIL(&g->error, TONGS_E_UNSUPPORTED, 0, "`%.*s` is compressed or encrypted by an extension",
                    QUOTED(name));
    if (!as_count(member_of(g->heap, place, "offset"), &out->offset) ||
        !as_count(member_of(g->heap, place, "length"), &out->length))
        return GATHER_FAULT(g, "the place of `%.*s` lacks its offset or its length", QUOTED(name));
    return true;
}

/* The copy is made if this is its first piece. */
static item_copy *enter_copy(gathering *g, span name, uint64_t number) {
    map_entry *entry = map_enter(&g->copies, &g->heap->arena, name, number, &g->error);
    if (entry == NULL) return NULL;
    if (entry->held.pointer != NULL) return entry->held.pointer;
    map_entry *owner = map_enter(&g->owned, &g->heap->arena, name, g->rank, &g->error);
    if (owner == NULL) return NULL;
    if (owner->held.pointer != NULL) {
        error_set(&g->error, TONGS_E_MALFORMED, 0, "the ranks' chunks of `%.*s` do not fit together", QUOTED(name));
        return NULL;
    }
    item_copy *copy = arena_array(&g->heap->arena, 1, sizeof *copy, &g->error);
    entry->held.pointer = owner->held.pointer = copy;
    return copy;
}

static item_copy *copy_for_piece(gathering *g, span name, value corner, value content) {
    item_copy *first = enter_copy(g, name, 0);
    /* The ranks that an uneven split leaves without elements all give the same corner. */
    bool is_empty = as_tensor(content) != NULL && as_tensor(content)->size == 0;
    if (first == NULL || !g->is_per_rank || is_empty) return first;
    span key = SPAN("");
    if (contents_of(corner).count > 0) {
        size_t count;
        const uint64_t *numbers = read_dimensions(g->heap, corner, &count, &g->error);
        if (numbers == NULL) return NULL;
        key = (span){(const char *)numbers, count * sizeof *numbers};
    }
    map_entry *repeats = map_enter(&g->repeats, &g->heap->arena, key, (uintptr_t)first, &g->error);
    if (repeats == NULL) return NULL;
    return enter_copy(g, name, repeats->held.number++);
}

static bool fail_in_item(gathering *g, span name) {
    tongs_error cause = g->error;
    return FAIL(&g->error, cause.status, 0, "`%.*s` cannot be put together: %s", QUOTED(name), cause.cause);
}

/* The loader fails by itself on a tensor's description that has no list at all. */
static bool check_listing(gathering *g, span name, value description, value corner, const tongs_tensor *piece) {
    value chunks = member_of(g->heap, description, "chunks");
    if (!exists(chunks) || piece == NULL || piece->size == 0) return true;
    return check_chunk_is_listed(g->heap, &g->listed, chunks, corner, piece, &g->error) || fail_in_item(g, name);
}

static bool read_piece(gathering *g, value descriptions, value index, value place) {
    span name = text_of(member_of(g->heap, index, "fqn"));
    size_t hashed = name.size + text_of(member_of(g->heap, place, "relative_path")).size;
    if (!budget_work(g->session->budget, STEPS_PER_FINDING + hashed / 8, &g->error)) return false;
    slice_place where;
    if (!read_place(g, name, place, &where)) return false;
    value corner = member_of(g->heap, index, "offset");
    value piece[2] = {exists(corner) ? corner : NONE_VALUE, slices_read(&g->slices, &where, &g->error)};
    if (!exists(piece[1])) return false;
    value description = dict_find(g->session->budget, descriptions, name);
    if (g->is_per_rank && !exists(description))
        return GATHER_FAULT(g, "a rank stores part of `%.*s`, and does not describe it", QUOTED(name));
    if (!check_listing(g, name, description, piece[0], as_tensor(piece[1]))) return false;
    item_copy *copy = copy_for_piece(g, name, piece[0], piece[1]);
    return copy != NULL && collection_add(g->heap, &copy->pieces, TONGS_LIST, (values){piece, 2}, &g->error);
}

static bool read_chunks(gathering *g, values pieces, size_t rank, tensor_chunk *chunks) {
    for (size_t i = 0; i < pieces.count / 2; i++) {
        size_t corner_rank;
        chunks[i].tensor = as_tensor(pieces.at[2 * i + 1]);
        chunks[i].corner = read_dimensions(g->heap, pieces.at[2 * i], &corner_rank, &g->error);
        if (chunks[i].corner == NULL) return false;
        if (chunks[i].tensor == NULL || corner_rank != rank)
            return GATHER_FAULT(g, "a chunk is not a tensor of the whole's rank");
    }
    return true;
}

static bool is_whole(const tensor_chunk *chunk, const geometry *whole) {
    for (size_t i = 0; i < whole->rank && chunk->tensor->rank == whole->rank; i++)
        if (chunk->corner[i] != 0 || chunk->tensor->shape[i] != whole->shape[i]) return false;
    return chunk->tensor->rank == whole->rank && chunk->tensor->dtype == whole->dtype;
}

static value assemble(gathering *g, value description, values pieces) {
    heap *h = g->heap;
    const object *properties = as_object(member_of(h, description, "properties"));
    value state = properties != NULL ? properties->state : NO_VALUE;
    geometry whole = {0};
    if (!dtype_of_global(kind_of(state) == TONGS_TUPLE ? nth(tuple_items(state), 0) : member_of(h, state, "dtype"),
                         &whole.dtype)) {
        error_set(&g->error, TONGS_E_MALFORMED, 0, "its dtype is not understood");
        return NO_VALUE;
    }
    tensor_chunk *chunks = arena_array(&h->arena, pieces.count / 2, sizeof *chunks, &g->error);
    if (chunks == NULL) return NO_VALUE;
    whole.shape = read_dimensions(h, member_of(h, description, "size"), &whole.rank, &g->error);
    if (whole.shape == NULL || !read_chunks(g, pieces, whole.rank, chunks)) return NO_VALUE;
    if (pieces.count == 2 && is_whole(chunks, &whole)) return pieces.at[1];
    source *dense =
        chunked_tensor_new(h->arena.budget, whole.dtype, whole.shape, whole.rank, chunks, pieces.count / 2, &g->error);
    if (!heap_own_source(h, dense, &g->error)) return NO_VALUE;
    return tensor_value(h, storage_over(h, source_whole(dense), whole.dtype, false, &g->error), &whole, &g->error);
}

static bool note_hiding_place(gathering *g, value content) {
    return VECTOR_PUSH(g->session->budget, &g->session->hiding_places, ((hiding_place){content, 0, false}), &g->error);
}

/* A rank with metadata of its own loads only its own chunks. */
static bool note_extra_state(gathering *g, value item, values pieces) {
    for (size_t i = 1; g->is_per_rank && i < pieces.count; i += 2)
        if (!is_same(pieces.at[i], item) && !note_hiding_place(g, pieces.at[i])) return false;
    return note_hiding_place(g, item);
}

static bool read_item(gathering *g, span name, value description, values pieces, value *root) {
    value item = NO_VALUE;
    bool is_tensor = exists(member_of(g->heap, description, "size"));
    if (!is_distributed_instance(description, is_tensor ? "TensorStorageMetadata" : "BytesStorageMetadata"))
        error_set(&g->error, TONGS_E_MALFORMED, 0, "it is described neither as a tensor nor as bytes");
    else if (is_tensor)
        item = assemble(g, description, pieces);
    else if (pieces.count == 2)
        item = pieces.at[1];
    else
        error_set(&g->error, TONGS_E_MALFORMED, 0, "it is not stored exactly once");
    if (exists(item) && span_contains(name, SPAN("_extra_state")) && !note_extra_state(g, item, pieces)) return false;
    if (exists(item)) return dict_put(g->heap, root, name, item, &g->error);
    return fail_in_item(g, name);
}

/* Reads the items that the current rank is the first to have. A further copy of an item goes to `others`. */
static bool read_items(gathering *g, value descriptions, value *root, value *others) {
    const budget *b = g->session->budget;
    for (values entries = contents_of(descriptions); entries.count > 0; entries = values_after(entries, 2)) {
        span name = text_of(entries.at[0]);
        const map_entry *first = map_find(&g->copies, b, name, 0), *own = map_find(&g->owned, b, name, g->rank);
        if (first != NULL && own == NULL) continue;
        const item_copy *copy = own != NULL ? own->held.pointer : NULL;
        bool is_further = first != NULL && first->held.pointer != copy;
        values pieces = contents_of(copy != NULL ? copy->pieces : NO_VALUE);
        if (!read_item(g, name, entries.at[1], pieces, is_further ? others : root)) return false;
    }
    return true;
}

typedef struct rank_name {
    char text[40];
} rank_name;

static rank_name name_metadata(const gathering *g, size_t rank) {
    rank_name name = {".metadata"};
    if (g->is_per_rank) (void)snprintf(name.text, sizeof name.text, "__%zu.metadata", rank);
    return name;
}

static void report_in_metadata(gathering *g) {
    rank_name name = name_metadata(g, g->rank);
    error_within(&g->error, span_of(name.text));
    report_fault(g->session->report, &g->error);
    g->is_complete = false;
}

/* Judges the current rank's metadata and each slice that it names. Returns the descriptions of its items. */
static value follow_metadata(gathering *g) {
    session *s = g->session;
    scope with_slices = session_scope(s);
    with_slices.follows_slices = true;
    rank_name name = name_metadata(g, g->rank);
    value metadata = archive_pickle(s, g->archive, span_of(name.text), &with_slices);
    if (!exists(metadata)) return NO_VALUE;
    value items = member_of(g->heap, metadata, "state_dict_metadata"),
          places = member_of(g->heap, metadata, "storage_data");
    if (shown_kind(items) != TONGS_DICT || shown_kind(places) != TONGS_DICT) {
        error_set(&g->error, TONGS_E_MALFORMED, 0, "the metadata does not say where the items are");
        report_in_metadata(g);
        return NO_VALUE;
    }
    if (!is_distributed_instance(metadata, "Metadata")) {
        error_set(&g->error, TONGS_E_MALFORMED, 0, "the metadata is not a Metadata");
        report_in_metadata(g);
    }
    /* The loader gives it an attribute, which an enum's member would keep for the whole process. */
    value about = member_of(g->heap, metadata, "storage_meta");
    if (exists(about) && !is_none(about) && !is_distributed_instance(about, "StorageMeta")) {
        error_set(&g->error, TONGS_E_MALFORMED, 0, "the metadata's storage_meta is not a StorageMeta");
        report_in_metadata(g);
    }
    for (values entries = contents_of(places); entries.count > 0 && report_goes_on(s->report);
         entries = values_after(entries, 2))
        if (!session_check(s, read_piece(g, items, entries.at[0], entries.at[1]), &g->error)) g->is_complete = false;
    return items;
}

/* One more than the highest rank that has metadata. A gap shows when that rank's is asked for. */
static size_t count_ranks(const archive *a) {
    size_t records = container_count(a->records), count = 1;
    for (size_t i = 0; i < records; i++) {
        span name = archive_name(a, i), ending = SPAN(".metadata");
        uint64_t rank;
        if (!archive_holds(a, i) || !span_accept(&name, SPAN("__")) || !span_ends(name, ending)) continue;
        if (span_decimal(span_head(name, name.size - ending.size), &rank))
            count = (size_t)larger(count, smaller(rank, records) + 1);
    }
    return count;
}

/* A rank's further copies stand under the name that its files start with. */
static bool put_further_copies(gathering *g, value by_rank, value *root) {
    values all = contents_of(by_rank);
    for (g->rank = 0; g->rank < all.count; g->rank++) {
        if (contents_of(all.at[g->rank]).count == 0) continue;
        rank_name name = name_metadata(g, g->rank);
        span key = {name.text, strlen(name.text) - strlen(".metadata")};
        if (exists(dict_find(g->session->budget, *root, key)))
            return GATHER_FAULT(g, "an item is called `%.*s`, as this rank's own items are", QUOTED(key));
        if (!dict_put(g->heap, root, key, all.at[g->rank], &g->error)) return false;
    }
    return true;
}

static bool gather(gathering *g, value *root) {
    size_t ranks = g->is_per_rank ? count_ranks(g->archive) : 1;
    value *descriptions = arena_array(&g->heap->arena, ranks, sizeof *descriptions, &g->error);
    if (descriptions == NULL || !slices_start(g->session, g->archive, &g->slices, &g->error)) return false;
    for (g->rank = 0; g->rank < ranks && report_goes_on(g->session->report); g->rank++) {
        descriptions[g->rank] = follow_metadata(g);
        if (!exists(descriptions[g->rank])) g->is_complete = false;
    }
    slices_finish(&g->slices);
    if (!g->is_complete || !report_goes_on(g->session->report)) return true;
    g->rank = 0;
    *root = make_collection(g->heap, TONGS_DICT, &g->error);
    if (!exists(*root)) return false;
    value further = NO_VALUE;
    for (; g->rank < ranks; g->rank++) {
        value others = NO_VALUE;
        if (!read_items(g, descriptions[g->rank], root, &others)) return false;
        if (!list_push(g->heap, &further, exists(others) ? others : NONE_VALUE, &g->error)) return false;
    }
    return put_further_copies(g, further, root);
}

static bool fits(const record_names *names) {
    return has_record(names, ".metadata") || has_record(names, "__0.metadata");
}

/* PyTorch turns to the ranks' own metadata only if there is no other. */
static void read_distributed(session *s, archive *a, parsed_file *out) {
    gathering g = {
        .session = s, .heap = s->heap, .archive = a, .is_per_rank = !archive_has(a, ".metadata"), .is_complete = true};
    size_t first_place = s->hiding_places.count;
    if (!gather(&g, &out->root)) report_in_metadata(&g);
    search_hiding_places(s, first_place);
}

/* Other programs write a `.metadata` too, so the ending is required. */
const archive_format distributed_format = {"torch-distributed", fits, read_distributed, .required_ending = ".distcp",
                                           .marks_folder = true};
