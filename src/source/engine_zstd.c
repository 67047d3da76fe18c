#include "source/engine_zstd.h"

#ifdef TONGS_HAVE_ZSTD
/* It declares the constructor that takes an allocator, which the shared library exports too. */
#define ZSTD_STATIC_LINKING_ONLY
#include <zstd.h>
#include <zstd_errors.h>

typedef struct zstd_state {
    ZSTD_DCtx *context; /* NULL if the input is no frame */
    size_t wanted;      /* the input that the library last asked for */
    bool may_hold_output;
    uint64_t declared, given; /* the frame's content size, or ZSTD_CONTENTSIZE_UNKNOWN; and its output so far */
} zstd_state;

static void *allocate(void *heap, size_t size) { return engine_allocate(heap, 1, size); }

/* The library's decoders of the formats before 0.8 use malloc, so it is shown only the frames of RFC 8878. */
static bool start(void *state, engine_heap *heap, codec c, span head) {
    zstd_state *s = state;
    bool is_frame = span_starts(head, SPAN("\x28\xB5\x2F\xFD")) || starts_as_skippable_frame(head);
    if (!is_frame && codec_detect(head) == c)
        return FAIL(heap->error, TONGS_E_UNSUPPORTED, 0, "the stream is from before zstd 0.8; unpack it first");
    if (!is_frame && head.size >= sizeof(uint32_t)) return true;
    s->declared = ZSTD_getFrameContentSize(head.data, head.size);
    s->context = ZSTD_createDCtx_advanced((ZSTD_customMem){allocate, engine_free, heap});
    if (s->context == NULL) return false;
    /* The budget limits the window, and its refusal names the flag that raises it. */
    if (!ZSTD_isError(ZSTD_DCtx_setParameter(s->context, ZSTD_d_windowLogMax, ZSTD_WINDOWLOG_MAX))) return true;
    return FAIL(heap->error, TONGS_E_UNSUPPORTED, 0, "libzstd cannot start a decoder");
}

/* A call that fails forgets the output that it gave. So the header or checksum that follows a block, where it may
 * fail, is fed in calls that have none to give. */
static size_t input_to_offer(const zstd_state *s) {
    enum { BLOCK_HEADER = 3 };
    if (s->may_hold_output) return 0;
    return s->wanted > BLOCK_HEADER ? s->wanted - BLOCK_HEADER : 1;
}

static engine_result result_of_error(size_t code) {
    switch (ZSTD_getErrorCode(code)) {
    case ZSTD_error_checksum_wrong: return ENGINE_WRONG_CHECKSUM;
    case ZSTD_error_memory_allocation: return ENGINE_FAILED;
    default: return ENGINE_DAMAGED;
    }
}

/* In a stream, the library does not check the size of a frame whose last block is empty. In one call, it does. */
static engine_result result_at_end(const zstd_state *s) {
    return s->declared == ZSTD_CONTENTSIZE_UNKNOWN || s->declared == s->given ? ENGINE_ENDED : ENGINE_DAMAGED;
}

static engine_result step(void *state, flow *f) {
    zstd_state *s = state;
    if (s->context == NULL) return ENGINE_DAMAGED;
    do {
        ZSTD_inBuffer in = {f->in, (size_t)smaller(input_to_offer(s), f->in_left), 0};
        ZSTD_outBuffer out = {f->out, f->out_left, 0};
        s->wanted = ZSTD_decompressStream(s->context, &out, &in);
        if (ZSTD_isError(s->wanted)) return result_of_error(s->wanted);
        flow_advance(f, in.pos, out.pos);
        s->may_hold_output = f->out_left == 0;
        s->given += out.pos;
        if (s->wanted == 0) return result_at_end(s);
    } while (f->in_left > 0 && f->out_left > 0);
    return ENGINE_GOING;
}

static void stop(void *state) { (void)ZSTD_freeDCtx(((zstd_state *)state)->context); }

const engine zstd_engine = {sizeof(zstd_state), start, step, stop, NULL};
#else
const engine zstd_engine = {0};
#endif
