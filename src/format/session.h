/* One pass over a file and everything inside it. A reader here reports each fault where it meets it and reads on
 * wherever a loader would; it stops early only once the report says so. */
#ifndef TONGS_FORMAT_SESSION_H
#define TONGS_FORMAT_SESSION_H

#include "base/os.h"
#include "container/container.h"
#include "format/opened_input.h"
#include "format/parsed_file.h"

typedef struct session session;

struct session {
    /* The function of examine.h. Every format may hold a file of any other, and this is the only way back up to
     * detection. Only nested.c calls it. */
    void (*examine)(session *s, extent bytes, expectation expected, parsed_file *out);
    budget *budget;
    tongs_report *report;
    heap *heap;        /* where values go now */
    bool keeps_values; /* else only the report is wanted */
    unsigned depth;
    heap *lasting_heap; /* the one that a document keeps */
    const opened_input *inputs;
    map admitted; /* the files that have earned their shares, by a hash of their facts */
    hiding_places hiding_places;
    span name; /* of the current file in the one that holds it; the path of the input itself, or empty */
    /* How the files beside the current one are reached, if at all. */
    const char *path;
    container *siblings; /* NULL, or those that find_sibling has listed; the lasting heap keeps it */
    map sibling_indices; /* of its records, by their exact names */
    const archive *bundle;
    span bundle_folder;
};

/* Goes one file deeper, or reports the limit and returns false. Undo it with `s->depth--`. */
bool session_descend(session *s);

/* Between these two, values go to `aside`, and are then dropped. */
heap *session_step_aside(session *s, heap *aside);
void session_step_back(session *s, heap *outer);

/* Reports the error unless `ok`, which it returns. */
static inline bool session_check(session *s, bool ok, const tongs_error *error) {
    if (!ok) report_fault(s->report, error);
    return ok;
}

/* Raises the event for the bytes of a record of the current one. */
void session_show(session *s, span name, extent bytes);
/* As report_enter, for a record whose bytes are at hand. */
size_t session_enter(session *s, span name, extent bytes);

/* Loads all of the bytes into the heap, terminated. */
bool load_extent(heap *h, extent bytes, span *loaded, tongs_error *error);

/* Takes in a file or a folder of the input. Each file earns its shares of the budget once, however many names lead to
 * it, and is listed so that a document can tell later whether it has changed. */
bool session_admit(session *s, opened_input opened, tongs_error *error);
/* For a file that joins a folder after that. */
bool session_admit_file(session *s, const os_facts *file, tongs_error *error);

/* Hands a reference to the heap, which releases it at once if that fails. */
bool session_own_container(session *s, container *c, tongs_error *error);

#endif
