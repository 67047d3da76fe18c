/* One pass over a file and everything inside it. A reader here reports each fault where it meets it and reads on
 * wherever a loader would; it stops early only once the report says so. */
#ifndef TONGS_FORMAT_SESSION_H
#define TONGS_FORMAT_SESSION_H

#include "known/judge.h"

typedef struct archive archive;

typedef struct session {
    budget *budget;
    tongs_report *report;
    heap *heap;        /* where values go now */
    bool keeps_values; /* else only the report is wanted */
    unsigned depth;
    hiding_places hiding_places;
    /* How the files beside the current one are reached, if at all. */
    const char *path;
    const archive *bundle;
    span bundle_folder;
} session;

/* A kind of file that tongs only recognises. */
typedef struct mistaken_file mistaken_file;

/* What some bytes turned out to be. */
typedef struct reading {
    const char *format; /* NULL if they are nothing that tongs reads */
    value root;         /* no value after a fault, and for safetensors */
    value details;      /* a dict, or no value */
    archive *archive;   /* its records, if it has any */
    uint64_t end;       /* of the bytes that the format accounts for */
    /* Without a format: */
    const mistaken_file *guess;
    tongs_error not_a_pickle;
} reading;

typedef struct expectation {
    scope *scope;        /* for its pickles; NULL for plain ones */
    certainty certainty; /* SURELY_A_PICKLE if it has a pickle's role */
} expectation;

#define ANYTHING ((expectation){NULL, PERHAPS_A_PICKLE})

/* Judges bytes as every format that they could be. `out` describes the foremost. */
void examine(session *s, extent bytes, expectation expected, reading *out);
/* The same, for bytes that lie inside the current file, under the given record name. */
void examine_within(session *s, span name, extent bytes, expectation expected, reading *out);

/* Adds a finding if bytes that start with `head`, and were read as `format`, are a flatbuffer to torch.jit.load. */
void note_if_flatbuffer(session *s, span head, const char *format);

/* Judges whatever follows `offset`, where a format has ended or failed. */
void examine_rest(session *s, extent bytes, uint64_t offset, certainty expected);

/* A scope in the current heap, for Python's pickles without persistent ids. */
scope session_scope(session *s);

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

/* Reads a pickle that must be there, and reports its faults. */
bool session_pickle(session *s, scope *in_scope, stream *in, value *result);

/* Loads all of the bytes into the heap, terminated. */
bool session_load(session *s, extent bytes, span *loaded, tongs_error *error);

/* ---- nested.c ---- */

value open_nested(judge *j, nested_kind kind, value what);
/* Reads bytes as torch.load does from memory: a zip or a stream. It gives no value after a fault, which is reported. */
value read_checkpoint(session *s, span name, extent bytes);
/* Examines the hiding places from `first` on, and forgets them. */
void search_hiding_places(session *s, size_t first);
/* Opens files beside the current one, which has a path. The heap keeps the container. */
struct container *open_siblings(session *s, const span *names, size_t count, tongs_error *error);

#endif
