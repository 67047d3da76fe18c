/* Under TONGS_SALVAGE, the tensors whose bytes are missing or damaged. */
#ifndef TONGS_DOCUMENT_LOSSES_H
#define TONGS_DOCUMENT_LOSSES_H

#include "document/document.h"

/* Reads all of a tensor's storage, unless that was done before. `*cause` is NULL if it is whole; else it says why
 * not, and lives in the document. */
bool find_damage(tongs_document *d, const tongs_tensor *t, const char **cause, tongs_error *error);
bool add_loss(tongs_document *d, span name, const char *cause, tongs_error *error);
/* Turns a tensor or a storage into an object of the class `tongs.Lost`, so that no caller takes it for data. */
void make_lost(value v);
/* Gives the root a storage without bytes, which will be found lost, for each name of a shard index that it lacks.
 * `weight_map` may be no value. */
bool add_absent_weights(heap *h, value weight_map, value *root, tongs_error *error);

#endif
