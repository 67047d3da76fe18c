/* Values that may be unpickled later: a layer's `_extra_state`, and bytes that are given to an allowed class. */
#ifndef TONGS_FORMAT_HIDING_PLACES_H
#define TONGS_FORMAT_HIDING_PLACES_H

#include "format/session.h"

/* Examines the session's hiding places from `first` on, and forgets them. */
void search_hiding_places(session *s, size_t first);

#endif
