/* A decoder only moves forward, so three things make a step back cheap. Each of a few lanes is a decoder with its
 * latest output. The tail is the end of a measured stream, where a zip keeps its directory, or the whole of a small
 * one. Marks are copies of a decoder to start again from, where the library can make them. All decoding is
 * charged, but for what a caller earns by reading the document again. */
#include "source/unpack.h"

#include <inttypes.h>

#include "base/os.h"
#include "source/decoder.h"
#include "source/ring.h"

enum {
    LANES = 4,
    MARKS = 32,
    CLOSEST_MARKS = 1 << 20,
    SMALLEST_RING = 4 << 10,
    LANE_RING = 256 << 10,
    LARGEST_TAIL = 16 << 20,
    MEMORY_SHARE = 16,    /* a ring takes at most one such part of the memory left */
    PIECE = 128 << 10,    /* decoded between charges */
    STEPS_PER_COPY = 512, /* of a decoder */
    PASSES_EARNED_BY_REREADING = 2
};

typedef struct lane {
    decoder *decoder; /* NULL in a free lane; else it stands at `recent.end` */
    ring recent;
    uint64_t last_use;
} lane;

typedef struct unpack_source {
    source base;
    codec codec;
    bool measured;
    bool wrong_checksum; /* found while measuring */
    ring tail;
    _Atomic uint64_t *reached, own_reached;
    os_mutex lock; /* guards the rest */
    lane lanes[LANES];
    uint64_t clock;
    uint64_t prepaid;      /* bytes that may be decoded again without a charge */
    decoder *marks[MARKS]; /* in rising order, at least `spacing` apart */
    size_t mark_count;
    uint64_t spacing;
    decoder *bookmark; /* where the last step back led, since tied tensors and strided copies return there */
} unpack_source;

static size_t ring_size(const budget *b, uint64_t largest) {
    return (size_t)smaller(largest, larger(budget_memory_left(b) / MEMORY_SHARE, SMALLEST_RING));
}

/* Whether decoding `size` bytes from `start` is paid for already. New bytes never are. */
static bool take_prepaid(unpack_source *u, uint64_t start, uint64_t size) {
    if (size > u->prepaid || start + size > atomic_load(u->reached)) return false;
    u->prepaid -= size;
    return true;
}

static bool charge_expansion(unpack_source *u, uint64_t start, uint64_t end, tongs_error *error) {
    uint64_t fresh = end - smaller(end, larger(start, atomic_load(u->reached)));
    if (!budget_unpack(u->base.budget, fresh, error)) {
        error->offset = start;
        return false;
    }
    if (fresh > 0) atomic_store(u->reached, end);
    return true;
}

/* Whether there is memory for another decoder like `d`, which would only save time. */
static bool can_afford_another(const unpack_source *u, const decoder *d) {
    return decoder_memory(d) + LANE_RING <= budget_memory_left(u->base.budget) / 4;
}

static void thin_marks(unpack_source *u) {
    size_t kept = 0;
    for (size_t i = 0; i < u->mark_count; i++) {
        if (i % 2 == 1)
            u->marks[kept++] = u->marks[i];
        else
            decoder_free(u->marks[i]);
    }
    u->mark_count = kept;
    u->spacing *= 2;
}

static bool leave_mark(unpack_source *u, decoder *d, tongs_error *error) {
    uint64_t last = u->mark_count > 0 ? decoder_position(u->marks[u->mark_count - 1]) : 0;
    if (decoder_position(d) < last + u->spacing || !decoder_can_copy(d)) return true;
    const budget *b = u->base.budget;
    if (u->mark_count == MARKS || u->mark_count * decoder_memory(d) > budget_memory_left(b) / MEMORY_SHARE)
        thin_marks(u);
    if (!can_afford_another(u, d)) return true;
    u->marks[u->mark_count] = decoder_copy(d, error);
    if (u->marks[u->mark_count] == NULL) return false;
    u->mark_count++;
    return true;
}

/* Decodes a piece, of `most` bytes at most, into the ring. `*ended` is set if the stream gave less. */
static bool decode_piece(unpack_source *u, decoder *d, ring *into, uint64_t most, bool *ended, tongs_error *error) {
    uint64_t start = into->end;
    size_t wanted = (size_t)smaller(smaller(most, PIECE), ring_stretch(into, start)), given;
    if (!decoder_run(d, ring_at(into, start), wanted, !take_prepaid(u, start, wanted), &given, error)) return false;
    ring_extend(into, given, wanted);
    *ended = given < wanted;
    return charge_expansion(u, start, into->end, error) && leave_mark(u, d, error);
}

