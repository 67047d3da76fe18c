#include "format/torch/chunk_list.h"

#include "format/json/literal.h"
#include "format/scope.h"
#include "rebuild/tensors.h"

enum { STEPS_PER_CHUNK = 100 };

/* The loader reads attributes, which a layer or an OrderedDict would take from elsewhere than we do. A class outside
 * the table is judged where it is named. */
bool is_distributed_instance(value v, const char *class) {
    if (shown_kind(v) != TONGS_OBJECT) return false;
    value made_by = as_object(v)->callable;
    return (is_outside_table(made_by) && meaning_of(made_by)->row == NULL) ||
           is_global_among(made_by, "torch.distributed.checkpoint.metadata torch.distributed.checkpoint.filesystem",
                           class);
}

/* The key holds the rank, the corner and the shape, so it is never empty. */
static bool make_key(heap *h, value corner, const uint64_t *shape, size_t rank, span *key, tongs_error *error) {
    size_t corner_rank;
    const uint64_t *start = read_dimensions(h, corner, &corner_rank, error);
    if (start == NULL) return false;
    size_t count = 1 + corner_rank + rank;
    if (!budget_work(h->arena.budget, STEPS_PER_CHUNK + count, error)) return false;
    uint64_t *numbers = arena_array(&h->arena, count, sizeof *numbers, error);
    if (numbers == NULL) return false;
    numbers[0] = rank;
    for (size_t i = 0; i < corner_rank; i++) numbers[1 + i] = start[i];
    for (size_t i = 0; i < rank; i++) numbers[1 + corner_rank + i] = shape[i];
    *key = (span){(const char *)numbers, count * sizeof *numbers};
    return true;
}

/* The empty key marks a list that was read. */
static bool enter_list(heap *h, map *listed, value chunks, tongs_error *error) {
    if (map_find(listed, h->arena.budget, SPAN(""), chunks.bits) != NULL) return true;
    if (map_enter(listed, &h->arena, SPAN(""), chunks.bits, error) == NULL) return false;
    if (!is_list_or_tuple(chunks)) return MALFORMED(error, 0, "its chunks are not a list");
    for (values left = contents_of(chunks); left.count > 0; left = values_after(left, 1)) {
        if (!is_distributed_instance(left.at[0], "ChunkStorageMetadata"))
            return MALFORMED(error, 0, "a chunk is not a ChunkStorageMetadata");
        size_t rank;
        span key;
        const uint64_t *shape = read_dimensions(h, member_of(h, left.at[0], "sizes"), &rank, error);
        if (shape == NULL || !make_key(h, member_of(h, left.at[0], "offsets"), shape, rank, &key, error)) return false;
        if (map_enter(listed, &h->arena, key, chunks.bits, error) == NULL) return false;
    }
    return true;
}

bool check_chunk_is_listed(heap *h, map *listed, value chunks, value corner, const tongs_tensor *piece,
                           tongs_error *error) {
    span key;
    if (!enter_list(h, listed, chunks, error) || !make_key(h, corner, piece->shape, piece->rank, &key, error))
        return false;
    return map_find(listed, h->arena.budget, key, chunks.bits) != NULL ||
           MALFORMED(error, 0, "a stored chunk is not listed with its corner and its shape");
}
