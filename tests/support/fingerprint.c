#include "fingerprint.h"

#include <zlib.h>

#include "rig.h"

enum { MOST_BYTES = 1 << 16 }; /* of one tensor or record */

static void mix(fingerprint *f, const void *data, size_t size) {
    if (size > 0) f->sum = (uint32_t)crc32(f->sum, data, (unsigned)size);
}

static void mix_text(fingerprint *f, tongs_text text) { mix(f, text.data, text.size + 1); }

static bool mix_tensor(fingerprint *f, const tongs_tensor *t) {
    mix_text(f, tongs_tensor_name(t));
    mix(f, &(uint32_t[]){tongs_tensor_dtype(t), tongs_tensor_role(t)}, 2 * sizeof(uint32_t));
    mix(f, tongs_tensor_shape(t), tongs_tensor_rank(t) * sizeof(uint64_t));
    const tongs_storage *storage = tongs_tensor_storage(t);
    if (storage == NULL) return true;
    blob copy = {0};
    const void *mapped;
    size_t size = (size_t)smaller(tongs_tensor_size(t), MOST_BYTES);
    bool ok = tongs_tensor_read(t, 0, blob_extend(&copy, size), size, 0, &f->error) == TONGS_OK &&
              tongs_storage_data(storage, &mapped, &f->error) == TONGS_OK;
    if (ok) mix(f, copy.data, size);
    if (ok) mix(f, mapped, (size_t)smaller(tongs_storage_size(storage), MOST_BYTES));
    blob_free(&copy);
    return ok;
}

static bool mix_record(fingerprint *f, const tongs_document *document, const tongs_record *record) {
    mix_text(f, record->name);
    blob copy = {0};
    tongs_storage *storage;
    size_t size = (size_t)smaller(record->size, MOST_BYTES);
    bool ok = tongs_record_storage(document, record, size, TONGS_UINT8, &storage, &f->error) == TONGS_OK &&
              tongs_storage_read(storage, 0, blob_extend(&copy, size), size, 0, &f->error) == TONGS_OK;
    if (ok) mix(f, copy.data, size);
    tongs_storage_release(storage);
    blob_free(&copy);
    return ok;
}

static bool mix_graph(fingerprint *f, const tongs_document *document) {
    tongs_graph *graph;
    if (tongs_graph_new(document, NULL, 0, &graph, &f->error) != TONGS_OK) return false;
    for (size_t i = 0; tongs_graph_node(graph, i) != NULL; i++) mix_text(f, tongs_graph_node(graph, i)->class_name);
    for (size_t i = 0; tongs_graph_edge(graph, i) != NULL; i++) mix_text(f, tongs_graph_edge(graph, i)->via);
    tongs_graph_free(graph);
    return true;
}

fingerprint fingerprint_of(const tongs_document *document) {
    fingerprint f = {.sum = tongs_report_verdict(tongs_document_report(document))};
    bool ok = true;
    for (size_t i = 0; ok && i < tongs_tensor_count(document); i++) ok = mix_tensor(&f, tongs_tensor_at(document, i));
    for (size_t i = 0; ok && tongs_record_at(document, i) != NULL; i++)
        ok = mix_record(&f, document, tongs_record_at(document, i));
    if (ok && mix_graph(&f, document)) f.error.status = TONGS_OK;
    return f;
}
