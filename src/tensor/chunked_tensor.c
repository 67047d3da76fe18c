#include "tensor/chunked_tensor.h"

#include <inttypes.h>
#include <stdio.h>

#include "container/heapsort.h"
#include "tensor/block_tree.h"
#include "tensor/dtype.h"
#include "tensor/gather.h"
#include "tensor/units.h"

/* A chunk that is not empty. */
typedef struct piece {
    tongs_tensor tensor; /* its storage is retained; it has a stride for each dimension of the grid, and no shape */
    uint64_t first;      /* the number of its first element in the whole */
    size_t chunk;        /* its place among those that were given */
} piece;

typedef struct chunked_tensor {
    source source;
    arena arena;
    size_t unit;
    grid grid;
    void **pieces; /* by rising `first`; see piece_at */
    size_t count;
    block_tree places; /* of the pieces */
} chunked_tensor;

static const piece *piece_at(const chunked_tensor *chunked, size_t index) { return chunked->pieces[index]; }

/* ---- Reading ---- */

/* Copies what piece `index` has of `wanted`, a block of the whole that starts at `into`. */
static bool read_piece(const chunked_tensor *chunked, size_t index, const interval *wanted, uint8_t *into,
                       tongs_error *error) {
    const tongs_tensor *t = &piece_at(chunked, index)->tensor;
    const interval *place = block_tree_leaf(&chunked->places, index);
    uint64_t offset = 0;
    box b;
    b.rank = chunked->grid.rank;
    for (size_t i = 0; i < b.rank; i++) {
        uint64_t start = larger(wanted[i].start, place[i].start);
        uint64_t end = smaller(wanted[i].end, place[i].end);
        b.axes[i] = (axis){end - start, t->strides[i] * chunked->unit, chunked->grid.step[i] * chunked->unit};
        offset += (start - place[i].start) * b.axes[i].from;
        into += (start - wanted[i].start) * b.axes[i].to;
    }
    view v;
    if (!view_open(t, t->dtype, &v, error)) return false;
    bool done = gather(&v, offset, &b, into, error);
    view_close(&v);
    return done;
}

static bool read_elements(const void *context, uint64_t first, size_t count, uint8_t *into, tongs_error *error) {
    const chunked_tensor *chunked = context;
    for (uint64_t end = first + count; first < end;) {
        grid_block block;
        interval wanted[MOST_AXES];
        uint64_t taken = grid_block_at(&chunked->grid, first, end, &block);
        for (size_t i = 0; i < chunked->grid.rank; i++)
            wanted[i] = (interval){block.corner[i], block.corner[i] + block.length[i]};
        block_search search = {.tree = &chunked->places, .block = wanted, .node = 1};
        for (size_t index = 0; block_search_next(&search, &index);)
            if (!read_piece(chunked, index, wanted, into, error)) return false;
        first += taken;
        into += taken * chunked->unit;
    }
    return true;
}

static bool chunked_tensor_read(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    const chunked_tensor *chunked = (const chunked_tensor *)s;
    return units_read(read_elements, chunked, chunked->unit, offset, into, size, error);
}

static bool chunked_tensor_verify(source *s, tongs_error *error) {
    const chunked_tensor *chunked = (const chunked_tensor *)s;
    for (size_t i = 0; i < chunked->count; i++)
        if (tongs_storage_verify(piece_at(chunked, i)->tensor.storage, error) != TONGS_OK) return false;
    return true;
}

static void chunked_tensor_destroy(source *s) {
    chunked_tensor *chunked = (chunked_tensor *)s;
    for (size_t i = 0; i < chunked->count; i++)
        tongs_storage_release((tongs_storage *)piece_at(chunked, i)->tensor.storage);
    block_tree_free(&chunked->places, s->budget);
    arena_clear(&chunked->arena);
}

static const source_kind chunked_tensor_kind = {
    .read = chunked_tensor_read, .destroy = chunked_tensor_destroy, .verify = chunked_tensor_verify};

/* ---- Assembling ---- */

/* What chunked_tensor_new was given. */
typedef struct plan {
    tongs_dtype dtype;
    const uint64_t *shape;
    size_t rank;
    const tensor_chunk *chunks;
    size_t count;
} plan;

typedef struct corner_text {
    char text[160];
} corner_text;

