/* Files that are made of records: a zip, a tar or a folder, and the formats that live in them. */
#ifndef TONGS_FORMAT_ARCHIVE_H
#define TONGS_FORMAT_ARCHIVE_H

#include "container/container.h"
#include "format/session.h"
#include "format/torch/storage_id.h"

typedef enum archive_kind { ARCHIVE_ZIP, ARCHIVE_TAR, ARCHIVE_FOLDER } archive_kind;

typedef struct record_use {
    value storage;      /* the current format's, if that is among the next */
    uint8_t storage_to; /* the formats, as bits, that take it for a storage */
    bool is_examined;
    uint8_t kind; /* a tongs_record_kind */
} record_use;

/* It lives in the heap, which keeps its container. */
struct archive {
    container *records;
    archive_kind kind;
    span top; /* the folder that holds the format's records, with its `/`; or empty */
    record_use *uses;
    uint8_t current_format; /* its bit */
    bool big_endian, has_distcp_files, is_npz;
};

typedef struct archive_format {
    const char *name;
    bool (*fits)(const archive *a);
    /* Sets the root and the details. Records that it neither examines nor takes for storages are examined after it. */
    void (*read)(session *s, archive *a, reading *out);
} archive_format;

extern const archive_format torch_tar_format, pt2_format, script_format, early_script_format, torch_zip_format,
    package_format, distributed_format;

/* ---- bundle.c ---- */

/* For an archive that no format fits. */
void read_bundle(session *s, archive *a, reading *out);
/* Examines a record as a file of its own, and puts what it holds into `root`. Returns its format, or NULL. */
const char *read_bundle_member(session *s, archive *a, size_t index, value *root);
bool put_bundle_member(session *s, value *root, span name, const reading *member);
/* Adds a finding if the record is code that the archive's loader may run. */
void note_bundled_code(session *s, archive *a, size_t index);

/* ---- archive.c: from bytes to a format ---- */

bool heap_own_container(heap *h, container *c, tongs_error *error);
bool starts_as_zip(span head);
void read_zip(session *s, extent bytes, reading *out);
/* Looks for a zip at the end of some other file, whose own format accounts for the bytes up to `host_end`. It gives
 * a format only if the zip is more than data within those. */
void read_trailing_zip(session *s, extent bytes, uint64_t host_end, reading *out);
void read_tar(session *s, extent bytes, reading *out);
/* Takes over the reference to `records`. */
void read_archive(session *s, container *records, archive_kind kind, reading *out);

/* ---- records.c: what formats do with records. Names are without the top folder, and faults are reported. ---- */

span archive_name(const archive *a, size_t index);
/* Whether a record lies beneath the top folder. */
bool archive_holds(const archive *a, size_t index);
/* As PyTorch does, it falls back on a name that differs in case. */
size_t archive_find(const archive *a, span name);
static inline bool archive_has(const archive *a, const char *name) {
    return archive_find(a, span_of(name)) != NO_RECORD;
}
/* The same, but a record that is missing, or named in another case, is a fault. */
size_t archive_require(session *s, const archive *a, span name);
/* Reports an error as lying in a record. */
void archive_fault(session *s, const archive *a, size_t index, tongs_error *error);

/* The heap keeps the source. */
bool archive_open(session *s, archive *a, size_t index, extent *bytes);
/* All of a record, in the heap, with its CRC checked. It is false for NO_RECORD. */
bool archive_load(session *s, archive *a, size_t index, span *content);
/* Examines a record as a file of its own. */
void archive_examine(session *s, archive *a, size_t index, expectation expected, reading *out);
/* The same, and drops its values. Only the format stays in `out`. */
void archive_judge(session *s, archive *a, size_t index, certainty expected, reading *out);
/* The value of a record that must be a pickle, or no value. */
value archive_pickle(session *s, archive *a, span name, scope *in_scope);

/* Takes a record for weights, which are not examined. */
void archive_claim(archive *a, size_t index);

/* What a format's loader takes that torch.load does not. */
enum {
    STORAGE_SHORTER = 1, /* a storage that leaves the end of its record unused */
    STORAGE_RETYPED = 2, /* one root under several dtypes */
    STORAGE_HOLLOW = 4   /* an empty record for a storage whose bytes nobody reads */
};
/* The storage of a record. This one fails with an error, and reports nothing. */
value archive_storage(heap *h, archive *a, size_t index, const storage_id *id, unsigned leniency, tongs_error *error);

/* ---- torch_zip.c: what all that PyTorch's zip writer makes has in common ---- */

bool has_torch_version(const archive *a);
/* Checks the version, and reads the byte order and the serialization id. */
void read_torch_metadata(session *s, archive *a, reading *out);

/* Where a pickle's storages are: the record of key K is `folder` K `ending`. */
typedef struct storage_folder {
    archive *archive;
    span folder, ending; /* the folder has the top folder in front */
    unsigned leniency;
    size_t likely; /* keys mostly come in the order of their records */
} storage_folder;

bool storage_folder_start(session *s, archive *a, const char *folder, storage_folder *out);
/* A scope's `resolve`, whose `format` is, or starts with, a storage_folder. */
value resolve_in_folder(judge *j, value given);

#endif
