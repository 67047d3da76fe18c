/* The data files of a distributed checkpoint. Each is a row of slices that are whole checkpoints, and may end with one
 * safetensors file that holds the remaining tensors. */
#ifndef TONGS_FORMAT_TORCH_SLICES_H
#define TONGS_FORMAT_TORCH_SLICES_H

#include "format/archive.h"

typedef struct slice_reader {
    session *session;
    archive *archive;
    map slices;              /* those that were read, by their record's name and their offset */
    struct data_file *files; /* one for each record */
} slice_reader;

/* Where the metadata says that a part of an item is. */
typedef struct slice_place {
    span item, path;
    uint64_t offset, length;
} slice_place;

bool slices_start(session *s, archive *a, slice_reader *out, tongs_error *error);
/* Judges the slice and gives its value. No part can be read twice. */
value slices_read(slice_reader *r, const slice_place *place, tongs_error *error);
/* Judges the slices that no metadata named, and takes each file for weights if its slices tile it. Any other file is
 * left to be examined whole, so that nothing hides between them. */
void slices_finish(slice_reader *r);

#endif
