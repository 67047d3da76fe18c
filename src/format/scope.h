/* The scope in which a format reads its pickles. It opens the files that they hold as bytes, or name. */
#ifndef TONGS_FORMAT_SCOPE_H
#define TONGS_FORMAT_SCOPE_H

#include "format/session.h"

/* A scope in the current heap, for Python's pickles without persistent ids. */
scope session_scope(session *s);

/* Reads a pickle that must be there, and reports its faults. */
bool session_pickle(session *s, scope *in_scope, stream *in, value *result);

#endif
