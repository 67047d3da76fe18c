/* An opened file. Nothing in it changes once opening has ended. */
#ifndef TONGS_DOCUMENT_DOCUMENT_H
#define TONGS_DOCUMENT_DOCUMENT_H

#include "format/archive.h"
#include "rebuild/tensors.h"

struct tongs_document {
    heap heap; /* whose budget the report retains */
    tongs_report *report;
    value root, details;
    VECTOR(tongs_tensor) tensors;
    table tensors_by_name;
    const archive *archive; /* or NULL */
    tongs_record *records;  /* one for each of the archive's */
};

/* ---- select.c ---- */

/* Makes the value at a dotted path the root. */
bool select_key(tongs_document *d, span key, tongs_error *error);

/* ---- names.c ---- */

/* Lists the tensors under their names, and gives each module its members. If `as_state_dict`, the root then becomes
 * a dict of what was listed. If `with_details`, those that only the details hold are listed too. */
bool list_tensors(tongs_document *d, bool as_state_dict, bool with_details, tongs_error *error);

/* ---- listing.c ---- */

/* Makes the listed names unique and findable, numbers the storages, and applies the limit on expansion. */
bool finish_listing(tongs_document *d, tongs_error *error);

/* ---- record_list.c ---- */

bool list_records(tongs_document *d, tongs_error *error);

#endif
