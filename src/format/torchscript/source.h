/* TorchScript source: the classes that it defines, and what loading it could evaluate. */
#ifndef TONGS_FORMAT_TORCHSCRIPT_SOURCE_H
#define TONGS_FORMAT_TORCHSCRIPT_SOURCE_H

#include "format/torchscript/source_depth.h"
#include "pickle/value.h"
#include "rebuild/script_class.h"
#include "report/report.h"

typedef struct script_file {
    span qualifier;           /* what stands before its classes' names */
    map *classes;             /* gains each class; NULL if they are not wanted */
    script_class *bare_owner; /* gains each function outside a class, as a method; may be NULL */
    source_depth *depth;      /* gains each line */
} script_file;

/* Reads and judges source, which lives in the heap. What loading could evaluate is a finding, not an error. */
bool read_script_source(heap *h, tongs_report *r, span text, const script_file *file, tongs_error *error);

#endif
