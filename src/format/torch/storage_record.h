/* Storages that each have a record of their own. */
#ifndef TONGS_FORMAT_TORCH_STORAGE_RECORD_H
#define TONGS_FORMAT_TORCH_STORAGE_RECORD_H

#include "format/archive.h"
#include "format/torch/storage_id.h"

/* What a format's loader takes that torch.load does not. */
enum {
    STORAGE_SHORTER = 1, /* a storage that leaves the end of its record unused */
    STORAGE_RETYPED = 2, /* one root under several dtypes */
    STORAGE_HOLLOW = 4,  /* an empty record for a storage whose bytes nobody reads */
    STORAGE_META = 8,    /* an empty record for a storage on the meta device */
    STORAGE_NO_VIEW = 16 /* a sixth part to the id, which is None, as a stream's has */
};
/* The storage of a record. This one fails with an error, and reports nothing. */
value archive_storage(heap *h, archive *a, size_t index, const storage_id *id, unsigned leniency, tongs_error *error);

/* Where a pickle's storages are: the record of key K is `folder` K `ending`. */
typedef struct storage_folder {
    archive *archive;
    span folder, ending; /* the folder has the top folder in front */
    unsigned leniency;
    size_t likely; /* keys mostly come in the order of their records */
} storage_folder;

bool storage_folder_start(session *s, archive *a, const char *folder, storage_folder *out);
/* A scope's `resolve`, whose `format` is, or starts with, a storage_folder. */
value resolve_in_folder(site *at, value given);

#endif
