#include "format/torch/distributed.h"

#include <inttypes.h>
#include <stdio.h>

#include "format/hiding_places.h"
#include "format/json/literal.h"
#include "format/nested.h"
#include "format/scope.h"
#include "rebuild/tensors.h"
#include "tensor/chunked_tensor.h"

typedef struct gathering {
    session *session;
    heap *heap;
    archive *archive;
    map pieces;       /* for each name, a list of each piece's corner and value in turn */
    map slices;       /* the length of each, by its record's name and its offset */
    uint64_t *counts; /* of the slices in each record */
    tongs_error error;
} gathering;

#define GATHER_FAULT(g, ...) MALFORMED(&(g)->error, 0, __VA_ARGS__)

/* The loader reads attributes, which a layer or an OrderedDict would take from elsewhere than we do. A class outside
 * the table is judged where it is named. */
static bool is_instance_of(value v, const char *class) {
    if (shown_kind(v) != TONGS_OBJECT) return false;
    value made_by = as_object(v)->callable;
    return (is_outside_table(made_by) && meaning_of(made_by)->row == NULL) ||
           is_global_among(made_by, "torch.distributed.checkpoint.metadata torch.distributed.checkpoint.filesystem",
                           class);
}

/* The loader takes the names of its extensions from anything that it can iterate over. */
static bool is_stored_plainly(const heap *h, value place) {
    value transforms = member_of(h, place, "transform_descriptors");
    return !exists(transforms) ||
           (contents_of(transforms).count == 0 && (is_none(transforms) || is_list_or_tuple(transforms)));
}

/* A range of one of the archive's records. */
typedef struct slice {
    span path;
    size_t index;
    uint64_t offset, length;
} slice;

static bool locate_slice(gathering *g, span name, value place, slice *out) {
    span path = text_of(member_of(g->heap, place, "relative_path"));
    *out = (slice){.path = path, .index = archive_find(g->archive, path)};
    if (out->index == NO_RECORD)
        return GATHER_FAULT(g, "the file `%.*s`, which holds part of `%.*s`, is missing", QUOTED(path), QUOTED(name));
    if (!is_instance_of(place, "_StorageInfo"))
        return GATHER_FAULT(g, "the place of `%.*s` is not a _StorageInfo", QUOTED(name));
    if (!is_stored_plainly(g->heap, place))
        return FAIL(&g->error, TONGS_E_UNSUPPORTED, 0, "`%.*s` is compressed or encrypted by an extension",
                    QUOTED(name));
    bool has_range = as_count(member_of(g->heap, place, "offset"), &out->offset) &&
                     as_count(member_of(g->heap, place, "length"), &out->length) && out->length > 0;
    if (!has_range || !range_fits(out->offset, out->length, container_record(g->archive->records, out->index)->size))
        return GATHER_FAULT(g, "the file `%.*s` is truncated: part of `%.*s` lies outside it", QUOTED(path),
                            QUOTED(name));
    return true;
}

static bool read_slice(gathering *g, span name, value place, value *found) {
    slice part;
    if (!locate_slice(g, name, place, &part)) return false;
    map_entry *entry =
        map_enter(&g->slices, &g->heap->arena, archive_name(g->archive, part.index), part.offset, &g->error);
    if (entry == NULL) return false;
    bool is_new = entry->held.number == 0;
    entry->held.number = part.length;
    g->counts[part.index]++;
    char record_name[200];
    (void)snprintf(record_name, sizeof record_name, "%.*s/(slice at %" PRIu64 ")", QUOTED(part.path), part.offset);
    extent file;
    *found = NO_VALUE;
    if (is_new && archive_open(g->session, g->archive, part.index, &file))
        *found = read_checkpoint(g->session, span_of(record_name), extent_part(file, part.offset, part.length));
    if (!exists(*found))
        return GATHER_FAULT(g, "part of `%.*s` could not be read from `%.*s`", QUOTED(name), QUOTED(part.path));
    return true;
}

