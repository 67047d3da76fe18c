/* TorchScript, in its two generations and inside packages. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_SCRIPT_H
#define TONGS_FORMAT_TORCHSCRIPT_SCRIPT_H

#include "format/archive.h"
#include "known/script_class.h"

/* ---- script_source.c ---- */

typedef struct script_file {
    span qualifier;           /* what stands before its classes' names */
    map *classes;             /* gains each class; NULL if they are not wanted */
    script_class *bare_owner; /* gains each function outside a class, as a method; may be NULL */
} script_file;

/* Reads and judges source, which lives in the heap. What loading could evaluate is a finding, not an error. */
bool read_script_source(heap *h, tongs_report *r, span text, const script_file *file, tongs_error *error);

/* Whether an operator of this name, less its namespace, reads or writes files. */
bool is_file_operator(span name);

/* ---- script.c ---- */

/* The text `a.b` for the path `a/b`. */
value module_of_path(heap *h, span path, tongs_error *error);
void read_script_record(session *s, archive *a, size_t index, const script_file *file);
/* Reads every source file beneath `folder`. */
void read_script_code(session *s, archive *a, span folder, map *classes);
/* A scope for the pickles of an archive with these classes. */
scope script_scope(session *s, const map *classes, storage_folder *storages);

#endif
