/* The opcodes that a scan reads, with its findings among them, written as the scan's events come. */
#ifndef TONGS_EXPORT_DISASSEMBLY_H
#define TONGS_EXPORT_DISASSEMBLY_H

#include "export/verdicts.h"

/* Start one as `{out, is_json, most}`. */
typedef struct disassembly {
    sink *out;
    bool is_json;
    uint64_t max_output; /* for bytes, and for the steps of printing numbers */
    tongs_error error;   /* why the listing stopped early, at the end of an entry */
    uint64_t count;      /* of the opcodes so far */
    bool has_lines;
    char record[sizeof((tongs_error *)NULL)->record]; /* of the last line */
} disassembly;

/* Begins the listing, and has a scan under these options write to it, and end if it fails. */
void disassembly_begin(disassembly *d, const char *path, tongs_options *options);
void disassembly_end(disassembly *d, const tongs_report *report);

#endif
