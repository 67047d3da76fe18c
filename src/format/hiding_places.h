/* Values that a loader is known to unpickle later, such as a layer's `_extra_state`. */
#ifndef TONGS_FORMAT_HIDING_PLACES_H
#define TONGS_FORMAT_HIDING_PLACES_H

#include "format/session.h"

/* Examines the session's hiding places from `first` on, and forgets them. */
void search_hiding_places(session *s, size_t first);

#endif
