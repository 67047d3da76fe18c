/* What the suites of this folder share: a listing as one line of text, and sweeps over the making of one. */
#ifndef TONGS_TESTS_CONTAINER_FIXTURE_H
#define TONGS_TESTS_CONTAINER_FIXTURE_H

#include "checks.h"
#include "container/zip_directory.h"
#include "listing.h"
#include "rig_faults.h"
#include "zip_writer.h"

typedef container *lister(extent file, tongs_error *error);

static inline container *first_reading(extent file, tongs_error *error) {
    container *readings[2];
    if (!zip_read(file, readings, error)) return NULL;
    container_release(readings[1]);
    return readings[0];
}

static inline container *list_on(rig *r, lister *list, span file) {
    source *input = rig_input(r, file);
    container *c = input != NULL ? list(source_whole(input), &r->error) : NULL;
    source_release(input);
    return c;
}

static inline void add_content(blob *text, container *c, size_t index) {
    extent bytes;
    tongs_error oddity, error;
    char content[64];
    if (!container_open(c, index, &bytes, &oddity, &error)) {
        blob_add(text, container_record(c, index)->flags & RECORD_LOST ? SPAN("(lost)") : SPAN("(refused)"));
        return;
    }
    size_t size = (size_t)smaller(bytes.size, sizeof content);
    bool sound = extent_read(bytes, 0, content, size, &error) && source_verify(bytes.source, &error);
    blob_add(text, sound ? (span){content, size} : SPAN("(damaged)"));
    if (oddity.status != TONGS_OK) blob_add(text, SPAN("(odd)"));
    source_release(bytes.source);
}

/* "name=content;" for each record and "!" for each oddity of the whole, or "(unlisted)". */
static inline const char *inventory(lister *list, span file) {
    rig r;
    rig_start(&r, (tongs_options){0});
    container *c = list_on(&r, list, file);
    blob text = {0};
    if (c == NULL) blob_add(&text, SPAN("(unlisted)"));
    for (size_t i = 0; c != NULL && container_record(c, i) != NULL; i++) {
        blob_add(&text, container_record(c, i)->name);
        blob_add(&text, SPAN("="));
        add_content(&text, c, i);
        blob_add(&text, SPAN(";"));
    }
    for (size_t i = 0; c != NULL && container_oddity(c, i) != NULL; i++) blob_add(&text, SPAN("!"));
    container_release(c);
    rig_finish(&r);
    return kept(text).data;
}

typedef struct listing_job {
    lister *list;
    span file;
    bool verifies;
} listing_job;

/* An attempt for the sweeps. Its context is a listing_job. */
static inline bool do_listing(rig *r, const void *context) {
    const listing_job *job = context;
    container *c = list_on(r, job->list, job->file);
    if (job->verifies) return verify_and_release(c, &r->error);
    bool listed = c != NULL;
    container_release(c);
    return listed;
}

static inline span zeros(size_t size) {
    blob bytes = {0};
    blob_extend(&bytes, size);
    return kept(bytes);
}

/* A copy with a little-endian number at `offset`. */
static inline span patched(span file, size_t offset, size_t width, uint64_t number) {
    return JOINED(span_head(file, offset), little_endian(number, width), span_after(file, offset + width));
}

typedef struct written_zip {
    span file;
    size_t directory, end; /* where they start */
} written_zip;

static inline written_zip zip_written(bool zip64, const zip_member *members, size_t count) {
    zip_writer w = {0};
    for (size_t i = 0; i < count; i++) zip_writer_add(&w, members[i]);
    zip_writer_end(&w, zip64, SPAN(""));
    return (written_zip){kept(w.file), w.directory_start, w.end_record};
}

#define MEMBER(its_name, ...)                                                                                          \
    { .name = SPAN(its_name), .bytes = __VA_ARGS__ }
#define WRITTEN(zip64, ...) zip_written(zip64, ARRAY_AND_COUNT(zip_member, __VA_ARGS__))

#endif
