#include "source/decoder.h"

#include <inttypes.h>

#include "source/engine_bzip2.h"
#include "source/engine_lz4.h"
#include "source/engine_lzma.h"
#include "source/engine_zlib.h"
#include "source/engine_zstd.h"

static const engine *const engines[] = {
    [CODEC_DEFLATE] = &zlib_engine, [CODEC_ZLIB] = &zlib_engine, [CODEC_GZIP] = &zlib_engine,
    [CODEC_BZIP2] = &bzip2_engine,  [CODEC_XZ] = &lzma_engine,   [CODEC_LZMA] = &lzma_engine,
    [CODEC_LZ4] = &lz4_engine,      [CODEC_ZSTD] = &zstd_engine, [CODEC_JOBLIB_ZF] = &zlib_engine,
};

enum {
    INPUT_SIZE = 32 << 10,
    HEAD_SIZE = 32,
    STEPS_PER_STREAM = 512,
    LARGEST_BLOCK = 900000 /* bzip2's: no codec holds back more output than this for input that it has taken */
};

typedef enum phase { BEFORE_STREAM, IN_STREAM, AT_END, AT_CUT, AT_DAMAGE, AT_WRONG_CHECKSUM } phase;

struct decoder {
    extent packed;
    codec codec;
    const engine *engine;
    engine_heap heap;
    phase phase;
    bool engine_started;
    bool tentative;         /* the stream has neither magic nor output yet, so it may be trailing garbage */
    uint64_t taken, given;  /* by and from the engines */
    uint64_t last_end;      /* of the last whole stream, in the packed bytes */
    uint64_t zeros_end;     /* of the last run of zeros that was looked past, in the packed bytes */
    uint64_t python_end;    /* as decoder_python_end gives it */
    codec_cost cost;        /* of the current stream */
    uint64_t debt;          /* in steps */
    bool is_charged;        /* the call in progress is */
    uint8_t *input;         /* made when first needed */
    size_t next, available; /* `input[next]` is packed byte `taken`, and `available` counts from there */
    widest_scalar state[];
};

static size_t struct_size(const engine *e) { return sizeof(decoder) + e->state_size; }
static size_t input_size(const decoder *d) { return (size_t)smaller(d->packed.size, INPUT_SIZE); }

bool decoder_supports(codec c, tongs_error *error) {
    const codec_traits *traits = codec_traits_of(c);
    if (engines[c] == NULL) return FAIL(error, TONGS_E_UNSUPPORTED, 0, "the data is not compressed");
    return engines[c]->start != NULL ||
           FAIL(error, TONGS_E_UNSUPPORTED, 0, "%s data needs %s, and tongs was built without it", traits->name,
                traits->library);
}

decoder *decoder_new(extent packed, codec c, tongs_error *error) {
    if (!decoder_supports(c, error)) return NULL;
    const engine *e = engines[c];
    budget *b = packed.source->budget;
    decoder *d = budget_alloc(b, struct_size(e), error);
    if (d != NULL)
        *d = (decoder){.packed = packed,
                       .codec = c,
                       .engine = e,
                       .heap = {.budget = b},
                       .cost = codec_traits_of(c)->cost,
                       .python_end = UINT64_MAX};
    return d;
}

static void stop_engine(decoder *d) {
    if (d->engine_started) d->engine->stop(d->state);
    d->engine_started = false;
}

static void *fresh_state(decoder *d) {
    d->engine_started = true;
    return memset(d->state, 0, d->engine->state_size);
}

void decoder_free(decoder *d) {
    if (d == NULL) return;
    stop_engine(d);
    budget_free(d->heap.budget, d->input, input_size(d));
    budget_free(d->heap.budget, d, struct_size(d->engine));
}

bool decoder_can_copy(const decoder *d) { return d->engine->copy != NULL && d->phase == IN_STREAM; }

decoder *decoder_copy(decoder *d, tongs_error *error) {
    decoder *copy = budget_alloc(d->heap.budget, struct_size(d->engine), error);
    if (copy == NULL) return NULL;
    *copy = *d;
    copy->heap = (engine_heap){d->heap.budget, 0, error};
    copy->input = NULL;
    copy->next = copy->available = 0;
    if (d->engine->copy(fresh_state(copy), &copy->heap, d->state)) return copy;
    decoder_free(copy);
    return NULL;
}

/* Makes `wanted` packed bytes available, or all that are left. */
static bool fill_input(decoder *d, size_t wanted, tongs_error *error) {
    if (d->input == NULL) d->input = budget_alloc(d->heap.budget, input_size(d), error);
    if (d->input == NULL) return false;
    if (d->available >= wanted) return true;
    memmove(d->input, d->input + d->next, d->available);
    size_t held = d->available;
    d->next = 0;
    d->available = (size_t)smaller(input_size(d), d->packed.size - d->taken);
    return extent_read(d->packed, d->taken + held, d->input + held, d->available - held, error);
}

static span available_input(const decoder *d) { return (span){(const char *)d->input + d->next, d->available}; }

static bool charge(const decoder *d, uint64_t steps, tongs_error *error) {
    return !d->is_charged || budget_bulk(d->heap.budget, steps, error);
}

