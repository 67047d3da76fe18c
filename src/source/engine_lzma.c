#include "source/engine_lzma.h"

#ifdef TONGS_HAVE_LZMA
#include <lzma.h>

typedef struct lzma_state {
    lzma_stream stream;
    lzma_allocator allocator;
} lzma_state;

/* As in Python, each stream may be .xz or .lzma, whichever the one before it was. */
static bool start(void *state, engine_heap *heap, codec c, span head) {
    (void)c;
    (void)head;
    lzma_state *s = state;
    s->allocator = (lzma_allocator){engine_allocate, engine_free, heap};
    s->stream.allocator = &s->allocator;
    lzma_ret result = lzma_auto_decoder(&s->stream, UINT64_MAX, 0);
    if (result == LZMA_OK || result == LZMA_MEM_ERROR) return result == LZMA_OK;
    return FAIL(heap->error, TONGS_E_UNSUPPORTED, 0, "liblzma cannot start a decoder");
}

static engine_result step(void *state, flow *f) {
    lzma_stream *z = &((lzma_state *)state)->stream;
    z->next_in = f->in;
    z->avail_in = f->in_left;
    z->next_out = f->out;
    z->avail_out = f->out_left;
    lzma_ret result = lzma_code(z, LZMA_RUN);
    flow_advance(f, f->in_left - z->avail_in, f->out_left - z->avail_out);
    switch (result) {
    case LZMA_OK:
    case LZMA_BUF_ERROR: return ENGINE_GOING;
    case LZMA_STREAM_END: return ENGINE_ENDED;
    case LZMA_MEM_ERROR: return ENGINE_FAILED;
    default: return ENGINE_DAMAGED;
    }
}

static void stop(void *state) { lzma_end(&((lzma_state *)state)->stream); }

const engine lzma_engine = {sizeof(lzma_state), start, step, stop, NULL};
#else
const engine lzma_engine = {0};
#endif
