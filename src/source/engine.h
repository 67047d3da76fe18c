/* What a decoder asks of a compression library. An engine decodes one stream, and does no reading of its own. */
#ifndef TONGS_SOURCE_ENGINE_H
#define TONGS_SOURCE_ENGINE_H

#include "base/budget.h"
#include "source/codec.h"

/* The memory of one engine. It stays at one address while the engine runs. */
typedef struct engine_heap {
    budget *budget;
    uint64_t used;
    tongs_error *error; /* of the call in progress; a refusal is put there */
} engine_heap;

/* malloc and free, for libraries that do not tell the size of what they free. `heap` is an engine_heap. */
void *engine_allocate(void *heap, size_t count, size_t size);
void engine_free(void *heap, void *block);

/* Both sizes fit an unsigned int. */
typedef struct flow {
    const uint8_t *in;
    size_t in_left;
    uint8_t *out;
    size_t out_left;
} flow;

static inline void flow_advance(flow *f, size_t taken, size_t given) {
    *f = (flow){f->in + taken, f->in_left - taken, f->out + given, f->out_left - given};
}

typedef enum engine_result {
    ENGINE_GOING, /* if it had room and moved nothing, it needs more input */
    ENGINE_ENDED,
    ENGINE_DAMAGED,
    ENGINE_WRONG_CHECKSUM,
    ENGINE_FAILED /* no fault of the stream: the heap's error is set */
} engine_result;

typedef struct engine {
    size_t state_size;
    /* `state` is zeroed, and `head` is as for codec_detect. Even after a failure, `stop` is called. */
    bool (*start)(void *state, engine_heap *heap, codec c, span head);
    engine_result (*step)(void *state, flow *f);
    void (*stop)(void *state);
    /* Like `start`, but goes on from where `original` stands. NULL if the library cannot do that. */
    bool (*copy)(void *state, engine_heap *heap, void *original);
} engine;

#endif
