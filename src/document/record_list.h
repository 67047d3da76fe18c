/* The public list of an archive's records. */
#ifndef TONGS_DOCUMENT_RECORD_LIST_H
#define TONGS_DOCUMENT_RECORD_LIST_H

#include "document/document.h"

bool list_records(tongs_document *d, tongs_error *error);

#endif
