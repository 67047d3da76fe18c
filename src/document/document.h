/* An opened file. Nothing that a caller can see changes once opening has ended. */
#ifndef TONGS_DOCUMENT_DOCUMENT_H
#define TONGS_DOCUMENT_DOCUMENT_H

#include "format/archive.h"
#include "format/opened_input.h"
#include "rebuild/tensors.h"

struct tongs_document {
    heap heap; /* whose budget the report retains */
    tongs_report *report;
    value root, details;
    VECTOR(tongs_tensor) tensors;
    table tensors_by_name;
    VECTOR(tongs_loss) losses;
    const archive *archive; /* or NULL */
    const opened_input *inputs;
    struct record_list *records;
    uint64_t flags; /* of the options */
};

#endif
