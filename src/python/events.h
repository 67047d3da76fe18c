/* Tells a Python function of a scan's events. */
#ifndef TONGS_PYTHON_EVENTS_H
#define TONGS_PYTHON_EVENTS_H

#include "python/calls.h"

/* `listener` is a tongs._events.Listener. Takes the GIL, and leaves an exception in the thread's state. */
void events_tell(PyObject *listener, const tongs_event *event);

#endif
