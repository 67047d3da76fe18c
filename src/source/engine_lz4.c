#include "source/engine_lz4.h"

#ifdef TONGS_HAVE_LZ4
#include <lz4frame.h>

typedef struct lz4_state {
    LZ4F_dctx *context;
    engine_heap *heap;
    void *deposit; /* never touched: the shared liblz4 takes no allocator, so this pays for what it mallocs */
    size_t wanted; /* the input that the library last asked for */
    bool may_hold_output;
} lz4_state;

/* A block of input, a block of output, and the history of linked blocks. */
static size_t memory_for_frame(span head) {
    enum { BLOCK_DESCRIPTOR = 5, HISTORY = 129 << 10 };
    bool has_blocks = codec_detect(head) == CODEC_LZ4 && head.size > BLOCK_DESCRIPTOR;
    unsigned size_code = has_blocks ? (uint8_t)head.data[BLOCK_DESCRIPTOR] >> 4 & 7U : 0;
    return 2 * ((size_t)256 << 2 * size_code) + HISTORY;
}

static bool out_of_memory(const lz4_state *s) { return FAIL(s->heap->error, TONGS_E_NOMEM, 0, "out of memory"); }

static bool start(void *state, engine_heap *heap, codec c, span head) {
    (void)c;
    lz4_state *s = state;
    s->heap = heap;
    s->deposit = engine_allocate(heap, 1, memory_for_frame(head));
    if (s->deposit == NULL) return false;
    return !LZ4F_isError(LZ4F_createDecompressionContext(&s->context, LZ4F_VERSION)) || out_of_memory(s);
}

/* A call that fails forgets the output that it gave. So the checksum and header that follow a block, where it may
 * fail, are fed in calls that have none to give. */
static size_t input_to_offer(const lz4_state *s) {
    enum { AFTER_BLOCK = 8 };
    return s->may_hold_output ? 0 : s->wanted > AFTER_BLOCK ? s->wanted - AFTER_BLOCK : 1;
}

static engine_result result_of_error(const lz4_state *s, size_t code) {
    span name = span_of(LZ4F_getErrorName(code));
    if (span_contains(name, SPAN("Checksum"))) return ENGINE_WRONG_CHECKSUM;
    if (!span_contains(name, SPAN("allocation"))) return ENGINE_DAMAGED;
    out_of_memory(s);
    return ENGINE_FAILED;
}

static engine_result step(void *state, flow *f) {
    lz4_state *s = state;
    do {
        size_t taken = (size_t)smaller(input_to_offer(s), f->in_left), given = f->out_left;
        s->wanted = LZ4F_decompress(s->context, f->out, &given, f->in, &taken, NULL);
        if (LZ4F_isError(s->wanted)) return result_of_error(s, s->wanted);
        flow_advance(f, taken, given);
        s->may_hold_output = f->out_left == 0;
        if (s->wanted == 0) return ENGINE_ENDED;
    } while (f->in_left > 0 && f->out_left > 0);
    return ENGINE_GOING;
}

static void stop(void *state) {
    lz4_state *s = state;
    (void)LZ4F_freeDecompressionContext(s->context);
    engine_free(s->heap, s->deposit);
}

const engine lz4_engine = {sizeof(lz4_state), start, step, stop, NULL};
#else
const engine lz4_engine = {0};
#endif
