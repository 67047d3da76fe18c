/* What `ls` and `convert` say about arrays that are not among a document's tensors. */
#ifndef TONGS_CLI_UNLISTED_NOTICE_H
#define TONGS_CLI_UNLISTED_NOTICE_H

#include "cli/request.h"
#include "export/unlisted.h"

/* Searches the part of the document that the request chose. */
unlisted_arrays search_for_unlisted(const request *r, const tongs_document *document);

/* Writes to standard error, and nothing if a whole search found none. */
void say_unlisted(const unlisted_arrays *found);

#endif
