#include "source/engine_bzip2.h"

#ifdef TONGS_HAVE_BZIP2
#include <bzlib.h>

static void *allocate(void *heap, int count, int size) { return engine_allocate(heap, (size_t)count, (size_t)size); }

static bool start(void *state, engine_heap *heap, codec c, span head) {
    (void)c;
    (void)head;
    bz_stream *z = state;
    *z = (bz_stream){.bzalloc = allocate, .bzfree = engine_free, .opaque = heap};
    int result = BZ2_bzDecompressInit(z, 0, 0);
    if (result == BZ_OK || result == BZ_MEM_ERROR) return result == BZ_OK;
    return FAIL(heap->error, TONGS_E_UNSUPPORTED, 0, "libbz2 was not built for this machine");
}

static engine_result step(void *state, flow *f) {
    bz_stream *z = state;
    z->next_in = (char *)f->in;
    z->avail_in = (unsigned)f->in_left;
    z->next_out = (char *)f->out;
    z->avail_out = (unsigned)f->out_left;
    int result = BZ2_bzDecompress(z);
    flow_advance(f, f->in_left - z->avail_in, f->out_left - z->avail_out);
    switch (result) {
    case BZ_OK: return ENGINE_GOING;
    case BZ_STREAM_END: return ENGINE_ENDED;
    case BZ_MEM_ERROR: return ENGINE_FAILED;
    default: return ENGINE_DAMAGED;
    }
}

static void stop(void *state) { (void)BZ2_bzDecompressEnd(state); }

const engine bzip2_engine = {sizeof(bz_stream), start, step, stop, NULL};
#else
const engine bzip2_engine = {0};
#endif