static bool require_end(const unpack_source *u, decoder *d, tongs_error *error) {
    uint8_t extra;
    size_t given;
    if (!decoder_run(d, &extra, 1, u->prepaid == 0, &given, error)) return false;
    if (given == 0) return decoder_is_sound(d, error);
    return MALFORMED(error, u->base.size, "the %s stream holds more than the %" PRIu64 " bytes that are declared",
                     codec_name(u->codec), u->base.size);
}

static void free_lane(unpack_source *u, lane *l) {
    decoder_free(l->decoder);
    ring_free(&l->recent, u->base.budget);
    *l = (lane){0};
}

static bool advance_lane(unpack_source *u, lane *l, uint64_t target, tongs_error *error) {
    for (bool ended = false; l->recent.end < target;) {
        if (!decode_piece(u, l->decoder, &l->recent, target - l->recent.end, &ended, error)) return false;
        if (ended)
            return decoder_is_sound(l->decoder, error) &&
                   MALFORMED(error, l->recent.end, "truncated: the %s stream ends before its %" PRIu64 " bytes",
                             codec_name(u->codec), u->base.size);
    }
    return u->measured || target < u->base.size || require_end(u, l->decoder, error);
}

static bool is_nearer(const decoder *d, const decoder *than, uint64_t offset) {
    return d != NULL && decoder_position(d) <= offset && (than == NULL || decoder_position(d) > decoder_position(than));
}

/* A free lane if another decoder can be afforded, else the one that has rested longest. */
static lane *lane_to_restart(unpack_source *u) {
    lane *unused = NULL, *oldest = NULL;
    for (lane *l = u->lanes; l < u->lanes + LANES; l++) {
        if (l->decoder == NULL)
            unused = l;
        else if (oldest == NULL || l->last_use < oldest->last_use)
            oldest = l;
    }
    return oldest == NULL || (unused != NULL && can_afford_another(u, oldest->decoder)) ? unused : oldest;
}

/* Starts at `mark`, or at the front if that is NULL. */
static bool restart_lane(unpack_source *u, lane *l, decoder *mark, tongs_error *error) {
    budget *b = u->base.budget;
    free_lane(u, l);
    if (mark != NULL && u->prepaid == 0 && !budget_bulk(b, STEPS_PER_COPY, error)) return false;
    l->decoder = mark != NULL ? decoder_copy(mark, error) : decoder_new(u->base.beneath, u->codec, error);
    if (l->decoder == NULL) return false;
    l->recent.start = l->recent.end = decoder_position(l->decoder);
    return ring_grow(&l->recent, b, ring_size(b, smaller(u->base.size, LANE_RING)), error);
}

static bool move_bookmark(unpack_source *u, lane *l, uint64_t offset, tongs_error *error) {
    if (!advance_lane(u, l, offset, error)) return false;
    if (!decoder_can_copy(l->decoder) || !can_afford_another(u, l->decoder)) return true;
    decoder_free(u->bookmark);
    u->bookmark = decoder_copy(l->decoder, error);
    return u->bookmark != NULL;
}

/* Decodes from the nearest place before `offset` until a lane holds it, and up to `size` bytes with it. */
static lane *decode_at(unpack_source *u, uint64_t offset, size_t size, tongs_error *error) {
    decoder *nearest = NULL;
    lane *l = NULL;
    for (size_t i = 0; i < LANES; i++) {
        if (!is_nearer(u->lanes[i].decoder, nearest, offset)) continue;
        l = &u->lanes[i];
        nearest = l->decoder;
    }
    for (size_t i = 0; i < u->mark_count; i++)
        if (is_nearer(u->marks[i], nearest, offset)) nearest = u->marks[i];
    if (is_nearer(u->bookmark, nearest, offset)) nearest = u->bookmark;
    bool ready = l != NULL && l->decoder == nearest;
    if (!ready) {
        l = lane_to_restart(u);
        ready = restart_lane(u, l, nearest, error) && (l->recent.end == offset || move_bookmark(u, l, offset, error));
    }
    if (ready && advance_lane(u, l, offset + smaller(size, l->recent.capacity), error)) return l;
    free_lane(u, l);
    return NULL;
}

static const ring *ring_with(unpack_source *u, uint64_t offset, size_t size, tongs_error *error) {
    if (ring_holds(&u->tail, offset)) return &u->tail;
    for (size_t i = 0; i < LANES; i++)
        if (ring_holds(&u->lanes[i].recent, offset)) return &u->lanes[i].recent;
    lane *l = decode_at(u, offset, size, error);
    if (l == NULL) return NULL;
    l->last_use = ++u->clock;
    return &l->recent;
}

