/* The box is cut into tiles. Each is read into scratch memory in the order of the source, and from there copied in
 * the order of the target. A tile's shape makes both the reads and the writes long. */
#include "tensor/gather.h"

#include "tensor/dtype.h"

enum {
    TILE_BYTES = 512 << 10,
    LONG_READ = 16 << 10, /* a run this long is worth a read of its own, straight into the target */
    LONG_WRITE = 256,
    WRITES_IN_READ = 64, /* a system call takes about as long as this many writes that miss the cache */
    CACHE_LINE = 64,
    /* Gaps up to these sizes cost less to read through than another read does. */
    GAP_IN_FILE = 8 << 10,
    GAP_IN_MEMORY = 256,
    STEPS_PER_FILE_READ = 64,
    STEPS_PER_OTHER_READ = 8,
    STEPS_PER_PLAN = 64, /* for each axis */
    STEPS_PER_TILE = 16
};

typedef struct gatherer {
    const view *view;
    const box *box; /* in the order of the source */
    budget *budget;
    uint64_t gap;
    uint64_t steps_per_read;
    bool sequential; /* the source is decompressed, so that offsets should rise */
} gatherer;

/* The shape of a tile, and its layout in scratch memory. */
typedef struct tile {
    uint64_t length[MOST_AXES], pitch[MOST_AXES];
    size_t joined; /* one read covers this many of the first axes, gaps and all */
    uint64_t size;
} tile;

static bool charge(const gatherer *g, uint64_t steps, tongs_error *error) {
    if (budget_is_rereading(g->budget) || budget_bulk(g->budget, steps, error)) return true;
    return root_blame(g->view->reader.root, error);
}

/* Sets all of a tile from its lengths. */
static void lay_out(const gatherer *g, tile *t) {
    const box *b = g->box;
    size_t i = 0;
    for (t->size = g->view->unit; i < b->rank && (t->length[i] == 1 || b->axes[i].from <= t->size + g->gap); i++) {
        t->pitch[i] = b->axes[i].from;
        t->size += (t->length[i] - 1) * t->pitch[i];
    }
    t->joined = i;
    /* Rows that lie a power of two apart would compete for the same few places in the cache. */
    if (i < b->rank && t->size % ((uint64_t)2 * CACHE_LINE) == 0) t->size += CACHE_LINE;
    for (; i < b->rank; i++) {
        t->pitch[i] = t->size;
        t->size = saturating_multiply(t->size, t->length[i]);
    }
}

/* Lengthens axis `i` of a tile towards `wanted`, as far as `capacity` allows. Returns whether it got there. */
static bool grow(const gatherer *g, tile *t, size_t i, uint64_t wanted, uint64_t capacity) {
    uint64_t before = t->length[i], fits = before;
    for (uint64_t most = wanted, trial = wanted; fits < most; trial = most - (most - fits) / 2) {
        t->length[i] = trial;
        lay_out(g, t);
        if (t->size <= capacity)
            fits = trial;
        else
            most = trial - 1;
    }
    /* Ragged patches are slow to copy. */
    if (fits < wanted && fits - fits % PATCH_SIDE >= before) fits -= fits % PATCH_SIDE;
    t->length[i] = fits;
    return fits >= wanted;
}

/* Follows the axes that are contiguous in the target until a write is `wanted` bytes long. Returns the length. */
static uint64_t grow_for_writing(const gatherer *g, tile *t, uint64_t wanted, uint64_t capacity) {
    const box *b = g->box;
    uint64_t run = g->view->unit;
    for (bool grown = true; grown && run < wanted;) {
        size_t i = 0;
        while (i < b->rank && b->axes[i].to != run) i++;
        if (i == b->rank) break;
        grown = grow(g, t, i, smaller(b->axes[i].length, (wanted + run - 1) / run), capacity);
        run *= t->length[i];
    }
    return run;
}

/* Makes writes of about `write` bytes, and spends the rest of `capacity` on long reads. Returns what the reads and
 * writes of one element cost, counted in writes. */
static double shape_tile(const gatherer *g, tile *t, uint64_t write, uint64_t capacity) {
    const box *b = g->box;
    for (size_t i = 0; i < b->rank; i++) t->length[i] = 1;
    write = grow_for_writing(g, t, write, capacity);
    for (size_t i = 0; i < b->rank && grow(g, t, i, b->axes[i].length, capacity); i++) continue;
    lay_out(g, t);
    uint64_t elements_in_read = 1;
    for (size_t i = 0; i < t->joined; i++) elements_in_read *= t->length[i];
    return (double)WRITES_IN_READ / (double)elements_in_read + (double)g->view->unit / (double)write;
}