/* Moves past `taken` packed bytes, for which the engine gave `given`. */
static bool advance(decoder *d, size_t taken, size_t given, tongs_error *error) {
    d->next += taken;
    d->available -= taken;
    d->taken += taken;
    d->given += given;
    uint64_t debt = d->debt + (uint64_t)taken * d->cost.debt_per_packed_byte;
    uint64_t paid = smaller(debt, ((uint64_t)taken + given) * d->cost.most_paid_per_byte);
    d->debt = smaller(debt - paid, (uint64_t)LARGEST_BLOCK * d->cost.most_paid_per_byte);
    return charge(d, paid + given / d->cost.bytes_per_step, error);
}

static bool skip_zeros(decoder *d, tongs_error *error) {
    for (size_t zeros = 1; zeros > 0;) {
        if (!fill_input(d, 1, error)) return false;
        for (zeros = 0; zeros < d->available && d->input[d->next + zeros] == 0;) zeros++;
        if (!advance(d, zeros, 0, error)) return false;
    }
    return true;
}

/* xz passes over zeros between its streams, four at a time. Zeros that lead to anything else are left in place, since
 * Python reads them as the start of an .lzma stream. */
static bool skip_xz_padding(decoder *d, tongs_error *error) {
    enum { EMPTY_LZMA_STREAM = 18 }; /* so many zeros are one, and Python reads on */
    if (d->taken < d->zeros_end) return true;
    if (!skip_zeros(d, error) || !fill_input(d, HEAD_SIZE, error)) return false;
    uint64_t zeros = d->taken - d->last_end;
    if (zeros == 0) return true;
    d->zeros_end = d->taken;
    bool is_padding = zeros % 4 == 0 && codec_detect(span_head(available_input(d), HEAD_SIZE)) == CODEC_XZ;
    if (is_padding && zeros % EMPTY_LZMA_STREAM != 0) d->python_end = smaller(d->python_end, d->given);
    if (is_padding || d->available == 0) {
        d->last_end = d->taken;
    } else {
        d->taken = d->last_end;
        d->next = d->available = 0;
    }
    return true;
}

static bool begin_stream(decoder *d, tongs_error *error) {
    bool follows = d->last_end > 0;
    if (follows && d->codec == CODEC_GZIP) { /* Python's gzip takes zeros after a member for padding */
        if (!skip_zeros(d, error)) return false;
        d->last_end = d->taken;
    }
    if (follows && d->codec == CODEC_XZ && !skip_xz_padding(d, error)) return false;
    if (follows && (d->taken == d->packed.size || !codec_traits_of(d->codec)->repeats)) {
        d->phase = AT_END;
        return true;
    }
    if (!fill_input(d, HEAD_SIZE, error) || !charge(d, STEPS_PER_STREAM, error)) return false;
    span head = span_head(available_input(d), HEAD_SIZE);
    d->tentative = follows && codec_detect(head) != d->codec;
    d->phase = IN_STREAM;
    d->cost = codec_cost_of(d->codec, head);
    return d->engine->start(fresh_state(d), &d->heap, d->codec, head) &&
           advance(d, (size_t)smaller(codec_preamble(d->codec, head), head.size), 0, error);
}

static void end_stream(decoder *d, phase next) {
    stop_engine(d);
    if (next == BEFORE_STREAM) d->last_end = d->taken;
    d->phase = next != BEFORE_STREAM && d->tentative ? AT_END : next;
}

static bool continue_stream(decoder *d, uint8_t *into, size_t size, tongs_error *error) {
    if (!fill_input(d, 1, error)) return false;
    flow f = {d->input + d->next, d->available, into, size};
    engine_result result = d->engine->step(d->state, &f);
    size_t taken = d->available - f.in_left, given = size - f.out_left;
    if (given > 0) d->tentative = false;
    if (result == ENGINE_FAILED || !advance(d, taken, given, error)) return false;
    if (result == ENGINE_ENDED) end_stream(d, BEFORE_STREAM);
    if (result == ENGINE_DAMAGED) end_stream(d, AT_DAMAGE);
    if (result == ENGINE_WRONG_CHECKSUM) end_stream(d, AT_WRONG_CHECKSUM);
    if (result == ENGINE_GOING && taken == 0 && given == 0) end_stream(d, AT_CUT);
    return true;
}

bool decoder_run(decoder *d, uint8_t *into, size_t size, bool is_charged, size_t *given, tongs_error *error) {
    uint64_t start = d->given;
    d->heap.error = error;
    d->is_charged = is_charged;
    for (*given = 0; *given < size && d->phase <= IN_STREAM; *given = (size_t)(d->given - start)) {
        if (d->phase == IN_STREAM ? continue_stream(d, into + *given, size - *given, error) : begin_stream(d, error))
            continue;
        error->offset = d->given;
        return false;
    }
    return true;
}

bool decoder_is_sound(const decoder *d, tongs_error *damage) {
    const char *name = codec_name(d->codec);
    switch (d->phase) {
    case AT_CUT: return MALFORMED(damage, d->given, "truncated: the %s stream has no end", name);
    case AT_DAMAGE:
        return MALFORMED(damage, d->given, "the %s stream is damaged near its byte %" PRIu64, name, d->taken);
    case AT_WRONG_CHECKSUM:
        return FAIL(damage, TONGS_E_CHECKSUM, d->given, "the %s stream does not match its CRC or checksum", name);
    default: return true;
    }
}

uint64_t decoder_position(const decoder *d) { return d->given; }
uint64_t decoder_consumed(const decoder *d) { return d->phase == AT_END ? d->last_end : d->taken; }
uint64_t decoder_python_end(const decoder *d) { return d->python_end; }
uint64_t decoder_memory(const decoder *d) { return struct_size(d->engine) + d->heap.used + input_size(d); }