static bool read_unpacked(source *s, uint64_t offset, void *into, size_t size, tongs_error *error) {
    if (s->memory != NULL) return source_read_memory(s, offset, into, size, error);
    unpack_source *u = (unpack_source *)s;
    size_t done = 0;
    os_mutex_lock(&u->lock);
    if (budget_is_rereading(s->budget))
        u->prepaid = saturating_add(u->prepaid, saturating_multiply(size, PASSES_EARNED_BY_REREADING));
    while (done < size) {
        const ring *r = ring_with(u, offset + done, size - done, error);
        if (r == NULL) break;
        done += ring_copy(r, offset + done, (uint8_t *)into + done, size - done);
    }
    os_mutex_unlock(&u->lock);
    return done == size;
}

static bool reach_end(unpack_source *u, tongs_error *error) {
    uint8_t last;
    if (u->base.size > 0) return read_unpacked(&u->base, u->base.size - 1, &last, 1, error);
    decoder *d = decoder_new(u->base.beneath, u->codec, error);
    bool ends = d != NULL && require_end(u, d, error);
    decoder_free(d);
    return ends;
}

static bool verify_unpacked(source *s, tongs_error *error) {
    unpack_source *u = (unpack_source *)s;
    if (u->wrong_checksum)
        return FAIL(error, TONGS_E_CHECKSUM, s->size, "the %s stream does not match its CRC", codec_name(u->codec));
    return (u->measured || reach_end(u, error)) && source_verify(s->beneath.source, error);
}

static void free_decoders(unpack_source *u) {
    for (size_t i = 0; i < LANES; i++) free_lane(u, &u->lanes[i]);
    while (u->mark_count > 0) decoder_free(u->marks[--u->mark_count]);
    decoder_free(u->bookmark);
    u->bookmark = NULL;
}

static void destroy_unpacked(source *s) {
    unpack_source *u = (unpack_source *)s;
    free_decoders(u);
    ring_free(&u->tail, s->budget);
    os_mutex_destroy(&u->lock);
}

source *unpack_sized_again(extent packed, codec c, uint64_t size, _Atomic uint64_t *reached, tongs_error *error) {
    static const source_kind kind = {.read = read_unpacked, .destroy = destroy_unpacked, .verify = verify_unpacked};
    if (!decoder_supports(c, error)) return NULL;
    unpack_source *u = (unpack_source *)source_new(packed.source->budget, &kind, sizeof *u, size, packed, error);
    if (u == NULL) return NULL;
    u->codec = c;
    u->reached = reached != NULL ? reached : &u->own_reached;
    u->spacing = CLOSEST_MARKS;
    os_mutex_init(&u->lock);
    return &u->base;
}

source *unpack_sized(extent packed, codec c, uint64_t size, tongs_error *error) {
    return unpack_sized_again(packed, c, size, NULL, error);
}

static bool decode_into_tail(unpack_source *u, decoder *d, tongs_error *error) {
    budget *b = u->base.budget;
    size_t largest = ring_size(b, LARGEST_TAIL);
    /* The first guess is small, since weak magic is often met by chance. */
    uint64_t guess = smaller(u->base.beneath.size, PIECE) * 2 + SMALLEST_RING;
    for (bool ended = false; !ended;) {
        ring *tail = &u->tail;
        if (tail->end == tail->capacity && tail->capacity < largest &&
            !ring_grow(tail, b, (size_t)smaller(larger(guess, tail->end * 4), largest), error))
            return false;
        if (!decode_piece(u, d, tail, PIECE, &ended, error)) return false;
    }
    return true;
}

bool unpack_measured(extent packed, codec c, unpacked *out, tongs_error *error) {
    *out = (unpacked){0};
    unpack_source *u = (unpack_source *)unpack_sized(packed, c, 0, error);
    decoder *d = u != NULL ? decoder_new(packed, c, error) : NULL;
    if (d == NULL || !decode_into_tail(u, d, error)) {
        decoder_free(d);
        source_release((source *)u);
        return false;
    }
    u->measured = true;
    u->wrong_checksum = !decoder_is_sound(d, &out->damage) && out->damage.status == TONGS_E_CHECKSUM;
    u->base.size = u->tail.end;
    if (u->tail.start == 0) {
        u->base.memory = u->tail.bytes;
        free_decoders(u);
    }
    out->source = &u->base;
    out->consumed = decoder_consumed(d);
    out->python_size = smaller(decoder_python_end(d), u->base.size);
    decoder_free(d);
    return true;
}
