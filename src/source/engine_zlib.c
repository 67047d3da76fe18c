#include "source/engine_zlib.h"

#define ZLIB_CONST
#include <zlib.h>

static void *allocate(void *heap, unsigned count, unsigned size) { return engine_allocate(heap, count, size); }

static bool start(void *state, engine_heap *heap, codec c, span head) {
    (void)head;
    z_stream *z = state;
    *z = (z_stream){.zalloc = allocate, .zfree = engine_free, .opaque = heap};
    int result = inflateInit2(z, c == CODEC_DEFLATE ? -MAX_WBITS : c == CODEC_GZIP ? MAX_WBITS + 16 : MAX_WBITS);
    if (result == Z_OK || result == Z_MEM_ERROR) return result == Z_OK;
    return FAIL(heap->error, TONGS_E_UNSUPPORTED, 0, "zlib is not the version that tongs was built with");
}

static engine_result step(void *state, flow *f) {
    z_stream *z = state;
    z->next_in = f->in;
    z->avail_in = (unsigned)f->in_left;
    z->next_out = f->out;
    z->avail_out = (unsigned)f->out_left;
    int result = inflate(z, Z_NO_FLUSH);
    flow_advance(f, f->in_left - z->avail_in, f->out_left - z->avail_out);
    switch (result) {
    case Z_OK:
    case Z_BUF_ERROR: return ENGINE_GOING;
    case Z_STREAM_END: return ENGINE_ENDED;
    case Z_MEM_ERROR: return ENGINE_FAILED;
    default:
        return z->msg != NULL && strcmp(z->msg, "incorrect data check") == 0 ? ENGINE_WRONG_CHECKSUM : ENGINE_DAMAGED;
    }
}

static void stop(void *state) { (void)inflateEnd(state); }

static bool copy(void *state, engine_heap *heap, void *original) {
    /* inflateCopy allocates through the original's heap, and hands that heap on. */
    z_stream *from = original;
    void *own_heap = from->opaque;
    from->opaque = heap;
    int result = inflateCopy(state, from);
    from->opaque = own_heap;
    if (result != Z_OK) *(z_stream *)state = (z_stream){0};
    return result == Z_OK;
}

const engine zlib_engine = {sizeof(z_stream), start, step, stop, copy};
