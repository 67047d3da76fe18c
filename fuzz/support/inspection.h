/* Goes through all that a report or a document hands out, using tongs.h alone, and sums it up for comparison. */
#ifndef TONGS_FUZZ_INSPECTION_H
#define TONGS_FUZZ_INSPECTION_H

#include "harness.h"

typedef struct inspection {
    span file;           /* the opened bytes; empty for a folder */
    uint64_t structure;  /* a digest of names, geometry and values */
    uint64_t content;    /* a digest of the bytes that were read, and of the damage that was met */
    bool was_hindered;   /* a limit or a failure kept some bytes out of `content` */
    tongs_status owed;   /* what the call in progress must return, since its reader or allocator failed */
    bool is_on_disk;     /* so that the system may fail too */
    tongs_storage *kept; /* one that is to outlive the document */
} inspection;

static inline void digest_number(uint64_t *digest, uint64_t number) {
    *digest = (*digest ^ number ^ *digest >> 29) * UINT64_C(0x9E3779B97F4A7C15) + 1;
}

/* Touches every byte, so that a sanitizer sees a bad pointer. */
static inline void digest_bytes(uint64_t *digest, const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    for (uint64_t word; size >= sizeof word; at += sizeof word, size -= sizeof word) {
        memcpy(&word, at, sizeof word);
        digest_number(digest, word);
    }
    while (size-- > 0) digest_number(digest, *at++);
}

static inline bool is_hindrance(tongs_status status) {
    return status == TONGS_E_LIMIT || status == TONGS_E_NOMEM || status == TONGS_E_IO || status == TONGS_E_CANCELLED;
}

/* ---- inspect_report.c ---- */

uint64_t inspect_report(const tongs_report *report);
/* Only a file that could not be read is passed over, and a name can only take its excuse away. */
void inspect_skipping(const tongs_report *report);
bool report_has_rule(const tongs_report *report, const char *rule);

/* ---- inspect_values.c ---- */

/* Checks the result of a call that reads from an opened document. Returns whether it succeeded. */
bool inspect_status(inspection *in, tongs_status status, const tongs_error *error);
void inspect_text(inspection *in, tongs_text text);
/* The first thousand values that `root` leads to, with their modules. */
void inspect_values(inspection *in, const tongs_value *root);
void inspect_graph(inspection *in, const tongs_document *document);

/* ---- inspect_tensors.c ---- */

/* Each element lies inside the tensor's slice, and that slice inside its root. */
void inspect_geometry(inspection *in, const tongs_tensor *tensor);
void inspect_tensors(inspection *in, const tongs_document *document);
void inspect_records(inspection *in, const tongs_document *document);
/* Reads and releases the storage that was kept. Call it once the document is closed. */
void inspect_survivor(inspection *in);

#endif