/* Long writes take elements from many places in the source, and so shorten the reads. Offsets rise only if the
 * writes are not considered at all. */
static void plan_tile(const gatherer *g, tile *best) {
    uint64_t capacity = scratch_allowance(g->budget, TILE_BYTES);
    double least = shape_tile(g, best, 0, capacity);
    for (uint64_t write = WIDEST_ELEMENT; write <= LONG_WRITE && !g->sequential; write *= 4) {
        tile t;
        double cost = shape_tile(g, &t, write, capacity);
        if (cost >= least) continue;
        least = cost;
        *best = t;
    }
}

/* Reads `run` bytes at each index of `axes`. */
static bool read_runs(const gatherer *g, uint64_t offset, const axis *axes, size_t rank, size_t run, uint8_t *into,
                      tongs_error *error) {
    uint64_t steps = g->steps_per_read + view_steps(g->view, run);
    for (size_t i = 0; i < rank; i++) steps = saturating_multiply(steps, axes[i].length);
    if (!charge(g, steps, error)) return false;
    walk w;
    walk_start(&w, axes, rank);
    do {
        if (!view_read(g->view, offset + w.from, into + w.to, run, error)) return false;
    } while (walk_next(&w));
    return true;
}

/* Copies the tile at `index` in the grid of tiles. One at an edge is cut short, and keeps the layout. */
static bool copy_tile(const gatherer *g, const tile *t, const uint64_t *index, uint64_t offset, uint8_t *scratch,
                      uint8_t *into, tongs_error *error) {
    box inward;
    box outward;
    uint64_t run = g->view->unit;
    inward.rank = 0;
    outward.rank = g->box->rank;
    for (size_t i = 0; i < g->box->rank; i++) {
        axis whole = g->box->axes[i];
        uint64_t length = smaller(t->length[i], whole.length - index[i] * t->length[i]);
        outward.axes[i] = (axis){length, t->pitch[i], whole.to};
        if (i < t->joined)
            run += (length - 1) * whole.from;
        else
            inward.axes[inward.rank++] = (axis){length, whole.from, t->pitch[i]};
    }
    if (!read_runs(g, offset, inward.axes, inward.rank, (size_t)run, scratch, error)) return false;
    return charge(g, STEPS_PER_TILE + box_copy(&outward, g->view->unit, scratch, into), error);
}

static bool copy_by_tiles(const gatherer *g, uint64_t offset, uint8_t *into, tongs_error *error) {
    if (!charge(g, STEPS_PER_PLAN * g->box->rank, error)) return false;
    tile t;
    plan_tile(g, &t);
    uint8_t *scratch = budget_alloc(g->budget, t.size, error);
    if (scratch == NULL) return root_blame(g->view->reader.root, error);
    axis tiles[MOST_AXES];
    for (size_t i = 0; i < g->box->rank; i++) {
        axis whole = g->box->axes[i];
        tiles[i] = (axis){(whole.length - 1) / t.length[i] + 1, whole.from * t.length[i], whole.to * t.length[i]};
    }
    walk w = {.axes = tiles, .rank = g->box->rank};
    bool done = false;
    do done = copy_tile(g, &t, w.index, offset + w.from, scratch, into + w.to, error);
    while (done && walk_next(&w));
    budget_free(g->budget, scratch, t.size);
    return done;
}

bool gather(const view *v, uint64_t offset, box *b, uint8_t *into, tongs_error *error) {
    const source *lowest = extent_lowest(v->reader.bytes).source;
    gatherer g = {.view = v,
                  .box = b,
                  .budget = root_budget(v->reader.root),
                  .gap = lowest->memory != NULL ? GAP_IN_MEMORY : GAP_IN_FILE,
                  .steps_per_read = lowest->memory == NULL && lowest->beneath.source == NULL ? STEPS_PER_FILE_READ
                                                                                             : STEPS_PER_OTHER_READ,
                  .sequential = lowest->memory == NULL && lowest->beneath.source != NULL};
    box_simplify(b, BY_SOURCE);
    if (b->rank == 0) return read_runs(&g, offset, b->axes, 0, v->unit, into, error);
    axis first = b->axes[0];
    uint64_t run = first.length * v->unit;
    if (first.from == v->unit && first.to == v->unit && (b->rank == 1 || run >= LONG_READ))
        return read_runs(&g, offset, b->axes + 1, b->rank - 1, (size_t)run, into, error);
    return copy_by_tiles(&g, offset, into, error);
}
