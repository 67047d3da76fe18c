/* Root storages and their slices. The public functions of tongs.h work on both. */
#ifndef TONGS_TENSOR_STORAGE_H
#define TONGS_TENSOR_STORAGE_H

#include "container/container.h"
#include "tensor/storage_range.h"

#define STORAGE_UNNUMBERED UINT64_MAX

/* A root of `count` elements whose bytes are yet to be placed; reading it before then is an error.
 * The caller holds the one reference. A size that passes INT64_MAX is TONGS_E_MALFORMED. */
tongs_storage *storage_new(budget *b, tongs_dtype dtype, uint64_t count, tongs_error *error);

/* These say where a root's bytes are, once, before the document is shared. Each retains what it is given, which
 * has the root's budget. The bytes are at least as many as the root's size. Big-endian bytes are swapped by the root's
 * dtype as they are read. */
void storage_place(tongs_storage *root, extent bytes, bool big_endian);
/* The record is opened when its bytes are first asked for. */
void storage_place_in_record(tongs_storage *root, container *c, size_t index, bool big_endian);
/* Undoes storage_place, for bytes that prove doubtful. */
void storage_lose(tongs_storage *root);
bool storage_is_placed(const tongs_storage *root);

/* Sets what tongs_storage_number gives, which is STORAGE_UNNUMBERED at first. Only before the document is shared. */
void storage_set_number(const tongs_storage *storage, uint64_t number);
budget *storage_budget(const tongs_storage *storage);

/* Where the stored bytes of a root or slice lie, not swapped. The caller releases `bytes->source`. */
bool storage_open(const tongs_storage *storage, extent *bytes, tongs_error *error);

/* A storage of the same bytes, which is the caller's. Where it can, it does without the zip that they lie in, which
 * takes kilobytes to describe. That zip is part of record `index` of `home`. */
tongs_storage *storage_detach(const tongs_storage *storage, container *home, size_t index, tongs_error *error);

#endif
