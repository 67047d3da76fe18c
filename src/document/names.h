/* The names of a document's tensors. */
#ifndef TONGS_DOCUMENT_NAMES_H
#define TONGS_DOCUMENT_NAMES_H

#include "document/document.h"

/* Lists the tensors under their names, and gives each module its members. If `as_state_dict`, the root then becomes
 * a dict of what was listed. If `with_details`, those that only the details hold are listed too. */
bool list_tensors(tongs_document *d, bool as_state_dict, bool with_details, tongs_error *error);

#endif