/* "[0, 512]", cut to fit. */
static corner_text name_corner(const uint64_t *corner, size_t rank) {
    corner_text name;
    phrase p = phrase_start(name.text, sizeof name.text);
    phrase_add(&p, SPAN("["));
    for (size_t i = 0; i < rank && !p.full; i++) {
        char number[24];
        (void)snprintf(number, sizeof number, "%s%" PRIu64, i > 0 ? ", " : "", corner[i]);
        phrase_add(&p, span_of(number));
    }
    phrase_add(&p, SPAN("]"));
    return name;
}

static const char *chunk_fault(const plan *p, const tensor_chunk *chunk) {
    const tongs_tensor *t = chunk->tensor;
    if (t->dtype != p->dtype) return "has another dtype than the whole tensor";
    if (t->rank != p->rank) return "has another number of dimensions than the whole tensor";
    if (t->storage == NULL) return "holds no data";
    for (size_t i = 0; i < p->rank && t->size > 0; i++)
        if (!range_fits(chunk->corner[i], t->shape[i], p->shape[i])) return "reaches outside the whole tensor";
    return NULL;
}

/* The chunked tensor becomes a storage as large as its dense copy, so expansion has to be limited here. */
static bool check_chunks(const chunked_tensor *chunked, const plan *p, tongs_error *error) {
    uint64_t stored = 0;
    uint64_t given = 0;
    for (size_t i = 0; i < p->count; i++) {
        const tensor_chunk *chunk = &p->chunks[i];
        const char *fault = chunk_fault(p, chunk);
        if (fault != NULL)
            return MALFORMED(error, 0, "the chunk at %s %s", name_corner(chunk->corner, p->rank).text, fault);
        if (!view_is_readable(chunk->tensor, error)) return false;
        stored = saturating_add(stored, chunk->tensor->storage->size);
        given = saturating_add(given, chunk->tensor->size);
    }
    return given <= budget_dense_allowance(chunked->source.budget, stored) ||
           FAIL(error, TONGS_E_LIMIT, 0, "chunks of %" PRIu64 " bytes expand to %" PRIu64 "; raise --max-expansion",
                stored, given);
}

/* The grid has the dimensions that are longer than 1, or else a single one of length 1. */
static void take_shape(grid *g, const plan *p) {
    for (size_t i = 0; i < p->rank; i++)
        if (p->shape[i] > 1) g->length[g->rank++] = p->shape[i];
    if (g->rank == 0) g->length[g->rank++] = 1;
    grid_finish(g);
}

static bool add_piece(chunked_tensor *chunked, const plan *p, size_t index, tongs_error *error) {
    const tensor_chunk *chunk = &p->chunks[index];
    uint64_t *strides = arena_array(&chunked->arena, chunked->grid.rank, sizeof *strides, error);
    piece *added = strides != NULL ? arena_alloc(&chunked->arena, sizeof *added, error) : NULL;
    if (added == NULL) return false;
    chunked->pieces[chunked->count++] = added;
    const tongs_tensor *t = chunk->tensor;
    *added = (piece){.tensor = {.storage = tongs_storage_retain(t->storage),
                                .strides = strides,
                                .offset = t->offset,
                                .dtype = t->dtype,
                                .flags = t->flags},
                     .chunk = index};
    for (size_t i = 0, kept = 0; i < p->rank; i++) {
        if (p->shape[i] == 1) continue;
        added->first += chunk->corner[i] * chunked->grid.step[kept];
        strides[kept++] = t->strides[i];
    }
    return true;
}

static bool starts_before(const void *a, const void *b) {
    return ((const piece *)a)->first < ((const piece *)b)->first;
}

static bool place_pieces(chunked_tensor *chunked, const plan *p, tongs_error *error) {
    chunked->pieces = arena_array(&chunked->arena, p->count, sizeof *chunked->pieces, error);
    if (chunked->pieces == NULL) return false;
    for (size_t i = 0; i < p->count; i++)
        if (p->chunks[i].tensor->size > 0 && !add_piece(chunked, p, i, error)) return false;
    sort_pointers(chunked->pieces, chunked->count, starts_before);
    if (!block_tree_start(&chunked->places, chunked->source.budget, chunked->grid.rank, chunked->count, error))
        return false;
    for (size_t index = 0; index < chunked->count; index++) {
        const tensor_chunk *chunk = &p->chunks[piece_at(chunked, index)->chunk];
        interval *place = block_tree_leaf(&chunked->places, index);
        *place = (interval){0, 1};
        for (size_t i = 0; i < p->rank; i++)
            if (p->shape[i] > 1) *place++ = (interval){chunk->corner[i], chunk->corner[i] + chunk->tensor->shape[i]};
    }
    block_tree_finish(&chunked->places);
    return true;
}

