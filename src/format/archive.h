/* The records of a zip, a tar or a folder, as a format reads them. Names are without the top folder, and faults are
 * reported. */
#ifndef TONGS_FORMAT_ARCHIVE_H
#define TONGS_FORMAT_ARCHIVE_H

#include "format/session.h"

typedef enum archive_kind { ARCHIVE_ZIP, ARCHIVE_TAR, ARCHIVE_FOLDER } archive_kind;

/* What has been made of a record. Each format that fits the archive reads it in turn. */
typedef struct record_use {
    bool is_claimed;    /* the current format takes it for weights */
    bool was_unclaimed; /* some format has finished without taking it for weights */
    bool is_examined;
    bool is_cut;  /* the tar ends inside it; known once it has been opened */
    uint8_t kind; /* a tongs_record_kind */
} record_use;

/* It lives in the heap, which keeps its container. */
struct archive {
    container *records;
    archive_kind kind;
    span top; /* the folder that holds the format's records, with its `/`; or empty */
    record_use *uses;
    value *storages; /* only while a format reads: what it has made of each record, or no value */
    bool big_endian, is_npz;
    bool is_order_unknown; /* the record that gives the order of bytes is damaged */
};

span archive_name(const archive *a, size_t index);
/* Whether a record lies beneath the top folder. */
bool archive_holds(const archive *a, size_t index);
/* As PyTorch does, it falls back on a name that differs in case. */
size_t archive_find(const archive *a, span name);
static inline bool archive_has(const archive *a, const char *name) {
    return archive_find(a, span_of(name)) != NO_RECORD;
}
/* For a record that decides how others are read. It is a fault if PyTorch would open the zip and not find it. */
size_t archive_consult(session *s, const archive *a, span name);
/* The same, and a record that is missing, or named in another case, is a fault too. */
size_t archive_require(session *s, const archive *a, span name);
/* Reports an error as lying in a record. */
void archive_fault(session *s, const archive *a, size_t index, tongs_error *error);

/* The heap keeps the source. */
bool archive_open(session *s, archive *a, size_t index, extent *bytes);
/* All of a record, in the heap, with its CRC checked. It is false for NO_RECORD. */
bool archive_load(session *s, archive *a, size_t index, span *content);
/* Examines a record as a file of its own. */
void archive_examine(session *s, archive *a, size_t index, expectation expected, parsed_file *out);
/* The same, and drops its values. Only the format stays in `out`. */
void archive_judge(session *s, archive *a, size_t index, certainty expected, parsed_file *out);
/* The value of a record that must be a pickle, or no value. */
value archive_pickle(session *s, archive *a, span name, scope *in_scope);

/* Takes a record for weights, which are not examined. */
void archive_claim(archive *a, size_t index);

#endif
