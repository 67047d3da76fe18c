#include "starving.h"

/* Larger files are traps for time, which this would square. */
enum { LARGEST_FILE = 8 << 10, MOST_REQUESTS = 1000, TABLE_BITS = 20 };

typedef struct trial {
    const char *path;
    span bytes;
    tongs_options options;
    size_t refuse_at; /* counted from 1; 0 refuses none */
    tongs_status fault;
    test_heap heap;
    size_t requests;
    size_t *sizes; /* of the first MOST_REQUESTS */
} trial;

static bool grant(trial *t, size_t size, tongs_status fault) {
    if (t->refuse_at == 0 && t->requests < MOST_REQUESTS) t->sizes[t->requests] = size;
    if (++t->requests != t->refuse_at) return true;
    t->fault = fault;
    return false;
}

static void *allocate(void *user, size_t size) {
    trial *t = user;
    return grant(t, size, TONGS_E_NOMEM) ? heap_allocator(&t->heap)->allocate(&t->heap, size) : NULL;
}

static void release(void *user, void *bytes, size_t size) {
    trial *t = user;
    heap_allocator(&t->heap)->release(&t->heap, bytes, size);
}

/* A read that fails still gives the right bytes, so that only its result can be what stops the library. */
static bool read_bytes(void *user, uint64_t offset, void *into, size_t size) {
    trial *t = user;
    memcpy(into, t->bytes.data + offset, size);
    return grant(t, size, TONGS_E_IO);
}

static tongs_status open_and_close(trial *t) {
    tongs_reader reader = {t, t->bytes.size, read_bytes, NULL};
    tongs_allocator allocator = {t, allocate, release};
    tongs_options options = t->options;
    options.allocator = &allocator;
    options.on_event = NULL;
    options.on_progress = NULL;
    tongs_document *document;
    tongs_status status = t->path != NULL ? tongs_open_path(t->path, &options, &document, NULL)
                                          : tongs_open_reader(&reader, &options, &document, NULL);
    tongs_close(document);
    return status;
}

/* A request's context is its size, those of the two before it, and that of the next. */
static bool has_new_context(const trial *t, size_t index) {
    static bool seen[1 << TABLE_BITS];
    uint64_t hash = 0;
    for (size_t i = index - (size_t)smaller(index, 2); i <= index + 1 && i < t->requests; i++)
        hash = (hash + t->sizes[i]) * UINT64_C(0x9E3779B97F4A7C15);
    bool *slot = &seen[hash >> (64 - TABLE_BITS)], is_new = !*slot;
    *slot = true;
    return is_new;
}

size_t find_mishandled_request(const char *path, span bytes, const tongs_options *options) {
    if (bytes.size > LARGEST_FILE) return 0;
    size_t sizes[MOST_REQUESTS];
    trial sound = {path, bytes, options != NULL ? *options : (tongs_options)TONGS_OPTIONS_INIT, .sizes = sizes};
    tongs_status usual = open_and_close(&sound);
    if (sound.requests > MOST_REQUESTS) return 0;
    for (size_t i = 0; i < sound.requests; i++) {
        if (!has_new_context(&sound, i)) continue;
        trial starved = {path, bytes, sound.options, .refuse_at = i + 1};
        tongs_status status = open_and_close(&starved);
        bool is_refused_anyway = status == usual && usual != TONGS_OK;
        if (starved.heap.live != 0 || (status != starved.fault && !is_refused_anyway)) return i + 1;
    }
    return 0;
}