static corner_text name_piece(const chunked_tensor *chunked, const plan *p, size_t index) {
    return name_corner(p->chunks[piece_at(chunked, index)->chunk].corner, p->rank);
}

static bool check_no_overlap(const chunked_tensor *chunked, const plan *p, tongs_error *error) {
    for (size_t index = 0; index < chunked->count; index++) {
        block_search search = {.tree = &chunked->places, .block = block_tree_leaf(&chunked->places, index), .node = 1};
        for (size_t other = 0; block_search_next(&search, &other);)
            if (other != index)
                return MALFORMED(error, 0, "the chunks at %s and %s overlap", name_piece(chunked, p, index).text,
                                 name_piece(chunked, p, other).text);
        if (!budget_work(chunked->source.budget, search.visited * (1 + chunked->grid.rank / 8), error)) return false;
    }
    return true;
}

/* How many elements of `block` the pieces hold, given that they do not overlap. */
static uint64_t count_covered(const chunked_tensor *chunked, const interval *block) {
    uint64_t covered = 0;
    block_search search = {.tree = &chunked->places, .block = block, .node = 1};
    for (size_t index = 0; block_search_next(&search, &index);) {
        const interval *place = block_tree_leaf(&chunked->places, index);
        uint64_t shared = 1;
        for (size_t i = 0; i < chunked->grid.rank; i++)
            shared *= smaller(place[i].end, block[i].end) - larger(place[i].start, block[i].start);
        covered += shared;
    }
    return covered;
}

/* Halves `block`, the whole grid, down to the first element that no piece holds. */
static void narrow_to_gap(const chunked_tensor *chunked, interval *block) {
    for (size_t i = 0; i < chunked->grid.rank; i++) {
        while (block[i].end - block[i].start > 1) {
            interval both = block[i];
            uint64_t half = (both.end - both.start) / 2;
            block[i].end = both.start + half;
            if (count_covered(chunked, block) == half * chunked->grid.step[i])
                block[i] = (interval){block[i].end, both.end};
        }
    }
}

static bool check_no_gap(chunked_tensor *chunked, const plan *p, tongs_error *error) {
    interval block[MOST_AXES] = {{0, 0}};
    for (size_t i = 0; i < chunked->grid.rank; i++) block[i].end = chunked->grid.length[i];
    if (count_covered(chunked, block) == chunked->source.size / chunked->unit) return true;
    narrow_to_gap(chunked, block);
    uint64_t *corner = arena_array(&chunked->arena, p->rank, sizeof *corner, error);
    if (corner == NULL) return false;
    for (size_t i = 0, kept = 0; i < p->rank; i++)
        if (p->shape[i] > 1) corner[i] = block[kept++].start;
    return MALFORMED(error, 0, "the chunks leave a gap: the chunk at %s is missing", name_corner(corner, p->rank).text);
}

static bool assemble(chunked_tensor *chunked, const plan *p, tongs_error *error) {
    if (!check_chunks(chunked, p, error)) return false;
    if (chunked->source.size == 0) return true;
    take_shape(&chunked->grid, p);
    return place_pieces(chunked, p, error) && check_no_overlap(chunked, p, error) && check_no_gap(chunked, p, error);
}

static bool measure(const plan *p, uint64_t *size, tongs_error *error) {
    *size = tongs_dtype_size(p->dtype);
    if (*size == 0 || dtype_packing(p->dtype) > 1)
        return FAIL(error, TONGS_E_UNSUPPORTED, 0, "a tensor of this dtype cannot be put together from chunks");
    for (size_t i = 0; i < p->rank; i++) *size = saturating_multiply(*size, p->shape[i]);
    return *size <= INT64_MAX || MALFORMED(error, 0, "a tensor's number of elements overflows");
}

source *chunked_tensor_new(budget *b, tongs_dtype dtype, const uint64_t *shape, size_t rank, const tensor_chunk *chunks,
                           size_t count, tongs_error *error) {
    plan p = {dtype, shape, rank, chunks, count};
    uint64_t size = 0;
    if (!measure(&p, &size, error)) return NULL;
    chunked_tensor *chunked =
        (chunked_tensor *)source_new(b, &chunked_tensor_kind, sizeof *chunked, size, (extent){NULL, 0, 0}, error);
    if (chunked == NULL) return NULL;
    chunked->arena = (arena){.budget = b};
    chunked->unit = tongs_dtype_size(dtype);
    if (assemble(chunked, &p, error)) return &chunked->source;
    source_release(&chunked->source);
    return NULL;
}
