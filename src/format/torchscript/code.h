/* The records of source in an archive, which TorchScript's two generations and packages share. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_CODE_H
#define TONGS_FORMAT_TORCHSCRIPT_CODE_H

#include "format/archive.h"
#include "format/torch/storage_record.h"
#include "format/torchscript/source.h"

/* The text `a.b` for the path `a/b`. */
value module_of_path(heap *h, span path, tongs_error *error);
/* Reads a record whose functions are the methods of `owner`. */
void read_script_methods(session *s, archive *a, size_t index, script_class *owner);
/* Reads every source file beneath `folder`, and the archive's source ranges. */
void read_script_code(session *s, archive *a, span folder, map *classes);
/* A scope for the pickles of an archive with these classes. */
scope script_scope(session *s, const map *classes, storage_folder *storages);
/* The value of a record that libtorch unpickles, or no value. */
value read_script_pickle(session *s, archive *a, span name, scope *in_scope);

#endif
