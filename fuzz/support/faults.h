/* Fails one of the requests that a writer makes: a read of the file, an allocation of the library's, or a calloc or
 * realloc of its own. A target that uses this is linked with --wrap for those two. */
#ifndef TONGS_FUZZ_FAULTS_H
#define TONGS_FUZZ_FAULTS_H

#include "harness.h"

/* Opens `*file` through a reader and an allocator that can fail. Both arguments outlive the document. */
tongs_status open_fallible(span *file, test_heap *heap, tongs_document **document);

/* The `nth` request from now will fail, counted from 1. */
void plan_fault(size_t nth);
/* Cancels the plan. Returns TONGS_E_IO or TONGS_E_NOMEM for the request that failed, or TONGS_OK if none did. */
tongs_status take_fault(void);

#endif