static bool read_piece(gathering *g, value index, value place) {
    span name = text_of(member_of(g->heap, index, "fqn"));
    size_t hashed = name.size + text_of(member_of(g->heap, place, "relative_path")).size;
    if (!budget_work(g->session->budget, STEPS_PER_FINDING + hashed / 8, &g->error)) return false;
    value corner = member_of(g->heap, index, "offset");
    value piece[2] = {exists(corner) ? corner : NONE_VALUE};
    if (!read_slice(g, name, place, &piece[1])) return false;
    map_entry *entry = map_enter(&g->pieces, &g->heap->arena, name, 0, &g->error);
    if (entry == NULL) return false;
    value list = {entry->held.number};
    if (!collection_add(g->heap, &list, TONGS_LIST, (values){piece, 2}, &g->error)) return false;
    entry->held.number = list.bits;
    return true;
}

/* A file is weights only if its slices tile it. Any other is examined whole, so that nothing hides between them. */
static void claim_tiled_files(gathering *g) {
    for (size_t i = 0; i < container_count(g->archive->records); i++) {
        uint64_t end = 0, count = 0;
        for (;; count++) {
            const map_entry *next = map_find(&g->slices, g->session->budget, archive_name(g->archive, i), end);
            if (next == NULL) break;
            end += next->held.number;
        }
        if (count > 0 && count == g->counts[i] && end == container_record(g->archive->records, i)->size)
            archive_claim(g->archive, i);
    }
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

static bool read_item(gathering *g, span name, value description, value *root) {
    const map_entry *entry = map_find(&g->pieces, g->session->budget, name, 0);
    values pieces = contents_of((value){entry != NULL ? entry->held.number : 0});
    value item = NO_VALUE;
    if (exists(member_of(g->heap, description, "size")))
        item = assemble(g, description, pieces);
    else if (pieces.count == 2)
        item = pieces.at[1];
    else
        error_set(&g->error, TONGS_E_MALFORMED, 0, "it is not stored exactly once");
    bool may_hide = exists(item) && span_contains(name, SPAN("_extra_state"));
    if (may_hide &&
        !VECTOR_PUSH(g->session->budget, &g->session->hiding_places, ((hiding_place){item, 0, false}), &g->error))
        return false;
    if (exists(item)) return dict_put(g->heap, root, name, item, &g->error);
    tongs_error cause = g->error;
    return FAIL(&g->error, cause.status, 0, "`%.*s` cannot be put together: %s", QUOTED(name), cause.cause);
}

static bool gather(gathering *g, value metadata, value *root) {
    session *s = g->session;
    value items = member_of(g->heap, metadata, "state_dict_metadata"),
          places = member_of(g->heap, metadata, "storage_data");
    if (shown_kind(items) != TONGS_DICT || shown_kind(places) != TONGS_DICT)
        return GATHER_FAULT(g, "the metadata does not say where the items are");
    g->counts = arena_array(&g->heap->arena, container_count(g->archive->records), sizeof *g->counts, &g->error);
    if (g->counts == NULL) return false;
    *root = make_collection(g->heap, TONGS_DICT, &g->error);
    if (!exists(*root)) return false;
    bool is_complete = is_instance_of(metadata, "Metadata");
    if (!is_complete) {
        error_set(&g->error, TONGS_E_MALFORMED, 0, "the metadata is not a Metadata");
        report_fault(s->report, &g->error);
    }
    for (values entries = contents_of(places); entries.count > 0 && report_goes_on(s->report);
         entries = values_after(entries, 2))
        if (!session_check(s, read_piece(g, entries.at[0], entries.at[1]), &g->error)) is_complete = false;
    claim_tiled_files(g);
    for (values entries = contents_of(items); entries.count > 0 && is_complete; entries = values_after(entries, 2))
        if (!read_item(g, text_of(entries.at[0]), entries.at[1], root)) return false;
    return true;
}

static bool fits(const record_names *names) { return has_record(names, ".metadata"); }

static void read_distributed(session *s, archive *a, parsed_file *out) {
    gathering g = {.session = s, .heap = s->heap, .archive = a};
    size_t first_place = s->hiding_places.count;
    scope with_slices = session_scope(s);
    with_slices.follows_slices = true;
    value metadata = archive_pickle(s, a, SPAN(".metadata"), &with_slices);
    if (exists(metadata) && !gather(&g, metadata, &out->root))
        archive_fault(s, a, archive_find(a, SPAN(".metadata")), &g.error);
    search_hiding_places(s, first_place);
}

/* Other programs write a `.metadata` too, so the ending is required. */
const archive_format distributed_format = {"torch-distributed", fits, read_distributed, .required_ending = ".distcp",
                                           .marks_folder = true};
