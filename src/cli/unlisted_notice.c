#include "cli/unlisted_notice.h"

#include <inttypes.h>

#include "cli/console.h"

unlisted_arrays search_for_unlisted(const request *r, const tongs_document *document) {
    unlisted_arrays found = {0};
    uint64_t max_scratch = r->options.max_memory / 8;
    find_unlisted_arrays(document, tongs_document_root(document), max_scratch, &found);
    /* The details hold what a pickle dropped or appended, whose tensors are listed too. */
    if (r->options.key == NULL && !r->state_dict)
        find_unlisted_arrays(document, tongs_document_details(document), max_scratch, &found);
    return found;
}

void say_unlisted(const unlisted_arrays *found) {
    uint64_t other_bytes = found->bytes;
    for (size_t i = 0; i < found->named; i++) {
        say(NULL, "left out %s: its %" PRIu64 " bytes look like an array, but cannot be read as a tensor",
            found->first[i].path, found->first[i].bytes);
        other_bytes -= found->first[i].bytes;
    }
    if (found->count > found->named)
        say(NULL, "left out %" PRIu64 " more like that, with %" PRIu64 " bytes", found->count - found->named,
            other_bytes);
    if (found->is_partial) say(NULL, "the value is too large or too deep to search for arrays that were left out");
}
