/* The choice of a root by its key. */
#ifndef TONGS_DOCUMENT_SELECT_H
#define TONGS_DOCUMENT_SELECT_H

#include "document/document.h"

/* Makes the value at a dotted path the root. */
bool select_key(tongs_document *d, span key, tongs_error *error);

#endif
