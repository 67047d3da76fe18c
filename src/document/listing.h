/* The last step in listing a document's tensors. */
#ifndef TONGS_DOCUMENT_LISTING_H
#define TONGS_DOCUMENT_LISTING_H

#include "document/document.h"

/* Makes the listed names unique and findable, numbers the storages, and applies the limit on expansion. */
bool finish_listing(tongs_document *d, tongs_error *error);

#endif
