/* Which of a document's values are held in more than one place. */
#ifndef TONGS_DOCUMENT_SHARING_H
#define TONGS_DOCUMENT_SHARING_H

#include "document/document.h"

/* The naming walk is over, so its flags are free. It leaves the first of them clear in every node. */
enum { NODE_REACHED = NODE_ON_PATH, NODE_REACHED_AGAIN = NODE_ENTERED };

static inline bool is_shared(value v) {
    return has_node(v) && (node_of(v)->flags & (NODE_REACHED | NODE_REACHED_AGAIN)) != NODE_REACHED;
}

/* Prepares is_shared. Call it once the tensors are named, and no value will change any more. */
bool find_sharing(tongs_document *d, tongs_error *error);

#endif
